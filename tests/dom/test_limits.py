"""Output, time and memory stay in proportion to the input, or the page is refused. tests/bench/growth.py times them."""

import gc
import itertools
import json
import subprocess
import sys
import tracemalloc

import lxml.html
import pytest
from growth import SHAPES
from helpers import BODY, MODES, NEWS, SENTENCES, URL, page, parse, tree
from hypothesis import given, strategies

from readability import LimitError, is_probably_readerable
from readability._dom import limits

both_modes = pytest.mark.parametrize("mode", MODES)
LONG = "a" * 100_000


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
@pytest.mark.parametrize(
    ("unit", "count", "most", "limit"),
    [
        ("<p>", 23_000_000, 0, "64 MiB"),
        ("<div>", 900_000, 0, "2,048 levels"),
        ("<p>", 500_000, 1000, "max_elems_to_parse=1000"),
        ("<i></i>", 9_000_000, 0, "1,000,000 elements"),
        ("<i></i>", 9_000_000, 1_200_000, "max_elems_to_parse=1200000"),
        ("<p a b c d e f g h i j k l>", 900_000, 0, "4,000,000 attributes"),
    ],
)
def test_a_page_is_refused_before_the_memory_is_spent(unit, count, most, limit):
    code = f"""
import resource, readability
resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    readability.Readability({unit!r} * {count}, max_elems_to_parse={most}).parse()
except readability.LimitError as error:
    print(error)
"""
    assert limit in subprocess.check_output([sys.executable, "-c", code], text=True)


