"""Footnotes and sidenotes."""

from helpers import page, parse
from snippets import cases, markdown

MARKED = '<p>It sold.<sup><a id="r" href="#n">4</a></sup></p>'
NOTE = '<p id="n">Few survive.</p>'
NOTED = "It sold.[^1]\n\n[^1]: Few survive."


@cases(
    (NOTE, NOTED),
    ('<p id="n">4. Few survive.</p>', NOTED),
    ('<p id="n">[4] Few survive.</p>', NOTED),
    ('<p id="n"><b>4</b>. Few survive.</p>', NOTED),
    ('<p id="n"> <a name="x"></a><span><b>4</b> Few survive.</span></p>', NOTED),
    ('<p><a name="n"></a>Few survive.</p>', NOTED),
    ('<p><a id="m" name="n">4</a> Few survive.</p>', NOTED),
    ('<p> <sup><a id="n" href="#r">4</a></sup> Few survive.</p>', NOTED),
    ('<dl><dt id="n">4</dt><dd>Few survive.</dd></dl>', NOTED),
    ('<table id="n"><tr><td>[4]</td><td>Few survive.</td></tr></table>', NOTED),
    ('<table id="n"><tr><td>4</td><td><p>Few survive.</p><p>Two.</p></td></tr></table>', f"{NOTED}\n\n    Two."),
    ('<table id="n"><tr><th>4</th><th>Few survive.</th></tr></table>', NOTED),
    ('<ol><li id="n"><p>Few survive. <a href="#r">↩</a></p></li></ol>', NOTED),
    ('<p id="n">Few survive. <a href="#gone">back</a></p>', NOTED),
    ('<p id="n">Few survive. <a href="/other#x">back</a></p>', f"{NOTED} [back](/other#x)"),
    ('<p id="n">Few survive. <a href="#r">See above</a></p>', f"{NOTED} [See above](#r)"),
    (f'<p>Go <a href="#r">back</a>.</p>{NOTE}', "It sold.[^1]\n\nGo [back](#r).\n\n[^1]: Few survive."),
    ('<p id="n">4 copies survive.</p>', "It sold.[^1]\n\n[^1]: 4 copies survive."),
    ('<p id="n">Only <b>4</b> survive.</p>', "It sold.[^1]\n\n[^1]: Only **4** survive."),
    ('<p id="n"><b>4</b><i>Few</i>: yes.</p>', "It sold.[^1]\n\n[^1]: *Few*: yes."),
    (f'<p>Twice.<sup><a href="#n">4</a></sup></p>{NOTE}', "It sold.[^1]\n\nTwice.[^1]\n\n[^1]: Few survive."),
    (
        f'<p>More.<sup><a href="#m">5</a></sup></p>{NOTE}<p id="m">Or none.</p>',
        "It sold.[^1]\n\nMore.[^2]\n\n[^1]: Few survive.\n\n[^2]: Or none.",
    ),
    ('<div class="note" id="n">Few survive.</div>', NOTED),
)
def test_a_note_loses_its_number_and_its_way_back(html, expected):
    assert markdown(MARKED + html) == expected


@cases(
    ('<a href="#n"><sup>4</sup></a>', NOTE),
    ('<a href="#n">[4]</a>', NOTE),
    ('<sup>[<a href="#n">4</a>]</sup>', NOTE),
    ('<a href="#n" role="doc-noteref">4</a>', NOTE),
    ('<a id="r" href="#n">4</a>', '<p><a id="n" href="#r">4</a> Few survive.</p>'),
    ('<sup><a href="#n%C3%A9">*</a></sup>', '<p id="né">Few survive.</p>'),
)
def test_the_forms_of_a_mark(html, expected):
    assert markdown(f"<p>It sold.{html}</p>{expected}") == NOTED


