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
    pytest.param('<div class="user">Member</div><div><b>{name}</b></div>', NAMES, id="a rank before a bold name"),
    pytest.param('<div class="user">Member</div>' + USER, NAMES, id="a rank of the same class"),
    pytest.param('<div><a href="/members/all">Message</a> <a href="/members/{n}">{name}</a></div>', NAMES, id="a message link"),
    pytest.param("<div><b>Quote</b></div><div><b>{name}</b></div>", NAMES, id="a bold label before the name"),
    pytest.param("<div><b>Quote</b></div>", NOBODY, id="a bold label alone"),
    pytest.param('<div><a class="user" href="/u/1">ada</a></div>', ["ada"] * 3, id="one person throughout"),
)  # fmt: skip
def test_a_label_that_every_post_repeats_is_no_name_unless_one_person_wrote_them_all(markup, expected):
    assert [post.author for post in thread(markup).posts] == expected


@cases(
    pytest.param("<div>{name}</div>", NAMES, id="a plain line"),
    pytest.param("<div>{name}</div><div>{other}</div>", NAMES, id="the first of two lines"),
    pytest.param("<div>{name}</div><div>Regular</div><div><b>{other}</b></div>", NAMES, id="the first beats a later bold one"),
    pytest.param("<div>{other}</div>" + USER, NAMES, id="a user class"),
    pytest.param('<div>{other}</div><div><a href="/u/{n}">{name}</a></div>', NAMES, id="a profile link"),
    pytest.param('<div><a href="/t/{n}"><b>{other}</b></a></div><div><a href="/u/{n}">{name}</a></div>', NAMES, id="a profile link beats a topic link"),
    pytest.param('<div>{other}</div><div><a href="/{n}"><b>{name}</b></a></div>', NAMES, id="a bold link"),
    pytest.param('<div>{other}</div><div class="user"><div>{name}</div></div>', NAMES, id="a block in a user box"),
    pytest.param('<div>{other}</div><div class="user"><span><span><span>{name}</span></span></span></div>', NAMES, id="deep in a user box"),
    pytest.param("<div>{other}</div><div>Posted by <span>{name}</span></div>", NAMES, id="Posted by"),
    pytest.param("<div>Author: {name}</div>", NAMES, id="an Author label"),
    pytest.param('<div class="user-rank">{other}</div><div>{name}</div>', NAMES, id="after a rank"),
    pytest.param('<div class="location">{other}</div>', NOBODY, id="a location"),
    pytest.param('<div>{other}</div><div class="user status">{name}</div>', NAMES, id="a user class with a status"),
    pytest.param('<div class="user">{name},</div>', NAMES, id="a trailing comma"),
    pytest.param('<div class="user">#{id}</div><div>{name}</div>', NAMES, id="after a post number"),
    pytest.param('<div class="user">{day} May 2024</div><div>{name}</div>', NAMES, id="after a date"),
    pytest.param('<div class="user">{day} days ago</div><div>{name}</div>', NAMES, id="after a relative time"),
    pytest.param('<div class="user">{other} is where I live now</div><div>{name}</div>', NAMES, id="after a sentence"),
    pytest.param('<div class="user">{other}' + "x" * 50 + "</div><div>{name}</div>", NAMES, id="after a long word"),
    pytest.param('<div><a class="user" href="/u/1">The green door</a></div>', NOBODY, id="the thread's title"),
    pytest.param('<div><a href="/u/{n}">{name} <b>2</b></a></div>', [f"{name} 2" for name in NAMES], id="a link with markup"),
    pytest.param('<blockquote><div class="user">{other}</div></blockquote><div>{name}</div>', NAMES, id="after a quoted name"),
)  # fmt: skip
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
    pytest.param('<div><span title="{day} May 2024 10:15">then</span></div>', TIMES, id="in a title"),
    pytest.param('<div><span data-date="2024-05-0{day}">then</span></div>', DAYS, id="in data-date"),
    pytest.param('<div><span data-time="2024">{day} May 2024</span></div>', DAYS, id="a data-time that is a year"),
    pytest.param(
        '<div><time datetime="2024-05-0{day}">{day} May 2024 10:15</time></div>', DAYS, id="datetime beats the text"
    ),
    pytest.param("<div>{odd} Jan 2020</div><div>{day} May 2024</div>", DAYS, id="the dates that run in order"),
    pytest.param("<div>{odd} Jan 2020 | {day} May 2024</div>", DAYS, id="two in a line"),
    pytest.param("<div>{day} Jan 2020</div><div>{day} May 2024 10:15</div>", TIMES, id="the one with a time"),
    pytest.param(
        "<div>Joined</div><div>{day} Jan 2020</div><div>{day} May 2024</div>", DAYS, id="Joined on the line before"
    ),
    pytest.param("<div>Joined: 2020</div><div>{day} May 2024</div>", DAYS, id="Joined with a year"),
    pytest.param(
        "<div>Joined: when the harbour was new</div><div>{day} May 2024</div>", DAYS, id="Joined with its own text"
    ),
    pytest.param("<div>Updated {day} June 2024 10:15, posted {day} May 2024</div>", DAYS, id="updated and posted"),
    pytest.param(
        '<div>Updated <time datetime="2024-06-0{day}">later</time>, posted <time datetime="2024-05-0{day}">then</time></div>',
        DAYS,
        id="updated and posted in time tags",
    ),
    pytest.param("<div>05/0{day}/2024 10:15</div>", TIMES, id="the order from the sequence"),
    pytest.param("<div>0{day}/05/2024</div>", NOBODY, id="ambiguous"),
    pytest.param("<div>0{day}/0{odd}/2024 10:15</div>", NOBODY, id="ambiguous with a time"),
    pytest.param("<div>Joined 13/01/2020</div><div>0{day}/05/2024</div>", DAYS, id="day first by a joining date"),
    pytest.param("<div>Joined 12/31/2020</div><div>05/0{day}/2024</div>", DAYS, id="month first by a joining date"),
    pytest.param("<div>Joined 01/13/2020</div><div>05.0{day}.2024</div>", DAYS, id="month first with other separators"),
    pytest.param("<div>Joined 32/01/2020</div><div>05/0{day}/2024</div>", NOBODY, id="an impossible joining date"),
    pytest.param(
        "<div>03.0{day}.2024 10:15</div>", [f"2024-0{n}-03T10:15" for n in (3, 4, 5)], id="dots mean day first"
    ),
    pytest.param("<div>{day} Jan 2020</div><div>{day} days ago</div>", NOBODY, id="a relative time after an old date"),
)
def test_which_date_around_a_post_is_its_own(markup, expected):
    posts = thread(USER + markup).posts
    # A day that reads the same both ways needs no order.
    assert [post.published_time for post in posts][:2] == expected[:2] and len(posts) == 3


