"""What generators, browsers and specifications really write."""

import json
import quopri
import subprocess
import sys

from readability import Readability

P = [
    "The wheel of the tide mill turned again on Monday, sixty years after the last miller locked the door and left the sluice to rot in the mud.",
    "Volunteers spent four winters rebuilding the gates, and they expect to grind the first sacks of flour before the harvest fair in September.",
    "The trust that owns the building says that the pond must still be dredged, which will cost more than all the work on the machinery so far.",
    "Visitors can watch the wheel from the footbridge at every ebb, and the times are posted each week on the door of the old granary nearby.",
]
LEDGER = "The miller kept a ledger of every tide for forty years, and it survives."
STORY = {"@context": "https://schema.org", "@type": "NewsArticle", "headline": "Tide mill turns again"}
SCOPE = 'itemscope itemtype="https://schema.org/Article"'
RC = '<script>$RC("B:0","S:0")</script>'


def _page(body="", head="", lang="en", line="", attrs="", tail=""):
    return (
        f'<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><title>Tide mill turns again</title>{head}</head>'
        f"<body><main><article {attrs}><h1>Tide mill turns again</h1>{line}<p>{P[0]}</p><p>{P[1]}</p>{body}"
        f"<p>{P[2]}</p><p>{P[3]}</p></article></main>{tail}</body></html>"
    )


def _article(**parts):
    return Readability(_page(**parts), url="https://example.com/mill", mode="accurate").parse()


def _md(body, **parts):
    return _article(body=body, **parts).to_markdown().split(P[1], 1)[-1].split(P[2], 1)[0].strip()


def _ld(item):
    return _article(head=f'<script type="application/ld+json">{json.dumps(item)}</script>')


def _metas(*pairs):
    return _article(head="".join(f'<meta name="{name}" content="{value}">' for name, value in pairs))


def _date(value, lang):
    return _article(head=f'<meta name="date" content="{value}">', lang=lang).published_time or ""


def _mhtml(html, kind="text/html"):
    data = (
        (
            "From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
            f'Content-Type: multipart/related;\r\n\ttype="{kind}";\r\n\tboundary="--B--"\r\n\r\n\r\n----B--\r\n'
            f"Content-Type: {kind}\r\nContent-Transfer-Encoding: quoted-printable\r\n"
            "Content-Location: https://example.com/mill\r\n\r\n"
        ).encode()
        + quopri.encodestring(html.encode())
        + b"\r\n----B----\r\n"
    )
    command = [sys.executable, "-m", "readability", "--mode", "accurate"]
    return subprocess.run(command, input=data, capture_output=True).stdout.decode()


def _equation():
    return (
        '<table class="ltx_equation ltx_eqn_table"><tbody><tr class="ltx_eqn_row"><td class="ltx_eqn_cell"></td>'
        '<td class="ltx_eqn_cell"><math alttext="E=mgh" display="block"><mi>E</mi></math></td><td class="ltx_eqn_cell"></td>'
        '<td class="ltx_eqn_cell ltx_eqn_eqno"><span class="ltx_tag">(1)</span></td></tr></tbody></table>'
    )


# Generators


def test_doxygen_code_is_a_fence():
    lines = "".join(f'<div class="line">{line}</div>\n' for line in ("def f(x):", "    y = 1", "    return x + y"))
    assert "def f(x):\n    y = 1\n    return x + y\n```" in _md(f'<div class="fragment">{lines}</div>')


def test_latexml_equation_is_a_display():
    markdown = _md(_equation())
    assert "$$E=mgh" in markdown and "| --- |" not in markdown


def test_latexml_list_has_one_marker():
    item = '<li class="ltx_item" style="list-style-type:none;"><span class="ltx_tag ltx_tag_item">•</span> <div class="ltx_para"><p>{}</p></div></li>'
    items = item.format("Open the sluice gate before the flood.") + item.format("Let the pond fill to the brim.")
    assert "- Open the sluice gate" in _md(f'<ul class="ltx_itemize">{items}</ul>')


def test_rustdoc_where_clause_is_apart():
    assert "boolwhere" not in _md(
        '<h4 class="code-header">pub fn turn&lt;T&gt;(&amp;self) -&gt; bool<div class="where">where\n    T: Copy,</div></h4>'
    )


