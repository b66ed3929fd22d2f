"""Splits a class into words, and the two kinds of list that are matched against it."""

import string
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from .._dom.regexes import pattern

_LONGEST = 300  # characters of a name that are read
_HUMP = pattern(r"(?=[A-Z])(?<=[a-z])")
_SIGNS = (string.punctuation + string.digits).encode()
_TO_SPACES = bytes.maketrans(_SIGNS, b" " * len(_SIGNS))  # several times faster than a pattern
# `tag-gallery` and `has-navbar` give a topic or a state, and do not say what the element is. `author-bio` does.
_DESCRIBING = frozenset(("tag", "category", "topic", "has", "with", "no", "is", "author"))
_DESCRIPTION = pattern(rf"(?<!\S)(?:{'|'.join(sorted(_DESCRIBING))})-\S*(?<!-bio)(?<!-box)(?<!-info)(?!\S)")
_NAMING_ATTRIBUTES = frozenset(("class", "id", "itemprop", "property", "rel", "data-testid"))


class Attributes(Protocol):
    """An element of lxml's tree, or the `attrs` of a node."""

    def get(self, key: str, default: str, /) -> str: ...

    def items(self) -> Iterable[tuple[str, str]]: ...


def split_name(name: str) -> list[str]:
    """Return the words of a class or an id: `codeBlock_x1` has `code`, `block` and `x`."""
    lower = name if name.islower() else _HUMP.sub(" ", name).lower()
    return lower.encode(errors="replace").translate(_TO_SPACES).decode().split()


class Names:
    """An element's classes, and the words in them and in its other names."""

    __slots__ = ("classes", "first", "naming", "words")

    def __init__(self, classes: str = "", others: str = "") -> None:
        text = (f"{others} {classes}" if others else classes)[:_LONGEST]
        self.classes = classes.lower().split()
        self.words = words = frozenset(split_name(text))
        # Those words that say what the element is.
        self.naming = words if words.isdisjoint(_DESCRIBING) else frozenset(split_name(_DESCRIPTION.sub("", text)))
        self.first = self.classes[0].rstrip(string.digits) if self.classes else ""  # the same for like siblings


NO_NAMES = Names()
_read_classes = lru_cache(maxsize=2048)(Names)


def class_of(element: Attributes) -> str:
    return element.get("class", "")


def names_of(element: Attributes) -> Names:
    """Return what an element's class says."""
    return _read_classes(classes[:_LONGEST]) if (classes := element.get("class", "")) else NO_NAMES


class Words:
    """Whole classes, or words in them: `Words("tab code-group")` fits `tab-pane` and `code-group`, not `table`."""

    def __init__(self, spaced: str, *others: "Words") -> None:
        self.all: frozenset[str] = frozenset(spaced.split()).union(*[other.all for other in others])

    def are_in(self, names: Names) -> bool:
        return not (self.all.isdisjoint(names.naming) and self.all.isdisjoint(names.classes))

    def fit(self, element: Attributes) -> bool:
        return self.are_in(names_of(element))


class Stems:
    """A pattern for any part of a class, an id or another name: `Stems("author")` fits `id="postauthor"`.

    A name that also matches `unless` does not count, as `author-avatar` is no author's name.
    """

    def __init__(self, stems: str, *, unless: str = "") -> None:
        self._stems = pattern(stems)
        self._unless = pattern(unless) if unless else None

    def fit(self, element: Attributes) -> bool:
        names = " ".join([value[:_LONGEST] for key, value in element.items() if key in _NAMING_ATTRIBUTES]).lower()
        if not self._stems.search(names):
            return False
        unless = self._unless
        return unless is None or any(self._stems.search(name) and not unless.search(name) for name in names.split())
