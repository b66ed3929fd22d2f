"""Reads schema.org microdata into the form that JSON-LD has."""

from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.source import opening_text
from .schema import Item

_WANTED = frozenset(
    "author creator name givenName familyName headline url contentUrl image keywords "
    "datePublished dateCreated dateModified".split()
)
_PARTS = frozenset(("author", "creator", "image"))  # the properties whose own items are read
_VALUE_ATTRS = {"time": "datetime", "img": "src", "link": "href", "data": "value", "abbr": "title"}
_LARGEST_VALUE = 40  # in elements


def read_item(scope: Element, *, nested: bool = False) -> Item:
    """Return the item of an element with `itemscope`: the properties in it that belong to no other item."""
    item: Item = {"@type": scope.get("itemtype", "").split()}
    pending = [*scope.iterchildren("*", reversed=True)]
    while pending:
        element = pending.pop()
        keys = element.get("itemprop", "").split()
        for key in _WANTED.intersection(keys):
            item.setdefault(key, []).append(_value(element, key, nested))
        # A property whose scope was left out, as that of an author often is, still owns those in it.
        if len(element) and element.get("itemscope") is None and _PARTS.isdisjoint(keys):
            pending += element.iterchildren("*", reversed=True)
    return item


def _value(element: Element, key: str, nested: bool) -> Item | str:
    if key in _PARTS and not nested and len(element):
        inner = read_item(element, nested=True)
        if len(inner) > 1 and (key == "image" or "name" in inner or "familyName" in inner):
            return inner
    tag = tag_name(element)
    if value := element.get("content") or element.get("href" if key == "url" else _VALUE_ATTRS.get(tag, "content")):
        return value
    is_small = next(islice(element.iter(), _LARGEST_VALUE, None), None) is None
    text = opening_text(element) if is_small and key != "image" else ""
    # Such text is running text, which may hold more than a name.
    return {"@value": text, "shown": True} if key in ("author", "creator") else text
