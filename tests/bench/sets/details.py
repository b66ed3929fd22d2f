"""Reads the `details` set. Its labels, which are model-labelled, are offsets into its pages and hold none of their text."""

import json
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from corpus import Row

LABELS = Path(__file__).with_name("details.jsonl")
PASSAGES = ("facts", "body", "without")


def labels() -> list[Row]:
    return [json.loads(line) for line in LABELS.read_text("utf-8").splitlines()]


def clones() -> list[Row]:
    return [{"repository": row["repo"], "commit": row["commit"], "paths": [row["path"]]} for row in labels()]


def counted_text(data: bytes, encoding: str) -> str:
    """Return what the offsets count in. It is made without a parser, whose versions differ."""
    return " ".join(unescape(re.sub(r"<[^<>]*>", "", data.decode(encoding, "replace"))).split())


def read(files: Path) -> Iterator[tuple[Row, bytes, str]]:
    """A passage is one or more [start, end], whose texts are joined by spaces."""
    for row in labels():
        data = (files / row["path"]).read_bytes()
        text = counted_text(data, row["encoding"])
        found = {key: [" ".join(text[start:end] for start, end in spans) for spans in row[key]] for key in PASSAGES}
        yield row | found, data, row["encoding"]
