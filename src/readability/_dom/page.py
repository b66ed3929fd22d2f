"""From a caller's argument to lxml elements that are only read."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, filterfalse, islice
from typing import TypeAlias

from lxml import etree

from .._errors import ReadabilityError
from . import limits
from .node import Element
from .parse import RootAttrs, parse
from .regexes import pattern
from .tags import names

Source: TypeAlias = "Element | etree._ElementTree[Element] | str | bytes"
_IMPLIED = ("html", "head", "body")
# What some stage looks for on every page. One walk finds them all.
_SOUGHT = names("base br h1 hr iframe link main meta noscript script style template title")

_UNWRITABLE = pattern("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(slots=True)
class Page:
    """A document, and the part of it in which to look for content."""

    roots: list[Element]  # lxml starts another root after `</html>`
    scope: list[Element] | None = None  # None: the whole body
    excluded: set[Element] = field(default_factory=set)
    included: set[Element] = field(default_factory=set)
    unmatched: list[tuple[str, str]] = field(default_factory=list)  # each option and selector that matched nothing
    # Attributes of `<html>` and `<body>` tags that lxml's parser threw away.
    lost_attrs: RootAttrs = field(default_factory=dict)
    # Where the caller's tree could only be read in a copy, the caller's element for each of these.
    originals: dict[Element, Element] = field(default_factory=dict)
    stand_ins: list[Element] = field(default_factory=list)  # shown only until a slot was filled
    # Elements with children, outer ones first. To let go of an element, lxml climbs to the nearest ancestor that is
    # still held, so these are kept to the end, when the list frees them from the inside out.
    held: list[Element | None] = field(default_factory=list)
    _inert: dict[tuple[str, ...], set[Element]] = field(default_factory=dict)
    _sought: defaultdict[str, list[Element]] | None = None

    def find(self, *tags: str, outside: tuple[str, ...] = ("template", "noscript")) -> Iterator[Element]:
        """Yield the document's elements of these names, but for those within an `outside` element."""
        inert = self._inert.get(outside)
        if inert is None:
            inert = self._inert[outside] = set()
            for holder in chain.from_iterable(map(self.all, outside)):
                if holder not in inert:
                    inert.update(holder.iterdescendants())
        return filterfalse(inert.__contains__, self.all(*tags))

    def all(self, *tags: str) -> Iterator[Element]:
        if not _SOUGHT.issuperset(tags):
            return self._search(tags)
        if self._sought is None:
            self._sought = defaultdict(list)
            for element in self._search(_SOUGHT):
                self._sought[str(element.tag).rpartition("}")[2]].append(element)
        found = [self._sought[tag] for tag in tags if tag in self._sought]
        # Only a walk can put several lists in document order.
        return chain(*found) if len(found) < 2 else self._search(tags)

    def _search(self, tags: Iterable[str]) -> Iterator[Element]:
        in_any_namespace = ["{*}" + tag for tag in tags]
        return chain.from_iterable([root.iter(*in_any_namespace) for root in self.roots])

    def ancestors_of(self, *tags: str) -> set[Element]:
        return ancestors_of(chain.from_iterable(map(self.all, tags)))

    def copy_tree(self) -> None:
        """Go on in a copy of the tree, which may be changed."""
        roots = list(map(deepcopy, self.roots))
        copies = dict(zip(self.all("*"), Page(roots).all("*"), strict=True))
        self.originals = {copy: self.originals.get(element, element) for element, copy in copies.items()}
        self.roots, self.scope = roots, self.scope and [copies[element] for element in self.scope]
        self.excluded = {copies[element] for element in self.excluded if element in copies}
        self.included = {copies[element] for element in self.included}
        self.forget_searches()

    def forget_searches(self) -> None:
        self._inert, self._sought = {}, None

    def html_attrs(self) -> dict[str, str]:
        attrs: dict[str, str] = {}
        for root in self.roots:
            if tag_name(root) == "html":
                attrs.update(root.items())
        return attrs | self.lost_attrs.get("html", {})

    def body_attrs(self) -> dict[str, str]:
        bodies = (body for root in self.roots for body in root.iterchildren("{*}body"))
        return {name: value for body in bodies for name, value in body.items()} | self.lost_attrs.get("body", {})


