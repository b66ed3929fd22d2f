"""What scores like content and is not: named furniture, copies, other stories, and lines such as "Share this"."""

from heapq import nlargest

from ..._dom.prose import LINE, introduces
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.zones import Furniture, Zone
from ..read.parts import is_prose
from ..sheet import Block, PageType, Role, Sums, common_box, settle, total_size
from .extent import Body

_MINOR_SHARE = 0.3
_CORE_SHARE = 0.6
_FAR_BELOW = 2.5  # the mean score of the core
_SURE = 1.0  # from this score on, only a teaser is a stray
_LEAST_ARTICLE, _LONGEST_INTRODUCTION, _LEAST_STORY = 80, 200, 500
_LONG_COPY = 80
_PARTS_OF_A_WHOLE = 3
_MOST_QUOTES = 50

_BESIDE = (Furniture.DIALOG, Furniture.FORM)
_TOPICS = (Furniture.COMMENTS, Furniture.PROMOTION, Furniture.FORM)  # amid a manual's text, these name its subject
_BY_KIND = {
    Furniture.FORM: Verdict("form", "part of a form that is to be filled in"),
    Furniture.DIALOG: Verdict("dialog", "in a dialog or a consent notice"),
    Furniture.HIDDEN: Verdict("hidden", "hidden, and not a panel that a reader can open"),
    Furniture.COMMENTS: Verdict("comments", "in the readers' comments on an article"),
    Furniture.PROMOTION: Verdict("promotion", "in a box that is named as a promotion"),
}
STRAY = Verdict("outside", "far from the headline and the body, and unlike the body's own text")
_NEXT_STORY = Verdict("next-story", "in or after another article that follows the page's own")
_COPY = Verdict("copy", "repeats, in other markup, what is kept")

_BARE_LABEL = 40
_LAST_LINES, _MOST_BARS = 4, 8
_SHORT_LINK = 20
_MOST_NOTICES, _LONGEST_NOTICE = 8, 250
_DATE_AND_TIME = pattern(r"\d{1,4}[./-] ?\d\d?[./-] ?\d{2,4}\D{1,6}\d\d?:\d\d\D{0,8}(?:\Z|[|•·])")

_DATELINE = Verdict("furniture", "a date or a reading time before the text")
_NOTICE = Verdict("furniture", "a closing notice of rights, or a reporter's address")
_LINK_BAR = Verdict("furniture", "a row of short links before or after all the prose")


def drop_named_furniture(body: Body) -> None:
    for kind in body.policy.drops:
        kept = body.kept()
        inside = [block for block in kept if block.furniture is kind]
        if inside and not _is_own_part(kind, inside, kept, body):
            settle([block for block in body.blocks if block.furniture is kind], _BY_KIND[kind])


def _is_own_part(kind: Furniture, inside: list[Block], kept: list[Block], body: Body) -> bool:
    """Tell whether what is named as furniture is content all the same."""
    if body.policy.trusts_scores and max(block.score for block in inside) > 0:
        return True
    if body.page_type is PageType.DOCUMENTATION and kind in _TOPICS and not kept[-1].is_furniture:
        return True
    if kind is Furniture.FORM and sum(block.controls for block in body.blocks if block.furniture is kind) < 2:
        return True  # it asks for nothing
    if total_size(inside) < _MINOR_SHARE * total_size(kept):
        return False
    # It is much of the text. Comments, dialogs and forms may be, and still go if the page has an article without them.
    if kind is Furniture.COMMENTS:
        own = [block for block in kept if block.index < inside[0].index]
    else:
        own = [block for block in body.blocks if block.score > body.bar - 1] if kind in _BESIDE else []
    size = sum([block.size - block.linked for block in own if not block.is_furniture])
    return body.sheet.headline is None or size < _LEAST_ARTICLE


def drop_copies(body: Body) -> None:
    """A page may hold its text twice: in one piece for search engines, or in a pull quote."""
    long = [block for block in body.blocks if block.kept and block.size >= _LONG_COPY and block.role is not Role.CODE]
    if best := {block.text: block for block in sorted(long, key=lambda block: block.score)}:
        whole, *others = nlargest(8, best.values(), key=lambda block: block.size)
        parts = [part for part in others if part.box.path != whole.box.path and part.text[-_LONG_COPY:] in whole.text]
        if len(parts) >= _PARTS_OF_A_WHOLE:
            settle([block for block in long if block.text == whole.text], _COPY)
    quotes = [block for block in long if block.kept and block.box.zones & Zone.QUOTE]
    if quotes:
        text = " ".join([block.text for block in long if block.kept and not block.box.zones & Zone.QUOTE])
        settle([block for block in quotes[:_MOST_QUOTES] if block.text[2:-2] in text], _COPY)


