"""Ends paragraphs, links and headers where an HTML5 parser would have ended them."""

from collections.abc import Callable, Container
from itertools import count

from .node import Child, Node
from .tags import CLOSES_P, FORMATTING, SCRIPT_AND_STYLE, names

Path = list[tuple[Node, int]]  # each node on the way down, with the index of the child that leads on

_SCOPES = names("applet button caption marquee math object select svg td template th script style")
_CELL_SCOPES = (_SCOPES - {"button"}) | {"table"}
# Browsers bound the copies of reopened formatting too. Without a bound, they would multiply with the depth.
_MOST_REOPENED = 3
_SHORT_ATTRIBUTES, _MOST_COPIED = 256, 16 * 2**10  # in characters


def close_paragraphs(parent: Node) -> bool:
    """Repair the paragraphs among a node's children, and tell whether any needed it."""
    return _close(parent, "p", CLOSES_P, _SCOPES)


def close_links(parent: Node) -> bool:
    """Repair the links among a node's children, and tell whether any needed it."""
    return _close(parent, "a", ("a",), _CELL_SCOPES)


def is_misnested(top: Node) -> bool:
    """Tell, quickly, whether a paragraph holds a block or a link holds a link."""
    closers = CLOSES_P if top.tag == "p" else ("a",)
    pending = [top]
    for node in pending:
        for child in node.children:
            if not isinstance(child, str):
                if child.tag in closers:
                    return True
                if child.tag not in SCRIPT_AND_STYLE:
                    pending.append(child)
    return False


def is_unclosed_header(node: Node) -> bool:
    """libxml2 ignores `</header>` while a div is open inside. The header then runs to the end, footer and all."""
    header = node.source
    if node.tag != "header" or header is None:
        return False
    return next(header.itersiblings("*"), None) is None and next(header.iter("footer"), None) is not None


def close_header(parent: Node) -> bool:
    """End such a header before the page's content."""
    header = next((child for child in reversed(parent.children) if not isinstance(child, str)), None)
    if header is None or not is_unclosed_header(header):
        return False
    path = _path_to(header, ("main",), _CELL_SCOPES) or _path_to(header, ("article",), _CELL_SCOPES)
    with_footer = {node for node, _ in _path_to(header, ("footer",), _CELL_SCOPES | {"article", "main"})}
    while path and path[-1][0] not in with_footer:
        path.pop()
    if not any(node.tag == "div" for node, _ in path):
        return False
    after = parent.children.index(header) + 1
    parent.children[after:after] = _cut(path)
    return True


def _close(parent: Node, tag: str, closers: Container[str], scopes: Container[str]) -> bool:
    def find(child: Child) -> Path:
        if isinstance(child, str) or child.tag != tag or child.foreign:
            return []
        return _path_to(child, closers, scopes)

    if not any(map(find, parent.children)):
        return False
    pending, parent.children = parent.children[::-1], []
    while pending:
        child = pending.pop()
        parent.children.append(child)
        if path := find(child):
            # A paragraph's end tag now stands alone, and makes an empty one.
            pending += reversed([*_cut(path), Node("p", {}, [])] if tag == "p" else _cut_link(path))
    return True


def _path_to(top: Node, closers: Container[str], scopes: Container[str]) -> Path:
    path = [(top, -1)]
    while path:
        node, last = path.pop()
        children = node.children
        for index in range(last + 1, len(children)):
            child = children[index]
            if isinstance(child, str):
                continue
            if child.tag in closers:
                return [*path, (node, index)]
            if child.tag not in scopes and child.children:
                path += ((node, index), (child, -1))
                break
    return []


def _copier(node: Node) -> Callable[[list[Child]], Node]:
    """Return a function that puts children in a copy of the node. Long attributes go into the first few copies only."""
    size = sum(len(name) + len(value) for name, value in node.attrs.items())
    spent = count(size, size)

    def copy(children: list[Child]) -> Node:
        with_attrs = size <= _SHORT_ATTRIBUTES or next(spent) <= _MOST_COPIED
        return Node(node.tag, dict(node.attrs) if with_attrs else {}, children, node.source)

    return copy


def _cut(path: Path) -> list[Child]:
    """Take the block and all that follows out of the first node on its path."""
    rest: list[Child] = []
    for depth, (node, index) in enumerate(reversed(path)):
        keep = index + (depth > 0)
        rest += node.children[keep:]
        del node.children[keep:]
        if node.tag in FORMATTING and depth < _MOST_REOPENED:
            rest = _reopen(node, rest)
    return rest


def _reopen(formatting: Node, children: list[Child]) -> list[Child]:
    """Formatting that a block cut short starts again at the next inline content, in that block and after it."""
    copy = _copier(formatting)
    pending = [children]
    for siblings in pending:
        for index, child in enumerate(siblings):
            if isinstance(child, str) or child.tag not in CLOSES_P:
                siblings[index:] = [copy(siblings[index:])]
                break
            if child.tag != "table":
                pending.append(child.children)
    return children


def _cut_link(path: Path) -> list[Child]:
    """Take the inner link and all that follows out of the outer one. Blocks on the way move out whole."""
    link = path[0][0]
    copy_link = _copier(link)
    rest: list[Child] = []
    moved = False  # whether the node below went into `rest`
    for depth, (node, index) in enumerate(reversed(path)):
        before = node.children[: index + (depth > 0 and not moved)]
        rest += node.children[index + (depth > 0) :]
        moved = node.tag in CLOSES_P
        if moved:
            node.children = [copy_link(before), *rest]
            rest = [node]
        else:
            node.children = before
            if node is not link and node.tag in FORMATTING and depth < _MOST_REOPENED:
                rest = [_copier(node)(rest)]
    return rest
