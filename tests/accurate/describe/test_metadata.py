"""A page's title, addresses, picture, tags, language and direction."""

import json

import pytest
from helpers import BODY, URL, parse
from hypothesis import given, settings
from hypothesis import strategies as st
from stories import HEADLINE, json_ld, meta, story, work

from readability import Readability

OWN = "Rotating logs"


@pytest.mark.parametrize(
    ("title", "banner", "heading"),
    [
        ("Small Servers", '<header><h1><a href="/">Small Servers</a></h1></header>', "h1"),
        ("Small Servers", "<header><h1>Small Servers</h1></header>", "h1"),
        ("Small Servers", '<div><h1><a href="../index.html">Small Servers</a></h1></div>', "h2"),
        ("Small Servers", '<div><a href="/">Small Servers</a></div>', "h1"),
        (f"{OWN} - The Book of Very Small Servers", "<div><h1>The Book of Very Small Servers</h1></div>", "h1"),
        (f"{OWN} | Small Servers v2 Manual", "<div><h1>Small Servers v2 manual</h1></div>", "h2"),
        (f"Notes on Small Servers: {OWN}", "<div><h1>Notes on Small Servers</h1></div>", "h3"),
    ],
)
def test_the_title_is_the_pages_own_headline_and_not_the_sites(title, banner, heading):
    article = parse(f"<title>{title}</title>{banner}<main><{heading}>{OWN}</{heading}>{BODY}</main>", mode="accurate")
    assert article.title == OWN
    assert OWN not in article.text_content


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("<title>Quay Press » Tides and how to read them</title>", "Tides and how to read them"),
        ("<title>Tides and how to read them – Quay Press</title>", "Tides and how to read them"),
        ("<title>Tides - and how to read them</title>", "Tides - and how to read them"),
        (
            '<title>Tides: a guide | Quay Press | News</title><meta property="og:site_name" content="Quay Press">',
            "Tides: a guide",
        ),
        ("<title>潮の読み方 - 港新聞</title>", "潮の読み方"),
        ("<title>潮汐表的读法_港口日报</title>", "潮汐表的读法"),
    ],
)
def test_the_title_loses_the_sites_name(head, title):
    assert parse(head + BODY, mode="accurate").title == title


def test_a_section_that_repeats_the_declared_title_is_not_the_headline():
    assert story(title="Opening hours", body=f"{BODY}<h2>Opening hours</h2>{BODY}").title == HEADLINE


def test_a_label_within_the_headline_is_not_the_title():
    html = f"<title>{HEADLINE}</title><h1><span>Opinion</span> <span>{HEADLINE}</span></h1>{BODY}"
    assert parse(html, mode="accurate").title == HEADLINE


@pytest.mark.parametrize(
    "heading",
    [
        'Notes on C#<a href="#notes">\uf0c1</a>',
        '<a href="#notes">#</a> Notes on C#',
        'Notes on C# <a href="#notes"><i>link</i></a>',
        '<a href="#notes">Notes on C#</a>',
        "<div>Notes on C#</div>",
    ],
)
def test_the_title_is_the_headlines_words_alone(heading):
    assert parse(f"<h1>{heading}</h1>{BODY}", mode="accurate").title == "Notes on C#"


def test_a_slogan_gives_way_to_the_declared_title():
    html = "<title>Berth booking | Quay</title>{}<h1>Never circle the bay again</h1>" + BODY
    assert parse(html.format(meta("og:type", "website", "property")), mode="accurate").title == "Berth booking"
    assert (
        parse(html.format(meta("og:type", "article", "property")), mode="accurate").title
        == "Never circle the bay again"
    )


@pytest.mark.parametrize(
    ("head", "url", "canonical"),
    [
        pytest.param(
            '<link rel="canonical" href="../a?x=1&amp;y=2">', URL, "https://example.com/a?x=1&y=2", id="relative"
        ),
        pytest.param(
            '<link rel="Canonical" href="https://b.example/a">' + meta("og:url", URL, "property"),
            None,
            "https://b.example/a",
            id="the link beats og:url",
        ),
        pytest.param(meta("og:url", "https://b.example/a", "property"), URL, "https://b.example/a", id="og:url"),
        pytest.param('<link rel="canonical" href="/a">', None, "/a", id="relative with no base"),
        pytest.param('<link rel="canonical" href="javascript:f()">', URL, None, id="a script"),
        pytest.param('<link rel="canonical" href=" java&#9;script:f()">', None, None, id="a script with a tab"),
        pytest.param("", URL, None, id="none"),
    ],
)
def test_canonical_url(head, url, canonical):
    assert story(head, url=url).canonical_url == canonical


