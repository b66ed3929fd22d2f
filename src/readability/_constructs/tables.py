"""Tables: those of data with each cell's column, those that only a role declares, and those that only lay out."""

from typing import NamedTuple

from .._dom import js
from .._dom.node import Child, Node, elements
from .._dom.reading import PREFORMATTED, short_text
from .._dom.regexes import pattern
from .._dom.tags import CELLS, HEADINGS, TABLE_PARTS, TABLE_SECTIONS
from .._markup.aria import Aria, aria_of
from .editing import WRAPPERS, Tree, parts
from .lists import first_line

Grid = list[list[Node | None]]

MOST_PLACES_PER_CELL = 10
_MOST_PARAGRAPHS_IN_A_CELL = 6

_NUMBER = pattern(r"[(\[]?(?:[0-9]{1,3}(?:\.[0-9]{1,3}){0,3}[a-z]?|[a-zA-Z]|[ivxIVX]{1,5})[.)\]]{1,2}|[•·—–-]")
_LONGEST_NUMBER = 16
_MOST_FRAME_ROWS = 2  # a picture and its caption; more rows of pictures and texts are a legend
_MOST_ROWS, _MOST_CELLS = 50, 8

_TABLE_TAGS = {Aria.ROW: "tr", Aria.CELL: "td", Aria.COLUMN_HEAD: "th"}
_SPANS = {"aria-colspan": "colspan", "aria-rowspan": "rowspan"}


class Table(NamedTuple):
    grid: Grid
    loose: set[int]  # the rows that hold code or another table, and so cannot be on one line


def table_parts(table: Node) -> list[Node]:
    found = [table]
    for part in found:
        found += [child for child in elements(part) if child.tag in TABLE_PARTS and part.tag not in CELLS]
    return found


def rows_of(table: Node) -> list[Node]:
    rows = [row for part in elements(table) for row in (elements(part) if part.tag in TABLE_SECTIONS else [part])]
    return [row for row in rows if row.tag not in ("colgroup", "col")]


def read_table(table: Node) -> Table | None:
    """Return the cells by row and column, or None if the table only lays out other content."""
    rows = [row for row in rows_of(table) if row.tag != "caption"]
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


def columns_of(cell: Node) -> int:
    return min(max(js.parse_int(cell.attrs.get("colspan")), 1), 100)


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
            across = columns_of(cell)
            if (down := js.parse_int(cell.attrs.get("rowspan"))) > 1:
                busy_until.update(dict.fromkeys(range(len(row), len(row) + across), number + down))
            row += [cell, *[None] * (across - 1)]
        budget -= len(row)
        if budget < 0:
            return None
        grid.append(row)
    return grid


def undo_numbering_tables(tree: Tree) -> None:
    for table in tree.tagged("table"):
        rows = list(map(elements, rows_of(table)))
        if not 0 < len(rows) <= _MOST_ROWS or any(len(row) > _MOST_CELLS for row in rows):
            continue
        if any(cell.tag != "td" for row in rows for cell in row):
            continue
        rows = [[cell for cell in row if parts(cell)] for row in rows]
        if sum([tree.size(cell) for row in rows for cell in row]) < tree.size(table):
            continue
        if all(map(_is_equation, rows)):
            table.tag, table.children = "div", list(map(_equation, rows))
        elif len(rows) == 1 and len(rows[0]) == 2 and _is_number(rows[0][0]):
            number, clause = rows[0]
            first_line(clause).children[:0] = (Node("span", {}, tree.take_words(number)), " ")
            table.tag, table.children = "div", clause.children


def undo_layout_tables(tree: Tree) -> None:
    """Mail sets everything in tables: a column of paragraphs, a picture between spacers, or one beside its text."""
    for table in tree.tagged("table"):
        rows = list(map(elements, rows_of(table)))
        cells = [cell for row in rows for cell in row]
        if any(cell.tag != "td" for cell in cells) or sum(map(tree.size, cells)) < tree.size(table):
            continue
        texts = [sum([tree.size(cell) > 0 for cell in row]) for row in rows]
        has_story = any(one.tag in HEADINGS for cell in cells for one in elements(cell)[:-1])
        is_frame = has_story or (len(rows) <= _MOST_FRAME_ROWS and sum(texts) < 2)
        if is_frame or ((len(rows) == 1 or max(texts) < 2 or aria_of(table.attrs)) and read_table(table) is None):
            for box in (table, *cells):
                box.tag = "div"
            table.children = _on_lines(list(filter(parts, cells)))


def _is_number(cell: Node) -> bool:
    return _NUMBER.fullmatch(short_text(cell, _LONGEST_NUMBER) or "") is not None


def _formula(cell: Node) -> Node | None:
    for _ in range(WRAPPERS):
        if len(inside := parts(cell)) != 1 or isinstance(inside[0], str):
            break
        if (cell := inside[0]).tag == "math":
            return cell
    return None


def _is_equation(row: list[Node]) -> bool:
    """A row of plain formulas may be data, unless it has a number or a display."""
    formulas = [formula for cell in row if (formula := _formula(cell))]
    others = [cell for cell in row if not _formula(cell)]
    is_set_apart = others or any(
        each.attrs.get("display") == "block" or "displaystyle" in each.attrs.get("alttext", "") for each in formulas
    )
    are_numbers = all((short_text(cell) or "")[:1] == "(" and _is_number(cell) for cell in others)
    return bool(formulas and is_set_apart) and len(others) < 2 and are_numbers


def _equation(row: list[Node]) -> Node:
    """The sides of an aligned equation are one formula."""
    formulas = [formula for cell in row if (formula := _formula(cell))]
    sources = [each.attrs.get("alttext", "").replace("\\displaystyle", "").strip() for each in formulas]
    whole = formulas[0]
    if len(formulas) > 1:
        attrs = {"alttext": " ".join(sources)} if all(sources) else {}
        whole = Node("math", attrs, [Node("mrow", {}, each.children) for each in formulas])
    whole.attrs["display"] = "block"
    numbers: list[Child] = [Node("div", {}, cell.children) for cell in row if not _formula(cell)]
    return Node("div", {}, [whole, "\n", *numbers, "\n"])


def _role(node: Node) -> str:
    """Return the tag of the part of a table that an element stands for, or else its own."""
    return _TABLE_TAGS.get(aria_of(node.attrs) or Aria.OTHER, node.tag)


def _nearest(top: Node, roles: tuple[str, ...], depth: int = WRAPPERS) -> list[Node]:
    found = elements(top)
    for _ in range(depth):
        found = [each for node in found for each in ([node] if _role(node) in roles else elements(node))]
    return [node for node in found if _role(node) in roles]


def make_table(table: Node, tree: Tree) -> None:
    rows = {row: _nearest(row, ("td", "th")) for row in _nearest(table, ("tr",))}
    captions = [part for part in elements(table)[:1] if not _nearest(Node("div", {}, [part]), ("tr",))]
    held = sum(tree.size(node) for nodes in (captions, *rows.values()) for node in nodes)
    if not rows or held < tree.size(table):  # text would be lost
        return
    for caption in captions:
        caption.tag = "caption"
    for row, cells in rows.items():
        row.tag, row.children = "tr", _on_lines(cells)
        for cell in cells:
            cell.tag = _role(cell)
            cell.attrs |= {span: cell.attrs[name] for name, span in _SPANS.items() if name in cell.attrs}
    table.tag, table.children = "table", [*captions, Node("tbody", {}, _on_lines(list(rows)))]


def _on_lines(nodes: list[Node]) -> list[Child]:
    """The newlines keep words apart in `text_content`."""
    return [each for node in nodes for each in (node, "\n")]
