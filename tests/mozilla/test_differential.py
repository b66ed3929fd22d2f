"""The default mode against Readability.js itself."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from generated import generated_page
from helpers import BODY, FIXTURES, ROOT, URL, page, parse, require, tree

from readability import LimitError, is_probably_readerable

PAGES = int(os.environ.get("GENERATED_PAGES", 300))
FIELDS = {
    **{name: name for name in ("title", "byline", "dir", "lang", "content", "excerpt")},
    "textContent": "text_content",
    "siteName": "site_name",
    "publishedTime": "published_time",
}
OPTIONS = [
    ("nbTopCandidates", "nb_top_candidates", [0, 1, 12]),
    ("charThreshold", "char_threshold", [0, 20, 3000]),
    ("classesToPreserve", "classes_to_preserve", [["caption", "post"]]),
    ("keepClasses", "keep_classes", [True]),
    ("disableJSONLD", "disable_json_ld", [True]),
    ("allowedVideoRegex", "allowed_video_regex", [r"videos\.example"]),
    ("linkDensityModifier", "link_density_modifier", [-0.15, 0.4]),
]


def reference(requests):
    modules = Path(os.environ.get("NODE_PATH", "-"))
    require(shutil.which("node") and (modules / "jsdom").is_dir(), "Node, with Readability.js and jsdom on NODE_PATH")
    lines = "".join(json.dumps({"id": 0, "url": URL, **request}) + "\n" for request in requests)
    script = ROOT / "tests" / "reference.js"
    done = subprocess.run(["node", script], input=lines.encode(), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_same(source, answer, note, **options):
    article = parse(source, url=URL, **options)
    theirs = answer["article"] and {ours: answer["article"].get(js) or None for js, ours in FIELDS.items()}
    assert (article and {name: getattr(article, name) for name in FIELDS.values()}) == theirs, note


def test_generated_pages_give_the_same_bytes():
    pages = [generated_page(seed) for seed in range(PAGES)]
    for seed, (html, answer) in enumerate(zip(pages, reference({"html": html} for html in pages), strict=True)):
        for source in (html, tree(html)):
            assert_same(source, answer, f"seed {seed}")
            assert is_probably_readerable(source) == answer["readerable"], f"seed {seed}"


@pytest.mark.parametrize(("theirs", "ours", "values"), OPTIONS, ids=[ours for _, ours, _ in OPTIONS])
def test_each_option_acts_as_upstreams(theirs, ours, values):
    rivals = "".join(f"<div><div>{BODY}</div><hr></div>" for _ in range(5))
    pages = [f"<div>{rivals}</div><hr>", *map(generated_page, range(1000, 1040))]
    cases = [(html, value) for html in pages for value in values]
    answers = reference({"html": html, "options": {theirs: value}} for html, value in cases)
    for number, ((html, value), answer) in enumerate(zip(cases, answers, strict=True)):
        assert_same(html, answer, f"case {number}", **{ours: value})
    assert any(parse(html, **{ours: value}) != parse(html) for html, value in cases)


def test_the_serializer_gets_the_same_element():
    (answer,) = reference([{"html": page(), "options": {"serializer": "el => `${el.id} ${el.children[0].id}`"}}])
    assert_same(page(), answer, "", serializer=lambda element: f"{element.get('id')} {element[0].get('id')}")


def test_the_element_limit_falls_at_the_same_count():
    html = "<p>text</p><table><tr><td>cell</td></tr></table><template><b>inert</b></template>"
    over, within = reference({"html": html, "options": {"maxElemsToParse": most}} for most in (8, 9))
    assert "9 elements" in over["error"]
    with pytest.raises(LimitError):
        parse(html, max_elems_to_parse=8)
    assert_same(html, within, "", max_elems_to_parse=9)


def test_the_pre_checks_options_act_as_upstreams():
    cases = [
        (generated_page(seed), length, score) for seed in range(25) for length, score in ((0, 5), (300, 0), (60, 40))
    ]
    answers = reference({"html": html, "precheck": {"minContentLength": a, "minScore": b}} for html, a, b in cases)
    ours = [is_probably_readerable(html, min_content_length=a, min_score=b) for html, a, b in cases]
    assert ours == [answer["readerable"] for answer in answers]
    assert set(ours) == {True, False}


STYLES = [
    "display : None",
    "display:none!important;display:block",
    "display:/**/none",
    "display:none;display:bogus",
    "display:none;display:block",
    "x-display:none",
    "display:none color:red",
    "background:url(a;display:none;)",
    "content:'a;display:none;'",
    "DISPLAY:NONE",
    "visibility:HIDDEN",
]
ODD_MARKUP = [
    *(f'<p style="{style}">Perhaps hidden.</p>' for style in STYLES),
    "<p>a<wbr>b<embed src=x>c</p>",
    "<p>before<figure>inside</figure>after</p>",
    "<p><b><span>a<div>b</div>c</span></b></p>",
    "<table><b>stray</b><tr><td>a<td>b</table>",
    "<table><form><tr><td>a<td>b</tr></form></table>",
    '<a href="/1"><span>one<a href="/2">two</a>three</span></a>',
    "<section><div><p>The div is never closed, and the section is.</p></section>",
    "<ul><li><div><ul></li><li>A stray end tag does not reach past its list.</li></ul>More, here.</div></li></ul>",
    "<pre>\n\ncode</pre>",
    "<p>a\0b\x01c\x0cd</p>",
    "<p><o:p @click=x {a}=y>odd names</o:p></p>",
    '<p>x<math style="display:none"><mi>y</mi></math></p>',
]
ODD_PAGES = [
    *map(page, ODD_MARKUP),
    f"<title>t</title><article>{BODY}</article>",
    f"<head><noscript><img src=a.png></noscript><title>Moved</title></head><body class=c>{BODY}",
    f"<script></script><html lang=de><body dir=rtl>{BODY}</body>{BODY}</html>{BODY}",
    f'<html class="has-header"><head><base href="/b/"></head><body><nav><a href="x">Menu</a></nav>{BODY}',
    page(
        head='<script type="application/ld+json">{"@context":"http://schema.org","@type":"Article","name":NaN}</script>'
    ),
    page(head='<meta property="article:author" content="By: Nobody"><title>&amp;#1;  &amp;amp;lt; title of it</title>'),
]


BOLD_AROUND_PARAGRAPHS = FIXTURES / "cases" / "unbold-wrapper.html"


def test_odd_markup_and_the_fixtures_give_the_same_bytes():
    files = [path for path in sorted(FIXTURES.glob("*/*.html")) if path != BOLD_AROUND_PARAGRAPHS]
    # lxml drops the whitespace after `</html>`, which a browser adds to the body.
    pages = ODD_PAGES + [path.read_text("utf-8").rstrip() for path in files]
    for html, answer in zip(pages, reference({"html": html} for html in pages), strict=True):
        assert_same(html, answer, html.replace(BODY, ""))


def test_bold_around_paragraphs_differs_by_that_wrapper_alone():
    # lxml ends a `<b>` at a `<p>`, and its tree does not say where the end tag stood.
    html = BOLD_AROUND_PARAGRAPHS.read_text("utf-8").rstrip()
    (answer,) = reference([{"html": html}])
    wrapper = r"<p><b [^>]*>(<p .*?</p>)</b></p>"
    answer["article"]["content"], count = re.subn(wrapper, r"\1", answer["article"]["content"], flags=re.DOTALL)
    assert count == 1
    assert_same(html, answer, "")
