"""What only a style says: line breaks that are kept, spans on lines of their own, and struck or raised text."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from .._dom.node import Child, Node, elements, with_origins
from .._dom.prose import LINE, are_apart
from .._dom.reading import PREFORMATTED, is_blank, short_text
from .._dom.tags import BLOCKS, names
from .._markup.css import STYLING, Style, class_style, inline_style
from .._markup.names import Words, class_of
from .editing import WRAPPERS, Tree

_TAGS = {Style.STRUCK: "s", Style.RAISED: "sup", Style.LOWERED: "sub", Style.BOLD: "strong", Style.ITALIC: "em"}
_CANCELLED_BY = {"b": Style.NOT_BOLD, "strong": Style.NOT_BOLD, "em": Style.NOT_ITALIC, "i": Style.NOT_ITALIC}
_LITERAL = PREFORMATTED | names("code kbd math samp")
_IN_A_LINE = names("a b cite code em i small span strong time")


def apply_styles(tree: Tree) -> None:
    broken: set[Node] = set()
    blocks: set[Node] = set()
    for node, styles in _styles(tree).items():
        if Style.KEEPS_BREAKS in styles:
            _keep_breaks(node, broken)
        if node.tag in _IN_A_LINE and Style.OWN_LINE in styles:
            blocks.add(node)
        if Style.SPREADS in styles:
            _part_children(node, always=True)
        if _CANCELLED_BY.get(node.tag) in styles:
            node.tag = "span"
        if node.tag == "span":
            node.tag = next((tag for style, tag in _TAGS.items() if style in styles), "span")
    for parent in {tree.parents[node] for node in blocks}:
        _break_around(parent, blocks)
    for parent in {tree.parents[node] for node in tree.tagged("span") if node in tree.parents}:
        _part_children(parent, always=False)


def _part_children(parent: Node, *, always: bool) -> None:
    """Put a space between elements that only the layout sets apart."""
    if parent.tag in _LITERAL:
        return
    children = parent.children[:1]
    for before, child in pairwise(parent.children):
        if isinstance(before, Node) and isinstance(child, Node) and child.tag not in ("sub", "sup"):
            is_unlike = always or class_of(before.attrs) != class_of(child.attrs)
            first, second = (short_text(each, LINE) or "" for each in (before, child)) if is_unlike else ("", "")
            if (always and len(first) > 1 and len(second) > 1) or are_apart(first, second):
                children.append(" ")
        children.append(child)
    parent.children = children


def _styles(tree: Tree) -> dict[Node, frozenset[Style]]:
    found = defaultdict(frozenset, {node: inline_style(node.attrs) for node in tree.styles})
    for node in tree.named(STYLING):
        found[node] |= class_style(node.attrs)
    for rule in tree.rules:
        for node in tree.named(Words(rule.inner.name)) if rule.inner.name else tree.tagged(rule.inner.tag):
            if rule.applies(node, tree.around(node, WRAPPERS)):
                found[node] |= rule.styles
    return found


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
        yield with_origins(line + "\n", [text])
        yield Node("br", {}, [])
    if last:
        yield with_origins(last, [text])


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
