"""A tag that was never closed holds the rest of the story, and says nothing of it."""

from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import SENTENCE, ends_sentence, size_of
from ..._dom.source import first_inside, has_inside, opening_text
from ..._markup.names import class_of

_FEWEST_PARAGRAPHS = 3
_NEAR = 4  # siblings


def is_left_open(element: Element) -> bool:
    """Tell whether an element runs to the end of its parent, with the text that its earlier siblings began."""
    if element.getnext() is not None or (element.tail or "").strip():
        return False
    paragraphs = list(islice(filter(_is_paragraph, first_inside(element, "p")), _FEWEST_PARAGRAPHS))
    if len(paragraphs) < _FEWEST_PARAGRAPHS:
        return False
    earlier = list(islice(element.itersiblings("*", preceding=True), _NEAR))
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
