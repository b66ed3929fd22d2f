"""Items and their values, and those that a page declares in JSON-LD."""

from collections.abc import Iterator
from typing import Any

from ..._dom.node import Element
from ..._dom.snippets import unescape
from ..._metadata.json_ld import parse_script

Item = dict[str, Any]

_NESTING_KEYS = ("@graph", "mainEntity", "mainEntityOfPage")
_LONGEST_TEXT = 2000
_MOST_TYPES = 8
_MOST_VALUES = 200  # of one property, so that references cannot multiply the work


def tidy(value: object, *, whole: bool = False) -> str:
    """Return a declared string as plain text on one line."""
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("@value")
    if not isinstance(value, str):
        return ""
    text = " ".join(unescape(value if whole else value[:_LONGEST_TEXT]).split())
    return text if text.isascii() else text.encode(errors="replace").decode()


def as_list(value: object) -> list[Any]:
    if isinstance(value, dict):
        value = value.get("@list", value.get("@set", value))
    return value if isinstance(value, list) else [] if value is None else [value]


def types_of(item: Item) -> list[str]:
    """Return an item's types in lower case, without their vocabulary."""
    kinds = as_list(item.get("@type") or item.get("type"))[:_MOST_TYPES]
    return [kind.rpartition("/")[2].rpartition(":")[2].lower() for kind in kinds if isinstance(kind, str)]


def read_items(scripts: list[Element]) -> Iterator[Item]:
    """Yield the items at the top of each script, in its graph, and those that they name as their main entity."""
    for script in scripts:
        if "ld+json" in script.get("type", "").lower():
            pending = as_list(parse_script(script.text or "", strict=False))
            for item in pending:
                if isinstance(item, dict):
                    yield item
                    pending += [inner for key in _NESTING_KEYS if key in item for inner in as_list(item[key])]


class Graph:
    """Reads the properties of items, which may refer to each other by `@id`."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._by_id: dict[str, Item] | None = None

    def values(self, item: Item, key: str, most: int | None = _MOST_VALUES) -> list[Any]:
        """Return a property's values, with references followed and a `Role` replaced by who fills it."""
        found: list[Any] = []
        for value in map(self.follow, as_list(item.get(key))[:most]):
            if isinstance(value, dict) and key in value and any(kind.endswith("role") for kind in types_of(value)):
                found += map(self.follow, as_list(value[key])[:_MOST_VALUES])
            else:
                found.append(value)
        return found[:most]

    def names(self, item: Item, key: str) -> list[str]:
        """Return the names of the people, bodies or things that a property holds."""
        return [name for value in self.values(item, key) if (name := name_of(value))]

    def addresses(self, item: Item, key: str) -> list[str]:
        """Return the addresses that a property holds, bare or as an object such as an `ImageObject`."""
        values = self.values(item, key)
        values = [v.get("contentUrl") or v.get("url") or v.get("@id") if isinstance(v, dict) else v for v in values]
        return [address for address in map(tidy_address, values) if address]

    def follow(self, value: Any) -> Any:
        if is_reference(value):
            reference = value.get("@id")
        else:
            reference = value if isinstance(value, str) and _is_address(value) else None
        if not isinstance(reference, str):
            return value
        if self._by_id is None:
            self._by_id = _index(self._items)
        return self._by_id.get(reference, value)


def is_reference(value: object) -> bool:
    return isinstance(value, dict) and "name" not in value and ("@id" in value or "url" not in value)


def _index(items: list[Item]) -> dict[str, Item]:
    """A node may be described anywhere, at any depth, and in several parts."""
    by_id: dict[str, Item] = {}
    pending: list[Any] = list(items)
    seen = set()
    for value in pending:
        if id(value) not in seen:
            seen.add(id(value))
            is_item = isinstance(value, dict)
            if is_item and isinstance(value.get("@id"), str):
                by_id.setdefault(value["@id"], {}).update(value)
            pending += [inner for inner in (value.values() if is_item else value) if isinstance(inner, (dict, list))]
    return by_id


def _is_address(text: str) -> bool:
    return text.startswith(("#", "/", "_:", "http:", "https:"))


def tidy_address(value: object) -> str:
    """Unlike text, an address keeps what only looks like an entity, as in `?a=1&copy=2`."""
    if isinstance(value, list) and value:
        value = value[0]
    return value.strip().replace("&amp;", "&").encode(errors="replace").decode() if isinstance(value, str) else ""


def name_of(value: object) -> str:
    if not isinstance(value, dict) or "@value" in value:
        name = tidy(value)
    else:
        parts = (tidy(value.get(key)) for key in ("givenName", "additionalName", "familyName"))
        name = tidy(value.get("name")) or " ".join(filter(None, parts))
    return "" if _is_address(name) else name
