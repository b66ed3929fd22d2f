"""The command's reader page, and the comments that it writes after an article."""

import dataclasses

import pytest
from helpers import page, parse, prose, tree

from readability import Post
from readability._cli.formats import Format

PICTURE = "https://example.com/photos/mill-1200x630.jpg"
COMMENTS = (
    Post(author='<b>"Ann"', published_time="2024-05-14T09:00:00Z", text="", content="<p onclick='a()'>Well done."),
    Post(author="Bo", text="", content="<p>Agreed.</p><script>a()</script>", depth=1),
)


def written(name, html=None, **fields):
    article = dataclasses.replace(parse(html or page()), **fields)
    form = Format(name, full=False, front_matter=False, links=True, images=True, comments=True, chunk_size=None)
    return form.article(article, "-")


def header(html=None, **fields):
    return [line.text_content() for line in tree(written("html", html, **fields)).xpath("//article/header/p")]


def test_the_header():
    assert header(byline="Ann", site_name="Gazette", published_time="2024-05-14T08:30") == [
        "Ann · Gazette",
        "2024-05-14 · 1 min read",
    ]
    assert header(published_time="Tue, 14 May <b>") == ["Tue, 14 May <b> · 1 min read"]


def test_reading_time():
    assert header(f"<p>{'word ' * 2300}") == ["10 min read"]
    assert header(f"<html lang=ja-JP><p>{'水車が回る。' * 900}") == ["10 min read"]
    assert header(page_type="listing") == header(page_type="product") == []


@pytest.mark.parametrize(
    ("html", "image", "shown"),
    [
        (page(), PICTURE, True),
        (page("<img src='/photos/wheel.jpg'>"), PICTURE, True),
        (page("<img src='/cache/mill-300x200.jpg.webp?v=2'>"), PICTURE, False),
        (f"<p><img src='/wheel.jpg'>{prose(900)}", PICTURE, False),
        (page(), "javascript:a()", False),
    ],
    ids=["no picture", "another", "another size", "one at the top", "script"],
)
def test_the_lead_picture_is_shown_when_the_body_lacks_it(html, image, shown):
    assert (image in tree(written("html", html, image=image)).xpath("//img/@src")) == shown


def test_comments_follow_the_article_in_every_format():
    reader = tree(written("html", posts=COMMENTS))
    assert [each.text_content() for each in reader.xpath("//article//article/header")] == [
        '<b>"Ann" · 2024-05-14 09:00',
        "Bo",
    ]
    assert reader.xpath("//blockquote/article/p/text()") == ["Agreed."]
    assert not reader.xpath("//script | //b | //@onclick")
    assert written("markdown", posts=COMMENTS).endswith("Well done.\n\n> **Bo**\n>\n> Agreed.\n")
    assert written("text", posts=COMMENTS).endswith(
        'Comments\n\n<b>"Ann" · 2024-05-14 09:00\n\nWell done.\n\nBo\n\nAgreed.\n'
    )


def test_a_threads_posts_are_written_once_and_so_are_the_comments_on_them():
    thread = f'<article data-readability="post" data-author="Bo">{COMMENTS[1].content}</article>'
    for name in ("html", "markdown", "text"):
        shown = written(name, content=thread, posts=COMMENTS)
        assert (shown.count("Agreed."), shown.count("Well done.")) == (1, 1)
