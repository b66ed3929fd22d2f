"""No HTML that the library hands out runs a script: read by a parser, and tried in a browser."""

import json
import random
import re
from unittest import mock

import lxml.html
import pytest
from helpers import BODY, HOSTILE, MODES, SENTENCES, URL, page, parse, tree
from lxml import etree

from readability import Document

RUN = "top.ran()"
VIDEO = 'title="//www.youtube.com/"'
ADDRESSES = [
    f"{scheme}{RUN}"
    for scheme in (" javascript:", "JavaScript:", "java&#9;script:", "&#1;javascript:", "javascript&colon;")
]
BREAKOUT = f"<img src=data:, onerror={RUN}>"
# Each takes a script's address.
ATTACKS = {
    "handler": f'<p onmouseover="{RUN}" ONCLICK="{RUN}">Words, and more words.</p>',
    "picture": f'<p>Words, and more words. <img src="data:," width=600 onerror="{RUN}"></p>',
    "folded": f'<details open ontoggle="{RUN}"><summary>More</summary><p>{SENTENCES[0]}</p></details>',
    "link": f'<p>{SENTENCES[0]} <a href="{{}}">Words</a>.</p>',
    "area": f'<p>{SENTENCES[0]}<map name=m><area href="{{}}" shape=default></map></p>',
    "form": f'<form action="{{}}"><p>{SENTENCES[4] * 4}</p></form>',
    "frame": f'<iframe {VIDEO} src="{{}}"></iframe>',
    "frame's document": f'<iframe src="https://www.youtube.com/embed/a" srcdoc="<script>{RUN}</script>"></iframe>',
    "document as data": f'<embed {VIDEO} src="data:text/html,<script>top.postMessage(1,`*`)</script>">',
    "drawing as data": f"<iframe {VIDEO} src=\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' onload='top.postMessage(1,`*`)'/>\"></iframe>",
    "drawing's link": f'<p>{SENTENCES[0]}<svg><a xlink:href="{{}}"><text>a</text></a></svg></p>',
    "animated link": f'<p>{SENTENCES[0]}<svg><a><animate attributeName="href" values="{{}};#a" dur="999s"/><text>a</text></a></svg></p>',
    "set link": f'<p>{SENTENCES[0]}<svg><a><set attributeName="href" to="{{}}"/><text>a</text></a></svg></p>',
    "refresh": '<meta http-equiv="Refresh" content="0;url=/loaded">',
    "base": f'<base href="javascript:{RUN}//"><p>{SENTENCES[0]} <a href="#a">Words</a>.</p>',
    "shadow root": f"<div><template shadowrootmode=open><script>{RUN}</script>{BREAKOUT}</template><p>{SENTENCES[0]}</p></div>",
    "template in a drawing": f"<p>{SENTENCES[0]}<svg><template><script>{RUN}</script></template></svg></p>",
    "raw text in a formula": f"<p>{SENTENCES[0]}<math><noembed>{BREAKOUT}</noembed></math></p>",
    "listing in a formula": f"<div>{SENTENCES[0]}<math><xmp>{BREAKOUT}</xmp></math></div>",
    "end tag in a value": f'<template shadowrootmode=open><noscript><p title="</noscript>{BREAKOUT}">a</p></noscript></template>',
    "end tag in a comment in a value": f'<noscript><p title="<!--</noscript>{BREAKOUT}-->">a</p></noscript>',
    "odd names": f"<p <img=a>{SENTENCES[0]}<x<img onclick={RUN}>Words</x<img></p>",
}
WRAPPERS = ["{}", "{}", "<div>{}</div>", "<blockquote>{}</blockquote>", "<table><tr><td>{}</table>", "<ul><li>{}</ul>"]


def hostile(seed):
    """Return a page with some attacks in its text, and in the comments under it."""
    chance = random.Random(seed)
    attacks = [list(ATTACKS.values())[seed % len(ATTACKS)], *chance.sample(list(ATTACKS.values()), 2)]
    inner = "".join(chance.choice(WRAPPERS).format(each.replace("{}", chance.choice(ADDRESSES))) for each in attacks)
    comment = f"<li class=comment><b class=comment-author>Ann</b><time datetime=2024-05-14>May 14</time><div class=comment-content><p>{SENTENCES[1]}</p>{inner}</div></li>"
    return page(inner, after=f"<section id=comments><h2>3 comments</h2><ol>{comment * 3}</ol></section>")


def results(source):
    accurate = parse(source, mode="accurate", comments=True)
    written = parse(source, serializer=lambda element: lxml.html.tostring(element, encoding=str))
    contents = [each.content for each in (parse(source), accurate, *accurate.posts[:1], written)]
    return [*contents, accurate.to_html(), Document(source).summary(), Document(source).content()]


