"""Whether an element's own attributes hide it, with inline styles read as jsdom reads them."""

import re
from collections.abc import Iterator, Mapping

from . import js
from .regexes import pattern
from .tags import names

_TOKEN = pattern(
    r"""/\*.*?(?:\*/|\Z)
    |"(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?
    |url\(\s*+(?!["'])[^)]*+\)?
    |\\.|[^/"'\\;(){}\[\]u]++|.""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_GLOBAL = names("inherit initial revert revert-layer unset")
_KEYWORDS = {
    "visibility": _GLOBAL | names("collapse hidden visible"),
    "display": _GLOBAL
    | names(
        "-webkit-box -webkit-flex -webkit-inline-box -webkit-inline-flex block contents flex flow flow-root grid "
        "inline inline-block inline-flex inline-grid inline-table list-item none ruby ruby-base ruby-text run-in "
        "table table-caption table-cell table-column table-column-group table-footer-group table-header-group "
        "table-row table-row-group"
    ),
}


def declarations(style: str) -> Iterator[str]:
    """Split at the semicolons outside comments, strings and brackets."""
    parts: list[str] = []
    closers: list[str] = []
    for token in _TOKEN.findall(style):
        if token == ";" and not closers:
            yield "".join(parts)
            parts = []
            continue
        if token in _CLOSERS:
            closers.append(_CLOSERS[token])
        elif closers and token == closers[-1]:
            closers.pop()
        parts.append(" " if token.startswith("/*") else token)
    yield "".join(parts)


def style_value(style: str, name: str) -> str:
    """Return the winning value of `display` or `visibility`, or ""."""
    winner, important = "", False
    for declaration in declarations(style):
        key, _, value = declaration.partition(":")
        if js.trim(key) != name:  # jsdom does not fold the case of a property
            continue
        value, bang, _ = js.ascii_lower(value).partition("!")
        words = value.split()
        valid = words == ["none"] or (words and "none" not in words and _KEYWORDS[name].issuperset(words))
        if (valid or "var(" in value) and (bang or not important):
            winner, important = " ".join(words), bool(bang)
    return winner


def hidden_by(attrs: Mapping[str, str], foreign: str = "", *, visibility: bool = True) -> str | None:
    """`_isProbablyVisible`, in reverse: name what hides the element. The pre-check ignores `visibility`."""
    style = attrs.get("style")
    if style and foreign != "math":
        lower = style.lower()
        if "none" in lower and "display" in style and style_value(style, "display") == "none":
            return "display: none"
        if visibility and "hidden" in lower and "visibility" in style and style_value(style, "visibility") == "hidden":
            return "visibility: hidden"
    if "hidden" in attrs:
        return "the hidden attribute"
    # Wikimedia's pictures of formulas are hidden from screen readers only.
    if attrs.get("aria-hidden") == "true" and (foreign == "svg" or "fallback-image" not in attrs.get("class", "")):
        return 'aria-hidden="true"'
    return None
