"""HTML that a page keeps in a string, read without parsing it."""

import html

from .patterns import pattern

_TAG = pattern(r"<[a-zA-Z/!][^<>]*+>")
_OVERLONG_REFERENCE = pattern(r"&#[0-9]{100,}+;?")  # `int` refuses thousands of digits


def unescape(text: str) -> str:
    return html.unescape(_OVERLONG_REFERENCE.sub("\ufffd", text)) if "&" in text else text


def without_tags(text: str, between: str = " ") -> str:
    return _TAG.sub(between, text)
