"""Cuts a thread to its posts: like boxes that hold the likely text, with headers between them."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import islice, pairwise

from ...._dom.trace import Verdict
from ...._markup.names import Words
from ...._markup.zones import FURNITURE_ZONES, Furniture, Zone
from ...decide.extent import Body
from ...declared.items import is_scope, types_at
from ...read.parts import is_prose, is_teaser
from ...score.forest import probability
from ...score.records import Row, around_bodies, best_boxes, outermost, rows_of
from ...sheet import Block, Box, Record, Role, Sheet, Sums, common_box, settle, total_size
from .header_lines import header_slots, slot_of

_LIKELY = 0.3  # the chance above which a block speaks for the box that holds it
_PARAGRAPH_HANDICAP = 0.85  # a box that holds the paragraphs is the better body
_RUN_ON = 0.2  # the share of like boxes that may follow one another with no header between
_LEAST_COVERED = 0.7  # the share of the sure text that the posts must hold
_SURE, _DOUBTFUL = 1.0, -0.5  # in log-odds
_LEAST_OPENING = 30
_LESSER_KIND = 0.15
_REPLY_BONUS, _ONLY_REPLIES_BONUS = 1.5, 4.0

_IN_POST = Verdict("post", "part of what the author of a post wrote", keeps=True)
_AROUND_POST = Verdict("post", "not part of what any author of the thread wrote, as with a header or a signature")

SIGNATURE = Words("signature")


def settle_posts(body: Body) -> None:
    thread = _Thread(body)
    if not (bodies := thread.bodies()):
        return
    written, pictured = thread.written(bodies), _picture_bodies(body, bodies)
    posts = around_bodies(sorted([*bodies, *pictured], key=lambda box: box.start))
    if opening := _opening_blocks(body, posts[0]):
        written.update(opening)
        posts.insert(0, _opening_post(opening, posts[0], body.sheet))
    # Likely text that is neither in a post nor of the forum's own making stays between the posts.
    headings = {block.box.path for block in body.kept() if block.role is Role.HEADING}
    likely = (block for block in body.blocks if block.kept or (block.box.path in headings and block.score > _DOUBTFUL))
    between = {block for block in likely if block not in written and not thread.is_the_forums(block)}
    if _hold_the_text(written, between, body) and _count_with_text(posts, written, body) > 1:
        others = (block for block in body.blocks if block not in written and block not in between)
        settle([block for block in others if block.kept or not block.verdict], _AROUND_POST)
        settle(written | {block for block in between if block.is_open}, _IN_POST)
        held = Sums([block in written for block in body.blocks])
        body.sheet.posts = [post for post in posts if held.of(post.body) or post.body in pictured]


def _opening_post(blocks: list[Block], reply: Record, sheet: Sheet) -> Record:
    """Its header may start at the headline. That of the first reply starts after it."""
    box = common_box(*[block.box for block in blocks])
    reply.start = max(reply.start, blocks[-1].index + 1)
    return Record(box, box, min(sheet.headline.index if sheet.headline else box.start, blocks[0].index), reply.start)


def _hold_the_text(written: set[Block], between: set[Block], body: Body) -> bool:
    """Where much of the sure text lies outside the posts, the page is no thread."""
    sure = [block for block in body.kept() if block.score > _SURE and (block in between or is_prose(block))]
    return total_size(written.intersection(sure)) >= _LEAST_COVERED * total_size(sure)


def _count_with_text(posts: list[Record], written: set[Block], body: Body) -> int:
    unlinked = Sums([block in written and block.size > block.linked for block in body.blocks])
    return sum([unlinked.of(post.body) > 0 for post in posts])


class _Thread:
    def __init__(self, body: Body) -> None:
        self._body = body
        self._reply_bonus = _REPLY_BONUS
        self._slots = [slot_of(block) for block in body.blocks]
        self._header_slots = header_slots(body.blocks, self._slots)
        self._repeats = Counter([block.text for block in body.blocks])
        self._remarks = _remarks_on_answers(body.sheet)

    def _chance(self, block: Block) -> float:
        """The model has learned to doubt what is named a comment, but in a thread that is a reply."""
        return probability(block.score + self._reply_bonus * (block.furniture is Furniture.COMMENTS))

    def _is_header(self, block: Block) -> bool:
        return self._slots[block.index] in self._header_slots

    def bodies(self) -> Row:
        """Return the boxes that hold what each author wrote."""
        if row := self._declared_bodies() or self._likeliest_bodies():
            return row
        self._reply_bonus = _ONLY_REPLIES_BONUS  # its comments are all the replies that it has
        return [box for box in self._likeliest_bodies() if not is_teaser(box, self._body.sheet)]

    def _declared_bodies(self) -> Row:
        """A page may mark the text of its posts for machines. Believe it, if they hold the sure text."""
        marked = (box for box in self._body.sheet.boxes if box.count and box.element.get("itemprop") == "text")
        row = outermost([box for box in marked if box.start not in self._remarks])
        sure = Sums([block.size if self._is_sure(block) else 0 for block in self._body.blocks])
        return row if len(row) > 1 and sum(sure.each(row)) >= _LEAST_COVERED * sure.total else []

    def _is_sure(self, block: Block) -> bool:
        return block.score > _SURE and block.furniture is None and block.index not in self._remarks

    def _likeliest_bodies(self) -> Row:
        blocks = self._body.blocks
        leads = [(0 if self._is_header(block) else self._chance(block)) - _LIKELY for block in blocks]
        gain = Sums([lead * block.size for lead, block in zip(leads, blocks, strict=True)])
        likely = Sums([lead > 0 for lead in leads])

        def worth(row: Row) -> float:
            return sum(gain.each(row)) * (_PARAGRAPH_HANDICAP if row[0].tag == "p" else 1)

        rows = (_in_the_thread(outermost(row), likely) for row in rows_of(self._body.sheet.boxes) if len(row) > 1)
        found = best_boxes([row for row in rows if len(row) > 1 and self._are_apart(row)], worth, lesser=_LESSER_KIND)
        return found if self._header_slots or self._are_apart(found) else []

    def _are_apart(self, row: Row) -> bool:
        """Tell posts from the paragraphs or the sections of one text."""
        blocks = self._body.blocks
        seams = [second.start for first, second in pairwise(row) if first.end == second.start]
        run_on = [at for at in seams if not (self._is_header(blocks[at - 1]) or self._is_header(blocks[at]))]
        return len(run_on) <= _RUN_ON * (len(row) - 1)

    def written(self, bodies: Row) -> set[Block]:
        """Return the bodies' blocks, less those of the forum's own making."""
        by_slot: defaultdict[Hashable, dict[Block, Box]] = defaultdict(dict)  # each with its body
        for box in bodies:
            for block in self._body.within(box):
                if block is not self._body.sheet.headline and not _is_named_apart(block, box):
                    by_slot[self._slots[block.index]][block] = box
        return {block for blocks in by_slot.values() if not self._are_template(blocks, bodies) for block in blocks}

    def _are_template(self, blocks: dict[Block, Box], bodies: Row) -> bool:
        """Like blocks are the forum's if most posts have one, and they are headers or score low."""
        first, holders = next(iter(blocks)), set(blocks.values())
        if len(holders) <= max(len(bodies) / 2, 1) or first.is_in(Zone.QUOTE, unlike=bodies[0]):
            return False
        if self._is_header(first):
            return True
        is_loose_text = first.box in holders
        return not is_loose_text and sum([self._chance(block) - _LIKELY for block in blocks]) <= 0

    def is_the_forums(self, block: Block) -> bool:
        """Tell whether a block outside the posts' bodies is of the forum's own making."""
        if block.score <= _SURE and (block.links or not (is_prose(block) or block.role is Role.HEADING)):
            return True
        if block.is_furniture or self._repeats[block.text] > 1 or _is_signature(block):
            return True
        is_header = self._is_header(block) and block.role not in (Role.HEADING, Role.ITEM, Role.ROW)
        return is_header or block.index in self._remarks


