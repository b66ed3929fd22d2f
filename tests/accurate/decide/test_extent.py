"""The bar, and whether a page has a body at all."""

import pytest
import scored
from drafts import FIRST, H1, LAST, TITLE, at, kept, link, p, rule, story


@pytest.mark.parametrize(
    ("page_type", "bar"),
    [("article", 0.32), ("documentation", 0.32), ("forum", 0.32), ("product", 0.72), ("listing", 0.02), ("landing", -0.08)],
)  # fmt: skip
def test_each_type_of_page_has_its_bar(page_type, bar):
    fates = [scored.fate(story(p(10, bar + step)), "Zebra", page_type) for step in (0.04, -0.04)]
    assert [each == (True, "score") for each in fates] == [True, False]


@pytest.mark.parametrize(("score", "expected"), [(-0.5, True), (-1.9, True), (-2.1, False)])
def test_the_bar_sinks_to_a_floor_on_a_page_where_nothing_is_sure(score, expected):
    assert kept(p(200, score) + p(900, -2.5, "Ox")) is expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(p(20), True, id="20 characters"),
        pytest.param(p(19), False, id="19 characters"),
        pytest.param(at(9, f"{link(30)} and some more", "p"), False, id="mostly a link"),
        pytest.param(H1 + p(10, 0.9), True, id="a headline and a likely scrap"),
        pytest.param(H1 + p(10, 0.7), False, id="a headline and a doubtful scrap"),
        pytest.param(at(9, link(200)), True, id="a link of 200 characters"),
        pytest.param(at(9, link(199)), False, id="a link of 199 characters"),
        pytest.param(at(9, link(61)) * 4, True, id="four links of 61 characters"),
        pytest.param(at(9, link(60)) * 4, False, id="four links of 60 characters"),
        pytest.param(at(9, link(50) + "<br>" + link(50)).replace("</a><br><a href=/z>", "<br>") * 4, False, id="four links of two lines"),
        pytest.param(at(9, link(48) + " x") * 4, True, id="four links with text beside them"),
        pytest.param(H1 + at(0.7, link(50)) * 4, True, id="a headline and four doubtful links"),
        pytest.param(p(90, tag="div class=cookie"), False, id="a cookie notice"),
        pytest.param(H1 + p(90, 0.9, tag="div class=footer-text"), True, id="a headline and a likely footer"),
        pytest.param(H1 + p(90, 0.7, tag="div class=footer-text"), False, id="a headline and a doubtful footer"),
        pytest.param(at(9, "© Zebra and Sons, of the harbour", "p"), False, id="a copyright line"),
    ],
)  # fmt: skip
def test_what_is_enough_for_an_article(html, expected):
    assert (scored.parse(html) is not None) is expected
    assert (rule(html) == "no-article") is not expected


@pytest.mark.parametrize(
    ("page_type", "tag", "count"), [("article", "h2", 0), ("documentation", "h2", 1), ("article", "p", 1)]
)
def test_the_headline_is_not_repeated_as_a_heading(page_type, tag, count):
    assert scored.parse(story(end=at(9, TITLE, tag) + LAST), page_type).text_content.count(TITLE) == count


@pytest.mark.parametrize(
    ("front", "expected"),
    [pytest.param(899, True, id="899 characters away"), pytest.param(900, False, id="900 characters away")],
)
def test_the_body_starts_at_a_headline_that_is_near(front, expected):
    html = f"<div>{H1}<img src=/zebra.jpg>{p(front, -9, 'Ox')}<div>{FIRST}{LAST}</div></div>"
    assert ("zebra.jpg" in scored.parse(html).content) is expected


@pytest.mark.parametrize(("page_type", "expected"), [("documentation", True), ("article", False)])
def test_a_manual_goes_on_past_its_longest_section(page_type, expected):
    html = f"<main><div>{FIRST}{LAST}</div>{p(40, 9, 'Ox')}{p(40, -3, tag='blockquote')}</main>{p(30, -9, 'Elk')}"
    assert kept(html, page_type) is expected
