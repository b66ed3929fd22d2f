"""What readability-lxml's callers import from `readability.htmls`."""

import copy
import re
from collections.abc import Iterator
from itertools import islice

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from ._compat import elements, html_tree
from ._dom.page import load
from ._dom.prose import HAN
from .cleaners import clean_attributes, normalize_spaces
from .encoding import get_encoding

__all__ = ["build_doc", "get_author", "get_body", "get_title", "norm_title", "normalize_entities", "shorten_title"]

_PLAIN = {"—": "-", "–": "-", "&mdash;": "-", "&ndash;": "-", "\xa0": " ", "«": '"', "»": '"', "&quot;": '"'}
_FANCY = re.compile("|".join(_PLAIN))

# Where a page shows its headline, and the measures of a title, as readability-lxml has them.
_HEADLINE_TAGS = ("h1", "h2", "h3")
_HEADLINE_IDS = ("title", "head", "heading")
_HEADLINE_CLASSES = frozenset("pageTitle news_title title head heading contentheading small_header_red".split())
_SEPARATORS = (" | ", " - ", " :: ", " / ")
_SHORTEST_HEADLINE = 15
_FEWEST_WORDS = 4  # or characters, where there is Han
_LENGTHS, _HAN_LENGTHS = range(16, 150), range(4, 100)
_MOST_ELEMENTS = 30  # in a headline
_has_han = re.compile(f"[{HAN}]").search
NO_AUTHOR = "[no-author]"


def build_doc(page: str | bytes) -> tuple[HtmlElement, str | None]:
    """Return the page's tree, and its encoding if it came as bytes."""
    loaded = load(page)
    if loaded is None:
        raise etree.ParserError("the document is empty, or is not text")
    return html_tree(loaded), get_encoding(page) if isinstance(page, bytes) else None


def normalize_entities(cur_title: str) -> str:
    """Write dashes, guillemets and no-break spaces in ASCII."""
    return _FANCY.sub(lambda found: _PLAIN[found[0]], cur_title)


def norm_title(title: str | None) -> str:
    return normalize_entities(normalize_spaces(title))


def get_title(doc: HtmlElement) -> str:
    """Return the whole `<title>`, or "[no-title]"."""
    title = doc.findtext(".//title")
    return norm_title(title) if title else "[no-title]"


def get_author(doc: HtmlElement) -> str:
    """Return what `<meta name="author">` says, or "[no-author]"."""
    meta = doc.find(".//meta[@name='author']")
    return (meta is not None and meta.get("content")) or NO_AUTHOR


def get_body(doc: HtmlElement) -> str:
    """Return the `<body>` in ASCII, without scripts and styles. A tree that has none is returned whole."""
    body = doc.find(".//body")
    top = copy.deepcopy(body if body is not None and len(body) else doc)
    etree.strip_elements(top, "script", "style", "link", with_tail=False)
    return clean_attributes(lxml.html.tostring(top).decode())


def shorten_title(doc: HtmlElement) -> str:
    """Return the title without the site's name, or ""."""
    title = norm_title(doc.findtext(".//title"))
    short = max(_headlines_in(title, doc), key=len, default="") or _main_part(title)
    return short if len(short) in (_HAN_LENGTHS if _has_han(short) else _LENGTHS) else title


def _headlines_in(title: str, doc: HtmlElement) -> Iterator[str]:
    """Yield the page's headlines that are part of its title."""
    unquoted = title.replace('"', "")
    for element in elements(doc):
        if (
            element.tag in _HEADLINE_TAGS
            or element.get("id") in _HEADLINE_IDS
            or not _HEADLINE_CLASSES.isdisjoint(element.get("class", "").split())
        ):
            for text in map(norm_title, (element.text, _short_text(element))):
                if len(text) >= _SHORTEST_HEADLINE and " " in text and text.replace('"', "") in unquoted:
                    yield text


def _short_text(element: HtmlElement) -> str:
    """Return an element's text, unless it is too big for a headline: reading all of nested ones is quadratic."""
    is_small = next(islice(element.iter(), _MOST_ELEMENTS, None), None) is None
    return element.text_content() if is_small else ""


def _main_part(title: str) -> str:
    def can_stand_alone(part: str) -> bool:
        return len(part if _has_han(part) else part.split()) >= _FEWEST_WORDS

    splits = (title.split(separator) for separator in _SEPARATORS if separator in title)
    ends = (end for parts in splits for end in (parts[0], parts[-1]))
    after_colon = title.rpartition(": ")[2]
    return next(filter(can_stand_alone, (*ends, after_colon)), title.partition(": ")[2] or title)
