"""The `readability` command."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing

from .arguments import parse_arguments
from .inputs import find_inputs
from .jobs import WorkerDied, run_jobs
from .outputs import Console, Folder

__all__ = ["main"]

_FAILED, _INTERRUPTED, _PIPE_CLOSED = 1, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more on its way out, and would report that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        print(f"readability: cannot write the output: {error.strerror}", file=sys.stderr)
        return _FAILED


def _run(argv: Sequence[str] | None) -> int:
    arguments, task = parse_arguments(argv)
    inputs = find_inputs(arguments.paths)
    folder = None if arguments.output is None else Folder(arguments.output, task.suffix, inputs)
    status = 0
    with (
        closing(Console(len(inputs), task.separator, prints_results=folder is None)) as console,
        closing(run_jobs(task, inputs, arguments.jobs)) as results,
    ):
        try:
            for source, (text, problem) in results:
                if text is not None and folder is not None:
                    problem = folder.write(source, text) or problem
                elif text is not None:
                    console.print_result(text)
                if problem:
                    console.complain(f"{source.name}: {problem}")
                    status = _FAILED
                console.advance()
        except WorkerDied as error:
            console.complain(str(error))
            status = _FAILED
    return status
