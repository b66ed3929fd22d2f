"""Rewrites the expected Markdown and fields that lie beside each fixture page. Read the diff before you commit it.

usage: python tests/expected.py
"""

import json

from helpers import FIXTURES, URL, parse

CASES = json.loads((FIXTURES / "cases" / "cases.json").read_bytes())
PAGES = sorted(FIXTURES.glob("*/*.html"))
# The body is in the Markdown, and the confidence moves with every fit.
LEFT_OUT = ("content", "text_content", "length", "confidence")


def results(page):
    """Return what the accurate mode makes of a page, by the file that keeps it."""
    article = parse(page.read_bytes(), mode="accurate", url=CASES.get(page.stem, {}).get("url", URL))
    stored = article.to_dict(full=True) if article else {}
    fields = {name: value for name, value in stored.items() if value and name not in LEFT_OUT}
    return {
        page.with_suffix(".md"): f"{article.to_markdown()}\n" if article else "",
        page.with_suffix(".json"): json.dumps(fields, indent=2, ensure_ascii=False) + "\n",
    }


if __name__ == "__main__":
    for page in PAGES:
        for path, text in results(page).items():
            path.write_bytes(text.encode())
