"""Reads dates out of text, into ISO 8601 at the precision that the text gives."""

import datetime
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..._dom.regexes import pattern
from ..lexicon.calendar import FILLER, MONTH_MARKS, Calendar, calendar_of
from ..lexicon.phrases import Lexicon, fold

_LONGEST = 300
# Countries' domains that are sold to anyone.
_GENERIC_DOMAINS = frozenset("ai cc co fm gg im io ly me ms nu sh so to tv ws".split())
_BIDI_MARKS = pattern("[\u200e\u200f\u061c\u202a-\u202f\u2066-\u2069]")
_HAS_NUMBERS = pattern(r"\d\D{0,3}\d")

_ISO = pattern(
    r"(\d{4})-(\d\d)-(\d\d)(?:T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(?:Z|[+-][01]\d:[0-5]\d)?)?",
    re.ASCII,
)
_BASIC = pattern(r"(\d{4})(\d\d)(\d\d)(?:[T ]?(\d\d):?(\d\d):?(\d\d)?(\.\d{1,9})?(Z|[+-][\d:]{2,5})?)?")
_COARSE = pattern(r"((?:19|20)[0-9]{2})(?:[-/](0?[1-9]|1[0-2]))?")
_UNIX_TIME = pattern(r"(1[0-9]{9})(?:[0-9]{3})?")

ERAS = {"令和": 2018, "平成": 1988, "民國": 1911}  # the year before each began
_YEAR = r"(?P<year>\d{4})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º|°|\.|-?[^\W\d_]{1,2}(?= ))?"
_NAME = rf"(?P<name>[{MONTH_MARKS}]){FILLER}*+[.॰׳]?"
_LINK = r"(?:[^\W\d_]{1,3}[ ']|[พค]\.ศ\. ?)?"  # "of", "de", "năm", or a Thai era
_FORMS = (
    rf"(?:{_YEAR}|(?P<era>{'|'.join(ERAS)}) ?(?P<reign>\d{{1,3}})) ?[-/.年년] ?"
    r"(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)(?: ?[日일])?",
    # Taiwan's years, without their era.
    r"(?<![\d.])(?P<republic>1[01]\d) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?: ?日)?(?![.]\d)",
    rf"{_NAME}[ /-]?{_DAY}(?:,? ?|-|/){_YEAR}",
    rf"{_NAME} {_DAY},? '(?P<year>\d\d)",
    rf"{_NAME} {_DAY}(?P<clock> \d\d:\d\d:\d\d(?: [a-z+\d-]{{3,5}})?) {_YEAR}",
    rf"{_DAY}[ /-]?{_LINK}ב?{_NAME}(?:[,،]? ?|-|/){_LINK}{_YEAR}",
    rf"{_DAY}[ /-]{_NAME}(?:[/-]|,? '?)(?P<year>\d\d)(?![:.]\d| ?[ap]m)",
    rf"{_YEAR}(?:\.| m\.)? {_NAME} {_DAY}",
    rf"{_YEAR}\.? [^\W\d_]{{1,5}}\.? {_DAY} {_NAME}",
)
_NUMBERS = (
    r"(?<![:/])(?<!\d[.-])(?P<first>\d\d?) ?(?P<mark>[./-]) ?(?P<second>\d\d?) ?(?P=mark)(?: (?=\d{4}))?"
    r"(?P<year>\d{4}|\d\d)(?!(?P=mark)\d+(?![:\d]))"
)
_MONTH_AND_YEAR = pattern(rf"(?:(?P<year>(?:19|20)\d\d) )?{_NAME}(?(year)|,? (?P<last>(?:19|20)\d\d))")
_DAY_AND_MONTH = rf"\d(?:\.|[a-z]{{2}})? [{MONTH_MARKS}]|[{MONTH_MARKS}]{FILLER}*\.? \d|\d月\d"

