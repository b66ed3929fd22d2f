"""The recipe that cuts an article into chunks for a retrieval index."""

import re

import pytest
from helpers import FIXTURES, ROOT, URL, define, examples, page, parse, prose

RECIPE = define(next(code for code in examples(ROOT / "docs" / "recipes.md") if "def chunks" in code))
SIZE = 200
FILLER = prose(170)


def cut(*blocks):
    markdown = "\n\n".join(blocks)
    texts = [text for _, section in RECIPE["sections"](markdown) for text in RECIPE["cut"](section, SIZE)]
    assert max(map(len, texts)) <= SIZE
    return texts


def test_each_chunk_carries_its_heading_path():
    headings = "<h2>Install</h2><h3>Linux</h3>%s<h4><code>apt</code> &amp; *more*</h4>%s<h3>C#</h3>%s<h2>Use</h2>"
    found = list(RECIPE["chunks"](page(headings % ((f"<p>{FILLER}</p>",) * 3)), URL))
    paths = [None, "Install > Linux", "Install > Linux > apt & *more*", "Install > C#", "Use"]
    assert [chunk["section"] for chunk in found] == paths
    assert found[1]["text"] == f"## Install\n\n### Linux\n\n{FILLER}"
    assert (found[0]["url"], found[0]["title"]) == (URL, "Life at the harbour office")


@pytest.mark.parametrize("size", [250, 600, 1500])
def test_nothing_is_lost_from_a_real_page(size):
    html = (FIXTURES / "pack" / "manual.html").read_bytes()
    texts = [chunk["text"] for chunk in RECIPE["chunks"](html, URL, size)]
    words = iter(" ".join(texts).split())
    assert all(word in words for word in parse(html, mode="accurate").to_markdown(links=False, images=False).split())
    assert all(len(text) <= size and text.count("```") % 2 == 0 for text in texts)


def test_a_term_stays_with_its_definition():
    terms = "".join(f"<dt>term{number}</dt><dd>meaning{number}. {prose(90 + 17 * number)}</dd>" for number in range(9))
    texts = [chunk["text"] for chunk in RECIPE["chunks"](page(f"<dl>{terms}</dl>"), URL, 300)]
    assert [re.findall(r"term(\d)", text) for text in texts] == [re.findall(r"meaning(\d)", text) for text in texts]
    assert "term8" in "".join(texts)


@pytest.mark.parametrize("block", ["- one\n- two and three", "```sh\nmake all\n```", "| a |\n| --- |\n| b |"])
def test_a_lead_in_stays_with_what_it_introduces(block):
    assert cut(FILLER, "Do it like this.", block) == [FILLER, f"Do it like this.\n\n{block}"]
    assert cut(f"{prose(400)} Like this.", block)[-1].endswith(f"Like this.\n\n{block}")


def test_a_post_stays_with_its_header():
    assert cut(FILLER, "**Ann** · 2024-05-01", FILLER) == [FILLER, f"**Ann** · 2024-05-01\n\n{FILLER}"]


def test_code_is_split_between_lines():
    lines = [f"    step({number})" if number % 7 else "" for number in range(1, 60)]
    texts = cut("Run:", "\n".join(["````python", *lines, "````"]))
    assert texts[0].startswith("Run:\n\n````python\n") and len(texts) > 3
    assert "\n".join(re.search(r"````python\n(.*)\n````\Z", text, re.DOTALL)[1] for text in texts) == "\n".join(lines)


def test_a_table_is_split_between_rows():
    head, rows = "| a | b |\n| --- | --- |\n", [f"| {number} | b |" for number in range(60)]
    texts = cut(head + "\n".join(rows))
    assert all(text.startswith(head) for text in texts)
    assert "\n".join(text.removeprefix(head) for text in texts).split("\n") == rows


def test_a_list_is_split_between_items():
    items = [f"{number}. Item\n{' ' * len(f'{number}. ')}- Inner" for number in range(1, 40)]
    texts = cut("\n".join(items))
    assert "\n".join(texts) == "\n".join(items) and all(text.endswith("Inner") for text in texts)


def test_code_in_an_item_in_a_callout_keeps_its_frame():
    texts = cut("> [!WARNING]\n>\n> 3. Run:\n>\n>    ```sh\n" + ">    make all\n" * 40 + ">    ```")
    assert all(text.startswith("> [!WARNING]\n>\n> 3. ") and text.endswith(">    ```") for text in texts)
    code = [token.content for text in texts for token in RECIPE["PARSER"].parse(text) if token.type == "fence"]
    assert "".join(code) == "make all\n" * 40


@pytest.mark.parametrize(
    ("text", "joint", "end"),
    [(prose(900), " ", "."), ("磨坊再次转动。" * 90, "", "。"), ("ก" * 900, "", "ก")],
    ids=["latin", "han", "thai"],
)
def test_a_paragraph_is_split_between_sentences(text, joint, end):
    texts = cut(text)
    assert joint.join(texts) == text and all(each.endswith(end) for each in texts)
