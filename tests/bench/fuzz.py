"""Coverage-guided fuzzing of one mode and every output form, over strings, bytes, and HTML and XML trees.

usage: fuzz.py MODE SECONDS [--folder DIR]; needs atheris.

SECONDS are of CPU time. The folder keeps the inputs that reached new code, for the next run. Each fault is printed
once, with the least input that shows it, and makes the exit status 1.
"""

import argparse
import importlib
import os
import pkgutil
import random
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import atheris
from lxml import etree

sys.path.append(str(Path(__file__).parent.parent))
with atheris.instrument_imports(include=["readability"]):
    import vocabulary
    from invariants import check_explanation, check_renderings

    import readability
    from readability import Readability, ReadabilityError, is_probably_readerable

    for module in pkgutil.walk_packages(readability.__path__, "readability."):  # with what it imports late
        if not module.name.startswith(("readability._cli", "readability.__main__")):
            importlib.import_module(module.name)

LONGEST_INPUT = 120
TEXT = "A sentence of ordinary length, with a comma or two, that ends in a full stop. "
TAGS = (
    "a article b blockquote body br button caption code dd details div dl dt em figcaption figure font footer form "
    "h1 h2 head header hr html li main math mfrac mi nav noscript ol p pre section select span sub sup svg table td "
    "template th title tr ul wbr"
).split()
# A byte from 128 up stands for a piece of markup, so that a short input, which runs fast, is still a rich page.
PIECES = [
    *(f"<{tag}>" for tag in TAGS),
    *(f"</{tag}>" for tag in "a b div h1 header html li p pre span table ul".split()),
    *(f'<div class="{name}">' for name in ("comment", "content", "author", "share", "note", "tabs", "math", "post")),
    *("<div ", "<span ", "<a ", "<img ", "<meta ", "<input ", "<ol ", "<td ", "<time ", "<link ", "<base ", "<iframe "),
    *(f' {name}="' for name in "class id href src srcset style role name content colspan start datetime rel".split()),
    *('">', '"/>', "display:none;", "a.png 2x, ", "https://www.youtube.com/", "javascript:", "2024-03-05", "By Jo Lee"),
    *('<a href="#n">1</a>', '<li id="n">', '<a href="/b?page=2">', '<img src="a.png" alt="b">', "<!--", "-->"),
    '<script type="application/ld+json">{"@context":"https://schema.org","@type":"Article",',
    *('"author":', '"name":', '"datePublished":', "}</script>", '<script type="math/tex">', '<input type="checkbox">'),
    *(TEXT, f"<p>{TEXT}</p>", f"<p>{TEXT * 7}</p>", "駅舎の図書室。", "مرحبا", "😀", "\ud800", "&#xD800;", "&nbsp;"),
    '<html xmlns="http://www.w3.org/1999/xhtml">',
]
OWN_TAGS = [*vocabulary.TAGS, *"div span pre code li a td tr img".split() * 6]
OWN_ATTRIBUTES = ("class", "class", "class", "class", "role", "id", 'href="#n" class', 'id="n" class', "hidden class")
LEAVES = (
    "1",
    "2",
    "\u200b",
    "\n",
    "¶",
    "Note:",
    "x = 1",
    "<br>",
    "<img src=a.png>",
    "<math><mi>x</mi></math>",
    TEXT,
    "",
)


def markup(data):
    return "".join([chr(byte) if byte < 128 else PIECES[(byte - 128) % len(PIECES)] for byte in data])


def in_own_words(data):
    """A story around elements that have the classes, roles and tags for which the accurate mode looks."""
    parts, opened = [], []
    for kind, tag, high, low in zip(*[iter(data)] * 4, strict=False):
        word = vocabulary.WORDS[(high * 256 + low) % len(vocabulary.WORDS)]
        if kind % 4 < 2:
            opened.append(OWN_TAGS[tag % len(OWN_TAGS)])
            parts.append(f'<{opened[-1]} {OWN_ATTRIBUTES[kind // 4 % len(OWN_ATTRIBUTES)]}="{word}">')
        else:
            parts.append(LEAVES[tag % len(LEAVES)] + (f"</{opened.pop()}>" if opened and kind % 4 == 2 else ""))
    return f"<title>Tides</title><body><article><h1>Tides</h1>{f'<p>{TEXT * 2}</p>' * 3}{''.join(parts)}<p>{TEXT}</p>"


