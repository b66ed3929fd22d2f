"""Callouts, tabs, tasks, roles, permalinks, icons and styles."""

import pytest
from snippets import article, cases, markdown

W = "<p>Wait.</p>"


def alert(kind, *paragraphs):
    return f"> [!{kind}]\n> " + "\n>\n> ".join(paragraphs)


@cases(
    pytest.param(f'<div class="hint">{W}</div>', alert("TIP", "Wait."), id="a hint is a tip"),
    pytest.param(f'<div class="alert alert-error">{W}</div>', alert("CAUTION", "Wait."), id="an error is a caution"),
    pytest.param(f'<div class="infobox">{W}</div>', alert("NOTE", "Wait."), id="an infobox is a note"),
    pytest.param(f'<div class="panel panel-tip">{W}</div>', alert("TIP", "Wait."), id="a panel of a kind"),
    pytest.param(f'<div class="alert">{W}</div>', "Wait.", id="an alert of no kind"),
    pytest.param(f'<div class="info">{W}</div>', "Wait.", id="info alone"),
    pytest.param(f'<div class="alert text-warning">{W}</div>', "Wait.", id="a text colour"),
    pytest.param('<ul class="warning"><li>Wait.</ul>', "- Wait.", id="a list is no box"),
    pytest.param(
        f'<details class="admonition tip"><summary>When</summary>{W}</details>',
        alert("TIP", "**When**", "Wait."),
        id="a summary is the title",
    ),
    pytest.param(
        "<blockquote><p>Warning</p><p>Wait.</p></blockquote>",
        "> Warning\n>\n> Wait.",
        id="a quotation that says Warning",
    ),
    pytest.param('<div class="info"><b>Tip</b> Wait.</div>', "**Tip** Wait.", id="info with a bold label"),
    pytest.param(
        f'<div class="note"><div class="note-box-body">{W}</div><p>Go.</p></div>',
        alert("NOTE", "Wait.", "Go."),
        id="the body of a note",
    ),
    pytest.param(
        f'<div class="note"><div><div><div class="note">{W}</div></div></div></div>',
        alert("NOTE", "Wait."),
        id="the same box deep inside",
    ),
    pytest.param(
        f'<div class="note">{W}<div role="note">Go.</div></div>',
        alert("NOTE", "Wait.", "Go."),
        id="a note by role inside",
    ),
    pytest.param(
        f'<div class="tip"><p class="title">Tip</p><h4>When</h4>{W}</div>',
        alert("TIP", "**When**", "Wait."),
        id="a heading after the label",
    ),
    pytest.param(
        f'<div class="tip"><p class="title">How</p><h4>When</h4>{W}</div>',
        alert("TIP", "**How**", "#### When", "Wait."),
        id="a heading after the title",
    ),
    pytest.param(f'<div class="tip"><p>Tip</p>{W}</div>', alert("TIP", "Wait."), id="a plain label"),
    pytest.param(f'<div class="tip"><p><b>When</b></p>{W}</div>', alert("TIP", "**When**", "Wait."), id="a bold line"),
    pytest.param(
        '<div class="tip"><p><b>When:</b> Wait.</p></div>',
        alert("TIP", "**When:**", "Wait."),
        id="a bold lead with a colon",
    ),
    pytest.param(
        '<div class="tip"><p><b>Never</b> wait.</p></div>', alert("TIP", "**Never** wait."), id="a bold first word"
    ),
    pytest.param('<div class="tip"><p><b>Never</b></p></div>', alert("TIP", "**Never**"), id="bold text alone"),
    pytest.param(
        '<div class="tip"><p><i>Note</i> the time.</p></div>',
        alert("TIP", "*Note* the time."),
        id="a label word in a sentence",
    ),
    pytest.param(
        '<div class="tip"><span class="title">When</span>: Wait.</div>',
        alert("TIP", "**When:**", "Wait."),
        id="a colon after the title",
    ),
    pytest.param(
        f'<div class="tip tip-title"><div><p>Go.</p>{W}</div></div>',
        alert("TIP", "Go.", "Wait."),
        id="a titled box with wrapped text",
    ),
    pytest.param(
        f'<div class="tip tip-title"><p>When</p>{W}</div>',
        alert("TIP", "**When**", "Wait."),
        id="a titled box with a first line",
    ),
    pytest.param(
        f'<div class="tip"><p class="title"><span class="sr-only">Tip: </span>When</p>{W}</div>',
        alert("TIP", "**When**", "Wait."),
        id="a hidden label in the title",
    ),
    pytest.param(
        f'<div class="tip"><p class="title"><span class="sr-only">When</span></p>{W}</div>',
        alert("TIP", "**When**", "Wait."),
        id="a hidden title",
    ),
    pytest.param(
        '<table class="tip"><tr><td><b>Tip</b><td>Wait.</table>', alert("TIP", "Wait."), id="a table for layout"
    ),
    pytest.param(
        '<table class="tip"><tr><th>Tip<th>b<tr><td>c<td>d</table>',
        "> [!TIP]\n>\n> | Tip | b |\n> | --- | --- |\n> | c | d |",
        id="a table of data",
    ),
)
def test_the_kind_and_the_title_of_a_callout(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param(f'<div class="tip">{W}</div>', "Tip", id="by its kind"),
    pytest.param(f'<div class="tip" aria-label="Astuce">{W}</div>', "Astuce", id="by its aria-label"),
    pytest.param('<div class="tip"><p>Mind: wait.</p></div>', None, id="a lead with a colon"),
    pytest.param(f'<div class="tip"><h4>When</h4>{W}</div>', None, id="a heading"),
)
def test_a_callout_is_labelled_unless_it_says_what_it_is(html, expected):
    content = article(html).content
    assert f'data-label="{expected}"' in content if expected else "data-label" not in content


