"""Finds the posts of a thread by what repeats: like boxes that hold the likely text, with headers between them."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import pairwise

from ..._dom.prose import ends_sentence
from ..._trace import Verdict
from .. import zones
from ..read.roles import is_prose
from ..score.forest import probability
from ..score.outline import Sums
from ..sheet import Block, Box, PostParts, Role, settle
from .extent import Body, common_box

_WORTH = 0.3  # the chance above which a block speaks for the box that holds it
_PARAGRAPH_HANDICAP = 0.85  # a box that holds the paragraphs is the better body
_RUN_ON = 0.2  # the share of like boxes that may follow one another with no header between
_LONGEST_LINE = 100  # of a header or a row of buttons
_LEAST_COVERED = 0.7  # the share of the kept prose that the posts must hold
_SURE = 1.0
_LEAST_OPENING = 30
_MOST_KINDS = 12
_LESSER_KIND = 0.15
_HEADER_BLOCKS = 8
_REPLY_BONUS = 1.5

_IN_POST = Verdict("post", "part of what the author of a post wrote", keeps=True)
_AROUND_POST = Verdict("post", "not part of what any author of the thread wrote, as with a header or a signature")


def settle_posts(body: Body) -> None:
    if body.page_type != "forum":
        return
    lines = _template_lines(body)
    bodies = _repeated_bodies(body, lines)
    if not bodies or not (lines or _are_apart(bodies, body.blocks, lines)):
        return
    written, pictured = _written(body, bodies, lines), _picture_bodies(body, bodies)
    posts = _with_headers(sorted([*bodies, *pictured], key=lambda box: box.start))
    if opening := _opening_blocks(body, posts[0]):
        written.update(opening)
        inner = common_box(*[block.box for block in opening])
        start = body.sheet.headline.start if body.sheet.headline else inner.start
        posts[0].start = max(posts[0].start, opening[-1].start + 1)
        posts.insert(0, PostParts(inner, inner, min(start, opening[0].start), posts[0].start))
    repeats = Counter([block.text for block in body.blocks])
    loose = {block for block in body.kept() if block not in written and not _is_accounted_for(block, lines, repeats)}
    sure = [block for block in body.kept() if block in loose or (block.score > _SURE and is_prose(block))]
    if sum([block.size for block in sure if block in written]) < _LEAST_COVERED * sum([block.size for block in sure]):
        return
    sizes = Sums([block.size - block.linked if block in written else 0 for block in body.blocks])
    if sum([sizes.of(post.body) > 0 for post in posts]) < 2:
        return
    others = [block for block in body.blocks if block not in written and (block.kept or not block.verdict)]
    settle([block for block in body.blocks if block in written], _IN_POST)
    settle([block for block in others if block not in loose], _AROUND_POST)
    sizes = Sums([block in written for block in body.blocks])
    body.sheet.posts = [post for post in posts if sizes.of(post.body) or post.body in pictured]


def _is_accounted_for(block: Block, lines: set[int], repeats: Counter[str]) -> bool:
    """Tell whether a block outside the posts is of the thread's own making. What is not stays between them."""
    if block.score <= _SURE or block.furniture or repeats[block.text] > 1 or "signature" in block.box.names.words:
        return True
    return block.box.path in lines and block.role not in (Role.HEADING, Role.ITEM, Role.ROW)


def _chance(block: Block) -> float:
    """The model has learned to doubt what is named a comment, but in a thread that is a reply."""
    return probability(block.score + _REPLY_BONUS * (block.furniture == "comments"))


def _template_lines(body: Body) -> set[int]:
    """Return the paths at which there is never more than a short line that is no sentence, as in a post's header."""
    by_path: defaultdict[int, list[Block]] = defaultdict(list)
    for block in body.blocks:
        by_path[block.box.path].append(block)
    main = max(by_path, key=lambda path: sum([probability(block.score) * block.size for block in by_path[path]]))
    return {
        path
        for path, blocks in by_path.items()
        if len(blocks) > 1 and path != main and blocks[0].role is not Role.CODE and not _are_data(blocks)
        if max([block.size for block in blocks]) < _LONGEST_LINE
        if sum([ends_sentence(block.text) for block in blocks]) * 2 < len(blocks)
    }


def _are_data(blocks: list[Block]) -> bool:
    """The rows of one table follow one another, and the model is sure of them. Those above posts are neither."""
    rows = [block.start for block in blocks if block.role is Role.ROW and block.score > _SURE and not block.links]
    return sum([second == first + 1 for first, second in pairwise(rows)]) * 2 > len(blocks)


def _kind(box: Box) -> Hashable:
    """Replies nest, so boxes are alike by their own class wherever they stand."""
    if box.names.first or box.parent is None:
        return box.tag, box.names.first
    return (box.tag, box.parent.tag, box.parent.names.first) if box.parent.names.first else box.path


