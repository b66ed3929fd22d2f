"""The fields that describe an article. "" is a missing value."""

import re
from dataclasses import dataclass

from .._dom.patterns import pattern

_NAMED = {"quot": '"', "amp": "&", "apos": "'", "lt": "<", "gt": ">"}
_NAMED_ENTITY = pattern(f"&({'|'.join(_NAMED)});")
_NUMERIC_ENTITY = pattern("&#(?:[xX]([0-9a-fA-F]+)|([0-9]+));")


@dataclass(slots=True)
class Metadata:
    title: str = ""
    byline: str = ""
    excerpt: str = ""
    site_name: str = ""
    published_time: str = ""


def _character(entity: re.Match[str]) -> str:
    # Eight digits are past Unicode in either base, and `int` refuses thousands.
    digits = (entity[1] or entity[2]).lstrip("0")[:8]
    code = int(digits or "0", 16 if entity[1] else 10)
    return chr(code) if 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else "\ufffd"


def unescape(text: str) -> str:
    """`_unescapeHtmlEntities`: five names, then numbers."""
    if "&" not in text:
        return text
    return _NUMERIC_ENTITY.sub(_character, _NAMED_ENTITY.sub(lambda entity: _NAMED[entity[1]], text))
