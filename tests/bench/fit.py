"""Refits the accurate mode's model, and prints its scores under cross-validation by site.

usage: fit.py [--corpus DIR] [--folds N]; needs the `bench` extra. With --folds 0 it only refits.
"""

import argparse
import gc
import gzip
import json
from collections import defaultdict
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import accuracy
import numpy as np
from corpus import CORPUS, page_text, rows
from labels import label_blocks
from training import Example, WordTables, fit, fold_of

from readability._accurate import extract, model
from readability._accurate.describe.head import Head
from readability._dom.page import load
from readability._trace import Trace


def site_of(label, page):
    """Return the registered domain. Where a set has made up the address, ask the page for its own."""
    host = urlsplit(label["url"]).hostname or ""
    if page is not None and host.endswith((".example", "archive.org")):
        declared = [link.get("href", "") for link in page.find("link") if link.get("rel") == "canonical"]
        declared.append(Head(page, json_ld=False).meta("og:url"))
        host = next((urlsplit(url).hostname for url in declared if url.startswith("http")), None) or host
    parts = host.split(".")
    return ".".join(parts[-3:] if len(parts) > 2 and len(parts[-2]) <= 3 and len(parts[-1]) == 2 else parts[-2:])


def read(corpus):
    """Return every page as (set, label, site), and those that have text as examples."""
    pages, examples = [], []
    for name in accuracy.MEASURES:
        for label in rows(corpus / name, "labels").values():
            page = load(page_text(corpus / name, label))
            site = site_of(label, page)
            pages.append((name, label, site))
            if seen := page and extract.observe(page, Head(page, json_ld=True), Trace()):
                targets, weights = map(np.array, label_blocks(name, label, seen.layout.blocks))
                examples.append(Example(label, site, seen, targets, weights))
    return pages, examples


def cross_validate(corpus, pages, examples, tables, folds):
    run = accuracy.extractor("accurate")
    results = defaultdict(list)
    for fold in range(folds):
        fitted = model.Model(fit([example for example in examples if fold_of(example.site, folds) != fold], tables))
        with mock.patch.object(extract, "shipped", return_value=fitted):
            for name, label, site in pages:
                if fold_of(site, folds) == fold:
                    results[name].append((label, run(page_text(corpus / name, label), label["url"])))
    for name, found in results.items():
        print(f"{name:9}", *(f"{key} {value:.4f}" for key, value in accuracy.MEASURES[name](found).items()), sep="  ")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    cli.add_argument("--folds", type=int, default=5)
    args = cli.parse_args()
    gc.set_threshold(100_000, 100, 10**6)  # millions of objects stay alive, and need not be traced again and again
    pages, examples = read(args.corpus)
    tables = WordTables(examples)
    data = json.dumps(fit(examples, tables), ensure_ascii=False, separators=(",", ":"))
    model.PATH.write_bytes(gzip.compress(data.encode(), mtime=0))
    print(f"wrote {model.PATH.name}: {model.PATH.stat().st_size:,} bytes", flush=True)
    cross_validate(args.corpus, pages, examples, tables, args.folds)
