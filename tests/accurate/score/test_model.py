"""The fitted model: it is the one that this code fits, it is evaluated rightly, and it stays accurate."""

import os
import random

import accuracy
import pytest
from corpus import page_text, rows
from digests import digest, features_of, pages_of
from examples import SETS
from helpers import NEWS, page_set
from sieves import sieve_of

from readability._accurate.declared.head import Head
from readability._accurate.read import read
from readability._accurate.score import model
from readability._accurate.score.fact_lines import fact_rows
from readability._accurate.score.features import result_features
from readability._accurate.score.forest import UNIT, Features, Forest, Shared, Sieve
from readability._accurate.score.outline import Outline
from readability._dom.page import load

FITTED_TO = model.read_file(model.TREES_PATH)["digests"]
# Each is a little under what the sample gives. The model was fitted to these pages: this catches a fall, and is no figure.
FLOORS = {
    "wcxb": {"f1": 0.9, "page type": 0.93, "title": 0.8, "byline": 0.78, "date": 0.83},
    "zyte": {"f1": 0.975},
    "segments": {"f1": 0.935},
    "fundus": {
        "f1": 0.975,
        "summary": 0.94,
        "captions": 0.9,
        "authors": 0.88,
        "date": 0.97,
        "image": 0.73,
        "tags": 0.73,
    },
    "magic": {"f1": 0.85},
    "harvest": {"f1": 0.955, "posts": 0.89, "authors": 0.93, "dated": 0.86},
    "handbooks": {"whole": 0.93, "precision": 0.995},
    "autopager": {"found": 0.82, "quiet": 0.88},
    "products": {"price": 0.92, "price early": 0.9, "price declared": 0.68, "page type": 0.9},
    "recipes": {"whole": 0.92, "density": 0.36},
    "listings": {"f1": 0.87, "whole": 0.94, "entries": 0.84, "page type": 0.95},
    "details": {"facts": 0.85, "body": 0.95},
    "dates": {"accuracy": 0.86, "near": 0.9},
}
SAMPLE = 60


def test_the_code_gives_every_feature_that_the_model_asks_for():
    sheet = read(page := load(NEWS), Head(page, json_ld=True).declared())
    scoring = model.shipped().score(outline := Outline(sheet))
    assert len(features_of(model.shipped())) > 50
    _, line = next(fact_rows(outline, scoring.blocks, scoring.page))
    assert features_of(model.shipped()) - {*line, *result_features(outline)} == set()


@pytest.mark.parametrize("source", SETS)
def test_the_model_was_fitted_to_what_the_code_now_sees(source):
    pages = pages_of(source, page_set(source).parent)
    assert FITTED_TO[source]
    stale = [name for name, fitted in FITTED_TO[source].items() if digest(model.shipped(), pages[name]) != fitted]
    assert stale == [], "the reading, the features or the rules have changed: run tests/bench/fit.py"


@pytest.mark.parametrize("name", FLOORS)
def test_accuracy_on_a_fixed_sample(name):
    folder = page_set(name)
    labels = list(rows(folder, "labels").values())
    extract = accuracy.extractor("accurate", captions=name in accuracy.WITH_CAPTIONS)
    sample = labels[:: max(len(labels) // SAMPLE, 1)]
    found = accuracy.MEASURES[name]([(label, extract(page_text(folder, label), label["url"])) for label in sample])
    assert {key: found[key] for key, floor in FLOORS[name].items() if found[key] < floor} == {}


def test_the_model_is_small():
    assert os.path.getsize(model.PATH) + os.path.getsize(model.TREES_PATH) < 500_000


def test_the_bit_tables_agree_with_walking_the_trees():
    rng = random.Random(1)

    def grow(depth):
        value = rng.randint(-300, 300)
        return (
            [value, rng.randrange(4), rng.randrange(5), grow(depth - 1), grow(rng.randrange(depth))]
            if depth
            else [value]
        )

    trees = [grow(4) for _ in range(20)]
    data = {"features": list("abcd"), "base": 0.5, "trees": trees}
    forest, sieve = Forest(data), Sieve(sieve_of(data))

    def column(length):
        return [rng.randrange(-2, 12) / 2 for _ in range(length)]

    shared = Shared({"b": column(9)}, [rng.randrange(9) for _ in range(200)])
    table = Features(200, {"a": 2.5}, [shared], {"d": column(200), "unused": column(200), "c": column(200)})
    rows = [table.row(number) for number in range(200)]
    assert sieve.scores(table) == pytest.approx([forest.score(row) for row in rows])
    start = 0.5 + sum(tree[0] for tree in trees) / UNIT
    assert sieve.scores(table) == pytest.approx([start + sum(forest.contributions(row).values()) for row in rows])
    with pytest.raises(RuntimeError, match=r"needs the features \['c'\]"):
        sieve.scores(table._replace(own={"d": column(200)}))
