"""The `include` option. It only adds: the page is judged without it, and then read again with its matches."""

from .._dom.page import Page, ancestors_of
from .._dom.select import outermost_of
from .._dom.trace import Verdict
from .._markup.zones import Zone
from .read import read
from .sheet import Block, Sheet, Sums, settle

_UNREAD = -9.0  # the score of what the first reading passed over

_INCLUDED = Verdict("include", "in a match of a selector in include", keeps=True)


def read_again(page: Page, first: Sheet) -> Sheet:
    """A match within a line is cut out of it, unless the whole line is kept."""
    if page.scope is not None:
        page.scope = outermost_of({*page.scope, *page.included}, page.roots)
    shown = {inner for block in first.flow if block.kept for item in block.items for inner in item.iter()}
    return read(page, first.declared, page.included, page.included - shown)


def copy_scores(first: Sheet, sheet: Sheet) -> None:
    scores = {block.place: block.score for block in first.blocks}
    for block in sheet.blocks:
        block.score = scores.get(block.place, _UNREAD)


def keep_included(page: Page, first: Sheet, sheet: Sheet) -> None:
    """Give each block the fate that it had in the first reading, and keep those that were asked for."""
    fates = {block.place: block for block in first.flow}
    holders = ancestors_of(page.included) | page.included

    def is_asked_for(block: Block) -> bool:
        is_inside = block.box.element in sheet.asked_for or not holders.isdisjoint(block.items)
        return is_inside and not block.is_in(Zone.HIDDEN)

    for block in sheet.flow:
        before = fates.get(block.place)
        block.kept, block.verdict = (before.kept, before.verdict) if before else (False, None)
    settle(filter(is_asked_for, sheet.flow), _INCLUDED)
    sheet.unshown = first.unshown
    # An entry is set as a few lines, and a price goes first. What was asked for stays as it stands.
    added = Sums([block.verdict is _INCLUDED for block in sheet.blocks])
    sheet.is_plain = any(map(added.of, sheet.entries)) or any(block.verdict is _INCLUDED for block in sheet.pictures)
    sheet.offer = [block for block in sheet.offer if block.kept and not (sheet.headline and sheet.headline.kept)]
    kept = Sums([block.kept for block in sheet.blocks])
    sheet.entries = [entry for entry in sheet.entries if kept.of(entry)]
