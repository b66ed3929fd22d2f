"""The pre-check's cost and mistakes, the import's cost, memory over many pages, and the command on two cores.

usage: costs.py precheck|import|memory|jobs [--set SET] [--corpus DIR]
"""

import argparse
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

import lxml.html
from corpus import CORPUS, page_text, rows
from growth import kilobytes

from readability import Readability, is_probably_readerable

MODES = ("mozilla", "accurate")


def timed(job, *arguments, clock=time.process_time, **options):
    start = clock()
    result = job(*arguments, **options)
    return clock() - start, result


def precheck(folder):
    """A page should pass if its reference text has 50 words or more."""
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    labels = rows(folder, "labels").values()
    for mode in MODES:
        checking = parsing = 0
        verdicts = {True: [], False: []}
        for label in labels:
            tree = lxml.html.document_fromstring(page_text(folder, label).encode(), parser)
            parsing += timed(Readability(tree, url=label["url"], mode=mode).parse)[0]
            seconds, verdict = timed(is_probably_readerable, tree, mode=mode)
            checking += seconds
            verdicts[len(label["text"].split()) >= 50].append(verdict)
        misses, alarms = verdicts[True].count(False), verdicts[False].count(True)
        print(f"{mode:9} cost {checking / parsing:.3f} of parse()", end="  ")
        print(f"misses {misses}/{len(verdicts[True])}  false alarms {alarms}/{len(verdicts[False])}")


def imports(folder):
    def seconds(module):
        code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
        return float(subprocess.check_output([sys.executable, "-c", code]))

    ours, theirs = map(min, zip(*[(seconds("readability"), seconds("lxml.html")) for _ in range(15)], strict=True))
    print(f"readability {1000 * ours:.0f} ms, lxml.html {1000 * theirs:.0f} ms, ratio {ours / theirs:.1f}")


def memory(folder):
    pages = [page_text(folder, label) for label in rows(folder, "labels").values()]
    for mode in MODES:
        for number, html in enumerate(islice(cycle(pages), 10_000), 1):
            Readability(f"{html}<p class=c{number}>", mode=mode).parse()
            if number in (1000, 5000, 10_000):
                print(f"{mode:9}{number:6} pages {kilobytes('VmRSS') / 1024:6.1f} MB", flush=True)


def jobs(folder):
    def seconds(count):
        command = [sys.executable, "-m", "readability", folder / "pages", "-j", str(count)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return timed(subprocess.run, command, clock=time.perf_counter, **quiet)[0]

    one, two = map(min, zip(*[(seconds(1), seconds(2)) for _ in range(2)], strict=True))
    print(f"-j 1 {one:.1f} s, -j 2 {two:.1f} s, ratio {one / two:.2f}")


if __name__ == "__main__":
    measures = {"precheck": precheck, "import": imports, "memory": memory, "jobs": jobs}
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("measure", choices=measures)
    cli.add_argument("--set", default="zyte")
    cli.add_argument("--corpus", type=Path, default=CORPUS)
    args = cli.parse_args()
    measures[args.measure](args.corpus / args.set)
