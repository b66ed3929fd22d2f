"""What several test modules share."""

import os
import re
import sys
from pathlib import Path

import lxml.html
import pytest

from readability import Readability

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "fixtures"
NEWS = (FIXTURES / "pack" / "news.html").read_text("utf-8")
HOSTILE = (FIXTURES / "hostile.html").read_text("utf-8")
COMMAND = [sys.executable, "-m", "readability"]
MODES = ["mozilla", "accurate"]
URL = "https://example.com/news/story"

SENTENCES = [
    "The harbour office opens at seven, before the first boats return, and closes when the light goes.",
    "Nobody remembers who painted the door green, although several families claim the credit.",
    "In winter, when the road floods, the post arrives by tractor, usually a day or two late.",
    "A ledger on the counter records every landing since the war, in five different hands.",
    "Visitors are welcome to read it, provided that they dry their sleeves, and leave their dogs outside.",
]


def prose(length):
    """Return exactly this many characters of sentences."""
    text = " ".join(SENTENCES * (length // 400 + 1))[: length - 1]
    return text.rstrip().ljust(length - 1, "s") + "."


BODY = "".join(f"<p>{first} {second}</p>" for first, second in zip(SENTENCES, SENTENCES[::-1], strict=True))


def page(inner="", *, head="<title>Life at the harbour office</title>", before="", after=""):
    """Return a page whose article has `inner` between two runs of paragraphs."""
    return f"<html><head>{head}</head><body>{before}<article>{BODY}{inner}{BODY}</article>{after}</body></html>"


def parse(source, **options):
    return Readability(source, **options).parse()


def tree(html):
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    return lxml.html.document_fromstring(html.encode(), parser)


def require(available, what):
    """Skip a test that needs something absent, except in CI, where everything must run."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def page_set(name, rows="labels"):
    """Return a page set's folder. Without it the test is skipped, in CI too: a fresh clone has no sets."""
    from corpus import CORPUS

    if not (CORPUS / name / f"{rows}.jsonl.gz").exists():
        pytest.skip(f"needs the {rows} of the page set {name}: see docs/page-sets.md")
    return CORPUS / name


def examples(path):
    """Return the Python examples of a page of the manual."""
    return re.findall(r"^```python\n(.*?)^```$", path.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def recipe(name):
    """Return the recipe that defines this function or class."""
    return next(code for code in examples(ROOT / "docs" / "recipes.md") if re.search(rf"(?:def|class) {name}\b", code))


def define(*codes):
    names = {"__name__": "recipe"}
    exec("\n".join(codes), names)
    return names
