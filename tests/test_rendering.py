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
        ("<h2><b>A</b> #</h2><p>b <em>c </em>d<br>e</p><hr>", "## A \\#\n\nb *c* d  \ne\n\n---"),
        ("<ol start=9><li>a<ul><li>b<li>c</ul><li>d</ol>", "9. a\n   - b\n   - c\n10. d"),
        ("<ul><li>a</li><ul><li>b</li></ul></ul>", "- a\n  - b"),
        ("<ul><li><p>a</p><pre>x\n\ny</pre><li>b</ul>", "- a\n\n  ```\n  x\n\n  y\n  ```\n\n- b"),
        ("<blockquote><p>a</p><blockquote>b</blockquote></blockquote>", "> a\n>\n> > b"),
        ('<p>!<a href="/a b(">c <code>`d</code></a></p>', "\\![c `` `d ``](/a%20b\\()"),
        ('<a href="/x"><h2>a</h2><p>b</p></a>', "## [a](/x)\n\n[b](/x)"),
        ('<a href=" Java\tScript:x">a</a> <a href="data:,x">b</a>', "a b"),
        ('<figure><img src=a.png alt="[x]"><figcaption>Cap</figcaption></figure>', "![\\[x\\]](a.png)\n\n*Cap*"),
        ("<dl><dt>Term<dd>Meaning</dl>", "**Term**\n\nMeaning"),
        (
            "<table><tr><th colspan=2>a|b<th>c<tr><td rowspan=2>1<td><p>2</p><p>3</p><td>4<tr><td>5<td>6</table>",
            "| a\\|b |  | c |\n| --- | --- | --- |\n| 1 | 2<br>3 | 4 |\n|  | 5 | 6 |",
        ),
        ("<table><tr><td>a<td><pre>b\nc</pre></table>", "a\n\n```\nb\nc\n```"),
        ('<pre><code class="language-c++">```\nx</code></pre>', "````c++\n```\nx\n````"),
        ('<pre>see <a href="/t">T</a></pre>', "```\nsee T\n```\n\n[T](/t)"),
        ('<p><math alttext="{\\displaystyle x_1}"><mi>x</mi></math>, $5 or $6</p>', "$x_1$, \\$5 or \\$6"),
        ('<math display=block><semantics><mi>y</mi><annotation encoding="application/x-tex">y^2</math>', "$$y^2$$"),
        ('<p><span class="math">\\(a*b\\)</span></p>', "$a*b$"),
        (
            '<p>a<sup id=r><a href="#n">[4]</a></sup></p><ol><li id=n><p>Note <a href="#r">↩</a></p><p>More</p></ol>',
            "a[^1]\n\n[^1]: Note\n\n    More",
        ),
        ('<iframe src="https://www.youtube.com/embed/1"></iframe>', "[Video](https://www.youtube.com/embed/1)"),
        ("<p>snake_case, 2 * 3, AT&amp;T rose ~5% &lt; 6</p>", "snake_case, 2 * 3, AT&T rose ~5% < 6"),
        ("<p>1. a</p><p># b</p><p>&lt;i&gt; &amp;lt;</p>", "1\\. a\n\n\\# b\n\n\\<i> \\&lt;"),
    ],
)
def test_markdown(html, markdown):
    assert holding(html).to_markdown() == markdown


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
    assert back.xpath("//@href") == ["https://example.com/fine", "https://www.youtube.com/embed/abc"]
