"""`to_html()`, read by a parser and shown in a browser."""

import pytest
from helpers import FIXTURES, HOSTILE, MODES, URL, page, parse, tree

from readability import Readability


@pytest.mark.parametrize("mode", MODES)
def test_no_active_content_survives(mode):
    safe = tree(parse(HOSTILE, url=URL, mode=mode).to_html())
    assert not list(safe.iter("script", "iframe", "object", "embed", "form", "meta", "base", "svg", "template", "area"))
    assert not [value for value in safe.xpath("//@*") if "ran()" in value or "invalid" in value]
    assert not safe.xpath("//@style | //*[@id='ran']")
    assert safe.xpath("//@href") == ["https://example.com/fine", "https://www.youtube.com/watch?v=abc"]
    assert "<script>ran()</script>" in safe.text_content()


def test_structure_survives():
    inner = (
        '<table><tbody><tr><th colspan="2">a</th></tr></tbody></table>'
        '<pre><code class="language-go">b</code></pre>'
        '<figure><img src="https://example.com/c.png" alt="c"><figcaption>d</figcaption></figure>'
        '<math display="block"><msup><mi>x</mi><mn>2</mn></msup></math>'
    )
    assert inner in parse(page(inner)).to_html()


def test_fragment_links_still_reach_their_targets():
    safe = tree(parse(page('<p>See <a href="#n">note</a>.</p><p id="n">The note.</p>')).to_html())
    assert safe.get_element_by_id(safe.xpath("//@href")[0][1:]).text == "The note."


@pytest.mark.parametrize(
    ("src", "pattern", "linked"),
    [
        ("//player.vimeo.com/video/1", None, True),
        ("https://www.youtube.com.example.org/1", None, False),
        ("https://youtube.com@example.org/1", None, False),
        ("https://example.org/?//youtube.com", None, False),
        ("https://films.example/1", r"films\.example", True),
        ("https://cdn.films.example:8443/1", r"films\.example", True),
        ("https://films.example/embed/1", r"//films\.example/embed/", True),
        ("https://player.films.example/1", "films", True),
        ("https://films.example.evil.example/1", r"films\.example", False),
        ("https://films.example.evil/1", r"//films\.example", False),
        ("https://films.evil.example/1", "films", False),
        ("https://evilfilms.example/1", r"films\.example", False),
        ("https://films.example@evil.example/1", r"films\.example", False),
        ("https://example.org/films.example", r"films\.example", False),
    ],
)
def test_a_video_is_judged_by_its_real_host(src, pattern, linked):
    article = parse(page(f'<iframe src="{src}"></iframe>'), allowed_video_regex=pattern)
    assert "<iframe" in article.content
    assert ("<a href" in article.to_html()) is linked


@pytest.mark.parametrize("name", ["hostile.html", "pack/news.html"])
def test_in_a_browser_the_explanation_shows_every_block_and_loads_nothing(show, name):
    explanation = Readability((FIXTURES / name).read_bytes()).explain()
    dom, asked = show(explanation.to_html())
    assert not asked and not dom.xpath("//script | //img | //link | //@src | //@href")
    shown = [(row.get("class") == "kept", row[1].text_content()) for row in dom.iter("li")]
    assert shown == [(decision.kept, decision.text) for decision in explanation.decisions]
