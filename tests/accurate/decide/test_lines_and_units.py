"""Lines of furniture go; lists, tables and the cards of a listing stay or go whole."""

import pytest
from drafts import FIRST, H1, LAST, at, kept, link, others, p, rule, short, story, text

BAR = at(9, "<a href=/a>Zebra</a> <a href=/b>Oxen</a>", "p")
MORE = others(4, 60, 9)


def share(size, tag="p"):
    return at(9, "Share this " + text(size - 11), tag)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (story(end=BAR), False),
        (story(lead=BAR), False),
        (story(BAR), True),
        (story(end=at(9, link(10))), True),
        (story(end=at(9, f"Get: {link(15)} {link(15)}")), True),
        (story(end=at(9, f"{link(19)} {link(19)}")), False),
        (story(end=at(9, f"{link(19)} {link(20)}")), True),
        (story(end=at(9, f"{link(10)} and also {link(10)}")), True),
        (story(end=at(9, f"{link(10)} and the {link(10)}")), False),
        (story(end=f"<ul>{at(9, link(9) + ' ' + link(9), 'li')}</ul>"), True),
        (others(3, 30, 9) + BAR, True),
        (p(90, 9, "Ox") + BAR, True),
        (p(90, 9, "Ox") + p(90, 9, "Elk") + BAR, False),
        (story(share(39) + MORE), False),
        (story(share(40) + MORE), True),
        (story(share(60) + others(1, 60, 9)), False),
        (story(share(60) + others(2, 60, 9)), True),
        (story(end=share(299)), False),
        (story(end=share(300)), True),
        (story(end=share(30, "pre")), True),
        (story(end=f"<ul>{share(30, 'li')}</ul>"), True),
        (story(at(9, f"Share this {link(20)} {text(27)}") + MORE), False),
        (story(at(9, f"Share this {link(20)} {text(28)}") + MORE), True),
        (story(share(20, "h2")), False),
        (story(share(20, "h2") + others(1) + MORE), True),
        (story(at(9, "Related: Zebra", "h2") + MORE), True),
        (story(at(9, "Related: Zebra", "h2") + others(1) + MORE), False),
    ],
    ids=short,
)
def test_a_line_of_furniture(html, expected):
    assert kept(html) is expected


def test_a_manual_keeps_its_lines():
    assert kept(story(end=BAR), "documentation")


def rows(*cells):
    return "<table>" + "".join(at(score, f"<td>{text(size, word)}", "tr") for size, score, word in cells) + "</table>"


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (at(9, p(31, 9, "Ox", "li") + p(69, -9, tag="li"), "ul"), (True, True)),
        (at(9, p(29, 9, tag="li") + p(71, -9, "Ox", "li"), "ol"), (False, True)),
        (at(9, p(50, 9, "Ox", "div") + p(50, -9, tag="div"), "blockquote"), (True, True)),
        (at(9, p(50, 9, "Ox", "dt") + p(50, -9, tag="dd"), "dl"), (True, True)),
        (at(9, p(50, 9, "Ox") + p(50, -9), "aside"), (True, True)),
        (at(9, p(60, 9, "Ox") + at(-9, link(30)), "aside"), (True, True)),
        (at(9, p(60, 9, "Ox") + at(-9, link(31)), "aside"), (False, False)),
        (at(9, f"<li>{p(50, 9, 'Ox')}{p(20, 9, 'Elk')}{p(50, -9, tag='div')}", "ul"), (True, True)),
        (at(9, f"<li>{p(50, 9, 'Ox')}{p(50, -9, tag='div')}", "ul"), (False, False)),
        (rows((50, 9, "Ox"), (50, -9, "Zebra")), (True, True)),
        (rows((400, 9, "Ox"), (50, -9, "Zebra")), (True, True)),
        (rows((401, 9, "Ox"), (50, -9, "Zebra")), (True, False)),
        (rows((50, -9, "Zebra"), (401, 9, "Ox"), (20, 9, "Elk")), (True, False)),
        (rows((300, 9, "Elk"), (450, 9, "Ox"), (200, -9, "Zebra")), (True, True)),
    ],
    ids=short,
)
def test_a_unit_stays_or_goes_whole(unit, expected):
    html = story(unit)
    assert (kept(html), rule(html) == "whole") == expected


@pytest.mark.parametrize(("size", "expected"), [(100, True), (101, False)])
def test_a_list_that_holds_half_of_what_is_kept_is_not_dropped(size, expected):
    assert kept(p(size, 9, "Elk") + at(9, p(100, tag="li") + p(400, -9, "Ox", "li"), "ul")) is expected


def test_a_list_that_holds_the_headline_only_lays_out_the_page():
    assert not kept(f"<ul><li>{H1}{FIRST}{LAST}<li>{p(40, -9)}</ul>")
