"""Fits the model. Each part learns from what the parts before it make of sites that they have not seen."""

import zlib
from statistics import mean

import accuracy
from examples import fold_of
from labels import text_of
from sieves import sieve_of
from trees import Rows, export, predict, train

from readability._accurate.pages.policies import decide
from readability._accurate.score.features import block_table, body_features, result_features, type_features
from readability._accurate.score.words import Weights
from readability._accurate.sheet import PageType, Role

INNER_FOLDS = 3
BLOCK_TREES = {"num_iterations": 180, "num_leaves": 16, "learning_rate": 0.085}
PAGE_TREES = {"num_iterations": 60, "num_leaves": 6, "learning_rate": 0.1, "min_data_in_leaf": 15, "lambda_l2": 2}
TYPE_WEIGHTS = {"harvest": 2.0, "listings": 2.0, "products": 3.0}  # these show what the other sets have little of
BEST_RECIPE = 0.9  # its labels leave the story out, which is taken to be as right as that of the mean page
WITHOUT_WORDS = 5  # one page in so many is learned from as if its language were unknown


def inner_fold(example):
    return fold_of(example.site, INNER_FOLDS, "inner")


def block_rows(examples, word_tables):
    """Return each page's features, and its rows."""
    pages, rows = {}, {}
    for fold in range(INNER_FOLDS):
        tables = word_tables.fit([example for example in examples if inner_fold(example) != fold])
        usual = Weights.of({name: by_column(table) for name, table in tables.items()})
        wordless = usual._replace(text={})
        for example in examples:
            if inner_fold(example) == fold:
                is_usual = zlib.crc32(example.label["id"].encode()) % WITHOUT_WORDS
                table = block_table(example.outline, usual if is_usual else wordless)
                pages[example], rows[example] = table.page, Rows.of_table(table, example.targets, example.weights)
    return pages, rows


def score_unseen(examples, rows):
    for fold in range(INNER_FOLDS):
        booster = train(Rows.joined([rows[each] for each in examples if inner_fold(each) != fold]), BLOCK_TREES)
        for example in examples:
            if inner_fold(example) == fold:
                for block, score in zip(example.outline.blocks, predict(booster, rows[example]), strict=True):
                    block.score = score


def has_f1(label):
    return bool(label.get("text")) or "ingredients" in label


def true_f1(label, text):
    if "ingredients" in label:  # a recipe is as good as its worse part
        return min(mean(accuracy.arrived(label[part], text)) for part in ("ingredients", "steps")) * BEST_RECIPE
    return accuracy.overlap(accuracy.bag(text), accuracy.bag(label["text"]))


def f1_of(example):
    kept = [text_of(block) for block in example.outline.blocks if block.kept and block.role is not Role.CAPTION]
    return true_f1(example.label, " ".join(kept + example.outline.sheet.unshown.texts))


def by_column(table):
    return [list(table), *map(list, zip(*table.values(), strict=True))]


def fit_types(examples, pages):
    typed = [example for example in examples if example.page_type]
    described, weights = [pages[each] for each in typed], [TYPE_WEIGHTS.get(each.set, 1.0) for each in typed]
    return {
        kind: train(Rows.of_dicts(described, [each.page_type == kind for each in typed], weights), PAGE_TREES)
        for kind in PageType
    }


def fit(examples, word_tables):
    """Return the model's data."""
    pages, rows = block_rows(examples, word_tables)
    score_unseen(examples, rows)
    pages = {example: pages[example] | body_features(example.outline) for example in examples}

    leads = {}
    everything = Rows.of_dicts([pages[example] for example in examples], [0] * len(examples))
    types = fit_types(examples, pages)
    for fold in range(INNER_FOLDS):
        unseen = fit_types([each for each in examples if inner_fold(each) != fold], pages)
        for example, *scores in zip(examples, *(predict(each, everything) for each in unseen.values()), strict=True):
            if inner_fold(example) == fold:
                scores = dict(zip(unseen, scores, strict=True))
                decide(example.outline, max(scores, key=scores.get))
                leads[example] = type_features(scores)

    texts = [example for example in examples if has_f1(example.label)]
    results = Rows.of_dicts(
        [pages[each] | leads[each] | result_features(each.outline) for each in texts], list(map(f1_of, texts))
    )
    blocks = Rows.joined([rows[example] for example in examples])
    forest = export(train(blocks, BLOCK_TREES), blocks.names)
    return {
        "words": {name: by_column(table) for name, table in word_tables.fit(examples).items()},
        "blocks": sieve_of(forest),
        "forest": forest,
        "types": {kind: export(booster, everything.names) for kind, booster in types.items()},
        "confidence": export(train(results, PAGE_TREES), results.names),
    }
