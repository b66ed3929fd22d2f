"""readability-lxml's `Document`, on this engine, at the path from which its callers import it."""

import dataclasses
import re
from collections.abc import Iterable

from ._api import Readability
from ._dom.build import Builder
from ._dom.node import subtree
from ._dom.page import Page, Source, check_source, load
from ._dom.urls import Resolver, is_harmless, is_url
from ._errors import ReadabilityError
from ._metadata import get_article_metadata
from ._metadata.title import document_title
from ._mozilla.postprocess import fix_relative_uris
from ._mozilla.prepare import prepare
from ._render.inner_html import inner_html
from ._render.tokens import Token, flatten

__all__ = ["Document", "Unparseable"]

_Keywords = str | bytes | Iterable[str] | re.Pattern[str] | None
# readability-lxml writes a title's dashes and quotation marks in ASCII.
_PLAIN_PUNCTUATION = str.maketrans({"—": "-", "–": "-", "«": '"', "»": '"'})


class Unparseable(ReadabilityError):
    """The input is empty, is not HTML, or is past a limit."""


class Document:
    """A stand-in for readability-lxml's class. `min_text_length`, `xpath` and `handle_failures` have no effect."""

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
        self.positive_keywords = _compile(positive_keywords)
        self.negative_keywords = _compile(negative_keywords)
        self.url = url
        self.min_text_length = min_text_length
        self.retry_length = retry_length
        self.xpath = xpath
        self.handle_failures = handle_failures

    def summary(self, html_partial: bool = False, keep_all_images: bool = False) -> str:
        """Return the article's HTML: one `<div>`, in `<html><body>` unless `html_partial`."""
        page = self._page()
        reader = Readability(
            self.input, url=self._url(), char_threshold=max(int(self.retry_length), 1), keep_classes=True
        )
        reader._options = dataclasses.replace(
            reader._options,
            positive_keywords=self.positive_keywords,
            negative_keywords=self.negative_keywords,
            keep_all_images=keep_all_images,
        )
        article = reader._parse_page(page)
        html = "<div></div>" if article is None else _without_handlers(article._tokens())
        return html if html_partial else f"<html><body>{html}</body></html>"

    def title(self) -> str:
        """Return the whole `<title>`, or "[no-title]"."""
        return _plain(document_title(self._page())) or "[no-title]"

    def short_title(self) -> str:
        """Return the title without the site's name, or ""."""
        from ._accurate.describe.head import Head
        from ._accurate.describe.title import without_site_name

        head = Head(self._page(), json_ld=True)
        return _plain(without_site_name(head.title, head.site_name()))

    def author(self) -> str:
        """Return the byline, or "[no-author]"."""
        page = self._page()
        if declared := get_article_metadata(page, json_ld=True).byline:
            return declared
        article = Readability(self.input)._parse_page(page)
        return (article and article.byline) or "[no-author]"

    def content(self) -> str:
        """Return the whole `<body>`, without scripts and styles."""
        page = self._page()
        body = Builder(page, finish=prepare).body()
        fix_relative_uris(subtree(body), Resolver.of(page, self._url()))
        return _without_handlers([("body", body.attrs, ""), *flatten(body, {}), None])

    def _url(self) -> str | None:
        return self.url if self.url and is_url(self.url) else None

    def _page(self) -> Page:
        try:
            check_source(self.input, None)
            page = load(self.input)
        except (TypeError, ReadabilityError) as error:
            raise Unparseable(str(error)) from error
        if page is None:
            raise Unparseable("the document is empty")
        return page


def _compile(keywords: _Keywords) -> re.Pattern[str] | None:
    if not keywords or isinstance(keywords, re.Pattern):
        return keywords if isinstance(keywords, re.Pattern) else None
    if isinstance(keywords, (str, bytes)):
        keywords = [keywords if isinstance(keywords, str) else keywords.decode()]
    words = [word.strip() for item in keywords for word in item.split(",") if word.strip()]
    return re.compile("|".join(map(re.escape, words))) if words else None


def _plain(title: str) -> str:
    return " ".join(title.translate(_PLAIN_PUNCTUATION).split())


def _without_handlers(tokens: list[Token]) -> str:
    """readability-lxml's callers count on getting no event handlers, styles or script links."""

    def is_inert(name: str, value: str) -> bool:
        return not (name.startswith("on") or name in ("style", "srcdoc")) and (
            not name.endswith(("href", "action")) or is_harmless(value)
        )

    return inner_html(
        [
            (token[0], {name: value for name, value in token[1].items() if is_inert(name, value)}, "")
            if isinstance(token, tuple)
            else token
            for token in tokens
        ]
    )
