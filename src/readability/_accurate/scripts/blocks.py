"""Makes HTML of a run of typed blocks, as content systems keep a text."""

from html import escape
from typing import Any

from ..._dom.patterns import pattern
from ..._dom.prose import ends_sentence
from ..._dom.tags import HEADINGS, names
from .fields import ADDRESS, TEXT, Fields, has_title_and_address, strings_at, type_words
from .flattened import DEEPEST
from .strings import as_span, prose_size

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
