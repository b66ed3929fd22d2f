"""Code comes out with its lines, its language and its title, and nothing of its frame."""

import pytest
from generators import markdown_of

FENCE = "```python\nopen()\n\n  shut()\n```"
TEXT = "open()\n\n  shut()"
PRE = f'<pre><code class="language-python">{TEXT}</code></pre>'
LINES = ("open()", "", "  shut()")


def each_line(template, between=""):
    return between.join(template.format(line, number) for number, line in enumerate(LINES, 1))


LAYOUTS = {
    "spans with newlines between": f'<pre class="language-python">{each_line("<span class=line>{}</span>", chr(10))}</pre>',
    "spans with newlines inside": f'<pre class="language-python">{each_line("<span class=line><span>{}&#10;</span></span>")}</pre>',
    "spans with no newlines": f'<pre data-lang="python"><code>{each_line("<span class=code-line>{}</span>")}</code></pre>',
    "hashed classes": f'<pre data-lang="python"><code>{each_line("<span class=codeLine_x1Y>{}</span>")}</code></pre>',
    "blocks by style": f'<pre data-lang="python">{each_line("<span style=display:block>{}</span>")}</pre>',
    "blocks that end in breaks": f'<pre data-lang="python">{each_line("<div class=token-line>{}<br></div>")}</pre>',
    "an empty token and a break": '<pre data-lang="python"><div class="token-line">open()<br></div><div class="token-line"><span>\n</span><br></div><div class="token-line">  shut()<br></div></pre>',
    "blocks with newlines between": f'<pre data-lang="python">{each_line("<div class=line>{}</div>", chr(10))}</pre>',
    "a code element each": f'<pre data-lang="python">{each_line("<code>{}</code>")}</pre>',
    "list items": '<pre class="prettyprint lang-python"><ol class="linenums"><li>open()</li><li>&nbsp;</li><li>  shut()</li></ol></pre>',
    "a highlighted line": '<pre data-lang="python"><span class="x-highlight-code-line">open()</span><span class="x-highlight-code-line"></span>  shut()</pre>',
    "numbers by class": f'<pre data-lang="python">{each_line("<span class=linenos>{1}</span>{0}", chr(10))}</pre>',
    "numbers that cannot be selected": f'<pre data-lang="python">{each_line("<span style=user-select:none>{1} </span>{0}", chr(10))}</pre>',
    "numbers after the code": f'<div class="language-python"><pre>{TEXT}</pre><div class="line-numbers-wrapper">1<br>2<br>3</div></div>',
    "a table of two listings": f"<table><tr><td><pre>7\n8\n9</pre></td><td>{PRE}</td></tr></table>",
    "a table in the listing": f'<pre><code data-lang="python"><table><tr><td><pre>1\n2\n3</pre></td><td><pre>{TEXT}</pre></td></tr></table></code></pre>',
    "a row each": f'<table class="highlight" data-lang="python">{each_line("<tr><td class=blob-num data-line-number={1}></td><td class=blob-code>{0}</td></tr>", chr(10))}</table>',
    "a row each, with numbers": f'<div class="code python"><table>{each_line("<tr><th>{1}</th><td><code>{0}</code></td></tr>")}</table></div>',
    "a row each, with no class": f'<table data-lang="python">{each_line("<tr><td>{1}</td><td><tt>{0}</tt></td></tr>")}</table>',
    "a code element each, with no pre": f'<div class="snippet" data-lang="python">{each_line("<code>{}</code>")}</div>',
    "a cell of lines": f'<div class="syntaxhighlighter python"><table><tr><td class="gutter">{each_line("<div>{1}</div>")}</td><td class="code"><div>\n {each_line("<div class=line>{}</div>", chr(10) + " ")}</div></td></tr></table></div>',
    "lines with no pre": f'<div class="code-block" data-language="python">\n {each_line("<div class=cm-line>{}</div>", chr(10) + " ")}</div>',
    "a lone code element": '<p><code class="python">open()<br>\n<br>\n&nbsp;&nbsp;shut()</code></p>',
    "a box that keeps its spaces": f'<div class="code" data-lang="python" style="white-space: pre">{TEXT}</div>',
    "a label and a button": f'<div class="highlight"><button>Copy</button><span class="lang">python</span>{PRE}</div>',
    "a label that names the language": f'<div class="code-block"><div class="bar"><span>Python</span><a class="copy">Copy</a></div><pre>{TEXT}</pre></div>',
    "a bar with no telling class": f'<div class="rounded"><div class="flex"><span>python</span><span>Copy code</span></div>{PRE}</div>',
    "a bar in the listing": f'<pre><div><div class="flex"><span>python</span><button>Copy</button></div><div><code class="language-python">{TEXT}</code></div></div></pre>',
    "a frame for screen readers": f'<figure><figcaption><span class="sr-only">Terminal window</span></figcaption>{PRE}</figure>',
}  # fmt: skip