@cases(
    pytest.param("<div>0{day}/05/2024 | Reply</div>", "03/05/2024", id="an ambiguous date"),
    pytest.param("<div>Reply | <span>May {day}</span></div>", "May 3", id="no year"),
    pytest.param("<div>Friday, 10:1{n}</div>", "Friday, 10:10", id="a weekday"),
    pytest.param("<div>At 10:1{n} or so, as far as anybody here can remember</div>", None, id="a time in a sentence"),
    pytest.param("<div>Post {id}</div>", None, id="a post number"),
)  # fmt: skip
def test_a_time_that_is_no_whole_date_is_shown_as_written(markup, expected):
    content = thread(USER + markup).content
    assert f'data-time="{expected}"' in content if expected else "data-time" not in content


@pytest.mark.parametrize(
    ("line", "attrs", "address"),
    [
        pytest.param('<a rel="bookmark" href="/p/{n}">Link</a>', "", f"{SITE}/p/0", id="rel bookmark"),
        pytest.param('<a class="permalink" href="/p/{n}">Link</a>', "", f"{SITE}/p/0", id="a permalink class"),
        pytest.param('<a href="/t#p{id}">Link</a>', 'id="p{id}"', f"{SITE}/t#p500", id="a link to its id"),
        pytest.param('<a href="/t?do=quote#p{id}">Link</a>', 'id="p{id}"', f"{URL}#p500", id="a quote link"),
        pytest.param('<a href="/reply/t#p{id}" id="p{id}">Link</a>', "", f"{SITE}/reply/t#p500", id="a link that bears the id"),
        pytest.param('<a href="/p/{id}">#{n}</a>', 'id="p{id}"', f"{SITE}/p/500", id="a numbered link"),
        pytest.param('<a href="/p/{id}"><time datetime="2024-05-03">then</time></a>', 'id="p{id}"', f"{SITE}/p/500", id="a linked time"),
        pytest.param('<a href="/p/{id}">Like</a>', 'id="p{id}"', f"{URL}#p500", id="a like link"),
        pytest.param('<a href="/p/9">#{n}</a>', 'id="p{id}"', f"{URL}#p500", id="a link with another number"),
        pytest.param('<b id="like{id}">Like</b>', "", None, id="the id of a button"),
        pytest.param('<a id="like{id}" href="/like">Like</a>', "", None, id="the id of a like link"),
        pytest.param('<a class="permalink">Link</a> <a rel="bookmark" href="/p/{n}">Link</a>', "", f"{SITE}/p/0", id="a permalink with no href"),
        pytest.param("Like", 'id="{other}"', None, id="an id with no number"),
        pytest.param("Like", 'name="p{id}"', None, id="a name and no id"),
        pytest.param("Like", 'id="p{id}' + "x" * 60 + '"', None, id="an id too long"),
        pytest.param('<a rel="bookmark" href="/' + "x" * 600 + '">Link</a>', "", None, id="an address too long"),
    ],
)  # fmt: skip
def test_the_address_of_a_post(line, attrs, address):
    assert thread(f"{USER}<div>{line}</div>", attrs=attrs).posts[0].url == address


