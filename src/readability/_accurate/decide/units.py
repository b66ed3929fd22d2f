"""A table, a list or a quotation stays or goes whole."""

from collections.abc import Iterator

from ..._dom.tags import names
from ..._trace import Verdict
from ..sheet import Block, Box, Role, settle
from .extent import Body

_UNITS = names("blockquote dl ol table ul")
_MOST_BLOCKS_AN_ITEM = 4  # more, and the list or table only lays out other things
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
    if box.tag in ("blockquote", "dl"):
        return False
    blocks = body.blocks[box.start : min(box.end, box.start + 12)]
    if box.tag == "table":
        return sum([_is_cell_text(block) for block in blocks]) * 3 < len(blocks) * 2
    return sum([block.role in (Role.ITEM, Role.CODE) or block.box.tag == "p" for block in blocks]) * 3 < len(blocks) * 2


def _is_cell_text(block: Block) -> bool:
    box = block.box
    return block.role is Role.ROW or (
        box.parent is not None and box.parent.end - box.parent.start <= _MOST_BLOCKS_AN_ITEM
    )


def settle_units(body: Body) -> None:
    kept, size = body.kept_sizes(), body.outline.size
    for unit in units(body):
        if kept.of(unit) >= _KEPT_SHARE * size.of(unit):
            settle([block for block in body.within(unit) if is_open(block)], _WHOLE)
        elif 0 < kept.of(unit) * 2 < kept.total:
            settle([block for block in body.within(unit) if block.kept], _NOT_AT_ALL)


def is_open(block: Block) -> bool:
    """Tell whether nothing but its score has spoken against a block. A caption follows its picture."""
    return not block.kept and block.verdict in (None, _NOT_AT_ALL) and block.role is not Role.CAPTION
