"""What the stages hand on: a page as boxes within boxes, and the blocks of text in them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from itertools import accumulate, chain, islice

from .._dom.node import Element
from .._dom.page import tag_name
from .._dom.trace import Verdict
from .._markup.css import StyleSheets
from .._markup.names import Names, Stems
from .._markup.zones import Furniture
from .lexicon.phrases import Lexicon, Phrase, of

_SMALL_BOX = 6  # blocks


class Role(IntEnum):
    """What a block is, whether or not it belongs to the body."""

    TEXT = 0  # a paragraph, or any other run of text
    CODE = 1
    ITEM = 2
    ROW = 3
    LABEL = 4  # of a tab, a folded section or a definition
    HEADING = 5
    CAPTION = 6  # or a picture's credit
    LINKS = 7  # a whole list of bare links
    PICTURE = 8  # or a video
    FORMULA = 9
    RULE = 10


class PageType(StrEnum):
    ARTICLE = auto()
    DOCUMENTATION = auto()
    FORUM = auto()
    PRODUCT = auto()
    LISTING = auto()
    LANDING = auto()
    DETAIL = auto()  # about one thing that is not for sale in a shop: a job, a home, an event


class Box:
    """An element that holds blocks: those of the sheet from `start` up to `end`."""

    __slots__ = ("element", "end", "names", "own_zones", "parent", "path", "start", "tag", "zones")

    def __init__(
        self, element: Element, tag: str, parent: "Box | None", names: Names, zones: int, path: int, start: int
    ) -> None:
        self.element = element
        self.tag = tag
        self.parent = parent
        self.names = names
        self.own_zones = zones
        self.zones: int = zones | parent.zones if parent else zones
        self.path = path  # the same for boxes reached by the same tags and classes
        self.start = self.end = start

    @property
    def count(self) -> int:
        """How many blocks of text it holds."""
        return self.end - self.start

    def holds(self, block: "Block") -> bool:
        return self.start <= block.index < self.end

    def outwards(self) -> Iterator["Box"]:
        """Yield this box, and then those around it."""
        box: Box | None = self
        while box is not None:
            yield box
            box = box.parent


class Block:
    """A run of inline content, a table's row, a `<pre>` or a list of bare links.

    In the source it is the text after `opener`, then each of `items` with its tail. The text after
    the box's own element is the text that opens it.
    """

    __slots__ = (
        "box",
        "controls",
        "fact",
        "furniture",
        "images",
        "index",
        "items",
        "kept",
        "lines",
        "linked",
        "links",
        "names",
        "opener",
        "phrase",
        "role",
        "score",
        "size",
        "text",
        "verdict",
    )

    def __init__(self, box: Box, opener: Element, items: Sequence[Element], index: int) -> None:
        self.box = box
        self.opener = opener
        self.items = items or ()  # most have none, and an empty list takes room
        self.index = index  # in `Sheet.blocks`; without text, that of the next block
        self.text = ""  # on one line
        self.size = self.linked = 0  # in Latin letters
        self.links = self.images = self.controls = 0
        self.lines = 1
        self.names: Names | None = None  # of the first inline element that has any
        self.role = Role.TEXT
        self.furniture: Furniture | None = None  # by its markup
        self.phrase: Phrase | None = None  # of furniture, such as "Read more", with which its text opens
        self.score = 0.0  # the log-odds that it belongs to the body
        self.fact = 0.0  # the chance that it is a fact about the page's one thing
        self.kept = False
        self.verdict: Verdict | None = None

    def is_in(self, zones: int, *, unlike: Box | None = None) -> bool:
        """Tell whether it lies in any of these zones, but for those in which `unlike` lies too."""
        return bool(self.box.zones & zones & ~(unlike.zones if unlike else 0))

    def is_named(self, stems: Stems, levels: int = 2) -> bool:
        """Tell whether one of its first inline elements has such a name, or a small box just around it."""
        boxes = (box.element for box in islice(self.box.outwards(), levels) if box.count <= _SMALL_BOX)
        inner = (element for item in self.items[:_SMALL_BOX] if tag_name(item) for element in item.iter("*"))
        return any(map(stems.fit, chain(boxes, islice(inner, 2 * _SMALL_BOX))))

    @property
    def place(self) -> tuple[Element, Element]:
        """The same for this block in another reading of the page."""
        return self.box.element, self.opener

    @property
    def is_links(self) -> bool:
        """Whether most of its text is in links."""
        return self.linked * 2 > self.size

    @property
    def is_furniture(self) -> bool:
        return bool(self.furniture or self.phrase)

    @property
    def is_open(self) -> bool:
        """Whether it is dropped, but a rule may still keep it. A caption follows its picture."""
        return not self.kept and (self.verdict is None or not self.verdict.is_final) and self.role is not Role.CAPTION


@dataclass(slots=True)
class Record:
    """One of several like things: a post, a comment or a card. Its own blocks run from `start` up to `end`.

    They may begin before `box`, with a header that is its sibling, and stop short of the replies that it holds.
    """

    box: Box  # the outermost box that is only this record's
    body: Box  # the part that was found to repeat: for a post, what its author wrote
    start: int
    end: int


class Sums:
    """Running totals over the blocks, which give any box's total at once."""

    __slots__ = ("before",)

    def __init__(self, values: Iterable[float]) -> None:
        self.before = list(accumulate(values, initial=0))

    @property
    def total(self) -> float:
        return self.before[-1]

    def of(self, box: "Box | Record") -> float:
        return self.before[box.end] - self.before[box.start]

    def each(self, boxes: Iterable[Box]) -> list[float]:
        before = self.before
        return [before[box.end] - before[box.start] for box in boxes]


