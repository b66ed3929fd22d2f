"""The accurate mode: the known faults, other markup of the same kinds, metadata and the pre-check."""

import json

import pytest
from cases import faults
from helpers import BODY, FIXTURES, URL, page, parse, prose

from readability import is_probably_readerable

CASES = json.loads((FIXTURES / "cases" / "cases.json").read_bytes())
HEAD = "<title>Life at the harbour office</title>"
H1 = "<h1>Life at the harbour office</h1>"
NAV = '<div class="top"><a href="/">Home</a> <a href="/a">About</a> <a href="/c">Contact</a></div>'
FOOT = '<div class="bottom">© Quay Press. All rights reserved.</div>'
ONE, TWO, THREE, FOUR, FIVE = (part + "</p>" for part in BODY.split("</p>")[:5])


def story(inner="", *, lead="", after="", head=HEAD, outside=""):
    body = f'<div class="story">{H1}{lead}<div class="text">{ONE}{TWO}{inner}{THREE}{FOUR}</div>{after}</div>'
    return parse(f"<head>{head}</head><body>{NAV}{body}{outside}{FOOT}", mode="accurate", url=URL)


@pytest.mark.parametrize("kind", CASES)
def test_known_fault(kind):
    assert faults((FIXTURES / "cases" / f"{kind}.html").read_text("utf-8"), CASES[kind]) == []


@pytest.mark.parametrize(
    "markup",
    [
        {
            "lead": '<header><p class="standfirst">A zebra was seen on the quay on Monday, to general surprise.</p></header>'
        },
        {"inner": '<h3 class="related-header">On the zebra</h3>'},
        {"inner": '<div class="head"><h2><a href="#z">On the zebra</a></h2><a href="/edit">edit</a></div>'},
        {"inner": f'<section id="comments-in-code"><h2>Comments in code</h2><p>A zebra. {prose(150)}</p></section>'},
        {"inner": f'<section id="related-work"><h2>Related work</h2><p>A zebra. {prose(150)}</p></section>'},
        {"inner": f'<div id="cookies"><h2>Cookies</h2><p>A zebra. {prose(150)}</p></div>'},
        {"inner": '<div class="widget scroll"><pre>zebra --run</pre></div>'},
        {"inner": '<pre><span class="token comment"># zebra</span>\nx</pre>'},
        {
            "inner": '<p>Two suppliers can help with this:</p><ol><li><a href="/z">Zebra and zebra</a><li><a href="/y">Yak</a></ol>'
        },
        {
            "inner": '<h2>Suppliers</h2><p>We have tried these ourselves.</p><ul><li><a href="/z">The zebra</a><li><a href="/y">Yak</a><li><a href="/x">Ox</a></ul>'
        },
        {"inner": '<div><div><a href="/r">The inquiry found that a zebra had escaped</a> last year.</div></div>'},
        {"inner": '<div><table><tr><td><a href="/z">zebra</a><td>3<tr><td><a href="/y">yak</a><td>4</table></div>'},
        {"inner": '<aside role="note"><b>Careful</b> Never feed the zebra.</aside>'},
        {"inner": '<aside class="rail-box"><p><b>Caution:</b> <a href="/z">the zebra bites</a></p></aside>'},
        {"inner": "<aside><h4>Warning</h4><p>Never feed the zebra after dark.</p></aside>"},
        {
            "inner": '<div class="share-embed"><blockquote class="twitter-tweet"><p>A zebra! Here!</p>— Quay (@quay)</blockquote></div>'
        },
        {"inner": '<div><button aria-expanded="false">What about the zebra?</button><div hidden>It left.</div></div>'},
        {
            "inner": '<div><button aria-expanded="false">What happened next?</button><div style="display:none">The zebra left.</div></div>'
        },
        {"after": "<details><summary>What next?</summary><p>The zebra left by the morning boat.</p></details>"},
        {"inner": '<p>The tide turned <span class="sr-only">zebra</span> at noon, as it had been told to.</p>'},
        {
            "inner": '<p>It was so, as the records show.<a href="#f1">[1]</a></p>',
            "after": '<footer><p id="f1">1. Ask the zebra.</p></footer>',
        },
        {
            "inner": '<p>It was so, as the records show.<sup><a href="#f1">1</a></sup></p>',
            "outside": '<aside><p><a name="f1">1</a> Ask the zebra.</p></aside>',
        },
        {
            "after": f'<div class="ad">Advertisement</div><div class="more"><div><p>A zebra. {prose(200)}</p></div></div>'
        },
        {"lead": '<div class="hero"><img src="/zebra.jpg" width="900"></div>'},
        {"lead": '<header><figure><img src="/zebra.jpg"><figcaption>Photo: Agency</figcaption></figure></header>'},
        {
            "inner": '<ul class="slides"><li><a href="/1"><img src="/a.jpg"></a><li><a href="/2"><img src="/zebra.jpg"></a></ul>'
        },
        {"inner": '<div class="media widget"><img src="/zebra.jpg" alt="The animal on the quay"></div>'},
        {"inner": '<img src="data:image/svg+xml,x" data-lazy-src="/zebra?w=800">'},
        {"inner": '<p><img src="/grey.gif" data-srcset="/zebra.avif 800w"></p>'},
        {"inner": '<div><img class="lazy" src="/blur.png"><noscript><img src="/zebra.png"></noscript></div>'},
        {"inner": '<div><script type="math/tex; mode=display">zebra^2</script></div>'},
    ],
    ids=lambda markup: "".join(markup.values())[:60],
)
def test_content_is_kept(markup):
    article = story(**markup)
    assert "zebra" in article.to_markdown()
    assert "Contact" not in article.text_content and "rights" not in article.text_content


