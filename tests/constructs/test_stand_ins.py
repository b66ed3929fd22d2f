"""What the markup only stands for: pictures and players that wait for a script, and text that is drawn or encoded."""

import pytest
from generators import article_with, markdown_of, text_of
from helpers import prose
from snippets import cases

SITE = "https://example.com"
LONG = prose(90)


def encoded(text):
    return bytes([0x42, *(byte ^ 0x42 for byte in text.encode())]).hex()


@cases(
    pytest.param(
        "<div class=youtube-player data-id=abcdefghijk><div class=play></div></div>",
        "[Video](https://www.youtube.com/watch?v=abcdefghijk)",
        id="a player with an id",
    ),
    pytest.param(
        '<p><lite-vimeo videoid=1234567 title="The gates"></lite-vimeo></p>',
        "[The gates](https://vimeo.com/1234567)",
        id="lite-vimeo",
    ),
    pytest.param(
        "<div data-youtube-id=abcdefghijk><p>Load this video, and tell its host about it?</p><button>Yes</button></div>",
        "[Video](https://www.youtube.com/watch?v=abcdefghijk)",
        id="a consent notice",
    ),
    pytest.param(
        '<div data-src="https://player.vimeo.com/video/1"><img src=/still.jpg></div>',
        "[Video](https://vimeo.com/1)",
        id="a still with data-src",
    ),
    pytest.param("<div class=card data-id=abcdefghijk></div>", "", id="a card with an id"),
    pytest.param(
        '<iframe src="https://maps.example.net/view?q=quay"></iframe>',
        "[Embedded content](https://maps.example.net/view?q=quay)",
        id="a map",
    ),
    pytest.param(
        '<div><iframe title="Tides in May" data-src="//x.example.net/a/1"></iframe></div>',
        "[Tides in May](https://x.example.net/a/1)",
        id="a lazy frame with a title",
    ),
    pytest.param(
        '<iframe src="https://x.example.net/embed/1" width=600 height=400></iframe>',
        "[Embedded content](https://x.example.net/embed/1)",
        id="a large embed",
    ),
    pytest.param('<iframe title="Advertisement" src="https://x.example.net/a"></iframe>', "", id="an advert by title"),
    pytest.param('<figure><iframe src="https://ads.example.net/a"></iframe></figure>', "", id="an advert by host"),
    pytest.param(
        '<iframe title="Tides" src="https://x.example.net/a" width=1 height=1></iframe>', "", id="a one-pixel frame"
    ),
    pytest.param('<iframe title="Tides" src="javascript:a()//"></iframe>', "", id="a script address"),
    pytest.param('<iframe src="https://x.example.net/a"></iframe>', "", id="an unknown frame"),
    pytest.param(
        '<iframe src="https://x.example.net/a" width=600 height=400></iframe>', "", id="a large unknown frame"
    ),
    pytest.param(
        f"<audio controls><p>Sorry, no sound here. {LONG} <a href=/wheel.mp3>Get it</a>.</p></audio>",
        f"[Audio]({SITE}/wheel.mp3)",
        id="audio",
    ),
    pytest.param("<video><source src=/a.mp4><track src=/a.vtt>No video.</video>", f"[Video]({SITE}/a.mp4)", id="video"),
)
def test_a_player_or_a_chart_leaves_a_link(html, expected):
    assert markdown_of(html) == expected
    shown = article_with(html).to_html()
    assert "<iframe" not in shown and ("example.net" in shown) == ("example.net" in expected)


