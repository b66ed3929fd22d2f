"""The one finder of repeated things: a thread's posts, the comments under an article, and a listing's cards."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import TypeAlias

from ..sheet import Box, Record, Sums

Row: TypeAlias = list[Box]  # like boxes, in document order

_MOST_ROWS = 12
_HEADER_BLOCKS = 8


def kind_of(box: Box) -> Hashable:
    """Replies nest, so boxes are alike by their own class, or their parent's, wherever they stand."""
    if box.names.first or box.tag == "li" or box.parent is None:
        return box.tag, box.names.first
    return (box.tag, box.parent.tag, box.parent.names.first) if box.parent.names.first else box.path


def place_of(box: Box) -> Hashable:
    """Boxes are alike by their path, but for the items of one list, which are often classed as odd and even."""
    return (box.parent.path, box.tag) if box.parent and box.tag in ("article", "li", "tr") else box.path


def as_siblings(box: Box) -> Hashable:
    """The strictest kind: cards stand side by side."""
    return box.parent, box.path


def rows_of(boxes: Iterable[Box], kind: Callable[[Box], Hashable] = kind_of) -> list[Row]:
    alike: defaultdict[Hashable, Row] = defaultdict(list)
    for box in boxes:
        if box.end > box.start:
            alike[kind(box)].append(box)
    return list(alike.values())


def outermost(row: Row) -> Row:
    found: Row = []
    for box in row:
        if not found or found[-1].end <= box.start:
            found.append(box)
    return found


def best_boxes(rows: Iterable[Row], worth: Callable[[Row], float], *, lesser: float = 1) -> Row:
    """Return the boxes of the best row, with those of any other that lies apart and is worth the `lesser` share of it.

    Answers and the remarks under them, or a thread's first posts and its later ones, may be of different kinds.
    """
    ranked = sorted([(worth(row), row) for row in rows], key=lambda each: -each[0])[:_MOST_ROWS]
    chosen = ranked[0][1] if ranked else []
    for value, row in ranked[1:]:
        if value > lesser * ranked[0][0] > 0:
            taken = [False] * max(box.end for box in chosen + row)
            for box in outermost(chosen):
                taken[box.start : box.end] = [True] * box.count
            chosen = chosen if any(Sums(taken).each(row)) else sorted(chosen + row, key=lambda box: box.start)
    return chosen


def as_records(row: Row) -> list[Record]:
    """Take each box as a whole record. It ends where the next begins, which may be a reply within it."""
    return [
        Record(box, box, box.start, min(box.end, after.start) if after else box.end)
        for box, after in zip_longest(row, row[1:])
    ]


def around_bodies(bodies: Row) -> list[Record]:
    """Take each box as a record's body, and widen it to the largest box that holds no other."""
    records: list[Record] = []
    for before, body, after in zip([None, *bodies], bodies, [*bodies[1:], None], strict=False):
        low, high = before.end if before else 0, after.start if after else None
        box = body
        while (
            (outer := box.parent) and (before or after) and outer.start >= low and (high is None or outer.end <= high)
        ):
            box = outer
        start = box.start
        if box.count == body.count:  # with nothing else in its box, the header is what stands between the bodies
            start = max(records[-1].end if records else 0, box.start - _HEADER_BLOCKS)
        records.append(Record(box, body, start, box.end))
    return records
