"""What scores like content and is not."""

import pytest
from drafts import FIRST, H1, LAST, at, kept, link, others, p, rule, story, text


def named(name, size=250, score=9):
    return at(score, p(size, score), f"div class={name}")


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        *[pytest.param("article", story(named(name)), False, id=f"{name} amid a story") for name in ("modal", "hidden", "comments", "promo")],
        pytest.param("article", H1 + p(700, 9, "Ox") + named("promo", 301), True, id="a promo over 30 percent of the text"),
        pytest.param("article", H1 + p(700, 9, "Ox") + named("promo", 299), False, id="a promo under 30 percent of the text"),
        pytest.param("article", H1 + p(80, 9, "Ox") + named("comments"), False, id="comments after 80 characters"),
        pytest.param("article", H1 + p(79, 9, "Ox") + named("comments"), True, id="comments after 79 characters"),
        pytest.param("article", H1 + at(9, f"{text(70, 'Ox')} {link(30, 'Ox')}") + named("comments"), True, id="comments after text that is partly a link"),
        pytest.param("article", p(80, 9, "Ox") + named("comments"), True, id="comments and no headline"),
        pytest.param("article", H1 + named("comments") + p(90, 9, "Ox"), True, id="comments before the text"),
        pytest.param("article", H1 + p(90, 9, "Ox", "p class=bio") + named("comments"), True, id="comments after a bio"),
        pytest.param("article", at(-9, H1) + p(90, -0.5, "Ox") + named("modal", 900), False, id="a modal after doubtful text"),
        pytest.param("article", at(-9, H1) + p(90, -1.2, "Ox") + named("modal", 900), True, id="a modal after unlikely text"),
        pytest.param("forum", story(named("comments")), True, id="comments in a forum"),
        pytest.param("forum", story(named("promo")), False, id="a promo in a forum"),
        pytest.param("product", story(named("promo")), True, id="a promo in a product"),
        pytest.param("product", story(named("modal")), True, id="a modal in a product"),
        pytest.param("landing", story(named("modal", 20, 0.3)), True, id="a likely modal on a landing page"),
        pytest.param("landing", story(named("modal", 20, -0.02)), False, id="a doubtful modal on a landing page"),
        pytest.param("landing", story(named("promo", 20, -0.02)), True, id="a doubtful promo on a landing page"),
        pytest.param("documentation", story(named("comments")), True, id="comments amid a manual"),
        pytest.param("documentation", story(named("modal")), False, id="a modal amid a manual"),
        pytest.param("documentation", story(end=named("comments")), False, id="comments at the end of a manual"),
    ],
)  # fmt: skip
def test_named_furniture_goes_if_there_is_an_article_without_it(page_type, html, expected):
    assert kept(html, page_type) is expected


PARTS = [text(100, word) for word in ("Elk", "Gnu", "Yak")]


def in_one_piece(count, tag="div"):
    return at(9, "Zebra. " + " ".join(PARTS[:count]), tag) + "".join(at(9, part, "p") for part in PARTS[:count])


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        pytest.param("article", story(p(60, 5, tag="div") + p(60)), True, id="60 characters"),
        pytest.param("article", story(p(59, 5, tag="div") + p(20, 9, "Ox") + p(59)), False, id="59 characters"),
        pytest.param("article", story(p(80, tag="div") + p(80, 5)), False, id="the first scores higher"),
        pytest.param("article", story(p(80, 5) + p(80)), False, id="the same markup"),
        pytest.param("article", story(p(80, 5, tag="pre") + p(80)), False, id="code"),
        pytest.param("article", story(at(5, p(80, 5, tag="li"), "ul") + p(80)), False, id="a list item"),
        pytest.param("documentation", story(p(80, 5, tag="div") + p(80)), False, id="in a manual"),
        pytest.param("article", in_one_piece(3), True, id="three paragraphs in one piece"),
        pytest.param("article", in_one_piece(2), False, id="two paragraphs in one piece"),
        pytest.param("article", in_one_piece(3, "p"), False, id="one piece in the same markup"),
        pytest.param("article", story(at(9, f"“{text(90)}”", "blockquote") + p(200)), True, id="a pull quote"),
        pytest.param("article", story(at(9, f"“{text(90)}”", "blockquote")), False, id="a quotation that is not repeated"),
    ],
)  # fmt: skip
def test_a_copy_in_other_markup(page_type, html, expected):
    assert (rule(html, page_type) == "copy") is expected


def two_stories(size=500, heading="<h1>Another day</h1>", own="article", other="article"):
    return f"<title>Life at the harbour office</title><{own}><header>{H1}</header>{p(size, 9, 'Ox')}</{own}><{other}>{heading}{p(300)}</{other}>"


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        pytest.param("article", two_stories(), False, id="after 500 characters"),
        pytest.param("article", two_stories(499), True, id="after 499 characters"),
        pytest.param("listing", two_stories(), True, id="in a listing"),
        pytest.param("article", two_stories(own="div"), True, id="the first is no article element"),
        pytest.param("article", two_stories(other="div"), True, id="the second is no article element"),
        pytest.param("article", two_stories(heading="<h2>Another day</h2>"), True, id="a lower heading"),
        pytest.param("article", two_stories(heading="<h1 class=part>Another day</h1>"), False, id="a headline with a class"),
        pytest.param("article", two_stories(heading="<h1><a href=/b>Another day</a></h1>"), False, id="a linked headline"),
    ],
)  # fmt: skip
def test_the_next_story_of_a_page_that_scrolls_on(page_type, html, expected):
    assert kept(html, page_type) is expected


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        pytest.param("article", story(after=p(60, 1.1)), True, id="sure after the article"),
        pytest.param("article", story(after=p(60, 0.9)), False, id="less sure after the article"),
        pytest.param("documentation", story(after=p(60, 0.9)), False, id="after a manual"),
        pytest.param("article", story(before=p(60, 0.9)), False, id="before the article"),
        pytest.param("article", story(top=p(60, 0.9)), False, id="above the headline"),
        pytest.param("article", story(end=p(60, 0.9)), True, id="at the end of the article"),
        pytest.param("landing", story(after=p(60, 0.9)), True, id="on a landing page"),
        pytest.param("article", story(after=p(60, 0.9), h1=""), True, id="no headline"),
        pytest.param("article", story(after=at(9, p(60) + others(1, 60, -8))), False, id="in a doubtful box after"),
        pytest.param("article", story(before=at(9, p(60) + others(1, 60, -8))), False, id="in a doubtful box before"),
        pytest.param("article", story(after=at(9, p(20, 0.9) + others(1, 200, 9))), True, id="in a sure box"),
        pytest.param("article", f"<div>{H1}{FIRST}{LAST}</div>{p(3000, 0.9)}", False, id="long but doubtful"),
        pytest.param("article", story(after=at(0, link(20) * 20_000)), False, id="a mass of links"),
        pytest.param(
            "article", f"<div>{H1}{p(150, word='Ada')}</div>{p(900, 0.9)}", True, id="after a mere introduction"
        ),
    ],
)
def test_a_stray_far_from_the_body(page_type, html, expected):
    assert kept(html, page_type) is expected


@pytest.mark.parametrize(("position", "expected"), [("fixed", False), ("relative", True)])
def test_a_box_that_is_fixed_to_the_screen_is_a_dialog(position, expected):
    assert kept(story(f"<div style='position: {position}'>{p(250)}</div>")) is expected
