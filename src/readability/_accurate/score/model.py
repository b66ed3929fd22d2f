"""The fitted model: weights for words, and trees for the blocks, the page's type and the confidence in a result."""

import gzip
import json
import os
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..sheet import PageType
from .fact_lines import fact_rows, may_have_facts
from .features import block_table, body_features, result_features, type_features
from .forest import Features, Forest, Sieve, probability
from .outline import Outline
from .words import Weights

_FOLDER = os.path.dirname(__file__)
PATH = os.path.join(_FOLDER, "model.json.gz")
TREES_PATH = os.path.join(_FOLDER, "trees.json.gz")  # the blocks' forest itself, which only `explain()` walks
_REASONS = 3
_LEAST_ODDS, _MOST_DOUBT, _FEW_BLOCKS, _LEAST_STORY = -0.8, 3, 35, 200


@dataclass(slots=True)
class Scoring:
    """What the model saw of a page, and what it took it for."""

    blocks: Features
    page: dict[str, float]
    page_type: PageType


class Model:
    def __init__(self, data: dict[str, Any]) -> None:
        self._weights = Weights.of(data["words"])
        self._blocks = Sieve(data["blocks"])
        self._types = {name: Forest(forest) for name, forest in data["types"].items()}
        self._facts = Forest(data["facts"])
        self._confidence = Forest(data["confidence"])

    def score(self, outline: Outline) -> Scoring:
        """Set each block's `score` and `fact`."""
        table = block_table(outline, self._weights)
        for block, score in zip(outline.blocks, self._blocks.scores(table), strict=True):
            block.score = score
        page = table.page | body_features(outline)
        scores = {name: forest.score(page) for name, forest in self._types.items()}
        types = type_features(scores)
        for block, row in fact_rows(outline, table, types) if may_have_facts(types) else ():
            block.fact = probability(self._facts.score(row))
        return Scoring(table, page | types, likeliest_type(scores, page))

    def confidence(self, outline: Outline, scoring: Scoring) -> float:
        """Return the expected F1 of the blocks that are kept."""
        return probability(self._confidence.score(scoring.page | result_features(outline)))

    def reasons(self, scoring: Scoring, index: int) -> str:
        """Name the features that moved a block's score most."""
        row = scoring.blocks.row(index)
        credit = _block_trees().contributions(row)
        heaviest = sorted(credit, key=lambda name: -abs(credit[name]))[:_REASONS]
        return ", ".join(f"{name} = {round(row[name], 2):g} ({credit[name]:+.1f})" for name in heaviest)


def likeliest_type(scores: dict[str, float], page: dict[str, float]) -> PageType:
    """If in doubt of a thread or a listing, whose rules drop most, or on a small page, it is an article."""
    count = page["blocks on the page"]
    odds = scores | {PageType.FORUM: scores[PageType.FORUM] + 1 - min(_FEW_BLOCKS / count, _MOST_DOUBT)}
    odds[PageType.DOCUMENTATION] -= 0.5 * (count < _FEW_BLOCKS)
    best = PageType(max(odds, key=odds.__getitem__))
    is_doubtful = odds[best] < _LEAST_ODDS and (count < _FEW_BLOCKS or best in (PageType.FORUM, PageType.LISTING))
    is_story = best is PageType.LISTING and page["is signed"] and page["prose before the neighbours"] > _LEAST_STORY
    return PageType.ARTICLE if is_doubtful or is_story else best


def read_file(path: str) -> dict[str, Any]:
    with gzip.open(path) as file:
        data: dict[str, Any] = json.load(file)
    return data


@cache
def shipped() -> Model:
    return Model(read_file(PATH))


@cache
def _block_trees() -> Forest:
    return Forest(read_file(TREES_PATH)["blocks"])
