"""A page that is not its content says so, and one that is only about such pages does not."""

import json
import pickle

import pytest
import scored
from helpers import BODY, NEWS, SENTENCES, URL, page, prose, tree
from stories import HEADLINE, json_ld, meta

from readability import Article, Readability, is_probably_readerable
from readability._accurate.lexicon import data as tables

MENU = "<nav><a href=/>Home</a> <a href=/news>News</a> <a href=/in>Sign in</a></nav>"
FOOT = "<footer><p>Printed and posted from the old net loft.</p></footer>"
BUNDLE = "<script type=module src=/assets/index.js></script>"
PASSWORD = (
    "<form><label>Name <input name=user></label><label>Word <input type=password></label><button>Go</button></form>"
)
TWO = f"<p>{SENTENCES[0]} {SENTENCES[2]}</p>"
TEASERS = "".join(
    f"<li><h3><a href=/s/{n}>The ferry changes its timetable, part {n}</a></h3><p>{prose(90)}</p></li>"
    for n in range(6)
)


def site(title, body, head="", lang=""):
    return f"<html {lang and f'lang={lang}'}><head><title>{title}</title>{head}</head><body>{MENU}{body}{FOOT}</body></html>"


def notice(headline, text="", head="", lang="", tag="main", more=""):
    return site(f"{headline} | Saltings Gazette", f"<{tag}><h1>{headline}</h1><p>{text}</p>{more}</{tag}>", head, lang)


def result(html, **options):
    return Readability(html, **{"mode": "accurate", "url": URL} | options).parse(allow_empty=True)


