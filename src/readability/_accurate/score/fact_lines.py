"""What the trees know of a short line that may be a fact about the page's one thing, such as its pay, date or place."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from ..._dom.prose import PARAGRAPH, introduces
from ..._dom.regexes import pattern
from ..._markup.zones import Furniture
from ..prices import has_price
from ..read.parts import is_linked_title, is_prose
from ..sheet import Block, Role, Sums
from .forest import Features
from .outline import Outline

_BEFORE, _AFTER = 15, 200  # blocks around the headline
_NEAR = 30
_LEAST_ODDS, _FAIR_ODDS = -5.5, -2.5  # that a page is about a thing: for a look near its headline, and further
_HOPELESS = -4  # of a block's score
_LONGEST = 2 * PARAGRAPH
_LONGEST_LABEL = 40
_NO_LABEL = (Role.CODE, Role.LINKS, Role.ROW)
_UNSEEN = (Furniture.DIALOG, Furniture.HIDDEN)

CLOCK = pattern(r"\d:\d\d")
_NUMBER = pattern(r"\d+")
_LABELLED = pattern(r"[^:：]{2,40}(?::\s|：).")


def anchor_of(outline: Outline) -> int:
    """Return the place of the headline, or else of the story."""
    return outline.sheet.headline.index if outline.sheet.headline else outline.story.start


def _around(outline: Outline, after: int, before: int = _BEFORE) -> list[Block]:
    top = anchor_of(outline)
    near = outline.blocks[max(top - before, 0) : top + after]
    return [block for block in near if block is not outline.sheet.headline and block.furniture not in _UNSEEN]


def find_pairs(outline: Outline, before: int = _BEFORE, after: int = _AFTER) -> dict[Block, list[Block]]:
    """Map each block of a label and its values to all of them."""
    blocks = _around(outline, after, before)
    pairs: dict[Block, list[Block]] = {}
    for at, label in enumerate(blocks[:-1]):
        if label not in pairs and _is_label_of(label, value := blocks[at + 1], outline):
            unit = [label, value]
            for more in islice(blocks, at + 2, None) if value.box.tag == "dd" else ():
                if more.box.path != value.box.path or more.box.parent is not value.box.parent or more.size > PARAGRAPH:
                    break
                unit.append(more)
            pairs |= dict.fromkeys(unit, unit)
    return pairs


def _is_label_of(label: Block, value: Block, outline: Outline) -> bool:
    is_label = label.size <= _LONGEST_LABEL and label.role not in _NO_LABEL and not _is_labelled(label)
    if not is_label or value.size > PARAGRAPH or introduces(value.text):
        return False
    if value.role not in (Role.TEXT, Role.ITEM, Role.LINKS) or _is_a_plea(label) or _is_a_plea(value):
        return False
    if any(box.tag == "dt" for box in islice(label.box.outwards(), 2)):
        return any(box.tag == "dd" for box in islice(value.box.outwards(), 3))
    group = outline.groups[label.index]
    if introduces(label.text):  # but not of a list, nor one of a run of lines, as in code
        is_line = label.box.path == value.box.path and label.box.names.classes
        return not is_line and group.holds(value) and outline.groups[value.index].tag not in ("ol", "ul")
    # One of a row of like boxes, each of two lines. It takes more of them if the two are alike.
    fewest = 2 if label.box.path != value.box.path else 3
    is_couple = group.count == 2 and group.holds(value) and group.tag not in ("ol", "ul") and label.text[0].isalnum()
    return is_couple and outline.like_records.get(group, 0) >= fewest and not label.is_links


def _is_a_plea(block: Block) -> bool:
    """It asks the reader to share, to sign up or to fill in a field."""
    is_field = block.furniture is Furniture.FORM and block.controls > 0
    return is_field or bool(block.phrase) or block.furniture is Furniture.COMMENTS


def _is_labelled(block: Block) -> bool:
    return (block.role is Role.ROW and len(block.items) == 2) or bool(_LABELLED.match(block.text))


def detail_features(outline: Outline) -> dict[str, float]:
    """A page about one thing has numbers and labels under its headline, where a story has a byline and a date."""
    lines = [block for block in _around(outline, _NEAR) if block.size < PARAGRAPH and not block.furniture]
    after = [block for block in lines if block.index > anchor_of(outline) and not outline.is_neighbour[block.index]]
    numbered = [block for block in after if not block.is_links and _NUMBER.search(block.text)]
    return {
        "lines near the headline": len(after),
        "numbers near the headline": len(numbered),
        "kinds of number near the headline": len({block.box.path for block in numbered}),
        "times near the headline": sum([bool(CLOCK.search(block.text)) for block in numbered]),
        "labels near the headline": sum([_is_labelled(block) or introduces(block.text) for block in lines]),
        "pairs near the headline": len(find_pairs(outline, after=_NEAR)),
    }


def may_have_facts(types: dict[str, float], odds: float = _LEAST_ODDS) -> bool:
    """The page need not be taken for a thing's: a close call must not cost the facts."""
    return max(types["is a detail page"], types["is a product's page"]) > odds


def fact_rows(outline: Outline, table: Features, types: dict[str, float]) -> Iterator[tuple[Block, dict[str, float]]]:
    """Yield each block that is short and near enough to be a fact, with its features."""
    blocks, top, pairs = outline.blocks, anchor_of(outline), find_pairs(outline)
    reach = _AFTER if may_have_facts(types, _FAIR_ODDS) else _NEAR
    short = (block for block in _around(outline, reach) if block.size < _LONGEST and not _is_a_plea(block))
    lines = (block for block in short if block in pairs or not is_prose(block) or _NUMBER.search(block.text))
    near = {block: pairs.get(block, [block]) for block in lines}
    numbers = {block: _NUMBER.findall(" ".join([each.text for each in unit])) for block, unit in near.items()}
    looks = {block: bool(numbers[block]) + (block in pairs or _is_labelled(block)) for block in near}
    telling = Sums([looks.get(block, 0) for block in blocks])
    like: defaultdict[int, list[int]] = defaultdict(list)
    for block, look in looks.items():
        like[block.box.path].append(look)
    means = {path: sum(each) / len(each) for path, each in like.items()}
    for block, unit in near.items():
        if block.score < _HOPELESS - looks[block] or is_linked_title(block, surely=True):
            continue
        text, at = " ".join([each.text for each in unit]), block.index
        group, outer = outline.groups[at], outline.above[outline.groups[at]]
        own = {
            "score": block.score,
            "blocks after the anchor": at - top,
            "prose after the anchor": outline.prose.before[at] - outline.prose.before[top],
            "numbers": len(numbers[block]),
            "longest number": max(map(len, numbers[block]), default=0),
            "share of digits": sum(map(len, numbers[block])) / len(text),
            "has a price": has_price(text),
            "is labelled": len(unit) > 1 or _is_labelled(block),
            "words": text.count(" "),
            "capitals": sum([word[0].isupper() for word in text.split()]) / (text.count(" ") + 1),
            "facts nearby": telling.before[min(at + 4, len(blocks))] - telling.before[max(at - 3, 0)],
            "group's facts": telling.of(group) / group.count,
            "outer group's facts": telling.of(outer) / outer.count,
            "like blocks' facts": means[block.box.path],
        }
        yield block, table.row(at) | types | own
