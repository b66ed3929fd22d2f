"""No class word, unclosed tag or wrong page type costs a page its story."""

import random
import re

import pytest
from helpers import SENTENCES, URL, parse
from invariants import check_renderings
from vocabulary import TAGS, WORDS

from readability import Readability
from readability._accurate.score import model
from readability._constructs.editing import Tree
from readability._dom.node import Node
from readability._dom.page import load
from readability._dom.trace import Trace
from readability._markup.css import StyleSheets

H1 = "<h1>Life at the harbour office</h1>"
HEAD = "<title>Life at the harbour office</title><body>"
FORMULA = "<p>It is <math><mi>x</mi></math> high.</p>"
PICTURES = '<img src="/a.jpg"><img src="/b.jpg">'
REWRITES = {"gutter", "code-label", "permalink", "icon", "unseen", "fallback", "formula", "tab", "repeat"}


def paragraphs(count, first=0):
    return "".join(f"<p>Part {n} begins here. {SENTENCES[n % 5]}</p>" for n in range(first, first + count))


def story(inner="", *, named="", after=""):
    return f'{HEAD}<article class="{named}">{H1}{paragraphs(4)}{inner}{paragraphs(3, 4)}</article>{after}'


def assert_whole(article, what=""):
    assert article is not None, what
    for form in (article.text_content, article.to_text(), article.to_markdown(), article.to_html()):
        assert re.findall(r"Part (\d) begins here", form) == list("0123456"), what


INNER = [
    "<div {}><p>{}</p>" + FORMULA + "</div>",
    "<div {}>" + PICTURES + "<p>{}</p></div>",
    "<div class=gallery><div {}><img src=/c.jpg><p>{}</p></div><img src=/d.jpg></div>",
    "<div class=highlight><div {}>{}</div><pre>x = 1</pre></div>",
    "<p {}>{}</p>",
    "<p><span {}><b>{}</b><math><mi>y</mi></math></span></p>",
    '<p>See <a href="#top" {}>{}</a> ' + SENTENCES[0] + "</p>",
    "<pre {}><span>{}</span>\n<span>b</span></pre>",
    "<ul {}><li>{}<li><span>b</span></ul>",
    "<table {}><tr><td>1<td>{}<tr><td>2<td>b</table>",
    "<blockquote {}><p>{}</p></blockquote>",
    "<figure {}><img src=/e.jpg><figcaption>{}</figcaption></figure>",
    "<h2 {}>{}</h2>",
    "<details {}><summary>More</summary><p>{}</p></details>",
]


@pytest.mark.parametrize("part", range(8), ids="every eighth word from {}".format)
def test_no_class_word_costs_the_story(part):
    assert len(WORDS) > 400
    for word in WORDS[part::8]:
        inner = [form.format(f'class="{word}"', f"Zebra {n}. {SENTENCES[n % 5]}") for n, form in enumerate(INNER)]
        random.Random(word).shuffle(inner)
        assert_whole(parse(story(FORMULA + PICTURES, named=f"gallery tag-{word} has-{word}"), mode="accurate"), word)
        explanation = Readability(story("".join(inner)), mode="accurate").explain()
        assert_whole(explanation.article, word)
        assert [each for each in explanation.decisions if "Zebra" in each.text and each.rule in REWRITES] == [], word


@pytest.mark.parametrize(
    "named", ["katex", "tex2jax_ignore mathjax_ignore", "gallery clone", "editsection", "sr-only x-block"]
)
def test_a_wrapper_that_is_named_like_a_trimming(named):
    article = parse(f'{HEAD}<main><section class="{named}">{H1}{paragraphs(4)}{FORMULA}{PICTURES}{paragraphs(3, 4)}</section></main>', mode="accurate")  # fmt: skip
    assert_whole(article)
    assert "$x$" in article.to_markdown() and article.content.count("<img") == 2 and article.confidence > 0.9


@pytest.mark.parametrize(
    ("tag", "text", "repeats", "goes"),
    [
        pytest.param("span", "(opens in a new browser tab or window)", "", True, id="a hint"),
        pytest.param("div", "Copy to clipboard", "", True, id="a copy label"),
        pytest.param("div", "\n".join(map(str, range(500))), "", True, id="line numbers"),
        pytest.param("p", "The gate opens at seven each day.", "", False, id="a sentence"),
        pytest.param("p", "The gate opens at seven each day.", "The gate opens at seven each day.", True, id="a repeated sentence"),
        pytest.param("p", "港の時計塔が動き始めた。", "", False, id="a Japanese sentence"),
        pytest.param("span", SENTENCES[4], "", False, id="a sentence in a span"),
    ],
)  # fmt: skip
def test_only_a_trimming_can_be_dropped(tag, text, repeats, goes):
    node = Node(tag, {}, [text])
    page = load("<p>")
    tree = Tree(root := Node("div", {}, [node]), page, StyleSheets(page), lambda kind, text: False, Trace())
    assert tree.drop(node, repeats=repeats) is goes
    tree.settle()
    assert root.children == ([] if goes else [node])


def test_confidence_is_that_of_what_arrives():
    icons = "".join(f'<p><i class="material-icons">arrow_forward_{n}</i></p>' for n in "abcdefgh")
    assert parse(f"{HEAD}<article>{H1}{icons}</article>", mode="accurate") is None
    assert parse(f"{HEAD}<article>{H1}{icons}<p>Open at seven.</p></article>", mode="accurate").confidence < 0.2


