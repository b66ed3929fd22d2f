"""The stand-in for readability-lxml."""

import inspect
import json
import os
import re
import subprocess
import sys

import pytest
from helpers import BODY, NEWS, URL, page, prose, require, tree

import readability
from readability import Document
from readability.readability import Unparseable

SHAPES = """
import inspect, json, sys, lxml.html, readability
from readability import Document
html = sys.stdin.read()
def outer(markup):
    return [part.split()[0].rstrip(">") for part in markup.split("<")[1:4]]
def error(job):
    try:
        job()
    except readability.readability.Unparseable as error:
        return isinstance(error, ValueError)
print(json.dumps([
    [(p.name, repr(p.default)) for f in (Document, Document.summary) for p in inspect.signature(f).parameters.values()],
    outer(Document(html).summary()), outer(Document(html).summary(html_partial=True))[0],
    outer(Document(html).content())[0], "<script" in Document(html).content(),
    Document(html).title(), Document(html.encode()).short_title(), Document(html).author(),
    Document("<p>a").title(), Document("<p>a").short_title(), Document("<p>a").author(),
    "https://example.com/tides" in Document(lxml.html.fromstring(html), url="https://example.com/").summary(),
    error(Document("").summary), error(Document(None).summary),
]))
"""


def test_the_shapes_are_those_of_the_real_package(tmp_path):
    real = os.environ.get("READABILITY_LXML_PYTHON")
    require(real, "READABILITY_LXML_PYTHON, the Python of a venv with readability-lxml")

    def shapes(python):
        done = subprocess.run([python, "-c", SHAPES], input=NEWS.encode(), capture_output=True, cwd=tmp_path)
        return json.loads(done.stdout)

    assert shapes(sys.executable) == shapes(real)


def test_the_import_paths_and_arguments():
    assert readability.readability.Document is Document
    assert " ".join(inspect.signature(Document).parameters) == (
        "input positive_keywords negative_keywords url min_text_length retry_length xpath handle_failures"
    )
    with pytest.raises(Unparseable, match="empty"):
        Document("").summary()


@pytest.mark.parametrize("keywords", [["zoo"], "other, zoo", b"zoo", ["other, zoo"], re.compile("z.o")])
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
