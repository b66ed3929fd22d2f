"""What dates or names a part stays with it, and a text keeps its own lists."""

import pytest
from drafts import at, kept, p, story

TYPES = pytest.mark.parametrize("page_type", ["article", "listing", "documentation", "landing"])


def parts(form, count=3):
    return "".join(form.format(n=n, text=p(200, word=f"Ox{n}", tag="p class=text")) for n in range(1, count + 1))


def links(label, href, words="Zebra and the tides of the year"):
    return at(-5, label + "<ul>" + parts(f"<li><a href={href}>{words}</a></li>") + "</ul>")


@TYPES
@pytest.mark.parametrize(
    "form",
    [
        pytest.param(at(-9, "Zebra 1{n}.05.", "div class=day") + "{text}", id="days in a flat run"),
        pytest.param(at(-9, "<div class=meta><a href=/v{n}>Zebra 3.{n}</a></div>{text}", "section"), id="linked versions"),
        pytest.param(at(-9, "<aside><p>Zebra 3.{n}</p><div>{n} May</div></aside>{text}", "section"), id="two lines beside each part"),
        pytest.param(at(-2, "Zebra" + " and ox {n}", "div class=name") + "{text}", id="names"),
    ],
)  # fmt: skip
def test_like_lines_before_several_parts_stay(form, page_type):
    assert kept(story(lead=parts(form)), page_type)


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(parts(at(-9, "Zebra 1{n}.05.", "div class=day") + "{text}", 1), id="one date"),
        pytest.param(parts(at(-9, "Zebra 300", "div class=slot") + "{text}"), id="the same each time"),
        pytest.param(parts(at(-1, "<a href=/{n}>Zebra walks on quay {n}</a>", "div class=x") + "{text}"), id="teasers"),
        pytest.param(parts(at(-9, "Zebra 1{n}.05.", "div class=promo") + "{text}"), id="promotions"),
        pytest.param(parts(at(-9, "{text}<div>Zebra {n}00</div>", "section")), id="a count that closes each part"),
    ],
)
def test_other_lines_amid_an_article_do_not(markup):
    assert not kept(story(markup))


@TYPES
@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(links("<b>Anlagen:</b>", "/f/{n}.pdf"), id="attachments"),
        pytest.param(links("<h2>Kapitel</h2>", "#t={n}", "0{n}:00 Zebra"), id="chapters"),
        pytest.param(links("<h2>Works</h2>", "https://books.test/{n}"), id="a reading list"),
    ],
)
def test_a_closing_list_of_the_text_stays(markup, page_type):
    assert kept(story(end=markup), page_type)


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(links("<h2>Works</h2>", "https://example.com/{n}"), id="the site's own pages"),
        pytest.param(links("<h2>Find us</h2>", "https://social.test/{n}", "Zebra"), id="networks"),
        pytest.param(links("<h2>Related articles</h2>", "https://books.test/{n}"), id="named as related"),
        pytest.param(links("", "https://books.test/{n}"), id="without a label"),
    ],
)
def test_other_closing_links_do_not(markup):
    assert not kept(story(end=markup))
