"""Makes HTML of what the data holds: a string of HTML, Markdown or prose, a run of typed blocks, or posts."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from ..._dom.node import Element
from ..._dom.prose import SENTENCE, ends_sentence, size_of, unescape, unicode_pattern, without_tags, words_in
from ..._dom.regexes import pattern
from ..._dom.tags import HEADINGS, names
from ..._markup.names import split_name
from ..sheet import PageType
from .values import DEEPEST

Fields = dict[str, Any]

TITLE = names("headline headlines title")
ADDRESS = names("href link path permalink slug uri url")
AUTHOR = names("author creator poster user username")
DATE = names("created date published time timestamp")
TEXT = names("body children content html text value")
_TYPE = names("component kind nodetype style subtype tag tagname type typename")
_WITHIN = ("basic", "name", "rendered", "text", "username", "value")  # where an object keeps its one string

_CODE_SPAN = pattern(r"`[^`\n]{1,300}`")
_HTML = pattern(r"</(?:a|b|div|em|h[1-6]|i|li|p|span|strong|t[dr])>|<(?:br|img|p)\b[^<>]*+>", re.IGNORECASE)
_BLOCK_TAG = pattern(r"<(?:br|div|h[1-6]|li|p|table)\b", re.IGNORECASE)
_NOT_PROSE = pattern(r"[{}=_\\]|://|[a-z][;(][a-z]")
_SAMPLE = 2000
_LONGEST_WORD = 25  # on average

_LINE_MARK = pattern(
    r" {0,12}(?:(?P<heading>#{1,6}) |(?P<ul>[-*+]) |(?P<ol>[0-9]{1,3})[.)] |(?P<blockquote>>) ?|(?P<table>\|))"
)
_INLINE = pattern(
    r"`([^`\n]{1,300})`|(!?)\[([^\[\]\n]{0,300})\]\(([^\s()]{1,1000})[^()\n]{0,200}\)"
    r"|\*\*([^*\n]{1,300})\*\*|(?<![\w*])[*_]([^\s*_][^*_\n]{0,300})[*_](?![\w*])"
)
_FENCE = pattern(r"^```([\w+#-]{0,20})[^\n`]*+$", re.MULTILINE)

# The words of a type, with the tag that they stand for. The first that a type has decides.
_TAGS = {
    **{tag: "h2" if tag == "h1" else tag for tag in sorted(HEADINGS)},
    **dict.fromkeys(("heading", "header", "subhead", "subheading", "crosshead", "subtitle", "headline"), "h2"),
    **dict.fromkeys(("li", "item", "listitem"), "li"),
    **dict.fromkeys(("ol", "ordered", "numbered"), "ol"),
    **dict.fromkeys(("ul", "list"), "ul"),
    **dict.fromkeys(("blockquote", "quote"), "blockquote"),
    **dict.fromkeys(("a", "link", "hyperlink"), "a"),
    **{tag: tag for tag in ("br", "code", "em", "pre", "strong", "sub", "sup", "table", "td", "th", "tr", "span")},
    **dict.fromkeys(("p", "paragraph", "block", "div", "section"), "div"),
}
_PICTURES = names("figure image img photo picture")
_NO_TEXT = names(
    "ad advert advertisement aside audio button embed footer gallery nav newsletter promo related script social style "
    "svg teaser video widget"
)
_PARTS = TEXT | names("__html items")  # which hold text in any system, however short
_CODE_PARTS = TEXT - {"html"} | names("code data")
_HEADINGS = ("heading", "subheading", "title")  # of a section
_BETWEEN_ITEMS = pattern(r"</([ou]l)></div><div><\1 data-loose>| data-loose(?=><li>)")
_SOURCE, _CAPTION = names("src url"), names("caption")


def key_words(key: str) -> frozenset[str]:
    return _words(key[:100])  # cut first, since the cache keeps it


@lru_cache(maxsize=4096)
def _words(key: str) -> frozenset[str]:
    return frozenset([*split_name(key), key.lower()])


def strings_at(fields: Fields, wanted: frozenset[str]) -> Iterator[str]:
    """Yield the strings under the keys that have one of these words."""
    for key, value in fields.items():
        if not wanted.isdisjoint(key_words(key)):
            inner = map(value.get, _WITHIN) if isinstance(value, dict) else [value]
            yield from (each for each in inner if isinstance(each, str) and each)


def type_words(fields: Fields) -> set[str]:
    """Return the words of a block's type. One with a single key is of the type that the key names."""
    stated = [value for key, value in fields.items() if isinstance(value, str) and key.strip("_").lower() in _TYPE]
    return {word for name in stated or (fields if len(fields) == 1 else ()) for word in key_words(name)}


def has_title_and_address(fields: Fields) -> bool:
    """That is a story, or the teaser of one, and no part of a text."""
    return any(strings_at(fields, TITLE)) and any(strings_at(fields, ADDRESS))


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
    has_words = len(words_in(sample)) * _LONGEST_WORD > len(sample) and (" " in sample or not sample.isascii())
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


