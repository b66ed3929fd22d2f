"""Finds code that is laid out as a table, as lines or as a lone `<code>`, and makes a `<pre>` of it."""

import re
from itertools import pairwise

from ..._dom.node import Node, elements, rewrite, subtree, texts
from ..._dom.tags import BLOCKS, CELLS, TABLE_SECTIONS, names
from ..._trace import Verdict
from .tree import Tree, classes, is_named, parts

CODE_WORDS = names(
    "code codeblock codehilite highlight highlighter highlighttable hljs language listingblock sourcecode syntax "
    "syntaxhighlighter"
)
LINE_NUMBERS = Verdict("gutter", "the line numbers of a code block")

_GUTTER = re.compile(r"line-?_?n(?:o|um)|gutter|\blnt?\b|\bnum(?:ber)?s\b|blob-num|select-none", re.IGNORECASE)
_UNSELECTABLE = re.compile(r"user-select: ?none")
_NUMBERS = re.compile(r"[\s0-9.:|]*+")
_LINE = re.compile(r"(?:.*[-_]|code|hl|highlight(?:ed)?)?(?:line|row)(?:_\w+)?")
_LINE_WORDS = names("line")
_KEEPS_SPACES = re.compile(r"white-space: ?pre(?![-a-z])|display: ?block")
_LONGEST_ATTRIBUTE = 300
_WRAPPERS = 3


def is_gutter(node: Node) -> bool:
    attrs = node.attrs
    is_named_so = _GUTTER.search(attrs.get("class", "")[:_LONGEST_ATTRIBUTE]) and node.tag != "code"
    return bool(is_named_so or _UNSELECTABLE.search(attrs.get("style", ""))) and is_numbers(node)


def is_numbers(node: Node) -> bool:
    return all(map(_NUMBERS.fullmatch, texts(node)))


def is_line(node: Node) -> bool:
    return "data-line" in node.attrs or any(map(_LINE.fullmatch, classes(node)))


def find_listings(tree: Tree) -> list[Node]:
    """Return every `<pre>`, those that it makes included."""
    made = [table for table in tree.tagged("table") if _from_table(table, tree)]
    boxes = tree.in_order(tree.parents[line] for line in tree.named(_LINE_WORDS) if line.tag == "div")
    made += [box for box in boxes if _from_lines(box, tree)]
    made += [code for code in tree.tagged("code") if _from_lone_code(code, tree)]
    made += [node for node in tree.styled if _from_style(node, tree)]
    return tree.in_order([*made, *tree.tagged("pre", "xmp", "listing")])


def _is_in_code(node: Node, tree: Tree) -> bool:
    return any(is_named(box, CODE_WORDS) for box in (node, *tree.ancestors(node, _WRAPPERS)))


def _from_table(table: Node, tree: Tree) -> bool:
    """Tell whether a table of line numbers beside code has become a `<pre>`. One that holds a `<pre>` becomes a box."""
    sections = [elements(part) if part.tag in TABLE_SECTIONS else [part] for part in elements(table)]
    rows = [elements(row) for section in sections for row in section if row.tag == "tr"]
    title = rows.pop(0)[0] if len(rows) > 1 and len(rows[0]) == 1 else None
    if not rows or not all(len(row) > 1 and row[-1].tag in CELLS for row in rows) or len(rows[0]) > 3:
        return False
    gutter, code = [cell for row in rows for cell in row[:-1]], [row[-1] for row in rows]
    is_code = _is_in_code(code[0], tree) or _is_in_code(table, tree) or all(_is_all_code(cell, tree) for cell in code)
    if not is_code or not all(map(is_numbers, gutter)) or not (is_gutter(gutter[0]) or _counts_up(gutter)):
        return False
    if sum(map(tree.size, (*gutter, *code, *filter(None, [title])))) < tree.size(table):
        return False
    for cell in gutter:
        tree.drop(cell, LINE_NUMBERS)
    if title is not None:
        tree.put_before(table, tree.take_title(title))
    if len(code) == 1 and _is_all_code(code[0], tree):
        table.tag, table.children = "div", code[0].children
        return False
    for cell in code:
        cell.tag, cell.children = "div", _without_layout(cell) if tree.size(cell) else ["\n"]
    table.tag, table.children = "pre", [*code]
    return True


def _is_all_code(cell: Node, tree: Tree) -> bool:
    inner = cell
    for _ in range(_WRAPPERS + 1):
        inner = max(elements(inner), key=tree.size, default=inner)
        if inner.tag == "pre":
            return tree.size(inner) == tree.size(cell)
    return False


def _counts_up(cells: list[Node]) -> bool:
    numbers = [int(number) for cell in cells for text in texts(cell) for number in re.findall("[0-9]{1,9}", text)]
    return bool(numbers) and all(second == first + 1 for first, second in pairwise(numbers))


def _without_layout(box: Node) -> list[Node | str]:
    """Outside a `<pre>`, the whitespace between blocks is only the layout of the source."""
    for node in subtree(box):
        if any(child.tag in BLOCKS for child in elements(node)):
            node.children = parts(node)
    return box.children


def _from_lines(box: Node, tree: Tree) -> bool:
    lines = parts(box)
    if box.tag not in ("code", "div") or not all(isinstance(line, Node) and is_line(line) for line in lines):
        return False
    is_in_pre = any(each.tag == "pre" for each in tree.ancestors(box, _WRAPPERS))
    if is_in_pre or not _is_in_code(box, tree) or is_numbers(box):
        return False
    box.tag, box.children = "pre", lines
    return True


def _from_lone_code(code: Node, tree: Tree) -> bool:
    parent = tree.parents[code]
    if parent.tag not in ("blockquote", "div", "p") or len(parent.children) > 3 or parts(parent) != [code]:
        return False
    if any(child.tag == "br" for child in elements(code)):
        for node in subtree(code):  # here a newline is only a space
            node.children = [
                rewrite(each.replace("\n", ""), [each]) if isinstance(each, str) else each for each in node.children
            ]
    elif "\n" not in "".join(texts(code)).strip() or not (_is_in_code(code, tree) or _keeps_spaces(code)):
        return False
    code.tag = "pre"
    parent.tag = "div" if parent.tag == "p" else parent.tag
    return True


def _keeps_spaces(node: Node) -> bool:
    return _KEEPS_SPACES.search(node.attrs.get("style", "")) is not None


def _from_style(node: Node, tree: Tree) -> bool:
    style = node.attrs.get("style", "")
    if node.tag != "div" or "white-space" not in style or "pre" not in style.partition("white-space")[2][:6]:
        return False
    if "monospace" not in style and not is_named(node, CODE_WORDS):
        return False
    node.tag = "pre"
    return True
