"""Keeps page text from being read as Markdown, with no more backslashes than that takes."""

import re

_INLINE = re.compile(
    r"""[\\`\[\]*_<&~]
    (?:(?<=[\\`\[\]])
    |(?<=\*)(?:(?<![ ]\*)|(?![ ]))
    |(?<=_)(?:(?<![^\W_]_)|(?![^\W_]))
    |(?<=<)(?![ ])
    |(?<=&)(?=\#?\w{0,32}(?:;|\Z))
    |(?<=~)(?:(?<![ (]~)|(?![\w ])))""",
    re.VERBOSE,
)
_LINE_START = re.compile(r"#{1,6}(?= |\Z)|[>|]|[-+*](?= |\Z)|[-=:][-=:| ]*\Z|[0-9]{1,9}(?=[.)](?: |\Z))")
_IN_URL = re.compile(r"[\x00-\x20\x7f<>`\\|\x85\xa0\u2028\u2029]")
_ENTITY = re.compile(r"&(?=#?\w{1,32};)")
_BACKTICKS = re.compile("`+")
_PLAIN_PARENS = re.compile(r"[^()]*+(?:\([^()]*+\)[^()]*+)*+")


def escape_text(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", text)


def escape_line_start(line: str) -> str:
    found = _LINE_START.match(line)
    if found is None:
        return line
    at = found.end() if line[0].isdigit() else 0
    return f"{line[:at]}\\{line[at:]}"


def heading_line(level: int, text: str) -> str:
    closing = len(text.rstrip("#"))  # hashes after a space would close the heading
    if text[closing - 1 : closing] in ("", " ", "\n"):
        text = f"{text[:closing]}\\{text[closing:]}"
    return "#" * level + " " + text.replace("\n", " ")


def destination(url: str) -> str:
    url = _IN_URL.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), url.strip())
    if not _PLAIN_PARENS.fullmatch(url):
        url = url.replace("(", "\\(").replace(")", "\\)")
    return _ENTITY.sub(r"\\&", url)


def fence_for(code: str, shortest: int) -> str:
    return "`" * max(shortest, max(map(len, _BACKTICKS.findall(code)), default=0) + 1)


def code_span(code: str) -> str:
    fence = fence_for(code, 1)
    pad = " " if code[0] == "`" or code[-1] == "`" else ""
    return f"{fence}{pad}{code}{pad}{fence}"
