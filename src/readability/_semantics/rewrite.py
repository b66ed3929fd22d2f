"""Turns generators' markup into plain HTML, so that a stored article renders the same."""

import re

from .._dom.index import Index
from .._dom.node import Node, elements, text_content
from .._dom.tags import HEADINGS
from .._trace import Trace, Verdict
from .code import clean_code
from .pictures import load_lazy_image

_PERMALINK = re.compile(r"[\s¶#§🔗\u200b]*")
_HEADING_TOOL = re.compile(r"editsection|edit-link|headerlink|permalink|hash-link")
_TOOL = Verdict("permalink", "a heading's link to itself or to an editor")


def rewrite(content: Node, trace: Trace) -> None:
    """Rewrite what is inside `content`, in place. Its nodes have the page's own attributes."""
    index = Index(content)
    for node in index.find("img", "source", "iframe"):
        load_lazy_image(node.attrs)
    doomed: set[Node] = set()
    if index.find("math"):
        doomed.update(node for node in index.find("img") if "math-fallback" in node.attrs.get("class", ""))
    for heading in index.find(*HEADINGS):
        for node in filter(_is_heading_tool, elements(heading)):
            trace.record(node, _TOOL)
            doomed.add(node)
    index.remove_where([node for node in index.nodes if node in doomed], lambda node: True)
    clean_code(index, trace)


def _is_heading_tool(node: Node) -> bool:
    if node.tag not in ("a", "span") or any(isinstance(child, Node) and child.tag == "img" for child in node.children):
        return False
    text = text_content(node)
    if node.tag == "a" and "href" in node.attrs and "id" not in node.attrs and _PERMALINK.fullmatch(text):
        return True
    return len(text) < 16 and _HEADING_TOOL.search(node.attrs.get("class", "")[:200]) is not None and node.tag == "span"
