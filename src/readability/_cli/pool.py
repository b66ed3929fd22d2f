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
        with suppress(EOFError, OSError):
            return Result(*self.connection.recv())
        self.process.join()
        code = self.process.exitcode or 0
        how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
        return Result(None, f"its worker process {how}")

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def run_in_workers(task: Task, inputs: list[Input], jobs: int) -> Generator[Result, None, None]:
    """Yield the results in the order of the inputs. Workers start as they are needed, so one that dies is replaced."""
    idle: list[_Worker] = []
    busy: dict[object, tuple[_Worker, int]] = {}  # by connection, with the number of its page
    results: dict[int, Result] = {}
    started = done = 0
    try:
        while done < len(inputs):
            timeout = None if busy and done not in results else 0
            for connection in wait([worker.connection for worker, _ in busy.values()], timeout):
                worker, number = busy.pop(connection)
                idle.append(worker)
                results[number] = worker.finish()
            while len(busy) < jobs and started < min(len(inputs), done + jobs * _PAGES_AHEAD):
                while idle and not idle[-1].process.is_alive():
                    idle.pop().stop()
                if inputs[started].name == STDIN:  # only this process can read it
                    results[started] = task.run(inputs[started])
                else:
                    worker = idle.pop() if idle else _Worker(task)
                    busy[worker.connection] = worker, started
                    worker.start(inputs[started])
                started += 1
            if done in results:
                yield results.pop(done)
                done += 1
    finally:
        for worker in (*idle, *(worker for worker, _ in busy.values())):
            worker.stop()
