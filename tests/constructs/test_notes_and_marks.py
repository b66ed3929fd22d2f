"""Footnotes and sidenotes."""

import pytest
from helpers import page, parse
from snippets import cases, markdown

MARKED = '<p>It sold.<sup><a id="r" href="#n">4</a></sup></p>'
NOTE = '<p id="n">Few survive.</p>'
NOTED = "It sold.[^1]\n\n[^1]: Few survive."


@cases(
    pytest.param(NOTE, NOTED, id="no number"),
    pytest.param('<p id="n">4. Few survive.</p>', NOTED, id="a number with a full stop"),
    pytest.param('<p id="n">[4] Few survive.</p>', NOTED, id="a number in brackets"),
    pytest.param('<p id="n"><b>4</b>. Few survive.</p>', NOTED, id="a bold number"),
    pytest.param(
        '<p id="n"> <a name="x"></a><span><b>4</b> Few survive.</span></p>',
        NOTED,
        id="a wrapped number after an anchor",
    ),
    pytest.param('<p><a name="n"></a>Few survive.</p>', NOTED, id="an empty anchor"),
    pytest.param('<p><a id="m" name="n">4</a> Few survive.</p>', NOTED, id="an anchor by name"),
    pytest.param('<p> <sup><a id="n" href="#r">4</a></sup> Few survive.</p>', NOTED, id="a number that links back"),
    pytest.param('<dl><dt id="n">4</dt><dd>Few survive.</dd></dl>', NOTED, id="a definition list"),
    pytest.param('<table id="n"><tr><td>[4]</td><td>Few survive.</td></tr></table>', NOTED, id="a table"),
    pytest.param(
        '<table id="n"><tr><td>4</td><td><p>Few survive.</p><p>Two.</p></td></tr></table>',
        f"{NOTED}\n\n    Two.",
        id="a table with two paragraphs",
    ),
    pytest.param('<table id="n"><tr><th>4</th><th>Few survive.</th></tr></table>', NOTED, id="a table of head cells"),
    pytest.param('<ol><li id="n"><p>Few survive. <a href="#r">↩</a></p></li></ol>', NOTED, id="an arrow back"),
    pytest.param('<p id="n">Few survive. <a href="#gone">back</a></p>', NOTED, id="a way back with no target"),
    pytest.param(
        '<p id="n">Few survive. <a href="/other#x">back</a></p>',
        f"{NOTED} [back](/other#x)",
        id="a link to another page stays",
    ),
    pytest.param(
        '<p id="n">Few survive. <a href="#r">See above</a></p>',
        f"{NOTED} [See above](#r)",
        id="a link with words stays",
    ),
    pytest.param(
        f'<p>Go <a href="#r">back</a>.</p>{NOTE}',
        "It sold.[^1]\n\nGo [back](#r).\n\n[^1]: Few survive.",
        id="a link outside the note stays",
    ),
    pytest.param(
        '<p id="n">4 copies survive.</p>',
        "It sold.[^1]\n\n[^1]: 4 copies survive.",
        id="a number that starts the sentence",
    ),
    pytest.param(
        '<p id="n">Only <b>4</b> survive.</p>',
        "It sold.[^1]\n\n[^1]: Only **4** survive.",
        id="a number within the sentence",
    ),
    pytest.param(
        '<p id="n"><b>4</b><i>Few</i>: yes.</p>', "It sold.[^1]\n\n[^1]: *Few*: yes.", id="a number against the text"
    ),
    pytest.param(
        f'<p>Twice.<sup><a href="#n">4</a></sup></p>{NOTE}',
        "It sold.[^1]\n\nTwice.[^1]\n\n[^1]: Few survive.",
        id="marked twice",
    ),
    pytest.param(
        f'<p>More.<sup><a href="#m">5</a></sup></p>{NOTE}<p id="m">Or none.</p>',
        "It sold.[^1]\n\nMore.[^2]\n\n[^1]: Few survive.\n\n[^2]: Or none.",
        id="two notes",
    ),
    pytest.param('<div class="note" id="n">Few survive.</div>', NOTED, id="named like a callout"),
)
def test_a_note_loses_its_number_and_its_way_back(html, expected):
    assert markdown(MARKED + html) == expected


@cases(
    pytest.param('<a href="#n"><sup>4</sup></a>', NOTE, id="sup in a link"),
    pytest.param('<a href="#n">[4]</a>', NOTE, id="a link in brackets"),
    pytest.param('<sup>[<a href="#n">4</a>]</sup>', NOTE, id="brackets around a link"),
    pytest.param('<a href="#n" role="doc-noteref">4</a>', NOTE, id="by role"),
    pytest.param('<a id="r" href="#n">4</a>', '<p><a id="n" href="#r">4</a> Few survive.</p>', id="a bare link that is linked back"),
    pytest.param('<sup><a href="#n%C3%A9">*</a></sup>', '<p id="né">Few survive.</p>', id="a star and an encoded fragment"),
)  # fmt: skip
def test_the_forms_of_a_mark(html, expected):
    assert markdown(f"<p>It sold.{html}</p>{expected}") == NOTED


