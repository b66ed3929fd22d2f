"""A table, a list or a quotation stays or goes whole."""

from collections.abc import Iterator

from ..._dom.tags import names
from ..._trace import Verdict
from ..sheet import Block, Box, Role, settle
from .extent import Body

_UNITS = names("aside blockquote dl ol table ul")
_MOST = 2 / 3
_LONGEST_ROW = 400  # a longer one that is half of its table holds a story
_KEPT_SHARE = 0.3

_WHOLE = Verdict("whole", "part of a list, table or quotation that is kept", keeps=True)
_NOT_AT_ALL = Verdict("whole", "part of a list, table or quotation of which most is dropped")


def units(body: Body) -> Iterator[Box]:
    done = 0
    for box in body.sheet.boxes:
        if box.tag in _UNITS and box.start >= done and box.end - box.start > 1 and not _is_layout(box, body):
            done = box.end
            yield box


def _is_layout(box: Box, body: Body) -> bool:
    headline = body.sheet.headline
    if headline is not None and box.start <= headline.start < box.end:
        return True
    if box.tag == "aside":
        return box in body.sheet.wrappers or body.outline.linked.of(box) * 3 > body.outline.size.of(box)
    if box.tag in ("blockquote", "dl"):
        return False
    blocks = body.within(box)
    if box.tag != "table":
        return sum([block.role in (Role.ITEM, Role.CODE) or block.box.tag == "p" for block in blocks]) < _MOST * len(
            blocks
        )
    if any(block.size > max(_LONGEST_ROW, body.outline.size.of(box) / 2) for block in blocks):
        return True
    return blocks[0].role not in (Role.ROW, Role.LABEL) or sum([block.role is Role.ROW for block in blocks]) < 2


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
