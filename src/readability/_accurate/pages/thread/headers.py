"""Each post's author, time, address, depth and votes: by schema.org, else by what repeats from post to post."""

import re
from collections import deque
from collections.abc import Container
from itertools import islice, pairwise, takewhile

from ...._dom import js
from ...._dom.node import Element
from ...._dom.page import tag_name
from ...._dom.prose import without_tags
from ...._dom.reading import first_children, opening_text
from ...._dom.regexes import pattern
from ...._extraction import PostHeader
from ...._markup.names import Attributes, Stems, class_of
from ...._markup.zones import Zone
from ...declared.head import Addresses
from ...declared.items import Item, is_scope, plain_address, plain_value, types_at, types_of
from ...declared.site import key_of
from ...describe.authors import credited
from ...describe.evidence import Evidence
from ...describe.people import PersonReader
from ...read.elements import timestamp
from ...score.records import kind_of
from ...sheet import Block, Box, Record
from .header_lines import Frame, frames_of
from .posters import find_posters, find_stamps

_POST_TYPES = ("posting", "question", "answer", "comment")
_REPLY_KEYS = ("comment", "acceptedAnswer", "suggestedAnswer")
_OPENING = 24  # letters by which a text is known
_SCOPE_DEPTH = 10

_POST_NUMBER = pattern(r"#\d+|\d+ ?[#楼樓]")
_NUMBER = pattern(r"\d{3,}")
_AN_ACTION = pattern(r"reply|quote|report|edit|like|vote|react|delete|mailto:|share[rd]?[./?]", re.IGNORECASE)
_MOST_ELEMENTS = 200
_LONGEST_ADDRESS = 600  # every post repeats the page's
_LONGEST_ID = 60
_MOST_OPENERS = 8  # boxes

# "417", "-3", "1,204", "1.2k" or "12 points"
_COUNT = pattern(r"([-−+]?)(\d{1,3}(?:[,. ]\d{3})+|\d{1,7}(?:\.\d(?=k))?)(k?)(?: [^\W\d]{2,12})?")
_SMALL_BOX = 3  # boxes

POST_PERMALINK = Stems("permalink|bookmark")
VOTES = Stems("vote|score|points|likes?-?count", unless="reputation|user|badge|dislikes|unvoted-")
ACCEPTED = Stems(
    r"accepted-?_?answer|is-?_?(?:accepted|solution)|best-?_?answer|(?:post|message|answer)-+(?:accepted|solution)"
)
REPLIES = Stems("child|replies|nested")

_LEVEL_ATTRIBUTES = ("data-depth", "depth", "data-level", "aria-level", "indent")
_LEVEL_CLASS = pattern(r"(?<![a-z])(?:depth|level|indent)[-_]?([0-9]{1,3})\b")
_INDENT = pattern(r"(?:margin|padding)-(?:left|inline-start) ?: ?([0-9]{1,4})")


def read_headers(evidence: Evidence, posts: list[Record], written: Container[Block]) -> list[PostHeader]:
    """Return a header for each post. `written` has the blocks of their bodies."""
    frames = frames_of(evidence.sheet, posts, written, are_whole=posts is not evidence.sheet.posts)
    declared = DeclaredPosts(evidence)
    headers = []
    for frame, poster, stamp, depth in zip(
        frames, find_posters(evidence, frames), find_stamps(evidence, frames), depths_of(posts), strict=True
    ):
        known = declared.header(frame)
        header = PostHeader(
            author=known.author or poster,
            published_time=known.published_time or stamp.iso,
            shown_time=stamp.shown,
            url=permalink_of(frame, evidence.head.addresses, known.url),
            depth=depth,
            score=shown_votes(frame) if known.score is None else known.score,
            accepted=known.accepted or is_accepted(frame.post),
        )
        headers.append(header)
    return headers


def _is_post(item: Item) -> bool:
    return any(kind.endswith(_POST_TYPES) for kind in types_of(item))


def _votes(item: Item) -> int | None:
    up, down = (as_count(item.get(key)) for key in ("upvoteCount", "downvoteCount"))
    return None if up is None else up - (down or 0)


