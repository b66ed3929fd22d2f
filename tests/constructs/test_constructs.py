"""Callouts, tabs, tasks, headings, icons, pictures, tables and lines, as generators mark them up."""

import pytest
from generators import article_with, markdown_of, text_of
from helpers import tree

SAYING = "Never open the gate at high water."
WARNINGS = {
    "a title paragraph": f'<div class="admonition warning"><p class="admonition-title">Warning</p><p>{SAYING}</p></div>',
    "no title": f'<p class="warning">{SAYING}</p>',
    "an aside": f'<aside class="x-aside x-aside--warning"><p class="x-aside__title">Warning</p><div class="x-aside__content">{SAYING}</div></aside>',
    "an alert": f'<div class="alert alert-warning" role="alert"><h4 class="alert-heading">Warning!</h4>{SAYING}</div>',
    "a quotation": f'<blockquote class="prompt-warning"><p>{SAYING}</p></blockquote>',
    "an attribute": f'<div class="callout" data-callout="warning"><div class="callout-content"><p>{SAYING}</p></div></div>',
    "only its title says": f'<div class="admonition"><div class="title">WARNING</div><p>{SAYING}</p></div>',
    "a table with an icon": f'<div class="admonitionblock warning"><table><tr><td class="icon"><div class="title">Warning</div></td><td>{SAYING}</td></tr></table></div>',
    "a table with a head": f'<div class="warning"><table><tr><td rowspan=2></td><th>Warning</th></tr><tr><td><p>{SAYING}</p></td></tr></table></div>',
    "a bold word": f'<div class="notecard warning"><p><strong>Warning:</strong> {SAYING}</p></div>',
    "a bold word in a quotation": f"<blockquote><p><b>Warning</b>: {SAYING}</p></blockquote>",
    "written out": f"<blockquote><p>[!WARNING]\n{SAYING}</p></blockquote>",
    "a box": f'<div class="warning-box"><i class="material-icons">report</i><span>{SAYING}</span></div>',
    "a role": f'<div role="doc-notice">{SAYING}</div>',
}  # fmt: skip


@pytest.mark.parametrize("html", WARNINGS.values(), ids=WARNINGS)
def test_a_warning_is_an_alert(html):
    assert markdown_of(html) == f"> [!WARNING]\n> {SAYING}"
    assert text_of(html).lower().count("warning") == 1
    (shown,) = tree(article_with(html).to_html()).find_class("callout-warning")
    assert shown.text_content().lower().count("warning") == 1


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<div class="tip custom-block"><p class="custom-block-title">Timing</p><p>Wait.</p></div>', "> [!TIP]\n> **Timing**\n>\n> Wait."),
        ('<div class="admonition danger"><p class="admonition-title">Danger</p><p>Wait.</p></div>', "> [!CAUTION]\n> **Danger**\n>\n> Wait."),
        ('<div class="admonition note"><p class="admonition-title">注釈</p><p>Wait.</p></div>', "> [!NOTE]\n> **注釈**\n>\n> Wait."),
        ('<div class="hint hint-info"><ol start=3><li>Wait.</ol></div>', "> [!NOTE]\n>\n> 3. Wait."),
        ('<details class="important"><summary>Timing</summary><p>Wait.</p></details>', "> [!IMPORTANT]\n> **Timing**\n>\n> Wait."),
        ('<div class="note"><p>Wait.</p><div class="tip">Or not.</div></div>', "> [!NOTE]\n> Wait.\n>\n> > [!TIP]\n> > Or not."),
        ('<p class="text-warning block">Wait.</p>', "Wait."),
        ('<div class="callout"><p>Wait.</p></div>', "> [!NOTE]\n> Wait."),
        ('<div class="type-callout-copy"><p>Wait.</p></div>', "Wait."),
        ('<div class="release-note"><p>Wait.</p></div>', "Wait."),
        ('<details class="details alert alert--info"><summary>Why</summary>Wait.</details>', "**Why**\n\nWait."),
        ("<blockquote><p><b>Ada</b>: Wait.</p></blockquote>", "> **Ada**: Wait."),
    ],
)  # fmt: skip
def test_callouts_and_their_titles(html, markdown):
    assert markdown_of(html) == markdown


