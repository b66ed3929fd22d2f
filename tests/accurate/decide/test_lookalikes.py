"""What scores like content and is not."""

import pytest
from drafts import FIRST, H1, LAST, at, kept, link, others, p, rule, short, story, text


def named(name, size=250, score=9):
    return at(score, p(size, score), f"div class={name}")


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        *[("article", story(named(name)), False) for name in ("modal", "hidden", "comments", "promo")],
        ("article", H1 + p(700, 9, "Ox") + named("promo", 301), True),
        ("article", H1 + p(700, 9, "Ox") + named("promo", 299), False),
        ("article", H1 + p(80, 9, "Ox") + named("comments"), False),
        ("article", H1 + p(79, 9, "Ox") + named("comments"), True),
        ("article", H1 + at(9, f"{text(70, 'Ox')} {link(30, 'Ox')}") + named("comments"), True),
        ("article", p(80, 9, "Ox") + named("comments"), True),
        ("article", H1 + named("comments") + p(90, 9, "Ox"), True),
        ("article", H1 + p(90, 9, "Ox", "p class=bio") + named("comments"), True),
        ("article", at(-9, H1) + p(90, -0.5, "Ox") + named("modal", 900), False),
        ("article", at(-9, H1) + p(90, -1.2, "Ox") + named("modal", 900), True),
        ("forum", story(named("comments")), True),
        ("forum", story(named("promo")), False),
        ("product", story(named("promo")), True),
        ("product", story(named("modal")), True),
        ("landing", story(named("modal", 20, 0.3)), True),
        ("landing", story(named("modal", 20, -0.02)), False),
        ("landing", story(named("promo", 20, -0.02)), True),
        ("documentation", story(named("comments")), True),
        ("documentation", story(named("modal")), False),
        ("documentation", story(end=named("comments")), False),
    ],
    ids=short,
)
def test_named_furniture_goes_if_there_is_an_article_without_it(page_type, html, expected):
    assert kept(html, page_type) is expected


PARTS = [text(100, word) for word in ("Elk", "Gnu", "Yak")]


def in_one_piece(count, tag="div"):
    return at(9, "Zebra. " + " ".join(PARTS[:count]), tag) + "".join(at(9, part, "p") for part in PARTS[:count])


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        ("article", story(p(80, 5, tag="div") + p(80)), True),
        ("article", story(p(79, 5, tag="div") + p(79)), False),
        ("article", story(p(80, tag="div") + p(80, 5)), False),
        ("article", story(p(80, 5) + p(80)), False),
        ("article", story(p(80, 5, tag="pre") + p(80)), False),
        ("article", story(at(5, p(80, 5, tag="li"), "ul") + p(80)), False),
        ("documentation", story(p(80, 5, tag="div") + p(80)), False),
        ("article", in_one_piece(3), True),
        ("article", in_one_piece(2), False),
        ("article", in_one_piece(3, "p"), False),
        ("article", story(at(9, f"“{text(90)}”", "blockquote") + p(200)), True),
        ("article", story(at(9, f"“{text(90)}”", "blockquote")), False),
    ],
    ids=short,
)
def test_a_copy_in_other_markup(page_type, html, expected):
    assert (rule(html, page_type) == "copy") is expected


def two_stories(size=500, heading="<h1>Another day</h1>", own="article", other="article"):
    return f"<title>Life at the harbour office</title><{own}><header>{H1}</header>{p(size, 9, 'Ox')}</{own}><{other}>{heading}{p(300)}</{other}>"


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        ("article", two_stories(), False),
        ("article", two_stories(499), True),
        ("listing", two_stories(), True),
        ("article", two_stories(own="div"), True),
        ("article", two_stories(other="div"), True),
        ("article", two_stories(heading="<h2>Another day</h2>"), True),
        ("article", two_stories(heading="<h1 class=part>Another day</h1>"), False),
        ("article", two_stories(heading="<h1><a href=/b>Another day</a></h1>"), False),
    ],
    ids=short,
)
def test_the_next_story_of_a_page_that_scrolls_on(page_type, html, expected):
    assert kept(html, page_type) is expected


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        ("article", story(after=p(60, 6.6)), True),
        ("article", story(after=p(60, 6.4)), False),
        ("documentation", story(after=p(60, 6.4)), False),
        ("article", story(before=p(60, 6.4)), False),
        ("article", story(top=p(60, 6.4)), False),
        ("article", story(end=p(60, 1)), True),
        ("landing", story(after=p(60, 1)), True),
        ("article", story(after=p(60, 1), h1=""), True),
        ("article", story(after=at(9, p(60) + others(1, 60, 1))), False),
        ("article", story(before=at(9, p(60) + others(1, 60, 1))), False),
        ("article", story(after=at(9, p(20, 1) + others(1, 200, 9))), True),
        ("article", f"<div>{H1}{FIRST}{LAST}</div>{p(3000, 0.9)}", False),
        ("article", story(after=at(0, link(20) * 20_000)), False),
    ],
    ids=short,
)
def test_a_stray_far_from_the_body(page_type, html, expected):
    assert kept(html, page_type) is expected


@pytest.mark.parametrize(("position", "expected"), [("fixed", False), ("relative", True)])
def test_a_box_that_is_fixed_to_the_screen_is_a_dialog(position, expected):
    assert kept(story(f"<div style='position: {position}'>{p(250)}</div>")) is expected
