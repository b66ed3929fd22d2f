"""Finds the TeX of a formula."""

import re

from .._dom.node import Node, elements, text_content
from .._dom.patterns import pattern
from .hints import Hint, MathClass
from .mathml import as_tex, as_text
from .meanings import Formula

_DELIMITED = pattern(r"(?:\\\[|\$\$)(.+)(?:\\\]|\$\$)|(?:\\\(|\$)(.+)(?:\\\)|\$)|(\\begin\{.+)", re.DOTALL)
_STYLED = pattern(r"\{\\(?:display|text)style (.+)\}")
_COMMENT = pattern(r"(?<!\\)%.*+")


def undelimited(text: str) -> tuple[str, bool] | None:
    """Return the TeX between MathJax's delimiters, and whether they are those of a display."""
    found = _DELIMITED.fullmatch(text.strip())
    return found and (found[1] or found[2] or found[3], not found[2])


def formula_in(node: Node, hint: Hint | None) -> Formula | None:
    """Read a `<math>`, or an element whose class says that it is a formula."""
    display = isinstance(hint, MathClass) and hint.display
    if node.tag == "math":
        display = display or node.attrs.get("display") == "block" or node.attrs.get("mode") == "display"
        source = _on_one_line(_annotation(node) or node.attrs.get("alttext", ""))
        is_only_source = source and all(part.tag == "mtext" for part in elements(node))
        text = source if is_only_source else as_text(node) or source
        return Formula(source or as_tex(node), text, display) if text else None
    if node.tag == "img":
        source = node.attrs.get("alt", "")
    elif not elements(node) and (found := undelimited(text_content(node))):
        source, display = found
    else:
        return None
    source = _on_one_line(source)
    return Formula(source, source, display) if source else None


def _annotation(math: Node) -> str:
    for part in elements(math):
        for note in (part, *elements(part)):
            if note.tag == "annotation" and "tex" in note.attrs.get("encoding", "").lower().replace("text", ""):
                return text_content(note)
    return ""


def _on_one_line(tex: str) -> str:
    """A comment would swallow the lines after it."""
    *lines, last = tex.strip().split("\n")
    tex = " ".join(" ".join([*(_COMMENT.sub("", line) for line in lines), last]).split())
    styled = _STYLED.fullmatch(tex)
    return styled[1].strip() if styled else tex
