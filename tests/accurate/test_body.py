"""The whole body and nothing else: each kind of fault in other markup than its case has."""

import pytest
from helpers import BODY, SENTENCES, URL, parse, prose

from readability import Readability
from readability._accurate.declared.head import Head
from readability._accurate.pages.policies import decide
from readability._accurate.read import read
from readability._accurate.score.outline import Outline
from readability._dom.page import load

TITLE = "Life at the harbour office"
H1 = f"<h1>{TITLE}</h1>"
MENU = '<div class="bar"><a href="/">Home</a> <a href="/a">About</a> <a href="/c">Contact</a></div>'
FOOT = "<div class=last><small>Printed by hand since the year of the comet</small></div>"
ONE, TWO, THREE, FOUR = (part + "</p>" for part in BODY.split("</p>")[:4])
TEXT = ONE + TWO + THREE + FOUR
FRAMES = {
    "semantic": "<header>{menu}</header><main><article>{h1}{lead}<div class=prose>{text}</div>{after}</article>{outside}</main><footer>{foot}</footer>",
    "plain": "{menu}<div id=w><div class=c>{h1}{lead}{text}{after}</div>{outside}</div>{foot}",
    "tables": "<table><tr><td colspan=2>{menu}<tr><td width=150>{menu}<td>{h1}{lead}<div>{text}</div>{after}</table>{outside}{foot}",
}


def html_of(frame, inner="", *, lead="", after="", outside="", text=None, title=TITLE):
    text = ONE + TWO + inner + THREE + FOUR if text is None else text
    parts = {"menu": MENU, "h1": f"<h1>{title}</h1>", "lead": lead, "text": text, "after": after}
    return f"<title>{title}</title><body>" + FRAMES[frame].format(**parts, outside=outside, foot=FOOT)


def story(frame, **parts):
    return parse(html_of(frame, **parts), mode="accurate", url=URL)


def name_of(parts):
    return "".join(parts.values())[:50] if isinstance(parts, dict) else None


