"""What readability-lxml's callers import from `readability.cleaners`."""

import copy
import re
from typing import TypeVar

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from ._compat.trees import elements

__all__ = ["clean_attributes", "html_cleaner", "normalize_spaces"]

_NUISANCE = re.compile(r"width|height|style|[-a-z]*color|background[-a-z]*|on[a-z]*", re.IGNORECASE)
# Neither pattern can fail once it has begun, so neither reads anything twice.
_START_TAG = re.compile(r"""<[a-zA-Z](?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+""")
_ATTRIBUTE = re.compile(r"""\s++([^\s=]*+)(\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?""")
_ADDRESSES = ("action", "data", "formaction", "href", "src", "xlink:href")
_SCRIPT_SCHEME = re.compile(r"(?:java|live|vb)script:|data:(?!image/)", re.IGNORECASE)
_IGNORED_IN_URLS = re.compile(r"[\x00-\x20]")
_Markup = TypeVar("_Markup", str, bytes, HtmlElement)


def normalize_spaces(s: str | None) -> str:
    return " ".join((s or "").split())


def clean_attributes(html: str) -> str:
    """Take sizes, styles, colours, backgrounds and event handlers out of the tags of some HTML."""

    def unless_nuisance(attribute: re.Match[str]) -> str:
        return "" if attribute[2] and _NUISANCE.fullmatch(attribute[1]) else attribute[0]

    return _START_TAG.sub(lambda tag: _ATTRIBUTE.sub(unless_nuisance, tag[0]), html)


def _runs_script(address: str) -> bool:
    return _SCRIPT_SCHEME.match(_IGNORED_IN_URLS.sub("", address)) is not None


class _Cleaner:
    """Removes scripts, styles, comments and event handlers. It is no sanitizer: see `Article.to_html`."""

    def __call__(self, doc: HtmlElement) -> None:
        """Clean a tree in place."""
        etree.strip_elements(doc, "{*}script", "{*}style", "link", etree.Comment, etree.PI, with_tail=False)
        for element in elements(doc):
            for name, value in element.items():
                if name in ("style", "srcdoc") or (name.startswith("on") and name.isalpha()):
                    del element.attrib[name]
                elif name in _ADDRESSES and _runs_script(value):
                    element.set(name, "")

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
