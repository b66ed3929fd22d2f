"""The limits on a page, checked before the memory is spent. docs/security.md states them."""

from collections.abc import Mapping
from dataclasses import dataclass

from lxml import etree

from .._errors import LimitError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 2048  # libxml2's
MAX_ELEMENTS = 1_000_000
_ATTRIBUTES_PER_ELEMENT = 4  # on average, of the elements allowed
# Resolving copies the base address into every relative one.
MAX_BASE_GAIN, BASE_PER_ADDRESS = 2**20, 256  # what addresses may gain: the first, and the second for each
MAX_BASE_WORK = 64 * 2**20  # the base's length times the number of addresses

_SHORTEST_ELEMENT, _SHORTEST_ATTRIBUTE = len("<i>"), len(" a")
_BEFORE_ATTRIBUTE = b" \t\n\f\r/\"'"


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
    if (len(data) > elements * _SHORTEST_ELEMENT and data.count(b"<") > elements) or (
        len(data) > attributes * _SHORTEST_ATTRIBUTE
        and len(data) - len(data.translate(None, _BEFORE_ATTRIBUTE)) > attributes
    ):
        census = _Census(max_elems, elements, attributes)
        etree.fromstring(data, etree.HTMLParser(encoding="utf-8", huge_tree=True, target=census))  # type: ignore[call-overload]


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
        if self.attributes > self.most_attributes:
            raise LimitError(f"the page has more than the limit of {self.most_attributes:,} attributes")

    def close(self) -> None:
        pass
