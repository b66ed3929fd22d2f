"""Ends a paragraph where an HTML5 parser ends it: at the first block inside."""

from .node import Child, Node
from .tags import CLOSES_P, FORMATTING, names

_SCOPES = names("applet button caption marquee math object select svg td template th")


def close_paragraphs(parent: Node) -> bool:
    """Repair the paragraphs among a node's children, and tell whether any needed it."""
    if not any(not isinstance(child, str) and child.tag == "p" and _path_to_block(child) for child in parent.children):
        return False
    pending, parent.children = parent.children[::-1], []
    while pending:
        child = pending.pop()
        parent.children.append(child)
        if not isinstance(child, str) and child.tag == "p" and (path := _path_to_block(child)):
            # The paragraph's end tag now stands alone, and makes an empty one.
            pending += (Node("p", {}, []), *reversed(_cut(path)))
    return True


def _path_to_block(paragraph: Node) -> list[tuple[Node, int]]:
    """Return each node down to the first block, with the index of the child that leads there."""
    path = [(paragraph, -1)]
    while path:
        node, last = path.pop()
        children = node.children
        for index in range(last + 1, len(children)):
            child = children[index]
            if isinstance(child, str):
                continue
            if child.tag in CLOSES_P:
                return [*path, (node, index)]
            if type(child) is Node and child.children and child.tag not in _SCOPES:
                path += ((node, index), (child, -1))
                break
    return []


def _cut(path: list[tuple[Node, int]]) -> list[Child]:
    """Take the block and all that follows out of the paragraph."""
    rest: list[Child] = []
    for depth, (node, index) in enumerate(reversed(path)):
        keep = index + (depth > 0)
        rest += node.children[keep:]
        del node.children[keep:]
        if node.tag in FORMATTING and depth < _MOST_REOPENED:
            rest = _reopen(node, rest)
    return rest


# Browsers bound this too. Without a bound, copies would multiply with the depth.
_MOST_REOPENED = 3


def _reopen(formatting: Node, children: list[Child]) -> list[Child]:
    """Formatting that a block cut short goes on inside that block, and after it."""

    def wrap(inner: list[Child]) -> list[Child]:
        return [Node(formatting.tag, dict(formatting.attrs), inner, formatting.source)] if inner else []

    for index, child in enumerate(children):
        if isinstance(child, str) or child.tag not in CLOSES_P:
            return children[:index] + wrap(children[index:])
        if child.tag not in ("table", "ul", "ol", "dl"):
            child.children = wrap(child.children)
    return children
