"""Standfirsts, footnotes, and the headings at the edges of the body."""

import pytest
from drafts import FIRST, H1, LAST, TITLE, at, kept, link, others, p, rule, story, text


def declared(size=80):
    return f'<meta name=description content="{text(80)[:size]}">'


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(story(lead=p(50, -2)), True, id="50 characters"),
        pytest.param(story(lead=p(49, -2)), False, id="49 characters"),
        pytest.param(story(lead=p(80, -2.4)), False, id="scored too low"),
        pytest.param(story(lead=p(80, -1, end="s")), True, id="no full stop right under the headline"),
        pytest.param(story(lead=others(1) + p(80, -1, end="s")), False, id="no full stop further down"),
        pytest.param(story(lead=others(1) + p(120, -1, end="s")), False, id="no full stop at 120 characters"),
        pytest.param(story(lead=others(1) + p(121, -1, end="s")), True, id="no full stop at 121 characters"),
        pytest.param(story(lead=others(7) + p(80, -1)), True, id="after seven lines"),
        pytest.param(story(lead=others(8) + p(80, -1)), False, id="after eight lines"),
        pytest.param(story(lead=others(1, score=9) + p(80, -2)), True, id="after a short kept line"),
        pytest.param(story(lead=p(80, -9, "Ox") + p(80, -1)), True, id="after a hopeless candidate"),
        pytest.param(story(lead=p(80, -1, "Ox") + p(80, -1)), False, id="only the first candidate"),
        pytest.param(story(lead=p(80, -1, "Ox") + p(80, -9), head=declared()), True, id="a declared one beats the first"),
        pytest.param(story(p(80, -1)), False, id="amid the body"),
        pytest.param(story(lead=p(80, -1, tag="p class=author")), False, id="named as the author"),
        pytest.param(story(lead=at(-1, f"{link(20)} {text(69)}")), True, id="few links"),
        pytest.param(story(lead=at(-1, f"{link(20)} {text(68)}")), False, id="too many links"),
        pytest.param(story(lead=at(-1, "123456 " + text(53))), True, id="few digits"),
        pytest.param(story(lead=at(-1, "1234567 " + text(52))), False, id="too many digits"),
        pytest.param(story(lead=at(-1, "1234567 " + text(52, "Ox")) + p(80, -1)), True, id="after a line of digits"),
        pytest.param(story(lead=at(-1, f"{TITLE} {text(24)}")), False, id="mostly the title"),
        pytest.param(story(lead=at(-1, f"{TITLE} {text(25)}")), True, id="half the title"),
        pytest.param(story(lead=at(-1, f"Life at the harbour {text(31)}")), False, id="four words of the title"),
        pytest.param(story(lead=at(-1, f"Life at the {text(39)}")), True, id="three words of the title"),
        pytest.param(story(lead=p(80, -9), head=declared()), True, id="the declared description"),
        pytest.param(story(lead=p(80, -9), head=declared(41)), True, id="a description cut at 41"),
        pytest.param(story(lead=p(80, -9), head=declared(38)), False, id="a description cut at 38"),
        pytest.param(story(lead=p(80, -9, "Zebras"), head=declared()), False, id="another description"),
        pytest.param(story(p(200), lead=p(80, -1, end="…")), False, id="a teaser of the body"),
    ],
)  # fmt: skip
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
        pytest.param(story(MARKER, after=NOTE), True, id="a low score"),
        pytest.param(story(MARKER, after=NOTE.replace("-9", "1")), True, id="a middling score"),
        pytest.param(story(MARKER, after=NOTE.replace("n1", "n2")), False, id="another id"),
        pytest.param(story(MARKER, before=NOTE), False, id="before the text"),
        pytest.param(story(MARKER.replace("=9", "=-9"), after=NOTE), False, id="the mark is dropped"),
        pytest.param(story(at(9, f"{text(16, 'Elk')}<a href=#n1>notes</a>"), after=NOTE), True, id="enough text around the mark"),
        pytest.param(story(at(9, f"{text(15, 'Elk')}<a href=#n1>notes</a>"), after=NOTE), False, id="too little text around the mark"),
        pytest.param(story(MARKER, after=at(-9, "<a name=n1></a>Zebra")), True, id="an anchor at its start"),
        pytest.param(story(MARKER, after=at(-9, "<b>See</b> <a name=n1></a>Zebra")), False, id="an anchor amid it"),
        pytest.param(story(MARKER, after=at(-9, "Zebra", "h2 id=n1")), False, id="a heading"),
        pytest.param(story(MARKER, after=at(-9, others(3) + "<p>Zebra", "div id=n1")), True, id="four blocks"),
        pytest.param(story(MARKER, after=at(-9, others(4) + "<p>Zebra", "div id=n1")), False, id="five blocks"),
        pytest.param(story(MARKER, after=at(-9, p(20, 0.9, "Ox") + "<p>Zebra", "div id=n1").replace("div", "section")), True, id="a section partly kept"),
    ],
)  # fmt: skip
def test_a_note_to_which_the_text_refers(html, expected):
    assert kept(html) is expected


