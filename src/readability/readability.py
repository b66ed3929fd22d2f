"""readability-lxml's `Document`, on this engine, at the path from which its callers import it."""

import copy
import dataclasses
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import lxml.html
from lxml import etree
from lxml.html import HtmlElement
from lxml.html import builder as E

from ._api import Readability
from ._compat import body_of, html_tree, make_links_absolute, mark_paths, remove
from ._dom.node import Element
from ._dom.page import Source, check_source, load
from ._dom.urls import VIDEOS, Resolver, is_url
from ._errors import ReadabilityError
from ._metadata import get_article_metadata
from ._mozilla import patterns
from ._mozilla.content import DIV_TO_P_ELEMS
from .cleaners import clean_attributes, html_cleaner, normalize_spaces
from .encoding import get_encoding
from .htmls import NO_AUTHOR, get_author, get_body, get_title, shorten_title

__all__ = ["REGEXES", "Document", "Unparseable", "compile_pattern"]

_Keywords = str | bytes | Iterable[str] | re.Pattern[str] | None
_WORD_LISTS = {
    "unlikelyCandidatesRe": patterns.UNLIKELY_WORDS,
    "okMaybeItsACandidateRe": patterns.MAYBE_CANDIDATE_WORDS,
    "positiveRe": patterns.POSITIVE_WORDS,
    "negativeRe": patterns.NEGATIVE_WORDS,
}
_PATTERNS = {name: "|".join(sorted(words)) for name, words in _WORD_LISTS.items()} | {
    "displayNoneRe": r"(?:^|;)\s*+(?:display\s*+:\s*+none|visibility\s*+:\s*+hidden)\s*+(?:!important\s*+)?(?:;|$)",
    # These three are for callers that read them. The engine has no such rules.
    "divToPElementsRe": f"<({'|'.join(sorted(DIV_TO_P_ELEMS))})",
    "callToActionRe": r"^\s*+(?:download|get the latest|sign up|subscribe)\b",
    "editorialLeadRe": r"(?<![^\s_-])(?:dek|standfirst|story[\s_-]*+lead|subhead|subtitle)(?![^\s_-])",
}
REGEXES = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in _PATTERNS.items()}
_PARAGRAPHS = ("p", "pre", "td", "blockquote")


class Unparseable(ReadabilityError):
    """The input is empty, is not HTML, or is past a limit."""


class _Empty(Unparseable, etree.ParserError):
    """readability-lxml raises the one from `summary`, and the other from the other methods."""


@contextmanager
def _as_unparseable() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise Unparseable(str(error)) from error


def compile_pattern(elements: _Keywords) -> re.Pattern[str] | None:
    """Return a pattern for keywords, which come as a list or with commas between them."""
    if not elements or isinstance(elements, re.Pattern):
        return elements if isinstance(elements, re.Pattern) else None
    if isinstance(elements, (str, bytes)):
        elements = [elements if isinstance(elements, str) else elements.decode()]
    words = [word.strip() for item in elements for word in item.split(",") if word.strip()]
    return re.compile("|".join(map(re.escape, words))) if words else None


