"""Metadata from JSON-LD, read as narrowly as upstream reads it."""

import json
from typing import Any, NoReturn

from .._dom import js
from .._dom.page import Page
from .._dom.regexes import pattern
from .meta_tags import Metadata
from .title import SIMILAR, Similarity, get_article_title

# Upstream anchors only the first and the last of its names, so the rest match anywhere.
_ARTICLE_TYPE = pattern(
    r"\AArticle|(?:AdvertiserContent|News|Satirical|Scholarly|Tech)Article|Report"
    r"|(?:SocialMedia|Blog|DiscussionForum)Posting|APIReference\Z"
)
_SCHEMA_ORG = pattern(r"https?://schema\.org/?")


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def _number(digits: str) -> float:
    """A float rounds a long id, and `int` refuses thousands of digits."""
    return int(digits) if 15 < len(digits) < 4000 else float(digits)


def parse_script(text: str, *, strict: bool = True) -> object:
    """Return a script's JSON, or None if it is broken."""
    if (inner := text.lstrip(js.WHITESPACE)).startswith("<![CDATA["):
        text = inner.removeprefix("<![CDATA[")
    if (inner := text.rstrip(js.WHITESPACE)).endswith("]]>"):
        text = inner.removesuffix("]]>")
    try:
        return json.loads(text, parse_constant=_refuse, parse_int=_number, strict=strict)
    except (ValueError, RecursionError):
        return None


def _get(value: object, key: str) -> object:
    return value.get(key) if isinstance(value, dict) else None


def _string(value: object, key: str) -> str | None:
    found = _get(value, key)
    return found if isinstance(found, str) else None


def _truthy(value: object) -> bool:
    return isinstance(value, (list, dict)) or bool(value)


def _first_article(items: list[Any]) -> dict[str, Any] | None:
    for item in items:
        kind = _get(item, "@type")
        if item is None or (_truthy(kind) and not isinstance(kind, str)):
            return None  # upstream throws here, and passes over the script
        if isinstance(kind, str) and _ARTICLE_TYPE.search(kind):
            return dict(item)
    return None


def _article_in(data: object) -> dict[str, Any] | None:
    if isinstance(data, list):
        data = _first_article(data)
    if not _SCHEMA_ORG.fullmatch(_string(data, "@context") or _string(_get(data, "@context"), "@vocab") or ""):
        return None
    graph = _get(data, "@graph")
    return _first_article(graph if isinstance(graph, list) and not _truthy(_get(data, "@type")) else [data])


def _title(article: dict[str, Any], page: Page) -> str:
    name, headline = _string(article, "name"), _string(article, "headline")
    if name is None or headline is None or name == headline:
        return js.trim((headline if name is None else name) or "")
    # Some sites put their own name in one of the two.
    title = get_article_title(page)
    return headline if Similarity(name).to(title) <= SIMILAR < Similarity(headline).to(title) else name


def _byline(author: object) -> str:
    authors = author if isinstance(author, list) else [author]
    names = [_string(each, "name") for each in authors]
    if not names or names[0] is None:
        return ""
    return ", ".join(js.trim(name) for name in names if name is not None)


def get_json_ld(page: Page) -> Metadata:
    """`_getJSONLD`: the first script that describes an article."""
    for script in page.find("script", outside=("template",)):
        if script.get("type") == "application/ld+json" and (article := _article_in(parse_script(script.text or ""))):
            return Metadata(
                title=_title(article, page),
                byline=_byline(article.get("author")),
                excerpt=js.trim(_string(article, "description") or ""),
                site_name=js.trim(_string(article.get("publisher"), "name") or ""),
                published_time=js.trim(_string(article, "datePublished") or ""),
            )
    return Metadata()
