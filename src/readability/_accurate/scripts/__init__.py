"""The body of a page that shows none, from the data that its scripts would have shown it from."""

from html import escape

from ..._dom.page import Page
from ..._dom.patterns import pattern
from ..describe.head import Head
from ..read.titles import LONGEST_TITLE
from ..sheet import Sheet, total_size
from .declared import find_declared
from .pages import Found
from .search import Search
from .values import find_values

_NOT_FREE = pattern(r"""isAccessibleForFree\\?["']?\s?:\s?\\?["']?(?:[fF]alse|!1)""")
_MOST = 0.8  # of a declared body, that one with its markup must have
_SUMMARY = 3  # times as long


def _is_better(found: Found, stated: Found) -> bool:
    """What is declared is surely the page's own. But it has often lost its headings and links, or is only a summary."""
    ratio = found.size / max(stated.size, 1)
    return found.page_type is stated.page_type and (_MOST < ratio < 1 / _MOST or ratio > _SUMMARY)


def find_body(page: Page, head: Head, shown: Sheet) -> Found | None:
    """Nothing is read for a page that says anywhere that it is not free."""
    declared, title = shown.declared, shown.title
    if not declared.is_free or any(_NOT_FREE.search(script.text or "") for script in page.find("script")):
        return None
    stated = max(find_declared(head, declared), key=lambda each: each.size, default=None)
    search = Search(declared, title)
    found = (each._replace(element=element) for value, element in find_values(page) for each in search.bodies(value))
    best = max(found, key=lambda each: each.size, default=None)
    if stated and not (best and _is_better(best, stated)):
        best = stated
    if best is None or best.size < 2 * total_size(block for block in shown.blocks if block.kept):
        return None
    return best._replace(html=f"<article><h1>{escape(title[:LONGEST_TITLE])}</h1><div>{best.html}</div>")
