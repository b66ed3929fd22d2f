"""A story that stops short at a paywall or a sign-in. One that is paid for and there in full is whole."""

from itertools import islice

from ..._dom.prose import PARAGRAPH, SENTENCE, ends_sentence, trails_off
from ..._dom.trace import Verdict
from ..._extraction import Finding, Status
from ..._markup.names import Stems
from ..._markup.zones import Furniture
from ..read.parts import is_prose
from ..sheet import Block, Role, settle, total_size
from .shown import STORY, Shown

_TEASER = 500  # letters
_LONGEST_GATE = 300
_BEFORE_THE_END, _AFTER_THE_END = 4, 10  # blocks
_LEVELS = 4  # of boxes around a line
_MOST = 0.6  # of the declared length

_GATE = Verdict("gate", "asks the reader to pay or to sign in")
_APART = (Furniture.COMMENTS, Furniture.FOOTER, Furniture.MENU)

PAYWALL = Stems(r"pay-?_?wall|reg-?_?wall|pay-?_?gate|subscriber-?_?only|locked", unless="unlocked|blocked|no-?pay")


def _plea_around(line: Block, shown: Shown) -> list[Block]:
    """Return a line with the rest of its box, as far as that holds nothing of the story."""
    plea, first = [line], [shown.sheet.headline, *shown.prose[:1]]
    for box in islice(line.box.outwards(), _LEVELS):
        others = [block for block in shown.sheet.blocks[box.start : box.end] if block is not line]
        if any(block in first or block.size > _LONGEST_GATE or block.role is Role.ROW for block in others):
            break
        plea = shown.sheet.blocks[box.start : box.end]
    return plea


def _find_plea(shown: Shown) -> list[Block]:
    """Return the lines that ask the reader to pay or to sign in, if the text stops at them."""
    sheet = shown.sheet
    end = shown.prose[-1].index if shown.prose else shown.lines[0].index if shown.lines else 0
    for line in sheet.blocks[max(end - _BEFORE_THE_END, 0) : end + _AFTER_THE_END]:
        if line.size >= _LONGEST_GATE or line.furniture in _APART or line.role is Role.ROW or line is sheet.headline:
            continue
        if sheet.words.phrases("gate").find(line.text) or (
            line.links and line.is_named(PAYWALL) and not is_prose(line)
        ):
            plea = _plea_around(line, shown)
            story = [block for block in shown.prose if block not in plea]
            # A story about paywalls has such words in a paragraph like its others.
            is_like = line.size > PARAGRAPH and not line.links and any(each.box.path == line.box.path for each in story)
            goes_on = any(each.index > line.index and each.box.path == story[0].box.path for each in story)
            if not (is_like or goes_on):
                return plea
    return []


def _shows_paid_part(shown: Shown) -> bool:
    around = (islice(block.box.outwards(), _LEVELS) for block in shown.prose)
    return sum([any(PAYWALL.fit(box.element) for box in boxes) for boxes in around]) >= 3


def find_partial(shown: Shown) -> Finding | None:
    """Also drop the plea. A page with nothing before it is blocked."""
    sheet, declared = shown.sheet, shown.sheet.declared
    if sheet.entries or sheet.posts or sheet.offer:
        return None
    plea = _find_plea(shown) if shown.size < (STORY if declared.is_free else 2 * STORY) + _TEASER else []
    story = [block for block in shown.own if block not in plea]
    size = total_size(story)
    if plea and size < PARAGRAPH and all(block.size < SENTENCE for block in story):
        return Finding(Status.BLOCKED, f"the page has no text before {plea[0].text[:PARAGRAPH]!r}")
    if not story or (declared.is_free and not plea) or _shows_paid_part(shown):
        return None
    last = next((block.text for block in reversed(story) if is_prose(block)), ".")
    if declared.length and size >= _MOST * declared.length > _TEASER:
        return None
    if plea:
        reason = f"after {size} letters it says {plea[0].text[:PARAGRAPH]!r}"
    elif size < min(_MOST * declared.length, 2 * STORY):
        reason = f"it is not free, and shows {size} of the {declared.length} letters that it declares"
    elif size < _TEASER or (size < 2 * STORY and (trails_off(last) or (size < STORY and not ends_sentence(last)))):
        reason = f"it is not free, and stops after {size} letters"
    else:
        return None
    settle(plea, _GATE)
    return Finding(Status.PARTIAL, reason)