@cases(
    pytest.param(f'<div class="note">{W * 20}</div>', True, id="many short paragraphs"),
    pytest.param(f'<div class="note"><p>{"Wait here. " * 100}</p></div>', False, id="a long note"),
    pytest.param(f'<div class="admonition note"><p>{"Wait here. " * 300}</p></div>', True, id="a long admonition"),
    pytest.param(f'<p>{"Go on now. " * 100}</p><div class="note"><p>{"Wait here. " * 240}</p></div>', False, id="a long note after long text"),
)  # fmt: skip
def test_a_long_box_is_a_callout_only_if_its_class_is_certain(html, expected):
    assert ("[!NOTE]" in markdown(html)) == expected


ONE, TWO = "<p>Use apt.</p>", "<p>Use brew.</p>"
PANELS, PLAIN = f"<div>{ONE}</div><div>{TWO}</div>", "Use apt.\n\nUse brew."
STRIP = '<div class="tabs"><button>Linux</button><button>Mac</button></div>'
TABBED = "**Linux**\n\nUse apt.\n\n**Mac**\n\nUse brew."


@cases(
    pytest.param(f"<div>{STRIP}{PANELS}</div>", TABBED, id="a strip and panels"),
    pytest.param(f"<div><div><div>{STRIP}</div></div>{PANELS}</div>", TABBED, id="a wrapped strip"),
    pytest.param(f"<div>{STRIP}<div><div>{PANELS}</div></div></div>", TABBED, id="wrapped panels"),
    pytest.param(
        f'<div>{STRIP}<p>Pick.</p><div class="pane">{ONE}</div><div class="pane">{TWO}</div></div>',
        f"Pick.\n\n{TABBED}",
        id="text before named panes",
    ),
    pytest.param(
        f'<div><div class="tabs"><div class="title">Linux</div><div class="title">Mac</div></div>{PANELS}</div>',
        TABBED,
        id="labels named as titles",
    ),
    pytest.param(
        f'<div><div class="tabs"><div>Linux</div><div>Mac</div></div>{PANELS}</div>',
        f"Linux\n\nMac\n\n{PLAIN}",
        id="plain blocks are no labels",
    ),
    pytest.param(
        f'<div><div class="tab-body"><span>Linux</span> <span>Mac</span></div>{PANELS}</div>',
        f"Linux Mac\n\n{PLAIN}",
        id="a body is no strip",
    ),
    pytest.param(
        f'<div><div class="tabs"><span>Linux</span> or <span>Mac</span></div>{PANELS}</div>',
        f"Linux or Mac\n\n{PLAIN}",
        id="words between the labels",
    ),
    pytest.param(
        f'<div><div class="tabs"><span>Linux</span></div><div class="pane">{ONE}</div></div>',
        "Linux\n\nUse apt.",
        id="a single label",
    ),
    pytest.param(
        f'<div><ul class="tabs"><li><a href="/l">Linux</a><li><a href="/m">Mac</a></ul>{PANELS}</div>',
        f"- [Linux](/l)\n- [Mac](/m)\n\n{PLAIN}",
        id="links to other pages",
    ),
    pytest.param(f"<div>{STRIP}{ONE}{TWO}</div>", f"Linux Mac\n\n{PLAIN}", id="paragraphs are no panels"),
    pytest.param(
        f"<div>{STRIP}{PANELS}<div>Done.</div></div>", f"Linux Mac\n\n{PLAIN}\n\nDone.", id="more panels than labels"
    ),
    pytest.param(
        f"<div><div>{STRIP}<p>Pick.</p></div>{PANELS}</div>",
        f"Linux Mac\n\nPick.\n\n{PLAIN}",
        id="text beside a wrapped strip",
    ),
    pytest.param(
        f'<div><b role="tab" aria-controls="a">Linux</b><b role="tab" aria-controls="b">Mac</b></div><div id="a">{ONE}</div>',
        "**Linux**\n\nUse apt.",
        id="a missing panel",
    ),
    pytest.param(
        f'<div><span role="tab" data-target="#b">Mac</span><span role="tab" data-target="#a">Linux</span></div><div id="a">{ONE}</div><div id="b">{TWO}</div>',
        TABBED,
        id="by data-target",
    ),
    pytest.param(
        f'<div><a role="tab" href="#b">Mac</a><a role="tab" href="#a">Linux</a></div><div class="tab-content"><div id="a">{ONE}</div><div id="b">{TWO}</div></div>',
        TABBED,
        id="by fragment",
    ),
    pytest.param(
        f'<div><a role="tab" href="#a">Linux</a></div><div id="a">{ONE}</div>',
        "[Linux](#a)\n\nUse apt.",
        id="a single link",
    ),
    pytest.param(
        f'<div><label for="tab1">Linux</label><div>{ONE}</div><label for="tab2">Mac</label><div>{TWO}</div></div>',
        TABBED,
        id="a label before each panel",
    ),
    pytest.param(
        f'<div><p><span role="tab">Linux</span></p><div>{ONE}</div><p><span role="tab">Mac</span></p><div>{TWO}</div></div>',
        TABBED,
        id="a tab before each panel",
    ),
    pytest.param(
        f'<div><div role="tab"><h3>Linux</h3></div><div>{ONE}</div></div>',
        "### Linux\n\nUse apt.",
        id="a heading in a tab",
    ),
    pytest.param(
        f'<div role="tabpanel" aria-label="Linux">{ONE}</div>', "**Linux**\n\nUse apt.", id="a panel with an aria-label"
    ),
    pytest.param(f'<div class="tabs" aria-label="Systems">{ONE}</div>', "Use apt.", id="the label of the whole set"),
    pytest.param(
        f'<div class="tab" role="group" aria-label="Systems">{ONE}</div>', "Use apt.", id="the label of a group"
    ),
    pytest.param(f'<div class="tab" title="{"x" * 81}">{ONE}</div>', "Use apt.", id="a title too long"),
    pytest.param('<p>Press <span class="tab" title="Key">tab</span>.</p>', "Press tab.", id="an inline tab"),
    pytest.param(
        f'<div>{STRIP}<div class="tab-pane" title="One">{ONE}</div><div class="tab-pane" title="Two">{TWO}</div></div>',
        TABBED,
        id="the strip beats the titles",
    ),
)
def test_what_are_tabs(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param('<ul><li data-checked="true">Lock</ul>', "- [x] Lock", id="data-checked"),
    pytest.param('<ul><li><span role="radio" aria-checked="true"></span>Lock</ul>', "- Lock", id="a radio by role"),
    pytest.param("<ul><li>✓ Lock</ul>", "- ✓ Lock", id="a tick in a plain item"),
    pytest.param('<ul><li class="task">✓ Lock</ul>', "- [x] Lock", id="a tick in a task"),
    pytest.param('<ul><li><i class="square"></i> Lock</ul>', "- Lock", id="a square in a plain list"),
    pytest.param('<ul class="todo"><li><i class="star"></i> Lock</ul>', "- Lock", id="another icon"),
    pytest.param('<ul class="todo"><li><span class="square">Lock</span></ul>', "- Lock", id="a square with text"),
    pytest.param("<ul><li><code>[x] a</code></ul>", "- `[x] a`", id="brackets in code"),
    pytest.param('<ul><li><input type="checkbox" class="toggle"> Lock</ul>', "- Lock", id="a toggle"),
    pytest.param('<ul><li><input type="radio" checked> Lock</ul>', "- Lock", id="a radio button"),
    pytest.param('<ul><li><div><input type="checkbox" checked></div><p>Lock</p></ul>', "- [x] Lock", id="a box before a paragraph"),
    pytest.param('<ul><li><p>Lock</p><ul><li><input type="checkbox"> Gate</ul></ul>', "- Lock\n  - [ ] Gate", id="a box in a nested list"),
    pytest.param('<ul><li data-checked="true"><span aria-checked="false"></span>Lock</ul>', "- [x] Lock", id="the item beats its child"),
    pytest.param('<p><label><input type="checkbox" checked> Lock</label></p>', "[x] Lock", id="a labelled box in a paragraph"),
    pytest.param('<p><input type="checkbox"> Lock</p>', "[ ] Lock", id="a bare box in a paragraph"),
    pytest.param('<p><input type="checkbox" aria-controls="a"> Lock</p>', "Lock", id="a box that controls something"),
    pytest.param('<div><input type="checkbox"> More<p>Lock</p></div>', "More\n\nLock", id="a box before more blocks"),
)  # fmt: skip
def test_what_is_a_task(html, expected):
    assert markdown(html) == expected


