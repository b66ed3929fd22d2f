"""Which pictures and videos an article shows, and from which address."""

import re

import pytest
from helpers import page, parse
from snippets import article, cases, markdown

from readability._constructs.pictures import is_unseen


def pictures(html):
    return " ".join(re.findall(r"!\[[^\]]*\]\(/([^)]*)\)", markdown(html)))


@cases(
    pytest.param('<img src="/a.jpg" data-src="/b.jpg">', "b.jpg", id="data-src beats src"),
    pytest.param('<img src="/a.jpg" data-image="/b.jpg">', "a.jpg", id="src beats data-image"),
    pytest.param(
        '<img src="/blank.gif" data-image="/b.jpg" data-url="/c.jpg">', "b.jpg", id="data-image beats a blank"
    ),
    pytest.param('<img src="/a.jpg" data-src="true">', "a.jpg", id="data-src that is no address"),
    pytest.param('<img src="/a.jpg" srcset="/b.jpg 2x" data-srcset=" ">', "b.jpg", id="an empty data-srcset"),
    pytest.param('<img src="/a.jpg" srcset="/b.jpg 1x">', "a.jpg", id="src beats 1x"),
    pytest.param('<img src="/a.jpg" srcset="/b.jpg 1.5x">', "b.jpg", id="1.5x beats src"),
    pytest.param('<img src="/a.jpg" srcset="/b.jpg, /c.jpg 0.5x">', "a.jpg", id="nothing denser than src"),
    pytest.param('<img src="/blank.gif" srcset="/b.jpg">', "b.jpg", id="srcset beats a blank"),
    pytest.param('<img src="/a.jpg" srcset="/b.jpg 900w, /c.jpg 90w">', "b.jpg", id="the widest"),
    pytest.param(
        '<img src="/a.jpg" srcset="/b.jpg 2x, data:image/gif;base64,AA 3x">', "b.jpg", id="a data address in srcset"
    ),
    pytest.param(
        '<picture><source media="(prefers-color-scheme: dark)" srcset="/b.jpg 2x"><img src="/a.jpg"></picture>',
        "a.jpg",
        id="a dark source",
    ),
    pytest.param(
        '<picture><source srcset="/b.webp"><img src="/a.jpg"></picture>', "a.jpg", id="a source in another format"
    ),
    pytest.param(
        '<picture><source media="(min-width: 900px)" srcset="/b.jpg"><source srcset="/c.jpg 600w"><img src="/a.jpg"></picture>',
        "c.jpg",
        id="a source with a width",
    ),
    pytest.param(
        '<picture><source srcset="/b.jpg 2x"><img src="/a.jpg"><img src="/c.jpg"></picture>',
        "b.jpg c.jpg",
        id="two pictures share a source",
    ),
    pytest.param('<amp-img data-src="/a.jpg"></amp-img>', "a.jpg", id="a lazy amp-img"),
    pytest.param(
        '<img src="/a.jpg?w=9" srcset="/s.jpg 2x"><noscript><img src="/a.jpg"></noscript>',
        "a.jpg",
        id="noscript with the same file",
    ),
    pytest.param(
        '<img src="/s.jpg" alt="Gate"><noscript><img src="/a.jpg" alt="Gate"></noscript>',
        "a.jpg",
        id="noscript with the same alt",
    ),
    pytest.param(
        '<span><img src="/s.jpg" class="lazy"></span><noscript><img src="/a.jpg"></noscript>',
        "a.jpg",
        id="noscript after a lazy one",
    ),
    pytest.param(
        '<noscript><img src="/a.jpg" alt="Gate"></noscript><img src="/s.jpg" alt="Gate">', "a.jpg", id="noscript first"
    ),
    pytest.param(
        '<img src="/b.jpg"><noscript><img src="/a.jpg"></noscript>', "b.jpg a.jpg", id="noscript with another file"
    ),
    pytest.param(
        '<img src="/b.jpg" alt="Quay"><noscript><img src="/a.jpg" alt="Gate"></noscript>',
        "b.jpg a.jpg",
        id="noscript with another alt",
    ),
    pytest.param(
        '<img src="/b.jpg#gh-dark-mode-only" alt="Gate"><img src="/a.jpg" alt="Gate">',
        "a.jpg",
        id="a dark twin by fragment",
    ),
    pytest.param(
        '<img class="dark" src="/a.jpg" alt="Gate"><img class="dark" src="/b.jpg" alt="Gate">',
        "a.jpg",
        id="two dark twins",
    ),
    pytest.param(
        '<img src="/a.jpg" alt="Gate"><img class="dark" src="/b.jpg" alt="Quay">',
        "a.jpg b.jpg",
        id="dark with another alt",
    ),
    pytest.param('<img src="/a.jpg"><img class="dark" src="/b.jpg">', "a.jpg b.jpg", id="dark with no alt"),
    pytest.param(
        '<p><img src="/a.jpg" alt="Gate"></p><p><img class="dark" src="/b.jpg" alt="Gate"></p>',
        "a.jpg b.jpg",
        id="dark in another paragraph",
    ),
)
def test_the_address_of_a_picture(html, expected):
    assert pictures(f"<figure>{html}</figure>") == expected


def slide(name, caption="", kind=""):
    return f'<figure class="{kind}"><img src="/{name}">{caption and f"<figcaption>{caption}</figcaption>"}</figure>'


