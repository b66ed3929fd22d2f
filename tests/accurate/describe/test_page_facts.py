"""A page's dates, picture, tags, site, addresses and direction."""

import pytest
from described import PARAGRAPH, SITE, TEXT, cases, described, lines
from helpers import URL
from stories import HEADLINE, json_ld, meta, work

MAY, JUNE = "2024-05-03", "2024-06-09"
SCOPE = 'itemscope itemtype="https://schema.org/Article"'


@pytest.mark.parametrize(
    ("lang", "written", "iso"),
    [
        ("en", "3 May 2024 23:59:59", f"{MAY}T23:59:59"),
        ("en", "3 May 2024 24:00", MAY),
        ("en", "3 May 2024 10:60", MAY),
        ("en", "3 May 2024 10:15:60", MAY),
        ("en", "3 May 2024 10:15:07.25", f"{MAY}T10:15:07.25"),
        ("en", "3 May 2024 12:15 pm", f"{MAY}T12:15"),
        ("en", "3 May 2024 13:15 am", f"{MAY}T13:15"),
        ("en", "3 May 2024 12:15 amended", f"{MAY}T12:15"),
        ("en", "3 May 2024 9:15pm +02", f"{MAY}T21:15+02:00"),
        ("en", "3 May 2024 10:15 CST", f"{MAY}T10:15-06:00"),
        ("zh", "2024-05-03 10:15 CST", f"{MAY}T10:15+08:00"),
        ("zh", "2024-05-03 10:15 GMT", f"{MAY}T10:15Z"),
        ("zh", "2024年5月3日 上午12:15", f"{MAY}T00:15"),
        ("zh", "2024年5月3日 下午12:15", f"{MAY}T12:15"),
        ("en", "3 May 69", "2069-05-03"),
        ("en", "3 May 70", "1970-05-03"),
        ("en", "3 May 1799", None),
        ("en", "3 May 2100", None),
        ("en", "3 May 1403", None),
        ("en", "2024-11", "2024-11"),
        ("en", "05/05/2024", "2024-05-05"),
        ("en", "05/25/2024", "2024-05-25"),
        ("en", "03.05.2024", MAY),
        ("en", "03.05.24", MAY),
        ("en", "3.5.2024", MAY),
        ("en-gb", "3/5/24", MAY),
        ("en-ca", "03/05/2024", None),
        ("en", "03/04/2024 or 3 May 2024", MAY),
        ("de", "03/05/2024", MAY),
        ("ja", "24/05/03", MAY),
        ("ja", "25/05/2024", "2024-05-25"),
        ("th", "3 พ.ค. 67", MAY),
        ("th", "3 พ.ค. 2024", MAY),
        ("fa", "2024/05/03", MAY),
        ("fa", "1403/06/31", "2024-09-21"),
        ("fa", "1403/07/31", None),
        ("fa", "1403/13/01", None),
        ("fa", "1403/01/32", None),
        ("fa", "1403/00/10", None),
        ("fa", "1403/01/00", None),
        ("fa", "1375/12/30", "1997-03-20"),
        ("fa", "1408/01/01", "2029-03-20"),
        ("fa", "1371/01/01", "1992-03-21"),
    ],
)
def test_how_a_date_is_written(lang, written, iso):
    assert described(meta("date", written), root=f'lang="{lang}"').published_time == iso


