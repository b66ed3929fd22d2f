"""Which embeds are videos."""

import re

from .._dom.node import Node
from .._dom.patterns import pattern
from .._dom.urls import VIDEOS, join

# Upstream's hosts, and the one that its main branch has added.
_KNOWN_HOSTS = pattern(VIDEOS.pattern + r"|//(?:www\.|player\.|live\.)?bilibili\.com", VIDEOS.flags)
_HOST = pattern(r"https?://([^/@:]+)(?::[0-9]+)?/")


def video_address(embed: Node, allowed: re.Pattern[str] | None) -> str:
    """Upstream lets an embed stay if any attribute mentions a video site. This asks where it really points."""
    for name in ("src", "data", "data-src"):
        address = embed.attrs.get(name, "")
        host = _HOST.match(join("https://example.invalid/", address) or "") if address else None
        if host and any(_names_host(found, host) for found in (allowed or _KNOWN_HOSTS).finditer(host.string)):
            return host.string
    return ""


def _names_host(found: re.Match[str], host: re.Match[str]) -> bool:
    """Tell whether a match covers the host's last labels whole. A bare name, as in `vimeo`, may end in any one more."""
    url, (start, end) = host.string, host.span(1)
    if found.start() >= end or found.end() <= start:
        return False
    if found.start() > start and "." not in url[found.start() - 1 : found.start() + 1]:
        return False
    rest = url[found.end() : end]
    return not rest or ("." not in found[0] and rest.rfind(".") == 0)