def test_without_a_url_links_are_resolved_against_the_canonical_one():
    head = '<link rel="canonical" href="https://b.example/a/b">' + meta("og:image", "mill.jpg", "property")
    body = BODY + '<p>The ledger has <a href="c">its own page</a>, which lists every landing since the war.</p>' + BODY
    assert 'href="https://b.example/a/c"' in story(head, body=body, url=None).content
    assert story(head, url=None).image == "https://b.example/a/mill.jpg"
    assert 'href="https://example.com/news/c"' in story(head, body=body).content


def shared(address):
    return meta("og:image", address, "property")


FIGURE = '<figure><img src="/quay.jpg" width="800" height="500"><figcaption>The quay.</figcaption></figure>'


@pytest.mark.parametrize(
    ("head", "picture", "image"),
    [
        pytest.param(shared("/mill.jpg"), FIGURE, "/mill.jpg", id="the shared one"),
        pytest.param(shared("/pixel-phone.jpg"), FIGURE, "/pixel-phone.jpg", id="pixel in its name"),
        pytest.param(
            shared("/life-at-the-office/a.jpg"),
            FIGURE.replace("/quay", "/life-at-the-office/b"),
            "/life-at-the-office/a.jpg",
            id="the same folder as a shown one",
        ),
        pytest.param(shared("/img/site-logo.png"), FIGURE, "/quay.jpg", id="a logo"),
        pytest.param(
            shared("/og-default.png") + work(image={"@type": "ImageObject", "url": "/mill.jpg"}),
            "",
            "/mill.jpg",
            id="a default gives way to JSON-LD",
        ),
        pytest.param(
            shared("/q.png") + work(publisher={"logo": {"url": "/q.png"}}), "", None, id="the publisher's logo"
        ),
        pytest.param(shared("/q.png") + meta("og:image:width", "64", "property"), "", None, id="too small"),
        pytest.param(
            shared("/harbour-board-picks-new-logo-after-long-row.jpg"),
            "",
            "/harbour-board-picks-new-logo-after-long-row.jpg",
            id="logo in a long name",
        ),
        pytest.param(shared("data:image/png;base64,AAAA"), "", None, id="a data address"),
        pytest.param(
            json_ld(
                {"@graph": [{"@type": "Article", "image": {"@id": "#i"}}, {"@id": "#i", "contentUrl": "/mill.jpg"}]}
            ),
            "",
            "/mill.jpg",
            id="a reference",
        ),
        pytest.param(
            "",
            '<p><img class="avatar" src="/ada.jpg"><img src="/t.gif" width="1" height="1"></p>' + FIGURE,
            "/quay.jpg",
            id="after an avatar and a pixel",
        ),
        pytest.param(
            "",
            '<figure><img src="data:," data-srcset="/s.jpg 400w, /l.jpg 1200w"></figure>',
            "/l.jpg",
            id="a lazy srcset",
        ),
        pytest.param(
            shared("/the-quay-at-low-water-1200x630.jpg"),
            FIGURE.replace("quay.jpg", "the-quay-at-low-water.jpg"),
            "/the-quay-at-low-water.jpg",
            id="the shown copy of the shared one",
        ),
        pytest.param(
            shared("/5e1f0c9a77b2/share.jpg"),
            FIGURE.replace("quay.jpg", "5e1f0c9a77b2/large.jpg"),
            "/5e1f0c9a77b2/large.jpg",
            id="a copy known by the id of its folder",
        ),
    ],
)
def test_the_lead_picture(head, picture, image):
    assert story(head, body=BODY + picture + BODY).image == (image and f"https://example.com{image}")


TAG_LINKS = '<a rel="tag" href="/t/1">Boats</a> <a rel="tag" href="/t/2">Tides</a>'


