"""Turns content that is stored in scripts, buttons and `<noscript>` into ordinary elements."""

from .._dom.build import Holders
from .._dom.node import Node, elements, subtree, text_content
from .._dom.repair import holding

_LONG_FALLBACK = 300
_SHORTEST_QUESTION = 12


def mend(holders: Holders) -> None:
    for parent in holding(holders, "script"):
        _mend_formulas(parent)
    for parent in holding(holders, "noscript"):
        _mend_noscripts(parent)
    for parent in holding(holders, "button"):
        for button in elements(parent):
            # The label of a button that unfolds a section is that section's heading.
            if button.tag == "button" and _unfolds(button) and len(text_content(button).strip()) >= _SHORTEST_QUESTION:
                button.tag = "span"


def _unfolds(button: Node) -> bool:
    attrs = button.attrs
    if "aria-haspopup" in attrs:
        return False
    return "aria-expanded" in attrs or "aria-controls" in attrs or "accordion" in attrs.get("class", "")


def _mend_formulas(parent: Node) -> None:
    """MathJax keeps TeX in a script, after what it drew from it."""
    drawn: list[Node] = []
    for node in elements(parent):
        kind = node.source.get("type", "") if node.tag == "script" and node.source is not None else ""
        if kind.lower().startswith("math/tex") and node.children:
            attrs = {"alttext": text_content(node).strip()} | ({"display": "block"} if "display" in kind else {})
            node.become(Node("math", attrs, [Node("mtext", {}, node.children)], node.source))
            for copy in drawn:
                copy.attrs["hidden"] = ""
        if node.attrs.get("class", "").startswith("MathJax"):
            drawn.append(node)
        else:
            drawn = []


def _mend_noscripts(parent: Node) -> None:
    previous: Node | None = None
    for node in elements(parent):
        if node.tag == "noscript" and parent.tag != "noscript":
            length = len(text_content(node).strip())
            if length >= _LONG_FALLBACK and elements(node):
                node.tag, node.attrs = "div", {"class": "noscript"}  # a page's whole content, for crawlers
            elif not length and (images := [inner for inner in subtree(node) if inner.tag == "img"]):
                stand_ins = (
                    [inner for inner in (previous, *elements(previous)) if inner.tag == "img"] if previous else []
                )
                if stand_ins and len(images) == 1:
                    stand_ins[0].attrs = images[0].attrs
                else:
                    node.tag = "span"
        previous = node