NO_ARTICLE = {
    "error": [
        "<title>404 Not Found</title><center><h1>404 Not Found</h1></center><hr><center>server</center>",
        "<title>503 Service Unavailable</title><h1>Service Unavailable</h1><p>The server cannot answer now. Please try again later.</p>",
        "<title>405 Method Not Allowed</title><h1>Method Not Allowed</h1><p>That is not allowed for the requested URL.</p>",
        "Internal Server Error",
        notice("Oops! That page can’t be found.", "Maybe try one of the links below, or a search?", tag="article"),
        notice("Page not found", "Here is what other people read today.", more=f"<ul>{TEASERS}</ul>"),
        notice("Lost at sea", "The page that you wanted does not exist.", more="<p><a href=/>Back to the harbour</a></p>"),
        notice("Lost at sea", "The page that you wanted does not exist.", meta("robots", "noindex")),
        site("Saltings Gazette", "<main><h2>Sorry about that</h2><p>This site is down for maintenance, and will be back soon.</p></main>"),
        notice("404 – Fannst ekki", "Því miður fannst síðan ekki.", lang="is"),
        notice("Kerfisvilla (500)", "Villa kom upp.", lang="is"),
        notice("Seite leider nicht gefunden", "Bitte prüfen Sie die Adresse."),
        notice("Страница не найдена", "Вернитесь на главную.", lang="en"),
        notice("お探しのページは見つかりませんでした"),
        site("KeyError at /tides", f"<h1>KeyError at /tides</h1>{BODY * 2}", meta("robots", "NONE,NOARCHIVE")),
    ],
    "blocked": [
        "<title>403 Forbidden</title><h1>Forbidden</h1><p>You don't have permission to see this resource.</p>",
        notice("Error 429", "Slow down."),
        notice("Just a moment...", "We need to see that you are human before you go on."),
        site("example.com", "<div><p>Please press and hold the button to confirm that you are not a bot.</p></div>"),
        site("example.com", "<div class=g-recaptcha></div><p>Staðfestu.</p>"),
        notice("Innskráning", more=PASSWORD, lang="is"),
        notice("Anmelden", "Mit Ihrem Konto lesen Sie alles.", more=PASSWORD, lang="de"),
        notice(HEADLINE, "This story is for subscribers. Already a subscriber?"),
        notice("Before you go on", f"We use cookies to keep this site going. {prose(300)}", more=f"{BODY}<button>Accept all</button>"),
        site("Gazette", f"<div class=cookie-banner><p>We use cookies. {prose(200)}</p><button>I agree</button></div>"),
        site("403 Forbidden", f"<h1>Forbidden</h1>{BODY * 2}", meta("robots", "noindex")),
    ],
    "needs-scripts": [
        f"<title>Vite App</title>{BUNDLE}<div id=root></div>",
        f"<title>Shell</title><body><app-root>Loading…</app-root>{BUNDLE}",
        site(HEADLINE, "<div id=__nuxt></div>", "<link rel=modulepreload href=/a.js>"),
        site(HEADLINE, f"<div id=reader-17></div>{BUNDLE}"),
        site(HEADLINE, "<noscript>Bitte aktivieren Sie JavaScript.</noscript>"),
        site(HEADLINE, "<p>This application requires JavaScript, which your browser has turned off for this site.</p>"),
        f"<title>Shell</title>{BUNDLE}",
    ],
    "not-html": [
        json.dumps({"title": HEADLINE, "text": prose(900)}),
        json.dumps([{"html": page()}], indent=2),
        json.dumps([prose(300), prose(300)]),
        f'<html><head><meta charset="utf-8"></head><body><pre>{json.dumps({"text": prose(900)})}</pre></body></html>',
        f'<?xml version="1.0"?><rss version="2.0"><channel><title>Gazette</title><item><description>{prose(900)}</description></item></channel></rss>',
        f'<feed xmlns="http://www.w3.org/2005/Atom"><title>Gazette</title><entry><content>{BODY}</content></entry></feed>',
    ],
    "empty": [site("Gazette", "<main></main>"), site("Gazette", "<div id=app></div>"), "<title>Gazette</title>"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("status", "html"),
    [
        pytest.param(status, html, id=f"{status}-{n}")
        for status, pages in NO_ARTICLE.items()
        for n, html in enumerate(pages)
    ],
)
def test_a_page_that_is_not_its_content(status, html):
    for source in (html, html.encode(), tree(html)):
        found = result(source)
        assert (found.status, found.content, found.to_markdown(), found.confidence) == (status, "", "", None)
    reader = Readability(html, mode="accurate")
    assert reader.parse() is None and not is_probably_readerable(html, mode="accurate")
    explanation = reader.explain()
    assert not any(each.kept for each in explanation.decisions)
    assert status == "empty" or (
        status in {each.rule for each in explanation.decisions} and status in explanation.to_html()
    )


ABOUT = "<p>A reader who sees “Page not found” has followed a dead link, and one who must verify you are human has met a robot check.</p>"
ARTICLES = [
    notice("404 Not Found", prose(150), more=ABOUT + BODY, tag="article"),
    notice("Access denied", prose(150), more=ABOUT + BODY),
    notice("What “Page not found” means for the harbour’s old links", prose(150), more=ABOUT + TWO + TWO.replace("seven", "eight")),
    notice("Access denied: the museum’s steps", SENTENCES[1]),
    notice("Ferry service unavailable on Sunday", "The ferry is not available on Sunday. It sails again on Monday at seven."),
    notice("Maintenance: lock gates closed", "The gates are under maintenance until Friday. Boats may wait at the outer quay."),
    notice("Missing dinghy not found", "The dinghy could not be found on Monday. The search goes on at the next low water."),
    notice("Bus 404 is diverted", "The bus goes by the upper road until Friday. The stop at the quay is closed until then."),
    notice("500 volunteers", "So many came to clear the beach on Sunday. They filled four skips in a morning."),
    notice("A new form", "From Monday the form asks you to prove that you are human. It takes a few seconds.", tag="article"),
    notice("Not found", SENTENCES[1], json_ld({"@type": "NewsArticle"}), more="<p>By Ada Marsh</p>", tag="article"),
    site(HEADLINE, f"<main><h1>{HEADLINE}</h1>{TWO}</main><aside>{PASSWORD}</aside>"),
    site(HEADLINE, f"<main><h1>{HEADLINE}</h1>{TWO}{PASSWORD}</main>"),
    site(HEADLINE, f"<main><h1>{HEADLINE}</h1><p>{SENTENCES[0]}</p><form><textarea></textarea><div class=h-captcha></div></form></main>"),
    site(HEADLINE, f"<noscript>Please enable JavaScript.</noscript><main><h1>{HEADLINE}</h1>{TWO}</main><div id=app></div>{BUNDLE}"),
    notice("The JavaScript course is full", "The JavaScript course at the library is full. Another one starts in the spring."),
    notice("Our use of cookies", f"We use cookies. {prose(200)}", more=f"{BODY}<div class=cookie-bar><button>Accept all</button></div>"),
    notice("Why papers lock their stories", prose(200), more=f"<p>They ask you to subscribe to continue reading. {prose(150)}</p>{TWO}"),
    notice("KeyError in a loop", prose(200), more=BODY),
    '{"debug": true}' + page(),
    f"<pre>[1] {prose(400)}</pre>",
]  # fmt: skip


@pytest.mark.parametrize("html", ARTICLES, ids=range(len(ARTICLES)))
def test_a_story_or_a_real_notice_is_ok(html):
    found = result(html)
    assert found.status == "ok" and len(found.to_text()) > 50
    assert is_probably_readerable(html, mode="accurate", min_score=1)


@pytest.mark.parametrize("language", sorted(tables.languages()))
def test_every_language_has_its_notices(language):
    words = {kind: [phrase.removesuffix("…") for phrase in phrases] for kind, phrases in tables.words(language).items()}
    for declared in (language, ""):
        assert result(notice(f"{words['page'][0]} {words['error'][-1]}", lang=declared)).status == "error"
        assert result(notice(words["blocked"][0], lang=declared)).status == "blocked"
    assert (
        result(site("Gazette", f"<noscript>{words['switch'][0]} JavaScript</noscript>", lang=language)).status
        == "needs-scripts"
    )


def paid(body, after="", **declared):
    head = json_ld({"@type": "NewsArticle", "headline": HEADLINE, "isAccessibleForFree": False} | declared)
    return site(HEADLINE, f"<article><h1>{HEADLINE}</h1><div>{body}</div>{after}</article>", head)


GATE = "<div><h2>Subscribe to continue reading</h2><p>The first month costs nothing, and you can stop at any time that you like.</p></div>"


@pytest.mark.parametrize(
    ("html", "status"),
    [
        (paid(TWO), "partial"),
        (paid(BODY + f"<p>{prose(130)[:-1]}…</p>"), "partial"),
        (paid(BODY, wordCount=900), "partial"),
        (paid(BODY, articleBody=prose(4000)), "partial"),
        (paid(BODY, GATE), "partial"),
        (paid(TWO, GATE, isAccessibleForFree=True), "partial"),
        (paid(BODY), "ok"),
        (paid(BODY, GATE, wordCount=180), "ok"),
        (paid(f"{TWO}<div class=paywall>{BODY}</div>", GATE), "ok"),
        (paid(BODY * 4, GATE), "ok"),
        (paid(TWO, isAccessibleForFree=True), "ok"),
    ],
    ids=range(11),
)
def test_a_paid_story_is_partial_only_if_it_stops_short(html, status):
    explanation = Readability(html, mode="accurate").explain()
    article = explanation.article
    assert article.status == status and SENTENCES[0] in article.to_text()
    assert ("partial" in {each.rule for each in explanation.decisions}) == (status == "partial")
    assert ('status: "partial"' in article.to_markdown(front_matter=True)) == (status == "partial")
    assert status == "ok" or "month" not in article.to_text()
    assert Article.from_dict(article.to_dict(full=True)).status == pickle.loads(pickle.dumps(article)).status == status


def test_a_page_without_an_article_still_gives_its_card():
    head = meta("og:image", "/mill.jpg", "property") + json_ld(
        {"@type": "NewsArticle", "headline": HEADLINE, "datePublished": "2024-03-05", "author": "Ada Marsh"}
    )
    found = result(site(f"{HEADLINE} | Saltings Gazette", f"<div id=app></div>{BUNDLE}", head, "en"))
    assert (found.title, found.published_time, found.authors, found.lang) == (
        HEADLINE,
        "2024-03-05",
        ("Ada Marsh",),
        "en",
    )
    assert (found.image, found.schema["@type"], found.length, found.word_count) == (
        "https://example.com/mill.jpg",
        "NewsArticle",
        0,
        0,
    )
    assert Article(**found.to_dict()) == found


@pytest.mark.parametrize(
    ("source", "status", "title"),
    [(NEWS, "ok", "Tide mill turns again after sixty years"), ("<title>Gazette</title>", "empty", "Gazette"), ("", "empty", None),
     (b"%PDF-1.7\n", "not-html", None), (NO_ARTICLE["error"][0], "ok", "404 Not Found")],
    ids=range(5),
)  # fmt: skip
def test_the_default_mode_has_three_statuses(source, status, title):
    found = result(source, mode="mozilla")
    assert (found.status, found.title) == (status, title)
    assert (Readability(source).parse() is None) == (status != "ok")


def test_allow_empty_is_a_flag():
    with pytest.raises(TypeError, match="allow_empty must be True or False"):
        Readability(NEWS).parse(allow_empty="yes")


@pytest.mark.parametrize(
    ("title", "headline"), [("Maintenance", "Maintenance"), ("access denied - Search", "Results for “access denied”")]
)
def test_a_listing_may_be_titled_like_a_notice(title, headline):
    article = result(site(title, f"<main><h1>{headline}</h1><ul>{TEASERS}</ul></main>"))
    assert (article.status, len(article.entries)) == ("ok", 6)


def test_a_page_that_is_being_serviced_may_be_an_article_element():
    text = "<p>Sorry for the trouble, but we are performing some maintenance at the moment.</p>"
    assert result(site("Site Maintenance", f"<article><h1>We’ll be back soon!</h1>{text}</article>")).status == "error"


def test_an_unlisted_article_may_be_about_an_exception():
    assert (
        result(notice("KeyError and its causes", head=meta("robots", "noindex"), tag="article", more=BODY * 2)).status
        == "ok"
    )


def test_a_page_may_open_with_json_and_end_in_a_bracket():
    assert result(f'<title>{HEADLINE}</title><pre>{{"a": 1}}</pre><h1>{HEADLINE}</h1>{BODY}<p>[top]</p>').status == "ok"


@pytest.mark.parametrize("declared", [{"wordCount": -1e308}, {"articleBody": "&#" + "1" * 5000}])
def test_an_odd_declared_length_is_no_fault(declared):
    assert result(page(head=json_ld({"@type": "NewsArticle", "isAccessibleForFree": False, **declared}))).status == "ok"


def test_a_plea_for_javascript_counts_though_it_is_not_kept():
    html = "<title>Gazette</title><p data-score=-9>Please enable JavaScript to see this page.</p>"
    assert scored.fate(html, "Please")[1] == "needs-scripts"


@pytest.mark.parametrize(
    ("box", "expected"), [("div id=quay", "needs-scripts"), ("div", "empty"), ("a id=top", "empty")]
)
def test_an_empty_box_is_a_place_for_content_if_it_is_a_div_with_a_name(box, expected):
    html = f"<title>Gazette</title><body><{box}></{box.split()[0]}><p><a href=/>Home</a></p>{BUNDLE}"
    assert result(html).status == expected


@pytest.mark.parametrize(("address", "expected"), [("/", "error"), ("/quay", "ok")])
def test_a_link_to_the_front_page_speaks_for_an_error(address, expected):
    text = f"<p>Sorry, we could not find that page.</p><p>{prose(260)} <a href={address}>Go on</a></p>"
    assert result(f"<title>Gazette</title><article>{text}</article>").status == expected


def test_a_phrase_in_the_text_counts_for_less_than_in_a_heading():
    html = notice(
        "Lost property", SENTENCES[0], more="<p>Not found</p><p>The keys, and a red scarf.</p>", tag="article"
    )
    assert result(html).status == "ok"
