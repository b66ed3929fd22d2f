"""Within the body, what the scores left out comes back, unless there is evidence against it as a whole."""

from collections.abc import Iterator

from ..._constructs.callouts import kind_by_title
from ..._dom.prose import LINE, ends_sentence, introduces
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.zones import Furniture, Zone
from ..read.elements import elements_of
from ..read.parts import is_one_of_a_list
from ..sheet import Block, Box, Role, settle, total_size
from .extent import Body

_DENSE = 0.5  # the kept share of a container's text that makes it the body's own
_MOSTLY = 0.6
_HOPELESS = 2.0  # under the bar, in log-odds
DOUBTFUL = 1.0
_LARGE = 400
_LEAST_INTRODUCTION = 25
_LIST_REACH = 2  # blocks after the body
_SHORTEST_WORK = 20  # a shorter link names a network or a partner
_FILE = pattern(r"(?i)\.(?:csv|docx?|epub|hwpx?|od[pst]|ofd|pdf|pptx?|rar|rtf|wps|xlsx?|zip)(?![\w./-])")
_SET_OFF = Zone.QUOTE | Zone.CALLOUT | Zone.FOLDED | Zone.NOTES | Zone.TABLE

_INSIDE = Verdict("inside", "within the body, with nothing against it", keeps=True)

_KEPT_SHARE = 0.3

_WHOLE = Verdict("whole", "part of a list, table or quotation that is kept", keeps=True)
_NOT_AT_ALL = Verdict("whole", "part of a list, table or quotation of which most is dropped", is_final=False)


def fill_gaps(body: Body) -> None:
    for gap in find_gaps(body):
        if gap.is_amid_kept_text:
            gap.settle(gap.evidence())


def find_gaps(body: Body) -> Iterator["Gap"]:
    """Yield the blocks of each widest box in which nothing is kept, or else one block."""
    blocks, outline, kept = body.blocks, body.outline, body.kept_sizes()
    first = next(block.index for block in blocks if block.kept)
    at, end = min(body.start, body.box.start), min(max(body.end + _LIST_REACH + 1, body.box.end), len(blocks))
    while at < end:
        if not blocks[at].is_open:
            at += 1
            continue
        box, around = blocks[at].box, outline.groups[at]
        gap = [blocks[at]]
        while not kept.of(around) and around is not outline.root and around not in body.sheet.wrappers:
            box, around, gap = around, outline.above[around], []
        gap = gap or [block for block in blocks[at : box.end] if block.is_open]
        at = gap[-1].index + 1
        yield Gap(body, gap, around, first, kept.of(around))