@cases(
    pytest.param(
        '<img src="/blank.gif" bigsrc="/mill.webp?v=2" alt="The mill">',
        f"![The mill]({SITE}/mill.webp?v=2)",
        id="an unknown lazy attribute",
    ),
    pytest.param("<img src=/mill.jpg data-zoom=/big.jpg>", f"![]({SITE}/mill.jpg)", id="a zoom address"),
    pytest.param(
        '<div role=img aria-label="The mill" style="background: #000 url(/mill.jpg)"></div>',
        f"![The mill]({SITE}/mill.jpg)",
        id="a background with a role",
    ),
    pytest.param("<figure><span data-bg=/mill.jpg></span></figure>", f"![]({SITE}/mill.jpg)", id="data-bg in a figure"),
    pytest.param('<div class=divider style="background-image:url(/dots.png)"></div>', "", id="a divider"),
    pytest.param(
        '<figure><div style="background-image: url(/mill.jpg)"></div></figure>',
        f"![]({SITE}/mill.jpg)",
        id="a background in a figure",
    ),
    pytest.param(
        '<figure><div style="background-image: url(/mill.jpg)">Gate</div></figure>',
        "*Gate*",
        id="a background behind text",
    ),
    pytest.param(
        "<div><img class=lqip src=/a.jpg alt=Mill><img src=/b.jpg alt=Mill></div>",
        f"![Mill]({SITE}/b.jpg)",
        id="a placeholder",
    ),
    pytest.param(
        "<figure><a href=/x><img src=/w/1200/wheel.jpg></a><div><img src=/w/60/wheel.jpg></div></figure>",
        f"[![]({SITE}/w/1200/wheel.jpg)]({SITE}/x)",
        id="a small copy",
    ),
    pytest.param(
        "<div><img src=/a/wheel.jpg alt=Before> <img src=/b/wheel.jpg alt=After></div>",
        f"![Before]({SITE}/a/wheel.jpg) ![After]({SITE}/b/wheel.jpg)",
        id="before and after",
    ),
    pytest.param(
        f'<p>{LONG}<img src="https://count.example/a" style="width:1px"><img src="https://count.example/b" width=0 height=0></p>',
        LONG,
        id="tracking pixels",
    ),
    pytest.param(
        f'<p>{LONG}<noscript><img src="https://count.example/a" width=1 height=1></noscript><img src=/img/white_spacer.gif></p>',
        LONG,
        id="a pixel in noscript and a spacer",
    ),
    pytest.param("<img src=/pixel-8-review.jpg>", f"![]({SITE}/pixel-8-review.jpg)", id="pixel in a file name"),
    pytest.param(
        "<figure><button><img src=/mill.jpg><span>Enlarge</span></button></figure>",
        f"![]({SITE}/mill.jpg)",
        id="an enlarge button",
    ),
    pytest.param("<div><button><img src=/share.png><span>Share</span></button></div>", "", id="a share button"),
    pytest.param(
        '<p><img src=/e.svg alt="a = b + c" width=90 height=18></p>',
        f"![a = b + c]({SITE}/e.svg)",
        id="an alt that is no TeX",
    ),
    pytest.param('<p><img src=/e.svg alt="\\frac{a}{b}" height=18></p>', "$\\frac{a}{b}$", id="an alt that is TeX"),
)
def test_a_picture_is_there_once_if_a_reader_would_see_it(html, expected):
    assert markdown_of(html) == expected


@cases(
    pytest.param(
        f'<p>{LONG} <img src=/e.png alt="👍🏽"><img class=smilie src=/s.gif alt=":-)"></p>',
        f"{LONG} 👍🏽:-)",
        id="emoji and smileys",
    ),
    pytest.param(f'<p><img src=/t.png alt="T">{LONG[1:]}</p>', LONG, id="an initial"),
    pytest.param(f'<p><span><img class=initial src=/t.png alt="T"></span>{LONG[1:]}</p>', LONG, id="a wrapped initial"),
    pytest.param(
        f'<p>{LONG} <img src=/a.png alt="A"> <img src=/m.png alt="磨坊"></p>',
        LONG,
        id="short alts that are no initials",
    ),
    pytest.param(
        f'<p>{LONG} <span data-cfemail="{encoded("é@4.2")}">[email protected]</span></p>',
        f"{LONG} é@4.2",
        id="an encoded address",
    ),
    pytest.param(
        f'<p>{LONG} <span data-cfemail="zz">[email protected]</span></p>',
        f"{LONG} [email protected]",
        id="a badly encoded address",
    ),
    pytest.param(f"<p>{LONG} Hafen&shy;meister<span>&shy;</span>in.</p>", f"{LONG} Hafenmeisterin.", id="soft hyphens"),
    pytest.param(
        f"<p>{LONG} <span style='display:inline-flex'><b>Oak</b><i>ash</i></span></p>",
        f"{LONG} Oak ash",
        id="flex items",
    ),
    pytest.param(
        f"<p>{LONG} <span class=a>Oak table</span><span class=b>200 cm</span> <span class=a>Java</span><span class=b>Script</span></p>",
        f"{LONG} Oak table 200 cm JavaScript",
        id="adjacent spans",
    ),
)
def test_text_is_as_a_reader_sees_it(html, expected):
    assert text_of(html) == expected
    markdown_of(html)


