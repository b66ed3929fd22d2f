"""Every Python example in the manual runs, and every link leads somewhere."""

import re

import pytest
from helpers import ROOT, define, examples

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("code", [code for path in DOCS if path.stem != "recipes" for code in examples(path)], ids=len)
def test_example(code, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    define(code)
    assert "assert " in code or "Tide mill turns again" in capsys.readouterr().out


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub("[`.]", "", heading.lower()).replace(" ", "-") for heading in headings]
