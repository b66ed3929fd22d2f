"""Finds the pages, and reads each from its file as people have it: plain, gzipped, or MHTML."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import NamedTuple
from urllib.parse import quote

from .._dom.limits import MAX_BYTES
from .._dom.urls import is_url
from .._errors import ReadabilityError

PAGE_SUFFIX = re.compile(r"\.(?:html?|xhtml|mht(?:ml)?)(?:\.gz)?\Z", re.IGNORECASE)
STDIN = "-"
_PLAIN_IN_A_PATH = "/!$&'()*+,;=:@"
_NO_PAGES = "the folder has no .html, .htm, .xhtml, .mhtml or .mht files"

# Header lines, of which one says that this is MIME. No HTML page opens so.
_MIME_HEADER = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?=(?:(?:[\w-]++:|[ \t])[^\n]*+\n)*?(?:mime-version|content-type):)", re.IGNORECASE
)
_LONGEST_HEADER = 2**16


class Input(NamedTuple):
    name: str  # as the user would write it
    relative: str  # to be mirrored in the output folder
    problem: str = ""
    is_in_folder: bool = False

    def address(self, given: str) -> str:
        """Return its own address, from that of the file or the folder that was named."""
        if not self.is_in_folder:
            return given
        path = re.sub(r"(?i)\.gz\Z", "", self.relative).replace(os.sep, "/")
        return f"{re.split('[?#]', given)[0].removesuffix('/')}/{quote(os.fsencode(path), _PLAIN_IN_A_PATH)}"


def find_inputs(paths: list[str], is_output: Callable[[str], bool]) -> list[Input]:
    """A file that is named is always read. One that lies in a folder is not, if this command wrote it."""
    inputs: list[Input] = []
    for path in paths:
        if path != STDIN and os.path.isdir(path):
            inputs += list(_in_folder(path, is_output)) or [Input(path, "", _NO_PAGES)]
        else:
            inputs.append(Input(path, "stdin" if path == STDIN else os.path.basename(path)))
    return inputs


def _in_folder(top: str, is_output: Callable[[str], bool]) -> Iterator[Input]:
    errors: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=errors.append):
        folders.sort()
        for name in sorted(filter(PAGE_SUFFIX.search, files)):
            path = os.path.join(folder, name)
            if os.path.exists(path) and not os.path.isfile(path):
                # Reading a pipe or a device that merely lies in the folder could wait for ever.
                yield Input(path, "", "not a regular file")
            elif not is_output(path):
                yield Input(path, os.path.relpath(path, top), is_in_folder=True)
    yield from (Input(error.filename, "", error.strerror or "cannot be read") for error in errors)


class SavedPage(NamedTuple):
    data: bytes
    url: str | None = None
    encoding: str | None = None


def read_page(name: str) -> SavedPage:
    """Read one byte past the size limit at most, which is enough for the library to refuse the page."""
    if name == STDIN and sys.stdin is None:
        raise ReadabilityError("standard input is closed")
    with nullcontext(sys.stdin.buffer) if name == STDIN else open(name, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) <= MAX_BYTES and (data.startswith(b"\x1f\x8b") or name.lower().endswith(".gz")):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise ReadabilityError(f"damaged gzip data: {error}") from error
    header = _MIME_HEADER.match(data, endpos=_LONGEST_HEADER)
    try:
        return _from_mhtml(data[header.end() :]) if header and len(data) <= MAX_BYTES else SavedPage(data)
    except RecursionError:
        raise ReadabilityError("damaged MHTML: its parts nest too deeply") from None
    except (AttributeError, IndexError):  # how the standard library's parser fails on some headers
        raise ReadabilityError("damaged MHTML: a header cannot be read") from None


def _from_mhtml(data: bytes) -> SavedPage:
    """Return the root page of an archive (RFC 2557), with the address and charset that its headers give."""
    from email import errors, message_from_bytes, policy

    from w3lib.encoding import resolve_encoding

    archive = message_from_bytes(data, policy=policy.default)
    root = archive.get_body(preferencelist=("html",))
    if root is None:
        root = next((part for part in archive.walk() if part.get_content_type() == "application/xhtml+xml"), None)
    if root is None:
        raise ReadabilityError("no HTML page in this MHTML file")
    is_cut = any(isinstance(defect, errors.CloseBoundaryNotFoundDefect) for defect in archive.defects)
    if is_cut and root is [*archive.walk()][-1]:
        raise ReadabilityError("damaged MHTML: the file ends in the middle of the page")
    page = root.get_payload(decode=True)
    assert isinstance(page, bytes)
    charset = root.get_content_charset("")
    locations = (root["Content-Location"], archive["Snapshot-Content-Location"], archive["Content-Location"])
    # A long address is folded over several lines. Word gives a `file:` one, which leads nowhere.
    urls = ("".join(str(location).split()) for location in locations if location)
    url = next((url for url in urls if url.lower().startswith(("http:", "https:")) and is_url(url)), None)
    return SavedPage(page, url, charset if resolve_encoding(charset) else None)
