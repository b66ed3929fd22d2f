"""Puts the kept blocks into a tree of plain, valid HTML, which is the same tree when it is parsed again."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby

from .._constructs.code import CODE
from .._constructs.meanings import CAPTION, MARK
from .._constructs.media import keeps_embed
from .._dom.node import Child, Element, Node, Text, elements, subtree, with_origins
from .._dom.page import tag_name
from .._dom.prose import without_soft_hyphens
from .._dom.reading import PREFORMATTED, opening_text
from .._dom.repair import repair_tables
from .._dom.tags import BLOCKS, CELLS, EMBEDS, FORMATTING, HEADINGS, TABLE_PARTS, TABLE_SECTIONS, VOID, names
from .._dom.trace import Trace
from .read.parts import PARTS, is_prose
from .sheet import Block, Box, Role, Sheet

_NEVER = names("base link meta script style template title")
_COMMON = (BLOCKS | FORMATTING | names("span sup")) - VOID - {"pre"}

_KEEP_THEIR_TAG = (BLOCKS | FORMATTING | {"label"}) - names(
    "body center dialog fieldset font form html legend main nav"
)

_PRESENTATIONAL = names(
    "align aria-hidden background bgcolor border cellpadding cellspacing frame hidden hspace rules style valign vspace"
)
_SIZED = names("hr pre table td th")
_SIZED_PRESENTATIONAL = _PRESENTATIONAL | names("height width")

_HOLD_PARAGRAPHS = names("article aside blockquote details div footer header p section")
_EMPHASIS = names("b del em i s strike strong u")
_INLINE_ONLY = FORMATTING - {"a"} | _EMPHASIS | names("label p span sub sup")
_END_A_HEADING = HEADINGS | names("fieldset form li p table")
_PARENTS = {**dict.fromkeys(TABLE_PARTS, ("table", "colgroup")), **dict.fromkeys(CELLS, ("tr",)), "tr": TABLE_SECTIONS}


class Copier:
    def __init__(self, sheet: Sheet, *, tracked: bool) -> None:
        self._omitted, self._spelled = sheet.omitted, sheet.spelled
        self._tracked = tracked  # make `Text`s, for `explain()`

    def block(self, block: Block) -> list[Child]:
        opener = block.opener
        lead = self._text(opener, block.box.tag) if opener is block.box.element else self._tail(opener)
        return self._copy(block.items, lead) if block.items else lead

    def inside(self, element: Element, tag: str) -> list[Child]:
        return self._copy(element[:], self._text(element, tag))

    def _text(self, element: Element, tag: str) -> list[Child]:
        text = element.text
        if text and self._tracked:
            text = Text(text, [(element, False)])
        if text and tag == "pre" and text[0] == "\n":  # a browser drops it
            text = with_origins(text[1:], [text])
        return [text] if text else []

    def _tail(self, element: Element) -> list[Child]:
        tail = element.tail
        return [] if not tail else [Text(tail, [(element, True)]) if self._tracked else tail]

    def _copy(self, elements: Iterable[Element], into: list[Child]) -> list[Child]:
        # With each level: the foreign language that it is in, and the tail that follows its last child.
        stack: list[tuple[Iterator[Element], list[Child], str, list[Child]]] = [(iter(elements), into, "", [])]
        while stack:
            rest, children, foreign, after = stack[-1]
            for element in rest:
                tag: str = element.tag  # type: ignore[assignment]
                if spelling := self._spelled.get(element):
                    children.append(Text(spelling, [(element, False)]) if self._tracked else spelling)
                if spelling or (tag not in _COMMON and not (tag := _name(element))) or element in self._omitted:
                    children += self._tail(element)
                    continue
                node = Node(tag, dict(element.items()), [] if tag == "iframe" else self._text(element, tag), element)
                node.foreign = "math" if tag == "math" else foreign
                children.append(node)
                if tag in VOID:  # lxml puts what follows some of these inside them
                    children += node.children
                    node.children = []
                    stack.append((iter(element), children, foreign, self._tail(element)))
                    break
                if tail := element.tail:
                    children.append(Text(tail, [(element, True)]) if self._tracked else tail)
                if len(element) and tag != "iframe":
                    stack.append((iter(element[:]), node.children, node.foreign, []))
                    break
            else:
                children += after
                stack.pop()
        return into


def _name(element: Element) -> str:
    """Return the tag of an element that can be content, or ""."""
    tag = tag_name(element)
    if tag == "script" and element.get("type", "").lower().startswith("math/"):
        return tag
    return "" if tag in _NEVER or tag == "svg" else tag


class TreeBuilder:
    def __init__(self, sheet: Sheet, copier: Copier) -> None:
        self._sheet = sheet
        self._copier = copier
        self._layout = sheet.layout

    def build(self, blocks: list[Block], top: Box | None = None) -> Node:
        """Return the node of `top`, or else of the innermost box that holds all the blocks."""
        top = top or self._common_box(blocks)
        chosen = [block.index for block in blocks if block.text and block.role is not Role.CAPTION]
        nodes = {top: self._node(top)}
        if nodes[top].tag in PARTS:
            nodes[top].tag = "div"
        whole: set[Box] = set()  # copied as they are, with all that they hold
        boxes = [None, *[block.box for block in blocks], None]
        for before, block, after in zip(boxes[:-2], blocks, boxes[2:], strict=True):
            box, missing = block.box, []
            while box not in nodes and box.parent is not None:
                missing.append(box)
                box = box.parent
            for inner in reversed(missing):
                node = nodes[inner] = self._node(inner)
                if box in whole:
                    whole.add(inner)
                else:
                    nodes[box].children += (node, "\n")  # the newline keeps words apart in `text_content`
                    if self._is_whole(inner, node, chosen):
                        whole.add(inner)
                        node.children = self._copier.inside(inner.element, inner.tag)
                box = inner
            if box not in whole:
                self._add(block, nodes[box], is_alone=box is not before and box is not after)
        for box, node in nodes.items():
            if node.tag == "tr" and box not in whole:
                _restore_cells(box, node)
        return nodes[top]

    def _common_box(self, blocks: list[Block]) -> Box:
        around_first = set(blocks[0].box.outwards())
        box = next(box for box in blocks[-1].box.outwards() if box in around_first)
        # A part means little without its table or list, and code has its language on the box around it.
        while box.parent is not None and box not in self._layout and box.tag not in ("article", "body", "main"):
            if box.tag in ("div", "section", "td", "li") and box.count > 1:
                break
            box = box.parent
        return box

    def _node(self, box: Box) -> Node:
        tag = box.tag if box.tag in _KEEP_THEIR_TAG and box not in self._layout else "div"
        attrs = {} if box.parent is None or box.tag in ("body", "html") else dict(box.element.items())
        # Older manuals name a section with an empty link before its heading, which is in no block.
        mark = box.element.getprevious() if tag in HEADINGS and "id" not in attrs else None
        if mark is not None and (name := mark.get("id") or mark.get("name")) and tag_name(mark) == "a":
            attrs |= {} if opening_text(mark) else {"id": name}
        return Node(tag, attrs, [], box.element)

    def _is_whole(self, box: Box, node: Node, chosen: list[int]) -> bool:
        """An empty cell and an empty line of code have no block, and must not be lost."""
        if node.tag != "table" and not CODE.are_in(box.names):
            return False
        count = bisect_left(chosen, box.end) - bisect_left(chosen, box.start)
        return box not in self._sheet.wrappers and count == box.count

    def _add(self, block: Block, node: Node, *, is_alone: bool) -> None:
        children = self._copier.block(block)
        if block.box.tag == "tr" and node.tag != "tr":
            children = [_as_div(child) for child in children]
        if block.role is Role.CAPTION and not _is_in_figcaption(block.box):
            if is_alone and block.box.count == 1 and node.tag == "p":
                node.attrs[MARK] = CAPTION
            else:
                node.children += (Node("p", {MARK: CAPTION}, children), "\n")
                return
        if is_alone or node.tag in HEADINGS:
            node.children += children if is_alone else (*children, " ")
        else:
            node.children += (Node("p", {}, children), "\n")


def _as_div(child: Child) -> Child:
    if isinstance(child, Node) and child.tag in CELLS:
        child.tag = "div"
        child.children.append("\n")
    return child


def _is_in_figcaption(box: Box) -> bool:
    return box.tag == "figcaption" or (box.parent is not None and box.parent.tag == "figcaption")


def _restore_cells(box: Box, row: Node) -> None:
    """An emptied cell keeps its column."""
    full = {child.source: child for child in row.children if isinstance(child, Node)}
    if all(child.tag in CELLS and child.source is not None for child in full.values()) and len(full) < len(box.element):
        cells = [cell for cell in box.element if tag_name(cell) in CELLS]
        if full.keys() <= set(cells):
            row.children = [full.get(cell) or Node(tag_name(cell), dict(cell.items()), [], cell) for cell in cells]


def tidy(content: Node, videos: re.Pattern[str] | None, trace: Trace) -> None:
    nodes = [content]
    for node in nodes:
        attrs, tag = node.attrs, node.tag
        unwanted = _SIZED_PRESENTATIONAL if tag in _SIZED else _PRESENTATIONAL
        if attrs and not unwanted.isdisjoint(attrs) and not node.foreign:
            for name in unwanted.intersection(attrs):
                del attrs[name]
        if tag == "h1":  # the title is the only first-level heading
            node.tag = "h2"
        start, is_plain = len(nodes), True
        for child in node.children:
            if type(child) is Node:
                nodes.append(child)
                is_plain = is_plain and child.tag not in EMBEDS
            elif "\xad" in child:
                is_plain = False
        if not is_plain:
            node.children = [_unhyphenated(child) for child in node.children if keeps_embed(child, node, videos, trace)]
            nodes[start:] = elements(node)
    _renest(content, nodes)


def _unhyphenated(child: Child) -> Child:
    return with_origins(without_soft_hyphens(child), [child]) if isinstance(child, str) else child


def _renest(content: Node, nodes: list[Node]) -> None:
    """Nest the elements as HTML allows. `nodes` has them all, level by level."""
    around_tables = nodes if "table" in [node.tag for node in nodes] else ()
    holders = [
        node for node in around_tables for child in node.children if type(child) is Node and child.tag == "table"
    ]
    if sum(map(repair_tables, dict.fromkeys(holders))):
        nodes = subtree(content)
    blocks: set[Child] = set()  # and what holds one
    for node in reversed(nodes):
        if node.tag in BLOCKS or not blocks.isdisjoint(node.children):
            blocks.add(node)
    pending: list[tuple[Node, frozenset[str]]] = [(content, frozenset())]
    for node, emphasis in pending:
        if node.tag in PREFORMATTED:
            continue
        if not emphasis and blocks.isdisjoint(node.children):
            _retag(node, [])
            continue
        inner = [child for child in node.children if type(child) is Node and child in blocks]
        if inner and node.tag in _EMPHASIS:  # it cannot hold blocks, so it moves into them
            emphasis |= {node.tag}
        _retag(node, inner)
        is_parted = bool(inner) and node.tag in _HOLD_PARAGRAPHS and node.source is not None
        if emphasis or is_parted:
            node.children = _with_runs_wrapped(node.children, blocks, [*sorted(emphasis), *["p"] * is_parted])
        pending += [(child, emphasis) for child in inner]


def _retag(node: Node, inner: list[Node]) -> None:
    """`inner` has the children that are blocks, or hold one."""
    tag = node.tag
    for child in inner:
        if child.tag in _PARENTS and tag not in _PARENTS[child.tag]:  # a stray part of a table
            child.tag = "div"
    if not inner:
        node.tag = "p" if tag == "div" and node.children and node.source is not None else tag
    elif tag in HEADINGS:
        for child in inner:
            child.source = None  # so that a `<div>` does not become a paragraph, which would end the heading
        node.tag = tag if _END_A_HEADING.isdisjoint([child.tag for child in inner]) else "div"
    elif tag in _INLINE_ONLY and (tag == "p" or MARK not in node.attrs):
        node.tag = "div"


def _with_runs_wrapped(children: list[Child], blocks: set[Child], tags: list[str]) -> list[Child]:
    """Put each run of what lies between blocks into these elements, the innermost first, unless it is blank."""
    made: list[Child] = []
    for is_block, group in groupby(children, blocks.__contains__):
        run = list(group)
        if not is_block and not all(isinstance(child, str) and child.isspace() for child in run):
            for tag in tags:
                run = [Node(tag, {}, run), "\n"] if tag == "p" else [Node(tag, {}, run)]
        made += run
    return made


def as_line(block: Block, copier: Copier, *, links: bool = False) -> Node:
    """Return a block's text with no cells, items or pictures in it. With `links`, running text keeps those."""
    line = Node("span", {}, copier.block(block))
    for node in subtree(line):
        node.children = [
            child for child in node.children if isinstance(child, str) or child.tag not in ("img", "picture", "input")
        ]
        if node.tag in BLOCKS or (node.tag == "br" and not is_prose(block)):
            node.tag, node.attrs, node.children = "span", {}, [" ", *node.children, " "]
        elif node.tag == "a" and not (links and is_prose(block)):
            node.tag, node.attrs = "span", {}
    return line
