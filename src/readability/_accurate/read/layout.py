"""Tells the tables and lists that lay out a page from those that are units of its text."""

from bisect import bisect_right

from ..._dom.tags import TABLE_PARTS, names
from ..sheet import Box, Role, Sheet, Sums

PARTS = TABLE_PARTS | names("dd dt li")  # they mean nothing without their parent
_UNITS = names("aside blockquote dl ol table ul")
_ITEM_SHARE = 2 / 3  # of the blocks of a list that is a unit
_LONGEST_ROW = 400  # a longer one that is half of its table holds a story


def find_layout(sheet: Sheet) -> None:
    """Set the sheet's `layout` and `units`. A table of cards or of posts is neither."""
    for box in sheet.wrappers:
        if box.tag in ("td", "li") and box.count > 1:  # one cell or item holds the story
            sheet.layout.add(next(outer for outer in box.outwards() if outer.tag not in PARTS))
    for box in sheet.boxes if sheet.layout else ():
        if box.parent in sheet.layout and box.tag in PARTS:
            sheet.layout.add(box)
    if boxes := [box for box in sheet.boxes if box.tag in _UNITS and box.count > 1]:
        contents = _Contents(sheet)
        for box in boxes:
            is_outermost = not sheet.units or sheet.units[-1].end <= box.start
            if is_outermost and not (sheet.headline and box.holds(sheet.headline)) and contents.make_a_unit(box):
                sheet.units.append(box)


class _Contents:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, blocks = sheet, sheet.blocks
        self._size, self._linked = Sums([block.size for block in blocks]), Sums([block.linked for block in blocks])
        item_roles, row = (Role.ITEM, Role.CODE), Role.ROW
        self._items = Sums([block.role in item_roles or block.box.tag == "p" for block in blocks])
        self._rows = Sums([block.role is row for block in blocks])

    def make_a_unit(self, box: Box) -> bool:
        blocks, size = self._sheet.blocks, self._size
        if box.tag == "aside":
            return box not in self._sheet.wrappers and self._linked.of(box) * 3 <= size.of(box)
        if box.tag in ("ol", "ul"):
            return self._items.of(box) >= _ITEM_SHARE * box.count
        if box.tag != "table":
            return True
        if blocks[box.start].role not in (Role.ROW, Role.LABEL) or self._rows.of(box) < 2:
            return False
        # A block that is more than half of the table lies across its middle.
        middle = bisect_right(size.before, size.before[box.start] + size.of(box) / 2) - 1
        return blocks[middle].size <= max(_LONGEST_ROW, size.of(box) / 2)
