"""Text that the markup holds in an attribute, for a script or a font to show."""

from .._dom import js
from .._dom.patterns import pattern
from .._dom.prose import unicode_pattern
from .names import Attributes, Stems, class_of, split_name
from .pictures import is_decoration

_EMOJI = r"(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|[#*\d]\ufe0f?\u20e3)[^\w\s]{0,10}"
_MAY_BE_EMOJI = Stems("emoji|emoticon|smil")
_INITIAL = Stems("drop-?_?cap|initial|lettrine")
_ENCODED = pattern(r"(?:[0-9a-fA-F]{2}){3,300}")
_ENCODED_LINK = "/cdn-cgi/l/email-protection#"
_SIGNS = {
    **dict.fromkeys(("times", "cross", "xmark", "close", "x", "no", "cancel", "false"), "✗"),
    **dict.fromkeys(("check", "checkmark", "tick", "yes", "done", "true"), "✓"),
    **dict.fromkeys(("minus", "dash"), "–"),
}
_LONGEST_ALT = 12
_WIDEST_INITIAL = 300  # pixels
_LONGEST_LABEL = 30


def letters_of(image: Attributes, *, after: str) -> str:
    """Return the emoji or the initial that a picture draws. `after` is the text that follows it."""
    alt = image.get("alt", "").strip()
    if not 0 < len(alt) <= _LONGEST_ALT:
        return ""
    is_joined = after[:1].isalpha() and (js.parse_int(image.get("width", "")) or 0) < _WIDEST_INITIAL
    if len(alt) <= 2 and alt[-1].isupper() and (is_joined or (_INITIAL.fit(image) and after.strip())):
        return alt
    if alt.isascii():
        return alt if _MAY_BE_EMOJI.fit(image) and alt[0] in ":;" else ""
    return alt if unicode_pattern(_EMOJI).fullmatch(alt) else ""


def _decoded(code: str) -> str:
    """Cloudflare hides whatever has an @ in it. The first byte is the key to the others."""
    if not _ENCODED.fullmatch(code):
        return ""
    key, *others = bytes.fromhex(code)
    text = bytes([byte ^ key for byte in others]).decode(errors="replace")
    return text if text.isprintable() else ""


def decoded_address(element: Attributes) -> str:
    return _decoded(code) if (code := element.get("data-cfemail", "")) else ""


def decoded_link(href: str) -> str:
    """Return the `mailto:` address that an encoded link stands for, or else the link as it is."""
    address = _decoded(href.partition(_ENCODED_LINK)[2])
    return f"mailto:{address}" if address else href


def meaning_of_icon(tag: str, icon: Attributes, *, title: str, symbol: str) -> str:
    """Return an icon's label, or a sign for its name. `title` and `symbol` are those within a drawing."""
    if tag == "img" and not is_decoration(icon, "button"):
        return ""
    label = next(filter(None, (icon.get(name, "").strip() for name in ("aria-label", "alt", "title"))), title)
    if 0 < len(label) <= _LONGEST_LABEL:
        return label
    words = split_name(f"{class_of(icon)} {icon.get('data-icon', '')} {symbol}"[:300])
    return next(
        (
            _SIGNS[word]
            for word in words
            if word in _SIGNS and (word not in ("no", "x") or "icon" in words or tag == "svg")
        ),
        "",
    )