@dataclass(slots=True)
class Declared:
    """What the head says of the page, as far as the reading and the model heed it."""

    titles: dict[str, str]  # best first, each with where it was declared
    site: str
    host: str
    description: str
    types: Counter[str]  # Open Graph's and schema.org's, in lower case
    address: str  # the canonical one, or else the one that was given
    language: str
    prices: list[tuple[str, str]]  # of the page's own product, each with its currency
    stock: str
    ingredients: list[str]  # of its recipe
    steps: list[str]
    is_free: bool  # else what it declares and does not show is for those who pay
    length: int  # of a body that is not free, in letters; 0 if unknown
    is_indexed: bool  # whether search engines may list it
    is_archive: bool  # whether its generator calls it a category, a month's posts or the results of a search


@dataclass(slots=True)
class Unshown:
    """The point of a page where it is only declared. It enters the content as it was declared."""

    price: str = ""
    stock: str = ""
    ingredients: Sequence[str] = ()
    steps: Sequence[str] = ()

    @property
    def texts(self) -> list[str]:
        return [text for text in (self.price, self.stock, *self.ingredients, *self.steps) if text]


@dataclass(slots=True)
class Sheet:
    declared: Declared
    styles: StyleSheets
    boxes: list[Box] = field(default_factory=list)  # in document order; the first holds all the others
    blocks: list[Block] = field(default_factory=list)  # those with text
    pictures: list[Block] = field(default_factory=list)  # those without: pictures, formulas and rules
    flow: list[Block] = field(default_factory=list)  # both, in the order of reading
    names: list[Names] = field(default_factory=list)
    markers: list[tuple[Block, str]] = field(default_factory=list)  # links to a place on the page, with its id
    omitted: dict[Element, Verdict] = field(default_factory=dict)  # passed over unread, and why
    spelled: dict[Element, str] = field(default_factory=dict)  # read as text that they only stand for
    asked_for: set[Element] = field(default_factory=set)  # in a match of `include`
    title: str = ""
    title_source: str = ""  # in words, for `explain()`
    headline: Block | None = None  # shows the title
    wrappers: set[Box] = field(default_factory=set)  # hold the headline or the story, so are never furniture
    layout: set[Box] = field(default_factory=set)  # the parts of tables and lists that only lay out the page
    units: list[Box] = field(default_factory=list)  # tables, lists and quotations, which stay or go whole
    words: Lexicon = field(default_factory=lambda: of("en"))  # of its language
    posts: list[Record] = field(default_factory=list)  # of a thread
    entries: list[Record] = field(default_factory=list)  # of a listing
    is_plain: bool = False  # its entries stay as the page has them
    offer: list[Block] = field(default_factory=list)  # a product's price and stock, with which its content opens
    pairs: list[list[Block]] = field(default_factory=list)  # facts: each a label and its values, for one line
    unshown: Unshown = field(default_factory=Unshown)

    def drop_all(self, verdict: Verdict | None) -> None:
        for block in self.flow:
            block.kept, block.verdict = False, verdict
        self.posts, self.entries, self.offer, self.pairs, self.unshown = [], [], [], [], Unshown()

    def nearest(self, is_wanted: Callable[[Box], bool]) -> dict[Box, Box]:
        """Map each box to the innermost wanted one around it, which may be itself, or else to the outermost."""
        found: dict[Box, Box] = {}
        for box in self.boxes:
            found[box] = box if box.parent is None or is_wanted(box) else found[box.parent]
        return found


def settle(blocks: Iterable[Block], verdict: Verdict) -> None:
    """Give these blocks a fate, with its reason. One that has that fate already keeps its reason."""
    for block in blocks:
        if block.kept != verdict.keeps or block.verdict is None:
            block.kept, block.verdict = verdict.keeps, verdict


def total_size(blocks: Iterable[Block]) -> int:
    return sum([block.size for block in blocks])


def common_box(*boxes: Box) -> Box:
    """Return the outermost box that holds no more blocks than it takes to hold these."""
    start, end = min(box.start for box in boxes), max(box.end for box in boxes)
    box = next(box for box in boxes[0].outwards() if box.start <= start and end <= box.end)
    while box.parent is not None and box.parent.count == box.count:
        box = box.parent
    return box