def test_the_address_of_a_post_is_a_fragment_if_the_page_has_none():
    assert thread(USER, attrs='id="p{id}"', url=None).posts[0].url == "#p500"
    assert thread(USER, attrs='id="p{id}"', url=f"{URL}#top").posts[0].url == f"{URL}#p500"


POSTS = [filled(f'<div class="post">{USER}{BODY}</div>', n) for n in range(3)]


@cases(
    pytest.param('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="3">{}</div>', [0, 1, 2], id="data-depth"),
    pytest.param('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="x">{}</div>', [0, 0, 0], id="a depth that is no number"),
    pytest.param('<div data-depth="1">{}</div><div data-depth="2">{}</div><div data-depth="1000">{}</div>', [0, 0, 0], id="a depth too great"),
    pytest.param('{}<div class="replies">{}{}</div>', [0, 1, 1], id="a box of replies"),
    pytest.param("{}<ul>{}{}</ul>", [0, 1, 1], id="a list"),
    pytest.param('{}<div class="more">{}{}</div>', [0, 0, 0], id="another box"),
    pytest.param('<div class="branch">{}<div class="branch">{}</div></div><div class="branch">{}</div>', [0, 1, 0], id="nested branches"),
    pytest.param('{}<div class="more"><ul>{}{}</ul></div>', [0, 0, 0], id="a list in another box"),
    pytest.param("<div>{}<div>{}{}</div></div>", [0, 0, 0], id="plain wrappers"),
)  # fmt: skip
def test_how_deep_a_reply_stands(markup, expected):
    assert [post.depth for post in forum(f"<section>{markup.format(*POSTS)}</section>").posts] == expected


def declared(n, kind="Comment", key="text"):
    return {"@type": kind, key: SENTENCES[n], "author": [f"Poster {n}", "Bo Wren"], "dateCreated": DAYS[n]}


