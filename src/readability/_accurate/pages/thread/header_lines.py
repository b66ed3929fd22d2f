"""The lines of a post's header: short, outside quotations, and dated, signed or in the same slot in every post."""

from collections import defaultdict
from collections.abc import Container, Hashable
from itertools import islice, pairwise
from typing import NamedTuple

from ...._dom.node import Element
from ...._dom.prose import PARAGRAPH, ends_sentence
from ...._markup.names import Stems
from ...._markup.zones import Zone
from ...describe.dates import DateReader
from ...lexicon.phrases import Lexicon
from ...read.elements import elements_of, spaced_text, timestamp
from ...score.forest import probability
from ...score.records import kind_of
from ...sheet import Block, Record, Role, Sheet

_POST_HEADER = Stems(r"author|user|nick|poster|\bfn\b|name\b|meta\b|date|time")
_LONGEST_LINE = 300
_LINES_BEFORE, _LINES_AFTER, _LINES_BETWEEN = 24, 12, 8


def slot_of(block: Block) -> Hashable:
    """Return what the lines that stand in the same place in every post have in common."""
    return kind_of(block.box) if block.box.names.first else block.box.path


def _may_be_header(block: Block) -> bool:
    return block.size <= PARAGRAPH and not block.is_in(Zone.QUOTE)


def _is_stamped(block: Block) -> bool:
    return any(map(timestamp, elements_of(block)))


def is_dated(block: Block, dates: DateReader) -> bool:
    if not _may_be_header(block):
        return False
    text = block.text
    return (text[-1] not in ".!?。" and bool(dates.find(text) or dates.calendar.relative_time(text))) or _is_stamped(
        block
    )


def is_signed(block: Block, words: Lexicon) -> bool:
    if not _may_be_header(block):
        return False
    # A whole comment may be named for its author, as in "comment-by-author".
    small = [box.element for box in islice(block.box.outwards(), 1, 2) if box.count <= 1]
    is_named = any(each.tag == "cite" or _POST_HEADER.fit(each) for each in (*elements_of(block), *small))
    return is_named or (block.is_links and words.opens("by", block.text))


def header_slots(blocks: list[Block], slots: list[Hashable]) -> set[Hashable]:
    """Return the slots in which there is never more than a short line that is no sentence."""
    by_slot: defaultdict[Hashable, list[Block]] = defaultdict(list)
    for block, slot in zip(blocks, slots, strict=True):
        by_slot[slot].append(block)
    heaviest = sorted(by_slot, key=lambda slot: -sum([probability(each.score) * each.size for each in by_slot[slot]]))
    # That is the posts' own text, however short its lines are, unless they hold the time of the post.
    del by_slot[next((slot for slot in heaviest[:2] if not all(map(_is_stamped, by_slot[slot][:3]))), heaviest[0])]
    return {slot for slot, like in by_slot.items() if len(like) > 1 and _are_lines(like) and not _are_data(like)}


def _are_lines(blocks: list[Block]) -> bool:
    if blocks[0].role is Role.CODE or max([block.size for block in blocks]) >= PARAGRAPH:
        return False
    # "(3 replies)" ends like a sentence.
    return sum([ends_sentence(block.text.rstrip(")]") or ".") for block in blocks]) * 2 < len(blocks)


def _are_data(blocks: list[Block]) -> bool:
    """The rows of one table follow one another, and the model is sure of them. Those above posts are neither."""
    rows = [block.index for block in blocks if block.role is Role.ROW and block.score > 1 and not block.links]
    return sum([second == first + 1 for first, second in pairwise(rows)]) * 2 > len(blocks)


class Line(NamedTuple):
    block: Block
    text: str
    elements: list[Element]
    slot: Hashable  # the same for the lines that stand in the same place in other posts
    is_before: bool  # the body


class Frame(NamedTuple):
    post: Record
    lines: list[Line]
    opening: str  # of the body


def frames_of(sheet: Sheet, posts: list[Record], written: Container[Block], *, are_whole: bool) -> list[Frame]:
    """Records that `are_whole` are known to hold their headers."""
    firsts = [
        next((block for block in sheet.blocks[post.body.start : post.end] if block in written), None) for post in posts
    ]
    starts = [first.index if first else post.body.start for post, first in zip(posts, firsts, strict=True)]
    # Where the posts' boxes open with their text, the headers stand between the boxes.
    open_with_text = sum(start == post.start for post, start in zip(posts, starts, strict=True))
    are_headless = not are_whole and 2 * open_with_text > len(posts)
    frames, last_end = [], 0
    for post, first, start in zip(posts, firsts, starts, strict=True):
        low = max(min(last_end, post.start), post.start - _LINES_BETWEEN) if are_headless else post.start
        around = [block for block in sheet.blocks[low : post.end] if block not in written and _is_line(block, post)]
        before = [block for block in around if block.index < start][-_LINES_BEFORE:]
        after = [block for block in around if block.index >= start][-_LINES_AFTER:]
        lines = [
            Line(block, spaced_text(block), elements_of(block), kind_of(block.box), block.index < start)
            for block in before + after
        ]
        frames.append(Frame(post, lines, first.text if first else ""))
        last_end = post.end
    return frames


def _is_line(block: Block, post: Record) -> bool:
    """The name and date over a quotation are another post's, and so are those in a list of remarks on this one."""
    is_remark = block.is_in(Zone.COMMENTS, unlike=post.body) and block.is_in(Zone.LIST, unlike=post.body)
    return block.size <= _LONGEST_LINE and not (is_remark or block.is_in(Zone.QUOTE, unlike=post.body))