@cases(
    (f'<p>See step <a href="#n">4</a>.</p>{NOTE}', "Few survive."),
    ('<p>See <a id="r" href="#n">4</a>.</p><p><a id="n" href="#z">4</a> Few survive.</p>', "Few survive."),
    (NOTE + MARKED, "Few survive."),
    (f'{MARKED}<h2 id="n">Copies</h2>', "## Copies"),
    (f'{MARKED}<section id="n"><h2>Copies</h2><p>Few survive.</p></section>', "## Copies"),
    (f'{MARKED}<p>Few <a id="n"></a>survive.</p>', "Few survive."),
    (f'{MARKED}<table id="n"><tr><td>a<td>b<td>c</table>', "| a | b | c |"),
    (f"{MARKED}<table><tr><td>a<td>{NOTE}</table>", "| a | Few survive. |"),
    (f'{MARKED}<pre><div id="n">a()</div></pre>', "a()"),
)
def test_a_numbered_link_to_something_else_is_no_note(html, expected):
    result = markdown(html)
    assert "[^" not in result and expected in result and "(#n)" in result


SOLD = "The chart that he drew"
SIDE = '<span class="sidenote">Few survive.</span>'


@cases(
    (f"<p>{SOLD}{SIDE} sold{SIDE}.</p>", f"{SOLD}[^1] sold[^2].\n\n[^1]: Few survive.\n\n[^2]: Few survive."),
    (f"<p>{SOLD}<span><span>{SIDE}</span></span>.</p>", f"{SOLD}[^1].\n\n[^1]: Few survive."),
    (f"<p>{SOLD}<d-footnote>Few survive.</d-footnote>.</p>", f"{SOLD}[^1].\n\n[^1]: Few survive."),
    (f'<p>{SOLD}<span class="sidenote-number">1</span>{SIDE}.</p>', f"{SOLD}[^1].\n\n[^1]: Few survive."),
    (f"<p>{SOLD} on 2 m<sup>2</sup> of silk{SIDE}.</p>", f"{SOLD} on 2 m² of silk[^1].\n\n[^1]: Few survive."),
    (f"<p>{SOLD} in <b>3</b>{SIDE}.</p>", f"{SOLD} in **3**[^1].\n\n[^1]: Few survive."),
    (f"<p>{SOLD}<sup>®x</sup>{SIDE}.</p>", f"{SOLD}^(®x)[^1].\n\n[^1]: Few survive."),
    (
        '<p>The <b>chart</b> that he drew<span class="note">Few survive.</span>.</p>',
        "The **chart** that he drew[^1].\n\n[^1]: Few survive.",
    ),
    (f'<p>{SOLD}.<sup>see <a href="#n">4</a></sup></p>{NOTE}', f"{SOLD}.see [^1]\n\n[^1]: Few survive."),
    (f"<p>Sold. {SIDE}</p>", "Sold. Few survive."),
    (f"<div>{SOLD}. {SIDE}</div>", f"{SOLD}. Few survive."),
    (f'<p>{SOLD} <b class="sidenote">sold</b>.</p>', f"{SOLD} **sold**."),
    (f'<p>{SOLD}<span class="note">s</span> sold.</p>', f"{SOLD}s sold."),
    (f'<p>{SOLD} <span class="footnote">4</span>.</p>', f"{SOLD} 4."),
    (f'<p>{SOLD} <span class="footnote"><a href="#z">see</a></span>.</p>', f"{SOLD} [see](#z)."),
    ('<div class="footnote"><p>Note</p><p>Few survive.</p></div>', "Note\n\nFew survive."),
    ('<div class="footnote"><b>4</b> Few survive.</div>', "**4** Few survive."),
    (f'{MARKED}<div class="footnote"><div id="n">4</div><div>Few survive.</div></div>', NOTED),
)
def test_what_is_a_sidenote(html, expected):
    assert markdown(html) == expected


def test_a_mark_within_code_is_code():
    source = page(f'<pre>a()<sup><a href="#n">4</a></sup></pre>{NOTE}')
    assert "```\na()4\n```\n\nFew survive." in parse(source).to_markdown()
