"""The output folder: one file a page, under the page's own name."""

import os
from pathlib import Path

from .._render.page import is_own_page
from .inputs import Input
from .names import give_names, mark_origin

_START_SIZE = 4096


def is_earlier_output(path: str, top: Path) -> bool:
    """Tell whether a page is one that an earlier run wrote to this folder."""
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(top)):
        return False
    try:
        with open(path, "rb") as file:
            return is_own_page(file.read(_START_SIZE))
    except OSError:
        return False


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Folder:
    def __init__(self, top: Path, suffix: str, inputs: list[Input]) -> None:
        self._inputs = {_identity(source.name) for source in inputs} - {None}
        self._targets = give_names(inputs, top, suffix)

    def write(self, source: Input, text: str) -> str:
        """Return what went wrong, or ""."""
        target = self._targets[source]
        if _identity(target) in self._inputs:
            return f"not written, since {target} is an input; choose another folder with -o"
        partial = target.with_name(f".readability-{os.getpid()}.tmp")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(text.encode())
                mark_origin(partial, source)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            return f"cannot write {target}: {error.strerror}"
        return ""
