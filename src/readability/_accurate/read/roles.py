"""Gives each block its role, once."""

from ..._dom.prose import PARAGRAPH, SENTENCE, ends_sentence
from ..._dom.tags import HEADINGS
from ..._markup.zones import Zone
from ..._semantics.reading import PREFORMATTED
from ..sheet import Block, Role, Sheet

_BY_TAG = {
    **dict.fromkeys(PREFORMATTED, Role.CODE),
    **dict.fromkeys(HEADINGS, Role.HEADING),
    **dict.fromkeys(("caption", "dt", "legend", "summary"), Role.LABEL),
    **dict.fromkeys(("dd", "li"), Role.ITEM),
    **dict.fromkeys(("th", "tr"), Role.ROW),
}
_LONGEST_TAB = 40
_RECORD_REACH = 6  # blocks


def is_prose(block: Block) -> bool:
    """A paragraph needs no full stop: Thai has none, and many writers leave out the last."""
    return block.size - block.linked >= SENTENCE and (block.size > PARAGRAPH or ends_sentence(block.text))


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
