"""The part of a page in which its byline and date are shown."""

import re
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
        self._outline = outline
        self._last = last
        self._home = blocks[start].box.zones | blocks[opening].box.zones
        self._own_cards = {card[0] for index in (start, opening) if (card := outline.card[blocks[index].box])}
        self.blocks = self._own(places)

    def labelled(self, label: re.Pattern[str]) -> list[Block]:
        """Return the blocks anywhere on the page that open with this label, and those right after it."""
        found = [block for block in self._outline.blocks if label.match(block.text)]
        return self._own([block.start + step for block in found for step in range(2 if block.size < 20 else 1)])

    def _own(self, places: list[int]) -> list[Block]:
        blocks = self._outline.blocks
        near = (blocks[index] for index in dict.fromkeys(places) if 0 <= index < len(blocks))
        return [block for block in near if block.size <= _LONGEST and not self._is_elsewhere(block)]

    def _is_elsewhere(self, block: Block) -> bool:
        """A teaser's date and author are not the article's."""
        foreign = block.box.zones & ~self._home
        if block.box.zones & self._home & zones.ARTICLE:
            foreign &= ~zones.ASIDE
        if foreign & _ELSEWHERE or block is self._outline.headline or _is_linked_headline(block):
            return True
        if block.start > self._last and block.links and foreign & zones.LIST:
            return True
        card = self._outline.card[block.box]
        if card is None or card[0] in self._own_cards:
            return False
        return any(map(_is_linked_headline, self._outline.blocks[card[0].start : min(card[0].end, card[0].start + 6)]))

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
