"""From a caller's argument to lxml elements that are only read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from lxml import etree

from .._errors import LimitError, ReadabilityError
from .node import Element

Source: TypeAlias = "Element | etree._ElementTree[Element] | str | bytes"

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 2048
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class Page:
    """A document, and the part of it in which to look for content."""

    roots: list[Element]  # lxml starts another root after `</html>`
    scope: list[Element] | None = None  # None: the whole body
    excluded: set[Element] = field(default_factory=set)
    # Attributes of `<html>` and `<body>` tags that lxml's parser threw away.
    lost_attrs: dict[str, dict[str, str]] = field(default_factory=dict)
    _inert: dict[tuple[str, ...], set[Element]] = field(default_factory=dict)

    def find(self, *tags: str, outside: tuple[str, ...] = ("template", "noscript")) -> Iterator[Element]:
        """Yield the document's elements of these names, but for those within an `outside` element."""
        inert = self._inert.get(outside)
        if inert is None:
            inert = self._inert[outside] = set()
            for holder in self.all(*outside):
                if holder not in inert:
                    inert.update(holder.iterdescendants())
        return (element for element in self.all(*tags) if element not in inert)

    def all(self, *tags: str) -> Iterator[Element]:
        in_any_namespace = ["{*}" + tag for tag in tags]
        for root in self.roots if tags else ():
            yield from root.iter(*in_any_namespace)

    def html_attrs(self) -> dict[str, str]:
        attrs = dict(self.lost_attrs.get("html", {}))
        for root in reversed(self.roots):
            if tag_name(root) == "html":
                attrs.update(root.items())
        return attrs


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

    if resolve_encoding(label) is None:
        raise ReadabilityError(f"unknown encoding {label!r}; pass a web label such as 'utf-8' or 'windows-1252'")


def load(source: Source, encoding: str | None = None) -> Page | None:
    """Return the page, or None if it is empty."""
    if isinstance(source, (str, bytes)):
        return _parse(source, encoding)
    element: Element | None = source.getroot() if isinstance(source, etree._ElementTree) else source
    if element is None:
        return None
    top = [element, *element.iterancestors()][-1]
    roots = [top, *top.itersiblings(etree.Element)]
    whole = tag_name(top) == "html" and (element is top or tag_name(element) == "body")
    return Page(roots, None if whole else [element])


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"the page is larger than the limit of {MAX_BYTES // 2**20} MiB")


def _parse(source: str | bytes, encoding: str | None) -> Page | None:
    _check_size(len(source))
    if isinstance(source, str):
        text = source.removeprefix("\ufeff")
    else:
        from w3lib.encoding import html_to_unicode

        text = html_to_unicode(encoding and f"text/html; charset={encoding.strip()}", source)[1]
    # Browsers drop NUL from text, where libxml2 writes U+FFFD.
    text = text.replace("\0", "")
    try:
        data = text.encode()
    except UnicodeEncodeError:
        data = _SURROGATE.sub("\ufffd", text).encode()
    if isinstance(source, str):
        _check_size(len(data))

    # A parser of its own, since threads would share its error log.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, collect_ids=False)
    root: Element | None = etree.fromstring(data, parser) if data else None
    misplaced = False
    for error in parser.error_log:
        if error.type_name == "ERR_RESOURCE_LIMIT":
            raise LimitError(f"the page nests deeper than the limit of {MAX_DEPTH:,} levels")
        if error.type_name == "ERR_NO_MEMORY":
            raise MemoryError("out of memory while parsing the page")
        misplaced = misplaced or "misplaced" in error.message
    if root is None:
        return None
    page = Page([root, *root.itersiblings(etree.Element)])
    if misplaced:
        page.lost_attrs = _lost_attrs(data)
    return page


# Comments and raw text are matched too, so that a tag quoted in them is passed over.
_ROOT_TAGS = re.compile(
    rb"""<(?:!--.*?(?:-->|\Z)|(script|style|textarea|title|iframe)[\s>].*?(?:</\1|\Z)
    |(html|body)(\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+)?(?:>|.*)|[a-z](?:[^>"]++|"[^"]*+")*+>?)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)


def _lost_attrs(data: bytes) -> dict[str, dict[str, str]]:
    """Read the attributes of every `<html>` and `<body>` tag: a browser merges them, and the first value wins."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    merged: dict[str, dict[str, str]] = {"html": {}, "body": {}}
    for _, tag, attrs in _ROOT_TAGS.findall(data):
        if attrs:
            for element in etree.fromstring(b"<p" + attrs + b">", parser).iter("p"):
                for name, value in element.items():
                    merged[tag.decode().lower()].setdefault(name, value)
    return merged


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
