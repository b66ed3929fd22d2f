"""All that differs by the type of a page."""

from dataclasses import dataclass

from .._markup.zones import Furniture
from .sheet import PageType


@dataclass(frozen=True, kw_only=True)
class Policy:
    # Added to the bar, in log-odds. A product stands among other products, while a listing is all of a kind.
    bar: float = 0
    # The furniture that goes before the extent is found, however well it scores.
    drops: tuple[Furniture, ...] = (Furniture.DIALOG, Furniture.HIDDEN, Furniture.COMMENTS, Furniture.PROMOTION)
    # Its names for furniture may be those of its own parts: details open in dialogs, and reviews are comments.
    # So what the model likes stays, and what it doubts is not made up for.
    trusts_scores: bool = False
    # It has no advertisements or teasers amid its text, so all of its container stays but for named furniture.
    is_all_text: bool = False
    drops_copies: bool = True  # manuals and threads repeat themselves on purpose
    is_in_one_place: bool = False  # with its headline, so that what lies far off is no part of it
    has_standfirst: bool = True
    has_posts: bool = False
    has_entries: bool = False
    has_offer: bool = False  # a price and a stock, with which its content opens
    is_written: bool = True  # by someone; on other pages, a name without a label is a brand's or a customer's


# Added to the bar, in log-odds.
FAVORS = {None: 0.0, "precision": 1.4, "recall": -1.6}

_FOR_SALE = (Furniture.DIALOG, Furniture.COMMENTS)  # such a page is itself a promotion
POLICIES = {
    PageType.ARTICLE: Policy(is_in_one_place=True),
    PageType.DOCUMENTATION: Policy(is_all_text=True, drops_copies=False, is_in_one_place=True),
    PageType.FORUM: Policy(
        drops=(Furniture.DIALOG, Furniture.HIDDEN, Furniture.PROMOTION),
        drops_copies=False,
        has_standfirst=False,
        has_posts=True,
    ),
    PageType.PRODUCT: Policy(bar=0.4, drops=_FOR_SALE, trusts_scores=True, has_offer=True, is_written=False),
    PageType.LISTING: Policy(bar=-0.3, drops=_FOR_SALE, trusts_scores=True, has_entries=True, is_written=False),
    PageType.LANDING: Policy(bar=-0.4, drops=_FOR_SALE, trusts_scores=True, is_written=False),
}
