"""The name above each post: a short text that looks like an account's, in the same place in every post."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ...._dom.glance import opening_text
from ...._dom.node import Element
from ...._dom.page import tag_name
from ...read.site import key_of
from ..elements import names_of
from ..evidence import Evidence
from .frames import Frame, Line

_ACCOUNT = re.compile(r"author|user|name|poster|nick|member|creator|profile|autor|\bfn\b")
_NOT_THE_NAME = re.compile(
    r"title|rank|role|badge|group|level|status|info|stat|date|time|count|location|sig|label|flair"
)
_PROFILE = re.compile(r"member|profil|user|/u/|/@|people|author|[?&]u(?:id)?=|[-/]uid-|/space|/~", re.IGNORECASE)
_NO_NAME = re.compile(r"[\W\d_]*\Z|.*[:：]\Z|.*\d:\d\d|re: |#\d", re.IGNORECASE)
_EMPHASIS = frozenset(("b", "strong", "cite", "h2", "h3", "h4", "h5", "h6"))
_LONGEST_NAME = 50
_MOST_WORDS = 5
_ENOUGH = 1.5  # the least score of a name


class _Candidate(NamedTuple):
    text: str
    slot: Hashable
    score: float  # by its own markup


def _is_named_account(element: Element | None) -> bool:
    names = "" if element is None else names_of(element)
    return any(_ACCOUNT.search(name) and not _NOT_THE_NAME.search(name) for name in names.split())


def _markup_score(element: Element, line: Line) -> float:
    chain = [element]
    while chain[-1] is not line.block.box.element and len(chain) < 4 and (parent := chain[-1].getparent()) is not None:
        chain.append(parent)
    link = next((each for each in chain if tag_name(each) == "a"), None)
    return (
        2.5 * any(map(_is_named_account, chain))
        + 2.5 * (link is not None and _PROFILE.search(link.get("href", "")[:300]) is not None)
        + 0.5 * (link is not None)
        + 0.5 * any(tag_name(each) in _EMPHASIS for each in chain)
        + 1.0 * _is_named_account(line.block.box.element.getparent())
        - 2.0 * bool(_NOT_THE_NAME.search(names_of(element)) and not _is_named_account(element))
    )


def _candidates(evidence: Evidence, frame: Frame) -> Iterator[_Candidate]:
    labels = evidence.words.phrases("by")
    title = key_of(evidence.sheet.title)
    order = 0
    for line in frame.lines:
        label_ends = [end for _, _, end in labels.find(line.text)]
        texts = [(element, " ".join(element.text.split())) for element in line.elements if element.text]
        for element, text in texts or [(line.block.box.element, line.text)]:
            if len(element) and tag_name(element) == "a":
                text = opening_text(element)
            opening = labels.opening(text)
            text = text[opening[1] :].lstrip(":： ") if opening and text[opening[1] :][:1] in ":： " else text
            is_short = len(text) <= _LONGEST_NAME and text.count(" ") < _MOST_WORDS
            if not is_short or _NO_NAME.match(text) or text not in line.text or key_of(text) == title:
                continue
            if evidence.dates.find(text) or (not text.isalpha() and evidence.dates.calendar.relative_time(text)):
                continue
            is_labelled = any(line.text[end:].lstrip(":： ").startswith(text) for end in label_ends)
            score = _markup_score(element, line) + 2 * is_labelled + line.is_before + 1 / (1 + order)
            order += 1
            yield _Candidate(text, (line.slot, tag_name(element)), score)


def find_posters(evidence: Evidence, frames: list[Frame]) -> list[str]:
    posts = [list(_candidates(evidence, frame)) for frame in frames]
    slots = Counter(slot for post in posts for slot in {each.slot for each in post})
    texts = Counter(text for post in posts for text in {each.text for each in post})

    def score(candidate: _Candidate) -> float:
        """What every post says is a button or a label, unless one person wrote them all."""
        is_everywhere = len(posts) > 1 and texts[candidate.text] == len(posts)
        return candidate.score + 2 * slots[candidate.slot] / len(posts) - 2 - 3.5 * is_everywhere

    best = [max(post, key=score, default=None) for post in posts]
    return [each.text.rstrip(", ") if each and score(each) >= _ENOUGH else "" for each in best]
