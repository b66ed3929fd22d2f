"""How time and memory grow when a page grows tenfold. Each figure comes from a process of its own. Linux only.

usage: growth.py [--mode MODE] [--jobs parse explain ...] [--instructions] [SHAPE...]

--instructions counts them with valgrind, for a shape whose time is in doubt. It is some fifty times slower.
"""

import argparse
import gc
import json
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import lxml.html

from readability import LimitError, Readability, is_probably_readerable

TEXT = "A sentence of ordinary length, with a comma or two, that ends in a full stop."
PROSE = f"<p>{TEXT} {TEXT}</p>" * 5
ROW = f"<tr><td>1</td><td>{TEXT}</td></tr>"
POST = f'<div class="post"><div><a href="/u/{{0}}">ada{{0}}</a> <time>2024-03-05</time></div><p>{TEXT}</p></div>'
FORMULA = "<p>Number @ is <math><mi>x</mi></math><img class=mwe-math-fallback-image-inline src=@.svg> in all cases.</p>"
CARD = "<li class=card><img src=@.jpg><h3><a href=/p/@>Storm lantern number @</a></h3><p class=price>£@</p></li>"
SHELL = "<title>A sentence</title><div id=app></div><script>"
LATE = "<div hidden id=S:@>Part @ of the story.</div><script>$RC('B:@','S:@')</script>"
STORY = f"<h1>Tide mill turns again</h1>{PROSE}"


def repeated(form, count):
    return "".join(form.replace("@", str(number)) for number in range(count))


def declared(kind, **properties):
    return f'<script type="application/ld+json">{json.dumps({"@type": kind, **properties})}</script>'


def circular_json_ld(count):
    item = {"@type": ["Comment"] + ["x"] * count, "@id": "#a", "text": "hello", "comment": [{"@id": "#a"}] * count}
    return f'<script type="application/ld+json">{json.dumps(item)}</script><body class="forum thread">'


