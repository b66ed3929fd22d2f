"""The accurate mode's pre-check: is there enough text outside links and furniture?"""

import math
from collections.abc import Callable

from .._dom.node import Element
from .._dom.page import Page, tag_name
from .._dom.prose import size_of
from .._dom.source import first_inside, opening_text, source_text
from .._dom.tags import BLOCKS, UNSEEN, names
from .._markup.css import StyleSheets
from .._markup.furniture import Furniture, furniture_in
from .._markup.hiding import Hiding, is_panel
from .._markup.names import Names, class_of
from .._markup.zones import Zone, declared_zones, named_zones
from .read.unclosed import is_left_open

MIN_CONTENT_LENGTH = 20
MIN_SCORE = 15

# Paragraphs go first, since they settle most pages.
_ROUNDS = (("p",), ("li", "pre", "blockquote", "dd", "td", "div", "section", "article", "main", "body"))
_NOT_READ = BLOCKS | UNSEEN | names("button select svg textarea")
# A thread's posts are named as comments, and a shop's page is a form, so those count.
_NOT_COUNTED = (Furniture.ASIDE, Furniture.DIALOG, Furniture.FOOTER, Furniture.MENU)


def _own_sizes(block: Element) -> tuple[int, int]:
    """Return the length of a block's own text outside links, and in them."""
    size = size_of(" ".join(source_text(block, _NOT_READ).split()))
    links = (
        link for link in first_inside(block, "a") if size and link.get("href") is not None and _block_of(link) is block
    )
    linked = sum([size_of(opening_text(link, _NOT_READ)) for link in links])
    return size - linked, linked


def _block_of(link: Element) -> Element | None:
    return next((box for box in link.iterancestors() if tag_name(box) in _NOT_READ), None)


def _is_furniture(element: Element, hiding: Hiding, is_visible: Callable[[Element], bool] | None) -> bool:
    tag, attrs = tag_name(element), dict(element.items())
    if tag in ("select", "template") or (is_visible is not None and not is_visible(element)):
        return True
    if tag in ("html", "body", "main", "article"):
        return False
    named = Names(class_of(attrs), attrs.get("id", ""))
    zones = declared_zones(tag, attrs) | named_zones(named)
    is_hidden = is_visible is None and hiding.of(tag, attrs, named) and not is_panel(tag, attrs)
    if zones & Zone.LINK or is_hidden or furniture_in(zones) in _NOT_COUNTED:
        return next(element.iter("{*}h1", "{*}main"), None) is None and not is_left_open(element)
    return False


def has_content(page: Page, min_length: float, min_score: float, is_visible: Callable[[Element], bool] | None) -> bool:
    tops, hiding = page.scope or page.roots, Hiding(StyleSheets(page))
    in_furniture: dict[Element | None, bool] = {top.getparent(): False for top in tops}

    def is_in_furniture(element: Element | None) -> bool:
        chain = []
        while element is not None and element not in in_furniture:
            chain.append(element)
            element = element.getparent()
        found = in_furniture[element]
        for inner in reversed(chain):
            found = in_furniture[inner] = found or _is_furniture(inner, hiding, is_visible)
        return found

    score = 0.0
    for tags in _ROUNDS:
        for element in (each for top in tops for each in top.iter(*["{*}" + tag for tag in tags])):
            plain, linked = _own_sizes(element)
            if plain >= min_length and plain > linked and not is_in_furniture(element):
                score += math.sqrt(plain - min_length)
                if score > min_score:
                    return True
    return False