@pytest.mark.parametrize("html", LAYOUTS.values(), ids=LAYOUTS)
def test_code_comes_out_as_it_was_written(html):
    assert markdown_of(html).replace(" \n", "\n") == FENCE


def test_lines_that_only_a_style_sheet_sets_apart():
    html = f'<pre class="a" data-lang="python">{each_line("<span>{}</span>")}</pre>'
    assert markdown_of(html, "<style>pre.a span { display: block }</style>") == FENCE


TITLES = {
    "a caption": f"<figure><figcaption>gate.py</figcaption>{PRE}</figure>",
    "a caption below": f'<figure class="highlight">{PRE}<figcaption>gate.py</figcaption></figure>',
    "a span in the frame": f'<div class="highlight"><span class="filename">gate.py</span>{PRE}</div>',
    "a box before the frame": f'<div class="code-title">gate.py</div>{PRE}',
    "a bar": f'<div class="codeBlock"><div class="header"><span>gate.py</span><span class="lang">py</span><button>Copy</button></div>{PRE}</div>',
    "a listing of its own": f'<div class="code-with-filename"><div class="code-with-filename-file"><pre><b>gate.py</b></pre></div>{PRE}</div>',
    "a head row": f'<table class="highlighttable"><tr><th colspan=2>gate.py</th></tr><tr><td class="linenos">1 2 3</td><td>{PRE}</td></tr></table>',
    "in the listing": f'<pre><span class="filename">gate.py</span><code class="language-python">{TEXT}</code></pre>',
    "a block in the listing": f'<pre data-lang="python"><div class="code-title">gate.py</div>{TEXT}</pre>',
    "an attribute": f'<pre data-lang="python" data-filename="gate.py">{TEXT}</pre>',
}  # fmt: skip


@pytest.mark.parametrize("html", TITLES.values(), ids=TITLES)
def test_a_title_stands_before_the_fence(html):
    assert markdown_of(html) == f"**gate.py**\n\n{FENCE}"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        pytest.param(
            '<pre>a = <span class="number">1</span>\n<span class="comment line"># b</span>\nc</pre>',
            "```\na = 1\n# b\nc\n```",
            id="tokens named number and line",
        ),
        pytest.param(
            '<pre><span class="title">Gate</span> opens</pre>', "```\nGate opens\n```", id="a token named title"
        ),
        pytest.param(
            f'<div class="code"><p>Copy this into the shell:</p>{PRE}</div>',
            f"Copy this into the shell:\n\n{FENCE}",
            id="a sentence that starts with Copy",
        ),
        pytest.param('<div class="lang-de"><pre>a</pre></div>', "```\na\n```", id="a human language"),
        pytest.param(
            '<div class="code"><p class="title">A</p><pre>a</pre><p class="title">B</p><pre>b</pre></div>',
            "**A**\n\n```\na\n```\n\n**B**\n\n```\nb\n```",
            id="two listings with titles",
        ),
        pytest.param(
            f"<div><h3>Python</h3>{PRE}</div>", f"### Python\n\n{FENCE}", id="a heading that names a language"
        ),
        pytest.param(
            f"<table><tr><td>1</td><td>First run{PRE}</td></tr></table>",
            f"1\n\nFirst run\n\n{FENCE}",
            id="a numbered step",
        ),
        pytest.param(
            "<table><tr><td>1<td>Gate<tr><td>2<td>Quay</table>",
            "| 1 | Gate |\n| --- | --- |\n| 2 | Quay |",
            id="a numbered table",
        ),
    ],
)
def test_what_only_looks_like_a_frame_stays(html, markdown):
    assert markdown_of(html) == markdown
