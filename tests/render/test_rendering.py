"""`to_text()` and `to_markdown()`."""

import pytest
from generated import generated_page
from helpers import HOSTILE, URL, page, parse
from roundtrip import found_again, holding, parse_back


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2>A</h2><p>b\n  c</p><div>d</div>e", "A\n\nb c\n\nd\n\ne"),
        ("<p>un<b>bro</b>ken <i> apart </i>x<wbr>y</p>", "unbroken apart xy"),
        ("<p>a<br>b<br><br>c</p>", "a\nb\n\nc"),
        ("<p>a</p><ul><li><p>b</p></li><li>c<ul><li>d</li></ul></li></ul>e", "a\n\nb\nc\nd\n\ne"),
        ("<table><tr><th>a<th>b<th>c<tr><td><p>1</p><td><td>3</table>", "a\tb\tc\n1\t\t3"),
        ("<p>a</p><pre>  x\n\n\ty <b>z</b><br>w</pre>", "a\n\n  x\n\n\ty z\nw"),
        ("<pre><div>a</div><div>b</div></pre>", "a\nb"),
        ("<p><ruby>駅<rp>(</rp><rt>えき</rt><rp>)</rp></ruby>へ</p>", "駅へ"),
        ("<p>a<img src=x>b<iframe>c</iframe></p>", "a b"),
    ],
)
def test_text(html, text):
    assert holding(html).to_text() == text


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        pytest.param(
            "<h2><b>A</b> #</h2><p>b <em>c </em>d<br>e</p><hr>",
            "## A \\#\n\nb *c* d  \ne\n\n---",
            id="a heading with marks and a rule",
        ),
        pytest.param(
            "<ol start=9><li>a<ul><li>b<li>c</ul><li>d</ol>",
            "9. a\n   - b\n   - c\n10. d",
            id="a nested list from nine",
        ),
        pytest.param("<ul><li>a</li><ul><li>b</li></ul></ul>", "- a\n  - b", id="a list directly in a list"),
        pytest.param(
            "<ul><li><p>a</p><pre>x\n\ny</pre><li>b</ul>",
            "- a\n\n  ```\n  x\n\n  y\n  ```\n\n- b",
            id="code in a list item",
        ),
        pytest.param(
            "<blockquote><p>a</p><blockquote>b</blockquote></blockquote>", "> a\n>\n> > b", id="nested quotations"
        ),
        pytest.param(
            '<p>!<a href="/a b(">c <code>`d</code></a></p>',
            "\\![c `` `d ``](/a%20b\\()",
            id="a link with awkward characters",
        ),
        pytest.param('<a href="/x"><h2>a</h2><p>b</p></a>', "## [a](/x)\n\n[b](/x)", id="a link around blocks"),
        pytest.param('<a href=" Java\tScript:x">a</a> <a href="data:,x">b</a>', "a b", id="unsafe links"),
        pytest.param(
            '<figure><img src=a.png alt="[x]"><figcaption>Cap</figcaption></figure>',
            "![\\[x\\]](a.png)\n\n*Cap*",
            id="a figure",
        ),
        pytest.param("<dl><dt>Term<dd>Meaning</dl>", "**Term**\n\nMeaning", id="a definition list"),
        pytest.param(
            "<table><tr><th colspan=2>a|b<th>c<tr><td rowspan=2>1<td><p>2</p><p>3</p><td>4<tr><td>5<td>6</table>",
            "| a\\|b |  | c |\n| --- | --- | --- |\n| 1 | 2<br>3 | 4 |\n|  | 5 | 6 |",
            id="spanning cells",
        ),
        pytest.param(
            "<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td><pre>x</pre><tr><td>5<td>6</table>",
            "| a | b |\n| --- | --- |\n| 1 | 2 |\n\n3\n\n```\nx\n```\n\n| a | b |\n| --- | --- |\n| 5 | 6 |",
            id="code amid a table",
        ),
        pytest.param("<p>a<br> <br>C:\\logs\\*</p>", "a\n\nC:\\logs\\\\\\*", id="a double break and backslashes"),
        pytest.param("<table><tr><td>a<td><pre>b\nc</pre></table>", "a\n\n```\nb\nc\n```", id="a layout table"),
        pytest.param(
            '<pre><code class="language-c++">```\nx</code></pre>', "````c++\n```\nx\n````", id="a fence within code"
        ),
        pytest.param('<pre>see <a href="/t">T</a></pre>', "```\nsee T\n```\n\n[T](/t)", id="a link in code"),
        pytest.param(
            '<p><math alttext="{\\displaystyle x_1}"><mi>x</mi></math>, $5 or $6</p>',
            "$x_1$, \\$5 or \\$6",
            id="alttext and prices",
        ),
        pytest.param(
            '<math display=block><semantics><mi>y</mi><annotation encoding="application/x-tex">y^2</math>',
            "$$y^2$$",
            id="a displayed formula",
        ),
        pytest.param('<p><span class="math">\\(a*b\\)</span></p>', "$a*b$", id="TeX in a span"),
        pytest.param(
            '<p>a<sup id=r><a href="#n">[4]</a></sup></p><ol><li id=n><p>Note <a href="#r">↩</a></p><p>More</p></ol>',
            "a[^1]\n\n[^1]: Note\n\n    More",
            id="a footnote of two paragraphs",
        ),
        pytest.param(
            '<iframe src="https://www.youtube.com/embed/1"></iframe>',
            "[Video](https://www.youtube.com/watch?v=1)",
            id="a video",
        ),
        pytest.param(
            "<p>snake_case, 2 * 3, AT&amp;T rose ~5% &lt; 6</p>",
            "snake_case, 2 * 3, AT&T rose ~5% < 6",
            id="what needs no escape",
        ),
        pytest.param(
            "<p>1. a</p><p># b</p><p>&lt;i&gt; &amp;lt;</p>",
            "1\\. a\n\n\\# b\n\n\\<i> \\&lt;",
            id="what needs an escape",
        ),
    ],
)
def test_markdown(html, markdown):
    assert holding(html).to_markdown() == markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<ul><li>a</ul><div><ul><li>b</ul></div><ul><li>c</ul>", "- a\n\n* b\n\n- c"),
        ("<ol><li>a<li>b</ol><ol><li>c<li>d</ol>", "1. a\n2. b\n\n1) c\n2) d"),
        ("<ol start=0><li>a<li value=7>b<li>c</ol>", "0. a\n\n7) b\n8) c"),
        ("<ol reversed><li>a<li>b<li>c</ol>", "3. a\n\n2) b\n\n1. c"),
        ("<ul><li>a<ol start=4><li>b</ol></ul>", "- a\n\n  4. b"),
    ],
)
def test_lists_stay_apart_and_keep_their_numbers(html, markdown):
    assert holding(html).to_markdown() == markdown
    assert len(parse_back(markdown).xpath("//li")) == html.count("<li")


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<b>注意：</b>不要", "**注意**：不要"),
        ("これは<b>「重要」</b>です", "これは「**重要**」です"),
        ("<i>Gate™</i>s", "*Gate*™s"),
        ("<b>Done ❤️</b>now", "**Done** ❤️now"),
        ("™<b>(a)</b> b", "™(**a)** b"),
        ('见<b><a href="/a">此页</a></b>的', "见[**此页**](/a)的"),
        ("<b>Note:</b> this", "**Note:** this"),
    ],
)
def test_emphasis_holds_beside_signs(html, markdown):
    assert holding(f"<p>{html}</p>").to_markdown() == markdown


