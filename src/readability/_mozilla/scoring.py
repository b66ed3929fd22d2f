"""Scores the paragraphs' ancestors, and picks the container of the article."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest

from .._dom.measure import get_link_density, measure
from .._dom.node import Node, elements
from .._dom.tags import HEADINGS
from .attempt import Attempt

_TAG_SCORES = {
    "div": 5,
    **dict.fromkeys(("pre", "td", "blockquote"), 3),
    **dict.fromkeys(("address", "ol", "ul", "dl", "dd", "dt", "li", "form"), -3),
    **dict.fromkeys((*HEADINGS, "th"), -5),
}
_MIN_PARAGRAPH = 25
_DIVIDERS = (1, 2, 6, 9, 12)  # for the parent, the grandparent and so on
_RIVAL_RATIO = 0.75
_MIN_RIVALS = 3


class Scores:
    def __init__(self, attempt: Attempt, body: Node, parents: dict[Node, Node]) -> None:
        self.of: dict[Node, float] = {}
        self._attempt = attempt
        self._body = body
        self._parents = parents

    def initialize(self, node: Node) -> float:
        """`_initializeNode`, unless the node has a score already."""
        if node not in self.of:
            self.of[node] = _TAG_SCORES.get(node.tag, 0) + self._attempt.get_class_weight(node)
        return self.of[node]

    def score(self, paragraphs: list[Node]) -> None:
        scores, parents, body = self.of, self._parents, self._body
        measure(body)
        for node in paragraphs:
            if node.length < _MIN_PARAGRAPH:
                continue
            points = 2 + node.commas + node.other_commas + min(node.length // 100, 3)
            for divider in _DIVIDERS:
                node = parents[node]
                scores[node] = (scores[node] if node in scores else self.initialize(node)) + points / divider
                if node is body:
                    break
        for node in scores:
            scores[node] *= 1 - get_link_density(node)

    def top_candidate(self) -> Node | None:
        """Return the container, or None if nothing smaller than the body will do."""
        best = nlargest(self._attempt.options.nb_top_candidates, self.of, key=self.of.__getitem__)
        if not best or best[0] is self._body:
            return None
        top = self._better_parent(self._common_ancestor(best))
        # An only child has no siblings to gather, but its parent may.
        for parent in self._ancestors(top):
            if len(elements(parent)) != 1:
                break
            top = parent
        self.initialize(top)
        return top

    def _ancestors(self, node: Node) -> Iterator[Node]:
        while (node := self._parents[node]) is not self._body:
            yield node

    def _common_ancestor(self, best: list[Node]) -> Node:
        """Several near winners are likely to be parts of one article."""
        top, score = best[0], self.of[best[0]]
        # Over a score of 0, JavaScript's ratio is NaN or negative infinity.
        rivals = [node for node in best[1:] if score and self.of[node] / score >= _RIVAL_RATIO]
        if len(rivals) < _MIN_RIVALS:
            return top
        held = Counter(above for rival in rivals if rival is not self._body for above in self._ancestors(rival))
        return next((above for above in self._ancestors(top) if held[above] >= _MIN_RIVALS), top)

    def _better_parent(self, top: Node) -> Node:
        """Scores fall on the way up. Where one rises again, there is more content."""
        last = self.initialize(top)
        floor = last / 3
        for parent in self._ancestors(top):
            if parent in self.of:
                if self.of[parent] < floor:
                    break
                if self.of[parent] > last:
                    return parent
                last = self.of[parent]
        return top
