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
        (T, "<h1>Boats return</h1>", "Boats return"),
        (T, "<h1><div>Boats return</div></h1>", "Boats return"),
        (T, "<h2>Boats return</h2>", T),
        (T, "<h2>Life at the harbour</h2>", "Life at the harbour"),
        (T, "<h2>Life at the pilot station</h2>", T),
        (T, "<h2>Harbour office</h2>", "Harbour office"),
        (T, "<h2>Office</h2>", T),
        (f"Tides: {T}", "<h2>Tides</h2>", "Tides"),
        (T, f"<h1>Boats return</h1><h2>{T}</h2>", T),
        (T, f"<h1>Life at the harbour</h1><h2>{T}</h2>", "Life at the harbour"),
        (T, f"<h3>{T}!</h3><h2>{T}?</h2>", f"{T}?"),
        (T, f"<h1>Boats return</h1><p>{T}</p>", T),
        (T, "<aside><h1>Boats return</h1></aside><h1>Nets dry</h1>", "Nets dry"),
        (T, "<h1><a href=/b>Boats return</a></h1><h1>Nets dry</h1>", "Nets dry"),
        (T, f"<h1><a href=/b>{T}!</a></h1><h2>{T}?</h2>", f"{T}!"),
        (T, "<aside><h1><a href=/b>Boats return</a></h1></aside>", T),
        (T, f"<article><h1>Boats return</h1>{TEXT}<h2>{T}</h2></article>", "Boats return"),
        (T, f"<article><h1>Boats return</h1><p>{prose(130)}</p><h2>{T}</h2></article>", T),
        (T, f"<h1>Boats return</h1>{TEXT}<h2>{T}</h2>", T),
        (T, f"<h1>Office hours</h1>{TEXT}<h2>{T}</h2>", "Office hours"),
        (T, f"<article><h1>Boats return</h1>{TEXT}<h1>{T}</h1></article>", T),
        (T, "<h1>Example</h1>", T),
        (T, "<h1><a href=/>Quay Gazette</a></h1>", T),
        (T, "<a href=/index.html><h1>Quay Gazette</h1></a>", T),
        (T, "<main><h1><a href=/>Boats return</a></h1></main>", "Boats return"),
        (T, "<h1><a href=/b>Boats return</a></h1>", "Boats return"),
        (f"Quay Gazette: {T}", f"<h1>Quay Gazette</h1><h2>{T}</h2>", T),
        (f"{T}: Quay Gazette", f"<h1>{T}</h1><footer class=a><p id=b>x</p><h2>Quay Gazette</h2></footer>", T),
        (f"{T}: Example", f"<h1>{T}</h1><h2>Example</h2>", T),
        ("Quay Gazette", "<header><h1>Quay Gazette</h1></header><main><h1>Nets dry</h1></main>", "Nets dry"),
        (T, f"<header><h1>{T}</h1></header><h1>Nets dry</h1>", T),
        (T, f"<main><header><h1>{T}</h1></header><h1>Nets dry</h1></main>", T),
        ("Example", "<h1>Example</h1><h2>Nets dry</h2>", "Nets dry"),
        ("Example", f"<h2>Nets dry</h2>{TEXT}<h2>Boats</h2>", "Example"),
        ("Example", f"<h2>Nets dry</h2>{TEXT}<h3>Boats</h3>", "Nets dry"),
        ("Example", "<h2>Nets dry</h2><aside><h3>Boats</h3></aside>", "Nets dry"),
        ("Example", "<h3>Nets dry</h3><h2>Example</h2>", "Nets dry"),
        ("Example", f"<p>{prose(51)}</p><h2>Nets dry</h2>", "Example"),
        ("Example", f"<p>{prose(50)}</p><h2>Nets dry</h2>", "Nets dry"),
        (T, "<h1>Boats return<a href=#b>#</a></h1>", "Boats return"),
        (T, "<h1><a href=#b>§</a> Boats return</h1>", "Boats return"),
        (T, "<h1><a href=#b>Boats return</a></h1>", "Boats return"),
        (T, "<h1>Boats return to <a href=/b>us</a></h1>", "Boats return to us"),
        ("Boats re\xadturn", "<h1>Boats re\xadturn</h1>", "Boats return"),
        (T, f"<h1><span>Opinion</span> {T}</h1>", T),
        ("Tides", "<h1><b>Tides</b> and what they bring</h1>", "Tides and what they bring"),
        (T, f"<h1>{prose(301)}</h1>", T),
        (T, "<h1>* * *</h1>", T),
    ],
)
def test_the_headline(declared, body, expected):
    assert title(declared, body) == expected


@pytest.mark.parametrize(
    ("head", "body", "expected"),
    [
        (WEBSITE, "<h1>We make boats fly</h1>", T),
        (WEBSITE, "<h1>We make boats</h1>", "We make boats"),
        (WEBSITE, "<h1>We love the harbour</h1>", "We love the harbour"),
        (WEBSITE, "<article><h1>We make boats fly</h1></article>", "We make boats fly"),
        (WEBSITE + '<script type=application/ld+json>{"@context":"https://schema.org","@type":"BlogPosting"}</script>', "<h1>We make boats fly</h1>", "We make boats fly"),
        ("", "<h1>We make boats fly</h1>", "We make boats fly"),
    ],
)  # fmt: skip
def test_a_slogan_is_no_title(head, body, expected):
    assert title(T, body, head) == expected
