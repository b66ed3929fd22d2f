"""What a reader sees of a page: hidden parts, landmarks, controls, and where blocks begin and end."""

import pytest
import scored
from helpers import prose

from readability._accurate.declared.head import Head
from readability._accurate.read import read
from readability._accurate.score.outline import Outline
from readability._dom.page import load

H1 = "<h1>Life at the harbour office</h1>"
A, B = f"<p>Ada. {prose(600)}</p>", f"<p>Bob. {prose(600)}</p>"
THREE = "".join(f"<p>Zebra {n}. {prose(60)}</p>" for n in "abc")
HIDE = "{display:none}"
OX = "<li><a href=/o>Ox</a>"


def page(inner, h1=H1):
    return f"<body><div>{h1}{A}{inner}{B}</div>"


def shows(html, page_type="article", **options):
    return "zebra" in scored.parse(html, page_type, **options).content.lower()


@pytest.mark.parametrize(
    ("shown", "unseen"),
    [
        ("<dialog open><p>Zebra</dialog>", "<dialog><p>Zebra</dialog>"),
        (f"<div hidden>Zebra {prose(194)}</div>", f"<div hidden>Zebra {prose(193)}</div>"),
        ("<div hidden><p>Zebra.<p>Ox.<p>Elk.</div>", "<div hidden><p>Zebra.<p>Ox.<p>Elk</div>"),
        ("<p aria-hidden=true>Zebra", "<div aria-hidden=true>Zebra</div>"),
        ("<p style='color:red'>Zebra", "<p style='display:none'>Zebra"),
        ("<p>A <span class=sr-only>zebra</span> came.", "<p class=sr-only>Zebra"),
        ("<p class='d-none d-md-block'>Zebra", "<p class=d-none>Zebra"),
        ("<p>A <b class=x>zebra</b>", "<p>A <b class=hidden>zebra</b>"),
        ("<p>A <b title=x>zebra</b>", "<p>A <b hidden>zebra</b>"),
        ("<p>A <a aria-hidden=true href=/a><img src=/zebra.jpg></a>", "<p>A <a aria-hidden=true href=/a><img src=/a.jpg>Zebra</a>"),
        ("<p>A <span hidden><math><mi>zebra</mi></math></span>", "<p>A <span hidden><img src=/zebra.jpg></span>"),
        ("<div hidden=until-found>Zebra</div>", "<div hidden>Zebra</div>"),
        ("<div hidden role=tabpanel>Zebra</div>", "<div hidden role=note>Zebra</div>"),
        ("<dl><dt>Ox<dd hidden>Zebra</dl>", "<dl><dt hidden>Zebra<dd>Ox</dl>"),
        ("<div hidden id=Answer>Zebra</div>", "<div hidden id=x>Zebra</div>"),
        ("<h3 aria-expanded=false>Ox</h3><div hidden>Zebra</div>", "<div><div hidden>Zebra</div></div>"),
        ("<h3><i></i><b aria-controls=a>Ox</b></h3><div hidden>Zebra</div>", "<h3><i></i><i></i><b aria-controls=a>Ox</b></h3><div hidden>Zebra</div>"),
        ("<div class=menu><a href=/a>Zebra</a> with hot buns, tea</div>", "<div class=menu><a href=/a>Zebra</a> with hot buns</div>"),
        (f"<div class=menu><a href=/a>Zebra</a> {'x' * 55}</div>", f"<div class=menu><a href=/a>Zebra</a> {'x' * 54}</div>"),
        ("<div class=menu>Zebra</div>", "<div role=navigation>Zebra</div>"),
        ("<div class='nav tabs'><a href=#a>Zebra</a></div>", "<div class=nav><a href=#a>Zebra</a></div>"),
        ("<nav role=tablist>Zebra</nav>", "<nav>Zebra</nav>"),
        ("<nav><div role=tab>Zebra</div></nav>", f"<nav>{THREE}</nav>"),
        (f"<div class=menu>{'<a href=/a>Zebra</a> ' * 30}{'<p>Ox' * 5}</div>", f"<div class=menu>{'<a href=/a>Zebra</a> ' * 30}{'<p>Ox' * 4}</div>"),
        ("<section><footer>Zebra</footer></section>", "<footer>Zebra</footer>"),
        ("<footer><ol><li>Zebra</ol></footer>", "<div role=contentinfo>Zebra</div>"),
        ("<footer><p>A<p>B<p id=n>Zebra</footer>", "<footer><p>A<p>B<p>C<p id=n>Zebra</footer>"),
        ("<div class=card-footer>Zebra</div>", "<div class=site-footer>Zebra</div>"),
        ("<div id=card-footer>Zebra</div>", "<div id=footer>Zebra</div>"),
        (f"<noscript><p>Zebra {prose(294)}</p></noscript>", f"<noscript><p>Zebra {prose(293)}</p></noscript>"),
        ("<div><noscript><img src=/zebra.jpg></noscript></div>", "<div><noscript><img src=/a.jpg>Zebra</noscript></div>"),
        ("<p><button>Zebra</button> is a word.", "<div><button>Zebra</button> is a tool.</div>"),
        ("<div>A <button>zebra</button> is here.</div>", "<div>A tool <button>zebra</button></div>"),
        ("<div><button role=tab>Zebra</button></div>", "<pre>a <button role=tab>Zebra</button> b</pre>"),
        ("<div class=tabs><button>Zebra</button></div>", "<div class=table><button>Zebra</button></div>"),
        ("<h3>1.2. <button>Zebra</button></h3>", "<h3>Tides <button>Zebra</button></h3>"),
        ("<div><button aria-expanded=false>Zebra or ox?</button></div>", "<div><button aria-expanded=false>Zebra or ox</button></div>"),
        ("<div><button aria-controls=a>Zebra or ox?</button></div>", "<div><button aria-controls=a aria-haspopup=true>Zebra or ox?</button></div>"),
        ("<div><button class=accordion>Zebra or ox?</button></div>", "<div><button>Zebra or ox?</button></div>"),
        ("<div><script type=math/tex>zebra</script></div>", "<p>A<script>zebra</script>"),
        ("<p>A <embed src=/a.swf>zebra", "<p>A <select><option>zebra</select>"),
    ],
    ids=lambda markup: markup[:45],
)  # fmt: skip
def test_what_is_shown_and_what_is_not(shown, unseen):
    """A product's page keeps whatever is read and scores well."""
    assert (shows(page(shown), "product"), shows(page(unseen), "product")) == (True, False)


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (f"<style>.x{HIDE}", False),
        (f"<style>/* a */ .y, .x{HIDE}", False),
        (f"<style>@media print{{.y{HIDE}}} .x{HIDE}", False),
        (f"<style>}} .x{HIDE}", False),
        (f"<style>/* .x */ .y{{color:red}} .x{HIDE}", False),
        (f"<style media=print>.x{HIDE}", True),
        (f"<style>@media print{{.x{HIDE}}}", True),
        (f"<style>.x{HIDE} .open .x{{display:block}}", True),
        (f"<style>.x, .y .x{HIDE}", True),
        (f"<style>.y{HIDE} .x{{color:red}}", True),
        (f"<style>.x{HIDE}{' ' * 4000}", True),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_class_that_a_style_sheet_hides(style, expected):
    assert shows(f"{style}</style>" + page("<p class=x>Zebra</p>")) is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<div class=shareBox>Zebra</div>", False),
        ("<div id=share2>Zebra</div>", False),
        ("<div itemprop=comment>Zebra</div>", False),
        ("<div role=dialog>Zebra</div>", False),
        ("<div class=tag-share>Zebra</div>", True),
        ("<div class='tag-x share'>Zebra</div>", False),
        ("<h2 class=share>Zebra</h2>", True),
        ("<dl><dt id=share>Zebra</dl>", True),
        ("<div id=fn.share>Zebra</div>", True),
        ("<div id=cookies><h2>Cookies</h2><p>Zebra</div>", True),
        ("<div id=cookies><span></span><h2>Cookies</h2><p>Zebra</div>", True),
        ("<aside id=cookies><h2>Cookies</h2><p>Zebra</aside>", False),
        ("<div id=cookies><b>Cookies</b><p>Zebra</div>", False),
        ("<div id=cookies><h2>Cookies</h2><div>Zebra</div></div>", False),
        ("<div id=cookies><h2>Cookies</h2><p>Zebra</p><button>Yes</button></div>", False),
        ("<div id=baking-cookies><h2>Baking cookies</h2><div>Zebra</div></div>", True),
        ("<section id=baking-cookies><h2>Biscuits</h2><p>Zebra</section>", True),
        ("<section id=baking-cookies><h2>Biscuits</h2><div>Zebra</div></section>", False),
        ("<section id=cookies><h2>Biscuits</h2><p>Zebra</section>", False),
        ("<div id=baking-cookies><h2>Biscuits</h2><p>Zebra</div>", False),
        ("<div class=share><blockquote>Zebra</blockquote></div>", True),
        ("<div><h2>3 comments</h2><p>Zebra</div>", False),
        ("<div><div><h2>Comments</h2></div><p>Zebra</p><textarea></textarea></div>", False),
        ("<div><h2>Comments</h2><p>Zebra</div>", True),
        ("<div><h2>3.1 Comments</h2><p>Zebra</div>", True),
        ("<div><p>3 comments<p>Zebra</div>", True),
        ("<h2>3 comments</h2><p>Zebra", True),
    ],
)
def test_what_names_make_furniture(markup, expected):
    assert shows(page(markup)) is expected


