"""Who wrote each post of a thread, or each comment under an article, and when."""

import pytest
from helpers import BODY, SENTENCES, parse
from stories import json_ld, story

THREAD = "https://example.com/forum/threads/green-door"
NAMES = ["ada_t", "Bo Wren", "ada_t", "cy99"]
TEXTS = [f"{SENTENCES[n]} {SENTENCES[n + 1]}" for n in range(4)]
TIMES = [f"2024-03-0{n + 3}T10:1{n}" for n in range(4)]


def thread(template, head="", root=""):
    posts = "".join(
        template.format(
            n=n, id=500 + n, day=n + 3, name=NAMES[n], text=TEXTS[n], time=TIMES[n], joined=2019 - n * n % 5
        )
        for n in range(4)
    )
    head = f"<title>Who painted the door? - Harbour Forum</title>{head}"
    html = f'<html {root}><head>{head}</head><body class="forum thread"><h1>Who painted the door?</h1><div class="thread posts">{posts}</div>'
    return parse(html, mode="accurate", url=THREAD)


BUTTONS = '<div class="actions"><a href="/reply?p={id}">Reply</a> <a href="/member/pm?to={n}">Message</a></div>'
LAYOUTS = {
    "profile beside the text": (
        '<div class="post" id="p{id}"><div class="postprofile"><a class="username" href="/members/{n}">{name}</a>'
        '<div class="user-title">Old hand</div><div>Joined: 5 Jan {joined}</div></div>'
        '<div><a href="#p{id}"><time datetime="{time}">Recently</time></a></div>'
        '<div class="post-content"><p>{text}</p></div>' + BUTTONS + "</div>"
    ),
    "a line of text": (
        '<div class="post"><a name="p{id}"></a><p class="head">by <b>{name}</b> » Mar {day}, 2024 10:1{n} am</p>'
        '<div class="post-content">{text}</div>' + BUTTONS + "</div>"
    ),
    "a table, with an unlabelled day of joining": (
        '<table class="post" id="p{id}"><tr><td><div><a href="/profile.php?u={n}">{name}</a></div><div>5 Jan {joined}</div></td>'
        '<td><div>0{day}/03/2024, 10:1{n}</div><div class="post-content">{text}</div></td></tr></table>'
    ),
    "microdata": (
        '<div class="post" id="p{id}" itemscope itemtype="https://schema.org/Comment"><div>Post {n}'
        '<span itemprop="author" itemscope><meta itemprop="name" content="{name}"></span></div>'
        '<meta itemprop="dateCreated" content="{time}"><div class="post-content" itemprop="text">{text}</div></div>'
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_post_has_its_author_time_and_permalink(layout):
    article = thread(LAYOUTS[layout])
    assert [(post.author, post.published_time, post.text, post.url, post.depth) for post in article.posts] == [
        (NAMES[n], TIMES[n], TEXTS[n], f"{THREAD}#p{500 + n}", 0) for n in range(4)
    ]
    assert (article.authors, article.published_time) == ((NAMES[0],), TIMES[0])


RELATIVE = (
    '<div class="post"><div><a class="user" href="/u/{n}">{name}</a></div><div>Joined 5 Jan {joined}</div>'
    '<div>{day} days ago</div><div class="post-content">{text}</div></div>'
)


def test_a_relative_time_is_shown_but_is_no_date():
    article = thread(RELATIVE)
    assert [post.published_time for post in article.posts] == [None] * 4
    assert article.published_time is None
    assert "3 days ago" in article.to_text() and "3 days ago" not in article.to_text(captions=False)


def test_json_ld_is_matched_to_the_posts_by_their_text():
    first, *replies = (
        {
            "@type": "Comment",
            "text": f"<p>{TEXTS[n]}</p>",
            "author": {"name": NAMES[n]},
            "datePublished": TIMES[n],
            "url": f"/p/{n}",
        }
        for n in range(4)
    )
    article = thread(RELATIVE, json_ld(first | {"@type": "DiscussionForumPosting", "comment": replies[::-1]}))
    assert [(post.published_time, post.url) for post in article.posts] == [
        (TIMES[n], f"https://example.com/p/{n}") for n in range(4)
    ]


def comment(n, replies=""):
    return (
        f'<li class="comment comment-author-{n}" id="comment-{n}"><article><footer><b class="fn">{NAMES[n]}</b> says: '
        f'<a href="#comment-{n}"><time datetime="{TIMES[n]}">then</time></a></footer>'
        f'<div class="comment-content"><p>Remark {n}, with <a href="/x">a link</a>.</p><p>Thanks!</p></div>'
        f'<div><a href="?replytocom={n}">Reply</a></div></article>{replies and f"<ol>{replies}</ol>"}</li>'
    )


FORM = '<form><h3>Leave a reply</h3><p>Please be kind to others.</p><p class="form-author">Name <input></p><textarea></textarea></form>'


def test_comments_are_posts_on_request_and_never_content():
    section = f'<section id="comments"><h2>4 comments</h2><ol>{comment(0, comment(1, comment(2)))}{comment(3)}</ol>{FORM}</section>'
    plain, article = story(outside=section), story(outside=section, comments=True)
    assert plain.posts == ()
    assert article == plain and "Remark" not in article.content
    assert [(post.author, post.published_time, post.text, post.url, post.depth) for post in article.posts] == [
        (
            NAMES[n],
            TIMES[n],
            f"Remark {n}, with a link.\n\nThanks!",
            f"https://example.com/news/story#comment-{n}",
            depth,
        )
        for n, depth in enumerate([0, 1, 2, 0])
    ]
    assert 'href="https://example.com/x"' in article.posts[0].content


@pytest.mark.parametrize("count", [1, 3], ids=["one", "three"])
@pytest.mark.parametrize(
    ("section", "template"),
    [
        pytest.param(
            '<div class="comments">{}</div>',
            '<div class="c"><p><strong>{name}</strong> wrote on {day} March 2024</p><p>{text}</p></div>',
            id="a named box",
        ),
        pytest.param(
            "<section><h2>Comments</h2>{}</section>",
            '<div class="x1"><div><a href="/u/1">{name}</a></div><div>{day} March 2024</div><div>{text}</div></div>',
            id="under a heading",
        ),
        pytest.param(
            "<div>{}</div>",
            '<div itemscope itemtype="https://schema.org/Comment"><div itemprop="author">{name}</div><meta itemprop="dateCreated" content="2024-03-0{day}"><div itemprop="text">{text}</div></div>',
            id="microdata",
        ),
    ],
)
def test_comments_in_other_markup(section, template, count):
    texts = ["Lovely piece.", "I was there!", "Is it still green?"]
    comments = "".join(template.format(name=NAMES[n], day=n + 3, text=texts[n]) for n in range(count))
    posts = story(outside=section.format(comments), comments=True).posts
    assert [(post.author, post.published_time, post.text) for post in posts] == [
        (NAMES[n], TIMES[n][:10], texts[n]) for n in range(count)
    ]


def test_an_empty_comment_section_has_no_posts():
    assert (
        story(outside=f'<section id="comments"><h2>No comments</h2>{FORM}</section>', body=BODY, comments=True).posts
        == ()
    )
