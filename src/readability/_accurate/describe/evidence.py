"""Everything that a page says of itself, as the finders of its authors, dates, picture and tags read it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from ..lexicon import Lexicon
from ..policy import POLICIES
from ..sheet import PageType, Sheet
from .dates import DateReader
from .head import Head
from .microdata import read_item
from .nearby import NearbyLines
from .schema import Item
from .works import is_work

_MOST_SCOPES = 4

Value = TypeVar("Value")


class Found(NamedTuple, Generic[Value]):
    value: Value
    source: str  # in words, for `explain()`


def from_line(text: str) -> str:
    return f'the line "{text[:80]}"'


class Evidence:
    """What costs time is read when it is first asked for, which on most pages is never."""

    def __init__(self, head: Head, sheet: Sheet, words: Lexicon, page_type: PageType) -> None:
        self.policy = POLICIES[page_type]
        self.head = head
        self.sheet = sheet
        self.words = words
        self.nearby = NearbyLines(sheet)
        self.dates = DateReader(words, head.addresses.host)

    def json_ld(self) -> Iterator[Found[Item]]:
        return (Found(work, "JSON-LD") for work in self.head.works)

    def microdata(self) -> Iterator[Found[Item]]:
        yield from (Found(work, "microdata") for work in self._microdata)

    @cached_property
    def _microdata(self) -> list[Item]:
        """The items that hold the headline or the text, innermost first, then those that name this page."""
        around = [box.element for block in (self.nearby.opening, self.nearby.top) for box in block.box.outwards()]
        scopes = [element for element in dict.fromkeys(around) if element.get("itemscope") is not None]
        apart = (scope for scope in self.head.scopes if scope not in scopes)
        apart = (scope for scope in apart if is_work({"@type": scope.get("itemtype", "").split()}))
        holding = filter(is_work, map(read_item, scopes[:_MOST_SCOPES]))
        return [*holding, *self.head.own_works([*map(read_item, islice(apart, _MOST_SCOPES))], proven=True)]