@pytest.mark.parametrize(
    ("markup", "blocks"),
    [
        pytest.param("<div>One<br>Two</div>", ["One Two"], id="one break"),
        pytest.param("<div>One<br>Two<br>Six</div>", ["One Two Six"], id="two breaks"),
        pytest.param("<div><br>One<p>Two</p>Six</div>", ["One", "Two", "Six"], id="text around a paragraph"),
        pytest.param("<div>One <span>Two<br>Six<br>Ten</span></div>", ["One Two Six Ten"], id="breaks in a span"),
        pytest.param("<span><b><p>One</p><p>Two</p></b></span>", ["One", "Two"], id="paragraphs in inline tags"),
        pytest.param("<div>One <span>Two<div>Ten</div></span> Six</div>", ["One", "Two", "Ten", "Six"], id="a block in a span"),
        pytest.param("<p>\u200b</p><p>One</p>", ["One"], id="a zero-width paragraph"),
        pytest.param("<table><tr><td><p>One<p>Six<td>Two</table>", ["One", "Six", "Two"], id="paragraphs in a cell"),
        pytest.param("<table><tr><td><div>One</div><td>Two</table>", ["One", "Two"], id="a block in a cell"),
        pytest.param("<table><tr><td><b><div>One</div></b><td>Two</table>", ["One", "Two"], id="a wrapped block in a cell"),
        pytest.param("<table><tr><td>a<br>b<br>c<br>d<br>e<td>Two</table>", ["a b c d e", "Two"], id="many breaks in a cell"),
    ],
)  # fmt: skip
def test_where_blocks_begin_and_end(markup, blocks):
    found = [" ".join(each.text.split()) for each in scored.explain(page(markup)).decisions if each.kept]
    assert [each.replace(" ", "") for each in found[1:-1]] == [each.replace(" ", "") for each in blocks]


