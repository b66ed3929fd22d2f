"""What is code, what is its frame, and what only stands near it."""

from snippets import article, cases, fence, markdown

A, AB, PRE = fence("a()"), fence("a()\nb()"), "<pre>a()</pre>"


def numbered(first, second, table="", gutter="", cell="<code>{}</code>"):
    rows = (
        f"<tr><td {gutter}>{n}</td><td>{cell.format(line)}</td></tr>" for n, line in ((first, "a()"), (second, "b()"))
    )
    return f"<table {table}>{''.join(rows)}</table>"


@cases(
    (numbered(1, 2), AB),
    (numbered(99, 100), AB),
    (numbered(1, 3), "| 1 | `a()` |\n| --- | --- |\n| 3 | `b()` |"),
    (numbered(2, 1), "| 2 | `a()` |\n| --- | --- |\n| 1 | `b()` |"),
    (numbered(4, 4), "| 4 | `a()` |\n| --- | --- |\n| 4 | `b()` |"),
    (numbered(".", ":"), "| . | `a()` |\n| --- | --- |\n| : | `b()` |"),
    (numbered("v1", "v2"), "| v1 | `a()` |\n| --- | --- |\n| v2 | `b()` |"),
    (numbered(1, 7, gutter='class="gutter"'), AB),
)
def test_numbers_beside_code_are_line_numbers_if_they_count_up_or_are_named_so(html, expected):
    assert markdown(html) == expected


@cases(
    (numbered(1, 2, gutter='class="lineno"', cell="{}"), AB),
    (numbered(1, 2, table='class="highlight"', cell="{}"), AB),
    (f'<div class="highlight"><div><div>{numbered(1, 2, cell="{}")}</div></div></div>', AB),
    ('<table><tr><td>1<td class="code">a()<tr><td>2<td class="code">b()</table>', AB),
    (numbered(1, 2, cell="<span><span><span><tt>{}</tt></span></span></span>"), AB),
    (numbered(1, 2, cell="Run <code>{}</code>"), "| 1 | Run `a()` |\n| --- | --- |\n| 2 | Run `b()` |"),
    ('<table class="code"><tr><td class="gutter">1<td>1<td>a()<tr><td>2<td>2<td>b()</table>', AB),
    (
        '<table class="code"><tr><td>1<td>2<td>3<td>a<tr><td>4<td>5<td>6<td>b</table>',
        "| 1 | 2 | 3 | a |\n| --- | --- | --- | --- |\n| 4 | 5 | 6 | b |",
    ),
    ('<table class="code"><tr><th>Gate<tr><td>1<td>a()<tr><td>2<td>b()</table>', f"**Gate**\n\n{AB}"),
    ('<table class="code"><tbody><tr><td>1<td>a()</tbody><tbody><tr><td>2<td>b()</table>', AB),
    ('<table class="code"><tr><td>1<td>a()<tr><td>2<td> <tr><td>3<td>b()</table>', fence("a()\n\nb()")),
    ('<table class="code"><tr><td>a()</table>', "a()"),
    (
        '<table class="code"><caption>Steps</caption><tr><td>1<td>a<tr><td>2<td>b</table>',
        "*Steps*\n\n| 1 | a |\n| --- | --- |\n| 2 | b |",
    ),
)
def test_a_numbered_table_is_a_listing_only_if_it_holds_code(html, expected):
    assert markdown(html) == expected


@cases(
    ('<div class="code"><div class="line">a()</div><div class="line">b()</div></div>', AB),
    ('<div class="poem"><div class="line">One</div><div class="line">Two</div></div>', "One\n\nTwo"),
    ('<div class="code"><div class="line">One</div><p>Two</p></div>', "One\n\nTwo"),
    ('<div class="code"><div class="line">1</div><div class="line">2</div></div>', "1\n\n2"),
    ('<section class="code"><div class="line">One</div><div class="line">Two</div></section>', "One\n\nTwo"),
    ('<div class="code"><code>a()</code><code>b()</code></div>', AB),
    ('<div class="code"><code>a()</code></div>', "`a()`"),
    ('<div class="code"><code>a()\nb()</code></div>', AB),
    ('<div> <code style="white-space: pre">a()\nb()</code> </div>', AB),
    ("<div><code>a()\nb()</code></div>", "`a() b()`"),
    ('<p class="code">Run <code>a()\nb()</code></p>', "Run `a() b()`"),
    ('<ul class="code"><li><code>a()\nb()</code></ul>', "- `a() b()`"),
    ("<blockquote><code>a()<br>b()</code></blockquote>", "> ```\n> a()\n> b()\n> ```"),
    ('<div style="white-space: pre; font-family: monospace">a()\nb()</div>', AB),
    ('<div style="font-family: monospace">One\nTwo</div>', "One Two"),
    ("<xmp>a()\nb()</xmp>", AB),
)
def test_code_without_a_pre(html, expected):
    assert markdown(html) == expected


