"""Lists whose marks are not the browser's: letters, a mark in an element of its own, or paragraphs set as items."""

from typing import cast

from ..._dom import js
from ..._dom.node import Child, Node, elements
from ..._dom.patterns import pattern
from ..._dom.tags import BLOCKS
from ..._dom.trace import Verdict
from ..._markup.lists import level_in_list, numbering_of
from ..marks import LABEL, LETTER, LETTERED, MARK
from ..reading import is_blank, short_text, without_glyphs
from .tree import Tree, leading, parts

_BULLETS = frozenset("•·◦▪▫■‣∙●○–∗")
_WORDS_BULLETS = _BULLETS | frozenset("o§-Øü")  # in its fonts of symbols
_NUMBER = pattern(r"([0-9]{1,3})[.)]")
_NUMERALS = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_HIGHEST = {"a": 26, "i": 399}
_LONGEST_MARK = 12

_MARK = Verdict("list-mark", "the bullet or the number of an item, which the list has anyway")


def rewrite_lists(tree: Tree) -> None:
    for holder in tree.tagged("ul", "ol"):
        items = [item for item in elements(holder) if item.tag == "li"]
        if kind := holder.tag == "ol" and numbering_of(holder.attrs):
            _letter(holder, items, kind)
        for number, item in enumerate(items, js.parse_int(holder.attrs.get("start")) or 1):
            mark, text = _mark_of(item)
            if mark is not None and text in (_BULLETS if holder.tag == "ul" else (f"{number}.", f"{number})")):
                tree.drop(mark, _MARK)
    marked = {node for node in tree.tagged("p") if _is_item(node)}
    for parent in {tree.parents[node] for node in marked}:
        _gather(parent, marked, tree)


def _mark_of(item: Node) -> tuple[Node | None, str]:
    """Return the element that opens an item, and its text if that is short."""
    first = next((child for child in item.children[:4] if not is_blank(child)), "")
    if isinstance(first, str) or first.tag not in ("font", "p", "span") or len(parts(item)) < 2:
        return None, ""
    text = short_text(first, _LONGEST_MARK) or ""
    after = parts(item)[1]
    if text == "–" and isinstance(after, str) and after[0].isdigit():  # a minus sign
        return None, ""
    return first, without_glyphs(text) or "•" * bool(text)


def _is_item(paragraph: Node) -> bool:
    text = _mark_of(paragraph)[1]
    return text in _BULLETS or (
        level_in_list(paragraph.attrs) > 0 and (text in _WORDS_BULLETS or bool(_NUMBER.fullmatch(text)))
    )


def _gather(parent: Node, marked: set[Node], tree: Tree) -> None:
    children: list[Child] = []
    opened: list[Node] = []  # the lists, outermost first
    for child in parent.children:
        if not (isinstance(child, Node) and child in marked):
            opened = opened if is_blank(child) else []
            children.append(child)
            continue
        mark, text = _mark_of(child)
        number, level = _NUMBER.fullmatch(text), min(max(level_in_list(child.attrs), 1), len(opened) + 1)
        tag = "ol" if number else "ul"
        del opened[level - (level <= len(opened) and opened[level - 1].tag != tag) :]
        if len(opened) < level:
            inside = cast("Node", opened[-1].children[-2]).children if opened else children
            opened.append(Node(tag, {"start": number[1]} if number else {}, []))
            inside.append(opened[-1])
        if mark is not None:
            tree.drop(mark, _MARK)
        child.tag, child.attrs = "li", {}
        opened[-1].children += (child, "\n")
    parent.children = children


def _label(number: int, kind: str) -> str:
    if not 0 < number <= _HIGHEST[kind.lower()]:
        return str(number)
    label = chr(ord("a") + number - 1) if kind in "aA" else ""
    for value, numeral in () if label else _NUMERALS:
        count, number = divmod(number, value)
        label += numeral * count
    return label.upper() if kind.isupper() else label


def _letter(holder: Node, items: list[Node], kind: str) -> None:
    """A text refers to "rule (b)", and Markdown counts in digits alone."""
    holder.attrs |= {MARK: LETTERED, "type": kind}
    step = -1 if "reversed" in holder.attrs else 1
    number = js.parse_int(holder.attrs.get("start")) or (1 if step > 0 else len(items))
    for item in items:
        number = js.parse_int(item.attrs.get("value")) or number
        first_line(item).children.insert(0, Node("span", {MARK: LETTER, LABEL: f"{_label(number, kind)}."}, []))
        number += step


def first_line(top: Node) -> Node:
    """Return the innermost paragraph or box in which an element's text starts."""
    line = top
    for parent, place in leading(top):
        child = parent.children[place]
        if isinstance(child, str) or child.tag in BLOCKS - {"div", "p"}:
            break
        line = child if child.tag in BLOCKS else line
    return line
