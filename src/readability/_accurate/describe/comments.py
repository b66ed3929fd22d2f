"""Finds the readers' comments under an article: like boxes, each with a name or a date and some text of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import islice

from .. import zones
from ..sheet import Block, Box, PostParts, Role
from .elements import boxes_around, elements_of, names_of, timestamp
from .evidence import Evidence
from .posts.frames import kind_of

_NAMES_A_HEADER = re.compile(r"author|user|nick|poster|\bfn\b|name\b|meta\b|date|time")
_NAMES_A_BODY = re.compile(r"(?:content|text|body|message)\b")
_NO_COMMENTS = frozenset(("form", "recent", "respond"))  # words of a class or an id
_AROUND_THE_TEXT = zones.HEADER | zones.FOOTER | zones.MENU | zones.PROMOTION
_TEXT_TAGS = ("blockquote", "li", "p", "pre")
_LONGEST_HEADER = 120
_LONGEST_BUTTON = 25
_MOST_KINDS = 40
_WHOLE_SHARE = 0.6  # of like boxes, that must have a header and a text
_FEWEST_UNDATED = 3

_Records = dict[Box, list[Block]]  # each comment's box, with its blocks but for those of its replies


@dataclass(slots=True)
class Comments:
    posts: list[PostParts] = field(default_factory=list)
    written: list[Block] = field(default_factory=list)  # the blocks of their bodies, pictures too, in order


def _under_heading(evidence: Evidence, after: int) -> range:
    """Return the places of the blocks that a heading such as "3 comments" stands over."""
    for block in evidence.sheet.blocks[after + 1 :]:
        if block.role == Role.HEADING and evidence.words.opens("comments", block.text):
            holder = next((box for box in boxes_around(block.box) if box.end > block.start + 2), block.box)
            return range(block.start + 1, holder.end)
    return range(0)


def _region(evidence: Evidence) -> set[Box]:
    """Return the boxes after the text that are named as comments, marked up as one, or stand under such a heading."""
    after = evidence.vicinity.opening.start
    headed = _under_heading(evidence, after)
    region: set[Box] = set()
    barred: set[Box] = set()
    for box in evidence.sheet.boxes:
        if box.end > box.start > after:
            is_form = box.tag == "form" and next(box.element.iter("{*}textarea"), None) is not None
            if box.parent in barred or is_form or not _NO_COMMENTS.isdisjoint(box.names.words):
                barred.add(box)
            elif (
                box.parent in region
                or box.zones & zones.COMMENTS
                or box.start in headed
                or box.element.get("itemtype", "").endswith("Comment")
            ):
                region.add(box)
    return region


def _is_dated(block: Block, evidence: Evidence) -> bool:
    dates, text = evidence.dates, block.text
    if block.size > _LONGEST_HEADER or block.box.zones & zones.QUOTE:
        return False
    is_written = text[-1] not in ".!?。" and bool(dates.find(text) or dates.calendar.relative_time(text))
    return is_written or any(map(timestamp, elements_of(block)))


def _is_signed(block: Block) -> bool:
    if block.size > _LONGEST_HEADER or block.box.zones & zones.QUOTE:
        return False
    # A whole comment may be named for its author, as in "comment-by-author".
    small = [box.element for box in islice(boxes_around(block.box), 1, 2) if box.end - box.start <= 1]
    return any(each.tag == "cite" or _NAMES_A_HEADER.search(names_of(each)) for each in (*elements_of(block), *small))


class _Finder:
    def __init__(self, evidence: Evidence) -> None:
        self._sheet = evidence.sheet
        self._region = _region(evidence)
        blocks = [block for block in self._sheet.blocks if block.box in self._region and not block.kept]
        self._repeats = Counter((block.text, kind_of(block.box)) for block in blocks)
        self._dated = {block for block in blocks if _is_dated(block, evidence)}
        self._headers = self._dated | set(filter(_is_signed, blocks))
        others = (
            block
            for block in blocks
            if not (block.size < _LONGEST_HEADER and evidence.words.opens("comments", block.text))
        )
        self._texts = set(filter(self._is_text, others)) - self._headers

    def _is_text(self, block: Block) -> bool:
        is_button = block.size < _LONGEST_BUTTON and self._repeats[block.text, kind_of(block.box)] > 1
        if is_button and block.box.tag != "p":
            return False
        return block.linked < block.size and not block.box.own_zones & _AROUND_THE_TEXT

    def records(self) -> _Records:
        """Return the boxes of the kind that makes the most comments."""
        alike: defaultdict[Hashable, list[Box]] = defaultdict(list)
        for box in self._sheet.boxes:
            if box in self._region and box.end - box.start > 1:
                alike["li" if box.tag == "li" else kind_of(box)].append(box)
        found = map(self._whole, sorted(alike.values(), key=len, reverse=True)[:_MOST_KINDS])
        return max(found, key=self._merit, default={})

    def _merit(self, records: _Records) -> tuple[int, int, int]:
        """Of kinds that make as many comments, take one with their whole headers and little else."""
        blocks = [block for own in records.values() for block in own]
        return len(records), min(len(self._headers.intersection(blocks)), 2 * len(records)), -len(blocks)

    def _whole(self, boxes: list[Box]) -> _Records:
        records: _Records = {}
        for box, following in zip(boxes, [*boxes[1:], None], strict=True):
            own = self._sheet.blocks[box.start : min(box.end, following.start) if following else box.end]
            if not self._headers.isdisjoint(own) and not self._texts.isdisjoint(own):
                records[box] = own
        is_sure = len(records) >= _FEWEST_UNDATED or all(
            not self._dated.isdisjoint(own) or box.element.get("itemtype") for box, own in records.items()
        )
        return records if is_sure and len(records) >= _WHOLE_SHARE * len(boxes) else {}

    def body(self, record: Box, own: list[Block]) -> tuple[Box, list[Block]]:
        """Return the box that the markup names as the text, with all its blocks; or else the blocks that are text."""
        texts = [block for block in own if block in self._texts]
        for box in boxes_around(max(texts, key=lambda block: block.size).box):
            if box is record or box.end > own[-1].start + 1:
                break
            inner = self._sheet.blocks[box.start : box.end]
            if _NAMES_A_BODY.search(names_of(box.element)) and inner[0] not in self._headers:
                return box, [block for block in inner if block in self._texts or block.box.tag in _TEXT_TAGS]
        # What stands before the last line of the header, such as a name or a rank, is short.
        opening = next((block for block in texts if block.size > _LONGEST_BUTTON), texts[-1])
        start = max((block.start for block in own if block in self._headers and block.start < opening.start), default=0)
        return record, [block for block in texts if block.start >= start]


def find_comments(evidence: Evidence) -> Comments:
    finder = _Finder(evidence)
    posts = []
    written: set[Block] = set()
    for record, own in finder.records().items():
        body, blocks = finder.body(record, own)
        posts.append(PostParts(record, body, record.start, own[-1].start + 1))
        written.update(blocks)
    bodies = {post.body for post in posts if post.body is not post.box}
    written.update(each for each in evidence.sheet.pictures if each.box in bodies or each.box.parent in bodies)
    return Comments(posts, [block for block in evidence.sheet.flow if block in written])
