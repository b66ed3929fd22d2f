"""The site's own name, and the titles that a page declares, less that."""

import re
from functools import cached_property
from itertools import islice

from ..._dom.prose import HANGUL, UNSPACED, words_in
from ..._dom.regexes import pattern

_letters = re.compile(r"[^\W_]+").findall
_NOT_THE_NAME = frozenset("www m amp blog docs com org net co gov edu ac".split())
_SHORTEST_INITIALS = 3

LONGEST_TITLE = 300
_SEPARATOR = pattern(
    rf" (?:[-–—|·•»«>/\\~]{{1,3}}|::|(?<=[{UNSPACED}{HANGUL}] ):) | ?[|｜] ?"
    r"|(?<=[^\x00-\x7f])(?:_|－|――|-(?=[^\x00-\u2e7f]))"
)
_SEPARATOR_OR_COLON = pattern(f"{_SEPARATOR.pattern}|: ")
_BARS = frozenset(("|", "｜", "»", "«", "::", "_"))
_NAME_WORDS = 4  # at most, in what may be a site's name
_MOST_CUTS = 5
_PART = 0.8  # how well a part of a title matches it


def key_of(text: str) -> str:
    """Return what is left of a text when case, spaces and marks do not count."""
    return "".join(_letters(text.casefold()))


class Site:
    def __init__(self, name: str, host: str) -> None:
        self.name = name
        self._host = host.removeprefix("www.")

    @cached_property
    def _keys(self) -> set[str]:
        labels = self._host.split(".")[:-1]
        keys = {self.name, self._host, *(label for label in labels if label not in _NOT_THE_NAME)}
        if self.name.count(" ") >= _SHORTEST_INITIALS - 1:
            keys.add("".join(word[0] for word in self.name.split()))
        keys.add(re.sub(r"\.[a-z]{2,3}\Z", "", self.name))  # "Gazette.com"
        return {key_of(key).removeprefix("the") for key in keys} - {""}

    def is_named(self, text: str) -> bool:
        return key_of(text).removeprefix("the") in self._keys

    def is_hinted(self, text: str) -> bool:
        """Tell whether a part of a title is the site's name, a piece of it, or that with a word or two."""
        key = key_of(text).removeprefix("the")
        return len(key) > 1 and any(key in own or (own in key and len(key) < len(own) * 2 + 4) for own in self._keys)


def words_of(title: str) -> set[str]:
    return set(words_in(title[:LONGEST_TITLE]))


def without_site_name(title: str, site: Site) -> str:
    cuts = list(_SEPARATOR.finditer(title))
    if not cuts:
        before, colon, after = title.partition(": ")
        return after if colon and site.is_named(before) else title.removesuffix(f": {site.name}")
    parts = _SEPARATOR.split(title)
    for cut, part in zip(cuts, parts[1:], strict=True):
        if site.is_named(part) or site.is_named(title[cut.end() :]):
            return title[: cut.start()]
    if site.is_named(parts[0]):
        return title[cuts[0].end() :]
    if site.is_hinted(parts[-1]):
        return title[: cuts[-1].start()]
    # A bar parts names. A dash may be the headline's own, so it is cut only before something like a name.
    if bar := next((cut for cut in cuts if cut[0].strip() in _BARS), None):
        before, after = title[: bar.start()], title[bar.end() : None if bar is cuts[-1] else cuts[-1].start()]
        return before if len(before) * 2 >= len(after) or len(before.split()) > 2 else after
    last = parts[-1]
    is_name = len(last.split()) <= _NAME_WORDS and not last[:1].islower() and len(last) < cuts[-1].start()
    return title[: cuts[-1].start()] if is_name else title


class Titles:
    def __init__(self, declared: dict[str, str], site: Site) -> None:
        whole = {title[:LONGEST_TITLE]: source for title, source in declared.items()}
        self.bare: dict[str, str] = {}  # each with where it came from, best first
        for title, source in whole.items():
            self.bare.setdefault(without_site_name(title, site), source)
        self.keys = {key_of(title) for title in self.bare} - {""}
        self._words = [words for title in self.bare if (words := words_of(title))]
        # The two sides of every separator, each with the other.
        self.sides: dict[str, str] = {}
        for title in whole:
            for cut in islice(_SEPARATOR_OR_COLON.finditer(title), _MOST_CUTS):
                before, after = key_of(title[: cut.start()]), key_of(title[cut.end() :])
                self.sides |= {before: after, after: before}

    def match(self, text: str, key: str) -> float:
        """Return, from 0 to 1, how far a text with this key is one of the titles."""
        if key in self.keys:
            return 1.0
        words = words_of(text)
        shared = max([2 * len(words & other) / (len(words) + len(other)) for other in self._words], default=0.0)
        is_part = key in self.sides or any(key in other and len(key) * 3 > len(other) for other in self.keys)
        return max(shared, _PART) if is_part else shared
