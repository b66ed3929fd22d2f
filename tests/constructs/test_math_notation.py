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
        (f"<msubsup>{X}<mn>1</mn>{TWO}</msubsup>", "x_1^2", "x₁²"),
        (f"<munderover>{X}<mn>1</mn>{TWO}</munderover>", "x_1^2", "x₁²"),
        (f"<mmultiscripts>{X}<mn>1</mn>{TWO}</mmultiscripts>", "x_{1}^{2}", "x₁²"),
        (
            f"<mmultiscripts>{X}<none></none>{TWO}<mprescripts></mprescripts><mn>3</mn><none></none></mmultiscripts>",
            "{}_{3}x^{2}",
            "₃x²",
        ),
        (f"<msup><msub>{X}<mn>1</mn></msub>{TWO}</msup>", "{x_1}^2", "x₁²"),
        (f"<msup>{X}<mo>′</mo></msup>", "x'", "x′"),
        (f"<msup>{X}<mo>+</mo></msup>", "x^{+}", "x⁺"),
        (f"<msup>{X}<mrow>{TWO}</mrow></msup>", "x^2", "x²"),
        (f"<msup>{X}{SUM}</msup>", "x^{x+2}", "x^(x+2)"),
        (f"<msup>{X}<mfrac><mn>1</mn>{TWO}</mfrac></msup>", "x^{\\frac{1}{2}}", "x^(1/2)"),
        (f"<msup>{X}<mrow><msup>{TWO}{N}</msup></mrow></msup>", "x^{2^n}", "x^(2ⁿ)"),
        (f"<msup><mfrac>{X}{N}</mfrac>{TWO}</msup>", "\\frac{x}{n}^2", "(x/n)²"),
        (f"<msup>{X}</msup>", "x", "x"),
        (f'<mfrac linethickness="0">{N}{I_}</mfrac>', "{n \\atop i}", None),
        (f"<msqrt>{X}</msqrt>", "\\sqrt{x}", "√x"),
        (f'<mfenced open="[" close="}}" separators=";,">{X}{N}</mfenced>', "[x;n\\}", "[x;n}"),
        (f"{X}<mo>=</mo>{TWO}", "x = 2", "x=2"),
        (f"{X}<mspace></mspace>{TWO}", "x 2", "x 2"),
        (f"{X}\n{TWO}<mphantom>{N}</mphantom>", "x2", "x2"),
        (f"{X}<mtext> </mtext>{TWO}", "x 2", "x 2"),
        ("<mi>km</mi>", "\\mathrm{km}", "km"),
        ("<mi>x1</mi><mo>mod</mo>", "x1mod", "x1mod"),
        ('<mi mathvariant="bold">x</mi>', "\\mathbf{x}", "x"),
        ("<mi>𝑥</mi><mi>ℝ</mi>", "xℝ", "𝑥ℝ"),
        (f"<mi> <mi>y</mi> </mi>{X}", "yx", "yx"),
        (f'<semantics>{X}<annotation encoding="application/x-tex">\\chi</annotation></semantics>', "\\chi", "x"),
        (f'<semantics>{X}<annotation encoding="text/plain">ex</annotation></semantics>', "x", "x"),
        (f'{X}<annotation encoding="TeX">{{\\displaystyle y }}</annotation>', "y", "x"),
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
    (drawn("msubsup", "x", "2", "i"), "x_i^2"),
    (drawn("munderover", "x", "i", "2"), "x_i^2"),
    (drawn("msqrt", "x", "√"), "\\sqrt{x}"),
    (drawn("mroot", "x", "3", "√"), "\\sqrt[3]{x}"),
    (drawn("mrow", "x", "\x07", "y"), "xy"),
    (drawn("msubsup", "x", "2"), "x2"),
)
def test_mathjax_draws_the_superscript_before_the_subscript(html, expected):
    assert markdown(f"<p>So <mjx-container><svg>{html}</svg></mjx-container> holds.</p>") == f"So ${expected}$ holds."


