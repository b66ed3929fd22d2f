"""Upstream's word lists, and what they say of a class and an id."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeVar

from .._dom import js
from .._dom.node import Node
from .._dom.tags import names
from .._options import Options

_T = TypeVar("_T")
_Search = Callable[[str], re.Match[str] | None]


def any_of(words: Iterable[str]) -> _Search:
    """Return a search for any word in lower-case text. Grouping by first letter halves `re`'s time."""
    groups = groupby(sorted(words), lambda word: word[0])
    branches = (f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})" for first, group in groups)
    return re.compile("|".join(branches)).search


UNLIKELY_WORDS = names(
    "-ad- ai2html banner breadcrumbs combx comment community cover-wrap disqus extra footer gdpr header legends menu "
    "related remark replies rss shoutbox sidebar skyscraper social sponsor supplemental ad-break agegate pagination "
    "pager popup yom-remote"
)
MAYBE_CANDIDATE_WORDS = names("and article body column content main shadow")
POSITIVE_WORDS = names("article body content entry hentry h-entry main page pagination post text blog story")
NEGATIVE_WORDS = names(
    "-ad- hidden banner combx comment com- contact footer gdpr masthead media meta outbrain promo related scroll "
    "share shoutbox sidebar skyscraper sponsor shopping tags widget"
) | {" hid "}


class WordLists(NamedTuple):
    """Upstream's, unless a caller of `Document` has replaced one."""

    unlikely: _Search = any_of(UNLIKELY_WORDS)
    maybe_candidate: _Search = any_of(MAYBE_CANDIDATE_WORDS)
    positive: _Search = any_of(POSITIVE_WORDS)
    negative: _Search = any_of(NEGATIVE_WORDS)


_UPSTREAM = WordLists()
_BYLINE_WORDS = names("author byline dateline writtenby")
_byline = any_of(_BYLINE_WORDS)
_unlikely_or_byline = any_of(UNLIKELY_WORDS | _BYLINE_WORDS)
_share = re.compile(r"(?<![a-z0-9])share(?:daddy)?(?![a-z0-9])").search

PLACEHOLDER = re.compile(
    r"ad(?:vertising|vertisement)?|pub(?:licité)?|werb(?:ung)?|广告|реклама|anuncio"
    r"|(?:loading|正在加载|загрузка|chargement|cargando)(?:…|\.\.\.)?",
    re.IGNORECASE,
)
has_image_name = re.compile(r"\.(?:jpg|jpeg|png|webp)", re.IGNORECASE | re.ASCII).search

UNLIKELY_ROLES = names("menu menubar complementary navigation alert alertdialog dialog")
CLASS_WEIGHT = 25


def match_string(node: Node) -> str:
    # The className of an SVG element is an object, which no pattern matches.
    attrs = node.attrs
    return f"{'' if node.foreign == 'svg' else attrs.get('class', '')} {attrs.get('id', '')}"


def unlikely_word(match: str, lists: WordLists = _UPSTREAM) -> str:
    """Return the word that marks a class and id as furniture, or ""."""
    lower = js.ascii_lower(match)
    found = lists.unlikely(lower)
    return found[0] if found and not lists.maybe_candidate(lower) else ""


def is_byline(match: str) -> bool:
    return _byline(js.ascii_lower(match)) is not None


def is_share(match: str) -> bool:
    return "share" in match.lower() and _share(js.ascii_lower(match)) is not None


def _is_plain(name: str) -> bool:
    return _unlikely_or_byline(name.lower()) is None


def _weight(lists: WordLists, name: str) -> int:
    lower = f" {js.ascii_lower(name)} "
    return CLASS_WEIGHT * ((lists.positive(lower) is not None) - (lists.negative(lower) is not None))


class _Answers(dict[str, _T]):
    """A function's answers, each worked out when it is first looked up."""

    def __init__(self, answer: Callable[[str], _T]) -> None:
        self._answer = answer

    def __missing__(self, name: str) -> _T:
        answer = self[name] = self._answer(name)
        return answer


class ClassNames:
    """The patterns' answers for one page, on which the same strings come again and again."""

    def __init__(self, options: Options) -> None:
        positive, negative = options.positive_keywords, options.negative_keywords
        lists = WordLists(*[pattern.search for pattern in options.word_lists])
        self._keywords = [(words, sign) for words, sign in ((positive, 1), (negative, -1)) if words]
        self._weights = _Answers(partial(_weight, lists))
        # By `match_string`.
        self.unlikely_words = _Answers(
            lambda match: "" if positive and positive.search(match) else unlikely_word(match, lists)
        )
        # By a class or an id: whether it is certain to mark neither furniture nor a byline, as most are.
        self.plain = _Answers((lambda name: False) if options.word_lists else _is_plain)

    def get_class_weight(self, node: Node) -> int:
        """`_getClassWeight`."""
        attrs, total = node.attrs, 0
        if "class" in attrs and node.foreign != "svg":
            total += self._weights[attrs["class"]]
        if "id" in attrs:
            total += self._weights[attrs["id"]]
        for words, sign in self._keywords:
            texts = (node.attrs.get("class"), node.attrs.get("id"))
            total += (
                sign
                * CLASS_WEIGHT
                * (sum(bool(text and words.search(text)) for text in texts) + bool(words.fullmatch(f"tag-{node.tag}")))
            )
        return total