@both_modes
@pytest.mark.parametrize("make", [str, tree])
def test_max_elems_to_parse_overrides_the_built_in_limit(make, mode, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ELEMENTS", 100)
    source = make(page("<i></i>" * 100))
    with pytest.raises(LimitError, match="limit of 100 elements"):
        parse(source, mode=mode)
    assert parse(source, mode=mode, max_elems_to_parse=200)


@both_modes
@pytest.mark.parametrize(
    ("inner", "parser", "advice"),
    [
        ("<font>word " * 300, None, "256 levels.*huge_tree"),
        ("<font>word " * 3000, lxml.html.HTMLParser(huge_tree=True), "2,048 levels; pass the page as a str or bytes$"),
        (f"<img src='{LONG * 110}'>", None, "10 MB.*huge_tree"),
    ],
    ids=["deep", "deeper", "a long value"],
)
def test_a_tree_that_lxml_cut_short_is_refused(inner, parser, advice, mode):
    root = lxml.html.fromstring(page(after=f"<div>{inner}</div>{BODY}"), parser=parser)
    for call in (parse, is_probably_readerable):
        with pytest.raises(LimitError, match=advice):
            call(root, mode=mode)
    assert parse(root.find(".//article"), mode=mode)


@pytest.mark.parametrize("depth", range(252, 257), ids="depth {}".format)
def test_a_whole_tree_is_read_though_it_ends_at_that_depth(depth):
    assert parse(tree(page(after="<font>word " * depth)))


@both_modes
@pytest.mark.parametrize(
    "unit",
    ["<li><div>a</li>", "<li><div>a", "<article><div>a</article>", "<dt>a<dd><div>b", "<p><span>a", "<tr><td><div>a"],
)
def test_what_a_browser_closes_does_not_count_as_depth(unit, mode):
    holder = "table" if "<tr>" in unit else "ul"
    assert SENTENCES[0] in parse(page(before=f"<{holder}>{unit * 2100}</{holder}>"), mode=mode).text_content


@pytest.mark.parametrize("value", ["", "=1", '=">"', "='\">'", " = '<a>'"])
@pytest.mark.parametrize("tag", ["div", "body", "noembed><body"])
def test_one_element_has_a_limit_of_attributes(tag, value):
    def crowded(count):
        return page(f"""<!-- <a b=" --><{tag} {" ".join(f"a{n}{value}" for n in range(count))}></noembed><body>""")

    with pytest.raises(LimitError, match="an element has more than the limit of 4,000 attributes"):
        parse(crowded(4001))
    assert parse(crowded(4000))


@given(
    strategies.lists(
        strategies.sampled_from(["<a", ">", '"', "'", "=", " ", "b", "<!--", "-->", "c" * 9000]), max_size=12
    )
)
def test_no_markup_before_it_hides_a_crowded_tag(parts):
    crowd = " ".join(f"a{n}='\">'" for n in range(4001))
    data = f"{''.join(parts)}<p {crowd}>".encode()
    widest = lxml.etree.HTML(data, lxml.etree.HTMLParser(target=Widest()))
    assert widest <= limits.MAX_ATTRIBUTES or limits._may_have_crowded_tag(data)


class Widest:
    most = 0

    def start(self, tag, attrs):
        self.most = max(self.most, len(attrs))

    def close(self):
        return self.most


def test_no_cache_keeps_a_pages_long_strings():
    def read(number):
        data = json.dumps({"article": {"title": "Harbour", "body": BODY}, f"{number}{LONG}": 1})
        parse(f"<title>Harbour</title><div id=app></div><script type=application/json>{data}</script>", mode="accurate")
        parse(page().replace("<html", f"<html lang=en-{number}{LONG}"), mode="accurate")

    read(-1)
    tracemalloc.start()
    for number in range(10):
        read(number)
    gc.collect()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 3 * len(LONG)


def test_only_real_elements_count(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ELEMENTS", 100)
    assert parse(page(f"<script>{'<i>' * 500}</script><!--{'<i>' * 500}-->{'</b>' * 500}"))


@both_modes
@pytest.mark.parametrize(
    ("base", "inner"),
    [
        (LONG, '<a href="x">.</a>' * 3000),
        (LONG, '<a href="/x">.</a>' * 3000),
        (LONG[:2000], '<a href="x">.</a>' * 3000),
        (LONG, f'<img src="/a.png" srcset="{"b.png 2x, " * 3000}">'),
    ],
    ids=["relative", "rooted", "shorter", "srcset"],
)
def test_a_long_base_is_not_copied_without_end(base, inner, mode):
    html = page(f"<p>{SENTENCES[0] * 200}{inner}</p>", head=f'<base href="https://example.com/{base}/">')
    with pytest.raises(LimitError, match="base address"):
        parse(html, mode=mode)


@both_modes
def test_a_long_address_that_is_not_copied_does_no_harm(mode):
    links = "".join(f'<p>{n}. {SENTENCES[0]} <a href="next">More</a></p>' for n in range(2000))
    assert parse(page(links), mode=mode, url=f"{URL}?tracking={LONG[:4000]}").content.count("/news/next") == 2000


SECTION = f"<section>{SENTENCES[0]}"
REPEATERS = {
    "reopened formatting": f'<p><b title="{LONG[:20_000]}"><span>{f"{SECTION}</section>" * 500}',
    "a link cut by another": f'<a href="{LONG[:20_000]}">{SECTION * 500}<a>x',
    "end tags in an attribute": f'<header><div></header><header>{"<div>" * 500}{BODY}<p title="{"</header>" * 500}">x',
    "nested noscript": "<noscript>" * 500 + BODY * 10,
    "nested noscript images": f"<img src=a.png><noscript>{SENTENCES[0]}" * 500,
    "nested templates": f"<template>{SENTENCES[0]}" * 500,
    "stray end tags": "<header><div></header>" + "x</header></span></li>" * 10_000,
    "a long tag name": f"<{LONG}>{BODY}" * 5,
}


@both_modes
@pytest.mark.parametrize("name", REPEATERS)
def test_content_is_in_proportion_to_the_page(name, mode):
    html = page(REPEATERS[name])
    assert len(BODY) < len(parse(html, mode=mode).content) < 3 * len(html)


def test_whitespace_counts_towards_the_size_of_a_share_box():
    def keeps(padding):
        return "Tell" in parse(page(f'<div><p class="share"><i>{" " * padding}</i>Tell</p>{BODY}</div>')).text_content

    assert [keeps(padding) for padding in (495, 496, 5000)] == [False, True, True]


def calls_made(html):
    """Count calls, in Python and to C: unlike time, they are the same on every run."""
    calls = itertools.count()
    sys.setprofile(lambda *_: next(calls))
    try:
        parse(html, mode="accurate", url=URL)
    finally:
        sys.setprofile(None)
    return next(calls)


@pytest.mark.parametrize(
    "shape", [name for name, (size, _) in SHAPES.items() if size <= 200_000 and name != "long-base"]
)
def test_work_is_in_proportion_to_the_page(shape):
    make = SHAPES[shape][1]
    parse(make(3), mode="accurate", url=URL)
    assert calls_made(make(600)) < 2.4 * calls_made(make(300))
