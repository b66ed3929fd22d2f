"""Options in, stages in order, `Article` out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal, overload

from . import _options
from ._article import Article, Entry, Post
from ._constructs.interpret import read_hints
from ._constructs.meanings import Template
from ._dom import js
from ._dom.inert import disarm
from ._dom.node import Element, Node, elements, subtree, text_content, walk
from ._dom.page import Page, Source, check_element_count, check_source, load
from ._dom.parse import binary_kind
from ._dom.prose import on_one_line
from ._dom.trace import Recorder, Trace, is_debugging
from ._dom.urls import Resolver
from ._explain import Explanation
from ._extraction import EMPTY, OK, Extraction, Finding, Status
from ._metadata import get_article_metadata
from ._metadata.meta_tags import Metadata
from ._mozilla.postprocess import clean_classes, fix_relative_uris, simplify_nested_elements
from ._options import Favor, Mode, Options, SiblingGate
from ._render.inner_html import inner_html, to_element
from ._render.tokens import Token, flatten, meaningful_tree

_DEFAULT_GATE = SiblingGate()
_TOP_CANDIDATES = 5
_CHAR_THRESHOLD = 500
_NOTHING = Article(
    title=None, byline=None, dir=None, lang=None, content="", text_content="", length=0, excerpt=None, site_name=None,
    published_time=None,
)  # fmt: skip


class Readability:
    """Finds the article in a page: an lxml element or tree, a str or bytes. The source is never changed."""

    def __init__(
        self,
        source: Source,
        *,
        url: str | None = None,
        encoding: str | None = None,
        mode: Mode = "mozilla",
        root: str | None = None,
        exclude: str | Iterable[str] = (),
        include: str | Iterable[str] = (),
        favor: Favor | None = None,
        comments: bool = False,
        sibling_gate: SiblingGate = _DEFAULT_GATE,
        max_elems_to_parse: int = 0,
        nb_top_candidates: int = _TOP_CANDIDATES,
        char_threshold: int = _CHAR_THRESHOLD,
        classes_to_preserve: Iterable[str] = (),
        keep_classes: bool = False,
        disable_json_ld: bool = False,
        serializer: Callable[[Element], str] | None = None,
        allowed_video_regex: str | re.Pattern[str] | None = None,
        link_density_modifier: float = 0.0,
    ) -> None:
        check_source(source, encoding)
        _options.typed("root", root, (str, type(None)), "a CSS selector")
        _options.typed("sibling_gate", sibling_gate, SiblingGate, "a SiblingGate")
        _options.function("serializer", serializer, "from an element to a string")
        self._source = source
        self._options = Options(
            url=_options.check_url(url),
            encoding=encoding,
            mode=_options.choice("mode", mode, "mozilla", "accurate"),
            root=None if root is None else _options.selectors("root", root)[0],
            exclude=_options.selectors("exclude", exclude),
            include=_options.selectors("include", include),
            favor=_options.choice("favor", favor, "precision", "recall", None),
            comments=_options.flag("comments", comments),
            sibling_gate=sibling_gate,
            max_elems_to_parse=_options.count("max_elems_to_parse", max_elems_to_parse),
            # Upstream takes 0 for the default.
            nb_top_candidates=_options.count("nb_top_candidates", nb_top_candidates) or _TOP_CANDIDATES,
            char_threshold=_options.count("char_threshold", char_threshold) or _CHAR_THRESHOLD,
            classes_to_preserve=frozenset(("page", *_options.strings("classes_to_preserve", classes_to_preserve))),
            keep_classes=_options.flag("keep_classes", keep_classes),
            disable_json_ld=_options.flag("disable_json_ld", disable_json_ld),
            serializer=serializer,
            allowed_video_regex=_options.pattern("allowed_video_regex", allowed_video_regex),
            link_density_modifier=_options.number("link_density_modifier", link_density_modifier, signed=True),
        )

    @overload
    def parse(self, *, allow_empty: Literal[True]) -> Article: ...
    @overload
    def parse(self, *, allow_empty: bool = False) -> Article | None: ...

    def parse(self, *, allow_empty: bool = False) -> Article | None:
        """Return the article. If there is none: None, or with `allow_empty` the metadata, and why in `status`."""
        _options.flag("allow_empty", allow_empty)
        page = load_page(self._source, self._options)
        if page is None:
            return replace(_NOTHING, status=self._why_no_page().status.value) if allow_empty else None
        return self._parse_page(page, allow_empty=allow_empty)

    def explain(self) -> Explanation:
        """Return the article, and what became of every block of text on the page."""
        from ._decisions import list_decisions

        page = load_page(self._source, self._options)
        if page is None:
            return Explanation(article=None, decisions=(), _finding=self._why_no_page())
        article, extraction = self._extract(page, Recorder(), allow_empty=False)
        decisions = list_decisions(page, extraction, with_elements=not isinstance(self._source, (str, bytes)))
        sources, finding = extraction.details.sources, extraction.finding
        return Explanation(article=article, decisions=decisions, _sources=sources, _finding=finding)

    def _why_no_page(self) -> Finding:
        kind = isinstance(self._source, bytes) and binary_kind(self._source, self._options.encoding)
        return Finding(Status.NOT_HTML, f"it is {kind}") if kind else EMPTY

    def _parse_page(self, page: Page, *, allow_empty: bool = False) -> Article | None:
        return self._extract(page, Recorder() if is_debugging() else Trace(), allow_empty=allow_empty)[0]

    def _extract(self, page: Page, trace: Trace, *, allow_empty: bool) -> tuple[Article | None, Extraction]:
        options = self._options
        if options.mode == "accurate":
            from ._accurate.pipeline import extract

            metadata, extraction = extract(page, options, trace)
        else:
            from ._mozilla.grab_article import grab_article

            metadata = get_article_metadata(page, json_ld=not options.disable_json_ld)
            extraction = grab_article(page, metadata, options, trace)
            extraction.finding = EMPTY if extraction.content is None else OK
        if extraction.content is None:
            return self._article(page, metadata, extraction, []) if allow_empty else None, extraction
        tokens = post_process(page, extraction.content, extraction, options)
        return self._article(page, metadata, extraction, tokens), extraction

    def _article(self, page: Page, metadata: Metadata, extraction: Extraction, tokens: list[Token]) -> Article:
        content = "" if extraction.content is None else self._serialize(tokens)
        text = "".join([token for token in tokens if isinstance(token, str)])
        details = extraction.details
        excerpt = metadata.excerpt or _first_paragraph(extraction.content)
        return Article(
            title=metadata.title or None,
            byline=metadata.byline or extraction.byline or None,
            dir=extraction.direction or None,
            lang=details.lang or page.html_attrs().get("lang") or None,
            content=content,
            text_content=text,
            length=len(text),
            excerpt=(on_one_line(excerpt) if self._options.mode == "accurate" else excerpt) or None,
            site_name=metadata.site_name or None,
            published_time=metadata.published_time or None,
            authors=details.authors,
            modified_time=details.modified_time or None,
            image=details.image or None,
            canonical_url=details.canonical_url or None,
            tags=details.tags,
            next_page=details.next_page or None,
            posts=self._posts(page, extraction),
            page_type=extraction.page_type or None,
            confidence=extraction.confidence,
            entries=tuple(
                Entry(title=each.title, url=each.url or None, image=each.image or None, text=each.text)
                for each in details.entries
            ),
            schema=details.schema,
            status=extraction.finding.status.value,
            _rendering=(content, tokens),
        )

    def _posts(self, page: Page, extraction: Extraction) -> tuple[Post, ...]:
        if not extraction.posts:
            return ()
        from ._render.text import to_text

        if extraction.comments is not None:
            post_process(page, extraction.comments, extraction, self._options)
        posts = []
        for header, body in extraction.posts:
            tokens = flatten(body, {})
            post = Post(
                author=header.author or None,
                published_time=header.published_time or None,
                text=to_text(*meaningful_tree(tokens)),
                content=self._serialize(tokens),
                url=header.url or None,
                depth=header.depth,
                score=header.score,
                accepted=header.accepted,
            )
            posts.append(post)
        return tuple(posts)

    def _serialize(self, tokens: list[Token]) -> str:
        if self._options.serializer is None:
            return inner_html(tokens)
        return self._options.serializer(to_element(tokens))


def _first_paragraph(content: Node | None) -> str:
    paragraph = content and next((node for node in walk(content) if node.tag == "p"), None)
    return str(js.trim(text_content(paragraph))) if paragraph else ""


def load_page(source: Source, options: Options) -> Page | None:
    page = load(source, options.encoding, options.url, options.max_elems_to_parse, as_shown=options.mode == "accurate")
    # Markup was held to the built-in limit before it was parsed.
    if page is not None and (options.max_elems_to_parse or not isinstance(source, (str, bytes))):
        check_element_count(page, options.max_elems_to_parse)
    if page is not None and (options.root or options.exclude or options.include):
        from ._dom.select import narrow

        narrow(page, options.root, options.exclude, options.include)
        if page.unmatched and is_debugging():
            import logging

            for option, css in page.unmatched:
                logging.getLogger("readability").debug("%s=%r matched nothing", option, css)
    return page


def post_process(page: Page, content: Node, extraction: Extraction, options: Options) -> list[Token]:
    trace = extraction.trace
    nodes = subtree(content)
    hints = read_hints(nodes, options.allowed_video_regex)
    hints |= {node: _template(node.source) for node in nodes if node.tag == "template" and node.source is not None}
    fix_relative_uris(nodes, Resolver.of(page, options.url or extraction.url, heed_base=extraction.heeds_base))
    simplify_nested_elements(nodes, trace)
    if not options.keep_classes:
        clean_classes(nodes, options.classes_to_preserve)
    disarm(nodes)
    tokens = flatten(content, hints)
    # Tracked text refers to the source, which an article must not.
    return [str(token) if isinstance(token, str) else token for token in tokens] if trace.recording else tokens


def _template(element: Element) -> Template:
    from ._dom.build import Builder

    body = Builder(Page([element], [element]), templates=True).body()
    disarm(subtree(body))
    return Template(inner_html(flatten(elements(body)[0], {})))