class DeclaredPosts:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._names = PersonReader(evidence.words, evidence.dates)
        self._by_opening: dict[str, deque[Item]] = {}
        items = list(evidence.head.items)
        seen = set(map(id, items))  # references may repeat, or lead in a circle
        self._accepted: set[int] = set()  # the ids of items
        for item in items:
            self._accepted.update(map(id, evidence.head.graph.values(item, "acceptedAnswer")))
            for reply in (reply for key in _REPLY_KEYS for reply in evidence.head.graph.values(item, key)):
                if isinstance(reply, dict) and id(reply) not in seen:
                    seen.add(id(reply))
                    items.append(reply)
            if _is_post(item) and (
                text := key_of(without_tags(plain_value(item.get("text") or item.get("articleBody"))))
            ):
                self._by_opening.setdefault(text[:_OPENING], deque()).append(item)

    def header(self, frame: Frame) -> PostHeader:
        item = self._in_microdata(frame) or self._in_json_ld(frame)
        if not item:
            return PostHeader()
        return PostHeader(
            author=next(iter(credited(self._evidence, self._names, item, most=1)), ""),
            published_time=self._evidence.dates.declared(
                plain_value(item.get("datePublished") or item.get("dateCreated"))
            ),
            url=plain_address(item.get("url")),
            score=_votes(item),
            accepted=id(item) in self._accepted,
        )

    def _in_json_ld(self, frame: Frame) -> Item:
        """Posts that open alike are taken in their order."""
        items = self._by_opening.get(key_of(frame.opening[: 4 * _OPENING])[:_OPENING])
        return items.popleft() if items else {}

    def _in_microdata(self, frame: Frame) -> Item:
        post = frame.post
        around = [post.body.element, *islice(post.body.element.iterancestors(), _SCOPE_DEPTH)]
        # Around a marked text, the nearest scope is the post's own, whatever else that holds.
        if any(each.get("itemprop") == "text" for each in (post.body.element, *first_children(post.body.element, 1))):
            around = [element for element in around if is_scope(element)][:1]
        # The scope may be the box that also holds the replies, but not the whole thread's.
        limit = around.index(post.box.element) + 2 if post.box.element in around else len(around)
        for element in around[:limit]:
            if _is_post({"@type": types_at(element)}):
                outer = post.box.parent
                is_threads = (
                    outer is not None and element is outer.element and outer.start < post.start and len(around) > 1
                )
                item = {} if is_threads else self._evidence.head.marked.read(element)
                self._accepted.update([id(item)] * ("acceptedAnswer" in element.get("itemprop", "")))
                return item
        return {}


def _is_permalink(link: Element, ids: list[str]) -> bool:
    href = link.get("href", "")[:_LONGEST_ADDRESS]
    if POST_PERMALINK.fit(link) or href.partition("#")[2] in ids:
        return not _AN_ACTION.search(href.partition("#")[0].rpartition("/")[2].partition("?")[2])
    is_own = any(number in href for each in ids for number in _NUMBER.findall(each))
    return is_own and bool(_POST_NUMBER.fullmatch(opening_text(link)) or any(map(timestamp, link.iter("*"))))


def _numbered_ids(elements: list[Element]) -> list[str]:
    ids = (each.get("id") or (each.get("name") if tag_name(each) == "a" else None) for each in elements)
    return [name for name in ids if name and len(name) <= _LONGEST_ID and any(map(str.isdigit, name))][:_MOST_OPENERS]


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
    while len(boxes) < _MOST_OPENERS and (outer := boxes[-1].parent) is not None and outer.start >= post.start:
        boxes.append(outer)
    return boxes


def _openers(post: Record) -> list[Element]:
    """Return the elements that may say how deep a post is: its own boxes, and the first cells in them."""
    return [
        *(box.element for box in _own_boxes(post)[:2]),
        *islice(post.box.element.iterdescendants("*"), _MOST_OPENERS),
    ]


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
    outer = islice(reply.box.outwards(), 1, _MOST_OPENERS)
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


def as_count(value: object) -> int | None:
    if isinstance(value, float):
        return int(value) if abs(value) < 2**53 else None
    found = _COUNT.fullmatch(plain_value(value).lower())
    if found is None:
        return None
    sign, digits, thousands = found.groups()
    count = (
        round(float(digits.replace(",", "").replace(" ", "")) * 1000)
        if thousands and digits.count(".") < 2
        else int("".join(filter(str.isdecimal, digits)))
    )
    return -count if sign in ("-", "−") else count


def shown_votes(frame: Frame) -> int | None:
    for line in frame.lines:
        around = [box.element for box in islice(line.block.box.outwards(), 2) if box.count <= _SMALL_BOX]
        texts = [opening_text(element) for element in line.elements if VOTES.fit(element)]
        texts += [line.text] if any(map(VOTES.fit, around)) else []
        if not line.block.is_in(Zone.COMMENTS, unlike=frame.post.body):  # those are a remark's votes
            for count in map(as_count, texts):
                if count is not None:
                    return count
    return None


def is_accepted(post: Record) -> bool:
    own = takewhile(lambda box: box is not post.box.parent, post.body.outwards())
    return any(ACCEPTED.fit(box.element) for box in islice(own, 4 * _SMALL_BOX))


def stated_level(element: Attributes) -> int | None:
    """Return how deep a reply says that it is nested."""
    for name in _LEVEL_ATTRIBUTES:
        if (value := element.get(name, "")).isdecimal() and len(value) < 4:
            return int(value)
    found = _LEVEL_CLASS.search(class_of(element)[:300])
    return int(found[1]) if found else None


def indent_of(tag: str, element: Attributes) -> int:
    """Return how far a style, or a blank picture of one pixel's height, pushes a reply to the side."""
    if tag == "img":
        return js.parse_int(element.get("width", "")) if element.get("height", "") == "1" else 0
    found = _INDENT.search(element.get("style", "")[:300])
    return int(found[1]) if found else 0
