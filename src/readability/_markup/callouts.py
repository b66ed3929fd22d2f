"""Callouts: boxes that are set off as a note, a tip or a warning."""

from .._dom.patterns import pattern
from .aria import Aria, aria_of
from .names import Attributes, Words, names_of, split_name

# Each word with its kind, as GitHub names them. The first that an element has decides.
KINDS = {
    "caution": "caution",
    "danger": "caution",
    "warning": "warning",
    "warn": "warning",
    "attention": "warning",
    "important": "important",
    "tip": "tip",
    "note": "note",
    "hint": "tip",
}
# These name other things too, so they count only beside one of `_FAMILIES`.
_VAGUE_KINDS = {
    **dict.fromkeys(("error", "failure", "bug"), "caution"),
    "success": "tip",
    **dict.fromkeys(("info", "information", "abstract", "example", "question", "seealso"), "note"),
}
_JOINED = {word + box: kind for word, kind in (KINDS | {"info": "note"}).items() for box in ("box", "-box", "block")}
_CERTAIN = Words("admonition admonitionblock callout")
_FAMILIES = Words("alert aside custom-block hint notecard notice notices notification", _CERTAIN)
_BOXES = Words("block box card message panel")
_WITHOUT_KIND = pattern(r"(?:^|[-_])(?:admonition|callout)(?:[-_]{0,2}(?:block|box|card|container))?(?:$|_)")
_UTILITY = pattern(r"(?:text|bg|border|btn|fa|has|icon|tag|category)-")
_KIND_ATTRIBUTES = ("data-callout", "data-callout-type", "data-type", "data-variant", "type")

CALLOUT_ROLES = {Aria.NOTE: "note", Aria.TIP: "tip", Aria.WARNING: "warning"}
SET_OFF = Words(" ".join([*KINDS, *_JOINED, "factbox"]), _CERTAIN)
MAYBE_CALLOUT = Words("info", SET_OFF, _FAMILIES)
CALLOUT_TITLE = Words("head header heading label title")
CALLOUT_PART = Words("body content icon inner text wrapper", CALLOUT_TITLE)
OPENS_WITH_TITLE = Words(" ".join(f"{kind}-title" for kind in KINDS))


def kind_by_name(tag: str, element: Attributes) -> str:
    """Return the kind of callout that a class gives, or ""."""
    names = names_of(element)
    own = [name for name in names.classes if not _UTILITY.match(name)]
    found = {*own, *split_name(" ".join(own)), *(names.words & _CERTAIN.all)}
    if tag == "details" and found.isdisjoint(_CERTAIN.all) and len(own) > 1:
        return ""  # it only borrows the colours of one
    if not found.isdisjoint(_FAMILIES.all):
        found |= {element.get(name, "").lower() for name in _KIND_ATTRIBUTES}
        kinds = (kind for word, kind in (KINDS | _VAGUE_KINDS).items() if word in found and word != "hint")
        return next(kinds, "tip" if "hint" in own else "")
    is_a_box = tag in ("aside", "blockquote") or not found.isdisjoint(_BOXES.all)
    return next((kind for word, kind in (KINDS | _JOINED).items() if word in (found if is_a_box else own)), "")


def kind_by_role(element: Attributes) -> str:
    return CALLOUT_ROLES.get(aria_of(element) or Aria.OTHER, "")


def kind_by_title(title: str) -> str:
    word = title.strip(" :：!.[]").lower()
    return KINDS.get(word) or _VAGUE_KINDS.get(word, "")


def is_certain(element: Attributes, kind: str) -> bool:
    """Tell whether a class can mean nothing but a callout. `admonition-title` is only a part of one."""
    return _CERTAIN.fit(element) and (bool(kind) or any(map(_WITHOUT_KIND.search, names_of(element).classes)))
