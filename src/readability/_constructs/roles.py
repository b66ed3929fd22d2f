"""Elements that are tables, lists and headings only by their ARIA roles, and blocks that are not by their place."""

from .._dom import js
from .._dom.node import Node
from .._markup.aria import Aria, aria_of
from .editing import Tree, parts
from .tables import make_table

_GENERIC = ("div", "p", "section", "span")


def apply_roles(tree: Tree) -> None:
    if not tree.roles:
        return
    for table in tree.roles[Aria.TABLE]:
        if table.tag != "table":
            make_table(table, tree)
    for node in tree.roles[Aria.LIST]:
        items = [part for part in parts(node) if isinstance(part, Node) and aria_of(part.attrs) is Aria.ITEM]
        if node.tag in _GENERIC and len(items) == len(parts(node)):
            node.tag = "ul"
            for item in items:
                item.tag = "li" if item.tag in _GENERIC else item.tag
    for node in tree.roles[Aria.HEADING]:
        if node.tag in _GENERIC:
            node.tag = f"h{min(max(js.parse_int(node.attrs.get('aria-level')), 2), 6)}"
