"""The title rules."""

import re
from collections import Counter

from .._dom import js
from .._dom.node import Element
from .._dom.page import Page
from .._dom.reading import source_text
from .._dom.regexes import pattern
from .._dom.tags import names

_SEPARATOR = pattern(r" [|\-\\/>»] ")
_HIERARCHY = pattern(r" [\\/>»] ")
_MARK = pattern(r"[|\-\\/>»]")
_ASCII_SPACES = pattern(r"[ \t\n\f\r]+")
_tokens = re.compile(r"\w+", re.ASCII).findall
_NOT_TEXT = names("noscript script style template")

SIMILAR = 0.75
# Headings within more headings than this are not compared with the title, which would take quadratic time.
MOST_NESTED_HEADINGS = 4


class Similarity:
    """`_textSimilarity`: how much of another text, by length, is words of this one."""

    def __init__(self, text: str) -> None:
        self._words = set(_tokens(text.lower()))

    def to(self, other: str) -> float:
        words = _tokens(other.lower())
        if not words or not self._words:
            return 0.0
        return 1 - len(" ".join([word for word in words if word not in self._words])) / len(" ".join(words))


def document_title(page: Page) -> str:
    """`document.title`, trimmed. A drawing's title does not count."""
    first = next(page.find("title"), None)
    if first is not None and next(first.iterancestors("{*}svg"), None) is not None:
        first = next(page.find("title", outside=("template", "noscript", "svg")), None)
    return "" if first is None else js.trim(_ASCII_SPACES.sub(" ", source_text(first, _NOT_TEXT)))


def _word_count(text: str) -> int:
    return len(js.split_at_spaces(text))


def _without_section(title: str, page: Page) -> str:
    """Drop what stands before a colon, unless a heading shows that it belongs."""
    around: Counter[Element] = Counter()
    for heading in page.find("h1", "h2"):
        if around[heading] < MOST_NESTED_HEADINGS:
            if js.trim(source_text(heading, _NOT_TEXT)) == title:
                return title
            around.update(heading.iter("{*}h1", "{*}h2"))
    before_first, _, after_first = title.partition(":")
    after_last = title.rpartition(":")[2]
    if _word_count(after_last) < 3:
        return after_first
    return title if _word_count(before_first) > 5 else after_last


def get_article_title(page: Page) -> str:
    """`_getArticleTitle`."""
    title = original = document_title(page)
    if separators := [found.start() for found in _SEPARATOR.finditer(original)]:
        title = original[: separators[-1]]
        if _word_count(title) < 3:
            title = _MARK.split(original, maxsplit=1)[1]
    elif ": " in original:
        title = _without_section(original, page)
    elif not 15 <= js.length(original) <= 150:
        headings = list(page.find("h1"))
        if len(headings) == 1:
            title = source_text(headings[0], _NOT_TEXT)

    title = js.normalize(title)
    words = _word_count(title)
    # A short result is trusted only if it is a breadcrumb trail less one word.
    if words <= 4 and not (_HIERARCHY.search(original) and words == _word_count(_MARK.sub("", original)) - 1):
        return original
    return title
