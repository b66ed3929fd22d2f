"""From a file as people have it (plain, gzipped, or MHTML) to the bytes of its page."""

import gzip
import io
import re
import sys
import zlib
from typing import NamedTuple

from .._dom.limits import MAX_BYTES
from .._dom.urls import is_url
from .._errors import ReadabilityError
from .inputs import STDIN

# Header lines, of which one says that this is MIME. No HTML page opens so.
_MIME_HEADER = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?=(?:(?:[\w-]++:|[ \t])[^\n]*+\n)*?(?:mime-version|content-type):)", re.IGNORECASE
)
_LONGEST_HEADER = 2**16


class Unreadable(ReadabilityError):
    """A file that is damaged, or holds no page."""


class SavedPage(NamedTuple):
    data: bytes
    url: str | None = None
    encoding: str | None = None


def read_page(name: str) -> SavedPage:
    """Read one byte past the size limit at most, which is enough for the library to refuse the page."""
    data = _read(name)
    if len(data) <= MAX_BYTES and (data.startswith(b"\x1f\x8b") or name.lower().endswith(".gz")):
        data = _gunzip(data)
    header = _MIME_HEADER.match(data, endpos=_LONGEST_HEADER)
    return _from_mhtml(data[header.end() :]) if header and len(data) <= MAX_BYTES else SavedPage(data)


def _read(name: str) -> bytes:
    if name != STDIN:
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    if sys.stdin is None:
        raise Unreadable("standard input is closed")
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _gunzip(data: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise Unreadable(f"damaged gzip data: {error}") from error


def _from_mhtml(data: bytes) -> SavedPage:
    """Return the root page of an archive (RFC 2557), with the address and charset that its headers give."""
    try:
        return _root_page(data)
    except RecursionError:
        raise Unreadable("damaged MHTML: its parts nest too deeply") from None
    except (AttributeError, IndexError):  # how the standard library's parser fails on some headers
        raise Unreadable("damaged MHTML: a header cannot be read") from None


def _root_page(data: bytes) -> SavedPage:
    from email import errors, message_from_bytes, policy

    from w3lib.encoding import resolve_encoding

    archive = message_from_bytes(data, policy=policy.default)
    root = archive.get_body(preferencelist=("html",))
    if root is None:
        root = next((part for part in archive.walk() if part.get_content_type() == "application/xhtml+xml"), None)
    if root is None:
        raise Unreadable("no HTML page in this MHTML file")
    is_cut = any(isinstance(defect, errors.CloseBoundaryNotFoundDefect) for defect in archive.defects)
    if is_cut and root is [*archive.walk()][-1]:
        raise Unreadable("damaged MHTML: the file ends in the middle of the page")
    page = root.get_payload(decode=True)
    assert isinstance(page, bytes)
    charset = root.get_content_charset("")
    locations = (root["Content-Location"], archive["Snapshot-Content-Location"], archive["Content-Location"])
    # A long address is folded over several lines. Word gives a `file:` one, which leads nowhere.
    urls = ("".join(str(location).split()) for location in locations if location)
    url = next((url for url in urls if url.lower().startswith(("http:", "https:")) and is_url(url)), None)
    return SavedPage(page, url, charset if resolve_encoding(charset) else None)
