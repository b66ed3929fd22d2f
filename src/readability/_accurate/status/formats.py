"""Text that is no web page: JSON, or a feed. A parser of HTML makes a tree of these too."""

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.patterns import pattern
from ..._dom.source import first_children
from ..._dom.tags import HEAD_CONTENT, names
from ..._extraction import Finding, Status

_FEEDS = names("feed opml rdf rdf:rdf rss sitemapindex urlset")
_ADDED = names("body html p pre")  # by a parser, or by a browser that shows a text
_OPENS_JSON = pattern(
    r"""\s*+(?:\)]}',?\s*+)?(?:[\[\s]*+\{\s*+(?:"[^"]*+"\s*+:|})|\[[\[\s]*+(?:"[^"]*+"\s*+[,\]]|[\d.-]++\s*+,|]))"""
)
_OPENING = 400
_FIRST = 12  # elements


def _opening(root: Element) -> Element | None:
    """Return the first element that is more than what a parser puts around any text."""
    element: Element | None = root
    while element is not None and tag_name(element) in _ADDED and not (element.text or "").strip():
        inner = (each for each in first_children(element, _FIRST) if tag_name(each) not in HEAD_CONTENT | {"head"})
        element = next(inner, None)
    return element


def find_other_format(page: Page) -> Finding | None:
    first = _opening(page.roots[0])
    if first is None:
        return None
    if (tag := tag_name(first)) in _FEEDS:
        return Finding(Status.NOT_HTML, f"it is XML that opens with <{tag}>")
    if tag in _ADDED and _OPENS_JSON.match((first.text or "")[:_OPENING]):
        # A page may have a stray line of JSON before it, or open with an example.
        texts = [text for root in page.roots for text in root.itertext() if text.strip()]
        first_ends, last_ends = (text.rstrip().endswith(("}", "]")) for text in (first.text or "", texts[-1]))
        if len(texts) == 1 or (last_ends and not first_ends):
            return Finding(Status.NOT_HTML, "it is JSON")
    return None