@cases(
    pytest.param(
        slide("a-150x150.jpg", "Gate") + slide("a.jpg"), "![](/a.jpg)\n\n*Gate*", id="a thumbnail with the caption"
    ),
    pytest.param(slide("a.jpg") + slide("a.jpg", "Gate"), "![](/a.jpg)\n\n*Gate*", id="a repeat with the caption"),
    pytest.param(slide("a-large.jpg", kind="thumb") + slide("a.jpg"), "![](/a.jpg)", id="a thumbnail by class"),
    pytest.param(slide("a.jpg", "Gate") + slide("a.jpg", "Quay"), "![](/a.jpg)\n\n*Gate*\n\n*Quay*", id="two captions"),
    pytest.param(
        slide("a.jpg") + slide("b.jpg", kind="clone"), "![](/a.jpg)\n\n![](/b.jpg)", id="a clone with no original"
    ),
    pytest.param(
        slide("b.jpg", kind="clone") + slide("a.jpg") + slide("b.jpg"),
        "![](/a.jpg)\n\n![](/b.jpg)",
        id="a clone before its original",
    ),
    pytest.param(
        '<p>Tap <img src="/a.png"> once.</p><p>Tap <img src="/a.png"> twice.</p>',
        "Tap ![](/a.png) once.\n\nTap ![](/a.png) twice.",
        id="a repeat in sentences",
    ),
    pytest.param(
        '<table><tr><td>A<td><img src="/a.png"><tr><td>B<td><img src="/a.png"></table>',
        "| A | ![](/a.png) |\n| --- | --- |\n| B | ![](/a.png) |",
        id="a repeat in cells",
    ),
)
def test_a_gallery_shows_a_picture_once_and_loses_no_caption(html, expected):
    assert markdown(f'<div class="gallery">{html}</div>') == expected


@cases(
    pytest.param('<lite-youtube videoid="abc"><a href="/x">Play</a></lite-youtube>', "https://www.youtube.com/embed/abc", id="lite-youtube"),
    pytest.param('<amp-youtube data-videoid="abc"></amp-youtube>', "https://www.youtube.com/embed/abc", id="amp-youtube"),
    pytest.param('<iframe data-src="https://player.vimeo.com/video/1"></iframe>', "https://player.vimeo.com/video/1", id="a lazy iframe"),
)  # fmt: skip
def test_a_video_that_a_script_would_load(html, expected):
    result = article(html)
    assert f' src="{expected}"' in result.content and "[Video](https://" in result.to_markdown()
    assert "Play" not in result.text_content


@cases(
    pytest.param(("vimeo", "https://vimeo.com/1"), True, id="the host"),
    pytest.param(("vimeo", "https://player.vimeo.com/1"), True, id="a subdomain"),
    pytest.param(("vimeo", "https://notvimeo.com/1"), False, id="a longer start"),
    pytest.param(("vimeo", "https://vimeos.com/1"), False, id="a longer end"),
    pytest.param(("vimeo", "https://vimeo.other.example/1"), False, id="a subdomain of another host"),
    pytest.param(("vimeo", "https://other.example/a.vimeo"), False, id="in the path"),
    pytest.param((r"\.vimeo\.com", "https://player.vimeo.com/1"), True, id="a pattern with a leading dot"),
    pytest.param((r"vimeo\.com", "https://vimeo.com.example/1"), False, id="a domain that goes on"),
    pytest.param(("https", "https://other.example/1"), False, id="the scheme"),
)
def test_an_embed_is_a_video_only_if_its_host_is_allowed(html, expected):
    allowed, address = html
    result = parse(page(f'<iframe src="{address}"></iframe>'), allowed_video_regex=re.compile(allowed))
    assert (address in result.to_markdown()) == expected


@cases(
    pytest.param('<span class="math">\\(x_1\\)</span>', "So $x_1$ holds.", id="inline delimiters"),
    pytest.param('<img class="tex" src="/x.png" alt="x_1">', "So $x_1$ holds.", id="a picture of class tex"),
    pytest.param('<img class="latex" src="/x.png" alt="x_1"> <img class="latex" src="/x.png" alt="x_1">', "So $x_1$ $x_1$ holds.", id="the same picture twice"),
    pytest.param('<img class="aftermath" src="/x.png" alt="Gate">', "So ![Gate](/x.png) holds.", id="aftermath"),
    pytest.param('<math><mi>x</mi></math><img class="latex" src="/x.png" alt="x">', "So $x$ holds.", id="a picture of the formula before it"),
    pytest.param('<math><mi>x</mi></math> <img class="latex" src="/y.png" alt="y">', "So $x$ $y$ holds.", id="a picture of another formula"),
    pytest.param('<img class="math display" src="/x.png" alt="x_1">', "$$x_1$$", id="a displayed picture"),
    pytest.param('<span class="math">\\[x_1\\]</span>', "$$x_1$$", id="display delimiters"),
)  # fmt: skip
def test_the_default_mode_reads_a_formula_by_its_class(html, expected):
    assert expected in parse(page(f"<p>So {html} holds.</p>")).to_markdown()


def test_a_stand_in_srcset_is_dropped():
    assert "srcset" not in article('<figure><img src="/a.jpg" srcset="data:image/gif;base64,AA"></figure>').content


def test_two_fallback_pictures_replace_no_stand_in():
    html = '<img src="/s.jpg" alt="Gate"><noscript><img src="/a.jpg" alt="Gate"><img src="/b.jpg"></noscript>'
    assert pictures(f"<figure>{html}</figure>") == "s.jpg a.jpg b.jpg"


def test_a_caption_that_is_no_figcaption_is_left_out_on_request():
    result = article('<div><img src="/a.jpg"><p class="caption">The gate</p></div>')
    assert "The gate" in result.to_text() and "The gate" not in result.to_text(captions=False)


def test_a_pixel_is_a_counter_unless_it_is_described():
    pixel = {"src": "/a.jpg", "width": "1", "height": "1"}
    assert is_unseen(pixel) and not is_unseen(pixel | {"alt": "The gate"})
