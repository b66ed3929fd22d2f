"""Warnings, tips and the like become a marked `<blockquote>` that opens with its title."""

import re

from .._dom.node import Node, subtree
from .._dom.reading import PREFORMATTED, short_text
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, CELLS, HEADINGS, names
from .._dom.trace import Verdict
from .._markup.aria import Aria, aria_of
from .._markup.hiding import SCREEN_READERS_ONLY
from .._markup.names import Attributes, Words, names_of, split_name
from .._markup.zones import JOINED_KINDS, KINDS, SET_OFF, SURE_CALLOUT
from .editing import Tree, leading, parts, split
from .meanings import CALLOUT, CALLOUT_KIND, CALLOUT_KINDS, CALLOUT_NAME, LABEL, MARK
from .tables import table_parts

_TAGS = names("aside blockquote details div p section table")
_WRITTEN_OUT = pattern(rf"\s*+\[!({'|'.join(CALLOUT_KINDS)})\]", re.IGNORECASE)
_BOLD = ("b", "strong")
_TITLE_TAGS = HEADINGS | names("header summary")
_OPENS_WITH_A_LABEL = pattern(rf"\s*+(?:[^:：]{{1,20}}[:：]|(?:{'|'.join(KINDS)})\b)", re.IGNORECASE)
_COLON = pattern(r"\s*+[:：]")
_LONGEST = 2500  # of one that is not certain: more is a section
_LARGEST_SHARE = 0.8
_LONGEST_TITLE = 120
_MOST_CELLS = 3  # an icon, a title and the text

_UNSEEN = Verdict("unseen", "says the kind of a callout to screen readers")

# These name other things too, so they count only beside one of `_FAMILIES`.
_VAGUE_KINDS = {
    **dict.fromkeys(("error", "failure", "bug"), "caution"),
    "success": "tip",
    **dict.fromkeys(("info", "information", "abstract", "example", "question", "seealso"), "note"),
}
_FAMILIES = Words("alert aside custom-block hint notecard notice notices notification", SURE_CALLOUT)
_BOXES = Words("block box card message panel")
_WITHOUT_KIND = pattern(r"(?:^|[-_])(?:admonition|callout)(?:[-_]{0,2}(?:block|box|card|container))?(?:$|_)")
_UTILITY = pattern(r"(?:text|bg|border|btn|fa|has|icon|tag|category)-")
_KIND_ATTRIBUTES = ("data-callout", "data-callout-type", "data-type", "data-variant", "type")

CALLOUT_ROLES = {Aria.NOTE: "note", Aria.TIP: "tip", Aria.WARNING: "warning"}
MAYBE_CALLOUT = Words("info", SET_OFF, _FAMILIES)
CALLOUT_TITLE = Words("head header heading label title")
CALLOUT_PART = Words("body content icon inner text wrapper", CALLOUT_TITLE)
OPENS_WITH_TITLE = Words(" ".join(f"{kind}-title" for kind in KINDS))


def mark_callouts(tree: Tree) -> None:
    by_role = [node for role in CALLOUT_ROLES for node in tree.roles[role]]
    candidates = tree.in_order([*tree.named(MAYBE_CALLOUT), *by_role, *tree.tagged("blockquote")])
    marks = (link for link in tree.tagged("a") if link.attrs.get("href", "")[:1] == "#" and short_text(link, 5))
    footnotes = {link.attrs["href"][1:] for link in marks} if candidates else set()
    for node in candidates:
        if node.tag not in _TAGS or MARK in node.attrs or node.attrs.get("id") in footnotes:
            continue
        role = aria_of(node.attrs) or Aria.OTHER
        kind = kind_by_name(node.tag, node.attrs) or CALLOUT_ROLES.get(role) or _kind_by_opening(node)
        is_sure = is_certain(node.attrs, kind)
        if not (kind or is_sure) or not tree.size(node) or _is_part_of_one(node, tree):
            continue
        # The wrapper of a whole page may be called `note`.
        if is_sure or tree.size(node) <= min(_LONGEST, tree.size(tree.root) * _LARGEST_SHARE):
            _mark(node, kind, tree)


def _is_part_of_one(node: Node, tree: Tree) -> bool:
    boxes = [box for box in tree.around(node, 3) if box.attrs.get(MARK) == CALLOUT]
    return bool(boxes) and (
        CALLOUT_PART.fit(node.attrs) or not kind_by_name(node.tag, node.attrs) or tree.size(boxes[0]) == tree.size(node)
    )


def _kind_by_opening(node: Node) -> str:
    """A quotation that opens with `[!TIP]`, or with the word in bold, is how Markdown without callouts has one."""
    for parent, place in leading(node) if node.tag == "blockquote" else ():
        if isinstance(text := parent.children[place], str):
            if found := _WRITTEN_OUT.match(text):
                return found[1].lower()
            return KINDS.get(text.strip(" :").lower(), "") if parent.tag in _BOLD else ""
    return ""


