"""Which of a page's schema.org items describe the page itself, and not a teaser or a customer's review on it."""

from collections.abc import Callable
from typing import NamedTuple

from ..read.titles import words_of
from .items import Item, tidy, tidy_address, types_of

# The endings of the types that can describe a page's content, best first.
_KINDS = (
    ("article", "posting", "report", "apireference", "blogpost"),
    (
        "recipe",
        "review",
        "howto",
        "question",
        "episode",
        "course",
        "book",
        "dataset",
        "creativework",
        "thesis",
        "guide",
        "chapter",
        "story",
        "learningresource",
        "webcontent",
        "manuscript",
        "legislation",
    ),
    ("product", "productgroup", "productmodel", "vehicle", "event", "application"),
    ("page",),
    ("videoobject",),
)
_PAGE = _KINDS.index(("page",))
_MOST_WORKS = 10
_SHARED_WORDS = 0.6  # of a headline, that a title must have to be about the same thing


class _Work(NamedTuple):
    item: Item
    rank: int
    here: bool | None  # whether its address is the page's; None if either has none
    titled: bool | None  # likewise for its headline


def _rank(item: Item) -> int | None:
    kinds = types_of(item)
    return next((rank for rank, endings in enumerate(_KINDS) for kind in kinds if kind.endswith(endings)), None)


def is_work(item: Item) -> bool:
    return _rank(item) is not None


def _place(address: str) -> str:
    """Return the last step of an address, which its mobile, AMP and tracked forms share."""
    path, _, query = address.partition("#")[0].partition("?")
    step = path.rstrip("/").removesuffix("/amp").rpartition("/")[2].lower()
    return f"{step}?{query}" if step.endswith((".php", ".aspx", ".asp")) else step


def _is_here(item: Item, places: set[str]) -> bool | None:
    page = item.get("mainEntityOfPage")
    named = [item.get("url"), page.get("@id") or page.get("url") if isinstance(page, dict) else page, item.get("@id")]
    own = {_place(address) for address in map(tidy_address, named) if address.startswith(("http", "/"))}
    return bool(own & places) if own and places else None


def _is_titled(item: Item, titles: list[set[str]]) -> bool | None:
    words = words_of(tidy(item.get("headline")) or tidy(item.get("name")))
    return any(len(words & title) >= _SHARED_WORDS * len(words) for title in titles) if words and titles else None


def is_titled(item: Item, titles: list[str]) -> bool:
    return bool(_is_titled(item, list(map(words_of, titles))))


def own_works(items: list[Item], addresses: list[str], titles: Callable[[], list[str]], *, proven: bool) -> list[Item]:
    """Return the items that describe the page at these addresses and with these titles, best first."""
    places = {_place(address) for address in addresses if address}
    works = [_Work(item, rank, _is_here(item, places), None) for item in items if (rank := _rank(item)) is not None]
    if not all(work.here for work in works) or sum(work.rank < _PAGE for work in works) > 1:
        title_words = [words_of(title) for title in titles() if title]
        works = [work._replace(titled=_is_titled(work.item, title_words)) for work in works]
    is_known = any((work.here or work.titled) and work.rank < _PAGE for work in works)
    own = [work for work in works if not _is_foreign(work, is_known) and (work.here or work.titled or not proven)]
    own.sort(key=lambda work: (work.rank, not work.here, not work.titled))
    return [work.item for work in own[:_MOST_WORKS]]


def _is_foreign(work: _Work, is_known: bool) -> bool:
    """Once the page's own work is known, less evidence tells against another."""
    is_review = "review" in types_of(work.item)
    if is_review and is_known and not work.titled:
        return not work.here or work.titled is None
    if work.here or work.titled:
        return False
    evidence = (work.here is False) + (work.titled is False)
    return evidence >= (1 if is_known else 2)
