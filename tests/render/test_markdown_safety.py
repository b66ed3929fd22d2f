"""Page text stays text in the Markdown renderers that people use, and the Markdown stays in proportion."""

import random
import re
from collections import Counter
from html import escape

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from markdown_it import MarkdownIt
from roundtrip import holding, squeeze, tree_of


def github(markdown):
    """GitHub's renderer, with raw HTML and any scheme let through."""
    return cmarkgfm.github_flavored_markdown_to_html(markdown, Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES)


RENDERERS = {
    "commonmark": MarkdownIt("commonmark").enable(["table", "strikethrough"]).render,
    "gfm-like": MarkdownIt("gfm-like").render,
    "github": github,
}
every_renderer = pytest.mark.parametrize("render", RENDERERS.values(), ids=RENDERERS)

SIGNS = [*"*_`[]()<>!#-+=|~$\\&;:.,?\"'/@^% \n", " ", " ", "__", "~~", "**", "```", "---", "1.", "amp;", "&lt;", "[^1]"]
WORDS = [
    "a",
    "word",
    "7",
    "字",
    "：",
    "。",
    "「",
    "™",
    "✅",
    "❤️",
    "é",
    "<b>",
    "<img src=x onerror=f()>",
    "](/y)",
    "[x] ",
]
ADDRESSES = [
    *("https://e.example", "https://e.example/", "HTTP://e.example/a_(b)", "ftp://e.example/~c", "https://e.example/%C3%A9"),
    *("https://e.example/__init__.py", "https://e.example/?a=1&b=2", "www.e.example", "www.e.example/a", "http://"),
    *("me@e.example", "first_last@e.example", "mailto:me@e.example"),
]  # fmt: skip
TAGS = ["b", "i", "s", "code", "span", 'a href="/x"']
FRAMES = [
    "<div>{}</div>",
    "<h2>{}</h2>",
    "<ul><li>{}</ul>",
    "<blockquote>{}</blockquote>",
    "<table><tr><th>h<th>i<tr><td>{}<td>j</table>",
]
WRITTEN_AS = {"strong": "b", "em": "i", "del": "s"}
STRUCTURE = {"html", "body", "div", "p", "thead", "tbody"}


def inline(rng, depth=0):
    parts = []
    for _ in range(rng.randint(1, 6 - 2 * depth)):
        roll = rng.random()
        if roll < 0.25 and depth < 2:
            tag = rng.choice(TAGS)
            parts.append(f"<{tag}>{inline(rng, depth + 1)}</{tag.split()[0]}>")
        elif roll < 0.28:
            parts.append("<br>")
        else:
            parts.append(escape(rng.choice(rng.choice([SIGNS, SIGNS, WORDS, ADDRESSES]))))
    return "".join(parts)


def is_bare_address(link):
    return re.search(r"://|@|\.\w", link.text_content()) and not link.get("href").startswith("/y")


def check_stays_text(html, render):
    article = holding(html)
    markdown = article.to_markdown()
    source, back = tree_of(html), tree_of(render(markdown))
    assert squeeze(back.text_content()) == squeeze(source.text_content()), (html, markdown)
    had = Counter(element.tag for element in source.iter())
    for element in back.iter():
        tag = WRITTEN_AS.get(element.tag, element.tag)
        if tag == "a":
            assert element.get("href") == "/x" or is_bare_address(element), (html, markdown)
        else:
            assert tag in STRUCTURE or had[tag], (html, markdown)


@every_renderer
def test_page_text_stays_text(render):
    rng = random.Random(0)
    for _ in range(1500):
        check_stays_text(rng.choice(FRAMES).format(inline(rng)), render)


@every_renderer
@pytest.mark.parametrize(
    "html",
    [
        "<p>See https://e.example/&lt;img src=x onerror=f()&gt; now.</p>",
        "<p>See www.e.example/&lt;img src=x onerror=f()&gt; now.</p>",
        "<p>https://e.example/<code>&lt;img src=x onerror=f()&gt;</code></p>",
        '<p><span class="math">\\(a www.e.example/\\)</span>&lt;img src=x onerror=f()&gt;</p>',
        '<p><img alt="https://e.example/<b>" src="javascript:f()">&lt;img src=x onerror=f()&gt;</p>',
    ],
)
def test_an_address_does_not_undo_the_escape_after_it(html, render):
    assert not tree_of(render(holding(html).to_markdown())).xpath("//img")


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("https://e.example/wiki/Tide_(sea), too", None),
        ("(https://e.example/~ops/a_b.sh?x=1&y=2#z).", None),
        ("www.e.example/a and first_last@e.example", None),
        ("https://e.example/__init__.py.", "<https://e.example/__init__.py>."),
        ("https://e.example/a[1]", "<https://e.example/a>\\[1\\]"),
        ("https://e.example/a%20b", "[https://e.example/a%20b](https://e.example/a%20b)"),
    ],
)
def test_bare_addresses_stay_readable(text, markdown):
    assert holding(f"<p>{escape(text)}</p>").to_markdown() == (markdown or text)


