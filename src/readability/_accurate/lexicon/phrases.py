"""Finds a language's phrases in short lines of text.

A table in `words/` lists phrases by kind. A plain phrase is a label: it counts only if no further word follows it, so
"Share:" and "Share (3)" match and "Share prices fell" does not. A phrase that ends in "…" may go on with anything.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, TypeAlias, cast, get_args

from ..._dom.prose import UNSPACED
from ..._dom.regexes import pattern
from .data import table_for, words

# The kinds of phrase: those that open furniture, label metadata, stand where a name would, label a tool, mark a shop's
# or a recipe's parts, or tell a status.
Phrase: TypeAlias = Literal[
    "advert", "related", "share", "subscribe", "comments", "credit", "editor", "rights", "tags", "contents"
]
Label: TypeAlias = Literal[
    "by", "source", "and", "job", "published", "updated", "unrelated_date", "next", "reading_time"
]
NoName: TypeAlias = Literal["sponsor", "prompt", "network", "after_name", "nobody"]
Tool: TypeAlias = Literal["copy", "permalink", "control"]
Point: TypeAlias = Literal["stock", "other_sum", "ingredients", "steps"]
Notice: TypeAlias = Literal["error", "blocked", "gate", "page", "visit", "switch", "accept", "consent"]
Kind: TypeAlias = Phrase | Label | NoName | Tool | Point | Notice
FURNITURE_PHRASES: tuple[Phrase, ...] = get_args(Phrase)

_OPEN_ENDED = "…"
_MARKS = " !.:：…›»>+"
_OPENING = 64  # more than the longest phrase, with the marks before it
# Spellings that vary with the writer or, in Greek capitals, drop the accent.
_VARIANTS = str.maketrans("’ıёάέήίόύώςأإآیک\xa0", "'iеαεηιουωσااايك ")
_VARIANT = pattern(f"[{''.join(map(chr, _VARIANTS))}]")
_LETTER = rf"[^\W\d_{UNSPACED}]"
_WORD_START = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_WORD_END = pattern(rf"(?<!{_LETTER})|(?!{_LETTER})")
_LABEL_END = pattern(rf" ?(?:\Z|[^\w\s,'\"“‘&$-]|-(?!\w)|\d+(?! ?\w))|(?<=[{UNSPACED}])[ \d]|(?<=[a-z]) \d{{4}}\b")
_BEFORE_PHRASE = pattern(r"(?:[^\w©ⓒ]|[\d_])*")


def fold(text: str) -> str:
    """Return text as the tables are compared with it. Every character keeps its position."""
    if text.isascii():
        return text.lower()
    text = text.replace("İ", "i").lower()
    return text.translate(_VARIANTS) if _VARIANT.search(text) else text


def _ends(text: str, position: int, is_open_ended: bool) -> bool:
    return (_WORD_END if is_open_ended else _LABEL_END).match(text, position) is not None


class Phrases:
    """The phrases of some kinds, in some tables."""

    def __init__(self, names: tuple[str, ...], kinds: tuple[Kind, ...]) -> None:
        self._meanings: dict[str, tuple[Kind, bool]] = {}
        for name in names:
            for kind in kinds:
                for phrase in words(name).get(kind, ()):
                    meaning = (kind, phrase.endswith(_OPEN_ENDED))
                    self._meanings.setdefault(fold(phrase.removesuffix(_OPEN_ENDED)), meaning)
        self._longest_first = sorted(self._meanings, key=len, reverse=True)
        by_initial = defaultdict(list)
        for phrase in self._longest_first:
            by_initial[phrase[0]].append(phrase)
        self._by_initial = {initial: tuple(phrases) for initial, phrases in by_initial.items()}
        self.spellings = [*self._meanings, *map(str.capitalize, self._meanings)]  # to search a long text unfolded
        self._anywhere: re.Pattern[str] | None = None

    def __contains__(self, text: str) -> bool:
        return fold(text) in self._meanings

    def is_open_ended(self, phrase: str) -> bool:
        return self._meanings[fold(phrase)][1]

    def may_be_in(self, folded: str) -> bool:
        """A quick test, which spares a text with none of them the pattern that `find` compiles."""
        return any(map(folded.__contains__, self._meanings))

    def has_opening_in(self, text: str) -> bool:
        """Tell whether a phrase that may go on stands anywhere in a text, even with an ending joined to it."""
        text = fold(text)
        return any(is_open_ended and phrase in text for phrase, (_, is_open_ended) in self._meanings.items())

    def stems_in(self, text: str) -> list[str]:
        """Return those with which a word starts. Scripts from Hebrew on join small words to the front."""
        text = f" {fold(text)}"
        return [stem for stem in self._meanings if (stem if stem[0] >= "\u0590" else f" {stem}") in text]

    def opening(self, text: str) -> tuple[Kind, int] | None:
        """Return the kind and the end of the phrase that opens a text, after any marks or a count."""
        text = fold(text[:_OPENING])
        marks = None if text[:1].isalpha() else _BEFORE_PHRASE.match(text)
        return self._at(text, marks.end() if marks else 0)

    def find(self, text: str) -> list[tuple[Kind, int, int]]:
        """Return the kind, start and end of every phrase in a line."""
        text = fold(text)
        if self._anywhere is None:
            if not self.may_be_in(text):
                return []
            self._anywhere = re.compile(f"{_WORD_START}(?:{'|'.join(map(re.escape, self._longest_first))})")
        starts = (match.start() for match in self._anywhere.finditer(text))
        return [(found[0], start, found[1]) for start in starts if (found := self._at(text, start))]

    def _at(self, text: str, start: int) -> tuple[Kind, int] | None:
        phrases = self._by_initial.get(text[start : start + 1], ())
        if text.startswith(phrases, start):
            for phrase in phrases:
                if text.startswith(phrase, start):
                    kind, is_open_ended = self._meanings[phrase]
                    if _ends(text, start + len(phrase), is_open_ended):
                        return kind, start + len(phrase)
        return None


@cache
def _phrases(table: str, kinds: tuple[Kind, ...]) -> Phrases:
    return Phrases((table, "en"), kinds)


class Lexicon:
    """The words of one language, and English ones, which templates leave in pages of any language."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.language = tag.partition("-")[0]
        self._table = table_for(self.language)
        self._furniture = self.phrases(*FURNITURE_PHRASES)

    def phrases(self, *kinds: Kind) -> Phrases:
        return _phrases(self._table, kinds)

    def opens(self, kind: Kind, text: str) -> bool:
        """Tell whether a phrase of this kind opens a text."""
        return _phrases(self._table, (kind,)).opening(text) is not None

    def is_only(self, kind: Kind, text: str) -> bool:
        """Tell whether a text is a phrase of this kind, and no more but for marks."""
        return text.strip(_MARKS) in _phrases(self._table, (kind,))

    def mentions(self, kind: Kind, text: str) -> bool:
        """Tell whether one stands anywhere in a text, even within a word."""
        return any(map(text.__contains__, _phrases(self._table, (kind,)).spellings))

    def furniture(self, text: str) -> Phrase | None:
        """Return the kind of furniture whose phrase opens a text, if any."""
        found = self._furniture.opening(text)
        return cast("Phrase", found[0]) if found else None


@lru_cache(maxsize=256)
def of(tag: str) -> Lexicon:
    """Return the lexicon for a lower-case language tag, such as "pt-br". An unknown one gets English."""
    return Lexicon(tag)
