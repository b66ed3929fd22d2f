"""Fits the weights of the signs of a notice on the set `notices`, and checks each maker on a fit without it.

usage: fit_status.py [--corpus DIR] [--misses]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import blas  # noqa: F401
import numpy as np
from corpus import CORPUS, page_text, rows
from notices import ask
from scipy.optimize import minimize
from scipy.special import expit

from readability._accurate.status.notices import WEIGHTS, circumstances, claims, doubts, signs_of

SHRINK, USUAL_WEIGHT = 0.4, 1.5  # a sign that few pages show stays near the usual weight
LARGEST_MAKER = 40  # pages; a maker with more counts as this many, since they are much alike
COST_OF_A_REAL_PAGE = 0.5  # when it is turned away, in notices that are missed


def directions(shown):
    """Return 1 for each sign that may only speak for a notice, and -1 for each that may only speak against."""
    return dict.fromkeys(claims(shown) | circumstances(shown), 1) | dict.fromkeys(doubts(shown), -1)


def look(shown):
    """Return whether a page is weighed at all, and its signs."""
    signs = claims(shown) | circumstances(shown) | doubts(shown)
    return bool(signs_of(shown)), [sign for sign, is_shown in signs.items() if is_shown]


def fit(table, truth, counts, towards):
    """Return the weights of a logistic regression in which each keeps its direction, and then the bar."""
    table = np.column_stack([table, -np.ones(len(table))])
    is_shrunk, usual = np.array([1] * len(towards) + [0]), USUAL_WEIGHT * np.array([*towards, 0])

    def loss(weights):
        totals, away = table @ weights, is_shrunk * (weights - usual)
        value = counts @ (np.logaddexp(0, totals) - truth * totals) + SHRINK * away @ away
        return value, table.T @ (counts * (expit(totals) - truth)) + 2 * SHRINK * away

    bounds = [(0, None) if direction > 0 else (None, 0) for direction in towards] + [(None, None)]
    return minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x.round(1) + 0.0


def main(labels, seen, show_misses):
    towards = ask("<p>Any page</p>", directions)
    table = np.array([[sign in signs for sign in towards] for _, signs in seen], float)
    truth = np.array([label["is_notice"] for label in labels])
    makers = np.array([label["maker"] for label in labels])
    sizes = Counter(makers)
    counts = np.where(truth, [min(1, LARGEST_MAKER / sizes[maker]) for maker in makers], COST_OF_A_REAL_PAGE)
    is_weighed, is_refused = np.array([is_weighed for is_weighed, _ in seen]), np.zeros(len(labels), bool)
    # Without the real pages that are never weighed, being short would seem nearly proof enough.
    is_taught = is_weighed | ~truth
    for maker in sorted(sizes):
        own, others = makers == maker, (makers != maker) & is_taught
        *weights, bar = fit(table[others], truth[others], counts[others], towards.values())
        is_refused[own] = (table[own] @ weights > bar) & is_weighed[own]
        print(f"{maker}: {(is_refused != truth)[own].sum()} wrong of {sizes[maker]}")
    print(f"notices missed: {(truth & ~is_refused).sum()} of {truth.sum()}")
    print(f"real pages turned away: {(~truth & is_refused).sum()} of {(~truth).sum()}")
    for place in np.flatnonzero(is_refused != truth) if show_misses else ():
        print(labels[place]["id"], makers[place], *seen[place][1], sep="; ")
    weights = fit(table[is_taught], truth[is_taught], counts[is_taught], towards.values())
    Path(WEIGHTS).write_text(json.dumps(dict(zip([*towards, "the bar"], weights, strict=True)), indent=2) + "\n")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    cli.add_argument("--misses", action="store_true", help="list each wrong page, with its signs")
    args = cli.parse_args()
    labels = list(rows(args.corpus / "notices", "labels").values())
    main(labels, [ask(page_text(args.corpus / "notices", label), look) or (False, []) for label in labels], args.misses)
