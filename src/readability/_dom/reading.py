"""The text of an element as a reader sees it, in lxml's tree and in ours.

`len(element)` and `element[:2]` count all the children, and `iter` walks the whole subtree. Asked for each of many
siblings or ancestors, they take the square of the page's size. The functions here that say so are bounded.
"""

from collections.abc import Iterator
from itertools import islice

from .node import Child, Element, Node
from .page import tag_name
from .regexes import pattern
from .tags import UNSEEN, names

_MOST_ELEMENTS = 200
_LONGEST_PIECE = 1000

# Ruby readings and a formula's source repeat the text beside them.
SKIPPED = UNSEEN | names("annotation annotation-xml rp rt")
PREFORMATTED = names("listing plaintext pre xmp")

# Icon fonts draw these. Without the font they mean nothing.
_PRIVATE_USE = pattern("[\ue000-\uf8ff\U000f0000-\U0010ffff]")


def first_children(parent: Element, most: int) -> list[Element]:
    return list(islice(parent.iterchildren("*"), most))


def first_inside(top: Element, *tags: str) -> Iterator[Element]:
    """Yield those with one of these tags among the first elements of a subtree."""
    return (element for element in islice(top.iter("*"), _MOST_ELEMENTS) if tag_name(element) in tags)


def has_inside(top: Element, *tags: str) -> bool:
    return next(first_inside(top, *tags), None) is not None


def _pieces(top: Element, skip: frozenset[str]) -> Iterator[str]:
    """Yield the text that opens and follows each element, even if there is none, so that a reader can stop early."""
    yield top.text or ""
    open_elements = [(top, iter(top))]
    while open_elements:
        element, children = open_elements[-1]
        if (child := next(children, None)) is None:
            open_elements.pop()
            yield "" if element is top else element.tail or ""
        elif (tag := tag_name(child)) and tag not in skip:
            open_elements.append((child, iter(child)))
            yield child.text or ""
        else:
            yield child.tail or ""


def source_text(top: Element, skip: frozenset[str] = UNSEEN) -> str:
    """Return all of an element's text as it stands, without what lies in the `skip` elements within it."""
    return "".join(_pieces(top, skip))


def opening_text(top: Element, skip: frozenset[str] = UNSEEN, between: str = "") -> str:
    """Return the start of an element's text on one line, which is enough for any name, label or date."""
    pieces = islice(_pieces(top, skip), 2 * _MOST_ELEMENTS)
    return " ".join(between.join([piece[:_LONGEST_PIECE] for piece in pieces if piece]).split())


def without_glyphs(text: str) -> str:
    return text if text.isascii() or text.isprintable() else _PRIVATE_USE.sub("", text)


def is_blank(child: Child) -> bool:
    return isinstance(child, str) and not child.strip()


def short_text(node: Node, longest: int = 60) -> str | None:
    """Return the text with its spaces collapsed, or None if there is more. The cost is bounded by `longest`."""
    children = node.children
    if len(children) == 1 and isinstance(children[0], str) and len(children[0]) <= longest:
        return " ".join(children[0].split())
    parts = []
    steps, room = longest + 20, longest
    stack: list[Child] = [node]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            parts.append(item)
            room -= len(item.strip())
        elif item.tag not in SKIPPED and item.tag != "svg":
            steps -= len(item.children)
            stack += item.children[::-1] if steps >= 0 else ()
        if room < 0 or steps < 0:
            return None
    return " ".join("".join(parts).split())
