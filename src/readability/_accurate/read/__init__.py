"""Reads a page into a sheet: its blocks, each with its role."""

from heapq import nlargest
from operator import attrgetter

from ..._dom.page import Page
from ..._markup.css import StyleSheets
from ..lexicon import for_page
from ..sheet import Declared, Sheet
from .captions import find_captions
from .furniture import mark_furniture, spare_wrappers
from .headline import find_title
from .layout import find_layout
from .roles import assign_roles
from .walk import Walk

_SAMPLED_BLOCKS, _SAMPLED_LENGTH = 4, 200


def read(page: Page, declared: Declared) -> Sheet:
    sheet = Sheet(declared, StyleSheets(page))
    Walk(page, sheet).run()
    assign_roles(sheet)
    sheet.title, sheet.headline, sheet.title_source = find_title(sheet)
    spare_wrappers(sheet)
    longest = nlargest(_SAMPLED_BLOCKS, sheet.blocks, key=attrgetter("size"))
    sheet.words = for_page(declared.language, " ".join([block.text[:_SAMPLED_LENGTH] for block in longest]))
    mark_furniture(page, sheet)
    find_captions(sheet)
    find_layout(sheet)
    return sheet
