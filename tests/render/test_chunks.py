"""`Article.chunks()`: pieces of whole Markdown for a retrieval index."""

import dataclasses
import gzip
import re

import lxml.html
import pytest
from generators import article_with
from helpers import FIXTURES, NEWS, URL, page, page_set, parse, prose
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from readability import Article, ReadabilityError

SIZE = 200
FILLER = prose(170)
PARSER = MarkdownIt().enable("table")
BASE = parse(NEWS)


def chunks_of(html, size=SIZE, **options):
    texts = [chunk.text for chunk in dataclasses.replace(BASE, content=html).chunks(size=size, **options)]
    assert max(map(len, texts)) <= size
    return texts


def cut(*blocks):
    return chunks_of(PARSER.render("\n\n".join(blocks)))


def test_each_chunk_carries_its_heading_path():
    headings = "<h2>Install</h2><h3>Linux</h3>%s<h4><code>apt</code> &amp; *more*</h4>%s<h3>C#</h3>%s<h2>Use</h2>"
    article = parse(page(headings % ((f"<p>{FILLER}</p>",) * 3)), mode="accurate")
    paths = [(), ("Install", "Linux"), ("Install", "Linux", "apt & *more*"), ("Install", "C#"), ("Use",)]
    assert [chunk.headings for chunk in article.chunks()] == paths
    assert article.chunks()[1].text == f"## Install\n\n### Linux\n\n{FILLER}"
    assert Article.from_dict(article.to_dict()).chunks() == article.chunks()


@pytest.mark.parametrize("size", [250, 600, 1500])
@pytest.mark.parametrize("name", ["pack/manual", "pack/news", "cases/inline-sidenote", "cases/headline-index"])
def test_nothing_is_lost_from_a_page(name, size):
    article = parse((FIXTURES / f"{name}.html").read_bytes(), mode="accurate", url=URL)
    texts = [chunk.text for chunk in article.chunks(size=size)]
    body, *notes = article.to_markdown(links=False, images=False).split("\n\n[^")
    words = iter(" ".join(texts).split())
    assert all(word in words for word in body.split())
    assert all(f"[^{note}" in "".join(texts) for note in notes)
    assert all(len(text) <= size and text.count("```") % 2 == 0 for text in texts)


def test_one_chunk_is_the_markdown_itself():
    article = parse(
        page("<ul><li><a href=/a>One</a><ol><li>Two</ol></ul><blockquote><img src=/a.png></blockquote>"), url=URL
    )
    assert [chunk.text for chunk in article.chunks(size=9000, links=True, images=True)] == [article.to_markdown()]
    assert "example.com" not in article.chunks(size=9000)[0].text
    assert dataclasses.replace(BASE, content="").chunks() == ()


@pytest.mark.parametrize(("size", "error"), [(0, ReadabilityError), (1.5, TypeError), ("9", TypeError)])
def test_a_wrong_size_is_refused(size, error):
    with pytest.raises(error, match="size must be"):
        BASE.chunks(size=size)


def test_a_term_stays_with_its_definition():
    terms = "".join(f"<dt>term{number}</dt><dd>meaning{number}. {prose(90 + 17 * number)}</dd>" for number in range(9))
    texts = chunks_of(f"<dl>{terms}</dl>", 300)
    assert [re.findall(r"term(\d)", text) for text in texts] == [re.findall(r"meaning(\d)", text) for text in texts]
    assert "term8" in "".join(texts)


@pytest.mark.parametrize("block", ["- one\n- two and three", "```sh\nmake all\n```", "| a |\n| --- |\n| b |"])
def test_a_lead_in_stays_with_what_it_introduces(block):
    assert cut(FILLER, "Do it like this.", block) == [FILLER, f"Do it like this.\n\n{block}"]
    assert cut(f"{prose(400)} Like this.", block)[-1].endswith(f"Like this.\n\n{block}")


def test_a_post_stays_with_its_header():
    post = "<article data-readability=post {}><p>{}</p></article>"
    html = post.format("", FILLER) + post.format("data-time=2024-05-01", FILLER)
    assert chunks_of(html) == [FILLER, f"2024-05-01\n\n{FILLER}"]


def test_an_entry_stays_whole_or_keeps_its_title_with_its_text():
    entry = "<li><a href=/a>Lamp {}</a><br>{}<br>£3</li>"
    short = chunks_of(f"<ul>{''.join(entry.format(n, prose(70)) for n in range(5))}</ul>")
    assert [text.count("Lamp") for text in short] == [text.count("£3") for text in short] == [2, 2, 1]
    for long in (entry.format(1, prose(600)), f"<li><p>Lamp 1</p><p>{FILLER}</p><p>{FILLER}</p></li>"):
        assert chunks_of(f"<ul><li>{FILLER}</li>{long}</ul>")[1].split()[:4] == ["-", "Lamp", "1", "The"]


