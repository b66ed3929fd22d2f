"""A table, a list or a quotation stays or goes whole."""

from bisect import bisect_right
from collections.abc import Iterator

from ..._dom.tags import names
from ..._trace import Verdict
from ..score.outline import Sums
from ..sheet import Block, Box, Role, settle
from .extent import Body

_UNITS = names("aside blockquote dl ol table ul")
_MOST = 2 / 3
_LONGEST_ROW = 400  # a longer one that is half of its table holds a story
_KEPT_SHARE = 0.3

_WHOLE = Verdict("whole", "part of a list, table or quotation that is kept", keeps=True)
_NOT_AT_ALL = Verdict("whole", "part of a list, table or quotation of which most is dropped")


def units(body: Body) -> Iterator[Box]:
    done, layout = 0, _Layout(body)
    for box in body.sheet.boxes:
        if box.tag in _UNITS and box.start >= done and box.end - box.start > 1 and not layout.has(box):
            done = box.end
            yield box


class _Layout:
    """The tables and lists that only lay out the page."""

    def __init__(self, body: Body) -> None:
        self._body = body
        self._items = Sums([block.role in (Role.ITEM, Role.CODE) or block.box.tag == "p" for block in body.blocks])
        self._rows = Sums([block.role is Role.ROW for block in body.blocks])

    def has(self, box: Box) -> bool:
        body, headline, size = self._body, self._body.sheet.headline, self._body.outline.size
        if headline is not None and box.start <= headline.start < box.end:
            return True
        if box.tag == "aside":
            return box in body.sheet.wrappers or body.outline.linked.of(box) * 3 > size.of(box)
        if box.tag in ("blockquote", "dl"):
            return False
        if box.tag != "table":
            return self._items.of(box) < _MOST * (box.end - box.start)
        if body.blocks[box.start].role not in (Role.ROW, Role.LABEL) or self._rows.of(box) < 2:
            return True
        # A block that is more than half of the table lies across its middle.
        middle = bisect_right(size.before, size.before[box.start] + size.of(box) / 2) - 1
        return body.blocks[middle].size > max(_LONGEST_ROW, size.of(box) / 2)


def settle_units(body: Body) -> None:
    kept, size = body.kept_sizes(), body.outline.size
    for unit in units(body):
        if kept.of(unit) >= _KEPT_SHARE * size.of(unit):
            settle([block for block in body.within(unit) if is_open(block)], _WHOLE)
        elif 0 < kept.of(unit) * 2 < kept.total:
            settle([block for block in body.within(unit) if block.kept], _NOT_AT_ALL)


def is_open(block: Block) -> bool:
    """Tell whether nothing but its score has spoken against a block. A caption follows its picture."""
    is_unjudged = block.verdict is None or block.verdict.rule in ("score", "whole")
    return not block.kept and is_unjudged and block.role is not Role.CAPTION
