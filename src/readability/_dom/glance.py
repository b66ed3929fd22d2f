"""Questions about an element of lxml's tree that cost the same however large it is.

`len(element)` and `element[:2]` count all the children, and `iter` walks the whole subtree. Asked for each of many
siblings or ancestors, they take the square of the page's size.
"""

from collections.abc import Iterator
from itertools import islice

from .node import Element
from .page import tag_name
from .tags import UNSEEN

_MOST_ELEMENTS = 200
_LONGEST_PIECE = 1000


def first_children(parent: Element, most: int) -> list[Element]:
    return list(islice(parent.iterchildren("*"), most))


def first_inside(top: Element, *tags: str) -> Iterator[Element]:
    """Yield those with one of these tags among the first elements of a subtree."""
    return (element for element in islice(top.iter("*"), _MOST_ELEMENTS) if tag_name(element) in tags)


def has_inside(top: Element, *tags: str) -> bool:
    return next(first_inside(top, *tags), None) is not None


def opening_text(top: Element, skip: frozenset[str] = UNSEEN, between: str = "") -> str:
    """Return the start of an element's text on one line, which is enough for any name, label or date."""
    pieces = [top.text or ""]
    open_elements = [(top, iter(top))]
    for _ in range(2 * _MOST_ELEMENTS):
        element, children = open_elements[-1]
        child = next(children, None)
        if child is None and element is top:
            break
        if child is None:
            open_elements.pop()
            pieces.append(element.tail or "")
        elif (tag := tag_name(child)) and tag not in skip:
            pieces.append(child.text or "")
            open_elements.append((child, iter(child)))
        else:
            pieces.append(child.tail or "")
    return " ".join(between.join([piece[:_LONGEST_PIECE] for piece in pieces if piece]).split())
