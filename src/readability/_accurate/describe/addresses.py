"""The addresses that metadata gives."""

import re

from ..._dom.patterns import pattern
from ..._dom.urls import join

_WEB = ("http://", "https://")
_SCHEME = pattern(r"[a-z][a-z0-9+.-]*:", re.IGNORECASE)
_IGNORED = pattern(r"[\s\x00-\x1f]")
_LONGEST = 4000
_MOST_TRIED = 5


def web_address(base: str | None, href: str) -> str:
    """Return an `http` or `https` address, or "". It stays relative only if there is no base."""
    href = href.strip()
    if not href or href[0] == "#" or len(href) > _LONGEST:
        return ""
    if base is None and not _SCHEME.match(_IGNORED.sub("", href)):
        return href
    address = join(base, href) or ""
    return address if address.startswith(_WEB) and len(address) <= _LONGEST else ""


def _base(url: str, href: str) -> str | None:
    base = web_address(url or None, href)
    return base if base.startswith(_WEB) else url or None


class Addresses:
    """Where a page is, by the caller's word or else by its own, and what its links are relative to."""

    def __init__(self, url: str | None, base_href: str, canonicals: list[str]) -> None:
        given = web_address(None, url or "")  # a saved file's links still mean its site's
        base = _base(given, base_href)
        self.canonical = next(filter(None, (web_address(base, href) for href in canonicals[:_MOST_TRIED])), "")
        declared = self.canonical if self.canonical.startswith(_WEB) else ""
        self.stand_in = None if url else declared or None  # resolves the content's links
        self.own = given or declared
        self.host = self.own.partition("://")[2].partition("/")[0]
        self._base = base or _base(declared, base_href)

    def resolve(self, href: str) -> str:
        return web_address(self._base, href)