KEPT = [
    {"inner": "<p>They call it the <button aria-describedby=t1>zebra</button> and leave it be.</p>"},
    {"inner": "<p>The keeper's word for it is <button class=gloss>zebra</button>.</p>"},
    {"inner": "<p><button data-tip=x>Zebra</button> is the keeper's word for the striped buoy.</p>"},
    {"inner": '<div class=zoom><button aria-label=Enlarge><span><img src="/zebra.jpg" width=900></span><svg/></button></div>'},
    {"inner": '<div class=pic><amp-img src="/zebra.jpg" width=900 height=600 layout=responsive></amp-img></div>'},
    {"inner": '<div class="widget widget--sidebar-style"><a href="/big.jpg"><img src="/zebra.jpg"></a></div>'},
    {"inner": '<div class="promo-image share-wrap"><img src="/zebra.jpg" width=900 alt="The animal on the quay"></div>'},
    {"inner": '<figure class="social-media"><img src="/zebra.jpg"><figcaption>On the quay.</figcaption></figure>'},
    {"inner": "<figure><blockquote><p>The tide waits.</p></blockquote><figcaption>Ada Zebra</figcaption></figure>"},
    {"inner": "<blockquote><p>The tide waits.</p><div class=author>Ada Zebra, pilot</div></blockquote>"},
    {"inner": "<form><div><label><input type=checkbox> 2 zebra buns</label></div><div><label><input type=checkbox> 1 egg</label></div></form>"},
    {"inner": "<form><ul><li><input type=checkbox id=a><label for=a>2 zebra buns</label><li><input type=checkbox id=b><label for=b>1 egg</label></ul><button>Add</button></form>"},
    {"inner": '<div class=title><h3><a href="/people/zebra">Ada Zebra, the pilot of the morning boat</a></h3></div>'},
    {"inner": "<table><thead><tr><th><a href='?by=a'>Zebra</a><th><button>Depth</button><tbody><tr><td>Gate<td>3<tr><td>Quay<td>4</table>"},
    {"inner": "<div class=versionchanged><p><span>Changed in version 2:</span> zebra added.</p></div>"},
    {"inner": "<ol><li>Run zebra:<pre>a</pre><li>Then:<pre>b</pre></ol>"},
    {"inner": "<aside class=sidebar><p class=sidebar-title>The zebra</p><p>It is a striped buoy, which marks the channel.</p></aside>"},
    {"inner": f'<section id="method.share"><h3>share()</h3><div>Zebra. {prose(120)}</div></section>'},
    {"inner": f'<section id="related-work"><h2>Prior studies</h2><p>Zebra. {prose(120)}</p></section>'},
    {"inner": "<table><tr><th>Pier<th>Remark" + "<tr><td>North<td class=comment><div>Zebra buoy is loose.</div>" * 3 + "</table>"},
    {"inner": '<p>It is <span class=katex><span class=katex-html aria-hidden=true>zebra=2</span></span> at noon.</p>'},
    {"after": "<section class=qa><h2>Questions</h2><details><summary>May I feed the zebra?</summary><p>No.</p></details><details><summary>Is there parking?</summary><p>Yes, behind the shed.</p></details></section>"},
    {"after": "<div class=faq-block><h2>Questions</h2><dl><dt>May I feed the zebra?<dd>No.<dt>Is there parking?<dd>Yes, behind the shed.</dl></div>"},
    {"lead": "<h2 class=deck>A zebra was seen on the quay on Monday, and nobody knows where it came from</h2><div>3 March 2024</div>"},
    {"lead": '<div class=photo><img src="/a.jpg" width=900><span>The zebra on the quay. Photo: Quay Press</span></div>'},
]  # fmt: skip


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("parts", KEPT, ids=name_of)
def test_content_is_kept(frame, parts):
    markdown = story(frame, **parts).to_markdown()
    assert "zebra" in markdown.lower()
    assert "Contact" not in markdown and "comet" not in markdown


def comments(box):
    return box.format(
        "".join(
            f"<div class=c><b>Reader {n}</b> <span>{n + 2} days ago</span><p>Zebra! {prose(300 + 90 * n)}</p></div>"
            for n in range(4)
        )
    )


CONSENT = (
    "<p>Zebra and its partners store cookies on your device to measure visits and to show you advertising. "
    "You may accept them all, refuse them, or choose for each purpose, and you may change your mind at any time.</p>"
) * 3 + "<button>Accept all</button> <button>Refuse</button>"
DROPPED = [
    {"outside": comments("<div id=comments>{}</div>")},
    {"outside": comments("<div class=discussion><h3>4 comments</h3>{}</div>")},
    {"outside": comments("<section><h2>Comments (4)</h2>{}</section>")},
    {"outside": comments("<div class=reactions><h2>Comments</h2>{}<form><textarea></textarea></form></div>")},
    {"outside": f"<div id=privacy-notice>{CONSENT}</div>"},
    {"outside": f'<div class=x9 style="position: fixed; bottom: 0">{CONSENT}</div>'},
    {"outside": f"<div class=cookiebar>{CONSENT}</div>"},
    {"inner": "<p>Advertisement</p><p>Read more: <a href=/z>The zebra that stayed for the winter</a></p>"},
    {"inner": "<div class=tag-list><h2 class=sr-only>Zebra topics</h2></div>"},
    {"after": "<h2>More about the zebra</h2><div class=slot></div>"},
]  # fmt: skip


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("length", ["short", "long"])
@pytest.mark.parametrize("parts", DROPPED, ids=name_of)
def test_furniture_is_dropped(frame, length, parts):
    text = None if length == "long" else ONE + parts.get("inner", "") + TWO
    article = story(frame, **parts, text=text)
    assert "zebra" not in article.to_text().lower()
    assert article.to_text().startswith(SENTENCES[0]) and article.posts == ()


