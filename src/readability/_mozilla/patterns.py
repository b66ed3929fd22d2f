"""Upstream's word lists, and what they say of a class and an id."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from .._dom import js
from .._dom.node import Node
from .._dom.tags import names


def any_of(words: Iterable[str]) -> Callable[[str], re.Match[str] | None]:
    """Return a search for any word in lower-case text. Grouping by first letter halves `re`'s time."""
    groups = groupby(sorted(words), lambda word: word[0])
    branches = (f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})" for first, group in groups)
    return re.compile("|".join(branches)).search


_UNLIKELY_WORDS = names(
    "-ad- ai2html banner breadcrumbs combx comment community cover-wrap disqus extra footer gdpr header legends menu "
    "related remark replies rss shoutbox sidebar skyscraper social sponsor supplemental ad-break agegate pagination "
    "pager popup yom-remote"
)
_unlikely = any_of(_UNLIKELY_WORDS)
_maybe_candidate = any_of(names("and article body column content main shadow"))
_positive = any_of(names("article body content entry hentry h-entry main page pagination post text blog story"))
_negative = any_of(
    names(
        "-ad- hidden banner combx comment com- contact footer gdpr masthead media meta outbrain promo related scroll "
        "share shoutbox sidebar skyscraper sponsor shopping tags widget"
    )
    | {" hid "}
)
_share = re.compile(r"(?<![a-z0-9])share(?:daddy)?(?![a-z0-9])").search

PLACEHOLDER = re.compile(
    r"ad(?:vertising|vertisement)?|pub(?:licité)?|werb(?:ung)?|广告|реклама|anuncio"
    r"|(?:loading|正在加载|загрузка|chargement|cargando)(?:…|\.\.\.)?",
    re.IGNORECASE,
)
has_image_name = re.compile(r"\.(?:jpg|jpeg|png|webp)", re.IGNORECASE | re.ASCII).search

UNLIKELY_ROLES = names("menu menubar complementary navigation alert alertdialog dialog")
DIV_TO_P_ELEMS = names("blockquote dl div img ol p pre table ul")
# Upstream also lists MATH, which never matches: that element's tagName is lower-case.
PHRASING_ELEMS = names(
    "abbr audio b bdo br button cite code data datalist dfn em embed i img input kbd label mark meter noscript "
    "object output progress q ruby samp script select small span strong sub sup textarea time var wbr"
)
CLASS_WEIGHT = 25


def match_string(node: Node) -> str:
    # The className of an SVG element is an object, which no pattern matches.
    attrs = node.attrs
    return f"{'' if node.foreign == 'svg' else attrs.get('class', '')} {attrs.get('id', '')}"


def unlikely_word(match: str) -> str:
    """Return the word that marks a class and id as furniture, or ""."""
    lower = js.ascii_lower(match)
    found = _unlikely(lower)
    return found[0] if found and not _maybe_candidate(lower) else ""


def is_byline(match: str) -> bool:
    lower = js.ascii_lower(match)
    return "author" in lower or "byline" in lower or "dateline" in lower or "writtenby" in lower


def is_share(match: str) -> bool:
    return "share" in match.lower() and _share(js.ascii_lower(match)) is not None


def _weight(name: str) -> int:
    lower = f" {js.ascii_lower(name)} "
    return CLASS_WEIGHT * ((_positive(lower) is not None) - (_negative(lower) is not None))


class ClassNames:
    """The patterns' answers for one page, on which the same strings come again and again."""

    def __init__(self, positive: re.Pattern[str] | None = None, negative: re.Pattern[str] | None = None) -> None:
        self._keywords = [(words, sign) for words, sign in ((positive, 1), (negative, -1)) if words]
        self._positive = positive
        self._unlikely: dict[str, str] = {}
        self._weights: dict[str, int] = {"": 0}

    def unlikely_word(self, match: str) -> str:
        word = self._unlikely.get(match)
        if word is None:
            word = self._unlikely[match] = (
                "" if self._positive and self._positive.search(match) else unlikely_word(match)
            )
        return word

    def get_class_weight(self, node: Node) -> int:
        """`_getClassWeight`."""
        total = 0
        for name in ("" if node.foreign == "svg" else node.attrs.get("class", ""), node.attrs.get("id", "")):
            weight = self._weights.get(name)
            if weight is None:
                weight = self._weights[name] = _weight(name)
            total += weight
        for words, sign in self._keywords:
            texts = (node.attrs.get("class"), node.attrs.get("id"))
            total += (
                sign
                * CLASS_WEIGHT
                * (sum(bool(text and words.search(text)) for text in texts) + bool(words.fullmatch(f"tag-{node.tag}")))
            )
        return total
