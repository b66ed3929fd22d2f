"""Reads what an element's class and id say, once for each distinct pair."""

import re
import string
from itertools import islice

from ..._dom.glance import opening_text
from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.tags import HEADINGS, names
from .. import zones
from ..sheet import Names
from .hiding import Hiding

NO_NAMES = Names(set(), 0, "", False)
_NOT_IN_A_SECTION = names("a article button form")
_OF_A_MEMBER = frozenset(".(")  # as in the id "method.share" of a reference page
_LONGEST = 200
_HUMP = re.compile(r"(?=[A-Z])(?<=[a-z])")
_SIGNS = (string.punctuation + string.digits).encode()
_TO_SPACES = bytes.maketrans(_SIGNS, b" " * len(_SIGNS))  # several times faster than a pattern
# Classes that describe a state or a category say nothing of what the element is.
_DESCRIPTIVE_WORDS = ("tag", "category", "topic", "has", "with", "no", "is", "author")
_DESCRIPTIVE = re.compile(rf"(?<!\S)(?:{'|'.join(_DESCRIPTIVE_WORDS)})-\S*(?<!-bio)(?<!-box)(?<!-info)(?!\S)")


def name_words(text: str) -> list[str]:
    lower = text if text.islower() else _HUMP.sub(" ", text).lower()
    return lower.encode(errors="replace").translate(_TO_SPACES).decode().split()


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
    title = " ".join(name_words(opening_text(heading)[:_LONGEST].lower()))
    words = name_words(name)
    is_phrase, opens_with_text = len(words) > 1, tags[:1] == ["p"]
    if not _NOT_IN_A_SECTION.isdisjoint(tags) or not (is_phrase or opens_with_text):
        return False
    # A heading may have been reworded since its id was made.
    return all(word in title for word in words) or (tag == "section" and is_phrase and opens_with_text)


class NameReader:
    def __init__(self, hiding: Hiding) -> None:
        self._hiding = hiding
        self.known: dict[str, Names] = {}

    def of(self, element: Element, tag: str, attrs: dict[str, str]) -> Names:
        classes = attrs.get("class", "")
        if "id" not in attrs and "itemprop" not in attrs:
            return self.known.get(classes) or self._read(classes, classes)
        name, more = attrs.get("id", "")[:_LONGEST].rstrip(string.digits), attrs.get("itemprop", "")
        key = f"{name} {more}\n{classes}"
        found = self.known.get(key) or self._read(key, classes)
        if found.zones and _is_named_after_heading(element, tag, name):
            return self.known.get(classes) or self._read(classes, classes)
        return found

    def _read(self, key: str, classes: str) -> Names:
        text = key[:_LONGEST]
        words, named = set(name_words(text)), 0
        if naming := words & zones.NAMING_WORDS:
            if not words.isdisjoint(_DESCRIPTIVE_WORDS):
                naming.intersection_update(name_words(_DESCRIPTIVE.sub("", text)))
            for word in naming:
                named |= zones.BY_WORD[word]
        each = classes.split()
        first = each[0].rstrip(string.digits) if each else ""
        hides = not self._hiding.classes.isdisjoint(each)
        found = self.known[key] = Names(words, named, first, hides)
        return found
