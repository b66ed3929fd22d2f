"""The markup that is made of the kept blocks."""

import re

import pytest
import scored
from helpers import prose

H1 = "<h1>Life at the harbour office</h1>"
A, B = f"<p>Ada. {prose(300)}</p>", f"<p>Bob. {prose(300)}</p>"


def content(html):
    return re.sub(r"\s*\n\s*", "", scored.parse(html).content)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<div>One</div>", "<p>One</p>"),
        ("<div>One<br><br>Two</div>", "<div><p>One</p><p>Two</p></div>"),
        ("<form><p>One</p><p>Two</p></form>", "<div><p>One</p><p>Two</p></div>"),
        ("<h1>One</h1>", "<h2>One</h2>"),
        ("<p align=left style='color:red' title=a>One</p>", '<p title="a">One</p>'),
        ("<table width=9><tr><td height=9>a<td>b</table>", "<table><tbody><tr><td>a</td><td>b</td></tr></tbody></table>"),
        ("<em><p>One</p><p>Two</p></em>", "<div><p><em>One</em></p><p><em>Two</em></p></div>"),
        ("<span><p>One</p><p>Two</p></span>", "<div><p>One</p><p>Two</p></div>"),
        ("<p>One<!-- a --> two<svg><text>x</text></svg> six<style>a{}</style></p>", "<p>One two six</p>"),
        ("<p>One <b>two <i>six</i></b> ten<br>end</p>", "<p>One <b>two <i>six</i></b> ten<br>end</p>"),
        ("<p>One<wbr>two <b>six</b> ten</p>", "<p>One<wbr>two <b>six</b> ten</p>"),
        ("<p>One<iframe src=https://example.com/ad></iframe></p>", "<p>One</p>"),
        ("<ul><li>One<li>Two</ul>", "<ul><li>One</li><li>Two</li></ul>"),
    ],
)  # fmt: skip
def test_the_markup_is_plain_and_valid(markup, expected):
    found = content(f"<article>{H1}{A}{markup}{B}</article>").partition(A)[2].partition(B)[0]
    assert re.sub("</?tbody>", "", found) == re.sub("</?tbody>", "", expected)


@pytest.mark.parametrize(
    ("markup", "part"),
    [
        ("<figure><img src=/a.jpg><figcaption>The quay.<span>Ada</span></figcaption></figure>", "The quay. Ada"),
        ("<figure><img src=/a.jpg><figcaption>The quay<cite>Ada</cite></figcaption></figure>", "The quay Ada"),
        ("<figure><img src=/a.jpg><figcaption>The quay (<span>Ada</span>)</figcaption></figure>", "The quay (Ada)"),
        ("<figure><img src=/a.jpg><figcaption>The quay<b>side</b></figcaption></figure>", "The quayside"),
        ("<p>The quay<span>side</span></p>", "The quayside"),
        ("<pre>\n\nOne</pre>", "\nOne"),
        ("<div class=highlight><pre>One</pre></div>", "One"),
    ],
)
def test_words_are_parted_as_they_are_shown(markup, part):
    assert part in scored.parse(f"<article>{H1}{A}{markup}{B}</article>").text_content


@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        pytest.param("<tr><td>a<td>b<tr><td><td><tr><td>c<td>d", ["a", "b", "", "", "c", "d"], id="an empty row"),
        pytest.param("<tr><td>a<td>b<td>c<tr><td><div>d</div><td><td>e", ["a", "b", "c", "d", "", "e"], id="beside a block"),
        pytest.param("<tr><td>a<td>b<td>c<tr><td><div>d</div><td><div class=share>x</div><td>e", ["a", "b", "c", "d", "", "e"], id="emptied of furniture"),
    ],
)  # fmt: skip
def test_an_empty_cell_keeps_its_place(rows, cells):
    found = re.findall("<td>(.*?)</td>", content(f"<article>{H1}{A}<table>{rows}</table>{B}</article>"))
    assert [re.sub("<.*?>", "", cell) for cell in found] == cells


@pytest.mark.parametrize(
    "html",
    [
        f"<table><tr><td>{H1}{A}{B}</table>",
        f"<table><tr><td>{H1}{A}{B}<tr><td>One<td>Two</table>",
        f"<ul><li>{H1}{A}{B}<li>One</ul>",
        f"<body class=home>{H1}{A}{B}",
    ],
    ids=["cell", "rows", "list", "body"],
)
def test_what_only_lays_out_the_page_is_gone(html):
    found = content(html)
    assert A + B in found and set(re.findall(r"<(\w+)", found)) == {"div", "p"}


@pytest.mark.parametrize(("markup", "tag"), [("<ul><li>{}<li>Two</ul>", "<ul>"), ("<table><tr><td>{}<td>b<tr><td>c<td>d</table>", "<table>")])  # fmt: skip
def test_a_list_or_table_that_is_the_whole_body_stays_one(markup, tag):
    assert tag in content(f"<div>{H1}{markup.format(prose(90))}</div>")


@pytest.mark.parametrize(("address", "expected"), [("https://www.youtube.com/embed/abc", True), ("https://example.com/abc", False)])  # fmt: skip
def test_only_a_known_video_is_embedded(address, expected):
    found = content(f"<article>{H1}{A}<div><iframe src={address}>Zebra</iframe></div>{B}</article>")
    assert (address in found, "Zebra" in found) == (expected, False)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<div><img src=/a.jpg><p>Zebra</p></div>", "*Zebra*"),
        ("<div><img src=/a.jpg><div>Zebra</div></div>", "*Zebra*"),
        ("<div class=photo><p><img src=/a.jpg></p>Zebra</div>", "*Zebra*"),
        ("<figure><img src=/a.jpg><figcaption>Zebra</figcaption></figure>", "*Zebra*"),
        ("<p>Zebra</p>", "Zebra"),
    ],
)
def test_a_caption_is_set_as_one(markup, expected):
    assert expected in scored.parse(f"<article>{H1}{A}{markup}{B}</article>").to_markdown().splitlines()


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        pytest.param("<div><tr><td>One</td></tr><p>Two</p></div>", {"div", "p", "article"}, id="a row outside a table"),
        pytest.param("<h2><div>One</div></h2>", {"div", "p", "article", "h2", "span"}, id="a block in a heading"),
        pytest.param("<p>One<script>two</script></p>", {"div", "p", "article"}, id="a script"),
    ],
)
def test_no_element_stands_where_it_may_not(markup, expected):
    found = content(f"<article>{H1}{A}{markup}{B}</article>")
    assert set(re.findall(r"<(\w+)", found)) <= expected and "One" in found and "<h2><p>" not in found


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (f"<div id=out>{H1}<div id=in>{A}{B}</div></div>", ["in"]),
        (f"<div id=out>{H1}<article id=in>{A}</article></div>", ["in"]),
        (f"<div id=out>{H1}<div id=in>{A}</div></div>", ["out"]),
        (f"<div id=out>{H1}<blockquote id=in>{A}{B}</blockquote></div>", ["out", "in"]),
        (f"<div id=out>{H1}{A}<div id=in>{B}<p>One</p></div></div>", ["out", "in"]),
        (f"<body id=out>{H1}{A}{B}", []),
    ],
    ids=["div", "article", "one block", "quotation", "nested", "body"],
)
def test_the_content_is_the_innermost_box_that_holds_the_text(html, expected):
    assert re.findall(r'id="(in|out)"', content(html)) == expected
