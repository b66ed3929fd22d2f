"""What could run a script or send a reader elsewhere. All HTML that the library hands out is held to this."""

import re
from collections.abc import Mapping

from .node import Node, text_content
from .regexes import pattern
from .tags import names

_IGNORED = pattern(r"[\x00-\x20]")  # browsers pass over some of these in an address, and old ones over all
_ADDRESS = pattern(
    r"(?:href|src|url|usemap)\Z|\A(?:(?:form)?action|background|cite|code(?:base)?|data|longdesc|poster)\Z"
)
_SCRIPT = pattern(r"(?:java|live|vb)script:", re.IGNORECASE)
# Any other data may be a document, as HTML and SVG are, with scripts of its own.
_DOCUMENT = pattern(r"data:(?!(?:(?:audio|font|image|video)/[\w.-]++|text/(?:calendar|csv|plain|vcard))[;,])", re.I)
_BLANK_DRAWING = pattern(r"""<svg(?: (?:height|viewBox|width|xmlns)=(["'])[\w .:/]*+\1)*+ ?(?:/>|></svg>)""")
_NEVER_A_DOCUMENT = names("audio feimage image img source track video")
_ANIMATIONS = names("animate set")
_ANIMATING = names("attributename by from to values")
# lxml allows names that a browser would read as the start of a tag, or as two attributes.
_ODD_NAME = pattern(r"[\t\n\f\r /<>]|(?<=.)=")
_PLAIN = names("alt class dir height id lang loading rel sizes srcset target title type width")
_ORDINARY_ADDRESSES = ("http", "/", "#")

MEDIA_SCHEMES = names("http https")
LINK_SCHEMES = MEDIA_SCHEMES | names("about ftp ftps geo irc ircs magnet mailto news nntp sms tel webcal xmpp")

_BREAKS = str.maketrans("", "", "\t\n\r")  # by browsers, anywhere in an address
_SCHEME = pattern(r"([^/?#:]*+):")


def inert_tag(tag: str) -> str:
    return "span" if "<" in tag else tag


def live_attributes(tag: str, attrs: Mapping[str, str]) -> list[str]:
    """Return the names of the attributes that must go."""
    if tag == "base":
        return list(attrs)
    live = [name for name, value in attrs.items() if name not in _PLAIN and _is_live(tag, name, value)]
    if tag in _ANIMATIONS:
        targets = (_local(value.strip()) for name, value in attrs.items() if _local(name) == "attributename")
        if any(target.startswith("on") or _ADDRESS.search(target) for target in targets):
            live += [name for name in attrs if _local(name) in _ANIMATING and name not in live]
    return live


def _local(name: str) -> str:
    """A tree that was parsed as XML has namespaces and capitals."""
    return name.rpartition("}")[2].lower()


def _is_live(tag: str, name: str, value: str) -> bool:
    if name in ("href", "src") and value.startswith(_ORDINARY_ADDRESSES):
        return False
    if _ODD_NAME.search(name.partition("}")[2] if name.startswith("{http") and "}" in name else name):
        return True
    name = _local(name)
    if name.startswith("on") or name == "srcdoc" or (name == "http-equiv" and "refresh" in value.lower()):
        return True
    if not (_ADDRESS.search(name) or (tag, name) == ("param", "value")):
        return False
    address = _IGNORED.sub("", value)
    may_open = tag not in _NEVER_A_DOCUMENT and not name.startswith("data-")
    return bool(_SCRIPT.match(address) or (may_open and _DOCUMENT.match(address) and not _is_blank_drawing(value)))


def _is_blank_drawing(address: str) -> bool:
    """A frame that loads late often waits with one."""
    from w3lib.url import parse_data_uri

    try:
        return _BLANK_DRAWING.fullmatch(parse_data_uri(address).data.decode()) is not None
    except ValueError:
        return False


def disarm(nodes: list[Node]) -> None:
    for node in nodes:
        node.tag = inert_tag(node.tag)
        if node.tag == "script":  # it has stood in a template, which SVG and shadow roots bring to life
            node.attrs, node.children = {}, []
        elif node.tag in ("plaintext", "xmp") and "<" in text_content(node):
            node.tag = "pre"  # which shows `&lt;` as `<`
        for name in live_attributes(node.tag, node.attrs) if node.attrs else ():
            del node.attrs[name]


def safe_address(url: str, schemes: frozenset[str] = LINK_SCHEMES) -> str:
    """Return the address as it is to be written, or "" unless it is relative or has one of these schemes."""
    url = url.strip() if url.isprintable() else url.translate(_BREAKS).strip()
    scheme = _SCHEME.match(url)
    return url if scheme is None or (scheme[1].isascii() and scheme[1].lower() in schemes) else ""
