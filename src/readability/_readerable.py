"""`isProbablyReaderable`, read straight from lxml's tree."""

import math
from collections.abc import Callable, Iterator

from lxml import etree

from . import _options
from ._dom import js
from ._dom.node import Element
from ._dom.page import Page, Source, check_source, load, tag_name
from ._dom.reading import source_text
from ._dom.tags import names
from ._dom.visibility import hidden_by
from ._options import Mode

_MIN_CONTENT_LENGTH = 140
_MIN_SCORE = 20
_TEMPLATE = names("template")
_SWALLOWING = names("embed source track wbr")


def is_probably_readerable(
    source: Source,
    *,
    mode: Mode = "mozilla",
    encoding: str | None = None,
    min_content_length: int | None = None,
    min_score: float | None = None,
    visibility_checker: Callable[[Element], bool] | None = None,
) -> bool:
    """Guess, at a fraction of the cost of `parse()`, whether the page has an article."""
    check_source(source, encoding)
    _options.choice("mode", mode, "mozilla", "accurate")
    if min_content_length is not None:
        _options.number("min_content_length", min_content_length)
    if min_score is not None:
        _options.number("min_score", min_score, signed=True)
    _options.function("visibility_checker", visibility_checker, "from an element to a bool")
    page = load(source, encoding)
    if page is None:
        return False
    if mode == "accurate":
        from ._accurate import precheck

        return precheck.has_content(
            page,
            precheck.MIN_CONTENT_LENGTH if min_content_length is None else min_content_length,
            precheck.MIN_SCORE if min_score is None else min_score,
            visibility_checker,
        )
    return _has_enough_text(
        page,
        _MIN_CONTENT_LENGTH if min_content_length is None else min_content_length,
        _MIN_SCORE if min_score is None else min_score,
        visibility_checker or _is_node_visible,
    )


def _is_node_visible(element: Element) -> bool:
    return hidden_by(dict(element.items()), visibility=False) is None


def _candidates(tops: list[Element]) -> Iterator[Element]:
    """Yield paragraphs, `<pre>`s and articles, then the divs that hold a `<br>`."""
    for top in tops:
        yield from top.iter("{*}p", "{*}pre", "{*}article")
    seen: set[Element] = set()
    for top in tops:
        for element in top.iterdescendants("{*}br"):
            parent = element.getparent()
            while parent is not None and parent not in seen:
                seen.add(parent)
                tag = tag_name(parent)
                if tag == "div":
                    yield parent
                parent = parent.getparent() if tag in _SWALLOWING else None


def _has_enough_text(page: Page, min_length: int, min_score: float, is_visible: Callable[[Element], bool]) -> bool:
    from ._mozilla.patterns import unlikely_word

    tops = page.scope or page.roots
    context = _Context(tops)
    too_short: set[Element] = set()
    score = 0.0
    for element in _candidates(tops):
        if element in too_short:
            continue
        leaf = next(iter(element), None) is None
        text = (element.text or "") if leaf else etree.tostring(element, method="text", encoding=str, with_tail=False)
        length = js.length(js.trim(text))
        if length < min_length:
            if not leaf and tag_name(element) != "p":
                too_short.update(element.iter("{*}article", "{*}div", "{*}pre"))
            continue
        around = context.around(element)
        if "template" in around or ("li" in around and tag_name(element) == "p") or not is_visible(element):
            continue
        if unlikely_word(f"{element.get('class', '')} {element.get('id', '')}"):
            continue
        if not leaf and next(element.iter("{*}template"), None) is not None:
            length = js.length(js.trim(source_text(element, _TEMPLATE)))
        if length >= min_length:
            score += math.sqrt(length - min_length)
            if score > min_score:
                return True
    return False


class _Context:
    """Whether an element lies in a list item or a template, without climbing any chain twice."""

    def __init__(self, tops: list[Element]) -> None:
        self._known: dict[Element | None, frozenset[str]] = {top.getparent(): frozenset() for top in tops}

    def around(self, element: Element) -> frozenset[str]:
        chain = []
        parent = element.getparent()
        while parent is not None and parent not in self._known:
            chain.append(parent)
            parent = parent.getparent()
        found = self._known[parent]
        for ancestor in reversed(chain):
            tag = tag_name(ancestor)
            found = self._known[ancestor] = found | {tag} if tag in ("li", "template") else found
        return found