@pytest.mark.parametrize("address", ["www.e.example", "https://e.example/a"])
def test_a_footnote_after_an_address_survives(address):
    html = f'<p>{address}<sup><a href="#n">1</a></sup></p><p id="n">The note.</p>'
    assert tree_of(github(holding(html).to_markdown())).xpath("//sup/a/text()") == ["1"]


HARMFUL = [
    "&nbsp;javascript:f()",
    "&#x2003;JavaScript:f()",
    "&#1;javascript:f()",
    "java&#9;script:f()",
    "javascript&amp;colon;f()",
    "javascript&amp;#58;f()",
    "data:text/html,x",
    "file:///etc/hosts",
    "ms-msdt:x",
]


@pytest.mark.parametrize("address", HARMFUL)
def test_only_known_schemes_are_written(address):
    article = holding(
        f'<p><a href="{address}">a</a> <img src="{address}"> <img srcset="{address} 2x">'
        f'<video src="{address}" poster="{address}"></video></p><pre><a href="{address}">b</a></pre>'
    )
    for html in (article.to_html(), *(render(article.to_markdown()) for render in RENDERERS.values())):
        assert not [url for url in tree_of(html).xpath("//@href | //@src | //@srcset | //@poster") if ":" in url]


@pytest.mark.parametrize("address", ["https://e.example/a:b", "mailto:me@e.example", "tel:+1", "/a:b", "?a:b", "a"])
def test_ordinary_addresses_are_written(address):
    article = holding(f'<p><a href=" {address}">a</a></p>')
    assert article.to_markdown() == f"[a]({address})"
    assert tree_of(article.to_html()).xpath("//@href") == [address]


@pytest.mark.parametrize("note", ["javascript:f()", 'javascript:f() "a title"', "javascript:f()<br>more"])
def test_a_note_does_not_define_a_link_where_there_are_no_footnotes(note):
    markdown = holding(f'<p>a<sup><a href="#n">1</a></sup></p><p id="n">{note}</p>').to_markdown()
    assert not tree_of(cmarkgfm.markdown_to_html(markdown, Options.CMARK_OPT_UNSAFE)).xpath("//a")


LONG = "x" * 20_000
REPEATING = {
    "a link around paragraphs": f'<a href="/{LONG}">{"<p>a</p>" * 500}</a>',
    "a link around marks": f'<p><a href="/{LONG}">{"a<span><a href=/b>b</a></span>" * 500}</a></p>',
    "a link around cells": f'<a href="/{LONG}"><table>{"<tr><td>a<td>b" * 500}</table></a>',
    "references to one note": f'<p>{"a<sup><a href=#n>1</a></sup>" * 500}</p><p id="n">{LONG}</p>',
    "spanning cells": f"<table><tr><th colspan=1000 rowspan=1000>{LONG}<th>b{'<tr><td colspan=1000>a<td>b' * 500}</table>",
    "images in one picture": f'<picture><source srcset="/{LONG}">{"<img>" * 500}</picture>',
    "a head before each part": f"<table><tr><th>{LONG}<th>b{'<tr><td>a<tr><td>a<tr><td><pre>b</pre>' * 500}</table>",
    "a long first row": f"<table><tr>{'<th>a' * 500}{'<tr><td>b' * 500}</table>",
    "lines in nested lists": "<ol start=999999999><li>" * 50 + "<pre>" + "a\n" * 5000,
    "nested scripts": "<p>a" + "<sup>1" * 500,
    "nested formulas": "<math><msqrt><mi>a</mi>" * 400,
}


@pytest.mark.parametrize("html", REPEATING.values(), ids=REPEATING)
def test_output_stays_in_proportion(html):
    article = holding(html)
    assert len(article.to_markdown()) < 20 * len(html)
    assert max(len(article.to_text()), len(article.to_html())) < 4 * len(html)


def test_a_link_around_blocks_is_written_in_each_while_that_is_cheap():
    assert holding(f'<a href="/x">{"<p>a</p>" * 20}</a>').to_markdown().count("[a](/x)") == 20
    assert holding(f'<a href="/{LONG}"><p>a</p><p>b</p></a>').to_markdown() == f"[a](/{LONG})\n\nb"
