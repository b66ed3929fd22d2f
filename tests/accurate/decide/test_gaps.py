"""What scores low amid the body comes back, unless something speaks against it."""

import pytest
from drafts import FIRST, H1, LAST, at, kept, link, others, p, story, text

BUTTON = "<button>Go</button>"
BOXES = "<div><input type=checkbox> Zebra buns</div><div><input type=checkbox> One egg</div>"


def books(first="Ada Zebra", second="Bob Ox", title="A book of tides"):
    return "".join(f"<div><p>{title}</p>{at(-1, name, 'div class=author')}</div>" for name in (first, second))


@pytest.mark.parametrize(
    ("stays", "goes"),
    [
        pytest.param(p(60, -1.5), p(60, -1.9), id="a paragraph may score 2 under the bar"),
        pytest.param(p(30, -0.5, tag="div", end="s"), p(30, -0.9, tag="div", end="s"), id="a scrap only 1"),
        pytest.param(p(30, -1.5, end="s"), p(30, -1.5, tag="div", end="s"), id="a paragraph by its tag"),
        pytest.param(p(30, -1.5, tag="div"), p(30, -1.9, tag="div"), id="a sentence"),
        pytest.param(f"<ul>{p(30, -1.5, tag='li', end='s')}</ul>", f"<ul>{p(30, -1.9, tag='li')}</ul>", id="an item"),
        pytest.param(p(400, -1.2), p(401, -1.2), id="length"),
        pytest.param(p(450, -0.4), p(450, -1), id="a long one that is doubtful"),
        pytest.param(at(-1, "Zebra."), at(-1, f"Zebra.{BUTTON}"), id="a control"),
        pytest.param(at(-1, f"<p>Zebra.{BUTTON}<p>Ox.<p>Elk."), at(-1, f"<p>Zebra.{BUTTON}<p>Ox."), id="controls in a third"),
        pytest.param(at(-1, "<p>Zebra.<p>Ox."), at(-1, f"<p>Zebra.<p>Ox.</p>{BUTTON}"), id="a control after the text"),
        pytest.param(at(-1, "Zebra.<input type=radio>"), at(-1, "Zebra.<input type=text>"), id="a field"),
        pytest.param(at(-1, f"{link(59)} {text(40, end='s')}", "p"), at(-1, f"{link(61)} {text(38, end='s')}", "p"), id="links"),
        pytest.param(at(-1, f"See {link(60)}.", "p"), at(-1, f"<a href=/z>{text(60)}</a>", "p"), id="a sentence around a link"),
        pytest.param(at(-1, f"See {link(60)}.", "p"), at(-1, f"<p>See {link(60)}.<p>{link(50)}"), id="but only one"),
        pytest.param(p(26, 9, "Ox", end=":") + at(-5, link(40)), p(25, 9, "Ox", end=":") + at(-5, link(40)), id="introduced"),
        pytest.param(p(40, 9, "Ox", end=":") + at(-5, link(40)), p(40, -9, "Ox", end=":") + at(-5, link(40)), id="by kept text"),
        pytest.param(p(60, -6, tag="blockquote"), p(60, -6, tag="div"), id="a quotation"),
        pytest.param(p(60, -6, tag="pre"), p(60, -6), id="code"),
        pytest.param(at(-6, "<tr><td>Zebra<td>3", "table"), at(-6, "Zebra 3"), id="a row"),
        pytest.param(p(60, -6, tag="div class=callout"), p(60, -6, tag="div class=box"), id="a callout"),
        pytest.param(at(-6, p(50, -6) + p(51, -6, "Ox", "blockquote")), at(-6, p(50, -6) + p(50, -6, "Ox", "blockquote")), id="mostly set off"),
        pytest.param(at(-1, p(50, -1) + p(50, -1, "Ox", "p class=promo")), at(-1, p(50, -1) + p(51, -1, "Ox", "p class=promo")), id="mostly furniture"),
        pytest.param(p(60, -1, tag="aside"), p(60, -1, tag="aside", end="s"), id="a sidebar of prose"),
        pytest.param(at(-1, "<p>Zebra<p>It is a buoy.", "aside"), at(-1, "<p>Zebra is <a href=/b>a</a> striped buoy.", "aside"), id="without links"),
        pytest.param(at(-1, BOXES + BUTTON, "form"), at(-1, BOXES + BUTTON * 2, "form"), id="a checklist"),
        pytest.param(at(-6, BOXES, "form"), at(-1, "<div>Zebra buns</div>", "form"), id="of several things"),
        pytest.param(at(-6, BOXES, "form"), at(-1, BOXES + "<div><a href=/t>Terms</a></div>", "form"), id="with no link"),
        pytest.param(books(), books(second="Ada Zebra"), id="the authors of a reading list"),
        pytest.param(books(), books(title="<a href=/b>A book</a> of the tides"), id="but not of teasers"),
    ],
)  # fmt: skip
def test_a_doubtful_part_amid_the_body(stays, goes):
    assert (kept(story(stays)), kept(story(goes))) == (True, False)


