"""The time of day that stands after a date or before it, with its zone."""

import re
from functools import cache

from ...lexicon.calendar import Calendar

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
_NEAR = 18  # characters between a time and the date after it


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    return re.compile(_GAP + _CLOCK), re.compile(rf"(?<![\d:]){_CLOCK}(?=\D{{1,{_NEAR}}}\Z)"), re.compile(_ZONE)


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
