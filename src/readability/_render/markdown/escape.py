"""Keeps page text from being read as Markdown, with no more backslashes than that takes.

GitHub and markdown-it link a bare address up to the next space, and take in any backslash or markup on the way.
So an address stays bare only if there is none. Otherwise it is put in angle brackets, or kept from being linked.
"""

import re
from typing import NamedTuple
from urllib.parse import quote

from ..._dom.regexes import pattern

# A backslash before a letter escapes nothing.
# An underscore after a letter cannot open emphasis, and a tilde before one cannot close a strike.
_INLINE = pattern(
    r"""[`\[\]]
    |\\(?![^\W_])
    |(?<![ ])\*|\*(?![ ])
    |(?<!\w)_+
    |<(?![ ])
    |&(?=\#?\w{0,32}(?:;|\Z))
    |(?<![ (/=])~|(?<![ ])~(?![^\W_])|~(?![^\W_]|[ ])""",
    re.VERBOSE,
)
_TILDE = pattern(r"\\.|(~)")
_LINE_START = pattern(r"#{1,6}(?= |\Z)|[>|]|[-+*](?= |\Z)|[-=:][-=:| ]*\Z|[0-9]{1,9}(?=[.)](?: |\Z))")
_IN_URL = pattern(r"[\x00-\x20\x7f<>`\\|\x85\xa0\u2028\u2029]")
_ENTITY = pattern(r"&(?=#?\w{1,32};)")
_IN_FORMULA = pattern(r"\\[\\$]|<(?=\S)|(?<=\])(?=[(:\[])|(?<=:)(?=//)|(?<=www)(?=\.)|[$`]")
_DEFUSED = {"\\\\": "\\\\", "\\$": "\\$", "<": "< ", "": " ", "$": "\\$", "`": "'"}
_BACKTICKS = pattern("`+")
_PLAIN_PARENS = pattern(r"[^()]*+(?:\([^()]*+\)[^()]*+)*+")

_WORD = pattern(r"(?:(?:https?|ftp|mailto)://|www\.)\S*+", re.IGNORECASE | re.ASCII)
_ADDRESS = pattern(r"(?:https?|ftp)://\w[\w!#$%&'()*+,./:;=?@~-]*+", re.IGNORECASE)
_TRIGGER = pattern(r"(?=://)|(?<=www)(?=\.)", re.IGNORECASE)
# What some renderers show decoded, even between angle brackets.
_ENCODED = pattern(r"%[0-9a-f]{2}|xn--|&#?\w{1,32};", re.IGNORECASE)
_CLOSED_PARENS = pattern(r"\([^()]*+\)")
_OPENER = pattern(r"""[\\({"']""")
_NO_ENDING = "!'*,.:;?("


def _has_special(text: str) -> bool:
    return any(map(text.__contains__, "_*[]&<`~\\"))  # faster than a pattern


def is_plain(text: str) -> bool:
    """Tell whether a paragraph on one line is written as it stands."""
    is_marked = _has_special(text) or "$" in text or "://" in text or "www." in text
    return text[:1].isalpha() and not is_marked and text.isprintable()


def escape_text(text: str, also: str = "") -> str:
    """`also` has the characters that are markup only because of the rest of their block: `$` and `~`."""
    if _has_special(text):
        text = _INLINE.sub(lambda found: "\\" + "\\".join(found[0]), text)
        if "~" in also:
            text = _TILDE.sub(lambda found: "\\~" if found[1] else found[0], text)
    return text.replace("$", "\\$") if "$" in also else text


def _escape_line_start(line: str) -> str:
    found = _LINE_START.match(line)
    at = found.end() if found and line[0].isdigit() else 0
    return f"{line[:at]}\\{line[at:]}" if found else line


def paragraph(text: str) -> str:
    return "  \n".join(map(_escape_line_start, text.split("\n")))


def heading_line(level: int, text: str) -> str:
    closing = len(text.rstrip("#"))  # hashes after a space would close the heading
    if text[closing - 1 : closing] in ("", " ", "\n"):
        text = f"{text[:closing]}\\{text[closing:]}"
    return "#" * level + " " + text.replace("\n", " ")


def destination(url: str) -> str:
    url = _IN_URL.sub(lambda found: quote(found[0]), url)
    if not _PLAIN_PARENS.fullmatch(url):
        url = url.replace("(", "\\(").replace(")", "\\)")
    # GitHub decodes entities here before it reads backslashes.
    return _ENTITY.sub("&amp;", url) if ";" in url else url


def formula_source(tex: str) -> str:
    """TeX is not escaped, so spaces break up whatever a reader without formulas would take for markup."""
    return _IN_FORMULA.sub(lambda found: _DEFUSED[found[0]], tex.rstrip("\\ "))


def fence_for(code: str, shortest: int) -> str:
    return "`" * max(shortest, max(map(len, _BACKTICKS.findall(code)), default=0) + 1)


def code_span(code: str) -> str:
    fence = fence_for(code, 1)
    pad = " " if code[0] == "`" or code[-1] == "`" else ""
    return f"{fence}{pad}{code}{pad}{fence}"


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
