"""Fits HTML tables into GitHub's, which have one header row, no spans and no blocks."""

from collections.abc import Iterator

from ..._dom import js
from ..._dom.node import Node, elements
from ..._dom.tags import CELLS, TABLE_SECTIONS
from ..._semantics.reading import PREFORMATTED

Grid = list[list[Node | None]]

_MOST_PARAGRAPHS_IN_A_CELL = 6
_MOST_PLACES_PER_CELL = 10


def grid_of(table: Node) -> Grid | None:
    """Return the cells by row and column, or None if the table only lays out other content."""
    parts = [*elements(table)]
    rows = [row for part in parts for row in (elements(part) if part.tag in TABLE_SECTIONS else [part])]
    rows = [row for row in rows if row.tag not in ("caption", "colgroup", "col")]
    cells = [elements(row) for row in rows]
    if any(row.tag != "tr" for row in rows) or any(cell.tag not in CELLS for row in cells for cell in row):
        return None
    headed = any(cell.tag == "th" for row in cells for cell in row)
    if not headed and (table.attrs.get("role") == "presentation" or max(map(len, cells), default=0) < 2):
        return None
    if not all(_fits_on_a_line(cell, headed) for row in cells for cell in row):
        return None
    return _spread(cells) or [[*row] for row in cells]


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
    budget = _MOST_PLACES_PER_CELL * sum(map(len, rows)) + 100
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


def write_table(grid: Grid, texts: dict[Node, str]) -> str:
    written = [(row, [texts[cell].replace("|", "\\|") if cell else "" for cell in row]) for row in grid]
    written = [(row, line) for row, line in written if any(line)]
    if not written:
        return ""
    used = sorted({column for _, line in written for column, text in enumerate(line) if text})
    first = [cell for cell in written[0][0] if cell and texts[cell]]
    lines = [line for _, line in written]
    if first[0].tag == "th" and first[-1].tag == "td":
        lines.insert(0, [])  # its headers are down the side
    # Short rows are valid, and padding them to one very long row would be quadratic.
    padded = len(used) * len(lines) <= _MOST_PLACES_PER_CELL * sum(map(len, lines))

    def cells(line: list[str], pad: bool) -> Iterator[str]:
        for column in used:
            if column >= len(line) and not pad:
                return
            yield line[column] if column < len(line) else ""

    rows = [cells(lines[0], True), ["---"] * len(used), *(cells(line, padded) for line in lines[1:])]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
