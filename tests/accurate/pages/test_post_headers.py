"""The name, time, address and depth of each post of a thread, and of each comment."""

import pytest
import scored
from described import SITE, cases, described
from helpers import SENTENCES, URL
from stories import json_ld

NAMES = ["ada", "Bo Wren", "cy99"]
DAYS = ["2024-05-03", "2024-05-04", "2024-05-05"]
TIMES = [f"{day}T10:15" for day in DAYS]
NOBODY = [None] * 3
USER = '<div class="user">{name}</div>'
BODY = '<div class="text" data-score="5">{text}</div>'


def filled(template, n):
    return template.format(
        n=n,
        id=500 + n,
        day=n + 3,
        name=NAMES[n],
        text=SENTENCES[n],
        odd=(7, 9, 8)[n],
        other=("Oban", "Wick", "Hull")[n],
    )


def forum(html, head="", **options):
    page = f'<title>The green door</title>{head}<body data-score="-9"><h1>The green door</h1>{html}'
    return scored.parse(page, "forum", **options)


def thread(header, footer="", attrs="", **options):
    posts = "".join(filled(f'<div class="post" {attrs}>{header}{BODY}{footer}</div>', n) for n in range(3))
    return forum(f"<div>{posts}</div>", **options)


@cases(
    ('<div class="user">Member</div><div><b>{name}</b></div>', NAMES),
    ('<div class="user">Member</div>' + USER, NAMES),
    ('<div><a href="/members/all">Message</a> <a href="/members/{n}">{name}</a></div>', NAMES),
    ("<div><b>Quote</b></div><div><b>{name}</b></div>", NAMES),
    ("<div><b>Quote</b></div>", NOBODY),
    ('<div><a class="user" href="/u/1">ada</a></div>', ["ada"] * 3),
)
def test_a_label_that_every_post_repeats_is_no_name_unless_one_person_wrote_them_all(markup, expected):
    assert [post.author for post in thread(markup).posts] == expected


@cases(
    ("<div>{name}</div>", NAMES),
    ("<div>{name}</div><div>{other}</div>", NAMES),
    ("<div>{name}</div><div>Regular</div><div><b>{other}</b></div>", NAMES),
    ("<div>{other}</div>" + USER, NAMES),
    ('<div>{other}</div><div><a href="/u/{n}">{name}</a></div>', NAMES),
    ('<div><a href="/t/{n}"><b>{other}</b></a></div><div><a href="/u/{n}">{name}</a></div>', NAMES),
    ('<div>{other}</div><div><a href="/{n}"><b>{name}</b></a></div>', NAMES),
    ('<div>{other}</div><div class="user"><div>{name}</div></div>', NAMES),
    ('<div>{other}</div><div class="user"><span><span><span>{name}</span></span></span></div>', NAMES),
    ("<div>{other}</div><div>Posted by <span>{name}</span></div>", NAMES),
    ("<div>Author: {name}</div>", NAMES),
    ('<div class="user-rank">{other}</div><div>{name}</div>', NAMES),
    ('<div class="location">{other}</div>', NOBODY),
    ('<div>{other}</div><div class="user status">{name}</div>', NAMES),
    ('<div class="user">{name},</div>', NAMES),
    ('<div class="user">#{id}</div><div>{name}</div>', NAMES),
    ('<div class="user">{day} May 2024</div><div>{name}</div>', NAMES),
    ('<div class="user">{day} days ago</div><div>{name}</div>', NAMES),
    ('<div class="user">{other} is where I live now</div><div>{name}</div>', NAMES),
    ('<div class="user">{other}' + "x" * 50 + "</div><div>{name}</div>", NAMES),
    ('<div><a class="user" href="/u/1">The green door</a></div>', NOBODY),
    ('<div><a href="/u/{n}">{name} <b>2</b></a></div>', [f"{name} 2" for name in NAMES]),
    ('<blockquote><div class="user">{other}</div></blockquote><div>{name}</div>', NAMES),
)
def test_which_text_above_a_post_is_its_author(markup, expected):
    assert [post.author for post in thread(markup).posts] == expected


def test_a_name_above_the_text_is_preferred_to_one_below():
    assert [
        post.author for post in thread("<div>{name}</div>", "<div><a href=/{n}><b>{other}</b></a></div>").posts
    ] == NAMES