@pytest.mark.parametrize("word", ["has-sidebar", "social-layout", "comments-on", "modal-root", "share", "footer-push"])
@pytest.mark.parametrize("holds_headline", [True, False])
def test_a_wrappers_class_is_no_evidence(word, holds_headline):
    wrapped = f'<div class="{word}">{H1}{TEXT}</div>' if holds_headline else f'{H1}<div class="{word}">{TEXT}</div>'
    notice = "<div class=info><p>Zebra features may be reprinted by schools and clubs, if they write to ask us first and name the paper.</p></div>"
    text = parse(f"<title>{TITLE}</title>{MENU}<div>{wrapped}</div>{notice}", mode="accurate").to_text()
    assert text.count("\n\n") == 3 and "Zebra" not in text


@pytest.mark.parametrize(
    "markup",
    [
        f'<x-a><template shadowroot="open">{ONE}<x-b><template shadowrootmode="closed">{TWO}</template></x-b>{THREE}{FOUR}</template></x-a>',
        f'<x-a><template shadowrootmode="open">{ONE}<slot name=b>Zebra</slot><slot></slot>{FOUR}</template>{THREE}<div slot=b>{TWO}</div></x-a>',
        f"{ONE}{TWO}<template><p>Zebra. {prose(300)}</p></template>{THREE}{FOUR}",
    ],
    ids=["nested", "slots", "inert"],
)
def test_a_shadow_root_is_read_as_it_is_shown(markup):
    assert story("plain", text=markup).to_text() == story("plain").to_text()
    decisions = Readability(html_of("plain", text=markup), mode="accurate").explain().decisions
    assert sum(decision.kept for decision in decisions) == 4


@pytest.mark.parametrize(
    ("place", "call"),
    [
        ('<!--$?--><template id="B:7"></template><div>Zebra…</div><p>One moment</p><!--/$-->', '$RC("B:7","late")'),
        ('<template id="P:2"></template>', '$RS("late","P:2")'),
        ('<div id="spot">Zebra…</div>', "swap('late', 'spot')"),
    ],
)
def test_a_streamed_part_goes_into_its_place(place, call):
    html = (
        html_of("semantic", text=ONE + place + FOUR)
        + f'<div hidden id="late">{TWO}{THREE}</div><script>{call}</script>'
    )
    assert parse(html, mode="accurate").to_text() == story("semantic").to_text()


SHORT_STORIES = {
    "ja": ("港の時計が直る", ["港の時計塔が、三年ぶりに動き始めた。", "修理は地元の職人が引き受け、歯車を一つずつ磨いた。", "正午には鐘も鳴るという。"], "子どものころから毎日見上げていたので、とても懐かしく、うれしい気持ちになりました。"),
    "zh": ("港口的钟修好了", ["港口的钟楼停了三年，今天重新走动起来。", "本地的工匠把齿轮一个个拆下擦亮。", "中午还会敲钟。"], "小时候每天都抬头看这座钟，现在听到消息，心里真是又怀念又高兴。"),
    "ko": ("항구의 시계가 고쳐졌다", ["항구의 시계탑이 삼 년 만에 다시 움직였다.", "수리는 마을의 장인이 맡았다.", "정오에는 종도 울린다."], "어릴 때부터 매일 올려다보던 시계라서 소식을 듣고 정말 반가웠습니다."),
    "el": ("Το ρολόι του λιμανιού", ["Το ρολόι του λιμανιού δούλεψε ξανά ύστερα από τρία χρόνια.", "Την επισκευή ανέλαβε ένας ντόπιος τεχνίτης.", "Το μεσημέρι θα χτυπά και η καμπάνα."], "Το κοιτούσα κάθε μέρα όταν ήμουν παιδί, και χάρηκα πολύ που το άκουσα."),
    "th": ("นาฬิกาท่าเรือเดินแล้ว", ["หอนาฬิกาที่ท่าเรือกลับมาเดินอีกครั้งหลังจากหยุดไปนานสามปี", "ช่างในท้องถิ่นเป็นผู้ซ่อมและขัดเฟืองทีละชิ้น", "ตอนเที่ยงระฆังจะดังด้วย"], "ตอนเด็กเงยหน้ามองทุกวัน พอได้ข่าวก็รู้สึกดีใจมากจริง"),
}  # fmt: skip


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("language", SHORT_STORIES)
def test_a_short_story_in_any_script(frame, language):
    title, paragraphs, remark = SHORT_STORIES[language]
    remarks = "".join(f"<li><b>{n}</b><p>{remark * n}</p>" for n in (1, 2, 3))
    text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    article = story(frame, title=title, text=text, outside=f"<div class=comment-area><ul>{remarks}</ul></div>")
    assert article.to_text() == "\n\n".join(paragraphs)


