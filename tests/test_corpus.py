"""Parity on public page sets, where they are at hand."""

import sys

import pytest
from helpers import ROOT, require

sys.path.append(str(ROOT / "tests" / "bench"))
import parity
from corpus import CORPUS, rows

EVERY_PAGE = dict.fromkeys(parity.ASPECTS, 1)


@pytest.mark.parametrize(
    ("name", "form", "least"),
    [
        ("mozilla", "str", EVERY_PAGE),
        ("mozilla", "tree", EVERY_PAGE | {"metadata": 0.992}),
        ("zyte", "tree", EVERY_PAGE),
        ("segments", "str", {"words": 0.98, "markup": 0.98, "metadata": 0.99, "readerable": 0.995}),
    ],
)
def test_parity(name, form, least):
    require((CORPUS / name).is_dir(), "the page sets: see docs/benchmarks.md")
    shares = parity.compare(CORPUS / name, rows(CORPUS / name, "reference"), form)
    assert {aspect: share for aspect, share in shares.items() if share < least[aspect]} == {}
