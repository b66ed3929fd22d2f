"""Finds the posts of a thread by what repeats: like boxes that hold the likely text, with headers between them."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import groupby, pairwise

from ..._trace import Verdict
from .. import zones
from ..read.roles import is_prose
from ..score.forest import probability
from ..score.outline import Sums
from ..sheet import Block, Box, PostParts, Role, settle
from .extent import Body

_WORTH = 0.35  # the chance above which a block speaks for the box that holds it
_LEAST_SHARE = 0.4  # of the kept text that the posts must hold
_RUN_ON = 0.2  # the share of like boxes that may follow one another with no header between
_TEMPLATE_SHARE = 0.5

_IN_POST = Verdict("post", "part of what the author of a post wrote", keeps=True)
_AROUND_POST = Verdict("post", "not part of any post of the thread: a header, a signature or a control")


def settle_posts(body: Body) -> None:
    if body.page_type != "forum":
        return
    bodies = _repeated_bodies(body)
    if not bodies:
        return
    wanted = _written(body, bodies)
    odd = _odd_bodies(body, bodies)
    wanted.update(block for box in odd for block in body.within(box) if block.kept)
    settle([block for block in body.blocks if block in wanted], _IN_POST)
    settle([block for block in body.blocks if block.kept and block not in wanted], _AROUND_POST)
    kept = body.kept_sizes()
    body.sheet.posts = _with_headers(sorted([box for box in bodies + odd if kept.of(box)], key=lambda box: box.start))


def _kind(box: Box) -> Hashable:
    """Replies nest, so boxes are alike by their own class wherever they stand."""
    if box.names.first or box.parent is None:
        return box.tag, box.names.first
    return (box.tag, box.parent.tag, box.parent.names.first) if box.parent.names.first else box.path


def _repeated_bodies(body: Body) -> list[Box]:
    alike: defaultdict[Hashable, list[Box]] = defaultdict(list)
    for box in body.sheet.boxes:
        if box.end > box.start:
            found = alike[_kind(box)]
            if not found or found[-1].end <= box.start:
                found.append(box)
    gain = Sums([(probability(block.score) - _WORTH) * block.size for block in body.blocks])
    kept = body.kept_sizes()
    candidates = [
        boxes
        for boxes in alike.values()
        if sum(map(bool, held := kept.each(boxes))) > 1 and sum(held) >= _LEAST_SHARE * (kept.total - max(held))
    ]
    candidates.sort(key=lambda boxes: -sum(gain.each(boxes)))
    return next((boxes for boxes in candidates if _are_apart(boxes, body.blocks)), [])


def _are_apart(boxes: list[Box], blocks: list[Block]) -> bool:
    """Tell posts from the paragraphs or the sections of one text."""
    touching = [(first, second) for first, second in pairwise(boxes) if first.end == second.start]
    run_on = [
        second.tag == "p" or (blocks[first.end - 1].kept and is_prose(blocks[second.start]))
        for first, second in touching
    ]
    return sum(run_on) <= _RUN_ON * (len(boxes) - 1)


def _written(body: Body, bodies: list[Box]) -> set[Block]:
    """Return the bodies' blocks, less the unlikely kinds that most of them have: those are the template's."""
    by_path: defaultdict[int, list[Block]] = defaultdict(list)
    holders: defaultdict[int, set[Box]] = defaultdict(set)
    for box in bodies:
        for block in body.within(box):
            is_named = block.box.zones & ~box.zones & zones.FURNITURE and not block.box.zones & zones.QUOTE
            if block is not body.sheet.headline and (block.kept or not is_named) and block.role is not Role.CAPTION:
                by_path[block.box.path].append(block)
                holders[block.box.path].add(box)
    found: set[Block] = set()
    for path, blocks in by_path.items():
        is_likely = sum([block.size if block.kept else -block.size for block in blocks]) > 0
        is_common = len(holders[path]) > max(_TEMPLATE_SHARE * len(bodies), 1)
        if is_likely or not is_common or blocks[0].box.zones & zones.QUOTE or blocks[0].role is Role.CODE:
            found.update(blocks)
    return found


def _odd_bodies(body: Body, bodies: list[Box]) -> list[Box]:
    """The opening post, or a chosen answer, may have markup of its own."""
    taken = [False] * len(body.blocks)
    for box in bodies:
        taken[box.start : box.end] = [True] * (box.end - box.start)
    held, found = Sums(taken), []
    for is_taken, run in groupby(body.blocks, key=lambda block: taken[block.start]):
        prose = [] if is_taken else [block for block in run if block.kept and is_prose(block)]
        if prose and (prose[0].start < bodies[0].start or prose[0].score > 1):
            box = prose[0].box
            while box.parent is not None and not held.of(box.parent) and (box.end <= prose[-1].start or box.tag == "p"):
                box = box.parent
            found += [] if held.of(box) else [box]
    return found


def _with_headers(bodies: list[Box]) -> list[PostParts]:
    posts: list[PostParts] = []
    for index, inner in enumerate(bodies):
        low = bodies[index - 1].end if index else 0
        high = bodies[index + 1].start if index + 1 < len(bodies) else None
        box = inner
        while (outer := box.parent) and outer.start >= low and (outer.end <= high if high is not None else index):
            box = outer
        # With nothing before the body in its box, the header is what stands between the posts.
        is_bare = box.start == inner.start and box.end == inner.end
        start = max(posts[-1].end if posts else 0, box.start - 8) if is_bare else box.start
        posts.append(PostParts(box, inner, start, box.end))
    return posts
