"""Each fixture page gives the Markdown and the fields that lie beside it."""

import pytest
from expected import PAGES, results


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_gives_what_lies_beside_it(page):
    for path, text in results(page).items():
        assert text == path.read_text("utf-8"), "if the change is meant, run python tests/expected.py"
