"""What an item declares as the point of its page: a product's price, or a recipe's ingredients and steps."""

from collections.abc import Iterator

from ..._dom.prose import size_of
from ..._dom.snippets import without_tags
from ..._markup.names import split_name
from .items import Graph, Item, as_list, tidy, types_of

PRODUCTS = ("product", "productgroup", "productmodel", "vehicle", "car")
_MOST_PARTS = 300
_MOST_WORDS, _LETTERS_A_WORD = 10**6, 5


def is_product(item: Item) -> bool:
    return any(kind in PRODUCTS for kind in types_of(item))


def _below(item: Item, graph: Graph, *keys: str) -> Iterator[Item | str]:
    """Yield an item and all that these properties lead to, in order, each once."""
    pending: list[Item | str] = [item]
    seen: set[int] = set()
    while pending and len(seen) < _MOST_PARTS:
        if id(value := pending.pop()) not in seen:
            seen.add(id(value))
            yield value
            inner = [each for key in keys for each in graph.values(value, key)] if isinstance(value, dict) else []
            inner = [each for part in inner for each in as_list(part)]
            pending += [each for each in reversed(inner) if isinstance(each, (dict, str))]


def prices_of(item: Item, graph: Graph) -> list[tuple[str, str]]:
    """Return each price with its currency, as they are declared."""
    found = []
    for offer in _below(item, graph, "offers", "priceSpecification", "hasVariant"):
        if isinstance(offer, dict):
            for price in as_list(offer.get("price") or offer.get("lowPrice"))[:_MOST_PARTS]:
                text = f"{price:.2f}" if isinstance(price, float) else tidy(price)
                found += [(text, tidy(offer.get("priceCurrency")))] if text else []
    return found


def stock_of(item: Item, graph: Graph) -> str:
    """Return schema.org's name for the stock, in words: "Out of stock"."""
    offers = (offer for offer in graph.values(item, "offers") if isinstance(offer, dict))
    name = next((tidy(offer.get("availability")).rpartition("/")[2] for offer in offers), "")
    return " ".join(split_name(name)).capitalize()


def _texts(item: Item, graph: Graph, *keys: str) -> list[str]:
    parts = _below({key: item[key] for key in keys if key in item}, graph, *keys, "itemListElement")
    values = (part if isinstance(part, str) else part.get("text") or part.get("name") for part in parts)
    return [text for value in values if (text := " ".join(without_tags(tidy(value, whole=True)).split()))]


def ingredients_of(recipe: Item, graph: Graph) -> list[str]:
    return _texts(recipe, graph, "recipeIngredient") or _texts(recipe, graph, "ingredients")


def steps_of(recipe: Item, graph: Graph) -> list[str]:
    return _texts(recipe, graph, "recipeInstructions")


def is_paid(item: Item) -> bool:
    """Tell whether an item says that it, or a part of it, is not free."""
    parts = (part for part in (item, *as_list(item.get("hasPart"))[:_MOST_PARTS]) if isinstance(part, dict))
    return any(str(part.get("isAccessibleForFree"))[-5:].lower() == "false" for part in parts)


def length_of(work: Item) -> int:
    """Return how many letters a work says that its body has, or 0."""
    count = work.get("wordCount")
    words = count if isinstance(count, float) else int(text) if (text := tidy(count)[:9]).isdecimal() else 0
    body = size_of(without_tags(tidy(work.get("articleBody"), whole=True), ""))
    return max(int(min(max(0, words), _MOST_WORDS) * _LETTERS_A_WORD), body)
