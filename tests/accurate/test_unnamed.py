"""Furniture that no class names is known by what it holds."""

import pytest
import scored
from helpers import BODY, SENTENCES, URL, page, parse, prose
from stories import meta, story

TITLE = "Swing bridge closed until Friday"
SHORT = f"<title>{TITLE}</title><div class=entry><h1>{TITLE}</h1><p>{SENTENCES[0]}</p><p>{SENTENCES[2]}</p></div>"
NOTICE = f"<p>Zebra and its partners process personal data on your device. {prose(200)}</p><p>{prose(300)}</p>"
REPLIES = "".join(
    f"<div class=c><div><b>Reader</b> {n + 2} days ago</div><p>Zebra. {prose(250 + 60 * n)}</p></div>" for n in range(4)
)


@pytest.mark.parametrize(
    ("markup", "rule"),
    [
        pytest.param(f"<div class=x1>{NOTICE}<button>Accept all</button></div>", "dialog", id="an accept button"),
        pytest.param(f"<section><div>{NOTICE}</div><a href=#>I agree</a></section>", "dialog", id="an agree link"),
        pytest.param(f"<div>{NOTICE}<button>Read on</button></div>", "score", id="another button"),
        pytest.param(f"<div><h3>Comments</h3>{REPLIES}</div>", "comments", id="a Comments heading"),
        pytest.param(f"<div><h3>4 thoughts on the bridge</h3>{REPLIES}</div>", "comments", id="a counted heading over dated replies"),
        pytest.param(f"<div><h3>4 lamps for the bridge</h3>{REPLIES.replace('days ago', 'pounds')}</div>", "score", id="a counted heading over other things"),
        pytest.param(f"<div><h3>Comments</h3><p>Zebra. {prose(200)}</p></div>", "score", id="a Comments heading over one paragraph"),
    ],
)  # fmt: skip
def test_consent_and_comments_do_not_outweigh_a_short_story(markup, rule):
    assert scored.fate(SHORT + markup) == (rule == "score", rule)


@pytest.mark.parametrize(
    ("markup", "is_kept"),
    [
        ("<ul><li><button>Zebra</button>: the warm layer</li></ul>", True),
        ("<p>It ends at the <span><button>Zebra</button></span>.</p>", True),
        ("<p>See also the <button>Zebra</button></p>", True),
        ("<p>That is all of it. <button>Zebra</button></p>", False),
        ("<div>Share with friends <button>Zebra</button></div>", False),
    ],
)
def test_a_button_may_be_a_word_of_its_sentence(markup, is_kept):
    assert ("Zebra" in scored.parse(page(markup)).to_text()) is is_kept


KOREAN = "<p>마을의 오래된 물레방아가 육십 년 만에 다시 돌기 시작했다. 주민들은 아침부터 다리 위에 모였다.</p>" * 3


@pytest.mark.parametrize(
    ("lang", "text", "closing"),
    [
        (
            "ko",
            KOREAN,
            "<p>홍길동 기자 Zebra@example.com</p><p>Zebra일보의 콘텐츠는 무단 전재와 복사를 금합니다.</p><p>▶ Zebra일보를 구독하세요</p>",
        ),
        ("en", BODY, "<p>The Zebra Gazette, 2024. All rights reserved by its owners.</p>"),
    ],
    ids=["ko", "en"],
)
def test_a_closing_notice_goes_wherever_its_words_stand(lang, text, closing):
    assert "Zebra" not in scored.parse(f"<html lang={lang}><div>{text}{closing}</div>").to_text()
    assert "Zebra" in scored.parse(f"<html lang={lang}><div>{text}{closing}{text}</div>").to_text()


@pytest.mark.parametrize(
    ("line", "is_kept"), [("Zebra, 5 min read", False), ("2024-05-16 11:26 | Zebra", False), ("16.05.2024 11:26 Zebra seen on the quay", True)]
)  # fmt: skip
def test_a_dateline_does_not_open_the_body(line, is_kept):
    assert scored.fate(f"<div><p>{line}</p>{BODY}</div>")[0] is is_kept


OWN = "Rotating logs without losing lines"


@pytest.mark.parametrize(
    ("title", "top", "expected"),
    [
        ("Small Servers", "<header><h1>Small Servers</h1></header>", OWN),
        ("Blog | Small Servers", "<h1 class=site-title>Small Servers</h1>", OWN),
        ("Small Servers - on little machines", "<h1><a href=/>Small Servers</a></h1><p>on little machines</p>", OWN),
        ("Small Servers", "<h1>Small Servers</h1>", "Small Servers"),
        ("Small Servers", "<article><header><h1>Small Servers</h1></header>", "Small Servers"),
        (
            "Small servers and their care",
            "<header><h1>Small servers and their care</h1></header>",
            "Small servers and their care",
        ),
    ],
)
def test_a_sites_name_is_not_the_title_though_it_is_all_that_is_declared(title, top, expected):
    assert scored.parse(f"<title>{title}</title>{top}<div><h2>{OWN}</h2>{BODY}</div>").title == expected


