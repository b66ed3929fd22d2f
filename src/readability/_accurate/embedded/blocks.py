"""Makes HTML of a run of typed blocks, as editors and content systems store a text."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import Any

from ..._dom.prose import ends_sentence
from ..._dom.regexes import pattern
from ..._dom.tags import HEADINGS, names
from ..._markup.names import split_name
from .texts import as_span, prose_size
from .values import DEEPEST

Fields = dict[str, Any]

# Words of keys.
TITLE = names("headline headlines title")
ADDRESS = names("href link path permalink slug uri url")
SUMMARY = names("abstract dek description excerpt intro lead preview standfirst summary teaser")
APART = names(  # what stands beside a page's text
    "ad ads alt author authors bio caption code comment comments compiled consent dictionary disclaimer draft footer "
    "header i18n labels legal locales menu messages privacy promo recommended related revisions sidebar terms "
    "translations"
)
_TYPE = names("component kind nodetype style subtype tag tagname type typename")
_WITHIN = ("basic", "name", "primary", "rendered", "text", "username", "value")  # where an object keeps its one string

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
    "svg teaser video"
)
_STORIES = names("article card entry page post story")
_PARTS = names("body children content html items text value")  # which hold text in any system, however short
_NOT_INSIDE = APART | SUMMARY | TITLE
_CODE_PARTS = _PARTS - {"html"} | names("code data")
_LONGEST_KEY = 40  # a longer one is a query or an address
_HEADINGS = ("heading", "subheading", "title")  # of a section
_BETWEEN_ITEMS = pattern(r"</([ou]l)></div><div><\1 data-loose>| data-loose(?=><li>)")
_SOURCE, _CAPTION = names("src url"), names("caption")


@lru_cache(maxsize=4096)
def _words(key: str) -> frozenset[str]:
    return frozenset([*split_name(key), key.lower()])


def has_word(key: str, words: frozenset[str]) -> bool:
    return len(key) < _LONGEST_KEY and not words.isdisjoint(_words(key))


def strings_at(fields: Fields, wanted: frozenset[str]) -> Iterator[str]:
    """Yield the strings under the keys that have one of these words."""
    for key, value in fields.items():
        if has_word(key, wanted):
            inner = map(value.get, _WITHIN) if isinstance(value, dict) else [value]
            yield from (each for each in inner if isinstance(each, str) and each)


def strings_near(fields: Fields, wanted: frozenset[str]) -> Iterator[str]:
    """Yield those of the objects directly in it too."""
    holders = (each for each in (fields, *fields.values()) if isinstance(each, dict))
    return (text for holder in holders for text in strings_at(holder, wanted))


def write_blocks(blocks: list[Any]) -> str:
    parts = dict.fromkeys(_write(block, 0) for block in blocks)
    return _BETWEEN_ITEMS.sub("", "".join([f"<div>{part}</div>" for part in parts if part]))


def _write(value: Any, depth: int) -> str:
    if isinstance(value, str):
        return as_span(value)
    if isinstance(value, list) and depth < DEEPEST and not _are_names(value):
        return "".join([_write(inner, depth + 1) for inner in value])
    return _block(value, depth + 1) if isinstance(value, dict) and depth < DEEPEST else ""


def _block(fields: Fields, depth: int) -> str:
    if isinstance(data := fields.get("data"), dict) and "type" in fields:  # the type's own fields may lie apart
        fields = data | {key: value for key, value in fields.items() if key != "data"}
    stated = [value for key, value in fields.items() if isinstance(value, str) and key.strip("_").lower() in _TYPE]
    # A block with a single key is of the type that the key names.
    kind = {word for name in stated or (fields if len(fields) == 1 else ()) for word in _words(name[:_LONGEST_KEY])}
    tag = next((tag for word, tag in _TAGS.items() if word in kind), "")
    if kind & _PICTURES and "text" not in kind:
        return _picture(fields)
    is_teaser = (not kind or kind & _STORIES) and any(strings_at(fields, TITLE)) and any(strings_at(fields, ADDRESS))
    if is_teaser or kind & _NO_TEXT:
        return ""
    if (tag in ("code", "pre") or fields.get("code") is True) and (code := _code(fields, depth)):
        tag = "pre" if tag == "pre" or "\n" in code or code == fields.get("code") else "code"
        return f"<{tag}>{escape(code)}</{tag}>"
    inner = _inside(fields, tag, depth)
    if tag == "a":
        return f'<a href="{escape(next(strings_near(fields, ADDRESS), ""))}">{inner}</a>'
    if isinstance(marks := fields.get("listItem"), str):  # each item is a block, with no list around it
        tag = "ol" if "number" in marks else "ul"
        return f"<{tag} data-loose><li>{inner}</li></{tag}>"
    if not kind and inner[:1].isupper() and ends_sentence(inner) and prose_size(inner):
        tag = "div"
    html = "<br>" if tag == "br" else f"<{tag}>{inner}</{tag}>" if tag and inner else inner
    title = next((title for key in _HEADINGS if isinstance(title := fields.get(key), str)), "")
    return f"<h2>{as_span(title)}</h2>{html}" if title and inner and tag in ("", "div") else html


def _inside(fields: Fields, tag: str, depth: int) -> str:
    """Under a key that is not known to hold text, only prose counts."""
    rows = (row for key in sorted(_PARTS) if isinstance(value := fields.get(key), list) for row in value)
    if tag in ("ol", "ul"):
        items = filter(None, (_write(item, depth) for item in rows))
        return "".join([item if item.startswith("<li>") else f"<li>{item}</li>" for item in items])
    if tag == "table" and (bare := [row for row in rows if isinstance(row, list)]):
        return "".join(["<tr>" + "".join([f"<td>{_write(cell, depth)}" for cell in row]) for row in bare])
    written = {key: _write(value, depth) for key, value in fields.items() if not has_word(key, _NOT_INSIDE)}
    parts = [html for key, html in written.items() if key in _PARTS or (tag and len(fields) == 1) or prose_size(html)]
    return max(parts, key=len, default="")  # a text is often there twice, as HTML and plain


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


def _picture(fields: Fields) -> str:
    source = next((each for each in strings_near(fields, _SOURCE) if "/" in each), "")
    caption = next(strings_near(fields, _CAPTION), "")
    return source and f'<figure><img src="{escape(source)}"><figcaption>{as_span(caption)}</figcaption></figure>'
