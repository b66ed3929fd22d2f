"""What readability-lxml's callers import from `readability.cleaners`."""

import copy
import re
from typing import TypeVar

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from ._compat import elements, remove
from ._dom.inert import inert_tag, live_attributes
from ._dom.page import tag_name

__all__ = ["clean_attributes", "html_cleaner", "normalize_spaces"]

_NUISANCE = re.compile(r"width|height|style|[-a-z]*color|background[-a-z]*|on[a-z]*", re.IGNORECASE)
# Neither pattern can fail once it has begun, so neither reads anything twice.
_START_TAG = re.compile(r"""<[a-zA-Z](?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+""")
_ATTRIBUTE = re.compile(r"""\s++([^\s=]*+)(\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?""")
_Markup = TypeVar("_Markup", str, bytes, HtmlElement)


def normalize_spaces(s: str | None) -> str:
    return " ".join((s or "").split())


def clean_attributes(html: str) -> str:
    """Take sizes, styles, colours, backgrounds and event handlers out of the tags of some HTML."""

    def unless_nuisance(attribute: re.Match[str]) -> str:
        return "" if attribute[2] and _NUISANCE.fullmatch(attribute[1]) else attribute[0]

    # lxml writes a `<` in a value as it is, where a parser that is in raw text would find a tag.
    return _START_TAG.sub(lambda tag: "<" + _ATTRIBUTE.sub(unless_nuisance, tag[0][1:]).replace("<", "&lt;"), html)


class _Cleaner:
    """Removes styles, comments and all that could run a script. Forms and frames stay: see `Article.to_html`."""

    def __call__(self, doc: HtmlElement) -> None:
        """Clean a tree in place."""
        etree.strip_elements(doc, etree.Comment, etree.PI, with_tail=False)
        remove(doc, (element for element in elements(doc) if tag_name(element) in ("link", "script", "style")))
        for element in elements(doc):
            tag, attrs = tag_name(element), dict(element.items())
            if inert_tag(tag) != tag:
                element.tag = inert_tag(tag)
            try:
                for name in live_attributes(tag, attrs) + ["style"] * ("style" in attrs and tag != "base"):
                    if name == "href":
                        element.set(name, "")  # as readability-lxml leaves it
                    else:
                        del element.attrib[name]
            except (KeyError, ValueError):  # lxml parses names that it cannot be asked for
                element.attrib.clear()

    def clean_html(self, html: _Markup) -> _Markup:
        """Return a clean copy, of the type that was given."""
        doc = lxml.html.fromstring(html) if isinstance(html, (str, bytes)) else copy.deepcopy(html)
        self(doc)
        if isinstance(html, str):
            return lxml.html.tostring(doc, encoding="unicode")
        if isinstance(html, bytes):
            return lxml.html.tostring(doc, encoding="utf-8")
        return doc


html_cleaner = _Cleaner()
