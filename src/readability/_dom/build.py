"""Reads lxml's tree into working nodes."""

import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from .node import UNMEASURED, Child, Element, Node, Text
from .page import Page, tag_name
from .repair import JOIN, WATCHED, is_unclosed_header, repair
from .tags import BLOCKS, CELLS, FORMATTING, HEAD_CONTENT, SCRIPT_AND_STYLE, names

# For each tag that a later step looks for, the nodes that have such a child, outer ones first.
Holders: TypeAlias = defaultdict[str, list[Node]]

_WATCHED = WATCHED | names("br font img noscript script style")
_CONTAINERS = names("article aside button dialog div footer form header li main nav section ul")
_COMMON = (BLOCKS | FORMATTING | _WATCHED) - SCRIPT_AND_STYLE | names(
    "button circle cite g iframe input label link meta path picture rect span sup time use"
)
# lxml makes a new string for every tag that is read. Shared ones are faster to compare, and save memory.
_SHARED = {tag: sys.intern(tag) for tag in _COMMON}
_SEARCHED = names("a math noscript p svg table")  # by a repair, or by preparation
_HEAD_NOSCRIPT_CONTENT = names("basefont bgsound link meta noframes style")


@dataclass(slots=True)
class Builder:
    """Makes the body that a browser would have made.

    Most of a page is furniture that is dropped unread. Where `defer` says so of a
    container, its children are made only if something asks for them. That changes no result:
    should a repair or `finish` look into such a container, the part around it is read again, whole.
    """

    page: Page
    tracked: bool = False  # make `Text`s
    defer: Callable[[Node], bool] | None = None
    finish: Callable[[list[Node], Holders], None] | None = None  # applied to each part of the tree as it is read
    templates: bool = False  # read the content of templates
    scripts: bool = True  # read the text of scripts and styles
    _reads: int = 0  # how many parts have been read

    def body(self) -> Node:
        body = self._open_body()
        if self.defer:
            body.children = [self._defer_if(self.defer, child) for child in body.children]
        if not self._read(body, self.defer, opened=True):
            self._read(body := self._open_body(), None, opened=True)
        return body

    def fill(self, node: Node, source: Element) -> None:
        """Give a deferred node its children. The containers among them are deferred in turn."""
        for defer in (_always, None):
            node.children = self.text(source, tail=False)
            if self._read(node, defer):
                break

    def _defer_if(self, defer: Callable[[Node], bool], child: Child) -> Child:
        if isinstance(child, str) or child.source is None or not len(child.source) or child.tag not in _CONTAINERS:
            return child
        return Deferred(child, self) if defer(child) and _stands_apart(child) else child

    def _open_body(self) -> Node:
        page = self.page
        body = Node("body", {}, [], page.roots[0])
        if page.scope is None:
            for root in page.roots:
                if root not in page.excluded:
                    self._gather(root, body)
            body.attrs |= page.lost_attrs.get("body", {})
        else:
            body.children += [self._open(element) for element in page.scope if element not in page.excluded]
        return body

    def text(self, element: Element, *, tail: bool) -> list[Child]:
        text = element.tail if tail else element.text
        return [] if not text else [Text(text, [(element, tail)]) if self.tracked else text]

    def _gather(self, root: Element, body: Node) -> None:
        """Collect what belongs in the body, which lxml may have left in the head or after `</body>`."""
        out = body.children
        if (root.text or "").strip():
            out += self.text(root, tail=False)
        for part in root:
            tag = tag_name(part)
            if part in self.page.excluded:
                pass
            elif tag == "head":
                self._gather_strays(part, out)
            elif tag == "body":
                body.attrs.update(part.items())
                body.source = part if body.source is root else body.source
                out += self.text(part, tail=False)
                for child in part:
                    self._add(child, out)
            elif tag and tag != "frameset" and (out or tag not in HEAD_CONTENT):
                out.append(self._open(part))
            if out or (part.tail or "").strip():
                out += self.text(part, tail=True)

    def _gather_strays(self, head: Element, out: list[Child]) -> None:
        """The first element that cannot be in a head starts the body."""
        for child in head:
            tag = "" if out else tag_name(child)
            if out or (tag and tag not in HEAD_CONTENT):
                self._add(child, out)
            elif tag == "noscript" and child not in self.page.excluded:
                if (child.text or "").strip():
                    out += self.text(child, tail=False)
                for inner in child:
                    if out or ((name := tag_name(inner)) and name not in _HEAD_NOSCRIPT_CONTENT):
                        self._add(inner, out)
                if out:
                    out += self.text(child, tail=True)

    def _add(self, element: Element, out: list[Child]) -> None:
        if isinstance(element.tag, str) and element not in self.page.excluded:
            out.append(self._open(element))
            out += self.text(element, tail=True)
        elif element.tail:
            out += (JOIN, *self.text(element, tail=True))

    def _open(self, element: Element) -> Node:
        """Make a node whose children are still to be read."""
        tag = tag_name(element)
        if not tag:
            return JOIN
        if tag in SCRIPT_AND_STYLE:  # no stage reads their attributes
            return Node(tag, {}, self.text(element, tail=False) if self.scripts else [], element)
        return Node(tag, dict(element.items()), self.text(element, tail=False), element)

    def _read(self, top: Node, defer: Callable[[Node], bool] | None, *, opened: bool = False) -> bool:
        """Read everything under `top`, whose own children exist already if it is `opened`.

        Tell whether all that was deferred has stayed so.
        """
        reads = self._reads = self._reads + 1
        holders: Holders = defaultdict(list)
        queue = [top]
        if opened:
            queue = [child for child in top.children if type(child) is Node and child is not JOIN]
            _note_children(top, holders)
            holders[JOIN.tag].append(top)
        excluded, new = self.page.excluded, object.__new__
        common = {} if self.tracked or excluded else _SHARED

        # The hottest loop of all. For common tags, it does the work of `_open` and `Node()` in line.
        for node in queue:
            children = node.children
            if node.tag == "template" and not self.templates:
                children.clear()
                continue
            for source in node.source[:]:  # type: ignore[index]
                tag = common.get(source.tag)  # type: ignore[arg-type]
                tail = source.tail
                if tag:
                    child = new(Node)
                    child.tag = tag
                    child.attrs = dict(items) if (items := source.items()) else {}
                    child.children = [text] if (text := source.text) else []
                    child.source = source
                    child.foreign = ""
                    child.length = UNMEASURED
                else:
                    child = JOIN if source in excluded else self._open(source)
                    tag = child.tag
                    if tail and self.tracked:
                        tail = Text(tail, [(source, True)])
                if tag in _WATCHED:
                    holders[tag].append(node)
                if (len(source) or tag == "template") and type(child) is Node and child is not JOIN:
                    if defer and (tag in _CONTAINERS or "-" in tag) and defer(child) and _stands_apart(child):
                        child = Deferred(child, self)
                    else:
                        queue.append(child)
                children.append(child)
                if tail:
                    children.append(tail)

        self.page.held += [node.source for node in queue]
        queue += [top] if opened else []
        if repair(queue, holders):
            queue, holders = _find_holders(top)
        if holders and self.finish is not None:
            self.finish(queue, holders)
        return self._reads == reads


