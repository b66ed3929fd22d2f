"""Leaves each picture once, where a page has it again as a thumbnail, a looping slide or a variant for dark screens."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, takewhile

from ..._dom.node import Node, add_subtrees, subtree
from ..._dom.patterns import pattern
from ..._dom.tags import CELLS
from ..._dom.trace import Verdict
from ..._markup.pictures import CLONE, DARK_VARIANT, GALLERY, PREVIEW, THUMBNAIL
from ..reading import short_text
from .tree import Tree

_SIZE = pattern(
    r"[-_/.@](?:[0-9]{2,4}x[0-9]{2,4}|[23]x|thumb(?:nail)?s?|small|medium|large|full|scaled)(?![a-z0-9])"
    r"|[?&](?:w|h|width|height|size|resize|fit|q|quality)=[^&]*+"
)
_SMALL = pattern(r"thumb|small|(?<![0-9])[0-9]{2,3}x[0-9]{2,3}(?![0-9])|[?&](?:w|width)=[0-9]{2,3}(?![0-9])")
_NUMBER = pattern("[0-9]{1,5}")
# "mill-race.jpg" is one picture in any folder, and "original.jpg" is not.
_TELLING_NAME = pattern(
    r"(?i)(?!(?:original|image|img|photo|picture|file|\w*default)\.).{3,}\.(?:avif|gif|jpe?g|png|webp)"
)
_WRAPPERS = 4
_LONGEST_CAPTION = 300

_REPEAT = Verdict("repeat", "a picture that the gallery has already")


def drop_repeated_pictures(tree: Tree) -> None:
    images = tree.tagged("img")
    if len(images) < 2:
        return
    for pair in pairwise(images):
        _drop_variant(pair, tree)
    shown = images[0]
    for image in images[1:]:
        shown = _without_preview(shown, image, tree)
    seen: set[Node] = set()
    for gallery in tree.named(GALLERY):
        if gallery not in seen:
            seen.update(inner := subtree(gallery))
            _drop_clones(inner, tree)
            _drop_repeats([node for node in inner if node.tag == "img" and not _is_a_sign(node, tree)], tree)


def _drop_clones(gallery: list[Node], tree: Tree) -> None:
    """A slide that is named a clone is one if the other slides have its pictures and its text."""
    clones = [node for node in gallery[1:] if node.tag and CLONE.fit(node.attrs)]
    cloned = add_subtrees(clones, set())
    others = _contents(node for node in gallery if node not in cloned)
    for slide in clones:
        if tree.parents.get(slide) not in cloned and (own := _contents(subtree(slide))) <= others:
            tree.drop(slide, _REPEAT, repeats=" ".join(own))


def _contents(nodes: Iterable[Node]) -> set[str]:
    found = set()
    for node in nodes:
        found.update([child.strip() for child in node.children if isinstance(child, str)])
        found.add(node.attrs.get("src", "") if node.tag == "img" else "")
    return found


def _drop_variant(pair: tuple[Node, Node], tree: Tree) -> None:
    first, second = pair
    alt = first.attrs.get("alt")
    if alt and alt == second.attrs.get("alt") and first.tag and tree.parents[first] is tree.parents[second]:
        for image in reversed(pair):
            if DARK_VARIANT.fit(image.attrs) or "dark" in image.attrs.get("src", "").partition("#")[2]:
                tree.drop(image)
                return


def _identity(image: Node) -> str:
    """Return what all sizes of a picture have in common."""
    address = _SIZE.sub("", image.attrs.get("src", ""))
    name = address.partition("?")[0].rpartition("/")[2][:200]
    return name if _TELLING_NAME.fullmatch(name) else address


def _without_preview(first: Node, second: Node, tree: Tree) -> Node:
    """Of two sizes of one picture in one frame, drop the smaller. Return the one that stays, or else the second."""
    alts = {image.attrs.get("alt", "") for image in (first, second)} - {""}
    around = {image: tree.around(image, _WRAPPERS) for image in (first, second)}
    frame = next((box for box in around[first] if box in around[second]), None)
    if not (first.tag and second.tag) or frame is None or len(alts) > 1 or _is_a_sign(first, tree):
        return second
    previews = {
        image
        for image, boxes in around.items()
        if any(PREVIEW.fit(each.attrs) for each in (image, *takewhile(lambda box: box is not frame, boxes)))
    }
    is_same = _identity(first) == _identity(second) or (
        len(previews) == 1 and first.attrs.get("alt") == second.attrs.get("alt") and alts
    )
    if not is_same or (tree.size(frame) and frame.tag != "figure"):
        return second

    def size(image: Node) -> tuple[bool, bool, list[int]]:
        source = image.attrs.get("src", "")[:500]
        return image not in previews, not _SMALL.search(source), list(map(int, _NUMBER.findall(source)))

    smaller, larger = sorted((second, first), key=size)
    tree.drop(smaller)
    return larger


def _is_a_sign(image: Node, tree: Tree) -> bool:
    """A picture in a sentence or a cell may rightly be there many times."""
    boxes = tree.around(image, 2)
    if not boxes or any(box.tag in CELLS for box in boxes):
        return True
    return any(isinstance(child, str) and child.strip() for child in boxes[0].children[:_WRAPPERS])


def _drop_repeats(images: list[Node], tree: Tree) -> None:
    held = Counter(box for image in images for box in tree.around(image, _WRAPPERS))
    alike: dict[str, dict[Node, Node]] = {}
    for image in images:
        slide = [image, *takewhile(lambda box: held[box] == 1, tree.around(image, _WRAPPERS))][-1]
        alike.setdefault(_SIZE.sub("", image.attrs.get("src", "").lower()), {})[image] = slide
    for address, slides in alike.items():
        if address and len(slides) > 1:
            _keep_one(slides, tree)


def _keep_one(slides: dict[Node, Node], tree: Tree) -> None:
    """Keep the place that has a caption, and the address that is no thumbnail's."""
    captions = {image: short_text(slide, _LONGEST_CAPTION) for image, slide in slides.items()}
    by_size = sorted(slides, key=lambda image: _is_thumbnail(image, tree))
    kept = next((image for image in by_size if captions[image] != ""), by_size[0])
    kept.attrs = by_size[0].attrs
    for image, slide in slides.items():
        if image is not kept:
            says_no_more = captions[image] is not None and captions[image] in ("", captions[kept])
            tree.drop(slide if says_no_more else image, _REPEAT, repeats=captions[kept] or "")


def _is_thumbnail(image: Node, tree: Tree) -> bool:
    is_in_strip = any(THUMBNAIL.fit(node.attrs) for node in (image, *tree.around(image, _WRAPPERS)))
    return is_in_strip or _SMALL.search(image.attrs.get("src", "")) is not None