OPENINGS = {
    "after the headline": HEAD + H1 + "{}" + paragraphs(7),
    "in an article": f"{HEAD}<main><article>{H1}" + "{}" + f"{paragraphs(7)}</article></main><footer>Printed by hand</footer>",
    "before the body's box": f"{HEAD}<header>{H1}</header>" + "{}" + f"<div class=body>{paragraphs(7)}</div>",
    "amid the story": story("{}"),
    "before the headline": HEAD + "{}" + H1 + paragraphs(7),
}  # fmt: skip


@pytest.mark.parametrize("place", OPENINGS)
def test_no_unclosed_tag_costs_the_story(place):
    for tag in TAGS:
        html = OPENINGS[place].format(f"<{tag}{' href=/' * (tag == 'a')}><span>By Ann Lee</span>")
        assert_whole(parse(html, mode="accurate"), tag)


@pytest.mark.parametrize("tag", ["footer", "nav", "aside"])
def test_the_last_box_of_a_page_is_not_taken_for_an_unclosed_one(tag):
    notices = "".join(f"<p>Zebra Press is registered under number {n}, and answers for none of what it prints.</p>" for n in range(3))  # fmt: skip
    assert "Zebra" not in parse(story(after=f"<{tag}>{notices}</{tag}>"), mode="accurate").text_content


@pytest.fixture
def as_thread(monkeypatch):
    monkeypatch.setattr(model, "likeliest_type", lambda *_: model.PageType.FORUM)
    return lambda html: parse(html, mode="accurate", url=URL)


def table(name):
    rows = "".join(f"<tr><td>{name} {n}<td>{n * 17}<td>Local" for n in range(8))
    return f"<table><tr><th>Store<th>Peak<th>Kind{rows}</table>"


def test_an_article_that_is_taken_for_a_thread_keeps_its_tables(as_thread):
    html = f"{HEAD}<article>{H1}{paragraphs(1)}{table('Jay')}{paragraphs(1, 1)}<h2>Disk use</h2>{table('Ibis')}{paragraphs(1, 2)}</article>"
    article = as_thread(html)
    assert article.to_markdown().count("| Local |") == 16 and "## Disk use" in article.to_markdown()
    assert article.posts == ()


def post(n, inner, heading=""):
    return f"<div class=post><div class=meta><a class=author href=/u/{n}>user{n}</a> <time>10:{n}5</time></div>{heading}<div class=content>{inner}</div></div>"


def test_a_live_blog_keeps_its_headings_and_summaries(as_thread):
    posts = [post(n, paragraphs(1, n), f"<h2>News from gate {n}</h2>") for n in range(7)]
    posts.insert(3, f"<div class=key><p>Zebra. {SENTENCES[0]} {SENTENCES[1]}</p></div>")
    article = as_thread(f"{HEAD}<article>{H1}<div class=posts>{''.join(posts)}</div></article>")
    assert_whole(article)
    assert re.findall("gate \\d|Zebra", article.to_text()) == [*(f"gate {n}" for n in range(3)), "Zebra", *(f"gate {n}" for n in range(3, 7))]  # fmt: skip
    assert [each.text[:6] for each in article.posts] == [f"Part {n}" for n in range(7)]


def test_a_post_may_be_only_a_picture(as_thread):
    posts = [post(n, "<p><img src=/door.jpg></p>" if n == 2 else paragraphs(2, 2 * n)) for n in range(4)]
    article = as_thread(f"{HEAD}{H1}<div class=posts>{''.join(posts)}</div>")
    assert [(each.author, "door.jpg" in each.content) for each in article.posts] == [(f"user{n}", n == 2) for n in range(4)]  # fmt: skip


@pytest.mark.parametrize("form", [pytest.param("<div class=book><div class=title>{}</div><div class=author>{}</div></div>", id="title and author"), pytest.param("<div class=entry><p>{}</p><div class=author>{}</div><p>A plain account, told well by one who was there at the time.</p></div>", id="with a description")])  # fmt: skip
def test_the_authors_of_a_reading_list_are_text_and_no_byline(form):
    books = {"The Tide Book": "Ann Lee", "Salt and Oak": "Bo Wren", "Low Water": "Cy Marsh"}
    article = parse(story("<h2>Further reading</h2>" + "".join(form.format(*each) for each in books.items())), mode="accurate")  # fmt: skip
    assert all(name in article.to_text() for name in books.values())
    assert article.byline is None


@pytest.mark.parametrize(
    "inner",
    [
        pytest.param('<pre class="tab"><span>e|--0--|</span>\n<span>B|--1--|</span></pre>', id="a guitar tab"),
        pytest.param('<pre class="language-py tab-size-4"><span>a</span>\n<span>b</span></pre>', id="a tab-size class"),
        pytest.param("<table><tr><th>Name<th>Note<tr><td>Wheel<td>Oak<tr><td>Race<td>Stone<tr><td>\u200b<td></table>", id="a zero-width cell"),
        pytest.param('<div class="highlight code"><div class=line>x = 1</div><div class=line>\u200b</div><div class=line>y = 2</div></div>', id="a zero-width line of code"),
        pytest.param("<p>" + "abc<wbr>" * 2100 + "</p>", id="many wbr"),
        pytest.param("<p>" + "abc<WBR class=x>" * 2100 + '<img alt="<wbr>" src=a.png></p>', id="many wbr in upper case and one in an alt"),
    ],
)  # fmt: skip
def test_odd_markup_raises_nothing(inner):
    explanation = Readability(story(inner), mode="accurate").explain()
    assert_whole(explanation.article)
    assert explanation.article == parse(story(inner), mode="accurate")
    check_renderings(explanation.article)