MARK = '<p>Text.<sup><a id="r" href="#n">4</a></sup></p>'


@pytest.mark.parametrize(
    "html",
    [
        pytest.param(MARK + '<hr><ol><li id="n">The note. <a href="#r">↩</a></li></ol>', id="a list after a rule"),
        pytest.param(MARK + '<p id="n">4. The note.</p>', id="a numbered paragraph"),
        pytest.param(MARK + '<p><a name="n"></a><sup>4</sup> The note.</p>', id="a named anchor"),
        pytest.param(MARK + '<div><div id="n"><a href="#r">4</a></div><div><p>The note.</p></div></div>', id="a number in its own block"),
        pytest.param(MARK + '<dl><dt id="n"><a href="#r">[4]</a></dt><dd>The note.</dd></dl>', id="a definition list"),
        pytest.param(MARK + '<table id="n"><tr><td><a href="#r">[4]</a></td><td>The note.</td></tr></table>', id="a table with the id"),
        pytest.param(MARK + '<table><tr><td id="n">4.</td><td>The note.</td></tr></table>', id="a cell with the id"),
        pytest.param('<p>Text.<sup>[<a id="r" href="#n">4</a>]</sup></p><div id="n"><a href="#r">4</a>. The note.</div>', id="brackets around the mark"),
        pytest.param('<p>Text.<a id="r" href="#n">4</a></p><div><a id="n" href="#r">4</a><div><p>The note.</p></div></div>', id="a bare mark that is linked back"),
        pytest.param('<p>Text.<a id="r" href="#n" role="doc-noteref">[4]</a></p><aside id="n"><span>[<a href="#r">4</a>]</span><p>The note.</p></aside>', id="by role in an aside"),
    ],
)  # fmt: skip
def test_footnotes(html):
    assert holding(html).to_markdown() == "Text.[^1]\n\n[^1]: The note."
    assert holding(html).to_text() == "Text.[4]\n\n[4] The note."


