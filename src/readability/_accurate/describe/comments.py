"""Finds the readers' comments under an article: like boxes, each with a name or a date and some text of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from .. import zones
from ..sheet import Block, Box, PostParts, Role
from .elements import elements_of, names_of, timestamp
from .evidence import Evidence
from .posts.frames import kind_of

_BY_A_READER = re.compile(r"author|user|nick|poster|\bfn\b|name\b|meta\b|date|time")
_BODY_NAME = re.compile(r"(?:content|text|body|message)\b")
_AROUND_THE_TEXT = zones.CREDITS | zones.HEADER | zones.FOOTER | zones.MENU | zones.FORM | zones.PROMOTION
_LONGEST_HEADER = 120
_LONGEST_BUTTON = 25
_MOST_KINDS = 40
_SIGNED_SHARE = 0.6  # of like boxes, that must have a name or a date


@dataclass(slots=True)
class Comments:
    posts: list[PostParts] = field(default_factory=list)
    written: list[Block] = field(default_factory=list)  # the blocks of their bodies, pictures too, in order


def _region(evidence: Evidence) -> set[Box]:
    """Return the boxes after the text that are named as comments, marked up as one, or stand under such a heading."""
    sheet, after = evidence.sheet, evidence.vicinity.kept[-1].start
    start = end = 0
    for block in sheet.blocks[after + 1 :]:
        if block.role == Role.HEADING and evidence.words.opens("comments", block.text):
            holder = block.box
            while holder.parent is not None and holder.end <= block.start + 2:
                holder = holder.parent
            start, end = block.start + 1, holder.end
            break
    region: set[Box] = set()
    for box in sheet.boxes:
        if box.end > box.start > after and not box.zones & ~evidence.vicinity.opening.box.zones & zones.DIALOG:
            is_marked = box.zones & zones.COMMENTS or box.element.get("itemtype", "").endswith("Comment")
            if is_marked or box.parent in region or start <= box.start < end:
                region.add(box)
    return region


def _is_header(block: Block, evidence: Evidence) -> bool:
    if block.size > _LONGEST_HEADER or block.box.zones & zones.QUOTE:
        return False
    if block.box.zones & zones.CREDITS or any(
        timestamp(each) or each.tag == "cite" or _BY_A_READER.search(names_of(each)) for each in elements_of(block)
    ):
        return True
    dates = evidence.dates
    return block.text[-1] not in ".!?。" and bool(dates.find(block.text) or dates.calendar.relative_time(block.text))


class _Finder:
    def __init__(self, evidence: Evidence) -> None:
        self._sheet = evidence.sheet
        self._region = _region(evidence)
        blocks = [block for block in self._sheet.blocks if block.box in self._region]
        repeats = Counter((block.text, kind_of(block.box)) for block in blocks)
        self._headers = {block for block in blocks if _is_header(block, evidence)}
        self._texts = {
            block
            for block in blocks
            if block not in self._headers
            and block.linked < block.size
            and not block.box.own_zones & _AROUND_THE_TEXT
            and not (
                block.size < _LONGEST_BUTTON and repeats[block.text, kind_of(block.box)] > 1 and block.box.tag != "p"
            )
            and not (block.controls and block.box.zones & zones.FORM)
        }

    def records(self) -> dict[Box, list[Block]]:
        """Return the boxes of the kind that makes the most comments, each with its blocks but for its replies'."""
        alike: defaultdict[Hashable, list[Box]] = defaultdict(list)
        for box in self._sheet.boxes:
            if box in self._region and box.end - box.start > 1:
                alike[kind_of(box)].append(box)
        kinds = sorted(alike.values(), key=len, reverse=True)[:_MOST_KINDS]
        found = (self._whole(boxes) for boxes in kinds)
        return max(found, key=lambda records: (len(records), sum(map(len, records.values()))), default={})

    def _whole(self, boxes: list[Box]) -> dict[Box, list[Block]]:
        records = {}
        for box, following in zip(boxes, [*boxes[1:], None], strict=True):
            own = self._sheet.blocks[box.start : min(box.end, following.start) if following else box.end]
            if not self._headers.isdisjoint(own) and not self._texts.isdisjoint(own):
                records[box] = own
        return records if len(records) >= _SIGNED_SHARE * len(boxes) else {}

    def body(self, record: Box, own: list[Block]) -> tuple[Box, list[Block]]:
        """Return the box that the markup names as the text, with all its blocks; or else the blocks that are text."""
        texts = [block for block in own if block in self._texts]
        box: Box | None = max(texts, key=lambda block: block.size).box
        while box is not None and box is not record:
            inner = own[box.start - record.start : box.end - record.start]
            if (
                _BODY_NAME.search(names_of(box.element))
                and inner[0] not in self._headers
                and box.end <= own[-1].start + 1
            ):
                return box, [block for block in inner if block in self._texts or block.box.tag in ("p", "li", "pre")]
            box = box.parent
        first_header = next(block.start for block in own if block in self._headers)
        # What stands between the name and the text, such as a rank, is short and no sentence.
        return record, [block for block in texts if block.start > first_header or block.size > _LONGEST_BUTTON] or texts


def find_comments(evidence: Evidence) -> Comments:
    finder = _Finder(evidence)
    comments = Comments()
    written: set[Block] = set()
    for record, own in finder.records().items():
        body, blocks = finder.body(record, own)
        comments.posts.append(PostParts(record, body, record.start, own[-1].start + 1))
        written.update(blocks)
    holders = {block.box for block in written} | {post.body for post in comments.posts if post.body is not post.box}
    comments.written = [
        block
        for block in evidence.sheet.flow
        if block in written
        or (
            not block.text
            and block.box.tag != "li"
            and (block.box in holders or (block.box.tag == "p" and block.box.parent in holders))
        )
    ]
    return comments
