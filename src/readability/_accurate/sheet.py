"""What the stages hand on: a page as boxes within boxes, and the blocks of text in them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from .._dom.node import Element
from .._trace import Verdict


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


class Names:
    """What a class and an id say. Elements with the same ones share an instance."""

    __slots__ = ("first", "hides", "words", "zones")

    def __init__(self, words: set[str], zones: int, first: str, hides: bool) -> None:
        self.words = words
        self.zones = zones
        self.first = first  # tells siblings of one kind from those of another
        self.hides = hides  # whether a class may hide its element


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


class Block:
    """A run of inline content, a table's row, a `<pre>` or a list of bare links.

    In the source it is the text after `opener`, then each of `items` with its tail. The text after
    the box's own element is the text that opens it.
    """

    __slots__ = (
        "box",
        "controls",
        "furniture",
        "images",
        "items",
        "kept",
        "lines",
        "linked",
        "links",
        "names",
        "opener",
        "role",
        "score",
        "size",
        "start",
        "text",
        "verdict",
    )

    def __init__(self, box: Box, opener: Element, items: Sequence[Element], start: int) -> None:
        self.box = box
        self.opener = opener
        self.items = items or ()  # most have none, and an empty list takes room
        self.start = start  # its index in `Sheet.blocks`; without text, that of the next block
        self.text = ""  # on one line
        self.size = self.linked = 0  # in Latin letters
        self.links = self.images = self.controls = 0
        self.lines = 1
        self.names: Names | None = None  # of the first inline element that has any
        self.role = Role.TEXT
        self.furniture = ""  # the kind of furniture that its markup or its words make it, if any
        self.score = 0.0  # the log-odds that it belongs to the body
        self.kept = False
        self.verdict: Verdict | None = None


@dataclass(slots=True)
class PostParts:
    """One post of a thread. Its header may be a sibling of `box`, so its blocks run from `start` up to `end`."""

    box: Box  # the outermost box that holds no other post's body
    body: Box  # the kept blocks in it are what the author wrote
    start: int
    end: int


@dataclass(slots=True)
class Declared:
    """What the head says of the page, as far as the reading and the model heed it."""

    titles: dict[str, str]  # best first, each with where it was declared
    site: str
    host: str
    description: str
    types: frozenset[str]  # Open Graph's and schema.org's, in lower case
    address: str  # the canonical one, or else the one that was given
    language: str


@dataclass(slots=True)
class Sheet:
    declared: Declared
    boxes: list[Box] = field(default_factory=list)  # in document order; the first holds all the others
    blocks: list[Block] = field(default_factory=list)  # those with text
    pictures: list[Block] = field(default_factory=list)  # those without: pictures, formulas and rules
    flow: list[Block] = field(default_factory=list)  # both, in the order of reading
    names: list[Names] = field(default_factory=list)
    markers: list[tuple[Block, str]] = field(default_factory=list)  # links to a place on the page, with its id
    omitted: dict[Element, Verdict] = field(default_factory=dict)  # passed over unread, and why
    title: str = ""
    title_source: str = ""  # in words, for `explain()`
    headline: Block | None = None  # shows the title
    wrappers: set[Box] = field(default_factory=set)  # hold the headline or the story, so are never furniture
    posts: list[PostParts] = field(default_factory=list)  # of a thread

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
