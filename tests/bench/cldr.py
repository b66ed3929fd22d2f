"""Generates the lexicon's cldr.json from the Unicode CLDR, through Babel.

usage: cldr.py

The file has one line for each language:

months    twelve lists of names: every grammatical form, abbreviation, region and script
order     of day, month and year in a date written in numbers, such as "dmy"
regions   the regions whose order is another
pm, am    the marks for the halves of the day
relative  how a recent time is told, with "#" for the number: "# days ago"
"""

import json
import re
from collections import defaultdict
from pathlib import Path

from babel import Locale, localedata

TARGET = Path(__file__).resolve().parents[2] / "src/readability/_accurate/lexicon/cldr.json"
LONGER_CODES = {"ckb", "fil", "yue"}  # widely written, and without a code of two letters
UNITS = ("year", "month", "week", "day", "hour", "minute", "second")


def plain(text):
    return " ".join(re.sub("[\u200e\u200f]", "", text).lower().replace("i̇", "i").split())


def month_names(locales, month):
    forms = [(context, width) for context in ("format", "stand-alone") for width in ("wide", "abbreviated")]
    names = {plain(locale.months[context][width][month]) for locale in locales for context, width in forms}
    # The root locale's placeholders (M01) and a bare number with its unit (1月) are no names.
    return sorted({name.rstrip(".॰׳") for name in names if not re.fullmatch(r"m\d\d|\d+\D*", name)})


def order(locale):
    return "".join(
        dict.fromkeys(re.findall("[dmy]", re.sub("'.*?'", "", locale.date_formats["short"].pattern).lower()))
    )


def half_of_day(locales, half):
    return sorted({plain(locale.day_periods["format"]["abbreviated"].get(half, half)) for locale in locales})


def relative(locale):
    fields = locale._data["date_fields"]  # Babel has no public way to list these
    patterns = (pattern for unit in UNITS for pattern in fields.get(unit, {}).get("past", {}).values())
    return sorted({plain(pattern).replace("{0}", "#") for pattern in patterns if not pattern.startswith("-")})


def generate():
    by_language = defaultdict(list)
    for name in sorted(localedata.locale_identifiers()):
        locale = Locale.parse(name)
        is_curiosity = locale.variant or locale.script in ("Dsrt", "Shaw")
        if (len(locale.language) == 2 or locale.language in LONGER_CODES) and not is_curiosity:
            by_language[locale.language].append(locale)
    lines = []
    for language, locales in by_language.items():
        base = locales[0]
        entry = {
            "months": [month_names(locales, month) for month in range(1, 13)],
            "order": order(base),
            "regions": {
                each.territory.lower(): order(each) for each in locales if each.territory and order(each) != order(base)
            },
            "am": half_of_day(locales, "am"),
            "pm": half_of_day(locales, "pm"),
            "relative": sorted({text for each in locales if not each.territory for text in relative(each)}),
        }
        lines.append(f'"{language}": {json.dumps(entry, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    TARGET.write_text(generate(), "utf-8")
