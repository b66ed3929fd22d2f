"""Error pages, refusals, robot checks and other walls, by one weighing of their signs.

No single sign is enough, since a short story may be about any of these. tests/bench/fit_status.py fits the weights.
"""

import json
import os
from functools import cache

from ..._extraction import Finding, Status
from .shells import find_mount_point
from .shown import STORY, Shown
from .signs import CODE, circumstances, claims, doubts, may_tell_status

WEIGHTS = os.path.join(os.path.dirname(__file__), "weights.json")
_REFUSING_CODES = ("401", "403", "407", "429", "451")
_STORY_PARAGRAPHS = 4
_NAMED = 5  # signs, in the reason


@cache
def _weights() -> dict[str, float]:
    with open(WEIGHTS, encoding="utf-8") as file:
        return dict(json.load(file))


def signs_of(shown: Shown) -> list[str]:
    """Return the signs that a page shows, or none if nothing says that it is a notice."""
    sheet = shown.sheet
    # No wording makes a notice of several paragraphs that a site offers to search engines.
    is_story = len(shown.prose) >= _STORY_PARAGRAPHS and shown.has_site
    is_story = is_story or (shown.size >= STORY and not may_tell_status(sheet.title, sheet.words))
    if sheet.posts or (is_story and sheet.declared.is_indexed and not shown.asks_for_consent):
        return []
    claimed = claims(shown)
    signs = claimed | circumstances(shown) | doubts(shown) if any(claimed.values()) else {}
    return [sign for sign, is_shown in signs.items() if is_shown]


def _kind(shown: Shown) -> Status:
    if code := next(filter(None, map(CODE.search, shown.titles)), None):
        return Status.BLOCKED if code[0] in _REFUSING_CODES else Status.ERROR
    for line in shown.titles + shown.texts:
        kinds = {kind for words in shown.lexicons for kind, _, _ in words.phrases("error", "blocked").find(line)}
        if kinds:
            return Status.BLOCKED if "blocked" in kinds else Status.ERROR
    if shown.has_challenge or shown.asks_for_password or shown.asks_for_consent:
        return Status.BLOCKED
    # A shell that a script would fill is as bare as any error page, and its body may be in its data.
    return Status.NEEDS_SCRIPTS if shown.plea or (find_mount_point(shown.page) is not None) else Status.ERROR


def find_notice(shown: Shown) -> Finding | None:
    if not (signs := signs_of(shown)):
        return None
    weights = _weights()
    total = sum([weights[sign] for sign in signs])
    if total <= weights["the bar"]:
        return None
    heaviest = sorted(signs, key=lambda sign: -weights[sign])[:_NAMED]
    named = ", ".join(f"{sign} ({weights[sign]:+.1f})" for sign in heaviest if weights[sign] > 0)
    return Finding(_kind(shown), f"the signs of a notice weigh {total:.1f}, over {weights['the bar']:.1f}: {named}")
