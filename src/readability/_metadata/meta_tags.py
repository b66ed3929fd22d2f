"""The fields that describe an article, and upstream's reading of them from meta tags."""

import re
from dataclasses import dataclass

from .._dom import js
from .._dom.page import Page
from .._dom.regexes import pattern
from .._dom.urls import is_url

_NAMED = {"quot": '"', "amp": "&", "apos": "'", "lt": "<", "gt": ">"}
_NAMED_ENTITY = pattern(f"&({'|'.join(_NAMED)});")
_NUMERIC_ENTITY = pattern("&#(?:[xX]([0-9a-fA-F]+)|([0-9]+));")

_S = f"{js.SPACE}*+"
_PROPERTY = pattern(
    f"(?:article|dc|dcterm|og|twitter){_S}:{_S}(?:author|creator|description|published_time|title|site_name)"
)
_NAME = pattern(
    f"{_S}(?:(?:dc|dcterm|og|twitter|parsely|weibo:(?:article|webpage)){_S}[-.:]{_S})?"
    f"(?:author|creator|pub-date|description|title|site_name){_S}"
)
_SOURCES = ("dc:", "dcterm:", "og:", "weibo:article:", "weibo:webpage:", "", "twitter:")


@dataclass(slots=True)
class Metadata:
    title: str = ""
    byline: str = ""
    excerpt: str = ""
    site_name: str = ""
    published_time: str = ""


def _character(entity: re.Match[str]) -> str:
    # Eight digits are past Unicode in either base, and `int` refuses thousands.
    digits = (entity[1] or entity[2]).lstrip("0")[:8]
    code = int(digits or "0", 16 if entity[1] else 10)
    return chr(code) if 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else "\ufffd"


def unescape(text: str) -> str:
    """`_unescapeHtmlEntities`: five names, then numbers."""
    if "&" not in text:
        return text
    return _NUMERIC_ENTITY.sub(_character, _NAMED_ENTITY.sub(lambda entity: _NAMED[entity[1]], text))


def _values(page: Page) -> dict[str, str]:
    values = {}
    for meta in page.find("meta"):
        found = (name := meta.get("property")) and _PROPERTY.search(js.ascii_lower(name))
        found = found or ((name := meta.get("name")) and _NAME.fullmatch(js.ascii_lower(name)))
        if found and (content := meta.get("content")):
            values["".join(js.split_at_spaces(found[0])).replace(".", ":")] = js.trim(content)
    return values


def get_meta_tags(page: Page) -> Metadata:
    values = _values(page)

    def first(*keys: str) -> str:
        return next(filter(None, map(values.get, keys)), "")

    author = first("article:author")  # often the address of a profile
    return Metadata(
        title=first(*(source + "title" for source in _SOURCES), "parsely-title"),
        byline=first("dc:creator", "dcterm:creator", "author", "parsely-author")
        or ("" if not author or is_url(author) else author),
        excerpt=first(*(source + "description" for source in _SOURCES)),
        site_name=first("og:site_name"),
        published_time=first("article:published_time", "parsely-pub-date"),
    )
