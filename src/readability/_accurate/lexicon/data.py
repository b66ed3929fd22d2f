"""Reads the data files, each once and only when it is needed."""

import json
import os
import tomllib
from functools import cache
from typing import Any

_FOLDER = os.path.dirname(__file__)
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


def _read(*path: str) -> str:
    with open(os.path.join(_FOLDER, *path), encoding="utf-8") as file:
        return file.read()


@cache
def languages() -> frozenset[str]:
    """Return the languages that have a table of words of their own."""
    return frozenset(name.removesuffix(".toml") for name in os.listdir(os.path.join(_FOLDER, "words")))


def table_for(language: str) -> str:
    """Return the name of the table that serves a language: English if it has none."""
    language = _SHARED.get(language, language)
    return language if language in languages() else "en"


@cache
def words(table: str) -> dict[str, list[str]]:
    """Return one table's phrases by kind."""
    kinds = tomllib.loads(_read("words", f"{table}.toml"))
    return {kind: [phrase.strip() for phrase in phrases.split(",")] for kind, phrases in kinds.items()}


@cache
def common_words() -> dict[str, dict[str, frozenset[str]]]:
    """Return frequent words by language, and those by the first word of the Unicode names of a script's letters."""
    scripts = tomllib.loads(_read("common.toml"))
    return {script: {code: frozenset(text.split()) for code, text in each.items()} for script, each in scripts.items()}


@cache
def cldr() -> dict[str, dict[str, Any]]:
    """Return how each language writes dates. tests/bench/cldr.py generates the file, and describes it."""
    found: dict[str, dict[str, Any]] = json.loads(_read("cldr.json"))
    return found
