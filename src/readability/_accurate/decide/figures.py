"""Which pictures belong to the body. A caption follows its picture."""

from ..._constructs.pictures import is_decoration
from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import PARAGRAPH
from ..._dom.trace import Verdict
from ..._markup.zones import FURNITURE_ZONES, Furniture, Zone
from ..read.parts import is_prose, is_teaser
from ..sheet import Block, Box, Role, Sums, common_box, settle
from .extent import Body

_ABOVE_HEADLINE = 4  # blocks that may stand between the headline and a lead picture above it
_FRONT_BLOCKS = 25

_PICTURE = Verdict("picture", "a picture, formula or rule within the body", keeps=True)
_CAPTION = Verdict("caption", "the caption or credit of a picture within the body", keeps=True)
_OUTSIDE = Verdict("picture", "a picture or caption outside the body, or of something that was dropped")
_DECORATIVE = Verdict("decoration", "an icon, a logo or an avatar")


def keep_pictures(body: Body) -> None:
    if not body.kept():
        return
    # An entry has its own picture.
    listed = {index for entry in body.sheet.entries for index in range(entry.start, entry.end + 1)}
    place = _Place(body)
    for block in body.sheet.flow:
        if block.kept or block.index in listed or (block.text and block.role is not Role.CAPTION):
            continue
        if not place.leads(block) and (not place.is_within(block) or place.belongs_elsewhere(block)):
            verdict = _OUTSIDE
        elif block.text:
            verdict = _CAPTION
        else:
            verdict = _DECORATIVE if 0 < block.images <= _omit_decorations(block, body) else _PICTURE
        settle([block], verdict)


class _Place:
    """Where a picture stands, relative to the text that is kept."""

    def __init__(self, body: Body) -> None:
        self._body, self._kept = body, body.kept_sizes()
        blocks, headline, kept = body.blocks, body.sheet.headline, body.kept()
        self._first, self._last = kept[0].index, kept[-1].index
        start, self._end = min(body.start, self._first), self._last + 1
        frame = common_box(blocks[start].box, kept[0].box, body.box)
        self._above = start - _ABOVE_HEADLINE
        self._start = max(frame.start, self._above) if frame.tag == "article" or frame is body.box else start
        while self._end < body.box.end and blocks[self._end].role is Role.CAPTION:
            self._end += 1
        opening = [block.index for block in kept[:_FRONT_BLOCKS] if is_prose(block)][:2]  # a standfirst may come first
        is_near = headline is not None and opening and opening[-1] - headline.index < _FRONT_BLOCKS
        self._front = range(headline.index + 1, opening[-1] + 1) if headline and is_near else range(0)
        self._inside = {frame}
        for box in body.sheet.boxes:
            if box.parent in self._inside:
                self._inside.add(box)
        texts = Sums([block.kept or not (block.role is Role.CAPTION or block is headline) for block in blocks])
        self._with_text = body.sheet.nearest(lambda box: box in body.sheet.wrappers or texts.of(box) > 0)
        self._with_kept_text = body.sheet.nearest(lambda box: self._kept.of(box) > 0)

    def leads(self, block: Block) -> bool:
        """A figure between the headline and the text is the lead picture, whatever else its box holds."""
        is_free = not (block.is_furniture or block.is_in(Zone.LINK))
        return block.index in self._front and block.is_in(Zone.FIGURE) and is_free

    def is_within(self, block: Block) -> bool:
        if block.role is Role.RULE:
            return self._first < block.index <= self._last
        if self._above <= block.index <= self._first and block.box.zones & Zone.FIGURE:
            return True
        return block.box in self._inside and self._start <= block.index <= self._end - bool(block.text)

    def belongs_elsewhere(self, block: Block) -> bool:
        """Judge a picture by the nearest text around it, and by the names of the boxes up to text that is kept."""
        kept, wrappers, holder = self._kept, self._body.sheet.wrappers, self._with_text[block.box]
        is_linked = bool(block.links or block.box.zones & Zone.LINK)
        if not kept.of(holder) and holder not in wrappers:
            if self._has_own_subject(holder, is_linked=is_linked):
                return True
        elif block.furniture in (Furniture.ASIDE, Furniture.PROMOTION) and not is_linked:
            return False  # an advertisement leads somewhere; this is a picture that can be shared
        return block.is_furniture and block.is_in(FURNITURE_ZONES, unlike=self._with_kept_text[holder])

    def _has_own_subject(self, box: Box, *, is_linked: bool) -> bool:
        """The dropped text beside a picture may be more than its credit."""
        front = self._body.blocks[box.start : min(box.end, box.start + _FRONT_BLOCKS)]
        texts = (each for each in front if each.role is not Role.CAPTION)
        return is_teaser(box, self._body.sheet, surely=True) or any(
            (is_linked and text.linked) or text.role is Role.HEADING or text.size > PARAGRAPH for text in texts
        )


def _omit_decorations(picture: Block, body: Body) -> int:
    found = [image for item in picture.items if isinstance(item.tag, str) for image in item.iter("{*}img")]
    decorations = [image for image in found if is_decoration(image, _parent_tag(image))]
    body.sheet.omitted.update(dict.fromkeys(decorations, _DECORATIVE))
    return len(decorations)


def _parent_tag(element: Element) -> str:
    return next(map(tag_name, element.iterancestors()), "")
