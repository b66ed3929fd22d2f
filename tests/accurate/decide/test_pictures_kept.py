"""Which pictures and captions belong to the body."""

import pytest
import scored
from drafts import FIRST, H1, LAST, at, link, others, p, story, text

IMG = "<img src=/zebra.jpg>"
LINKED = f"<a href=/z>{IMG}</a>"


def figure(size=30, src="a"):
    return f"<figure><img src=/{src}.jpg>{p(size, -9, tag='figcaption')}</figure>"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        *[pytest.param(story(**{place: IMG}), True, id=place) for place in ("inner", "lead", "top", "end")],
        pytest.param(story(before=others(1) + IMG), False, id="before the article"),
        pytest.param(story(after=IMG + others(1)), False, id="after the article"),
        pytest.param(story(end=others(1) + IMG), False, id="after dropped text at the end"),
        pytest.param(story(top=IMG + others(4)), True, id="four lines above the headline"),
        pytest.param(story(top=IMG + others(5)), False, id="five lines above the headline"),
        pytest.param(story(before=f"<figure>{IMG}</figure>" + others(4)), True, id="a figure four lines before"),
        pytest.param(story(before=f"<figure>{IMG}</figure>" + others(5)), False, id="a figure five lines before"),
        pytest.param(story(after=f"<figure>{IMG}</figure>" + others(1)), False, id="a figure after the article"),
        pytest.param(story(end=figure() + IMG), True, id="after a figure at the end"),
        pytest.param(f"{others(1)}<div>{IMG}{H1}{FIRST}{LAST}</div>", True, id="right above the headline in a div"),
        pytest.param(story(at(-9, IMG + "<h3>Ox</h3>" + others(2))), False, id="in a teaser"),
        pytest.param(story(at(-9, "<p>Ox</p>" + IMG + p(120, -9, "Ox"))), True, id="with 120 dropped characters"),
        pytest.param(story(at(-9, "<p>Ox</p>" + IMG + p(121, -9, "Ox"))), False, id="with 121 dropped characters"),
        pytest.param(story(at(-9, IMG + at(-9, link(29, "Ox")))), True, id="with a short link"),
        pytest.param(story(at(-9, IMG + at(-9, link(30, "Ox")))), False, id="with a longer link"),
        pytest.param(story(at(-9, LINKED + at(-9, link(5, "Ox")))), False, id="linked and with a link"),
        pytest.param(story(at(-9, f"<a href=/z><div>{IMG}</div></a>" + at(-9, link(5, "Ox")))), False, id="linked around a block and with a link"),
        pytest.param(story(at(-9, LINKED + "<p>Ox")), True, id="linked and with a caption"),
        pytest.param(story(at(-9, IMG, "div class=share")), True, id="in a share box"),
        pytest.param(story(at(-9, LINKED, "div class=share")), False, id="linked in a share box"),
        pytest.param(story(at(-9, IMG, "div class=author")), False, id="in an author box"),
        pytest.param(story(at(-9, "<p>Ox</p>" + IMG, "div class=promo")), False, id="in a promo"),
        pytest.param(story(at(9, p(60, 9, "Ox") + IMG, "div class=bio")), True, id="in a bio that is kept"),
    ],
)  # fmt: skip
def test_a_picture_by_its_place(html, expected):
    assert ("zebra.jpg" in scored.parse(html).content) is expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<img src=/zebra.jpg width=60>", True),
        ("<img src=/zebra.jpg width=59>", False),
        ("<img src=/zebra.jpg width=600 height=20>", False),
        ("<img src=/zebra.jpg width=50%>", True),
        ("<img src=/zebra.jpg width=0>", True),
        ("<img src=/zebra.jpg width=1 height=1>", False),
        ("<img src=/a.gif width=1 height=1 data-src=/zebra.jpg>", True),
        ("<img src=/zebra.jpg width=20 data-id=3>", False),
        ("<img src=/zebra.jpg class=avatar>", False),
        ("<img src=/zebra-logo.png?v=2>", False),
        ("<img src=/zebra.svg>", True),
        ("<button><img src=/zebra.svg></button>", False),
        ("<button><img src=/zebra.jpg></button>", True),
        ("<img src=/zebra.jpg><!-- a --><img src=/b.jpg width=9>", True),
        ("<img src=/b.jpg><img src=/zebra.jpg width=9>", False),
    ],
)
def test_a_decoration_is_no_picture(markup, expected):
    assert ("zebra" in scored.parse(story(f"<div>{markup}</div>")).content) is expected


@pytest.mark.parametrize(("place", "expected"), [("inner", True), ("lead", False), ("end", False)])
def test_a_rule_stays_only_between_kept_texts(place, expected):
    assert ("<hr" in scored.parse(story(**{place: "<hr>"})).content) is expected


@pytest.mark.parametrize(
    ("size", "count"),
    [pytest.param(59, 2, id="59 characters are a credit"), pytest.param(60, 1, id="60 characters are a caption")],
)
def test_a_credit_may_come_twice_and_a_caption_once(size, count):
    assert scored.parse(story(figure(size) + figure(size, "b"))).text_content.count(text(size)) == count
