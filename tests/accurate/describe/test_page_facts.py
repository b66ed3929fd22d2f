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
    ({"head": meta("date", "2023"), "lead": "<p>3 May 2024</p>"}, ("2023", None)),
    ({"head": meta("x-publish-day", MAY) + meta("x-revised", JUNE)}, (MAY, JUNE)),
    ({"head": meta("x-publish-year", "2024")}, (None, None)),
    ({"head": work(dateModified=JUNE)}, (JUNE, JUNE)),
    ({"head": work("VideoObject", uploadDate=MAY)}, (MAY, None)),
    (
        {"attrs": SCOPE, "lead": meta("datePublished", MAY, "itemprop") + meta("dateModified", JUNE, "itemprop")},
        (MAY, JUNE),
    ),
    ({"after": lines(14) + "<p>Updated 9 June 2024</p><p>Published 3 May 2024</p>"}, (MAY, JUNE)),
    ({"after": lines(14) + "<p>Published</p><p>3 May 2024</p>"}, (MAY, None)),
    ({"after": lines(14) + "<p>Published</p><p>Menu</p><p>3 May 2024</p>"}, (None, None)),
    ({"after": lines(14) + "<p>Published: with the help of the harbour board</p><p>3 May 2024</p>"}, (None, None)),
    ({"head": work(datePublished=MAY), "after": lines(14) + "<p>Updated 9 June 2024</p>"}, (MAY, None)),
    ({"body": f"<p>The office opened on 3 May 2024, a week later than was planned.</p>{TEXT}"}, (None, None)),
    ({"body": f"<p>Written on 3 May 2024.</p>{TEXT}"}, (MAY, None)),
    ({"body": f"<p>From our correspondent at the harbour office, Friday 3 May 2024</p>{TEXT}"}, (MAY, None)),
    ({"lead": f"<p>3 May 2024 {'and so on ' * 12}</p>"}, (None, None)),
    (
        {"lead": f'<p><time class="updated" datetime="{JUNE}">Sunday</time> <time datetime="{MAY}">Friday</time></p>'},
        (MAY, JUNE),
    ),
    (
        {"lead": f'<p><time datetime="{MAY}">Friday</time> Updated: <time datetime="{JUNE}">Sunday</time></p>'},
        (MAY, JUNE),
    ),
    ({"lead": f'<p>Expires: <time datetime="{JUNE}">Sunday</time></p>'}, (None, None)),
    ({"lead": '<p><time datetime="2024">This year</time></p>'}, (None, None)),
    ({"lead": f'<p><abbr class="published" title="{MAY}">Friday</abbr></p>'}, (MAY, None)),
    ({"lead": f'<p><abbr title="{MAY}">Friday</abbr> <b class="date" title="{MAY}">then</b></p>'}, (None, None)),
    ({"lead": "<p>2024年6月9日 更新</p><p>2024年5月3日</p>", "root": 'lang="ja"'}, (MAY, JUNE)),
    ({"lead": "<p>3 May 2024 | Updated: often</p>"}, (MAY, None)),
    ({"lead": "<p>Updated: whenever the tide tables change</p><p>3 May 2024</p>"}, (MAY, None)),
    ({"lead": "<p>9 June 2024 10:15 | 3 May 2024</p>"}, (f"{JUNE}T10:15", None)),
    ({"lead": "<p>Updated 9 June 2024 10:15, published 3 May 2024</p>"}, (MAY, f"{JUNE}T10:15")),
    ({"lead": "<p>03/04/2024</p><p>3 May 2024</p>"}, (MAY, None)),
)
def test_when_a_page_was_published_and_changed(markup, expected):
    article = described(**markup)
    assert (article.published_time, article.modified_time) == expected


def item(description, kind="Article", **properties):
    return {"@type": kind, "description": description, **properties}


PAGE = item("own", "WebPage", url=URL)


