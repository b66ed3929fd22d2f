"""Outside the body, a block needs evidence to get in."""

from collections import defaultdict
from urllib.parse import unquote

from ..._dom.prose import LINE, SENTENCE
from ..._dom.reading import opening_text
from ..._dom.trace import Verdict
from ..._markup.zones import Furniture, Zone
from ..read.parts import is_prose
from ..sheet import Block, Box, PageType, Role, settle
from .extent import Body
from .lookalikes import STRAY

_STANDFIRST_REACH = 8  # blocks after the headline
_MATCHED = 40  # characters that a standfirst shares with the declared description
_STANDFIRST_LEEWAY, _HEADING_LEEWAY, _NAME_LEEWAY = 2.5, 2, 2.5  # how far under the bar they may score, in log-odds
_NOTE_BLOCKS, _NOTES_REACH = 4, 12
_LONGEST_LABEL = 200
_TOOL = 20
_STACKED = 3  # lines that may stand over one part

_STANDFIRST = Verdict("standfirst", "prose between the headline and the body", keeps=True)
_FOOTNOTE = Verdict("footnote", "a note to which the text refers", keeps=True)
_HEADING = Verdict("heading", "the heading or label of text that is kept", keeps=True)
_PART_NAME = Verdict("part-name", "one of like lines that each date or name a part that is kept", keeps=True)


def keep_standfirst(body: Body) -> None:
    headline = body.sheet.headline
    if headline is None:
        return
    opening, has_one = body.sheet.declared.description[:_MATCHED], False
    for block in body.blocks[headline.index + 1 : headline.index + 1 + _STANDFIRST_REACH]:
        if block.kept and is_prose(block):
            break
        if not block.is_open or block.is_furniture or block.size - 2 * block.linked < SENTENCE:
            continue
        if _is_numeric(block) or _rewords(block, headline):
            continue  # a date, or the headline again
        is_declared = len(opening) == _MATCHED and block.text.startswith(opening)
        # After a subtitle, only the declared description can still be the standfirst.
        is_next = not has_one and (block.index == headline.index + 1 or is_prose(block))
        if (is_declared or (is_next and block.score > body.bar - _STANDFIRST_LEEWAY)) and not _is_repeated(block, body):
            settle([block], _STANDFIRST)
            body.start, has_one = min(body.start, headline.index), True
            if is_declared:
                break


def _is_numeric(block: Block) -> bool:
    return sum(map(str.isdigit, block.text)) * 10 > len(block.text)


def _rewords(block: Block, headline: Block) -> bool:
    words = set(headline.text.split())
    return len(words.intersection(block.text.split())) >= 0.8 * len(words) and block.size < 2 * headline.size


def _is_repeated(block: Block, body: Body) -> bool:
    return any(other.kept and other.text.startswith(block.text[:100].rstrip(".…")) for other in body.blocks)


def keep_footnotes(body: Body) -> None:
    """A note is a box to which a kept mark leads; or, where the marks are no links, the notes just after the body."""
    linked = ((block, name) for block, name in body.sheet.markers if block.kept and block.size > 4 * block.linked)
    wanted = {unquote(name): block.index for block, name in linked if name}
    raised = (item for block in body.kept() for item in block.items if item.tag == "sup")
    marks = {text for mark in raised if (text := opening_text(mark).strip("[]()")).isdecimal()}
    for box in body.sheet.boxes if wanted or marks else ():
        if not box.count or body.blocks[box.start].kept:
            continue
        if _is_target(box, wanted, body) or ("1" in marks and _are_notes(box, len(marks), body)):
            settle([block for block in body.within(box) if block.is_open or block.verdict is STRAY], _FOOTNOTE)


def _is_target(box: Box, wanted: dict[str, int], body: Body) -> bool:
    if box.count > _NOTE_BLOCKS or body.blocks[box.start].role is Role.HEADING:
        return False
    names = (each.get(key) for each in (box.element, *box.element[:1]) for key in ("id", "name"))
    return any(wanted.get(name, box.start) < box.start for name in names if name)


