"""The command's flags."""

import argparse
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import __version__
from .._api import Readability
from .._article import CHUNK_SIZE
from .._errors import ReadabilityError
from .formats import FORMATS, Format, printable
from .task import Task

_URL = re.compile(r"(?:https?|ftp)://", re.IGNORECASE)
_MODES = ("accurate", "mozilla")
_OPTIONS = ("url", "encoding", "mode", "root", "exclude", "include", "favor", "comments")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="readability",
        description="Extract the article from saved web pages. Nothing is fetched.",
        epilog="Exit status: 0 if every page gave an article, 1 if any did not, 2 for wrong usage.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="a file, a folder of pages, or - for standard input (the default)")
    add("-f", "--format", choices=FORMATS, help="default: markdown")
    add("-o", "--output", type=Path, metavar="DIR", help="write a file for each page here")
    add("--full", action="store_true", help="write JSON with all the fields")
    add("--chunk-size", type=int, metavar="N", help=f"write chunks of this many characters (default: {CHUNK_SIZE})")
    add("--front-matter", action="store_true", help="open the Markdown with the metadata, as YAML")
    add("--no-links", dest="links", action="store_false", help="write links as their text in Markdown")
    add("--no-images", dest="images", action="store_false", help="leave pictures out of Markdown")
    add("--url", help="the address of the page, or of the folder, to resolve links")
    add("--encoding", metavar="NAME", help="the pages' encoding, if they do not declare the right one")
    add("--mode", choices=_MODES, default="accurate", help="default: accurate; mozilla is Readability.js")
    add("--comments", action="store_true", help="add the comments under an article")
    add("--root", metavar="CSS", action="append", help="look only inside what this selector matches; repeatable")
    add("--exclude", metavar="CSS", action="append", default=[], help="remove what this selector matches; repeatable")
    add("--include", metavar="CSS", action="append", help="keep what this matches; repeatable")
    add("--favor", choices=("precision", "recall"), help="keep less, or more")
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
    _settle_format(parser, arguments)
    arguments.root = arguments.root and ", ".join(arguments.root)
    options = {name: value for name, value in vars(arguments).items() if name in _OPTIONS and value is not None}
    try:
        Readability(b"", **options)
        if arguments.output is not None:
            arguments.output.mkdir(parents=True, exist_ok=True)
    except ReadabilityError as error:
        parser.error(str(error))
    except OSError as error:
        parser.error(f"cannot make the folder {str(arguments.output)!r}: {error.strerror}")
    form = Format(**{name: value for name, value in vars(arguments).items() if name in Format._fields})
    return arguments, Task(options, form, arguments.explain)


def _settle_format(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> None:
    """A flag brings the format that it needs, and is refused where it would be silently ignored."""
    is_sized = arguments.chunk_size is not None
    arguments.format = arguments.format or ("json" if arguments.full else "chunks" if is_sized else "markdown")
    accurate_only = [name for name in ("comments", "include", "favor") if getattr(arguments, name)]
    if accurate_only and arguments.mode != "accurate":
        parser.error(f"--{accurate_only[0]} needs --mode accurate")
    if is_sized and (arguments.format != "chunks" or arguments.chunk_size < 1):
        parser.error("--chunk-size must be 1 or more, and needs -f chunks")
    if arguments.explain and arguments.format == "chunks":
        parser.error("--explain cannot be written as chunks")
    if arguments.full and arguments.format != "json":
        parser.error("--full needs -f json")
    if arguments.front_matter and (arguments.explain or arguments.format != "markdown"):
        parser.error("--front-matter needs -f markdown, without --explain")
    # Text and chunks have neither links nor pictures, so there the wish is met.
    if not (arguments.links and arguments.images) and arguments.format in ("html", "json"):
        parser.error("--no-links and --no-images need -f markdown")
