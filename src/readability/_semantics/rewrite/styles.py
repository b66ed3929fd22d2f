"""What only a style says: line breaks that are kept, spans on lines of their own, and struck or raised text."""

import re
from collections.abc import Iterator

from ..._dom.node import Child, Node, elements, rewrite
from ..._dom.tags import BLOCKS, names
from ..reading import PREFORMATTED, is_blank, short_text
from .sheets import IS_BLOCK, KEEPS_BREAKS
from .tree import Tree, classes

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
    **dict.fromkeys(("sup", "superscript"), "vertical-align:super"),
    "subscript": "vertical-align:sub",
}
_STYLING_CLASSES = frozenset(_CLASS_STYLES)
_IN_A_LINE = names("a b cite code em i small span strong time")
_WRAPPERS = 3


def apply_styles(tree: Tree) -> None:
    styles: dict[Node, str] = {}
    for node, style in _styles(tree):
        styles[node] = f"{styles.get(node, '')};{style}"
    broken: set[Node] = set()
    blocks: set[Node] = set()
    for node, style in styles.items():
        if "white-space" in style and KEEPS_BREAKS.search(style):
            _keep_breaks(node, broken)
        if node.tag in _IN_A_LINE and IS_BLOCK.search(style):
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
    for rule in tree.rules:
        for node in tree.named(frozenset([rule.inner.name])) if rule.inner.name else tree.tagged(rule.inner.tag):
            if rule.applies(node, tree.ancestors(node, _WRAPPERS)):
                yield node, rule.style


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