ONE, TWO = "<pre>apt install gate</pre>", "<pre>winget install gate</pre>"
TABS = {
    "roles, by order": f'<div><ul role="tablist"><li role="tab">Linux</li><li role="tab">Windows</li></ul><div><div role="tabpanel">{ONE}</div><div role="tabpanel" hidden>{TWO}</div></div></div>',
    "roles, by id": f'<div role="tablist"><button role="tab" aria-controls="a">Linux</button><button role="tab" aria-controls="b">Windows</button></div><div id="a" role="tabpanel">{ONE}</div><div id="b" role="tabpanel" hidden>{TWO}</div>',
    "links": f'<ul class="nav nav-tabs"><li><a href="#a">Linux</a></li><li><a href="#b">Windows</a></li></ul><div class="tab-content"><div id="a" class="tab-pane">{ONE}</div><div id="b" class="tab-pane">{TWO}</div></div>',
    "buttons": f'<div class="tab-panel"><div class="tab-nav"><button>Linux</button><button>Windows</button></div><div class="tab-content-container"><div class="tab-content">{ONE}</div><div class="tab-content">{TWO}</div></div></div>',
    "two lists": f'<ul class="tab"><li><a href="#">Linux</a></li><li><a href="#">Windows</a></li></ul><ul class="tab-content"><li>{ONE}</li><li>{TWO}</li></ul>',
    "radios in a strip": f'<div class="code-group"><div class="tabs"><input type="radio" id="a"><label for="a">Linux</label><input type="radio" id="b"><label for="b">Windows</label></div><div class="blocks"><div>{ONE}</div><div>{TWO}</div></div></div>',
    "radios before the panels": f'<div class="tabs"><input type="radio" id="a"><label for="a">Linux</label><input type="radio" id="b"><label for="b">Windows</label><section>{ONE}</section><section>{TWO}</section></div>',
    "radios between the panels": f'<div class="book-tabs"><input type="radio" id="a"><label for="a">Linux</label><div>{ONE}</div><input type="radio" id="b"><label for="b">Windows</label><div>{TWO}</div></div>',
    "attributes": f'<div class="tabs"><div class="tab" data-title="Linux">{ONE}</div><div class="tab" data-title="Windows">{TWO}</div></div>',
}  # fmt: skip


@pytest.mark.parametrize("html", TABS.values(), ids=TABS)
def test_each_panel_follows_its_label(html):
    assert (
        markdown_of(html) == "**Linux**\n\n```\napt install gate\n```\n\n**Windows**\n\n```\nwinget install gate\n```"
    )
    shown = tree(article_with(html).to_html()).text_content()
    assert shown.index("Linux") < shown.index("apt") < shown.index("Windows") < shown.index("winget")


TASKS = {
    "inputs": '<ul><li><input type="checkbox" checked> Lock up</li><li><input type="checkbox"> Sign</li></ul>',
    "inputs before blocks": '<ul><li><label><input type="checkbox" checked></label><div><p>Lock up</p></div></li><li><input type="checkbox"><p>Sign</p></li></ul>',
    "attributes": '<ul><li data-checked="true"><p>Lock up</p></li><li><span role="checkbox" aria-checked="false"></span>Sign</li></ul>',
    "signs": '<ul class="checklist"><li><p>✓ Lock up</p></li><li><p>❏ Sign</p></li></ul>',
    "icons": '<ul class="checklist"><li><i class="fa fa-check-square-o"></i> Lock up</li><li><i class="fa fa-square-o"></i> Sign</li></ul>',
    "written out": "<ul><li>[x] Lock up</li><li>[ ] Sign</li></ul>",
}  # fmt: skip


@pytest.mark.parametrize("html", TASKS.values(), ids=TASKS)
def test_task_lists(html):
    assert markdown_of(html) == "- [x] Lock up\n- [ ] Sign"
    assert text_of(html) == "[x] Lock up\n[ ] Sign"


def test_html_shows_a_task_without_an_input():
    shown = tree(article_with(TASKS["inputs"]).to_html())
    assert [item.text_content() for item in shown.iter("li")] == ["☑ Lock up", "☐ Sign"]
    assert not shown.xpath("//input")


