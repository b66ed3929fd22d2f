"""Elements that are tables, lists and headings only by their ARIA roles, and blocks that are not by their place."""

from ..._dom import js
from ..._dom.node import Child, Node, elements, subtree
from ..._dom.tags import HEADINGS
from ..._markup.aria import Aria, aria_of
from ..reading import short_text
from .tree import Tree, parts

_TABLE_TAGS = {Aria.ROW: "tr", Aria.CELL: "td", Aria.COLUMN_HEAD: "th"}
_SPANS = {"aria-colspan": "colspan", "aria-rowspan": "rowspan"}
_GENERIC = ("div", "p", "section", "span")
_LONGEST_HEADING = 200
_WRAPPERS = 3  # between a table and its rows, or a row and its cells


def apply_roles(tree: Tree) -> None:
    if not tree.roles:
        return
    for table in tree.roles[Aria.TABLE]:
        if table.tag != "table":
            _make_table(table, tree)
    for node in tree.roles[Aria.LIST]:
        items = [part for part in parts(node) if isinstance(part, Node) and aria_of(part.attrs) is Aria.ITEM]
        if node.tag in _GENERIC and len(items) == len(parts(node)):
            node.tag = "ul"
            for item in items:
                item.tag = "li" if item.tag in _GENERIC else item.tag
    for node in tree.roles[Aria.HEADING]:
        if node.tag in _GENERIC:
            node.tag = f"h{min(max(js.parse_int(node.attrs.get('aria-level')), 2), 6)}"


def flatten_headings(tree: Tree) -> None:
    """A heading is one line, and a parser that reads `content` again would end it at a paragraph."""
    for heading in (*tree.tagged(*HEADINGS), *tree.roles[Aria.HEADING]):
        # One that holds more was only left unclosed.
        if heading.tag in HEADINGS and elements(heading) and short_text(heading, _LONGEST_HEADING):
            for node in subtree(heading)[1:]:
                if node.tag in ("div", "p", "section"):
                    node.tag, node.children = "span", [" ", *node.children, " "]


def _role(node: Node) -> str:
    """Return the tag of the part of a table that an element stands for, or else its own."""
    return _TABLE_TAGS.get(aria_of(node.attrs) or Aria.OTHER, node.tag)


def _nearest(top: Node, roles: tuple[str, ...], depth: int = _WRAPPERS) -> list[Node]:
    found = elements(top)
    for _ in range(depth):
        found = [each for node in found for each in ([node] if _role(node) in roles else elements(node))]
    return [node for node in found if _role(node) in roles]


def _make_table(table: Node, tree: Tree) -> None:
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
    lines: list[Child] = []
    for node in nodes:
        lines += (node, "\n")
    return lines
