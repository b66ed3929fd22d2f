"""Which pictures belong to the article, and their real addresses."""

import re

from .._dom import js
from .._dom.node import Node, walk
from . import zones
from .blocks import Layout
from .outline import Outline, Sums
from .segment import MEDIA
from .structure import Structure

_USUAL_NAMES = ("data-src", "data-lazy-src", "data-original")
_DECORATION = re.compile(r"avatar|\bicon|\blogo|badge|spinner|tracking", re.IGNORECASE)
_SMALLEST = 60


def _is_decoration(image: Node) -> bool:
    attrs = image.attrs
    if image.tag != "img":
        return False
    sizes = [js.parse_int(attrs[name]) for name in ("width", "height") if "%" not in attrs.get(name, "%")]
    lazy = any(name in attrs for name in _USUAL_NAMES)
    return (any(0 < size < _SMALLEST for size in sizes) and not (lazy and max(sizes) == 1)) or (
        _DECORATION.search(attrs.get("class", "")[:300]) is not None
        or attrs.get("src", "").partition("?")[0].endswith(("logo.svg", "logo.png"))
    )


def choose_pictures(layout: Layout, outline: Outline, structure: Structure) -> None:
    """Keep the pictures that stand within the body, unless they belong to furniture or to text that was dropped."""
    body, blocks = structure.body, layout.blocks
    # Text that may be a picture's caption does not speak against it.
    against = Sums(
        [
            not block.kept and not block.box.zones & (zones.CAPTION | zones.FIGURE) and block is not outline.headline
            for block in blocks
        ]
    )
    kept = Sums([block.kept for block in blocks])
    inside = {body}
    for box in layout.boxes:
        if box.parent in inside:
            inside.add(box)
    for picture in layout.pictures:
        box = picture.box
        if (
            box not in inside
            or not structure.first <= picture.start <= structure.last + 1
            or structure.is_furniture(picture)
        ):
            continue
        holder = box if box.end > box.start else outline.above[box]
        if not kept.of(holder) and against.of(holder):
            texts = blocks[holder.start : holder.start + 4]
            is_lead = outline.headline is not None and holder.start <= outline.headline.start < holder.end
            if not is_lead and (
                len(texts) < holder.end - holder.start
                or any(each.linked for each in texts[: holder.end - holder.start])
            ):
                continue
        media = [node for item in picture.items if isinstance(item, Node) for node in walk(item) if node.tag in MEDIA]
        decorations = set(filter(_is_decoration, media))
        layout.dropped |= decorations
        picture.kept = len(decorations) < len(media)