# RFC 822's names, and others that mean one thing.
_ZONES = {
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "bst": 1, "cet": 1,
    "cest": 2, "mez": 1, "mesz": 2, "eet": 2, "eest": 3, "msk": 3, "wib": 7, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9,
    "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
}  # fmt: skip
# The regions in which one of these names is that of another zone.
_OTHER_MEANINGS = {"pst": ("ph", "pk"), "bst": ("bd",), "cst": ("au", "cn", "cu", "tw"), "mst": ("my",), "est": ("au",)}
_CLOCK = (
    r"(?P<hour>\d\d?)(?::|h ?|[時时시] ?|\.(?=\d\d ?(?:uhr|uur|wib|[ap]\.?m))|(?<=kl\. \d\d)\.)(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?P<fraction>\.[0-9]{1,9})?)?(?!\d)"
)
# What may stand between a date and its time: marks, a weekday in brackets, "at", "a las", "г. в".
_GAP = r"(?:t|[\s,،.|·•@/–—-]{0,4}(?:[(（]\w{1,3}[)）] ?)?(?:[^\W\d_]{1,5}\.?,? ?){0,2}?)"
_ZONE = (
    r" ?(?:uhr )?\(?(?:(?:utc|gmt)? ?(?P<sign>[+-])(?P<hours>[01]\d|(?<=[ct].)\d)(?::?(?P<minutes>[0-5]\d))?(?![\d:])"
    rf"|(?P<named>z|utc?|gmt|{'|'.join(_ZONES)})\b)"
)
_CLOCK_REACH = 18  # characters between a time and the date after it

_EARLIEST, _LATEST = 1800, 2099
_CENTURY_TURN = 70  # of a year in two digits
_BUDDHIST_ERA, _BUDDHIST_CENTURY = 543, 2500
_FIRST_THAI_YEAR = 40  # in two digits, 1997; a lower one is Gregorian
_NEPALI_YEARS = range(2050, 2150)
_SOLAR_YEARS = range(1300, 1479)
_SOLAR_1403 = datetime.date(2024, 3, 20)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    """Most pages declare a date in ISO 8601, and never need these."""
    return re.compile(rf"(?<!\d){form}(?!\d)")


class Date(NamedTuple):
    iso: str  # "" if it could be read two ways, as 03/04/2024 can
    start: int
    end: int


