"""Lines of furniture that are set like the body's own paragraphs, and so score like them."""

from ..._dom.prose import introduces
from ..._dom.trace import Verdict
from ..read.roles import is_prose
from ..sheet import Block, Role, settle
from .extent import Body

_BARE_LABEL = 40
_LAST_LINES = 4
_SHORT_LINK = 20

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


def _is_link_bar(block: Block) -> bool:
    is_links = block.links > 1 and block.linked * 3 > block.size * 2
    is_labelled = any(map(introduces, block.text))  # as in "Download: Report, Data"
    return is_links and not is_labelled and block.role is Role.TEXT and block.size < _SHORT_LINK * block.links


def _is_no_text(block: Block, body: Body, *, is_last: bool) -> bool:
    """A sentence of the body may open with the same words, so more must speak against it."""
    if block.role is Role.HEADING:
        return is_last or (block.phrase == "related" and not body.blocks[block.index + 1].kept)
    return block.role is Role.TEXT and (is_last or block.size < _BARE_LABEL or block.linked * 3 > block.size)
