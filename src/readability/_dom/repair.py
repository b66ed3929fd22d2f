"""Repairs towards the tree that an HTML5 parser builds. A tree that is right already stays as it is."""

from collections.abc import Callable, Container, Iterable, Mapping
from itertools import count, groupby

from .node import Child, Node, add_subtrees, elements, with_origins
from .tags import CELLS, CLOSES_P, FORMATTING, SCRIPT_AND_STYLE, SWALLOWING, TABLE_PARTS, TABLE_SECTIONS, names

# Stands where a comment or an excluded element was: the text on its two sides is one node.
JOIN = Node("#join", {}, [])

_DOCUMENT = names("body head html")
_SKIPS_NEWLINE = names("listing pre textarea")
WATCHED = SWALLOWING | _DOCUMENT | _SKIPS_NEWLINE | names("#join header math svg table")

_NOT_NESTING = names("a p")
_HTML_INSIDE = names("annotation-xml desc foreignobject mi mn mo ms mtext title")

Path = list[tuple[Node, int]]  # each node on the way down, with the index of the child that leads on

_SCOPES = names("applet button caption marquee math object select svg td template th script style")
_CELL_SCOPES = (_SCOPES - {"button"}) | {"table"}
# Browsers bound the copies of reopened formatting too. Without a bound, they would multiply with the depth.
_MOST_REOPENED = 3
_SHORT_ATTRIBUTES, _MOST_COPIED = 256, 16 * 2**10  # in characters

_ALLOWED_ANYWHERE = names("script style template")
_ASCII_SPACE = " \t\n\f\r"


def repair(nodes: list[Node], holders: Mapping[str, list[Node]]) -> bool:
    """Repair freshly read nodes, and tell whether any element has a new parent."""
    moved = False
    if not WATCHED.isdisjoint(holders):
        for parent in holding(holders, JOIN.tag):
            _join(parent)
        for parent in holding(holders, *_SKIPS_NEWLINE):
            skip_newlines(parent)
        for parent in holding(holders, "svg", "math"):
            _mark_foreign(parent)
        for parent in holding(holders, *SWALLOWING, *_DOCUMENT):
            moved |= _hoist(parent)
        # Hoisting may have given a table to any node.
        for parent in nodes if moved and "table" in holders else holding(holders, "table"):
            moved |= repair_tables(parent)
        for parent in holding(holders, "header"):
            moved |= close_header(parent)
    if misnested := {node for node in nodes if node.tag in _NOT_NESTING and is_misnested(node)}:
        # Ending one of them can leave another, anywhere under it, misnested in turn.
        under = add_subtrees(misnested, set())
        for parent in nodes:
            if parent in under or not misnested.isdisjoint(parent.children):
                moved |= close_paragraphs(parent) | close_links(parent)
    return moved


def holding(holders: Mapping[str, list[Node]], *tags: str) -> Iterable[Node]:
    """Return, once each, the nodes that have a child with one of these tags."""
    found: list[Node] = []
    for tag in tags:
        if tag in holders:
            found += holders[tag]
    return dict.fromkeys(found) if found else ()


def _join(parent: Node) -> None:
    if JOIN in parent.children:
        parent.children = [child for child in parent.children if child is not JOIN]
    merge_text(parent)


def merge_text(parent: Node) -> None:
    merged: list[Child] = []
    for is_text, group in groupby(parent.children, lambda child: isinstance(child, str)):
        if is_text:
            run = [child for child in group if isinstance(child, str)]
            merged.append(run[0] if len(run) == 1 else with_origins("".join(run), run))
        else:
            merged += group
    parent.children = merged


def skip_newlines(parent: Node) -> None:
    """A newline right after `<pre>` is not content."""
    for child in parent.children:
        if not isinstance(child, str) and child.tag in _SKIPS_NEWLINE and child.children:
            first = child.children[0]
            if isinstance(first, str) and first[0] == "\n":
                child.children[:1] = [with_origins(first[1:], [first])] if first[1:] else []


def _mark_foreign(parent: Node) -> None:
    for top in parent.children:
        if not isinstance(top, str) and top.tag in ("svg", "math") and not top.foreign:
            pending = [top]
            for node in pending:
                node.foreign = top.tag
                if node.tag not in _HTML_INSIDE and node.children:
                    pending += elements(node)


def _hoist(parent: Node) -> bool:
    """Free what a void element has swallowed, and dissolve a stray `<body>`."""
    if parent.tag in SWALLOWING:
        return False  # its own parent frees the whole chain

    def is_wrong(child: Child) -> bool:
        return not isinstance(child, str) and (
            child.tag in _DOCUMENT or (child.tag in SWALLOWING and bool(child.children) and not child.foreign)
        )

    if not any(map(is_wrong, parent.children)):
        return False
    pending, parent.children = parent.children[::-1], []
    while pending:
        child = pending.pop()
        if not isinstance(child, str) and is_wrong(child):
            pending += child.children[::-1]
            child.children = []
            if child.tag in _DOCUMENT:
                continue
        parent.children.append(child)
    merge_text(parent)
    return True


def repair_tables(parent: Node) -> bool:
    moved = False
    out: list[Child] = []
    for child in parent.children:
        if not isinstance(child, str) and child.tag == "table":
            fostered = repair_table(child)
            if fostered is not None:
                out += fostered
                moved = True
        out.append(child)
    if len(out) != len(parent.children):
        parent.children = out
        merge_text(parent)
    return moved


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
