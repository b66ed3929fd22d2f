"""The posts of a thread, and what stands around them."""

import pytest
import scored
from drafts import H1, TITLE, at, kept, link, p, text

NAMES = ["Ada", "Bob", "Cyd", "Dan", "Eve"]


def post(name, inside="", beside="", kind="text", score=9):
    header = at(-5, f"{name} wrote", "div class=head")
    return f"<div class=post>{header}<div class={kind}>{p(200, score, name)}{p(90, score, name + 'x')}{inside}</div>{beside}</div>"


def thread(inside="", beside="", *, holders=1, count=4, lead="", end=""):
    parts = [post(name, *[each.replace("#", name) for each in (inside, beside) if n < holders]) for n, name in enumerate(NAMES[:count])]  # fmt: skip
    return f"{H1}{lead}<div class=thread>{''.join(parts)}</div>{end}"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        pytest.param(thread(p(60, tag="div class=signature")), False, id="a signature inside"),
        pytest.param(thread(at(9, p(60, 0.9), "div class=signature")), False, id="a signature with a paragraph"),
        pytest.param(thread(beside=p(60, tag="div class=signature")), False, id="a signature beside"),
        pytest.param(thread(at(9, p(60, tag="div class=signature"), "blockquote")), True, id="a quoted signature"),
        pytest.param(thread(beside=p(20, 1.1, tag="div class=extra")), True, id="sure text beside"),
        pytest.param(thread(beside=p(20, 0.9, tag="div class=extra")), False, id="less sure text beside"),
        pytest.param(thread(beside=at(2, "Zebra #", "div class=rank"), holders=4), False, id="a rank beside every post"),
        pytest.param(thread(beside=at(2, "Zebra #", "h3"), holders=4), True, id="a heading beside every post"),
        pytest.param(thread(p(60, -5, tag="div class=extra"), holders=2), True, id="low text in two of four posts"),
        pytest.param(thread(p(60, -5, tag="div class=extra"), holders=3), False, id="low text in three of four posts"),
        pytest.param(thread(p(60, -5, tag="div class=extra"), count=2), True, id="low text in one of two posts"),
        pytest.param(thread(p(60, -0.7, tag="div class=extra"), holders=4), True, id="doubtful text in every post"),
        pytest.param(thread(p(60, -1, tag="div class=extra"), holders=4), False, id="unlikely text in every post"),
        pytest.param(thread(p(60, -5, tag="blockquote"), holders=4), True, id="a quotation in every post"),
        pytest.param(thread(p(60, -5, tag="div class=share")), False, id="a share box"),
        pytest.param(thread(p(60, 2, tag="div class=bio")), True, id="a bio inside"),
        pytest.param(thread(p(119, 2, tag="div class=extra", end="s"), holders=4), False, id="119 characters in every post"),
        pytest.param(thread(p(120, 2, tag="div class=extra", end="s"), holders=4), True, id="120 characters in every post"),
        pytest.param(thread(at(2, "Zebra(#) + 1", "pre"), holders=4), True, id="code in every post"),
        pytest.param(thread(at(2, "<tr><td>Zebra<td>1<tr><td>Ox<td>2<tr><td>Elk<td>3", "table"), holders=4), True, id="a sure table in every post"),
        pytest.param(thread(at(0.9, "<tr><td>Zebra #<td>1", "table"), holders=4), False, id="a row in every post"),
        pytest.param(thread(at(0.9, "<tr><td>Zebra<td>1<tr><td>Ox<td>2<tr><td>Elk<td>3", "table"), holders=4), False, id="a doubtful table in every post"),
        pytest.param(thread(lead=at(9, p(60, 9, "Ox") + p(20, -5) + p(60, 9, "Elk"))), True, id="a hole in the opening post"),
        pytest.param(thread(lead=at(9, p(60, 9, "Ox") + p(20, -5, tag="p class=share") + p(60, 9, "Elk"))), False, id="a share line in the opening post"),
        pytest.param(thread(lead=at(9, p(60, 9, "Ox") + p(60, 9, "Elk") + p(20, -5))), False, id="the end of the opening post"),
        pytest.param(thread(lead=at(9, p(20, -5) + p(60, 9, "Ox") + p(60, 9, "Elk"))), False, id="the start of the opening post"),
    ],
)  # fmt: skip
def test_what_an_author_wrote_and_what_the_template_adds(html, expected):
    assert kept(html, "forum") is expected


