"""Nests the elements as HTML allows, so that `content` is the same tree when it is parsed again."""

from itertools import groupby

from ..._dom.node import Child, Node, subtree
from ..._dom.repair import repair_tables
from ..._dom.tags import BLOCKS, CELLS, FORMATTING, HEADINGS, TABLE_PARTS, TABLE_SECTIONS, names
from ..._semantics.marks import MARK
from ..._semantics.reading import PREFORMATTED

_HOLD_PARAGRAPHS = names("article aside blockquote details div footer header p section")
_EMPHASIS = names("b del em i s strike strong u")
_INLINE_ONLY = FORMATTING - {"a"} | _EMPHASIS | names("label p span sub sup")
_END_A_HEADING = HEADINGS | names("fieldset form li p table")
_PARENTS = {**dict.fromkeys(TABLE_PARTS, ("table", "colgroup")), **dict.fromkeys(CELLS, ("tr",)), "tr": TABLE_SECTIONS}


def renest(content: Node) -> None:
    nodes = subtree(content)
    holders = [node for node in nodes for child in node.children if type(child) is Node and child.tag == "table"]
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