@cases(
    ("<pre>a()<button>Run</button></pre>", A),
    ('<pre><span class="gutter">a()</span></pre>', A),
    ('<pre><code class="line-numbers">12</code></pre>', fence("12")),
    ('<pre><span class="gutter"><b><i>1</i></b></span>a()</pre>', A),
    ("<pre>a&nbsp;b</pre>", fence("a b")),
    ('<pre><span data-line="1">a()</span><span data-line="2">b()</span></pre>', AB),
    ('<pre>x<br><span class="line">a()</span><span class="line">b()</span></pre>', fence("x\na()\nb()")),
    ('<pre><div>x</div><span class="line">a()</span><span class="line">b()</span></pre>', fence("x\na()\nb()")),
    ('<pre><b>x\n</b><span class="line">a()</span><span class="line">b()</span></pre>', fence("x\na()\nb()")),
    ('<pre>x\n<span class="line">a()</span><span class="line">b()</span></pre>', fence("x\na()\nb()")),
    ('<pre><a id="l1"></a><span class="line">a()</span><span class="line">b()</span></pre>', AB),
    ('<pre><b>x</b> <span class="line">a()</span> y</pre>', fence("x a() y")),
    ('<pre><b>x</b><i></i><span class="line">a()</span>y</pre>', fence("xa()y")),
    ('<pre><span class="line">a()<br></span><span class="line">b()</span></pre>', AB),
    ("<pre>\n\n<code>a()</code><code>b()</code>\n</pre>", AB),
    ("<pre><code>a</code> <code>b</code></pre>", fence("a b")),
    ("<pre><code>a</code><b>b</b></pre>", fence("ab")),
    ("<pre>a()<div>b()</div>\nc()</pre>", fence("a()\nb()\nc()")),
    ("<pre><div>a()</div><b>\nb()</b></pre>", fence("a()\n\nb()")),
    ("<pre>a()<div>\nb()</div></pre>", fence("a()\n\nb()")),
    ('<pre><code class="language-js">a()</code><code class="language-ts">b()</code></pre>', fence("a()\n\nb()", "js")),
    (
        '<pre><code class="language-js">a()\n</code><code class="language-ts">b()</code></pre>',
        fence("a()\n\nb()", "js"),
    ),
    ('<pre><code class="language-js">a()</code><code class="language-js">b()</code></pre>', fence("a()\nb()", "js")),
    ('<pre><code class="odd">a()</code><code class="even">b()</code></pre>', AB),
)
def test_the_lines_of_a_listing(html, expected):
    assert markdown(html) == expected


@cases(
    ('<pre class="rust">a()</pre>', "rust"),
    ('<pre lang="rust">a()</pre>', "rust"),
    ('<pre class="language-text">a()</pre>', ""),
    ('<pre class="language-hs">a()</pre>', "hs"),
    ('<pre class="language-c"><code class="language-rust">a()</code></pre>', "rust"),
    ('<pre><span class="rust">a()</span></pre>', ""),
    ('<pre><div><code class="rust">a()</code></div></pre>', "rust"),
    (f'<div class="rust">{PRE}</div>', ""),
    (f'<div class="highlight rust">{PRE}</div>', "rust"),
    (f'<div class="language-rust"><div><div><div>{PRE}</div></div></div></div>', "rust"),
    (f'<div class="code"><span>Rust</span>{PRE}</div>', "rust"),
    ('<div class="code"><span>Shell</span><pre class="bash">a()</pre></div>', "bash"),
    (f'<div class="code"><span class="lang">Zig</span>{PRE}</div>', ""),
    ('<div><div>zig</div><pre class="language-zig">a()</pre></div>', "zig"),
    ('<pre class="rust" data-title="Rust">a()</pre>', "rust"),
    (f'<div data-title="Gate">{PRE}</div>', ""),
    (f'<div class="code">{PRE}<div>Copy</div></div>', ""),
    (f'<div class="code"><div class="gutter">1</div>{PRE}</div>', ""),
    (f'<div class="code"><div>Rust</div><div>Copy</div><div>Copied!</div><div>Copy code</div>{PRE}</div>', "rust"),
    (f'<div class="code"><div>Rust</div><div><div><div>{PRE}</div></div></div></div>', "rust"),
    ('<pre><span class="lang">rust</span><code>a()</code></pre>', "rust"),
)
def test_the_language_of_a_listing_and_its_labels(html, expected):
    assert markdown(html) == fence("a()", expected)


