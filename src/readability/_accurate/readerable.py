"""The accurate mode's pre-check: is there enough text outside links and furniture?"""

import math
import re
from collections.abc import Callable

from .._dom.node import Element
from .._dom.page import Page, tag_name
from .._dom.prose import size_of
from .._dom.tags import BLOCKS, UNSEEN, names
from .._dom.visibility import hidden_by

MIN_CONTENT_LENGTH = 20
MIN_SCORE = 15

# Paragraphs go first, since they settle most pages.
_ROUNDS = (("p",), ("li", "pre", "blockquote", "dd", "td", "div", "section", "article", "main", "body"))
_NOT_READ = BLOCKS | UNSEEN | names("button select svg textarea")
_FURNITURE_TAGS = names("a aside dialog footer nav select template")
_FURNITURE_ROLES = names("alertdialog banner complementary contentinfo dialog menu menubar navigation")
_FURNITURE_NAMES = re.compile(r"cookie|consent|gdpr|footer|sidebar|\bnav|menu|modal|popup", re.IGNORECASE)


def _own_text(block: Element) -> tuple[int, int]:
    """Return the length of a block's own text outside links, and in them."""
    plain, linked = [block.text or ""], [""]
    pending = [(block, plain)]
    for element, parts in pending:
        for child in element:
            parts.append(child.tail or "")
            tag = tag_name(child)
            if tag and tag not in _NOT_READ:
                inner = linked if tag == "a" and child.get("href") is not None else parts
                inner.append(child.text or "")
                pending.append((child, inner))
    return size_of(" ".join("".join(plain).split())), size_of(" ".join("".join(linked).split()))


def _is_furniture(element: Element, is_visible: Callable[[Element], bool] | None) -> bool:
    tag = tag_name(element)
    if is_visible is not None and not is_visible(element):
        return True
    if tag in ("html", "body", "main", "article"):
        return False
    attrs = dict(element.items())
    if (tag in _FURNITURE_TAGS and (tag != "a" or "href" in attrs)) or attrs.get("role") in _FURNITURE_ROLES:
        return True
    suspect = _FURNITURE_NAMES.search(f"{attrs.get('class', '')[:300]} {attrs.get('id', '')[:100]}")
    if suspect or (is_visible is None and hidden_by(attrs)):
        return next(element.iter("{*}h1", "{*}main"), None) is None
    return False


def has_content(page: Page, min_length: float, min_score: float, is_visible: Callable[[Element], bool] | None) -> bool:
    tops = page.scope or page.roots
    in_furniture: dict[Element | None, bool] = {top.getparent(): False for top in tops}

    def is_in_furniture(element: Element | None) -> bool:
        chain = []
        while element is not None and element not in in_furniture:
            chain.append(element)
            element = element.getparent()
        found = in_furniture[element]
        for inner in reversed(chain):
            found = in_furniture[inner] = found or _is_furniture(inner, is_visible)
        return found

    score = 0.0
    for tags in _ROUNDS:
        for element in (each for top in tops for each in top.iter(*["{*}" + tag for tag in tags])):
            plain, linked = _own_text(element)
            if plain >= min_length and plain > linked and not is_in_furniture(element):
                score += math.sqrt(plain - min_length)
                if score > min_score:
                    return True
    return False
