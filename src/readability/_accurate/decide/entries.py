"""Cuts a listing to its entries, and keeps a row of teasers out of an article."""

from collections import Counter, defaultdict
from itertools import chain

from ..._dom.trace import Verdict
from ..._markup.zones import Zone
from ..read.prices import is_price_line
from ..read.roles import is_prose
from ..sheet import Block, Role, settle, total_size
from .cards import find_entries, is_head_row
from .extent import Body
from .page_type import is_signed, is_teaser, own_story

_LEAST_COVERED = 0.25  # the share of the likely text that the entries must hold
_PART_LEEWAY = 0.5  # how far under the bar a part of the entries may score, in log-odds
_OUTSIDE_LEAD = 2.0  # and how far over it a line outside them must
_SHORTEST_TITLE = 8
_FEWEST_TEASERS = 4
_FEWEST_PRICED, _MANY = 4, 8

_ENTRY = Verdict("entry", "part of an entry of the listing", keeps=True)
_NO_FACT = Verdict("entry", "a part of the entries that scores low in most, as a button does")
_AROUND = Verdict("entry", "no part of any entry, nor of a text that goes with them, as with a filter or a sort menu")
_REPEAT = Verdict("copy", "repeats another line of its entry")
_TEASER = Verdict("teaser", "one of a row of links to other stories, beside the page's own")


def settle_entries(body: Body) -> None:
    if not body.policy.has_entries:
        return
    entries, kept = find_entries(body.sheet), body.kept_sizes()
    inside = [body.blocks[entry.start : entry.end] for entry in entries]
    # Many entries, or some with prices, are the point of their page, however long the text that goes with them.
    are_priced = sum([any(map(is_price_line, blocks)) for blocks in inside]) >= _FEWEST_PRICED
    is_covered = sum(map(kept.of, entries)) >= _LEAST_COVERED * kept.total
    if not entries or not (is_covered or are_priced or len(entries) >= _MANY):
        return
    listed = set(chain.from_iterable(inside))
    settle([block for block in body.kept() if block not in listed and not _is_text(block, body)], _AROUND)
    _settle_parts(inside, body)
    for blocks in inside:
        _drop_repeats(blocks)
    kept = body.kept_sizes()
    body.sheet.entries = [entry for entry in entries if kept.of(entry)]


def _settle_parts(entries: list[list[Block]], body: Body) -> None:
    """All entries keep the same parts: the title, the longest, a price, and whatever else scores well in most."""
    parts: defaultdict[int, list[Block]] = defaultdict(list)
    around = next(box for box in entries[0][0].box.outwards() if box.holds(entries[-1][-1]))
    for block in chain.from_iterable(entries):
        if block is not body.sheet.headline and not block.is_in(Zone.DIALOG | Zone.HIDDEN, unlike=around):
            parts[block.box.path].append(block)
    repeats = Counter([block.text for part in parts.values() for block in part])
    titles = {next((block for block in entry if block.linked > _SHORTEST_TITLE), None) for entry in entries}
    longest = max(parts.values(), key=total_size, default=None)
    for part in parts.values():
        lead = sum([block.score - body.bar for block in part]) / len(part)
        is_title = part[0].role is Role.HEADING or len(titles.intersection(part)) * 2 > len(part)
        for block in part:
            is_button = repeats[block.text] * 2 > len(entries) and lead < 0
            is_fact = not is_button and (is_title or part is longest or lead > -_PART_LEEWAY)
            block.kept = is_fact or is_price_line(block)
            block.verdict = _ENTRY if block.kept else _NO_FACT


def _drop_repeats(entry: list[Block]) -> None:
    """A card often has its title again, in a link that covers it, and its facts again for another width of screen."""
    seen: dict[str, Block] = {}
    for block in entry:
        if block.kept and block.size > _SHORTEST_TITLE:
            first = seen.setdefault(block.text, block)
            if first is not block and (first.linked or block.linked or not block.is_in(Zone.TABLE)):
                settle([first if block.linked and not first.linked else block], _REPEAT)


def _is_text(block: Block, body: Body) -> bool:
    """Tell a text that goes with a listing from its filters, sort menus and help panels."""
    if block.is_furniture or block.role is Role.LINKS or is_head_row(block.box):
        return False
    return is_prose(block) or block.role is Role.HEADING or block.score > body.bar + _OUTSIDE_LEAD


def drop_teasers(body: Body) -> None:
    """A row of linked stories beside an article is no part of it, even if it is the longer."""
    if not body.policy.is_in_one_place or body.policy.is_all_text:
        return
    sheet, kept = body.sheet, body.kept_sizes()
    rows = [row for row in body.outline.rows if len(row) >= _FEWEST_TEASERS and any(kept.each(row))]
    rows = [row for row in rows if all(is_teaser(box, sheet) for box in row)]
    if not rows or (story := own_story(body.outline)) is None:
        return
    has_signature = is_signed(story, sheet)
    for row in rows:
        # The items of a "ten best" lie in the story's own box, and under no heading such as "Related".
        is_announced = row[0].start > story.start and body.blocks[row[0].start - 1].phrase == "related"
        if is_announced or (has_signature and row[0].start >= story.end):
            settle([block for box in row for block in body.within(box)], _TEASER)
