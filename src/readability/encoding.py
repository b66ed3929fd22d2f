"""What readability-lxml's callers import from `readability.encoding`."""

import codecs

from w3lib.encoding import html_to_unicode

__all__ = ["CHARSETS", "fix_charset", "get_encoding"]

CHARSETS = {"ascii": "utf-8", "big5": "big5hkscs", "gb2312": "gb18030"} | dict.fromkeys(
    ("maccyrillic", "win-1251", "win1251", "windows-1251"), "cp1251"
)


def fix_charset(encoding: str) -> str:
    """Return the codec to use for a label that pages are known to understate."""
    return CHARSETS.get(encoding.lower(), encoding.lower())


def get_encoding(page: bytes, *, url: str | None = None) -> str:
    """Return the name of the Python codec that reads these bytes as a browser would."""
    return codecs.lookup(html_to_unicode(None, page, url=url)[0]).name
