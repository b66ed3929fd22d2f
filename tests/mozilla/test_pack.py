"""Exact recall and leaks on the labelled pages, and what upstream is known to do."""

import re
from collections import Counter

import pytest
from helpers import BODY, FIXTURES, MODES, parse, prose, tree

from readability import SiblingGate, is_probably_readerable

PACK = {path.stem: path.read_text("utf-8") for path in sorted((FIXTURES / "pack").glob("*.html"))}


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def outcomes(name, mode):
    """Return each block's label, text, and whether its own words are in the article."""
    blocks = tree(PACK[name]).xpath("//*[@data-block]")
    counts = Counter(word for block in blocks for word in words(block.text_content()))
    headline = words(tree(PACK[name]).findtext(".//h1"))
    found = words(parse(PACK[name], mode=mode).to_text())
    for block in blocks:
        own = {word for word in words(block.text_content()) if counts[word] == 1} - headline
        assert own and (own <= found or own.isdisjoint(found)), block.text_content()
        yield block.get("data-block"), block.text_content(), own <= found


def leaks(mode):
    return [text[:12] for name in PACK for label, text, kept in outcomes(name, mode) if kept and label != "article"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", PACK)
def test_every_article_block_is_kept(name, mode):
    assert [text for label, text, kept in outcomes(name, mode) if label == "article" and not kept] == []


def test_the_default_mode_leaks_only_neutral_promotions():
    assert leaks("mozilla") == ["Enjoying our", "Download our", "Join forty t", "Members save"]


def test_the_accurate_mode_leaks_nothing():
    assert leaks("accurate") == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("twin", ["plain-divs", "malformed"])
def test_plain_and_malformed_markup_give_the_same_text(twin, mode):
    assert parse(PACK[twin], mode=mode).to_text() == parse(PACK["landmarks"], mode=mode).to_text()


def gets_in(length, link=0, href="/offer", end=".", **gate):
    text = ("Zebra " * 30)[: length - link - 1].rstrip().ljust(length - link - 1, "z")
    paragraph = f'<p>{text}<a href="{href}">{"k" * link}</a>{end}</p>'
    html = f"<main><article>{BODY}</article>{paragraph}</main>"
    return "Zebra" in parse(html, sibling_gate=SiblingGate(**gate)).text_content


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        pytest.param({"length": 126, "link": 18}, True, id="long with a short link"),  # 0.143
        pytest.param({"length": 126, "link": 35}, False, id="long with a long link"),  # 0.278
        pytest.param({"length": 126, "link": 35, "href": "#offer"}, True, id="a fragment link counts less"),
        pytest.param({"length": 126, "link": 110, "href": "#offer"}, False, id="nearly all a fragment link"),
        pytest.param({"length": 60}, True, id="a short sentence"),
        pytest.param({"length": 59, "end": "z"}, False, id="short and no sentence"),
        pytest.param({"length": 60, "link": 3}, False, id="short with a link"),
        pytest.param({"length": 79}, True, id="79 characters"),
        pytest.param({"length": 80}, False, id="exactly 80 characters"),
        pytest.param({"length": 81}, True, id="81 characters"),
        pytest.param({"length": 126, "link": 18, "max_link_density": 0.1}, False, id="a lower max_link_density"),
        pytest.param({"length": 126, "link": 18, "paragraph_length": 200}, False, id="a higher paragraph_length"),
        pytest.param({"length": 126, "paragraphs": False}, False, id="long with paragraphs off"),
        pytest.param({"length": 60, "paragraphs": False}, False, id="short with paragraphs off"),
    ],
)
def test_the_sibling_gate_for_paragraphs(paragraph, expected):
    assert gets_in(**paragraph) is expected


def test_the_sibling_gate_for_scores():
    def is_kept(name, **gate):
        html = f'<main><div class="a">{BODY * 3}</div><div class="{name}"><p>Zebra {prose(40)}</p><hr></div></main>'
        return "Zebra" in parse(html, sibling_gate=SiblingGate(**gate)).text_content

    assert is_kept("a") and not is_kept("a", class_bonus=0)
    assert not is_kept("b") and not is_kept("b", score_ratio=0) and not is_kept("b", min_score=0)
    assert is_kept("b", score_ratio=0, min_score=0)


@pytest.mark.parametrize("length", [120, 199, 499, 500, 999, 1500], ids="length {}".format)
@pytest.mark.parametrize("threshold", [200, 500, 1000], ids="threshold {}".format)
def test_the_character_threshold_is_no_cliff(length, threshold):
    html = f"<article><p>{prose(length)}</p></article>"
    assert parse(html, char_threshold=threshold).text_content == prose(length)


def test_none_means_no_text_and_a_near_empty_page_gives_its_navigation():
    assert parse("<body><div> </div><img src=a.png></body>") is None
    html = '<nav class="nav-menu"><a href="/">Home</a> <a href="/about">About</a></nav><div id="app"></div>'
    assert parse(html).to_text() == "Home About"
    assert parse(html, mode="accurate") is None


@pytest.mark.parametrize(
    "html",
    [
        pytest.param("<ul>" + f"<li><p>{prose(300)}</p></li>" * 5 + "</ul>", id="paragraphs in list items"),
        pytest.param(f"<p>{prose(139)}</p>" * 10, id="ten of 139 characters"),
        pytest.param(f"<p>{prose(400)}</p>", id="one of 400 characters"),
        pytest.param(f"<p>{prose(408)}</p>", id="one of 408 characters"),
        pytest.param(f"<p>{prose(540)}</p>", id="one of 540 characters"),
    ],
)
def test_the_default_pre_check_says_no_where_parse_succeeds(html):
    assert not is_probably_readerable(html)
    assert parse(html).length >= 400
    assert is_probably_readerable(html, mode="accurate")


def test_the_first_lone_paragraph_to_pass_has_541_characters():
    assert is_probably_readerable(f"<p>{prose(541)}</p>")
