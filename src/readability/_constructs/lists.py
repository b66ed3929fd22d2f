"""Lists whose marks are not the browser's: letters, checkboxes, or paragraphs set as items."""

from itertools import islice
from typing import cast

from .._dom import js
from .._dom.node import Child, Node, elements
from .._dom.reading import is_blank, short_text, without_glyphs
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, CELLS, names
from .._dom.trace import Verdict
from .._markup.aria import Aria, aria_of
from .._markup.names import Attributes, Words, class_of, names_of
from .editing import WRAPPERS, Tree, leading, parts, split
from .meanings import LABEL, LETTER, LETTERED, MARK, TASK, TASK_DONE

_STYLES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_CLASSES = {"loweralpha": "a", "upperalpha": "A", "lowerroman": "i", "upperroman": "I"}
_STYLE = pattern(r"(?:lower|upper)-(?:alpha|latin|roman)")
_WORD_LEVEL = pattern(r"mso-list: ?l[0-9]+ level([1-9])")

_BULLETS = frozenset("•·◦▪▫■‣∙●○–∗")
_WORDS_BULLETS = _BULLETS | frozenset("o§-Øü")  # in its fonts of symbols
_NUMBER = pattern(r"([0-9]{1,3})[.)]")
_NUMERALS = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_HIGHEST = {"a": 26, "i": 399}
_LONGEST_MARK = 12

_MARK = Verdict("list-mark", "the bullet or the number of an item, which the list has anyway")

TASK_LIST = Words("checklist task tasks to-do-list todo")
CHECKBOX = Words("checkbox square")
SWITCH = Words("accordion collapse spoiler toggle")  # a checkbox that unfolds something
_TICKED = Words("check checked complete completed done on")

_ENDS_THE_SEARCH = names("code li ol pre table ul")
_ANY_SIGN = pattern(r"\s*+(?:(☑|☒|\[[xX]\](?= ))|☐|\[ \](?= ))\ufe0f?")
# These are a box only in a list that says so.
_LIST_SIGN = pattern(r"\s*+(?:([✓✔✅])|[❏□⬜])\ufe0f?")
_MOST_IN_A_LINE = 8


def numbering_of(ordered: Attributes) -> str:
    """Return "a", "A", "i" or "I", as the `type` attribute has them, or "" for digits."""
    named = f"{ordered.get('style', '')[:300]} {class_of(ordered)[:300]}"
    if found := _STYLE.search(named):
        return _STYLES[found[0]]
    stated = ordered.get("type", "")
    return (
        stated if stated in _STYLES.values() else next((kind for name, kind in _CLASSES.items() if name in named), "")
    )


def level_in_list(paragraph: Attributes) -> int:
    """Return how deep in a list Word put a paragraph, from 1, or 0 if it does not say."""
    found = _WORD_LEVEL.search(paragraph.get("style", "")[:500])
    return int(found[1]) if found else int("msolistparagraph" in class_of(paragraph).lower())


def rewrite_lists(tree: Tree) -> None:
    for holder in tree.tagged("ul", "ol"):
        items = [item for item in elements(holder) if item.tag == "li"]
        if kind := holder.tag == "ol" and numbering_of(holder.attrs):
            _letter(holder, items, kind)
        for number, item in enumerate(items, js.parse_int(holder.attrs.get("start")) or 1):
            mark, text = _mark_of(item)
            if mark is not None and text in (_BULLETS if holder.tag == "ul" else (f"{number}.", f"{number})")):
                tree.drop(mark, _MARK)
    marked = {node for node in tree.tagged("p") if len(node.children) > 1 and _is_item(node)}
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
            done = not _TICKED.all.isdisjoint(names_of(child.attrs).words)  # `is-checked` too
        elif child.tag in BLOCKS and short_text(child, 0) != "":
            block = child
    if done is not None:
        block.children.insert(0, _checkbox(done))


def _lone_checkbox(item: Node) -> bool | None:
    """A checkbox with no text beside it is no block of the article, so only the source has it."""
    for element in () if item.source is None else islice(item.source.iter("*"), WRAPPERS + 1):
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
    line = next((node for node in tree.around(box, WRAPPERS) if node.tag in BLOCKS), None)
    if line is None or len(line.children) > _MOST_IN_A_LINE:
        return False
    is_inline = all(isinstance(part, str) or part.tag not in BLOCKS for part in parts(line))
    return line.tag in CELLS or (is_inline and bool(tree.size(line)) and "aria-controls" not in box.attrs)
