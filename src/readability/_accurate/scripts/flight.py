"""The flight data that React's server components stream: numbered rows, which refer to each other."""

from collections.abc import Callable
from typing import Any

from ..._dom.patterns import pattern
from .flattened import DEEPEST

_ROW = pattern(r"([0-9a-f]{1,8}):(?:T([0-9a-f]{1,8}),)?")
_REFERENCE = pattern(r"\$[L@]?([0-9a-f]{1,8})")
_HEAD = 20  # bytes


def _rows(text: str, parse: Callable[[str], Any]) -> dict[str, Any]:
    """A row is a line of JSON, or a text of a stated length in bytes."""
    data, at, rows = text.encode(errors="replace"), 0, {}
    while at < len(data):
        row = _ROW.match(data[at : at + _HEAD].decode("latin-1"))
        start = at + row.end() if row else at
        if row and row[2]:
            at = start + int(row[2], 16)
            rows[row[1]] = data[start:at].decode(errors="replace")
        else:
            at = data.find(b"\n", start) + 1 or len(data)
            if row:
                rows[row[1]] = parse(data[start:at].decode(errors="replace"))
    return rows


def read_flight(text: str, parse: Callable[[str], Any]) -> dict[str, Any]:
    """Return the rows, each in the place of the first reference to it. An element becomes a typed block."""
    rows = _rows(text, parse)

    def resolved(value: Any, depth: int) -> Any:
        if depth > DEEPEST:
            return None
        if isinstance(value, str) and value.startswith("$") and value[1:2] != "$":
            found = _REFERENCE.fullmatch(value)
            return resolved(rows.pop(found[1], None), depth + 1) if found else None
        if isinstance(value, list) and value[:1] == ["$"] and len(value) > 3 and isinstance(value[3], dict):
            return resolved(value[3], depth) | {"type": value[1]}
        if isinstance(value, dict):
            return {key: resolved(inner, depth + 1) for key, inner in value.items()}
        if isinstance(value, list):
            return [resolved(inner, depth + 1) for inner in value]
        return value.removeprefix("$") if isinstance(value, str) else value

    trees = [name for name, row in rows.items() if not isinstance(row, str)]
    found = {
        name: resolved(rows.pop(name), 0) for name in sorted(trees, key=lambda name: int(name, 16)) if name in rows
    }
    return found | rows
