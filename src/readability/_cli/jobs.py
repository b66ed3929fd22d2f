"""Runs the pages in order, in this process or in several."""

import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Future
from itertools import islice

from .inputs import STDIN, Input
from .task import Result, Task

_LARGEST_BATCH = 8
_BATCHES_AHEAD = 4  # for each worker: enough to ride out a slow page, and a bound on memory


class WorkerDied(Exception):
    pass


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def run_jobs(task: Task, inputs: list[Input], jobs: int) -> Generator[tuple[Input, Result], None, None]:
    jobs = min(jobs, len(inputs))
    if jobs == 1:
        yield from ((source, task.run(source)) for source in inputs)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_ignore_interrupts)

    def start(batch: list[Input]) -> tuple[list[Input], Future[list[Result]] | None]:
        # Only this process can read standard input.
        return batch, None if any(source.name == STDIN for source in batch) else pool.submit(task.run_all, batch)

    size = max(1, min(_LARGEST_BATCH, len(inputs) // (jobs * 16)))
    started = (start(inputs[at : at + size]) for at in range(0, len(inputs), size))
    done = 0
    try:
        waiting = deque(islice(started, jobs * _BATCHES_AHEAD))
        while waiting:
            batch, future = waiting.popleft()
            yield from zip(batch, task.run_all(batch) if future is None else future.result(), strict=True)
            done += len(batch)
            waiting.extend(islice(started, 1))
    except BrokenExecutor:
        raise WorkerDied(f"a worker was killed; the pages from {inputs[done].name} on were not done") from None
    finally:
        for worker in multiprocessing.active_children() if done < len(inputs) else ():
            worker.terminate()
        pool.shutdown(cancel_futures=True)
