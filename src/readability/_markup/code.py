"""Code: its boxes, lines, gutters and titles."""

from .._dom.patterns import pattern
from .css import Style, inline_style
from .names import Attributes, Stems, Words, names_of

CODE = Words(
    "code codeblock codehilite highlight highlighter highlighttable hljs language listingblock snippet sourcecode "
    "syntax syntaxhighlighter"
)
LINES_OF_CODE = Words("fragment", CODE)  # if all that it holds is lines
DIAGRAM = Words("graphviz mermaid plantuml")  # the language of its source, which a script draws
FILE_NAME = Words("file filename")
CODE_TITLE = Words("caption header heading name title", FILE_NAME)
LANGUAGE_LABEL = Words("lang language")
MAYBE_LINE = Words("line")

_LINE_NUMBER = r"line-?_?n(?:o|um)|\blnt?\b|blob-num"
LINE_NUMBER = Stems(_LINE_NUMBER)
_GUTTER = Stems(rf"{_LINE_NUMBER}|gutter|\bnum(?:ber)?s\b|select-none")
_LINE = pattern(r"(?:.*[-_]|code|hl|highlight(?:ed)?)?(?:line|row)(?:_\w+|-+(?:highlight|highlighted|hl))?|hll")


def may_be_gutter(tag: str, element: Attributes) -> bool:
    return (tag != "code" and _GUTTER.fit(element)) or Style.UNSELECTABLE in inline_style(element)


def is_line(attrs: dict[str, str]) -> bool:
    return "data-line" in attrs or any(map(_LINE.fullmatch, names_of(attrs).classes))


def diagram_language(element: Attributes) -> str:
    return min(DIAGRAM.all.intersection(names_of(element).classes), default="")
