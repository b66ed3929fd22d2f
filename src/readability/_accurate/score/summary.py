"""What a page's body is like as a whole, from which its type and the confidence in it are told."""

from collections import Counter
from itertools import takewhile

from ..._dom.patterns import pattern
from ..._dom.prose import LINE, SENTENCE
from ..._markup.furniture import Furniture
from ..read.prices import has_price
from ..sheet import Box, Role, total_size
from .forest import probability
from .outline import Outline

_PRICE_LENGTH = 30
_BEFORE_HEADLINE, _AFTER_HEADLINE = 4, 40  # blocks
_CLOCK = pattern(r"\d:\d\d")


def body_features(outline: Outline) -> dict[str, float]:
    """Describe the blocks that the scores favour."""
    body = [block for block in outline.blocks if block.score > 0] or outline.blocks
    count, total = len(body), total_size(body)
    roles = [block.role for block in body]
    records = [outline.record[block.box] for block in body]
    span = outline.blocks[body[0].index : body[-1].index + 1]
    prices = [block for block in span if block.size < _PRICE_LENGTH and has_price(block.text)]
    lines = [block for block in span if block.size < LINE]
    by_group: Counter[Box] = Counter()
    for block in body:
        by_group[outline.groups[block.index]] += block.size
    by_path: Counter[int] = Counter()
    for group, size in by_group.items():
        by_path[group.path] += size
    main = max(by_path, key=by_path.__getitem__)
    like = [group for group in by_group if group.path == main]
    return {
        "body's text": total,
        "body's block length": total / count,
        "body's link density": sum([block.linked for block in body]) / total,
        "body's prose density": sum([outline.prose_sizes[block.index] for block in body]) / total,
        "body's headings": roles.count(Role.HEADING) / count,
        "body's code": roles.count(Role.CODE) / count,
        "body's items": roles.count(Role.ITEM) / count,
        "body's records": len(set(records)),
        "body's share in records": 1 - records.count(None) / count,
        "body's kinds of block": len({block.box.path for block in body}),
        "body's share of its span": count / len(span),
        "body's share in comments": sum([block.size for block in body if block.furniture is Furniture.COMMENTS])
        / total,
        "body before its comments": sum(
            [block.size for block in takewhile(lambda each: each.furniture is not Furniture.COMMENTS, body)]
        ),
        "comments on the page": sum([block.furniture is Furniture.COMMENTS for block in outline.blocks]),
        "body's share in its largest group": max(by_group.values()) / total,
        "like groups in the body": len(like),
        "like groups' share of the body": sum(by_group[group] for group in like) / total,
        "blocks between like groups": (like[-1].end - like[0].start - sum(box.count for box in like)) / len(like),
        "lines with a time": sum([":" in block.text and bool(_CLOCK.search(block.text)) for block in lines]),
        "repeated short lines": len(lines) - len({block.text for block in lines}),
        "body's prices": len(prices),
        "body's controls": sum([block.controls for block in span]),
        "body's repeats": 1 - len({block.text for block in span}) / len(span),
        "headline's length": outline.sheet.headline.size if outline.sheet.headline else 0,
        "body's linked lines in records": sum(
            [record is not None and block.linked * 2 > block.size for block, record in zip(body, records, strict=True)]
        ),
        "body's text outside records": total_size(block for block in body if not outline.record[block.box]),
        **_price_features(outline),
    }


def _price_features(outline: Outline) -> dict[str, float]:
    """A product has one price near its headline, where a listing has many, each in a record."""
    top = outline.sheet.headline.index if outline.sheet.headline else outline.top.start
    near = outline.blocks[max(top - _BEFORE_HEADLINE, 0) : top + _AFTER_HEADLINE]
    prices = [block for block in near if block.size < SENTENCE and has_price(block.text)]
    own = [block for block in prices if (record := outline.record[block.box]) is None or record.start <= top]
    return {
        "prices near the headline": len(prices),
        "blocks to its own price": min([abs(block.index - top) for block in own], default=_AFTER_HEADLINE),
        "buttons to buy": outline.sheet.buy_buttons,
        "controls near the headline": sum([block.controls for block in near]),
    }


def result_features(outline: Outline) -> dict[str, float]:
    """Say how well what is kept agrees with the scores."""
    kept = right = expected = 0.0
    for block in outline.blocks:
        mass = probability(block.score) * block.size
        expected += mass
        if block.kept:
            kept += block.size
            right += mass
    return {
        "kept text": kept,
        "entries": len(outline.sheet.entries),
        "posts": len(outline.sheet.posts),
        "kept share of the page": kept / outline.size.total,
        "expected precision": right / (kept or 1),
        "expected recall": right / expected,
        "expected F1": 2 * right / (kept + expected),
    }
