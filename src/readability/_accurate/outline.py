"""Sums over the layout that the features and the rules both use."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from .._dom.tags import HEADINGS
from .blocks import Block, Box, Layout

SENTENCE_ENDS = frozenset(".!?…。！？।؟\"”’'»)」")
_PROSE_SIZE = 50


class Sums:
    """Running totals over the blocks, which give any box's total at once."""

    __slots__ = ("before",)

    def __init__(self, values: Iterable[float]) -> None:
        self.before = list(accumulate(values, initial=0.0))

    def of(self, box: Box) -> float:
        return self.before[box.end] - self.before[box.start]


class Outline:
    def __init__(self, layout: Layout, headline: Block | None) -> None:
        blocks = self.blocks = layout.blocks
        self.body = layout.boxes[0]
        self.size = Sums([block.size for block in blocks])
        self.linked = Sums([block.linked for block in blocks])
        self.prose = Sums([block.size - block.linked if is_prose(block) else 0 for block in blocks])
        self.headings = Sums([block.box.node.tag in HEADINGS for block in blocks])
        self.controls = Sums([block.controls for block in blocks])
        self.linked_headings = Sums(
            [block.linked * 2 > block.size and block.size > 20 and block.links < 2 for block in blocks]
        )
        pictures = Counter([picture.start for picture in layout.pictures])
        self.images = Sums([block.images + pictures.get(block.start, 0) for block in blocks])
        self.headline = headline

        # `above` skips wrappers: it is the nearest box that holds more blocks.
        self.above: dict[Box, Box] = {self.body: self.body}
        # A card is one of several like siblings of several blocks each: a teaser, a post or a product.
        self.card: dict[Box, tuple[Box, int] | None] = {self.body: None}
        twins = Counter([(box.parent, box.path) for box in layout.boxes if box.end - box.start > 1])
        above, card = self.above, self.card
        for box in layout.boxes:
            parent = box.parent
            if parent is not None:
                span = box.end - box.start
                above[box] = parent if parent.end - parent.start > span else above[parent]
                count = twins[parent, box.path] if span > 1 else 0
                card[box] = (box, count) if count > 1 else card[parent]
        self.groups = [block.box if block.box.end - block.box.start > 1 else above[block.box] for block in blocks]
        self.points = self._score_containers()
        self.top = max(self.points, key=self.points.__getitem__, default=self.body)

    def _score_containers(self) -> dict[Box, float]:
        """Score the groups much as Readability scores its candidates."""
        own: dict[Box, float] = {}
        for block, group in zip(self.blocks, self.groups, strict=True):
            if block.size - block.linked >= 25:
                own[group] = own.get(group, 0) + 1 + min(block.text.count(","), 5) + min(block.size / 100, 3)
        points = dict(own)
        for group, value in own.items():
            for divider in (2, 6):
                if group is not self.body:
                    group = self.above[group]
                    points[group] = points.get(group, 0) + value / divider
        return {box: value * (1 - self.linked.of(box) / self.size.of(box)) for box, value in points.items()}


def find_core(outline: Outline, mass: Sums, share: float) -> Box:
    """Return the innermost group that holds this share of the mass."""
    needed = mass.before[-1] * share
    core = outline.body
    while True:
        groups = (part for part in core.parts if isinstance(part, Box) and part.end - part.start > 1)
        inner = next((group for group in groups if mass.of(group) >= needed), None)
        if inner is None:
            return core
        core = inner


def is_prose(block: Block) -> bool:
    return block.size - block.linked >= _PROSE_SIZE and (block.text[-1] in SENTENCE_ENDS or block.size > 150)
