"""Where a post stands: its permalink, and how deep among the replies."""

import re
from itertools import islice, pairwise

from ...._dom.node import Element
from ...._dom.page import tag_name
from ...._dom.patterns import pattern
from ...._dom.source import opening_text
from ...._markup.credits import POST_PERMALINK, REPLIES, indent_of, stated_level
from ...read.elements import timestamp
from ...records import kind_of
from ...records.frames import Frame
from ...sheet import Box, Record
from ..addresses import Addresses

_POST_NUMBER = pattern(r"#\d+|\d+ ?[#楼樓]")
_NUMBER = pattern(r"\d{3,}")
_AN_ACTION = pattern(r"reply|quote|report|edit|like|vote|react|delete|mailto:|share[rd]?[./?]", re.IGNORECASE)
_MOST_ELEMENTS = 200
_LONGEST_ADDRESS = 600  # every post repeats the page's
_LONGEST_ID = 60
_NEAR = 8  # boxes


def _is_permalink(link: Element, ids: list[str]) -> bool:
    href = link.get("href", "")[:_LONGEST_ADDRESS]
    if POST_PERMALINK.fit(link) or href.partition("#")[2] in ids:
        return not _AN_ACTION.search(href.partition("#")[0].rpartition("/")[2].partition("?")[2])
    is_own = any(number in href for each in ids for number in _NUMBER.findall(each))
    return is_own and bool(_POST_NUMBER.fullmatch(opening_text(link)) or any(map(timestamp, link.iter("*"))))


def _numbered_ids(elements: list[Element]) -> list[str]:
    ids = (each.get("id") or (each.get("name") if tag_name(each) == "a" else None) for each in elements)
    return [name for name in ids if name and len(name) <= _LONGEST_ID and any(map(str.isdigit, name))][:_NEAR]


def permalink_of(frame: Frame, addresses: Addresses, declared: str) -> str:
    """Return the declared address, or that of a link to the post itself, or the page's with the post's id."""
    post = frame.post
    holders = [box.element for box in (*_own_boxes(post)[:2], post.body)]
    inner = list(islice(post.box.element.iter("*"), _MOST_ELEMENTS))
    anchors = [each for each in inner if tag_name(each) == "a" and not each.get("href")]
    own_ids, ids = _numbered_ids(holders + anchors), _numbered_ids(holders + inner)
    links = (each for line in frame.lines for each in line.elements if tag_name(each) == "a" and each.get("href"))
    href = declared or next((link.get("href", "") for link in links if _is_permalink(link, ids)), "")
    href = href or (f"#{own_ids[0]}" if own_ids else "")
    if href.startswith("#") and not addresses.own:
        return href
    address = addresses.resolve(addresses.own.partition("#")[0] + href if href.startswith("#") else href)
    return address if len(address) <= _LONGEST_ADDRESS else ""


def _own_boxes(post: Record) -> list[Box]:
    """Return a post's box, and those around it that it opens: one of them holds its replies too."""
    boxes = [post.box]
    while len(boxes) < _NEAR and (outer := boxes[-1].parent) is not None and outer.start >= post.start:
        boxes.append(outer)
    return boxes


def _openers(post: Record) -> list[Element]:
    """Return the elements that may say how deep a post is: its own boxes, and the first cells in them."""
    return [*(box.element for box in _own_boxes(post)[:2]), *islice(post.box.element.iterdescendants("*"), _NEAR)]


def _stated_depths(posts: list[Record]) -> list[int]:
    """Return the levels that all the posts state, or else those of their indents, or else none."""
    openers = list(map(_openers, posts))
    levels = [next((level for level in map(stated_level, own) if level is not None), -1) for own in openers]
    if levels and min(levels) >= 0:
        top = min(levels)
        return [level - top for level in levels]
    indents = [sum([indent_of(tag_name(element), element) for element in own]) for own in openers]
    ranks = {indent: rank for rank, indent in enumerate(sorted(set(indents)))}
    levels = [ranks[indent] for indent in indents]
    is_tree = len(ranks) > 1 and not levels[0] and all(after <= before + 1 for before, after in pairwise(levels))
    return levels if is_tree else []


def _answers(reply: Record, post: Record) -> bool:
    """A reply stands in a box like its own that the post opens, or in a list of replies right after the post."""
    if reply.body.path == post.body.path:
        return False
    kinds = {kind_of(box) for box in _own_boxes(reply) if box.names.first or box.tag != "div"}
    if any(kind_of(box) in kinds for box in _own_boxes(post) if box.end >= reply.end):
        return True
    outer = islice(reply.box.outwards(), 1, _NEAR)
    beside = next((box for box in outer if box.parent is post.box.parent and box.start >= post.box.end), None)
    is_list = beside is not None and (beside.tag in ("ul", "ol") or REPLIES.fit(beside.element))
    return is_list and kind_of(reply.box) == kind_of(post.box)


def depths_of(posts: list[Record]) -> list[int]:
    if stated := _stated_depths(posts):
        return stated
    depths = []
    above: list[Record] = []
    for post in posts:
        while above and not _answers(post, above[-1]):
            above.pop()
        depths.append(len(above))
        above.append(post)
    return depths