@cases(
    pytest.param(
        [declared(0, "DiscussionForumPosting", "articleBody"), declared(1, "Article")],
        ["Poster 0", "Bo Wren", "cy99"],
        id="a posting but not an article",
    ),
    pytest.param(
        [{"@type": "Question", "acceptedAnswer": declared(2, "Answer"), "comment": "None yet"}],
        ["ada", "Bo Wren", "Poster 2"],
        id="an accepted answer",
    ),
    pytest.param(
        [declared(1) | {"@id": "#a", "comment": {"@id": "#a"}}],
        ["ada", "Poster 1", "cy99"],
        id="a comment that refers to itself",
    ),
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
        pytest.param(USER + SAID, {}, 3, id="three with names"),
        pytest.param(USER + SAID, {"count": 2}, 0, id="two with names"),
        pytest.param(DATED + SAID, {"count": 2}, 2, id="two with dates"),
        pytest.param("<div>{day} days ago</div>" + SAID, {"count": 2}, 2, id="two with relative times"),
        pytest.param('<div><time datetime="2024-05-03">then</time></div>' + SAID, {"count": 2}, 2, id="two with time tags"),
        pytest.param("<div>I went on {day} May 2024.</div>" + SAID, {}, 0, id="a date in a sentence"),
        pytest.param("<div><cite>{name}</cite></div>" + SAID, {}, 3, id="names in cite"),
        pytest.param('<div class="user"><div>{name}</div></div>' + SAID, {}, 3, id="wrapped names"),
        pytest.param("<div>{name}</div>" + SAID, {}, 0, id="plain names"),
        pytest.param(f"<blockquote>{USER}{DATED}</blockquote>{SAID}", {}, 0, id="a quoted header"),
        pytest.param(USER + DATED, {}, 0, id="no text"),
        pytest.param(USER + '<p><a href="/z">{text}</a></p>', {}, 0, id="only links"),
        pytest.param(USER + SAID, {"section": "<div>{}</div>"}, 0, id="an unnamed section"),
        pytest.param(USER + SAID, {"section": "<div><h2>Letters</h2>{}</div>"}, 0, id="another heading"),
        pytest.param(USER + SAID, {"section": "<div><div><h2>Comments</h2><p>Be kind</p></div>{}</div>"}, 3, id="a Comments heading"),
        pytest.param(USER + SAID, {"section": "<div><h2>Comments</h2><p>Be kind</p><p>Closed</p></div><div>{}</div>"}, 0, id="a heading of another box"),
        pytest.param(USER + SAID, {"section": '<div class="recent comments"><div>{}</div></div>'}, 0, id="recent comments"),
        pytest.param(USER + SAID, {"section": '<form><div class="comments">{}</div></form>'}, 3, id="in a form"),
        pytest.param(USER + SAID, {"more": '<div class="c"><p>Buy</p><p>now</p></div>' * 2}, 3, id="two odd records"),
        pytest.param(USER + SAID, {"more": '<div class="c"><p>Buy</p><p>now</p></div>' * 3}, 0, id="three odd records"),
        pytest.param(USER + SAID + "<div>Reply</div>", {}, 3, id="a Reply line"),
        pytest.param(USER + SAID + "<footer>Sent from {other}</footer>", {}, 3, id="a footer"),
        pytest.param(USER + SAID + "<div>{day} comments</div>", {}, 3, id="a count of comments"),
        pytest.param("<div>{other}</div>" + DATED + SAID, {}, 3, id="a plain name and a date"),
        pytest.param(SAID + DATED, {}, 3, id="the date below"),
        pytest.param(USER + '<div class="body">' + SAID + "</div><div>Sent from {other}</div>", {}, 3, id="a line outside the body"),
        pytest.param('<div class="body">' + DATED + SAID + "</div>", {}, 3, id="the date inside the body"),
    ],
)  # fmt: skip
def test_what_are_comments_and_what_is_their_text(inner, options, count):
    assert comments(inner, **options) == SENTENCES[:count]


@cases(
    pytest.param(USER + SAID + "<p>Thanks</p>", "Thanks", id="a short paragraph"),
    pytest.param(USER + SAID + "<div>From {other}</div>", "From Oban", id="a line that varies"),
    pytest.param(USER + SAID + "<div>With the best wishes of us all</div>", "With the best wishes of us all", id="a long line"),
    pytest.param(USER + '<div class="body">' + SAID + '<p><a href="/z">My site</a></p></div>', "My site", id="a link in the body"),
)  # fmt: skip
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