@cases(
    (f'<math display="block">{X}</math>', "$$x$$"),
    (f'<math mode="display">{X}</math>', "$$x$$"),
    (f'<mjx-container display="true"><math>{X}</math></mjx-container>', "$$x$$"),
    ('<p>So <span class="katex" data-tex="x_1">x1</span> holds.</p>', "So $x_1$ holds."),
    ('<div class="katex-display" data-tex="x_1">x1</div>', "$$x_1$$"),
    ('<p>So <span class="katex">x1</span> holds.</p>', "So x1 holds."),
    (f'<div class="mathjax">So <math>{X}</math> holds.</div>', "So $x$ holds."),
    (f'<div class="mathjax"><p>So</p><p><math>{X}</math> holds.</p></div>', "So\n\n$x$ holds."),
    (f'<p>So <span class="mathjax"><math>{X}</math><b>or</b><math>{N}</math></span>.</p>', "So $x$**or**$n$."),
    ('<p>So <b>now</b> <script type="math/tex">% <![CDATA[\nx %]]></script>.</p>', "So **now** $x$."),
    ('<p>So <span class="MathJax">y</span><b>or</b> <script type="math/tex">x</script>.</p>', "So y**or** $x$."),
    (f'<p>So <span class="MathJax"><math>{X}</math></span><script type="math/mml">mml</script>.</p>', "So $x$."),
    ('<div class="math display">x_1</div>', "$$x_1$$"),
    ('<p>So <span class="math">two</span> hold.</p>', "So two hold."),
    ('<p>So <span class="equation inline">two</span> hold.</p>', "So two hold."),
    ('<p>So <span class="math inline"><em>x</em></span> holds.</p>', "So *x* holds."),
    ('<p>See <img class="math-photo" src="/a.png" alt="Ada"> here.</p>', "See ![Ada](/a.png) here."),
    ('<p>See <img class="latex" src="/a.png" alt=""> here.</p>', "See ![](/a.png) here."),
    (f'<p>So <math>{X}</math><img class="math-fallback" src="/a.png"> holds.</p>', "So $x$ holds."),
    ('<p>See <img class="math-fallback" src="/a.png"> here.</p>', "See ![](/a.png) here."),
    ('<p class="math">From $5 to 6$ only.</p>', "From \\$5 to 6\\$ only."),
    (f'<div class="tag-math">{"<p>A</p>" * 12}<p>$x$</p></div>', "A\n\n" * 12 + "\\$x\\$"),
    ('<p>So <math alttext="x_1"></math> or <math></math>not.</p>', "So $x_1$ or not."),
)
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
    ("x <sup>abc</sup>", "x ^(abc)"),
    ("x <sup>1234</sup>", "x ¹²³⁴"),
    ("x <sup>a+b+c</sup>", "x ^(a+b+c)"),
    ("x <sup>note</sup>", "x note"),
    ("x<sup>note</sup>", "x^(note)"),
    ("(x)<sup>note</sup>", "(x)^(note)"),
    ("<i>x</i><sup>note</sup>", "x^(note)"),
    ("x<sup>this is the small print that goes on and on</sup>y", "x this is the small print that goes on and on y"),
    ("x<sup> </sup>y", "x y"),
    ("x<sup>a</sup> 2<sub>a</sub> 2<sub>nd</sub> x<sub>tm</sub>", "x^(a) 2_(a) 2_(nd) x_(tm)"),
    ("<b>2</b><sup>nd</sup> 1<sup>º</sup> N<sup>o</sup>", "2nd 1º Nº"),
    ("x<sup>[a]</sup>", "x[a]"),
    ("2<sup>3<sup>4</sup></sup>", "2^(3⁴)"),
    ("x<sup>n + 1</sup>", "xⁿ ⁺ ¹"),
    ('x<a href="/p#n"><sup>3</sup></a> y<sup><a href="/p">3</a></sup>', "x[3] y³"),
    ('<a href="/p#n">area in m<sup>2</sup></a> H<sub><a href="/p#n">2</a></sub>', "area in m² H₂"),
)
def test_scripts_in_plain_text(html, expected):
    assert text(f"<p>{html}</p>") == expected