@cases(
    pytest.param(
        {"head": meta("date", "2023"), "lead": "<p>3 May 2024</p>"}, ("2023", None), id="a declared year that disagrees"
    ),
    pytest.param({"head": meta("x-publish-day", MAY) + meta("x-revised", JUNE)}, (MAY, JUNE), id="unknown metas"),
    pytest.param({"head": meta("x-publish-year", "2024")}, (None, None), id="a year in an unknown meta"),
    pytest.param({"head": work(dateModified=JUNE)}, (JUNE, JUNE), id="only modified"),
    pytest.param({"head": work("VideoObject", uploadDate=MAY)}, (MAY, None), id="uploadDate"),
    pytest.param(
        {"attrs": SCOPE, "lead": meta("datePublished", MAY, "itemprop") + meta("dateModified", JUNE, "itemprop")},
        (MAY, JUNE),
        id="microdata",
    ),
    pytest.param(
        {"after": lines(14) + "<p>Updated 9 June 2024</p><p>Published 3 May 2024</p>"},
        (MAY, JUNE),
        id="labelled far down",
    ),
    pytest.param(
        {"after": lines(14) + "<p>Published</p><p>3 May 2024</p>"}, (MAY, None), id="a label on the line before"
    ),
    pytest.param(
        {"after": lines(14) + "<p>Published</p><p>Menu</p><p>3 May 2024</p>"},
        (None, None),
        id="a label two lines before",
    ),
    pytest.param(
        {"after": lines(14) + "<p>Published: with the help of the harbour board</p><p>3 May 2024</p>"},
        (None, None),
        id="a label with its own text",
    ),
    pytest.param(
        {"head": work(datePublished=MAY), "after": lines(14) + "<p>Updated 9 June 2024</p>"},
        (MAY, None),
        id="a far update beside a declared date",
    ),
    pytest.param(
        {"body": f"<p>The office opened on 3 May 2024, a week later than was planned.</p>{TEXT}"},
        (None, None),
        id="in a sentence",
    ),
    pytest.param({"body": f"<p>Written on 3 May 2024.</p>{TEXT}"}, (MAY, None), id="in a short sentence"),
    pytest.param(
        {"body": f"<p>From our correspondent at the harbour office, Friday 3 May 2024</p>{TEXT}"},
        (MAY, None),
        id="a dateline",
    ),
    pytest.param({"lead": f"<p>3 May 2024 {'and so on ' * 12}</p>"}, (None, None), id="in a long line"),
    pytest.param(
        {"lead": f'<p><time class="updated" datetime="{JUNE}">Sunday</time> <time datetime="{MAY}">Friday</time></p>'},
        (MAY, JUNE),
        id="updated by class",
    ),
    pytest.param(
        {"lead": f'<p><time datetime="{MAY}">Friday</time> Updated: <time datetime="{JUNE}">Sunday</time></p>'},
        (MAY, JUNE),
        id="updated by label",
    ),
    pytest.param({"lead": f'<p>Expires: <time datetime="{JUNE}">Sunday</time></p>'}, (None, None), id="an expiry"),
    pytest.param({"lead": '<p><time datetime="2024">This year</time></p>'}, (None, None), id="a year alone"),
    pytest.param(
        {"lead": f'<p><abbr class="published" title="{MAY}">Friday</abbr></p>'}, (MAY, None), id="an abbr with a class"
    ),
    pytest.param(
        {"lead": f'<p><abbr title="{MAY}">Friday</abbr> <b class="date" title="{MAY}">then</b></p>'},
        (None, None),
        id="titles that are no dates",
    ),
    pytest.param(
        {"lead": "<p>2024年6月9日 更新</p><p>2024年5月3日</p>", "root": 'lang="ja"'},
        (MAY, JUNE),
        id="a Japanese label after the date",
    ),
    pytest.param({"lead": "<p>3 May 2024 | Updated: often</p>"}, (MAY, None), id="an update label with no date"),
    pytest.param(
        {"lead": "<p>Updated: whenever the tide tables change</p><p>3 May 2024</p>"},
        (MAY, None),
        id="an update label with its own text",
    ),
    pytest.param({"lead": "<p>9 June 2024 10:15 | 3 May 2024</p>"}, (f"{JUNE}T10:15", None), id="the first of two"),
    pytest.param(
        {"lead": "<p>Updated 9 June 2024 10:15, published 3 May 2024</p>"},
        (MAY, f"{JUNE}T10:15"),
        id="a time belongs to its date",
    ),
    pytest.param({"lead": "<p>03/04/2024</p><p>3 May 2024</p>"}, (MAY, None), id="an ambiguous date first"),
)
def test_when_a_page_was_published_and_changed(markup, expected):
    article = described(**markup)
    assert (article.published_time, article.modified_time) == expected


def item(description, kind="Article", **properties):
    return {"@type": kind, "description": description, **properties}


PAGE = item("own", "WebPage", url=URL)