class Deferred(Node):  # type: ignore[misc]
    """A node that reads its children, and turns into a plain node, when they are first asked for."""

    __slots__ = ()

    def __init__(self, node: Node, builder: Builder) -> None:
        self.tag, self.attrs, self.source = node.tag, node.attrs, node.source
        self.foreign = ""
        self.length = UNMEASURED
        _CHILDREN_SLOT.__set__(self, builder)

    @property
    def children(self) -> list[Child]:
        builder: Builder = _CHILDREN_SLOT.__get__(self)
        assert self.source is not None
        builder.fill(self, self.source)
        return self.children

    @children.setter
    def children(self, children: list[Child]) -> None:
        self.__class__ = Node  # type: ignore[assignment]
        self.children = children


_CHILDREN_SLOT = vars(Node)["children"]


def _always(node: Node) -> bool:
    return True


def _stands_apart(node: Node) -> bool:
    """Tell whether the repairs around a node can be expected to leave its inside alone."""
    assert node.source is not None
    if (following := node.source.getnext()) is not None and following.tag == "noscript":
        return False  # it may be the stand-in for an image
    around = next(node.source.iterancestors(*_SEARCHED, *CELLS), None)
    return (around is None or around.tag in CELLS) and not is_unclosed_header(node)


def _note_children(node: Node, holders: Holders) -> None:
    for child in node.children:
        if not isinstance(child, str) and child.tag in _WATCHED:
            holders[child.tag].append(node)


def _find_holders(top: Node) -> tuple[list[Node], Holders]:
    holders: Holders = defaultdict(list)
    queue = [top]
    for node in queue:
        for child in node.children:
            if type(child) is Node:
                queue.append(child)
            elif isinstance(child, str):
                continue
            if child.tag in _WATCHED:
                holders[child.tag].append(node)
    return queue, holders
