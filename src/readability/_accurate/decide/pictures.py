"""Which pictures belong to the body. A caption follows its picture."""

import re

from ..._dom import js
from ..._dom.node import Element
from ..._trace import Verdict
from .. import zones
from ..score.outline import Sums
from ..sheet import Block, Box, Role, settle
from .extent import Body, common_box

_DECORATION = re.compile(r"avatar|\bicon|\blogo|badge|spinner|tracking", re.IGNORECASE)
_SMALLEST = 60
_ABOVE_HEADLINE = 4  # blocks that may stand between the headline and a lead picture above it
_TEASER_BLOCKS = 4

_PICTURE = Verdict("picture", "a picture or formula within the body", keeps=True)
_CAPTION = Verdict("caption", "the caption or credit of a picture within the body", keeps=True)
_OUTSIDE = Verdict("picture", "a picture or caption outside the body, or of something that was dropped")
_DECORATIVE = Verdict("decoration", "an icon, a logo or an avatar")


def keep_pictures(body: Body) -> None:
    sheet, kept = body.sheet, body.kept_sizes()
    places = [block.start for block in body.blocks if block.kept]
    start, end = min(body.start, places[0]), places[-1] + 1
    frame = common_box(body.blocks[start].box, body.blocks[places[0]].box, body.box)
    above = start - _ABOVE_HEADLINE
    start = max(frame.start, above) if frame.tag == "article" or frame is body.box else start
    while end < body.box.end and body.blocks[end].role is Role.CAPTION:
        end += 1
    inside = {frame}
    for box in sheet.boxes:
        if box.parent in inside:
            inside.add(box)
    # Text that may be a picture's caption does not speak against it.
    against = Sums([not (block.kept or block.role is Role.CAPTION or block is sheet.headline) for block in body.blocks])
    captions = set()
    for block in sheet.flow:
        if block.kept or (block.text and block.role is not Role.CAPTION):
            continue
        holder = block.box
        while (
            holder.parent is not None and holder not in sheet.wrappers and not (kept.of(holder) or against.of(holder))
        ):
            holder = holder.parent
        is_near = block.box in inside and start <= block.start <= end - bool(block.text)
        is_near = is_near or (above <= block.start <= places[0] and bool(block.box.zones & zones.FIGURE))
        if (
            not is_near
            or _is_furniture(block, holder, kept)
            or _is_teaser(holder, body, kept)
            or block.text in captions
        ):
            settle([block], _OUTSIDE)
        elif block.text:
            captions.add(block.text if block.size > _SMALLEST else None)
            settle([block], _CAPTION)
        elif block.role is Role.RULE:
            settle([block], _PICTURE if places[0] < block.start <= places[-1] else _OUTSIDE)
        else:
            settle([block], _PICTURE if _omit_decorations(block, body) < block.images else _DECORATIVE)


def _is_furniture(block: Block, holder: Box, kept: Sums) -> bool:
    """A picture is furniture by the names of the boxes between it and the nearest text that is kept."""
    if (
        block.furniture in ("aside", "promotion")
        and not block.links
        and not block.box.zones & zones.LINK
        and kept.of(holder)
    ):
        return False  # an advertisement leads somewhere; this is a picture that can be shared
    while holder.parent is not None and not kept.of(holder):
        holder = holder.parent
    return bool(block.furniture and block.box.zones & ~holder.zones & zones.FURNITURE)


def _is_teaser(holder: Box, body: Body, kept: Sums) -> bool:
    if kept.of(holder) or holder in body.sheet.wrappers:
        return False
    texts = [
        each for each in body.blocks[holder.start : min(holder.end, holder.start + 40)] if each.role != Role.CAPTION
    ]
    return any(each.linked > 25 or each.role is Role.HEADING or each.size > 150 for each in texts)


def _omit_decorations(picture: Block, body: Body) -> int:
    found = [image for item in picture.items if isinstance(item.tag, str) for image in item.iter("{*}img")]
    decorations = list(filter(_is_decoration, found))
    body.sheet.omitted.update(dict.fromkeys(decorations, _DECORATIVE))
    return len(decorations)


def _is_decoration(image: Element) -> bool:
    attrs = dict(image.items())
    sizes = [js.parse_int(attrs[name]) for name in ("width", "height") if "%" not in attrs.get(name, "%")]
    # A picture that a script loads may wait as one pixel.
    is_waiting = sizes and max(sizes) == 1 and any(name.startswith("data-") for name in attrs)
    return (any(0 < size < _SMALLEST for size in sizes) and not is_waiting) or (
        _DECORATION.search(attrs.get("class", "")[:300]) is not None
        or attrs.get("src", "").partition("?")[0].endswith(("logo.svg", "logo.png"))
    )