# Each shape's full size, and the page at a given size.
SHAPES = {
    "paragraphs": (100_000, lambda n: "".join(f"<p>{i} {TEXT}</p>" for i in range(n))),
    "breaks": (50_000, lambda n: f"<div>{f'{TEXT}<br>x<br><br>' * (n // 3)}</div>"),
    "bare-breaks": (50_000, lambda n: f"<div>{PROSE}{'<br>' * n}</div>"),
    "rows": (20_000, lambda n: f"<table>{ROW * n}</table>"),
    "nested-divs": (2_000, lambda n: f"<div>{TEXT}" * n),
    "nested-text-last": (2_000, lambda n: "<div>" * n + f"{TEXT}</div>" * n),
    "nested-wrappers": (2_000, lambda n: "<div>" * n + PROSE),
    "nested-headings": (1_000, lambda n: "<title>News: a b c d e</title>" + f"<h2><div>{TEXT}" * n),
    "nested-lists": (1_000, lambda n: f"<ul><li>{TEXT}" * n),
    "nested-tables": (600, lambda n: f"<table><tr><td>{TEXT}" * n),
    "removed-siblings": (20_000, lambda n: f"<p>{'word <span hidden>x</span>' * n}</p>"),
    "cleaned-siblings": (20_000, lambda n: f"<p>{'word <input>' * n}</p>"),
    "links": (20_000, lambda n: f"{PROSE}<p>{'some words <a href=/x><b>link</b></a> ' * n}</p>"),
    "empty-elements": (200_000, lambda n: PROSE + "<i></i>" * n),
    "long-base": (3_000, lambda n: f'<base href="/{"a" * 33 * n}/">{PROSE}<p>{f"{TEXT}<a href=x>a</a>" * n}'),
    "long-link": (1_000, lambda n: f'{PROSE}<a href="/{"a" * 100 * n}">{f"<p>{TEXT}</p>" * n}</a>'),
    "reopened": (3_000, lambda n: f'<p><b title="{"a" * 33 * n}"><span>{f"<section>{TEXT}</section>" * n}'),
    "nested-noscript": (1_000, lambda n: PROSE + f"<img src=a.png><noscript><p>{TEXT}</p>" * n),
    "nested-share-boxes": (1_000, lambda n: PROSE + "<div class='share author'>" * n + f"a{'<i> </i>' * 20 * n}b"),
    "stray-end-tags": (50_000, lambda n: "<div>" * 1_000 + PROSE + "</span>" * n),
    "ignored-end-tags": (20_000, lambda n: f"<li><div></li><li><ul>{'<div>' * 1_000}{PROSE}{'</li>' * n}"),
    "tag-name": (1_000_000, lambda n: f"{PROSE}<{'a' * n}>{PROSE}"),
    "nested-tag-names": (2_000, lambda n: f"<{'a' * 100}><p>{TEXT}</p>" * n),
    "note-references": (3_000, lambda n: f"{PROSE}<p>{f'{TEXT}<sup><a href=#n>1</a></sup>' * n}<p id=n>{TEXT * n}"),
    "spanning-cells": (3_000, lambda n: f"{PROSE}<table><tr><th colspan=999 rowspan=999>{TEXT * n}<th>b{ROW * n}"),
    "wide-first-row": (3_000, lambda n: f"{PROSE}<table><tr>{'<th>a' * n}{ROW * n}"),
    "nested-scripts": (2_000, lambda n: f"{PROSE}<p>{TEXT}{'<sup>1' * n}"),
    "nested-formulas": (1_000, lambda n: f"{PROSE}<p>{TEXT}{'<math><msqrt><mi>a</mi>' * n}"),
    "posts": (5_000, lambda n: "".join(POST.format(i) for i in range(n))),
    "pictures": (10_000, lambda n: PROSE + f"<figure><img src=a.png><figcaption>{TEXT}</figcaption></figure>" * n),
    "index": (30_000, lambda n: f"{STORY}<div>{repeated('<a href=?id=@>item @</a> ', n)}</div>"),
    "circular-json-ld": (5_000, lambda n: circular_json_ld(n) + "".join(map(POST.format, range(9)))),
    "buttons-in-a-title": (20_000, lambda n: f"{STORY}<dl><dt>{'<button><i></i></button>' * n}</dt><dd>x</dd></dl>"),
    "formula-pictures": (10_000, lambda n: STORY + repeated(FORMULA, n)),
    "nested-aria-hidden": (
        1_000,
        lambda n: f"{STORY}<p>{TEXT}{'<span aria-hidden=true>' * n}<img src=a.png>{'<i></i>' * 10 * n}",
    ),
    "nested-drawings": (1_000, lambda n: f"{STORY}<p>{TEXT}{'<span class=katex>' * n}{'<i>1</i>' * 10 * n}"),
    "deep-pictures": (1_000, lambda n: f"{STORY}{'<div>' * n}{repeated('<p><img src=@.jpg></p>', 10 * n)}"),
    "nested-menus": (
        1_000,
        lambda n: STORY + repeated(f"<div class=menu><span>@ {TEXT * 10}</span>", n) + "<a href=/y>y</a>",
    ),
    "nested-code-boxes": (
        1_000,
        lambda n: f"{STORY}{'<div class=code>' * n}{repeated(f'<p>@ {TEXT}</p>', 10 * n)}<p>Share this",
    ),
    "comment-headings": (10_000, lambda n: f"{STORY}<div>{'<h3>Comments</h3><p>None.</p>' * n}</div>"),
    "shadow-roots": (
        10_000,
        lambda n: f"{STORY}<x-a>{'<template shadowrootmode=open><slot></slot></template>' * n}{PROSE}</x-a>",
    ),
    "headline-link": (1_000_000, lambda n: f'<h1><a href="https://{"." * n}/x">Tide mill turns</a></h1>{PROSE}'),
    "word-breaks": (50_000, lambda n: f"{STORY}<p>{'abc<wbr>' * n}</p>"),
    "cards": (5_000, lambda n: f"<h1>Lamps</h1><ul>{repeated(CARD, n)}</ul>"),
    "prices": (20_000, lambda n: f"{declared('Product', offers={'price': 7})}{STORY}{repeated('<p>£@', n)}"),
    "ingredients": (
        10_000,
        lambda n: f"{declared('Recipe', recipeIngredient=['flour'] * n)}{STORY}<ul>{repeated('<li>@ g flour', n)}",
    ),
    "nested-microdata": (1_000, lambda n: STORY + f"<div itemprop=about itemscope itemtype=Article>{TEXT}" * n),
    "state": (
        20_000,
        lambda n: SHELL + json.dumps({"title": "A sentence", "x": [{"p": f"{i} {TEXT}"} for i in range(n)]}),
    ),
    "broken-state": (100_000, lambda n: SHELL + '{"a":[x "\\' * n),
    "streamed-parts": (
        5_000,
        lambda n: f"{STORY}{repeated('<p><template id=B:@></template></p>', n)}{repeated(LATE, n)}",
    ),
    "word-list": (10_000, lambda n: STORY + repeated(f"<p><span>•</span> @ {TEXT}</p>", n)),
    "cell-icons": (10_000, lambda n: f"{STORY}<table><tr><td>{TEXT}<td>{'<i class=fa-check></i>' * n}</table>"),
    "title": (1_000_000, lambda n: f"<title>{' '.join(f'w{i:07}' for i in range(n // 9))}</title><h1>a b</h1>{PROSE}"),
    "class": (1_000_000, lambda n: f'<div class="{"ab cd-" * (n // 6)}">{PROSE}</div>'),
    "style": (1_000_000, lambda n: f'<div style="{"display:none;" * (n // 13)}display:block">{PROSE}</div>'),
    "srcset": (1_000_000, lambda n: f'{PROSE}<img srcset="{"a.jpg," * (n // 6)} 100h">{PROSE}'),
    "lazy-source": (1_000_000, lambda n: f'{PROSE}<img data-x="{"a.jpg," * (n // 6)} x y">{PROSE}'),
    "meta": (1_000_000, lambda n: f'<meta property="{" " * n}x" name="{" " * n}x" content="a">{PROSE}'),
    "data-uri": (11_000_000, lambda n: f'{PROSE}<img src="data:image/png;base64,{"A" * n}">{PROSE}'),
}
JOBS = ("parse", "precheck", "explain", "to_text", "to_markdown", "to_html", "lxml")


