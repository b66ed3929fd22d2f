"""The name above each post: a short text that looks like an account's, in the same place in every post."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from ...._dom.node import Element
from ...._dom.page import tag_name
from ...._dom.patterns import pattern
from ...._dom.source import first_children, opening_text
from ...._markup.credits import ABOUT_AN_ACCOUNT, ACCOUNT
from ...lexicon.phrases import Phrases
from ...read.site import key_of
from ...records.frames import Frame, Line
from ..evidence import Evidence

_PROFILE = pattern(r"member|profil|user|/u/|/@|people|author|[?&]u(?:id)?=|[-/]uid-|/space|/~", re.IGNORECASE)
_NO_NAME = pattern(r"[\W\d_]*\Z|.*[:：]\Z|.*\d:\d\d|re: |#\d", re.IGNORECASE)
_EMPHASIS = frozenset(("b", "strong", "cite", "h2", "h3", "h4", "h5", "h6"))
_LONGEST_NAME = 50
_MOST_WORDS = 5
_WRAPPERS = 4
_AFTER_LABEL = ":： "
_SLIGHT, _WEAK, _FAIR, _STRONG = 0.5, 1.0, 2.0, 2.5  # what a piece of evidence weighs


class _Candidate(NamedTuple):
    text: str
    slot: Hashable
    score: float  # by its own markup


def _markup_score(element: Element, line: Line) -> float:
    box = line.block.box.element
    chain = [element]
    while chain[-1] is not box and len(chain) < _WRAPPERS and (parent := chain[-1].getparent()) is not None:
        chain.append(parent)
    link = next((each for each in chain if tag_name(each) == "a"), None)
    return (
        _STRONG * any(map(ACCOUNT.fit, chain))
        + _STRONG * (link is not None and _PROFILE.search(link.get("href", "")[:300]) is not None)
        + _SLIGHT * (link is not None)
        + _SLIGHT * any(tag_name(each) in _EMPHASIS for each in chain)
        + _WEAK * any(map(ACCOUNT.fit, islice(box.iterancestors(), 1)))
        - _FAIR * (ABOUT_AN_ACCOUNT.fit(element) and not ACCOUNT.fit(element))
    )


def _short_texts(line: Line, labels: Phrases) -> Iterator[tuple[Element, str]]:
    """Yield the text of each element of a line that is short enough for a name, without a label such as "by"."""
    in_links = {
        inner
        for link in line.elements
        if tag_name(link) == "a" and link.text
        for inner in first_children(link, _WRAPPERS)
    }
    texts = [
        (element, " ".join(element.text.split()))
        for element in line.elements
        if element.text and element not in in_links
    ]
    for element, text in texts or [(line.block.box.element, line.text)]:
        if tag_name(element) == "a" and len(element):
            text = opening_text(element)
        if (label := labels.opening(text)) and text[label[1] :][:1] in _AFTER_LABEL:
            text = text[label[1] :].lstrip(_AFTER_LABEL)
        if len(text) <= _LONGEST_NAME and text.count(" ") < _MOST_WORDS and text in line.text:
            yield element, text


def _may_be_name(text: str, evidence: Evidence) -> bool:
    if _NO_NAME.match(text) or key_of(text) == key_of(evidence.sheet.title):
        return False
    return text.isalpha() or not (evidence.dates.find(text) or evidence.dates.calendar.relative_time(text))


def _candidates(evidence: Evidence, frame: Frame, may_be_name: Callable[[str], bool]) -> list[_Candidate]:
    labels = evidence.words.phrases("by")
    found: list[_Candidate] = []
    for number, line in enumerate(frame.lines):
        is_editor = number > 0 and evidence.words.opens("updated", frame.lines[number - 1].text)
        texts = [(element, text) for element, text in _short_texts(line, labels) if may_be_name(text)]
        labelled = [line.text[end:].lstrip(_AFTER_LABEL) for _, _, end in labels.find(line.text)] if texts else []
        for element, text in texts:
            score = _markup_score(element, line) + _FAIR * any(rest.startswith(text) for rest in labelled)
            score += _WEAK * line.is_before + _WEAK / (1 + len(found))  # the name tends to come first
            score -= _FAIR * (is_editor and not line.is_before)  # signed under "edited", beside the author
            found.append(_Candidate(text, (line.slot, tag_name(element)), score))
    return found


def find_posters(evidence: Evidence, frames: list[Frame]) -> list[str]:
    may_be_name = cache(lambda text: _may_be_name(text, evidence))  # most texts come again in every post
    posts = [_candidates(evidence, frame, may_be_name) for frame in frames]
    slots = Counter(slot for post in posts for slot in {each.slot for each in post})
    texts = Counter(text for post in posts for text in {each.text for each in post})

    def score(candidate: _Candidate) -> float:
        missing = 1 - slots[candidate.slot] / len(posts)  # the share of posts that have nothing in this place
        # What every post says is a button or a label, unless one person wrote them all.
        is_everywhere = len(posts) > 1 and texts[candidate.text] == len(posts)
        return candidate.score - _FAIR * missing - (_STRONG + _WEAK) * is_everywhere

    best = [max(post, key=score, default=None) for post in posts]
    return [each.text.rstrip(", ") if each and score(each) >= _WEAK + _SLIGHT else "" for each in best]
