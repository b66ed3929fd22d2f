"""Measures `lang` on pages whose declarations of it are taken away.

usage: languages.py [SET...] [--corpus DIR]

The right answer is the set's label, or else the language of `<html lang>`. A page that declares English over a text in
another language counts against us.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from corpus import CORPUS, page_text, rows

from readability import Readability

DECLARED = re.compile(r"""<html[^>]*\slang=["']?([a-z]{2})\b""", re.IGNORECASE)
DECLARATIONS = re.compile(
    r"""(?<=[\s:])lang(?==)|(?<=["'.:=-])(?:language|locale)(?=["'\s])|inLanguage""", re.IGNORECASE
)
SAME = {"nb": "no", "nn": "no", "iw": "he"}


def answers(folder):
    for label in rows(folder, "labels").values():
        html = page_text(folder, label)
        wanted = (label.get("lang") or next(iter(DECLARED.findall(html)), "")).lower()
        if wanted and (article := Readability(DECLARATIONS.sub("x", html), mode="accurate").parse()):
            yield SAME.get(wanted, wanted), article.lang


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("sets", nargs="*", default=["fundus", "recipes", "zyte"])
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    args = cli.parse_args()
    pairs = Counter(pair for name in args.sets for pair in answers(args.corpus / name))
    given = Counter({pair: count for pair, count in pairs.items() if pair[1]})
    wrong = Counter({pair: count for pair, count in given.items() if pair[0] != pair[1]})
    print(f"answers on {given.total()} of {pairs.total()} pages, rightly on {1 - wrong.total() / given.total():.3f}")
    print("wrong:", *(f"{found} for {wanted} ×{count}" for (wanted, found), count in wrong.most_common()))
