"""The part of a page in which its byline and date are shown."""

from collections.abc import Iterator

from ..._dom.node import Node, subtree
from .. import zones
from ..blocks import Block, Layout
from ..outline import Outline

_BEFORE, _AFTER, _BELOW = 5, 14, 6
_LONGEST = 200
_ELSEWHERE = zones.ASIDE | zones.PROMOTION | zones.COMMENTS | zones.DIALOG | zones.LINK


class Front:
    """The short blocks around the headline, nearest first, then those at the foot of the text."""

    def __init__(self, layout: Layout, outline: Outline, first: int, last: int) -> None:
        blocks = layout.blocks
        start = outline.headline.start if outline.headline else first
        opening = next((block.start for block in blocks[first : last + 1] if block.kept and block.size > 100), first)
        places = [
            *range(start, start + 5),
            *range(start - 1, start - _BEFORE, -1),
            *range(start + 5, start + _AFTER),
            *range(opening - 1, opening - _AFTER, -1),
            *range(last, last + _BELOW),
        ]
        home = blocks[start].box.zones | blocks[opening].box.zones
        own_cards = {card[0] for index in (start, opening) if (card := outline.card[blocks[index].box])}

        def is_teaser(block: Block) -> bool:
            card = outline.card[block.box]
            if card is None or card[0] in own_cards:
                return False
            return any(
                _is_linked_headline(each) for each in blocks[card[0].start : min(card[0].end, card[0].start + 6)]
            )

        self.blocks = [
            block
            for block in (blocks[index] for index in dict.fromkeys(places) if 0 <= index < len(blocks))
            if block.size <= _LONGEST and block is not outline.headline
            if not block.box.zones & ~home & _ELSEWHERE and not is_teaser(block) and not _is_linked_headline(block)
        ]

    @staticmethod
    def nodes(block: Block) -> Iterator[Node]:
        yield block.box.node
        for item in block.items:
            if isinstance(item, Node):
                yield from subtree(item)


def _is_linked_headline(block: Block) -> bool:
    return (
        block.links <= 1
        and block.linked >= 30
        and block.text.count(" ") >= 4
        and block.linked * 3 > block.size * 2
        and not any(map(str.isdigit, block.text[:12]))
    )
