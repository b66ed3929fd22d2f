"""Small questions about the source's elements."""

from itertools import chain, islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.patterns import pattern
from ..._dom.source import first_children, opening_text
from ..._markup.credits import DATE
from ..sheet import Block

_MOST_INLINE = 60
_GLUED = pattern(r"(?<=\w)\0(?=\w)")


def elements_of(block: Block) -> list[Element]:
    """Return a block's inline elements, after that of its box if the box holds nothing else."""
    box = block.box
    inner = islice(chain.from_iterable(item.iter("*") for item in block.items if tag_name(item)), _MOST_INLINE)
    return [box.element, *inner] if box.count <= 1 else list(inner)


def spaced_text(block: Block) -> str:
    """Return a block's text with a space wherever one element meets another, as style sheets put them in a byline."""
    if not block.items:
        return block.text
    text, done = block.text, 0
    parts: list[str] = []
    for element in elements_of(block):
        own = opening_text(element)
        if own and element is not block.box.element and (start := text.find(own, done)) >= 0:
            end = start + len(own) if not first_children(element, 1) else start
            parts += (text[done:start], text[start:end])
            done = end
    parts.append(text[done:])
    return _GLUED.sub(" ", "\0".join(filter(None, parts))).replace("\0", "")


def timestamp(element: Element) -> str:
    """Return the date that an element holds for machines, as it is written, or ""."""
    if value := element.get("datetime"):
        return value
    if value := element.get("content") or (element.get("title") if tag_name(element) == "abbr" else None):
        return value if DATE.fit(element) else ""
    return ""