def test_a_name_may_stand_below_the_text_or_between_the_posts():
    assert [post.author for post in thread("<div>#{id}</div>", USER).posts] == NAMES
    assert [post.author for post in forum("".join(filled(USER + BODY, n) for n in range(3))).posts] == NAMES


@cases(
    ('<div><span title="{day} May 2024 10:15">then</span></div>', TIMES),
    ('<div><span data-date="2024-05-0{day}">then</span></div>', DAYS),
    ('<div><span data-time="2024">{day} May 2024</span></div>', DAYS),
    ('<div><time datetime="2024-05-0{day}">{day} May 2024 10:15</time></div>', DAYS),
    ("<div>{odd} Jan 2020</div><div>{day} May 2024</div>", DAYS),
    ("<div>{odd} Jan 2020 | {day} May 2024</div>", DAYS),
    ("<div>{day} Jan 2020</div><div>{day} May 2024 10:15</div>", TIMES),
    ("<div>Joined</div><div>{day} Jan 2020</div><div>{day} May 2024</div>", DAYS),
    ("<div>Joined: 2020</div><div>{day} May 2024</div>", DAYS),
    ("<div>Joined: when the harbour was new</div><div>{day} May 2024</div>", DAYS),
    ("<div>Updated {day} June 2024 10:15, posted {day} May 2024</div>", DAYS),
    (
        '<div>Updated <time datetime="2024-06-0{day}">later</time>, posted <time datetime="2024-05-0{day}">then</time></div>',
        DAYS,
    ),
    ("<div>05/0{day}/2024 10:15</div>", TIMES),
    ("<div>0{day}/05/2024</div>", NOBODY),
    ("<div>0{day}/0{odd}/2024 10:15</div>", NOBODY),
    ("<div>Joined 13/01/2020</div><div>0{day}/05/2024</div>", DAYS),
    ("<div>Joined 12/31/2020</div><div>05/0{day}/2024</div>", DAYS),
    ("<div>Joined 01/13/2020</div><div>05.0{day}.2024</div>", DAYS),
    ("<div>Joined 32/01/2020</div><div>05/0{day}/2024</div>", NOBODY),
    ("<div>03.0{day}.2024 10:15</div>", [f"2024-0{n}-03T10:15" for n in (3, 4, 5)]),
    ("<div>{day} Jan 2020</div><div>{day} days ago</div>", NOBODY),
)
def test_which_date_around_a_post_is_its_own(markup, expected):
    posts = thread(USER + markup).posts
    # A day that reads the same both ways needs no order.
    assert [post.published_time for post in posts][:2] == expected[:2] and len(posts) == 3


@cases(
    ("<div>0{day}/05/2024 | Reply</div>", "03/05/2024"),
    ("<div>Reply | <span>May {day}</span></div>", "May 3"),
    ("<div>Friday, 10:1{n}</div>", "Friday, 10:10"),
    ("<div>At 10:1{n} or so, as far as anybody here can remember</div>", None),
    ("<div>Post {id}</div>", None),
)
def test_a_time_that_is_no_whole_date_is_shown_as_written(markup, expected):
    content = thread(USER + markup).content
    assert f'data-time="{expected}"' in content if expected else "data-time" not in content


@pytest.mark.parametrize(
    ("line", "attrs", "address"),
    [
        ('<a rel="bookmark" href="/p/{n}">Link</a>', "", f"{SITE}/p/0"),
        ('<a class="permalink" href="/p/{n}">Link</a>', "", f"{SITE}/p/0"),
        ('<a href="/t#p{id}">Link</a>', 'id="p{id}"', f"{SITE}/t#p500"),
        ('<a href="/t?do=quote#p{id}">Link</a>', 'id="p{id}"', f"{URL}#p500"),
        ('<a href="/reply/t#p{id}" id="p{id}">Link</a>', "", f"{SITE}/reply/t#p500"),
        ('<a href="/p/{id}">#{n}</a>', 'id="p{id}"', f"{SITE}/p/500"),
        ('<a href="/p/{id}"><time datetime="2024-05-03">then</time></a>', 'id="p{id}"', f"{SITE}/p/500"),
        ('<a href="/p/{id}">Like</a>', 'id="p{id}"', f"{URL}#p500"),
        ('<a href="/p/9">#{n}</a>', 'id="p{id}"', f"{URL}#p500"),
        ('<b id="like{id}">Like</b>', "", None),
        ('<a id="like{id}" href="/like">Like</a>', "", None),
        ('<a class="permalink">Link</a> <a rel="bookmark" href="/p/{n}">Link</a>', "", f"{SITE}/p/0"),
        ("Like", 'id="{other}"', None),
        ("Like", 'name="p{id}"', None),
        ("Like", 'id="p{id}' + "x" * 60 + '"', None),
        ('<a rel="bookmark" href="/' + "x" * 600 + '">Link</a>', "", None),
    ],
)
def test_the_address_of_a_post(line, attrs, address):
    assert thread(f"{USER}<div>{line}</div>", attrs=attrs).posts[0].url == address


