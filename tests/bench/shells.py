"""Scores the accurate mode on real news pages whose rendered body is taken away, leaving the head and the scripts.

usage: shells.py [--corpus DIR] [--trust SET...]

json    mean word F1, on the free pages whose JSON scripts hold nine tenths of the labelled words
script  the same, where only a JavaScript literal holds them
quiet   of the pages whose scripts hold under half of them, the share that give no article, or one not called "ok"
titled  of those, the share that still give the labelled title with `allow_empty=True`

--trust counts the shells of articles, manuals and threads that come back as "ok", and those of them that are right:
precision and recall of 0.6 or more. It names the others, and compares `confidence` with F1 for "ok" and "partial".
A page counts only if its label agrees with its rendered body.
"""

import argparse
import inspect
import re
from collections import Counter, defaultdict
from html import unescape
from pathlib import Path
from statistics import mean

import lxml.html
from accuracy import bag, means, overlap
from corpus import CORPUS, page_text, rows


def shell(html: str) -> tuple[str, str, str]:
    """Return the page without its rendered body, the text of its JSON scripts, and that of the others."""
    tree = lxml.html.document_fromstring(html.encode(), lxml.html.HTMLParser(encoding="utf-8", huge_tree=True))
    kept = list(tree.body.iter("script", "meta", "title"))
    tree.body.clear()
    tree.body.append(lxml.html.Element("div", id="app"))
    for element in kept:
        element.tail = None
        tree.body.append(element)
    texts = {True: "", False: ""}
    for script in tree.iter("script"):
        text = re.sub(r"\\+u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), script.text or "")
        texts["json" in script.get("type", "").lower()] += unescape(re.sub(r"\\+[nrt]", " ", text))
    return lxml.html.tostring(tree, encoding="unicode"), texts[True], texts[False]


def score(folder: Path) -> dict[str, float]:
    from readability import Readability

    scores = defaultdict(list)
    options = {"allow_empty": True} if "allow_empty" in inspect.signature(Readability.parse).parameters else {}
    for label in rows(folder, "labels").values():
        html, data, code = shell(page_text(folder, label))
        article, wanted = Readability(html, url=label["url"], mode="accurate").parse(**options), bag(label["text"])
        in_data, in_code = ((bag(text) & wanted).total() / wanted.total() for text in (data, code))
        found = bag(article.to_text(captions=False) if article else "")
        if max(in_data, in_code) >= 0.9 and not re.search(r"isAccessibleForFree\W+false", html, re.I):
            optional = bag(" ".join([label["summary"], label["title"], *label["captions"]]))
            scores["json" if in_data >= 0.9 else "script"].append(
                overlap(found - ((found - wanted) & optional), wanted)
            )
        elif max(in_data, in_code) < 0.5:
            scores["quiet"].append(not found or getattr(article, "status", "ok") != "ok")
            scores["titled"].append(bool(article) and overlap(bag(article.title), bag(label["title"])) >= 0.8)
    print({name: len(values) for name, values in scores.items()}, "pages")
    return means(scores, "json", "script", "quiet", "titled")


def trust(folders: list[Path]) -> tuple[int, int]:
    from readability import Article, Readability

    def read(html: str, url: str) -> tuple[Article, Counter[str]]:
        article = Readability(html, url=url, mode="accurate").parse(allow_empty=True)
        return article, bag(article.to_text(captions=False))

    right, judged = [], defaultdict(list)
    for folder in folders:
        for label in rows(folder, "labels").values():
            if label.get("type", "article") not in ("article", "documentation", "forum"):
                continue
            html, wanted = page_text(folder, label), bag(label["text"])
            article, found = read(shell(html)[0], label["url"])
            if not found:
                continue
            whole, rendered = read(html, label["url"])
            if whole.status != "ok" or overlap(rendered, wanted) < 0.8:
                continue
            judged[article.status].append((article.confidence, overlap(found, wanted)))
            if article.status == "ok":
                right.append((found & wanted).total() >= 0.6 * max(found.total(), wanted.total()))
                if not right[-1]:
                    print(folder.name, label["id"], f"{found.total()} words for {wanted.total()}")
    for status, pairs in judged.items():
        print(
            "{}: {} pages, confidence {:.3f}, F1 {:.3f}".format(
                status, len(pairs), *map(mean, zip(*pairs, strict=True))
            )
        )
    return sum(right), len(right)


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    cli.add_argument("--trust", nargs="+", metavar="SET")
    args = cli.parse_args()
    if args.trust:
        print("{} of {} are right".format(*trust([args.corpus / name for name in args.trust])))
    else:
        print(*(f"{name} {value:.3f}" for name, value in score(args.corpus / "fundus").items()), sep="  ")
