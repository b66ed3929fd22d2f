"""The `root`, `exclude` and `include` options: CSS selectors on a tree in any namespace."""

from collections.abc import Container
from typing import Any, cast

from cssselect import HTMLTranslator, SelectorError, parse
from cssselect.xpath import XPathExpr
from lxml import etree

from .._errors import ReadabilityError
from .node import Element
from .page import Page, tag_name
from .tags import SCRIPT_AND_STYLE


class _AnyNamespace(HTMLTranslator):
    def xpath_element(self, selector: Any) -> XPathExpr:
        path = XPathExpr(element="*")
        if selector.element:
            path.add_condition(f"local-name() = {self.xpath_literal(selector.element.lower())}")
        return path


def to_xpaths(option: str, css: str, *, namespaced: bool = False) -> list[str]:
    """Translate each selector of a group apart, since libxml2 takes quadratic time to unite node sets."""
    translator = _AnyNamespace() if namespaced else HTMLTranslator()
    try:
        selectors = parse(css)
        if any(selector.pseudo_element for selector in selectors):
            raise SelectorError("a pseudo-element selects no element")
        paths = [translator.selector_to_xpath(selector) for selector in selectors]
        for path in paths:
            etree.Element("html").xpath(path)
    except (SelectorError, etree.XPathError, ValueError, RecursionError) as error:
        raise ReadabilityError(f"{option}={css!r} is not a CSS selector that can be used: {error}") from None
    return paths


def _matches(page: Page, option: str, css: str) -> set[Element]:
    if css.strip().lower() == "body":  # lxml leaves text before and after it, and may make none
        return set(page.roots)
    found: set[Element] = set()
    for root in page.roots:
        for path in to_xpaths(option, css, namespaced=str(root.tag).startswith("{")):
            found.update(cast("list[Element]", root.xpath(path)))
    if not found:
        page.unmatched.append((option, css))
    return found


def narrow(page: Page, root: str | None, exclude: tuple[str, ...], include: tuple[str, ...] = ()) -> None:
    """Set the page's scope, and its excluded and included elements."""
    for css in exclude:
        page.excluded |= _matches(page, "exclude", css)
    if include:
        matches = set().union(*[_matches(page, "include", css) for css in include])
        page.included = set(outermost_of(matches, page.roots, page.excluded)) - page.excluded
    if root is not None:
        scope = outermost_of(_matches(page, "root", root), page.scope or page.roots, page.excluded)
        whole = page.scope is None and any(tag_name(element) in ("html", "body") for element in scope)
        page.scope = None if whole else scope


def outermost_of(wanted: set[Element], tops: list[Element], excluded: Container[Element] = ()) -> list[Element]:
    """Return the wanted elements that lie in no other, nor in an excluded one, in document order."""
    found: list[Element] = []
    stack = tops[::-1]
    while stack:
        element = stack.pop()
        if element in wanted:
            found.append(element)
        elif element not in excluded and tag_name(element) not in SCRIPT_AND_STYLE:
            stack.extend(element.iterchildren(etree.Element, reversed=True))
    return found
