"""Questions and answers, and discussions that nest."""

import pytest
import scored
from helpers import SENTENCES
from stories import json_ld

from readability import Article
from readability._accurate.pages.thread.headers import as_count

TITLE = "Why is the door green?"
PEOPLE = ["ada", "bruno", "cleo", "dara", "emil"]
POST = """<div class="{kind}" {attrs}><div class=side data-score=-9><div class=vote-count>{votes}</div></div>
<div class=main><div class=text {body}><p>{text}</p></div><div class=foot data-score=-9>{editor}
<div class=user-info><div>answered <time datetime="2024-03-0{day}">March</time></div><div class=user-name><a href=/users/{day}>{name}</a></div>
<div><span class=reputation-score>9,999</span> <span class=badge>3 gold</span></div></div></div>{remarks}</div></div>"""
REMARK = (
    "<li class=remark itemscope itemtype=https://schema.org/Comment><div class=text-and-form><p itemprop=text>Remark by {0}, "
    "who doubts all of this.</p><div><a class=user itemprop=author href=/users/9>{0}</a></div></div></li>"
)


def post(number, kind="answer", **parts):
    usual = {"attrs": "", "body": "", "editor": "", "remarks": "", "votes": 12 - 7 * number}
    return POST.format(**usual | parts, kind=kind, text=SENTENCES[number], day=number + 1, name=PEOPLE[number])


def thread(*posts, head="", **options):
    return scored.parse(f"<title>{TITLE}</title>{head}<h1>{TITLE}</h1><div>{''.join(posts)}</div>", "forum", **options)


def test_votes_and_the_accepted_answer_are_fields_and_not_text():
    article = thread(post(0, "question"), post(1, "answer accepted-answer"), post(2))
    assert [(each.author, each.score, each.accepted, each.text) for each in article.posts] == [
        ("ada", 12, False, SENTENCES[0]), ("bruno", 5, True, SENTENCES[1]), ("cleo", -2, False, SENTENCES[2]),
    ]  # fmt: skip
    line = "bruno · 2024-03-02 · 5 votes · accepted answer"
    stored = Article.from_dict(article.to_dict(full=True))
    assert line in stored.to_text() and line in stored.to_markdown().replace("**", "")
    assert "</time> · 5 votes · accepted answer</header>" in stored.to_html()
    assert "votes" not in article.to_text(captions=False)


def test_declared_votes_come_first():
    answers = [{"@type": "Answer", "text": text, "upvoteCount": 40, "downvoteCount": 1} for text in SENTENCES[1:3]]
    head = json_ld(
        {"@type": "Question", "text": SENTENCES[0], "suggestedAnswer": answers[0], "acceptedAnswer": answers[1]}
    )
    posts = thread(post(0), post(1), post(2), head=head).posts
    assert [(each.score, each.accepted) for each in posts] == [(12, False), (39, False), (39, True)]


@pytest.mark.parametrize(
    ("shown", "count"),
    [("417", 417), ("−3", -3), ("+2", 2), ("1,204", 1204), ("1.2k", 1200), ("12 points", 12), (3.0, 3), ("Vote", None), (1e99, None)],
)  # fmt: skip
def test_a_count_of_votes(shown, count):
    assert as_count(shown) == count


def test_a_question_is_not_credited_to_its_editor():
    editor = "<div class=user-info><div>edited <time datetime=2024-04-01>April</time></div><div class=user-name><a href=/users/7>zoe</a></div></div>"
    article = thread(post(0, editor=editor), post(1), post(2))
    assert (article.authors, article.published_time) == (("ada",), "2024-03-01")


@pytest.mark.parametrize(
    "box", [pytest.param("class=comments data-score=-2", id="in a named box"), pytest.param("", id="in a plain box")]
)
def test_the_comments_on_an_answer_are_posts_one_level_below_it(box):
    remarks = f"<div {box}><ul>{REMARK.format('yan')}{REMARK.format('zoe')}</ul></div>"
    posts = [
        post(n, attrs="itemscope itemtype=Answer", body="itemprop=text", remarks=remarks * (n == 1)) for n in range(3)
    ]
    found = thread(*posts, comments=True)
    assert [(each.author, each.depth) for each in found.posts] == [
        ("ada", 0),
        ("bruno", 0),
        ("yan", 1),
        ("zoe", 1),
        ("cleo", 0),
    ]
    assert "Remark" not in found.to_text() and len(thread(*posts).posts) == 3


def test_a_comment_that_is_signed_at_its_foot_keeps_its_own_name():
    form = "<li><span>Remark by {0}, who doubts all of this.</span><div><a class=user href=/users/9>{0}</a></div></li>"
    remarks = f"<div class=comments data-score=-2><ul>{''.join(map(form.format, ('xia', 'yan', 'zoe')))}</ul></div>"
    found = thread(*(post(n, body="itemprop=text", remarks=remarks * (n == 1)) for n in range(3)), comments=True)
    assert [each.author for each in found.posts] == ["ada", "bruno", "xia", "yan", "zoe", "cleo"]


def reply(number):
    head = f"<div class=head data-score=-9><a class=user href=/u/{number}>user{number}</a> <time datetime=2024-03-05>today</time></div>"
    return f"{head}<div class=text><p>Reply {number}. {SENTENCES[number % 5]}</p></div>"


def test_a_deep_discussion_keeps_its_replies_authors_and_depth():
    nested = "".join(f"<div class=entry>{reply(n)}<div class=children>" for n in range(30))
    assert [(each.author, each.depth) for each in thread(nested).posts] == [(f"user{n}", n) for n in range(30)]


@pytest.mark.parametrize(
    "indent", ["<td indent={0}></td>", "<td><img src=s.gif height=1 width={0}0></td>", "<td style='padding-left: {0}0px'></td>"]
)  # fmt: skip
def test_a_discussion_in_tables_has_its_depth_in_the_indent(indent):
    depths = [0, 1, 2, 1, 0]
    rows = (
        f"<tr class=row><td><table><tr>{indent.format(depth)}<td>{reply(n)}</td></tr></table></td></tr>"
        for n, depth in enumerate(depths)
    )
    posts = thread(f"<table>{''.join(rows)}</table>").posts
    assert [(each.author, each.depth) for each in posts] == [(f"user{n}", depth) for n, depth in enumerate(depths)]
