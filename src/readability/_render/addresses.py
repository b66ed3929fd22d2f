"""Which addresses may be written out."""

from .._dom.patterns import pattern
from .._dom.tags import names

MEDIA_SCHEMES = names("http https")
LINK_SCHEMES = MEDIA_SCHEMES | names("about ftp ftps geo irc ircs magnet mailto news nntp sms tel webcal xmpp")

_IGNORED = str.maketrans("", "", "\t\n\r")  # by browsers, anywhere in an address
_SCHEME = pattern(r"([^/?#:]*+):")


def safe_address(url: str, schemes: frozenset[str] = LINK_SCHEMES) -> str:
    """Return the address as it is to be written, or "" unless it is relative or has one of these schemes."""
    url = url.strip() if url.isprintable() else url.translate(_IGNORED).strip()
    scheme = _SCHEME.match(url)
    return url if scheme is None or (scheme[1].isascii() and scheme[1].lower() in schemes) else ""