@pytest.mark.parametrize(
    ("header", "count"),
    [pytest.param("{} wrote", 5, id="replies"), pytest.param("<h3><a href=/t/{0}>{0} asks about the tides</a></h3>", 0, id="other threads")],
)  # fmt: skip
def test_the_comments_of_a_thread_without_other_posts_are_its_replies(header, count):
    replies = (at(-9, at(-9, header.format(name), "div class=head") + p(150, -3.5, name), "li") for name in NAMES[:4])
    html = f"<title>{TITLE}</title>{H1}{at(9, p(300, word='Ox'))}<ul class=comments>{''.join(replies)}</ul>"
    article = scored.parse(html, "forum")
    assert (len(article.posts), "Dan walks" in article.to_text()) == (count, count > 0)


PICTURED = f"<div class=post>{at(-5, 'Eve wrote', 'div class=head')}<div class=text><img src=/a.jpg></div></div>"
REMARKS = "".join(
    at(9, at(-5, name, "h5") + p(150, 9, name + "y", "div class=remark"), "section") for name in NAMES[:3]
)


@pytest.mark.parametrize(
    ("html", "count"),
    [
        pytest.param(thread(), 4, id="four"),
        pytest.param(thread(count=2), 2, id="two"),
        pytest.param(thread(count=1), 0, id="one is no thread"),
        pytest.param(thread(lead=p(30, tag="div class=question")), 5, id="a question of 30 characters"),
        pytest.param(thread(lead=p(29, tag="div class=question")), 4, id="a question of 29 characters"),
        pytest.param(thread(lead=p(60, tag="h2")), 4, id="a heading is no question"),
        pytest.param(thread(lead=at(9, link(60))), 4, id="a link is no question"),
        pytest.param(thread(lead=p(60, -0.2, tag="div")), 4, id="doubtful text is no question"),
        pytest.param(thread(lead=p(60, tag="div class=question")).replace(H1, ""), 5, id="a question and no headline"),
        pytest.param(p(60, tag="div") + thread(), 4, id="text above the headline"),
        pytest.param(thread(end=p(490, tag="div")), 4, id="some other text after"),
        pytest.param(thread(end=p(510, tag="div")), 0, id="too much other text after"),
        pytest.param(thread(end=REMARKS), 7, id="remarks in other markup"),
        pytest.param(H1 + post("Ada") + PICTURED + post("Bob"), 3, id="a post of a picture"),
        pytest.param(H1 + post("Ada") + PICTURED.replace("<img src=/a.jpg>", "<hr>") + post("Bob"), 2, id="an empty post"),
        pytest.param(H1 + post("Ada") + post("Bob", score=-5) + post("Cyd"), 3, id="a post that scores low"),
        pytest.param(H1 + post("Ada") + post("Bob") + p(60, -5, tag="div class=text"), 2, id="a stray box of the same class"),
        pytest.param(H1 + post("Ada", beside=post("Bob", beside=post("Cyd"))), 3, id="nested"),
        pytest.param(H1 + "".join(p(200, 9, name) for name in NAMES), 0, id="plain paragraphs"),
        pytest.param(H1 + "".join(at(-5, name, "h4") + p(200, 9, name, "div") for name in NAMES), 5, id="boxes under headings"),
        pytest.param(H1 + "".join(at(-5, name, "h4") + at(9, f"<a href=/z>{text(200, name)}</a>") for name in NAMES), 0, id="links under headings"),
    ],
)  # fmt: skip
def test_how_many_posts(html, count):
    assert len(scored.parse(html, "forum").posts) == count


