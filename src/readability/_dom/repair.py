"""Repairs towards the tree that an HTML5 parser builds. A tree that is right already stays as it is."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from .node import Child, Node, add_subtrees, elements, with_origins
from .repair_blocks import close_header, close_links, close_paragraphs, is_misnested
from .repair_tables import repair_table
from .tags import SWALLOWING, names

# Stands where a comment or an excluded element was: the text on its two sides is one node.
JOIN = Node("#join", {}, [])

_DOCUMENT = names("body head html")
_SKIPS_NEWLINE = names("listing pre textarea")
WATCHED = SWALLOWING | _DOCUMENT | _SKIPS_NEWLINE | names("#join header math svg table")

_NOT_NESTING = names("a p")
_HTML_INSIDE = names("annotation-xml desc foreignobject mi mn mo ms mtext title")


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
