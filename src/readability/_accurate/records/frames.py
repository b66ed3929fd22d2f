"""The parts of a record: the short lines before and after its body, each known by its place."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from ..._dom.node import Element
from ..._markup.zones import Zone
from ..read.elements import elements_of, spaced_text
from ..sheet import Block, Record, Sheet
from . import kind_of

_LONGEST_LINE = 300
_LINES_BEFORE, _LINES_AFTER, _LINES_BETWEEN = 24, 12, 8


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
