"""Reads what the renderers need from classes, before post-processing strips them.

A `<pre>` gets its language. An element that stands for a formula gets INLINE_MATH or DISPLAY_MATH.
An embed gets the address of its video.
"""

import re

from .._dom.build import Builder
from .._dom.index import Index
from .._dom.node import Node, elements, walk
from .._dom.page import Page, load
from .._dom.tags import EMBEDS
from .._dom.urls import VIDEOS, join
from .._semantics.languages import code_language
from .inner_html import inner_html
from .tokens import Token, flatten

INLINE_MATH, DISPLAY_MATH = "$", "$$"

_HOST = re.compile(r"https?://[^/@]+(?=/)")
_FORMULA_CLASS = re.compile(r"(?<!\S)(?:math|latex|tex|arithmatex|mwe-math-fallback-image-\w+|katex-display)(?!\S)")


def video_address(embed: Node, allowed: re.Pattern[str] | None) -> str:
    """Upstream lets an embed stay if any attribute mentions a video site. This asks where it really points."""
    for name in ("src", "data", "data-src"):
        url = join("https://example.invalid/", embed.attrs.get(name, ""))
        host = _HOST.match(url or "")
        found = host and (allowed or VIDEOS).search(host.string)
        if host and found and found.start() < host.end() and (allowed or found.end() == host.end()):
            return host.string
    return ""


def read_hints(nodes: list[Node], content: Node, allowed_video: re.Pattern[str] | None = None) -> dict[Node, str]:
    hints = {}
    index = None
    for node in nodes:
        tag = node.tag
        if tag == "pre":
            index = index or Index(content)
            hints[node] = code_language(node, index)
        elif tag in EMBEDS:
            hints[node] = video_address(node, allowed_video)
        elif tag == "template" and node.source is not None:
            body = Builder(Page([node.source], [node.source]), templates=True).body()
            hints[node] = inner_html(flatten(elements(body)[0], {}))
        elif "class" in node.attrs:
            classes = node.attrs["class"]
            if ("math" in classes or "atex" in classes or classes == "tex") and _FORMULA_CLASS.search(classes):
                hints[node] = DISPLAY_MATH if "display" in classes or tag == "div" else INLINE_MATH
    return hints


def tokens_of(html: str) -> list[Token]:
    page = load(html)
    if page is None:
        return []
    body = Builder(page).body()
    return flatten(body, read_hints(list(walk(body)), body))
