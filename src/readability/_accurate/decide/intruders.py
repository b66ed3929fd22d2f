"""What scores like content and is not. It goes before the extent is found, so that it cannot stretch it."""

from heapq import nlargest

from ..._trace import Verdict
from .. import zones
from ..score.outline import Sums
from ..sheet import Block, Role, settle
from .extent import SHOWCASES, Body, common_box

_MINOR_SHARE = 0.3
_CORE_SHARE = 0.6
_FAR_BELOW = 2.5  # the mean score of the core
_LEAST_ARTICLE = 80
_LEAST_STORY = 500
_LONG_COPY = 80
_PARTS_OF_A_WHOLE = 3
_MOST_QUOTES = 50

_BY_KIND = {
    "dialog": Verdict("dialog", "in a dialog or a consent notice"),
    "hidden": Verdict("hidden", "hidden, and not a panel that a reader can open"),
    "comments": Verdict("comments", "in the readers' comments on an article"),
    "promotion": Verdict("promotion", "in a box that is named as a promotion"),
}
_STRAY = Verdict("outside", "far from the headline and the body, and unlike the body's own text")
_NEXT_STORY = Verdict("next-story", "in or after another article that follows the page's own")
_COPY = Verdict("copy", "repeats, in other markup, what is kept")


def drop_named_furniture(body: Body) -> None:
    """Drop these kinds as long as the page has an article without them."""
    kept = body.kept()
    for kind, verdict in _BY_KIND.items():
        inside = [block for block in kept if block.furniture == kind]
        if not inside or (kind == "comments" and body.page_type == "forum"):
            continue
        # A shop's or a firm's page is itself a promotion, with details that open in dialogs, and with reviews.
        if body.page_type in SHOWCASES and (
            kind in ("hidden", "promotion") or max(block.score for block in inside) > 0
        ):
            continue
        if body.page_type == "documentation" and kind in ("comments", "promotion") and not kept[-1].furniture:
            continue  # amid a manual's text, these words name a topic
        if kind == "comments":  # they follow the article
            own = [block for block in kept if not block.furniture and block.start < inside[0].start]
        else:
            own = [block for block in body.blocks if not block.furniture and block.score > body.bar - 1]
        has_article = body.sheet.headline and sum([block.size - block.linked for block in own]) >= _LEAST_ARTICLE
        if not _is_most(inside, kept) or (has_article and kind in ("dialog", "comments")):
            settle([block for block in body.blocks if block.furniture == kind], verdict)
            kept = body.kept()


def _is_most(part: list[Block], whole: list[Block]) -> bool:
    return sum([block.size for block in part]) >= _MINOR_SHARE * sum([block.size for block in whole])


def drop_copies(body: Body) -> None:
    """A page may hold its text twice: for two screen sizes, in one piece for search engines, or in a pull quote."""
    if body.page_type in ("documentation", "forum"):  # these repeat themselves on purpose
        return
    long = [block for block in body.blocks if block.kept and block.size >= _LONG_COPY and block.role is not Role.CODE]
    best: dict[str, Block] = {}
    for block in sorted(long, key=lambda block: -block.score):
        # Two procedures or tables may share a line.
        if best.setdefault(block.text, block).box.path != block.box.path and block.role not in (Role.ITEM, Role.ROW):
            settle([block], _COPY)
    if best:
        whole, *others = nlargest(8, best.values(), key=lambda block: block.size)
        parts = [part for part in others if part.box.path != whole.box.path and part.text[-_LONG_COPY:] in whole.text]
        if len(parts) >= _PARTS_OF_A_WHOLE:
            settle([block for block in long if block.text == whole.text], _COPY)
    quotes = [block for block in long if block.kept and block.box.zones & zones.QUOTE]
    if quotes:
        text = " ".join([block.text for block in long if block.kept and not block.box.zones & zones.QUOTE])
        settle([block for block in quotes[:_MOST_QUOTES] if block.text[2:-2] in text], _COPY)


def drop_next_stories(body: Body) -> None:
    """A page that scrolls on holds further articles, each under a headline like its own."""
    headline = body.sheet.headline
    if headline is None or body.page_type != "article" or not headline.box.zones & zones.ARTICLE:
        return
    own = headline.box
    while own.parent is not None and not own.own_zones & zones.ARTICLE:
        own = own.parent
    like = (headline.box.tag, headline.box.names.first)
    later = (block for block in body.blocks[own.end :] if block.box.zones & zones.ARTICLE and not block.linked)
    following = next((block for block in later if (block.box.tag, block.box.names.first) == like), None)
    if following and sum([block.size for block in body.within(own) if block.kept]) >= _LEAST_STORY:
        settle(body.blocks[following.start :], _NEXT_STORY)


def drop_strays(body: Body) -> None:
    """An article is all in one place, with its headline."""
    headline, kept = body.sheet.headline, body.kept_sizes()
    if headline is None or not kept.total or body.page_type not in ("article", "documentation"):
        return
    # Weighed by score, so that a long notice does not pass for half the body.
    sure = Sums([block.size * max(block.score, 0.1) if block.kept else 0 for block in body.blocks])
    core = body.outline.core(sure, _CORE_SHARE)
    frame, bar = common_box(core, headline.box), sure.of(core) / kept.of(core) - _FAR_BELOW
    outside = [*body.blocks[: max(frame.start, headline.start)], *body.blocks[frame.end :]]
    scores = Sums([block.size * block.score for block in body.blocks])
    for block in outside:
        group = body.outline.groups[block.start]
        is_apart = group.start >= frame.end or group.end <= frame.start  # then it is judged as a whole
        if block.kept and (scores.of(group) / body.outline.size.of(group) if is_apart else block.score) < bar:
            settle([block], _STRAY)
