"""Makes plain, valid HTML of the assembled tree."""

import re

from ..._dom.node import Child, Node
from ..._dom.tags import BLOCKS, EMBEDS, names
from ..._semantics.embeds import video_address
from ..._trace import Trace, Verdict

_FOR_THE_EYE = names(
    "align aria-hidden background bgcolor border cellpadding cellspacing frame hidden hspace rules style valign vspace"
)
_SIZED = names("hr pre table td th")
_SIZED_FOR_THE_EYE = _FOR_THE_EYE | names("height width")
_HOLD_PARAGRAPHS = names("article aside blockquote details div footer header p section")


def tidy(content: Node, videos: re.Pattern[str] | None, trace: Trace) -> None:
    nodes = [content]
    for node in nodes:
        attrs, tag = node.attrs, node.tag
        unwanted = _SIZED_FOR_THE_EYE if tag in _SIZED else _FOR_THE_EYE
        if attrs and not unwanted.isdisjoint(attrs) and not node.foreign:
            for name in unwanted.intersection(attrs):
                del attrs[name]
        if tag == "h1":  # the title is the only first-level heading
            node.tag = "h2"
        has_blocks = has_refused = False
        for child in node.children:
            if type(child) is Node:
                if child.tag in EMBEDS and not video_address(child, videos):
                    has_refused = True
                else:
                    nodes.append(child)
                    has_blocks = has_blocks or child.tag in BLOCKS
        if has_refused:
            node.children = [child for child in node.children if _is_allowed(child, videos, trace)]
        if tag in _HOLD_PARAGRAPHS and node.source is not None:
            if has_blocks:
                node.tag = "div" if tag == "p" else tag
                node.children = _in_paragraphs(node.children)
            elif tag == "div" and node.children and not any(map(_is_block, node.children)):
                node.tag = "p"


def _is_allowed(child: Child, videos: re.Pattern[str] | None, trace: Trace) -> bool:
    if isinstance(child, str) or child.tag not in EMBEDS or video_address(child, videos):
        return True
    trace.record(child, Verdict("tag", "an <{}> that is not an allowed video", (child.tag,)))
    return False


def _is_block(child: Child) -> bool:
    if isinstance(child, str):
        return False
    return child.tag in BLOCKS or any(isinstance(inner, Node) and inner.tag in BLOCKS for inner in child.children)


def _in_paragraphs(children: list[Child]) -> list[Child]:
    """Put each run of what lies between blocks into a paragraph, unless it is blank."""
    made: list[Child] = []
    run: list[Child] = []
    is_blank = True
    for child in children:
        if isinstance(child, str):
            is_blank = is_blank and child.isspace()
        elif child.tag in BLOCKS or _is_block(child):
            made += run if is_blank else (Node("p", {}, run), "\n")
            made.append(child)
            run, is_blank = [], True
            continue
        else:
            is_blank = False
        run.append(child)
    made += run if is_blank else (Node("p", {}, run), "\n")
    return made