def test_a_piece_of_a_paragraph_is_whole_markdown():
    texts = chunks_of(
        f"<p><b>{prose(300)}</b> <a href=/a>{prose(300)}</a> {prose(199)} # 1 is it. <code>{'x y ' * 70}</code>",
        links=True,
    )
    assert (
        texts[0].startswith("**The")
        and texts[0].endswith(".**")
        and "\\# 1 is" in "".join(chunks_of(f"<p>{'word ' * 39}end. # 1 is it.</p>"))
    )
    assert not any(re.search(r"[*\[`]|<h1|<ol", PARSER.render(text)) for text in texts)


INLINE = st.sampled_from(
    [prose(60), prose(260), "<b>bold words. More</b>", "1. $5 or $6 *", "<br>", "<code>a b</code>", " "]
)
LEAF = st.one_of(
    st.lists(INLINE, max_size=6).map(lambda parts: f"<p>{' '.join(parts)}</p>"),
    st.integers(1, 40).map(lambda count: "<pre>" + "make all\n" * count + "</pre>"),
    st.integers(1, 30).map(lambda count: "<table><tr><th>a<th>b" + "<tr><td>one<td>two" * count + "</table>"),
    st.just("<h3>Title</h3>"),
)
FRAMES = st.sampled_from(["<blockquote>{}</blockquote>", "<ul><li>{}<li>Last</ul>", "<ol start=9><li>{}</ol>", "{}"])
BLOCKS = st.recursive(
    LEAF, lambda inner: st.builds(str.format, FRAMES, st.lists(inner, max_size=3).map("".join)), max_leaves=6
)


@given(st.lists(BLOCKS, min_size=1, max_size=4).map("".join), st.integers(200, 700))
def test_chunks_fit_and_lose_no_word(html, size):
    words = iter(re.findall("[A-Za-z]+", " ".join(chunks_of(f"<p>Start</p>{html}", size))))
    assert all(word in words for word in re.findall("[A-Za-z]+", dataclasses.replace(BASE, content=html).to_markdown()))


def test_code_is_split_between_lines():
    lines = [f"    step({number})" if number % 7 else "" for number in range(1, 60)]
    texts = cut("Run:", "\n".join(["```python", *lines, "```"]))
    assert texts[0].startswith("Run:\n\n```python\n") and len(texts) > 3
    assert "\n".join(re.search(r"```python\n(.*)\n```\Z", text, re.DOTALL)[1] for text in texts) == "\n".join(lines)


def test_a_table_is_split_between_rows():
    head, rows = "| a | b |\n| --- | --- |\n", [f"| {number} | b |" for number in range(60)]
    texts = cut(head + "\n".join(rows))
    assert all(text.startswith(head) for text in texts)
    assert "\n".join(text.removeprefix(head) for text in texts).split("\n") == rows


def test_a_list_is_split_between_items():
    items = [f"{number}. Item\n{' ' * len(f'{number}. ')}- Inner" for number in range(1, 40)]
    texts = cut("\n".join(items))
    assert "\n".join(texts) == "\n".join(items) and all(text.endswith("Inner") for text in texts)


def test_code_in_an_item_in_a_callout_keeps_its_frame():
    texts = chunks_of(
        "<blockquote data-readability=callout data-kind=warning><ol start=3><li>Run:<pre>" + "make all\n" * 40
    )
    assert all(text.startswith("> [!WARNING]\n>\n> 3. ") and text.endswith(">    ```") for text in texts)
    code = [token.content for text in texts for token in PARSER.parse(text) if token.type == "fence"]
    assert "".join(code) == "make all\n" * 40


@pytest.mark.parametrize(
    ("text", "joint", "end"),
    [(prose(900), " ", "."), ("磨坊再次转动。" * 90, "", "。"), ("ก" * 900, "", "ก")],
    ids=["latin", "han", "thai"],
)
def test_a_paragraph_is_split_between_sentences(text, joint, end):
    texts = cut(text)
    assert joint.join(texts) == text and all(each.endswith(end) for each in texts)


@pytest.mark.parametrize("size", range(100, 200, 7), ids="size {}".format)
def test_a_paragraph_is_only_parted_between_chunks(size):
    texts = chunks_of(f"<p>{prose(180)}</p><ul><li>One</li><li>Two</li></ul>", size)
    assert [text for text in texts if re.search(r"\n\n(?!- )", text)] == []
    assert " ".join(texts).split() == f"{prose(180)} - One - Two".split()


