"""Gives a table the shape that an HTML5 parser gives it."""

from .node import Child, Node
from .tags import CELLS, TABLE_PARTS, TABLE_SECTIONS, names

_ALLOWED_ANYWHERE = names("script style template")
_ASCII_SPACE = " \t\n\f\r"


def repair_table(table: Node) -> list[Child] | None:
    """Add the implied sections and rows. Return what goes before the table, or None if all was well."""
    if _is_sound(table):
        return None
    fostered: list[Child] = []
    section: Node | None = None
    row: Node | None = None
    columns: Node | None = None
    # A tuple marks the end of the section or row in it.
    pending: list[Child | tuple[Node]] = [*reversed(table.children)]
    table.children = []
    while pending:
        item = pending.pop()
        here = (row or section or table).children
        if isinstance(item, tuple):
            row, section = None, None if item[0].tag in TABLE_SECTIONS else section
        elif isinstance(item, str):
            (fostered if item.strip(_ASCII_SPACE) else here).append(item)
        elif item.tag in ("caption", "colgroup", "col"):
            section = row = None
            if item.tag == "col":
                if columns is None:
                    table.children.append(columns := Node("colgroup", {}, []))
                columns.children.append(item)
            else:
                table.children.append(item)
        elif item.tag in TABLE_PARTS:
            if item.tag in TABLE_SECTIONS:
                table.children.append(section := item)
                row = None
            else:
                if section is None:
                    table.children.append(section := Node("tbody", {}, []))
                if item.tag == "tr":
                    section.children.append(row := item)
                else:
                    if row is None:
                        section.children.append(row := Node("tr", {}, []))
                    row.children.append(item)
                    continue
            pending += ((item,), *reversed(item.children))
            item.children = []
        elif item.tag in _ALLOWED_ANYWHERE or (item.tag == "input" and item.attrs.get("type", "").lower() == "hidden"):
            here.append(item)
        elif item.tag == "form":
            here.append(item)
            pending += reversed(item.children)
            item.children = []
        else:
            fostered.append(item)
            pending += reversed(_split_at_table_part(item))
    return fostered


def _split_at_table_part(node: Node) -> list[Child]:
    """A row or cell ends the stray element that it is in. Cut it off, with all that follows."""
    for index, child in enumerate(node.children):
        if not isinstance(child, str) and child.tag in TABLE_PARTS:
            node.children, rest = node.children[:index], node.children[index:]
            return rest
    return []


def _is_sound(table: Node) -> bool:
    queue = [table]
    for node in queue:
        allowed = CELLS if node.tag == "tr" else ("tr",) if node is not table else TABLE_SECTIONS
        for child in node.children:
            if isinstance(child, str):
                if child.strip(_ASCII_SPACE):
                    return False
            elif child.tag not in allowed:
                return False
            elif allowed is not CELLS:
                queue.append(child)
    return True