class DateReader:
    """Reads dates as one page writes them."""

    def __init__(self, words: Lexicon, host: str = "") -> None:
        self._language = words.language
        domain = host.rpartition(".")[2]
        country = "" if domain in _GENERIC_DOMAINS else "gb" if domain == "uk" else domain
        self._region = words.tag.rpartition("-")[2] if "-" in words.tag else country
        self._shown_order = ""

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self._language)

    def declared(self, value: str) -> str:
        """Return the date that an attribute or a property holds, or ""."""
        value = value.strip()[:_LONGEST]
        if (found := _ISO.fullmatch(value)) and to_day(found[1], int(found[2]), int(found[3]), self._language) == value[
            :10
        ]:
            return value
        if found := _COARSE.fullmatch(value):
            return f"{found[1]}-{found[2]:0>2}" if found[2] else found[1]
        if found := _UNIX_TIME.fullmatch(value):
            return f"{datetime.datetime.fromtimestamp(int(found[1]), datetime.UTC):%Y-%m-%dT%H:%M:%SZ}"
        if found := _BASIC.fullmatch(value):
            year, month, day, hour, minute, second, fraction, zone = found.groups("")
            value = f"{year}-{month}-{day}" + (hour and f"T{hour}:{minute}{second and ':'}{second}{fraction}{zone}")
        if found := _MONTH_AND_YEAR.fullmatch(self._marked(value)):
            return f"{found['year'] or found['last']}-{MONTH_MARKS.index(found['name']) + 1:02}"
        return next((date.iso for date in self.find(value) if date.iso), "")

    def find(self, text: str) -> list[Date]:
        """Return the dates in a line, in order."""
        if not _HAS_NUMBERS.search(text):
            return []
        text = self._marked(text)
        matches = [found for form in (*_FORMS, _NUMBERS) for found in _pattern(form).finditer(text)]
        dates: list[Date] = []
        for found in sorted(matches, key=re.Match.start):
            done = dates[-1].end if dates else 0
            if found.start() >= done and (day := self._read_day(found)) is not None:
                after = found.start("clock") if "clock" in found.re.groupindex else found.end()
                clock, end = read_clock(text, (done, found.start(), after), self.calendar, self._region)
                dates.append(Date(day and day + clock, found.start(), max(end, found.end())))
        return dates

    def has_day_and_month(self, text: str) -> bool:
        return any(map(str.isdigit, text)) and re.search(_DAY_AND_MONTH, self._marked(text)) is not None

    def learn_order(self, texts: Iterable[str]) -> None:
        """Let a thread's dates show their order: 25/03/2024 can only be read one way, and posts follow closely."""
        found = [match for text in texts for match in _pattern(_NUMBERS).finditer(text[:_LONGEST])]
        if not found or self._order() == "ymd":
            return
        pairs = [(int(match["first"]), int(match["second"])) for match in found]
        if telling := next((pair for pair in pairs if min(pair) <= 12 < max(pair) <= 31), None):
            self._shown_order = "dmy" if telling[0] > 12 else "mdy"
            return
        # Only the dates of posts have an hour.
        timed = [pair for pair, match in zip(pairs, found, strict=True) if ":" in match.string[match.end() :][:8]]
        firsts, seconds = {pair[0] for pair in timed}, {pair[1] for pair in timed}
        if len(firsts) != len(seconds) and 1 in (len(firsts), len(seconds)) and found[0]["mark"] != ".":
            self._shown_order = "dmy" if len(seconds) == 1 else "mdy"

    def _marked(self, text: str) -> str:
        return self.calendar.mark_months(_BIDI_MARKS.sub(" ", fold(text[:_LONGEST])).replace("\u2212", "-"))

    def _order(self) -> str:
        """English is written both ways, so its order is only known with a region."""
        if self.calendar.language == "en" and (len(self._region) != 2 or self._region == "ca"):
            return ""
        return self.calendar.order(self._region)

    def _read_day(self, found: re.Match[str]) -> str | None:
        """Return None for numbers that are no date, and "" for a date that is ambiguous."""
        parts = found.groupdict()
        if "first" in parts:
            follows_word = found.string[: found.start()].rstrip()[-1:].isalpha()
            is_dated = not follows_word and self._order() == "dmy" and self._language != "en"
            if len(parts["year"]) == 2 and parts["mark"] == "." and len(parts["second"]) == 1 and not is_dated:
                return None  # a version
            return self._read_numbers(parts["first"], parts["second"], parts["year"], parts["mark"])
        if "republic" in parts:
            parts |= {"era": "民國", "reign": parts["republic"]}
            if self._language != "zh":
                return None
        year = str(ERAS[parts["era"]] + int(parts["reign"])) if parts.get("era") else parts["year"]
        month = MONTH_MARKS.index(parts["name"]) + 1 if "name" in parts else int(parts["month"])
        return to_day(year, month, int(parts["day"]), self._language)

    def _read_numbers(self, first: str, second: str, last: str, mark: str) -> str | None:
        order = self._shown_order or self._order()
        if order == "ymd" and len(last) == len(first) == 2:
            return to_day(first, int(second), int(last), self._language)
        day_first = to_day(last, int(second), int(first), self._language)
        month_first = to_day(last, int(first), int(second), self._language)
        if day_first is None or month_first is None or day_first == month_first:
            return day_first or month_first
        if order == "dmy" or (mark == "." and not self._shown_order):
            return day_first
        return month_first if order == "mdy" else ""


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    return re.compile(_GAP + _CLOCK), re.compile(rf"(?<![\d:]){_CLOCK}(?=\D{{1,{_CLOCK_REACH}}}\Z)"), re.compile(_ZONE)