def _remarks_on_answers(sheet: Sheet) -> set[int]:
    """Return the places of the blocks that a page of answers marks as comments. Elsewhere, those are the replies."""
    marked = (
        [box for box in sheet.boxes if "Comment" in types_at(box.element)] if sheet.declared.types["answer"] else []
    )
    return {index for box in outermost(marked) for index in range(box.start, box.end)}


def _in_the_thread(row: Row, likely: Sums) -> Row:
    """A class may also be used beside the thread. Keep the boxes that stand like, or among, those with likely text."""
    inside = [box for box in row if likely.of(box)]
    if not inside:
        return []
    paths = {box.path for box in inside}
    return [box for box in row if box.path in paths or inside[0].start < box.start < inside[-1].end]


def _is_signature(block: Block) -> bool:
    return any(SIGNATURE.are_in(box.names) for box in islice(block.box.outwards(), 2))


def _is_named_apart(block: Block, body: Box) -> bool:
    if block.is_in(Zone.QUOTE, unlike=body):
        return False
    return _is_signature(block) or (block.is_in(FURNITURE_ZONES, unlike=body) and not block.kept)


def _picture_bodies(body: Body, bodies: Row) -> set[Box]:
    """Return the boxes like these that hold only pictures, each under a header of its own."""
    paths, edges = {box.path for box in bodies}, {edge for box in bodies for edge in (box.start, box.end)}
    holders = body.sheet.nearest(lambda box: box.path in paths)
    boxes = {holders[picture.box] for picture in body.sheet.pictures if picture.images}
    return {box for box in boxes if not box.count and box.start not in edges}


def _is_question(first: Record) -> bool:
    """Tell whether the first of the like posts is marked as the one that opens the thread."""
    scope = next((box.element for box in first.body.outwards() if is_scope(box.element)), None)
    return scope is not None and first.body.element.get("itemprop") == "text" and "Question" in types_at(scope)


def _opening_blocks(body: Body, first: Record) -> list[Block]:
    """The opening post may have markup of its own. It stands between the headline and the first of the like posts."""
    if _is_question(first):
        return []
    headline = body.sheet.headline
    start = headline.index + 1 if headline and headline.index < first.body.start else 0
    likely = [block for block in body.blocks[start : first.box.start] if _may_open(block)]
    if not likely:
        return []
    inner = common_box(*[body.outline.groups[block.index] for block in likely])
    between = body.blocks[max(inner.start, start) : min(inner.end, first.box.start)]
    amid = range(likely[0].index, likely[-1].index)
    return [block for block in between if block.kept or (block.index in amid and not block.is_furniture)]


def _may_open(block: Block) -> bool:
    is_text = block.role is not Role.HEADING and block.size - block.linked >= _LEAST_OPENING
    return is_text and block.kept and block.score > _DOUBTFUL
