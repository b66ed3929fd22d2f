"""Scores blocks with the fitted model: weights for words, and boosted trees over those and the features."""

import gzip
import json
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate
from math import exp
from pathlib import Path
from typing import Any

from . import features, vocabulary
from .blocks import Box, Layout
from .features import Hints, Row
from .forest import Forest
from .outline import Outline

PATH = Path(__file__).with_name("model.json.gz")
# The features by what shares them: the page, a set of zones, a group, one block.
_PARTS = (features.PAGE + vocabulary.WORD_PAGE, features.ZONES, features.GROUP, features.BLOCK + vocabulary.WORD_BLOCK)
# A short block whose class and text words sum to less than this is spared the trees, for speed.
_CONDEMNING, _SHORT, _CONDEMNED = -300, 100, -5.0
_GROUPS_REMEMBERED = 200  # each takes half a kilobyte
NAMES = [name for part in _PARTS for name in part]


def probability(score: float) -> float:
    return 1 / (1 + exp(-score))


class Observations:
    """All that is known of a page before any fitted weight is used."""

    def __init__(self, layout: Layout, outline: Outline, hints: Hints) -> None:
        self.layout, self.outline, self.hints = layout, outline, hints
        self.page = features.page_row(outline, hints)
        self.page_words = vocabulary.page_words(layout.names, hints.types)
        self.headings = features.heading_of(outline)


class Inputs:
    """What the trees are given."""

    def __init__(self, seen: Observations, weights: vocabulary.Weights) -> None:
        self.seen = seen
        self.kinds = dict(zip(vocabulary.PAGE_KINDS, vocabulary.page_row(weights, seen.page_words), strict=True))
        self.page = (*seen.page, *self.kinds.values())
        self._texts = vocabulary.read_texts(weights, seen.layout.blocks, f"{seen.hints.title} {seen.hints.description}")
        self.words = vocabulary.block_rows(weights, seen.layout, self._texts, seen.headings)
        self._wanted = [
            around + text > _CONDEMNING or block.size >= _SHORT
            for block, (around, _, _, text, _) in zip(seen.layout.blocks, self.words, strict=True)
        ]
        self.group_row = features.Groups(seen.outline).row

    def rows(self) -> Iterator[tuple[int, Row]]:
        """Yield the blocks' own rows by index, but for those that their words condemn."""
        for index, row in features.block_rows(self.seen.outline, self._texts, self._wanted):
            yield index, row + self.words[index]

    @cached_property
    def blocks(self) -> dict[int, Row]:
        return dict(self.rows())

    def whole_row(self, index: int) -> Row:
        outline = self.seen.outline
        zones = features.zone_row(outline.blocks[index].box.zones)
        return self.page + zones + self.group_row(outline.groups[index]) + self.blocks[index]


class Model:
    def __init__(self, data: dict[str, Any]) -> None:
        if data["features"] != NAMES:
            raise RuntimeError("the model was fitted to other features; run tests/bench/fit.py")
        self._weights = vocabulary.Weights(data["words"])
        self._forest = Forest(data["trees"], data["base"], len(NAMES))
        starts = accumulate(map(len, _PARTS), initial=0)
        self._sieves = [self._forest.sieve(start, len(part)) for start, part in zip(starts, _PARTS, strict=False)]

    def score(self, seen: Observations) -> Inputs:
        """Set each block's `score`, in log-odds."""
        inputs = Inputs(seen, self._weights)
        by_page, by_zones, by_group, by_block = (sieve.apply for sieve in self._sieves)
        blocks, score = seen.layout.blocks, self._forest.score
        page = by_page(inputs.page, self._forest.everything)
        zones = {bits: by_zones(features.zone_row(bits), page) for bits in {block.box.zones for block in blocks}}
        groups: dict[Box, int] = {}
        for block in blocks:
            block.score = _CONDEMNED
        for index, row in inputs.rows():
            block, group = blocks[index], seen.outline.groups[index]
            if group not in groups:
                if len(groups) > _GROUPS_REMEMBERED:
                    groups.clear()
                groups[group] = by_group(inputs.group_row(group), page)
            block.score = score(by_block(row, groups[group] & zones[block.box.zones]))
        return inputs

    def reasons(self, inputs: Inputs, index: int, count: int = 3) -> str:
        """Name the features that moved a block's score most."""
        if index not in inputs.blocks:
            around, _, _, text, _ = inputs.words[index]
            return f"class words around = {around:.0f}, words of the text = {text:.0f}, together below {_CONDEMNING}"
        row = inputs.whole_row(index)
        credit = self._forest.contributions(row)
        heaviest = sorted(range(len(row)), key=lambda feature: -abs(credit[feature]))[:count]
        return ", ".join(f"{NAMES[each]} = {round(row[each], 2):g} ({credit[each]:+.1f})" for each in heaviest)


@cache
def shipped() -> Model:
    return Model(json.loads(gzip.decompress(PATH.read_bytes())))