def drop_next_stories(body: Body) -> None:
    """A page that scrolls on holds further articles, each under a headline that is set like its own."""
    headline = body.sheet.headline
    if headline is None:
        return
    own = next((box for box in headline.box.outwards() if box.own_zones & Zone.ARTICLE), None)
    if own is None or body.kept_sizes().of(own) < _LEAST_STORY:
        return
    for block in body.blocks[own.end :]:
        # A teaser may have a lesser heading like the headline, but that is a link.
        is_like = block.box.tag == "h1" or (block.box.names.first == headline.box.names.first and not block.linked)
        if is_like and block.box.tag == headline.box.tag and block.is_in(Zone.ARTICLE):
            settle(body.blocks[block.index :], _NEXT_STORY)
            return


def _weight(block: Block, body: Body) -> float:
    """By score, so that a long notice does not pass for half the body. Nor do links or teasers, however many."""
    share = 0.1 if body.outline.is_neighbour[block.index] else 1
    return share * block.size * max(block.score, 0.001 if block.is_links else 0.1)


def drop_strays(body: Body) -> None:
    """An article is all in one place, with its headline."""
    headline, kept = body.sheet.headline, body.kept_sizes()
    if headline is None or not kept.total:
        return
    sure = Sums([_weight(block, body) if block.kept else 0 for block in body.blocks])
    core = body.outline.core(sure, _CORE_SHARE)
    frame, bar = common_box(core, headline.box), sure.of(core) / kept.of(core) - _FAR_BELOW
    if kept.of(frame) < min(_LONGEST_INTRODUCTION, _MINOR_SHARE * kept.total):
        return  # that is no story, but the introduction to all the rest
    outside = [*body.blocks[: max(frame.start, headline.index)], *body.blocks[frame.end :]]
    scores = Sums([block.size * block.score for block in body.blocks])
    for block in outside:
        group = body.outline.groups[block.index]
        is_apart = group.start >= frame.end or group.end <= frame.start  # then it is judged as a whole
        score = scores.of(group) / body.outline.size.of(group) if is_apart else block.score
        if block.kept and score < bar and (score < _SURE or body.outline.is_neighbour[block.index]):
            settle([block], STRAY)


def drop_furniture_lines(body: Body) -> None:
    kept = body.kept()
    if len(kept) < 3:
        return
    prose = [block.index for block in kept if is_prose(block)]
    bars = {block for block in kept if prose and not prose[0] <= block.index <= prose[-1] and _is_link_bar(block)}
    for place, block in enumerate(kept, 1):
        if block in bars and len(bars) <= _MOST_BARS:  # more are the entries of a listing
            settle([block], _LINK_BAR)
        elif block.phrase and _is_no_text(block, body, is_last=place > len(kept) - _LAST_LINES):
            settle([block], Verdict("furniture", "opens like furniture of the kind {!r}", (block.phrase,)))


def drop_closing_notices(body: Body) -> None:
    kept = body.kept()
    for block in reversed(kept[max(len(kept) - _MOST_NOTICES, 2) :]):
        if not _is_closing_notice(block, body):
            break
        settle([block], _NOTICE)


def _is_closing_notice(block: Block, body: Body) -> bool:
    """Its telling words may stand anywhere in it, as in Korean and Japanese, where the verb comes last."""
    words = body.sheet.words
    if block.role is not Role.TEXT or block.size > _LONGEST_NOTICE or block.is_in(Zone.QUOTE):
        return False
    is_signature = (
        "@" in block.text and block.size < LINE and bool(words.phrases("job").find(block.text.replace(" ", "|")))
    )
    return is_signature or words.phrases("rights", "subscribe").has_opening_in(block.text)


def _is_link_bar(block: Block) -> bool:
    is_links = block.links > 1 and block.linked * 3 > block.size * 2
    is_labelled = any(map(introduces, block.text))  # as in "Download: Report, Data"
    return is_links and not is_labelled and block.role is Role.TEXT and block.size < _SHORT_LINK * block.links


def _is_no_text(block: Block, body: Body, *, is_last: bool) -> bool:
    """A sentence of the body may open with the same words, so more must speak against it."""
    if block.role is Role.HEADING:
        return is_last or (block.phrase == "related" and not body.blocks[block.index + 1].kept)
    return block.role is Role.TEXT and (is_last or block.size < _BARE_LABEL or block.linked * 3 > block.size)


def drop_dateline(body: Body) -> None:
    """The date and the reading time may stand within the body's container, or pass for the lead picture's caption."""
    kept = body.kept()
    first = next((place for place, block in enumerate(kept) if is_prose(block) and block.role is not Role.CAPTION), 0)
    for block in kept[: min(first, _LAST_LINES)]:
        is_line = block.size < LINE and block.role in (Role.TEXT, Role.CAPTION, Role.ITEM)
        text = block.text if is_line and any(map(str.isdigit, block.text)) else ""
        if text and (_DATE_AND_TIME.match(text) or body.sheet.words.phrases("reading_time").find(text)):
            settle([block], _DATELINE)
