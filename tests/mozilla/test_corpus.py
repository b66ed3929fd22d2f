"""Parity on public page sets, where they are at hand."""

import parity
import pytest
from corpus import rows
from helpers import page_set

EVERY_PAGE = dict.fromkeys(parity.ASPECTS, 1)


@pytest.mark.parametrize(
    ("name", "form", "least"),
    [
        pytest.param("mozilla", "str", EVERY_PAGE, id="mozilla as str"),
        pytest.param("mozilla", "tree", EVERY_PAGE | {"metadata": 0.992}, id="mozilla as tree"),
        pytest.param("zyte", "tree", EVERY_PAGE, id="zyte as tree"),
        pytest.param("segments", "str", {"words": 0.98, "markup": 0.98, "metadata": 0.99, "readerable": 0.995}, id="segments as str"),
    ],
)  # fmt: skip
def test_parity(name, form, least):
    folder = page_set(name, "reference")
    shares = parity.compare(folder, rows(folder, "reference"), form)
    assert {aspect: share for aspect, share in shares.items() if share < least[aspect]} == {}
