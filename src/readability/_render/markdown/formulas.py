"""Finds the TeX source of a formula."""

import re

from ..._dom.node import Node, elements, text_content
from ..hints import DISPLAY_MATH, INLINE_MATH

_DELIMITED = re.compile(r"(\\\[|\$\$)(.+)(?:\\\]|\$\$)|(?:\\\(|\$)(.+)(?:\\\)|\$)|(\\begin\{.+)")
_STYLED = re.compile(r"\{\\(?:display|text)style (.+)\}")
# What a reader without formulas would take for HTML, a link or the formula's end.
_MARKUP = re.compile(r"<(?=\S)|(?<=\])(?=[(:\[])|(?<!\\)\$|`")
_DEFUSED = {"<": "< ", "": " ", "$": "\\$", "`": "'"}


def formula(node: Node, hint: str) -> tuple[str, bool] | None:
    """Return the source, and whether it is displayed on a line of its own."""
    display = hint == DISPLAY_MATH or node.attrs.get("display") == "block"
    if node.tag == "math":
        notes = [note for part in elements(node) for note in (part, *elements(part)) if note.tag == "annotation"]
        sources = [
            text_content(note) for note in notes if "tex" in note.attrs.get("encoding", "").lower().replace("text", "")
        ]
        source = sources[0] if sources else node.attrs.get("alttext", "")
    elif hint not in (INLINE_MATH, DISPLAY_MATH):
        return None
    elif node.tag == "img":
        source = node.attrs.get("alt", "")
    elif not elements(node) and (found := _DELIMITED.fullmatch(" ".join(text_content(node).split()))):
        source, display = found[2] or found[3] or found[4], not found[3]
    else:
        return None
    source = " ".join(source.split())
    if styled := _STYLED.fullmatch(source):
        source = styled[1]
    source = _MARKUP.sub(lambda found: _DEFUSED[found[0]], source).strip().rstrip("\\").strip()
    return (source, display) if source else None
