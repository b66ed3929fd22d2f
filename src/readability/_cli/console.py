"""Standard output and standard error."""

import errno
import os
import sys
from contextlib import nullcontext, suppress
from typing import TextIO

from .formats import printable

_QUIET_SECONDS = 1


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def _write(stream: TextIO | None, text: str) -> None:
    """Write UTF-8, whatever the locale."""
    if stream is None:
        raise OSError(errno.EBADF, "standard output is closed")
    data = memoryview(text.encode())
    try:
        while data:
            data = data[stream.buffer.write(data) :]
        stream.buffer.flush()
    except OSError:
        # Python flushes once more on its way out, and would report that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def complain(message: str) -> None:
    with suppress(OSError):  # the exit status still tells, and the other pages can be done
        _write(sys.stderr, "readability: " + printable(message).replace("\n", " ") + "\n")


def is_standard_output(path: str) -> bool:
    """Tell whether the results are going to this file, as in `readability . -f html > all.html`."""
    try:
        return sys.stdout is not None and os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


class Console:
    """Results and complaints, with a progress bar if the run is long and watched."""

    def __init__(self, total: int, separator: str, *, prints_results: bool) -> None:
        self._separator = separator
        self._before_next = ""
        self._bar = None
        if total > 1 and _is_terminal(sys.stderr) and not (prints_results and _is_terminal(sys.stdout)):
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
            self._bar = tqdm(total=total, unit="page", delay=_QUIET_SECONDS, leave=False)

    def print_result(self, text: str) -> None:
        _write(sys.stdout, self._before_next + text)
        self._before_next = self._separator

    def complain(self, message: str) -> None:
        with nullcontext() if self._bar is None else self._bar.external_write_mode(sys.stderr):
            complain(message)

    def advance(self) -> None:
        if self._bar is not None:
            self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