@pytest.mark.parametrize(
    ("markup", "tags"),
    [
        pytest.param(
            {"head": "".join(meta("article:tag", tag, "property") for tag in ("Boats", "Hull, East Riding", "boats"))},
            ("Boats", "Hull, East Riding"),
            id="article:tag",
        ),
        pytest.param(
            {"head": work(keywords="Boats, Tides,, Type: Article, editors_pick")},
            ("Boats", "Tides"),
            id="keywords as a string",
        ),
        pytest.param(
            {"head": work(keywords=["Boats", {"@type": "DefinedTerm", "name": "Tides"}])},
            ("Boats", "Tides"),
            id="keywords as a list",
        ),
        pytest.param({"head": meta("keywords", "渔船，潮汐、example.com")}, ("渔船", "潮汐"), id="Chinese separators"),
        pytest.param(
            {"head": meta("keywords", "news, local news"), "after": f"<footer>{TAG_LINKS}</footer>"},
            ("Boats", "Tides"),
            id="tag links beat keywords",
        ),
        pytest.param(
            {"after": '<ul><li><a href="/tag/boats">#Boats</a><li><a href="/tag/tides">#Tides</a></ul>'},
            ("Boats", "Tides"),
            id="hashtags",
        ),
        pytest.param(
            {"after": '<p>Filed under: <a href="/1">Boats</a>, <a href="/2">Tides</a></p>'},
            ("Boats", "Tides"),
            id="filed under",
        ),
        pytest.param({"outside": f'<aside class="tagcloud">{TAG_LINKS}</aside>'}, (), id="a tag cloud"),
        pytest.param(
            {"outside": f'<article><a href="/other">Another story</a><p>{TAG_LINKS}</p></article>'},
            (),
            id="of another story",
        ),
    ],
)
def test_tags(markup, tags):
    assert story(**markup).tags == tags


@pytest.mark.parametrize(
    ("markup", "lang"),
    [
        pytest.param({"root": 'lang="en-GB"', "head": meta("content-language", "fr", "http-equiv")}, "en-GB", id="the root beats a meta"),
        pytest.param({"head": meta("Content-Language", "de-AT, en", "http-equiv")}, "de-AT", id="the first of Content-Language"),
        pytest.param({"head": meta("DC.language", "fr")}, "fr", id="Dublin Core"),
        pytest.param({"head": meta("og:locale", "pt_BR", "property")}, "pt-BR", id="og:locale"),
        pytest.param({"head": work(inLanguage="nl")}, "nl", id="JSON-LD"),
        pytest.param({}, "en", id="the text"),
    ],
)  # fmt: skip
def test_lang_is_the_declared_one_or_that_of_the_text(markup, lang):
    assert story(**markup).lang == lang


def test_dir_follows_the_text_when_the_page_does_not_say():
    hebrew = "<p>משרד הנמל נפתח בשבע בבוקר, לפני שהסירות הראשונות חוזרות, ונסגר כשהאור דועך מעל המזח הישן.</p>"
    assert story(body=hebrew * 8).dir == "rtl"
    assert story(body=hebrew * 8, root='dir="ltr"').dir == "ltr"
    assert story(body=BODY * 2 + hebrew).dir is None


def test_the_explanation_knows_where_the_metadata_came_from():
    html = f"<title>{HEADLINE}</title>{work(author='Ada Tern')}{shared('/a.jpg')}<h1>{HEADLINE}</h1><p>3 May 2024</p>{BODY}"
    assert Readability(html, mode="accurate").explain()._sources == {
        "title": "the page's <h1>",
        "authors": "JSON-LD",
        "published_time": 'the line "3 May 2024"',
        "image": 'the meta tag "og:image"',
    }


KEYS = st.sampled_from(
    "@type @id @graph @list @value author name url image keywords publisher logo headline datePublished "
    "mainEntityOfPage comment text inLanguage".split()
)
SCALARS = st.sampled_from(
    [None, True, 1.5, "", "#a", "Article", "Role", "Comment", "http://[", "\ud800", "2024", " , "]
)
JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5), max_leaves=20
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.dictionaries(KEYS, JSON, max_size=8))
def test_any_json_ld_gives_fields_that_can_be_stored(item):
    article = story(json_ld({"@type": "Article", "@id": "#a"} | item), body=BODY, comments=True)
    assert json.dumps(article.to_dict(full=True), ensure_ascii=False).encode()
    assert all(isinstance(each, str) and each for each in (article.title, *article.authors, *article.tags))
