"""Rules that drop blocks which scored well, for what the score of one block cannot see."""

import re
from heapq import nlargest

from .._semantics.reading import PREFORMATTED
from .._trace import Verdict
from . import zones
from .blocks import Block, overrule
from .outline import Outline, is_prose
from .vocabulary import PITCH_WORDS, text_words

_MINOR_SHARE = 0.3
_LONG_COPY = 80
_BREAKS_OFF = ("...", "…", "[…]", "[...]")
_COPYRIGHT = re.compile(r"©|copyright\b|all rights reserved", re.IGNORECASE)

_BY_ZONE = {
    zones.DIALOG: Verdict("dialog", "in a dialog or a consent notice"),
    zones.HIDDEN: Verdict("hidden", "hidden, and not a panel that a reader can open"),
    zones.COMMENTS: Verdict("comments", "in the readers' comments on an article"),
    zones.PROMOTION: Verdict("promotion", "in a box that is named as a promotion"),
}
_SIGN_UP = Verdict("promotion", "a call to sign up, beside a form")
_COPY = Verdict("copy", "repeats, in other markup, what is kept")
_TEASER = Verdict("teaser", "one of several linked excerpts that break off")
_LINK_BAR = Verdict("navigation", "a row of short links before or after all the prose")
_NOTICE = Verdict("footer", "a copyright notice at the foot of the page")


def drop_furniture(outline: Outline, *, is_discussion: bool) -> None:
    _drop_zones(outline, is_discussion)
    kept = [block for block in outline.blocks if block.kept]
    _drop_sign_ups(kept, outline)
    _drop_copies(kept)
    _drop_teasers(kept)
    _drop_edges(kept, outline)


def _drop_zones(outline: Outline, is_discussion: bool) -> None:
    """Drop these zones as long as the page has an article without them."""
    for zone, verdict in _BY_ZONE.items():
        kept = [block for block in outline.blocks if block.kept]
        # The wrapper of a quoted post is named for sharing, and the post is content all the same.
        mask = zone | zones.QUOTE if zone == zones.PROMOTION else zone
        inside = [block for block in kept if block.box.zones & mask == zone]
        if not inside:
            continue
        own = [block for block in kept if not block.box.zones & zone]
        headed = outline.headline is not None and not outline.headline.box.zones & zone
        if zone == zones.COMMENTS:  # they follow the article, so a wrapper that holds its start is not them
            own = [block for block in own if block.start < inside[0].start]
        has_article = headed and any(is_prose(block) and block.score > 0 for block in own)
        may_be_long = zone == zones.DIALOG or (zone == zones.COMMENTS and not is_discussion)
        is_minor = sum(block.size for block in inside) < _MINOR_SHARE * sum(block.size for block in kept)
        if is_minor or (may_be_long and has_article):
            overrule(inside, verdict)


def _drop_sign_ups(kept: list[Block], outline: Outline) -> None:
    for block in kept:
        box = block.box.parent
        if box and box.end - box.start <= 4 and outline.controls.of(box) > 1 and outline.size.of(box) < 400:
            inner = outline.blocks[box.start : box.end]
            if any(PITCH_WORDS & text_words(each) for each in inner):
                overrule(inner, _SIGN_UP)


def _drop_copies(kept: list[Block]) -> None:
    """A page may hold its text twice: for wide and narrow screens, or in one piece for search engines."""
    first: dict[str, Block] = {}
    for block in kept:
        is_long = block.size >= _LONG_COPY and block.box.node.tag not in PREFORMATTED
        if is_long and first.setdefault(block.text, block).box.path != block.box.path:
            overrule([block], _COPY)
    longest = nlargest(8, first.values(), key=lambda block: block.size)
    if longest:
        whole, *others = longest
        parts = [part for part in others if part.box.path != whole.box.path and part.text[-_LONG_COPY:] in whole.text]
        if len(parts) >= 3:
            overrule([block for block in kept if block.text == whole.text], _COPY)


def _drop_teasers(kept: list[Block]) -> None:
    teasers = [block for block in kept if block.links and block.text.endswith(_BREAKS_OFF)]
    if len(teasers) >= 3 and sum(is_prose(block) and not block.links for block in kept) >= 3:
        overrule(teasers, _TEASER)


def _drop_edges(kept: list[Block], outline: Outline) -> None:
    """On a small page, the model has too little to compare a bare menu or notice with."""
    prose = [block.start for block in kept if is_prose(block)] or [len(outline.blocks)]
    for block in kept:
        is_bar = block.links > 1 and block.linked > 0.8 * block.size and block.size < 15 * block.links
        if is_bar and not prose[0] < block.start < prose[-1] and not block.box.zones & (zones.ARTICLE | zones.MAIN):
            overrule([block], _LINK_BAR)
        elif block.start >= len(outline.blocks) - 3 and block.size < 120 and _COPYRIGHT.search(block.text):
            overrule([block], _NOTICE)
