"""Reads lxml's tree into working nodes."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from . import repair
from .node import UNMEASURED, Child, Element, Node, Text
from .page import Page, tag_name
from .repair_blocks import is_unclosed_header
from .tags import BLOCKS, FORMATTING, HEAD_CONTENT, names

# For each tag that a later step looks for, the nodes that have such a child, outer ones first.
Holders: TypeAlias = defaultdict[str, list[Node]]

_WATCHED = repair.WATCHED | names("br font img noscript p script style")
_CODE = names("script style")
_PLAIN, _CONTAINER, _NOTED = range(3)
# One look-up sorts a common tag and swaps it for an interned string, which compares faster.
_COMMON = {
    **{tag: (tag, _PLAIN) for tag in BLOCKS | FORMATTING | names("button g input label meta path span sup time use")},
    **{tag: (tag, _CONTAINER) for tag in names("aside div footer form li nav section ul")},
    **{tag: (tag, _NOTED) for tag in _WATCHED - _CODE},
}
del _COMMON["header"]  # rarely, it needs a repair before it can be deferred
_OTHER = ("", _NOTED)
_HEAD_NOSCRIPT_CONTENT = names("basefont bgsound link meta noframes style")


@dataclass(slots=True)
class Builder:
    """Makes the body that a browser would have made.

    Most of a page is furniture that is dropped unread. Where `defer` says so of a container's
    attributes, its children are made only if something asks for them. That changes no result.
    """

    page: Page
    tracked: bool = False  # make `Text`s
    defer: Callable[[dict[str, str]], bool] | None = None
    finish: Callable[[Holders], None] | None = None  # applied to each part of the tree as it is read
    templates: bool = False  # read the content of templates

    def body(self) -> Node:
        page = self.page
        body = Node("body", {}, [], page.roots[0])
        if page.scope is None:
            for root in page.roots:
                if root not in page.excluded:
                    self._gather(root, body)
            body.attrs |= page.lost_attrs.get("body", {})
        else:
            body.children += [self._open(element) for element in page.scope if element not in page.excluded]
        self.read(body, self.defer, opened=True)
        return body

    def _text(self, element: Element, *, tail: bool) -> list[Child]:
        text = element.tail if tail else element.text
        return [] if not text else [Text(text, [(element, tail)]) if self.tracked else text]

    def _gather(self, root: Element, body: Node) -> None:
        """Collect what belongs in the body, which lxml may have left in the head or after `</body>`."""
        out = body.children
        if (root.text or "").strip():
            out += self._text(root, tail=False)
        for part in root:
            tag = tag_name(part)
            if part in self.page.excluded:
                pass
            elif tag == "head":
                self._gather_strays(part, out)
            elif tag == "body":
                body.attrs.update(part.items())
                body.source = part if body.source is root else body.source
                out += self._text(part, tail=False)
                for child in part:
                    self._add(child, out)
            elif tag and tag != "frameset" and (out or tag not in HEAD_CONTENT):
                out.append(self._open(part))
            if out or (part.tail or "").strip():
                out += self._text(part, tail=True)

    def _gather_strays(self, head: Element, out: list[Child]) -> None:
        """The first element that cannot be in a head starts the body."""
        for child in head:
            tag = "" if out else tag_name(child)
            if out or (tag and tag not in HEAD_CONTENT):
                self._add(child, out)
            elif tag == "noscript" and child not in self.page.excluded:
                if (child.text or "").strip():
                    out += self._text(child, tail=False)
                for inner in child:
                    if out or ((name := tag_name(inner)) and name not in _HEAD_NOSCRIPT_CONTENT):
                        self._add(inner, out)
                if out:
                    out += self._text(child, tail=True)

    def _add(self, element: Element, out: list[Child]) -> None:
        if isinstance(element.tag, str) and element not in self.page.excluded:
            out.append(self._open(element))
            out += self._text(element, tail=True)
        elif element.tail:
            out += (repair.JOIN, *self._text(element, tail=True))

    def _open(self, element: Element) -> Node:
        """Make a node whose children are still to be read."""
        tag = tag_name(element)
        if not tag:
            return repair.JOIN
        if tag in _CODE or (
            tag == "header" and self.defer and self.defer(dict(element.items())) and not is_unclosed_header(element)
        ):
            return Deferred(tag, dict(element.items()), element, self)
        return Node(tag, dict(element.items()), [], element)

    def read(self, top: Node, defer: Callable[[dict[str, str]], bool] | None, *, opened: bool = False) -> None:
        """Read everything under `top`, whose own children exist already if it is `opened`."""
        holders: Holders = defaultdict(list)
        queue = [top]
        if opened:
            queue = [child for child in top.children if type(child) is Node and child is not repair.JOIN]
            _note_children(top, holders)
            holders[repair.JOIN.tag].append(top)
        tracked, excluded, common = self.tracked, self.page.excluded, _COMMON.get
        nesting = []  # the paragraphs and links that hold elements

        for node in queue:
            element = node.source
            assert element is not None
            children = node.children
            if node.tag == "template" and not self.templates:
                continue
            if text := element.text:
                children.append(Text(text, [(element, False)]) if tracked else text)
            if not len(element):
                continue
            if node.tag == "a" or node.tag == "p":
                nesting.append(node)
            for source in element[:]:
                tag, kind = common(source.tag, _OTHER)  # type: ignore[arg-type]
                if excluded and source in excluded:
                    holders[(child := repair.JOIN).tag].append(node)
                elif kind == _PLAIN:
                    queue.append(child := Node(tag, dict(source.items()), [], source))
                elif kind == _CONTAINER:
                    attrs = dict(source.items())
                    if attrs and defer is not None and defer(attrs):
                        child = Deferred(tag, attrs, source, self)
                    else:
                        queue.append(child := Node(tag, attrs, [], source))
                else:
                    child = Node(tag, dict(source.items()), [], source) if tag else self._open(source)
                    if type(child) is Node and child is not repair.JOIN:
                        queue.append(child)
                    if child.tag in _WATCHED:
                        holders[child.tag].append(node)
                children.append(child)
                if text := source.tail:
                    children.append(Text(text, [(source, True)]) if tracked else text)

        queue += [top] if opened else []
        if repair.repair(queue, holders, nesting):
            holders = _find_holders(top)
        if holders and self.finish is not None:
            self.finish(holders)


class Deferred(Node):
    """A node that reads its children, and turns into a plain node, when they are first asked for."""

    __slots__ = ()

    def __init__(self, tag: str, attrs: dict[str, str], source: Element, builder: Builder) -> None:
        self.tag = tag
        self.attrs = attrs
        self.source = source
        self.foreign = ""
        self.length = UNMEASURED
        _CHILDREN_SLOT.__set__(self, builder)

    @property
    def children(self) -> list[Child]:
        builder: Builder = _CHILDREN_SLOT.__get__(self)
        self.children = []
        builder.read(self, _always)
        return self.children

    @children.setter
    def children(self, children: list[Child]) -> None:
        self.__class__ = Node  # type: ignore[assignment]
        self.children = children


_CHILDREN_SLOT = vars(Node)["children"]


def _always(attrs: dict[str, str]) -> bool:
    return True


def _note_children(node: Node, holders: Holders) -> None:
    for child in node.children:
        if not isinstance(child, str) and child.tag in _WATCHED:
            holders[child.tag].append(node)


def _find_holders(top: Node) -> Holders:
    holders: Holders = defaultdict(list)
    queue = [top]
    for node in queue:
        for child in node.children:
            if not isinstance(child, str):
                if type(child) is Node:
                    queue.append(child)
                if child.tag in _WATCHED:
                    holders[child.tag].append(node)
    return holders