def test_a_numbered_link_to_a_section_is_no_footnote():
    html = '<p>See <a href="#s">[4]</a>.</p><section id="s"><h2>Tides</h2><p>They turn.</p></section>'
    assert "[^" not in holding(html).to_markdown()


@pytest.mark.parametrize(
    ("html", "url"),
    [
        ('<img src="s" srcset="s 80w, l,1 1600w,m 400w">', "l,1"),
        ('<img src="s" width="2000" srcset="l 1200w">', "l"),
        ('<img src="s" srcset="m 1.5x, l 2x">', "l"),
        ('<picture><source srcset="a.webp"><img src="a.jpg"></picture>', "a.jpg"),
        ('<picture><source srcset="a.webp"><img src="data:,"></picture>', "a.webp"),
        ('<picture><source media="(prefers-color-scheme: dark)" srcset="d 2x"><img src="a"></picture>', "a"),
    ],
)
def test_a_picture_is_shown_from_its_largest_source(html, url):
    assert holding(html).to_markdown() == f"![]({url})"


def test_a_post_opens_with_its_author_and_date():
    article = holding(
        '<article data-readability="post" data-author="*ada" data-time="2024-03-05T10:15:00Z">Hi</article>'
    )
    assert article.to_markdown() == "**\\*ada** · 2024-03-05 10:15\n\nHi"
    assert article.to_text() == "*ada · 2024-03-05 10:15\n\nHi"
    assert article.to_text(captions=False) == "Hi"
    assert '<strong>*ada</strong> · <time datetime="2024-03-05T10:15:00Z">' in article.to_html()


def test_a_marked_caption_is_a_caption():
    article = holding('<p>Text</p><p data-readability="caption">The gate</p>')
    assert (article.to_markdown(), article.to_text(captions=False)) == ("Text\n\n*The gate*", "Text")


def test_markdown_without_links_or_images():
    article = holding('<p><a href="/a">text</a> <img src="b.png" alt="c"></p>')
    assert article.to_markdown(links=False) == "text ![c](b.png)"
    assert article.to_markdown(images=False) == "[text](/a)"


@pytest.mark.parametrize(
    "code",
    [
        '<pre class="brush: python; x">a</pre>',
        '<pre><code class="hljs python">a</code></pre>',
        '<pre data-lang="python">a</pre>',
        '<section class="outer"><section class="highlight-python"><pre>a</pre></section></section>',
    ],
)
def test_the_language_is_read_before_classes_are_stripped(code):
    assert "```python\na\n```" in parse(page(code)).to_markdown()


def test_generated_articles_are_found_again():
    articles = filter(None, (parse(generated_page(seed), url=URL) for seed in range(150)))
    counts = [found_again(article) for article in articles]
    assert sum(total.total() for _, total, _ in counts) > 500
    # The links of a code block are repeated after it, which interrupts the text of a cell around it.
    assert [each.text_content() for *_, lost in counts for each in lost if not each.xpath(".//pre//a")] == []


def test_hostile_markdown_holds_no_html_and_no_script_link():
    back = parse_back(parse(HOSTILE, url=URL).to_markdown())
    assert {element.tag for element in back.body[0].iterdescendants()} <= {"p", "a", "strong", "span"}
    assert back.xpath("//@href") == ["https://example.com/fine", "https://www.youtube.com/watch?v=abc"]


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        ("www.youtube-nocookie.com/embed/a-1?rel=0", "www.youtube.com/watch?v=a-1"),
        ("www.youtube.com/embed/a?rel=0&start=90", "www.youtube.com/watch?v=a&t=90"),
        ("www.youtube.com/embed/videoseries?list=PL1", "www.youtube.com/playlist?list=PL1"),
        ("www.youtube.com/embed/live_stream?channel=a", "www.youtube.com/embed/live_stream?channel=a"),
        ("player.vimeo.com/video/12?autoplay=1", "vimeo.com/12"),
        ("player.vimeo.com/video/12?h=ab3", "vimeo.com/12/ab3"),
        ("www.dailymotion.com/embed/video/x7", "www.dailymotion.com/video/x7"),
        ("player.bilibili.com/player.html?aid=1&bvid=BV1", "www.bilibili.com/video/BV1"),
        ("player.twitch.tv/?video=v12&parent=a", "www.twitch.tv/videos/12"),
        ("archive.org/embed/mill", "archive.org/details/mill"),
        ("v.qq.com/iframe/player.html?vid=a", "v.qq.com/iframe/player.html?vid=a"),
    ],
)
def test_a_video_links_to_the_page_where_it_is_watched(player, expected):
    article = parse(page(f'<iframe src="https://{player}"></iframe>'), mode="accurate")
    assert f"[Video](https://{expected})" in article.to_markdown()
    assert f'href="https://{expected}"' in article.to_html().replace("&amp;", "&")
    assert player in article.content.replace("&amp;", "&")
