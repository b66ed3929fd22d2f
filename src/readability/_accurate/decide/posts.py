"""Finds the posts of a thread by what repeats: like boxes that hold the likely text, with headers between them."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import groupby, pairwise

from ..._trace import Verdict
from .. import zones
from ..read.roles import is_prose
from ..score.forest import probability
from ..score.outline import Sums
from ..script import ends_sentence
from ..sheet import Block, Box, PostParts, Role, settle
from .extent import Body

_WORTH = 0.3  # the chance above which a block speaks for the box that holds it
_PARAGRAPH_HANDICAP = 0.85  # a box that holds the paragraphs is the better body
_RUN_ON = 0.2  # the share of like boxes that may follow one another with no header between
_LONGEST_LINE = 100  # of a header or a row of buttons
_LEAST_COVERED = 0.7  # the share of the kept prose that the posts must hold
_HEADER_BLOCKS = 8

_IN_POST = Verdict("post", "part of what the author of a post wrote", keeps=True)
_AROUND_POST = Verdict("post", "not part of any post of the thread: a header, a signature or a control")


def settle_posts(body: Body) -> None:
    if body.page_type != "forum":
        return
    lines = _template_lines(body)
    bodies = _repeated_bodies(body, lines)
    if not bodies:
        return
    odd = _odd_bodies(body, bodies)
    written = _written(body, bodies, lines) | {block for box in odd for block in body.within(box) if block.kept}
    prose = [block for block in body.kept() if is_prose(block)]
    if sum([block.size for block in prose if block in written]) < _LEAST_COVERED * sum([block.size for block in prose]):
        return
    settle([block for block in body.blocks if block in written], _IN_POST)
    settle([block for block in body.kept() if block not in written], _AROUND_POST)
    kept = body.kept_sizes()
    body.sheet.posts = _with_headers(sorted([box for box in bodies + odd if kept.of(box)], key=lambda box: box.start))


def _template_lines(body: Body) -> set[int]:
    """Return the paths at which there is never more than a short line that is no sentence, as in a post's header."""
    by_path: defaultdict[int, list[Block]] = defaultdict(list)
    for block in body.blocks:
        by_path[block.box.path].append(block)
    main = max(by_path, key=lambda path: sum([probability(block.score) * block.size for block in by_path[path]]))
    return {
        path
        for path, blocks in by_path.items()
        if len(blocks) > 1 and path != main and blocks[0].role is not Role.CODE
        if max([block.size for block in blocks]) < _LONGEST_LINE
        if sum([ends_sentence(block.text) for block in blocks]) * 2 < len(blocks)
    }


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
    chances = [0.0 if block.box.path in lines else probability(block.score) for block in body.blocks]
    gain = Sums([(chance - _WORTH) * size for chance, size in zip(chances, body.outline.sizes, strict=True)])
    kept = body.kept_sizes()
    candidates = []
    for boxes in alike.values():
        # The class may also be used beside the thread.
        likely = [box for box in boxes if kept.of(box)] if len(boxes) > 1 else []
        paths = {box.path for box in likely}
        boxes = [box for box in boxes if box.path in paths or likely[0].start < box.start < likely[-1].end] if likely else []
        if len(boxes) > 1 and _are_apart(boxes, body.blocks, lines):
            candidates.append((sum(gain.each(boxes)) * (_PARAGRAPH_HANDICAP if boxes[0].tag == "p" else 1), boxes))
    return max(candidates, key=lambda each: each[0], default=(0, []))[1]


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
        is_likely = path not in lines and sum([probability(block.score) - _WORTH for block in blocks]) > 0
        is_common = len(holders[path]) > max(len(bodies) / 2, 1)
        if is_likely or not is_common or blocks[0].box in holders[path] or blocks[0].box.zones & zones.QUOTE:
            found.update(blocks)
    return found


def _is_named_apart(block: Block, inner: Box) -> bool:
    box = block.box
    if box.zones & ~inner.zones & zones.QUOTE:
        return False
    is_signature = "signature" in box.names.words or (box.parent is not None and "signature" in box.parent.names.words)
    return is_signature or bool(box.zones & ~inner.zones & zones.FURNITURE and not block.kept)


def _odd_bodies(body: Body, bodies: list[Box]) -> list[Box]:
    """The opening post, or a chosen answer, may have markup of its own."""
    taken = [False] * len(body.blocks)
    for box in bodies:
        taken[box.start : box.end] = [True] * (box.end - box.start)
    held, found = Sums(taken), []
    headline = body.sheet.headline
    start = headline.start if headline and headline.start < bodies[0].start else 0
    for is_taken, run in groupby(body.blocks[start : bodies[-1].end], key=lambda block: taken[block.start]):
        prose = [] if is_taken else [block for block in run if block.kept and is_prose(block)]
        if prose and (prose[0].start < bodies[0].start or prose[0].score > 2):
            box = prose[0].box
            while box.parent is not None and not held.of(box.parent) and (box.end <= prose[-1].start or box.tag == "p"):
                box = box.parent
            found.append(box)
    return [box for box in found if not held.of(box)]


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