@pytest.mark.parametrize(
    ("together", "apart"),
    [
        ("<table><tr><td><p>One</p><td LOW>Zebra</table>", "<table><tr><td><p>One<p>Two<td LOW>Zebra</table>"),
        ("<table><tr><td>a<br>b<br>c<br>d<td LOW>Zebra</table>", "<table><tr><td>a<br>b<br>c<br>d<br>e<td LOW>Zebra</table>"),
        ("<table><tr><td><b>One</b><td LOW>Zebra</table>", "<table><tr><td><div>One</div><td LOW>Zebra</table>"),
        ("<table><tr><td>One<td LOW>Zebra</table>", "<table><tr><td><b><div>One</div></b><td LOW>Zebra</table>"),
        ("<div>One <code><div LOW>Zebra</div></code></div>", "<div>One <b><div LOW>Zebra</div></b></div>"),
        ("<pre><div LOW>Zebra</div></pre>", "<div><div LOW>Zebra</div></div>"),
        ("<div><span LOW>Zebra<div hidden>Tip</div></span> came</div>", "<div><span LOW>Zebra<div hidden>Tip</div></span></div>"),
        ("<div><b LOW>Zebra<br><br>Ox</b></div>", "<div><font LOW>Zebra<br><br>Ox</font></div>"),
        ("<div><span LOW>Zebra<br>Ox<br>Elk</span></div>", "<div><span LOW>Zebra<br> <br>Ox</span></div>"),
        ("<div><span LOW>Zebra<br><b>Ox</b></span></div>", "<div><span LOW><p>Zebra</p></span></div>"),
        ("<ul><li LOW><a href=/z>Zebra</a>" + OX * 2 + "</ul>", "<ul><li LOW><a href=/z>Zebra</a>" + OX + "</ul>"),
        (f"<ol><li LOW><a href=/z>{'Zebra' * 8}</a>{OX * 2}</ol>", f"<ol><li LOW><a href=/z>{'Zebra' * 8}s</a>{OX * 2}</ol>"),
        (f"<ul>{OX * 2}<li LOW><a href=/z>Zebra cub</a>s</ul>", f"<ul>{OX * 2}<li LOW><a href=/z>Zebra ox</a>s</ul>"),
    ],
    ids=lambda markup: markup[:45],
)  # fmt: skip
def test_what_is_scored_as_one_block(together, apart):
    """A low score counts only on a part that is judged apart."""
    fates = [scored.fate(page(each.replace("LOW", "data-score=-9"))) for each in (together, apart)]
    assert [each == (True, "score") for each in fates] == [True, False]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(f"<div>{H1}{A}<footer>{THREE}</div>", True, id="an unclosed footer"),
        pytest.param(f"<div>{H1}{A}<footer>{THREE}</footer><p>Ox</div>", False, id="a paragraph after the footer"),
        pytest.param(f"<div>{H1}{A}<footer>{THREE}</footer>Ox</div>", False, id="text after the footer"),
        pytest.param(f"<div>{H1}{A}<footer>{THREE.rpartition('<p>')[0]}</div>", False, id="only two paragraphs"),
        pytest.param(f"<div>{H1}{A}<footer>{THREE.replace('.</p>', '</p>')}</div>", False, id="no sentences"),
        pytest.param(f"<div>{H1}{A}<footer>{THREE}<input></div>", False, id="with a field"),
        pytest.param(f"<div>{H1}{A}<footer><div>{THREE}</div></div>", False, id="wrapped paragraphs"),
        pytest.param(f"{H1}<div>{A}<footer>{THREE}</div>", True, id="paragraphs like those before"),
        pytest.param(f"{H1}<div>{A}<footer>{THREE.replace('<p>', '<p class=small>')}</div>", False, id="paragraphs of another class"),
        pytest.param(f"{A}<div>{H1}<footer><div>{THREE}</div></div>", True, id="right after the headline"),
        pytest.param(f"{A}<div>{H1}<div>Ox</div><footer>{THREE}</div>", True, id="after the headline and a scrap"),
        pytest.param(f"<div>{H1}{A}</div><footer>{THREE}", False, id="outside the story's box"),
        pytest.param(f"{A}<nav>{THREE}</nav><div>Ox</div>", True, id="prose in a nav"),
        pytest.param(f"{A}<nav><p>Zebra<p>Ox</nav>", False, id="scraps in a nav"),
        pytest.param(f"<nav>{H1}<p>Zebra</p></nav>{A}", True, id="a nav with the headline"),
        pytest.param(f"<div hidden>{H1}<p>Zebra</p></div>{A}", True, id="a hidden box with the headline"),
    ],
)  # fmt: skip
def test_a_landmark_that_holds_the_story(html, expected):
    assert shows(html) is expected


