"""How a language writes dates, from the CLDR."""

import re
from functools import cache

from .data import cldr
from .phrases import fold

# A month's name is replaced by one of these private characters, so that one set of patterns reads every language.
MONTH_MARKS = "".join(map(chr, range(0xE001, 0xE00D)))
FILLER = "\ue000"
# `\w` leaves out the vowel signs of India's and Thailand's scripts.
_LETTER = r"[^\W\d_]|[\u0900-\u0963\u0981-\u09e3]"
_ALIASES = {"iw": "he", "in": "id", "tl": "fil"}
# Babel has only the Gregorian calendar. The year of a date tells which is meant.
_SOLAR_MONTHS = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند".split()
# These divide the day further than the CLDR's two halves.
_MORNING, _EVENING = ("凌晨", "清晨", "早上", "早晨"), ("傍晚", "晚上", "晚间", "晚間", "夕方")
_SHORTEST_STEM = 3


class Calendar:
    """A language's words for dates, and English ones."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._own, english = cldr()[language], cldr()["en"]
        entries = (english, self._own)
        self._months: dict[str, int] = {}
        for entry in entries:
            months = [(fold(name), month) for month, names in enumerate(entry["months"]) for name in names]
            self._months |= _stems(months) | dict(months)
        if language == "fa":
            self._months |= {fold(name): month for month, name in enumerate(_SOLAR_MONTHS)}
        names = "|".join(map(re.escape, sorted(self._months, key=len, reverse=True)))
        self._month = re.compile(rf"(?:(?<![^\W\d_])|(?<=\bב))(?:{names})(?!{_LETTER}|(?<=\d)\d)")
        self.am, self.pm = (tuple(fold(mark) for entry in entries for mark in entry[half]) for half in ("am", "pm"))
        if language in ("zh", "ja"):
            self.am, self.pm = self.am + _MORNING, self.pm + _EVENING
        self._relative_forms = [fold(form) for entry in entries for form in entry["relative"]]
        self._relative: re.Pattern[str] | None = None

    def order(self, region: str) -> str:
        """Return the order of a date in numbers: "dmy", "mdy" or "ymd"."""
        return str(self._own["regions"].get(region, self._own["order"]))

    def mark_months(self, folded: str) -> str:
        """Replace each month's name by its mark, filled to the same length."""
        return self._month.sub(lambda name: MONTH_MARKS[self._months[name[0]]].ljust(len(name[0]), FILLER), folded)

    def relative_time(self, text: str) -> str:
        """Return a phrase such as "3 days ago", or ""."""
        if self._relative is None:
            forms = (re.escape(form).replace(r"\#", r"(?:\d{1,3}|\b\w{1,3}(?= )) ?") for form in self._relative_forms)
            self._relative = re.compile("|".join(sorted(forms, key=len, reverse=True)))
        found = self._relative.search(fold(text))
        return text[found.start() : found.end()] if found else ""


def _stems(months: list[tuple[str, int]]) -> dict[str, int]:
    """Sites cut names to three letters, whatever the CLDR's abbreviation is. Return those that name one month."""
    stems = {(name[:_SHORTEST_STEM], month) for name, month in months if name[:_SHORTEST_STEM].isalpha()}
    firsts = [stem for stem, _ in stems]
    return {stem: month for stem, month in stems if firsts.count(stem) == 1}


_calendar = cache(Calendar)


def calendar_of(language: str) -> Calendar:
    language = _ALIASES.get(language, language)
    return _calendar(language if language in cldr() else "en")