def _mark(node: Node, kind: str, tree: Tree) -> None:
    _undo_layout(node)
    title = None if node.tag == "table" else _take_title(node, tree)  # a table of data keeps all its cells
    titles = [title] if title else []
    called = kind_by_title(short_text(title) or "") if title else ""
    if called and (own_title := _take_title(node, tree)):
        titles.append(own_title)
    attrs = {MARK: CALLOUT, CALLOUT_KIND: kind or called or "note"}
    if title and (short_text(title) or "").strip(" :：!.[]").lower() == attrs[CALLOUT_KIND]:
        title.attrs[MARK] = CALLOUT_NAME
    if not titles and (label := node.attrs.get("aria-label") or ("" if _says_what_it_is(node) else kind.title())):
        attrs[LABEL] = label
    node.attrs = {name: node.attrs[name] for name in ("id", "dir", "lang") if name in node.attrs} | attrs
    body = [Node(node.tag, {}, node.children)] if node.tag in ("p", "table") else node.children
    node.tag, node.children = "blockquote", [*titles, *body]


def _undo_layout(node: Node) -> None:
    """A table may only set the icon beside the text."""
    inside = [node] if node.tag == "table" else parts(node)
    if len(inside) != 1 or isinstance(table := inside[0], str) or table.tag != "table":
        return
    layout = table_parts(table)
    if sum(part.tag in CELLS for part in layout) <= _MOST_CELLS:
        for part in layout:
            part.tag = "div"


def _take_title(node: Node, tree: Tree) -> Node | None:
    for parent, place in leading(node):
        child = parent.children[place]
        if isinstance(child, str):
            if found := _WRITTEN_OUT.match(child):
                title, parent.children[place] = split(child, found.end())
                return Node("p", {}, [Node("strong", {}, [title])])
        elif (text := short_text(child, _LONGEST_TITLE)) and _is_title(child, text, parent, node, tree):
            _take_colon(parent, place, child)
            for inner in subtree(child):
                if SCREEN_READERS_ONLY.fit(inner.attrs) and short_text(inner) != text:
                    tree.drop(inner, _UNSEEN)
            return tree.take_title(child)
    return None


def _is_title(child: Node, text: str, parent: Node, callout: Node, tree: Tree) -> bool:
    if tree.size(child) >= tree.size(callout) or child.tag in PREFORMATTED:
        return False
    if CALLOUT_TITLE.fit(child.attrs):
        return True
    if child.tag in _TITLE_TAGS or (kind_by_title(text) and child.tag not in ("a", "code")):
        return child.tag in BLOCKS or child.tag in _BOLD
    if child.tag == "p" and parent is callout:
        return OPENS_WITH_TITLE.fit(callout.attrs)
    return child.tag in _BOLD and (text[-1] in ":：" or parts(parent) == [child])


def _take_colon(parent: Node, place: int, title: Node) -> None:
    """In `<b>Note</b>: text`, the colon belongs to the title."""
    after = parent.children[place + 1 : place + 2]
    if after and isinstance(after[0], str) and (found := _COLON.match(after[0])):
        colon, parent.children[place + 1] = split(after[0], found.end())
        title.children.append(colon)


def _says_what_it_is(node: Node) -> bool:
    opening = [parent.children[place] for parent, place in leading(node)][-1:]
    return any(isinstance(text, str) and _OPENS_WITH_A_LABEL.match(text) for text in opening)


def kind_by_name(tag: str, element: Attributes) -> str:
    """Return the kind of callout that a class gives, or ""."""
    names = names_of(element)
    own = [name for name in names.classes if not _UTILITY.match(name)]
    found = {*own, *split_name(" ".join(own)), *(names.words & SURE_CALLOUT.all)}
    if tag == "details" and found.isdisjoint(SURE_CALLOUT.all) and len(own) > 1:
        return ""  # it only borrows the colours of one
    if not found.isdisjoint(_FAMILIES.all):
        found |= {element.get(name, "").lower() for name in _KIND_ATTRIBUTES}
        kinds = (kind for word, kind in (KINDS | _VAGUE_KINDS).items() if word in found and word != "hint")
        return next(kinds, "tip" if "hint" in own else "")
    is_a_box = tag in ("aside", "blockquote") or not found.isdisjoint(_BOXES.all)
    return next((kind for word, kind in (KINDS | JOINED_KINDS).items() if word in (found if is_a_box else own)), "")


def kind_by_title(title: str) -> str:
    word = title.strip(" :：!.[]").lower()
    return KINDS.get(word) or _VAGUE_KINDS.get(word, "")


def is_certain(element: Attributes, kind: str) -> bool:
    """Tell whether a class can mean nothing but a callout. `admonition-title` is only a part of one."""
    return SURE_CALLOUT.fit(element) and (bool(kind) or any(map(_WITHOUT_KIND.search, names_of(element).classes)))