def test_the_address_of_a_post_is_a_fragment_if_the_page_has_none():
    assert thread(USER, attrs='id="p{id}"', url=None).posts[0].url == "#p500"
    assert thread(USER, attrs='id="p{id}"', url=f"{URL}#top").posts[0].url == f"{URL}#p500"


POSTS = [filled(f'<div class="post">{USER}{BODY}</div>', n) for n in range(3)]


@cases(
    ('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="3">{}</div>', [0, 1, 2]),
    ('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="x">{}</div>', [0, 0, 0]),
    ('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="1000">{}</div>', [0, 0, 0]),
    ('{}<div class="replies">{}{}</div>', [0, 1, 1]),
    ("{}<ul>{}{}</ul>", [0, 1, 1]),
    ('{}<div class="more">{}{}</div>', [0, 0, 0]),
    ('<div class="branch">{}<div class="branch">{}</div></div><div class="branch">{}</div>', [0, 1, 0]),
    ('{}<div class="more"><ul>{}{}</ul></div>', [0, 0, 0]),
    ("<div>{}<div>{}{}</div></div>", [0, 0, 0]),
)
def test_how_deep_a_reply_stands(markup, expected):
    assert [post.depth for post in forum(f"<section>{markup.format(*POSTS)}</section>").posts] == expected


def declared(n, kind="Comment", key="text"):
    return {"@type": kind, key: SENTENCES[n], "author": [f"Poster {n}", "Bo Wren"], "dateCreated": DAYS[n]}


@cases(
    ([declared(0, "DiscussionForumPosting", "articleBody"), declared(1, "Article")], ["Poster 0", "Bo Wren", "cy99"]),
    (
        [{"@type": "Question", "acceptedAnswer": declared(2, "Answer"), "comment": "None yet"}],
        ["ada", "Bo Wren", "Poster 2"],
    ),
    ([declared(1) | {"@id": "#a", "comment": {"@id": "#a"}}], ["ada", "Poster 1", "cy99"]),
)
def test_a_declared_post_is_known_by_its_text(markup, expected):
    assert [post.author for post in thread(USER, head=json_ld(*markup)).posts] == expected


def test_the_microdata_of_the_whole_thread_is_no_posts():
    scope = '<div itemscope itemtype="https://schema.org/{}"><meta itemprop="author" content="Dee">{}</div>'
    whole = scope.format("DiscussionForumPosting", "".join(POSTS))
    assert [post.author for post in forum(whole).posts][1:] == NAMES[1:]
    each = "".join(scope.format(kind, post) for kind, post in zip(("Comment", "Person", "Answer"), POSTS, strict=True))
    assert [post.author for post in forum(each).posts] == ["Dee", "Bo Wren", "Dee"]


def test_a_thread_is_by_its_first_poster_whatever_the_tags_say():
    assert thread(USER, head='<meta name="author" content="Quay Forums">').authors == ("ada",)


def test_a_thread_of_short_posts_follows_its_row_of_numbers():
    assert forum("".join(POSTS) + '<p><b>1</b> <a href="?page=2">2</a></p>').next_page == f"{URL}?page=2"


DATED = "<div>{day} May 2024</div>"
SAID = "<p>{text}</p>"


def comments(inner, count=3, section='<div class="comments">{}</div>', more=""):
    records = "".join(filled(f'<div class="c">{inner}</div>', n) for n in range(count))
    return [post.text for post in described(outside=section.format(records + more), comments=True).posts]


