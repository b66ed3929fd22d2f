"""Tells text from other bytes, such as a PDF or a picture that was fetched in a page's place."""

import re

# The MIME Sniffing standard's "resource header" and "binary data bytes".
_HEADER_SIZE = 1445
_BINARY_BYTES = frozenset(range(0x20)).difference(b"\t\n\f\r\x1b")
# That standard takes one such byte for proof. Real pages have strays, but of few kinds.
_MOST_STRAY_KINDS = 3
_opens_markup = re.compile(rb"[\0\s]*+<\0*+[!/?A-Za-z]").match  # with NULs, as UTF-16 has them
_PRINTABLE_FORMATS = ("pdf", "ps", "rtf")  # these need have no binary byte


def binary_kind(data: bytes, encoding: str | None) -> str | None:
    """Say what the bytes are, as in "PDF data" or "binary data", or return None if they are text."""
    from w3lib.encoding import read_bom, resolve_encoding

    header = data[:_HEADER_SIZE]
    if _opens_markup(header) or read_bom(header)[0]:
        return None

    import filetype

    extension = filetype.guess_extension(data)
    kinds = len(_BINARY_BYTES.intersection(header))
    # A signature alone proves little: to its two letters, "BMW" is a bitmap.
    if extension and (kinds or extension in _PRINTABLE_FORMATS):
        return f"{extension.upper()} data"
    is_utf16 = (resolve_encoding(encoding or "") or "").startswith("utf-16")
    return "binary data" if kinds > _MOST_STRAY_KINDS and not is_utf16 else None