def _are_notes(box: Box, marks: int, body: Body) -> bool:
    if not body.end <= box.start < body.end + _NOTES_REACH or box.zones & Zone.COMMENTS:
        return False
    is_counted = box.tag == "ol" and marks == box.count > 1
    is_plain = is_counted and not any(block.is_furniture or block.is_links for block in body.within(box))
    return is_plain or bool(box.own_zones & Zone.NOTES)


def keep_headings(body: Body) -> None:
    blocks, headline = body.blocks, body.sheet.headline
    start = max(body.start - 3, min(headline.index, body.start) if headline else 0)
    # From the end, since a heading may stand over another.
    for block in reversed(blocks[start : body.kept()[-1].index]):
        titled = _titled_by(block, body) if block.is_open and not block.phrase else None
        if titled and block.furniture in (None, titled.furniture):
            settle([block], _HEADING)


def _titled_by(block: Block, body: Body) -> Block | None:
    """Return the kept block whose heading or label this is, if there is one."""
    after = body.blocks[block.index + 1]
    if block.role is Role.LABEL or after.is_in(Zone.FOLDED, unlike=block.box):
        return after if after.kept and block.size < _LONGEST_LABEL else None
    is_first = not any(each.kept for each in body.blocks[max(block.index - 3, 0) : block.index])
    if block.role is not Role.HEADING or (is_first and block.score < body.bar - _HEADING_LEEWAY):
        return None
    is_tool = len(after.text.replace(block.text, "")) < _TOOL  # such as a link to the section, or to edit it
    if not after.kept and is_tool and after.index + 1 < body.end:
        after = body.blocks[after.index + 1]
    if not after.kept or (after.role is Role.HEADING and after.box.tag <= block.box.tag):
        return None
    # The title of a teaser has its own box, which ends before the text goes on.
    return None if block.is_links and body.outline.groups[block.index].end <= block.index + 1 else after


def keep_part_names(body: Body) -> None:
    """Short lines that stand alike before several kept parts stay with them: days, versions, times or names."""
    headline, places = body.sheet.headline, defaultdict[int, list[Block]](list)
    start = headline.index + 1 if headline and headline.index <= body.start else max(body.start - _STACKED, 0)
    for block in body.blocks[start : body.end]:
        places[block.box.path].append(block)
    for lines in places.values():
        # A button or the label of an advertisement says the same each time.
        if all(line.size < LINE for line in lines) and len({line.text for line in lines}) * 2 > len(lines) > 1:
            parts = {line: part for line in lines if (part := _part_after(line, body))}
            # A link is a teaser, unless it is a permalink such as "16:42" or "v3.4".
            own = [line for line in parts if not line.is_links or _is_numeric(line)]
            if len(set(parts.values())) > 1 and len(parts) * 3 >= len(lines) * 2 and len(own) * 2 >= len(lines):
                settle([line for line in parts if line.is_open], _PART_NAME)


def _part_after(line: Block, body: Body) -> Block | None:
    # Around an article, such lines are those of teasers and tools.
    is_foreign = body.outline.is_neighbour[line.index] or not body.box.holds(line)
    is_doubtful = line.score < body.bar - _NAME_LEEWAY and not _is_numeric(line)
    is_tool = line.phrase or line.controls or line.furniture not in (None, Furniture.CREDITS, Furniture.ASIDE)
    if is_tool or (body.page_type is PageType.ARTICLE and (is_foreign or is_doubtful)):
        return None
    group = body.outline.groups[line.index]  # if this ends before the part, it holds nothing but such lines
    after = body.blocks[line.index + 1 : min(line.index + _STACKED, max(group.end - 1, group.start + _STACKED)) + 1]
    part = next((block for block in after if block.kept and block.box.path != line.box.path), None)
    # A line that closes one record does not name the next. But a work in a reading list keeps its author.
    first = body.blocks[group.start]
    closes = part and not group.holds(part) and part.box.path == first.box.path
    return None if closes and (line.furniture is not Furniture.CREDITS or first.linked) else part
