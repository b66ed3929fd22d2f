"""Sums over the sheet, and the groups and repetitions in it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, compress
from operator import mul, not_

from ..._markup.zones import Furniture
from ..prices import is_price_line
from ..read.parts import is_prose, is_teaser
from ..sheet import Block, Box, Role, Sheet, Sums
from .records import Row, as_siblings, outermost, rows_of

_LEAST_PARAGRAPH = 25
_FEWEST_CARDS = 3


def _are_teasers(row: Row, sheet: Sheet) -> bool:
    return row[0] not in sheet.wrappers and all(is_teaser(box, sheet) for box in (row[0], row[len(row) // 2], row[-1]))


class Outline:
    def __init__(self, sheet: Sheet) -> None:
        blocks = self.blocks = sheet.blocks
        self.sheet = sheet
        self.root = sheet.boxes[0]
        self.sizes = [block.size for block in blocks]
        self.prose_sizes = [block.size - block.linked if is_prose(block) else 0 for block in blocks]
        self.size = Sums(self.sizes)
        self.linked = Sums([block.linked for block in blocks])
        self.prose = Sums(self.prose_sizes)

        # A group is a box of several blocks. `above` skips wrappers: it is the nearest box that holds more blocks.
        self.above: dict[Box, Box] = {self.root: self.root}
        # A record is one of several like sibling groups: a teaser, a post or a product.
        self.record: dict[Box, Box | None] = {self.root: None}
        rows = rows_of([box for box in sheet.boxes if box.end - box.start > 1], as_siblings)
        self.rows = rows = [row for row in rows if len(row) > 1]
        self.like_records = {box: len(row) for row in rows for box in row}
        totals = [(sum(self.size.each(row)), row) for row in rows if len(row) > 2]
        self.row_sizes = {box: total for total, row in totals for box in row}  # the text of a record and all like it
        above, record, like_records = self.above, self.record, self.like_records
        for box in sheet.boxes:
            if (parent := box.parent) is not None:
                above[box] = parent if parent.end - parent.start > box.end - box.start else above[parent]
                record[box] = box if box in like_records else record[parent]
        self.groups = [block.box if block.box.end - block.box.start > 1 else above[block.box] for block in blocks]
        self.points = self._score_groups(blocks)
        self.top = max(self.points, key=self.points.__getitem__, default=self.root)
        # The same, for a page on which teasers and comments are only the neighbours of a story.
        self.teasers = [row for row in rows if len(row) > 2 and _are_teasers(row, sheet)]
        listed = {index for row in self.teasers for box in row for index in range(box.start, box.end)}
        self.is_neighbour = [block.index in listed or block.furniture is Furniture.COMMENTS for block in blocks]
        self.own_prose = Sums(map(mul, self.prose_sizes, map(not_, self.is_neighbour)))
        others = compress(blocks, map(not_, self.is_neighbour))
        own = self._score_groups(others) if any(self.is_neighbour) else self.points
        self.story = max(own, key=own.__getitem__, default=self.root)
        self.headings = self._find_headings()

    def _score_groups(self, blocks: Iterable[Block]) -> dict[Box, float]:
        """Score the groups much as Readability scores its candidates."""
        own: dict[Box, float] = {}
        for block in blocks:
            if (plain := block.size - block.linked) >= _LEAST_PARAGRAPH:
                group = self.groups[block.index]
                own[group] = own.get(group, 0) + 1 + (plain / 50 if plain < 600 else 12)
        points = dict(own)
        for group, value in own.items():
            for divider in (2, 6):
                if group is not self.root:
                    group = self.above[group]
                    points[group] = points.get(group, 0) + value / divider
        return {box: value * (1 - self.linked.of(box) / self.size.of(box)) for box, value in points.items()}

    def _find_headings(self) -> list[int]:
        """Return, for each block, the index of the heading that it stands under, or -1."""
        found, heading = [], Role.HEADING
        reaching = [(-1, len(self.blocks))]  # with the end of their reach
        for block in self.blocks:
            while reaching[-1][1] <= block.index:
                reaching.pop()
            if block.role is heading:
                reaching.append((block.index, self.groups[block.index].end))
            found.append(reaching[-1][0])
        return found

    @cached_property
    def shelves(self) -> list[Row]:
        """The rows of cards that each have a link and a price."""
        rows = [row for row in self.rows if len(row) >= _FEWEST_CARDS]
        prices = Sums(map(is_price_line, self.blocks) if rows else ())
        priced = ([box for box in row if prices.of(box) and self.linked.of(box)] for row in rows)
        priced = ([box for box in cards if box not in self.sheet.wrappers] for cards in priced)
        return [cards for cards in priced if len(cards) >= _FEWEST_CARDS]

    @cached_property
    def on_shelves(self) -> set[Block]:
        cards = outermost(sorted(chain.from_iterable(self.shelves), key=lambda box: (box.start, -box.end)))
        return {block for box in cards for block in self.blocks[box.start : box.end]}

    def core(self, mass: Sums, share: float) -> Box:
        """Return the innermost group that holds this share of the mass, which is more than half."""
        middle = next((index for index, sum_ in enumerate(mass.before[1:]) if sum_ * 2 >= mass.total), 0)
        box = self.groups[middle]
        while box is not self.root and mass.of(box) < share * mass.total:
            box = self.above[box]
        return box
