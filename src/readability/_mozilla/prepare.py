"""Preparation: noscript images, scripts and styles, `<br>` chains and `<font>`."""

from .._dom import js
from .._dom.build import Holders
from .._dom.node import Child, Node, elements
from .._dom.repair import close_paragraphs, holding, merge_text, skip_newlines
from .content import has_tag_at, is_phrasing_content, next_node, trim_end
from .patterns import has_image_name

_IMAGE_SOURCES = frozenset(("src", "srcset", "data-src", "data-srcset"))
_REMOVED = ("script", "noscript", "style")


def prepare(nodes: list[Node], holders: Holders) -> None:
    """`_unwrapNoscriptImages`, `_removeScripts` and `_prepDocument`."""
    for parent in holding(holders, "img"):
        if any(map(_is_placeholder, parent.children)):
            parent.children = [child for child in parent.children if not _is_placeholder(child)]
    for parent in holding(holders, "noscript"):
        _unwrap_noscript_images(parent)
    for parent in holding(holders, *_REMOVED):
        parent.children = [child for child in parent.children if isinstance(child, str) or child.tag not in _REMOVED]
    fonts = [child for parent in holding(holders, "font") for child in elements(parent) if child.tag == "font"]
    for parent in holding(holders, "br"):
        _replace_brs(parent)
    for font in fonts:
        font.tag = "span"


def prepare_again(nodes: list[Node], holders: Holders) -> None:
    """A retry upstream parses the prepared page's `innerHTML`, which does not give quite the same tree."""
    prepare(nodes, holders)
    for parent in holding(holders, "img", "br", *_REMOVED):
        merge_text(parent)
    made = [child for parent in holding(holders, "br") for child in elements(parent) if child.source is None]
    for paragraph in made:
        merge_text(paragraph)
    for parent in holding(holders, "pre", "listing", "textarea"):
        skip_newlines(parent)
    for parent in nodes if made else ():
        close_paragraphs(parent)


def _is_placeholder(child: Child) -> bool:
    return (
        not isinstance(child, str)
        and child.tag == "img"
        and _IMAGE_SOURCES.isdisjoint(child.attrs)
        and not any(map(has_image_name, child.attrs.values()))
    )


def _single_image(node: Node) -> Node | None:
    """`_isSingleImage`, returning that image."""
    while node.tag != "img":
        inner = elements(node)
        if len(inner) != 1 or any(isinstance(child, str) and js.trim(child) for child in node.children):
            return None
        node = inner[0]
    return node


def _unwrap_noscript_images(parent: Node) -> None:
    """Put the image of a `<noscript>` in the place of the stand-in before it."""
    children = parent.children
    previous: tuple[int, Node] | None = None
    for index, child in enumerate(children):
        if isinstance(child, str):
            continue
        if child.tag == "noscript" and previous and _single_image(child) and (old := _single_image(previous[1])):
            copy, new = _copy_chain(elements(child)[0])
            for name, value in old.attrs.items():
                if value and (name in ("src", "srcset") or has_image_name(value)) and new.attrs.get(name) != value:
                    new.attrs[f"data-old-{name}" if name in new.attrs else name] = value
            children[previous[0]] = copy
        previous = (index, child)


def _copy_chain(node: Node) -> tuple[Node, Node]:
    """Copy the only children down to an image, and return the first and the last."""
    first = last = Node(node.tag, dict(node.attrs), node.children, node.source)
    while last.tag != "img":
        inner = elements(last)[0]
        copy = Node(inner.tag, dict(inner.attrs), inner.children, inner.source)
        last.children = [copy if child is inner else child for child in last.children]
        last = copy
    return first, last


def _replace_brs(parent: Node) -> None:
    """`_replaceBrs`: two or more `<br>` start a paragraph of the phrasing content that follows."""
    children = parent.children

    def starts_chain(index: int) -> bool:
        return has_tag_at(children, index, "br") and has_tag_at(children, next_node(children, index + 1), "br")

    out: list[Child] = []
    index = 0
    while index < len(children):
        child = children[index]
        index += 1
        if isinstance(child, str) or child.tag != "br" or not starts_chain(index - 1):
            out.append(child)
            continue
        inner: list[Child] = []
        while has_tag_at(children, following := next_node(children, index), "br"):
            inner += children[index:following]
            index = following + 1
        while index < len(children) and not starts_chain(index) and is_phrasing_content(children[index]):
            inner.append(children[index])
            index += 1
        trim_end(inner)
        out.append(Node("p", {}, inner))
        if parent.tag == "p":
            parent.tag = "div"
    parent.children = out
