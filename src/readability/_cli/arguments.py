"""The command's flags."""

import argparse
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from .._api import Readability
from .._errors import ReadabilityError
from .formats import FORMATS, printable
from .task import Task

_URL = re.compile(r"(?:https?|ftp)://", re.IGNORECASE)
_OPTIONS = ("url", "encoding", "mode", "root", "exclude")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="readability",
        description="Extract the article from saved web pages. Nothing is fetched.",
        epilog="Exit status: 0 if every page gave an article, 1 if any did not, 2 for wrong usage.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="a file, a folder of pages, or - for standard input (the default)")
    add("-f", "--format", choices=FORMATS, default="markdown", help="default: markdown")
    add("-o", "--output", type=Path, metavar="DIR", help="write a file for each page here")
    add("--url", help="the page's address, to resolve its links")
    add("--encoding", metavar="NAME", help="the pages' encoding, if they do not declare the right one")
    add("--mode", choices=("mozilla", "accurate"), default="mozilla", help="default: mozilla, as Readability.js")
    add("--root", metavar="CSS", help="look only inside what this selector matches")
    add("--exclude", metavar="CSS", action="append", default=[], help="remove what this selector matches; repeatable")
    add("--explain", action="store_true", help="show why each block was kept or dropped")
    add("-j", "--jobs", type=int, default=1, metavar="N", help="use this many processes")
    add("--version", action="version", version=f"readability {__version__}", help="show the version and exit")
    return parser


def parse_arguments(argv: Sequence[str] | None) -> tuple[argparse.Namespace, Task]:
    parser = _parser()
    arguments = parser.parse_intermixed_args(argv)
    for path in filter(_URL.match, arguments.paths):
        url = printable(shlex.quote(path))
        parser.error(f"nothing is fetched; pipe the page in: curl -sL {url} | readability --url {url}")
    if not arguments.paths and (sys.stdin is None or sys.stdin.isatty()):
        parser.error("name a file or a folder, or pipe a page in")
    arguments.paths = arguments.paths or ["-"]
    if arguments.paths.count("-") > 1:
        parser.error("standard input can be read only once")
    if arguments.jobs < 1:
        parser.error("--jobs must be 1 or more")
    options = {name: value for name, value in vars(arguments).items() if name in _OPTIONS and value is not None}
    try:
        Readability(b"", **options)
        if arguments.output is not None:
            arguments.output.mkdir(parents=True, exist_ok=True)
    except ReadabilityError as error:
        parser.error(str(error))
    except OSError as error:
        parser.error(f"cannot make the folder {str(arguments.output)!r}: {error.strerror}")
    return arguments, Task(options, arguments.format, arguments.explain)
