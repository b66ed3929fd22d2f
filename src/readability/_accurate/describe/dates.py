"""Reads dates out of text, into ISO 8601 at the precision that the text gives."""

import datetime
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..lexicon import Lexicon, fold
from ..lexicon.calendar import FILLER, MONTH_MARKS, Calendar, calendar_of

_LONGEST = 300
_EARLIEST, _LATEST = 1800, 2099
_CENTURY_TURN = 70  # of a year in two digits
_BUDDHIST_ERA = 543
_JAPANESE_ERAS = {"令和": 2018, "平成": 1988}
# RFC 822's names, and others that mean one thing.
_ZONES = {
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "bst": 1, "cet": 1,
    "cest": 2, "mez": 1, "mesz": 2, "eet": 2, "eest": 3, "msk": 3, "wib": 7, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9,
    "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
}  # fmt: skip
_BIDI_MARKS = re.compile("[\u200e\u200f\u061c\u202a-\u202f\u2066-\u2069]")
_HAS_NUMBER = re.compile(r"\d\d").search

_ISO = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)(T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d)?)?", re.A
)
_BASIC = re.compile(r"(\d{4})(\d\d)(\d\d)(?:[T ]?(\d\d):?(\d\d):?(\d\d)?(\.\d{1,9})?(Z|[+-][\d:]{2,5})?)?")
_COARSE = re.compile(r"((?:19|20)[0-9]{2})(?:[-/](0?[1-9]|1[0-2]))?")
_UNIX_TIME = re.compile(r"(1[0-9]{9})(?:[0-9]{3})?")

_YEAR = r"(?P<year>\d{4})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º|°|\.|-?[^\W\d_]{1,2}(?= ))?"
_NAME = rf"(?P<name>[{MONTH_MARKS}]){FILLER}*+[.॰׳]?"
_LINK = r"(?:[^\W\d_]{1,3}[ '])?"  # "of", "de", "năm"
_FORMS = (
    rf"(?:{_YEAR}|(?P<era>令和|平成)(?P<reign>\d\d?)) ?[-/.年년] ?"
    r"(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)(?: ?[日일])?",
    rf"{_NAME}[ -/]?{_DAY}(?:,? ?|-|/){_YEAR}",
    rf"{_NAME} {_DAY},? '(?P<year>\d\d)",
    rf"{_NAME} {_DAY}(?P<clock> \d\d:\d\d:\d\d(?: [a-z+\d-]{{3,5}})?) {_YEAR}",
    rf"{_DAY}[ /-]?{_LINK}ב?{_NAME}(?:[,،]? ?|-|/){_LINK}(?:พ\.ศ\. ?)?{_YEAR}",
    rf"{_DAY}[ /-]{_NAME}(?:[/-]|,? '?)(?P<year>\d\d)(?![:.]\d| ?[ap]m)",
    rf"{_YEAR}(?:\.| m\.)? {_NAME} {_DAY}",
    r"(?<![.:/-])(?P<first>\d\d?) ?(?P<mark>[./-]) ?(?P<second>\d\d?) ?(?P=mark)(?: ?(?=\d{4}))?"
    r"(?P<year>\d{4}|\d\d)(?![./-]\d+[./-])",
)
_CLOCK = (
    r"(?P<hour>\d\d?)(?::|h ?|[時时시] ?|\.(?=\d\d ?(?:uhr|uur|wib|[ap]\.?m))|(?<=kl\. \d\d)\.)(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?P<fraction>\.[0-9]{1,9})?)?(?!\d)"
)
# What may stand between a date and its time: marks, a weekday in brackets, "at", "a las", "г. в".
_TO_CLOCK = r"(?:t|[\s,،.|·•@/–—-]{0,4}(?:[(（]\w{1,3}[)）] ?)?(?:[^\W\d_]{1,5}\.?,? ?){0,2}?)"
_ZONE = (
    rf" ?(?:uhr )?\(?(?:(?:utc|gmt)? ?(?P<sign>[+-])(?P<hours>[01]\d|(?<=[ct].)\d)(?::?(?P<minutes>[0-5]\d))?(?![\d:])"
    rf"|(?P<named>z|utc?|gmt|{'|'.join(_ZONES)})\b)"
)


class _Patterns(NamedTuple):
    forms: list[re.Pattern[str]]
    clock_after: re.Pattern[str]
    clock_before: re.Pattern[str]
    zone: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    """Most pages declare a date in ISO 8601, and never need these."""
    return _Patterns(
        [re.compile(rf"(?<!\d){form}(?!\d)") for form in _FORMS],
        re.compile(_TO_CLOCK + _CLOCK),
        re.compile(rf"(?<![\d:]){_CLOCK}\D{{1,18}}\Z"),
        re.compile(_ZONE),
    )


class Date(NamedTuple):
    iso: str  # "" if it could be read two ways, as 03/04/2024 can
    start: int
    end: int


