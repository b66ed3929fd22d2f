"""Lines of furniture that are set like the body's own paragraphs, and so score like them."""

from ..._dom.patterns import pattern
from ..._dom.prose import LINE, introduces
from ..._dom.trace import Verdict
from ..._markup.zones import Zone
from ..read.roles import is_prose
from ..sheet import Block, Role, settle
from .extent import Body

_BARE_LABEL = 40
_LAST_LINES = 4
_SHORT_LINK = 20
_MOST_NOTICES, _LONGEST_NOTICE = 8, 250
_DATE_AND_TIME = pattern(r"\d{1,4}[./-] ?\d\d?[./-] ?\d{2,4}\D{1,6}\d\d?:\d\d\D{0,8}(?:\Z|[|•·])")

_DATELINE = Verdict("furniture", "a date or a reading time before the text")
_NOTICE = Verdict("furniture", "a closing notice of rights, or a reporter's address")
_LINK_BAR = Verdict("furniture", "a row of short links before or after all the prose")


def drop_furniture_lines(body: Body) -> None:
    kept = body.kept()
    if body.policy.is_all_text or len(kept) < 3:
        return
    prose = [block.index for block in kept if is_prose(block)]
    for place, block in enumerate(kept, 1):
        if prose and not prose[0] <= block.index <= prose[-1] and _is_link_bar(block):
            settle([block], _LINK_BAR)
        elif block.phrase and _is_no_text(block, body, is_last=place > len(kept) - _LAST_LINES):
            settle([block], Verdict("furniture", "opens like furniture of the kind {!r}", (block.phrase,)))
    for block in reversed(kept[max(len(kept) - _MOST_NOTICES, 2) :]):
        if block.kept and not _is_closing_notice(block, body):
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
    if not body.policy.is_in_one_place or body.policy.is_all_text:
        return
    kept = body.kept()
    first = next((place for place, block in enumerate(kept) if is_prose(block) and block.role is not Role.CAPTION), 0)
    for block in kept[: min(first, _LAST_LINES)]:
        is_line = (
            block.size < LINE
            and block.role in (Role.TEXT, Role.CAPTION, Role.ITEM)
            and any(map(str.isdigit, block.text))
        )
        if is_line and (_DATE_AND_TIME.match(block.text) or body.sheet.words.phrases("reading_time").find(block.text)):
            settle([block], _DATELINE)
