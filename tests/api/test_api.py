import copy
import dataclasses
import inspect
import io
import json
import logging
import pickle
import re
import subprocess
import sys
from pathlib import Path

import html5lib
import lxml.html
import parsel
import pytest
from helpers import BODY, MODES, NEWS, URL, page, parse, prose, tree
from lxml import etree

import readability
from readability import Article, LimitError, Readability, ReadabilityError, SiblingGate, is_probably_readerable

XHTML = page().replace("<html>", '<html xmlns="http://www.w3.org/1999/xhtml">')


def test_the_public_names_and_arguments():
    def arguments(function):
        return " ".join(inspect.signature(function).parameters)

    assert " ".join(readability.__all__) == (
        "Article Chunk Decision Document Entry Explanation LimitError Post Readability ReadabilityError SiblingGate "
        "is_probably_readerable"
    )
    assert arguments(Readability) == (
        "source url encoding mode root exclude include favor comments sibling_gate max_elems_to_parse nb_top_candidates "
        "char_threshold classes_to_preserve keep_classes disable_json_ld serializer allowed_video_regex link_density_modifier"
    )
    assert arguments(is_probably_readerable) == "source mode encoding min_content_length min_score visibility_checker"
    assert arguments(readability.Decision) == "text kept rule detail path element"
    assert arguments(readability.Post) == "author published_time text content url depth score accepted"
    assert arguments(readability.Entry) == "title url image text"
    assert arguments(readability.Chunk) == "text headings anchor"
    assert arguments(Readability.parse) == "self allow_empty"
    assert arguments(Article.to_markdown) == "self links images front_matter title"
    assert arguments(Article.chunks) == "self size length links images"
    assert arguments(SiblingGate) == "min_score score_ratio class_bonus paragraph_length max_link_density paragraphs"
    assert " ".join(parse(NEWS).to_dict()) == (
        "title byline dir lang content text_content length excerpt site_name published_time"
    )


def test_importing_loads_no_optional_part():
    late = {"ada_url", "cssselect", "nh3", "regex", "tqdm", "w3lib", "readability._accurate", "readability._cli"}
    late |= {"json_repair", "mistune"}
    code = f"import readability, sys; print({late!r} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "make",
    [
        pytest.param(str.encode, id="bytes"),
        pytest.param(tree, id="an HTML tree"),
        pytest.param(etree.HTML, id="etree.HTML"),
        pytest.param(lambda html: lxml.html.parse(io.StringIO(html)), id="an ElementTree"),
        pytest.param(lambda html: tree(html).body, id="a body element"),
        pytest.param(lambda html: parsel.Selector(text=html).root, id="parsel"),
        pytest.param(lambda html: html5lib.parse(html, treebuilder="lxml"), id="html5lib"),
        pytest.param(lambda html: etree.fromstring(XHTML), id="XHTML"),
    ],
)
def test_every_kind_of_source_gives_the_same_article(make, mode):
    assert parse(make(page()), mode=mode) == parse(page(), mode=mode)
    assert is_probably_readerable(make(page()), mode=mode)


@pytest.mark.parametrize("mode", MODES)
def test_an_inner_element_acts_like_root(mode):
    html = page(after=f'<div id="other"><p>Other story. {prose(700)}</p></div>Loose tail')
    article = parse(tree(html).get_element_by_id("other"), mode=mode)
    assert article == parse(html, root="#other", mode=mode)
    assert article.title == "Life at the harbour office"
    assert article.to_text() == f"Other story. {prose(700)}"


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lxml.html.fromstring, id="html.fromstring"),
        pytest.param(lxml.html.fragment_fromstring, id="html.fragment_fromstring"),
        pytest.param(etree.fromstring, id="etree.fromstring"),
    ],
)
def test_a_fragment(make):
    assert parse(make(f"<p>{prose(200)}</p>")).text_content == prose(200)


@pytest.mark.parametrize("mode", MODES)
def test_the_callers_tree_is_left_alone_and_calls_repeat(mode):
    document = tree(NEWS)
    before = etree.tostring(document)
    reader = Readability(document, mode=mode, exclude="h2", url=URL)
    assert reader.parse() == reader.parse() == reader.explain().article
    is_probably_readerable(document, mode=mode)
    assert etree.tostring(document) == before


def test_links_are_resolved_against_url_base_url_and_base():
    html = page('<p>See <a href="x">this</a> and <a href="#y">that</a>.</p>')

    def links(source, **options):
        return re.findall('href="(.*?)"', parse(source, **options).content)

    assert links(html) == ["x", "#y"]
    assert links(html, url=URL) == ["https://example.com/news/x", "#y"]
    assert links(lxml.html.fromstring(html, base_url=URL)) == ["https://example.com/news/x", "#y"]
    assert links(lxml.html.fromstring(html, base_url="/saved/page.html")) == ["x", "#y"]
    based = html.replace("<head>", '<head><base href="/b/">')
    assert links(based, url=URL) == ["https://example.com/b/x", "https://example.com/b/#y"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "make",
    [
        pytest.param(str, id="str"),
        pytest.param(tree, id="tree"),
        pytest.param(lambda html: html5lib.parse(html, treebuilder="lxml"), id="html5lib"),
    ],
)
def test_root_and_exclude_act_on_the_content_alone(make, mode):
    article = parse(make(NEWS), mode=mode, root="main, article", exclude=["h2", "head", "main > p, figure"])
    assert article.site_name == "Saltings Gazette"
    assert article.text_content.count("The wheel of the tide mill") == 1
    assert not re.search("Flour by|Enjoying|Seawater", article.text_content)
    assert parse(make(NEWS), mode=mode, root="#nothing") is None
    assert parse(make(NEWS), mode=mode, exclude="body") is None
    assert parse(make(NEWS), mode=mode, root="body") == parse(make(NEWS), mode=mode)