def test_mathjax4_chtml_gives_its_tex():
    drawn = (
        '<mjx-container class="MathJax" jax="CHTML"><mjx-math data-latex="\\frac{a}{b}"><mjx-mfrac><mjx-frac>'
        "<mjx-num><mjx-mi><mjx-c>𝑎</mjx-c></mjx-mi></mjx-num><mjx-den><mjx-mi><mjx-c>𝑏</mjx-c></mjx-mi></mjx-den>"
        "</mjx-frac></mjx-mfrac></mjx-math></mjx-container>"
    )
    assert "$\\frac{a}{b}$" in _md(f"<p>The ratio {drawn} holds for every tide that was measured.</p>")


def test_mathjax3_chtml_without_mathml_is_not_lost():
    drawn = '<mjx-container class="MathJax" jax="CHTML"><mjx-math><mjx-mn class="mjx-n"><mjx-c class="mjx-c37"></mjx-c></mjx-mn></mjx-math></mjx-container>'
    assert "7" in _md(f"<p>The ratio {drawn} holds for every tide that was measured.</p>")


def test_substack_formula_is_kept():
    assert "E=mgh" in _md(
        '<div class="latex-rendered" data-attrs="{&quot;persistentExpression&quot;:&quot;E=mgh&quot;}"></div>'
    )


def test_nbconvert_language_is_read():
    assert "```python" in _md('<div class="highlight hl-python"><pre>import tides\nprint(tides.all())</pre></div>')


def test_github_csharp_language_is_read():
    assert "```cs" in _md('<div class="highlight highlight-source-cs"><pre>var a = 1;\nvar b = 2;</pre></div>')


def test_picture_for_phones_is_not_the_largest():
    picture = '<picture><source media="(max-width: 600px)" srcset="/small.jpg, /small_2x.jpg 2x"><img src="/large.jpg" alt="w" width="1600" height="900"></picture>'
    assert "/large.jpg" in _md(f"<figure>{picture}</figure>")


def test_tex_norm_survives_a_table_cell():
    formula = '<math alttext="\\|x\\|"><mi>x</mi></math>'
    table = f"<table><tr><th>Name</th><th>Formula</th></tr><tr><td>The norm of the head</td><td>{formula}</td></tr><tr><td>Two</td><td>three</td></tr></table>"
    assert "\\Vert" in _md(table) or "\\lVert" in _md(table)


# MHTML, shadow roots and streaming


def test_chrome_mhtml_shadow_root_is_read():
    assert LEDGER in _mhtml(_page(f'<x-note><template shadowmode="open"><p>{LEDGER}</p></template></x-note>'))


def test_mhtml_with_an_xhtml_root_is_read():
    assert P[0] in _mhtml(_page(), "application/xhtml+xml")


def test_inline_shadow_host_stays_in_its_sentence():
    host = '<x-tip><template shadowrootmode="open"><b><slot></slot></b></template>a ledger</x-tip>'
    assert "\n" not in _md(f"<p>The miller kept {host} of every tide for forty years.</p>")


def test_streamed_inline_part_stays_in_its_sentence():
    body = '<p>The mill was built by <!--$?--><template id="B:0"></template><span>…</span><!--/$--> in the year of the great flood.</p>'
    markdown = _md(body, tail=f'<div hidden id="S:0"><a href="/x">Ada Marsh</a></div>{RC}')
    assert "Ada Marsh" in markdown and "\n" not in markdown


def test_streamed_table_rows_are_placed():
    body = '<table><thead><tr><th>Day</th><th>Height</th></tr></thead><tbody><!--$?--><template id="B:0"></template><tr><td>Loading</td></tr><!--/$--></tbody></table>'
    rows = "<tr><td>Monday</td><td>4.1 m</td></tr><tr><td>Tuesday</td><td>4.4 m</td></tr>"
    assert "| Monday | 4.1 m |" in _md(body, tail=f'<table hidden><tbody id="S:0">{rows}</tbody></table>{RC}')


def test_streamed_code_is_placed():
    tail = '<div hidden id="S:1"><code>def f():\n    return 1</code></div><script>$RS("S:1","P:1")</script>'
    assert "def f():\n    return 1" in _md('<pre><template id="P:1"></template></pre>', tail=tail)


def test_streamed_text_fallback_is_dropped():
    body = '<!--$?--><template id="B:0"></template>Loading the story, please wait.<!--/$-->'
    assert _md(body, tail=f'<div hidden id="S:0"><p>{LEDGER}</p></div>{RC}') == LEDGER