@pytest.mark.parametrize(
    ("page_type", "html", "expected"),
    [
        pytest.param("product", story(p(60, -0.1)), True, id="just under the bar in a product"),
        pytest.param("product", story(p(60, -0.6)), False, id="well under the bar in a product"),
        pytest.param("landing", story(p(60, -1.4)), False, id="a landing page"),
        pytest.param("documentation", story(at(-6, link(40))), True, id="a link amid a manual"),
        pytest.param("documentation", story(p(60, -1, tag="div class=promo")), False, id="a promo amid a manual"),
        pytest.param("documentation", story(end=p(60, -6), after=others(1)), True, id="the end of a manual with text after it"),
        pytest.param("documentation", story(end=p(60, -0.4)), True, id="doubtful at the end of a manual"),
        pytest.param("documentation", story(end=p(60, -1)), False, id="low at the end of a manual"),
        pytest.param("documentation", story(after=p(60, -0.2)), False, id="after a manual"),
        pytest.param("documentation", story(before=p(60, -0.2)), False, id="before a manual"),
        pytest.param("documentation", story(top=p(60, -0.2)), False, id="above the headline of a manual"),
        pytest.param("article", story(end=p(60, -0.2)), False, id="the end of an article"),
        pytest.param("article", story(lead=p(30, -0.2)), False, id="the lead of an article"),
        pytest.param("article", story(end=p(60, -3, tag="blockquote")), True, id="a quotation at the end"),
        pytest.param("article", story(end=at(-3, link(60), "blockquote")), False, id="a linked quotation at the end"),
        pytest.param("article", story(after=p(60, -3, tag="blockquote")), False, id="a quotation after the article"),
        pytest.param("article", story(end=at(-1, BOXES, "form")), False, id="a checklist at the end"),
        pytest.param("article", story(end=at(-1, p(60, -1, tag="blockquote"), "aside")), False, id="a quotation in a sidebar at the end"),
        pytest.param("article", story(at(9, p(50, 9, "Elk") + p(30, -1) + p(50, -9, "Ox"))), True, id="in a box that is half kept"),
        pytest.param("article", story(at(9, p(50, 9, "Elk") + p(30, -1) + p(51, -9, "Ox"))), False, id="in a box that is mostly dropped"),
        pytest.param("documentation", story(at(9, p(50, 9, "Elk") + p(30, -1) + others(2, 60))), True, id="in a mostly dropped box of a manual"),
        pytest.param("article", f"<div class=callout>{H1}{FIRST}{p(60, -6)}{LAST}</div>", False, id="a callout around the whole story"),
    ],
)  # fmt: skip
def test_the_place_of_a_hole_and_the_type_of_the_page(page_type, html, expected):
    assert kept(html, page_type) is expected
