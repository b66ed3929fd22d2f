"""Superscripts, subscripts and formulas."""

import pytest
from generators import article_with, markdown_of, text_of
from helpers import page, parse, tree
from roundtrip import holding


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("2<sup>32</sup> of H<sub>2</sub>O", "2³² of H₂O"),
        ("10<sup>−3</sup>, x<sup>n</sup>, Na<sup>+</sup>, <sup>14</sup>C", "10⁻³, xⁿ, Na⁺, ¹⁴C"),
        ("x<sup>n+k</sup> and x<sub>max</sub>", "x^(n+k) and x_(max)"),
        ("10<sup>1.5</sup> and 10<sup>1,5</sup>", "10^(1.5) and 10^(1,5)"),
        ("e<sup>x<sup>2</sup></sup>", "e^(x²)"),
        ("the 21<sup>st</sup>, le XIX<sup>e</sup>, M<sup>me</sup>, n<sup>o</sup> 4, 2<sup>a</sup>", "the 21st, le XIXe, Mme, nº 4, 2ª"),
        ("x<sup>th</sup>", "x^(th)"),
        ("Gate<sup>®</sup>, Gate<sup>TM</sup>, gate<sup>†</sup>", "Gate®, Gate™, gate†"),
        ("as shown<sup>3,5</sup>", "as shown³,⁵"),
        ("<sup>Photo by Ada</sup>", "Photo by Ada"),
    ],
)  # fmt: skip
def test_a_script_is_never_joined_to_its_base(html, text):
    article = holding(f"<p>{html}</p>")
    assert article.to_text() == article.to_markdown() == text


def test_the_mark_of_a_missing_note_is_no_power():
    article = holding('<p>in 2017<sup><a href="/p#n">3</a></sup>, or so<sup>[4]</sup></p>')
    assert article.to_text() == "in 2017[3], or so[4]"
    assert article.to_markdown() == "in 2017[\\[3\\]](/p#n), or so\\[4\\]"


def test_the_default_mode_spells_scripts_and_leaves_its_content_alone():
    article = parse(page("<p>It wraps at 2<sup>32</sup> ticks.</p>"))
    assert "2³²" in article.to_markdown()
    assert "2<sup>32</sup>" in article.content and "2<sup>32</sup>" in article.to_html()


@pytest.mark.parametrize(
    ("mathml", "tex", "text"),
    [
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", "\\frac{1}{2}", "1/2"),
        ("<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1\\frac{1}{2}", "1(1/2)"),
        ("<mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mi>π</mi></mfrac>", "\\frac{a+b}{\\pi}", "(a+b)/π"),
        ("<msqrt><mi>x</mi><mo>−</mo><mn>1</mn></msqrt>", "\\sqrt{x-1}", "√(x−1)"),
        ("<mroot><mi>x</mi><mn>3</mn></mroot>", "\\sqrt[3]{x}", "x^(1/3)"),
        ("<msubsup><mi>x</mi><mi>i</mi><mn>32</mn></msubsup>", "x_i^{32}", "x_(i)³²"),
        ("<munderover><mo>∑</mo><mn>0</mn><mi>n</mi></munderover><mi>k</mi>", "\\sum_0^nk", "∑₀ⁿk"),
        ("<mi>sin</mi><mo>&#x2061;</mo><mi>θ</mi><mo>⋅</mo><mover><mi>v</mi><mo>→</mo></mover>", "\\sin \\theta \\cdot \\vec{v}", "sin θ⋅v^(→)"),
        ("<mn>5</mn><mo>%</mo><mtext> of all</mtext>", "5\\%\\text{ of all}", "5% of all"),
        ("<mfenced><mi>a</mi><mi>b</mi></mfenced>", "(a,b)", "(a,b)"),
        ("<mmultiscripts><mi>C</mi><mprescripts></mprescripts><mn>6</mn><mn>14</mn></mmultiscripts>", "{}_{6}^{14}C", "₆¹⁴C"),
        ("<mtable><mtr><mtd>1</mtd><mtd>0</mtd></mtr><mtr><mtd>0</mtd><mtd>1</mtd></mtr></mtable>", "\\begin{matrix} 1 & 0 \\\\ 0 & 1 \\end{matrix}", "1 0; 0 1"),
    ],
)  # fmt: skip
def test_mathml_without_tex(mathml, tex, text):
    article = holding(f"<p><math>{mathml}</math></p>")
    assert (article.to_markdown(), article.to_text()) == (f"${tex}$", text)


