"""Every Python example in the manual runs, and every link leads somewhere."""

import re
from importlib.util import find_spec

import pytest
from helpers import ROOT, define, examples, require

from readability._accurate.pages import policies

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "code",
    [code for path in DOCS if path.stem != "recipes" for code in examples(path)],
    ids=lambda code: code.splitlines()[-1][:60],
)
def test_example(code, monkeypatch, capsys):
    if model := re.search(r'from_pretrained\("(.*)"\)', code):
        require(find_spec("tokenizers"), "the recipes extra")
        from huggingface_hub import errors, hf_hub_download

        try:
            hf_hub_download(model[1], "tokenizer.json")
        except (OSError, errors.HfHubHTTPError):
            pytest.skip(f"needs to download the tokenizer of {model[1]}")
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


def test_every_rule_is_in_the_manual():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    rules = set(re.findall(r'(?:Verdict\(|= \(False,)\s*"([a-z-]+)"', source))
    listed = (ROOT / "docs" / "extraction.md").read_text("utf-8").partition("## Rule names")[2]
    assert len(rules) > 40
    assert {rule for rule in rules if f"`{rule}`" not in listed} == set()


def test_the_readme_shows_a_real_result(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    define(examples(ROOT / "README.md")[0])
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    printed = capsys.readouterr().out
    assert [line for line in shown.splitlines() if line.removesuffix("…") not in printed] == []


def test_the_ablation_has_the_rules_of_the_code():
    table = (ROOT / "docs" / "benchmarks.md").read_text("utf-8").partition("## What each rule is worth")[2]
    rules = {rule.__name__ for policy in policies.POLICIES.values() for stage in policy[:3] for rule in stage}
    assert set(re.findall(r"^\| `(\w+)` \|", table.partition("\n## ")[0], re.MULTILINE)) == rules