def encoded(data):
    return markup(data).encode(errors="surrogatepass")


def html_tree(data):
    return etree.fromstring(encoded(data) or b" ", etree.HTMLParser(encoding="utf-8"))


def xml_tree(data):
    with suppress(etree.XMLSyntaxError):
        return etree.fromstring(b"<html>" + encoded(data), etree.XMLParser(recover=True))


def inner_element(data):
    root = html_tree(data)
    elements = [] if root is None else list(root.iter("*"))
    return elements[len(elements) // 2] if elements else None


SOURCES = (*[in_own_words] * 6, markup, encoded, bytes, html_tree, xml_tree, inner_element)
OPTIONS = ({}, {"url": "https://example.com/a"}, {"comments": True}, {"root": "div, p", "exclude": "b, ul"})


def choices(data):
    """The first byte chooses the kind of source, the options and the check."""
    rest, kind = divmod(data[0] if data else 0, len(SOURCES))
    job, options = divmod(rest, len(OPTIONS))
    return SOURCES[kind], OPTIONS[options], job


def check(mode, data):
    make, options, job = choices(data)
    source = make(data[1:])
    if source is None:
        return
    # With the default threshold, a short page would take four attempts every time.
    reader = Readability(source, mode=mode, char_threshold=25, **options)
    with suppress(ReadabilityError):
        if job == 0:
            check_explanation(reader, source)
        elif job == 1:
            is_probably_readerable(source, mode=mode)
        else:
            check_renderings(reader.parse())


def fault_in(mode, data):
    """Return the place and traceback of what goes wrong, or None."""
    try:
        check(mode, data)
    except Exception as error:  # noqa: BLE001
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return (frame.filename, frame.lineno), traceback.format_exc(limit=-4)
    return None


class Run:
    def __init__(self, mode, seconds):
        self.mode, self.seconds = mode, seconds
        self.executions, self.places = 0, set()
        self.start = time.process_time()

    def __call__(self, data):
        self.executions += 1
        if (fault := fault_in(self.mode, data)) and fault[0] not in self.places:
            self.places.add(fault[0])
            self.report(data, fault)
        if time.process_time() - self.start > self.seconds:
            print(f"{self.mode}: {self.executions:,} executions, {len(self.places)} faults", flush=True)
            os._exit(bool(self.places))  # libFuzzer would take any other exit for a crash

    def report(self, data, fault):
        for index in 2 * [*reversed(range(1, len(data)))]:
            shorter = data[:index] + data[index + 1 :]
            if (same := fault_in(self.mode, shorter)) and same[0] == fault[0]:
                data, fault = shorter, same
        source, options, _ = choices(data)
        print(
            f"{fault[1]}input {data!r}: {source.__name__} {(in_own_words if source is in_own_words else markup)(data[1:])!a} {options}\n",
            flush=True,
        )


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("mode", choices=("mozilla", "accurate"))
    cli.add_argument("seconds", type=int)
    cli.add_argument("--folder", type=Path)
    args = cli.parse_args()
    folder = args.folder or Path(tempfile.mkdtemp(prefix="fuzz-"))
    folder.mkdir(exist_ok=True)
    for seed in range(200):
        (folder / f"seed-{seed}").write_bytes(random.Random(seed).randbytes(LONGEST_INPUT // 2))
    flags = {"max_len": LONGEST_INPUT, "timeout": 20, "artifact_prefix": f"{folder}/", "verbosity": 0}
    arguments = [sys.argv[0], str(folder), *(f"-{name}={value}" for name, value in flags.items())]
    atheris.Setup(arguments, Run(args.mode, args.seconds))
    atheris.Fuzz()