@cases(
    pytest.param([item("x", url="/other"), PAGE], "x", id="only the address differs"),
    pytest.param([item("x", headline="Ferry news"), PAGE], "x", id="only the headline differs"),
    pytest.param([item("x", url="/other", name="Ferry news")], None, id="address and name differ"),
    pytest.param([item("x", url=f"{URL}/amp/?a=1", headline="Ferry news")], "x", id="an AMP address"),
    pytest.param([item("x", url="/other", headline="Life at the ferry gate")], "x", id="a similar headline"),
    pytest.param([item("x", url="/other", headline="Life at sea today")], None, id="a headline with little in common"),
    pytest.param([item("x", mainEntityOfPage=URL, headline="Ferry news", url="/other")], "x", id="mainEntityOfPage"),
    pytest.param([item("x", mainEntityOfPage={"url": URL}, headline="Ferry news", url="/other")], "x", id="mainEntityOfPage as an item"),
    pytest.param([item("x", headline="Ferry news"), item("own", "Recipe", url=URL)], "own", id="a recipe beats another story"),
    pytest.param([item("x"), item("own", url=URL)], "own", id="the address decides"),
    pytest.param([item("x"), item("own", headline=HEADLINE)], "own", id="the headline decides"),
    pytest.param([item("x", url=URL, headline="Ferry news"), item("own", url=URL, headline=HEADLINE)], "own", id="the headline breaks a tie"),
    pytest.param([item("x"), item("own", "Recipe", url=URL)], "x", id="an article beats a recipe"),
    pytest.param([item("x", "Review", url=URL), item("own", "Product", name=HEADLINE)], "own", id="a product beats a nameless review"),
    pytest.param([item("x", "Review", name="Fine"), item("own", "Product", name=HEADLINE)], "own", id="a product beats a review with no address"),
    pytest.param([item("x", "Review", url=URL, name="Fine"), item("own", "Product", name=HEADLINE)], "x", id="a named review at this address"),
    pytest.param([item("x", "Review", name=HEADLINE), item("own", "Product", name=HEADLINE)], "x", id="a review with the headline"),
    pytest.param([item("x", "Person")], None, id="a person"),
)  # fmt: skip
def test_which_item_describes_the_page(markup, expected):
    excerpt = described(json_ld(*markup)).excerpt
    assert excerpt == expected if expected else excerpt != "x"


def test_the_query_tells_the_pages_of_one_script_apart():
    items = json_ld(item("x", url="/a.php?id=1"), item("own", url="/a.php?id=2"))
    assert described(items, url=f"{SITE}/a.php?id=2").excerpt == "own"


def shared(address):
    return meta("og:image", address, "property")


def showing(address, attrs=""):
    return f'{PARAGRAPH}<figure><img src="{address}" {attrs}></figure>{TEXT}'


