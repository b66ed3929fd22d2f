"""Which heading or declared title is the article's title."""

import pytest
import scored
from helpers import prose

TEXT = f"<p>{prose(130)}</p><p>{prose(140)}</p>"
T = "Life at the harbour office"
SITE = "<meta property=og:site_name content='{}'>"
WEBSITE = "<meta property=og:type content=website>"


def title(declared, body, head="", **options):
    return scored.parse(f"<title>{declared}</title>{head}<body>{body}{TEXT}", **options).title


@pytest.mark.parametrize(
    ("declared", "site", "expected"),
    [
        (f"{T} - the quay gazette", "Quay Gazette", T),
        (f"{T} - Quay Gazette - all the news of the day", "Quay Gazette", T),
        (f"{T} - quay - gazette", "Quay Gazette", T),
        (f"Quay Gazette - {T}", "Quay Gazette", T),
        (f"Quay Gazette: {T}", "Quay Gazette", T),
        (f"{T}: Quay Gazette", "Quay Gazette", T),
        (f"Opinion: {T}", "Quay Gazette", f"Opinion: {T}"),
        (f"{T} - gazette", "Quay Gazette", T),
        (f"{T} - quay gazette online", "Quay Gazette", T),
        (f"{T} - quay gazette is closing down for good", "Quay Gazette", None),
        (f"{T} - a", "Quay Gazette", None),
        (f"QDG - {T}", "Quay Daily Gazette", T),
        (f"QG - {T}", "Quay Gazette", None),
        (f"Gazette - {T}", "Gazette.com", T),
        (f"Example - {T}", "", T),
        (f"Example.com - {T}", "", T),
        (f"{T} | all the news", "", T),
        (f"News | {T}", "", T),
        (f"News | {T} | Quay", "", T),
        ("Low tide | Quay Daily Paper", "", "Low tide"),
        ("A low tide | All the news of the quay and the town", "", "A low tide"),
        (f"Low tide | {T}", "", T),
        (f"{T} - Quay Daily News Online", "", T),
        (f"{T} - Why It Is So Hard", "", None),
        (f"{T} - and after", "", None),
        ("Tides - Spring Floods", "", None),
    ],
)
def test_a_declared_title_loses_the_name_of_the_site(declared, site, expected):
    assert title(declared, "", SITE.format(site)) == (expected or declared)


