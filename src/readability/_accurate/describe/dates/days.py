"""From a year, a month and a day, in the calendar of a page's language, to the Gregorian day."""

import datetime

ERAS = {"令和": 2018, "平成": 1988, "民國": 1911}  # the year before each began
_EARLIEST, _LATEST = 1800, 2099
_CENTURY_TURN = 70  # of a year in two digits
_BUDDHIST_ERA, _BUDDHIST_CENTURY = 543, 2500
_FIRST_THAI_YEAR = 40  # in two digits, 1997; a lower one is Gregorian
_NEPALI_YEARS = range(2050, 2150)
_SOLAR_YEARS = range(1300, 1479)
_SOLAR_1403 = datetime.date(2024, 3, 20)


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
