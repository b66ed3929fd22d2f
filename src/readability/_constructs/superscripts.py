"""Superscripts and subscripts in text that cannot be raised or lowered."""

import re
from collections.abc import Callable

from .._dom.node import Child, Node, deep_copy, subtree
from .._dom.reading import short_text
from .._dom.regexes import pattern
from .._dom.tags import names
from .meanings import Meaning, NoteMark, Script

SCRIPTS = names("sub sup")

_CHARACTERS = {
    "sup": str.maketrans("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ"),
    "sub": str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
}
_SIGNS = {"sup": "^", "sub": "_"}
_NUMBER = pattern(r"(?:[0-9]|\b[IVXLC]+)\.?\Z")
_ORDINAL = pattern(r"st|nd|rd|th|[eè]?res?|ers?|i?[eè]?mes?|es?|n?des?|ste|te|[ao]s|[йяе]|го", re.IGNORECASE)
# The ends of abbreviations such as Mme, Mlle, Dr, Ste and Cie.
_ABBREVIATION = pattern(r"M(?:mes?|lles?|gr|e)|[DP]re?|Ste?|Cie|[Nn]os")
_INDICATORS = {"o": "º", "a": "ª"}
_TRADE_MARKS = {"tm": "™", "sm": "℠"}
_REFERENCES = pattern(r"[0-9]+(?: ?[,–-] ?[0-9]+)*,?")
_NOTE_NUMBER = pattern(r"[0-9]{1,4}|[a-z]")
_WORD_END = pattern(r"\w{0,8}\.?\Z")
_LONGEST = 40  # more than this is small print


def in_unicode(text: str, tag: str) -> str | None:
    """Return the text in raised or lowered characters, if the common fonts have them all."""
    table = _CHARACTERS[tag]
    return text.translate(table) if all(ord(character) in table for character in text) else None


def spell_scripts(scripts: list[Node], parents: dict[Node, Node], meanings: dict[Node, Meaning]) -> None:
    for parent in {parents[script] for script in scripts if script not in meanings}:
        before: Child = ""
        for child in parent.children:
            if isinstance(child, Node) and child.tag in SCRIPTS and child not in meanings:
                meanings[child] = Script(_spelling(child, parent, _base(before), meanings))
            before = child


def _base(before: Child) -> str:
    """Return the end of the text that a script follows, or "" after a space."""
    text = before if isinstance(before, str) else short_text(before) or "."
    found = _WORD_END.search(text[-9:])
    return (found and found[0]) or text[-1:].strip()


def _spelling(script: Node, parent: Node, base: str, meanings: dict[Node, Meaning]) -> list[Child]:
    text, tag = short_text(script, _LONGEST), script.tag
    if text is None or (not base and len(text) > 3 and re.search(r"[^\W\d]{3}", text)):
        return [" ", *script.children, " "]
    inner = subtree(script)[1:] if text else []
    if not text or any(isinstance(meanings.get(node), NoteMark) for node in inner):
        return script.children
    if tag == "sup" and _NOTE_NUMBER.fullmatch(text) and any(map(_leads_to_note, (parent, *inner))):
        return _respelled(script, lambda part: _NOTE_NUMBER.sub(r"[\g<0>]", part))
    if not any(node.tag in SCRIPTS for node in inner):
        if in_unicode(text.replace(" ", ""), tag) or (_REFERENCES.fullmatch(text) and not base[-1:].isdigit()):
            return _respelled(script, lambda part: part.translate(_CHARACTERS[tag]))
        if tag == "sup" and (sign := _sign_for(text, base)):
            return [sign]
        if _is_natural(text, base, tag):
            return script.children
    return [f"{_SIGNS[tag]}(", *script.children, ")"]


def _sign_for(text: str, base: str) -> str | None:
    if text in _INDICATORS and (base in ("n", "N") or _NUMBER.search(base)):
        return _INDICATORS[text]
    return _TRADE_MARKS.get(text.lower())


def _is_natural(text: str, base: str, tag: str) -> bool:
    """Signs such as ® and †, references in brackets, and the ends of ordinals and abbreviations."""
    if text[0] == "[" or text in ("º", "ª") or not any(map(str.isalnum, text)):
        return True
    is_ordinal = _ORDINAL.fullmatch(text) and _NUMBER.search(base)
    return tag == "sup" and bool(is_ordinal or _ABBREVIATION.fullmatch(base + text))


def _leads_to_note(node: Node) -> bool:
    """The note itself is not in the article, or this would be its mark."""
    return (
        node.tag == "a" and "#" in node.attrs.get("href", "") and bool(_NOTE_NUMBER.fullmatch(short_text(node) or ""))
    )


def _respelled(script: Node, respell: Callable[[str], str]) -> list[Child]:
    copy = deep_copy(script)  # it may hold a link
    for node in subtree(copy):
        node.children = [respell(child) if isinstance(child, str) else child for child in node.children]
    return copy.children