def test_streamed_part_with_many_sheets_is_placed():
    sheets = json.dumps(
        [[f"/static/css/0123456789abcdef{n}.css?dpl=AbCdEfGhIjKlMnOpQrStUvWx", "next"] for n in range(8)]
    )
    body = '<!--$?--><template id="B:0"></template><p>Loading…</p><!--/$-->'
    assert (
        _md(body, tail=f'<div hidden id="S:0"><p>{LEDGER}</p></div><script>$RR("B:0","S:0",{sheets})</script>')
        == LEDGER
    )


# Metadata


def test_tag_with_a_colon_is_kept():
    assert "Tide Wars: Episode IV" in _ld(STORY | {"keywords": ["Tide Wars: Episode IV", "mills"]}).tags


def test_microdata_keywords_are_tags():
    assert _article(attrs=SCOPE, body='<meta itemprop="keywords" content="tides,mills">').tags == ("tides", "mills")


def test_og_image_size_belongs_to_its_own_image():
    tags = (
        ("image", "https://example.com/a/big-wheel.jpg"),
        ("image", "https://example.com/a/thumb.jpg"),
        ("image:width", "100"),
    )
    head = "".join(f'<meta property="og:{key}" content="{value}">' for key, value in tags)
    assert _article(head=head).image == "https://example.com/a/big-wheel.jpg"


def test_dublin_core_surname_of_two_words_is_turned():
    assert (
        _metas(("DC.creator", "García López, María"), ("DC.creator", "Marsh, Ada")).byline
        == "María García López, Ada Marsh"
    )


def test_citation_month_and_year_is_read():
    assert _metas(("citation_publication_date", "2024 Mar")).published_time == "2024-03"


def test_json_ld_reference_with_a_url_is_followed():
    graph = [STORY | {"author": {"@id": "#a", "url": "https://example.com/ada"}}, {"@id": "#a", "name": "Ada Marsh"}]
    assert _ld({"@graph": graph}).authors == ("Ada Marsh",)


def test_json_ld_type_alias_is_read():
    assert _ld({"@context": "https://schema.org", "type": "NewsArticle", "author": {"name": "Ada Marsh"}}).authors == (
        "Ada Marsh",
    )


def test_other_creative_works_are_read():
    kinds = ("Guide", "Chapter", "ShortStory", "LearningResource", "WebContent")
    assert all(_ld(STORY | {"@type": kind, "datePublished": "2024-03-05"}).published_time for kind in kinds)


def test_microdata_itemref_is_followed():
    person = '<span itemprop="author" itemscope itemtype="https://schema.org/Person"><meta itemprop="name" content="Ada Marsh"></span>'
    assert _article(attrs=f'{SCOPE} itemref="x"', tail=f'<div id="x">{person}</div>').authors == ("Ada Marsh",)


def test_rdfa_date_in_an_empty_element_is_read():
    line = '<span property="datePublished" content="2024-03-05"></span>'
    assert _article(attrs='vocab="https://schema.org/" typeof="Article"', line=line).published_time == "2024-03-05"


# Dates


def test_thai_short_gregorian_year_is_not_1981():
    assert not _date("25/03/24", "th").startswith("1981")


def test_chinese_evening_is_after_noon():
    assert _date("2024年3月5日 晚上8:30", "zh") == "2024-03-05T20:30"


def test_taiwanese_year_without_its_era_is_read():
    assert all(
        _date(value, "zh-TW") == "2024-03-05" for value in ("113-03-05", "113年3月5日", "中華民國 113 年 3 月 5 日")
    )


def test_nepali_year_is_not_taken_for_gregorian():
    assert not _date("2080-11-22", "ne").startswith("2080")


def test_ambiguous_zone_is_not_assumed():
    assert not _date("March 5, 2024 2:30 PM PST", "en-PH").endswith("-08:00") and not _date(
        "5 March 2024 14:30 BST", "en-BD"
    ).endswith("+01:00")


def test_minus_sign_in_an_offset_is_not_utc():
    assert not _date("5 March 2024 14:30 UTC\u22125", "en").endswith("Z")


def test_a_streamed_part_cannot_fill_a_place_within_itself():
    html = f'<h1>Tide mill</h1><p>{P[0]}<p>{P[1]}<div hidden id="S:0"><p>{P[2]}</p><template id="B:0"></template></div>{RC}'
    assert Readability(html, mode="accurate").parse().to_text() == f"{P[0]}\n\n{P[1]}"