MATHML = "<math><msub><mi>h</mi><mn>0</mn></msub></math>"
LIBRARY = '<script src="/js/mathjax/tex-chtml.js"></script>'
INLINE = {
    "a container": ('<span class="math inline">\\(h_0\\)</span>', ""),
    "a container with no delimiters": ('<span class="math inline">h_0</span>', ""),
    "an element of its own": ("<math-renderer>$h_0$</math-renderer>", ""),
    "KaTeX": (f'<span class="katex"><span class="katex-mathml">{MATHML}</span><span class="katex-html">h0</span></span>', ""),
    "MathJax 2": ('<span class="MathJax_Preview">h0</span><span class="MathJax">h0</span><script type="math/tex">h_0</script>', ""),
    "MathJax 3": (f"<mjx-container><mjx-math>h0</mjx-math><mjx-assistive-mml>{MATHML}</mjx-assistive-mml></mjx-container>", ""),
    "only a drawing": ('<mjx-container><svg><g data-mml-node="math"><g data-mml-node="msub"><g data-mml-node="mi"><use data-c="210E"/></g><g data-mml-node="mn"><use data-c="30"/></g></g></g></svg></mjx-container>', ""),
    "MathML and a picture": (f'<span class="mwe-math-element"><span style="display: none">{MATHML}</span><img class="mwe-math-fallback-image-inline" src="/h.svg" alt="h_0"></span>', ""),
    "a picture": ('<img class="latex" src="/h.png" alt="h_0">', ""),
    "delimiters in the text": ("\\(h_0\\)", LIBRARY),
    "dollars in the text": ("$h_0$", "<script>MathJax = {tex: {inlineMath: [['$', '$']]}}</script>"),
}  # fmt: skip


@pytest.mark.parametrize(("html", "head"), INLINE.values(), ids=INLINE)
def test_an_inline_formula(html, head):
    html = f"<p>The offset {html} is known.</p>"
    assert markdown_of(html, head) == "The offset $h_0$ is known."
    assert text_of(html, head) in ("The offset h_0 is known.", "The offset h₀ is known.")
    (formula,) = tree(article_with(html, head).to_html()).iter("math")
    assert formula.text_content() or formula.xpath(".//img")


@pytest.mark.parametrize(
    ("html", "head", "tex"),
    [
        pytest.param('<div class="math"><span class="eqno"></span>\\[a * b % why\n+ c\\]</div>', "", "a * b + c", id="a container with a comment"),
        pytest.param('<div class="stemblock"><div class="content">\\[a_1 * b_1\\]</div></div>', "", "a_1 * b_1", id="a stem block"),
        pytest.param('<script type="math/tex; mode=display">a_1 * b_1</script>', "", "a_1 * b_1", id="a script"),
        pytest.param(f'<span class="katex-display"><span class="katex">{MATHML}</span></span>', "", "h_0", id="KaTeX"),
        pytest.param("<p>$$a_1 * b_1$$</p>", LIBRARY, "a_1 * b_1", id="double dollars"),
        pytest.param("<p>\\begin{align}a \\\\ b\\end{align}</p>", LIBRARY, "\\begin{align}a \\\\ b\\end{align}", id="an environment"),
    ],
)  # fmt: skip
def test_a_displayed_formula(html, head, tex):
    assert markdown_of(html, head) == f"$${tex}$$"


@pytest.mark.parametrize(
    ("html", "head", "markdown"),
    [
        ("<p>Match \\(a\\) with care.</p>", "", "Match \\\\(a\\\\) with care."),
        ("<p>Match <code>\\(a\\)</code> for $5 or $6.</p>", LIBRARY, "Match `\\(a\\)` for \\$5 or \\$6."),
    ],
)
def test_delimiters_that_no_library_would_read_stay_text(html, head, markdown):
    assert markdown_of(html, head) == markdown
