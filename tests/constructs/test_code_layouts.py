"""What is code, what is its frame, and what only stands near it."""

import pytest
from snippets import article, cases, fence, markdown

A, AB, PRE = fence("a()"), fence("a()\nb()"), "<pre>a()</pre>"


def numbered(first, second, table="", gutter="", cell="<code>{}</code>"):
    rows = (
        f"<tr><td {gutter}>{n}</td><td>{cell.format(line)}</td></tr>" for n, line in ((first, "a()"), (second, "b()"))
    )
    return f"<table {table}>{''.join(rows)}</table>"


@cases(
    pytest.param(numbered(1, 2), AB, id="from one"),
    pytest.param(numbered(99, 100), AB, id="from 99"),
    pytest.param(numbered(1, 3), "| 1 | `a()` |\n| --- | --- |\n| 3 | `b()` |", id="a gap"),
    pytest.param(numbered(2, 1), "| 2 | `a()` |\n| --- | --- |\n| 1 | `b()` |", id="counting down"),
    pytest.param(numbered(4, 4), "| 4 | `a()` |\n| --- | --- |\n| 4 | `b()` |", id="the same number"),
    pytest.param(numbered(".", ":"), "| . | `a()` |\n| --- | --- |\n| : | `b()` |", id="punctuation"),
    pytest.param(numbered("v1", "v2"), "| v1 | `a()` |\n| --- | --- |\n| v2 | `b()` |", id="versions"),
    pytest.param(numbered(1, 7, gutter='class="gutter"'), AB, id="a gap in a named gutter"),
)
def test_numbers_beside_code_are_line_numbers_if_they_count_up_or_are_named_so(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param(numbered(1, 2, gutter='class="lineno"', cell="{}"), AB, id="a named gutter"),
    pytest.param(numbered(1, 2, table='class="highlight"', cell="{}"), AB, id="a named table"),
    pytest.param(
        f'<div class="highlight"><div><div>{numbered(1, 2, cell="{}")}</div></div></div>', AB, id="a named frame"
    ),
    pytest.param('<table><tr><td>1<td class="code">a()<tr><td>2<td class="code">b()</table>', AB, id="named cells"),
    pytest.param(
        numbered(1, 2, cell="<span><span><span><tt>{}</tt></span></span></span>"), AB, id="monospace deep inside"
    ),
    pytest.param(
        numbered(1, 2, cell="Run <code>{}</code>"),
        "| 1 | Run `a()` |\n| --- | --- |\n| 2 | Run `b()` |",
        id="code in a sentence",
    ),
    pytest.param(
        '<table class="code"><tr><td class="gutter">1<td>1<td>a()<tr><td>2<td>2<td>b()</table>', AB, id="two gutters"
    ),
    pytest.param(
        '<table class="code"><tr><td>1<td>2<td>3<td>a<tr><td>4<td>5<td>6<td>b</table>',
        "| 1 | 2 | 3 | a |\n| --- | --- | --- | --- |\n| 4 | 5 | 6 | b |",
        id="three columns of numbers",
    ),
    pytest.param(
        '<table class="code"><tr><th>Gate<tr><td>1<td>a()<tr><td>2<td>b()</table>',
        f"**Gate**\n\n{AB}",
        id="a head is the title",
    ),
    pytest.param(
        '<table class="code"><tbody><tr><td>1<td>a()</tbody><tbody><tr><td>2<td>b()</table>', AB, id="several bodies"
    ),
    pytest.param(
        '<table class="code"><tr><td>1<td>a()<tr><td>2<td> <tr><td>3<td>b()</table>',
        fence("a()\n\nb()"),
        id="an empty line",
    ),
    pytest.param('<table class="code"><tr><td>a()</table>', "a()", id="no numbers"),
    pytest.param(
        '<table class="code"><caption>Steps</caption><tr><td>1<td>a<tr><td>2<td>b</table>',
        "*Steps*\n\n| 1 | a |\n| --- | --- |\n| 2 | b |",
        id="a caption",
    ),
)
def test_a_numbered_table_is_a_listing_only_if_it_holds_code(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param('<div class="code"><div class="line">a()</div><div class="line">b()</div></div>', AB, id="lines in a code box"),
    pytest.param('<div class="poem"><div class="line">One</div><div class="line">Two</div></div>', "One\n\nTwo", id="lines of a poem"),
    pytest.param('<div class="code"><div class="line">One</div><p>Two</p></div>', "One\n\nTwo", id="a line and a paragraph"),
    pytest.param('<div class="code"><div class="line">1</div><div class="line">2</div></div>', "1\n\n2", id="lines of numbers only"),
    pytest.param('<section class="code"><div class="line">One</div><div class="line">Two</div></section>', "One\n\nTwo", id="a section"),
    pytest.param('<div class="code"><code>a()</code><code>b()</code></div>', AB, id="a code tag for each line"),
    pytest.param('<div class="code"><code>a()</code></div>', "`a()`", id="one line of code"),
    pytest.param('<div class="code"><code>a()\nb()</code></div>', AB, id="two lines in a code box"),
    pytest.param('<div> <code style="white-space: pre">a()\nb()</code> </div>', AB, id="white-space pre"),
    pytest.param("<div><code>a()\nb()</code></div>", "`a() b()`", id="two lines in a plain box"),
    pytest.param('<p class="code">Run <code>a()\nb()</code></p>', "Run `a() b()`", id="in a sentence"),
    pytest.param('<ul class="code"><li><code>a()\nb()</code></ul>', "- `a() b()`", id="in a list item"),
    pytest.param("<blockquote><code>a()<br>b()</code></blockquote>", "> ```\n> a()\n> b()\n> ```", id="a break in a quotation"),
    pytest.param('<div style="white-space: pre; font-family: monospace">a()\nb()</div>', AB, id="preformatted monospace"),
    pytest.param('<div style="font-family: monospace">One\nTwo</div>', "One Two", id="monospace alone"),
    pytest.param("<xmp>a()\nb()</xmp>", AB, id="xmp"),
)  # fmt: skip
def test_code_without_a_pre(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param("<pre>a()<button>Run</button></pre>", A, id="a button"),
    pytest.param('<pre><span class="gutter">a()</span></pre>', A, id="code named as a gutter"),
    pytest.param('<pre><code class="line-numbers">12</code></pre>', fence("12"), id="a number that is the code"),
    pytest.param('<pre><span class="gutter"><b><i>1</i></b></span>a()</pre>', A, id="a nested line number"),
    pytest.param("<pre>a&nbsp;b</pre>", fence("a b"), id="a no-break space"),
    pytest.param('<pre><span data-line="1">a()</span><span data-line="2">b()</span></pre>', AB, id="data-line"),
    pytest.param(
        '<pre>x<br><span class="line">a()</span><span class="line">b()</span></pre>',
        fence("x\na()\nb()"),
        id="lines after a break",
    ),
    pytest.param(
        '<pre><div>x</div><span class="line">a()</span><span class="line">b()</span></pre>',
        fence("x\na()\nb()"),
        id="lines after a block",
    ),
    pytest.param(
        '<pre><b>x\n</b><span class="line">a()</span><span class="line">b()</span></pre>',
        fence("x\na()\nb()"),
        id="lines after a newline in a tag",
    ),
    pytest.param(
        '<pre>x\n<span class="line">a()</span><span class="line">b()</span></pre>',
        fence("x\na()\nb()"),
        id="lines after a newline",
    ),
    pytest.param(
        '<pre><a id="l1"></a><span class="line">a()</span><span class="line">b()</span></pre>',
        AB,
        id="lines after an anchor",
    ),
    pytest.param('<pre><b>x</b> <span class="line">a()</span> y</pre>', fence("x a() y"), id="a line span amid text"),
    pytest.param(
        '<pre><b>x</b><i></i><span class="line">a()</span>y</pre>', fence("xa()y"), id="a line span after an empty tag"
    ),
    pytest.param(
        '<pre><span class="line">a()<br></span><span class="line">b()</span></pre>',
        AB,
        id="a line that ends in a break",
    ),
    pytest.param("<pre>\n\n<code>a()</code><code>b()</code>\n</pre>", AB, id="a code tag for each line"),
    pytest.param("<pre><code>a</code> <code>b</code></pre>", fence("a b"), id="code tags with a space between"),
    pytest.param("<pre><code>a</code><b>b</b></pre>", fence("ab"), id="a code tag and another tag"),
    pytest.param("<pre>a()<div>b()</div>\nc()</pre>", fence("a()\nb()\nc()"), id="a block amid text"),
    pytest.param("<pre><div>a()</div><b>\nb()</b></pre>", fence("a()\n\nb()"), id="a newline in a tag after a block"),
    pytest.param("<pre>a()<div>\nb()</div></pre>", fence("a()\n\nb()"), id="a newline that opens a block"),
    pytest.param(
        '<pre><code class="language-js">a()</code><code class="language-ts">b()</code></pre>',
        fence("a()\n\nb()", "js"),
        id="two languages",
    ),
    pytest.param(
        '<pre><code class="language-js">a()\n</code><code class="language-ts">b()</code></pre>',
        fence("a()\n\nb()", "js"),
        id="two languages and a newline",
    ),
    pytest.param(
        '<pre><code class="language-js">a()</code><code class="language-js">b()</code></pre>',
        fence("a()\nb()", "js"),
        id="one language twice",
    ),
    pytest.param(
        '<pre><code class="odd">a()</code><code class="even">b()</code></pre>', AB, id="classes that are no languages"
    ),
)
def test_the_lines_of_a_listing(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param('<pre class="rust">a()</pre>', "rust", id="a bare class"),
    pytest.param('<pre lang="rust">a()</pre>', "rust", id="a lang attribute"),
    pytest.param('<pre class="language-text">a()</pre>', "", id="plain text"),
    pytest.param('<pre class="language-hs">a()</pre>', "hs", id="a short name"),
    pytest.param('<pre class="language-c"><code class="language-rust">a()</code></pre>', "rust", id="the inner one wins"),
    pytest.param('<pre><span class="rust">a()</span></pre>', "", id="the class of a token"),
    pytest.param('<pre><div><code class="rust">a()</code></div></pre>', "rust", id="wrapped code"),
    pytest.param(f'<div class="rust">{PRE}</div>', "", id="the class of a plain box"),
    pytest.param(f'<div class="highlight rust">{PRE}</div>', "rust", id="the class of a frame"),
    pytest.param(f'<div class="language-rust"><div><div><div>{PRE}</div></div></div></div>', "rust", id="a frame far out"),
    pytest.param(f'<div class="code"><span>Rust</span>{PRE}</div>', "rust", id="a label"),
    pytest.param('<div class="code"><span>Shell</span><pre class="bash">a()</pre></div>', "bash", id="a class beats a label"),
    pytest.param(f'<div class="code"><span class="lang">Zig</span>{PRE}</div>', "", id="an unknown label"),
    pytest.param('<div><div>zig</div><pre class="language-zig">a()</pre></div>', "zig", id="a label that repeats the class"),
    pytest.param('<pre class="rust" data-title="Rust">a()</pre>', "rust", id="a title that is the language"),
    pytest.param(f'<div data-title="Gate">{PRE}</div>', "", id="the title of a plain box"),
    pytest.param(f'<div class="code">{PRE}<div>Copy</div></div>', "", id="a copy label"),
    pytest.param(f'<div class="code"><div class="gutter">1</div>{PRE}</div>', "", id="a gutter"),
    pytest.param(f'<div class="code"><div>Rust</div><div>Copy</div><div>Copied!</div><div>Copy code</div>{PRE}</div>', "rust", id="a label among copy labels"),
    pytest.param(f'<div class="code"><div>Rust</div><div><div><div>{PRE}</div></div></div></div>', "rust", id="a label above wrapped code"),
    pytest.param('<pre><span class="lang">rust</span><code>a()</code></pre>', "rust", id="a label inside"),
)  # fmt: skip
def test_the_language_of_a_listing_and_its_labels(html, expected):
    assert markdown(html) == fence("a()", expected)


