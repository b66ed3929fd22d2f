"""Everything that a page says of itself, as the finders of its authors, dates, picture and tags read it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, takewhile
from typing import Generic, NamedTuple, TypeVar

from ..._dom.prose import PARAGRAPH
from ..._markup.zones import Zone
from ..declared.head import Head
from ..declared.items import Item, is_scope, types_at
from ..declared.works import is_work
from ..read.parts import is_linked_title, is_one_of_a_list, is_teaser
from ..sheet import Block, PageType, Role, Sheet
from .dates import DateReader

_MOST_SCOPES = 4

Value = TypeVar("Value")

_JUST_AFTER, _BEFORE, _AFTER, _BELOW = 5, 5, 14, 6  # in blocks
_LONGEST_LINE = 250
_LARGEST_TEASER = 6  # in blocks
_ELSEWHERE = Zone.ASIDE | Zone.PROMOTION | Zone.COMMENTS | Zone.DIALOG


class Found(NamedTuple, Generic[Value]):
    value: Value
    source: str  # in words, for `explain()`


def from_line(text: str) -> str:
    return f'the line "{text[:80]}"'


class Evidence:
    """What costs time is read when it is first asked for, which on most pages is never."""

    def __init__(self, head: Head, sheet: Sheet, page_type: PageType) -> None:
        self.page_type = page_type
        # On other pages, a name without a label is a brand's or a customer's.
        self.is_written = page_type in (PageType.ARTICLE, PageType.DOCUMENTATION, PageType.FORUM)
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


class NearbyLines:
    """The short blocks around the headline, nearest first, then those at the foot of the text."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        # A page without a body is described by its headline, or else by a block that is near nothing.
        nowhere = Block(sheet.boxes[0], sheet.boxes[0].element, (), len(sheet.blocks) + _AFTER + _BEFORE)
        self.kept = [block for block in sheet.blocks if block.kept] or [sheet.headline or nowhere]
        self.opening = next((block for block in self.kept if block.size > PARAGRAPH), self.kept[0])
        self.top = sheet.headline or self.kept[0]
        self._in_entries = {index for entry in sheet.entries for index in range(entry.start, entry.end)}
        self._home = self.top.box.zones | self.opening.box.zones

    @cached_property
    def above(self) -> list[Block]:
        top, opening = self.top.index, self.opening.index
        places = [
            *range(top, top + _JUST_AFTER),
            *range(top - 1, top - _BEFORE, -1),
            *range(top + _JUST_AFTER, top + _AFTER),
            *range(opening - 1, opening - _AFTER, -1),
        ]
        return self.own_lines(places)

    @cached_property
    def below(self) -> list[Block]:
        last = self.kept[-1].index
        return self.own_lines(range(last - 1, last + _BELOW))

    def before(self, block: Block) -> Block | None:
        return self.sheet.blocks[block.index - 1] if block.index else None

    def own_lines(self, places: Iterable[int]) -> list[Block]:
        """Return the short blocks at these places that can speak of the page itself."""
        blocks = self.sheet.blocks
        near = (blocks[index] for index in dict.fromkeys(places) if 0 <= index < len(blocks))
        return [block for block in near if block.size <= _LONGEST_LINE and not self._is_elsewhere(block)]

    def _is_elsewhere(self, block: Block) -> bool:
        """A teaser's date and author are not the article's."""
        foreign = block.box.zones & ~self._home
        if block.box.zones & self._home & Zone.ARTICLE:
            foreign &= ~Zone.ASIDE
        if foreign & _ELSEWHERE or block is self.sheet.headline or block.role == Role.CODE:
            return True
        if self.is_in_entry(block):
            return True
        if block.kept and block.index > self.opening.index and is_one_of_a_list(block, self.sheet):
            return True
        if block.index > self.kept[-1].index and block.links and foreign & Zone.LIST:
            return True
        return self.is_in_teaser(block)

    def is_in_entry(self, block: Block) -> bool:
        return block.index in self._in_entries

    def is_in_teaser(self, block: Block) -> bool:
        around = takewhile(lambda box: box.count <= _LARGEST_TEASER, islice(block.box.outwards(), _LARGEST_TEASER))
        own = [box for box in around if not (box.holds(self.top) or box.holds(self.opening))]
        return is_teaser(own[-1], self.sheet, surely=True) if own else is_linked_title(block, surely=True)
