"""The next page of an article, thread or listing."""

import pytest
from stories import story

SITE = "https://example.com"


@pytest.mark.parametrize(
    ("path", "links", "following"),
    [
        pytest.param("/mill", '<link rel="next" href="/mill?page=2">', "/mill?page=2", id="a link in the head"),
        pytest.param("/mill", '<nav><a rel="next" href="/mill/2/">Continue</a></nav>', "/mill/2/", id="rel next"),
        pytest.param("/mill.html", '<a href="mill_2.html">Next page</a>', "/mill_2.html", id="a numbered file"),
        pytest.param(
            "/the-old-mill/2",
            '<a href="1">Previous</a> <a href="3">Next »</a>',
            "/the-old-mill/3",
            id="a relative number",
        ),
        pytest.param(
            "/t/mill?start=20", '<a href="?start=0">‹</a> <a href="?start=40">›</a>', "/t/mill?start=40", id="an offset"
        ),
        pytest.param(
            "/blog/page/2/",
            '<a href="/blog/page/3/">Older posts</a> <a class="next" href="/blog/page/1/">Newer</a>',
            "/blog/page/3/",
            id="older posts",
        ),
        pytest.param(
            "/mill", '<a href="/mill?cursor=xyz" aria-label="Next"><svg></svg></a>', "/mill?cursor=xyz", id="a cursor"
        ),
        pytest.param(
            "/t-7-2-1.html",
            '<p><a href="t-7-1-1.html">1</a> <b>2</b> <a href="t-7-3-1.html">3</a></p>',
            "/t-7-3-1.html",
            id="a number amid the file name",
        ),
        pytest.param(
            "/mill",
            '<ul><li class="active"><a href="?p=1">1</a><li><a href="?p=2">2</a><li><a href="?p=3">3</a></ul>',
            "/mill?p=2",
            id="an active item",
        ),
        # The last page
        pytest.param(
            "/mill?page=3",
            '<p><a href="?page=1">1</a> <a href="?page=2">2</a> <b>3</b> <a class="next" href="#">Next</a></p>',
            None,
            id="the last page",
        ),
        # The next story, and the next chapter
        pytest.param(
            "/mill", '<link rel="next" href="/ferry"><a rel="next" href="/ferry">Next</a>', None, id="another story"
        ),
        pytest.param("/news/517", '<a rel="next" href="/news/518">Next</a>', None, id="the next story by number"),
        pytest.param("/?p=1200", '<a rel="next" href="/?p=1204">Next</a>', None, id="the next post by id"),
        pytest.param(
            "/manual/ch02.html", '<a rel="next" href="ch03.html">Next page</a>', None, id="the next chapter file"
        ),
        pytest.param(
            "/manual/chapter-2.html",
            '<a rel="next" href="chapter-3.html">Next</a>',
            None,
            id="the next chapter by name",
        ),
        pytest.param(
            "/manual/", '<a rel="next" href="/manual/landing-page-2-columns">Next</a>', None, id="page-2 inside a slug"
        ),
        # Pages of something else
        pytest.param("/mill/", '<p><b>1</b> <a href="/mill/comment-page-2/">2</a></p>', None, id="a page of comments"),
        pytest.param(
            "/mill",
            '<p><b>1</b> <a href="/archive?page=2">2</a> <a href="/archive?page=2">Next</a></p>',
            None,
            id="the pages of an archive",
        ),
        pytest.param(
            "/mill", '<a rel="next" href="https://other.example/mill?page=2">Next</a>', None, id="another host"
        ),
        pytest.param("/mill", '<a rel="next" href="javascript:go(2)">Next</a>', None, id="a script"),
    ],
)
def test_next_page(path, links, following):
    assert story(outside=links, url=SITE + path).next_page == (following and SITE + following)


@pytest.mark.parametrize(("lang", "label"), [("de", "Nächste Seite"), ("fr", "Page suivante"), ("zh", "下一页")])
def test_the_link_is_read_in_the_pages_language(lang, label):
    link = f'<a href="?pg=2">{label}</a>'
    assert story(outside=link, root=f'lang="{lang}"').next_page == f"{SITE}/news/story?pg=2"
    assert story(outside=link).next_page is None


def test_without_a_base_the_address_stays_relative():
    assert story(outside='<a rel="next" href="mill?page=2">Next</a>', url=None).next_page == "mill?page=2"
