"""Fits tables into GitHub's, which have one header row, no spans and no blocks."""

from collections.abc import Iterator

from ..._dom.node import Node
from ..._semantics.tables import MOST_PLACES_PER_CELL, Grid

_LONGEST_REPEATED = 200


def head_to_repeat(row: list[Node | None], texts: dict[Node, str]) -> Grid:
    """A table that goes on after a block has its head again, unless that is long."""
    is_head = all(cell.tag == "th" for cell in row if cell)
    return [row] if is_head and len(row) + sum(len(texts[cell]) for cell in row if cell) <= _LONGEST_REPEATED else []


def _on_one_line(text: str) -> str:
    """`<br>` is the only break that a cell can hold. A space keeps it out of an address."""
    *lines, last = text.replace("|", "\\|").split("\n")
    return "".join([line + (" <br>" if "://" in line.rpartition(" ")[2] else "<br>") for line in lines]) + last


def write_table(grid: Grid, texts: dict[Node, str]) -> str:
    written = [(row, [_on_one_line(texts[cell]) if cell else "" for cell in row]) for row in grid]
    written = [(row, line) for row, line in written if any(line)]
    if not written:
        return ""
    used = sorted({column for _, line in written for column, text in enumerate(line) if text})
    first = [cell for cell in written[0][0] if cell and texts[cell]]
    lines = [line for _, line in written]
    if first[0].tag == "th" and first[-1].tag == "td":
        lines.insert(0, [])  # its headers are down the side
    # Short rows are valid, and padding them to one very long row would be quadratic.
    padded = len(used) * len(lines) <= MOST_PLACES_PER_CELL * sum(map(len, lines))

    def cells(line: list[str], pad: bool) -> Iterator[str]:
        for column in used:
            if column >= len(line) and not pad:
                return
            yield line[column] if column < len(line) else ""

    rows = [cells(lines[0], True), ["---"] * len(used), *(cells(line, padded) for line in lines[1:])]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