@cases(
    pytest.param(f"<div><div>Rust</div>{PRE}</div>", f"Rust\n\n{A}", id="a language in a plain box"),
    pytest.param(f"<div><p>Copy</p>{PRE}</div>", f"Copy\n\n{A}", id="Copy as a paragraph"),
    pytest.param(f"<section><div>Copy</div>{PRE}</section>", f"Copy\n\n{A}", id="Copy in a section"),
    pytest.param(f"<div>{PRE}<div>Copy</div></div>", f"{A}\n\nCopy", id="Copy below in a plain box"),
    pytest.param(f'<div><div class="title">Gate</div>{PRE}</div>', f"Gate\n\n{A}", id="a title in a plain box"),
    pytest.param(f'<div><div class="lang">Zig</div>{PRE}</div>', f"Zig\n\n{A}", id="a language label in a plain box"),
    pytest.param(
        f'<div class="code"><div class="lang">Any will do</div>{PRE}</div>',
        f"Any will do\n\n{A}",
        id="a language label of several words",
    ),
    pytest.param(
        f'<div class="code"><p>In <span>Rust</span> too:</p>{PRE}</div>',
        f"In Rust too:\n\n{A}",
        id="a language in a sentence",
    ),
    pytest.param(f'<div class="code"><h3 class="title">Gate</h3>{PRE}</div>', f"### Gate\n\n{A}", id="a heading"),
    pytest.param(
        f'<div class="code"><p class="title">{"Long " * 41}tale</p>{PRE}</div>',
        f"{'Long ' * 41}tale\n\n{A}",
        id="too long",
    ),
    pytest.param(
        f'<div class="code"><p class="title">Gate <img src="/g.png"></p>{PRE}</div>',
        f"Gate ![](/g.png)\n\n{A}",
        id="with a picture",
    ),
    pytest.param(
        f'<div class="code"><p class="title">A</p><p>B</p><p>C</p><p>D</p><p>E</p>{PRE}</div>',
        f"A\n\nB\n\nC\n\nD\n\nE\n\n{A}",
        id="one of many paragraphs",
    ),
    pytest.param(
        f'<div class="code"><div class="title">{PRE}</div><pre>b()</pre></div>',
        f"{A}\n\n{fence('b()')}",
        id="a title that holds code",
    ),
    pytest.param(
        f'<div class="code" data-title="Gate"><div>{PRE}</div></div>', f"**Gate**\n\n{A}", id="data-title on the frame"
    ),
    pytest.param('<pre><code data-title="Gate">a()</code></pre>', f"**Gate**\n\n{A}", id="data-title on the code"),
    pytest.param(
        '<figure><figcaption>Gate</figcaption><pre data-title="g.py">a()</pre></figure>',
        f"**Gate**\n\n{A}",
        id="a caption beats data-title",
    ),
    pytest.param(f'<pre data-title="{"x" * 201}">a()</pre>', A, id="data-title too long"),
    pytest.param("<pre><div>Gate</div><code>a()</code></pre>", f"**Gate**\n\n{A}", id="a block before the code"),
    pytest.param('<pre><span class="title">Gate</span><code>a()</code></pre>', f"**Gate**\n\n{A}", id="a title span"),
    pytest.param('<pre><span class="file">Gate</span>a()</pre>', f"**Gate**\n\n{A}", id="a file span"),
    pytest.param('<pre><span class="file">g.py</span>:<b>1</b></pre>', fence("g.py:1"), id="a file name in output"),
    pytest.param("<pre><span>$ </span><code>a()</code></pre>", fence("$ a()"), id="a prompt"),
    pytest.param('<pre><div class="line">a()</div><div><code>b()</code></div></pre>', AB, id="a first line"),
    pytest.param(
        "<pre><div>a()</div><div><code>b()</code></div><div>c()</div></pre>",
        fence("a()\nb()\nc()"),
        id="the first of three blocks",
    ),
    pytest.param('<pre><div class="title">a()</div></pre>', A, id="a title that is all the code"),
)
def test_what_is_the_title_of_a_listing(html, expected):
    assert markdown(html) == expected


@cases(
    pytest.param("pre span {display:block}", AB, id="spans in pre"),
    pytest.param(".box span {display:block}", AB, id="spans in its box"),
    pytest.param(".other span {display:block}", fence("a()b()"), id="spans in another box"),
    pytest.param("pre span {white-space:pre}", fence("a()b()"), id="another property"),
)
def test_only_a_rule_for_its_own_spans_sets_lines_apart(html, expected):
    listing = '<div class="box"><div><pre><code><span>a()</span><span>b()</span></code></pre></div></div>'
    assert markdown(listing, f"<style>{html}</style>") == expected


def test_a_picture_in_a_listing_stays_and_so_does_the_language():
    content = article('<pre class="rust">a() <img src="/g.png"></pre>').content
    assert "g.png" in content and 'data-language="rust"' in content


@cases(
    pytest.param("<pre><ruby>a<rt>ay</rt></ruby>()</pre>", A, id="ruby"),
    pytest.param(f'<pre><span class="gutter">{"<b>" * 7}a(){"</b>" * 7}</span></pre>', A, id="code deep in a gutter"),
)  # fmt: skip
def test_markup_within_a_listing_neither_adds_nor_hides_code(html, expected):
    assert markdown(html) == expected
