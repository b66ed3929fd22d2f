"""`to_html()`, read by a parser and shown in a browser."""

import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import FIXTURES, HOSTILE, MODES, URL, page, parse, require, tree

from readability import Readability


@pytest.mark.parametrize("mode", MODES)
def test_no_active_content_survives(mode):
    safe = tree(parse(HOSTILE, url=URL, mode=mode).to_html())
    assert not list(safe.iter("script", "iframe", "object", "embed", "form", "meta", "base", "svg", "template", "area"))
    assert not [value for value in safe.xpath("//@*") if "ran()" in value or "invalid" in value]
    assert not safe.xpath("//@style | //*[@id='ran']")
    assert safe.xpath("//@href") == ["https://example.com/fine", "https://www.youtube.com/embed/abc"]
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


@pytest.fixture
def show(tmp_path):
    """Show a page in Chromium; return its DOM, and the other paths that it asked the server for."""
    chromium = shutil.which("chromium")
    require(chromium, "chromium")

    def run(html):
        asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(html.encode() if self.path == "/" else b"")

            def log_message(self, *args):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            flags = (
                "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                "--disable-component-update --disable-sync --virtual-time-budget=2000 --dump-dom"
            ).split()
            flags += [f"--user-data-dir={tmp_path}", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
            flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
            try:
                address = f"http://127.0.0.1:{server.server_port}/"
                dom = subprocess.run([chromium, *flags, address], capture_output=True, timeout=120, check=True).stdout
            finally:
                server.shutdown()
        return tree(dom.decode()), set(asked) - {"/", "/favicon.ico"}

    return run


def watched(html):
    """Put HTML in a page that notes any call of `ran`, and clicks everything."""
    watch = "function ran() { document.title = 'ran' } onclick = e => /^http/.test(e.target.href) && e.preventDefault()"
    click = "onload = () => document.querySelectorAll('body *').forEach(e => e.click && e.click())"
    return f"<title>quiet</title><script>{watch}; {click}</script><body>{html}"


def test_in_a_browser_content_runs_and_to_html_does_not(show):
    raw = parse(HOSTILE, exclude="meta, iframe, base, a").content
    assert show(watched(raw))[0].findtext(".//title") == "ran"
    dom, asked = show(watched(parse(HOSTILE).to_html()))
    assert (dom.findtext(".//title"), asked) == ("quiet", set())
    assert "every kind of active content" in dom.body.text_content()


@pytest.mark.parametrize("name", ["hostile.html", "pack/news.html"])
def test_in_a_browser_the_explanation_shows_every_block_and_loads_nothing(show, name):
    explanation = Readability((FIXTURES / name).read_bytes()).explain()
    dom, asked = show(explanation.to_html())
    assert not asked and not dom.xpath("//script | //img | //link | //@src | //@href")
    shown = [(row.get("class") == "kept", row[1].text_content()) for row in dom.iter("li")]
    assert shown == [(decision.kept, decision.text) for decision in explanation.decisions]
