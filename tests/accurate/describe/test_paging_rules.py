"""Which link is the next page."""

import pytest
from described import PARAGRAPH, SITE, cases, described


@pytest.mark.parametrize(
    ("path", "following", "is_next"),
    [
        ("/the-old-mill/2", "/the-old-mill/3", True),
        ("/the-old-mill/28", "/the-old-mill/29", True),
        ("/the-old-mill/29", "/the-old-mill/30", False),
        ("/the-old-mill/2", "/the-old-mill/4", False),
        ("/the-old-mill/3", "/the-old-mill/2", False),
        ("/the-old-mill/2", "/the-new-mill/3", False),
        ("/the-old-mill", "/the-new-mill/3", False),
        ("/old-mill/2", "/old-mill/3", False),
        ("/a-b-c/comic/2", "/a-b-c/comic/3", False),
        ("/8841_2.html", "/8841_3.html", True),
        ("/mill", "/mill/3", False),
        ("/mill/", "/mill/index_2.html", True),
        ("/", "/2", False),
        ("/mill?page=3", "/mill?page=2", False),
        ("/mill?page=3", "/mill?page=3&sort=new", False),
        ("/mill", "/mill?sort=new", False),
        ("/mill", "/ferry/mill?page=2", False),
        ("/Mill", "/Mill?Page=2", True),
    ],
)
def test_a_next_link_must_be_this_address_with_the_next_number(path, following, is_next):
    article = described(
        f'<link rel="next" href="{following}">', outside=f'<a href="{following}">Next</a>', url=SITE + path
    )
    assert article.next_page == (SITE + following if is_next else None)


TO = 'href="?page=2"'


@cases(
    pytest.param(f'<a {TO} title="Next page">More</a>', True, id="a title"),
    pytest.param(f'<a {TO}><img src="/n.png" alt="Next"></a>', True, id="the alt of a picture"),
    pytest.param(f'<a {TO}>Sort <img src="/n.png" alt="Next"></a>', False, id="an alt beside text"),
    pytest.param(f'<a {TO} class="pagerNext">More</a>', True, id="its class"),
    pytest.param(f'<p class="next"><i></i><a {TO}>More</a></p>', True, id="the class of a small parent"),
    pytest.param(f'<p class="next"><i></i><i></i><a {TO}>More</a></p>', False, id="the class of a larger parent"),
    pytest.param(f'<a {TO} rel="next">Why the ferry was late again last winter</a>', False, id="rel next on a headline"),
    pytest.param(f'<div id="comments"><div><p><a {TO}>Next</a></p></div></div>', False, id="in comments"),
    pytest.param(f'<div class="slider"><div><div><p><a {TO}>Next</a></p></div></div></div>', True, id="a slider far above"),
    pytest.param(f"<p>1 <a {TO}>2</a></p>", True, id="after a bare 1"),
    pytest.param(f'<p><a href="?page=0">«</a> 1 <a {TO}>2</a></p>', True, id="after an arrow and a bare 1"),
    pytest.param(f'<p><a href="#">1</a> <a {TO}>2</a></p>', True, id="after a 1 that links nowhere"),
    pytest.param(f"<p><a>1</a> <a {TO}><b>2</b></a></p>", True, id="after a 1 with no href"),
    pytest.param(f'<p><a href="/news/story">1</a> <a {TO}>2</a></p>', True, id="after a 1 that links here"),
    pytest.param(f'<p><a href="?page=1" aria-current="page">1</a> <a {TO}>2</a></p>', True, id="after aria-current"),
    pytest.param(f'<p class="active"><a href="?page=1">1</a> <a {TO}>2</a></p>', False, id="the whole row is active"),
    pytest.param(f"<p><b>1</b> <a {TO}>3</a></p>", False, id="a skipped number"),
    pytest.param(f"<div><b>1</b><p><i><b><a {TO}>2</a></b></i></p></div>", True, id="nested three deep"),
    pytest.param(f"<div><b>1</b><div><p><i><b><a {TO}>2</a></b></i></p></div></div>", False, id="nested four deep"),
    pytest.param(f"<p><b>1</b> <a {TO}>2</a>{'<i></i>' * 150}</p>", False, id="a huge row"),
    pytest.param(f'<p><b>1</b> <a {TO}>2</a> <b>8</b> <a href="?page=9">9</a></p>', True, id="a row with a gap"),
)  # fmt: skip
def test_what_says_that_a_link_is_next(markup, expected):
    assert described(outside=markup).next_page == (f"{SITE}/news/story?page=2" if expected else None)


ROW = f"<b>1</b> <a {TO}>2</a>"
ODD = '<b>1</b> <a href="?n=b">2</a>'


@cases(
    pytest.param({"outside": ROW, "page_type": "listing"}, None, id="on a listing"),
    pytest.param({"outside": ROW, "body": PARAGRAPH}, None, id="with little text"),
    pytest.param(
        {"outside": f"{ROW} <a {TO}>Plus</a>", "page_type": "listing"}, "/news/story?page=2", id="a second link agrees"
    ),
    pytest.param(
        {"outside": f'{ROW} <a href="?page=9">Plus</a>', "page_type": "listing"}, None, id="a second link disagrees"
    ),
    pytest.param({"outside": ODD}, "/news/story?n=b", id="an odd query with running text"),
    pytest.param(
        {"outside": ODD, "head": '<link rel="next" href="?n=b">', "page_type": "listing"},
        "/news/story?n=b",
        id="an odd query and a head link",
    ),
    pytest.param({"outside": '<b>1</b> <a href="b?n=2">2</a>'}, None, id="another path"),
    pytest.param(
        {"outside": '<b>1</b> <a href="b?n=2">2</a> <a href="b?n=2">›</a>', "page_type": "listing"},
        "/news/b?n=2",
        id="another path and an arrow",
    ),
    pytest.param({"head": '<link rel="next" href="/page/2">', "url": SITE}, None, id="a head link on a home page"),
    pytest.param(
        {
            "head": '<link rel="next" href="/page/2">',
            "url": SITE,
            "outside": '<b>1</b> <a href="/page/2">2</a>',
            "page_type": "listing",
        },
        "/page/2",
        id="a head link and a row on a home page",
    ),
    pytest.param(
        {"head": f'<link rel="next" href="{SITE}/page/2">', "url": None}, "/page/2", id="a head link and no url"
    ),
    pytest.param(
        {"head": f'<link rel="next" href="{SITE}/a?page=2#top">', "url": "https://www.example.com/a"},
        "/a?page=2",
        id="www and a fragment",
    ),
    pytest.param(
        {"outside": '<a href="?cursor=a">Next</a>', "url": f"{SITE}/a?cursor=a"}, None, id="a link to this page"
    ),
)
def test_a_row_of_numbers_needs_running_text_or_a_second_witness(markup, expected):
    assert described(**markup).next_page == (expected and SITE + expected)
