"""Reads a page set: pages/ID.html.gz, labels.jsonl.gz and reference.jsonl.gz in one folder. See docs/page-sets.md."""

import gzip
import json
import os
from pathlib import Path
from typing import Any

CORPUS = Path(os.environ.get("READABILITY_CORPUS") or Path(__file__).resolve().parents[3] / "shared" / "corpus")
Row = dict[str, Any]


def rows(folder: Path, name: str) -> dict[str, Row]:
    """Return the rows of NAME.jsonl.gz by page id."""
    with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {row["id"]: row for row in map(json.loads, lines)}


def page_bytes(folder: Path, key: str) -> bytes:
    return gzip.decompress((folder / "pages" / f"{key}.html.gz").read_bytes())


def page_text(folder: Path, label: Row) -> str:
    """Return a page decoded as it was for the reference run."""
    return page_bytes(folder, label["id"]).decode(label["encoding"], "replace").removeprefix("\ufeff")