@pytest.mark.parametrize(
    "markup",
    [
        {"inner": '<p class="d-none">The zebra form was sent. Thank you for your patience.</p>'},
        {
            "inner": '<p class="gone">The zebra form was sent. Thank you.</p>',
            "head": HEAD + "<style>.gone { display: none }</style>",
        },
        {"inner": f'<div class="promo-box"><p>Zebra offer. {prose(120)}</p></div>'},
        {
            "inner": '<div class="box"><p>Like this? Get the zebra letter in your inbox every week.</p><form><input><button>Sign up</button></form></div>'
        },
        {"inner": '<div class="related-links"><p>Read more: <a href="/z">The zebra that stayed</a></p></div>'},
        {"inner": '<aside><h4>Read next</h4><a href="/z">The zebra that stayed.</a></aside>'},
        {"outside": f'<div id="comments"><div><p>Zebra! {prose(900)}</p></div><div><p>{prose(700)}</p></div></div>'},
        {
            "outside": f"<section><h2>2 responses</h2><div><p>Zebra! {prose(900)}</p></div><div><p>{prose(700)}</p></div></section>"
        },
        {"outside": f'<div role="dialog"><h2>We value your privacy</h2><p>Zebra. {prose(1500)}</p></div>'},
        {"outside": f'<div class="cc-window cookie-notice"><p>Zebra. {prose(1500)}</p></div>'},
        {"after": '<p>More on the zebra:</p><div class="related"><a href="/1">One story</a></div>'},
        {"inner": '<div><img src="/zebra-logo.svg"><img src="/quay.jpg"></div>'},
        {"inner": '<img class="avatar" src="/zebra.png"><img src="/zebra.gif" width="1" height="1">'},
        {"inner": '<h2>Tides<a class="headerlink" href="#zebra">¶</a></h2>'},
    ],
    ids=lambda markup: "".join(markup.values())[:60],
)
def test_boilerplate_is_dropped(markup):
    markdown = story(**markup).to_markdown()
    assert "zebra" not in markdown.lower()
    assert markdown.startswith("The harbour office opens") and "A ledger on the counter" in markdown


@pytest.mark.parametrize(
    "code",
    [
        pytest.param('<div class="highlight-go"><table><tr><td class="linenos"><pre>1\n2</pre><td><pre>a()\n  b()</pre></table></div>', id="a gutter cell"),
        pytest.param('<table class="language-go highlight"><tr><td>1<td class="code">a()<tr><td>2<td class="code">  b()</table>', id="a row for each line"),
        pytest.param('<pre class="language-go"><span class="line">a()</span><span class="line">  b()</span></pre>', id="line spans"),
        pytest.param('<pre lang="go"><div><span class="ln">1</span>a()</div><div><span class="ln">2</span>  b()</div></pre>', id="numbered blocks"),
        pytest.param('<pre><code class="lang-go">a()<br>  b()</code><button>Copy</button></pre>', id="a break and a button"),
    ],
)  # fmt: skip
def test_code_keeps_its_language_and_lines_and_loses_its_gutter(code):
    article = story(code)
    assert "\n\n```go\na()\n  b()\n```\n\n" in article.to_markdown()
    assert "a()\n  b()" in article.text_content