def _repeated_bodies(body: Body, lines: set[int]) -> list[Box]:
    alike: defaultdict[Hashable, list[Box]] = defaultdict(list)
    for box in body.sheet.boxes:
        if box.end > box.start:
            found = alike[_kind(box)]
            if not found or found[-1].end <= box.start:
                found.append(box)
    chances = [0.0 if block.box.path in lines else _chance(block) for block in body.blocks]
    gain = Sums([(chance - _WORTH) * size for chance, size in zip(chances, body.outline.sizes, strict=True)])
    kept = Sums([chance > _WORTH for chance in chances])
    candidates = []
    for boxes in alike.values():
        # The class may also be used beside the thread.
        likely = [box for box in boxes if kept.of(box)] if len(boxes) > 1 else []
        paths = {box.path for box in likely}
        boxes = (
            [box for box in boxes if box.path in paths or likely[0].start < box.start < likely[-1].end]
            if likely
            else []
        )
        if len(boxes) > 1 and _are_apart(boxes, body.blocks, lines):
            candidates.append((sum(gain.each(boxes)) * (_PARAGRAPH_HANDICAP if boxes[0].tag == "p" else 1), boxes))
    # Answers and the remarks under them, or a thread's first posts and its later ones, may be of different kinds.
    candidates.sort(key=lambda each: -each[0])
    bodies: list[Box] = []
    for total, boxes in candidates[:_MOST_KINDS]:
        taken = Sums(_covered(bodies, len(body.blocks)))
        if not bodies or (total > _LESSER_KIND * candidates[0][0] > 0 and not any(taken.each(boxes))):
            bodies += boxes
    return sorted(bodies, key=lambda box: box.start)


def _picture_bodies(body: Body, bodies: list[Box]) -> set[Box]:
    """Return the boxes like these that hold only pictures, each under a header of its own."""
    paths, edges = {box.path for box in bodies}, {edge for box in bodies for edge in (box.start, box.end)}
    holders = body.sheet.nearest(lambda box: box.path in paths)
    boxes = {holders[picture.box] for picture in body.sheet.pictures if picture.images}
    return {box for box in boxes if box.start == box.end and box.start not in edges}


def _covered(boxes: list[Box], count: int) -> list[bool]:
    marks = [False] * count
    for box in boxes:
        marks[box.start : box.end] = [True] * (box.end - box.start)
    return marks


def _are_apart(boxes: list[Box], blocks: list[Block], lines: set[int]) -> bool:
    """Tell posts from the paragraphs or the sections of one text."""
    seams = [second for first, second in pairwise(boxes) if first.end == second.start]
    run_on = [box for box in seams if not any(blocks[at].box.path in lines for at in (box.start - 1, box.start))]
    return len(run_on) <= _RUN_ON * (len(boxes) - 1)


def _written(body: Body, bodies: list[Box], lines: set[int]) -> set[Block]:
    """Return the bodies' blocks, less the unlikely kinds that most of them have: those are the template's."""
    by_path: defaultdict[int, list[Block]] = defaultdict(list)
    holders: defaultdict[int, set[Box]] = defaultdict(set)
    for box in bodies:
        for block in body.within(box):
            if block is not body.sheet.headline and not _is_named_apart(block, box):
                by_path[block.box.path].append(block)
                holders[block.box.path].add(box)
    found: set[Block] = set()
    for path, blocks in by_path.items():
        is_likely = path not in lines and sum([_chance(block) - _WORTH for block in blocks]) > 0
        is_common = len(holders[path]) > max(len(bodies) / 2, 1)
        is_loose_text = blocks[0].box in holders[path] and path not in lines
        if is_likely or not is_common or is_loose_text or blocks[0].box.zones & ~bodies[0].zones & zones.QUOTE:
            found.update(blocks)
    return found


def _is_named_apart(block: Block, inner: Box) -> bool:
    box = block.box
    if box.zones & ~inner.zones & zones.QUOTE:
        return False
    is_signature = "signature" in box.names.words or (box.parent is not None and "signature" in box.parent.names.words)
    return is_signature or bool(box.zones & ~inner.zones & zones.FURNITURE and not block.kept)


def _opening_blocks(body: Body, first: PostParts) -> list[Block]:
    """The opening post may have markup of its own. It stands between the headline and the first of the like posts."""
    headline = body.sheet.headline
    start = headline.start + 1 if headline and headline.start < first.body.start else 0
    likely = [block for block in body.blocks[start : first.box.start] if block.kept and block.score > -0.5]
    likely = [
        block for block in likely if block.role is not Role.HEADING and block.size - block.linked >= _LEAST_OPENING
    ]
    if not likely:
        return []
    inner = common_box(*[body.outline.groups[block.start] for block in likely])
    between = body.blocks[max(inner.start, start) : min(inner.end, first.box.start)]
    return [
        block
        for block in between
        if block.kept or (likely[0].start < block.start < likely[-1].start and not block.furniture)
    ]


def _with_headers(bodies: list[Box]) -> list[PostParts]:
    posts: list[PostParts] = []
    for index, inner in enumerate(bodies):
        low = bodies[index - 1].end if index else 0
        high = bodies[index + 1].start if index + 1 < len(bodies) else None
        box = inner
        while (outer := box.parent) and outer.start >= low and (outer.end <= high if high is not None else index):
            box = outer
        # With nothing but the body in its box, the header is what stands between the posts.
        is_bare = box.start == inner.start and box.end == inner.end
        start = max(posts[-1].end if posts else 0, box.start - _HEADER_BLOCKS) if is_bare else box.start
        posts.append(PostParts(box, inner, start, box.end))
    return posts
