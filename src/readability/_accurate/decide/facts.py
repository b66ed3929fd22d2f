"""The facts of a page about one thing stay, wherever they stand. A label and its value stay or go together."""

from ..._dom.prose import PARAGRAPH
from ..._dom.trace import Verdict
from ..._markup.zones import Furniture
from ..score.facts import find_pairs
from ..sheet import Block, PageType, Role, settle
from .extent import Body

_LIKELY, _UNLIKELY, _POSSIBLE = 0.25, 0.15, 0.08
_FEWEST_ALONE = 2  # facts that are expected, on a page with no text
_BESIDE_A_STORY = (Furniture.ASIDE, Furniture.CREDITS, Furniture.PROMOTION)

_FACT = Verdict("fact", "a fact about the page's subject, such as its price, date or place", keeps=True)
_NO_FACT = Verdict("fact", "a short line that scores low both as text and as a fact, as a button does")


def keep_facts(body: Body) -> None:
    sheet = body.sheet
    if sheet.entries or sum([block.fact for block in body.blocks]) <= (0 if body.kept() else _FEWEST_ALONE):
        return
    count = len(body.blocks)
    pairs = find_pairs(body.outline, count, count) if body.page_type is PageType.DETAIL else find_pairs(body.outline)
    said = {block.text for block in (*body.kept(), *filter(None, [sheet.headline]))}
    for block in body.blocks[: sheet.posts[0].start if sheet.posts else None]:
        if block is not (unit := pairs.get(block, [block]))[0]:
            continue
        text, chance = " ".join([each.text for each in unit]), max([each.fact for each in unit])
        bar = max([_bar(each, body) for each in unit]) if chance else 1
        if chance < min(bar, _UNLIKELY) and all(_is_doubtful_line(each, body) for each in unit):
            settle([each for each in unit if each.kept], _NO_FACT)
        elif any(each.kept for each in unit) or (chance > bar and text not in said):
            settle([each for each in unit if not each.kept], _FACT)
            said.add(text)
            is_pair = len(unit) > 1 and (chance > _POSSIBLE or body.page_type is PageType.DETAIL)
            sheet.pairs += [unit] if is_pair and set(unit).isdisjoint(sheet.offer) else []
            above = body.blocks[block.index - 1]
            if block.verdict is _FACT and above.role is Role.HEADING and above.is_open and not above.is_furniture:
                settle([above], _FACT)


def _bar(block: Block, body: Body) -> float:
    """For a phone or under a name, less will do. A story's credits are fields, and its sidebar is not its own."""
    headline, words = body.sheet.headline, body.sheet.words
    if words.phrases("reading_time").find(block.text):
        return 1
    if body.page_type is PageType.ARTICLE:
        is_credit = any(words.opens(kind, block.text) for kind in ("by", "published", "updated"))
        return 1 if is_credit or block.furniture in _BESIDE_A_STORY else _LIKELY
    is_under = headline is not None and 0 < block.index - headline.index < 3
    is_phone = any((item.get("href") or "").startswith("tel:") for item in block.items)
    is_eased = (is_under or is_phone) and body.page_type is PageType.DETAIL and not block.is_furniture
    return _POSSIBLE if is_eased else _LIKELY


def _is_doubtful_line(block: Block, body: Body) -> bool:
    is_line = block.size < PARAGRAPH and block.role in (Role.TEXT, Role.ITEM)
    return is_line and block.score <= body.bar and body.page_type is PageType.DETAIL