class Document:
    """A stand-in for readability-lxml's class. Each method reads `input` afresh, and leaves its tree in `html`."""

    def __init__(
        self,
        input: Source,
        positive_keywords: _Keywords = None,
        negative_keywords: _Keywords = None,
        url: str | None = None,
        min_text_length: int = 25,
        retry_length: int = 250,
        xpath: bool = False,
        handle_failures: str | None = "discard",
    ) -> None:
        self.input = input
        self.html: HtmlElement | None = None
        self.encoding: str | None = None
        self.positive_keywords = compile_pattern(positive_keywords)
        self.negative_keywords = compile_pattern(negative_keywords)
        self.url = url
        self.min_text_length = min_text_length
        self.retry_length = retry_length
        self.xpath = xpath
        self.handle_failures = handle_failures

    def title(self) -> str:
        """Return the whole `<title>`, or "[no-title]"."""
        return get_title(self._html(True))

    def short_title(self) -> str:
        """Return the title without the site's name, or ""."""
        return shorten_title(self._html(True))

    def author(self) -> str:
        """Return what `<meta name="author">` says, or else the byline, or "[no-author]"."""
        if (declared := get_author(self._html(True))) != NO_AUTHOR:
            return declared
        with _as_unparseable():
            page = load(self.input)
            byline = page and get_article_metadata(page, json_ld=True).byline
            article = None if byline else Readability(self.input).parse()
        return byline or (article and article.byline) or NO_AUTHOR

    def content(self) -> str:
        """Return the whole `<body>`, without scripts, styles and what is hidden."""
        return get_body(self._html(True))

    def summary(self, html_partial: bool = False, keep_all_images: bool = False) -> str:
        """Return the article's HTML: one `<div>`, in `<html><body>` unless `html_partial`.

        A page with no paragraph, such as one picture, gives `<body id="readabilityBody">` instead.
        """
        doc = self._html(True)
        with _as_unparseable():
            article = self._article(doc, keep_all_images, max(int(self.retry_length), 1))
            if article is not None and _length(article) < self.retry_length:
                # Of attempts that all fall short upstream takes the longest, which may be a comment. Take the first.
                article = self._article(doc, keep_all_images, 1)
        if article is None:
            self.html = _as_body(_without_controls(body_of(doc)))
        elif not self._has_paragraph(article):
            self.html = _as_body(article)
        else:
            self.html = article if html_partial else E.HTML(E.BODY(article))
        return self.get_clean_html()

    def get_clean_html(self) -> str:
        """Return `html` as a string. `summary` ends with this, so a subclass can change how it is written."""
        return clean_attributes(lxml.html.tostring(self._html(), encoding="unicode", with_tail=False))

    # Subclasses call and override the next two, despite their names.

    def _html(self, force: bool = False) -> HtmlElement:
        if force or self.html is None:
            self.html = self._parse(self.input)
        return self.html

    def _parse(self, input: Source) -> HtmlElement:
        url = self.url if self.url and is_url(self.url) else None
        with _as_unparseable():
            check_source(input, None)
            page = load(input, None, url)
        if page is None:
            raise _Empty("the document is empty, or is not text")
        self.encoding = (
            get_encoding(input, url=url) if isinstance(input, bytes) else None if isinstance(input, str) else "utf-8"
        )
        with _as_unparseable():
            return self._prepare(html_tree(page), Resolver.of(page, url))

    def _prepare(self, doc: HtmlElement, resolver: Resolver) -> HtmlElement:
        if self.xpath:
            mark_paths(doc)
        remove(doc, filter(_is_hidden, doc.xpath(".//*[@hidden or @style][not(self::body)]")))
        if resolver.base is not None:
            etree.strip_elements(doc, "base", with_tail=False)
            make_links_absolute(doc, dataclasses.replace(resolver, keeps_fragments=False), self.handle_failures)
            doc.getroottree().docinfo.URL = resolver.base  # for `srcset`, and pictures that load late
        html_cleaner(doc)  # last, since a base may have made a script of a link
        return doc

    def _article(self, doc: HtmlElement, keep_all_images: bool, char_threshold: int) -> HtmlElement | None:
        """Run the default mode, and return a plain `<div>` with what it kept."""
        found: list[Element] = []

        def keep(content: Element) -> str:
            found.append(content)
            return ""

        reader = Readability(doc, char_threshold=char_threshold, keep_classes=True, serializer=keep)
        reader._options = dataclasses.replace(
            reader._options,
            positive_keywords=self.positive_keywords,
            negative_keywords=self.negative_keywords,
            word_lists=tuple(re.compile(REGEXES[name]) for name in _WORD_LISTS),
            keep_all_images=keep_all_images,
        )
        if reader.parse() is None:
            return None
        article = found[0][0]
        assert isinstance(article, HtmlElement)
        article.attrib.clear()
        html_cleaner(article)  # the engine makes addresses of other attributes, for pictures that load late
        return copy.deepcopy(article)

    def _has_paragraph(self, article: HtmlElement) -> bool:
        walk = etree.iterwalk(article, ("start",), tag=_PARAGRAPHS)
        for _, paragraph in walk:
            if _length(paragraph) >= self.min_text_length:
                return True
            walk.skip_subtree()
        return False


def _length(element: HtmlElement) -> int:
    return len(normalize_spaces(element.text_content()))


def _is_hidden(element: HtmlElement) -> bool:
    return "hidden" in element.attrib or REGEXES["displayNoneRe"].search(element.get("style", "")) is not None


def _without_controls(body: HtmlElement) -> HtmlElement:
    remove(body, [frame for frame in body.iter("iframe") if not VIDEOS.search(frame.get("src", ""))])
    etree.strip_elements(body, "head", "form", "noscript", "textarea", with_tail=False)
    return body


def _as_body(element: HtmlElement) -> HtmlElement:
    body = element if element.tag in ("html", "body", "div") else E.BODY(element)
    body.tag = "body"
    body.set("id", "readabilityBody")
    return body
