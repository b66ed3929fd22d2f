"""Boosted trees over features by name, evaluated for many rows at once.

Every leaf of every tree is one bit of a long integer. A feature's value rules some leaves out, so a
table gives, for each interval between its thresholds, the leaves that remain. The AND over all
features leaves one bit a tree, and what many blocks share is ANDed only once.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import repeat
from math import exp
from operator import and_
from typing import Any, NamedTuple, TypeAlias

# A leaf is [value]; a split is [value, feature, threshold, tree if not above it, tree if above].
Tree: TypeAlias = list[Any]
Columns: TypeAlias = dict[str, Sequence[float]]
UNIT = 128  # values are whole numbers of 1/UNIT


def probability(score: float) -> float:
    return 1 / (1 + exp(-score))


class Shared(NamedTuple):
    """Features that several rows have in common, and for each row which entry is its own."""

    columns: Columns
    entries: Sequence[int]


class Table(NamedTuple):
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


class Forest:
    def __init__(self, data: dict[str, Any]) -> None:
        self.features: list[str] = data["features"]
        self._trees: list[Tree] = data["trees"]
        self._base: float = data["base"]

    @cached_property
    def _bits(self) -> "_Bits":
        return _Bits(self._trees, self.features)

    def scores(self, table: Table) -> list[float]:
        bits = self._bits
        given = {*table.page, *table.own}.union(*[each.columns for each in table.shared])
        if missing := bits.sieves.keys() - given:
            raise RuntimeError(f"the model needs the features {sorted(missing)}; run tests/bench/fit.py")
        page = bits.everything
        for name, value in table.page.items():
            if name in bits.sieves:
                cuts, leaves = bits.sieves[name]
                page &= leaves[bisect_left(cuts, value)]
        rows: Iterable[int] = repeat(page, table.rows)
        for columns, entries in table.shared:
            common = list(bits.narrow(repeat(page, max(entries, default=0) + 1), columns))
            rows = map(and_, rows, map(common.__getitem__, entries))
        base = self._base + bits.lowest / UNIT
        return [base + total / UNIT for total in map(bits.total, bits.narrow(rows, table.own))]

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


class _Bits:
    def __init__(self, trees: list[Tree], features: list[str]) -> None:
        self._splits: defaultdict[int, dict[float, list[int]]] = defaultdict(dict)
        self._values: list[int] = []
        self.lowest = 0
        for tree in trees:
            start = len(self._values)
            self._number(tree)
            least = min(self._values[start:])
            self._values[start:] = [value - least for value in self._values[start:]]
            self.lowest += least
        self.everything = (1 << len(self._values)) - 1
        # Each plane marks the leaves whose value has one bit set, highest first, so that counting bits sums the values.
        self._planes = [
            int("".join(["1" if value >> bit & 1 else "0" for value in reversed(self._values)]), 2)
            for bit in reversed(range(max(self._values).bit_length()))
        ]
        self.sieves = {features[feature]: self._sieve(splits) for feature, splits in self._splits.items()}
        self._splits.clear()

    def _number(self, tree: Tree) -> int:
        """Give the leaves their bits, and return them all. A tree is only a few levels deep."""
        if len(tree) == 1:
            self._values.append(tree[0])
            return 1 << len(self._values) - 1
        low, high = self._number(tree[3]), self._number(tree[4])
        sides = self._splits[tree[1]].setdefault(tree[2], [0, 0])
        sides[0] |= low
        sides[1] |= high
        return low | high

    def _sieve(self, splits: dict[float, list[int]]) -> tuple[list[float], list[int]]:
        cuts = sorted(splits)
        out_above, out_below = [0], [0]
        for low_cut, high_cut in zip(cuts, reversed(cuts), strict=True):
            out_above.append(out_above[-1] | splits[low_cut][0])
            out_below.append(out_below[-1] | splits[high_cut][1])
        return cuts, [self.everything ^ (a | b) for a, b in zip(out_above, reversed(out_below), strict=True)]

    def narrow(self, rows: Iterable[int], columns: Columns) -> Iterator[int]:
        for name, column in columns.items():
            if name in self.sieves:
                cuts, leaves = self.sieves[name]
                rows = map(and_, rows, map(leaves.__getitem__, map(bisect_left, repeat(cuts), column)))
        return iter(rows)

    def total(self, leaves: int) -> int:
        total = 0
        for plane in self._planes:
            total += total + (leaves & plane).bit_count()
        return total
