"""The addresses that metadata gives."""

import re

from ..._dom.page import Page
from ..._dom.urls import Resolver, join

_WEB = ("http://", "https://")
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:", re.IGNORECASE)
_IGNORED = re.compile(r"[\s\x00-\x1f]")
_LONGEST = 4000


def web_address(base: str | None, href: str) -> str:
    """Return an `http` or `https` address, or "". It stays relative only if there is no base."""
    href = href.strip()
    if not href or href[0] == "#" or len(href) > _LONGEST:
        return ""
    if base is None and not _SCHEME.match(_IGNORED.sub("", href)):
        return href
    address = join(base, href) or ""
    return address if address.startswith(_WEB) and len(address) <= _LONGEST else ""


class Addresses:
    """Where a page is, by the caller's word or else by its own, and what its links are relative to."""

    def __init__(self, page: Page, url: str | None, canonicals: list[str]) -> None:
        given = Resolver.of(page, url, heed_base=False).base
        base = Resolver.of(page, url).base
        if base is not None and not base.startswith(_WEB):
            base = None  # a saved file, whose links still mean the site's
        self.canonical = next(filter(None, (web_address(base, href) for href in canonicals)), "")
        declared = self.canonical if self.canonical.startswith(_WEB) else None
        self.stand_in = None if given else declared  # resolves the content's links
        self.own = given if given and given.startswith(_WEB) else declared or ""
        self._base = base or (declared and Resolver.of(page, declared).base)

    def resolve(self, href: str) -> str:
        return web_address(self._base, href)
