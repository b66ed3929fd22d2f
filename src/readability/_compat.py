"""The `lxml.html` trees that readability-lxml's callers are handed, and the edits made to them."""

import copy
from collections import Counter
from collections.abc import Iterable
from typing import cast

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from ._dom.page import Page, writable
from ._dom.urls import Resolver, is_url

_LINK_ATTRIBUTES = ("href", "src", "action", "formaction", "poster", "cite", "data", "longdesc", "usemap")
_LONGEST_PATH = 400  # or the paths of a deep page would dwarf it
_DOOMED = "readability-doomed"


def html_tree(page: Page) -> HtmlElement:
    """Return a copy of the page, or of the element that was given for it, in `lxml.html`'s classes."""
    holder = lxml.html.Element("div")
    holder.extend([cast(HtmlElement, copy.deepcopy(top)) for top in page.scope or page.roots])
    # An element has the classes of the document that it is copied from.
    doc, *strays = [copy.deepcopy(top) for top in holder]
    doc.tail = None
    if str(doc.tag).startswith("{"):
        lxml.html.xhtml_to_html(doc)
    for element in () if isinstance(page.roots[0].getroottree().parser, etree.HTMLParser) else elements(doc):
        element.text, element.tail = writable(element.text), writable(element.tail)  # CDATA would be written as markup
    body = body_of(doc)
    body.extend(strays)
    if strays:
        etree.strip_tags(body, "html", "body")
    return doc


def elements(doc: HtmlElement) -> list[HtmlElement]:
    """A list keeps the proxies alive. Freeing one takes time in proportion to its depth, unless its parent has one."""
    return list(doc.iter(etree.Element))


def body_of(doc: HtmlElement) -> HtmlElement:
    return next(doc.iter("body"), doc)


def remove(doc: HtmlElement, elements: Iterable[HtmlElement]) -> None:
    """Remove elements but not their tails. `drop_tree` raises on a tail that has a control character."""
    for element in list(elements):
        if element is not doc:
            element.tag = _DOOMED
    etree.strip_elements(doc, _DOOMED, with_tail=False)


def mark_paths(doc: HtmlElement) -> None:
    """Give each element its XPath as `x`, in one walk: `getpath` is quadratic in siblings."""
    paths = {doc: f"/{doc.tag!s}"}
    for number, element in enumerate(elements(doc), 1):
        path = paths.pop(element)
        if len(path) > _LONGEST_PATH:
            path = f"(//*)[{number}]"
        element.set("x", path)
        children = list(element.iterchildren(etree.Element))
        totals = Counter(child.tag for child in children)
        seen: Counter[str] = Counter()
        for position, child in enumerate(children, 1):
            tag = str(child.tag)
            seen[tag] += 1
            step = tag if totals[tag] == 1 else f"{tag}[{seen[tag]}]"
            paths[child] = f"{path}/{step if tag.isascii() and tag.isalnum() else f'*[{position}]'}"


def make_links_absolute(doc: HtmlElement, resolver: Resolver, handle_failures: str | None) -> None:
    """`handle_failures` is lxml's: "discard" a link that is no URL, "ignore" it, or None to raise."""
    for element in elements(doc):
        for name, link in element.items():
            if name not in _LINK_ATTRIBUTES:
                continue
            absolute = resolver.resolve(link)
            if is_url(absolute):
                element.set(name, absolute)
            elif handle_failures == "discard":
                del element.attrib[name]
            elif handle_failures != "ignore":
                raise ValueError(f"the link {link!r} is no URL; pass handle_failures='discard' or 'ignore'")
