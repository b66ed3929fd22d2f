"""Fits the model. Each part learns from what the parts before it make of sites that they have not seen."""

import zlib
from dataclasses import replace
from statistics import mean

import accuracy
import numpy as np
from examples import fold_of
from labels import label_facts, text_of
from sieves import sieve_of
from trees import Rows, export, predict, train

from readability._accurate.pages.policies import decide
from readability._accurate.score.fact_lines import fact_rows, may_have_facts
from readability._accurate.score.features import block_table, body_features, result_features, type_features
from readability._accurate.score.forest import probability
from readability._accurate.score.model import likeliest_type
from readability._accurate.score.words import Weights
from readability._accurate.sheet import PageType, Role

INNER_FOLDS = 3
BLOCK_TREES = {"num_iterations": 180, "num_leaves": 16, "learning_rate": 0.085}
PAGE_TREES = {"num_iterations": 60, "num_leaves": 6, "learning_rate": 0.1, "min_data_in_leaf": 15, "lambda_l2": 2}
TYPE_TREES = PAGE_TREES | {"num_iterations": 66, "num_leaves": 8, "learning_rate": 0.17, "feature_fraction": 0.25}
FACT_TREES = {"num_iterations": 80, "num_leaves": 10, "learning_rate": 0.1, "min_data_in_leaf": 30, "max_bin": 63}
SET_WEIGHTS = {"harvest": 2.0, "listings": 2.0, "products": 3.0}  # these show what the other sets have little of
TYPE_WEIGHTS = {"forum": 5.0, "documentation": 3.0, "detail": 3.0, "landing": 1.3}  # for their few pages
COPY_WEIGHTS = {"documentation": 1.5}
# Of a line of a page whose whole text is labelled. A product's labels often leave its facts out.
LINE_WEIGHTS, OTHER_LINE_WEIGHT = {"product": 0.05, "article": 0.1}, 0.08
BEST_RECIPE = 0.9  # its labels leave the story out, which is taken to be as right as that of the mean page
WITHOUT_WORDS = 5  # one page in so many is learned from as if its language were unknown


def inner_fold(example):
    return fold_of(example.site, INNER_FOLDS, "inner")


def block_rows(examples, word_tables):
    """Return each page's table of features, and its rows."""
    pages, rows = {}, {}
    for fold in range(INNER_FOLDS):
        tables = word_tables.fit([example for example in examples if inner_fold(example) != fold])
        usual = Weights.of({name: by_column(table) for name, table in tables.items()})
        wordless = usual._replace(text={})
        for example in examples:
            if inner_fold(example) == fold:
                is_usual = zlib.crc32(example.label["id"].encode()) % WITHOUT_WORDS
                table = block_table(example.outline, usual if is_usual else wordless)
                pages[example], rows[example] = table, Rows.of_table(table, example.targets, example.weights)
    return pages, rows


def score_unseen(examples, rows):
    for fold in range(INNER_FOLDS):
        booster = train(Rows.joined([rows[each] for each in examples if inner_fold(each) != fold]), BLOCK_TREES)
        for example in examples:
            if inner_fold(example) == fold:
                for block, score in zip(example.outline.blocks, predict(booster, rows[example]), strict=True):
                    block.score = score


def has_f1(label):
    return bool(label.get("text")) or "ingredients" in label or bool(label.get("facts"))


def true_f1(label, text):
    if "ingredients" in label:  # a recipe is as good as its worse part
        return min(mean(accuracy.arrived(label[part], text)) for part in ("ingredients", "steps")) * BEST_RECIPE
    if "facts" in label:  # half of it is its facts
        found = accuracy.details([(label, {"text": text})])
        return (found["facts"] + (found["body"] if label["body"] else found["facts"])) / 2 * (1 - found["leaked"] / 2)
    return accuracy.overlap(accuracy.bag(text), accuracy.bag(label["text"]))


def f1_of(example):
    kept = [text_of(block) for block in example.outline.blocks if block.kept and block.role is not Role.CAPTION]
    return true_f1(example.label, " ".join(kept + example.outline.sheet.unshown.texts))


def by_column(table):
    return [list(table), *map(list, zip(*table.values(), strict=True))]


