"""The cards of a listing stay together: a part that most of them keep, all of them keep."""

from collections import defaultdict

from ..._trace import Verdict
from ..sheet import Block, Box, settle
from .extent import Body
from .units import is_open

_FEWEST_CARDS = 4
_KEPT_SHARE = 0.5

_CARD = Verdict("card", "a part that is kept in most of a row of like cards", keeps=True)


def complete_cards(body: Body) -> None:
    if body.page_type != "listing":
        return
    outline = body.outline
    cards: dict[Box | None, Box | None] = {}
    for box in body.sheet.boxes:
        cards[box] = box if outline.twins.get((box.parent, box.path), 0) >= _FEWEST_CARDS else cards.get(box.parent)
    parts: defaultdict[tuple[Box | None, int], list[Block]] = defaultdict(list)
    for block in body.blocks:
        if (card := cards[block.box]) and (block.kept or is_open(block)):
            parts[card.parent, block.box.path].append(block)
    for blocks in parts.values():
        if sum([block.kept for block in blocks]) >= _KEPT_SHARE * len(blocks):
            settle(filter(is_open, blocks), _CARD)