def test_every_post_of_a_thread_is_kept():
    post = '<div class="post"><div class="user"><a href="/u/{0}">user{0}</a></div><div class="message"><p>Post{0} {1}</p></div></div>'
    head = HEAD + '<script type="application/ld+json">{"@type": "DiscussionForumPosting"}</script>'
    posts = "".join(post.format(number, prose(100 + 90 * number)) for number in range(5))
    text = parse(f'<head>{head}</head>{NAV}{H1}<div class="thread">{posts}</div>', mode="accurate").to_text()
    assert [number for number in range(5) if f"Post{number}" in text] == list(range(5))


def test_a_wrapper_named_for_comments_is_not_the_comments():
    html = f'{NAV}{H1}<div class="layout comments-open">{BODY}</div><div><p>Zebra. {prose(200)}</p></div>'
    assert "Nobody remembers" in parse(html, mode="accurate").to_text().partition("Zebra")[0]


def test_a_page_that_only_has_noscript_content():
    assert "A ledger" in parse(f'<div id="app"></div><noscript>{H1}{BODY}</noscript>', mode="accurate").to_text()


def test_a_class_on_the_root_does_not_bring_back_the_whole_body():
    html = page(before=NAV.replace("div", "nav")).replace("<html>", '<html class="has-header" hidden>')
    assert "Contact" in parse(html).text_content
    assert "Contact" not in parse(html, mode="accurate").text_content


LINKS = "".join(
    f'<li><a href="/{number}">An index entry, number {number}, of some length</a></li>' for number in range(40)
)
EMPTY_PAGES = [
    f'{NAV}<div id="root"></div><noscript>You need to enable JavaScript to run this app.</noscript>{FOOT}',
    f"<nav><ul>{LINKS}</ul></nav><main><p>Loading…</p></main><footer><p>{prose(500)}</p></footer>",
    f'{NAV}<main></main><div class="cookie-banner"><p>We use cookies. {prose(400)}</p><button>Accept</button></div>',
]


@pytest.mark.parametrize("html", EMPTY_PAGES, ids=["shell", "footer", "consent"])
def test_a_page_without_content_of_its_own(html):
    assert parse(html, mode="accurate") is None
    assert not is_probably_readerable(html, mode="accurate")


def test_a_page_of_bare_links_is_a_listing():
    assert len(parse(f"{NAV}<ul>{LINKS}</ul>{FOOT}", mode="accurate").entries) == 40


def test_the_pre_check_accepts_short_paragraphs_and_other_scripts():
    assert is_probably_readerable(f"<p>{prose(45)}</p>" * 8, mode="accurate")
    assert is_probably_readerable((FIXTURES / "cases" / "ruby-annotations.html").read_bytes(), mode="accurate")
    assert not is_probably_readerable(f"<p>{prose(400)}</p>", mode="accurate", min_score=30)
    assert not is_probably_readerable(f"<p>{prose(400)}</p>", mode="accurate", min_content_length=401)


def json_ld(**item):
    return f'<script type="application/ld+json">{json.dumps(item)}</script>'


def test_the_other_options_act():
    html = page(
        '<p class="x y">Some more text stands here.</p><iframe src="https://films.example/1"></iframe>',
        head=HEAD + json_ld(**{"@type": "Article", "author": "Ada Tern"}),
    )
    plain = parse(html, mode="accurate")
    assert plain.byline == "Ada Tern" and "<iframe" not in plain.content and 'class="x' not in plain.content
    assert parse(html, mode="accurate", disable_json_ld=True).byline is None
    assert "<iframe" in parse(html, mode="accurate", allowed_video_regex="films").content
    assert 'class="x y"' in parse(html, mode="accurate", keep_classes=True).content
    assert 'class="x"' in parse(html, mode="accurate", classes_to_preserve=["x"]).content