@cases(
    (f"<div><div>Rust</div>{PRE}</div>", f"Rust\n\n{A}"),
    (f"<div><p>Copy</p>{PRE}</div>", f"Copy\n\n{A}"),
    (f"<section><div>Copy</div>{PRE}</section>", f"Copy\n\n{A}"),
    (f"<div>{PRE}<div>Copy</div></div>", f"{A}\n\nCopy"),
    (f'<div><div class="title">Gate</div>{PRE}</div>', f"Gate\n\n{A}"),
    (f'<div><div class="lang">Zig</div>{PRE}</div>', f"Zig\n\n{A}"),
    (f'<div class="code"><div class="lang">Any will do</div>{PRE}</div>', f"Any will do\n\n{A}"),
    (f'<div class="code"><p>In <span>Rust</span> too:</p>{PRE}</div>', f"In Rust too:\n\n{A}"),
    (f'<div class="code"><h3 class="title">Gate</h3>{PRE}</div>', f"### Gate\n\n{A}"),
    (f'<div class="code"><p class="title">{"Long " * 41}tale</p>{PRE}</div>', f"{'Long ' * 41}tale\n\n{A}"),
    (f'<div class="code"><p class="title">Gate <img src="/g.png"></p>{PRE}</div>', f"Gate ![](/g.png)\n\n{A}"),
    (
        f'<div class="code"><p class="title">A</p><p>B</p><p>C</p><p>D</p><p>E</p>{PRE}</div>',
        f"A\n\nB\n\nC\n\nD\n\nE\n\n{A}",
    ),
    (f'<div class="code"><div class="title">{PRE}</div><pre>b()</pre></div>', f"{A}\n\n{fence('b()')}"),
    (f'<div class="code" data-title="Gate"><div>{PRE}</div></div>', f"**Gate**\n\n{A}"),
    ('<pre><code data-title="Gate">a()</code></pre>', f"**Gate**\n\n{A}"),
    ('<figure><figcaption>Gate</figcaption><pre data-title="g.py">a()</pre></figure>', f"**Gate**\n\n{A}"),
    (f'<pre data-title="{"x" * 201}">a()</pre>', A),
    ("<pre><div>Gate</div><code>a()</code></pre>", f"**Gate**\n\n{A}"),
    ('<pre><span class="title">Gate</span><code>a()</code></pre>', f"**Gate**\n\n{A}"),
    ('<pre><span class="file">Gate</span>a()</pre>', f"**Gate**\n\n{A}"),
    ('<pre><span class="file">g.py</span>:<b>1</b></pre>', fence("g.py:1")),
    ("<pre><span>$ </span><code>a()</code></pre>", fence("$ a()")),
    ('<pre><div class="line">a()</div><div><code>b()</code></div></pre>', AB),
    ("<pre><div>a()</div><div><code>b()</code></div><div>c()</div></pre>", fence("a()\nb()\nc()")),
    ('<pre><div class="title">a()</div></pre>', A),
)
def test_what_is_the_title_of_a_listing(html, expected):
    assert markdown(html) == expected


@cases(
    ("pre span {display:block}", AB),
    (".box span {display:block}", AB),
    (".other span {display:block}", fence("a()b()")),
    ("pre span {white-space:pre}", fence("a()b()")),
)
def test_only_a_rule_for_its_own_spans_sets_lines_apart(html, expected):
    listing = '<div class="box"><div><pre><code><span>a()</span><span>b()</span></code></pre></div></div>'
    assert markdown(listing, f"<style>{html}</style>") == expected


def test_a_picture_in_a_listing_stays_and_so_does_the_language():
    content = article('<pre class="rust">a() <img src="/g.png"></pre>').content
    assert "g.png" in content and 'data-language="rust"' in content


@cases(
    ("<pre><ruby>a<rt>ay</rt></ruby>()</pre>", A),
    (f'<pre><span class="gutter">{"<b>" * 7}a(){"</b>" * 7}</span></pre>', A),
)
def test_markup_within_a_listing_neither_adds_nor_hides_code(html, expected):
    assert markdown(html) == expected
