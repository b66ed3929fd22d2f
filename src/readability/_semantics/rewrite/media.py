"""Gives pictures and videos the elements and addresses that a script would have given them."""

from itertools import islice

from ..._dom.node import Node, elements, subtree, walk
from ..._dom.trace import Verdict
from ..._markup.media import DRAWING_ATTRIBUTES, background_of, player_of
from ..._markup.pictures import LAZY, is_unseen
from ..pictures import is_placeholder, largest_source, load_lazy_image
from .tree import Tree

_STAND_FOR = {"amp-img": "img", "amp-anim": "img", "amp-iframe": "iframe", "amp-video": "video", "amp-audio": "audio"}
_LABELS = ("aria-label", "title", "playlabel", "videotitle", "data-title")
_MOST_INSIDE = 20

_FALLBACK = Verdict("fallback", "shown only until a picture or a video has loaded")


def load_media(tree: Tree) -> None:
    custom = tree.tagged(*_STAND_FOR)
    for node in custom:
        if node.tag in _STAND_FOR and (node.tag in ("amp-video", "amp-audio") or _empty(node, tree)):
            node.tag = _STAND_FOR[node.tag]
    _draw(tree)
    for node in (*tree.tagged("source", "iframe", "img"), *custom):
        load_lazy_image(node.attrs)
    for node in tree.tagged("noscript"):
        _show_fallback(node, tree)
    for node in (*tree.tagged("img"), *custom):
        is_waiting = node.tag == "img" and is_placeholder(node.attrs.get("src", ""))
        if is_waiting and (url := largest_source(node, tree.parents[node])):
            node.attrs["src"] = url
        if node.tag == "img" and is_unseen(node.attrs) and tree.parents[node].tag != "picture":
            tree.drop(node)
    for node in tree.tagged("video", "audio") + custom:
        if node.tag in ("video", "audio"):
            _drop_fallback(node, tree)


def _draw(tree: Tree) -> None:
    """Make a frame of what waits to be a player, and a picture of a background."""
    for node in tree.nodes:
        if (
            node.tag in ("", "a", "iframe", "img", "video")
            or DRAWING_ATTRIBUTES.isdisjoint(node.attrs)
            or tree.size(node)
        ):
            continue
        label = next(filter(None, map(node.attrs.get, _LABELS)), "")
        if any(each.tag in ("iframe", "img", "video") for each in islice(walk(node), _MOST_INSIDE)):
            continue
        if player := player_of(node.tag, node.attrs):
            node.tag, node.attrs, node.children = "iframe", {"src": player, "title": label}, []
        elif picture := background_of(node.attrs, in_figure=any(box.tag == "figure" for box in tree.around(node, 3))):
            node.children = [Node("img", {"src": picture, "alt": label}, [])]


def _drop_fallback(player: Node, tree: Tree) -> None:
    """Only a browser that cannot play it shows its words, of which a link may be the only address."""
    inner = subtree(player)[1:]
    sources = [Node(each.tag, each.attrs, []) for each in inner if each.tag in ("source", "track")]
    if not (sources or "src" in player.attrs) and (
        href := next((each.attrs["href"] for each in inner if "href" in each.attrs), "")
    ):
        player.attrs["src"] = href
    if tree.drop(Node(player.tag, {}, player.children), _FALLBACK):
        player.children = [*sources]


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
