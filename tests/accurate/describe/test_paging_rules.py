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
    (f'<a {TO} title="Next page">More</a>', True),
    (f'<a {TO}><img src="/n.png" alt="Next"></a>', True),
    (f'<a {TO}>Sort <img src="/n.png" alt="Next"></a>', False),
    (f'<a {TO} class="pagerNext">More</a>', True),
    (f'<p class="next"><i></i><a {TO}>More</a></p>', True),
    (f'<p class="next"><i></i><i></i><a {TO}>More</a></p>', False),
    (f'<a {TO} rel="next">Why the ferry was late again last winter</a>', False),
    (f'<div id="comments"><div><p><a {TO}>Next</a></p></div></div>', False),
    (f'<div class="slider"><div><div><p><a {TO}>Next</a></p></div></div></div>', True),
    (f"<p>1 <a {TO}>2</a></p>", True),
    (f'<p><a href="?page=0">«</a> 1 <a {TO}>2</a></p>', True),
    (f'<p><a href="#">1</a> <a {TO}>2</a></p>', True),
    (f"<p><a>1</a> <a {TO}><b>2</b></a></p>", True),
    (f'<p><a href="/news/story">1</a> <a {TO}>2</a></p>', True),
    (f'<p><a href="?page=1" aria-current="page">1</a> <a {TO}>2</a></p>', True),
    (f'<p class="active"><a href="?page=1">1</a> <a {TO}>2</a></p>', False),
    (f"<p><b>1</b> <a {TO}>3</a></p>", False),
    (f"<div><b>1</b><p><i><b><a {TO}>2</a></b></i></p></div>", True),
    (f"<div><b>1</b><div><p><i><b><a {TO}>2</a></b></i></p></div></div>", False),
    (f"<p><b>1</b> <a {TO}>2</a>{'<i></i>' * 150}</p>", False),
    (f'<p><b>1</b> <a {TO}>2</a> <b>8</b> <a href="?page=9">9</a></p>', True),
)
def test_what_says_that_a_link_is_next(markup, expected):
    assert described(outside=markup).next_page == (f"{SITE}/news/story?page=2" if expected else None)


ROW = f"<b>1</b> <a {TO}>2</a>"
ODD = '<b>1</b> <a href="?n=b">2</a>'


@cases(
    ({"outside": ROW, "page_type": "listing"}, None),
    ({"outside": ROW, "body": PARAGRAPH}, None),
    ({"outside": f"{ROW} <a {TO}>Plus</a>", "page_type": "listing"}, "/news/story?page=2"),
    ({"outside": f'{ROW} <a href="?page=9">Plus</a>', "page_type": "listing"}, None),
    ({"outside": ODD}, "/news/story?n=b"),
    ({"outside": ODD, "head": '<link rel="next" href="?n=b">', "page_type": "listing"}, "/news/story?n=b"),
    ({"outside": '<b>1</b> <a href="b?n=2">2</a>'}, None),
    ({"outside": '<b>1</b> <a href="b?n=2">2</a> <a href="b?n=2">›</a>', "page_type": "listing"}, "/news/b?n=2"),
    ({"head": '<link rel="next" href="/page/2">', "url": SITE}, None),
    (
        {
            "head": '<link rel="next" href="/page/2">',
            "url": SITE,
            "outside": '<b>1</b> <a href="/page/2">2</a>',
            "page_type": "listing",
        },
        "/page/2",
    ),
    ({"head": f'<link rel="next" href="{SITE}/page/2">', "url": None}, "/page/2"),
    ({"head": f'<link rel="next" href="{SITE}/a?page=2#top">', "url": "https://www.example.com/a"}, "/a?page=2"),
    ({"outside": '<a href="?cursor=a">Next</a>', "url": f"{SITE}/a?cursor=a"}, None),
)
def test_a_row_of_numbers_needs_running_text_or_a_second_witness(markup, expected):
    assert described(**markup).next_page == (expected and SITE + expected)
