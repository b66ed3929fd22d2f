"""Icons, buttons and inputs, which have no place in text."""

import re

from ..._dom.node import Node
from ..._dom.tags import HEADINGS, names
from ..._trace import Verdict
from ..reading import short_text, without_glyphs
from .tree import FOR_SCREEN_READERS, Tree, classes, is_named, parts

_ICON_TAGS = ("mat-icon", "md-icon")
_ICON_WORDS = names("dashicons fa glyphicon icon iconfont icons symbols")
# Fonts that draw a picture for a word.
_LIGATURE_FONT = re.compile(r"material-?(?:icon|symbol)|google-(?:material-icons|symbols)|ligature")
_LIGATURE = re.compile(r"[a-z0-9]+(?:_[a-z0-9]+)*")
_COPYING = names("clipboard copy copybtn")
_NOTES = names("footnotes")
_LONGEST_LABEL = 30

_ICON = Verdict("icon", "an icon, or the word that a font draws as one")
_UNSEEN = Verdict("unseen", "said only to screen readers, beside what everyone sees")
CONTROL = Verdict("control", "a button or an input, not text to read")


def is_icon(node: Node) -> bool:
    if node.tag not in _ICON_TAGS and not is_named(node, _ICON_WORDS):
        return False
    text = short_text(node, _LONGEST_LABEL)
    if not text or not without_glyphs(text).strip():
        return bool(text)
    if not _LIGATURE.fullmatch(text):
        return False
    is_decoration = "_" in text or node.tag == "i" or node.attrs.get("aria-hidden") == "true"
    is_bare = node.tag in ("i", "span") and all(isinstance(child, str) for child in node.children)
    return node.tag in _ICON_TAGS or any(map(_LIGATURE_FONT.search, classes(node))) or (is_decoration and is_bare)


def is_for_copying(node: Node) -> bool:
    if node.tag == "button" or is_named(node, _COPYING):
        return short_text(node, _LONGEST_LABEL) is not None
    return (short_text(node, _LONGEST_LABEL) or "").lower() in ("copy", "copy code", "copied!", "copy to clipboard")


def drop_icons(tree: Tree) -> None:
    for node in (*tree.named(_ICON_WORDS), *tree.tagged(*_ICON_TAGS)):
        if node.tag and is_icon(node):
            tree.drop(node, _ICON)
    for node in tree.named(FOR_SCREEN_READERS):
        # Elsewhere, such text may be all that says what a picture or a sign means.
        parent = tree.parents[node]
        is_aside = parent.tag == "a" and len(parent.children) < 10 and _has_own_text(parent)
        is_over_notes = node.tag in HEADINGS and any(is_named(box, _NOTES) for box in tree.ancestors(node, 2))
        if node.tag and (is_aside or is_over_notes):
            tree.drop(node, _UNSEEN)


def _has_own_text(node: Node) -> bool:
    return any(isinstance(part, str) for part in parts(node))


def unwrap_controls(tree: Tree) -> None:
    """What is left of buttons holds words of the text or a picture."""
    for button in tree.tagged("button"):
        copies = is_named(button, _COPYING) and (short_text(button) or "").lower().startswith("cop")
        if not (copies and tree.drop(button, CONTROL)):
            button.tag, button.attrs = "span", {}
    for node in tree.tagged("input"):
        tree.drop(node)
