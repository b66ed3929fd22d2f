"""Gives each block its role, once."""

from ..._dom.tags import HEADINGS, names
from .. import zones
from ..script import ends_sentence
from ..sheet import Block, Box, Role, Sheet

PREFORMATTED = names("listing plaintext pre xmp")
_BY_TAG = {
    **dict.fromkeys(PREFORMATTED, Role.CODE),
    **dict.fromkeys(HEADINGS, Role.HEADING),
    **dict.fromkeys(("caption", "dt", "legend", "summary"), Role.LABEL),
    **dict.fromkeys(("dd", "li"), Role.ITEM),
    **dict.fromkeys(("th", "tr"), Role.ROW),
}
_PROSE_SIZE = 50
_PROSE_WITHOUT_STOP = 150  # Thai has no full stop, and many writers leave out the last
_LONGEST_CAPTION = 700
_LONGEST_UNNAMED_CAPTION = 300
_CAPTION_BLOCKS = 4
_PICTURED = zones.CAPTION | zones.FIGURE


def is_prose(block: Block) -> bool:
    return block.size - block.linked >= _PROSE_SIZE and (block.size > _PROSE_WITHOUT_STOP or ends_sentence(block.text))


def assign_roles(sheet: Sheet) -> None:
    for block in sheet.blocks:
        box = block.box
        if not block.role:
            block.role = _BY_TAG.get(box.tag, Role.TEXT)
            if not block.role and box.parent is not None and box.parent.tag in HEADINGS:
                block.role = Role.HEADING


def find_captions(sheet: Sheet) -> None:
    flow = sheet.flow
    for index, block in enumerate(flow):
        if block.text and block.box.zones & _PICTURED:
            _judge_named(block, flow[max(index - 1, 0) : index + 2], sheet)
        elif block.images and block.role <= Role.PICTURE and block.role != Role.LINKS:
            _find_beside(block, sheet)
        elif block.names and block.names.zones & zones.CAPTION and flow[index - 1].images:
            _make_caption([block], _LONGEST_UNNAMED_CAPTION)


def _make_caption(blocks: list[Block], longest: int) -> None:
    if sum([block.size for block in blocks]) <= longest:
        for block in blocks:
            block.role = Role.CAPTION if block.role in (Role.TEXT, Role.ITEM, Role.LABEL) else block.role


def _judge_named(block: Block, around: list[Block], sheet: Sheet) -> None:
    """A figure may also hold code, a table or a quotation, whose title is part of the text."""
    box, outermost = block.box, block.box
    while box.parent is not None and box.zones & _PICTURED and box not in sheet.wrappers:
        box, outermost = box.parent, box
        if outermost.tag in ("blockquote", "table") or outermost.tag == "figure":
            break
    if outermost.tag in ("blockquote", "table") and outermost.zones & _PICTURED:
        return
    is_pictured = any(each.images for each in around)
    if not is_pictured and any(each.role in (Role.CODE, Role.ROW) or each.box.zones & zones.QUOTE for each in around):
        block.role = block.role or Role.LABEL
    elif block.box.zones & zones.CAPTION or outermost.end - outermost.start <= _CAPTION_BLOCKS:
        _make_caption([block], _LONGEST_CAPTION)


def _find_beside(picture: Block, sheet: Sheet) -> None:
    """Amid paragraphs, a little text that shares a box with nothing but a picture is its caption."""
    if picture.text:
        if picture.names and picture.names.zones & zones.CAPTION:
            _make_caption([picture], _LONGEST_UNNAMED_CAPTION)
        return
    box: Box = picture.box
    while box.end == box.start and box.parent is not None:
        box = box.parent
    if box.start != picture.start or not 0 < box.end - box.start <= 2:
        return
    texts = sheet.blocks[box.start : box.end]
    beside = (*sheet.blocks[max(box.start - 1, 0) : box.start], *sheet.blocks[box.end : box.end + 1])
    if box.zones & (zones.LINK | zones.QUOTE | zones.LIST) or any(
        text.role or text.linked * 2 > text.size for text in texts
    ):
        return
    if any(_is_sibling_paragraph(block, box, texts[0].box) for block in beside):
        _make_caption(texts, _LONGEST_UNNAMED_CAPTION)


def _is_sibling_paragraph(block: Block, box: Box, caption: Box) -> bool:
    outer = box.parent
    while outer is not None and outer.end - outer.start == box.end - box.start:
        outer = outer.parent
    return outer in (block.box, block.box.parent) and block.box.path != caption.path and is_prose(block)