class BlockWriter:
    def __init__(self, keys: set[str]) -> None:
        """`keys` lead to the run's prose, and so to its short texts too."""
        self._keys = keys | _PARTS
        self._written: set[str] = set()

    def write(self, blocks: list[Any]) -> str:
        parts = (self._any(block, 0) for block in blocks)
        html = "".join([f"<div>{part}</div>" for part in parts if part])
        return _BETWEEN_ITEMS.sub("", html)

    def _any(self, value: Any, depth: int) -> str:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, list) and depth < DEEPEST:
            return "" if _are_names(value) else _joined([self._any(inner, depth + 1) for inner in value])
        return self._block(value, depth + 1) if isinstance(value, dict) and depth < DEEPEST else ""

    def _text(self, text: str) -> str:
        if text in self._written or (text.startswith(("http://", "https://")) and " " not in text):
            return ""
        self._written.update([text] if prose_size(text) else [])
        return as_span(text)

    def _block(self, fields: Fields, depth: int) -> str:
        if isinstance(data := fields.get("data"), dict) and "type" in fields:  # the type's own fields may lie apart
            fields = data | {key: value for key, value in fields.items() if key != "data"}
        kind = type_words(fields)
        if not _PICTURES.isdisjoint(kind) and "text" not in kind:
            return _picture(fields)
        tag = next((tag for word, tag in _TAGS.items() if word in kind), "")
        if not _NO_TEXT.isdisjoint(kind) or (tag != "a" and has_title_and_address(fields)):
            return ""
        if tag in ("code", "pre") and (code := _code(fields, depth)):
            tag = "pre" if "\n" in code or "code" in fields else tag
            return f"<{tag}>{escape(code)}</{tag}>"
        values = [value for key, value in fields.items() if key in self._keys or (tag and len(fields) == 1)]
        strings = [value for value in values if isinstance(value, str)]
        # A text is often there twice, as HTML and plain.
        values = [value for value in values if not isinstance(value, str) or value is max(strings, key=len)]
        if tag in ("ol", "ul"):
            items = (self._any(item, depth) for value in values if isinstance(value, list) for item in value)
            inner = "".join([item if item.startswith("<li>") else f"<li>{item}</li>" for item in items if item])
        elif tag == "table" and (rows := self._rows(values, depth)):
            inner = rows
        else:
            inner = _joined([self._any(value, depth) for value in values])
        if tag == "a":
            holders = (fields, *(each for each in fields.values() if isinstance(each, dict)))
            href = next((address for each in holders for address in strings_at(each, ADDRESS)), "")
            return f'<a href="{escape(href)}">{inner or escape(href)}</a>'
        if not tag and not kind and inner[:1].isupper() and ends_sentence(inner) and prose_size(inner):
            tag = "div"
        if isinstance(marks := fields.get("listItem"), str):  # each item is a block, with no list around it
            return (
                f"<ol data-loose><li>{inner}</li></ol>"
                if "number" in marks
                else f"<ul data-loose><li>{inner}</li></ul>"
            )
        html = "<br>" if tag == "br" else f"<{tag}>{inner}</{tag}>" if tag and inner else inner
        title = next(
            (title for key in _HEADINGS if key not in self._keys and isinstance(title := fields.get(key), str)), ""
        )
        return f"<h2>{as_span(title)}</h2>{html}" if title and inner and tag in ("", "div") else html

    def _rows(self, values: list[Any], depth: int) -> str:
        """A table may be bare lists of cells."""
        rows = (row for value in values if isinstance(value, list) for row in value if isinstance(row, list))
        cells = ([f"<td>{self._any(cell, depth)}</td>" for cell in row] for row in rows)
        return "".join([f"<tr>{''.join(row)}</tr>" for row in cells])


def _code(value: Any, depth: int) -> str:
    """Return the text of a block of code, in which nothing is markup."""
    if isinstance(value, str) or depth >= DEEPEST:
        return value if isinstance(value, str) else ""
    if isinstance(value, dict):
        return max((_code(inner, depth + 1) for key, inner in value.items() if key in _CODE_PARTS), key=len, default="")
    return "".join([_code(inner, depth + 1) for inner in value]) if isinstance(value, list) else ""


def _are_names(values: list[Any]) -> bool:
    """A list of ids is no text."""
    return len(values) > 1 and all(isinstance(each, str) and each.isascii() and " " not in each for each in values)


def _joined(parts: list[str]) -> str:
    """Spans bring their own spaces, and the fields of a block do not."""
    parts = list(filter(None, parts))
    pairs = zip(["", *parts], parts, strict=False)
    return "".join(
        [f" {part}" if before[-1:] in (".", "?", "!") and part[0].isalpha() else part for before, part in pairs]
    )


def _picture(fields: Fields) -> str:
    holders = (fields, *(each for each in fields.values() if isinstance(each, dict)))
    source = next((each for holder in holders for each in strings_at(holder, _SOURCE) if "/" in each), "")
    caption = next((each for holder in holders for each in strings_at(holder, _CAPTION)), "")
    return source and f'<figure><img src="{escape(source)}"><figcaption>{as_span(caption)}</figcaption></figure>'


class HiddenBody(NamedTuple):
    html: str
    size: int  # of its prose
    page_type: PageType
    source: str  # in words, for `explain()`
    element: Element | None = None


class Message(NamedTuple):
    author: str
    time: str
    text: str
    votes: str = ""
    is_accepted: bool = False


def as_thread(messages: list[Message]) -> str:
    """The rules for threads read microdata first."""
    return "".join(
        f"<div class=post itemscope itemtype=Comment{' itemprop=acceptedAnswer' * each.is_accepted}><div class=head>"
        f'<meta itemprop=upvoteCount content="{escape(each.votes)}">'
        f'<meta itemprop=author content="{escape(each.author)}">'
        f'<meta itemprop=datePublished content="{escape(each.time)}">'
        f"#{number}</div><div itemprop=text>{as_blocks(each.text)}</div></div>"
        for number, each in enumerate(messages, 1)
    )


def as_items(tag: str, items: list[str]) -> str:
    return f"<{tag}>{''.join(f'<li>{escape(item)}</li>' for item in items)}</{tag}>" if items else ""
