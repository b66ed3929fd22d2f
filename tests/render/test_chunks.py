"""`Article.chunks()`: pieces of whole Markdown for a retrieval index."""

import dataclasses
import re

import pytest
from helpers import FIXTURES, NEWS, URL, page, parse, prose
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
    words = iter(" ".join(texts).split())
    assert all(word in words for word in article.to_markdown(links=False, images=False).split())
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
