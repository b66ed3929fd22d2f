"""Fits the word weights and the trees to labelled pages."""

import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt

import lightgbm
import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from readability._accurate import model, vocabulary
from readability._accurate.forest import UNIT

SEED = 1
INNER_FOLDS = 3
FEWEST_SITES = 12  # that must use a word for it to get a weight
KINDS = {"collection": "listing"}
TREES = {
    "objective": "cross_entropy",
    "num_iterations": 200,
    "num_leaves": 18,
    "max_depth": 8,
    "learning_rate": 0.085,
    "feature_fraction": 0.25,
    "lambda_l2": 5,
    "max_bin": 31,
    "min_data_in_leaf": 100,
    "min_sum_hessian_in_leaf": 1,
    "seed": SEED,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass(eq=False)
class Example:
    label: dict
    site: str
    seen: model.Observations
    targets: np.ndarray
    weights: np.ndarray


def fold_of(site, folds, salt=""):
    return zlib.crc32(f"{salt}{site}".encode()) // 2 % folds


class WordTables:
    """Every page's words as sparse rows, made once. A fit takes the rows and words of its own pages."""

    def __init__(self, examples):
        self.columns = defaultdict(lambda: len(self.columns))
        rows = {example: self._rows(example.seen) for example in examples}
        self.words = list(self.columns)
        for tables in rows.values():
            for table in tables.values():
                table.resize(table.shape[0], len(self.words))
        self.rows = rows

    def _matrix(self, bags, fewest=1):
        bags = [sorted(bag) for bag in bags]
        values = [1 / sqrt(max(len(bag), fewest)) for bag in bags for _ in bag]
        columns = [self.columns[word] for bag in bags for word in bag]
        starts = np.cumsum([0, *map(len, bags)])
        return sparse.csr_matrix((values, columns, starts), shape=(len(bags), len(self.columns) + 1), dtype="float32")

    def _rows(self, seen):
        layout = seen.layout
        number = {names: index for index, names in enumerate(layout.names)}
        far, near = Counter(), Counter()
        for index, block in enumerate(layout.blocks):
            box, share = block.box, 1.0
            while box.parent is not None:
                if box.names in number:
                    far[index, number[box.names]] += 1
                    near[index, number[box.names]] += share
                box, share = box.parent, share * vocabulary.DECAY
            if block.names:
                near[index, number[block.names]] += vocabulary.DECAY
        names = self._matrix([each.words for each in layout.names])

        def spread(shares):
            places = np.array(list(shares), dtype=int).reshape(-1, 2).T
            shape = (len(layout.blocks), len(number))
            return sparse.csr_matrix((list(shares.values()), tuple(places)), shape=shape, dtype="float32") @ names

        words = [vocabulary.text_words(block) for block in layout.blocks]
        return {
            "far": spread(far),
            "near": spread(near),
            "text": self._matrix(words),
            "heading": self._matrix([words[index] if index >= 0 else () for index in seen.headings]),
            "page": self._matrix([seen.page_words], vocabulary.FEWEST_PAGE_WORDS),
        }

    def _common(self, examples, table):
        by_site = defaultdict(set)
        for example in examples:
            by_site[example.site].update(self.rows[example][table].indices.tolist())
        sites = Counter(column for columns in by_site.values() for column in columns)
        return sorted(column for column, count in sites.items() if count >= FEWEST_SITES)

    def _fit(self, examples, tables, targets, weights, strength):
        columns = [self._common(examples, table) for table in tables]
        stacks = [sparse.vstack([self.rows[example][table] for example in examples]) for table in tables]
        matrix = sparse.hstack([stack[:, kept] for stack, kept in zip(stacks, columns, strict=True)]).tocsr()
        used = weights > 0
        fitted = LogisticRegression(C=strength, solver="liblinear", tol=1e-3, random_state=SEED)
        values = iter(fitted.fit(matrix[used], targets[used] > 0.5, weights[used]).coef_[0])
        found = {}
        for table, kept in zip(tables, columns, strict=True):
            rounded = {self.words[column]: round(100 * next(values)) for column in kept}
            found[table] = {word: value for word, value in sorted(rounded.items()) if value}
        return found

    def fit(self, examples):
        targets = np.concatenate([example.targets for example in examples])
        weights = np.concatenate([example.weights for example in examples])
        found = self._fit(examples, ["far", "near"], targets, weights, 1.5)
        found |= self._fit(examples, ["text"], targets, weights, 4)
        found |= self._fit(examples, ["heading"], targets, weights, 2)
        kinds = np.array([KINDS.get(kind := example.label.get("type", "article"), kind) for example in examples])
        for kind in vocabulary.PAGE_KINDS:
            found[kind] = self._fit(examples, ["page"], kinds == kind, np.ones(len(kinds)), 10)["page"]
        return found


def export(booster):
    def tree(node, base):
        if "leaf_value" in node:
            return [round((node["leaf_value"] - base) * UNIT)]
        sides = tree(node["left_child"], base), tree(node["right_child"], base)
        value = round((node["internal_value"] - base) * UNIT)
        return [value, node["split_feature"], float(f"{node['threshold']:.5g}"), *sides]

    roots = [info["tree_structure"] for info in booster.dump_model()["tree_info"]]
    base = round(roots[0]["internal_value"], 4)
    return {"base": base, "trees": [tree(root, 0 if index else base) for index, root in enumerate(roots)]}


def fit(examples, tables):
    """Return the model's data. The trees learn from word weights that were fitted without the page's site."""
    rows, targets, weights = [], [], []
    for fold in range(INNER_FOLDS):
        held = {example: None for example in examples if fold_of(example.site, INNER_FOLDS, "inner") == fold}
        words = vocabulary.Weights(tables.fit([example for example in examples if example not in held]))
        for example in held:
            inputs = model.Inputs(example.seen, words)
            if used := [index for index in inputs.blocks if example.weights[index]]:
                rows.append(np.array([inputs.whole_row(index) for index in used]))
                targets.append(example.targets[used])
                weights.append(example.weights[used])
    data = lightgbm.Dataset(np.concatenate(rows), np.concatenate(targets), weight=np.concatenate(weights))
    return {"features": model.NAMES, "words": tables.fit(examples), **export(lightgbm.train(TREES, data))}
