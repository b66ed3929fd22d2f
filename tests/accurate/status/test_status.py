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
NO_INDEX = meta("robots", "noindex,nofollow")
REFRESH = '<meta http-equiv="refresh" content="0; url=/new/">'
SEARCH = "<div class=search><form action=/s><input name=q><input type=submit value=OK></form></div>"
TIDES = (
    "<table><tr><th>Day<th>High tide<tr><td>Monday<td>06:10<tr><td>Tuesday<td>07:02<tr><td>Wednesday<td>07:55</table>"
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
    "error": {
        "bare-server-page": "<title>404 Not Found</title><center><h1>404 Not Found</h1></center><hr><center>server</center>",
        "unavailable": "<title>503 Service Unavailable</title><h1>Service Unavailable</h1><p>The server cannot answer now. Please try again later.</p>",
        "method-not-allowed": "<title>405 Method Not Allowed</title><h1>Method Not Allowed</h1><p>That is not allowed for the requested URL.</p>",
        "bare-text": "Internal Server Error",
        "themed-not-found": notice("Oops! That page can’t be found.", "Maybe try one of the links below, or a search?", tag="article"),
        "with-teasers": notice("Page not found", "Here is what other people read today.", more=f"<ul>{TEASERS}</ul>"),
        "own-headline-and-link-home": notice("Lost at sea", "The page that you wanted does not exist.", more="<p><a href=/>Back to the harbour</a></p>"),
        "own-headline-and-noindex": notice("Lost at sea", "The page that you wanted does not exist.", meta("robots", "noindex")),
        "maintenance": site("Saltings Gazette", "<main><h2>Sorry about that</h2><p>This site is down for maintenance, and will be back soon.</p></main>"),
        "code-in-an-unknown-language": notice("404 – Fannst ekki", "Því miður fannst síðan ekki.", lang="is"),
        "code-in-brackets": notice("Kerfisvilla (500)", "Villa kom upp.", lang="is"),
        "undeclared-german": notice("Seite leider nicht gefunden", "Bitte prüfen Sie die Adresse."),
        "russian-declared-as-english": notice("Страница не найдена", "Вернитесь на главную.", lang="en"),
        "japanese": notice("お探しのページは見つかりませんでした"),
        "filled-vacancy": notice("This job is no longer available", "Have a look at our other vacancies."),
        "code-inside-a-title": "<title>HTTP Status 404 – Not Found</title><h1>HTTP Status 404 – Not Found</h1><p><b>Type</b> Status Report</p><p>The server holds nothing at present that answers to the address that was asked for, or else it prefers not to say whether it does.</p>",
        "debugger": site("KeyError at /tides", f"<h1>KeyError at /tides</h1>{BODY * 2}", meta("robots", "NONE,NOARCHIVE")),
    },
    "blocked": {
        "forbidden": "<title>403 Forbidden</title><h1>Forbidden</h1><p>You don't have permission to see this resource.</p>",
        "too-many-requests": notice("Error 429", "Slow down."),
        "robot-check": notice("Just a moment...", "We need to see that you are human before you go on."),
        "press-and-hold": site("example.com", "<div><p>Please press and hold the button to confirm that you are not a bot.</p></div>"),
        "captcha": site("example.com", "<div class=g-recaptcha></div><p>Staðfestu.</p>"),
        "password-in-an-unknown-language": notice("Innskráning", more=PASSWORD, lang="is"),
        "sign-in": notice("Anmelden", "Mit Ihrem Konto lesen Sie alles.", more=PASSWORD, lang="de"),
        "only-a-gate": notice(HEADLINE, "This story is for subscribers. Already a subscriber?"),
        "consent-page": notice("Before you go on", f"We use cookies to keep this site going. {prose(300)}", more=f"{BODY}<button>Accept all</button>"),
        "only-a-consent-banner": site("Gazette", f"<div class=cookie-banner><p>We use cookies. {prose(200)}</p><button>I agree</button></div>"),
        "challenge-that-explains-itself": f"<title>Checking that you are not a bot</title>{NO_INDEX}<main><h1>Checking that you are not a bot</h1><details>{BODY}</details></main>",
        "plea-for-js-and-a-captcha-script": '<title>example.com</title><p>You need to enable JS and turn off ad blocking</p><script src="https://captcha.example/c.js"></script>',
        "list-of-reasons": f"{NO_INDEX}<h1>Sorry for the interruption</h1><p>Your browser led us to believe you were a bot. Any of these may be the reason:</p>{f'<p>{prose(100)}</p>' * 3}<p>Switch on cookies, and load this page a second time.</p>",
        "code-before-the-word-error": f"<title>ERROR: The request was not carried out</title><h1>403 ERROR</h1><hr>Request blocked. {prose(300)}<pre>Request ID: A1b2A1b2</pre>",
        "long-refusal": site("403 Forbidden", f"<h1>Forbidden</h1>{BODY * 2}", meta("robots", "noindex")),
    },
    "needs-scripts": {
        "mount-point": f"<title>Vite App</title>{BUNDLE}<div id=root></div>",
        "unlisted-mount-point": f"{NO_INDEX}{BUNDLE}<div id=root></div>",
        "custom-element": f"<title>Shell</title><body><app-root>Loading…</app-root>{BUNDLE}",
        "preloaded-module": site(HEADLINE, "<div id=__nuxt></div>", "<link rel=modulepreload href=/a.js>"),
        "named-empty-box": site(HEADLINE, f"<div id=reader-17></div>{BUNDLE}"),
        "plea-in-noscript": site(HEADLINE, "<noscript>Bitte aktivieren Sie JavaScript.</noscript>"),
        "plea-in-the-text": site(HEADLINE, "<p>This application requires JavaScript, which your browser has turned off for this site.</p>"),
        "plea-beside-a-hidden-alert": f"<title>Client Challenge</title><style>#loading-error {{ display: none; }}</style><noscript><p>You must enable JavaScript to go on.</p></noscript><div id=loading-error role=alert>A part of this site did not arrive. Check your connection, or try with another browser.</div>{BUNDLE}",
        "only-a-bundle": f"<title>Shell</title>{BUNDLE}",
    },
    "not-html": {
        "object": json.dumps({"title": HEADLINE, "text": prose(900)}),
        "html-in-json": json.dumps([{"html": page()}], indent=2),
        "strings": json.dumps([prose(300), prose(300)]),
        "json-in-a-browser": f'<html><head><meta charset="utf-8"></head><body><pre>{json.dumps({"text": prose(900)})}</pre></body></html>',
        "xml-error": '<?xml version="1.0"?><Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>',
        "rss": f'<?xml version="1.0"?><rss version="2.0"><channel><title>Gazette</title><item><description>{prose(900)}</description></item></channel></rss>',
        "atom": f'<feed xmlns="http://www.w3.org/2005/Atom"><title>Gazette</title><entry><content>{BODY}</content></entry></feed>',
    },
    "redirect": {
        "refresh": f'<title>Redirecting…</title>{REFRESH}This page now sends you on to <a href="/new/">its new address</a>.',
        "refresh-without-text": REFRESH,
        "refresh-after-a-notice": notice("This page has moved", "You will be taken there.", REFRESH.replace("0;", "5;")),
        "script": '<script>location.replace("/new/")</script><p>On to <a href=/new/>the new page</a>.</p>',
        "moved-permanently": "<title>301 Moved Permanently</title><p>The document has moved <a href=/new/>here</a>.</p>",
        "refresh-in-noscript": f"<noscript>{REFRESH}</noscript><script>location='/new/'</script><p>Go <a href=/new/>on</a>.",
    },
    "empty": {
        "empty-main": site("Gazette", "<main></main>"),
        "mount-point-without-scripts": site("Gazette", "<div id=app></div>"),
        "only-a-title": "<title>Gazette</title>",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("status", "html"),
    [
        pytest.param(status, html, id=f"{status}-{name}")
        for status, pages in NO_ARTICLE.items()
        for name, html in pages.items()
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
ARTICLES = {
    "article-titled-404": notice("404 Not Found", prose(150), more=ABOUT + BODY, tag="article"),
    "article-titled-access-denied": notice("Access denied", prose(150), more=ABOUT + BODY),
    "about-dead-links": notice("What “Page not found” means for the harbour’s old links", prose(150), more=ABOUT + TWO + TWO.replace("seven", "eight")),
    "phrase-and-a-subject": notice("Access denied: the museum’s steps", SENTENCES[1]),
    "ferry-unavailable": notice("Ferry service unavailable on Sunday", "The ferry is not available on Sunday. It sails again on Monday at seven."),
    "lock-maintenance": notice("Maintenance: lock gates closed", "The gates are under maintenance until Friday. Boats may wait at the outer quay."),
    "dinghy-not-found": notice("Missing dinghy not found", "The dinghy could not be found on Monday. The search goes on at the next low water."),
    "bus-404": notice("Bus 404 is diverted", "The bus goes by the upper road until Friday. The stop at the quay is closed until then."),
    "five-hundred-volunteers": notice("500 volunteers", "So many came to clear the beach on Sunday. They filled four skips in a morning."),
    "about-a-robot-check": notice("A new form", "From Monday the form asks you to prove that you are human. It takes a few seconds.", tag="article"),
    "signed-and-titled-not-found": notice("Not found", SENTENCES[1], json_ld({"@type": "NewsArticle"}), more="<p>By Ada Marsh</p>", tag="article"),
    "password-in-a-sidebar": site(HEADLINE, f"<main><h1>{HEADLINE}</h1>{TWO}</main><aside>{PASSWORD}</aside>"),
    "password-after-the-story": site(HEADLINE, f"<main><h1>{HEADLINE}</h1>{TWO}{PASSWORD}</main>"),
    "contact-form": site(HEADLINE, f"<main><h1>{HEADLINE}</h1><p>{SENTENCES[0]}</p><form><textarea></textarea><div class=h-captcha></div></form></main>"),
    "plea-in-noscript": site(HEADLINE, f"<noscript>Please enable JavaScript.</noscript><main><h1>{HEADLINE}</h1>{TWO}</main><div id=app></div>{BUNDLE}"),
    "about-javascript": notice("The JavaScript course is full", "The JavaScript course at the library is full. Another one starts in the spring."),
    "cookie-policy": notice("Our use of cookies", f"We use cookies. {prose(200)}", more=f"{BODY}<div class=cookie-bar><button>Accept all</button></div>"),
    "about-paywalls": notice("Why papers lock their stories", prose(200), more=f"<p>They ask you to subscribe to continue reading. {prose(150)}</p>{TWO}"),
    "about-an-exception": notice("KeyError in a loop", prose(200), more=BODY),
    "bare-and-short": f"<title>{HEADLINE}</title><h1>{HEADLINE}</h1><p>{SENTENCES[0]}</p>",
    "bare-and-about-a-site": "<title>Our new site</title><h1>Our new site</h1><p>The club has a new website, with a page for each team and links to the files of old results.</p>",
    "bare-short-and-unlisted": f"<title>{HEADLINE}</title>{NO_INDEX}<h1>{HEADLINE}</h1>{TWO}",
    "search-button-and-a-name": site(HEADLINE, f"{SEARCH}<article><h1>{HEADLINE}</h1><p>The mayor, Ana Perez, was there. {prose(90)}</p>{BODY}</article>"),
    "search-button-and-planning-consent": site(HEADLINE, f"{SEARCH}<article><h1>{HEADLINE}</h1><p>The council gave its consent. {prose(90)}</p>{BODY}</article>"),
    "table-beside-a-login": notice("Tides this week", "These are the times of high water at the outer quay.", tag="article", more=TIDES + PASSWORD),
    "listing-beside-a-login": site("Lamps", f"<main><h1>Lamps</h1><div>{''.join(f'<div class=card><h3><a href=/p/{n}>Storm lantern number {n}</a></h3><p>{prose(90)}</p></div>' for n in range(12))}</div>{PASSWORD}</main>", NO_INDEX),
    "table-beside-a-newsletter": notice("Tides this week", "These are the times of high water at the outer quay.", tag="article", more=f"{TIDES}<form><input type=email><div class=g-recaptcha></div></form>"),
    "cloaked-address": notice("Parish office hours", prose(100), tag="article", more="<p>This email address is being protected from spambots. You need JavaScript enabled to view it.</p>"),
    "player-that-asks-for-scripts": notice(HEADLINE, "Please enable JavaScript to watch this video.", tag="article", more=TWO),
    "headline-opens-with-500": notice("500, and counting", prose(160), tag="article", more=TWO * 2),
    "headline-opens-with-403": notice("403 - the bus that never comes", prose(160), tag="article", more=TWO * 2),
    "unlisted-manual-of-an-exception": notice("FileNotFoundException Class", head=NO_INDEX, more=BODY),
    "refreshes-slowly": notice(HEADLINE, prose(120), REFRESH.replace("0;", "300;")),
    "detour-without-scripts": notice(HEADLINE, prose(120), f"<noscript>{REFRESH}</noscript>", more=TWO),
    "stray-json": '{"debug": true}' + page(),
    "opens-with-a-bracket": f"<pre>[1] {prose(400)}</pre>",
}  # fmt: skip


@pytest.mark.parametrize("html", ARTICLES.values(), ids=ARTICLES)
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
    ids="short trails-off under-its-word-count under-its-declared-body plea free-with-a-plea whole as-long-as-declared paid-part-shown long short-and-free".split(),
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
     (b"%PDF-1.7\n", "not-html", None), (NO_ARTICLE["error"]["bare-server-page"], "ok", "404 Not Found")],
    ids=["story", "only-a-title", "nothing", "pdf", "error-page"],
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


def test_a_phrase_in_the_text_counts_for_less_than_in_a_heading():
    html = notice(
        "Lost property", SENTENCES[0], more="<p>Not found</p><p>The keys, and a red scarf.</p>", tag="article"
    )
    assert result(html).status == "ok"


@pytest.mark.parametrize("html", NO_ARTICLE["redirect"].values(), ids=NO_ARTICLE["redirect"])
def test_a_redirect_gives_its_target(html):
    assert result(html).canonical_url == "https://example.com/new/"


def test_a_redirect_to_a_script_gives_no_address():
    assert result(REFRESH.replace("/new/", "javascript:go()")).canonical_url is None


def test_the_reason_names_the_signs_that_weighed():
    (detail,) = {each.detail for each in Readability(NO_ARTICLE["blocked"]["captcha"], mode="accurate").explain().decisions if each.rule == "blocked"}  # fmt: skip
    assert "it has only a challenge or a password (+" in detail


def test_members_only_in_a_cell_is_no_plea():
    found = result(notice("Open day", tag="article", more=TWO * 2 + TIDES.replace("06:10", "Members only")))
    assert found.status == "ok" and "07:55" in found.to_text()


@pytest.mark.parametrize("before", ["", TWO], ids=["above", "amid"])
def test_a_story_that_goes_on_after_a_plea_is_whole(before):
    plea = "<div><p>Already a subscriber? <a href=/login>Sign in</a></p></div>"
    found = result(notice(HEADLINE, tag="article", more=f"{before}{plea}<p>{prose(200)} The end.</p>"))
    assert found.status == "ok" and found.to_text().endswith("The end.")


def test_including_an_empty_mount_point_leaves_a_shell():
    assert result(f"<title>Shell</title><div id=app></div>{BUNDLE}", include="#app").status == "needs-scripts"
