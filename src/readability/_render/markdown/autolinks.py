"""Writes text that holds bare addresses.

GitHub and markdown-it link an address up to the next space, and take in any backslash or markup on the way.
So an address stays bare only if there is none. Otherwise it is put in angle brackets, or kept from being linked.
"""

import re
from typing import NamedTuple

from ..._dom.patterns import pattern
from .escape import destination, escape_text

_WORD = pattern(r"(?:(?:https?|ftp|mailto)://|www\.)\S*+", re.IGNORECASE | re.ASCII)
_ADDRESS = pattern(r"(?:https?|ftp)://\w[\w!#$%&'()*+,./:;=?@~-]*+", re.IGNORECASE)
_TRIGGER = pattern(r"(?=://)|(?<=www)(?=\.)", re.IGNORECASE)
# What some renderers show decoded, even between angle brackets.
_ENCODED = pattern(r"%[0-9a-f]{2}|xn--|&#?\w{1,32};", re.IGNORECASE)
_CLOSED_PARENS = pattern(r"\([^()]*+\)")
_OPENER = pattern(r"""[\\({"']""")
_NO_ENDING = "!'*,.:;?("


class Setting(NamedTuple):
    """What the rest of a block asks of its text."""

    also: str  # see `escape_text`
    links: bool
    brackets: bool = True  # False where emphasis touches a letter, and would not hold beside a bracket


def write_text(text: str, setting: Setting, *, glued: bool = False) -> str:
    """Escape text that is outside any link. It is `glued` if markup follows it with no space between."""
    if "://" not in text and "www." not in text:
        return escape_text(text, setting.also)
    parts: list[str] = []
    done = 0
    for word in _WORD.finditer(text):
        before = escape_text(text[done : word.start()], setting.also)
        written = _write_word(word[0], setting, glued=glued and word.end() == len(text))
        parts += (before[:-1] + "\\!" if before.endswith("!") and written[0] == "[" else before, written)
        done = word.end()
    return "".join(parts) + escape_text(text[done:], setting.also)


def write_link_text(text: str, also: str, *, glued: bool = False) -> str:
    """While markdown-it looks for a link's end, an address can take in that end, by an escape, a quote or a bracket."""
    escaped = escape_text(text, also)
    if "://" not in text:
        return escaped
    last = _CLOSED_PARENS.sub("", escaped.rpartition(" ")[2])
    is_open = "://" in last and (glued or _OPENER.search(last))
    return unlinked(text, also) if is_open or "\\[" in escaped or "\\]" in escaped else escaped


def _write_word(word: str, setting: Setting, *, glued: bool) -> str:
    also, links, brackets = setting
    if not glued and not (links and _ENCODED.search(word)) and escape_text(word, also) == word:
        return word
    found = _ADDRESS.match(word) if brackets else None
    address = _without_punctuation(found[0]) if found else ""
    if address and not _ENCODED.search(address):
        return f"<{address}>{unlinked(word[len(address) :], also)}"
    if address and links:
        return f"[{write_link_text(address, also)}]({destination(address)}){unlinked(word[len(address) :], also)}"
    return unlinked(word, also)


def unlinked(text: str, also: str) -> str:
    """Escape text so that no address in it is linked."""
    return _TRIGGER.sub(r"\\", escape_text(text, also))


def _without_punctuation(address: str) -> str:
    """Leave out what belongs to the sentence."""
    unopened = address.count(")") - address.count("(")
    end = len(address)
    while address[end - 1] in _NO_ENDING or (address[end - 1] == ")" and unopened > 0):
        unopened -= address[end - 1] == ")"
        end -= 1
    return address[:end]