@cases(
    pytest.param({"head": shared("/a.ico")}, None, id="an icon file"),
    pytest.param({"head": shared("/logos/a.png")}, None, id="a folder of logos"),
    pytest.param({"head": shared("/logo?v=1.2")}, None, id="a logo with a query"),
    pytest.param({"head": shared("/one-two-six-ten-logo.png")}, None, id="logo among five words"),
    pytest.param(
        {"head": shared("/one-two-six-ten-new-logo.png")}, "/one-two-six-ten-new-logo.png", id="logo among six words"
    ),
    pytest.param(
        {"head": shared("/a.jpg") + meta("og:image:height", "64") + meta("twitter:image", "/b.jpg")},
        "/b.jpg",
        id="too low gives way to Twitter",
    ),
    pytest.param(
        {"head": shared("/a.jpg") + json_ld({"@type": "Organization", "logo": "/a.jpg"})},
        None,
        id="the organization's logo",
    ),
    pytest.param(
        {"head": '<link rel="image_src" href="/a.jpg"><link rel="no_image_src" href="/b.jpg">'},
        "/a.jpg",
        id="image_src",
    ),
    pytest.param({"head": work(image={"@id": "/a.jpg"})}, "/a.jpg", id="an id as address"),
    pytest.param({"head": work(image={"url": ["/a.jpg", "/b.jpg"]})}, "/a.jpg", id="a list of addresses"),
    pytest.param(
        {"attrs": SCOPE, "lead": '<div itemprop="image" itemscope><link itemprop="url" href="/a.jpg"></div>'},
        "/a.jpg",
        id="microdata",
    ),
    pytest.param({"attrs": SCOPE, "lead": '<p itemprop="image">Quay</p>'}, None, id="text in microdata"),
    pytest.param({"body": showing("/a.jpg", 'width="149"')}, None, id="149 wide"),
    pytest.param({"body": showing("/a.jpg", 'width="150" height="0"')}, "/a.jpg", id="150 wide"),
    pytest.param({"body": showing("/a.jpg", 'width="100%"')}, "/a.jpg", id="a width in percent"),
    pytest.param({"body": showing("/blank.gif", 'data-src="/a.jpg"')}, "/a.jpg", id="lazy"),
    pytest.param({"outside": '<aside><p>Offers</p><img src="/a.jpg"></aside>'}, None, id="in a sidebar"),
    pytest.param(
        {"head": shared("/1/photo.jpg"), "body": showing("/2/photo.jpg")}, "/1/photo.jpg", id="the same generic name"
    ),
    pytest.param(
        {"head": shared("/1/the-quay.jpg?w=1"), "body": showing("/2/the-quay.jpg")},
        "/2/the-quay.jpg",
        id="the same telling name",
    ),
    pytest.param(
        {"head": shared(f"/x/{'0a' * 12}_a.jpg"), "body": showing(f"/y/{'0a' * 12}_b.jpg")},
        f"/y/{'0a' * 12}_b.jpg",
        id="the same hash",
    ),
    pytest.param(
        {"head": shared("/0123456789ab/x/y/a.jpg"), "body": showing("/0123456789ab/x/z/b.jpg")},
        "/0123456789ab/x/y/a.jpg",
        id="a hash too far up the path",
    ),
)
def test_which_picture_leads(markup, expected):
    assert described(**markup).image == (expected and SITE + expected)


def links(*names):
    return " ".join(f'<a href="/tag/{name}">{name}</a>' for name in names)


ONE = '<p><a rel="tag" href="/1">Boats</a></p>'


@cases(
    pytest.param({"after": ONE}, "Boats", id="one link with rel tag"),
    pytest.param({"after": ONE, "head": meta("keywords", "Tides")}, "Tides", id="keywords beat one link"),
    pytest.param({"after": f"<p>{links('Boats')}</p>"}, "", id="one link by address"),
    pytest.param({"after": '<p><a rel="nofollow" href="/1">Boats</a></p>'}, "", id="another rel"),
    pytest.param({"after": f"<p>{links(*'abcdefghijklmnopqrstuvwxyz')}</p>"}, "", id="26 links"),
    pytest.param({"after": f"<p>We have written before of the {links('Boats')} and also of the {links('Tides')} here.</p>"}, "", id="links in a sentence"),
    pytest.param({"after": f"<p>More of our stories on {links('Boats', 'Tides')}</p>"}, "Boats Tides", id="links after a lead-in"),
    pytest.param({"after": f'<div class="related"><p>{links("a", "b")}</p></div>'}, "", id="in a related box"),
    pytest.param({"after": f"<article><p>{links('a', 'b')}</p></article>"}, "", id="in a nested article"),
    pytest.param({"outside": f"<div><p>{links('a', 'b')}</p></div>"}, "", id="in a box outside"),
    pytest.param({"outside": f"<p>{links('a', 'b')}</p>"}, "a b", id="right after the article"),
    pytest.param({"after": f"<p>{links('a', 'b')}</p>", "outside": f"<p>{links('c', 'd', 'e')}</p>"}, "a b", id="inside beats outside"),
    pytest.param({"lead": '<p>Tags: none</p><p>Tags: <a href="/1">Boats</a></p>'}, "Boats", id="after a label"),
    pytest.param({"after": '<p>See <a href="/1">Boats</a></p>'}, "", id="after another word"),
    pytest.param({"head": meta("keywords", f"Boats, {HEADLINE}, {'x' * 81}")}, "Boats", id="the headline and a long keyword"),
    pytest.param({"head": meta("keywords", "渔船 潮汐")}, "渔船 潮汐", id="Chinese parted by spaces"),
    pytest.param({"head": meta("keywords", "渔船 潮汐,港口")}, "渔船_潮汐 港口", id="Chinese parted by commas"),
    pytest.param({"head": meta("keywords", "high tide")}, "high_tide", id="a phrase"),
    pytest.param({"head": meta("news_keywords", "Boats") + meta("keywords", "Tides")}, "Boats", id="news_keywords first"),
    pytest.param({"head": work(articleSection="Boats") + meta("article:section", "Tides")}, "Boats", id="articleSection first"),
    pytest.param({"head": meta("article:section", "Tides")}, "Tides", id="article:section"),
)  # fmt: skip
def test_which_words_are_tags(markup, expected):
    assert " ".join(tag.replace(" ", "_") for tag in described(**markup).tags) == expected


