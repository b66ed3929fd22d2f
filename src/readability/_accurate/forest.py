"""Boosted trees, all evaluated at once.

Every leaf of every tree is one bit of a long integer. A feature's value rules some leaves out, so a
table gives, for each interval between its thresholds, the leaves that remain. The AND over all
features leaves one bit a tree, and what many blocks share is ANDed only once.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_, getitem
from typing import Any, TypeAlias

# A leaf is [value]; a split is [value, feature, threshold, tree if not above it, tree if above].
Tree: TypeAlias = list[Any]
UNIT = 256  # values are whole numbers of 1/UNIT


class Forest:
    def __init__(self, trees: list[Tree], base: float, features: int) -> None:
        self._trees = trees
        self._splits: list[defaultdict[float, list[int]]] = [defaultdict(lambda: [0, 0]) for _ in range(features)]
        self._values: list[int] = []
        lowest = 0
        for tree in trees:
            start = len(self._values)
            self._number(tree)
            least = min(self._values[start:])
            self._values[start:] = [value - least for value in self._values[start:]]
            lowest += least
        self._base = base + lowest / UNIT
        self.everything = (1 << len(self._values)) - 1
        # Plane k marks the leaves whose value has bit k set, so that counting bits sums the values.
        self._planes = [
            int("".join("1" if value >> bit & 1 else "0" for value in reversed(self._values)), 2)
            for bit in range(max(self._values).bit_length())
        ]

    def _number(self, tree: Tree) -> int:
        """Give the leaves their bits, and return them all. A tree is only a few levels deep."""
        if len(tree) == 1:
            self._values.append(tree[0])
            return 1 << len(self._values) - 1
        low, high = self._number(tree[3]), self._number(tree[4])
        sides = self._splits[tree[1]][tree[2]]
        sides[0] |= low
        sides[1] |= high
        return low | high

    def sieve(self, first: int, count: int) -> "Sieve":
        """Return the tables for a run of features."""
        thresholds, tables = [], []
        for splits in self._splits[first : first + count]:
            cuts = sorted(splits)
            out_above, out_below = [0], [0]
            for low_cut, high_cut in zip(cuts, reversed(cuts), strict=True):
                out_above.append(out_above[-1] | splits[low_cut][0])
                out_below.append(out_below[-1] | splits[high_cut][1])
            thresholds.append(cuts)
            tables.append([self.everything ^ (a | b) for a, b in zip(out_above, reversed(out_below), strict=True)])
        return Sieve(thresholds, tables)

    def score(self, leaves: int) -> float:
        total = 0
        for plane in reversed(self._planes):
            total += total + (leaves & plane).bit_count()
        return self._base + total / UNIT

    def contributions(self, row: Sequence[float]) -> list[float]:
        """Credit each feature with the changes of value at the splits on it along each tree's path."""
        credit = [0.0] * len(row)
        for tree in self._trees:
            while len(tree) > 1:
                value, feature, threshold, low, high = tree
                tree = high if row[feature] > threshold else low
                credit[feature] += (tree[0] - value) / UNIT
        return credit


class Sieve:
    __slots__ = ("_tables", "_thresholds")

    def __init__(self, thresholds: list[list[float]], tables: list[list[int]]) -> None:
        self._thresholds = thresholds
        self._tables = tables

    def apply(self, row: Sequence[float], leaves: int) -> int:
        return reduce(and_, map(getitem, self._tables, map(bisect_left, self._thresholds, row)), leaves)
