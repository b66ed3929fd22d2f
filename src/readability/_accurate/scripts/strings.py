"""Makes HTML of a string that may be HTML already, Markdown or plain prose."""

import re
from html import escape, unescape
from itertools import groupby

from ..._dom.patterns import pattern
from ..._dom.prose import SENTENCE, size_of, unicode_pattern

_TAG = pattern(r"<[a-zA-Z/!][^<>]*+>")
_HTML = pattern(r"</(?:a|b|div|em|h[1-6]|i|li|p|span|strong|t[dr])>|<(?:br|img|p)\b[^<>]*+>", re.IGNORECASE)
_BLOCK_TAG = pattern(r"<(?:br|div|h[1-6]|li|p|table)\b", re.IGNORECASE)
_NOT_PROSE = pattern(r"[{}=_\\]|://|[a-z][;(][a-z]")
_LINE_MARK = pattern(r" {0,3}(?:(#{1,6}) |([-*+] )|(\d{1,3}[.)] )|(> ?))")
_INLINE = pattern(
    r"`([^`\n]{1,300})`|(!?)\[([^\[\]\n]{0,300})\]\(([^\s()]{1,1000})[^()\n]{0,200}\)"
    r"|\*\*([^*\n]{1,300})\*\*|(?<![\w*])[*_]([^\s*_][^*_\n]{0,300})[*_](?![\w*])"
)
_FENCE = pattern(r"^```([\w+#-]{0,20})[^\n`]*+$", re.MULTILINE)
_SAMPLE = 2000
_LONGEST_WORD = 25  # on average


def _markup(text: str) -> str | None:
    if _HTML.search(text) and "\n```" not in text:
        return text
    return unescape(text) if "&lt;/p&gt;" in text else None


def plain(text: str) -> str:
    return " ".join(unescape(_TAG.sub(" ", _markup(text) or text)).split())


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


def _inline(found: re.Match[str]) -> str:
    code, picture, label, address, bold, italic = found.groups()
    if address:
        return f'<img src="{address}" alt="{label}">' if picture else f'<a href="{address}">{label}</a>'
    return f"<code>{code}</code>" if code else f"<strong>{bold}</strong>" if bold else f"<em>{italic}</em>"


def _line(text: str) -> str:
    return _INLINE.sub(_inline, escape(unescape(text)))


def _kind(line: str) -> int:
    """Return the group of `_LINE_MARK` that opens a line, or 0."""
    found = _LINE_MARK.match(line)
    return (found.lastindex or 0) if found else 0


def _paragraphs(text: str) -> str:
    parts = []
    for kind, run in groupby(filter(str.strip, text.split("\n")), _kind):
        lines = [
            (found, _line(line[found.end() if found else 0 :])) for line in run for found in [_LINE_MARK.match(line)]
        ]
        for found, line in lines:
            tag = f"h{max(len(found[1]), 2)}" if found and found[1] else "li" if kind in (2, 3) else "p"
            parts.append(f"<{tag}>{line}</{tag}>")
        if around := {2: "ul", 3: "ol", 4: "blockquote"}.get(kind):
            parts[-len(lines) :] = [f"<{around}>", *parts[-len(lines) :], f"</{around}>"]
    return "".join(parts)


def _unwrapped(text: str) -> str:
    """A line that starts in lower case, after one that ends in a word, goes on from it."""
    return re.sub(r"(?m)^([^#\n].{40,}+)(?<=[\w,])\n++(?=[a-z])", r"\1 ", text)


def as_blocks(text: str) -> str:
    if (markup := _markup(text)) is not None:
        return markup if _BLOCK_TAG.search(markup) else "".join(f"<p>{line}</p>" for line in markup.split("\n"))
    prose, *rest = _FENCE.split(text.replace("\r", ""))
    parts = [_paragraphs(_unwrapped(prose))]
    for place, (language, part) in enumerate(zip(rest[::2], rest[1::2], strict=True)):
        code = f'<pre data-language="{language}">{escape(part)}</pre>'
        parts.append(_paragraphs(_unwrapped(part)) if place % 2 else code)
    return "".join(parts)


def as_span(text: str) -> str:
    """Return a string that is one block, or a part of one."""
    return _markup(text) or (as_blocks(text) if "\n\n" in text.strip() else escape(unescape(text)))
