"""The `readability` command."""

import signal
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

from .arguments import parse_arguments
from .console import Console, complain, is_standard_output
from .folder import Folder, is_earlier_output
from .inputs import Input, find_inputs
from .task import Result, Task

__all__ = ["main"]

_FAILED, _INTERRUPTED, _PIPE_CLOSED, _TERMINATED = 1, 130, 141, 143


def main(argv: Sequence[str] | None = None) -> int:
    # Unwinding stops the workers and removes a half-written file.
    handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
    try:
        arguments, task = parse_arguments(argv)
        return _run(task, arguments.paths, arguments.output, arguments.jobs)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        complain(f"cannot write the output: {error.strerror}")
        return _FAILED
    finally:
        signal.signal(signal.SIGTERM, handler)


def _run(task: Task, paths: list[str], output: Path | None, jobs: int) -> int:
    if output is None:
        inputs, folder = find_inputs(paths, is_standard_output), None
    else:
        inputs = find_inputs(paths, lambda path: task.suffix == ".html" and is_earlier_output(path, output))
        folder = Folder(output, task.suffix, inputs)
    status = 0
    with (
        closing(Console(len(inputs), task.separator, prints_results=folder is None)) as console,
        closing(_results(task, inputs, min(jobs, len(inputs)))) as results,
    ):
        for source, (text, problem) in zip(inputs, results, strict=True):
            if text is not None and folder is not None:
                problem = folder.write(source, text) or problem
            elif text is not None:
                console.print_result(text)
            if problem:
                console.complain(f"{source.name}: {problem}")
                status = _FAILED
            console.advance()
    return status


def _results(task: Task, inputs: list[Input], jobs: int) -> Generator[Result, None, None]:
    if jobs == 1:
        yield from map(task.run, inputs)
    else:
        from .pool import run_in_workers

        yield from run_in_workers(task, inputs, jobs)
