"""What the keys of a JSON object say, by the words that content systems have in common."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ..._dom.tags import names
from ..._markup.names import split_name

Fields = dict[str, Any]

TITLE = names("headline headlines title")
ADDRESS = names("href link path permalink slug uri url")
AUTHOR = names("author creator poster user username")
DATE = names("created date published time timestamp")
TEXT = names("body children content html text value")
_TYPE = names("component kind nodetype style subtype tag tagname type typename")
_WITHIN = ("basic", "name", "rendered", "text", "username", "value")  # where an object keeps its one string


def key_words(key: str) -> frozenset[str]:
    return _words(key[:100])  # cut first, since the cache keeps it


@lru_cache(maxsize=4096)
def _words(key: str) -> frozenset[str]:
    return frozenset([*split_name(key), key.lower()])


def strings_at(fields: Fields, wanted: frozenset[str]) -> Iterator[str]:
    """Yield the strings under the keys that have one of these words."""
    for key, value in fields.items():
        if not wanted.isdisjoint(key_words(key)):
            inner = map(value.get, _WITHIN) if isinstance(value, dict) else [value]
            yield from (each for each in inner if isinstance(each, str) and each)


def type_words(fields: Fields) -> set[str]:
    """Return the words of a block's type. One with a single key is of the type that the key names."""
    stated = [value for key, value in fields.items() if isinstance(value, str) and key.strip("_").lower() in _TYPE]
    return {word for name in stated or (fields if len(fields) == 1 else ()) for word in key_words(name)}


def has_title_and_address(fields: Fields) -> bool:
    """That is a story, or the teaser of one, and no part of a text."""
    return any(strings_at(fields, TITLE)) and any(strings_at(fields, ADDRESS))