@pytest.mark.parametrize(
    ("declared", "body", "expected"),
    [
        pytest.param(T, "<h1>Boats return</h1>", "Boats return", id="any h1"),
        pytest.param(T, "<h1><div>Boats return</div></h1>", "Boats return", id="an h1 with a block"),
        pytest.param(T, "<h2>Boats return</h2>", T, id="an unrelated h2"),
        pytest.param(T, "<h2>Life at the harbour</h2>", "Life at the harbour", id="an h2 with most of the title"),
        pytest.param(T, "<h2>Life at the pilot station</h2>", T, id="an h2 with half of the title"),
        pytest.param(T, "<h2>Harbour office</h2>", "Harbour office", id="an h2 with two words of the title"),
        pytest.param(T, "<h2>Office</h2>", T, id="an h2 with one word of the title"),
        pytest.param(f"Tides: {T}", "<h2>Tides</h2>", "Tides", id="an h2 that is a part of the title"),
        pytest.param(T, f"<h1>Boats return</h1><h2>{T}</h2>", T, id="a matching h2 beats an unrelated h1"),
        pytest.param(T, f"<h1>Life at the harbour</h1><h2>{T}</h2>", "Life at the harbour", id="a similar h1 beats a matching h2"),
        pytest.param(T, f"<h3>{T}!</h3><h2>{T}?</h2>", f"{T}?", id="the higher of two matches"),
        pytest.param(T, f"<h1>Boats return</h1><p>{T}</p>", T, id="a matching paragraph"),
        pytest.param(T, "<aside><h1>Boats return</h1></aside><h1>Nets dry</h1>", "Nets dry", id="an h1 in a sidebar loses"),
        pytest.param(T, "<h1><a href=/b>Boats return</a></h1><h1>Nets dry</h1>", "Nets dry", id="a linked h1 loses"),
        pytest.param(T, f"<h1><a href=/b>{T}!</a></h1><h2>{T}?</h2>", f"{T}!", id="a linked h1 that matches"),
        pytest.param(T, "<aside><h1><a href=/b>Boats return</a></h1></aside>", T, id="a linked h1 in a sidebar"),
        pytest.param(T, f"<article><h1>Boats return</h1>{TEXT}<h2>{T}</h2></article>", "Boats return", id="a matching h2 deep in the article"),
        pytest.param(T, f"<article><h1>Boats return</h1><p>{prose(130)}</p><h2>{T}</h2></article>", T, id="a matching h2 early in the article"),
        pytest.param(T, f"<h1>Boats return</h1>{TEXT}<h2>{T}</h2>", T, id="a late match with no article"),
        pytest.param(T, f"<h1>Office hours</h1>{TEXT}<h2>{T}</h2>", "Office hours", id="a late match and a related h1"),
        pytest.param(T, f"<article><h1>Boats return</h1>{TEXT}<h1>{T}</h1></article>", T, id="a matching h1 deep in the article"),
        pytest.param(T, "<h1>Example</h1>", T, id="the name of the host"),
        pytest.param(T, "<h1><a href=/>Quay Gazette</a></h1>", T, id="a link to the home page"),
        pytest.param(T, "<a href=/index.html><h1>Quay Gazette</h1></a>", T, id="inside a link to the index"),
        pytest.param(T, "<main><h1><a href=/>Boats return</a></h1></main>", "Boats return", id="a home link in main"),
        pytest.param(T, "<h1><a href=/b>Boats return</a></h1>", "Boats return", id="a link to another page"),
        pytest.param(f"Quay Gazette: {T}", f"<h1>Quay Gazette</h1><h2>{T}</h2>", T, id="the site's name first"),
        pytest.param(f"{T}: Quay Gazette", f"<h1>{T}</h1><footer class=a><p id=b>x</p><h2>Quay Gazette</h2></footer>", T, id="the site's name in the footer"),
        pytest.param(f"{T}: Example", f"<h1>{T}</h1><h2>Example</h2>", T, id="the host's name in an h2"),
        pytest.param("Quay Gazette", "<header><h1>Quay Gazette</h1></header><main><h1>Nets dry</h1></main>", "Nets dry", id="a title that is the site's name"),
        pytest.param(T, f"<header><h1>{T}</h1></header><h1>Nets dry</h1>", T, id="a matching h1 in the header"),
        pytest.param(T, f"<main><header><h1>{T}</h1></header><h1>Nets dry</h1></main>", T, id="a matching h1 in the header of main"),
        pytest.param("Example", "<h1>Example</h1><h2>Nets dry</h2>", "Nets dry", id="an h2 under the site's name"),
        pytest.param("Example", f"<h2>Nets dry</h2>{TEXT}<h2>Boats</h2>", "Example", id="one of two h2"),
        pytest.param("Example", f"<h2>Nets dry</h2>{TEXT}<h3>Boats</h3>", "Nets dry", id="an h2 above an h3"),
        pytest.param("Example", "<h2>Nets dry</h2><aside><h3>Boats</h3></aside>", "Nets dry", id="an h2 and a sidebar"),
        pytest.param("Example", "<h3>Nets dry</h3><h2>Example</h2>", "Nets dry", id="an h3 before the site's name"),
        pytest.param("Example", f"<p>{prose(51)}</p><h2>Nets dry</h2>", "Example", id="an h2 after 51 characters"),
        pytest.param("Example", f"<p>{prose(50)}</p><h2>Nets dry</h2>", "Nets dry", id="an h2 after 50 characters"),
        pytest.param(T, "<h1>Boats return<a href=#b>#</a></h1>", "Boats return", id="a permalink after"),
        pytest.param(T, "<h1><a href=#b>§</a> Boats return</h1>", "Boats return", id="a permalink before"),
        pytest.param(T, "<h1><a href=#b>Boats return</a></h1>", "Boats return", id="a link to itself"),
        pytest.param(T, "<h1>Boats return to <a href=/b>us</a></h1>", "Boats return to us", id="a link within"),
        pytest.param("Boats re\xadturn", "<h1>Boats re\xadturn</h1>", "Boats return", id="a soft hyphen"),
        pytest.param(T, f"<h1><span>Opinion</span> {T}</h1>", T, id="a kicker"),
        pytest.param("Tides", "<h1><b>Tides</b> and what they bring</h1>", "Tides and what they bring", id="a bold first word"),
        pytest.param(T, f"<h1>{prose(301)}</h1>", T, id="too long"),
        pytest.param(T, "<h1>* * *</h1>", T, id="no words"),
    ],
)  # fmt: skip
def test_the_headline(declared, body, expected):
    assert title(declared, body) == expected


@pytest.mark.parametrize(
    ("head", "body", "expected"),
    [
        pytest.param(WEBSITE, "<h1>We make boats fly</h1>", T, id="a slogan"),
        pytest.param(WEBSITE, "<h1>We make boats</h1>", "We make boats", id="three words"),
        pytest.param(WEBSITE, "<h1>We love the harbour</h1>", "We love the harbour", id="a word of the title"),
        pytest.param(WEBSITE, "<article><h1>We make boats fly</h1></article>", "We make boats fly", id="in an article"),
        pytest.param(WEBSITE + '<script type=application/ld+json>{"@context":"https://schema.org","@type":"BlogPosting"}</script>', "<h1>We make boats fly</h1>", "We make boats fly", id="a declared post"),
        pytest.param("", "<h1>We make boats fly</h1>", "We make boats fly", id="no declared type"),
    ],
)  # fmt: skip
def test_a_slogan_is_no_title(head, body, expected):
    assert title(T, body, head) == expected
