"""Decides by extent, then by exception: the scores say where the body is, and rules what is cut from it or added."""

from collections.abc import Callable

from ..policy import POLICIES
from ..score.outline import Outline
from ..sheet import PageType
from .cards import complete_cards
from .edges import drop_dangling_labels, keep_footnotes, keep_headings, keep_standfirst
from .extent import Body, find_extent, keep_likely
from .gaps import fill_gaps
from .lines import drop_furniture_lines
from .lookalikes import drop_copies, drop_named_furniture, drop_next_stories, drop_strays
from .pictures import keep_pictures
from .posts import settle_posts
from .units import settle_units

Rule = Callable[[Body], None]

BEFORE_EXTENT: tuple[Rule, ...] = (drop_named_furniture, drop_copies, drop_next_stories, drop_strays)
AFTER_EXTENT: tuple[Rule, ...] = (
    settle_posts,
    drop_furniture_lines,
    settle_units,
    complete_cards,
    fill_gaps,
    keep_standfirst,
    keep_footnotes,
    keep_headings,
    drop_dangling_labels,
    keep_pictures,
)


def decide(outline: Outline, page_type: PageType) -> Body:
    """Set `kept` on the blocks. If none is kept, the page has no article."""
    body = Body(outline, POLICIES[page_type])
    keep_likely(body)
    for rule in BEFORE_EXTENT:
        rule(body)
    if find_extent(body):
        for rule in AFTER_EXTENT:
            # A thread's text is settled with its posts.
            if any(block.kept for block in body.blocks) and (rule is keep_pictures or not outline.sheet.posts):
                rule(body)
    return body
