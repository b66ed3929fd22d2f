"""Reads the items that are marked up in the page itself, as microdata or RDFa, into the form that JSON-LD has."""

from collections import defaultdict
from functools import cached_property
from itertools import islice
from typing import Any

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.source import opening_text
from .items import Item

_VALUE_ATTRIBUTES = {
    **dict.fromkeys(("audio", "embed", "iframe", "img", "source", "video"), "src"),
    **{"abbr": "title", "data": "value", "link": "href", "meter": "value", "object": "data", "time": "datetime"},
}
_ADDRESSES = ("url", "contentUrl", "image", "availability", "itemCondition", "sameAs")  # else a link gives its text
_OFTEN_UNSCOPED = frozenset(("author", "creator", "image", "offers"))  # they own the properties in them all the same
_THE_CONTENT_ITSELF = ("articleBody", "mainContentOfPage")
_DEEPEST = 4
_MOST_VALUES = 200
_MOST_REFERRING = 10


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
