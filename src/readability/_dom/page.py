"""From a caller's argument to lxml elements that are only read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from typing import TypeAlias

from lxml import etree

from .._errors import LimitError, ReadabilityError
from .node import Element
from .parse import RootAttrs, parse

Source: TypeAlias = "Element | etree._ElementTree[Element] | str | bytes"


@dataclass(slots=True)
class Page:
    """A document, and the part of it in which to look for content."""

    roots: list[Element]  # lxml starts another root after `</html>`
    scope: list[Element] | None = None  # None: the whole body
    excluded: set[Element] = field(default_factory=set)
    # Attributes of `<html>` and `<body>` tags that lxml's parser threw away.
    lost_attrs: RootAttrs = field(default_factory=dict)
    _inert: dict[tuple[str, ...], set[Element]] = field(default_factory=dict)

    def find(self, *tags: str, outside: tuple[str, ...] = ("template", "noscript")) -> Iterator[Element]:
        """Yield the document's elements of these names, but for those within an `outside` element."""
        inert = self._inert.get(outside)
        if inert is None:
            inert = self._inert[outside] = set()
            for holder in self.all(*outside):
                if holder not in inert:
                    inert.update(holder.iterdescendants())
        return filterfalse(inert.__contains__, self.all(*tags))

    def all(self, *tags: str) -> Iterator[Element]:
        in_any_namespace = ["{*}" + tag for tag in tags]
        return chain.from_iterable([root.iter(*in_any_namespace) for root in self.roots])

    def ancestors_of(self, *tags: str) -> set[Element]:
        found: set[Element] = set()
        for element in self.all(*tags):
            parent = element.getparent()
            while parent is not None and parent not in found:
                found.add(parent)
                parent = parent.getparent()
        return found

    def html_attrs(self) -> dict[str, str]:
        attrs: dict[str, str] = {}
        for root in self.roots:
            if tag_name(root) == "html":
                attrs.update(root.items())
        return attrs | self.lost_attrs.get("html", {})


def tag_name(element: Element) -> str:
    """Return the lower-case name without its namespace, or "" for a comment, PI or entity."""
    tag = element.tag
    if not isinstance(tag, str):
        return ""
    return (tag.partition("}")[2] if tag[0] == "{" else tag).lower()


def source_text(top: Element, skip: frozenset[str]) -> str:
    """Return an lxml element's text, without what lies in the `skip` elements."""
    parts: list[str] = []
    stack: list[Element | str] = [top]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            parts.append(item)
        elif (tag := tag_name(item)) and tag not in skip:
            parts.append(item.text or "")
            for child in reversed(item):
                stack += (child.tail or "", child)
    return "".join(parts)


def check_source(source: object, encoding: object) -> None:
    if not isinstance(source, (str, bytes, etree._Element, etree._ElementTree)):
        kind = type(source).__name__
        advice = "pass a str, bytes, or an lxml element or tree"
        if hasattr(source, "root") and hasattr(source, "xpath"):
            advice = "pass selector.root"
        elif hasattr(source, "read_bytes"):
            advice = "pass path.read_bytes()"
        elif hasattr(source, "read"):
            advice = "pass file.read()"
        raise TypeError(f"expected HTML or an lxml tree, got {kind}; {advice}")
    if isinstance(source, etree._Element) and not isinstance(source.tag, str):
        raise TypeError("expected HTML or an lxml tree, got a comment, entity or instruction; pass an element")
    if encoding is None:
        return
    if not isinstance(encoding, str):
        raise TypeError(f"encoding must be a label such as 'utf-8', got {type(encoding).__name__}")
    if not isinstance(source, bytes):
        raise TypeError("encoding applies to bytes only; pass the page as bytes, or leave encoding out")
    check_encoding(encoding)


def check_encoding(label: str) -> None:
    from w3lib.encoding import resolve_encoding

    if not label.isascii() or resolve_encoding(label) is None:
        raise ReadabilityError(f"unknown encoding {label!r}; pass a web label such as 'utf-8' or 'windows-1252'")


def load(source: Source, encoding: str | None = None, url: str | None = None) -> Page | None:
    """Return the page, or None if it is empty or not text. The `url` helps to guess an undeclared encoding."""
    if isinstance(source, (str, bytes)):
        root, lost_attrs = parse(source, encoding, url)
        return None if root is None else Page([root, *root.itersiblings(etree.Element)], lost_attrs=lost_attrs)
    element: Element | None = source.getroot() if isinstance(source, etree._ElementTree) else source
    if element is None:
        return None
    top = [element, *element.iterancestors()][-1]
    roots = [top, *top.itersiblings(etree.Element)]
    whole = tag_name(top) == "html" and (element is top or tag_name(element) == "body")
    return Page(roots, None if whole else [element])


def check_element_count(page: Page, most: int) -> None:
    """Count as a browser would: with the implied `html`, `head`, `body` and `tbody`, and without templates' content."""
    count = 3
    for element in page.find("*", outside=("template",)):
        tag = tag_name(element)
        count += tag not in ("html", "head", "body")
        count += tag == "table" and next(element.iterchildren("{*}tr"), None) is not None
        if count > most:
            break
    if count > most:
        raise LimitError(f"the page has more elements than max_elems_to_parse={most}")
