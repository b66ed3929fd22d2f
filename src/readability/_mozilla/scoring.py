"""Scores the paragraphs' ancestors, and picks the container of the article."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest

from .._dom.measure import get_link_density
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
    """Link density scales a candidate's points."""

    def __init__(self, attempt: Attempt, body: Node, parents: dict[Node, Node]) -> None:
        self._points: dict[Node, float] = {}
        self._unscaled: dict[Node, float] = {}  # nodes that were given a score only once they had won
        self._attempt = attempt
        self._body = body
        self._parents = parents

    def of(self, node: Node) -> float | None:
        if node in self._points:
            return self._points[node] * (1 - get_link_density(node))
        return self._unscaled.get(node)

    def initialize(self, node: Node) -> float:
        """Return the node's score, after `_initializeNode` if it has none."""
        score = self.of(node)
        if score is None:
            score = self._unscaled[node] = self._starting_points(node)
        return score

    def _starting_points(self, node: Node) -> float:
        return _TAG_SCORES.get(node.tag, 0) + self._attempt.get_class_weight(node)

    def score(self, paragraphs: list[Node]) -> None:
        totals, parents, body = self._points, self._parents, self._body
        for node in paragraphs:
            if node.length < _MIN_PARAGRAPH:
                continue
            points = 2 + node.commas + node.other_commas + min(node.length // 100, 3)
            for divider in _DIVIDERS:
                node = parents[node]
                totals[node] = (totals[node] if node in totals else self._starting_points(node)) + points / divider
                if node is body:
                    break

    def has_scored_body(self) -> bool:
        return self._body in self._points

    def forget_body(self) -> None:
        self._points.pop(self._body, None)

    def _contenders(self) -> list[Node]:
        """Return the best candidates, best first, leaving out those too weak to rival the first."""
        scores: dict[Node, float] = {}
        best = 0.0
        for node, points in sorted(self._points.items(), key=lambda item: -abs(item[1])):
            if abs(points) < best * _RIVAL_RATIO:
                break
            scores[node] = self.initialize(node)
            best = max(best, scores[node])
        in_order = filter(scores.__contains__, self._points)  # the first wins a tie
        return nlargest(self._attempt.options.nb_top_candidates, in_order, key=scores.__getitem__)

    def top_candidate(self) -> Node | None:
        """Return the container, or None if nothing smaller than the body will do."""
        best = self._contenders()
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
        top, score = best[0], self.initialize(best[0])
        # Over a score of 0, JavaScript's ratio is NaN or negative infinity.
        rivals = [node for node in best[1:] if score and self.initialize(node) / score >= _RIVAL_RATIO]
        if len(rivals) < _MIN_RIVALS:
            return top
        held = Counter(above for rival in rivals if rival is not self._body for above in self._ancestors(rival))
        return next((above for above in self._ancestors(top) if held[above] >= _MIN_RIVALS), top)

    def _better_parent(self, top: Node) -> Node:
        """Scores fall on the way up. Where one rises again, there is more content."""
        last = self.initialize(top)
        floor = last / 3
        for parent in self._ancestors(top):
            if parent in self._points:
                # Scaling cannot lift these points to the floor, so the parent need not be measured.
                if abs(self._points[parent]) < floor or (score := self.initialize(parent)) < floor:
                    break
                if score > last:
                    return parent
                last = score
        return top
