"""Runs the pages in several processes.

The standard library's pools break or hang when a worker is killed, and cannot say which page it had.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from .inputs import STDIN, Input
from .task import Result, Task

_PAGES_AHEAD = 32  # for each worker: enough to ride out a slow page, and a bound on memory


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve(task: Task, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # The parent stops its workers itself, unless it is killed outright.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(task.run(connection.recv()))


class _Worker:
    """A process that has one page at a time."""

    def __init__(self, task: Task) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(task, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def start(self, source: Input) -> None:
        with suppress(ConnectionError):  # it has died, which `finish` will report
            self.connection.send(source)

    def finish(self) -> Result:
        try:
            result: Result = self.connection.recv()
        except (EOFError, OSError):
            self.process.join()
            code = self.process.exitcode or 0
            how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
            return Result(None, f"its worker process {how}")
        return result

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


class Pool:
    """Starts workers as they are needed, so that one that dies is replaced."""

    def __init__(self, task: Task, jobs: int) -> None:
        self._task = task
        self._jobs = jobs
        self._idle: list[_Worker] = []
        self._busy: dict[object, tuple[_Worker, int]] = {}  # by connection, with the number of its page
        self._results: dict[int, Result] = {}

    def run(self, inputs: list[Input]) -> Generator[Result, None, None]:
        """Yield the results in the order of the inputs."""
        started = done = 0
        try:
            while done < len(inputs):
                self._collect(block=bool(self._busy) and done not in self._results)
                while len(self._busy) < self._jobs and started < min(len(inputs), done + self._jobs * _PAGES_AHEAD):
                    self._start(started, inputs[started])
                    started += 1
                if done in self._results:
                    yield self._results.pop(done)
                    done += 1
        finally:
            for worker in (*self._idle, *(worker for worker, _ in self._busy.values())):
                worker.stop()

    def _start(self, number: int, source: Input) -> None:
        if source.name == STDIN:  # only this process can read it
            self._results[number] = self._task.run(source)
            return
        while self._idle and not self._idle[-1].process.is_alive():
            self._idle.pop().stop()
        worker = self._idle.pop() if self._idle else _Worker(self._task)
        self._busy[worker.connection] = worker, number
        worker.start(source)

    def _collect(self, *, block: bool) -> None:
        for connection in wait([worker.connection for worker, _ in self._busy.values()], None if block else 0):
            worker, number = self._busy.pop(connection)
            self._idle.append(worker)
            self._results[number] = worker.finish()
