"""Puts a piece of markup in a short article of which every block scores well."""

import pytest
import scored
from helpers import SENTENCES

FIRST, LAST = SENTENCES[:2]


def article(html, head=""):
    return scored.parse(f"<title>Harbour</title>{head}<article><h1>Harbour</h1><p>{FIRST}</p>{html}<p>{LAST}</p>")


def _inner(text):
    return text.replace(FIRST, "").replace(f"\n\n{LAST}", "").replace("https://example.com", "").strip("\n")


def markdown(html, head=""):
    return _inner(article(html, head).to_markdown())


def text(html, head=""):
    return _inner(article(html, head).to_text())


def fence(code, language=""):
    return f"```{language}\n{code}\n```"


def cases(*rows):
    """Run a test on each pair of markup and expected result."""
    return pytest.mark.parametrize(("html", "expected"), rows)
