"""Refits the accurate mode's model.

usage: fit.py [--corpus DIR]; needs the `fit` extra, whose versions are pinned so that the model comes out the same.
"""

import argparse
import gc
import gzip
import json
from pathlib import Path

import blas  # noqa: F401
from corpus import CORPUS
from digests import digests
from examples import read_examples
from training import fit
from word_tables import WordTables

from readability._accurate.score import model


def write(path, data):
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    size = Path(path).write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"wrote {Path(path).name}: {size:,} bytes")


def save(data, corpus):
    write(model.TREES_PATH, {"blocks": data.pop("forest"), "digests": digests(model.Model(data), corpus)})
    write(model.PATH, data)


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    corpus = cli.parse_args().corpus
    gc.disable()  # millions of objects stay alive, and need not be traced again and again
    examples = [example for example in read_examples(corpus) if example.outline]
    save(fit(examples, WordTables(examples)), corpus)
