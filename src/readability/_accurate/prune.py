"""Prunes the tree to the kept blocks, and tidies what is left."""

import re

from .._dom.index import Index
from .._dom.node import Child, Node, elements, walk
from .._dom.tags import CELLS, EMBEDS, HEADINGS, TABLE_PARTS, names
from .._dom.urls import VIDEOS
from .._extraction import PAGE_ATTRS, wrap
from .._mozilla.cleanup import clean_styles
from .._options import Options
from .._semantics.rewrite import rewrite
from .._trace import Trace, Verdict
from .blocks import Block, Box, Layout

_TAKES_BARE_TEXT = HEADINGS | names("a caption dd dt figcaption legend li summary td th")
_MEANINGFUL = HEADINGS | names("a blockquote details dl figure ol pre table ul")
_AS_DIV = names("body center dialog fieldset form main nav noscript")
_VIDEOS = re.compile(VIDEOS.pattern + r"|//(?:www\.|player\.|live\.)?bilibili\.com", VIDEOS.flags)


def prune(layout: Layout, options: Options, trace: Trace) -> Node:
    kept = _keep_parts(layout)
    top = layout.boxes[0]
    while len(parts := kept[top]) == 1 and isinstance(inner := parts[0], Box) and _is_wrapper(inner, kept):
        top = inner
    if top.node.tag in TABLE_PARTS or top.node.tag in ("table", "li"):
        top.node.tag = "div"
    content = wrap([Node("div", dict(PAGE_ATTRS), [top.node])])
    Index(content).remove_where([node for node in walk(content) if node in layout.dropped], lambda node: True)
    rewrite(content, trace)
    _tidy(Index(content), layout, options, trace)
    return content


def _is_wrapper(box: Box, kept: dict[Box, list[Box | Block]]) -> bool:
    """Tell whether the article can start inside this box. A table or list with one cell or item is only layout."""
    if box.node.tag in ("table", "tbody", "tr", "ul", "ol"):
        while len(parts := kept[box]) == 1 and isinstance(parts[0], Box):
            box = parts[0]
            if box.node.tag in ("td", "li"):
                return len(kept[box]) > 1 or isinstance(kept[box][0], Box)
        return False
    return box.node.tag not in _MEANINGFUL and box.end - box.start > 1


def _keep_parts(layout: Layout) -> dict[Box, list[Box | Block]]:
    """Give each box's node the kept parts for children, innermost first."""
    kept: dict[Box, list[Box | Block]] = {}
    for box in reversed(layout.boxes):
        parts = [part for part in box.parts if (part.kept if isinstance(part, Block) else part in kept)]
        if not parts:
            continue
        kept[box] = parts
        node = box.node
        if isinstance(parts[0], Block) and parts[0].items is node.children:
            if node.tag == "div":
                node.tag = "p"
        elif node.tag == "tr":
            # An emptied cell keeps its column.
            full = {part.node for part in parts if isinstance(part, Box)}
            node.children = [
                cell if cell in full else Node(cell.tag, cell.attrs, [])
                for cell in elements(node)
                if cell.tag in CELLS or cell in full
            ]
        else:
            node.children = _children(node, parts)
        if node.tag in _AS_DIV:
            node.tag, node.attrs = "div", {} if node.tag == "body" else node.attrs
    return kept


def _children(node: Node, parts: list[Box | Block]) -> list[Child]:
    runs = sum(isinstance(part, Block) for part in parts)
    if node.tag == "p" and len(parts) > 1:
        node.tag = "div"
    bare = runs == 1 and (node.tag in _TAKES_BARE_TEXT or node.tag == "p")
    children: list[Child] = []
    for part in parts:
        if isinstance(part, Box):
            children += (part.node, "\n")  # the newline keeps words apart in `text_content`
        elif bare or (not part.text and node.tag == "figure"):
            children += part.items
        elif node.tag in HEADINGS:
            children += (*part.items, " ")
        else:
            children += (Node("p", {}, part.items), "\n")
    return children


def _tidy(index: Index, layout: Layout, options: Options, trace: Trace) -> None:
    videos = options.allowed_video_regex or _VIDEOS
    doomed = set()
    for node in index.find(*EMBEDS):
        if not any(videos.search(node.attrs.get(name, "")) for name in ("src", "data")):
            trace.record(node, Verdict("tag", "an <{}> that is not an allowed video", (node.tag,)))
            doomed.add(node)
    for heading in index.find(*HEADINGS):
        heading.tag = "h2" if heading.tag == "h1" else heading.tag  # the title is the only first-level heading
    index.remove_where([node for node in index.nodes if node in doomed], lambda node: True)
    clean_styles(index)
    for node in index.nodes:
        if "hidden" in node.attrs:
            del node.attrs["hidden"]