def read_clock(text: str, places: tuple[int, int, int], calendar: Calendar, region: str) -> tuple[str, int]:
    """Return a time such as "T10:15+01:00", or "", and where it ends.

    `places` are the end of the date before, and the start and end of this one.
    """
    earliest, start, end = places
    after, before, zones = _patterns()
    found = after.match(text, end) or before.search(text, earliest, start)
    if found is None or int(found["hour"]) > 23 or int(found["minute"]) > 59 or int(found["second"] or 0) > 59:
        return "", end
    hour, end = _hour(text, found, calendar)
    second = f":{int(found['second']):02}{found['fraction'] or ''}" if found["second"] else ""
    zone = zones.match(text, end)
    return f"T{hour:02}:{int(found['minute']):02}{second}{_offset(zone, calendar, region) if zone else ''}", (
        zone.end() if zone else end
    )


def _hour(text: str, clock: re.Match[str], calendar: Calendar) -> tuple[int, int]:
    """Return the hour out of 24, and the end of the time. The half of the day may come before it or after."""
    hour, before = int(clock["hour"]), text[: clock.start("hour")].rstrip()
    after = clock.end() + text.startswith(" ", clock.end())
    for marks, added in ((calendar.pm, 12), (calendar.am, 0)) if hour <= 12 else ():
        for mark in marks:
            if text.startswith(mark, after) and not text[after + len(mark) :][:1].isalpha():
                return hour % 12 + added, after + len(mark)
            if not mark.isascii() and len(mark) > 1 and before.endswith(mark):
                return hour % 12 + added, clock.end()
    return hour, clock.end()


def _offset(zone: re.Match[str], calendar: Calendar, region: str) -> str:
    if zone["sign"]:
        return f"{zone['sign']}{int(zone['hours']):02}:{int(zone['minutes'] or 0):02}"
    if zone["named"] == "cst" and calendar.language == "zh":
        return "+08:00"
    if region in _OTHER_MEANINGS.get(zone["named"], ()):
        return ""
    return f"{_ZONES[zone['named']]:+03}:00" if zone["named"] in _ZONES else "Z"


def iso_day(year: int, month: int, day: int) -> str | None:
    if not _EARLIEST <= year <= _LATEST or (year, month, day) == (1970, 1, 1):  # that one is a missing timestamp
        return None
    try:
        return datetime.date(year, month, day).isoformat()
    except ValueError:
        return None


def to_day(digits: str, month: int, day: int, language: str) -> str | None:
    """Return the day in ISO 8601, or None if there is no such day. `digits` are the year's, two or four."""
    year = int(digits)
    if language == "fa" and year in _SOLAR_YEARS:
        return _from_solar(year, month, day)
    if language == "ne" and year in _NEPALI_YEARS:
        return None  # its months have no rule for their lengths
    if language == "th" and (_FIRST_THAI_YEAR <= year < 100 or year > _LATEST):
        year += _BUDDHIST_CENTURY * (len(digits) == 2) - _BUDDHIST_ERA
    elif len(digits) == 2:
        year += 2000 if year < _CENTURY_TURN else 1900
    return iso_day(year, month, day)


def _from_solar(year: int, month: int, day: int) -> str | None:
    """Iran's calendar has six months of 31 days, then months of 30, and eight leap years in 33."""

    def days_before(year: int) -> int:
        return 365 * year + (8 * year + 21) // 33

    if not (1 <= month <= 12 and 1 <= day <= (31 if month <= 6 else 30)):
        return None
    into_year = 30 * (month - 1) + min(month - 1, 6) + day - 1
    return (_SOLAR_1403 + datetime.timedelta(days_before(year) - days_before(1403) + into_year)).isoformat()
