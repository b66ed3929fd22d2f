"""Finds and reads the pages."""

import gzip
import io
import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from .._dom.parse import MAX_BYTES

PAGE_SUFFIX = re.compile(r"\.(?:html?|xhtml)(?:\.gz)?\Z", re.IGNORECASE)
STDIN = "-"


class Input(NamedTuple):
    name: str  # as the user would write it
    relative: str  # to be mirrored in the output folder
    problem: str = ""

    def read(self) -> bytes:
        """Read one byte past the size limit at most, which is enough for the library to refuse the page."""
        if self.name == STDIN:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(self.name, "rb") as file:
                data = file.read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES and data.startswith(b"\x1f\x8b"):
            return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        if self.name.lower().endswith(".gz") and len(data) <= MAX_BYTES:
            raise gzip.BadGzipFile("not a gzip file")
        return data


def find_inputs(paths: list[str]) -> list[Input]:
    inputs: list[Input] = []
    for path in paths:
        if path != STDIN and os.path.isdir(path):
            inputs += list(_in_folder(path)) or [Input(path, "", "the folder has no .html, .htm or .xhtml files")]
        else:
            inputs.append(Input(path, "stdin" if path == STDIN else os.path.basename(path)))
    return inputs


def _in_folder(top: str) -> Iterator[Input]:
    errors: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=errors.append):
        folders.sort()
        for name in sorted(filter(PAGE_SUFFIX.search, files)):
            path = os.path.join(folder, name)
            # Reading a pipe or a device that merely lies in the folder could wait for ever.
            special = os.path.exists(path) and not os.path.isfile(path)
            yield Input(path, os.path.relpath(path, top), "not a regular file" if special else "")
    yield from (Input(error.filename, "", error.strerror or "cannot be read") for error in errors)
