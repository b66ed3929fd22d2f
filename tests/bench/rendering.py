"""Parses the Markdown of a set's articles back, and times each output form against parse().

usage: rendering.py SET [--corpus DIR] [--lost]
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from corpus import CORPUS, page_text, rows

from readability import Readability

sys.path.append(str(Path(__file__).parent.parent))
from roundtrip import found_again


def measure(folder, show_lost):
    found, total, seconds = Counter(), Counter(), Counter()

    def timed(job):
        start = time.process_time()
        result = job()
        seconds[job.__name__] += time.process_time() - start
        return result

    for label in rows(folder, "labels").values():
        article = timed(Readability(page_text(folder, label), url=label["url"]).parse)
        if article is None:
            continue
        for form in (article.to_text, article.to_markdown, article.to_html):
            timed(form)
        page_found, page_total, lost = found_again(article)
        found += page_found
        total += page_total
        if lost and show_lost:
            first = lost[0]
            print(label["id"], len(lost), first.tag, first.get("href", "")[:60], repr(first.text_content()[:80]))
    print(*(f"{tag} {found[tag]}/{total[tag]} ({found[tag] / total[tag]:.2%})" for tag in sorted(total)), sep="  ")
    print(*(f"{name} {value / seconds['parse']:.2f}" for name, value in seconds.items()), sep="  ")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("set")
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    cli.add_argument("--lost", action="store_true", help="name the pages on which something was lost")
    args = cli.parse_args()
    measure(args.corpus / args.set, args.lost)
