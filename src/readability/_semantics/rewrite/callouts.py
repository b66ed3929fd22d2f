"""Warnings, tips and the like become a marked `<blockquote>` that opens with its title."""

import re

from ..._dom.node import Node, elements, subtree
from ..._dom.tags import BLOCKS, CELLS, HEADINGS, TABLE_PARTS, names
from ..._trace import Verdict
from ..marks import CALLOUT, CALLOUT_KIND, CALLOUT_KINDS, CALLOUT_NAME, LABEL, MARK
from ..reading import PREFORMATTED, short_text
from .tree import FOR_SCREEN_READERS, Tree, classes, is_named, leading, parts, split, words

# The first that an element has decides.
_KINDS = {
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
_CERTAIN = names("admonition admonitionblock callout")
_KINDLESS = re.compile(r"(?:^|[-_])(?:admonition|callout)(?:[-_]{0,2}(?:block|box|card|container))?(?:$|_)")
_FAMILIES = _CERTAIN | names("alert aside custom-block hint notecard notice notices notification")
_BOXES = names("block box card message panel")
_JOINED = {word + box: kind for word, kind in (_KINDS | {"info": "note"}).items() for box in ("box", "-box", "block")}
_NAMES = _FAMILIES | frozenset(_KINDS) | frozenset(_JOINED) | {"info"}
_TITLES = names("head header heading label title")
_PARTS = _TITLES | names("body content icon inner text wrapper")
_UTILITY = re.compile(r"(?:text|bg|border|btn|fa|has|icon|tag|category)-")
_ROLES = {"note": "note", "doc-tip": "tip", "doc-notice": "warning"}
_KIND_ATTRIBUTES = ("data-callout", "data-callout-type", "data-type", "data-variant", "type")
_TAGS = names("aside blockquote details div p section table")
_WRITTEN_OUT = re.compile(rf"\s*+\[!({'|'.join(CALLOUT_KINDS)})\]", re.IGNORECASE)
_BOLD = ("b", "strong")
_TITLE_TAGS = HEADINGS | names("header summary")
_TITLED = frozenset(f"{kind}-title" for kind in CALLOUT_KINDS)  # its first paragraph is the title
_OPENS_WITH_A_LABEL = re.compile(rf"\s*+(?:[^:：]{{1,20}}[:：]|(?:{'|'.join(_KINDS)})\b)", re.IGNORECASE)
_COLON = re.compile(r"\s*+[:：]")
_LONGEST = 2500  # of one that is not certain: more is a section
_LARGEST_SHARE = 0.8
_LONGEST_TITLE = 120
_MOST_CELLS = 3  # an icon, a title and the text

_UNSEEN = Verdict("unseen", "says the kind of a callout to screen readers")


def mark_callouts(tree: Tree) -> None:
    by_role = [node for role in _ROLES for node in tree.roles[role]]
    candidates = tree.in_order([*tree.named(_NAMES), *by_role, *tree.tagged("blockquote")])
    marks = (link for link in tree.tagged("a") if link.attrs.get("href", "")[:1] == "#" and short_text(link, 5))
    footnotes = {link.attrs["href"][1:] for link in marks} if candidates else set()
    for node in candidates:
        if node.tag not in _TAGS or MARK in node.attrs or node.attrs.get("id") in footnotes:
            continue
        kind = _kind_by_name(node) or _ROLES.get(node.attrs.get("role", "")) or _kind_by_opening(node)
        is_certain = is_named(node, _CERTAIN) and bool(kind or any(map(_KINDLESS.search, classes(node))))
        if not (kind or is_certain) or not tree.size(node) or _is_part_of_one(node, tree):
            continue
        # The wrapper of a whole page may be called `note`.
        if is_certain or tree.size(node) <= min(_LONGEST, tree.size(tree.root) * _LARGEST_SHARE):
            _mark(node, kind, tree)


def _is_part_of_one(node: Node, tree: Tree) -> bool:
    boxes = [box for box in tree.ancestors(node, 3) if box.attrs.get(MARK) == CALLOUT]
    return bool(boxes) and (is_named(node, _PARTS) or not _kind_by_name(node) or tree.size(boxes[0]) == tree.size(node))


def _kind_by_name(node: Node) -> str:
    own = [name for name in classes(node) if not _UTILITY.match(name)]
    found = words(Node("", {"class": " ".join(own)}, [])) | (words(node) & _CERTAIN)
    if node.tag == "details" and found.isdisjoint(_CERTAIN) and len(own) > 1:
        return ""  # it only borrows the colours of one
    if not found.isdisjoint(_FAMILIES):
        found |= {node.attrs.get(name, "").lower() for name in _KIND_ATTRIBUTES}
        kinds = _KINDS | _VAGUE_KINDS | {"hint": ""}
        return next((kind for word, kind in kinds.items() if word in found and kind), "tip" if "hint" in own else "")
    is_a_box = node.tag in ("aside", "blockquote") or not found.isdisjoint(_BOXES)
    return next((kind for word, kind in (_KINDS | _JOINED).items() if word in (found if is_a_box else own)), "")


def _kind_called(title: str) -> str:
    word = title.strip(" :：!.[]").lower()
    return _KINDS.get(word) or _VAGUE_KINDS.get(word, "")


def _kind_by_opening(node: Node) -> str:
    """A quotation that opens with `[!TIP]`, or with the word in bold, is how Markdown without callouts has one."""
    for parent, place in leading(node) if node.tag == "blockquote" else ():
        if isinstance(text := parent.children[place], str):
            if found := _WRITTEN_OUT.match(text):
                return found[1].lower()
            return _KINDS.get(text.strip(" :").lower(), "") if parent.tag in _BOLD else ""
    return ""


def _mark(node: Node, kind: str, tree: Tree) -> None:
    _undo_layout(node)
    title = None if node.tag == "table" else _take_title(node, tree)  # a table of data keeps all its cells
    titles = [title] if title else []
    called = _kind_called(short_text(title) or "") if title else ""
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
    layout = [table]
    for part in layout:
        layout += [child for child in elements(part) if child.tag in TABLE_PARTS]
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
                if is_named(inner, FOR_SCREEN_READERS) and short_text(inner) != text:
                    tree.drop(inner, _UNSEEN)
            return tree.take_title(child)
    return None


def _is_title(child: Node, text: str, parent: Node, callout: Node, tree: Tree) -> bool:
    if tree.size(child) >= tree.size(callout) or child.tag in PREFORMATTED:
        return False
    if child.tag in _TITLE_TAGS or is_named(child, _TITLES) or (_kind_called(text) and child.tag not in ("a", "code")):
        return child.tag in BLOCKS or child.tag in _BOLD or is_named(child, _TITLES)
    if child.tag == "p" and parent is callout:
        return is_named(callout, _TITLED)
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
