"""MathML, TeX and scripts, written out."""

import pytest
from snippets import article, cases, markdown, text

X, I_, N, TWO = "<mi>x</mi>", "<mi>i</mi>", "<mi>n</mi>", "<mn>2</mn>"
SUM = f"<mrow>{X}<mo>+</mo>{TWO}</mrow>"
LIBRARY = '<script src="/katex.js"></script>'
DOLLARS = "<script>renderMathInElement(body, {delimiters: [{left: '$', right: '$'}]})</script>"


@pytest.mark.parametrize(
    ("mathml", "tex", "plain"),
    [
        pytest.param(f"<msubsup>{X}<mn>1</mn>{TWO}</msubsup>", "x_1^2", "x₁²", id="msubsup"),
        pytest.param(f"<munderover>{X}<mn>1</mn>{TWO}</munderover>", "x_1^2", "x₁²", id="munderover"),
        pytest.param(f"<mmultiscripts>{X}<mn>1</mn>{TWO}</mmultiscripts>", "x_{1}^{2}", "x₁²", id="mmultiscripts"),
        pytest.param(
            f"<mmultiscripts>{X}<none></none>{TWO}<mprescripts></mprescripts><mn>3</mn><none></none></mmultiscripts>",
            "{}_{3}x^{2}",
            "₃x²",
            id="prescripts",
        ),
        pytest.param(
            f"<msup><msub>{X}<mn>1</mn></msub>{TWO}</msup>", "{x_1}^2", "x₁²", id="a power of a subscripted base"
        ),
        pytest.param(f"<msup>{X}<mo>′</mo></msup>", "x'", "x′", id="a prime"),
        pytest.param(f"<msup>{X}<mo>+</mo></msup>", "x^{+}", "x⁺", id="a sign as exponent"),
        pytest.param(f"<msup>{X}<mrow>{TWO}</mrow></msup>", "x^2", "x²", id="a row of one"),
        pytest.param(f"<msup>{X}{SUM}</msup>", "x^{x+2}", "x^(x+2)", id="a sum as exponent"),
        pytest.param(
            f"<msup>{X}<mfrac><mn>1</mn>{TWO}</mfrac></msup>",
            "x^{\\frac{1}{2}}",
            "x^(1/2)",
            id="a fraction as exponent",
        ),
        pytest.param(
            f"<msup>{X}<mrow><msup>{TWO}{N}</msup></mrow></msup>", "x^{2^n}", "x^(2ⁿ)", id="a power as exponent"
        ),
        pytest.param(f"<msup><mfrac>{X}{N}</mfrac>{TWO}</msup>", "\\frac{x}{n}^2", "(x/n)²", id="a fraction as base"),
        pytest.param(f"<msup>{X}</msup>", "x", "x", id="a missing exponent"),
        pytest.param(f'<mfrac linethickness="0">{N}{I_}</mfrac>', "{n \\atop i}", None, id="a fraction with no line"),
        pytest.param(f"<msqrt>{X}</msqrt>", "\\sqrt{x}", "√x", id="a square root"),
        pytest.param(
            f'<mfenced open="[" close="}}" separators=";,">{X}{N}</mfenced>', "[x;n\\}", "[x;n}", id="mfenced"
        ),
        pytest.param(f"{X}<mo>=</mo>{TWO}", "x = 2", "x=2", id="an equation"),
        pytest.param(f"{X}<mspace></mspace>{TWO}", "x 2", "x 2", id="mspace"),
        pytest.param(f"{X}\n{TWO}<mphantom>{N}</mphantom>", "x2", "x2", id="a newline and a phantom"),
        pytest.param(f"{X}<mtext> </mtext>{TWO}", "x 2", "x 2", id="blank text"),
        pytest.param("<mi>km</mi>", "\\mathrm{km}", "km", id="a name of two letters"),
        pytest.param("<mi>x1</mi><mo>mod</mo>", "x1mod", "x1mod", id="a name with a digit and a word operator"),
        pytest.param('<mi mathvariant="bold">x</mi>', "\\mathbf{x}", "x", id="bold"),
        pytest.param("<mi>𝑥</mi><mi>ℝ</mi>", "xℝ", "𝑥ℝ", id="mathematical letters"),
        pytest.param(f"<mi> <mi>y</mi> </mi>{X}", "yx", "yx", id="nested identifiers"),
        pytest.param(
            f'<semantics>{X}<annotation encoding="application/x-tex">\\chi</annotation></semantics>',
            "\\chi",
            "x",
            id="a TeX annotation",
        ),
        pytest.param(
            f'<semantics>{X}<annotation encoding="text/plain">ex</annotation></semantics>',
            "x",
            "x",
            id="a plain annotation",
        ),
        pytest.param(
            f'{X}<annotation encoding="TeX">{{\\displaystyle y }}</annotation>',
            "y",
            "x",
            id="displaystyle in an annotation",
        ),
    ],
)
def test_mathml_as_tex_and_as_text(mathml, tex, plain):
    html = f"<p>So <math>{mathml}</math> holds.</p>"
    assert markdown(html) == f"So ${tex}$ holds."
    assert plain is None or text(html) == f"So {plain} holds."


