"""Boosted trees over features by name, evaluated for one row or for all the blocks of a page at once.

In a `Sieve`, which `tests/bench/sieves.py` makes of a forest, every leaf is one bit of a long integer. A feature's
value rules some leaves out, so a table gives, for each interval between its thresholds, the leaves that remain. The AND
over all features leaves one bit a tree, and what many blocks share is ANDed only once.
"""

from binascii import a2b_base64
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from math import exp
from operator import and_
from typing import Any, NamedTuple, TypeAlias

# A leaf is [value]; a split is [value, feature, threshold, tree if not above it, tree if above].
Tree: TypeAlias = list[Any]
UNIT = 128  # values are whole numbers of 1/UNIT
Columns: TypeAlias = dict[str, Sequence[float]]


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


class Shared(NamedTuple):
    """Features that several rows have in common, and for each row which entry is its own."""

    columns: Columns
    entries: Sequence[int]


class Features(NamedTuple):
    """The features of a page's blocks."""

    rows: int
    page: dict[str, float]
    shared: list[Shared]
    own: Columns

    def row(self, number: int) -> dict[str, float]:
        row = self.page | {name: column[number] for name, column in self.own.items()}
        for columns, entries in self.shared:
            row.update({name: column[entries[number]] for name, column in columns.items()})
        return row


def _bits(encoded: list[str]) -> list[int]:
    return [int.from_bytes(a2b_base64(each)) for each in encoded]


class Sieve:
    def __init__(self, data: dict[str, Any]) -> None:
        self._base: float = data["base"]
        # Each plane marks the leaves whose value has one bit set, highest first, so that counting bits sums the values.
        self._planes = _bits(data["planes"])
        self.features = {name: (cuts, _bits(leaves)) for name, (cuts, leaves) in data["features"].items()}

    def scores(self, table: Features) -> list[float]:
        given = {*table.page, *table.own}.union(*[each.columns for each in table.shared])
        if missing := self.features.keys() - given:
            raise RuntimeError(f"the model needs the features {sorted(missing)}; run tests/bench/fit.py")
        every_leaf = -1
        page = next(self._narrow([every_leaf], {name: [value] for name, value in table.page.items()}))
        rows: Iterable[int] = repeat(page, table.rows)
        for columns, entries in table.shared:
            common = list(self._narrow(repeat(page, max(entries, default=0) + 1), columns))
            rows = map(and_, rows, map(common.__getitem__, entries))
        return [self._base + total / UNIT for total in map(self._total, self._narrow(rows, table.own))]

    def _narrow(self, rows: Iterable[int], columns: Columns) -> Iterator[int]:
        for name, column in columns.items():
            if name in self.features:
                cuts, leaves = self.features[name]
                rows = map(and_, rows, map(leaves.__getitem__, map(bisect_left, repeat(cuts), column)))
        return iter(rows)

    def _total(self, leaves: int) -> int:
        total = 0
        for plane in self._planes:
            total += total + (leaves & plane).bit_count()
        return total
