"""The caller's options, checked."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from ._dom.node import Element
from ._errors import ReadabilityError

Mode: TypeAlias = Literal["mozilla", "accurate"]
Favor: TypeAlias = Literal["precision", "recall"]
Choice = TypeVar("Choice")


@dataclass(frozen=True, kw_only=True)
class SiblingGate:
    """What lets a sibling of the winning container into the article. The defaults are upstream's."""

    min_score: float = 10
    score_ratio: float = 0.2
    class_bonus: float = 0.2
    # Both comparisons are strict upstream, so a paragraph of exactly this length fails both.
    paragraph_length: int = 80
    max_link_density: float = 0.25
    paragraphs: bool = True

    def __post_init__(self) -> None:
        for name in ("min_score", "score_ratio", "class_bonus", "paragraph_length", "max_link_density"):
            number(name, getattr(self, name))
        typed("paragraphs", self.paragraphs, bool, "True or False")


@dataclass(frozen=True, kw_only=True, slots=True)
class Options:
    url: str | None
    encoding: str | None
    mode: Mode
    root: str | None
    exclude: tuple[str, ...]
    include: tuple[str, ...]
    favor: Favor | None
    comments: bool
    sibling_gate: SiblingGate
    max_elems_to_parse: int
    nb_top_candidates: int
    char_threshold: int
    classes_to_preserve: frozenset[str]
    keep_classes: bool
    disable_json_ld: bool
    serializer: Callable[[Element], str] | None
    allowed_video_regex: re.Pattern[str] | None
    link_density_modifier: float
    # For `Document` alone.
    positive_keywords: re.Pattern[str] | None = None
    negative_keywords: re.Pattern[str] | None = None
    word_lists: tuple[re.Pattern[str], ...] = ()  # in the order of `WordLists`
    keep_all_images: bool = False

    def __post_init__(self) -> None:
        if self.mode != "accurate" and (self.include or self.favor):
            raise ReadabilityError(f"{'include' if self.include else 'favor'} needs mode='accurate'")


def typed(name: str, value: object, kind: type | tuple[type, ...], wanted: str) -> None:
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise TypeError(f"{name} must be {wanted}, got {type(value).__name__}")


def number(name: str, value: float, *, signed: bool = False) -> float:
    typed(name, value, (int, float), "a number")
    if (isinstance(value, float) and math.isnan(value)) or (value < 0 and not signed):
        raise ReadabilityError(f"{name} must be a number{'' if signed else ' of 0 or more'}, got {value}")
    return value


def count(name: str, value: int) -> int:
    typed(name, value, int, "a whole number")
    number(name, value)
    return value


def flag(name: str, value: bool) -> bool:
    typed(name, value, bool, "True or False")
    return value


def function(name: str, value: object, wanted: str) -> None:
    if value is not None and not callable(value):
        raise TypeError(f"{name} must be a function {wanted}, got {type(value).__name__}")


def strings(name: str, value: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a string or several, got {type(value).__name__}")
    items = (value,) if isinstance(value, str) else tuple(value)
    for item in items:
        typed(f"each item of {name}", item, str, "a string")
    return items


def choice(name: str, value: Choice, *choices: Choice) -> Choice:
    wanted = f"{', '.join(map(repr, choices[:-1]))} or {choices[-1]!r}"
    typed(name, value, tuple(map(type, choices)), wanted)
    if value not in choices:
        raise ReadabilityError(f"{name} must be {wanted}, got {value!r}")
    return value


def check_url(url: str | None) -> str | None:
    from ._dom.urls import is_url

    typed("url", url, (str, type(None)), "a string")
    if url and not is_url(url):
        raise ReadabilityError(f"url must be absolute, such as 'https://example.com/story', got {url!r}")
    return url or None


def selectors(name: str, value: str | Iterable[str]) -> tuple[str, ...]:
    found = strings(name, value)
    for css in found:
        from ._dom.select import to_xpaths

        to_xpaths(name, css)
    return found


def pattern(name: str, value: str | re.Pattern[str] | None) -> re.Pattern[str] | None:
    if isinstance(value, str):
        try:
            return re.compile(value) if value else None
        except re.error as error:
            raise ReadabilityError(f"{name} must be a regular expression: {error}") from None
    if value is not None and not (hasattr(value, "search") and isinstance(getattr(value, "pattern", None), str)):
        raise TypeError(f"{name} must be a string or a compiled text pattern, got {type(value).__name__}")
    return value