def test_a_header_that_lxml_failed_to_end_does_not_swallow_the_article():
    html = f'<header class="header"><div><button><div>Menu</header><main>{BODY}</main><footer>Foot</footer>'
    assert parse(tree(html)).to_text() == parse(html).to_text() == parse(BODY).to_text()


def test_exclude_keeps_the_text_after_an_element():
    assert "before  after" in parse(page("<p>before <b>gone</b> after</p>"), exclude="b").text_content


def test_an_article_is_plain_data():
    article = parse(page('<pre class="language-c">x;</pre>'), serializer=lambda element: "other")
    with pytest.raises(dataclasses.FrozenInstanceError):
        article.title = "new"
    assert article.content == "other"
    assert article.length == len(article.text_content)
    assert "_rendering" not in repr(article)
    for twin in (pickle.loads(pickle.dumps(article)), copy.deepcopy(article), dataclasses.replace(article)):
        assert twin == article
        assert hash(twin) == hash(article)
        assert "```c\nx;\n```" in twin.to_markdown()


def test_an_article_rebuilt_from_json_or_given_new_content_renders_it():
    article = parse(NEWS)
    assert Article(**json.loads(json.dumps(article.to_dict()))).to_markdown() == article.to_markdown()
    assert dataclasses.replace(article, content="<h2>New</h2>").to_markdown() == "## New"


def test_the_serializer_gets_text_that_lxml_would_refuse():
    article = parse(page("<p>a\x01b</p>"), serializer=lambda element: element.text_content())
    assert article.content == article.text_content


@pytest.mark.parametrize(
    ("source", "options", "error", "advice"),
    [
        pytest.param(None, {}, TypeError, "pass a str", id="None"),
        pytest.param(parsel.Selector(text="x"), {}, TypeError, "selector.root", id="a selector"),
        pytest.param(Path("x"), {}, TypeError, "read_bytes", id="a path"),
        pytest.param(etree.Comment("x"), {}, TypeError, "pass an element", id="a comment node"),
        pytest.param("", {"encoding": "utf-8"}, TypeError, "bytes only", id="an encoding for a str"),
        pytest.param(b"", {"encoding": "klingon"}, ReadabilityError, "such as 'utf-8'", id="an unknown encoding"),
        pytest.param("", {"mode": "best"}, ReadabilityError, "'mozilla' or 'accurate'", id="an unknown mode"),
        pytest.param("", {"url": "example.com"}, ReadabilityError, "absolute", id="a relative url"),
        pytest.param("", {"root": "p >"}, ReadabilityError, "root='p >'", id="a broken root"),
        pytest.param("", {"root": ["p"]}, TypeError, "a CSS selector", id="a list as root"),
        pytest.param("", {"exclude": ["p", "a::text"]}, ReadabilityError, "exclude='a::text'", id="a pseudo-element in exclude"),
        pytest.param("", {"exclude": "svg|a"}, ReadabilityError, "CSS selector", id="a namespace in exclude"),
        pytest.param("", {"char_threshold": "5"}, TypeError, "whole number", id="a str as threshold"),
        pytest.param("", {"nb_top_candidates": -1}, ReadabilityError, "0 or more", id="negative candidates"),
        pytest.param("", {"link_density_modifier": float("nan")}, ReadabilityError, "a number", id="NaN as modifier"),
        pytest.param("", {"keep_classes": "no"}, TypeError, "True or False", id="a str as flag"),
        pytest.param("", {"comments": 1}, TypeError, "True or False", id="an int as flag"),
        pytest.param("", {"serializer": "html"}, TypeError, "a function", id="a str as serializer"),
        pytest.param("", {"allowed_video_regex": "("}, ReadabilityError, "regular expression", id="a broken regex"),
        pytest.param("", {"sibling_gate": {}}, TypeError, "a SiblingGate", id="a dict as gate"),
    ],
)  # fmt: skip
def test_a_wrong_argument_says_what_to_pass(source, options, error, advice):
    with pytest.raises(error, match=advice):
        Readability(source, **options)


def test_errors_are_value_errors_and_pickle():
    error = pickle.loads(pickle.dumps(LimitError("too large")))
    assert isinstance(error, ReadabilityError) and isinstance(error, ValueError)
    assert str(error) == "too large"


@pytest.mark.parametrize("mode", MODES)
def test_debug_logging_names_the_rules_and_changes_nothing(caplog, mode):
    quiet = parse(NEWS, mode=mode)
    with caplog.at_level(logging.DEBUG, logger="readability"):
        assert parse(NEWS, mode=mode) == quiet
    assert "keep" in caplog.text and "drop" in caplog.text


@pytest.mark.parametrize("mode", MODES)
def test_the_pre_check_takes_a_visibility_checker(mode):
    assert not is_probably_readerable(BODY, mode=mode, visibility_checker=lambda element: element.tag != "p")
    assert is_probably_readerable(BODY.replace("<p>", "<p hidden>"), mode=mode, visibility_checker=lambda _: True)
