"""Which of a page's schema.org items describe the page itself, what they say of it, and `Article.schema`."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._dom.prose import size_of, without_tags
from .items import MOST_PARTS, Graph, Item, as_list, is_reference, items_below, plain_address, plain_value, types_of
from .site import words_of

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

PRODUCTS = ("product", "productgroup", "productmodel", "vehicle", "car")
_MOST_WORDS, _LETTERS_A_WORD = 10**6, 5

_PAID_FOR = ("articleBody", "recipeIngredient", "recipeInstructions", "reviewBody", "text", "transcript")
_DEEPEST = 12
_MOST_REPEATED = 50_000  # characters that a second and later use of one node may add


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


def place_of(address: str) -> str:
    """Return the last step of an address, which its mobile, AMP and tracked forms share."""
    path, _, query = address.partition("#")[0].partition("?")
    step = path.rstrip("/").removesuffix("/amp").rpartition("/")[2].lower()
    return f"{step}?{query}" if step.endswith((".php", ".aspx", ".asp")) else step


def _is_here(item: Item, places: set[str]) -> bool | None:
    page = item.get("mainEntityOfPage")
    named = [item.get("url"), page.get("@id") or page.get("url") if isinstance(page, dict) else page, item.get("@id")]
    own = {place_of(address) for address in map(plain_address, named) if address.startswith(("http", "/"))}
    return bool(own & places) if own and places else None


def _is_titled(item: Item, titles: list[set[str]]) -> bool | None:
    name = item.get("title") if "jobposting" in types_of(item) and "title" in item else item.get("name")
    words = words_of(plain_value(item.get("headline")) or plain_value(name))
    return any(len(words & title) >= _SHARED_WORDS * len(words) for title in titles) if words and titles else None


def is_titled(item: Item, titles: list[str]) -> bool:
    return bool(_is_titled(item, list(map(words_of, titles))))


def own_works(items: list[Item], addresses: list[str], titles: Callable[[], list[str]], *, proven: bool) -> list[Item]:
    """Return the items that describe the page at these addresses and with these titles, best first."""
    places = {place_of(address) for address in addresses if address}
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


def is_product(item: Item) -> bool:
    return any(kind in PRODUCTS for kind in types_of(item))


def _is_section(part: Item) -> bool:
    """It groups steps, and its name is a heading."""
    return "howtosection" in types_of(part) and bool(part.get("itemListElement"))


def _texts(item: Item, graph: Graph, *keys: str) -> list[str]:
    parts = items_below({key: item[key] for key in keys if key in item}, graph, *keys, "itemListElement")
    leaves = (part for part in parts if isinstance(part, str) or not _is_section(part))
    values = (part if isinstance(part, str) else part.get("text") or part.get("name") for part in leaves)
    return [text for value in values if (text := " ".join(without_tags(plain_value(value, whole=True)).split()))]


def ingredients_of(recipe: Item, graph: Graph) -> list[str]:
    return _texts(recipe, graph, "recipeIngredient") or _texts(recipe, graph, "ingredients")


def steps_of(recipe: Item, graph: Graph) -> list[str]:
    return _texts(recipe, graph, "recipeInstructions")


def is_paid(item: Item) -> bool:
    """Tell whether an item says that it, or a part of it, is not free."""
    parts = (part for part in (item, *as_list(item.get("hasPart"))[:MOST_PARTS]) if isinstance(part, dict))
    return any(str(part.get("isAccessibleForFree"))[-5:].lower() == "false" for part in parts)


def _count(value: object) -> int:
    count = value if isinstance(value, float) else int(text) if (text := plain_value(value)[:9]).isdecimal() else 0
    return int(min(max(0, count), _MOST_WORDS))


def length_of(work: Item) -> int:
    """Return how many letters a work says that its body has, or 0."""
    body = size_of(without_tags(plain_value(work.get("articleBody"), whole=True), ""))
    return max(_count(work.get("wordCount")) * _LETTERS_A_WORD, body)


def reply_count(work: Item, graph: Graph) -> int | None:
    """Return how many replies a discussion says that it has."""
    counters = (each for each in graph.values(work, "interactionStatistic") if isinstance(each, dict))
    counts = [each.get("userInteractionCount") for each in counters if "Comment" in str(each.get("interactionType"))]
    counts += [work[key] for key in ("answerCount", "commentCount") if key in work]
    return max(map(_count, counts), default=None)


def export(item: Item, graph: Graph, *, is_free: bool) -> Item:
    exported: Item = _Export(graph, is_free).copy(item, ())
    return {"@context": "https://schema.org"} | {key: value for key, value in exported.items() if key != "@context"}


class _Export:
    def __init__(self, graph: Graph, is_free: bool) -> None:
        self._is_free = is_free
        self._graph = graph
        self._seen: set[int] = set()
        self._repeating = 0  # how many of the nodes that are being copied were copied before
        self._room = _MOST_REPEATED

    def copy(self, value: Any, around: tuple[object, ...]) -> Any:
        """`around` has an entry for each level above: a node's `@id`, or None."""
        if isinstance(value, str):
            self._room -= len(value) * bool(self._repeating)
            return str(value).encode(errors="replace").decode()
        self._room -= bool(self._repeating)
        if isinstance(value, float):
            return None if math.isinf(value) else int(value) if value.is_integer() and abs(value) < 2**53 else value
        if not isinstance(value, (dict, list)):
            return value
        if len(around) >= _DEEPEST:
            return None
        if isinstance(value, list):
            return [self.copy(each, (*around, None)) for each in value]
        name = value.get("@id")
        node = self._graph.follow(value) if is_reference(value) and name not in around else value
        is_again = id(node) in self._seen
        if is_again and self._room < 0:
            return {"@id": self.copy(name, around)} if isinstance(name, str) else None
        self._seen.add(id(node))
        self._repeating += is_again
        withheld = _PAID_FOR if not self._is_free or is_paid(node) else ()
        shown = ((key, each) for key, each in node.items() if key not in withheld)
        made = {self.copy(key, around): self.copy(each, (*around, name)) for key, each in shown}
        self._repeating -= is_again
        return made
