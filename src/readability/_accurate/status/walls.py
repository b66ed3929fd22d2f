"""The forms that stand in a reader's way. They are only reported."""

from itertools import islice

from ..._dom.page import tag_name
from ..._extraction import Finding, Status
from ..._markup.furniture import Furniture
from ..._markup.walls import CHALLENGE
from ..read.consent import accepts, is_about_consent
from ..sheet import total_size
from .shown import STORY, Shown

_MOST_CONTROLS = 60
_MOST_ELEMENTS = 600  # a wall is a small page
_FIRST_LINES = 3


def asks_for_password(shown: Shown) -> bool:
    fields = (each for each in shown.page.find("input") if each.get("type", "").lower() == "password")
    return any(map(shown.in_main_flow, islice(fields, _FIRST_LINES)))


def has_challenge(shown: Shown) -> bool:
    """A form for messages has one too, and keeps nobody out."""
    elements = list(islice(shown.page.find("div", "form", "iframe", "img", "textarea"), _MOST_ELEMENTS))
    if any(tag_name(each) == "textarea" and not CHALLENGE.fit(each) for each in elements):
        return False
    return any(
        (CHALLENGE.fit(each) or "captcha" in each.get("src", "")) and shown.in_main_flow(each) for each in elements
    )


def find_consent_wall(shown: Shown) -> Finding | None:
    """All that the page says is about cookies, with a button to accept them. A policy has its button in a banner."""
    if shown.size >= 2 * STORY or shown.sheet.entries or shown.sheet.posts:
        return None
    own = shown.prose[:_FIRST_LINES]
    if not shown.kept:
        own = [block for block in shown.sheet.blocks if block.furniture is Furniture.DIALOG]
        if total_size(own) * 2 < total_size(shown.sheet.blocks):
            return None
    if not any(is_about_consent(block.text) for block in own):
        return None
    for button in islice(shown.page.find("button", "input"), _MOST_CONTROLS):
        if (label := accepts(button, shown.sheet.words)) and (not shown.kept or shown.in_main_flow(button)):
            return Finding(Status.BLOCKED, f"the page only asks for consent, with the button {label!r}")
    return None