SOURCES = [HOSTILE, *map(hostile, range(len(ATTACKS)))]
# Puts each result in two frames, by `innerHTML` and as source, then fires every event and follows every link.
HARNESS = """<title>unfinished</title><body><script>
let runs = 0, waiting = 0;
ran = onmessage = () => runs++;
const events = [...Object.keys(HTMLElement.prototype), "onbegin"].filter(name => name.startsWith("on"));
const all = top => [...top.querySelectorAll("*")].flatMap(each => [each, ...all(each.shadowRoot ?? each.content ?? new DocumentFragment)]);
function provoke(frame) {
  const view = frame.contentWindow;
  // A link to a web page is the reader's to follow. A script's address does not pass through here.
  view.navigation.onnavigate = event => { runs += event.destination.url.startsWith("data:"); event.preventDefault() };
  runs += view.document.baseURI != document.baseURI;
  for (const each of all(view.document.body)) {
    for (const name of events) each.dispatchEvent(new view.Event(name.slice(2)));
    each.dispatchEvent(new view.MouseEvent("click", {bubbles: true, cancelable: true}));
    if (each.tagName == "FORM") each.requestSubmit();
  }
}
for (const html of RESULTS) for (const asSource of [true, false]) {
  const frame = document.createElement("iframe");
  frame.srcdoc = asSource ? html : "<body>";
  frame.onload = () => {
    frame.onload = null;
    if (!asSource) frame.contentDocument.body.innerHTML = html;
    setTimeout(() => { try { provoke(frame); waiting-- } catch (error) { waiting = error } }, 200);
  };
  waiting++;
  document.body.append(frame);
}
setInterval(() => document.title = waiting ? `unfinished: ${waiting}` : `${runs} ran`, 1000);
</script>"""


def runs_in(show, outputs):
    listed = json.dumps(list(dict.fromkeys(outputs))).replace("<", "\\u003c")
    dom, asked = show(HARNESS.replace("RESULTS", listed))
    return dom.findtext(".//title"), "/loaded" in asked


def test_in_a_browser_nothing_runs_or_navigates(show):
    assert runs_in(show, [html for source in SOURCES for html in results(source)]) == ("0 ran", False)


@pytest.mark.parametrize("name", ["handler", "link", "animated link", "drawing as data", "shadow root", "refresh"])
def test_the_browser_notices_what_was_not_disarmed(show, name):
    with mock.patch("readability._api.disarm"):
        content = parse(page(ATTACKS[name].replace("{}", ADDRESSES[0]))).content
    title, has_left = runs_in(show, [content])
    assert has_left or re.fullmatch("[1-9][0-9]* ran", title)


@pytest.mark.parametrize("source", SOURCES, ids=["fixture", *ATTACKS])
def test_no_attribute_is_live_and_every_bracket_opens_a_tag(source):
    for html in results(source):
        values = tree(html).xpath("//@*[name() != 'title' and name() != 'class'] | //script/text()")
        assert [value for value in values if re.search(r"ran\(|postMessage|(?i:^refresh)", value)] == []
        assert re.findall("<[^<>]*<", html) == []


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="data:image/svg+xml,%3Csvg/%3E" alt="JavaScript: the good parts">',
        '<a href="data:text/csv,a" title="javascript: a guide">a</a>',
        '<svg><circle r="1"><animate attributeName="r" values="1;2"></animate></circle></svg>',
        f"<iframe {VIDEO} src=\"data:image/svg+xml,%3Csvg width='1' height='1'%3E%3C/svg%3E\"></iframe>",
    ],
    ids=["a drawing as a picture", "a download", "an animation of no address", "a frame that waits"],
)
def test_what_is_harmless_stays(markup):
    assert markup in parse(page(f"<p>{SENTENCES[0]} {markup}</p>")).content


@pytest.mark.parametrize("mode", MODES)
def test_a_listing_of_markup_still_shows_it(mode):
    assert tree(parse(page("<xmp>a <b> &amp; c</xmp>"), mode=mode).content).xpath("string(//pre)") == "a <b> &amp; c"


def test_a_tree_from_xml_has_no_other_way_in():
    inner = f'<p xmlns:a="http://a.example/" a:onclick="{RUN}" onClick="{RUN}">Words, <![CDATA[{BREAKOUT}]]><SCRIPT>{RUN}</SCRIPT></p>'
    root = etree.fromstring(
        f"<html><body><article>{BODY}{inner}</article></body></html>", etree.XMLParser(strip_cdata=False)
    )
    for html in results(root):
        assert "Words" in html and not tree(html).xpath("//img | //script | //@*[contains(., 'ran()')]")


def test_a_base_makes_no_script_of_a_link():
    html = page(f'<p>{SENTENCES[0]} <a href="a">Words</a></p>', head=f'<base href="javascript://a/%0A{RUN}//">')
    assert not any("ran()" in each for each in (*results(html), Document(html, url=URL).summary()))
