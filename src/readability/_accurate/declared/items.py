"""The one reader of schema.org: JSON-LD, microdata and RDFa, all as JSON-LD's dicts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.prose import unescape
from ..._dom.reading import opening_text
from ..._metadata.json_ld import parse_script

Item = dict[str, Any]

_NESTING_KEYS = ("@graph", "mainEntity", "mainEntityOfPage")
_LONGEST_TEXT = 2000
_MOST_TYPES = 8
_MOST_REPAIRED = 20_000  # characters of a page, since the time can grow with the square of that
_MOST_VALUES = 200  # of one property, so that references cannot multiply the work

_VALUE_ATTRIBUTES = {
    **dict.fromkeys(("audio", "embed", "iframe", "img", "source", "video"), "src"),
    **{"abbr": "title", "data": "value", "link": "href", "meter": "value", "object": "data", "time": "datetime"},
}
_ADDRESSES = ("url", "contentUrl", "image", "availability", "itemCondition", "sameAs")  # else a link gives its text
_OFTEN_UNSCOPED = frozenset(("author", "creator", "image", "offers"))  # they own the properties in them all the same
_THE_CONTENT_ITSELF = ("articleBody", "mainContentOfPage")
_DEEPEST = 4
_MOST_REFERRING = 10

MOST_PARTS = 300


def plain_value(value: object, *, whole: bool = False) -> str:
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


def is_json_ld(script: Element) -> bool:
    return "ld+json" in script.get("type", "").lower()


def read_items(scripts: list[Element]) -> Iterator[Item]:
    """Yield the items at the top of each script, in its graph, and those that they name as their main entity."""
    room = _MOST_REPAIRED
    for text in (script.text or "" for script in scripts if is_json_ld(script)):
        value = parse_script(text, strict=False)
        if value is None and "{" in text and len(text) <= room:
            value, room = _repaired(text), room - len(text)
        pending = as_list(value)
        for item in pending:
            if isinstance(item, dict):
                yield item
                pending += [inner for key in _NESTING_KEYS if key in item for inner in as_list(item[key])]


def _repaired(text: str) -> object:
    """Read JSON with a slip, such as a comment around it, a trailing comma or a bare quotation mark."""
    from json_repair import repair_json

    try:
        return parse_script(repair_json(text.replace("<![CDATA[", ""), skip_json_loads=True))
    except (ValueError, RecursionError):
        return None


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
        return [address for address in map(plain_address, values) if address]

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


def plain_address(value: object) -> str:
    """Unlike text, an address keeps what only looks like an entity, as in `?a=1&copy=2`."""
    if isinstance(value, list) and value:
        value = value[0]
    return value.strip().replace("&amp;", "&").encode(errors="replace").decode() if isinstance(value, str) else ""


def name_of(value: object) -> str:
    if not isinstance(value, dict) or "@value" in value:
        name = plain_value(value)
    else:
        parts = (plain_value(value.get(key)) for key in ("givenName", "additionalName", "familyName"))
        name = plain_value(value.get("name")) or " ".join(filter(None, parts))
    return "" if _is_address(name) else name


class RunningText(str):
    """A value that is the page's running text, which may hold more than a name."""


def _local(names: str) -> list[str]:
    """Return names without their vocabulary: `schema:Product` and `https://schema.org/Product` are `Product`."""
    return [name.rstrip("/").rpartition("/")[2].rpartition(":")[2] for name in names[:500].split()]


def types_at(scope: Element) -> list[str]:
    return _local(scope.get("itemtype") or scope.get("typeof", ""))


def is_scope(element: Element) -> bool:
    return any(element.get(name) is not None for name in ("itemscope", "itemtype", "typeof"))


def _keys(element: Element) -> list[str]:
    own = element.get("itemprop")
    # Open Graph uses RDFa's attribute too.
    return _local(
        own or " ".join(key for key in element.get("property", "").split() if "schema" in key or ":" not in key)
    )


class MarkedItems:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.scopes = self._find("itemtype", "typeof")
        self._items: dict[tuple[Element, int], Item] = {}

    def _find(self, *attributes: str) -> list[Element]:
        # libxml2 selects an attribute several times faster than it tests an element for one.
        paths = [f"descendant-or-self::*/@{name}" for name in attributes]
        values = [value for path in paths for root in self._page.roots for value in root.xpath(path)]
        return list(dict.fromkeys([value.getparent() for value in values]))

    @cached_property
    def _properties(self) -> dict[Element | None, list[Element]]:
        """Each scope's properties: those in it that belong to no other."""
        found: defaultdict[Element | None, list[Element]] = defaultdict(list)
        owners: dict[Element | None, Element | None] = {None: None}
        for element in self._find("itemprop", "property"):
            passed, above = [], element.getparent()
            while above is not None and above not in owners:
                if is_scope(above) or not _OFTEN_UNSCOPED.isdisjoint(_keys(above)):
                    owners[above] = above
                    break
                passed.append(above)
                above = above.getparent()
            owners.update(dict.fromkeys(passed, owners[above]))
            found[owners[above]].append(element)
        self._add_references(found)
        return found

    def _add_references(self, found: defaultdict[Element | None, list[Element]]) -> None:
        """`itemref` names elements elsewhere whose loose properties are a scope's too."""
        referring = [(scope, ids.split()) for scope in self.scopes if (ids := scope.get("itemref"))]
        for scope, names in referring[:_MOST_REFERRING]:
            for element in found[None][:_MOST_VALUES]:
                if any(each.get("id") in names for each in (element, *islice(element.iterancestors(), _DEEPEST))):
                    found[scope].append(element)

    def read(self, scope: Element, depth: int = 0) -> Item:
        if (scope, depth) not in self._items:
            values: defaultdict[str, list[Any]] = defaultdict(list, {"@type": types_at(scope)})
            for element in self._properties.get(scope, ()):
                for key in _keys(element)[:_DEEPEST]:
                    if key not in _THE_CONTENT_ITSELF and len(values[key]) < _MOST_VALUES:
                        values[key] += filter(None, [self._value(element, key, depth)])
            self._items[scope, depth] = {key: each if each[1:] else each[0] for key, each in values.items() if each}
        return self._items[scope, depth]

    def _value(self, element: Element, key: str, depth: int) -> Item | str:
        if element in self._properties and depth < _DEEPEST:
            inner = self.read(element, depth + 1)
            if key not in ("author", "creator") or "name" in inner or "familyName" in inner:
                return inner
        name = "href" if key in _ADDRESSES and tag_name(element) == "a" else _VALUE_ATTRIBUTES.get(tag_name(element))
        stated = element.get("content") or (name and element.get(name)) or element.get("resource")
        return stated or ("" if key == "image" else RunningText(opening_text(element)))


def items_below(item: Item, graph: Graph, *keys: str) -> Iterator[Item | str]:
    """Yield an item and all that these properties lead to, in order, each once."""
    pending: list[Item | str] = [item]
    seen: set[int] = set()
    while pending and len(seen) < MOST_PARTS:
        if id(value := pending.pop()) not in seen:
            seen.add(id(value))
            yield value
            inner = [each for key in keys for each in graph.values(value, key)] if isinstance(value, dict) else []
            inner = [each for part in inner for each in as_list(part)]
            pending += [each for each in reversed(inner) if isinstance(each, (dict, str))]
