"""Reads schema.org microdata into the form that JSON-LD has."""

from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from .elements import plain_text
from .schema import Item

_WANTED = frozenset(
    "author creator name givenName familyName headline url contentUrl image keywords "
    "datePublished dateCreated dateModified".split()
)
_PARTS = frozenset(("author", "creator", "image"))  # the properties whose own items are read
_VALUE_ATTRS = {"time": "datetime", "img": "src", "link": "href", "data": "value", "abbr": "title"}
_MOST_PROPERTIES = 300
_LARGEST_VALUE = 40  # in elements
_DEEPEST = 30


def read_item(scope: Element, *, nested: bool = False) -> Item:
    """Return the item of an element with `itemscope`: the properties in it that belong to no other item."""
    item: Item = {"@type": scope.get("itemtype", "").split()}
    for element in islice(scope.iterfind(".//*[@itemprop]"), _MOST_PROPERTIES):
        keys = _WANTED.intersection(element.get("itemprop", "").split())
        if keys and _owner(element, scope) is scope:
            for key in keys:
                item.setdefault(key, []).append(_value(element, key, nested))
    return item


def _owner(element: Element, scope: Element) -> Element | None:
    """A property whose scope was left out, as that of an author often is, still owns those in it."""
    for above in islice(element.iterancestors(), _DEEPEST):
        if above is scope or above.get("itemscope") is not None or above.get("itemprop") in _PARTS:
            return above
    return None


def _value(element: Element, key: str, nested: bool) -> Item | str:
    if key in _PARTS and not nested and len(element):
        inner = read_item(element, nested=True)
        if len(inner) > 1 and (key == "image" or "name" in inner or "familyName" in inner):
            return inner
    tag = tag_name(element)
    if value := element.get("content") or element.get("href" if key == "url" else _VALUE_ATTRS.get(tag, "content")):
        return value
    is_small = next(islice(element.iter(), _LARGEST_VALUE, None), None) is None
    text = plain_text(element) if is_small and key != "image" else ""
    # Such text is running text, which may hold more than a name.
    return {"@value": text, "shown": True} if key in ("author", "creator") else text
