"""The direction in which the text runs."""

import re
import unicodedata
from collections import Counter

from .elements import boxes_around
from .vicinity import Vicinity

_FROM_THE_RIGHT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_BLOCKS, _LETTERS = 40, 40  # how many blocks are sampled, and how much of each


def find_direction(vicinity: Vicinity, of_page: str) -> str:
    """Return what the markup around the text says, or else "rtl" if its letters run that way, or else ""."""
    holders = (box for box in boxes_around(vicinity.opening.box) if box.end - box.start > 1 or len(vicinity.kept) == 1)
    declared = next(filter(None, (box.element.get("dir") for box in holders)), of_page)
    if declared and declared.lower() != "auto":
        return declared
    sample = "".join([block.text[:_LETTERS] for block in vicinity.kept[:_BLOCKS]])
    if not _FROM_THE_RIGHT.search(sample):
        return declared
    kinds = Counter(map(unicodedata.bidirectional, sample))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else declared
