"""Elements that are tables, lists and headings only by their ARIA roles, and blocks that are not by their place."""

from ..._dom import js
from ..._dom.node import Child, Node, elements, subtree
from ..._dom.tags import HEADINGS
from ..reading import short_text
from .tree import Tree, parts

_CELLS = {"cell": "td", "gridcell": "td", "columnheader": "th", "rowheader": "th", "td": "td", "th": "th"}
_SPANS = {"aria-colspan": "colspan", "aria-rowspan": "rowspan"}
_GENERIC = ("div", "p", "section", "span")
_LONGEST_HEADING = 200
_WRAPPERS = 3  # between a table and its rows, or a row and its cells


def apply_roles(tree: Tree) -> None:
    if not tree.roles:
        return
    for table in (*tree.roles["table"], *tree.roles["grid"], *tree.roles["treegrid"]):
        if table.tag != "table":
            _make_table(table, tree)
    for node in tree.roles["list"]:
        items = [part for part in parts(node) if isinstance(part, Node) and part.attrs.get("role") == "listitem"]
        if node.tag in _GENERIC and len(items) == len(parts(node)):
            node.tag = "ul"
            for item in items:
                item.tag = "li" if item.tag in _GENERIC else item.tag
    for node in tree.roles["heading"]:
        if node.tag in _GENERIC:
            node.tag = f"h{min(max(js.parse_int(node.attrs.get('aria-level')), 2), 6)}"


def flatten_headings(tree: Tree) -> None:
    """A heading is one line, and a parser that reads `content` again would end it at a paragraph."""
    for heading in (*tree.tagged(*HEADINGS), *tree.roles["heading"]):
        # One that holds more was only left unclosed.
        if heading.tag in HEADINGS and elements(heading) and short_text(heading, _LONGEST_HEADING):
            for node in subtree(heading)[1:]:
                if node.tag in ("div", "p", "section"):
                    node.tag, node.children = "span", [*node.children, " "]


def _role(node: Node) -> str:
    return node.attrs.get("role", node.tag)


def _nearest(top: Node, roles: tuple[str, ...], depth: int = _WRAPPERS) -> list[Node]:
    found = elements(top)
    for _ in range(depth):
        found = [each for node in found for each in ([node] if _role(node) in roles else elements(node))]
    return [node for node in found if _role(node) in roles]


def _make_table(table: Node, tree: Tree) -> None:
    rows = {row: _nearest(row, tuple(_CELLS)) for row in _nearest(table, ("row", "tr"))}
    captions = [part for part in elements(table)[:1] if not _nearest(Node("div", {}, [part]), ("row", "tr"))]
    held = sum(tree.size(node) for nodes in (captions, *rows.values()) for node in nodes)
    if not rows or held < tree.size(table):  # text would be lost
        return
    for caption in captions:
        caption.tag = "caption"
    for row, cells in rows.items():
        row.tag, row.children = "tr", _on_lines(cells)
        for cell in cells:
            cell.tag = _CELLS[_role(cell)]
            cell.attrs |= {span: cell.attrs[name] for name, span in _SPANS.items() if name in cell.attrs}
    table.tag, table.children = "table", [*captions, Node("tbody", {}, _on_lines(list(rows)))]


def _on_lines(nodes: list[Node]) -> list[Child]:
    """The newlines keep words apart in `text_content`."""
    lines: list[Child] = []
    for node in nodes:
        lines += (node, "\n")
    return lines