@pytest.mark.parametrize(
    ("markup", "has_article"),
    [
        pytest.param("<header><h1>Courier</h1><p>News from the harbour since the great flood</p></header><main></main>", False, id="a header and an empty main"),
        pytest.param("<div>Loading, please wait…</div><div>© Harbour Courier and its many owners</div>", False, id="a loading notice"),
        pytest.param(f"<main><p>{SENTENCES[0]}</p></main>", True, id="one sentence in main"),
        pytest.param(f"<div id=content></div>{BODY}", True, id="text beside an empty box"),
    ],
)  # fmt: skip
def test_the_frame_of_an_empty_page_is_no_article(markup, has_article):
    assert (scored.parse(f"<title>Courier</title>{markup}") is not None) is has_article


@pytest.mark.parametrize(
    ("notes", "marks", "is_kept"),
    [
        ("<div class=endnotes><p>Zebra</p></div>", "<sup>1</sup>", True),
        ("<ol><li>Zebra<li>Ox</ol>", "<sup>[1]</sup> and<sup>[2]</sup>", True),
        ("<ol><li>Zebra<li>Ox</ol>", "<sup>1</sup> and<sup>2</sup>", True),
        ("<ol><li>Zebra<li>Ox<li>Elk</ol>", "<sup>1</sup> and<sup>2</sup>", False),
        ("<ol><li><a href=/z>Zebra</a><li><a href=/o>Ox</a></ol>", "<sup>1</sup> and<sup>2</sup>", False),
        ("<div class=endnotes><p>Zebra</p></div>", " m<sup>2</sup>", False),
    ],
)
def test_notes_after_the_article_stay_if_it_has_their_marks(notes, marks, is_kept):
    assert scored.fate(page(f"<p>{SENTENCES[0]}{marks}</p>", after=f"<div data-score=-9>{notes}</div>"))[0] is is_kept


@pytest.mark.parametrize(
    ("markup", "authors"),
    [
        pytest.param({"lead": "<p>“The Mill at Low Water” by Edwin Marlstone</p>"}, (), id="a work by someone"),
        pytest.param({"lead": "<p><a href=/profile/gazette>Mastodon</a></p>"}, (), id="a profile link"),
        pytest.param({"lead": "<p>Ada Marsh, Senior Writer and Ben Reed, Editor, Example Labs</p>"}, ("Ada Marsh", "Ben Reed"), id="two names with job titles"),
        pytest.param({"head": meta("DC.creator", "van der Berg, Ada")}, ("Ada van der Berg",), id="surname first with particles"),
    ],
)  # fmt: skip
def test_no_author_is_better_than_a_wrong_one(markup, authors):
    assert story(**markup).authors == authors


SCRIPT = "<script>layer.push({{publishDate: '2024-03-05', {}}})</script>"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        pytest.param({"head": SCRIPT.format("")}, "2024-03-05", id="one in a script"),
        pytest.param({"head": SCRIPT.format("other: {datePublished: '2023-01-01'}")}, None, id="two in a script"),
        pytest.param({"head": meta("photo:uploaded", "2024-03-05")}, "2024-03-05", id="an upload meta"),
        pytest.param({"head": meta("event:date", "2024-03-05")}, None, id="an event meta"),
        pytest.param({"body": f"<p>Bonn, 5 March 2024 – {prose(200)}</p>{BODY}"}, "2024-03-05", id="a dateline"),
        pytest.param({"body": f"<p>On 5 March 2024 the gates were hung. {prose(200)}</p>{BODY}"}, None, id="in a sentence"),
        pytest.param({"body": f"{BODY * 2}<p class=post-date>5 March 2024</p>{BODY * 2}"}, "2024-03-05", id="named amid the body"),
        pytest.param({"lead": "<p>Ada Marsh, 5.3.24</p>", "root": "lang=de"}, "2024-03-05", id="a short date after a name"),
        pytest.param({"lead": "<p>Version 5.3.24</p>", "root": "lang=de"}, None, id="a version number"),
    ],
)  # fmt: skip
def test_a_date_that_is_the_only_one_of_its_kind(markup, expected):
    assert story(**markup).published_time == expected


@pytest.mark.parametrize(
    "caption",
    ["<figcaption aria-hidden=true>{}</figcaption>", "<figcaption><span aria-hidden=true>{}</span></figcaption>"],
)
def test_a_lead_picture_keeps_a_caption_that_screen_readers_skip(caption):
    figure = f"<figure><img src=/a.jpg>{caption.format('The bridge at low water in May')}</figure>"
    html = (
        f"<div data-score=-9><div><h1>{TITLE}</h1></div><div><h2>Photographs</h2>{figure}</div></div><div>{BODY}</div>"
    )
    assert (
        scored.parse(html)
        .to_markdown()
        .startswith("![](https://example.com/a.jpg)\n\n*The bridge at low water in May*")
    )


def test_reacts_stand_in_goes_whatever_it_is():
    body = f'{BODY}<!--$?--><template id="B:0"></template><h2>Zebra</h2><!--/$-->{BODY}'
    late = f'<div hidden id="S:0"><p>Okapi. {prose(90)}\x01</p></div><script>$RC("B:0","S:0")</script>'
    text = parse(f"<article>{body}</article>{late}", mode="accurate", url=URL).to_text()
    assert "Zebra" not in text and text.index("Okapi") < len(text) * 0.6
