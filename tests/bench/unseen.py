"""Scores the accurate mode on pages that its model was not fitted to.

usage: unseen.py sites|languages [--rules] [--folds N] [--jobs N] [--corpus DIR]; needs the `fit` extra.

sites       cross-validation by site; with `favor`; stated against true F1
languages   a model fitted to the English pages alone, on the pages in other languages
"""

import argparse
import gc
import multiprocessing
from collections import defaultdict
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import mean
from unittest import mock

import accuracy
import blas  # noqa: F401
from corpus import CORPUS, page_text
from examples import FOLDS, SETS, fold_of, read_examples
from training import fit, has_f1, true_f1
from word_tables import WordTables

from readability._accurate import pipeline
from readability._accurate.pages import policies
from readability._accurate.score.model import Model

RULES = list(dict.fromkeys(rule for policy in policies.POLICIES.values() for stage in policy[:3] for rule in stage))
SHARED = []  # with the processes that are forked
HEADLINE_FIGURES = [
    *((name, "f1") for name in SETS if name not in ("handbooks", "products", "recipes", "details")),
    ("fundus", "summary"),
    ("fundus", "captions"),
    ("handbooks", "whole"),
    ("products", "price"),
    ("recipes", "whole"),
    ("details", "facts"),
    ("details", "leaked"),
]


@contextmanager
def without(rule):
    with mock.patch.dict(policies.POLICIES, {kind: each.without([rule]) for kind, each in policies.POLICIES.items()}):
        yield


def extract(example, model, corpus, favor=None):
    run = accuracy.extractor("accurate", example.set in accuracy.WITH_CAPTIONS, favor)
    with mock.patch.object(pipeline, "shipped", return_value=model):
        return run(page_text(corpus / example.set, example.label), example.label["url"])


def rules_that_matter(example, model):
    if example.outline is None:
        return []
    page_type = model.score(example.outline).page_type

    def fates(rule):
        with without(rule):
            policies.decide(example.outline, page_type)
        return [block.kept for block in example.outline.sheet.flow]

    usual = fates(None)
    return [rule for rule in RULES if fates(rule) != usual]


def figures(results):
    by_set = defaultdict(list)
    for example, got in results.items():
        by_set[example.set].append((example.label, got))
    return {
        name: accuracy.MEASURES[name](by_set[name]) | {"pages": len(by_set[name])} for name in SETS if name in by_set
    }


def show(found):
    for name, values in found.items():
        print(f"{name:10}", *(f"{key} {value:.4g}" for key, value in values.items()), sep="  ", flush=True)


def try_fold(fold):
    """Return, by the example's place, the results of a fold: as they are, and without each rule that matters."""
    examples, tables, args = SHARED
    model = Model(fit([each for each in examples if each.outline and fold_of(each.site, args.folds) != fold], tables))
    found = {}
    for place, example in enumerate(examples):
        if fold_of(example.site, args.folds) == fold and not example.is_copy:
            found[place, None] = extract(example, model, args.corpus)
            for rule in rules_that_matter(example, model) if args.rules else ():
                with without(rule):
                    found[place, rule] = extract(example, model, args.corpus)
            for favor in ("precision", "recall") if example.set == "segments" else ():
                found[place, favor] = extract(example, model, args.corpus, favor)
    return found


def show_confidence(results):
    pairs = [
        (got["confidence"], true_f1(example.label, got["text"]))
        for example, got in results.items()
        if got.get("confidence") is not None and has_f1(example.label)
    ]
    print("\n| Stated | Pages | Mean stated | Mean true F1 |")
    for low, high in pairwise((0, 0.6, 0.7, 0.8, 0.9, 0.95, 1.01)):
        stated, true = zip(*[pair for pair in pairs if low <= pair[0] < high], strict=True)
        print(f"| {low} to {min(high, 1)} | {len(stated)} | {mean(stated):.3f} | {mean(true):.3f} |")
    doubted = [true < 0.5 for stated, true in pairs if stated < 0.7]
    bad = sum(true < 0.5 for _, true in pairs)
    print(f"Of {bad} results with F1 under 0.5, {sum(doubted)} state under 0.7, as do {doubted.count(False)} others")


def by_sites(examples, tables, args):
    SHARED[:] = examples, tables, args
    changed = defaultdict(dict)
    with multiprocessing.get_context("fork").Pool(args.jobs, maxtasksperchild=1) as pool:
        for found in pool.map(try_fold, range(args.folds), 1):
            for (place, change), got in found.items():
                changed[change][examples[place]] = got
    results = changed[None]
    usual = figures(results)
    show(usual)
    for favor in ("precision", "recall"):
        print(f"favor={favor}:", end=" ")
        show(figures(changed[favor]))
    show_confidence(results)
    if args.rules:
        show_rules(results, changed, usual)


def show_rules(results, changed, usual):
    print("\n| Without | Pages | Sites |", *(f"{name} {key} |" for name, key in HEADLINE_FIGURES))
    for rule in RULES:
        found = figures(results | changed[rule])
        sites = len({example.site for example in changed[rule]})
        changes = (f"{found[name][key] - usual[name][key]:+.3f} |" for name, key in HEADLINE_FIGURES)
        print(f"| `{rule.__name__}` | {len(changed[rule])} | {sites} |", *changes)


def by_languages(examples, tables, args):
    readable = [example for example in examples if example.outline]
    model = Model(fit([example for example in readable if example.language == "en"], tables))
    others = [example for example in readable if example.language != "en" and not example.is_copy]
    results = {example: extract(example, model, args.corpus) for example in others}
    print(len({example.language for example in results}), "languages")
    show(figures(results))


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("split", choices=["sites", "languages"])
    cli.add_argument("--folds", type=int, default=FOLDS)
    cli.add_argument("--rules", action="store_true", help="also switch off each rule in turn")
    cli.add_argument("--jobs", type=int, default=2, help="processes, of about 6 GB each")
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    args = cli.parse_args()
    gc.disable()  # millions of objects stay alive, and need not be traced again and again
    examples = read_examples(args.corpus)
    tables = WordTables([example for example in examples if example.outline])
    (by_sites if args.split == "sites" else by_languages)(examples, tables, args)
