"""A story that stops short at a paywall or a sign-in. One that is paid for and there in full is whole."""

from itertools import islice

from ..._dom.prose import PARAGRAPH, SENTENCE, ends_sentence, trails_off
from ..._dom.trace import Verdict
from ..._extraction import Finding, Status
from ..._markup.names import Stems
from ..._markup.zones import Furniture
from ..read.parts import is_prose
from ..sheet import Block, settle, total_size
from .shown import STORY, Shown

_TEASER = 500  # letters
_LONGEST_GATE = 300
_BEFORE_THE_END, _AFTER_THE_END = 4, 10  # blocks
_MOST = 0.6  # of the declared length

_GATE = Verdict("gate", "asks the reader to pay or to sign in")

PAYWALL = Stems(r"pay-?_?wall|reg-?_?wall|pay-?_?gate|subscriber-?_?only|locked", unless="unlocked|blocked|no-?pay")


def _gates(shown: Shown) -> list[Block]:
    """Return the lines at the end of the text that ask the reader to pay or to sign in."""
    sheet = shown.sheet
    end = shown.prose[-1].index if shown.prose else shown.lines[0].index if shown.lines else 0
    near = sheet.blocks[max(end - _BEFORE_THE_END, 0) : end + _AFTER_THE_END]
    apart = (Furniture.COMMENTS, Furniture.FOOTER, Furniture.MENU)
    lines = (block for block in near if block.size < _LONGEST_GATE and block.furniture not in apart)
    phrases = sheet.words.phrases("gate")
    found = [block for block in lines if block is not sheet.headline and phrases.find(block.text)]
    # A story about paywalls goes on after such words, and has them in a paragraph like its others.
    story = [block for block in shown.prose if block not in found and not block.is_named(PAYWALL)]
    return [block for block in found if not story or (block.index > story[-1].index - 3 and _is_apart(block, story))]


def _is_apart(line: Block, story: list[Block]) -> bool:
    is_like = any(block.box.path == line.box.path for block in story)
    return not is_like or (line.index > story[-1].index and (line.links > 0 or line.size < PARAGRAPH))


def _teaser(shown: Shown, gates: list[Block]) -> list[Block]:
    return [block for block in shown.own if block.index < gates[0].index and block.size >= SENTENCE]


def find_gate(shown: Shown) -> Finding | None:
    """The page shows nothing of its story."""
    if (
        shown.is_story
        or shown.sheet.entries
        or shown.sheet.offer
        or not (gates := _gates(shown))
        or _teaser(shown, gates)
    ):
        return None
    return Finding(Status.BLOCKED, f"the page has no text before {gates[0].text[:PARAGRAPH]!r}")


def _shows_paid_part(shown: Shown) -> bool:
    inside = (
        block for block in shown.prose if any(PAYWALL.fit(box.element) for box in islice(block.box.outwards(), 4))
    )
    return len(list(islice(inside, 3))) == 3


def find_partial(shown: Shown) -> Finding | None:
    """Also drop the lines of the wall."""
    sheet, declared = shown.sheet, shown.sheet.declared
    if not shown.own or sheet.entries or sheet.posts or sheet.offer:
        return None
    gates = _gates(shown) if shown.size < (STORY if declared.is_free else 2 * STORY) + _TEASER else []
    story = _teaser(shown, gates) if gates else shown.own
    size = total_size(story)
    if not story or (declared.is_free and not gates) or _shows_paid_part(shown):
        return None
    last = next((block.text for block in reversed(story) if is_prose(block)), ".")
    if declared.length and size >= _MOST * declared.length > _TEASER:
        return None
    if gates:
        reason = f"after {size} letters it says {gates[0].text[:PARAGRAPH]!r}"
    elif size < min(_MOST * declared.length, 2 * STORY):
        reason = f"it is not free, and shows {size} of the {declared.length} letters that it declares"
    elif size < _TEASER or (size < 2 * STORY and (trails_off(last) or (size < STORY and not ends_sentence(last)))):
        reason = f"it is not free, and stops after {size} letters"
    else:
        return None
    if gates:
        settle([block for block in shown.kept if block.index >= gates[0].index], _GATE)
    return Finding(Status.PARTIAL, reason)
