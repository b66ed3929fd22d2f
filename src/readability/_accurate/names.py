"""Reads what an element's class and id say, once for each distinct pair."""

import re
from itertools import islice

from .._dom.node import Node
from .._dom.page import source_text, tag_name
from .._dom.tags import HEADINGS, UNSEEN, names
from . import zones
from .blocks import Names
from .hiding import Hiding
from .vocabulary import split_words

_NOT_IN_A_SECTION = names("a article button form")
_LONGEST = 300
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
# Classes that describe a state or a category say nothing of what the element is.
_DESCRIPTIVE_WORDS = ("tag", "category", "topic", "has", "with", "no", "is", "author")
_DESCRIPTIVE = re.compile(rf"(?<!\S)(?:{'|'.join(_DESCRIPTIVE_WORDS)})-\S*(?<!-bio)(?<!-box)(?<!-info)(?!\S)")


def _words(text: str) -> list[str]:
    return split_words(text if text.islower() else _HUMP.sub(" ", text).lower())


def _is_named_after_heading(node: Node) -> bool:
    """Generators make a section's id from its heading, so `id="comments"` may be a section about comments."""
    if node.tag in HEADINGS:
        return True
    if node.source is None or node.tag not in ("section", "div"):
        return False
    try:
        heading = node.source[0]
    except IndexError:
        return False
    if str(heading.tag)[-2:] not in HEADINGS:
        return False
    children = heading.itersiblings("*")
    tags = [tag_name(child) for child in islice(children, 10)]
    title = " ".join(split_words(source_text(heading, UNSEEN)[:_LONGEST].lower()))
    words = _words(node.attrs["id"][:_LONGEST])
    return (
        tags[:1] == ["p"]
        and _NOT_IN_A_SECTION.isdisjoint(tags)
        and bool(words)
        and all(word in title for word in words)
    )


class NameReader:
    def __init__(self, hiding: Hiding) -> None:
        self._hiding = hiding
        self._known: dict[str, Names] = {}

    def all(self) -> list[Names]:
        return list(self._known.values())

    def of(self, node: Node) -> Names:
        attrs = node.attrs
        key = classes = attrs.get("class", "")
        if "itemprop" in attrs or ("id" in attrs and not _is_named_after_heading(node)):
            key = f"{classes} {attrs.get('id', '')} {attrs.get('itemprop', '')}\n"
        found = self._known.get(key)
        if found is None:
            text = key[:_LONGEST]
            words, named = set(_words(text)), 0
            if naming := words & zones.NAMING_WORDS:
                if not words.isdisjoint(_DESCRIPTIVE_WORDS):
                    naming.intersection_update(_words(_DESCRIPTIVE.sub("", text)))
                for word in naming:
                    named |= zones.BY_WORD[word]
            first = classes[:_LONGEST].lstrip().partition(" ")[0].rstrip("0123456789")
            found = self._known[key] = Names(words, named, first, bool(self._hiding.hiding_class(classes)))
        return found
