"""Finds code that is laid out as a table, as lines or as a lone `<code>`, and makes a `<pre>` of it."""

import re
from collections import Counter
from itertools import pairwise

from ..._dom.node import Node, elements, subtree, texts, with_origins
from ..._dom.patterns import pattern
from ..._dom.tags import BLOCKS, CELLS, TABLE_SECTIONS
from ..._dom.trace import Verdict
from ..._markup.code import (
    CODE,
    DIAGRAM,
    LINE_NUMBER,
    LINES_OF_CODE,
    MAYBE_LINE,
    diagram_language,
    is_line,
    may_be_gutter,
)
from ..._markup.css import Style, inline_style
from ..reading import short_text
from .tree import Tree, parts

LINE_NUMBERS = Verdict("gutter", "the line numbers of a code block")

_MONOSPACED = ("code", "pre", "samp", "tt")
_NUMBERS = pattern(r"[\s0-9.:|]*+")
_GUTTER_DEPTH = 7
_WRAPPERS = 3


def is_gutter(node: Node) -> bool:
    return may_be_gutter(node.tag, node.attrs) and is_numbers(node)


def is_numbers(node: Node) -> bool:
    level = [node]
    for _ in range(_GUTTER_DEPTH):
        children = [child for each in level for child in each.children]
        if not all(_NUMBERS.fullmatch(child) for child in children if isinstance(child, str)):
            return False
        level = [child for child in children if isinstance(child, Node)]
        if not level:
            return True
    return False


def unnamed_gutter(inner: list[Node]) -> list[Node]:
    """Return the numbers that count up through a listing, each beside its line in a box of their own."""
    rows = [inside for node in inner[1:] if node.tag != "code" and 0 < len(inside := parts(node)) <= 2]
    pairs = [row for row in rows if all(isinstance(part, Node) for part in row)]
    numbers = [
        row[0]
        for row in pairs
        if isinstance(row[0], Node) and not elements(row[0]) and (short_text(row[0], 5) or "").isdecimal()
    ]
    return numbers if len(numbers) > 1 and any(len(row) == 2 for row in pairs) and _counts_up(numbers) else []


def find_listings(tree: Tree) -> list[Node]:
    """Return every `<pre>`, those that it makes included."""
    boxes = [tree.parents[line] for line in tree.named(MAYBE_LINE) if line.tag == "div"]
    holders = Counter(tree.parents[code] for code in tree.tagged("code"))
    boxes += [box for box, count in holders.items() if count > 1 and box.tag == "div"]
    makers = {
        **dict.fromkeys([node for node in tree.styles if node.tag == "div"], _from_style),
        **dict.fromkeys([code for code in tree.tagged("code") if _is_alone(code, tree)], _from_lone_code),
        **dict.fromkeys([box for box in boxes if box is not tree.root], _from_lines),
        **dict.fromkeys(tree.tagged("table"), _from_table),
        **dict.fromkeys(tree.named(DIAGRAM), _from_diagram),
    }
    seen: set[Node] = set()
    for node in tree.in_order(makers):
        tag = node.tag
        if tag and node not in seen:
            makers[node](node, tree)
            if node.tag != tag or tag == "code":
                seen.update(subtree(node))
    return tree.in_order([*(node for node in makers if node.tag == "pre"), *tree.tagged("pre", "xmp", "listing")])


def _is_in_code(node: Node, tree: Tree) -> bool:
    return any(CODE.fit(box.attrs) for box in (node, *tree.around(node, _WRAPPERS)))