def drawn(kind, *parts):
    inner = "".join(
        part if part[0] == "<" else f'<g data-mml-node="mi"><use data-c="{ord(part):X}"/></g>' for part in parts
    )
    return f'<g data-mml-node="{kind}">{inner}</g>'


@cases(
    pytest.param(drawn("msubsup", "x", "2", "i"), "x_i^2", id="msubsup"),
    pytest.param(drawn("munderover", "x", "i", "2"), "x_i^2", id="munderover"),
    pytest.param(drawn("msqrt", "x", "√"), "\\sqrt{x}", id="msqrt"),
    pytest.param(drawn("mroot", "x", "3", "√"), "\\sqrt[3]{x}", id="mroot"),
    pytest.param(drawn("mrow", "x", "\x07", "y"), "xy", id="a control character"),
    pytest.param(drawn("msubsup", "x", "2"), "x2", id="a missing script"),
)
def test_mathjax_draws_the_superscript_before_the_subscript(html, expected):
    assert markdown(f"<p>So <mjx-container><svg>{html}</svg></mjx-container> holds.</p>") == f"So ${expected}$ holds."


@cases(
    pytest.param(f'<math display="block">{X}</math>', "$$x$$", id="display block"),
    pytest.param(f'<math mode="display">{X}</math>', "$$x$$", id="mode display"),
    pytest.param(f'<mjx-container display="true"><math>{X}</math></mjx-container>', "$$x$$", id="a displayed container"),
    pytest.param('<p>So <span class="katex" data-tex="x_1">x1</span> holds.</p>', "So $x_1$ holds.", id="inline data-tex"),
    pytest.param('<div class="katex-display" data-tex="x_1">x1</div>', "$$x_1$$", id="displayed data-tex"),
    pytest.param('<p>So <span class="katex">x1</span> holds.</p>', "So x1 holds.", id="KaTeX with no source"),
    pytest.param(f'<div class="mathjax">So <math>{X}</math> holds.</div>', "So $x$ holds.", id="a sentence named mathjax"),
    pytest.param(f'<div class="mathjax"><p>So</p><p><math>{X}</math> holds.</p></div>', "So\n\n$x$ holds.", id="paragraphs named mathjax"),
    pytest.param(f'<p>So <span class="mathjax"><math>{X}</math><b>or</b><math>{N}</math></span>.</p>', "So $x$**or**$n$.", id="two formulas in one wrapper"),
    pytest.param('<p>So <b>now</b> <script type="math/tex">% <![CDATA[\nx %]]></script>.</p>', "So **now** $x$.", id="CDATA in a script"),
    pytest.param('<p>So <span class="MathJax">y</span><b>or</b> <script type="math/tex">x</script>.</p>', "So y**or** $x$.", id="a rendering apart from its script"),
    pytest.param(f'<p>So <span class="MathJax"><math>{X}</math></span><script type="math/mml">mml</script>.</p>', "So $x$.", id="a MathML script"),
    pytest.param('<div class="math display">x_1</div>', "$$x_1$$", id="displayed with no delimiters"),
    pytest.param('<p>So <span class="math">two</span> hold.</p>', "So two hold.", id="a word named math"),
    pytest.param('<p>So <span class="equation inline">two</span> hold.</p>', "So two hold.", id="a word named equation"),
    pytest.param('<p>So <span class="math inline"><em>x</em></span> holds.</p>', "So *x* holds.", id="markup named math"),
    pytest.param('<p>See <img class="math-photo" src="/a.png" alt="Ada"> here.</p>', "See ![Ada](/a.png) here.", id="a photo named math"),
    pytest.param('<p>See <img class="latex" src="/a.png" alt=""> here.</p>', "See ![](/a.png) here.", id="a picture with no alt"),
    pytest.param(f'<p>So <math>{X}</math><img class="math-fallback" src="/a.png"> holds.</p>', "So $x$ holds.", id="a fallback beside its formula"),
    pytest.param('<p>See <img class="math-fallback" src="/a.png"> here.</p>', "See ![](/a.png) here.", id="a fallback alone"),
    pytest.param('<p class="math">From $5 to 6$ only.</p>', "From \\$5 to 6\\$ only.", id="prices"),
    pytest.param(f'<div class="tag-math">{"<p>A</p>" * 12}<p>$x$</p></div>', "A\n\n" * 12 + "\\$x\\$", id="a page tagged math"),
    pytest.param('<p>So <math alttext="x_1"></math> or <math></math>not.</p>', "So $x_1$ or not.", id="alttext and an empty formula"),
)  # fmt: skip
def test_a_formula_is_told_from_what_is_only_named_like_one(html, expected):
    assert markdown(html) == expected


