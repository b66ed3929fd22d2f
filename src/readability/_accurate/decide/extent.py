"""Where the body is: its container, and its first and last block."""

from collections.abc import Callable, Container
from math import log
from typing import NamedTuple, TypeAlias

from ..._dom.trace import Verdict
from ..._markup.zones import Furniture
from ..._options import Favor
from ..score.forest import probability
from ..score.outline import Outline
from ..sheet import Block, Box, PageType, Sums, common_box, settle, total_size

_FAVORS = {None: 0.0, "precision": 1.4, "recall": -1.6}  # added to the bar
_LEAST_CHANCE = 0.12
_BAR_WHEN_SURE = 0.58
_BODY_SHARE = 0.9
_LONGEST_FRONT = 900  # of what stands between the headline and the body
_DENSE_FRAME = 0.6
_SURE = 0.8
_TEASER = 60
_LEAST_OWN_TEXT = 20
_LEAST_LINKED_TEXT = 200
_DROPPED = (Furniture.DIALOG, Furniture.HIDDEN, Furniture.COMMENTS, Furniture.PROMOTION, Furniture.FORM)
_NEVER_ALONE = (Furniture.DIALOG, Furniture.FOOTER, Furniture.MENU)

HEADLINE = Verdict("title", "the headline, which is the article's title")
_CONTENTS = Verdict("inside", "one of the links that are all there is under the headline", keeps=True)
_NO_CONTENT = Verdict("no-article", "the page has no content of its own")


Rule: TypeAlias = Callable[["Body"], None]


class Policy(NamedTuple):
    before: tuple[Rule, ...]  # the extent is found
    within: tuple[Rule, ...]  # the extent, if there is one
    last: tuple[Rule, ...]  # a page may have its point and no other text
    bar: float = 0  # added to the bar, in log-odds
    # The furniture that goes however well it scores.
    drops: tuple[Furniture, ...] = _DROPPED
    # Its names for furniture may be those of its own parts: details open in dialogs, and reviews are comments.
    # So what the model likes stays, and what it doubts is not made up for.
    trusts_scores: bool = False

    def without(self, skipped: Container[Rule]) -> "Policy":
        before, within, last = (tuple(rule for rule in rules if rule not in skipped) for rules in self[:3])
        return self._replace(before=before, within=within, last=last)


class Body:
    """The part of the page in which everything stays, unless there is evidence against it."""

    def __init__(self, outline: Outline, page_type: PageType, policy: Policy, favor: Favor | None) -> None:
        self.outline = outline
        self.sheet = outline.sheet
        self.blocks = outline.blocks
        self.page_type = page_type
        self.policy, self.favor = policy, favor
        self.bar = _find_bar(outline) + policy.bar + _FAVORS[favor]
        self.box = outline.root
        self.start, self.end = 0, len(self.blocks)  # from the headline, if that is near, to past the last kept block

    def kept(self) -> list[Block]:
        return [block for block in self.blocks if block.kept]

    def kept_sizes(self) -> Sums:
        return Sums([block.size if block.kept else 0 for block in self.blocks])

    def within(self, box: Box) -> list[Block]:
        return self.blocks[box.start : box.end]


def _find_bar(outline: Outline) -> float:
    """Return the log-odds above which a block is likely.

    The less of a page's content the model expects to find, the more a doubtful block is worth. So
    the bar follows the best F1 that the model's own chances promise.
    """
    chances = sorted([(probability(block.score), block.size) for block in outline.blocks], reverse=True)
    expected = sum([chance * size for chance, size in chances])
    right = taken = best = 0.0
    for chance, size in chances:
        right += chance * size
        taken += size
        best = max(best, 2 * right / (taken + expected))
    bar = max(_BAR_WHEN_SURE * best * best, _LEAST_CHANCE)
    return log(bar / (1 - bar))


def keep_likely(body: Body) -> None:
    body.sheet.drop_all(None)
    for block in body.blocks:
        block.kept = block.score > body.bar
    if headline := body.sheet.headline:
        settle([headline], HEADLINE)


def _has_content(blocks: list[Block], *, is_headed: bool) -> bool:
    """Links alone are content under a headline, or if they are whole teasers."""
    if any(block.size - block.linked >= _LEAST_OWN_TEXT for block in blocks):
        return True
    if is_headed and any(block.score > _SURE for block in blocks):
        return True
    counted = [
        block for block in blocks if is_headed or block.linked < block.size or block.size > _TEASER * block.lines
    ]
    return total_size(counted) >= _LEAST_LINKED_TEXT


def _is_notice(block: Block) -> bool:
    """These never make an article by themselves."""
    return block.furniture in _NEVER_ALONE or block.phrase == "rights"


def _contents(body: Body) -> list[Block]:
    """Return the links under a headline that has a box to itself with them, as a chapter's has."""
    headline = body.sheet.headline
    box = headline and body.outline.groups[headline.index]
    under = body.blocks[headline.index + 1 : box.end] if headline and box and box.start == headline.index else []
    links = sum([block.links for block in under if block.is_links])
    return under if links > 2 and all(block.is_links or block.phrase == "contents" for block in under) else []


def find_extent(body: Body) -> bool:
    """Set the body's container, start and end. Tell whether there is a body."""
    kept, headline, outline = body.kept(), body.sheet.headline, body.outline
    own = [block for block in kept if not _is_notice(block) or (headline and block.score > _SURE)]
    if not (body.sheet.entries or _has_content(own, is_headed=headline is not None)):
        settle(kept, _NO_CONTENT)
        settle(_contents(body), _CONTENTS)
        return False
    sizes = body.kept_sizes()
    body.box = outline.core(sizes, _BODY_SHARE)
    body.start, body.end = kept[0].index, kept[-1].index + 1
    if headline and 0 <= outline.size.before[body.start] - outline.size.before[headline.index + 1] < _LONGEST_FRONT:
        body.start = headline.index
        frame = common_box(body.box, headline.box)
        if sizes.of(frame) >= _DENSE_FRAME * outline.size.of(frame):
            body.box = frame
    return True