def chunked(html, **options):
    return dataclasses.replace(BASE, content=html).chunks(**options)


def places(html, size=1000):
    return [(chunk.headings, chunk.anchor) for chunk in chunked(html.replace("…", f"<p>{FILLER}</p>"), size=size)]


LENGTHS = {
    "words": lambda text: len(text.split()),
    "bytes": lambda text: len(text.encode()),
    "quarters": lambda text: len(text) // 4,
    "with tokens of its own": lambda text: len(re.findall(r"\w{1,4}|\S", text)) + 2,
}


@pytest.mark.parametrize("name", LENGTHS)
@given(html=st.lists(BLOCKS, min_size=1, max_size=3).map("".join))
def test_chunks_fit_by_any_measure(name, html):
    size = 200 if name == "bytes" else 100
    texts = [chunk.text for chunk in chunked(f"<p>{'ก' * 300}</p>{html}", size=size, length=LENGTHS[name])]
    assert max(map(LENGTHS[name], texts)) <= size
    assert "".join(texts).count("ก") == 300


@pytest.mark.parametrize("block", ["<p>{}</p>", "<pre>{}</pre>"])
def test_length_fills_chunks_and_is_not_asked_about_prefixes(block):
    asked, text = [], "\n".join(f"Line {number} of many." for number in range(3000))
    chunks = chunked(block.format(text), size=2000, length=lambda each: asked.append(each) or len(each.split()))
    assert len(chunks) in (6, 7)
    assert sum(map(len, asked)) < 8 * len(text)


@pytest.mark.parametrize("length", [None, 512, str.split])
def test_a_wrong_length_is_refused(length):
    with pytest.raises(TypeError, match="length must be a function"):
        BASE.chunks(length=length)


@pytest.mark.parametrize(
    ("html", "anchor"),
    [
        pytest.param("<div id=content><h2 id=a>A</h2>…</div>", "a", id="MkDocs"),
        pytest.param("<section id=a> <span id=index-0></span><h2>A</h2>…</section>", "a", id="Sphinx"),
        pytest.param("<div id=a><div><div><h2>A</h2></div></div>…</div>", "a", id="DocBook, on the section"),
        pytest.param("<h2><a id=a></a>A</h2>…", "a", id="DocBook, in the heading"),
        pytest.param("<a name=a></a><h2>A</h2>…", "a", id="a name before it"),
        pytest.param("<h2 id=a>Outer</h2><h3>A</h3>…", "a", id="that of the section around it"),
        pytest.param("<p id=b>Text</p>…<h2>A</h2>…", None, id="not of the text before it"),
        pytest.param("<p id=b><img src=a.png></p><h2>A</h2>…", None, id="not of a picture"),
        pytest.param("<div id=readability-page-1><h2>A</h2>…</div>", None, id="not our own"),
    ],
)
def test_the_anchor_is_the_pages_id(html, anchor):
    assert places(html)[-1][1] == anchor


@pytest.mark.parametrize("mode", ["mozilla", "accurate"])
@pytest.mark.parametrize("name", ["sphinx-rtd", "mkdocs-material", "python3.11-doc-01", "postgresql-doc-15-01", "maint-guide-ru-01"])  # fmt: skip
def test_anchors_of_real_manuals_are_ids_of_the_source(name, mode):
    folder = page_set("handbooks")
    built = folder.parent / "manuals" / f"{name}.html"
    html = built.read_bytes() if built.exists() else gzip.decompress((folder / f"pages/{name}.html.gz").read_bytes())
    article = parse(html, mode=mode)
    anchors = [chunk.anchor for chunk in article.chunks()]
    assert set() < set(anchors) - {None} <= set(lxml.html.fromstring(html).xpath("//@id"))
    assert [chunk.anchor for chunk in Article.from_dict(article.to_dict()).chunks()] == anchors


def test_a_defined_term_is_part_of_the_path():
    html = f"<h2 id=s>Options</h2><dl><dt>-a<dt id=a><code>--all</code><dd>{'…' * 8}<dt>-b<dd>…<h4>Why</h4>…</dl>…"
    assert places(html) == [
        *[(("Options", "-a, --all"), "a")] * 2,
        (("Options", "-b"), "s"),
        (("Options", "-b", "Why"), "s"),
        (("Options",), "s"),
    ]
    assert places("<dl><dt>Never defined</dl>…") == [((), None)]


def test_a_definition_that_fits_keeps_its_fields_but_not_its_members():
    fields = "<dl><dt id=f>f()<dd>…<dl><dt>Parameters<dd>…<dt>Returns<dd>…</dl></dl>"
    assert places(fields) == [(("f()",), "f")]
    assert places(fields, 300)[-1] == (("f()", "Returns"), "f")
    assert places("<dl><dt id=c>C<dd>…<dl><dt id=c.m>m()<dd>…</dl></dl>") == [(("C",), "c"), (("C", "m()"), "c.m")]


