"""The last look at what is kept, for what a reader sees at once: repeats, labels of controls, and empty sections."""

from ..._dom.prose import introduces
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.zones import Zone
from ..sheet import Block, PageType, Role, settle
from .extent import HEADLINE, Body

_OPENING, _SLIDE, _LONGEST_SECTION = 3, 8, 30  # blocks
_WORD, _LABEL, _LONG_COPY = 8, 40, 60
_LEEWAY = 3.5  # how far under the bar a heading and its lost text may score together, in log-odds; links get none
_VERBATIM = Zone.TABLE | Zone.QUOTE
_NUMBER = pattern(r"\d+")
_SIGNS = pattern(r"[|·•<>«»‹›/,.:;()\[\]、。]{1,2}|0?1 / \d+|0?1/\d\d+")  # "* * *" and "1/2" are the author's

_COPY = Verdict("copy", "repeats what is kept")
_CONTROL = Verdict("control", "the label of a control, a counter, or bare signs")
_SECTION = Verdict("section", "what stands under a heading that is kept", keeps=True)
_DANGLING = Verdict("dangling", "a heading, label or rule with nothing kept after it")


def polish(body: Body) -> None:
    """Code, tables, quotations, facts and posts may say anything. Manuals repeat themselves, and entries each other."""
    sheet, flow = body.sheet, [block for block in body.sheet.flow if block.kept and block not in body.sheet.offer]
    owners = {block: each.start for each in sheet.posts + sheet.entries for block in body.blocks[each.start : each.end]}
    firsts: dict[tuple[int | None, str], Block] = {}
    offered = {block.text for block in sheet.offer}
    paired = {block for pair in sheet.pairs for block in pair}
    may_repeat, title = body.page_type is PageType.DOCUMENTATION or sheet.posts, sheet.title.casefold()
    for before, block in zip(flow[:1] + flow, flow if len(flow) > 1 else (), strict=False):
        is_step = block.verdict is not None and block.verdict.rule == "recipe"
        is_verbatim = (is_step and block.size < _LONG_COPY) or (block.is_in(_VERBATIM) and not block.linked)
        if is_verbatim or block in paired or not block.text or block.role in (Role.CODE, Role.LINKS, Role.ROW):
            continue
        first = block if may_repeat else firsts.setdefault((owners.get(block), block.text), block)
        may_be_title = len(firsts) <= _OPENING or (block.role is Role.HEADING and not sheet.declared.steps)
        if block not in owners and may_be_title and not may_repeat and block.text.casefold() == title:
            settle([block], HEADLINE)
        elif block not in owners and block.size < _LABEL and _is_control(block, before, body):
            settle([block], _CONTROL)
        elif block.text in offered:
            settle([block], _COPY)
        elif first is not block and (block.size > _WORD if block in owners else _is_copy(block, before, firsts, body)):
            leads = is_step or block.score > first.score or block.role is Role.HEADING
            is_likelier = leads and block.box.path != first.box.path and not first.is_in(Zone.LIST)
            is_better = block.linked > first.linked if block in owners else is_likelier
            settle([first if is_better and first.kept else block], _COPY)
    after = None
    for block in reversed(flow):  # from the end, since a heading may stand over another
        if block.kept and block not in owners and _is_bare(block, after, body, is_first=block is flow[0]):
            settle([block], _DANGLING)
        after = block if block.kept else after


def _is_control(block: Block, before: Block, body: Body) -> bool:
    shape = _NUMBER.sub("N", block.text)
    is_fact = before.role is Role.LABEL or introduces(before.text or shape) or introduces(shape)  # "Format: Print"
    is_line = body.favor != "recall" and block.role in (Role.TEXT, Role.CAPTION) and (block.links > 0 or not is_fact)
    return is_line and (bool(_SIGNS.fullmatch(block.text)) or body.sheet.words.is_only("control", shape))


def _is_copy(block: Block, before: Block, firsts: dict[tuple[int | None, str], Block], body: Body) -> bool:
    """An author may repeat a paragraph, as a refrain or in each section, and two procedures may share a step."""
    first, group = firsts[None, block.text], body.outline.groups[block.index]
    is_refrain = block.box.tag in ("p", "li") and block.box.parent is first.box.parent
    if before.text == block.text:
        return block.size >= _LONG_COPY or not is_refrain
    if block.box.path != first.box.path:  # a second layout
        return block.size >= _LONG_COPY and not block.is_in(Zone.LIST) and block.role is not Role.ITEM
    slide = body.within(group) if group.count <= _SLIDE and not (before.kept and block.is_in(Zone.LIST)) else []
    is_clone = all(firsts.get((None, each.text), each) is not each for each in slide if each.kept)
    is_stray = block.role is Role.CAPTION or (group.holds(first) and not is_refrain)
    return (is_clone and any(each.size >= _LONG_COPY for each in slide)) or (is_stray and block.size >= _LONG_COPY)


def _is_bare(block: Block, after: Block | None, body: Body, *, is_first: bool) -> bool:
    """Tell whether a rule, a heading or a closing label has nothing after it. A likely section comes back instead."""
    if block.role is Role.RULE:
        return is_first or after is None or after.role is Role.RULE
    if after is None or block.links or body.favor == "recall":
        is_label = block.role is Role.HEADING or (0 < block.size < _LABEL and introduces(block.text))
        return is_label and not (is_first or block.links or body.favor == "recall")
    is_over = after.role is Role.RULE or (after.role is Role.HEADING and after.box.tag <= block.box.tag)
    if block.role is not Role.HEADING or not is_over:
        return False
    section = body.blocks[block.index + 1 : min(after.index, block.index + _LONGEST_SECTION)]
    least = 2 * body.bar - _LEEWAY - block.score
    likely = [each for each in section if each.score > (max(least, body.bar) if each.is_links else least)]
    lost = [each for each in likely if each.is_open and not (each.is_furniture or each.controls or block.is_furniture)]
    if is_lost := len(lost) * 2 > len(section):
        settle(lost, _SECTION)
    return not is_lost and (bool(section) or block.is_furniture)  # the page itself may have two in a row