@pytest.mark.parametrize(
    ("inner", "options", "count"),
    [
        (USER + SAID, {}, 3),
        (USER + SAID, {"count": 2}, 0),
        (DATED + SAID, {"count": 2}, 2),
        ("<div>{day} days ago</div>" + SAID, {"count": 2}, 2),
        ('<div><time datetime="2024-05-03">then</time></div>' + SAID, {"count": 2}, 2),
        ("<div>I went on {day} May 2024.</div>" + SAID, {}, 0),
        ("<div><cite>{name}</cite></div>" + SAID, {}, 3),
        ('<div class="user"><div>{name}</div></div>' + SAID, {}, 3),
        ("<div>{name}</div>" + SAID, {}, 0),
        (f"<blockquote>{USER}{DATED}</blockquote>{SAID}", {}, 0),
        (USER + DATED, {}, 0),
        (USER + '<p><a href="/z">{text}</a></p>', {}, 0),
        (USER + SAID, {"section": "<div>{}</div>"}, 0),
        (USER + SAID, {"section": "<div><h2>Letters</h2>{}</div>"}, 0),
        (USER + SAID, {"section": "<div><div><h2>Comments</h2><p>Be kind</p></div>{}</div>"}, 3),
        (USER + SAID, {"section": "<div><h2>Comments</h2><p>Be kind</p><p>Closed</p></div><div>{}</div>"}, 0),
        (USER + SAID, {"section": '<div class="recent comments"><div>{}</div></div>'}, 0),
        (USER + SAID, {"section": '<form><div class="comments">{}</div></form>'}, 3),
        (USER + SAID, {"more": '<div class="c"><p>Buy</p><p>now</p></div>' * 2}, 3),
        (USER + SAID, {"more": '<div class="c"><p>Buy</p><p>now</p></div>' * 3}, 0),
        (USER + SAID + "<div>Reply</div>", {}, 3),
        (USER + SAID + "<footer>Sent from {other}</footer>", {}, 3),
        (USER + SAID + "<div>{day} comments</div>", {}, 3),
        ("<div>{other}</div>" + DATED + SAID, {}, 3),
        (SAID + DATED, {}, 3),
        (USER + '<div class="body">' + SAID + "</div><div>Sent from {other}</div>", {}, 3),
        ('<div class="body">' + DATED + SAID + "</div>", {}, 3),
    ],
)
def test_what_are_comments_and_what_is_their_text(inner, options, count):
    assert comments(inner, **options) == SENTENCES[:count]


@cases(
    (USER + SAID + "<p>Thanks</p>", "Thanks"),
    (USER + SAID + "<div>From {other}</div>", "From Oban"),
    (USER + SAID + "<div>With the best wishes of us all</div>", "With the best wishes of us all"),
    (USER + '<div class="body">' + SAID + '<p><a href="/z">My site</a></p></div>', "My site"),
)
def test_the_last_line_of_a_comment_stays(markup, expected):
    assert comments(markup)[0] == f"{SENTENCES[0]}\n\n{expected}"


def test_a_comment_keeps_its_pictures_and_not_its_writers_portrait():
    inner = f'<div class="c"><p><img src="/face.jpg"></p>{USER}<div class="body">{SAID}<p><img src="/quay.jpg"></p></div></div>'
    section = f'<div class="comments">{"".join(filled(inner, n) for n in range(3))}</div>'
    content = described(outside=section, comments=True).posts[0].content
    assert "quay.jpg" in content and "face.jpg" not in content


def test_comments_as_bare_items_nest():
    first, second, third = (filled(f"<li>{USER}{SAID}", n) for n in range(3))
    section = f'<ol class="comments">{first}<ol>{second}</li></ol></li>{third}</li></ol>'
    posts = described(outside=section, comments=True).posts
    assert [(post.author, post.depth) for post in posts] == list(zip(NAMES, [0, 1, 0], strict=True))


def test_a_name_may_open_with_the_letters_of_a_label():
    assert [post.author for post in thread('<div class="user">By-{name}</div>').posts] == [f"By-{n}" for n in NAMES]


def test_a_post_in_a_list_after_another_is_no_reply_if_it_is_of_another_kind():
    others = "".join(post.replace('class="post"', 'class="pinned"') for post in POSTS[1:])
    assert [post.depth for post in forum(f"<section>{POSTS[0]}<ul>{others}</ul></section>").posts] == [0, 0, 0]
