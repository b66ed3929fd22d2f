"""Lines of furniture go; lists, tables and the cards of a listing stay or go whole."""

import pytest
from drafts import FIRST, H1, LAST, at, kept, link, others, p, rule, story, text

BAR = at(9, "<a href=/a>Zebra</a> <a href=/b>Oxen</a>", "p")
MORE = others(4, 60, 9)


def share(size, tag="p"):
    return at(9, "Share this " + text(size - 11), tag)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(story(end=BAR), False, id="a bar of links at the end"),
        pytest.param(story(lead=BAR), False, id="a bar of links in the lead"),
        pytest.param(story(BAR), True, id="a bar of links amid the body"),
        pytest.param(story(end=at(9, link(10))), True, id="a single link"),
        pytest.param(story(end=at(9, f"Get: {link(15)} {link(15)}")), True, id="links after a label"),
        pytest.param(story(end=at(9, f"{link(19)} {link(19)}")), False, id="two short links"),
        pytest.param(story(end=at(9, f"{link(19)} {link(20)}")), True, id="two longer links"),
        pytest.param(story(end=at(9, f"{link(10)} and also {link(10)}")), True, id="links with enough words between"),
        pytest.param(story(end=at(9, f"{link(10)} and the {link(10)}")), False, id="links with few words between"),
        pytest.param(story(end=f"<ul>{at(9, link(9) + ' ' + link(9), 'li')}</ul>"), True, id="links in a list item"),
        pytest.param(others(3, 30, 9) + BAR, True, id="a bar after scraps"),
        pytest.param(p(90, 9, "Ox") + BAR, True, id="a bar after one paragraph"),
        pytest.param(p(90, 9, "Ox") + p(90, 9, "Elk") + BAR, False, id="a bar after two paragraphs"),
        pytest.param(story(share(39) + MORE), False, id="a short share line amid the body"),
        pytest.param(story(share(40) + MORE), True, id="a longer share line amid the body"),
        pytest.param(story(share(60) + others(1, 60, 9)), False, id="a share line one block from the end"),
        pytest.param(story(share(60) + others(2, 60, 9)), True, id="a share line two blocks from the end"),
        pytest.param(story(end=share(299)), False, id="299 characters at the end"),
        pytest.param(story(end=share(300)), True, id="300 characters at the end"),
        pytest.param(story(end=share(30, "pre")), True, id="share in code"),
        pytest.param(story(end=f"<ul>{share(30, 'li')}</ul>"), True, id="share in a list item"),
        pytest.param(story(at(9, f"Share this {link(20)} {text(27)}") + MORE), False, id="a share line with much link"),
        pytest.param(story(at(9, f"Share this {link(20)} {text(28)}") + MORE), True, id="a share line with less link"),
        pytest.param(story(share(20, "h2")), False, id="a share heading near the end"),
        pytest.param(story(share(20, "h2") + others(1) + MORE), True, id="a share heading far from the end"),
        pytest.param(story(at(9, "Related: Zebra", "h2") + MORE), True, id="a related heading over kept text"),
        pytest.param(story(at(9, "Related: Zebra", "h2") + others(1) + MORE), False, id="a related heading over dropped text"),
    ],
)  # fmt: skip
def test_a_line_of_furniture(html, expected):
    assert kept(html) is expected


def test_a_manual_keeps_its_lines():
    assert kept(story(end=BAR), "documentation")


def rows(*cells):
    return "<table>" + "".join(at(score, f"<td>{text(size, word)}", "tr") for size, score, word in cells) + "</table>"


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        pytest.param(at(9, p(31, 9, "Ox", "li") + p(69, -9, tag="li"), "ul"), (True, True), id="a list with 31 percent kept"),
        pytest.param(at(9, p(29, 9, tag="li") + p(71, -9, "Ox", "li"), "ol"), (False, True), id="a list with 29 percent kept"),
        pytest.param(at(9, p(50, 9, "Ox", "div") + p(50, -9, tag="div"), "blockquote"), (True, True), id="a quotation"),
        pytest.param(at(9, p(50, 9, "Ox", "dt") + p(50, -9, tag="dd"), "dl"), (True, True), id="a definition list"),
        pytest.param(at(9, p(50, 9, "Ox") + p(50, -9), "aside"), (True, True), id="a sidebar"),
        pytest.param(at(9, p(60, 9, "Ox") + at(-9, link(30)), "aside"), (True, True), id="a sidebar with a short link"),
        pytest.param(at(9, p(60, 9, "Ox") + at(-9, link(31)), "aside"), (False, False), id="a sidebar with a longer link"),
        pytest.param(at(9, f"<li>{p(50, 9, 'Ox')}{p(20, 9, 'Elk')}{p(50, -9, tag='div')}", "ul"), (True, True), id="an item of three blocks"),
        pytest.param(at(9, f"<li>{p(50, 9, 'Ox')}{p(50, -9, tag='div')}", "ul"), (False, False), id="an item of two blocks"),
        pytest.param(rows((50, 9, "Ox"), (50, -9, "Zebra")), (True, True), id="a table"),
        pytest.param(rows((400, 9, "Ox"), (50, -9, "Zebra")), (True, True), id="a row of 400 characters"),
        pytest.param(rows((401, 9, "Ox"), (50, -9, "Zebra")), (True, False), id="a row of 401 characters"),
        pytest.param(rows((50, -9, "Zebra"), (401, 9, "Ox"), (20, 9, "Elk")), (True, False), id="a long row among short ones"),
        pytest.param(rows((300, 9, "Elk"), (450, 9, "Ox"), (200, -9, "Zebra")), (True, True), id="a long row among long ones"),
    ],
)  # fmt: skip
def test_a_unit_stays_or_goes_whole(unit, expected):
    html = story(unit)
    assert (kept(html), rule(html) == "whole") == expected


@pytest.mark.parametrize(
    ("size", "expected"), [pytest.param(100, True, id="half"), pytest.param(101, False, id="under half")]
)
def test_a_list_that_holds_half_of_what_is_kept_is_not_dropped(size, expected):
    assert kept(p(size, 9, "Elk") + at(9, p(100, tag="li") + p(400, -9, "Ox", "li"), "ul")) is expected


def test_a_list_that_holds_the_headline_only_lays_out_the_page():
    assert not kept(f"<ul><li>{H1}{FIRST}{LAST}<li>{p(40, -9)}</ul>")


@pytest.mark.parametrize(("count", "expected"), [(8, False), (9, True)])
def test_many_likely_rows_of_links_are_no_bar(count, expected):
    rows = "".join(at(2, f"<a href=/{n}>Zebra lamp {n}</a> made by <a href=/u>Ann Marsh</a>") for n in range(count))
    assert kept(story(end=rows)) is expected