@pytest.mark.parametrize(
    ("line", "head", "expected"),
    [
        ("\\(a\\) and \\(b\\)", LIBRARY, "$a$ and $b$"),
        ("So $a$ or \\(b\\).", LIBRARY, "So \\$a\\$ or $b$."),
        ("So $a$ or $b$.", DOLLARS, "So $a$ or $b$."),
        ("From $5 to $6.", DOLLARS, "From \\$5 to \\$6."),
        ("Pay $5 for \\(a\\).", DOLLARS, "Pay \\$5 for $a$."),
        ("So \\( a \\).", LIBRARY, "So $a$."),
        ("So \\( \\).", LIBRARY, "So \\\\( \\\\)."),
        ("So $$a$$.", '<script src="/menu.js"></script>', "So \\$\\$a\\$\\$."),
    ],
)
def test_delimiters_in_running_text(line, head, expected):
    assert markdown(f"<p>{line}</p>", head) == expected


def test_delimiters_within_a_formula_open_no_other():
    assert article("<p>So \\(a $$b$$ c\\).</p>", LIBRARY).content.count("<math") == 1


@cases(
    pytest.param("x <sup>abc</sup>", "x ^(abc)", id="three letters after a space"),
    pytest.param("x <sup>1234</sup>", "x ¹²³⁴", id="digits after a space"),
    pytest.param("x <sup>a+b+c</sup>", "x ^(a+b+c)", id="a sum after a space"),
    pytest.param("x <sup>note</sup>", "x note", id="a word after a space"),
    pytest.param("x<sup>note</sup>", "x^(note)", id="a word after a letter"),
    pytest.param("(x)<sup>note</sup>", "(x)^(note)", id="a word after a bracket"),
    pytest.param("<i>x</i><sup>note</sup>", "x^(note)", id="a word after a tag"),
    pytest.param("x<sup>this is the small print that goes on and on</sup>y", "x this is the small print that goes on and on y", id="small print"),
    pytest.param("x<sup> </sup>y", "x y", id="blank"),
    pytest.param("x<sup>a</sup> 2<sub>a</sub> 2<sub>nd</sub> x<sub>tm</sub>", "x^(a) 2_(a) 2_(nd) x_(tm)", id="letters with no script form"),
    pytest.param("<b>2</b><sup>nd</sup> 1<sup>º</sup> N<sup>o</sup>", "2nd 1º Nº", id="ordinals"),
    pytest.param("x<sup>[a]</sup>", "x[a]", id="in brackets"),
    pytest.param("2<sup>3<sup>4</sup></sup>", "2^(3⁴)", id="nested"),
    pytest.param("x<sup>n + 1</sup>", "xⁿ ⁺ ¹", id="with spaces"),
    pytest.param('x<a href="/p#n"><sup>3</sup></a> y<sup><a href="/p">3</a></sup>', "x[3] y³", id="a note mark and a plain link"),
    pytest.param('<a href="/p#n">area in m<sup>2</sup></a> H<sub><a href="/p#n">2</a></sub>', "area in m² H₂", id="scripts in a link are no marks"),
)  # fmt: skip
def test_scripts_in_plain_text(html, expected):
    assert text(f"<p>{html}</p>") == expected