def ancestors_of(elements: Iterable[Element]) -> set[Element]:
    found: set[Element] = set()
    for element in elements:
        parent = element.getparent()
        while parent is not None and parent not in found:
            found.add(parent)
            parent = parent.getparent()
    return found


def tag_name(element: Element) -> str:
    """Return the lower-case name without its namespace, or "" for a comment, PI or entity."""
    tag = element.tag
    if not isinstance(tag, str):
        return ""
    return (tag.partition("}")[2] if tag[0] == "{" else tag).lower()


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
    if isinstance(source, (etree._Comment, etree._Entity, etree._ProcessingInstruction)):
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


def load(
    source: Source, encoding: str | None = None, url: str | None = None, max_elems: int = 0, *, as_shown: bool = False
) -> Page | None:
    """Return the page, or None if it is empty or not text. The `url` helps to guess an undeclared encoding.

    With `as_shown`, plain text gets paragraphs, and a page that React streamed keeps the comments that mark its parts.
    """
    if isinstance(source, (str, bytes)):
        root, lost_attrs = parse(source, encoding, url, max_elems, as_shown=as_shown)
        return None if root is None else Page([root, *root.itersiblings(etree.Element)], lost_attrs=lost_attrs)
    element: Element | None = source.getroot() if isinstance(source, etree._ElementTree) else source
    return None if element is None else _page_around(element)


def _page_around(element: Element) -> Page:
    top = [element, *element.iterancestors()][-1]
    page = Page([top, *top.itersiblings(etree.Element)])
    limits.check_whole(page.roots[-1], None if element is top else element)
    if any(map(has_surrogates, page.roots)):
        copies = Page([readable_copy(root) for root in page.roots])
        copies.originals = dict(zip(copies.all("*"), page.all("*"), strict=True))
        element = next(copy for copy, original in copies.originals.items() if original is element)
        page, top = copies, copies.roots[0]
    if tag_name(top) != "html" or not (element is top or tag_name(element) == "body"):
        page.scope = [element]
    return page


def check_element_count(page: Page, max_elems: int) -> None:
    """Hold a tree to the caller's limit, or with 0 to the built-in one."""
    elements = _tags_in_a_browser(page) if max_elems else page.all("*")
    if next(islice(elements, min(max_elems or limits.MAX_ELEMENTS, sys.maxsize), None), None) is not None:
        raise limits.too_many_elements(max_elems)


def _tags_in_a_browser(page: Page) -> Iterator[str]:
    """Yield a name for each element, implied ones included, but for templates' content."""
    yield from _IMPLIED
    for element in page.find("*", outside=("template",)):
        tag = tag_name(element)
        if tag not in _IMPLIED:
            yield tag
        if tag == "table" and next(element.iterchildren("{*}tr"), None) is not None:
            yield "tbody"


def writable(text: str | None) -> str | None:
    """lxml reads some characters that it refuses to write."""
    return text and _UNWRITABLE.sub(" ", text)


def has_surrogates(top: Element) -> bool:
    if isinstance(top.getroottree().parser, etree.HTMLParser):
        return False  # it has put U+FFFD for each
    try:
        etree.tostring(top, encoding=str)
    except UnicodeDecodeError:
        return True
    return False


def readable_copy(top: Element) -> Element:
    """Return a copy with U+FFFD for each lone surrogate."""
    copy = deepcopy(top)
    try:
        for element in copy.iter():
            for name in ("text", "tail"):
                _mend(partial(getattr, element, name), partial(setattr, element, name))
            if isinstance(element.tag, str):
                for name in element.keys():  # noqa: SIM118
                    _mend(partial(element.get, name), partial(element.set, name))
    except ValueError:
        raise ReadabilityError("the tree has a lone surrogate in a name; pass the page as a str or bytes") from None
    return copy


def _mend(read: Callable[[], object], write: Callable[[str], None]) -> None:
    try:
        read()
    except UnicodeDecodeError as error:
        write(_UNWRITABLE.sub("\ufffd", error.object.decode(errors="surrogatepass")))
