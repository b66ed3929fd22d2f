"""The direction in which the text runs."""

import unicodedata
from collections import Counter

from ..._dom.patterns import pattern
from .nearby import NearbyLines

_FROM_THE_RIGHT = pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_BLOCKS, _LETTERS = 40, 40  # how many blocks are sampled, and how much of each


def find_direction(nearby: NearbyLines, of_page: str) -> str:
    """Return what the markup around the text says, or else "rtl" if its letters run that way, or else ""."""
    holders = (box for box in nearby.opening.box.outwards() if box.count > 1 or len(nearby.kept) == 1)
    declared = next(filter(None, (box.element.get("dir") for box in holders)), of_page)
    if declared and declared.lower() != "auto":
        return declared
    sample = "".join([block.text[:_LETTERS] for block in nearby.kept[:_BLOCKS]])
    if not _FROM_THE_RIGHT.search(sample):
        return declared
    kinds = Counter(map(unicodedata.bidirectional, sample))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else declared
