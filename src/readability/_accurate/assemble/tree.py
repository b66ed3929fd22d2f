"""Builds the tree that holds some of a sheet's blocks, each in the boxes that it stands in."""

from bisect import bisect_left

from ..._dom.node import Child, Node
from ..._dom.page import tag_name
from ..._dom.tags import BLOCKS, CELLS, FORMATTING, HEADINGS, names
from ..._markup.code import CODE
from ..._semantics.marks import CAPTION, MARK
from ..read.layout import PARTS
from ..sheet import Block, Box, Role, Sheet
from .copy import Copier

_KEEP_THEIR_TAG = (BLOCKS | FORMATTING | {"label"}) - names(
    "body center dialog fieldset font form html legend main nav"
)
_CREDIT_TAGS = names("cite small span")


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
        if box.parent is None or box.tag in ("body", "html"):
            return Node(tag, {}, [], box.element)
        return Node(tag, dict(box.element.items()), [], box.element)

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
        if block.role is Role.CAPTION:
            children = _with_spaces(children)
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


def _with_spaces(children: list[Child]) -> list[Child]:
    """A style sheet sets a credit apart from its caption, so the markup often has no space between them."""
    spaced: list[Child] = []
    for child in children:
        is_apart = isinstance(child, Node) and child.tag in _CREDIT_TAGS and spaced
        if is_apart and not (isinstance(spaced[-1], str) and not spaced[-1][-1].isalnum() and spaced[-1][-1] != "."):
            spaced.append(" ")
        spaced.append(child)
    return spaced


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
