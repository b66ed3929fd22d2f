"""Finds the entries of a listing: the row of like records, each with a link, that holds most of the likely text."""

import math
from collections import Counter
from collections.abc import Hashable
from itertools import pairwise, zip_longest

from ..._dom.page import tag_name
from ..._markup.furniture import Furniture
from ..._markup.zones import Zone
from ..read.prices import is_price_line
from ..records import Row, around_bodies, as_records, as_siblings, best_boxes, kind_of, outermost, rows_of
from ..score.forest import probability
from ..sheet import Box, Record, Role, Sheet, Sums

_FEWEST = 3
_WORTH = 0.1  # the chance above which a block speaks for the record that holds it
_AROUND_A_PRICE = range(-2, 2)  # blocks
_LONGEST_COUNTED = 400  # letters of one block
_MOST_OF_A_ROW = 0.7
_NUMBER_WEIGHT = 0.2  # twenty cards are better entries than the five rows that they stand in
_LEAST_LIKENESS = 0.2
_SECTIONS = 0.15  # what a row with less is worth: it is more likely the sections of the page
_UNLIKE = 0.4  # the least for any other
_MERE_PARTS = 0.6  # and one that may be the lines of larger records
_FEW_LINES = 6
_LESSER_ROW = 0.25
_LONGEST_TAIL = 8  # blocks that follow a title in no box of their own
_COMPARED = 40  # records, and blocks of each
_LIST_ITEMS = ("article", "li", "tr")
_MAY_WRAP = (Furniture.HIDDEN, Furniture.MENU)
_NEARLY_ALL = 0.75


def find_entries(sheet: Sheet) -> list[Record]:
    """A price speaks for its card, with the name and note beside it. Failing all else, a linked heading does."""
    boxes = [box for box in sheet.boxes if not (is_head_row(box) or (sheet.headline and box.holds(sheet.headline)))]
    rows = (tuple(outermost(row)) for kind in (_place_in_list, kind_of, as_siblings) for row in rows_of(boxes, kind))
    long_rows = list(map(list, dict.fromkeys(row for row in rows if len(row) >= _FEWEST)))
    priced = {block.index + step for block in sheet.blocks if is_price_line(block) for step in _AROUND_A_PRICE}
    below = sheet.blocks[sheet.headline.index + 1 :] if sheet.headline else []
    titles = {block.index for block in below if block.role is Role.HEADING and block.linked * 2 > block.size}
    return _Finder(sheet, priced).best(long_rows) or _Finder(sheet, titles).best(long_rows)


def is_head_row(box: Box) -> bool:
    return box.tag == "tr" and all(tag_name(cell) == "th" for cell in box.element.iterchildren("*"))


def _place_in_list(box: Box) -> Hashable:
    """The items of one list are often classed as odd and even."""
    return (box.parent.path, box.tag) if box.parent and box.tag in _LIST_ITEMS else box.path


def _widened(row: Row) -> Row:
    """Take the largest box around each that holds no other, unless that is unlike the others' and holds much more."""
    wider = [record.box for record in around_bodies(row)]
    like = Counter([box.path for box in wider])
    pairs = zip(wider, row, strict=True)
    return [box if like[box.path] > 1 or box.count <= inner.count + 2 else inner for box, inner in pairs]


def _with_tails(row: Row) -> list[Record]:
    """In a flat list, such as one of `<dt>` and `<dd>`, what stands between two titles belongs to the first."""
    records = as_records(row)
    tails = {one.box: other.start - one.end for one, other in pairwise(records) if one.box.parent is other.box.parent}
    short = {box: tail for box, tail in tails.items() if tail <= _LONGEST_TAIL}
    if sum(map(bool, short.values())) > _MOST_OF_A_ROW * len(tails) > 0:
        usual = Counter(short.values()).most_common(1)[0][0]
        for record, after in zip_longest(records, records[1:]):
            limit = min((record.box.parent or record.box).end, after.start if after else record.end + usual)
            record.end = min(record.end + short.get(record.box, usual), limit)
    return records


class _Finder:
    """The `telling` blocks, by their indexes, are worth having whatever the model thinks of so short a text."""

    def __init__(self, sheet: Sheet, telling: set[int]) -> None:
        self._blocks = blocks = sheet.blocks
        # What holds nearly all of the page is its wrapper, which a script shows, or which is named after its pager.
        counts = Counter([block.furniture for block in blocks])
        most = _NEARLY_ALL * (len(blocks) - counts[Furniture.DIALOG])
        unseen = [Furniture.DIALOG, *(kind for kind in _MAY_WRAP if counts[kind] < most)]
        chances = [max(probability(block.score), 2 * _WORTH * (block.index in telling)) for block in blocks]
        leads = [
            -_WORTH if block.furniture in unseen else chance - _WORTH
            for block, chance in zip(blocks, chances, strict=True)
        ]
        self._gain = Sums([lead * min(block.size, _LONGEST_COUNTED) for lead, block in zip(leads, blocks, strict=True)])
        self._likely = Sums([lead > 0 for lead in leads])
        pictured = {picture.index for picture in sheet.pictures if picture.links or picture.is_in(Zone.LINK)}
        self._links = Sums([bool(block.links or block.linked or block.index in pictured) for block in blocks])

    def best(self, rows: list[Row]) -> list[Record]:
        linked = filter(self._may_be_entries, rows)
        return _with_tails(best_boxes(map(_widened, linked), self._worth, lesser=_LESSER_ROW))

    def _may_be_entries(self, row: Row) -> bool:
        return sum(self._likely.each(row)) > 1 and sum(map(bool, self._links.each(row))) >= _MOST_OF_A_ROW * len(row)

    def _worth(self, row: Row) -> float:
        records = _with_tails(row)
        are_lines = sum([each.end - each.start for each in records]) < 1.5 * len(records)
        are_parts = are_lines and 1 < len({box.parent for box in row}) > len(row) / _FEW_LINES
        likeness = self._likeness(records)
        weight = _SECTIONS if likeness < _LEAST_LIKENESS else _UNLIKE + (1 - _UNLIKE) * likeness
        weight *= _MERE_PARTS if are_parts else 1
        return sum(map(self._gain.of, records)) * math.pow(len(row), _NUMBER_WEIGHT) * weight

    def _likeness(self, records: list[Record]) -> float:
        """Return the mean share of their kinds of block that neighbours have in common."""
        own = (self._blocks[each.start : min(each.end, each.start + _COMPARED)] for each in records[:_COMPARED])
        kinds = [{(block.box.tag, block.box.names.first) for block in blocks} for blocks in own]
        return sum([len(one & other) / len(one | other) for one, other in pairwise(kinds)]) / (len(kinds) - 1)
