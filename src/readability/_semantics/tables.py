"""Tells a table of data from one that lays out other content, and finds each cell's column."""

from typing import NamedTuple

from .._dom import js
from .._dom.node import Node, elements
from .._dom.tags import CELLS, TABLE_SECTIONS
from .._markup.aria import Aria, aria_of
from .reading import PREFORMATTED

Grid = list[list[Node | None]]

MOST_PLACES_PER_CELL = 10
_MOST_PARAGRAPHS_IN_A_CELL = 6


class Table(NamedTuple):
    grid: Grid
    loose: set[int]  # the rows that hold code or another table, and so cannot be on one line


def read_table(table: Node) -> Table | None:
    """Return the cells by row and column, or None if the table only lays out other content."""
    rows = [row for part in elements(table) for row in (elements(part) if part.tag in TABLE_SECTIONS else [part])]
    rows = [row for row in rows if row.tag not in ("caption", "colgroup", "col")]
    cells = [elements(row) for row in rows]
    if any(row.tag != "tr" for row in rows) or any(cell.tag not in CELLS for row in cells for cell in row):
        return None
    headed = any(cell.tag == "th" for row in cells for cell in row)
    if not headed and (aria_of(table.attrs) is Aria.PRESENTATION or max(map(len, cells), default=0) < 2):
        return None
    loose = {number for number, row in enumerate(cells) if not all(_fits_on_a_line(cell, headed) for cell in row)}
    if loose and (not headed or 2 * len(loose) >= len(cells) - 1):
        return None
    return Table(_spread(cells) or [[*row] for row in cells], loose)


def _fits_on_a_line(cell: Node, headed: bool) -> bool:
    paragraphs = 0
    pending = [cell]
    for node in pending:
        if node.tag == "table" or node.tag in PREFORMATTED:
            return False
        paragraphs += node.tag == "p"
        pending += elements(node)
    return headed or paragraphs <= _MOST_PARAGRAPHS_IN_A_CELL


def _spread(rows: list[list[Node]]) -> Grid | None:
    """Leave an empty place wherever a cell spans. Give up if the spans are absurd."""
    budget = MOST_PLACES_PER_CELL * sum(map(len, rows)) + 100
    busy_until: dict[int, int] = {}
    grid: Grid = []
    for number, cells in enumerate(rows):
        row: list[Node | None] = []
        for cell in cells:
            while busy_until.get(len(row), 0) > number:
                row.append(None)
            across = min(max(js.parse_int(cell.attrs.get("colspan")), 1), 100)
            if (down := js.parse_int(cell.attrs.get("rowspan"))) > 1:
                busy_until.update(dict.fromkeys(range(len(row), len(row) + across), number + down))
            row += [cell, *[None] * (across - 1)]
        budget -= len(row)
        if budget < 0:
            return None
        grid.append(row)
    return grid