@cases(
    ([item("x", url="/other"), PAGE], "x"),
    ([item("x", headline="Ferry news"), PAGE], "x"),
    ([item("x", url="/other", name="Ferry news")], None),
    ([item("x", url=f"{URL}/amp/?a=1", headline="Ferry news")], "x"),
    ([item("x", url="/other", headline="Life at the ferry gate")], "x"),
    ([item("x", url="/other", headline="Life at sea today")], None),
    ([item("x", mainEntityOfPage=URL, headline="Ferry news", url="/other")], "x"),
    ([item("x", mainEntityOfPage={"url": URL}, headline="Ferry news", url="/other")], "x"),
    ([item("x", headline="Ferry news"), item("own", "Recipe", url=URL)], "own"),
    ([item("x"), item("own", url=URL)], "own"),
    ([item("x"), item("own", headline=HEADLINE)], "own"),
    ([item("x", url=URL, headline="Ferry news"), item("own", url=URL, headline=HEADLINE)], "own"),
    ([item("x"), item("own", "Recipe", url=URL)], "x"),
    ([item("x", "Review", url=URL), item("own", "Product", name=HEADLINE)], "own"),
    ([item("x", "Review", name="Fine"), item("own", "Product", name=HEADLINE)], "own"),
    ([item("x", "Review", url=URL, name="Fine"), item("own", "Product", name=HEADLINE)], "x"),
    ([item("x", "Review", name=HEADLINE), item("own", "Product", name=HEADLINE)], "x"),
    ([item("x", "Person")], None),
)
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
    ({"head": shared("/a.ico")}, None),
    ({"head": shared("/logos/a.png")}, None),
    ({"head": shared("/logo?v=1.2")}, None),
    ({"head": shared("/one-two-six-ten-logo.png")}, None),
    ({"head": shared("/one-two-six-ten-new-logo.png")}, "/one-two-six-ten-new-logo.png"),
    ({"head": shared("/a.jpg") + meta("og:image:height", "64") + meta("twitter:image", "/b.jpg")}, "/b.jpg"),
    ({"head": shared("/a.jpg") + json_ld({"@type": "Organization", "logo": "/a.jpg"})}, None),
    ({"head": '<link rel="image_src" href="/a.jpg"><link rel="no_image_src" href="/b.jpg">'}, "/a.jpg"),
    ({"head": work(image={"@id": "/a.jpg"})}, "/a.jpg"),
    ({"head": work(image={"url": ["/a.jpg", "/b.jpg"]})}, "/a.jpg"),
    ({"attrs": SCOPE, "lead": '<div itemprop="image" itemscope><link itemprop="url" href="/a.jpg"></div>'}, "/a.jpg"),
    ({"attrs": SCOPE, "lead": '<p itemprop="image">Quay</p>'}, None),
    ({"body": showing("/a.jpg", 'width="149"')}, None),
    ({"body": showing("/a.jpg", 'width="150" height="0"')}, "/a.jpg"),
    ({"body": showing("/a.jpg", 'width="100%"')}, "/a.jpg"),
    ({"body": showing("/blank.gif", 'data-src="/a.jpg"')}, "/a.jpg"),
    ({"outside": '<aside><p>Offers</p><img src="/a.jpg"></aside>'}, None),
    ({"head": shared("/1/photo.jpg"), "body": showing("/2/photo.jpg")}, "/1/photo.jpg"),
    ({"head": shared("/1/the-quay.jpg?w=1"), "body": showing("/2/the-quay.jpg")}, "/2/the-quay.jpg"),
    ({"head": shared("/0123456789ab/x/a.jpg"), "body": showing("/0123456789ab/y/b.jpg")}, "/0123456789ab/y/b.jpg"),
    (
        {"head": shared("/0123456789ab/x/y/a.jpg"), "body": showing("/0123456789ab/x/z/b.jpg")},
        "/0123456789ab/x/y/a.jpg",
    ),
)
def test_which_picture_leads(markup, expected):
    assert described(**markup).image == (expected and SITE + expected)


def links(*names):
    return " ".join(f'<a href="/tag/{name}">{name}</a>' for name in names)


ONE = '<p><a rel="tag" href="/1">Boats</a></p>'


