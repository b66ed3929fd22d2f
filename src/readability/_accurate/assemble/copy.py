"""Makes working nodes of the parts of lxml's tree that are kept."""

from collections.abc import Iterable, Iterator

from ..._dom.node import Child, Element, Node, Text, with_origins
from ..._dom.page import tag_name
from ..._dom.tags import BLOCKS, FORMATTING, VOID, names
from ..sheet import Block, Sheet

_NEVER = names("base link meta script style template title")
_COMMON = (BLOCKS | FORMATTING | names("span sup")) - VOID - {"pre"}


class Copier:
    def __init__(self, sheet: Sheet, *, tracked: bool) -> None:
        self._omitted, self._spelled = sheet.omitted, sheet.spelled
        self._tracked = tracked  # make `Text`s, for `explain()`

    def block(self, block: Block) -> list[Child]:
        opener = block.opener
        lead = self._text(opener, block.box.tag) if opener is block.box.element else self._tail(opener)
        return self._copy(block.items, lead) if block.items else lead

    def inside(self, element: Element, tag: str) -> list[Child]:
        return self._copy(element[:], self._text(element, tag))

    def _text(self, element: Element, tag: str) -> list[Child]:
        text = element.text
        if text and self._tracked:
            text = Text(text, [(element, False)])
        if text and tag == "pre" and text[0] == "\n":  # a browser drops it
            text = with_origins(text[1:], [text])
        return [text] if text else []

    def _tail(self, element: Element) -> list[Child]:
        tail = element.tail
        return [] if not tail else [Text(tail, [(element, True)]) if self._tracked else tail]

    def _copy(self, elements: Iterable[Element], into: list[Child]) -> list[Child]:
        # With each level: the foreign language that it is in, and the tail that follows its last child.
        stack: list[tuple[Iterator[Element], list[Child], str, list[Child]]] = [(iter(elements), into, "", [])]
        while stack:
            rest, children, foreign, after = stack[-1]
            for element in rest:
                tag: str = element.tag  # type: ignore[assignment]
                if spelling := self._spelled.get(element):
                    children.append(Text(spelling, [(element, False)]) if self._tracked else spelling)
                if spelling or (tag not in _COMMON and not (tag := _name(element))) or element in self._omitted:
                    children += self._tail(element)
                    continue
                node = Node(tag, dict(element.items()), [] if tag == "iframe" else self._text(element, tag), element)
                node.foreign = "math" if tag == "math" else foreign
                children.append(node)
                if tag in VOID:  # lxml puts what follows some of these inside them
                    children += node.children
                    node.children = []
                    stack.append((iter(element), children, foreign, self._tail(element)))
                    break
                if tail := element.tail:
                    children.append(Text(tail, [(element, True)]) if self._tracked else tail)
                if len(element) and tag != "iframe":
                    stack.append((iter(element[:]), node.children, node.foreign, []))
                    break
            else:
                children += after
                stack.pop()
        return into


def _name(element: Element) -> str:
    """Return the tag of an element that can be content, or ""."""
    tag = tag_name(element)
    if tag == "script" and element.get("type", "").lower().startswith("math/"):
        return tag
    return "" if tag in _NEVER or tag == "svg" else tag
