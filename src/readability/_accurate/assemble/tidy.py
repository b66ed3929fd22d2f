"""Makes plain, valid HTML of the assembled tree."""

import re

from ..._dom.node import Child, Node, elements, with_origins
from ..._dom.prose import without_soft_hyphens
from ..._dom.tags import EMBEDS, names
from ..._dom.trace import Trace, Verdict
from ..._markup.media import is_part_of_text
from ..._semantics.embeds import video_address
from ..._semantics.marks import EMBED, LABEL, MARK
from .nesting import renest

_PRESENTATIONAL = names(
    "align aria-hidden background bgcolor border cellpadding cellspacing frame hidden hspace rules style valign vspace"
)
_SIZED = names("hr pre table td th")
_SIZED_PRESENTATIONAL = _PRESENTATIONAL | names("height width")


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
        if any(isinstance(child, str) and "\xad" in child for child in node.children):
            node.children = [_unhyphenated(child) for child in node.children]
        inner = elements(node)
        if any(child.tag in EMBEDS for child in inner):
            node.children = [child for child in node.children if _is_allowed(child, node, videos, trace)]
            inner = elements(node)
        nodes += inner
    renest(content)


def _unhyphenated(child: Child) -> Child:
    return with_origins(without_soft_hyphens(child), [child]) if isinstance(child, str) else child


def _is_allowed(child: Child, parent: Node, videos: re.Pattern[str] | None, trace: Trace) -> bool:
    if isinstance(child, str) or child.tag not in EMBEDS or video_address(child, videos):
        return True
    if child.tag == "iframe" and is_part_of_text(
        child.attrs, in_figure=parent.tag == "figure"
    ):  # it loads nothing as a link
        child.tag, child.attrs = "a", {"href": child.attrs["src"], MARK: EMBED, LABEL: child.attrs.get("title", "")}
        return True
    trace.record(child, Verdict("tag", "an <{}> that is not an allowed video", (child.tag,)))
    return False
