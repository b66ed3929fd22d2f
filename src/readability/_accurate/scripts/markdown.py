"""Reads the common part of Markdown, of which plain prose is a case."""

import re
from html import escape
from itertools import groupby
from operator import itemgetter

from ..._dom.patterns import pattern
from ..._dom.snippets import unescape

_LINE_MARK = pattern(
    r" {0,12}(?:(?P<heading>#{1,6}) |(?P<ul>[-*+]) |(?P<ol>[0-9]{1,3})[.)] |(?P<blockquote>>) ?|(?P<table>\|))"
)
_INLINE = pattern(
    r"`([^`\n]{1,300})`|(!?)\[([^\[\]\n]{0,300})\]\(([^\s()]{1,1000})[^()\n]{0,200}\)"
    r"|\*\*([^*\n]{1,300})\*\*|(?<![\w*])[*_]([^\s*_][^*_\n]{0,300})[*_](?![\w*])"
)
_FENCE = pattern(r"^```([\w+#-]{0,20})[^\n`]*+$", re.MULTILINE)


def _inline(found: re.Match[str]) -> str:
    code, picture, label, address, bold, italic = found.groups()
    if address:
        return f'<img src="{address}" alt="{label}">' if picture else f'<a href="{address}">{label}</a>'
    return f"<code>{code}</code>" if code else f"<strong>{bold}</strong>" if bold else f"<em>{italic}</em>"


def _line(text: str) -> str:
    return _INLINE.sub(_inline, escape(unescape(text)))


def _marked(line: str) -> tuple[str, str, str]:
    """Return the name of the mark that opens a line, the mark, and the rest as HTML."""
    found = _LINE_MARK.match(line)
    if found is None or found.lastgroup is None:
        return "", "", _line(line)
    return found.lastgroup, found[found.lastgroup], _line(line[found.end() :])


def _block(kind: str, mark: str, line: str) -> str:
    if kind == "table":
        cells = [f"<td>{cell.strip()}</td>" for cell in line.rstrip().removesuffix("|").split("|")]
        return f"<tr>{''.join(cells)}</tr>" if line.strip("|:- ") else ""  # else it is the rule under the head
    tag = f"h{max(len(mark), 2)}" if kind == "heading" else "li" if kind in ("ol", "ul") else "p"
    return f"<{tag}>{line}</{tag}>"


def _paragraphs(text: str) -> str:
    parts = []
    for kind, run in groupby(map(_marked, filter(str.strip, text.split("\n"))), itemgetter(0)):
        lines = list(run)
        start = f" start={lines[0][1]}" if kind == "ol" and lines[0][1] != "1" else ""
        inner = "".join([_block(*line) for line in lines])
        parts.append(inner if kind in ("", "heading") else f"<{kind}{start}>{inner}</{kind}>")
    return "".join(parts)


def _unwrapped(text: str) -> str:
    """A line that starts in lower case, after one that ends in a word, goes on from it."""
    return re.sub(r"(?m)^([^#\n].{40,}+)(?<=[\w,])\n++(?=[a-z])", r"\1 ", text)


def markdown_to_html(text: str) -> str:
    prose, *rest = _FENCE.split(text.replace("\r", ""))
    parts = [_paragraphs(_unwrapped(prose))]
    for place, (language, part) in enumerate(zip(rest[::2], rest[1::2], strict=True)):
        code = f'<pre data-language="{language}">{escape(part)}</pre>'
        parts.append(_paragraphs(_unwrapped(part)) if place % 2 else code)
    return "".join(parts)
