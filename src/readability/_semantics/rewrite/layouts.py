"""Tables that only set a number beside a clause or an equation."""

from ..._dom.node import Child, Node, elements
from ..._dom.patterns import pattern
from ..._dom.tags import TABLE_SECTIONS
from ..reading import short_text
from .lists import first_line
from .tree import Tree, parts

_NUMBER = pattern(r"[(\[]?(?:[0-9]{1,3}(?:\.[0-9]{1,3}){0,3}[a-z]?|[a-zA-Z]|[ivxIVX]{1,5})[.)\]]{1,2}|[•·—–-]")
_LONGEST_NUMBER = 16
_MOST_ROWS, _MOST_CELLS = 50, 8
_WRAPPERS = 3


def undo_numbering_tables(tree: Tree) -> None:
    for table in tree.tagged("table"):
        sections = [elements(part) if part.tag in TABLE_SECTIONS else [part] for part in elements(table)]
        rows = [elements(row) for section in sections for row in section if row.tag not in ("col", "colgroup")]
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


def _is_number(cell: Node) -> bool:
    return _NUMBER.fullmatch(short_text(cell, _LONGEST_NUMBER) or "") is not None


def _formula(cell: Node) -> Node | None:
    for _ in range(_WRAPPERS):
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
    return (
        bool(formulas and is_set_apart)
        and len(others) < 2
        and all((short_text(cell) or "")[:1] == "(" and _is_number(cell) for cell in others)
    )


def _equation(row: list[Node]) -> Node:
    """The sides of an aligned equation are one formula."""
    formulas = [formula for cell in row if (formula := _formula(cell))]
    sources = [each.attrs.get("alttext", "").replace("\\displaystyle", "").strip() for each in formulas]
    whole = formulas[0]
    if len(formulas) > 1:
        whole = Node(
            "math",
            {"alttext": " ".join(sources)} if all(sources) else {},
            [Node("mrow", {}, each.children) for each in formulas],
        )
    whole.attrs["display"] = "block"
    numbers: list[Child] = [Node("div", {}, cell.children) for cell in row if not _formula(cell)]
    return Node("div", {}, [whole, "\n", *numbers, "\n"])