def kilobytes(name):
    return int(re.search(rf"{name}:\s+(\d+)", Path("/proc/self/status").read_text())[1])


def job_for(job, html, mode):
    reader = Readability(html, mode=mode, url="https://example.com/")
    if job.startswith("to_"):
        with suppress(LimitError):
            return getattr(reader.parse(), job, lambda: None)
        return reader.parse
    return {
        "parse": reader.parse,
        "explain": reader.explain,
        "precheck": lambda: is_probably_readerable(html, mode=mode),
        "lxml": lambda: lxml.html.document_fromstring(html, lxml.html.HTMLParser(huge_tree=True)),
    }[job]


def measure(shape, size, job, mode):
    """Return the best time in milliseconds, and the rise of peak resident memory in megabytes."""
    job_for(job, PROSE, mode)()
    run = job_for(job, SHAPES[shape][1](size), mode)
    gc.collect()
    Path("/proc/self/clear_refs").write_text("5")
    before, times = kilobytes("VmRSS"), []
    while not times or (sum(times) < 1 and len(times) < 9):
        start = time.process_time()
        with suppress(LimitError):  # a refusal has a cost too
            run()
        times.append(time.process_time() - start)
        if len(times) == 1:
            rise = kilobytes("VmHWM") - before
    return 1000 * min(times), rise / 1024


def in_own_process(*arguments):
    code = f"import growth, json; print(json.dumps(growth.measure(*{arguments!r})))"
    return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent))


def instructions(shape, size, job, mode):
    """Count those of one run: a process that makes it, less one that only prepares it."""

    def count(ending):
        code = f"import growth as g; g.job_for({job!r}, g.STORY, {mode!r})(); run = g.job_for({job!r}, g.SHAPES[{shape!r}][1]({size}), {mode!r}); {ending}"
        command = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", sys.executable]
        log = subprocess.run([*command, "-c", code], cwd=Path(__file__).parent, capture_output=True, text=True).stderr
        return int(re.search(r"I +refs: +([\d,]+)", log)[1].replace(",", ""))

    return count("run()") - count("pass")


def report(shape, job, args):
    """Print a shape's figures, and return the ratio of its work."""
    sizes = SHAPES[shape][0] // 10, SHAPES[shape][0]
    if args.instructions:
        small, full = (instructions(shape, size, job, args.mode) for size in sizes)
        print(f"{shape:20}{job:12}{full:16,} instructions x{full / small:4.1f}", flush=True)
        return full / small
    (small_ms, small_mb), (ms, mb) = (in_own_process(shape, size, job, args.mode) for size in sizes)
    memory = f"x{mb / small_mb:4.1f}" if small_mb >= 1 else "    -"  # too small to compare
    print(f"{shape:20}{job:12}{ms:8.1f} ms x{ms / small_ms:4.1f} {mb:7.1f} MB {memory}", flush=True)
    return ms / small_ms


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("shapes", nargs="*", default=SHAPES)
    cli.add_argument("--mode", default="mozilla")
    cli.add_argument("--jobs", nargs="*", choices=JOBS, default=["parse"])
    cli.add_argument("--instructions", action="store_true")
    args = cli.parse_args()
    ratio, shape, job = max((report(shape, job, args), shape, job) for shape in args.shapes for job in args.jobs)
    print(f"worst: {shape} {job} x{ratio:.1f}")
