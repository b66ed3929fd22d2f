"""An item as `Article.schema` has it: plain JSON, with its references resolved, of a bounded size."""

import math
from typing import Any

from .items import Graph, Item, is_reference
from .point import is_paid

_PAID_FOR = ("articleBody", "recipeIngredient", "recipeInstructions", "reviewBody", "text", "transcript")
_DEEPEST = 12
_MOST_REPEATED = 50_000  # characters that a second and later use of one node may add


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
