"""A request for consent that no class names: a box that speaks of cookies or of privacy, with a button to accept."""

from itertools import islice

from ..._dom.node import Element
from ..._dom.prose import LINE, SENTENCE
from ..._dom.source import first_inside, opening_text
from ..._markup.zones import Zone
from ..lexicon import Lexicon
from ..sheet import Box, Sheet, total_size

# Most languages say "cookie". These lack their first letter where that may be a capital.
_WORDS = (
    "ookie",
    "onsent",
    "personal data",
    "iastecz",
    "väste",
    "erez",
    "süti",
    "lapuk",
    "olačić",
    "куки",
    "исквитк",
    "쿠키",
)
_NEAR = 4  # boxes
_MOST_BLOCKS, _LONGEST = 30, 3000
_MOST_TRIED = 12


def is_about_consent(text: str) -> bool:
    return any(map(text.__contains__, _WORDS))


def accepts(control: Element, words: Lexicon) -> str:
    """Return the label of a button or a link if it accepts something, or else ""."""
    label = opening_text(control) or control.get("value", "")
    return label if len(label) < LINE and words.opens("accept", label) else ""


def find_consent_boxes(sheet: Sheet) -> list[Box]:
    about = (
        block
        for block in sheet.blocks
        if block.size > SENTENCE and not block.box.zones & (Zone.DIALOG | Zone.ARTICLE) and is_about_consent(block.text)
    )
    found = []
    for block in islice(about, _MOST_TRIED):
        for box in islice(block.box.outwards(), _NEAR):
            if (
                box in sheet.wrappers
                or box.count > _MOST_BLOCKS
                or total_size(sheet.blocks[box.start : box.end]) > _LONGEST
            ):
                break
            if any(accepts(control, sheet.words) for control in first_inside(box.element, "a", "button", "input")):
                found.append(box)
                break
    return found