@pytest.mark.parametrize("hiding", ['style="visibility:hidden"', 'style="display:none"', "hidden", 'class="invisible"'])
def test_a_body_that_waits_for_a_script_is_kept(hiding):
    title, paragraphs, _ = SHORT_STORIES["zh"]
    text = f"<div {hiding}>{''.join(f'<p>{paragraph}</p>' for paragraph in paragraphs)}</div>"
    assert story("semantic", title=title, text=text).to_text() == "\n\n".join(paragraphs)


def test_paragraphs_that_only_breaks_part():
    text = f"<font size=2>{'<br><br>'.join(SENTENCES[:4])}<br><br><a href=/p>Print</a> | <a href=/m>Mail</a></font>"
    assert story("tables", text=text).to_text() == "\n\n".join(SENTENCES[:4])


def test_the_next_story_is_no_part_of_this_one():
    following = (
        f"<article><h1>The zebra that stayed</h1><div class=prose>{f'<p>Zebra. {prose(300)}</p>' * 5}</div></article>"
    )
    assert story("semantic", text=TEXT * 2, outside=following).to_text() == story("semantic", text=TEXT * 2).to_text()


def test_a_pull_quote_comes_once():
    quoted = ONE.removeprefix("<p>").removesuffix("</p>")
    assert story("semantic", inner=f"<blockquote><p>{quoted}</p></blockquote>").to_text().count(quoted) == 1


@pytest.mark.parametrize(
    "figure",
    [
        "<figure><img src=/a.jpg><figcaption>Zebra on the quay</figcaption></figure>",
        "<div class=wp-caption><img src=/a.jpg><p class=wp-caption-text>Zebra on the quay</p></div>",
        "<div class=b><div><img src=/a.jpg></div><div class=t>Zebra on the quay</div></div>",
        "<p><img src=/a.jpg></p><p><em>Zebra on the quay</em></p>",
        "<p><img src=/a.jpg></p><p>Photo: Zebra Press</p>",
    ],
)
def test_a_caption_stays_and_can_be_left_out(figure):
    article = story("semantic", inner=figure)
    assert "Zebra" in article.to_text() and "Zebra" in article.to_markdown()
    assert article.to_text(captions=False) == story("semantic").to_text()


def test_a_table_or_list_stays_whole():
    rows = "".join(f"<tr><td>{cell}<td>{n}" for n, cell in enumerate([*SENTENCES[:3], "<a href=/z>Zebra</a>"]))
    items = "".join(f"<li>{item}" for item in [*SENTENCES[:3], "<a href=/y>Share</a>"])
    assert "Zebra" in story("semantic", after=f"<table>{rows}</table>").to_text()
    assert "Share" in story("semantic", after=f"<ul>{items}</ul>").to_text()


