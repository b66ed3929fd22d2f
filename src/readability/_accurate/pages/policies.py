"""All that differs by the type of a page: its bar, and its rules in order."""

from ..._markup.zones import Furniture
from ..._options import Favor
from ..decide import lookalikes
from ..decide.edges import keep_footnotes, keep_headings, keep_part_names, keep_standfirst
from ..decide.extent import Body, Policy, find_extent, keep_likely
from ..decide.facts import keep_facts
from ..decide.figures import keep_pictures
from ..decide.gaps import fill_gaps, settle_units
from ..decide.polish import polish
from ..score.outline import Outline
from ..sheet import Declared, PageType
from .listing import settle_entries
from .manual import keep_container
from .product import drop_shop_furniture, keep_offer
from .recipe import keep_recipe
from .thread.posts import settle_posts

_LOOKALIKES = (lookalikes.drop_named_furniture, lookalikes.drop_copies)
_INSIDE = (lookalikes.drop_furniture_lines, lookalikes.drop_closing_notices, settle_units, fill_gaps)
_EDGES = (keep_footnotes, keep_headings)
_TEXT = (*_INSIDE, keep_standfirst, *_EDGES)
_LAST = (keep_part_names, keep_recipe, keep_facts, keep_pictures, polish)
_FEW_LINKS = 7
_FOR_SALE = (Furniture.DIALOG, Furniture.COMMENTS)  # such a page is itself a promotion

POLICIES = {
    PageType.ARTICLE: Policy(
        before=(*_LOOKALIKES, lookalikes.drop_next_stories, lookalikes.drop_strays),
        within=_TEXT,
        last=(keep_part_names, keep_recipe, keep_pictures, lookalikes.drop_dateline, keep_facts, polish),
    ),
    # Manuals and threads repeat themselves on purpose.
    PageType.DOCUMENTATION: Policy(
        before=(lookalikes.drop_named_furniture, lookalikes.drop_strays),
        within=(settle_units, keep_container, lookalikes.drop_closing_notices, keep_standfirst, *_EDGES),
        last=_LAST,
    ),
    PageType.FORUM: Policy(
        drops=(Furniture.DIALOG, Furniture.HIDDEN, Furniture.PROMOTION),
        before=(lookalikes.drop_named_furniture,),
        within=(settle_posts, *_INSIDE, *_EDGES),
        last=(keep_recipe, keep_facts, keep_pictures, polish),
    ),
    # A product stands among other products, while a listing is all of a kind.
    PageType.PRODUCT: Policy(
        bar=0.4,
        drops=_FOR_SALE,
        trusts_scores=True,
        before=(*_LOOKALIKES, drop_shop_furniture),
        within=_TEXT,
        last=(keep_recipe, keep_offer, keep_facts, keep_pictures, polish),
    ),
    PageType.LISTING: Policy(
        (*_LOOKALIKES, settle_entries), _TEXT, _LAST, bar=-0.3, drops=_FOR_SALE, trusts_scores=True
    ),
    PageType.LANDING: Policy(_LOOKALIKES, _TEXT, _LAST, bar=-0.4, drops=_FOR_SALE, trusts_scores=True),
    PageType.DETAIL: Policy(
        drops=(*_FOR_SALE, Furniture.FORM),
        before=(*_LOOKALIKES, drop_shop_furniture, lookalikes.drop_next_stories),
        within=_TEXT,
        last=(lookalikes.drop_dateline, *_LAST),
    ),
}
# These sometimes drop content, so `favor="recall"` does without them.
_SKIPPED_FOR_RECALL = (lookalikes.drop_strays, lookalikes.drop_furniture_lines, lookalikes.drop_closing_notices)


def _declared_type(declared: Declared, guess: PageType) -> PageType:
    """What a generator states is no guess."""
    if declared.ingredients and declared.steps:
        return PageType.ARTICLE
    is_category = declared.types["product.group"] and not declared.types["productgroup"]  # as Open Graph means it
    guess = PageType.PRODUCT if guess is PageType.DETAIL and declared.types["product"] else guess
    return PageType.LISTING if declared.is_archive or is_category else guess


def decide(outline: Outline, guess: PageType, favor: Favor | None = None) -> Body:
    """Set `kept` on the blocks. If none is kept, the page has no article."""
    sheet = outline.sheet
    page_type = _declared_type(sheet.declared, guess)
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
    return decide(outline, PageType.LISTING, favor) if guess is not PageType.LISTING and _are_entries(body) else body


def _are_entries(body: Body) -> bool:
    """Links are no text, and teasers are no thread, but they may be the entries of a listing."""
    kept, teasers = body.kept_sizes(), body.outline.teasers
    if body.page_type is PageType.FORUM and not body.sheet.posts and kept.total:
        return any(sum(kept.each(row)) * 2 > kept.total for row in teasers)
    likely = (block for block in body.blocks if block.score > body.bar and block.is_links and not block.is_furniture)
    return not kept.total and sum(block.links for block in likely) > _FEW_LINKS
