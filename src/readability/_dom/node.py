"""The working tree.

The stages edit these nodes and only ever read lxml's. Text is a child, as in a browser, so there
are no tails to lose and any character can be written back. Nodes do not point to their parents:
without cycles, a page's memory is freed as soon as its call returns.

Hot loops tell a node from text by `type(child) is Node`, which is three times as fast as `isinstance`.
It passes over a `Deferred`, so they are for trees that have none left.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias, final

from lxml.etree import _Element

Element: TypeAlias = _Element
Child: TypeAlias = "Node | str"
Origin: TypeAlias = tuple[Element, bool]  # an element's text, or with True its tail

UNMEASURED = -1


@final
class Node:
    """An element. `foreign` is "svg" or "math" inside those, and "" for HTML."""

    __slots__ = (
        "attrs",
        "breaks",
        "children",
        "commas",
        "foreign",
        "fragment_length",
        "lead",
        "length",
        "link_length",
        "other_commas",
        "source",
        "tag",
        "trail",
    )

    # Set by `measure`, and valid while `length` is not UNMEASURED.
    lead: bool
    trail: bool
    commas: int
    other_commas: int
    link_length: int
    fragment_length: int
    breaks: int  # `<br>` and `<hr>` inside; counted only where there is no text

    def __init__(self, tag: str, attrs: dict[str, str], children: list[Child], source: Element | None = None) -> None:
        self.tag = tag
        self.attrs = attrs
        self.children = children
        self.source = source
        self.foreign = ""
        self.length = UNMEASURED

    def become(self, other: "Node") -> None:
        """Take another node's place without searching the parent's children."""
        self.tag, self.attrs, self.children, self.source = other.tag, other.attrs, other.children, other.source
        self.length = UNMEASURED


class Text(str):
    """Text that knows where in the source it stood. Only `explain()` pays for these."""

    origins: list[Origin]

    def __new__(cls, text: str, origins: list[Origin]) -> "Text":
        made = super().__new__(cls, text)
        made.origins = origins
        return made


def with_origins(text: str, parts: Iterable[str]) -> str:
    """Return `text` as the successor of `parts`, with their origins if they have any."""
    origins = [origin for part in parts if isinstance(part, Text) for origin in part.origins]
    return Text(text, origins) if origins else text


def elements(node: Node) -> list[Node]:
    return [child for child in node.children if not isinstance(child, str)]


def walk(top: Node) -> Iterator[Node]:
    """Yield `top` and the elements under it in document order. A node's children are read after it is yielded."""
    stack: list[Child] = [top]
    while stack:
        node = stack.pop()
        if not isinstance(node, str):
            yield node
            stack += node.children[::-1]


def subtree(top: Node) -> list[Node]:
    """Return `top` and the elements under it, level by level. It is faster than `walk`, but reads no `Deferred`."""
    nodes = [top]
    for node in nodes:
        for child in node.children:
            if type(child) is Node:
                nodes.append(child)
    return nodes


def add_subtrees(tops: Iterable[Node], found: set[Node]) -> set[Node]:
    """Add these nodes and every element under them to a set, and return it. It reads no `Deferred`."""
    pending = list(tops)
    for node in pending:
        if node not in found:
            found.add(node)
            for child in node.children:
                if type(child) is Node:
                    pending.append(child)
    return found


def deep_copy(top: Node) -> Node:
    """Copy a tree, with the measures of what is under `top`."""
    copies = [Node(top.tag, top.attrs.copy(), top.children.copy(), top.source)]
    for parent in copies:
        for index, node in enumerate(parent.children):
            if type(node) is Node:
                copy = parent.children[index] = Node(node.tag, node.attrs.copy(), node.children.copy(), node.source)
                copy.foreign = node.foreign
                if node.length != UNMEASURED:
                    copy.length, copy.lead, copy.trail = node.length, node.lead, node.trail
                    copy.commas, copy.other_commas, copy.breaks = node.commas, node.other_commas, node.breaks
                    copy.link_length, copy.fragment_length = node.link_length, node.fragment_length
                copies.append(copy)
    return copies[0]


def texts(top: Node) -> Iterator[str]:
    """Yield the text nodes under `top` in document order."""
    stack = top.children[::-1]
    while stack:
        child = stack.pop()
        if isinstance(child, str):
            yield child
        else:
            stack += child.children[::-1]


def text_content(node: Node) -> str:
    return "".join(texts(node))


def label(node: Node) -> str:
    """Name a node for a person: `div#main.story`."""
    name = node.tag + ("#" + node.attrs["id"][:40] if node.attrs.get("id") else "")
    return ".".join([name, *node.attrs.get("class", "")[:60].split()[:3]])
