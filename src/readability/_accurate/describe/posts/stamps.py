"""When each post was written. Of the dates around a post, its own is the one that moves on from post to post."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ...._dom.node import Element
from ...._dom.patterns import pattern
from ...._dom.source import opening_text
from ...read.elements import timestamp
from ...records.frames import Frame, Line
from ..evidence import Evidence

_DATE_ATTRS = ("title", "data-time", "data-timestamp", "data-date", "data-utime")
_LONGEST_SHOWN = 40
_DAY = len("2024-03-05")
_CLOCK = pattern(r"\d:\d\d")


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