@cases(
    pytest.param(f'<p>See step <a href="#n">4</a>.</p>{NOTE}', "Few survive.", id="a bare number"),
    pytest.param('<p>See <a id="r" href="#n">4</a>.</p><p><a id="n" href="#z">4</a> Few survive.</p>', "Few survive.", id="a target that links elsewhere"),
    pytest.param(NOTE + MARKED, "Few survive.", id="a target before the mark"),
    pytest.param(f'{MARKED}<h2 id="n">Copies</h2>', "## Copies", id="a heading"),
    pytest.param(f'{MARKED}<section id="n"><h2>Copies</h2><p>Few survive.</p></section>', "## Copies", id="a section"),
    pytest.param(f'{MARKED}<p>Few <a id="n"></a>survive.</p>', "Few survive.", id="an anchor amid a sentence"),
    pytest.param(f'{MARKED}<table id="n"><tr><td>a<td>b<td>c</table>', "| a | b | c |", id="a table of three columns"),
    pytest.param(f"{MARKED}<table><tr><td>a<td>{NOTE}</table>", "| a | Few survive. |", id="a cell"),
    pytest.param(f'{MARKED}<pre><div id="n">a()</div></pre>', "a()", id="a line of code"),
)  # fmt: skip
def test_a_numbered_link_to_something_else_is_no_note(html, expected):
    result = markdown(html)
    assert "[^" not in result and expected in result and "(#n)" in result


SOLD = "The chart that he drew"
SIDE = '<span class="sidenote">Few survive.</span>'


@cases(
    pytest.param(
        f"<p>{SOLD}{SIDE} sold{SIDE}.</p>",
        f"{SOLD}[^1] sold[^2].\n\n[^1]: Few survive.\n\n[^2]: Few survive.",
        id="two in a sentence",
    ),
    pytest.param(f"<p>{SOLD}<span><span>{SIDE}</span></span>.</p>", f"{SOLD}[^1].\n\n[^1]: Few survive.", id="wrapped"),
    pytest.param(
        f"<p>{SOLD}<d-footnote>Few survive.</d-footnote>.</p>", f"{SOLD}[^1].\n\n[^1]: Few survive.", id="d-footnote"
    ),
    pytest.param(
        f'<p>{SOLD}<span class="sidenote-number">1</span>{SIDE}.</p>',
        f"{SOLD}[^1].\n\n[^1]: Few survive.",
        id="with its number",
    ),
    pytest.param(
        f"<p>{SOLD} on 2 m<sup>2</sup> of silk{SIDE}.</p>",
        f"{SOLD} on 2 m² of silk[^1].\n\n[^1]: Few survive.",
        id="an earlier power stays",
    ),
    pytest.param(
        f"<p>{SOLD} in <b>3</b>{SIDE}.</p>", f"{SOLD} in **3**[^1].\n\n[^1]: Few survive.", id="a bold number stays"
    ),
    pytest.param(
        f"<p>{SOLD}<sup>®x</sup>{SIDE}.</p>",
        f"{SOLD}^(®x)[^1].\n\n[^1]: Few survive.",
        id="a sup that is no mark stays",
    ),
    pytest.param(
        '<p>The <b>chart</b> that he drew<span class="note">Few survive.</span>.</p>',
        "The **chart** that he drew[^1].\n\n[^1]: Few survive.",
        id="after text with markup",
    ),
    pytest.param(
        f'<p>{SOLD}.<sup>see <a href="#n">4</a></sup></p>{NOTE}',
        f"{SOLD}.see [^1]\n\n[^1]: Few survive.",
        id="a mark with a word before it",
    ),
    pytest.param(f"<p>Sold. {SIDE}</p>", "Sold. Few survive.", id="after too little text"),
    pytest.param(f"<div>{SOLD}. {SIDE}</div>", f"{SOLD}. Few survive.", id="outside a paragraph"),
    pytest.param(f'<p>{SOLD} <b class="sidenote">sold</b>.</p>', f"{SOLD} **sold**.", id="a bold word"),
    pytest.param(f'<p>{SOLD}<span class="note">s</span> sold.</p>', f"{SOLD}s sold.", id="a part of a word"),
    pytest.param(f'<p>{SOLD} <span class="footnote">4</span>.</p>', f"{SOLD} 4.", id="a number alone"),
    pytest.param(
        f'<p>{SOLD} <span class="footnote"><a href="#z">see</a></span>.</p>', f"{SOLD} [see](#z).", id="a link alone"
    ),
    pytest.param(
        '<div class="footnote"><p>Note</p><p>Few survive.</p></div>', "Note\n\nFew survive.", id="a block with a label"
    ),
    pytest.param(
        '<div class="footnote"><b>4</b> Few survive.</div>', "**4** Few survive.", id="a block that nothing refers to"
    ),
    pytest.param(
        f'{MARKED}<div class="footnote"><div id="n">4</div><div>Few survive.</div></div>',
        NOTED,
        id="a block that a mark refers to",
    ),
)
def test_what_is_a_sidenote(html, expected):
    assert markdown(html) == expected


def test_a_mark_within_code_is_code():
    source = page(f'<pre>a()<sup><a href="#n">4</a></sup></pre>{NOTE}')
    assert "```\na()4\n```\n\nFew survive." in parse(source).to_markdown()