def row(*cells, role="cell"):
    return '<div role="row">' + "".join(f'<div role="{role}">{cell}</div>' for cell in cells) + "</div>"


@cases(
    pytest.param(
        '<div role="list"><div role="listitem">A</div><p role="listitem">B</p></div>', "- A\n- B", id="a list by role"
    ),
    pytest.param(
        '<div role="list"><div role="listitem">A</div><p>B</p></div>', "A\n\nB", id="a list with a stray child"
    ),
    pytest.param('<ol role="list"><li role="listitem">A</ol>', "1. A", id="a real list keeps its kind"),
    pytest.param('<div role="heading">Tides</div>', "## Tides", id="a heading with no level"),
    pytest.param(
        '<div role="heading" aria-level="9"><p>High</p><p>tides</p></div>', "###### High tides", id="a level too deep"
    ),
    pytest.param('<h3 role="heading" aria-level="5">Tides</h3>', "### Tides", id="a real heading keeps its level"),
    pytest.param(
        f'<div role="table"><div>Rents</div>{row("a", "b")}{row("c", "d")}</div>',
        "*Rents*\n\n| a | b |\n| --- | --- |\n| c | d |",
        id="a table with a caption",
    ),
    pytest.param(
        f'<div role="table">{row("a", "b")}<p>Or not.</p></div>', "a\n\nb\n\nOr not.", id="text after the rows"
    ),
    pytest.param('<div role="table"><p>Rents</p></div>', "Rents", id="a table with no rows"),
    pytest.param(
        f'<div role="table"><div role="row"><div role="cell" aria-colspan="2">a</div><div role="cell">b</div></div>{row("c", "d", "e")}</div>',
        "| a |  | b |\n| --- | --- | --- |\n| c | d | e |",
        id="aria-colspan",
    ),
    pytest.param(
        "<table><tr><td rowspan=2>a<td>b<tr><td>c<tr><td>d<td>e</table>",
        "| a | b |\n| --- | --- |\n|  | c |\n| d | e |",
        id="rowspan",
    ),
    pytest.param(
        "<table><tr><td rowspan=2 colspan=2>a<td>b<tr><td>c<tr><td>d<td>e<td>f</table>",
        "| a |  | b |\n| --- | --- | --- |\n|  |  | c |\n| d | e | f |",
        id="rowspan and colspan",
    ),
    pytest.param("<table><tr><th>a<tr><td>b</table>", "| a |\n| --- |\n| b |", id="one column with a head"),
    pytest.param("<table><tr><td>a<tr><td>b</table>", "a\n\nb", id="one column with no head"),
    pytest.param(f"<table><tr><td>a<td>{'<p>b</p>' * 7}</table>", "a" + "\n\nb" * 7, id="a cell of many paragraphs"),
    pytest.param("<table><tr><td>a<td><pre>b</pre></table>", "a\n\n```\nb\n```", id="a cell with code"),
)
def test_lists_headings_and_tables_by_role_and_shape(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param('<h2>Tides <a class="anchor" href="#x">#</a></h2>', "## Tides", id="an anchor by class"),
    pytest.param('<h2 id="t">Tides <a href="#t">link</a></h2>', "## Tides", id="the word link in a heading"),
    pytest.param('<h2 id="é">Tides <a href="#%C3%A9">§</a></h2>', "## Tides", id="an encoded fragment"),
    pytest.param('<h2 id="user-content-t">Tides <a href="#t">§</a></h2>', "## Tides", id="a prefixed id"),
    pytest.param(
        '<h2 id="t">Tides <a href="#t"><i class="sr-only">Link to this part</i>#</a></h2>',
        "## Tides",
        id="a hidden label",
    ),
    pytest.param('<h2>Tides <a href="/p#t">¶</a></h2>', "## Tides", id="a pilcrow with a path"),
    pytest.param('<h2 id="t"><a href="#t">Link</a></h2>', "## Link", id="the whole heading is the link"),
    pytest.param(
        '<p id="t">Follow this <a href="#t">link</a>.</p>', "Follow this [link](#t).", id="the word link in a sentence"
    ),
    pytest.param('<p id="t">Tides <a href="#t">§</a></p>', "Tides", id="a sign in a paragraph"),
    pytest.param('<p>Tides <a name="t"></a><a href="#t">§</a></p>', "Tides", id="a named anchor beside it"),
    pytest.param('<p>Tides <a href="#t"><b id="t">§</b></a></p>', "Tides", id="the target inside the link"),
    pytest.param(
        '<p>See <a href="#t"><span><img src="/a.png"></span></a></p>', "See [![](/a.png)](#t)", id="a linked picture"
    ),
    pytest.param('<h2>Tides and <a href="#m">moons</a></h2>', "## Tides and [moons](#m)", id="a link to another part"),
    pytest.param('<h2><b><a href="#toc">Tides</a></b></h2>', "## Tides", id="a link back to the contents"),
    pytest.param(
        '<p>Go <span class="icon">arrow_back</span> <span class="icon" aria-hidden="true">home</span> <i class="icon">home</i> <b class="material-icons">home</b> now.</p>',
        "Go now.",
        id="icon ligatures",
    ),
    pytest.param(
        '<p>Go <i class="icon">Home</i> <b class="icon">a_b</b> or <i class="icon"><b>up</b></i>.</p>',
        "Go *Home* **a_b** or ***up***.",
        id="words that are no ligatures",
    ),
    pytest.param(
        '<p>See <a href="/a"><span class="sr-only">the log</span></a> now.</p>',
        "See [the log](/a) now.",
        id="hidden text that is all of a link",
    ),
    pytest.param(
        '<p>Go <button class="copy">Copy</button> or <button>Copper</button>.</p>', "Go or Copper.", id="a copy button"
    ),
    pytest.param(
        '<div class="footnotes"><h2 class="sr-only">Footnotes</h2><p>Few survive.</p></div>',
        "Few survive.",
        id="a hidden heading of notes",
    ),
)
def test_permalinks_icons_and_buttons_go_and_words_stay(html, expected):
    assert markdown(html) == expected


