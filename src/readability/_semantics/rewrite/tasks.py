"""Puts a checkbox first in each item of a task list, however the page draws it."""

from itertools import islice

from ..._dom.node import Node
from ..._dom.patterns import pattern
from ..._dom.tags import BLOCKS, CELLS, names
from ..._markup.aria import Aria, aria_of
from ..._markup.controls import CHECKBOX, SWITCH, TASK_LIST, is_ticked
from ..marks import MARK, TASK, TASK_DONE
from ..reading import short_text
from .tree import Tree, leading, parts, split

_ENDS_THE_SEARCH = names("code li ol pre table ul")
_ANY_SIGN = pattern(r"\s*+(?:(☑|☒|\[[xX]\](?= ))|☐|\[ \](?= ))\ufe0f?")
# These are a box only in a list that says so.
_LIST_SIGN = pattern(r"\s*+(?:([✓✔✅])|[❏□⬜])\ufe0f?")
_WRAPPERS = 3
_MOST_IN_A_LINE = 8


def mark_tasks(tree: Tree) -> None:
    for item in tree.tagged("li"):
        first = item.children[0] if item.children else ""
        if not (isinstance(first, str) and first[:1].isalnum()) or "data-checked" in item.attrs:
            _mark_item(item, tree)
    for box in tree.tagged("input"):
        if _is_checkbox(box) and _is_in_a_line(box, tree):
            tree.put_before(box, _checkbox("checked" in box.attrs))


def _is_checkbox(node: Node) -> bool:
    return node.tag == "input" and node.attrs.get("type", "").lower() == "checkbox" and not SWITCH.fit(node.attrs)


def _checkbox(done: bool) -> Node:
    return Node("input", {"type": "checkbox", "disabled": ""} | ({"checked": ""} if done else {}), [])


def _mark_item(item: Node, tree: Tree) -> None:
    is_listed = TASK_LIST.fit(item.attrs) or TASK_LIST.fit(tree.parents[item].attrs)
    done = _stated(item)
    if done is None:
        done = _lone_checkbox(item)
    block = item
    for parent, place in leading(item):
        child = parent.children[place]
        if isinstance(child, str):
            if done is None:
                _mark_sign(parent, place, child, is_listed)
        elif child.tag in _ENDS_THE_SEARCH:
            break
        elif _is_checkbox(child):
            done = "checked" in child.attrs
            tree.drop(child)
        elif done is None and (state := _stated(child)) is not None:
            done = state
        elif done is None and is_listed and CHECKBOX.fit(child.attrs) and short_text(child, 0) == "":
            done = is_ticked(child.attrs)
        elif child.tag in BLOCKS and short_text(child, 0) != "":
            block = child
    if done is not None:
        block.children.insert(0, _checkbox(done))


def _lone_checkbox(item: Node) -> bool | None:
    """A checkbox with no text beside it is no block of the article, so only the source has it."""
    for element in () if item.source is None else islice(item.source.iter("*"), _WRAPPERS + 1):
        if element.tag == "input":
            box = Node("input", dict(element.items()), [])
            return "checked" in box.attrs if _is_checkbox(box) else None
        if (element.text or "").strip() or (element.tag == "li" and element is not item.source):
            break
    return None


def _stated(node: Node) -> bool | None:
    state = node.attrs.get("aria-checked") or node.attrs.get("data-checked")
    return None if state is None or aria_of(node.attrs) is Aria.RADIO else state == "true"


def _mark_sign(parent: Node, place: int, text: str, is_listed: bool) -> None:
    if found := _ANY_SIGN.match(text) or (is_listed and _LIST_SIGN.match(text)):
        sign, rest = split(text, found.end())
        attrs = {MARK: TASK} | ({TASK_DONE: ""} if found[1] else {})
        parent.children[place : place + 1] = [Node("span", attrs, [sign]), *filter(None, [rest])]


def _is_in_a_line(box: Node, tree: Tree) -> bool:
    """Outside a list, a checkbox that is followed by blocks is a switch that unfolds them."""
    line = next((node for node in tree.around(box, _WRAPPERS) if node.tag in BLOCKS), None)
    if line is None or len(line.children) > _MOST_IN_A_LINE:
        return False
    is_inline = all(isinstance(part, str) or part.tag not in BLOCKS for part in parts(line))
    return line.tag in CELLS or (is_inline and bool(tree.size(line)) and "aria-controls" not in box.attrs)
