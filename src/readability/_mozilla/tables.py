"""Tells tables of data from tables used for layout."""

from .._dom import js
from .._dom.index import Index
from .._dom.node import Node, walk


def mark_data_tables(index: Index) -> set[Node]:
    """`_markDataTables`."""
    tables = index.find("table")
    if not tables:
        return set()
    captions = index.holders(index.find("caption"))
    headed = index.holders(index.find("col", "colgroup", "tfoot", "thead", "th"))
    nesting = index.holders(tables)

    def holds_data(table: Node) -> bool:
        if table.attrs.get("role") == "presentation" or table.attrs.get("datatable") == "0":
            return False
        if table.attrs.get("summary") or (table in captions and captions[table].children) or table in headed:
            return True
        if table in nesting:
            return False
        rows, columns = _get_row_and_column_count(table)
        return rows != 1 and columns != 1 and (rows >= 10 or columns > 4 or rows * columns > 10)

    return set(filter(holds_data, tables))


def _get_row_and_column_count(table: Node) -> tuple[int, int]:
    rows = widest = width = 0
    for node in walk(table):
        if node.tag == "tr":
            rows += js.parse_int(node.attrs.get("rowspan")) or 1
            widest, width = max(widest, width), 0
        elif node.tag == "td":
            width += js.parse_int(node.attrs.get("colspan")) or 1
    return rows, max(widest, width)
