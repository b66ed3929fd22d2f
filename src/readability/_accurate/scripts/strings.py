"""Makes HTML of a string that may be HTML already, Markdown or plain prose."""

import re
from html import escape

from ..._dom.patterns import pattern
from ..._dom.prose import SENTENCE, size_of, unicode_pattern
from ..._dom.snippets import unescape, without_tags
from .markdown import markdown_to_html

_CODE_SPAN = pattern(r"`[^`\n]{1,300}`")
_HTML = pattern(r"</(?:a|b|div|em|h[1-6]|i|li|p|span|strong|t[dr])>|<(?:br|img|p)\b[^<>]*+>", re.IGNORECASE)
_BLOCK_TAG = pattern(r"<(?:br|div|h[1-6]|li|p|table)\b", re.IGNORECASE)
_NOT_PROSE = pattern(r"[{}=_\\]|://|[a-z][;(][a-z]")
_SAMPLE = 2000
_LONGEST_WORD = 25  # on average


def _markup(text: str) -> str | None:
    if _HTML.search(_CODE_SPAN.sub("", text)) and "\n```" not in text:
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
    has_words = size > len(text) or sample.count(" ") * _LONGEST_WORD > len(sample) or sample[-1:] >= "\u0e00"
    if size < SENTENCE or not has_words or len(_NOT_PROSE.findall(sample)) * SENTENCE > len(sample):
        return 0
    is_list = sample.count(",") * _LONGEST_WORD > len(sample) and not unicode_pattern(r"\p{Sentence_Terminal}").search(
        sample
    )
    return 0 if is_list else size


def as_blocks(text: str) -> str:
    if (markup := _markup(text)) is not None:
        return markup if _BLOCK_TAG.search(markup) else "".join(f"<p>{line}</p>" for line in markup.split("\n"))
    return markdown_to_html(text)


def as_span(text: str) -> str:
    """Return a string that is one block, or a part of one."""
    return _markup(text) or (as_blocks(text) if "\n\n" in text.strip() else escape(unescape(text)))
