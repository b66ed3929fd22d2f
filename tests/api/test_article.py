"""An article as data: its fields, its stored forms and its front matter."""

import dataclasses
import json
import pickle

import pytest
import yaml
from generators import markdown_of
from helpers import FIXTURES, NEWS, parse
from hypothesis import given, settings
from hypothesis import strategies as st

from readability import Article, Entry, Post, ReadabilityError

TEN = "title byline dir lang content text_content length excerpt site_name published_time".split()
MORE = {
    "authors": ("Ada Marsh", "Ben Reed"),
    "modified_time": "2024-03-06",
    "image": "https://example.com/mill.jpg",
    "canonical_url": "https://example.com/mill",
    "tags": ("mills", "no"),
    "next_page": "https://example.com/mill?page=2",
    "posts": (
        Post(
            author="ada",
            published_time="2024-03-05",
            text="Yes.",
            content="<p>Yes.</p>",
            depth=1,
            score=-2,
            accepted=True,
        ),
    ),
    "page_type": "forum",
    "confidence": 0.875,
    "entries": (Entry(title="Lamp", url="https://example.com/lamp", text="Lamp\n£3"),),
    "schema": {"@type": "Product", "offers": [{"price": 3.5}]},
    "status": "partial",
}
FULL = dataclasses.replace(parse(NEWS), **MORE)
OLD_LINES = [json.loads(line) for line in (FIXTURES / "stored" / "8c87b8d.jsonl").read_text("utf-8").splitlines()]


def with_content(content):
    return dataclasses.replace(FULL, content=content)


def front_matter(article):
    block, _, body = article.to_markdown(front_matter=True).removeprefix("---\n").partition("\n---\n\n")
    assert body == article.to_markdown()
    return yaml.safe_load(block)


def test_the_default_mode_leaves_the_further_fields_empty():
    article = parse(NEWS, comments=True)
    assert {getattr(article, name) for name in MORE} == {(), None, "ok"}


def test_the_ten_fields_still_make_an_equal_article():
    assert list(FULL.to_dict()) == TEN
    assert Article(**FULL.to_dict()) == Article.from_dict(FULL.to_dict()) == FULL
    assert hash(Article(**FULL.to_dict())) == hash(FULL)


def test_the_full_form_goes_through_json_whole():
    stored = FULL.to_dict(full=True)
    assert list(stored) == [*TEN, *MORE, "word_count"]
    assert json.loads(json.dumps(stored)) == stored
    for twin in (Article.from_dict(json.loads(json.dumps(stored))), pickle.loads(pickle.dumps(FULL))):
        assert {name: getattr(twin, name) for name in MORE} == MORE
        assert twin.to_markdown(front_matter=True) == FULL.to_markdown(front_matter=True)


def test_keys_of_a_later_release_are_passed_over():
    stored = FULL.to_dict(full=True) | {"path": "a.html", "_rendering": [FULL.content, ["forged"]]}
    stored["posts"][0]["likes"] = 3
    assert Article.from_dict(stored).posts == FULL.posts
    assert Article.from_dict(stored).to_text() == FULL.to_text()


@pytest.mark.parametrize(
    ("stored", "error", "advice"),
    [
        pytest.param("{}", TypeError, "json.loads", id="a str"),
        pytest.param(None, TypeError, "must be a dict", id="None"),
        pytest.param({"title": "x"}, ReadabilityError, "lacks byline, dir", id="missing fields"),
        pytest.param(FULL.to_dict() | {"authors": "Ada"}, TypeError, "authors must be a list", id="authors as a str"),
        pytest.param(
            FULL.to_dict() | {"posts": [{"text": "x"}]},
            ReadabilityError,
            "post lacks content",
            id="a post with no content",
        ),
        pytest.param(
            FULL.to_dict() | {"content": 5}, TypeError, "article's content must be str, got int", id="an int as content"
        ),
        pytest.param(
            FULL.to_dict() | {"title": [1]}, TypeError, "title must be str or None, got list", id="a list as title"
        ),
        pytest.param(
            FULL.to_dict() | {"authors": [1]},
            TypeError,
            "each of a stored article's authors must be str",
            id="an int as author",
        ),
        pytest.param(
            FULL.to_dict() | {"posts": [{"text": "", "content": "", "depth": "1"}]},
            TypeError,
            "post's depth must be int",
            id="a str as depth",
        ),
    ],
)
def test_what_is_no_stored_article_is_refused(stored, error, advice):
    with pytest.raises(error, match=advice):
        Article.from_dict(stored)


@pytest.mark.parametrize(
    ("content", "count"),
    [
        pytest.param("", 0, id="empty"),
        pytest.param("<p>one</p><p>two</p><ul><li>three</li><li>four</li></ul>", 4, id="adjacent blocks"),
        pytest.param("<p>Don't stop – it's well-known—and costs 3.50 €</p>", 7, id="punctuation"),
        pytest.param("<p>潮汐磨坊，用Python写的。</p>", 8, id="Chinese with a Latin word"),
        pytest.param("<p>コーヒーを飲む</p>", 7, id="Japanese"),
        pytest.param("<p>ภาษาไทย</p>", 7, id="Thai"),
        pytest.param("<p>हिन्दी भाषा और 한국어 문장</p>", 5, id="Hindi and Korean"),
    ],
)
def test_word_count(content, count):
    assert with_content(content).word_count == count


