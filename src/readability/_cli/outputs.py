"""Where results and complaints go."""

import os
import sys
from contextlib import nullcontext
from itertools import count
from pathlib import Path

from .formats import printable
from .inputs import PAGE_SUFFIX, Input

_QUIET_SECONDS = 1


class Console:
    """Standard output and error in UTF-8, with a progress bar if the run is long and watched."""

    def __init__(self, total: int, separator: str, *, prints_results: bool) -> None:
        self._separator = separator
        self._before_next = ""
        self._bar = None
        if total > 1 and sys.stderr.isatty() and not (prints_results and sys.stdout.isatty()):
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
            self._bar = tqdm(total=total, unit="page", delay=_QUIET_SECONDS, leave=False)

    def print_result(self, text: str) -> None:
        data = memoryview((self._before_next + text).encode())
        while data:
            data = data[sys.stdout.buffer.write(data) :]
        sys.stdout.buffer.flush()
        self._before_next = self._separator

    def complain(self, message: str) -> None:
        line = "readability: " + printable(message).replace("\n", " ") + "\n"
        with nullcontext() if self._bar is None else self._bar.external_write_mode(sys.stderr):
            sys.stderr.buffer.write(line.encode())
            sys.stderr.buffer.flush()

    def advance(self) -> None:
        if self._bar is not None:
            self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


class Folder:
    """One file a page, under the page's own name."""

    def __init__(self, top: Path, suffix: str, inputs: list[Input]) -> None:
        self._top = top
        self._suffix = suffix
        self._inputs = {_identity(source.name) for source in inputs} - {None}
        # Names are given out in advance, so that none depends on which pages fail.
        self._names: dict[Input, str] = {}
        taken: set[str] = set()
        for source in inputs:
            if not source.problem and source not in self._names:
                self._names[source] = self._free_name(PAGE_SUFFIX.sub("", source.relative), taken)

    def _free_name(self, stem: str, taken: set[str]) -> str:
        names = (f"{stem}{f'-{number}' if number > 1 else ''}{self._suffix}" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        return name

    def write(self, source: Input, text: str) -> str:
        """Return what went wrong, or ""."""
        target = self._top / self._names[source]
        if _identity(target) in self._inputs:
            return f"not written, since {target} is an input; choose another folder with -o"
        partial = target.with_name(f".readability-{os.getpid()}.tmp")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(text.encode())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            return f"cannot write {target}: {error.strerror}"
        return ""