class DateReader:
    """Reads dates as one page writes them."""

    def __init__(self, words: Lexicon, host: str = "") -> None:
        self._words = words
        self._country = host.rpartition(".")[2].replace("uk", "gb")
        self._shown_order = ""

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self._words.language)

    def declared(self, value: str) -> str:
        """Return the date that an attribute or a property holds, or ""."""
        value = value.strip()[:_LONGEST]
        if found := _ISO.fullmatch(value):
            return value if _day(int(found[1]), int(found[2]), int(found[3])) else ""
        if found := _COARSE.fullmatch(value):
            return f"{found[1]}-{found[2]:0>2}" if found[2] else found[1]
        if found := _UNIX_TIME.fullmatch(value):
            return f"{datetime.datetime.fromtimestamp(int(found[1]), datetime.UTC):%Y-%m-%dT%H:%M:%SZ}"
        if found := _BASIC.fullmatch(value):
            year, month, day, hour, minute, second, fraction, zone = found.groups("")
            value = f"{year}-{month}-{day}" + (hour and f"T{hour}:{minute}{second and ':'}{second}{fraction}{zone}")
        return self.first(value)

    def first(self, text: str) -> str:
        return next((date.iso for date in self.find(text) if date.iso), "")

    def find(self, text: str) -> list[Date]:
        """Return the dates in a line, in order."""
        if not _HAS_NUMBER(text):
            return []
        text = self.calendar.mark_months(_BIDI_MARKS.sub(" ", fold(text[:_LONGEST])))
        dates: list[Date] = []
        for found in sorted((found for form in _patterns().forms for found in form.finditer(text)), key=re.Match.start):
            if (not dates or found.start() >= dates[-1].end) and (day := self._read_day(found)) is not None:
                clock, end = self._read_clock(text, found, dates[-1].end if dates else 0)
                dates.append(Date(day and day + clock, found.start(), end))
        return dates

    def learn_order(self, texts: Iterable[str]) -> None:
        """Let a date such as 25/03/2024 show how to read the others of its page."""
        for found in (found for text in texts for found in _patterns().forms[-1].finditer(text[:_LONGEST])):
            first, second = int(found["first"]), int(found["second"])
            if min(first, second) <= 12 < max(first, second) <= 31 and self._order() != "ymd":
                self._shown_order = "dmy" if first > second else "mdy"
                return

    def _order(self) -> str:
        """English is written both ways, so its order is only known with a region."""
        region = self._words.tag.rpartition("-")[2] if "-" in self._words.tag else self._country
        if self._words.language in ("en", "") and len(region) != 2:
            return ""
        return self.calendar.order(region)

    def _read_day(self, found: re.Match[str]) -> str | None:
        """Return None for numbers that are no date, and "" for a date that is ambiguous."""
        parts = found.groupdict()
        if "first" in parts:
            return self._read_numbers(parts["first"], parts["second"], parts["year"], parts["mark"])
        year = _JAPANESE_ERAS[parts["era"]] + int(parts["reign"]) if parts.get("era") else self._year(parts["year"])
        month = MONTH_MARKS.index(parts["name"]) + 1 if "name" in parts else int(parts["month"])
        return _day(year, month, int(parts["day"]))

    def _read_numbers(self, first: str, second: str, last: str, mark: str) -> str | None:
        if len(last) == 2 and mark == "." and len(second) == 1:
            return None  # a version
        order = self._shown_order or self._order()
        if order == "ymd" and len(last) == len(first) == 2 and self._words.language != "en":
            return _day(self._year(first), int(second), int(last))
        year = self._year(last)
        day_first, month_first = _day(year, int(second), int(first)), _day(year, int(first), int(second))
        if day_first is None or month_first is None or day_first == month_first:
            return day_first or month_first
        if order == "dmy" or (mark == "." and not self._shown_order):
            return day_first
        return month_first if order == "mdy" else ""

    def _year(self, digits: str) -> int:
        year = int(digits)
        if self._words.language == "th" and (len(digits) == 2 or year > _LATEST):
            return (year if len(digits) == 4 else 2500 + year) - _BUDDHIST_ERA
        return year if len(digits) == 4 else year + (2000 if year < _CENTURY_TURN else 1900)

    def _read_clock(self, text: str, day: re.Match[str], earliest: int) -> tuple[str, int]:
        """Return the time that goes with a day, as "T10:15+01:00" or "", and where the two end."""
        patterns = _patterns()
        start = day.start("clock") if "clock" in day.re.groupindex else day.end()
        found = patterns.clock_after.match(text, start) or patterns.clock_before.search(text, earliest, day.start())
        if found is None or int(found["hour"]) > 23 or int(found["minute"]) > 59 or int(found["second"] or 0) > 59:
            return "", day.end()
        hour, end = self._hour(text, found)
        second = f":{int(found['second']):02}{found['fraction'] or ''}" if found["second"] else ""
        zone = patterns.zone.match(text, end)
        clock = f"T{hour:02}:{int(found['minute']):02}{second}{self._offset(zone) if zone else ''}"
        return clock, max(day.end(), zone.end() if zone else end)

    def _hour(self, text: str, clock: re.Match[str]) -> tuple[int, int]:
        """Return the hour out of 24, and the end of the time. The half of the day may come before it or after."""
        hour, before = int(clock["hour"]), text[: clock.start("hour")].rstrip()
        after = clock.end() + text.startswith(" ", clock.end())
        for marks, added in ((self.calendar.pm, 12), (self.calendar.am, 0)) if hour <= 12 else ():
            for mark in marks:
                if text.startswith(mark, after) and not text[after + len(mark) :][:1].isalpha():
                    return hour % 12 + added, after + len(mark)
                if not mark.isascii() and len(mark) > 1 and before.endswith(mark):
                    return hour % 12 + added, clock.end()
        return hour, clock.end()

    def _offset(self, zone: re.Match[str]) -> str:
        if zone["sign"]:
            return f"{zone['sign']}{int(zone['hours']):02}:{int(zone['minutes'] or 0):02}"
        if zone["named"] == "cst" and self._words.language == "zh":
            return "+08:00"
        return f"{_ZONES[zone['named']]:+03}:00" if zone["named"] in _ZONES else "Z"


def _day(year: int, month: int, day: int) -> str | None:
    if not _EARLIEST <= year <= _LATEST or (year, month, day) == (1970, 1, 1):  # that one is a missing timestamp
        return None
    try:
        return datetime.date(year, month, day).isoformat()
    except ValueError:
        return None
