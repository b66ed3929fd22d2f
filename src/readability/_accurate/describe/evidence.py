"""Everything that a page says of itself, as the finders of its authors, dates, picture and tags read it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from ..policy import POLICIES
from ..schema.items import Item
from ..schema.marked import is_scope, types_at
from ..schema.works import is_work
from ..sheet import PageType, Sheet
from .dates import DateReader
from .head import Head
from .nearby import NearbyLines

_MOST_SCOPES = 4

Value = TypeVar("Value")


class Found(NamedTuple, Generic[Value]):
    value: Value
    source: str  # in words, for `explain()`


def from_line(text: str) -> str:
    return f'the line "{text[:80]}"'


class Evidence:
    """What costs time is read when it is first asked for, which on most pages is never."""

    def __init__(self, head: Head, sheet: Sheet, page_type: PageType) -> None:
        self.policy = POLICIES[page_type]
        self.head = head
        self.sheet = sheet
        self.words = sheet.words
        self.nearby = NearbyLines(sheet)
        self.dates = DateReader(sheet.words, head.addresses.host)

    def json_ld(self) -> Iterator[Found[Item]]:
        return (Found(work, "JSON-LD") for work in self.head.works)

    def microdata(self) -> Iterator[Found[Item]]:
        yield from (Found(work, "microdata") for work in self._microdata)

    @cached_property
    def _microdata(self) -> list[Item]:
        """The items that hold the headline or the text, innermost first, then those that name this page."""
        own = [block for block in (self.nearby.opening, self.nearby.top) if not self.nearby.is_in_entry(block)]
        around = [box.element for block in own for box in block.box.outwards()]
        scopes = [
            element for element in dict.fromkeys(around) if is_scope(element) and is_work({"@type": types_at(element)})
        ]
        return [*map(self.head.marked.read, scopes[:_MOST_SCOPES]), *self.head.marked_works(proven=True)]
