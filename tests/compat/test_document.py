"""The stand-in for readability-lxml."""

import inspect
import json
import os
import pickle
import re
import subprocess
import sys

import lxml.etree
import pytest
from helpers import BODY, NEWS, ROOT, URL, page, prose, require, tree

import readability
from readability import Document
from readability.cleaners import clean_attributes
from readability.readability import REGEXES, Unparseable


def test_a_caller_observes_the_same_as_with_the_real_package():
    real = os.environ.get("READABILITY_LXML_PYTHON")
    require(real, "READABILITY_LXML_PYTHON, the Python of a venv with readability-lxml")

    def observed(*python):
        done = subprocess.run(
            [*python, ROOT / "tests/drop_in.py"], input=NEWS.encode(), stdout=subprocess.PIPE, check=True
        )
        return json.loads(done.stdout)

    assert observed(sys.executable) == observed(real, "-I")


def test_the_import_paths_and_arguments():
    assert readability.readability.Document is Document
    assert " ".join(inspect.signature(Document).parameters) == (
        "input positive_keywords negative_keywords url min_text_length retry_length xpath handle_failures"
    )
    assert readability.htmls.get_title(tree(NEWS)) == Document(NEWS).title()


@pytest.mark.parametrize(
    ("source", "cause"),
    [("", "empty"), (b"%PDF-1.7", "not text"), ("<div>" * 3000, "2,048"), (3, "got int")],
    ids=["empty", "pdf", "deep", "int"],
)
def test_unusable_input(source, cause):
    with pytest.raises(Unparseable, match=cause) as raised:
        Document(source).summary()
    assert cause in str(pickle.loads(pickle.dumps(raised.value)))


@pytest.mark.parametrize(
    "keywords",
    [
        pytest.param(["zoo"], id="a list"),
        pytest.param("other, zoo", id="a str with commas"),
        pytest.param(b"zoo", id="bytes"),
        pytest.param(["other, zoo"], id="a list with commas"),
        pytest.param(re.compile("z.o"), id="a pattern"),
    ],
)
def test_keywords_choose_the_container(keywords):
    def two(first, second):
        one, other = f'<div class="{first}">{BODY}<p>{prose(400)}</p></div>', f'<div class="{second}">zebra{BODY}</div>'
        return "".join(f"<div><div>{part}<hr></div><hr></div>" for part in (one, other))

    assert "zebra" not in Document(two("a", "zoo")).summary()
    assert "zebra" in Document(two("a", "zoo"), positive_keywords=keywords).summary()
    assert "zebra" in Document(two("zoo", "a"), negative_keywords=keywords).summary()


def test_retry_length():
    html = f'<p>{prose(100)}</p><div class="sidebar"><p>zebra {prose(900)}</p></div>'
    assert "zebra" in Document(html).summary()
    assert "zebra" not in Document(html, retry_length=50).summary()


def test_keep_all_images():
    document = Document(page("<div>" + '<figure><img src="a.png"></figure>' * 3 + "</div>"), url=URL)
    assert len(tree(document.summary()).xpath("//img")) == 0
    assert len(tree(document.summary(keep_all_images=True)).xpath("//img")) == 3


def test_handlers_and_script_links_are_removed():
    document = Document(page('<p onclick="run()">Some <a href=" JavaScript:run()">text</a> here.</p>'))
    assert "text</a> here" in document.summary()
    assert "run()" not in document.summary() + document.content()


def test_a_local_page_keeps_its_pictures():
    assert 'src="file:///pages/a.png"' in Document(page('<p><img src="a.png">'), url="file:///pages/b.html").summary()


def test_a_short_article_is_not_traded_for_a_longer_comment():
    html = f'<article><p>{prose(60)}</p></article><div id="comments"><p>zebra {prose(150)}</p></div>'
    assert "harbour" in Document(html).summary() and "zebra" not in Document(html).summary()


def test_a_page_that_is_one_video():
    video = '<iframe src="https://www.youtube.com/embed/a"></iframe>'
    html = f'{video}<iframe src="https://ads.example/"></iframe><form><input></form>'
    assert Document(html).summary() == f'<body id="readabilityBody">{video}</body>'


def test_min_text_length_says_what_a_paragraph_is():
    assert Document("<p>Short.</p>", min_text_length=5).summary(True) == "<div><p>Short.</p></div>"


def test_a_replaced_word_list_takes_effect(monkeypatch):
    html = page(f'<p class="Teaser">zebra {prose(90)}</p>')
    assert "zebra" in Document(html).summary()
    monkeypatch.setitem(
        REGEXES, "unlikelyCandidatesRe", re.compile(REGEXES["unlikelyCandidatesRe"].pattern + "|teaser")
    )
    assert "zebra" not in Document(html).summary()


@pytest.mark.parametrize("depth", [pytest.param(0, id="shallow"), pytest.param(300, id="deep")])
def test_xpath_points_into_the_page_as_it_was_given(depth):
    html = page("<p hidden>a</p><p>zebra, <o:p>okapi</o:p></p>", before="<div>" * depth)
    paths = tree(Document(html, xpath=True).summary()).xpath("//*[contains(text(), 'zebra') or text() = 'okapi']/@x")
    assert [tree(html).xpath(path)[0].text for path in paths] == ["zebra, ", "okapi"]
    assert max(map(len, paths)) <= 400


XHTML = page("<p>zebra</p>").replace("<html>", '<html xmlns="http://www.w3.org/1999/xhtml">')


@pytest.mark.parametrize(
    "source",
    [
        lxml.etree.fromstring(XHTML),
        lxml.etree.HTML(XHTML).getroottree(),
        tree(XHTML).find(".//article"),
        tree(f"<html><body></body></html>{page('<p>zebra</p>')}"),
        tree(page('<p {a}="b" @c="d"><i hidden>a</i>zebra\x01 <a href="\x01">\x0c</a></p>')),
    ],
    ids=["xhtml", "etree", "element", "after the end", "control characters"],
)
def test_any_tree_is_read_and_left_alone(source):
    before = lxml.etree.tostring(source, method="html")
    document = Document(source, url=URL, xpath=True)
    assert "zebra" in document.content() and "zebra" in document.summary()
    assert "zebra" in document.html.text_content()
    assert lxml.etree.tostring(source, method="html") == before


def test_clean_attributes_reads_only_attributes():
    kept = """<a title="a > b width=3" data-width='4'>style="c"</a>"""
    assert clean_attributes(kept.replace("<a", "<a\nonClick = 'a()' width=3")) == kept


def test_the_author_is_the_byline_where_no_meta_tag_names_one():
    byline = '<p class="byline">Bo Wren</p>'
    assert Document(page(byline, head='<meta name="author" content="Ada Tern">')).author() == "Ada Tern"
    assert Document(page(byline)).author() == "Bo Wren"
    assert Document(page()).author() == "[no-author]"