def test_an_encoded_link_is_an_address_again():
    html = f'<p>{LONG} <a href="/cdn-cgi/l/email-protection#{encoded("ada@example.com")}">Write</a>.</p>'
    assert markdown_of(html) == f"{LONG} [Write](mailto:ada@example.com)."


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('<i class="fa fa-check"></i>', "✓"),
        ('<span><svg class=i><use href="#icon-x"/></svg></span>', "✗"),
        ("<svg class=i><title>Partly</title></svg>", "Partly"),
        ('<img src=/y.png alt="Included" width=16>', "Included"),
        ('<i class="fa fa-check"></i> Soon', "Soon"),
        ('<span class="px-2 no-wrap"></span>', ""),
    ],
)
def test_an_icon_that_is_all_of_its_cell_says_what_it_means(cell, expected):
    rows = f"<tr><th>Feature<th>Free<tr><td>Pruning by age<td>{cell}<tr><td>Size ceiling<td>No"
    assert f"| Pruning by age | {expected} |" in markdown_of(f"<table>{rows}</table>")


NOTE = "The scales read to the nearest five grams."


@cases(
    pytest.param(
        f"<p>{LONG}<sup class=fn>2<span hidden>{NOTE}</span></sup></p>",
        f"{LONG}[^1]\n\n[^1]: {NOTE}",
        id="a hidden note in its mark",
    ),
    pytest.param(
        f"<p>{LONG}<button>1</button><span class='note-body hidden'>{NOTE}</span> So.</p>",
        f"{LONG}[^1] So.\n\n[^1]: {NOTE}",
        id="a hidden note after a button",
    ),
    pytest.param(f"<p>{LONG}<span class=menu hidden>{NOTE}</span></p>", LONG, id="a hidden menu"),
    pytest.param(
        f"<p>{LONG}<sup><a href=#n>1</a></sup><span class=marginnote>{NOTE}</span></p><ol><li id=n>{NOTE} <a href=#r>↩</a></li></ol>",
        f"{LONG}[^1]\n\n[^1]: {NOTE}",
        id="a margin copy of a footnote",
    ),
    pytest.param(
        f'<p>{LONG} <span class=formula data-tex="a^2"><span>a</span><span>2</span></span></p>',
        f"{LONG} $a^2$",
        id="data-tex",
    ),
    pytest.param(f'<p>{LONG} <span data-latex="a^2"></span></p>', f"{LONG} $a^2$", id="empty with data-latex"),
    pytest.param(f'<p data-formula="sum">{LONG}</p>', LONG, id="data-formula on prose"),
)
def test_notes_and_formulas_that_wait_in_the_markup(html, expected):
    assert markdown_of(html) == expected


def word_item(mark, text, level=1):
    return f'<p style="mso-list:l0 level{level} lfo1"><span>{mark}<span>&nbsp; </span></span>{text}</p>\n'


