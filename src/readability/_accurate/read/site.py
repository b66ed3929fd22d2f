"""The site's own name, which is neither a page's title nor its author nor its topic."""

import re
from functools import cached_property

_letters = re.compile(r"[^\W_]+").findall
_NOT_THE_NAME = frozenset("www m amp blog docs com org net co gov edu ac".split())
_SHORTEST_INITIALS = 3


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
