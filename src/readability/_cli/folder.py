"""The output folder: one file a page, under a name that it keeps from run to run."""

import hashlib
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from .._render.explanation import is_own_page
from .inputs import PAGE_SUFFIX, Input

_START_SIZE = 4096

_ORIGIN = "user.readability.origin"  # an extended attribute that says which input a file was made from


def is_earlier_output(path: str, top: Path) -> bool:
    """Tell whether a page is one that an earlier run wrote to this folder."""
    if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(top)):
        with suppress(OSError), open(path, "rb") as file:
            return is_own_page(file.read(_START_SIZE))
    return False


def _identity(path: str | Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_dev, status.st_ino
    return None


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
                if sys.platform == "linux":
                    with suppress(OSError):  # not every file system has extended attributes
                        os.setxattr(partial, _ORIGIN, _origin(source))
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            return f"cannot write {target}: {error.strerror}"
        return ""


def give_names(inputs: list[Input], top: Path, suffix: str) -> dict[Input, Path]:
    """No name depends on the order of the inputs, or on which of them will fail."""
    by_stem: defaultdict[str, list[Input]] = defaultdict(list)
    for source in sorted({source for source in inputs if not source.problem}, key=_rank):
        by_stem[PAGE_SUFFIX.sub("", source.relative)].append(source)
    names: dict[Input, Path] = {}
    taken: set[str] = set()

    def claim(source: Input, path: Path) -> bool:
        key = str(path).casefold()  # as some file systems compare names
        if source in names or key in taken:
            return False
        names[source] = path
        taken.add(key)
        return True

    for stem, sources in by_stem.items():
        for source, path in _earlier_names(sources, _candidates(top, stem, suffix)):
            claim(source, path)
    # A page that is itself called `a-2` comes before the second page called `a`.
    for stem, sources in by_stem.items():
        claim(sources[0], next(_candidates(top, stem, suffix)))
    for stem, sources in by_stem.items():
        candidates = _candidates(top, stem, suffix)
        for source in sources:
            while source not in names:
                claim(source, next(candidates))
    return names


def _read_origin(path: Path) -> bytes | None:
    if sys.platform == "linux":
        with suppress(OSError):
            return os.getxattr(path, _ORIGIN)
    return None


def _origin(source: Input) -> bytes:
    return hashlib.sha256(os.fsencode(os.path.abspath(source.name))).digest()


def _rank(source: Input) -> tuple[str, str, str]:
    """Alphabetical, and lower case first."""
    return source.relative.casefold(), source.relative.swapcase(), source.name


def _candidates(top: Path, stem: str, suffix: str) -> Iterator[Path]:
    yield top / f"{stem}{suffix}"
    yield from (top / f"{stem}-{number}{suffix}" for number in count(2))


def _earlier_names(sources: list[Input], candidates: Iterator[Path]) -> Iterator[tuple[Input, Path]]:
    waiting = {_origin(source): source for source in sources}
    gaps = len(sources)  # a page that failed has left no file
    for path in candidates:
        gaps -= not os.path.exists(path)
        if not waiting or gaps < 0:
            return
        if source := waiting.pop(_read_origin(path) or b"", None):
            yield source, path