@cases(
    pytest.param(
        "<ol type=I start=3><li>Oak<li><p>Ash</p><li value=9>Elm</ol>",
        "- III. Oak\n- IV. Ash\n- IX. Elm",
        id="Roman numerals",
    ),
    pytest.param(
        '<ol style="list-style-type: lower-alpha" reversed><li>Oak<li>Ash</ol>',
        "- b. Oak\n- a. Ash",
        id="reversed letters",
    ),
    pytest.param("<ol class=upperalpha start=26><li>Oak<li>Ash</ol>", "- Z. Oak\n- 27\\. Ash", id="past Z"),
    pytest.param(
        "<ol><li><span>1.</span> Oak<li><span>5.</span> Ash</ol>", "1. Oak\n2. 5\\. Ash", id="numbers written out"
    ),
    pytest.param(
        word_item("3.", "Oak") + word_item("o", "Young", 2) + word_item("o", "Old", 2) + word_item("4.", "Ash"),
        "3. Oak\n   - Young\n   - Old\n4. Ash",
        id="a list from Word",
    ),
    pytest.param(
        f"<p><span>•</span> Oak</p><p>{LONG}</p><p><span>•</span> Ash</p>",
        f"- Oak\n\n{LONG}\n\n- Ash",
        id="bullets in paragraphs",
    ),
    pytest.param(f"<p><span>o</span> {LONG}</p>", f"o {LONG}", id="a lone letter o"),
    pytest.param(
        f"<table><tr><td></td><td>1.2.</td><td>{LONG}</td></tr></table>",
        f"1.2. {LONG}",
        id="a numbered clause in a table",
    ),
    pytest.param(
        f"<table><tr><td>Oak</td><td>{LONG}</td></tr></table>",
        f"| Oak | {LONG} |\n| --- | --- |",
        id="a word beside text in a table",
    ),
    pytest.param(f"<p><i style='font-style:normal'>{LONG}</i></p>", LONG, id="italics switched off"),
    pytest.param(
        "<pre class=plantuml>\n  a -> b\n  b -> c\n</pre>",
        "```plantuml\na -> b\nb -> c\n```",
        id="indented diagram source",
    ),
    pytest.param(
        "<pre>" + "".join(f"<div><b>{n}</b><span>step {n}</span></div>" for n in (7, 8)) + "</pre>",
        "```\nstep 7\nstep 8\n```",
        id="line numbers in code",
    ),
    pytest.param(
        "<pre><span><b>1</b> apple</span>\n<span><b>2</b> pears</span></pre>",
        "```\n1 apple\n2 pears\n```",
        id="numbers that are the code",
    ),
)
def test_lists_and_code_have_their_own_marks(html, expected):
    assert markdown_of(html) == expected


def test_the_sides_of_an_aligned_equation_are_one_display():
    cells = "".join(f'<td><math alttext="\\displaystyle {tex}"><mi>x</mi></math></td>' for tex in ("P", "=E/t"))
    assert markdown_of(f"<table><tr>{cells}<td>(2)</td></tr></table>") == "$$P =E/t$$\n\n(2)"


def test_mathjax_without_mathml_keeps_its_limits():
    def drawn(tag, *inner):
        return f"<mjx-{tag}>{''.join(inner)}</mjx-{tag}>"

    n, total, i = (drawn("mi", f'<mjx-c class="mjx-c{code} TEX-I"></mjx-c>') for code in ("1D45B", "2211", "1D456"))
    formula = drawn(
        "munderover", drawn("over", n), drawn("box", drawn("munder", drawn("base", total), drawn("under", i)))
    )
    assert markdown_of(f"<p>{LONG} <mjx-container jax=CHTML>{formula}</mjx-container></p>") == f"{LONG} $\\sum_i^n$"


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("/file.php?id=1", "/file.php?id=2", 2),
        ("/11/original.jpg", "/12/original.jpg", 2),
        ("/w_20/mill-race.jpg", "/w_900/mill-race.jpg", 1),
        ("/11/original.jpg?w=20", "/11/original.jpg?w=900", 1),
    ],
)
def test_only_sizes_of_one_picture_are_merged(first, second, count):
    assert markdown_of(f'<figure><img src="{first}"><img src="{second}"></figure>').count("![") == count


def test_a_large_picture_is_no_initial():
    assert "![A]" in markdown_of(f"<p><img src=/a.png alt=A width=600>shown below. {LONG}</p>")


def test_a_minus_sign_is_no_bullet():
    assert text_of(f"<p><span>–</span>5 degrees. {LONG}</p>").startswith("–5 degrees")


@pytest.mark.parametrize("before", [pytest.param(LONG, id="amid the paragraph"), pytest.param("", id="at its start")])
def test_a_sidenote_is_no_copy_of_itself(before):
    note = "Only the mayor abstained, for reasons of health that he did not care to give to the meeting."
    assert note in text_of(f"<p id=p4>{before}<span class=sidenote>{note}</span> {LONG}</p>")
