"""Counts the statuses of the real pages that have a body. Any but "ok" and "partial" turns a page away.

usage: statuses.py [--corpus DIR]
"""

import argparse
from collections import Counter
from pathlib import Path

from corpus import CORPUS, page_text, rows
from examples import SETS

from readability import Readability

WALLS = {("wcxb", "0551")}  # a robot check that was saved, and labelled, in place of its page


def has_body(label):
    return "text" not in label or len(label["text"]) >= 300 or len(label["text"].split()) >= 50


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    corpus, counts = cli.parse_args().corpus, Counter()
    for name in SETS:
        for label in filter(has_body, rows(corpus / name, "labels").values()):
            if (name, label["id"]) in WALLS:
                continue
            reader = Readability(page_text(corpus / name, label), url=label["url"], mode="accurate")
            counts[status := reader.parse(allow_empty=True).status] += 1
            if status != "ok":
                print(name, label["id"], status)
    print(counts.total(), "pages:", *(f"{status} {count}" for status, count in counts.most_common()))
