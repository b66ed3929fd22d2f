"""The limits on a page, checked before the memory is spent. docs/security.md states them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from lxml import etree

from .._errors import LimitError
from .node import Element

MAX_BYTES = 64 * 2**20
MAX_DEPTH, _DEFAULT_DEPTH = 2048, 256  # libxml2's, with `huge_tree` and without
ERR_RESOURCE_LIMIT = 114  # lxml 6.0 has no name for it
MAX_ELEMENTS = 1_000_000
MAX_ATTRIBUTES = 4000  # of one element, which takes lxml the square of their number
_ATTRIBUTES_PER_ELEMENT = 4  # on average, of the elements allowed
# Resolving copies the base address into every relative one.
MAX_BASE_GAIN, BASE_PER_ADDRESS = 2**20, 256  # what addresses may gain: the first, and the second for each
MAX_BASE_WORK = 64 * 2**20  # the base's length times the number of addresses

_SHORTEST_ELEMENT, _SHORTEST_ATTRIBUTE = len("<i>"), len(" a")
_BEFORE_ATTRIBUTE = b" \t\n\f\r/\"'"
_BEFORE_VALUE = b"= \t\n\f\r"
_SHORTEST_CROWD = 3 * MAX_ATTRIBUTES - 128  # bytes: few names are of one letter
_SPACE = r"\t\n\f\r "
_VALUE = rf"""[{_SPACE}]*+=[{_SPACE}]*+(?:"[^"]*+"|'[^']*+'|[^{_SPACE}>]*+)"""
_ATTRIBUTE = rf"[{_SPACE}/]*+[^{_SPACE}/>][^{_SPACE}/>=]*+(?:{_VALUE})?+"
_is_crowded = re.compile(f"<[A-Za-z][^{_SPACE}/>]*+(?:{_ATTRIBUTE}){{{MAX_ATTRIBUTES + 1}}}".encode()).match
_MOST_TRIED = 500


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"the page is larger than the limit of {MAX_BYTES // 2**20} MiB")


def too_many_elements(max_elems: int) -> LimitError:
    if max_elems:
        return LimitError(f"the page has more elements than max_elems_to_parse={max_elems}")
    return LimitError(f"the page has more than the limit of {MAX_ELEMENTS:,} elements; max_elems_to_parse raises it")


def check_markup(data: bytes, max_elems: int) -> None:
    """Refuse UTF-8 markup whose tree would be too large. A small `max_elems` is left for the tree to be held to."""
    elements = max(max_elems, MAX_ELEMENTS)
    attributes = elements * _ATTRIBUTES_PER_ELEMENT
    # The length clears ordinary pages, and a count of bytes nearly all others.
    may_have_elements = len(data) > elements * _SHORTEST_ELEMENT and data.count(b"<") > elements
    is_long = len(data) > attributes * _SHORTEST_ATTRIBUTE
    may_have_attributes = is_long and len(data) - len(data.translate(None, _BEFORE_ATTRIBUTE)) > attributes
    if may_have_elements or may_have_attributes or _may_have_crowded_tag(data):
        census = _Census(max_elems, elements, attributes)
        etree.fromstring(data, etree.HTMLParser(encoding="utf-8", huge_tree=True, target=census))  # type: ignore[call-overload]


def _may_have_crowded_tag(data: bytes) -> bool:
    """Go from tag to tag in steps that are too short for such a one, and search only where no step can be made."""
    start = 0
    while start + _SHORTEST_CROWD < len(data):
        end = _last_tag_end(data, start, start + _SHORTEST_CROWD)
        if end < 0:
            end = _next_tag_end(data, start)
            for tried in count():
                if (start := data.find(b"<", start, end) + 1) == 0:
                    break
                if tried > _MOST_TRIED or _is_crowded(data, start - 1, end):
                    return True
        start = end + 1
    return False


def _next_tag_end(data: bytes, start: int) -> int:
    place = start + _SHORTEST_CROWD
    for _ in range(_MOST_TRIED):
        place = data.find(b">", place) + 1
        if place and (end := _last_tag_end(data, start, place)) >= 0:
            return end
    return len(data)


def _last_tag_end(data: bytes, start: int, end: int) -> int:
    """No tag goes on past a `>`, unless the last quotation mark of either kind has opened a value."""
    for _ in range(_MOST_TRIED):
        if (place := data.rfind(b">", start, end)) < 0:
            break
        for quote in b"\"'":
            mark = data.rfind(quote, start, place)
            if mark > 0 and data[mark - 1] in _BEFORE_VALUE and data[max(mark - 16, 0) : mark].rstrip()[-1:] in b"=":
                end = mark
                break
        else:
            return place
    return -1


def check_whole(top: Element, part: Element | None) -> None:
    """Refuse a tree at whose end lxml gave up. It returns what it has, and its log may be of a later page."""
    parser, path = top.getroottree().parser, [top]
    while (last := next(path[-1].iterchildren("*", reversed=True), None)) is not None:
        path.append(last)
    if not isinstance(parser, etree.HTMLParser) or any(each.tail for each in path):
        return
    if part is not None and part not in path:  # what was asked for ends before the cut
        return
    advice = "pass the page as a str or bytes, or parse it with lxml.html.HTMLParser(huge_tree=True)"
    if len(path) in (_DEFAULT_DEPTH, MAX_DEPTH):
        etree.fromstring("<b>" * len(path), probe := parser.copy())
        if any(error.type == ERR_RESOURCE_LIMIT for error in probe.error_log):
            advice = advice if len(path) < MAX_DEPTH else advice.partition(",")[0]
            raise LimitError(f"lxml cut this tree short at its limit of {len(path):,} levels; {advice}")
    if not path[-1].text and any("Buffer size limit" in error.message for error in parser.error_log):
        raise LimitError(f"lxml cut this tree short at a text or an attribute of over 10 MB; {advice}")


@dataclass(slots=True)
class _Census:
    """A parser's target that counts, and builds nothing."""

    max_elems: int
    most_elements: int
    most_attributes: int
    elements: int = 0
    attributes: int = 0

    def start(self, tag: str, attrs: Mapping[str, str]) -> None:
        self.elements += 1
        self.attributes += len(attrs)
        if self.elements > self.most_elements:
            raise too_many_elements(self.max_elems)
        if len(attrs) > MAX_ATTRIBUTES:
            raise LimitError(f"an element has more than the limit of {MAX_ATTRIBUTES:,} attributes")
        if self.attributes > self.most_attributes:
            raise LimitError(f"the page has more than the limit of {self.most_attributes:,} attributes")

    def close(self) -> None:
        pass
