"""Standfirsts, footnotes, and the headings at the edges of the body."""

import pytest
from drafts import FIRST, H1, LAST, TITLE, at, kept, link, others, p, rule, short, story, text


def declared(size=80):
    return f'<meta name=description content="{text(80)[:size]}">'


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (story(lead=p(50, -2)), True),
        (story(lead=p(49, -2)), False),
        (story(lead=p(80, -2.4)), False),
        (story(lead=p(80, -1, end="s")), True),
        (story(lead=others(1) + p(80, -1, end="s")), False),
        (story(lead=others(1) + p(120, -1, end="s")), False),
        (story(lead=others(1) + p(121, -1, end="s")), True),
        (story(lead=others(7) + p(80, -1)), True),
        (story(lead=others(8) + p(80, -1)), False),
        (story(lead=others(1, score=9) + p(80, -2)), True),
        (story(lead=p(80, -9, "Ox") + p(80, -1)), True),
        (story(lead=p(80, -1, "Ox") + p(80, -1)), False),
        (story(lead=p(80, -1, "Ox") + p(80, -9), head=declared()), True),
        (story(p(80, -1)), False),
        (story(lead=p(80, -1, tag="p class=author")), False),
        (story(lead=at(-1, f"{link(20)} {text(69)}")), True),
        (story(lead=at(-1, f"{link(20)} {text(68)}")), False),
        (story(lead=at(-1, "123456 " + text(53))), True),
        (story(lead=at(-1, "1234567 " + text(52))), False),
        (story(lead=at(-1, "1234567 " + text(52, "Ox")) + p(80, -1)), True),
        (story(lead=at(-1, f"{TITLE} {text(24)}")), False),
        (story(lead=at(-1, f"{TITLE} {text(25)}")), True),
        (story(lead=at(-1, f"Life at the harbour {text(31)}")), False),
        (story(lead=at(-1, f"Life at the {text(39)}")), True),
        (story(lead=p(80, -9), head=declared()), True),
        (story(lead=p(80, -9), head=declared(41)), True),
        (story(lead=p(80, -9), head=declared(38)), False),
        (story(lead=p(80, -9, "Zebras"), head=declared()), False),
        (story(p(200), lead=p(80, -1, end="…")), False),
    ],
    ids=short,
)
def test_a_standfirst(html, expected):
    assert (rule(html) == "standfirst") is expected


def test_a_thread_has_no_standfirst():
    assert not kept(story(lead=p(80, -1)), "forum")


def test_a_standfirst_may_be_far_from_the_body():
    html = f"<div>{H1}{p(80, -1)}{at(-9, '<h3>Ox</h3>')}{p(900, -9, 'Elk')}<div>{FIRST}{LAST}</div></div>"
    assert kept(html) and not kept(html, word="Elk")


MARKER = at(9, f"{text(60, 'Elk')}<a href='#n%31'>1</a>", "p")
NOTE = at(-9, "Zebra, page 3", "p id=n1")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (story(MARKER, after=NOTE), True),
        (story(MARKER, after=NOTE.replace("-9", "1")), True),
        (story(MARKER, after=NOTE.replace("n1", "n2")), False),
        (story(MARKER, before=NOTE), False),
        (story(MARKER.replace("=9", "=-9"), after=NOTE), False),
        (story(at(9, f"{text(16, 'Elk')}<a href=#n1>notes</a>"), after=NOTE), True),
        (story(at(9, f"{text(15, 'Elk')}<a href=#n1>notes</a>"), after=NOTE), False),
        (story(MARKER, after=at(-9, "<a name=n1></a>Zebra")), True),
        (story(MARKER, after=at(-9, "<b>See</b> <a name=n1></a>Zebra")), False),
        (story(MARKER, after=at(-9, "Zebra", "h2 id=n1")), False),
        (story(MARKER, after=at(-9, others(3) + "<p>Zebra", "div id=n1")), True),
        (story(MARKER, after=at(-9, others(4) + "<p>Zebra", "div id=n1")), False),
        (story(MARKER, after=at(-9, p(20, 9, "Ox") + "<p>Zebra", "div id=n1").replace("div", "section")), True),
    ],
    ids=short,
)
def test_a_note_to_which_the_text_refers(html, expected):
    assert kept(html) is expected


HEADING = at(-9, "Zebra", "h2")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (story(HEADING), True),
        (story(at(-9, "Zebra", "h2") + at(-9, "Ox", "h3")), True),
        (story(HEADING + at(9, "Ox", "h2")), False),
        (story(HEADING + p(19, -9, "Ox")), True),
        (story(HEADING + p(20, -9, "Ox")), False),
        (story(HEADING + others(2)), False),
        (story(at(-9, HEADING, "div class=promo")), False),
        (story(at(-9, HEADING + p(60, 9, "Ox"), "div class=bio")), True),
        (story(at(-9, link(20), "h2")), True),
        (story(at(-9, "<p>Ox</p>" + at(-9, link(20), "h2"))), False),
        (story(at(-9, "<p>Ox</p>" + at(-9, link(10) + " and others", "h2"))), True),
        (story(lead=at(-1.5, "Zebra", "h2")), True),
        (story(lead=at(-1.9, "Zebra", "h2")), False),
        (story(others(2) + HEADING), True),
        (story(others(3) + HEADING), False),
        (story(top=at(-1, "Zebra", "h2")), False),
        (story(h1=at(-1, "Zebra", "h2") + at(-1, "Ox", "h3") + at(-1, "Elk", "h4"), before=others(1)), True),
        (story(at(-9, p(199, -9, tag="dt") + "</dl><dl>", "dl")), True),
        (story(at(-9, p(200, -9, tag="dt") + "</dl><dl>", "dl")), False),
        (story(at(-9, "Zebra") + p(60, 9, "Ox", "div class=accordion")), True),
        (story(at(-9, "Zebra") + p(60, 9, "Ox", "div")), False),
        (story(at(-9, "<dt>Zebra", "dl") + p(60, -9, "Ox")), False),
    ],
    ids=short,
)
def test_the_heading_or_label_of_kept_text(html, expected):
    assert kept(html) is expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (story(end=at(9, "Zebra", "h2")), False),
        (story(end=at(9, "Zebra", "h2") + at(9, "Ox", "h3")), False),
        (story(end=at(9, "Zebra", "h2") + "<img src=/a.jpg>"), True),
        (story(end=at(9, link(20), "h2")), True),
        (story(end=p(39, end=":")), False),
        (story(end=p(40, end=":")), True),
        (story(p(20, end=":")), True),
        (p(90, 9, "Ox") + p(20, end=":"), True),
        (p(90, 9, "Ox") + p(90, 9, "Elk") + p(20, end=":"), False),
    ],
    ids=short,
)
def test_a_label_is_no_way_to_end(html, expected):
    assert kept(html) is expected


def test_a_heading_reaches_past_a_tool_to_the_last_paragraph():
    html = story(end=at(-9, "Zebra", "h2") + at(-9, "<a href=/e>Edit</a>") + p(300, word="Elk"))
    assert kept(html)
