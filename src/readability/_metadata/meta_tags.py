"""Metadata from `<meta>` tags."""

from .._dom import js
from .._dom.page import Page
from .._dom.patterns import pattern
from .._dom.urls import is_url
from .fields import Metadata

_S = f"{js.SPACE}*+"
_PROPERTY = pattern(
    f"(?:article|dc|dcterm|og|twitter){_S}:{_S}(?:author|creator|description|published_time|title|site_name)"
)
_NAME = pattern(
    f"{_S}(?:(?:dc|dcterm|og|twitter|parsely|weibo:(?:article|webpage)){_S}[-.:]{_S})?"
    f"(?:author|creator|pub-date|description|title|site_name){_S}"
)
_SOURCES = ("dc:", "dcterm:", "og:", "weibo:article:", "weibo:webpage:", "", "twitter:")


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