@pytest.mark.parametrize(
    "html",
    [
        pytest.param('<h2 id="c">Using C#<a class="headerlink" href="#c">¶</a></h2>', id="a pilcrow after"),
        pytest.param('<h2 id="c"><a href="#c">#</a> Using C#</h2>', id="a hash before"),
        pytest.param('<h2 id="c"><a href="#c">Using C#</a></h2>', id="the text is the link"),
        pytest.param('<h2 id="c"><a href="https://example.com/news/story#c">Using C#</a></h2>', id="by full address"),
        pytest.param('<h2><a class="toc-backref" href="#id1">Using C#</a></h2>', id="back to the contents"),
        pytest.param('<a href="#c"><h2 id="c">Using C#</h2></a>', id="a link around it"),
        pytest.param('<h2 id="c">Using C# <a href="#c"><span class="material-symbols-outlined">link</span></a></h2>', id="an icon ligature"),
        pytest.param('<h2 id="c">Using C#<a href="#c">\uf0c1</a></h2>', id="a private-use glyph"),
        pytest.param('<div><h2 id="c">Using C#</h2><a href="#c"><span class="sr-only">Section titled Using C#</span></a></div>', id="a hidden label beside it"),
        pytest.param('<h2>Using C#<span class="mw-editsection">[<a href="/edit">edit</a>]</span></h2>', id="an edit link"),
        pytest.param("<h2><div>Using</div><div>C#</div></h2>", id="blocks inside"),
        pytest.param('<div role="heading" aria-level="2">Using C#</div>', id="a heading by role"),
    ],
)  # fmt: skip
def test_a_heading_is_no_link_to_itself(html):
    assert markdown_of(html) == "## Using C#"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        pytest.param('<dl><dt id="t"><a href="#t">Tide</a><a href="#t">¶</a></dt><dd>It turns.</dd></dl>', "**Tide**\n\nIt turns.", id="a term with a permalink"),
        pytest.param('<h2><a href="/other#c">Using C#</a></h2>', "## [Using C#](https://example.com/other#c)", id="a heading that links elsewhere"),
        pytest.param('<p>The rule is in <a href="#law">§</a> 4 of the act.</p>', "The rule is in [§](#law) 4 of the act.", id="a section sign in a sentence"),
        pytest.param('<p><i class="icon">arrow_forward</i> Go <mat-icon>home</mat-icon> now\ue001.</p>', "Go now.", id="icon fonts"),
        pytest.param('<p>Ask <span class="icon-text">now</span>, or <span class="icon">→</span> later.</p>', "Ask now, or → later.", id="text named as an icon"),
        pytest.param('<p>Read <a href="/a">the log<span class="sr-only"> (opens in a new tab)</span></a> first.</p>', "Read [the log](https://example.com/a) first.", id="a hidden hint in a link"),
        pytest.param('<p>It is the <button class="term">datum</button>, they say.</p>', "It is the datum, they say.", id="a word in a button"),
        pytest.param('<p>In <span class="line-through">feet</span> <span style="font-weight: 700">metres</span>, m<span style="vertical-align:super">2</span>.</p>', "In ~~feet~~ **metres**, m².", id="styles as marks"),
    ],
)  # fmt: skip
def test_words_of_the_text_stay_and_icons_go(html, markdown):
    assert markdown_of(html) == markdown


@pytest.mark.parametrize(
    ("html", "head"),
    [
        ('<div style="white-space: pre-line">One hill\nOne bay</div>', ""),
        ('<p class="whitespace-pre-wrap"><span>One hill\nOne bay</span></p>', ""),
        ('<p class="log">One hill\nOne bay</p>', "<style>p.log { color: red; white-space: pre-wrap }</style>"),
        ('<p><span style="display: block">One hill</span>One bay</p>', ""),
        ('<p><span class="d-block">One hill</span><br><span class="d-block">One bay</span></p>', ""),
        (
            '<p class="verse"><span>One hill</span><span>One bay</span></p>',
            "<style>.verse > span {display:block}</style>",
        ),
    ],
)
def test_lines_keep_their_breaks(html, head):
    assert markdown_of(html, head) == "One hill  \nOne bay"
    assert text_of(html, head) == "One hill\nOne bay"


def test_a_blank_line_in_kept_text_parts_paragraphs():
    html = '<div style="white-space: pre-wrap">One hill\n\nOne bay</div>'
    assert markdown_of(html) == text_of(html) == "One hill\n\nOne bay"


@pytest.mark.parametrize(
    "html",
    [
        pytest.param('<div role="table"><div role="row"><span role="columnheader">Plot</span><span role="columnheader">Rent</span></div><div role="row"><span role="cell">Half</span><span role="cell">£32</span></div></div>', id="a table"),
        pytest.param('<div role="grid"><div role="rowgroup"><div role="row"><div role="columnheader">Plot</div><div role="columnheader">Rent</div></div></div><div><div role="row"><div><div role="rowheader">Half</div></div><div role="gridcell"><p>£32</p></div></div></div></div>', id="a grid with wrappers"),
    ],
)  # fmt: skip
def test_a_table_by_its_roles(html):
    assert markdown_of(html) == "| Plot | Rent |\n| --- | --- |\n| Half | £32 |"


