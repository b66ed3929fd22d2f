"""Icons, buttons and inputs, which have no place in text."""

from .._dom.node import Node
from .._dom.reading import short_text, without_glyphs
from .._dom.regexes import pattern
from .._dom.tags import HEADINGS
from .._dom.trace import Verdict
from .._markup.hiding import SCREEN_READERS_ONLY
from .._markup.names import Stems, Words
from .editing import Tree, parts
from .notes import FOOTNOTES

_ICON_TAGS = ("mat-icon", "md-icon")
_LIGATURE = pattern(r"[a-z0-9]+(?:_[a-z0-9]+)*")
_LONGEST_LABEL = 30

_ICON = Verdict("icon", "an icon, or the word that a font draws as one")
_UNSEEN = Verdict("unseen", "said only to screen readers, beside what everyone sees")
CONTROL = Verdict("control", "a button or an input, not text to read")

ICON = Words("dashicons fa glyphicon icon iconfont icons symbols")
LIGATURE_FONT = Stems(r"material-?(?:icon|symbol)|google-symbols|ligature")  # draws a word as an icon
COPY_BUTTON = Words("clipboard copy copybtn")


def is_icon(node: Node) -> bool:
    if node.tag not in _ICON_TAGS and not ICON.fit(node.attrs):
        return False
    text = short_text(node, _LONGEST_LABEL)
    if not text or not without_glyphs(text).strip():
        return bool(text)
    if not _LIGATURE.fullmatch(text):
        return False
    is_decoration = "_" in text or node.tag == "i" or node.attrs.get("aria-hidden") == "true"
    is_bare = node.tag in ("i", "span") and all(isinstance(child, str) for child in node.children)
    return node.tag in _ICON_TAGS or LIGATURE_FONT.fit(node.attrs) or (is_decoration and is_bare)


def is_for_copying(node: Node, tree: Tree) -> bool:
    if node.tag == "button" or COPY_BUTTON.fit(node.attrs):
        return short_text(node, _LONGEST_LABEL) is not None
    return tree.says("copy", short_text(node, _LONGEST_LABEL) or "")


def drop_icons(tree: Tree) -> None:
    for node in (*tree.named(ICON), *tree.tagged(*_ICON_TAGS)):
        if node.tag and is_icon(node):
            tree.drop(node, _ICON)
    for node in tree.named(SCREEN_READERS_ONLY):
        # Elsewhere, such text may be all that says what a picture or a sign means.
        parent = tree.parents[node]
        is_aside = (
            parent.tag == "a" and len(parent.children) < 10 and any(isinstance(each, str) for each in parts(parent))
        )
        is_over_notes = node.tag in HEADINGS and any(FOOTNOTES.fit(box.attrs) for box in tree.around(node, 2))
        is_box = short_text(node) in ("▢", "☐", "□")  # the label of a checkbox
        if node.tag and (is_aside or is_over_notes or is_box):
            tree.drop(node, _UNSEEN)


def unwrap_controls(tree: Tree) -> None:
    """What is left of buttons holds words of the text or a picture."""
    for button in tree.tagged("button"):
        copies = COPY_BUTTON.fit(button.attrs) and tree.says("copy", (short_text(button) or "").partition(" ")[0])
        if not (copies and tree.drop(button, CONTROL)):
            button.tag, button.attrs = "span", {}
            tree.framed.add(button)
    for node in tree.tagged("input"):
        tree.drop(node)
