"""All that differs by the type of a page: its bar, and its rules in order."""

from ..._markup.zones import Furniture
from ..._options import Favor
from ..decide.edges import keep_footnotes, keep_headings, keep_standfirst
from ..decide.extent import Body, Policy, find_extent, keep_likely
from ..decide.figures import keep_pictures
from ..decide.gaps import fill_gaps, settle_units
from ..decide.lookalikes import (
    drop_copies,
    drop_dateline,
    drop_furniture_lines,
    drop_named_furniture,
    drop_next_stories,
    drop_strays,
)
from ..decide.polish import polish
from ..score.outline import Outline
from ..sheet import PageType
from .listing import settle_entries
from .manual import drop_closing_furniture, keep_container
from .product import drop_shop_furniture, keep_offer, keep_specifications
from .recipe import keep_recipe
from .thread.posts import settle_posts

_LOOKALIKES = (drop_named_furniture, drop_copies)
_INSIDE = (drop_furniture_lines, settle_units, fill_gaps)
_EDGES = (keep_footnotes, keep_headings)
_TEXT = (*_INSIDE, keep_standfirst, *_EDGES)
_FOR_SALE = (Furniture.DIALOG, Furniture.COMMENTS)  # such a page is itself a promotion

POLICIES = {
    PageType.ARTICLE: Policy(
        before=(*_LOOKALIKES, drop_next_stories, drop_strays),
        within=_TEXT,
        last=(keep_recipe, keep_pictures, drop_dateline, polish),
    ),
    # Manuals and threads repeat themselves on purpose.
    PageType.DOCUMENTATION: Policy(
        drops=(Furniture.DIALOG, Furniture.HIDDEN),
        before=(drop_named_furniture, drop_closing_furniture, drop_strays),
        within=(settle_units, keep_container, keep_standfirst, *_EDGES),
        last=(keep_recipe, keep_pictures, polish),
    ),
    PageType.FORUM: Policy(
        drops=(Furniture.DIALOG, Furniture.HIDDEN, Furniture.PROMOTION),
        before=(drop_named_furniture,),
        within=(settle_posts, *_INSIDE, *_EDGES),
        last=(keep_recipe, keep_pictures, polish),
    ),
    # A product stands among other products, while a listing is all of a kind.
    PageType.PRODUCT: Policy(
        bar=0.4,
        drops=_FOR_SALE,
        trusts_scores=True,
        before=(*_LOOKALIKES, drop_shop_furniture),
        within=_TEXT,
        last=(keep_recipe, keep_offer, keep_specifications, keep_pictures, polish),
    ),
    PageType.LISTING: Policy(
        bar=-0.3,
        drops=_FOR_SALE,
        trusts_scores=True,
        before=(*_LOOKALIKES, settle_entries),
        within=_TEXT,
        last=(keep_pictures, polish),
    ),
    PageType.LANDING: Policy(
        bar=-0.4,
        drops=_FOR_SALE,
        trusts_scores=True,
        before=_LOOKALIKES,
        within=_TEXT,
        last=(keep_recipe, keep_pictures, polish),
    ),
}
# These sometimes drop content, so `favor="recall"` does without them.
_SKIPPED_FOR_RECALL = (drop_strays, drop_furniture_lines)


def decide(outline: Outline, guess: PageType, favor: Favor | None = None) -> Body:
    """Set `kept` on the blocks. If none is kept, the page has no article."""
    sheet = outline.sheet
    page_type = PageType.ARTICLE if sheet.declared.ingredients and sheet.declared.steps else guess
    policy = POLICIES[page_type].without(_SKIPPED_FOR_RECALL if favor == "recall" else ())
    body = Body(outline, page_type, policy, favor)
    keep_likely(body)
    for rule in policy.before:
        rule(body)
    for rule in policy.within if find_extent(body) else ():
        # A thread's text is settled with its posts, and a listing's with its entries.
        if not (sheet.posts or sheet.entries) and any(block.kept for block in body.blocks):
            rule(body)
    for rule in policy.last:
        rule(body)
    return body
