"""Reads a page into a sheet: its blocks, each with its role."""

from collections.abc import Set
from dataclasses import replace
from heapq import nlargest
from operator import attrgetter

from ..._dom.node import Element
from ..._dom.page import Page
from ..._markup.css import StyleSheets
from ..lexicon import for_page
from ..sheet import Declared, Sheet
from .furniture import mark_furniture, spare_wrappers
from .headline import Title, find_title
from .parts import assign_roles, find_captions, find_layout
from .walk import Walk

_SAMPLED_BLOCKS, _SAMPLED_LENGTH = 4, 200


def _cut(
    page: Page, declared: Declared, included: Set[Element] = frozenset(), apart: Set[Element] = frozenset()
) -> Sheet:
    sheet = Sheet(declared, StyleSheets(page), asked_for={inner for top in included for inner in top.iter()})
    Walk(page, sheet, included, apart).run()
    assign_roles(sheet)
    return sheet


def _title(page: Page, sheet: Sheet) -> Title:
    """The title is the whole page's, whatever part of it is read."""
    if page.scope is None and not page.excluded and not sheet.asked_for:
        return find_title(sheet)
    title = find_title(_cut(replace(page, scope=None, excluded=set()), sheet.declared))
    same = (block for block in sheet.blocks if title.block and block.place == title.block.place)
    return title._replace(block=next(same, None))


def read(
    page: Page, declared: Declared, included: Set[Element] = frozenset(), apart: Set[Element] = frozenset()
) -> Sheet:
    """What is `included` is read even if it is furniture. What is `apart` has blocks of its own, even within a line."""
    sheet = _cut(page, declared, included, apart)
    sheet.title, sheet.headline, sheet.title_source = _title(page, sheet)
    longest = nlargest(_SAMPLED_BLOCKS, sheet.blocks, key=attrgetter("size"))
    sheet.words = for_page(declared.language, " ".join([block.text[:_SAMPLED_LENGTH] for block in longest]))
    spare_wrappers(sheet)
    mark_furniture(page, sheet)
    find_captions(sheet)
    find_layout(sheet)
    return sheet
