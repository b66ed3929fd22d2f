"""Fits boosted trees to tables of features, and writes them as the model keeps them."""

from dataclasses import dataclass

import lightgbm
import numpy as np

from readability._accurate.score.forest import UNIT

SETTINGS = {
    "objective": "cross_entropy",
    "max_depth": 7,
    "feature_fraction": 0.3,
    "lambda_l2": 5,
    "max_bin": 31,
    "min_data_in_leaf": 100,
    "min_sum_hessian_in_leaf": 1,
    "seed": 1,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass
class Rows:
    names: list[str]
    values: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    @classmethod
    def of_table(cls, table, targets, weights):
        """Spread out what the rows share."""
        columns = {name: np.full(table.rows, value) for name, value in table.page.items()} | table.own
        for shared, entries in table.shared:
            entries = np.array(entries, dtype=int)
            columns |= {name: np.array(column)[entries] for name, column in shared.items()}
        values = np.array(list(columns.values()), dtype="float32").T
        return cls(list(columns), values, np.array(targets), np.array(weights))

    @classmethod
    def of_dicts(cls, rows, targets, weights=None):
        values = np.array([list(row.values()) for row in rows], dtype="float32")
        return cls(list(rows[0]), values, np.array(targets, dtype=float), np.array(weights or [1.0] * len(rows)))

    @classmethod
    def joined(cls, parts):
        used = [part.weights > 0 for part in parts]
        return cls(
            parts[0].names,
            *(
                np.concatenate([getattr(part, field)[kept] for part, kept in zip(parts, used, strict=True)])
                for field in ("values", "targets", "weights")
            ),
        )


def train(rows, settings):
    return lightgbm.train(SETTINGS | settings, lightgbm.Dataset(rows.values, rows.targets, weight=rows.weights))


def predict(booster, rows):
    return booster.predict(rows.values, raw_score=True, num_threads=1).tolist() if len(rows.values) else []


def export(booster, names):
    used = {}

    def tree(node, base):
        if "leaf_value" in node:
            return [round((node["leaf_value"] - base) * UNIT)]
        feature = used.setdefault(names[node["split_feature"]], len(used))
        sides = tree(node["left_child"], base), tree(node["right_child"], base)
        return [round((node["internal_value"] - base) * UNIT), feature, float(f"{node['threshold']:.5g}"), *sides]

    roots = [info["tree_structure"] for info in booster.dump_model()["tree_info"]]
    base = round(roots[0].get("internal_value", 0), 4)
    trees = [tree(root, 0 if index else base) for index, root in enumerate(roots)]
    return {"features": list(used), "base": base, "trees": trees}