def type_weight(example, page):
    if example.is_copy:
        return COPY_WEIGHTS.get(example.page_type, 1)
    is_nested = example.page_type == "forum" and page["levels of named comments"] > 2  # so like a story's comments
    return SET_WEIGHTS.get(example.set, 1) * TYPE_WEIGHTS.get(example.page_type, 1) * (3 if is_nested else 1)


def fit_types(examples, pages):
    typed = [example for example in examples if example.page_type]
    weights = [type_weight(each, pages[each]) for each in typed]
    rows = Rows.of_dicts([pages[each] for each in typed], [0] * len(typed), weights)
    kinds = np.array([each.page_type for each in typed])
    return {kind: train(replace(rows, targets=kinds == kind), TYPE_TREES) for kind in PageType}


def type_unseen(examples, pages):
    """Return each page's scores by type."""
    found = {}
    for fold in range(INNER_FOLDS):
        boosters = fit_types([each for each in examples if inner_fold(each) != fold], pages)
        unseen = [each for each in examples if inner_fold(each) == fold]
        rows = Rows.of_dicts([pages[each] for each in unseen], [0] * len(unseen))
        for example, *scores in zip(unseen, *(predict(each, rows) for each in boosters.values()), strict=True):
            found[example] = dict(zip(boosters, scores, strict=True))
    return found


def facts_of(example, table, types):
    """Return the blocks that may be facts, and their rows. Any text that is labelled shows what is none."""
    found = dict(fact_rows(example.outline, table, types))
    if example.set == "details":
        labels = label_facts(example.label, example.outline)
    else:
        share = LINE_WEIGHTS.get(example.page_type, OTHER_LINE_WEIGHT)
        is_known = [example.page_type == "product" or target < 0.5 for target in example.targets]  # text is no fact
        weights = [share * known * (weight > 0) for known, weight in zip(is_known, example.weights, strict=True)]
        labels = dict(zip(example.outline.blocks, zip(example.targets, weights, strict=True), strict=True))
    return found and (list(found), Rows.of_dicts(list(found.values()), *zip(*map(labels.get, found), strict=True)))


def fit_facts(examples, tables, types):
    """Set each block's `fact` as for a site that was not seen, and return the forest."""
    sought = [each for each in examples if each.set == "details" or may_have_facts(types[each])]
    facts = {each: found for each in sought if (found := facts_of(each, tables[each], types[each]))}
    for block in (block for example in examples for block in example.outline.blocks):
        block.fact = 0.0  # another fit may have set it
    for fold in range(INNER_FOLDS):
        booster = train(
            Rows.joined([rows for each, (_, rows) in facts.items() if inner_fold(each) != fold]), FACT_TREES
        )
        for example, (blocks, rows) in facts.items():
            if inner_fold(example) == fold and may_have_facts(types[example]):
                for block, score in zip(blocks, predict(booster, rows), strict=True):
                    block.fact = probability(score)
    everything = Rows.joined([rows for _, rows in facts.values()])
    return export(train(everything, FACT_TREES), everything.names)


def fit(examples, word_tables):
    """Return the model's data."""
    tables, rows = block_rows(examples, word_tables)
    score_unseen(examples, rows)
    pages = {example: tables[example].page | body_features(example.outline) for example in examples}
    scores = type_unseen(examples, pages)
    types = {example: type_features(each) for example, each in scores.items()}
    facts = fit_facts(examples, tables, types)

    texts = [example for example in examples if has_f1(example.label)]
    for example in texts:
        decide(example.outline, likeliest_type(scores[example], pages[example]))
    results = Rows.of_dicts(
        [pages[each] | types[each] | result_features(each.outline) for each in texts], list(map(f1_of, texts))
    )
    blocks = Rows.joined([rows[example] for example in examples])
    forest = export(train(blocks, BLOCK_TREES), blocks.names)
    return {
        "words": {name: by_column(table) for name, table in word_tables.fit(examples).items()},
        "blocks": sieve_of(forest),
        "forest": forest,
        "types": {kind: export(each, list(pages[examples[0]])) for kind, each in fit_types(examples, pages).items()},
        "facts": facts,
        "confidence": export(train(results, PAGE_TREES), results.names),
    }
