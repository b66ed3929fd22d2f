import gc
from concurrent.futures import ThreadPoolExecutor

import pytest
from generated import generated_page
from helpers import BODY, MODES, NEWS, URL, page, parse, prose, tree
from hypothesis import given
from hypothesis import strategies as st
from invariants import check_page
from lxml import etree

from readability import Readability, ReadabilityError, is_probably_readerable

both_modes = pytest.mark.parametrize("mode", MODES)


@both_modes
@pytest.mark.parametrize(
    "source",
    [
        pytest.param("", id="an empty str"),
        pytest.param(b"", id="empty bytes"),
        pytest.param(" \n", id="white space"),
        pytest.param("<!-- only -->", id="a comment"),
        pytest.param("\ufeff", id="a byte order mark"),
        pytest.param("<html></html>", id="an empty root"),
        pytest.param(etree.ElementTree(), id="an empty tree"),
    ],
)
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


def recovered(html):
    return etree.fromstring(html, etree.XMLParser(recover=True))


with_surrogates = pytest.mark.skipif(
    b"\xed" not in etree.tostring(recovered("<p>&#xD800;</p>"), encoding="utf-8"),
    reason="this libxml2 drops a lone surrogate as it parses",
)


@with_surrogates
@both_modes
@pytest.mark.parametrize("path", [".", "body/article"])
def test_a_lone_surrogate_in_an_xml_tree_is_replaced(path, mode):
    html = page('<p title="a{0}b">c{0}d <i>e</i> f{0}g</p>', head='<meta name="description" content="{0}"/>')
    source = recovered(html.format("&#xD800;")).find(path)
    assert parse(source, mode=mode) == parse(recovered(html.format("\ufffd")).find(path), mode=mode) is not None
    assert is_probably_readerable(source, mode=mode)
    decisions = Readability(source, mode=mode).explain().decisions
    assert decisions and all(source.xpath(decision.path) == [decision.element] for decision in decisions)


@with_surrogates
def test_a_lone_surrogate_in_a_namespace_is_refused():
    with pytest.raises(ReadabilityError, match="lone surrogate"):
        parse(recovered('<p xmlns="a&#xD800;">b</p>'))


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


@both_modes
def test_a_root_in_a_template_is_explained(mode):
    explanation = Readability(
        f"<p>Loading</p><template><main>{BODY}</main></template>", mode=mode, root="main"
    ).explain()
    assert [decision.kept for decision in explanation.decisions] == [False] + [True] * BODY.count("<p>")


@both_modes
def test_what_an_xml_tree_has_in_a_script_is_no_root(mode):
    assert parse(recovered(f"<html><script><main>{BODY}</main></script></html>"), mode=mode, root="main") is None
