"""What only a style says: line breaks that are kept, spans on lines of their own, and struck or raised text."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from .._dom.node import Child, Node, elements, with_origins
from .._dom.prose import HAN, LINE, are_apart, are_sums
from .._dom.reading import PREFORMATTED, is_blank, short_text
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, HEADINGS, names
from .._markup.css import STYLING, Style, class_style, inline_style
from .._markup.names import Words, class_of
from .editing import WRAPPERS, Tree, outside
from .meanings import CAPTION, MARK

_TAGS = {Style.STRUCK: "s", Style.RAISED: "sup", Style.LOWERED: "sub", Style.BOLD: "strong", Style.ITALIC: "em"}
_CANCELLED_BY = {"b": Style.NOT_BOLD, "strong": Style.NOT_BOLD, "em": Style.NOT_ITALIC, "i": Style.NOT_ITALIC}
_LITERAL = PREFORMATTED | names("code kbd math samp")
_NAMING = _LITERAL | HEADINGS | {"a"}
_CREDITS = names("cite small span")
_SET_APART = names("cite del ins s small strike")
_IN_A_LINE = names("a b cite code em i small span strong time")
_WIDE = f"[\\u3001-\\u30ff{HAN}\\uff01-\\uff9f]"  # with their punctuation; Korean has spaces
_WRAP = pattern(rf"(?<={_WIDE})[ \t\r]*+\n[ \t\r\n]*+(?={_WIDE})")


def apply_styles(tree: Tree) -> None:
    broken: set[Node] = set()
    blocks: set[Node] = set()
    spread: set[Node] = set()
    for node, styles in _styles(tree).items():
        if Style.KEEPS_BREAKS in styles:
            _keep_breaks(node, broken)
        if node.tag in _IN_A_LINE and Style.OWN_LINE in styles:
            blocks.add(node)
        if Style.SPREADS in styles:
            spread.add(node)
        if _CANCELLED_BY.get(node.tag) in styles:
            node.tag = "span"
        if node.tag == "span":
            node.tag = next((tag for style, tag in _TAGS.items() if style in styles), "span")
    for parent in {tree.parents[node] for node in blocks}:
        _break_around(parent, blocks)
    _part_glued(spread, tree)


def join_wrapped_lines(tree: Tree) -> None:
    """In Chinese and Japanese, a line of the source may end within a word. Breaks that show are `<br>` by now."""
    for node in tree.nodes:
        for place, child in enumerate(node.children):
            if isinstance(child, str) and not child.isascii() and "\n" in child and node.tag not in _LITERAL:
                node.children[place] = with_origins(_WRAP.sub("", child), [child])


def _part_glued(spread: set[Node], tree: Tree) -> None:
    """Put a space where only the layout sets two things apart: a frame, a flexible box, or a style of their own."""
    inline = tree.tagged("a", "span", *_SET_APART)
    credits = (node for node in inline if node.tag in _CREDITS and _is_caption(tree.parents[node]))
    framed = tree.framed.union(credits)
    for parent in spread.union(map(tree.parents.__getitem__, [*inline, *framed])):
        if parent.tag not in _LITERAL and len(parent.children) > 1:
            # A label and its value have a box to themselves. A brand in two colours stands in a link or a sentence.
            is_pair = len(parent.children) == 2 and not _NAMING & {parent.tag, tree.parents.get(parent, parent).tag}
            children = parent.children[:1]
            for before, child in pairwise(parent.children):
                is_apart = _are_apart(before, child, framed, is_spread=parent in spread, is_pair=is_pair)
                children += (" ", child) if is_apart else (child,)
            parent.children = children


def _is_caption(node: Node) -> bool:
    return node.tag == "figcaption" or node.attrs.get(MARK) == CAPTION


def _are_apart(before: Child, after: Child, framed: set[Node], *, is_spread: bool, is_pair: bool) -> bool:
    if isinstance(before, str) and (before[-1:].isspace() or isinstance(after, str)):
        return False
    if after[:1].isspace() if isinstance(after, str) else after.tag in ("sub", "sup"):
        return False
    first, second = (each if isinstance(each, str) else short_text(each, LINE) or "" for each in (before, after))
    if first.endswith(":") and are_apart(first[:-1], second, is_pair=True):  # a label and its value
        return True
    if isinstance(before, str) or isinstance(after, str):
        is_credit = after in framed and (first[-1:].isalnum() or first[-1:] == ".")
        return is_credit or are_sums(first, second) or (first.endswith(("!", "?")) and are_apart(first[:-1], second))
    links = {each.source.get("href") for each in (before, after) if each.source is not None} - {None}
    if before in framed or after in framed or ((is_spread or len(links) > 1) and len(first) > 1 and len(second) > 1):
        return True
    are_two = is_spread or class_of(before.attrs) != class_of(after.attrs) or (first[:1].isdigit() and " " in first)
    return are_sums(first, second) or (are_two and are_apart(first.rstrip(".!?"), second, is_pair=is_pair))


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
    for node in outside(PREFORMATTED | {"math"}, top, done):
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
