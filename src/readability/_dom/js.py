"""JavaScript's rules for whitespace, string length, letter case and numbers."""

import re
import string

from .regexes import pattern

# Python's set adds U+001C-1F and U+0085, and lacks U+FEFF.
WHITESPACE = (
    "\t\n\v\f\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
INDENTATION = " \n\t"  # nearly all blank text is of these, and they are much faster to strip
SPACE = f"[{WHITESPACE}]"
NOT_SPACE = f"[^{WHITESPACE}]"

split_at_spaces = re.compile(f"{SPACE}+").split
_LONG_RUN = pattern(f"{SPACE}{{2,}}")
_INTEGER = pattern(r"([+-]?)0*([0-9]{1,300})")
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def trim(text: str) -> str:
    return text.strip(WHITESPACE)


def normalize(text: str) -> str:
    """Trim, and make each run of two or more spaces one, as `_getInnerText` does."""
    return _LONG_RUN.sub(" ", text.strip(WHITESPACE))


def length(text: str) -> int:
    """Count UTF-16 units."""
    return len(text) if text.isascii() else len(text.encode("utf-16", "surrogatepass")) // 2 - 1


def ascii_lower(text: str) -> str:
    """Fold case as a pattern with the `i` flag does: the Kelvin sign is no `k`."""
    return text.lower() if text.isascii() else text.translate(_ASCII_LOWER)


def parse_int(text: str | None) -> int:
    """Read a leading integer as `parseInt` does, with 0 for NaN."""
    found = _INTEGER.match(trim(text)) if text else None
    return int(found[1] + found[2]) if found else 0