def test_a_dropped_permalink_leaves_its_anchor():
    assert 'id="t"' in article('<h2>Tides <a id="t" href="#t">¶</a></h2>').content


@cases(
    pytest.param(".a span {display:block}", "One  \nTwo", id="a descendant of a class"),
    pytest.param("/* lines */ h1, p .b {display:block}", "One  \nTwo", id="a comment and a selector list"),
    pytest.param(".b {color:red} .b {display:block}", "One  \nTwo", id="a later rule"),
    pytest.param("span {display:block}", "One Two", id="a bare tag"),
    pytest.param("li .b {display:block}", "One Two", id="another ancestor"),
    pytest.param("i.b {display:block}", "One Two", id="another tag"),
    pytest.param(".b {display:inline} .c {display:block}", "One Two", id="another class"),
    pytest.param("@media print { .c {color:red} .b {display:block} }", "One Two", id="a print rule"),
    pytest.param(".b {display:block}" + " .c {color:red}" * 300, "One Two", id="a huge sheet"),
)
def test_which_rules_of_a_style_sheet_break_a_line(html, expected):
    assert markdown('<p class="a">One <span class="b">Two</span></p>', f"<style>{html}</style>") == expected


@cases(
    pytest.param(
        '<p>One <b class="d-block">Two</b> <i>Three</i> Four</p>',
        "One  \n**Two**  \n*Three* Four",
        id="a block by class",
    ),
    pytest.param('<p>One <b style="font-style: italic">Two</b></p>', "One **Two**", id="a tag beats its style"),
    pytest.param(
        '<p>One <span style="FONT-STYLE: italic" class="d-block">Two</span></p>',
        "One  \n*Two*",
        id="upper case and a class",
    ),
    pytest.param('<p style="white-space: nowrap">One\nTwo</p>', "One Two", id="nowrap"),
    pytest.param(
        '<div style="white-space: pre-wrap"><p>One\nTwo\nThree</p>\n<pre>a\nb</pre></div>',
        "One  \nTwo  \nThree\n\n```\na\nb\n```",
        id="pre-wrap around blocks",
    ),
    pytest.param(
        '<p style="white-space: pre-wrap"><b>One</b>\n<i>Two</i></p>',
        "**One**  \n*Two*",
        id="pre-wrap between inline tags",
    ),
)
def test_inline_styles(html, expected):
    assert markdown(html) == expected


