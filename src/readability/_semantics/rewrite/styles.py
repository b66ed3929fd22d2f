"""What only a style says: line breaks that are kept, spans on lines of their own, and struck or raised text."""

import re
from collections.abc import Iterator
from itertools import islice

from ..._dom.node import Child, Node, elements, rewrite
from ..._dom.tags import BLOCKS, names
from ..reading import PREFORMATTED, is_blank, short_text
from .tree import Tree, classes

_KEEPS_BREAKS = re.compile(r"white-space(?:-collapse)?\s?:\s*+(?:pre|break-spaces)")
_IS_BLOCK = re.compile(r"display\s?:\s*+block")
_TAGS_BY_STYLE = {
    "s": re.compile(r"text-decoration(?:-line)?\s?:\s*+line-through"),
    "sup": re.compile(r"vertical-align\s?:\s*+super"),
    "sub": re.compile(r"vertical-align\s?:\s*+sub"),
    "strong": re.compile(r"font-weight\s?:\s*+(?:bold|[7-9]00)"),
    "em": re.compile(r"font-style\s?:\s*+italic"),
}
# Classes that say what they do, from the common frameworks.
_CLASS_STYLES = {
    **dict.fromkeys(("pre-line", "pre-wrap", "prewrap", "whitespace-pre", "whitespace-pre-line"), "white-space:pre"),
    **dict.fromkeys(("whitespace-break-spaces", "whitespace-pre-wrap"), "white-space:pre"),
    **dict.fromkeys(("block", "d-block", "line", "u-block", "verse-line"), "display:block"),
    **dict.fromkeys(("line-through", "strike", "strikethrough"), "text-decoration:line-through"),
}
_STYLING_CLASSES = frozenset(_CLASS_STYLES)
_IN_A_LINE = names("a b cite code em i small span strong time")
_SELECTOR = re.compile(r"(?:[a-z0-9]*\.([\w-]+)[ >]+)?([a-z0-9]*)(?:\.([\w-]+))?")
_LARGEST_SHEET = 4000  # a larger one is a framework's or a theme's
_MOST_RULES = 20
_WRAPPERS = 3


def apply_styles(tree: Tree) -> None:
    styles: dict[Node, str] = {}
    for node, style in _styles(tree):
        styles[node] = f"{styles.get(node, '')};{style}"
    broken: set[Node] = set()
    blocks: set[Node] = set()
    for node, style in styles.items():
        if "white-space" in style and _KEEPS_BREAKS.search(style):
            _keep_breaks(node, broken)
        if node.tag in _IN_A_LINE and "block" in style and _IS_BLOCK.search(style):
            blocks.add(node)
        if node.tag == "span":
            node.tag = next((tag for tag, says in _TAGS_BY_STYLE.items() if says.search(style)), "span")
    for parent in {tree.parents[node] for node in blocks}:
        _break_around(parent, blocks)


def _styles(tree: Tree) -> Iterator[tuple[Node, str]]:
    for node in tree.styled:
        if node.tag in _IN_A_LINE or "white-space" in node.attrs.get("style", ""):
            yield node, node.attrs.get("style", "").lower()
    for node in tree.named(_STYLING_CLASSES):
        yield from ((node, _CLASS_STYLES[name]) for name in classes(node) if name in _CLASS_STYLES)
    for selector, style in islice(_rules(tree), _MOST_RULES):
        yield from ((node, style) for node in _matches(*selector, tree))


def _rules(tree: Tree) -> Iterator[tuple[tuple[str, str, str], str]]:
    """Yield the rules about lines in the page's own small sheets, if their selectors are simple."""
    for sheet in () if tree.page is None else tree.page.iter("{*}style"):
        css = sheet.text or ""
        if len(css) > _LARGEST_SHEET or not (_KEEPS_BREAKS.search(css) or _IS_BLOCK.search(css)):
            continue
        for rule in css.lower().partition("@media")[0].split("}"):
            selectors, _, style = rule.partition("{")
            if found := _KEEPS_BREAKS.search(style) or _IS_BLOCK.search(style):
                for selector in selectors.rpartition("*/")[2].split(","):
                    if (simple := _SELECTOR.fullmatch(selector.strip())) and (simple[1] or simple[3]):
                        yield (simple[1] or "", simple[2], simple[3] or ""), found[0]


def _matches(outer: str, tag: str, name: str, tree: Tree) -> Iterator[Node]:
    if outer and not tree.named(frozenset([outer])):
        return
    for node in tree.named(frozenset([name])) if name else tree.tagged(tag):
        is_inside = not outer or any(outer in classes(box) for box in tree.ancestors(node, _WRAPPERS))
        if is_inside and tag in ("", node.tag) and (not name or name in classes(node)):
            yield node


def _keep_breaks(top: Node, done: set[Node]) -> None:
    nodes = [top]
    for node in nodes:
        if node in done or node.tag in PREFORMATTED or node.tag == "math":
            continue
        done.add(node)
        nodes += elements(node)
        has_blocks = any(child.tag in BLOCKS for child in elements(node))
        children: list[Child] = []
        for child in node.children:
            if isinstance(child, str) and "\n" in child and not (has_blocks and is_blank(child)):
                children += _broken(child)
            else:
                children.append(child)
        node.children = children


def _broken(text: str) -> Iterator[Child]:
    *lines, last = text.split("\n")
    for line in lines:
        yield rewrite(line + "\n", [text])
        yield Node("br", {}, [])
    if last:
        yield rewrite(last, [text])


def _break_around(parent: Node, blocks: set[Node]) -> None:
    children: list[Child] = []
    in_line = after_block = False
    for child in parent.children:
        is_block = isinstance(child, Node) and child in blocks
        if isinstance(child, Node) and (child.tag == "br" or child.tag in BLOCKS):
            in_line = after_block = False
        elif (child.strip() if isinstance(child, str) else short_text(child, 0)) != "":
            if in_line and (is_block or after_block):
                children += (Node("br", {}, []), "\n")
            in_line, after_block = True, is_block
        children.append(child)
    parent.children = children