def test_metadata_is_flat_and_has_no_content():
    found = FULL.metadata()
    assert (found["authors"], found["tags"], found["confidence"], found["word_count"]) == (
        "Ada Marsh, Ben Reed",
        "mills, no",
        0.875,
        FULL.word_count,
    )
    assert {type(value) for value in found.values()} == {str, int, float}
    assert found.keys().isdisjoint(("content", "text_content", "posts", "entries", "schema", "dir"))
    assert (
        "authors" not in parse(NEWS).metadata()
        and dataclasses.replace(FULL, confidence=0.0).metadata()["confidence"] == 0
    )


def test_markdown_may_open_with_the_title():
    titled = dataclasses.replace(FULL, title=" A *mill*\n #")
    assert titled.to_markdown(title=True) == f"# A \\*mill\\* \\#\n\n{FULL.to_markdown()}"
    assert "\n---\n\n# A" in titled.to_markdown(title=True, front_matter=True)
    assert dataclasses.replace(FULL, title=None).to_markdown(title=True) == FULL.to_markdown()


def test_front_matter_has_the_metadata_that_has_a_value():
    stored = FULL.to_dict(full=True)
    body = ("content", "text_content", "length", "posts", "entries", "schema")
    assert front_matter(FULL) == {name: value for name, value in stored.items() if value and name not in body}
    assert "tags" not in front_matter(parse(NEWS))
    assert front_matter(dataclasses.replace(FULL, confidence=1e-9))["confidence"] == 0


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"\"'\\\n\r\t:#-[{&*!|>%@` <\x00\x85\xa0\u2028\ufeff\uffff😀", "---", "no", "1.10"]),
        min_size=1,
    ).map("".join)
)
def test_front_matter_reads_back_whatever_the_values_hold(text):
    article = dataclasses.replace(with_content("<p>x</p>"), title=text, tags=(text,))
    found = front_matter(article)
    assert (found["title"], found["tags"]) == (text, [text])
    assert "<" not in article.to_markdown(front_matter=True)


def test_front_matter_can_be_written_to_a_file():
    assert front_matter(dataclasses.replace(FULL, title="a\ud800"))["title"] == "a\ufffd"


def test_articles_stored_by_the_first_release_open_whole():
    assert len(OLD_LINES) == 12
    for line in OLD_LINES:
        ten = {name: line[name] for name in TEN}
        for article in (Article(**ten), Article.from_dict(line)):
            assert article.to_dict() == ten
            assert article.to_dict(full=True)["posts"] == []
            assert front_matter(article)["title"] == line["title"]
            opening = article.to_text()[:12]
            assert opening and opening in article.to_html() and opening in article.to_markdown()


@pytest.mark.parametrize(
    ("release", "filled"),
    [
        pytest.param("c3ebc5e", ["posts"], id="with posts"),
        pytest.param("c082ec2", ["posts", "entries", "schema"], id="with entries and schema"),
    ],
)
def test_articles_stored_in_the_full_form_open_whole(release, filled):
    lines = [json.loads(line) for line in (FIXTURES / "stored" / f"{release}.jsonl").read_text("utf-8").splitlines()]
    assert all(any(line[name] for line in lines) for name in filled)
    for line in lines:
        stored = Article.from_dict(line).to_dict(full=True)
        for post, old in zip(stored.pop("posts"), line.pop("posts"), strict=True):
            assert old.items() <= post.items()
        assert {name: stored.get(name, line["path"]) for name in line} == line


def test_a_stored_article_keeps_its_handlers_and_shows_none():
    article = Article.from_dict(OLD_LINES[0] | {"content": '<p onclick="ran()">Text.</p>'})
    assert (article.content, article.to_html()) == ('<p onclick="ran()">Text.</p>', "<p>Text.</p>")


def test_what_every_chunk_repeats_is_bounded():
    long = "word " * 5000
    image = f"https://example.com/{'a' * 900}.png"
    article = dataclasses.replace(
        with_content(f"<h2>{long}</h2><p>a</p>"), excerpt=long, tags=("tag",) * 900, image=image
    )
    found = article.metadata()
    assert (found["excerpt"], len(found["tags"]), found["image"]) == (f"{long[:499]}…", 500, image)
    assert article.chunks()[-1].headings == (f"{long[:499]}…",)


@pytest.mark.parametrize(
    ("markup", "markdown"),
    [
        ("<b><div>A bold line of the text stands here.</div></b>", "**A bold line of the text stands here.**"),
        ("<i><b>One line.<div>Another line.</div></b></i>", "***One line.***\n\n***Another line.***"),
        ("<table><td>First cell</td><td>Second cell</td></table>", "| First cell | Second cell |\n| --- | --- |"),
        ("<div><td>A cell without a table.</td></div>", "A cell without a table."),
    ],
)
def test_markdown_is_the_same_once_stored(markup, markdown):
    assert markdown_of(markup) == markdown
