"""Formulas: what KaTeX and MathJax draw, and the containers of TeX."""

import json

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
SOURCE_ATTRIBUTES = ("data-equation", "data-expr", "data-formula", "data-latex", "data-math", "data-tex")
_EXPRESSION = pattern(r'"(?:persistentExpression|expression|latex)": ?("(?:[^"\\]|\\["\\/nrt]){1,5000}")')
_LOOKS_LIKE_TEX = pattern(
    r"\\(?:frac|sum|int|sqrt|exp|cdot|times|alpha|beta|tau|pi|left|math[a-z]+|displaystyle)\b|[\w}][_^]\{"
)
_CHARACTER = pattern("(?:mjx-c)?(1?[0-9A-F]{2,4})")
_PLAIN_TEX = pattern(r"(?<!\S)(?:math|latex|tex|arithmatex|mwe-math-fallback-image-\w+|katex-display)(?!\S)")


def is_picture_of_tex(image: Attributes) -> bool:
    return not HOLDS_TEX.all.isdisjoint(names_of(image).classes) or bool(
        _LOOKS_LIKE_TEX.search(image.get("alt", "")[:500])
    )


def stated_tex(element: Attributes) -> str:
    """Return the TeX that an element keeps in an attribute, bare or in JSON."""
    stated = next((value for name in SOURCE_ATTRIBUTES if (value := element.get(name, "").strip())), "")
    if not stated and (found := _EXPRESSION.search(element.get("data-attrs", ""))):
        return str(json.loads(found[1], strict=False))
    return "" if stated in ("true", "false", "inline", "block", "display") else stated


def drawn_character(element: Attributes) -> str:
    """MathJax gives the code of each character that it draws, in an attribute or in a class."""
    found = _CHARACTER.fullmatch(element.get("data-c", "") or class_of(element).partition(" ")[0])
    return character if found and (character := chr(int(found[1], 16))).isprintable() else ""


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
