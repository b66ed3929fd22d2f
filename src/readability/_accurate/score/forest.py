"""Boosted trees over features by name."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp
from typing import Any, TypeAlias

# A leaf is [value]; a split is [value, feature, threshold, tree if not above it, tree if above].
Tree: TypeAlias = list[Any]
UNIT = 128  # values are whole numbers of 1/UNIT


def probability(score: float) -> float:
    return 1 / (1 + exp(-score))


class Forest:
    def __init__(self, data: dict[str, Any]) -> None:
        self.features: list[str] = data["features"]
        self._trees: list[Tree] = data["trees"]
        self._base: float = data["base"]

    def score(self, row: Mapping[str, float]) -> float:
        """Score one row by walking the trees."""
        values, total = [row[name] for name in self.features], 0
        for tree in self._trees:
            while len(tree) > 1:
                tree = tree[4] if values[tree[1]] > tree[2] else tree[3]
            total += tree[0]
        return self._base + total / UNIT

    def contributions(self, row: Mapping[str, float]) -> dict[str, float]:
        """Credit each feature with the changes of value at the splits on it along each tree's path."""
        credit: defaultdict[str, float] = defaultdict(float)
        for tree in self._trees:
            while len(tree) > 1:
                value, feature, threshold, low, high = tree
                name = self.features[feature]
                tree = high if row[name] > threshold else low
                credit[name] += (tree[0] - value) / UNIT
        return credit
