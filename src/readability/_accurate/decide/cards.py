"""The cards of a listing stay together: a part that most of them keep, all of them keep."""

from collections import defaultdict

from ..._dom.trace import Verdict
from ..records import as_siblings, rows_of
from ..sheet import Block, Box, settle
from .extent import Body

_FEWEST_CARDS = 4
_KEPT_SHARE = 0.5

_CARD = Verdict("card", "a part that is kept in most of a row of like cards", keeps=True)


def complete_cards(body: Body) -> None:
    if not body.policy.has_cards:
        return
    cards = {
        card
        for row in rows_of(body.sheet.boxes, as_siblings)
        if len(row) >= _FEWEST_CARDS and row[0].count > 1
        for card in row
    }
    card_of = body.sheet.nearest(cards.__contains__)
    parts: defaultdict[tuple[Box | None, int], list[Block]] = defaultdict(list)
    for block in body.blocks:
        if (card := card_of[block.box]) in cards and (block.kept or block.is_open):
            parts[card.parent, block.box.path].append(block)
    for blocks in parts.values():
        if sum([block.kept for block in blocks]) >= _KEPT_SHARE * len(blocks):
            settle([block for block in blocks if block.is_open], _CARD)
