"""Gives pictures and videos the elements and addresses that a script would have given them."""

from urllib.parse import quote

from ..._dom.node import Node, elements
from ..._dom.trace import Verdict
from ..._markup.pictures import LAZY
from ..pictures import is_placeholder, largest_source, load_lazy_image
from .tree import Tree

_STAND_FOR = {"amp-img": "img", "amp-anim": "img", "amp-iframe": "iframe", "amp-video": "video", "amp-audio": "audio"}

_FALLBACK = Verdict("fallback", "shown only until a picture or a video has loaded")


def load_media(tree: Tree) -> None:
    custom = tree.tagged(*_STAND_FOR)
    for node in custom:
        if node.tag in _STAND_FOR and (node.tag in ("amp-video", "amp-audio") or _empty(node, tree)):
            node.tag = _STAND_FOR[node.tag]
    for node in tree.tagged("amp-youtube", "lite-youtube"):
        video = quote(node.attrs.get("data-videoid") or node.attrs.get("videoid", ""), safe="", errors="replace")
        if node.tag and _empty(node, tree):
            node.tag, node.attrs["src"] = "iframe", f"https://www.youtube.com/embed/{video}" if video else ""
    for node in (*tree.tagged("source", "iframe", "img"), *custom):
        load_lazy_image(node.attrs)
    for node in tree.tagged("noscript"):
        _show_fallback(node, tree)
    for node in (*tree.tagged("img"), *custom):
        is_waiting = node.tag == "img" and is_placeholder(node.attrs.get("src", ""))
        if is_waiting and (url := largest_source(node, tree.parents[node])):
            node.attrs["src"] = url


def _empty(node: Node, tree: Tree) -> bool:
    """Drop what an element shows while it waits, and tell whether that was all that it held."""
    if tree.drop(Node("span", {}, node.children), _FALLBACK):
        node.children = []
    return not node.children


def _show_fallback(noscript: Node, tree: Tree) -> None:
    """The picture in a `<noscript>` takes the place of the stand-in beside it."""
    noscript.tag, noscript.attrs = "span", {}
    shown = [each for node in elements(noscript) for each in (node, *elements(node)) if each.tag == "img"]
    if len(shown) != 1:
        return
    for sibling in (*tree.beside(noscript, -1), *tree.beside(noscript, 1)):
        for image in (sibling, *elements(sibling)[:8]) if sibling.tag != "noscript" else ():
            if image.tag == "img" and _stands_in(image, shown[0]):
                image.attrs.pop("srcset", None)
                image.attrs |= shown[0].attrs
                tree.drop(shown[0])
                return


def _stands_in(image: Node, real: Node) -> bool:
    src, alt = image.attrs.get("src", ""), image.attrs.get("alt")
    if is_placeholder(src) or src.partition("?")[0] == real.attrs.get("src", "").partition("?")[0]:
        return True
    return alt == real.attrs.get("alt") and (bool(alt) or LAZY.fit(image.attrs))