def test_a_credit_is_not_glued_to_its_caption():
    figure = "<figure><img src=/a.jpg><figcaption>On the quay.<span>Quay Press</span> (<span>1921</span>)</figcaption></figure>"
    assert "On the quay. Quay Press (1921)" in story("semantic", inner=figure).to_text()


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param('<div><button><img src="/zebra-close.svg"></button></div>', id="a button"),
        pytest.param(
            "<div>"
            + "<div><div><a href=/s><img src=/zebra.jpg></a></div><div><a href=/s>Buy now</a></div></div>" * 4
            + "</div>",
            id="teasers",
        ),
    ],
)
def test_the_picture_of_a_control_or_a_teaser_goes(markup):
    assert "zebra" not in story("semantic", text=TEXT + markup + TEXT.replace("The", "A")).content


def test_the_comments_under_a_long_story_do_not_make_it_a_thread():
    remark = (
        '<li class="comment depth-1"><div class=comment-author><b class=fn>Reader</b></div><div class=comment-meta>'
        f"3 May 2024 at 10:15</div><div class=comment-content><p>Zebra! {prose(150)}</p></div><div class=reply><a href=/r>Reply</a></div>"
    )
    article = story("semantic", text=BODY, outside=f"<div id=comments><ol class=comment-list>{remark * 2}</ol></div>")
    assert (article.page_type, article.posts) == ("article", ()) and "Zebra" not in article.content


def test_a_button_beside_a_heading_is_no_part_of_it():
    markdown = story("semantic", inner="<h2>Tides<button>Copy link</button></h2>").to_markdown()
    assert "\n## Tides\n" in markdown


def test_a_table_of_data_that_is_named_like_a_callout_stays_a_table():
    rows = "".join(f"<tr><th>Pier {n}<td>{SENTENCES[n]}" for n in range(3))
    assert (
        f"| Pier 2 | {SENTENCES[2]} |" in story("semantic", inner=f"<table class=infobox>{rows}</table>").to_markdown()
    )


def test_two_procedures_may_share_a_step():
    steps = "".join(f"<h2>Plan {name}</h2><ol class={name}><li>Open gate {name}.<li>{prose(90)}</ol>" for name in "ab")
    assert story("semantic", inner=steps).to_text().count(prose(90) + "\n") == 2


def test_versions_of_one_listing_stay_apart():
    code = '<pre><code class="language-js mjs">import a;</code><code class="language-js cjs">require(a);</code></pre>'
    assert "```js\nimport a;\n\nrequire(a);\n```" in story("semantic", inner=code).to_markdown()


def test_a_menu_that_was_never_closed_does_not_swallow_the_story():
    assert SENTENCES[2] in parse(f"<nav><a href=/>Home</a><div><h2>{TITLE}</h2>{BODY}</div>", mode="accurate").to_text()


def test_root_overrides_what_is_passed_over():
    html = f"<main>{H1}<p>Zebra. {prose(300)}</p></main><footer>{TEXT}</footer>"
    assert parse(html, mode="accurate", root="footer").to_text() == story("semantic").to_text()


CARDS = "".join(
    f"<div class=card><div class=n><a href=/{n}>Bean {n}</a></div><p>{prose(60 + n)}</p><a href=/b>Buy</a></div>"
    for n in range(5)
)


def test_every_card_of_a_listing_keeps_the_same_parts():
    sheet = read(
        page := load(f"<title>Seeds</title><h1>Seeds</h1><div>{CARDS}</div>"), Head(page, json_ld=True).declared()
    )
    for block in sheet.blocks:
        block.score = -5 if block.text in ("Buy", "Bean 3") else 3
    decide(Outline(sheet), "listing")
    assert [block.text for block in sheet.blocks if block.kept] == [
        text for n in range(5) for text in (f"Bean {n}", prose(60 + n))
    ]


def test_a_hidden_tooltip_does_not_break_its_sentence():
    markup = "<div>The tide <span>turns<div hidden>A change of direction</div></span> at noon, as all of us know.</div>"
    assert "\nThe tide turns at noon, as all of us know.\n" in story("semantic", inner=markup).to_text()