def _from_table(table: Node, tree: Tree) -> None:
    """A table of line numbers beside code becomes a `<pre>`, or a box if the code is in one already."""
    sections = [elements(part) if part.tag in TABLE_SECTIONS else [part] for part in elements(table)]
    rows = [elements(row) for section in sections for row in section if row.tag == "tr"]
    title = rows.pop(0)[0] if len(rows) > 1 and len(rows[0]) == 1 else None
    if not rows or not all(len(row) > 1 and row[-1].tag in CELLS for row in rows) or len(rows[0]) > 3:
        return
    gutter, code = [cell for row in rows for cell in row[:-1]], [row[-1] for row in rows]
    if not all(map(is_numbers, gutter)) or not (is_gutter(gutter[0]) or _counts_up(gutter)):
        return
    is_named_so = LINE_NUMBER.fit(gutter[0].attrs)
    is_code = is_named_so or _is_in_code(code[0], tree) or _is_in_code(table, tree)
    if not is_code and not all(_is_all_in(cell, _MONOSPACED, tree) for cell in code):
        return
    if sum(map(tree.size, (*gutter, *code, *filter(None, [title])))) < tree.size(table):
        return
    for cell in gutter:
        tree.drop(cell, LINE_NUMBERS)
    if title is not None:
        tree.put_before(table, tree.take_title(title))
    if len(code) == 1 and _is_all_in(code[0], ("pre",), tree):
        table.tag, table.children = "div", code[0].children
        return
    for cell in code:
        cell.tag, cell.children = "div", _without_layout(cell) if tree.size(cell) else ["\n"]
    table.tag, table.children = "pre", [*code]


def _is_all_in(cell: Node, tags: tuple[str, ...], tree: Tree) -> bool:
    inner = cell
    for _ in range(_WRAPPERS + 1):
        inner = max(elements(inner), key=tree.size, default=inner)
        if inner.tag in tags:
            return tree.size(inner) == tree.size(cell)
    return not tree.size(cell)


def _counts_up(cells: list[Node]) -> bool:
    numbers = [int(number) for cell in cells for text in texts(cell) for number in re.findall("[0-9]{1,9}", text)]
    return bool(numbers) and all(second == first + 1 for first, second in pairwise(numbers))


def _without_layout(box: Node) -> list[Node | str]:
    """Outside a `<pre>`, the whitespace between blocks is only the layout of the source."""
    for node in subtree(box):
        if any(child.tag in BLOCKS for child in elements(node)):
            node.children = parts(node)
    return box.children


def _from_lines(box: Node, tree: Tree) -> None:
    lines = [line for line in parts(box) if isinstance(line, Node) and (is_line(line.attrs) or line.tag == "code")]
    is_code = LINES_OF_CODE.fit(box.attrs) or _is_in_code(box, tree)
    if box.tag in ("code", "div") and len(lines) == len(parts(box)) and is_code and not is_numbers(box):
        box.tag, box.children = "pre", [*lines]


def _is_alone(code: Node, tree: Tree) -> bool:
    parent = tree.parents[code]
    return parent.tag in ("blockquote", "div", "p") and len(parent.children) <= 3 and parts(parent) == [code]


def _from_lone_code(code: Node, tree: Tree) -> None:
    parent = tree.parents[code]
    if any(child.tag == "br" for child in elements(code)):
        for node in subtree(code):  # here a newline is only a space
            node.children = [
                with_origins(each.replace("\n", ""), [each]) if isinstance(each, str) else each
                for each in node.children
            ]
    elif "\n" not in "".join(texts(code)).strip() or not (
        _is_in_code(code, tree) or inline_style(code.attrs) & {Style.KEEPS_SPACES, Style.OWN_LINE}
    ):
        return
    code.tag = "pre"
    parent.tag = "div" if parent.tag == "p" else parent.tag


def _from_style(box: Node, tree: Tree) -> None:
    if Style.KEEPS_BREAKS in tree.styles[box] and (Style.MONOSPACE in tree.styles[box] or CODE.fit(box.attrs)):
        box.tag = "pre"


def _from_diagram(box: Node, tree: Tree) -> None:
    source = "".join(texts(box))
    if (
        (language := diagram_language(box.attrs))
        and box.tag in ("div", "p", "pre")
        and "\n" in source.strip()
        and not elements(box)
    ):
        box.tag, box.attrs["data-language"] = "pre", language
        import textwrap

        box.children = [with_origins(textwrap.dedent(source), texts(box))]
