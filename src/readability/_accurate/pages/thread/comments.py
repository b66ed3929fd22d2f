"""Finds the readers' comments under an article: like boxes, each with a name or a date and some text of its own."""

from collections import Counter

from ...._dom.prose import PARAGRAPH
from ...._dom.reading import has_inside
from ...._markup.names import Stems, Words
from ...._markup.zones import Zone
from ...describe.evidence import Evidence
from ...score.records import Row, as_records, best_boxes, kind_of, rows_of
from ...sheet import Block, Box, Record, Role, Sums
from .header_lines import is_dated, is_signed

_AROUND_THE_TEXT = Zone.HEADER | Zone.FOOTER | Zone.MENU | Zone.PROMOTION
_TEXT_TAGS = ("blockquote", "li", "p", "pre")
_LONGEST_BUTTON = 25
_WHOLE_SHARE = 0.6  # of like boxes, that must have a header and a text
_FEWEST_UNDATED = 3

POST_BODY = Stems(r"(?:content|text|body|message)\b")
NO_COMMENTS = Words("recent respond")  # though it lies among them
COMMENT_FORM = Words("form")


def _under_heading(evidence: Evidence, after: int) -> range:
    """Return the places of the blocks that a heading such as "3 comments" stands over."""
    for block in evidence.sheet.blocks[after + 1 :]:
        if block.role == Role.HEADING and evidence.words.opens("comments", block.text):
            holder = next((box for box in block.box.outwards() if box.end > block.index + 2), block.box)
            return range(block.index + 1, holder.end)
    return range(0)


def _region(evidence: Evidence) -> set[Box]:
    """Return the boxes after the text that are named as comments, marked up as one, or stand under such a heading."""
    after = (evidence.nearby.kept[0] if evidence.sheet.posts else evidence.nearby.opening).index
    headed = range(0) if evidence.sheet.posts else _under_heading(evidence, after)
    kept = Sums([block.kept and bool(evidence.sheet.posts) for block in evidence.sheet.blocks])  # a thread's own posts
    region: set[Box] = set()
    barred: set[Box] = set()
    for box in evidence.sheet.boxes:
        if box.end > box.start > after:
            is_form = (box.tag == "form" or COMMENT_FORM.are_in(box.names)) and has_inside(box.element, "textarea")
            if box.parent in barred or is_form or NO_COMMENTS.are_in(box.names):
                barred.add(box)
            elif not kept.of(box) and (
                box.parent in region
                or box.zones & Zone.COMMENTS
                or box.start in headed
                or box.element.get("itemtype", "").endswith("Comment")
            ):
                region.add(box)
    return region


class _Finder:
    def __init__(self, evidence: Evidence) -> None:
        self._sheet = evidence.sheet
        self._region = _region(evidence)
        blocks = [block for block in self._sheet.blocks if block.box in self._region and not block.kept]
        self._repeats = Counter((block.text, kind_of(block.box)) for block in blocks)
        self._dated = {block for block in blocks if is_dated(block, evidence.dates)}
        self._headers = self._dated | {block for block in blocks if is_signed(block, evidence.words)}
        others = (
            block for block in blocks if not (block.size < PARAGRAPH and evidence.words.opens("comments", block.text))
        )
        self._texts = set(filter(self._is_text, others)) - self._headers
        self._date_count, self._header_count, self._text_count = (
            Sums(map(kind.__contains__, self._sheet.blocks)) for kind in (self._dated, self._headers, self._texts)
        )

    def _is_text(self, block: Block) -> bool:
        is_button = block.size < _LONGEST_BUTTON and self._repeats[block.text, kind_of(block.box)] > 1
        if is_button and block.box.tag != "p":
            return False
        return block.linked < block.size and not block.box.own_zones & _AROUND_THE_TEXT

    def records(self) -> list[Record]:
        """Return the boxes of the kind that makes the most comments."""
        boxes = (box for box in self._sheet.boxes if box in self._region and box.count > 1)
        # The items of one list are often classed as odd and even.
        rows = rows_of(boxes, lambda box: box.tag if box.tag == "li" else kind_of(box))
        return self._whole(best_boxes(rows, self._worth))

    def _worth(self, row: Row) -> float:
        """Count the comments. Of rows that make as many, the better has their whole headers, and then little else."""
        records = self._whole(row)
        headers = min(sum(map(self._header_count.of, records)), 2 * len(records))
        blocks = sum([record.end - record.start for record in records])
        return len(records) + (headers + 1 / (1 + blocks)) / (2 * len(records) + 2)

    def _whole(self, row: Row) -> list[Record]:
        """Return the records that have a header and a text, if most do."""
        records = [each for each in as_records(row) if self._header_count.of(each) and self._text_count.of(each)]
        are_dated = all(self._date_count.of(each) or each.box.element.get("itemtype") for each in records)
        is_sure = are_dated or len(records) >= _FEWEST_UNDATED
        return records if is_sure and len(records) >= _WHOLE_SHARE * len(row) else []

    def body(self, record: Box, own: list[Block]) -> tuple[Box, list[Block]]:
        """Return the box that the markup names as the text, with all its blocks; or else the blocks that are text."""
        texts = [block for block in own if block in self._texts]
        for box in max(texts, key=lambda block: block.size).box.outwards():
            if box is record or box.end > own[-1].index + 1:
                break
            inner = self._sheet.blocks[box.start : box.end]
            if POST_BODY.fit(box.element) and inner[0] not in self._headers:
                return box, [block for block in inner if block in self._texts or block.box.tag in _TEXT_TAGS]
        # What stands before the last line of the header, such as a name or a rank, is short.
        opening = next((block for block in texts if block.size > _LONGEST_BUTTON), texts[-1])
        start = max((block.index for block in own if block in self._headers and block.index < opening.index), default=0)
        return record, [block for block in texts if block.index >= start]


def find_comments(evidence: Evidence) -> tuple[list[Record], list[Block]]:
    """Return the comments, and the blocks of their bodies in order, pictures too."""
    finder = _Finder(evidence)
    posts = finder.records()
    written: set[Block] = set()
    for post in posts:
        post.body, blocks = finder.body(post.box, evidence.sheet.blocks[post.start : post.end])
        written.update(blocks)
    bodies = {post.body for post in posts if post.body is not post.box}
    written.update(each for each in evidence.sheet.pictures if each.box in bodies or each.box.parent in bodies)
    return posts, [block for block in evidence.sheet.flow if block in written]