def test_a_landmark_that_was_asked_for_is_read():
    assert shows(page(f"<nav>{THREE}</nav>"), root="nav")


IMG = "<img src=/a.jpg>"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (f"<figure>{IMG}<figcaption>Zebra {prose(694)}</figcaption></figure>", True),
        (f"<figure>{IMG}<figcaption>Zebra {prose(695)}</figcaption></figure>", False),
        (f"<figure>{IMG}<figcaption><h4>Ox</h4><p>Zebra</figcaption></figure>", True),
        (f"{IMG}<div class=caption><h4>Ox</h4><p>Zebra</div>", False),
        (f"{IMG}<div class=caption><p>Zebra{'<p>Ox' * 3}</div>", True),
        (f"{IMG}<div class=caption><p>Zebra{'<p>Ox' * 4}</div>", False),
        ("<figure><pre>a</pre><figcaption>Zebra</figcaption></figure>", False),
        ("<figure><figcaption>Zebra</figcaption><blockquote>Ox</blockquote></figure>", False),
        (f"<figure>{IMG}<figcaption>Zebra</figcaption></figure><pre>a</pre>", True),
        (f"{IMG}<p><em>Zebra {prose(294)}</em>", True),
        (f"{IMG}<p><em>Zebra {prose(295)}</em>", False),
        (f"{IMG}<p><em>Zebra</em> came", False),
        (f"{IMG}<p><b>Zebra</b>", False),
        ("<p><em>Zebra</em>", False),
        (f"{IMG}<p>Photo: Zebra", True),
        (f"<p>{IMG}<span class=credit>Zebra</span>", True),
        (f"<div>{IMG}<p>Zebra<p>Ox</div>", True),
        (f"<div><div>{IMG}<p>Zebra</div></div>", True),
        (f"<div>{IMG}<p>Zebra<p>Ox<p>Elk</div>", False),
        (f"<div><p>Zebra</p>{IMG}</div>", False),
        (f"<div>{IMG}<p><a href=/z>Zebra</a> ox</div>", False),
        (f"<div>{IMG}<p><a href=/z>Zebra</a> oxen</div>", True),
        (f"<div>{IMG}<h4>Ox</h4><p>Zebra</div>", False),
        (f"<blockquote>{IMG}<p>Zebra</blockquote>", False),
        (f"<p>Ox</p><div>{IMG}<p>Zebra</div><p>Ox</p>", False),
        (f"<p>Ox</p><div>{IMG}<p>Zebra</div>", True),
        (f"<div>{IMG}<p>Zebra</div><p>Ox</p>", True),
        (f"<p>Ox</p><div class=photo>{IMG}<p>Zebra</div><p>Ox</p>", True),
    ],
    ids=lambda value: str(value)[:70],
)
def test_what_is_a_caption(markup, expected):
    first, last = (each.replace("<p>", "<p data-score=3>") for each in (A, B))
    assert (scored.fate(f"<div data-score=-9>{H1}{first}{markup}{last}</div>")[1] == "caption") is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<x-a><template shadowrootmode=open><p>One</p><slot></slot><p>Six</p></template><p>Two</p></x-a>", "One Two Six"),
        ("<x-a><template shadowrootmode=open><div><slot name=b></slot></div><slot></slot></template><p>Two</p><p slot=b>One</p></x-a>", "One Two"),
        ("<x-a><template shadowrootmode=open><p>One</p><slot></slot></template>Two<p>Six</p></x-a>", "One Two Six"),
        ("<template id=a></template><div>Wait</div><h2>Two</h2>", "One Two"),
        (f"<template id=a></template><div>{'w' * 39}</div><p>{'x' * 40}</p>", f"One {'x' * 40}"),
        ("<template id=a></template><div><img src=/a.jpg>Two</div>", "One Two"),
        ("<div id=a>Wait</div><p>Two</p>", "One Two"),
        ("<div id=c>Two</div>", "Two"),
    ],
    ids=lambda value: value[:40],
)  # fmt: skip
def test_a_part_is_read_where_it_is_shown(markup, expected):
    html = page(markup) + "<div hidden id=b><p>One</p></div><script>put('a','b')</script>"
    words = " ".join(scored.parse(html).text_content.split())
    assert words.partition(prose(600))[2].partition("Bob.")[0].strip() == expected


def test_a_headline_in_a_figure_is_no_caption():
    figure = f"<figure><img src=/a.jpg><figcaption>{H1}</figcaption></figure>"
    article = scored.parse(f"<title>Life at the harbour office</title>{page('', figure)}")
    assert article.title == "Life at the harbour office" and "Life at" not in article.to_text()


def test_the_cells_of_a_row_that_is_kept_without_its_table_stay_apart():
    article = scored.parse(f"{H1}<table><tr><td>{prose(200)}</td><td>Zebra</td></tr></table>", root="tr")
    assert article.to_text() == f"{prose(200)}\n\nZebra" and "<td" not in article.content


@pytest.mark.parametrize(("href", "are_teasers"), [("#part-{}", False), ("/part-{}", True), ("#/part/{}", True)])
def test_sections_whose_headings_link_to_themselves_are_no_teasers(href, are_teasers):
    section = f"<section><h2><a href={href}>Making a request</a></h2><p>{prose(90)}</p></section>"
    loaded = load(page("".join(map(section.format, range(3)))))
    assert bool(Outline(read(loaded, Head(loaded, json_ld=True).declared())).teasers) is are_teasers
