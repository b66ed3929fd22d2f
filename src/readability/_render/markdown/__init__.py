"""CommonMark with GitHub's tables, task lists, alerts, formulas and footnotes."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ..._dom.regexes import pattern
from .escape import heading_line
from .runs import write_runs

Value: TypeAlias = str | int | float | Sequence[str] | None

# What YAML forbids or takes for a line break, and `<`: a renderer that knows no front matter must find no tag in it.
_ESCAPED = pattern('["\\\\<\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]')
_SURROGATE = pattern("[\ud800-\udfff]")
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def heading(title: str) -> str:
    return heading_line(1, write_runs([("text", title, ())]))


def _quoted(text: str) -> str:
    """Always quote, since a bare `no`, `1.10` or `2024-03-05` would not come back as a string."""
    text = _SURROGATE.sub("\ufffd", text)
    return '"' + _ESCAPED.sub(lambda found: _SHORT_ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}", text) + '"'


def to_front_matter(metadata: Mapping[str, Value]) -> str:
    """Return the entries that have a value, between two lines of dashes."""
    lines = []
    for key, value in metadata.items():
        if isinstance(value, (int, float)):
            lines.append(f"{key}: {round(value, 4)}")  # smaller numbers get an exponent, which YAML 1.1 takes for text
        elif value and isinstance(value, str):
            lines.append(f"{key}: {_quoted(value)}")
        elif value:
            lines += (f"{key}:", *(f"  - {_quoted(item)}" for item in value))
    return "\n".join(("---", *lines, "---"))