@pytest.mark.parametrize(
    ("extra", "holders", "expected"),
    [
        pytest.param(p(60, 1.1, tag="div class=extra"), 1, True, id="sure"),
        pytest.param(p(60, 0.9, tag="div class=extra"), 1, True, id="less sure prose"),
        pytest.param(p(30, 0.9, tag="div class=extra"), 1, False, id="a less sure line"),
        pytest.param(p(60, 2, tag="div class=bio"), 1, False, id="a bio"),
        pytest.param(p(60, 2, tag="div class=signature"), 1, False, id="a signature"),
        pytest.param(p(60, 2, tag="div class=extra"), 2, False, id="beside two posts"),
    ],
)
def test_sure_text_beside_a_post_stays_unless_it_is_a_signature(extra, holders, expected):
    profiled = post("Eve").replace("<div class=post>", f"<div class=post>{p(200, -9, 'Elk', 'div class=profile')}")
    assert kept(thread(beside=extra, holders=holders).replace(post("Dan"), profiled), "forum") is expected


def test_only_a_thread_has_posts():
    assert scored.parse(thread(), "article").posts == ()


def test_each_post_has_the_author_of_its_own_header():
    parts = [at(-5, f"<a class=username href=/u/{name}>{name}</a>") + p(200, 9, "Ox" + name, "div class=text") for name in NAMES]  # fmt: skip
    assert [each.author for each in scored.parse(H1 + "".join(parts), "forum").posts] == NAMES


def test_text_between_posts_keeps_its_place():
    found = scored.parse(thread(beside=p(60, 2, tag="div class=extra")), "forum").text_content
    assert found.index("Adax") < found.index("Zebra") < found.index("Bob walks")


def test_a_post_is_written_under_its_author_and_time():
    headers = [at(-5, f"<a class=username href=/u/{name}>{name}</a> <time datetime=2024-03-0{n}>{n} March 2024</time>") for n, name in enumerate(NAMES, 1)]  # fmt: skip
    parts = [
        at(9, header + p(200, 9, f"Ox{n}", "div class=text"), "div class=post") for n, header in enumerate(headers)
    ]
    written = scored.parse(H1 + "".join(parts), "forum").to_markdown()
    places = [written.index(part) for part in ("Ada", "2024-03-01", "Ox0", "Bob", "2024-03-02", "Ox1")]
    assert places == sorted(places)


def test_a_thread_is_not_trimmed_like_an_article():
    assert kept(thread().removesuffix("</div></div></div>") + p(30, end=":"), "forum")


def test_the_header_of_a_post_is_explained_as_such():
    assert scored.fate(thread(), "Bob wrote", "forum") == (False, "post")


@pytest.mark.parametrize(
    ("headers", "count"), [pytest.param(5, 6, id="five headers"), pytest.param(3, 0, id="three headers")]
)
def test_like_boxes_are_posts_only_if_most_have_a_header_between_them(headers, count):
    parts = [at(-5, f"No. {n}", "h4") * (n < headers) + p(200, 9, f"Ox{n}", "div") for n in range(6)]
    assert len(scored.parse(H1 + "".join(parts), "forum").posts) == count


def test_replies_that_repeat_the_subject_make_a_thread():
    html = thread().replace("<div class=text>", at(-5, f"Re: {TITLE}") + "<div class=text>")
    html += "".join(f"<p><a href=/f/{n}>Board {n}</a></p>" for n in range(30))  # a page of a few blocks is doubted
    assert scored.guess(html).page_type == "forum"


def nested(depth, header):
    reply = nested(depth - 1, header) if depth > 1 else ""
    own = f"<p class=top data-score=1>{header.format(NAMES[depth - 1])}</p><div class=text>{p(60 + depth, 0.5, NAMES[depth - 1])}</div>"
    return f"<div class=comment><div class=entry>{own}</div><div class=child>{reply}</div></div>"


def test_the_discussion_of_a_link_is_a_thread_whose_headers_may_outweigh_its_posts():
    header = "<a href=/u/1>{}</a> 188 points, and some more <time datetime=2024-05-01>17 hours ago</time> (2 children)"
    article = scored.parse(f"{H1}{nested(5, header)}", "forum")
    assert [(post.author, post.depth) for post in article.posts] == list(zip(NAMES[::-1], range(5), strict=True))
    assert "points" not in article.posts[0].text


def test_comments_under_a_story_are_no_thread_and_may_be_signed_without_a_date():
    comments = nested(5, "by <a href=/1>{} of the Quay</a>").replace("data-score=", "data-score=-1")
    article = scored.guess(f"<article>{H1}{p(700)}{p(700)}</article>{comments}", comments=True)
    assert (article.page_type, len(article.posts)) == ("article", 5)