@cases(
    ({"after": ONE}, "Boats"),
    ({"after": ONE, "head": meta("keywords", "Tides")}, "Tides"),
    ({"after": f"<p>{links('Boats')}</p>"}, ""),
    ({"after": '<p><a rel="nofollow" href="/1">Boats</a></p>'}, ""),
    ({"after": f"<p>{links(*'abcdefghijklmnopqrstuvwxyz')}</p>"}, ""),
    ({"after": f"<p>We have written before of the {links('Boats')} and also of the {links('Tides')} here.</p>"}, ""),
    ({"after": f"<p>More of our stories on {links('Boats', 'Tides')}</p>"}, "Boats Tides"),
    ({"after": f'<div class="related"><p>{links("a", "b")}</p></div>'}, ""),
    ({"after": f"<article><p>{links('a', 'b')}</p></article>"}, ""),
    ({"outside": f"<div><p>{links('a', 'b')}</p></div>"}, ""),
    ({"outside": f"<p>{links('a', 'b')}</p>"}, "a b"),
    ({"after": f"<p>{links('a', 'b')}</p>", "outside": f"<p>{links('c', 'd', 'e')}</p>"}, "a b"),
    ({"lead": '<p>Tags: none</p><p>Tags: <a href="/1">Boats</a></p>'}, "Boats"),
    ({"after": '<p>See <a href="/1">Boats</a></p>'}, ""),
    ({"head": meta("keywords", f"Boats, {HEADLINE}, {'x' * 81}")}, "Boats"),
    ({"head": meta("keywords", "渔船 潮汐")}, "渔船 潮汐"),
    ({"head": meta("keywords", "渔船 潮汐,港口")}, "渔船_潮汐 港口"),
    ({"head": meta("keywords", "high tide")}, "high_tide"),
    ({"head": meta("news_keywords", "Boats") + meta("keywords", "Tides")}, "Boats"),
    ({"head": work(articleSection="Boats") + meta("article:section", "Tides")}, "Boats"),
    ({"head": meta("article:section", "Tides")}, "Tides"),
)
def test_which_words_are_tags(markup, expected):
    assert " ".join(tag.replace(" ", "_") for tag in described(**markup).tags) == expected


HEBREW = "<p>משרד הנמל נפתח בשבע בבוקר, לפני שהסירות הראשונות חוזרות.</p>"
ARABIC = "<p>يفتح مكتب الميناء في السابعة صباحا قبل أن تعود القوارب الأولى.</p>"


@pytest.mark.parametrize(
    ("markup", "field", "expected"),
    [
        ({"head": work(publisher={"name": "Quay"}) + work("WebSite", name="Mill")}, "site_name", "Quay"),
        ({"head": work("Person", name="Ada") + work("WebSite", name="Mill")}, "site_name", "Mill"),
        ({"head": meta("application-name", "Mill")}, "site_name", "Mill"),
        ({"head": meta("description", "Short") + work(description="Long")}, "excerpt", "Short"),
        ({"head": meta("citation_abstract", "Short")}, "excerpt", "Short"),
        ({"head": work(description=["A &amp; b", "c"])}, "excerpt", "A & b"),
        ({"root": 'xml:lang="fr"'}, "lang", "fr"),
        ({"head": meta("language", "English")}, "lang", None),
        ({"head": '<base href="/a/"><link rel="canonical" href="b">'}, "canonical_url", f"{SITE}/a/b"),
        ({"head": '<base href="/a/"><link rel="canonical" href="/b">', "url": None}, "canonical_url", "/b"),
        ({"head": '<link rel="canonical" href="#top">'}, "canonical_url", None),
        ({"head": f'<link rel="canonical" href="/{"x" * 3990}">'}, "canonical_url", None),
        ({"head": f'<link rel="canonical" href="/{"x" * 4000}">', "url": None}, "canonical_url", None),
        (
            {
                "head": f'<link rel="canonical" href="{URL}">',
                "lead": "<p>Menu</p>",
                "url": "file:///a.html",
                "body": showing("/a.jpg"),
            },
            "image",
            f"{SITE}/a.jpg",
        ),
        ({"body": ARABIC * 2}, "dir", "rtl"),
        ({"body": HEBREW * 2, "root": 'dir="auto"'}, "dir", "rtl"),
        ({"root": 'dir="auto"'}, "dir", "auto"),
        ({"attrs": 'dir="rtl"', "root": 'dir="ltr"'}, "dir", "rtl"),
        ({"body": PARAGRAPH.replace("<p", '<p dir="ltr"') + HEBREW * 3}, "dir", "rtl"),
        ({"body": PARAGRAPH.replace("<p", '<p dir="ltr"')}, "dir", "ltr"),
    ],
)
def test_what_else_a_page_declares(markup, field, expected):
    assert getattr(described(**markup), field) == expected