def test_a_class_that_marks_a_trimming_costs_no_sentence():
    sentence = "Nobody may open the gate at high water."
    assert sentence in markdown(
        f'<div class="code"><div class="editsection"><p>{sentence}</p></div><pre>a()</pre></div>'
    )


def test_absurd_spans_are_ignored():
    rows = "".join(f"<tr><td colspan=99>a{n}<td>b{n}" for n in range(2))
    wide = "<tr>" + "<td>c" * 3
    assert "| a1 | b1 |" in markdown(f"<table>{wide}{rows}</table>")


WORDS, CODE = "<tr><td>a<td>b", "<tr><td>c<td><pre>d()</pre>"


@cases(
    pytest.param(WORDS * 2 + CODE, True, id="one row in three"), pytest.param(WORDS + CODE, False, id="one row in two")
)
def test_a_table_with_a_head_stays_one_if_few_rows_hold_code(html, expected):
    assert ("| Key | Use |" in markdown(f"<table><tr><th>Key<th>Use{html}</table>")) == expected


def test_a_long_table_may_have_spanning_cells():
    rows = "".join(f"<tr><td colspan=2>a{n}<td>b{n}" for n in range(60))
    assert markdown(f"<table><tr><th>A<th>B<th>C{rows}</table>").endswith("| a59 |  | b59 |")


@cases(
    pytest.param('<div class="admonition tip"><h4>Mind the step</h4></div>', "> [!TIP]\n>\n> #### Mind the step", id="a lone heading"),
    pytest.param('<div class="admonition tip"><pre>Note</pre><p>Wait.</p></div>', "> [!TIP]\n>\n> ```\n> Note\n> ```\n>\n> Wait.", id="code that reads as a label"),
)  # fmt: skip
def test_a_callouts_only_text_is_no_title_and_nor_is_code(html, expected):
    assert markdown(html) == expected
