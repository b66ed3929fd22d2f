"""Makes HTML of a string of HTML, Markdown or prose, and of posts."""

import re
from html import escape
from typing import NamedTuple

from ..._dom.node import Element
from ..._dom.prose import (
    SENTENCE,
    ends_sentence,
    size_of,
    trails_off,
    unescape,
    unicode_pattern,
    without_tags,
    words_in,
)
from ..._dom.regexes import pattern
from ..sheet import PageType

_CODE_SPAN = pattern(r"`[^`\n]{1,300}`")
_HTML = pattern(r"</(?:a|b|div|em|h[1-6]|i|li|p|span|strong|t[dr])>|<(?:br|img|p)\b[^<>]*+>", re.IGNORECASE)
_BLOCK_TAG = pattern(r"<(?:br|div|h[1-6]|li|p|table)\b", re.IGNORECASE)
_MARKDOWN = pattern(r"^(?:#{1,6} |```|\||[-*] )|\]\((?:http|/)|\*\*\w", re.MULTILINE)
_NEW_PARAGRAPH = pattern(r"(?<![\w,])\n\s*+|\n(?![a-z])\s*+")  # and no line that was only wrapped
_NOT_PROSE = pattern(r"[{}=_\\]|://|[a-z][;(][a-z]")
_LONGEST_SUMMARY, _LONGEST_OPENING = 400, 1000  # letters
_SAMPLE = 2000
_LONGEST_WORD = 25  # on average


def _markup(text: str) -> str | None:
    """Return the text as HTML, if it is that. Markdown may hold a tag too."""
    if _HTML.search(_CODE_SPAN.sub("", text)) and (text.lstrip().startswith("<p") or not _MARKDOWN.search(text)):
        return text
    return unescape(text) if "&lt;/p&gt;" in text else None


def plain(text: str) -> str:
    return " ".join(unescape(without_tags(_markup(text) or text)).split())


def prose_size(text: str) -> int:
    """Return the length of a string that is running text, or 0 for a label, an address, code or a list of names."""
    if len(text) * 3 < SENTENCE:
        return 0
    text = plain(text)
    sample, size = text[:_SAMPLE], size_of(text)
    has_words = len(words_in(sample)) * _LONGEST_WORD > len(sample) and (" " in sample or not sample.isascii())
    if size < SENTENCE or not has_words or len(_NOT_PROSE.findall(sample)) * SENTENCE > len(sample):
        return 0
    is_list = sample.count(",") * _LONGEST_WORD > len(sample)
    return 0 if is_list and not unicode_pattern(r"\p{Sentence_Terminal}").search(sample) else size


def is_summary(html: str) -> bool:
    """That is one short paragraph, or a short text that breaks off."""
    text = plain(html)
    if len(_BLOCK_TAG.findall(html)) > 2 or size_of(text) > _LONGEST_OPENING:
        return size_of(text) < _LONGEST_OPENING and trails_off(text)
    return size_of(text) < _LONGEST_SUMMARY or trails_off(text) or not ends_sentence(text)


def as_blocks(text: str) -> str:
    markup = _markup(text)
    if markup and _BLOCK_TAG.search(markup):
        return markup
    if not _MARKDOWN.search(text):  # plain text has a line for each paragraph, and an indent is no code
        text = _NEW_PARAGRAPH.sub("\n\n", text.strip())
    import mistune  # which bounds its own depth and time

    return str(mistune.html(text))


def as_span(text: str) -> str:
    """Return a string that is one block, or a part of one."""
    return _markup(text) or (as_blocks(text) if "\n\n" in text.strip() else escape(unescape(text)))


class HiddenBody(NamedTuple):
    html: str
    page_type: PageType
    source: str  # in words, for `explain()`
    is_whole: bool = True  # and no summary or opening
    element: Element | None = None
    is_page: bool = False  # with its menus and all

    @property
    def size(self) -> int:
        return size_of(plain(self.html))


def as_post(author: str, time: str, text: str, votes: str = "", *, is_accepted: bool = False) -> str:
    """The rules for threads read microdata first."""
    facts = {"author": author, "datePublished": time, "upvoteCount": votes}
    head = "".join([f'<meta itemprop={name} content="{escape(value)}">' for name, value in facts.items()])
    return (
        f"<div class=post itemscope itemtype=Comment{' itemprop=acceptedAnswer' * is_accepted}>"
        f"<div class=head>{head}#1</div><div itemprop=text>{as_blocks(text)}</div></div>"
    )
