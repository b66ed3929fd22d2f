"""Small questions about the source's elements, such as whether one was left open."""

from collections.abc import Callable
from itertools import chain, islice, pairwise

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import SENTENCE, ends_sentence, size_of
from ..._dom.reading import first_children, first_inside, has_inside, opening_text
from ..._markup.names import Stems, class_of
from ..sheet import Block

_MOST_INLINE = 60

_FEWEST_PARAGRAPHS = 3
_EARLIER_SIBLINGS = 4  # siblings

DATE = Stems("date|publish|time")


def elements_of(block: Block) -> list[Element]:
    """Return a block's inline elements, after that of its box if the box holds nothing else."""
    box = block.box
    inner = islice(chain.from_iterable(item.iter("*") for item in block.items if tag_name(item)), _MOST_INLINE)
    return [box.element, *inner] if box.count <= 1 else list(inner)


def _are_words(before: str, after: str) -> bool:
    return before[-1].isalnum() and after[0].isalnum()


def spaced_text(block: Block, is_seam: Callable[[str, str], bool] = _are_words) -> str:
    """Return a block's text with a space where one element meets another, as style sheets put them in a byline."""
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
    parts = ["", *filter(None, [*parts, text[done:]])]
    return "".join([f" {part}" if before and is_seam(before, part) else part for before, part in pairwise(parts)])


def timestamp(element: Element) -> str:
    """Return the date that an element holds for machines, as it is written, or ""."""
    if value := element.get("datetime"):
        return value
    if value := element.get("content") or (element.get("title") if tag_name(element) == "abbr" else None):
        return value if DATE.fit(element) else ""
    return ""


def is_left_open(element: Element) -> bool:
    """Tell whether an element runs to the end of its parent, with the text that its earlier siblings began."""
    if element.getnext() is not None or (element.tail or "").strip():
        return False
    paragraphs = list(islice(filter(_is_paragraph, first_inside(element, "p")), _FEWEST_PARAGRAPHS))
    if len(paragraphs) < _FEWEST_PARAGRAPHS:
        return False
    earlier = list(islice(element.itersiblings("*", preceding=True), _EARLIER_SIBLINGS))
    if any(map(_is_headline, earlier[:1])) or (has_inside(element, "h1") and not any(map(_has_text, earlier))):
        return True
    own = paragraphs[-1]
    runs_on = any(tag_name(each) == "p" and class_of(each) == class_of(own) for each in earlier)
    is_plain = own.getparent() is element and {element}.issuperset(first_inside(element, "button", "input"))
    return is_plain and (runs_on or any(map(_is_headline, earlier)))


def _is_paragraph(element: Element) -> bool:
    text = opening_text(element)
    return size_of(text) >= SENTENCE and ends_sentence(text)


def _is_headline(element: Element) -> bool:
    """It may have a wrapper, but none that holds a story of its own."""
    return has_inside(element, "h1") and not _has_text(element)


def _has_text(element: Element) -> bool:
    return any(map(_is_paragraph, first_inside(element, "p")))
