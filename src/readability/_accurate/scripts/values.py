"""The JSON that a page carries: in scripts, as a literal in JavaScript, in React's flight data, or in an attribute.

Nothing is run. What is not JSON is passed over, but for its long strings.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, cast

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.patterns import pattern
from .flattened import unflatten
from .flight import read_flight

SHORTEST_BODY = 250  # characters

_OPENER_OR_STRING = pattern(r"""\{\s*+"|\[\s*+[{\["\d]|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?""")
_UNDEFINED = pattern(r'(?<=":)undefined(?=[,}])')
_NOT_IN_JSON = pattern(r"""\\x[0-9a-fA-F]{2}|\\.|\"""")
_MOST_FAILURES = 200  # each costs as much as its script is long
_decode = json.JSONDecoder(strict=False, parse_int=float).raw_decode


def _as_json_escape(found: re.Match[str]) -> str:
    escape = found[0]
    if len(escape) == len(r"\x41"):
        return rf"\u00{escape[2:]}"
    return '\\"' if escape == '"' else escape if escape[1] in '"\\/bfnrtu' else escape[1]


def parse_value(text: str) -> Any:
    """Return the JSON value with which a text opens, or None."""
    try:
        return _decode(text.lstrip())[0]
    except (ValueError, RecursionError):
        return None


def _literals(code: str) -> Iterator[Any]:
    code, at, failures = _UNDEFINED.sub("null", code), 0, 0
    while found := _OPENER_OR_STRING.search(code, at):
        at = found.end()
        if found[0][0] in "'\"":
            if len(found[0]) > SHORTEST_BODY:
                yield parse_value(f'"{_NOT_IN_JSON.sub(_as_json_escape, found[0][1:-1])}"')
        elif failures < _MOST_FAILURES:
            try:
                value, at = _decode(code, found.start())
            except (ValueError, RecursionError):
                failures, at = failures + 1, found.start() + 1
            else:
                yield value
        else:
            at = found.start() + 1


def find_values(page: Page) -> Iterator[tuple[Any, Element]]:
    """Yield each value with the element that holds it. JSON-LD has a reader of its own."""
    flight: list[str] = []
    first_flight = None
    for script in page.find("script"):
        code, kind = script.text or "", script.get("type", "").lower()
        if "__next_f" in code[:SHORTEST_BODY]:
            first_flight = script if first_flight is None else first_flight
            parts = (value for value in _literals(code) if isinstance(value, list) and value[:1] == [1])
            flight += [part[-1] for part in parts if isinstance(part[-1], str)]
        elif len(code) > SHORTEST_BODY and "ld+json" not in kind:
            yield from ((unflatten(value), script) for value in _literals(code))
    if first_flight is not None:
        yield read_flight("".join(flight), parse_value), first_flight
    path = f"descendant-or-self::*[@*[starts-with(., '{{\"') and string-length() > {SHORTEST_BODY}]]"
    for element in (each for root in page.roots for each in cast("list[Element]", root.xpath(path))):
        yield from ((parse_value(value), element) for _, value in element.items() if value.startswith('{"'))
