"""Within the body, what the scores left out comes back, unless there is evidence against it as a whole."""

from collections.abc import Iterator

from ..._dom.prose import ends_sentence, introduces
from ..._trace import Verdict
from .. import zones
from ..read.roles import is_one_of_a_list
from ..sheet import Block, Box, Role, settle
from .extent import SHOWCASES, Body
from .units import is_open

_DENSE = 0.5  # the kept share of a container's text that makes it the body's own
_MOSTLY = 0.6
_HOPELESS = 2.0  # under the bar, in log-odds
_DOUBTFUL = 1.0
_LARGE = 400
_LEAST_INTRODUCTION = 25
_SET_OFF = zones.QUOTE | zones.CALLOUT | zones.FOLDED | zones.NOTES | zones.TABLE

_INSIDE = Verdict("inside", "within the body, with nothing against it", keeps=True)


def _find_holes(body: Body) -> Iterator[tuple[list[Block], Box]]:
    """Yield the blocks of each widest box in which nothing is kept, or else one block, with the group around them."""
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
        others = outline.size.of(around) - sum([block.size for block in hole])
        if kept.of(around) >= _DENSE * others > 0 or body.page_type == "documentation":
            yield hole, around


def fill_holes(body: Body) -> None:
    first = next(block.start for block in body.blocks if block.kept)
    for hole, around in _find_holes(body):
        against = _Hole(body, hole, around, first).evidence()
        settle(hole, Verdict("score", "left out as a whole, since {}", (against,)) if against else _INSIDE)


class _Hole:
    def __init__(self, body: Body, blocks: list[Block], around: Box, first_kept: int) -> None:
        self._body, self._blocks, self._start = body, blocks, blocks[0].start
        self._size = sum([block.size for block in blocks])
        self._below_bar = body.bar - sum([block.score * block.size for block in blocks]) / self._size
        self._is_links = sum([block.linked for block in blocks]) >= self._size * _MOSTLY
        self._is_inside = first_kept < self._start < body.end
        set_off = sum([block.size for block in blocks if block.box.zones & ~around.zones & _SET_OFF])
        self._is_set_off = set_off * 2 > self._size or any(block.role in (Role.CODE, Role.ROW) for block in blocks)

    def evidence(self) -> str:
        """Say what speaks against the hole, if anything does."""
        body, blocks = self._body, self._blocks
        if self._is_inside and (self._is_checklist() or all(map(self._is_cited, blocks))):
            return ""
        if self._is_furniture():
            return "it is marked as furniture"
        if not self._is_inside and not self._closes_the_body():
            return "it is not amid the body"
        if body.page_type in SHOWCASES and self._below_bar > _DOUBTFUL:
            return "it scores far too low"
        # A manual has no advertisements or teasers amid its text.
        if self._is_set_off or body.page_type == "documentation":
            return ""
        if self._size > _LARGE and self._below_bar > _DOUBTFUL:
            return "it is long, and scores far too low"
        if self._is_links:
            return "" if self._are_links_part_of_the_text() else "it is mostly links"
        if sum([block.controls > 0 for block in blocks]) * 3 > len(blocks):
            return "it has controls"
        is_text = any(block.role or block.box.tag == "p" or ends_sentence(block.text) for block in blocks)
        return "it scores far too low" if self._below_bar > (_HOPELESS if is_text else _DOUBTFUL) else ""

    def _is_checklist(self) -> bool:
        """Things to tick off stand in a form, which asks for nothing else and has one button at most."""
        blocks = self._blocks
        is_form = len(blocks) > 1 and all(block.furniture == "form" and not block.links for block in blocks)
        return is_form and sum([block.controls for block in blocks]) <= 1

    def _is_furniture(self) -> bool:
        blocks = self._blocks
        is_sidebar = self._is_inside and not any(block.links for block in blocks) and ends_sentence(blocks[-1].text)
        excused = ("", "aside") if is_sidebar else ("",)
        marked = [block.size for block in blocks if block.furniture not in excused and not self._is_cited(block)]
        return sum(marked) * 2 > self._size

    def _is_cited(self, block: Block) -> bool:
        """The authors in a reading list are part of the text."""
        beside = self._body.blocks[max(block.start - 1, 0) : block.start + 2]
        is_name = block.furniture == "credits" and not any(each.links or each.linked for each in beside)
        return is_name and self._is_inside and is_one_of_a_list(block, self._body.sheet)

    def _closes_the_body(self) -> bool:
        """The body's own container may go on past its last likely block, as with notes or a "See also"."""
        body = self._body
        if not max(body.start, body.box.start) <= self._start < body.box.end:
            return False
        if self._is_set_off and not self._is_links:
            return True
        return body.page_type == "documentation" and (body.box.parent is not None or self._below_bar < _DOUBTFUL)

    def _are_links_part_of_the_text(self) -> bool:
        before, (first, *others) = self._body.blocks[self._start - 1], self._blocks
        if before.kept and introduces(before.text) and before.size > _LEAST_INTRODUCTION:
            return True
        return not others and first.linked < first.size and ends_sentence(first.text)
