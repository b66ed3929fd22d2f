"""A product's specifications: short lines of a name and a value, which score like a menu."""

from itertools import groupby

from ..._dom.prose import LINE, PARAGRAPH
from ..._dom.trace import Verdict
from ..._markup.shops import SPECIFICATIONS
from ..read.prices import has_price
from ..records import outermost
from ..sheet import Block, Role, settle
from .extent import Body

_FEWEST_LINES = 3

_SPECIFICATION = Verdict("specification", "a name and a value that describe the page's product", keeps=True)


def keep_specifications(body: Body) -> None:
    sheet = body.sheet
    if not body.policy.has_offer or not body.kept():
        return
    named = outermost([box for box in sheet.boxes if SPECIFICATIONS.are_in(box.names) and box not in sheet.wrappers])
    groups = [[block for block in body.within(box) if _is_plain(block)] for box in named]
    after = body.blocks[sheet.headline.index + 1 :] if sheet.headline else []
    runs = (list(run) for _, run in groupby(after, lambda block: block.box.path))
    groups += [run for run in runs if body.blocks[run[0].index - 1].role is Role.HEADING and all(map(_is_pair, run))]
    for lines in groups:
        if len(lines) >= _FEWEST_LINES and any(character.isdigit() for line in lines for character in line.text):
            above = body.blocks[lines[0].index - 1]
            title = [above] if above.role is Role.HEADING and above is not sheet.headline and _is_plain(above) else []
            if any(line.kept or line.is_open for line in lines):
                settle(title + [block for block in lines if block.is_open], _SPECIFICATION)


def _is_plain(block: Block) -> bool:
    is_bare = not (block.is_furniture or block.controls or block.linked * 2 > block.size)
    return is_bare and block.size < PARAGRAPH and not has_price(block.text)


def _is_pair(block: Block) -> bool:
    return _is_plain(block) and block.size < LINE and (len(block.items) == 2 or ": " in block.text)
