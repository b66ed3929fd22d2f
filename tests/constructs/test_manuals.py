"""One page of a manual, as several site generators publish it, where those builds are at hand."""

import manuals
import pytest
from corpus import CORPUS

BUILDS = sorted((CORPUS / "manuals").glob("*.html"))


@pytest.mark.skipif(not BUILDS, reason="needs the builds in the page set manuals")
@pytest.mark.parametrize("path", BUILDS, ids=lambda path: path.stem)
def test_every_construct_comes_through(path):
    html = path.read_text("utf-8")
    checks = manuals.checks(*manuals.convert(html))
    assert [name for name, (sign, good) in checks.items() if sign in html and not good] == []