def test_cells_with_headings_over_their_text_only_lay_it_out():
    cells = "".join(f"<td><h2>{title}</h2><p>{SAYING}</p></td>" for title in ("Seeds", "Water"))
    assert markdown_of(f"<table><tr>{cells}</tr></table>") == f"## Seeds\n\n{SAYING}\n\n## Water\n\n{SAYING}"


GATE = "![Gate](https://example.com/gate.jpg)"


@pytest.mark.parametrize(
    "html",
    [
        pytest.param('<amp-img src="/gate.jpg" alt="Gate"><noscript><img src="/gate.jpg" alt="Gate"></noscript></amp-img>', id="amp-img"),
        pytest.param('<img src="/blank.gif" alt="Gate"><noscript><img src="/gate.jpg" alt="Gate"></noscript>', id="a blank before noscript"),
        pytest.param('<noscript><img src="/gate.jpg" alt="Gate"></noscript><img data-src="/gate.jpg" alt="Gate">', id="noscript before a lazy one"),
        pytest.param('<noscript><img src="/gate.jpg" alt="Gate"></noscript>', id="noscript alone"),
        pytest.param('<img src="data:," data-srcset="/s.jpg 1x, /gate.jpg 2x" alt="Gate">', id="data-srcset"),
        pytest.param('<picture><source media="(min-width: 900px)" srcset="/gate.jpg"><img src="/s.jpg" alt="Gate"></picture>', id="a wide source"),
        pytest.param('<img class="only-light" src="/gate.jpg" alt="Gate"><img class="only-dark" src="/night.jpg" alt="Gate">', id="light and dark"),
        pytest.param('<button aria-label="Enlarge"><img src="/gate.jpg" alt="Gate"></button>', id="in a button"),
    ],
)  # fmt: skip
def test_a_picture_comes_once_from_its_best_address(html):
    assert markdown_of(f"<figure>{html}</figure>") == GATE


def test_every_picture_of_a_gallery_comes_once_with_its_caption():
    def slide(name, more=""):
        return (
            f'<figure class="slide {more}"><img src="/{name}.jpg" alt=""><figcaption>The {name}</figcaption></figure>'
        )

    strip = '<div class="thumbs"><img src="/gate-150x150.jpg"><img src="/quay-150x150.jpg"></div>'
    html = f'<div class="carousel">{slide("quay", "slick-cloned")}{slide("gate")}{slide("quay")}{slide("gate")}{strip}</div>'
    assert markdown_of(html) == "\n\n".join(
        f"![](https://example.com/{name}.jpg)\n\n*The {name}*" for name in ("gate", "quay")
    )


@pytest.mark.parametrize(
    "note",
    [
        pytest.param('<label for="n" class="margin-toggle">⊕</label><input type="checkbox" id="n" class="margin-toggle"><span class="marginnote">Eleven copies survive.</span>', id="a margin note with a toggle"),
        pytest.param('<span class="sidenote"><sup>4</sup><span class="sidenote-content">Eleven copies survive.</span></span>', id="a numbered sidenote"),
        pytest.param('<sup>4</sup><small role="note">Eleven copies survive.</small>', id="a note by role"),
        pytest.param('<span class="note">Eleven copies survive.</span>', id="class note"),
        pytest.param('<span class="footnote">Eleven copies survive.</span>', id="class footnote"),
    ],
)  # fmt: skip
def test_a_sidenote_leaves_its_sentence(note):
    html = f"<p>The chart that he published{note} sold well enough.</p>"
    assert markdown_of(html) == "The chart that he published[^1] sold well enough.\n\n[^1]: Eleven copies survive."
    assert text_of(html) == "The chart that he published[1] sold well enough.\n\n[1] Eleven copies survive."
    assert "published (Eleven copies survive.) sold" in tree(article_with(html).to_html()).text_content()


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<p>It sold.<a class="footnote-ref" href="#n">4</a></p><p id="n">Eleven copies survive.</p>', "It sold.[^1]\n\n[^1]: Eleven copies survive."),
        ('<div class="footnote"><div>4</div><div><p>Eleven copies survive.</p></div></div>', "4 Eleven copies survive."),
        ('<p>It sold well enough, <span class="note">Ada says</span>, to pay.</p>', "It sold well enough, Ada says, to pay."),
    ],
)  # fmt: skip
def test_notes_by_their_classes(html, markdown):
    assert markdown_of(html) == markdown
