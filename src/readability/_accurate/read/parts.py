"""Says what the parts of a page are: each block's role, the captions, and the tables and lists that are units."""

from bisect import bisect_right

from ..._constructs.pictures import PICTURE_BOX
from ..._dom.page import tag_name
from ..._dom.prose import PARAGRAPH, SENTENCE, ends_sentence
from ..._dom.reading import PREFORMATTED, source_text
from ..._dom.tags import HEADINGS, TABLE_PARTS, UNSEEN, names
from ..._markup.zones import Zone, named_zones
from ..sheet import Block, Box, Role, Sheet, Sums, total_size

_BY_TAG = {
    **dict.fromkeys(PREFORMATTED, Role.CODE),
    **dict.fromkeys(HEADINGS, Role.HEADING),
    **dict.fromkeys(("caption", "dt", "legend", "summary"), Role.LABEL),
    **dict.fromkeys(("dd", "li"), Role.ITEM),
    **dict.fromkeys(("th", "tr"), Role.ROW),
}
_SHORTEST_TITLE = 15
_TITLE_REACH, _TEASER_BLOCKS = 4, 16
_LONGEST_TAB = 40
_RECORD_REACH = 6  # blocks

_LONGEST = 700
_LONGEST_UNNAMED = 300
_MOST_BLOCKS = 4
_FIGURE_DEPTH = 6  # boxes up from a caption to its figure
_PICTURED = Zone.CAPTION | Zone.FIGURE

PARTS = TABLE_PARTS | names("dd dt li")  # they mean nothing without their parent
_UNITS = names("aside blockquote dl ol table ul")
_ITEM_SHARE = 2 / 3  # of the blocks of a list that is a unit
_MANY_ROWS = 12  # make a table of data, whatever it opens with
_LONGEST_ROW = 400  # a longer one that is half of its table holds a story


def is_prose(block: Block) -> bool:
    """A paragraph needs no full stop: Thai has none, and many writers leave out the last."""
    return block.size - block.linked >= SENTENCE and (block.size > PARAGRAPH or ends_sentence(block.text))


def is_linked_title(block: Block, *, surely: bool = False) -> bool:
    """Tell a link that names a story from a button; or `surely`, also from the name of a body, and from a date."""
    is_one_link = block.links <= 1 and block.linked * 3 > block.size * 2
    if not is_one_link or block.linked < _SHORTEST_TITLE or block.is_in(Zone.CREDITS):
        return False
    is_wordy = block.linked >= 2 * _SHORTEST_TITLE and (block.text.count(" ") >= 4 or block.size > 2 * len(block.text))
    return not surely or (is_wordy and not any(map(str.isdigit, block.text[:12])))


def is_teaser(box: Box, sheet: Sheet, *, surely: bool = False) -> bool:
    """Tell whether a box opens with a linked title, and has a few lines and one paragraph at most."""
    blocks = sheet.blocks[box.start : min(box.end, box.start + _TEASER_BLOCKS)]
    has_title = any(is_linked_title(block, surely=surely) for block in blocks[:_TITLE_REACH])
    return has_title and sum([block.size > PARAGRAPH for block in blocks]) <= 1


def is_one_of_a_list(block: Block, sheet: Sheet) -> bool:
    """Tell whether the records beside a block's own have a line like it, which says something else."""
    near = sheet.blocks[max(block.index - _RECORD_REACH, 0) : block.index + _RECORD_REACH]
    like = [each for each in near if each.box.path == block.box.path and each.box.parent is not block.box.parent]
    return any(each.text != block.text for each in like)


def assign_roles(sheet: Sheet) -> None:
    for block in sheet.blocks:
        box, parent = block.box, block.box.parent
        if not block.role and parent is not None:
            block.role = _BY_TAG.get(box.tag) or (Role.HEADING if parent.tag in HEADINGS else Role.TEXT)
            if (box.own_zones | parent.own_zones) & Zone.TABS and _is_tab_label(block):
                block.role = Role.LABEL


def _is_tab_label(block: Block) -> bool:
    """A tab shows a part of this page. One that links to another page is navigation."""
    if block.role in (Role.CODE, Role.HEADING) or block.size > _LONGEST_TAB * max(len(block.items), 1):
        return False
    if block.links:
        return all(item.get("href", "")[:1] in "#" for item in block.items if isinstance(item.tag, str))
    return not ends_sentence(block.text)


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
    for _ in range(_FIGURE_DEPTH):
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
    if any(text.role or text.is_links or text is sheet.headline for text in texts):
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


def find_layout(sheet: Sheet) -> None:
    """Set the sheet's `layout` and `units`. A table of cards or of posts is neither."""
    for box in sheet.wrappers:
        if box.tag in ("td", "li") and box.count > 1:  # one cell or item holds the story
            sheet.layout.add(next(outer for outer in box.outwards() if outer.tag not in PARTS))
    for box in sheet.boxes if sheet.layout else ():
        if box.parent in sheet.layout and box.tag in PARTS:
            sheet.layout.add(box)
    if boxes := [box for box in sheet.boxes if box.count > 1 and (box.tag in _UNITS or box.own_zones & Zone.TABLE)]:
        contents = _Contents(sheet)
        for box in boxes:
            is_outermost = not sheet.units or sheet.units[-1].end <= box.start
            if is_outermost and not (sheet.headline and box.holds(sheet.headline)) and contents.make_a_unit(box):
                sheet.units.append(box)


class _Contents:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, blocks = sheet, sheet.blocks
        self._size, self._linked = Sums([block.size for block in blocks]), Sums([block.linked for block in blocks])
        item_roles, row = (Role.ITEM, Role.CODE), Role.ROW
        self._items = Sums([block.role in item_roles or block.box.tag == "p" for block in blocks])
        self._rows = Sums([block.role is row for block in blocks])

    def make_a_unit(self, box: Box) -> bool:
        blocks, size = self._sheet.blocks, self._size
        if box.tag == "aside":
            return box not in self._sheet.wrappers and self._linked.of(box) * 3 <= size.of(box)
        if box.tag in ("ol", "ul"):
            return self._items.of(box) >= _ITEM_SHARE * box.count
        if box.tag != "table":
            return True
        if self._rows.of(box) < (2 if blocks[box.start].role in (Role.ROW, Role.LABEL) else _MANY_ROWS):
            return False
        # A block that is more than half of the table lies across its middle.
        middle = bisect_right(size.before, size.before[box.start] + size.of(box) / 2) - 1
        return blocks[middle].size <= max(_LONGEST_ROW, size.of(box) / 2)
