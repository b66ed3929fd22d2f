"""Text that the markup holds in an attribute, for a script or a font to show."""

from itertools import islice

from .._dom import js
from .._dom.node import Element
from .._dom.page import tag_name
from .._dom.prose import unicode_pattern
from .._dom.reading import first_inside, opening_text
from .._dom.regexes import pattern
from .._dom.tags import CELLS, UNSEEN
from .._markup.names import Attributes, Stems, class_of, split_name
from .editing import Tree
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

_NOT_SEEN = UNSEEN | {"svg"}
_CELL_DEPTH = 3  # elements from an icon up to its cell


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
    if not (code and _ENCODED.fullmatch(code)):
        return ""
    key, *others = bytes.fromhex(code)
    text = bytes([byte ^ key for byte in others]).decode(errors="replace")
    return text if text.isprintable() else ""


def meaning_of_icon(tag: str, icon: Attributes, *, title: str, symbol: str) -> str:
    """Return an icon's label, or a sign for its name. `title` and `symbol` are those within a drawing."""
    if tag == "img" and not is_decoration(icon, "button"):
        return ""
    label = next(filter(None, (icon.get(name, "").strip() for name in ("aria-label", "alt", "title"))), title)
    if 0 < len(label) <= _LONGEST_LABEL:
        return label
    words = split_name(f"{class_of(icon)} {icon.get('data-icon', '')} {symbol}"[:300])
    vague = () if "icon" in words or tag == "svg" else ("no", "x")
    return next((_SIGNS[word] for word in words if word in _SIGNS and word not in vague), "")


def decode_links(tree: Tree) -> None:
    for link in tree.tagged("a"):
        if (code := link.attrs.get("href", "").partition(_ENCODED_LINK)[2]) and (address := _decoded(code)):
            link.attrs["href"] = f"mailto:{address}"


def spelling_of(element: Element, tag: str, *, in_table: bool) -> str:
    """Return the text that an element stands for: an encoded address, an emoji, an initial, or a cell's icon."""
    if tag == "img":
        after = next(filter(None, (each.tail for each in (element, *islice(element.iterancestors(), 1)))), "")
        if letters := letters_of(element, after=after):
            return letters
    if address := _decoded(element.get("data-cfemail", "")):
        return address
    if not in_table or tag not in ("i", "img", "span", "svg"):
        return ""
    cell = next((each for each in islice(element.iterancestors(), _CELL_DEPTH) if tag_name(each) in CELLS), None)
    if cell is None or opening_text(cell, _NOT_SEEN):
        return ""
    titles = (opening_text(each) for each in first_inside(element, "title"))
    uses = (value for each in first_inside(element, "use") for _, value in each.items())
    return meaning_of_icon(tag, element, title=next(titles, ""), symbol=" ".join(uses))
