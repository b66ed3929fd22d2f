"""Within the body, what the scores left out comes back, unless there is evidence against it as a whole."""

from collections.abc import Iterator

from ..._trace import Verdict
from .. import zones
from ..read.roles import is_prose
from ..script import ends_sentence, introduces
from ..sheet import Block, Box, Role, settle
from .extent import SHOWCASES, Body
from .units import is_open

_DENSE = 0.5  # the kept share of a container's text that makes it the body's own
_MOSTLY = 0.6
_HOPELESS = 2.0  # under the bar, in log-odds
_DOUBTFUL = 1.0
_LARGE = 400

_INSIDE = Verdict("inside", "within the body, with nothing against it", keeps=True)


def find_holes(body: Body) -> Iterator[tuple[Box, list[Block], Box]]:
    """Yield each widest box in which nothing is kept, or else a block's own; its blocks; and the group around it."""
    blocks, outline, kept = body.blocks, body.outline, body.kept_sizes()
    at, end = min(body.start, body.box.start), max(body.end, body.box.end)
    while at < end:
        if not is_open(blocks[at]):
            at += 1
            continue
        box, around = blocks[at].box, outline.groups[at]
        hole = [blocks[at]]
        while not kept.of(around) and around is not outline.root and around not in body.sheet.wrappers:
            box, around, hole = around, outline.above[around], []
        hole = hole or [block for block in blocks[at : box.end] if is_open(block)]
        at = hole[-1].start + 1
        if kept.of(around) >= _DENSE * (outline.size.of(around) - sum([block.size for block in hole])) > 0:
            yield box, hole, around


def fill_holes(body: Body) -> None:
    first = next(block.start for block in body.blocks if block.kept)
    for box, hole, around in find_holes(body):
        is_inside = first < hole[0].start < body.end
        if not _evidence(body, box, hole, around, is_inside):
            settle(hole, _INSIDE)


def _evidence(body: Body, box: Box, hole: list[Block], around: Box, is_inside: bool) -> str:
    size = sum([block.size for block in hole])
    is_sidebar = is_inside and not any(block.links for block in hole) and any(map(is_prose, hole))
    marked = [block for block in hole if block.furniture and not (is_sidebar and block.furniture == "aside")]
    if sum([block.size for block in marked]) * 2 > size:
        return "furniture"
    is_manual = body.page_type == "documentation"
    score = sum([block.score * block.size for block in hole]) / size
    own = hole[0].box.zones & ~around.zones
    is_set_off = own & (zones.QUOTE | zones.CALLOUT | zones.FOLDED | zones.NOTES | zones.TABLE) or any(
        block.role in (Role.CODE, Role.ROW) for block in hole
    )
    linked = sum([block.linked for block in hole])
    if not is_inside:
        if hole[0].start < body.start or not body.box.start <= hole[0].start < body.box.end:
            return "outside"
        if not (is_manual or (is_set_off and linked < size * _MOSTLY)):
            return "edge"
    if body.page_type in SHOWCASES and score < body.bar - _DOUBTFUL:
        return "score"
    if is_set_off:
        return ""
    if size > _LARGE and score < body.bar - _DOUBTFUL and not is_manual:
        return "score"
    if linked >= size * _MOSTLY:
        before = body.blocks[hole[0].start - 1]
        if before.kept and introduces(before.text) and before.size > 25:
            return ""
        if len(hole) == 1 and linked < size and ends_sentence(hole[0].text):
            return ""
        if not is_manual:
            return "links"
    if is_manual:
        return ""
    if sum([block.controls > 0 for block in hole]) * 3 > len(hole):
        return "controls"
    is_text = any(block.role or block.box.tag == "p" or ends_sentence(block.text) for block in hole)
    if score < body.bar - (_HOPELESS if is_text else _DOUBTFUL):
        return "score"
    return ""
