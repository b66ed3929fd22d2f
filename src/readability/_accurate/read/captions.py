"""Finds the captions and credits of pictures."""

from ..._dom.page import tag_name
from ..._dom.source import source_text
from ..._dom.tags import UNSEEN
from ..._markup.pictures import PICTURE_BOX
from ..._markup.zones import Zone, named_zones
from ..sheet import Block, Box, Role, Sheet, total_size
from .roles import is_prose

_LONGEST = 700
_LONGEST_UNNAMED = 300
_MOST_BLOCKS = 4
_NEAR = 6  # boxes up from a caption to its figure
_PICTURED = Zone.CAPTION | Zone.FIGURE


def find_captions(sheet: Sheet) -> None:
    flow = sheet.flow
    with_text = sheet.nearest(lambda box: box.end > box.start) if sheet.pictures else {}
    tried: set[Box] = set()
    for index, block in enumerate(flow):
        if block.role is Role.PICTURE:
            if (box := with_text[block.box]).start == block.index and box not in tried:
                tried.add(box)
                _find_beside(box, sheet)
        elif not block.text or block is sheet.headline:
            continue
        elif block.box.zones & _PICTURED:
            _judge_named(block, flow[max(index - 1, 0) : index + 2], sheet)
        elif (block.images or flow[index - 1].role is Role.PICTURE) and _looks_like_caption(block):
            _make_caption([block], _LONGEST_UNNAMED)


def _looks_like_caption(block: Block) -> bool:
    is_named = block.names is not None and named_zones(block.names) & Zone.CAPTION
    return bool(is_named) or block.phrase == "credit" or (not block.images and _is_in_italics(block))


def _is_in_italics(block: Block) -> bool:
    if len(block.items) != 1 or tag_name(only := block.items[0]) not in ("em", "i", "small"):
        return False
    return len(source_text(only, UNSEEN).split()) == len(block.text.split())


def _make_caption(blocks: list[Block], longest: int) -> None:
    if total_size(blocks) <= longest:
        for block in blocks:
            if block.role in (Role.TEXT, Role.ITEM, Role.LABEL):
                block.role = Role.CAPTION


def _judge_named(block: Block, around: list[Block], sheet: Sheet) -> None:
    """A figure may also hold code, a table or a quotation, whose title is part of the text."""
    named = block.box
    for _ in range(_NEAR):
        if named.tag in ("blockquote", "table") or named in sheet.wrappers:
            return
        if named.own_zones & _PICTURED or named.parent is None:
            break
        named = named.parent
    is_pictured = any(each.images for each in around)
    if not is_pictured and any(each.role in (Role.CODE, Role.ROW) or each.box.zones & Zone.QUOTE for each in around):
        block.role = block.role or Role.LABEL
    elif named.tag == "figcaption" or _is_small_and_untitled(named, sheet):
        _make_caption([block], _LONGEST)


def _is_small_and_untitled(box: Box, sheet: Sheet) -> bool:
    """A card for a product or a story is often named a caption too."""
    if box.count > _MOST_BLOCKS:
        return False
    return not any(block.role is Role.HEADING for block in sheet.blocks[box.start : box.end])


def _find_beside(box: Box, sheet: Sheet) -> None:
    """A little text that shares a box with nothing but a picture is its caption, amid paragraphs or by its class."""
    if not 0 < box.count <= 2 or box.zones & (Zone.LINK | Zone.QUOTE):
        return
    texts = sheet.blocks[box.start : box.end]
    if any(text.role or text.linked * 2 > text.size or text is sheet.headline for text in texts):
        return
    beside = (*sheet.blocks[max(box.start - 1, 0) : box.start], *sheet.blocks[box.end : box.end + 1])
    if PICTURE_BOX.are_in(box.names) or (
        not box.zones & Zone.LIST and any(_is_sibling_paragraph(block, box, texts[0].box) for block in beside)
    ):
        _make_caption(texts, _LONGEST_UNNAMED)


def _is_sibling_paragraph(block: Block, box: Box, caption: Box) -> bool:
    outer = box.parent
    while outer is not None and outer.count == box.count:
        outer = outer.parent
    return outer in (block.box, block.box.parent) and block.box.path != caption.path and is_prose(block)
