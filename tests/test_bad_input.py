import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from generated import generated_page
from helpers import BODY, MODES, NEWS, URL, page, parse, prose, tree
from hypothesis import given
from hypothesis import strategies as st
from invariants import check_page
from lxml import etree

from readability import LimitError, Readability, is_probably_readerable

both_modes = pytest.mark.parametrize("mode", MODES)


@both_modes
@pytest.mark.parametrize("source", ["", b"", " \n", "<!-- only -->", "\ufeff", "<html></html>", etree.ElementTree()])
def test_empty_input_is_none(source, mode):
    assert parse(source, mode=mode) is None
    assert Readability(source, mode=mode).explain().decisions == ()
    assert not is_probably_readerable(source, mode=mode)


@both_modes
@pytest.mark.parametrize(
    "odd",
    [
        "<p>a\0b\x01\x0c\x1b\ufffe\uffff</p>",
        "<p>a\ud800b</p>",
        '<o:p @click="x" :class=y {a}=z \x01=w>odd</o:p><x{y}>z</x{y}>',
        '<script type="application/ld+json">{"a":</script>',
        '<script type="application/ld+json">' + "[" * 50_000 + "</script>",
        '<script type="application/ld+json">{"@type":"Article","x":' + "9" * 5000 + "}</script>",
        '<script type="application/ld+json">{"@context":"http://schema.org","@type":"Article","name":"\\ud800",'
        '"author":[null,1,{"@id":[]}],"publisher":[[]],"datePublished":{}}</script>',
        '<p><a href="http://[x">bad</a><img src="http://a b/" srcset=", ,x 1x,"></p>',
        f'<meta name=author content="&amp;#{"9" * 5000};"><table><tr rowspan={"9" * 5000}><td colspan=-1>x</table>',
        '<?xml version="1.0" encoding="latin-1"?>',
        "<div>" * 2000 + "deep" + "</div>" * 2000,
        "<p>" + "<wbr>a" * 1000 + "</p>",
        "<ul><li><blockquote>x" * 600 + "</blockquote></li></ul>" * 600,
    ],
    ids=lambda odd: ascii(odd[:24]),
)
def test_odd_input_gives_the_whole_article(odd, mode):
    html = page(odd, head="") + "<!-- end -->"
    assert parse(html, mode=mode, url=URL).text_content.count("A ledger on the counter") == 4
    check_page(html, mode)


@both_modes
def test_a_huge_attribute_does_not_cut_the_page_short(mode):
    html = page(f'<img src="data:image/png;base64,{"A" * 11_000_000}">')
    assert parse(html, mode=mode).text_content.count("A ledger on the counter") == 4


@both_modes
def test_the_limits_are_named(mode):
    with pytest.raises(LimitError, match="2,048 levels"):
        parse("</b>" * 200 + "<div>" * 2100 + "text", mode=mode)
    with pytest.raises(LimitError, match="max_elems_to_parse=10"):
        parse(NEWS, mode=mode, max_elems_to_parse=10)
    for source in (b"x" * (64 * 2**20 + 1), "é" * (32 * 2**20 + 1)):
        with pytest.raises(LimitError, match="64 MiB"):
            is_probably_readerable(source, mode=mode)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_the_limits_hold_under_a_cap_on_memory_and_time():
    code = """
import resource, readability
resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for unit, count, most in (("<p>", 23_000_000, 0), ("<div>", 10_000_000, 0), ("<p>", 500_000, 1000)):
    try:
        readability.Readability(unit * count, max_elems_to_parse=most).parse()
    except readability.LimitError:
        print("refused")
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["refused"] * 3


@both_modes
@pytest.mark.parametrize(
    ("text", "label", "codec"),
    [
        ("Café “crème” 駅", "", "utf-8"),
        ("Café “crème” 駅", "latin-1", "utf-8-sig"),
        ("Café “crème” 駅", "", "utf-16"),
        ("Café “crème” €5", "iso-8859-1", "cp1252"),
        ("駅舎の図書室①", "Shift_JIS", "cp932"),
        ("车站的图书室镕", "gb2312", "gbk"),
    ],
)
def test_a_page_reads_the_same_however_it_was_saved(text, label, codec, mode):
    html = page(f"<p>{text}\n{prose(200)}</p><pre>a\nb</pre>")
    clean = parse(html, mode=mode)
    assert text in clean.text_content
    declared = html.replace("<head>", f'<head><meta charset="{label}">' if label else "<head>")
    shouted = declared.replace("p>", "P>").replace("article>", "ARTICLE>").replace("\n", "\r\n")
    assert parse(declared.encode(codec), mode=mode) == parse(shouted.encode(codec), mode=mode) == clean
    assert parse(html.encode(codec), mode=mode, encoding=label.replace("latin-1", "latin1") or None) == clean


SCRAPS = [
    *"<p> </p> <div> </div> <table> <td> </tr> <b> </a> <br> <svg> <pre> <li> <h1> <template> <noscript> <math>".split(),
    *"</html> <body> <head> <!-- <title> <select> <wbr> <header> <footer> <main> </section> <caption> \0 \r & <".split(),
    '<a href="#1">',
    '<p id="1">',
]


@st.composite
def damaged_pages(draw):
    html = generated_page(draw(st.integers(0, 10_000)))
    for _ in range(draw(st.integers(0, 8))):
        at = draw(st.integers(0, len(html)))
        html = html[:at] + draw(st.sampled_from(SCRAPS)) + html[at + draw(st.sampled_from([0, 0, 5, 200])) :]
    return html


@both_modes
@given(damaged_pages() | st.lists(st.sampled_from([*SCRAPS, BODY, "word "])).map("".join) | st.binary())
def test_damaged_pages_keep_every_promise(mode, html):
    check_page(html, mode)


@both_modes
def test_many_threads_get_the_same_result(mode):
    readers = [Readability(make(generated_page(seed)), mode=mode) for seed in range(12) for make in (str, tree)]
    expected = [reader.parse() for reader in readers]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Readability.parse, readers * 5)) == expected * 5


@both_modes
def test_a_page_leaves_no_cycles_to_hold_its_tree(mode):
    parse(NEWS, mode=mode)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        parse(NEWS, mode=mode)
        gc.collect()
        assert [item for item in gc.garbage if isinstance(item, etree._Element)] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
