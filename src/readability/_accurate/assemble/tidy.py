"""Makes plain, valid HTML of the assembled tree."""

import re
from itertools import groupby

from ..._dom.node import Child, Node
from ..._dom.tags import BLOCKS, EMBEDS, names
from ..._semantics.embeds import video_address
from ..._trace import Trace, Verdict

_FOR_THE_EYE = names(
    "align aria-hidden background bgcolor border cellpadding cellspacing frame hidden hspace rules style valign vspace"
)
_SIZED = names("hr pre table td th")
_HOLD_PARAGRAPHS = names("article aside blockquote details div footer header p section")


def tidy(content: Node, videos: re.Pattern[str] | None, trace: Trace) -> None:
    nodes = [content]
    for node in nodes:
        attrs, tag = node.attrs, node.tag
        if attrs and not node.foreign:
            for name in (_FOR_THE_EYE | {"width", "height"} if tag in _SIZED else _FOR_THE_EYE).intersection(attrs):
                del attrs[name]
        if tag == "h1":  # the title is the only first-level heading
            node.tag = "h2"
        inner = [child for child in node.children if not isinstance(child, str)]
        tags = {child.tag for child in inner}
        if not tags.isdisjoint(EMBEDS):
            node.children = [child for child in node.children if _is_allowed(child, videos, trace)]
            inner = [child for child in node.children if not isinstance(child, str)]
        if tag in _HOLD_PARAGRAPHS and node.source is not None:
            _make_paragraphs(node, has_blocks=not tags.isdisjoint(BLOCKS))
        nodes += inner


def _is_allowed(child: Child, videos: re.Pattern[str] | None, trace: Trace) -> bool:
    if isinstance(child, str) or child.tag not in EMBEDS or video_address(child, videos):
        return True
    trace.record(child, Verdict("tag", "an <{}> that is not an allowed video", (child.tag,)))
    return False


def _is_block(child: Child) -> bool:
    if isinstance(child, str):
        return False
    return child.tag in BLOCKS or any(isinstance(inner, Node) and inner.tag in BLOCKS for inner in child.children)


def _make_paragraphs(node: Node, *, has_blocks: bool) -> None:
    if not has_blocks:
        if node.tag == "div" and node.children and not any(map(_is_block, node.children)):
            node.tag = "p"
        return
    node.tag = "div" if node.tag == "p" else node.tag
    children: list[Child] = []
    for is_block, group in groupby(node.children, _is_block):
        run = list(group)
        is_blank = all(isinstance(child, str) and child.isspace() for child in run)
        children += run if is_block or is_blank else (Node("p", {}, run), "\n")
    node.children = children