HEADING = at(-9, "Zebra", "h2")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(story(HEADING), True, id="before kept text"),
        pytest.param(story(at(-9, "Zebra", "h2") + at(-9, "Ox", "h3")), True, id="above a lower heading"),
        pytest.param(story(HEADING + at(9, "Ox", "h2")), False, id="before a heading of its rank"),
        pytest.param(story(HEADING + p(19, -9, "Ox")), True, id="over a short dropped line"),
        pytest.param(story(HEADING + p(20, -9, "Ox")), False, id="over a long dropped line"),
        pytest.param(story(HEADING + others(2)), False, id="over two dropped lines"),
        pytest.param(story(at(-9, HEADING, "div class=promo")), False, id="in a promo"),
        pytest.param(story(at(-9, HEADING + p(60, 9, "Ox"), "div class=bio")), True, id="in a bio whose text is kept"),
        pytest.param(story(at(-9, link(20), "h2")), True, id="a link"),
        pytest.param(story(at(-9, "<p>Ox</p>" + at(-9, link(20), "h2"))), False, id="a link in a teaser"),
        pytest.param(story(at(-9, "<p>Ox</p>" + at(-9, link(10) + " and others", "h2"))), True, id="partly a link in a box"),
        pytest.param(story(lead=at(-1.5, "Zebra", "h2")), True, id="in the lead and doubtful"),
        pytest.param(story(lead=at(-1.9, "Zebra", "h2")), False, id="in the lead and too low"),
        pytest.param(story(others(2) + HEADING), True, id="after two dropped lines"),
        pytest.param(story(others(3) + HEADING), False, id="after three dropped lines"),
        pytest.param(story(top=at(-1, "Zebra", "h2")), False, id="above the headline"),
        pytest.param(story(h1=at(-1, "Zebra", "h2") + at(-1, "Ox", "h3") + at(-1, "Elk", "h4"), before=others(1)), True, id="three headings and no headline"),
        pytest.param(story(at(-9, p(199, -9, tag="dt") + "</dl><dl>", "dl")), True, id="a term of 199 characters"),
        pytest.param(story(at(-9, p(200, -9, tag="dt") + "</dl><dl>", "dl")), False, id="a term of 200 characters"),
        pytest.param(story(at(-9, "Zebra") + p(60, 9, "Ox", "div class=accordion")), True, id="the label of an accordion"),
        pytest.param(story(at(-9, "Zebra") + p(60, 9, "Ox", "div")), False, id="a line before a plain box"),
        pytest.param(story(at(-9, "<dt>Zebra", "dl") + p(60, -9, "Ox")), False, id="a term before dropped text"),
    ],
)  # fmt: skip
def test_the_heading_or_label_of_kept_text(html, expected):
    assert kept(html) is expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(story(end=at(9, "Zebra", "h2")), False, id="a heading"),
        pytest.param(story(end=at(9, "Zebra", "h2") + at(9, "Ox", "h3")), False, id="two headings"),
        pytest.param(story(end=at(9, "Zebra", "h2") + "<img src=/a.jpg>"), True, id="a heading with a picture"),
        pytest.param(story(end=at(9, link(20), "h2")), True, id="a linked heading"),
        pytest.param(story(end=p(39, end=":")), False, id="a short line with a colon"),
        pytest.param(story(end=p(40, end=":")), True, id="a long line with a colon"),
        pytest.param(story(p(20, end=":")), True, id="a colon amid the body"),
        pytest.param(p(90, 9, "Ox") + p(20, end=":"), False, id="after one paragraph"),
        pytest.param(p(90, 9, "Ox") + p(90, 9, "Elk") + p(20, end=":"), False, id="after two paragraphs"),
    ],
)
def test_a_label_is_no_way_to_end(html, expected):
    assert kept(html) is expected


def test_a_heading_reaches_past_a_tool_to_the_last_paragraph():
    html = story(end=at(-9, "Zebra", "h2") + at(-9, "<a href=/e>Edit</a>") + p(300, word="Elk"))
    assert kept(html)
