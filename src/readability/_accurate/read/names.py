"""Reads what an element's class and id say, once for each distinct pair."""

import string
from itertools import islice
from typing import NamedTuple

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.source import opening_text
from ..._dom.tags import HEADINGS, names
from ..._markup.hiding import Hiding
from ..._markup.names import Names, class_of, split_name
from ..._markup.zones import named_zones

_NOT_IN_A_SECTION = names("a article button form")
_OF_A_MEMBER = frozenset(".(")  # as in the id "method.share" of a reference page
_LONGEST = 200


def _is_named_after_heading(element: Element, tag: str, name: str) -> bool:
    """Generators make a section's id from its heading, so `id="comments"` may be a section about comments."""
    if tag in HEADINGS or tag == "dt" or not _OF_A_MEMBER.isdisjoint(name):
        return True
    if tag not in ("section", "div"):
        return False
    children = islice(element.iterchildren("*"), 12)
    heading = next((child for child in children if len(child) or child.text), None)
    if heading is None or tag_name(heading) not in HEADINGS:
        return False
    tags = list(map(tag_name, children))
    title = " ".join(split_name(opening_text(heading)[:_LONGEST].lower()))
    words = split_name(name)
    is_phrase, opens_with_text = len(words) > 1, tags[:1] == ["p"]
    if not _NOT_IN_A_SECTION.isdisjoint(tags) or not (is_phrase or opens_with_text):
        return False
    # A heading may have been reworded since its id was made.
    return all(word in title for word in words) or (tag == "section" and is_phrase and opens_with_text)


class Named(NamedTuple):
    names: Names
    zones: int  # that they give
    may_hide: bool


class PageNames:
    """The names on one page. Elements with the same ones share them."""

    def __init__(self, hiding: Hiding) -> None:
        self._hiding = hiding
        self.known: dict[str | tuple[str, str], Named] = {}

    def of(self, element: Element, tag: str, attrs: dict[str, str]) -> Named:
        classes = class_of(attrs)
        if "id" in attrs or "itemprop" in attrs:
            name = attrs.get("id", "")[:_LONGEST].rstrip(string.digits)
            key = classes, f"{name} {attrs.get('itemprop', '')}"
            named = self.known.get(key) or self._read(key, *key)
            if not (named.zones and _is_named_after_heading(element, tag, name)):
                return named
        return self.known.get(classes) or self._read(classes, classes)

    def of_class(self, classes: str) -> Named:
        return self.known.get(classes) or self._read(classes, classes)

    def _read(self, key: str | tuple[str, str], classes: str, others: str = "") -> Named:
        names = Names(classes, others)
        named = self.known[key] = Named(names, named_zones(names), self._hiding.may_hide(names))
        return named
