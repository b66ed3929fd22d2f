"""Who wrote each post and when, by what stands in the same place around every post."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from ...._dom.node import Element
from ...._dom.page import tag_name
from ...._dom.reading import first_children, opening_text
from ...._dom.regexes import pattern
from ...._markup.names import Stems
from ...declared.site import key_of
from ...describe.evidence import Evidence
from ...lexicon.phrases import Phrases
from ...read.elements import timestamp
from .header_lines import Frame, Line

_PROFILE = pattern(r"member|profil|user|/u/|/@|people|author|[?&]u(?:id)?=|[-/]uid-|/space|/~", re.IGNORECASE)
_NO_NAME = pattern(r"[\W\d_]*\Z|.*[:：]\Z|.*\d:\d\d|re: |#\d", re.IGNORECASE)
_EMPHASIS = frozenset(("b", "strong", "cite", "h2", "h3", "h4", "h5", "h6"))
_LONGEST_NAME = 50
_MOST_WORDS = 5
_NAME_DEPTH = 4
_AFTER_LABEL = ":： "
_SLIGHT, _WEAK, _FAIR, _STRONG = 0.5, 1.0, 2.0, 2.5  # what a piece of evidence weighs

_DATE_ATTRS = ("title", "data-time", "data-timestamp", "data-date", "data-utime")
_LONGEST_SHOWN = 40
_DAY = len("2024-03-05")
_CLOCK = pattern(r"\d:\d\d")

_ABOUT_AN_ACCOUNT = "title|rank|role|badge|group|level|status|info|stat|date|time|count|location|sig|label|flair"
ACCOUNT = Stems(r"author|user|name|poster|nick|member|creator|profile|autor|\bfn\b", unless=_ABOUT_AN_ACCOUNT)
ABOUT_AN_ACCOUNT = Stems(_ABOUT_AN_ACCOUNT)


class _Candidate(NamedTuple):
    text: str
    slot: Hashable
    score: float  # by its own markup


def _markup_score(element: Element, line: Line) -> float:
    box = line.block.box.element
    chain = [element]
    while chain[-1] is not box and len(chain) < _NAME_DEPTH and (parent := chain[-1].getparent()) is not None:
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
        for inner in first_children(link, _NAME_DEPTH)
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


class Stamp(NamedTuple):
    iso: str
    shown: str  # if the page gives no whole date: "3 days ago"


def _held_by(element: Element, evidence: Evidence) -> str:
    """Return the date that an element holds for machines, or shows when pointed at."""
    values = (timestamp(element), *(element.get(name, "") for name in _DATE_ATTRS))
    dates = (evidence.dates.declared(value) for value in values if _DAY <= len(value) <= 2 * _LONGEST_SHOWN)
    return next((date for date in dates if len(date) >= _DAY), "")


def _in_line(line: Line, evidence: Evidence) -> Iterator[tuple[int, Stamp]]:
    """Yield each time with its place in the line."""
    held = [(element, date) for element in line.elements if (date := _held_by(element, evidence))]
    for element, date in held:
        yield max(line.text.find(opening_text(element)), 0), Stamp(date, "")
    if held:
        return
    dates = evidence.dates.find(line.text)
    for each in dates:
        yield each.start, Stamp(each.iso, "" if each.iso else line.text[each.start : each.end])
    if not dates and (relative := evidence.dates.calendar.relative_time(line.text)):
        yield line.text.find(relative), Stamp("", relative)
    elif not dates and _is_partial(line.text, evidence):
        texts = (text for each in reversed(line.elements) if _is_partial(text := opening_text(each), evidence))
        shown = next(texts, line.text)
        yield line.text.find(shown), Stamp("", shown if len(shown) <= _LONGEST_SHOWN else "")


def _is_partial(text: str, evidence: Evidence) -> bool:
    """Such as "Yesterday, 10:15", or a day without its year."""
    return _CLOCK.search(text) is not None or evidence.dates.has_day_and_month(text)


def _in_frame(frame: Frame, evidence: Evidence) -> dict[Hashable, Stamp]:
    labels = evidence.words.phrases("published", "updated", "unrelated_date")
    stamps: dict[Hashable, Stamp] = {}
    counts: Counter[Hashable] = Counter()
    above = ""
    for line in frame.lines:
        for position, stamp in _in_line(line, evidence):
            kinds = [kind for kind, _, _ in labels.find(f"{above} {line.text[:position]}")]
            if kinds[-1:] in ([], ["published"]):
                stamps[line.slot, counts[line.slot]] = stamp
                counts[line.slot] += 1
        is_label = len(line.text) < _LONGEST_SHOWN // 2 and not any(map(str.isdigit, line.text))
        above = line.text if is_label else ""
    return stamps


def _merit(stamps: list[Stamp], posts: int) -> float:
    """A post's time has an hour, and follows the last; the day on which its author joined does neither."""
    dates = [stamp.iso for stamp in stamps if stamp.iso]
    steps = [(after > before) - (after < before) for before, after in pairwise(dates)]
    is_ordered = abs(sum(steps)) / max(sum(map(abs, steps)), 1) if len(steps) > 1 else 0.5
    exact = sum(len(stamp.iso) > _DAY or not stamp.iso for stamp in stamps)
    return 2 * len(stamps) / posts + is_ordered + exact / len(stamps)


def find_stamps(evidence: Evidence, frames: list[Frame]) -> list[Stamp]:
    evidence.dates.learn_order(line.text for frame in frames for line in frame.lines)
    posts = [_in_frame(frame, evidence) for frame in frames]
    slots: defaultdict[Hashable, list[Stamp]] = defaultdict(list)
    for post in posts:
        for slot, stamp in post.items():
            slots[slot].append(stamp)
    merits = {slot: _merit(stamps, len(posts)) for slot, stamps in slots.items()}
    return [post[max(post, key=merits.__getitem__)] if post else Stamp("", "") for post in posts]
