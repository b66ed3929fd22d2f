"""Keeps page text from being read as Markdown, with no more backslashes than that takes."""

import re

from ..._dom.patterns import pattern

_SPECIAL = pattern(r"[\\`\[\]*_<&~]")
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


def escape_text(text: str, also: str = "") -> str:
    """`also` has the characters that are markup only because of the rest of their block: `$` and `~`."""
    if _SPECIAL.search(text):
        text = _INLINE.sub(lambda found: "\\" + "\\".join(found[0]), text)
        if "~" in also:
            text = _TILDE.sub(lambda found: "\\~" if found[1] else found[0], text)
    return text.replace("$", "\\$") if "$" in also else text


def escape_line_start(line: str) -> str:
    found = _LINE_START.match(line)
    if found is None:
        return line
    at = found.end() if line[0].isdigit() else 0
    return f"{line[:at]}\\{line[at:]}"


def paragraph(text: str) -> str:
    return "  \n".join(map(escape_line_start, text.split("\n")))


def heading_line(level: int, text: str) -> str:
    closing = len(text.rstrip("#"))  # hashes after a space would close the heading
    if text[closing - 1 : closing] in ("", " ", "\n"):
        text = f"{text[:closing]}\\{text[closing:]}"
    return "#" * level + " " + text.replace("\n", " ")


def destination(url: str) -> str:
    url = _IN_URL.sub(_percent_encoded, url)
    if not _PLAIN_PARENS.fullmatch(url):
        url = url.replace("(", "\\(").replace(")", "\\)")
    # GitHub decodes entities here before it reads backslashes.
    return _ENTITY.sub("&amp;", url) if ";" in url else url


def _percent_encoded(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode())


def formula_source(tex: str) -> str:
    """TeX is not escaped, so spaces break up whatever a reader without formulas would take for markup."""
    return _IN_FORMULA.sub(lambda found: _DEFUSED[found[0]], tex.rstrip("\\ "))


def fence_for(code: str, shortest: int) -> str:
    return "`" * max(shortest, max(map(len, _BACKTICKS.findall(code)), default=0) + 1)


def code_span(code: str) -> str:
    fence = fence_for(code, 1)
    pad = " " if code[0] == "`" or code[-1] == "`" else ""
    return f"{fence}{pad}{code}{pad}{fence}"
