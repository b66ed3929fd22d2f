"""Formulas: what KaTeX and MathJax draw, and the containers of TeX."""

from .._dom.patterns import pattern
from .names import Attributes, Stems, Words, class_of, names_of

DRAWING = Words(
    "katex katex-display mathjax mathjax_chtml mathjax_display mathjax_preview mathjax_svg mwe-math-element"
)
DRAWN_BY_KATEX = Stems("katex")
DRAWN_FROM_SCRIPT = Stems(r"(?<!\S)(?:mathjax|mjxc)")
HOLDS_TEX = Words("arithmatex equation formula katex latex math mathjax stemblock tex")
DISPLAYED = Words("block display")
FALLBACK_PICTURE = Words("fallback")
_PLAIN_TEX = pattern(r"(?<!\S)(?:math|latex|tex|arithmatex|mwe-math-fallback-image-\w+|katex-display)(?!\S)")


def is_picture_of_tex(image: Attributes) -> bool:
    return not HOLDS_TEX.all.isdisjoint(names_of(image).classes)


def is_bare_tex(element: Attributes) -> bool:
    """Pandoc writes TeX without delimiters, in `math inline` or `math display`."""
    words = names_of(element).naming
    return "math" in words and not words.isdisjoint(("display", "inline"))


def tex_layout(tag: str, element: Attributes) -> bool | None:
    """Return whether a formula in TeX is displayed, or None if the class names none. Both modes heed this."""
    classes = class_of(element)
    if ("math" in classes or "atex" in classes or classes == "tex") and _PLAIN_TEX.search(classes):
        return "display" in classes or tag == "div"
    return None


def without_class(attrs: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in attrs.items() if name != "class"}
