"""Reads the data files, each once and only when it is needed."""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
# Languages that are close enough to share a table of words.
_SHARED = {
    "nb": "no",
    "nn": "no",
    "bs": "hr",
    "sr": "hr",
    "ms": "id",
    "yue": "zh",
    "iw": "he",
    "gl": "pt",
    "sl": "hr",
    "ca": "es",
}


@cache
def languages() -> frozenset[str]:
    """Return the languages that have a table of words of their own."""
    return frozenset(path.stem for path in (_FOLDER / "words").glob("*.toml"))


def table_for(language: str) -> str:
    """Return the name of the table that serves a language: English if it has none."""
    language = _SHARED.get(language, language)
    return language if language in languages() else "en"


@cache
def words(table: str) -> dict[str, list[str]]:
    """Return one table's phrases by kind."""
    kinds = tomllib.loads((_FOLDER / "words" / f"{table}.toml").read_text("utf-8"))
    return {kind: [phrase.strip() for phrase in phrases.split(",")] for kind, phrases in kinds.items()}


@cache
def common_words() -> dict[str, dict[str, frozenset[str]]]:
    """Return frequent words by language, and those by the first word of the Unicode names of a script's letters."""
    scripts = tomllib.loads((_FOLDER / "common.toml").read_text("utf-8"))
    return {script: {code: frozenset(text.split()) for code, text in each.items()} for script, each in scripts.items()}


@cache
def cldr() -> dict[str, dict[str, Any]]:
    """Return how each language writes dates. tests/bench/cldr.py generates the file, and describes it."""
    found: dict[str, dict[str, Any]] = json.loads((_FOLDER / "cldr.json").read_bytes())
    return found
