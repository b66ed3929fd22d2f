"""Which pictures and videos an article shows, and from which address."""

import re

from helpers import page, parse
from snippets import article, cases, markdown

from readability._constructs.pictures import is_unseen


def pictures(html):
    return " ".join(re.findall(r"!\[[^\]]*\]\(/([^)]*)\)", markdown(html)))


@cases(
    ('<img src="/a.jpg" data-src="/b.jpg">', "b.jpg"),
    ('<img src="/a.jpg" data-image="/b.jpg">', "a.jpg"),
    ('<img src="/blank.gif" data-image="/b.jpg" data-url="/c.jpg">', "b.jpg"),
    ('<img src="/a.jpg" data-src="true">', "a.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg 2x" data-srcset=" ">', "b.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg 1x">', "a.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg 1.5x">', "b.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg, /c.jpg 0.5x">', "a.jpg"),
    ('<img src="/blank.gif" srcset="/b.jpg">', "b.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg 900w, /c.jpg 90w">', "b.jpg"),
    ('<img src="/a.jpg" srcset="/b.jpg 2x, data:image/gif;base64,AA 3x">', "b.jpg"),
    ('<picture><source media="(prefers-color-scheme: dark)" srcset="/b.jpg 2x"><img src="/a.jpg"></picture>', "a.jpg"),
    ('<picture><source srcset="/b.webp"><img src="/a.jpg"></picture>', "a.jpg"),
    (
        '<picture><source media="(min-width: 900px)" srcset="/b.jpg"><source srcset="/c.jpg 600w"><img src="/a.jpg"></picture>',
        "c.jpg",
    ),
    ('<picture><source srcset="/b.jpg 2x"><img src="/a.jpg"><img src="/c.jpg"></picture>', "b.jpg c.jpg"),
    ('<amp-img data-src="/a.jpg"></amp-img>', "a.jpg"),
    ('<img src="/a.jpg?w=9" srcset="/s.jpg 2x"><noscript><img src="/a.jpg"></noscript>', "a.jpg"),
    ('<img src="/s.jpg" alt="Gate"><noscript><img src="/a.jpg" alt="Gate"></noscript>', "a.jpg"),
    ('<span><img src="/s.jpg" class="lazy"></span><noscript><img src="/a.jpg"></noscript>', "a.jpg"),
    ('<noscript><img src="/a.jpg" alt="Gate"></noscript><img src="/s.jpg" alt="Gate">', "a.jpg"),
    ('<img src="/b.jpg"><noscript><img src="/a.jpg"></noscript>', "b.jpg a.jpg"),
    ('<img src="/b.jpg" alt="Quay"><noscript><img src="/a.jpg" alt="Gate"></noscript>', "b.jpg a.jpg"),
    ('<img src="/b.jpg#gh-dark-mode-only" alt="Gate"><img src="/a.jpg" alt="Gate">', "a.jpg"),
    ('<img class="dark" src="/a.jpg" alt="Gate"><img class="dark" src="/b.jpg" alt="Gate">', "a.jpg"),
    ('<img src="/a.jpg" alt="Gate"><img class="dark" src="/b.jpg" alt="Quay">', "a.jpg b.jpg"),
    ('<img src="/a.jpg"><img class="dark" src="/b.jpg">', "a.jpg b.jpg"),
    ('<p><img src="/a.jpg" alt="Gate"></p><p><img class="dark" src="/b.jpg" alt="Gate"></p>', "a.jpg b.jpg"),
)
def test_the_address_of_a_picture(html, expected):
    assert pictures(f"<figure>{html}</figure>") == expected


def slide(name, caption="", kind=""):
    return f'<figure class="{kind}"><img src="/{name}">{caption and f"<figcaption>{caption}</figcaption>"}</figure>'


@cases(
    (slide("a-150x150.jpg", "Gate") + slide("a.jpg"), "![](/a.jpg)\n\n*Gate*"),
    (slide("a.jpg") + slide("a.jpg", "Gate"), "![](/a.jpg)\n\n*Gate*"),
    (slide("a-large.jpg", kind="thumb") + slide("a.jpg"), "![](/a.jpg)"),
    (slide("a.jpg", "Gate") + slide("a.jpg", "Quay"), "![](/a.jpg)\n\n*Gate*\n\n*Quay*"),
    (slide("a.jpg") + slide("b.jpg", kind="clone"), "![](/a.jpg)\n\n![](/b.jpg)"),
    (slide("b.jpg", kind="clone") + slide("a.jpg") + slide("b.jpg"), "![](/a.jpg)\n\n![](/b.jpg)"),
    (
        '<p>Tap <img src="/a.png"> once.</p><p>Tap <img src="/a.png"> twice.</p>',
        "Tap ![](/a.png) once.\n\nTap ![](/a.png) twice.",
    ),
    (
        '<table><tr><td>A<td><img src="/a.png"><tr><td>B<td><img src="/a.png"></table>',
        "| A | ![](/a.png) |\n| --- | --- |\n| B | ![](/a.png) |",
    ),
)
def test_a_gallery_shows_a_picture_once_and_loses_no_caption(html, expected):
    assert markdown(f'<div class="gallery">{html}</div>') == expected


@cases(
    ('<lite-youtube videoid="abc"><a href="/x">Play</a></lite-youtube>', "https://www.youtube.com/embed/abc"),
    ('<amp-youtube data-videoid="abc"></amp-youtube>', "https://www.youtube.com/embed/abc"),
    ('<iframe data-src="https://player.vimeo.com/video/1"></iframe>', "https://player.vimeo.com/video/1"),
)
def test_a_video_that_a_script_would_load(html, expected):
    result = article(html)
    assert f' src="{expected}"' in result.content and expected in result.to_markdown()
    assert "Play" not in result.text_content


@cases(
    (("vimeo", "https://vimeo.com/1"), True),
    (("vimeo", "https://player.vimeo.com/1"), True),
    (("vimeo", "https://notvimeo.com/1"), False),
    (("vimeo", "https://vimeos.com/1"), False),
    (("vimeo", "https://vimeo.other.example/1"), False),
    (("vimeo", "https://other.example/a.vimeo"), False),
    ((r"\.vimeo\.com", "https://player.vimeo.com/1"), True),
    ((r"vimeo\.com", "https://vimeo.com.example/1"), False),
    (("https", "https://other.example/1"), False),
)
def test_an_embed_is_a_video_only_if_its_host_is_allowed(html, expected):
    allowed, address = html
    result = parse(page(f'<iframe src="{address}"></iframe>'), allowed_video_regex=re.compile(allowed))
    assert (address in result.to_markdown()) == expected


@cases(
    ('<span class="math">\\(x_1\\)</span>', "So $x_1$ holds."),
    ('<img class="tex" src="/x.png" alt="x_1">', "So $x_1$ holds."),
    ('<img class="latex" src="/x.png" alt="x_1"> <img class="latex" src="/x.png" alt="x_1">', "So $x_1$ $x_1$ holds."),
    ('<img class="aftermath" src="/x.png" alt="Gate">', "So ![Gate](/x.png) holds."),
    ('<math><mi>x</mi></math><img class="latex" src="/x.png" alt="x">', "So $x$ holds."),
    ('<math><mi>x</mi></math> <img class="latex" src="/y.png" alt="y">', "So $x$ $y$ holds."),
    ('<img class="math display" src="/x.png" alt="x_1">', "$$x_1$$"),
    ('<span class="math">\\[x_1\\]</span>', "$$x_1$$"),
)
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