def test_the_words_before_a_list_of_terms_stay_with_the_first():
    assert places("<h2>Use</h2><p>These are known:</p><dl><dt>a<dd>…</dl>") == [(("Use", "a"), None)]


def test_small_siblings_share_a_chunk():
    small = "".join(f"<h3 id=s{number}>Step {number}</h3><p>{prose(60)}</p>" for number in range(20))
    html = f"<h2 id=all>All</h2>{small}<h3 id=big>Big</h3>…<h3 id=one>One</h3><p>Alone.</p><h2>Next</h2>…"
    assert places(html) == [
        *[(("All",), "all")] * 2,
        (("All", "Big"), "big"),
        (("All", "One"), "one"),
        (("Next",), None),
    ]


def with_notes(html, *notes):
    marked = re.sub(r"@(\d+)", r"<sup><a href=#fn\1>\1</a></sup>", html)
    return f"{marked}<hr><ol>{''.join(f'<li id=fn{n}>{note}</li>' for n, note in enumerate(notes, 1))}</ol>"


def test_a_footnote_goes_in_each_chunk_that_cites_it():
    body = f"<h2>A</h2><p>{FILLER}@1</p><h2>B</h2><p>{FILLER}@2 <code>[^1]</code></p><h2>C</h2><p>{FILLER}@1</p>"
    texts = chunks_of(with_notes(body, "First note.", "Second note."), 400)
    assert [text.split("\n\n")[2:] for text in texts] == [
        ["[^1]: First note."],
        ["[^2]: Second note."],
        ["[^1]: First note."],
    ]


@pytest.mark.parametrize(
    ("frame", "each"), [("<p>{}</p>", "It was so.@{} "), ("<table><tr><th>a<th>b{}</table>", "<tr><td>so@{}<td>b")]
)
def test_the_pieces_of_a_block_take_their_own_notes(frame, each):
    texts = chunks_of(with_notes(frame.format("".join(map(each.format, range(1, 13)))), *[prose(50)] * 12))
    cited = [re.findall(r"\[\^(\d+)\](?!:)", text) for text in texts]
    assert cited == [re.findall(r"\[\^(\d+)\]:", text) for text in texts] and sum(map(len, cited)) == 12
    assert not any(text.startswith(("was", "so", "[^")) for text in texts)


@pytest.mark.parametrize("length", [150, 700])
def test_a_note_without_room_follows_its_chunk_once(length):
    sentence = "word " * 30
    html = with_notes(f"<h2>A</h2><p>{sentence}@1</p><h2>B</h2><p>{sentence}@1</p>", prose(length))
    chunks = chunked(html, size=SIZE)
    notes = [chunk for chunk in chunks if chunk.text.startswith("[^1]: ")]
    assert {chunk.headings for chunk in notes} == {("A",)} and max(len(chunk.text) for chunk in chunks) <= SIZE
    assert " ".join(chunk.text.removeprefix("[^1]: ") for chunk in notes) == prose(length)


def test_a_head_of_two_rows_reaches_every_piece():
    article = parse((FIXTURES / "cases/table-head-two-rows.html").read_bytes(), mode="accurate")
    pieces = [chunk.text for chunk in article.chunks(size=400) if "| Gate" in chunk.text]
    assert len(pieces) > 2
    assert all("| Bank | 2022 Walkers | 2022 Cyclists | 2023 Walkers | 2023 Cyclists |\n" in text for text in pieces)


def test_a_heading_across_the_rows_is_no_part_of_the_head():
    (text,) = chunks_of("<table><tr><th>a<th>b<tr><th colspan=2>North<tr><td>1<td>2</table>")
    assert text == "| a | b |\n| --- | --- |\n| North |  |\n| 1 | 2 |"


def test_a_long_word_gains_no_space_within_a_chunk():
    term = "--merges=(off|none|on|first-parent|separate|combined|dense-combined|remerge)"
    assert chunks_of(f"<dl><dt>{term}<dd>Sets it.</dl>", 120) == [f"**{term}**\n\nSets it."]


@pytest.mark.parametrize(("mark", "anchor"), [("<a id=a></a>", "a"), ("<a name=a></a>", "a"), ("<a id=a>Up</a>", None)])
def test_an_empty_link_before_a_heading_is_its_anchor(mark, anchor):
    chunks = article_with(f"{mark}<h2>Proxies</h2>").chunks()
    assert [chunk.anchor for chunk in chunks if chunk.headings == ("Proxies",)][:1] == [anchor]