class Gap:
    def __init__(self, body: Body, blocks: list[Block], around: Box, first_kept: int, kept_around: float) -> None:
        self._body, self._blocks, self.start = body, blocks, blocks[0].index
        self._size = total_size(blocks)
        self.below_bar = body.bar - sum([block.score * block.size for block in blocks]) / self._size
        self.is_amid_kept_text = kept_around >= _DENSE * (body.outline.size.of(around) - self._size) > 0
        self.is_inside = first_kept < self.start < body.end
        # The body's own container may go on past its last likely block, as with notes or a "See also".
        self.is_in_container = max(body.start, body.box.start) <= self.start < body.box.end
        # The name of a card or a callout lies in the same box as its text, which is kept.
        opens_callout = around.own_zones & Zone.CALLOUT and around.start == self.start
        self._is_name = bool(around.zones & Zone.LINK or opens_callout)
        self._is_links = sum([block.linked for block in blocks]) >= self._size * _MOSTLY
        set_off = sum([block.size for block in blocks if block.is_in(_SET_OFF, unlike=around)])
        self._is_set_off = set_off * 2 > self._size or any(block.role in (Role.CODE, Role.ROW) for block in blocks)
        self.is_note = self._is_set_off and not self._is_links

    def settle(self, against: str) -> None:
        left_out = Verdict("score", "left out as a whole, since {}", (against,), is_final=False)
        settle(self._blocks, left_out if against else _INSIDE)

    def evidence(self) -> str:
        """Say what speaks against the gap, if anything does."""
        blocks = self._blocks
        if self.is_part_of_the_text():
            return ""
        if self.is_furniture():
            return "it is marked as furniture"
        if not (self.is_inside or (self.is_in_container and self.is_note)):
            return "it is not amid the body"
        if self._body.policy.trusts_scores and self.below_bar > DOUBTFUL:
            return "it scores far too low"
        if self._is_set_off:
            return ""
        if self._size > _LARGE and self.below_bar > DOUBTFUL:
            return "it is long, and scores far too low"
        if self._is_links:
            before = self._body.blocks[self.start - 1]
            opens_section = before.size < LINE and self._body.blocks[self.start - 2].role is Role.HEADING
            is_introduced = before.size > _LEAST_INTRODUCTION and (opens_section or introduces(before.text))
            is_sentence = len(blocks) == 1 and blocks[0].linked < blocks[0].size and ends_sentence(blocks[0].text)
            return "" if (before.kept and is_introduced) or is_sentence else "it is mostly links"
        if sum([block.controls > 0 for block in blocks]) * 3 > len(blocks):
            return "it has controls"
        is_text = any(block.role or block.box.tag == "p" or ends_sentence(block.text) for block in blocks)
        return "it scores far too low" if self.below_bar > (_HOPELESS if is_text else DOUBTFUL) else ""

    def is_part_of_the_text(self) -> bool:
        """These only look like furniture."""
        is_amid = self.is_inside and (self._is_name or self._is_checklist() or self._is_callout() or self._is_cited())
        return is_amid or self._is_own_list()

    def _is_checklist(self) -> bool:
        """Things to tick off stand in a form, which asks for nothing else and has one button at most."""
        blocks = self._blocks
        is_form = len(blocks) > 1 and all(block.furniture is Furniture.FORM and not block.links for block in blocks)
        return is_form and sum([block.controls for block in blocks]) <= 1

    def _is_cited(self) -> bool:
        """The works in a reading list have authors, and unlike teasers no links."""
        near = self._body.blocks[self.start - 1 : self._blocks[-1].index + 2]
        names = (block for block in self._blocks if block.furniture is Furniture.CREDITS)
        return not any(each.linked for each in near) and any(is_one_of_a_list(each, self._body.sheet) for each in names)

    def _is_callout(self) -> bool:
        """An aside that opens with "Caution:" is part of the text, whatever its class."""
        first = self._blocks[0]
        return first.furniture is Furniture.ASIDE and bool(kind_by_title(first.text.partition(":")[0]))

    def is_furniture(self) -> bool:
        blocks = self._blocks
        is_sidebar = self.is_inside and not any(block.links for block in blocks) and ends_sentence(blocks[-1].text)
        marked = [block for block in blocks if block.is_furniture]
        marked = [block for block in marked if not (is_sidebar and block.furniture is Furniture.ASIDE)]
        return total_size(marked) * 2 > self._size

    def _is_own_list(self) -> bool:
        """A text may have a list of files, chapters, amounts or works, even at its end. Teasers lead to its site."""
        body, blocks = self._body, self._blocks
        before = body.blocks[self.start - 1]
        label, items = (blocks[0], blocks[1:]) if _is_label(blocks[0]) else (before, blocks)
        is_near = body.start < self.start <= body.end + _LIST_REACH
        if not (is_near and items) or any(block.is_furniture for block in (label, *items)):
            return False
        hrefs = [href for item in items for element in elements_of(item) if (href := element.get("href"))]
        if len(hrefs) * 3 >= len(items) and all(map(_FILE.search, hrefs)):  # each may have a line for its size
            return _is_label(label) or label.verdict is _INSIDE or len(hrefs) > 1
        is_list = sum([item.lines for item in items]) > 1 and len({item.box.path for item in items}) == 1
        are_counted = all(item.text[0].isnumeric() for item in items) and all(href[0] == "#" for href in hrefs)
        lead_away = all("//" in href and body.sheet.declared.host.removeprefix("www.") not in href for href in hrefs)
        are_works = lead_away and total_size(items) > _SHORTEST_WORK * len(hrefs) > 0
        return is_list and _is_label(label) and (are_counted or are_works)


def _is_label(block: Block) -> bool:
    return not block.links and (block.role in (Role.HEADING, Role.LABEL) or introduces(block.text))


def settle_units(body: Body) -> None:
    kept, size = body.kept_sizes(), body.outline.size
    for unit in body.sheet.units:
        if kept.of(unit) >= _KEPT_SHARE * size.of(unit):
            settle([block for block in body.within(unit) if block.is_open], _WHOLE)
        elif 0 < kept.of(unit) * 2 < kept.total:
            settle([block for block in body.within(unit) if block.kept], _NOT_AT_ALL)
