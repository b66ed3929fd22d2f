"""The facts of a page about one thing stay, wherever they stand. A label and its value stay or go together."""

from ..._dom.prose import PARAGRAPH
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.zones import Furniture, Zone
from ..score.fact_lines import find_pairs
from ..sheet import Block, PageType, Role, settle
from .extent import Body

_SURE, _LIKELY, _UNLIKELY, _POSSIBLE = 0.75, 0.19, 0.12, 0.08
_YEAR = pattern(r"(?:19|20)\d\d")
_BESIDE_A_STORY = (Furniture.ASIDE, Furniture.CREDITS, Furniture.PROMOTION)

FACT = Verdict("fact", "a fact about the page's subject, such as its price, date or place", keeps=True)
_NO_FACT = Verdict("fact", "a short line that scores low both as text and as a fact, as a button does")


def keep_facts(body: Body) -> None:
    sheet, count = body.sheet, len(body.blocks)
    is_thing = body.page_type in (PageType.DETAIL, PageType.PRODUCT)
    likely = [each for each in body.blocks if each.fact > _LIKELY and not each.kept and each.fact > _bar(each, body)]
    # On any other page, a line with a year may be its date, unless other facts go with it.
    are_found = any(each.fact > _SURE or not _YEAR.search(each.text) for each in likely)
    if sheet.entries or not ((are_found or is_thing) if body.kept() else len(likely) > 2):
        return
    pairs = find_pairs(body.outline, count, count) if body.page_type is PageType.DETAIL else find_pairs(body.outline)
    said = {block.text for block in (*body.kept(), *filter(None, [sheet.headline]))}
    for block in body.blocks[: sheet.posts[0].start if sheet.posts else None]:
        if block is not (unit := pairs.get(block, [block]))[0] or not set(unit).isdisjoint(sheet.offer):
            continue
        text, chance = " ".join([each.text for each in unit]), max([each.fact for each in unit])
        bar = max([_bar(each, body) for each in unit]) if chance else 1
        if chance < min(bar, _UNLIKELY) and all(_is_doubtful_line(each, body) for each in unit):
            settle([each for each in unit if each.kept], _NO_FACT)
        elif (is_thing and any(each.kept for each in unit)) or (chance > bar and text not in said):
            is_new = not block.kept
            settle([each for each in unit if not each.kept], FACT)
            said.add(text)
            is_pair = len(unit) > 1 and (is_thing or is_new) and not block.is_in(Zone.TABLE, unlike=body.box)
            sheet.pairs += [unit] if is_pair else []
            above = body.blocks[block.index - 1]
            if is_new and above.role is Role.HEADING and above.is_open and not above.is_furniture:
                settle([above], FACT)


def _bar(block: Block, body: Body) -> float:
    """For a phone or under a name, less will do. A story's credits are fields, and its sidebar is not its own."""
    headline, words = body.sheet.headline, body.sheet.words
    if words.phrases("reading_time").find(block.text):
        return 1
    if body.page_type is PageType.ARTICLE:
        is_credit = any(words.opens(kind, block.text) for kind in ("by", "published", "updated"))
        return 1 if is_credit or block.furniture in _BESIDE_A_STORY else _LIKELY
    if body.page_type is PageType.FORUM:  # its numbers and dates are those of its posts
        return _SURE
    is_under = headline is not None and 0 < block.index - headline.index < 3
    is_phone = any((item.get("href") or "").startswith("tel:") for item in block.items)
    is_eased = (is_under or is_phone) and body.page_type is PageType.DETAIL and not block.is_furniture
    return _POSSIBLE if is_eased else _LIKELY * (1 + block.is_links)  # a link is more often a button


def _is_doubtful_line(block: Block, body: Body) -> bool:
    is_line = block.size < PARAGRAPH and block.role in (Role.TEXT, Role.ITEM)
    return is_line and block.score <= body.bar and body.page_type is PageType.DETAIL
