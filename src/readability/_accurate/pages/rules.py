"""Decides by extent, then by exception: the scores say where the body is, and rules what is cut from it or added."""

from collections.abc import Callable
from itertools import filterfalse

from ..._options import Favor
from ..decide.edges import drop_dangling_labels, keep_footnotes, keep_headings, keep_standfirst, keep_unlinked_notes
from ..decide.extent import Body, find_extent, keep_likely
from ..decide.figures import keep_pictures
from ..decide.gaps import fill_gaps, settle_units
from ..decide.lookalikes import (
    drop_copies,
    drop_dateline,
    drop_furniture_lines,
    drop_named_furniture,
    drop_next_stories,
    drop_strays,
    drop_teasers,
)
from ..decide.page_type import confirm_type
from ..score.outline import Outline
from ..sheet import PageType
from .listing import settle_entries
from .product import drop_shop_furniture, keep_offer, keep_specifications
from .recipe import keep_recipe
from .thread import settle_posts

Rule = Callable[[Body], None]

BEFORE_EXTENT: tuple[Rule, ...] = (
    drop_named_furniture,
    drop_copies,
    drop_next_stories,
    drop_strays,
    drop_teasers,
    drop_shop_furniture,
    settle_entries,
)
AFTER_EXTENT: tuple[Rule, ...] = (
    settle_posts,
    drop_furniture_lines,
    settle_units,
    fill_gaps,
    keep_standfirst,
    keep_footnotes,
    keep_unlinked_notes,
    keep_headings,
    drop_dangling_labels,
)
# A page may have its point and no other text.
LAST: tuple[Rule, ...] = (keep_recipe, keep_offer, keep_specifications, keep_pictures, drop_dateline)
# These sometimes drop content, so `favor="recall"` does without them.
_SKIPPED_FOR_RECALL: tuple[Rule, ...] = (drop_strays, drop_teasers, drop_furniture_lines, drop_dangling_labels)


def decide(outline: Outline, page_type: PageType, favor: Favor | None = None) -> Body:
    """Set `kept` on the blocks. If none is kept, the page has no article."""
    body, sheet = Body(outline, confirm_type(outline, page_type), favor), outline.sheet
    keep_likely(body)
    skipped = _SKIPPED_FOR_RECALL if favor == "recall" else ()
    for rule in filterfalse(skipped.__contains__, BEFORE_EXTENT):
        rule(body)
    for rule in filterfalse(skipped.__contains__, AFTER_EXTENT) if find_extent(body) else ():
        # A thread's text is settled with its posts, and a listing's with its entries.
        if not (sheet.posts or sheet.entries) and any(block.kept for block in body.blocks):
            rule(body)
    for rule in LAST:
        rule(body)
    return body