HEBREW = "<p>משרד הנמל נפתח בשבע בבוקר, לפני שהסירות הראשונות חוזרות.</p>"
ARABIC = "<p>يفتح مكتب الميناء في السابعة صباحا قبل أن تعود القوارب الأولى.</p>"


@pytest.mark.parametrize(
    ("markup", "field", "expected"),
    [
        pytest.param(
            {"head": work(publisher={"name": "Quay"}) + work("WebSite", name="Mill")},
            "site_name",
            "Quay",
            id="the publisher beats the site",
        ),
        pytest.param(
            {"head": work("Person", name="Ada") + work("WebSite", name="Mill")},
            "site_name",
            "Mill",
            id="the site and not a person",
        ),
        pytest.param({"head": meta("application-name", "Mill")}, "site_name", "Mill", id="application-name"),
        pytest.param(
            {"head": meta("description", "Short") + work(description="Long")},
            "excerpt",
            "Short",
            id="a meta description beats JSON-LD",
        ),
        pytest.param({"head": meta("citation_abstract", "Short")}, "excerpt", "Short", id="an abstract"),
        pytest.param(
            {"head": work(description=["A &amp; b", "c"])}, "excerpt", "A & b", id="the first description unescaped"
        ),
        pytest.param({"root": 'xml:lang="fr"'}, "lang", "fr", id="xml:lang"),
        pytest.param({"head": meta("language", "English")}, "lang", None, id="a language by name"),
        pytest.param(
            {"head": '<base href="/a/"><link rel="canonical" href="b">'},
            "canonical_url",
            f"{SITE}/a/b",
            id="canonical under a base",
        ),
        pytest.param(
            {"head": '<base href="/a/"><link rel="canonical" href="/b">', "url": None},
            "canonical_url",
            "/b",
            id="a relative base and no url",
        ),
        pytest.param(
            {"head": '<link rel="canonical" href="#top">'}, "canonical_url", None, id="a fragment as canonical"
        ),
        pytest.param(
            {"head": f'<link rel="canonical" href="/{"x" * 3990}">'},
            "canonical_url",
            None,
            id="a canonical too long once resolved",
        ),
        pytest.param(
            {"head": f'<link rel="canonical" href="/{"x" * 4000}">', "url": None},
            "canonical_url",
            None,
            id="a canonical too long as written",
        ),
        pytest.param(
            {
                "head": f'<link rel="canonical" href="{URL}">',
                "lead": "<p>Menu</p>",
                "url": "file:///a.html",
                "body": showing("/a.jpg"),
            },
            "image",
            f"{SITE}/a.jpg",
            id="canonical as the base of a file",
        ),
        pytest.param({"body": ARABIC * 2}, "dir", "rtl", id="Arabic text"),
        pytest.param({"body": HEBREW * 2, "root": 'dir="auto"'}, "dir", "rtl", id="auto and Hebrew text"),
        pytest.param({"root": 'dir="auto"'}, "dir", "auto", id="auto and Latin text"),
        pytest.param({"attrs": 'dir="rtl"', "root": 'dir="ltr"'}, "dir", "rtl", id="the article beats the root"),
        pytest.param(
            {"body": PARAGRAPH.replace("<p", '<p dir="ltr"') + HEBREW * 3},
            "dir",
            "rtl",
            id="one paragraph against most text",
        ),
        pytest.param(
            {"body": PARAGRAPH.replace("<p", '<p dir="ltr"')}, "dir", "ltr", id="the direction of the only paragraph"
        ),
    ],
)
def test_what_else_a_page_declares(markup, field, expected):
    assert getattr(described(**markup), field) == expected
