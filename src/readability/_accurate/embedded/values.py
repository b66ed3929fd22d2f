"""The JSON that a page carries: in scripts, as a literal in JavaScript, in React's flight data, or in an attribute.

Nothing is run, and what is not JSON is passed over.
"""

import json
import re
from collections.abc import Iterator
from html import escape
from typing import Any, cast

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.regexes import pattern
from ..._dom.tags import HEAD_CONTENT
from ..declared.items import is_json_ld

SHORTEST_BODY = 250  # characters

_OPENER_OR_STRING = pattern(r"""\{\s*+"|\[\s*+[{\["\d]|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?""")
_UNDEFINED = pattern(r'(?<=":)undefined(?=[,}])')
_NOT_IN_JSON = pattern(r"""\\x[0-9a-fA-F]{2}|\\.|\"""")
_MOST_FAILURES = 200  # each costs as much as its script is long
_decode = json.JSONDecoder(strict=False, parse_int=float).raw_decode

DEEPEST = 60  # levels that are read of any value
_LONGEST_SHARED = 200  # a longer string is given once, so that references cannot multiply it

_ROW = pattern(r"([0-9a-f]{1,8}):(?:T([0-9a-f]{1,8}),)?")
_REFERENCE = pattern(r"\$[L@]?([0-9a-f]{1,8})")
_DEEPEST_TREE = 160  # each element takes three levels
_HEAD = 20  # bytes
_HOLDS_BLOCKS = ("article", "body", "div", "html", "main", "ol", "section", "ul")
_ATTRIBUTES = {"className": "class", "href": "href", "id": "id", "src": "src"}


def _as_json_escape(found: re.Match[str]) -> str:
    sign = found[0]
    if len(sign) == len(r"\x41"):
        return rf"\u00{sign[2:]}"
    return '\\"' if sign == '"' else sign if sign[1] in '"\\/bfnrtu' else sign[1]


def parse_value(text: str) -> Any:
    """Return the JSON value with which a text opens, or None."""
    try:
        return _decode(text.lstrip())[0]
    except (ValueError, RecursionError):
        return None


def _literals(code: str) -> Iterator[Any]:
    code, at, failures = _UNDEFINED.sub("null", code), 0, 0
    while failures < _MOST_FAILURES and (found := _OPENER_OR_STRING.search(code, at)):
        at = found.end()
        if found[0][0] in "'\"":
            if len(found[0]) > SHORTEST_BODY:
                yield parse_value(f'"{_NOT_IN_JSON.sub(_as_json_escape, found[0][1:-1])}"')
            continue
        try:
            value, at = _decode(code, found.start())
            yield value
        except (ValueError, RecursionError):
            failures, at = failures + 1, found.start() + 1


def is_flight(script: Element) -> bool:
    return "__next_f" in (script.text or "")[:SHORTEST_BODY]


def find_values(page: Page) -> Iterator[tuple[Any, Element]]:
    """Yield each value with the element that holds it. JSON-LD has a reader of its own."""
    flight: list[str] = []
    for script in page.find("script"):
        code = script.text or ""
        if is_flight(script):
            holder = script
            parts = (value for value in _literals(code) if isinstance(value, list) and value[:1] == [1])
            flight += [part[-1] for part in parts if isinstance(part[-1], str)]
        elif len(code) > SHORTEST_BODY and not is_json_ld(script):
            yield from ((_from_flat_list(value), script) for value in _literals(code))
    if flight:
        yield _read_flight("".join(flight)), holder
    path = f"descendant-or-self::*[@*[starts-with(., '{{\"') and string-length() > {SHORTEST_BODY}]]"
    for element in (each for root in page.roots for each in cast("list[Element]", root.xpath(path))):
        yield from ((parse_value(value), element) for _, value in element.items() if value.startswith('{"'))


def _from_flat_list(value: Any) -> Any:
    first = value[0] if isinstance(value, list) and len(value) > 1 else None
    is_wrapped = isinstance(first, list) and len(first) == 2 and isinstance(first[0], str) and first[1] == 1
    if not (is_wrapped or (isinstance(first, dict) and next(iter(first.values()), None) == 1)):
        return value
    used: set[int] = set()

    def item(place: Any, depth: int) -> Any:
        if not isinstance(place, float) or not 0 <= place < len(value) or int(place) in used or depth > DEEPEST:
            return None
        found = value[int(place)]
        if isinstance(found, (dict, list)) or len(str(found)) > _LONGEST_SHARED:
            used.add(int(place))
        if isinstance(found, dict):
            return {key: item(inner, depth + 1) for key, inner in found.items()}
        if isinstance(found, list) and len(found) == 2 and isinstance(found[0], str):  # the name of a wrapper
            return item(found[1], depth + 1)
        return [item(inner, depth + 1) for inner in found] if isinstance(found, list) else found

    return item(0.0, 0)


def _rows(text: str) -> dict[str, Any]:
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
                rows[row[1]] = parse_value(data[start:at].decode(errors="replace"))
    return rows


def _read_flight(text: str) -> list[Any]:
    """Return the rows, each in the place of the first reference to it."""
    rows = _rows(text)

    def resolved(value: Any, depth: int) -> Any:
        if depth > _DEEPEST_TREE:
            return None
        if isinstance(value, str) and value.startswith("$") and value[1:2] not in ("", "$"):
            found = _REFERENCE.fullmatch(value)
            return resolved(rows.pop(found[1], None), depth + 1) if found else None
        if isinstance(value, dict):
            return {key: resolved(inner, depth + 1) for key, inner in value.items()}
        if isinstance(value, list):
            return [resolved(inner, depth + 1) for inner in value]
        return value[1:] if isinstance(value, str) and value.startswith("$$") else value

    order = sorted(rows, key=lambda name: (isinstance(rows[name], str), int(name, 16)))
    return [resolved(rows.pop(name), 0) for name in order if name in rows]


def draw_flight(value: Any, stand_in: str = "") -> str:
    """Return the HTML of the page's own tree. Inside it, `stand_in` is the tag for a component."""
    match value:
        case ["$", _, _, {"initialSeedData": tree}, *_]:  # the router, in older releases
            return draw_flight(tree)
        case ["$", name, _, dict(props), *_]:
            tag = name if isinstance(name, str) and name.isalnum() else "a" if "href" in props else stand_in or "div"
            raw, within = props.get("dangerouslySetInnerHTML"), "div" if tag in _HOLDS_BLOCKS else "span"
            inner = raw.get("__html", "") if isinstance(raw, dict) else draw_flight(props.get("children"), within)
            named = "".join([f' {to}="{escape(str(props[key]))}"' for key, to in _ATTRIBUTES.items() if key in props])
            return "<br>" if tag == "br" else "" if tag in HEAD_CONTENT else f"<{tag}{named}>{inner}</{tag}>"
        case list():
            is_line = stand_in and any(isinstance(each, str) and each.strip() for each in value)
            return "".join([draw_flight(each, "span" if is_line else stand_in) for each in value])
        case dict():
            return draw_flight(list(value.values()))
    return escape(value) if stand_in and isinstance(value, str) else ""
