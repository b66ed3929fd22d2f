"""A page as boxes within boxes, and the runs of text between them."""

import re
from collections.abc import Iterable

from .._dom.node import Child, Node
from .._trace import Verdict

_CJK = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def size_of(text: str) -> int:
    """Count characters, with those of Chinese, Japanese and Korean at what they would take in Latin letters."""
    if text.isascii() or text.count(" ") * 9 > len(text):
        return len(text)
    return len(text) + 2 * sum(map(len, _CJK.findall(text)))


class Names:
    """What a class and an id say. Elements with the same ones share an instance."""

    __slots__ = ("first", "hides", "words", "zones")

    def __init__(self, words: set[str], zones: int, first: str, hides: bool) -> None:
        self.words = words
        self.zones = zones
        self.first = first  # tells siblings of one kind from those of another
        self.hides = hides


class Box:
    """An element that holds blocks: those of the page from `start` up to `end`."""

    __slots__ = ("end", "names", "node", "parent", "parts", "path", "start", "zones")

    def __init__(self, node: Node, parent: "Box | None", names: Names, zones: int, path: int, start: int) -> None:
        self.node = node
        self.parent = parent
        self.names = names
        self.zones = zones
        self.path = path  # the same for boxes reached by the same tags and classes
        self.start = self.end = start
        self.parts: list[Box | Block] = []


class Block:
    """A run of inline content, a table row, a `<pre>` or a list of bare links. A picture's has no text."""

    __slots__ = (
        "box",
        "controls",
        "images",
        "italic",
        "items",
        "kept",
        "lines",
        "linked",
        "links",
        "names",
        "score",
        "size",
        "start",
        "text",
        "verdict",
    )

    def __init__(self, box: Box, items: list[Child], start: int) -> None:
        self.box = box
        self.items = items
        self.start = start  # its index, or for a picture that of the next text
        self.text = ""
        self.size = self.linked = self.italic = 0  # in characters
        self.links = self.images = self.controls = 0
        self.lines = 1
        self.names: Names | None = None  # of the first inline element that has any
        self.score = 0.0
        self.kept = False
        self.verdict: Verdict | None = None  # a rule's, where it overruled the score


def overrule(blocks: Iterable[Block], verdict: Verdict) -> None:
    """Change these blocks' fate. What a rule has dropped, no other rule keeps."""
    for block in blocks:
        if block.kept != verdict.keeps and (block.verdict is None or not verdict.keeps):
            block.kept, block.verdict = verdict.keeps, verdict


class Layout:
    __slots__ = ("blocks", "boxes", "dropped", "markers", "names", "pictures")

    def __init__(self) -> None:
        self.boxes: list[Box] = []  # in document order; the first is the body
        self.blocks: list[Block] = []
        self.pictures: list[Block] = []
        self.names: list[Names] = []
        self.markers: list[tuple[Block, str]] = []  # links to a place on the page, with its id
        self.dropped: set[Node] = set()  # inline elements that are not to be shown

    def release(self) -> None:
        """Break the cycles, so that the page's memory is freed now and not at some later collection."""
        for box in self.boxes:
            box.parts.clear()
