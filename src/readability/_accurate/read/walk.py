"""Cuts the page into boxes and blocks, in one walk over lxml's tree."""

from collections.abc import Iterator, Set
from typing import TypeAlias

from ..._dom.node import Element
from ..._dom.page import Page, ancestors_of, tag_name
from ..._dom.prose import ends_sentence, on_one_line, size_of, without_soft_hyphens
from ..._dom.reading import PREFORMATTED, first_children, source_text
from ..._dom.tags import BLOCKS, CELLS, HEADINGS, UNSEEN, names
from ..._dom.trace import Verdict
from ..._markup.hiding import Hiding, is_panel, opens_a_panel
from ..._markup.names import NO_NAMES, names_of
from ..._markup.zones import Zone, declared_zones
from ..sheet import Block, Box, Role, Sheet, total_size
from .elements import is_left_open
from .furniture import Landmarks
from .inline import SPECIAL, TELLING_ATTRIBUTES, InlineReader, PageNames, is_drawn_later

_ROOTS = names("body head html")
_BOXES = BLOCKS - {"optgroup", "option"} | _ROOTS
_IN_A_LINE = names("a b code em i img input script span strong svg")
_INLINE = _IN_A_LINE | {"br"}
_NOTHING_INSIDE = SPECIAL - {"embed"} | {"code"}  # blocks in these do not break the line that they are in
_NEVER_THE_STORY = names("a aside dialog figcaption figure footer form header nav")
_MAY_BE_LANDMARK = Zone.MENU | Zone.FOOTER
_INVISIBLE = " \u200b\u200c\u200d\u2060\ufeff"
_NAMED_BY_TOPIC = HEADINGS | CELLS  # `<td class="comment">` is a column of comments, not the readers'
_LONG_FALLBACK = 300  # a `<noscript>` this long is the page's content, for crawlers
_SHORT_HIDDEN = 200
_SENTENCES_OF_A_STORY = 3
_SHORT_LINK = 40
_LINES_IN_A_CELL = 3

_EXCLUDED = Verdict("exclude", "matches a selector in exclude")
_STAND_IN = Verdict("placeholder", "stands in for content that arrives later in the page")

# Reads the inside of a box. It pauses at each box within, and yields the reading of that.
_Reading: TypeAlias = Iterator["_Reading"]


class Walk:
    def __init__(self, page: Page, sheet: Sheet, included: Set[Element], apart: Set[Element]) -> None:
        self._page = page
        self._apart = apart
        self._needed = sheet.asked_for | ancestors_of(included)  # never passed over as furniture
        self._sheet = sheet
        self._hiding = Hiding(sheet.styles)
        self._names = PageNames(self._hiding)
        self._inline = InlineReader(self._sheet, self._hiding, self._names)
        self._landmarks = Landmarks(page)
        self._holders = self._find_holders()
        self._paths: dict[tuple[int, str, str], int] = {}
        self._hidden: dict[Box, Verdict] = {}

    def run(self) -> None:
        page, sheet = self._page, self._sheet
        sheet.omitted.update(dict.fromkeys(page.stand_ins, _STAND_IN) | dict.fromkeys(page.excluded, _EXCLUDED))
        sheet.boxes.append(Box(page.roots[0], "body", None, NO_NAMES, 0, 0, 0))
        stack = [self._read_tops(sheet.boxes[0], page.roots if page.scope is None else page.scope)]
        while stack:
            if inner := next(stack[-1], None):
                stack.append(inner)
            else:
                stack.pop()
        sheet.names = [named.names for named in self._names.known.values()]

    def _find_holders(self) -> set[Element]:
        """Return the elements that are boxes though their tags are not: they hold blocks."""
        page = self._page
        holders = {element for element in self._apart if tag_name(element) not in _NOTHING_INSIDE}
        holders.update(filter(_is_whole_content, page.find("noscript", outside=("noscript",))))
        boxes = list(page.all(*_BOXES))
        page.held += boxes
        inner = [*holders, *boxes, *filter(_ends_paragraph, page.all("br"))]
        unread = set(page.stand_ins)
        for parent in set(map(Element.getparent, inner)):
            while parent is not None and parent.tag not in _BOXES and parent not in holders and parent not in unread:
                if (tag := tag_name(parent)) in _BOXES or (tag in _NOTHING_INSIDE and not is_left_open(parent)):
                    break
                holders.add(parent)
                parent = parent.getparent()
        return holders

    def _read_tops(self, box: Box, elements: list[Element]) -> _Reading:
        """Read the roots of the page, or what was asked for of it."""
        for element in elements:
            tag = tag_name(element)
            if tag in SPECIAL and element not in self._holders:
                continue
            if inner := self._open(element, tag, box):
                yield inner
        self._close(box)

    def _read_children(self, box: Box, children: list[Element], lead: str | None) -> _Reading:
        run: list[Element] = []
        opener, holders, last_break = box.element, self._holders, None
        for child in children:
            tag: str = child.tag  # type: ignore[assignment]
            if tag not in _BOXES and tag not in _INLINE:
                tag = tag_name(child)
            if tag in _BOXES or (child in holders and not self._is_word_with_tooltip(child)):
                if run or (lead and not lead.isspace()):
                    self._add_block(box, opener, lead, run)
                    run = []
                if inner := self._open(child, tag, box):
                    yield inner
                opener, lead = child, child.tail
            elif tag != "br":
                run.append(child)
            elif run and run[-1] is last_break and not (last_break.tail or "").strip():  # a paragraph's end
                self._add_block(box, opener, lead, run[:-1])
                opener, lead, run = child, child.tail, []
            elif run or (lead and not lead.isspace()):
                run.append(last_break := child)
            else:
                opener, lead = child, child.tail
        if run or (lead and not lead.isspace()):
            self._add_block(box, opener, lead, run)
        self._close(box)

    def _open(self, element: Element, tag: str, parent: Box) -> _Reading | None:
        """Make an element's box, and return the reading of its children if that is still to be done."""
        sheet = self._sheet
        children, text = element[:], element.text
        attrs = dict(element.items())
        is_plain = TELLING_ATTRIBUTES.isdisjoint(attrs)  # as most are
        is_drawn = not is_plain and is_drawn_later(element, tag, attrs, parent.zones)
        if not (children or (text and not text.isspace()) or tag == "hr" or is_drawn) or element in sheet.omitted:
            return None
        named, own, hidden = NO_NAMES, declared_zones(tag, attrs), None
        if tag in _NEVER_THE_STORY and is_left_open(element):
            tag, own = "div", 0
        elif (attrs or own) and tag not in _ROOTS:  # whose names describe the page, and no part of it
            named, by_name, may_hide = self._names.of(element, tag, attrs)
            own |= 0 if tag in _NAMED_BY_TOPIC else by_name
            may_be_landmark = own & _MAY_BE_LANDMARK and element not in self._needed
            if may_be_landmark and (verdict := self._landmarks.judge(element, tag, attrs, named, own)):
                sheet.omitted[element] = verdict
                return None
            may_hide = may_hide or tag == "dialog" or not is_plain
            if may_hide and (how := self._hiding.of(tag, attrs, named, text)):
                if _is_folded(element, tag):
                    own |= Zone.FOLDED
                elif element not in self._landmarks.hold_main and not (
                    how.is_on_screen and (tag == "p" or own & Zone.CAPTION)
                ):
                    own |= Zone.HIDDEN
                    hidden = Verdict("hidden", "a <{}> that is hidden by {}", (tag, how.cause))
        path = self._paths.setdefault((parent.path, tag, named.first), len(self._paths) + 1)
        box = Box(element, tag, parent, named, own, path, len(sheet.blocks))
        sheet.boxes.append(box)
        if hidden and not parent.zones & Zone.HIDDEN:
            self._hidden[box] = hidden
        if is_drawn:
            self._add_drawing(box)
            self._close(box)
            return None
        is_one_line = len(children) == 1 and children[0].tag in _IN_A_LINE and children[0] not in self._holders
        if children and not (is_one_line or tag in PREFORMATTED or (tag == "tr" and self._is_plain_row(children))):
            return self._read_children(box, children, text)
        self._add_block(box, element, text, children)
        self._close(box)
        return None

    def _is_word_with_tooltip(self, element: Element) -> bool:
        """Blocks that nobody sees do not break the sentence that goes on after them."""
        if not (element.tail or "").strip():
            return False
        inner = [child for child in element if child.tag in _BOXES or child in self._holders]
        return bool(inner) and all(
            self._hiding.of(tag_name(each), dict(each.items()), names_of(each)) for each in inner
        )

    def _is_plain_row(self, row: list[Element]) -> bool:
        """A row is one block, unless its cells lay out blocks of their own."""
        for cell in row:
            if cell in self._apart:
                return False
            if children := cell[:]:
                tags = [child.tag for child in children]
                if tags.count("br") > _LINES_IN_A_CELL or tags.count("p") > 1 or tag_name(cell) not in CELLS:
                    return False
                if not _BOXES.isdisjoint(set(tags) - {"p"}) or not self._holders.isdisjoint(children):
                    return False
        return True

    def _add_block(self, box: Box, opener: Element, lead: str | None, items: list[Element]) -> None:
        sheet = self._sheet
        block = Block(box, opener, items, len(sheet.blocks))
        text = on_one_line(self._inline.read(block, lead) if items else lead or "")
        is_ascii = text.isascii()
        if text := text if is_ascii else text.strip(_INVISIBLE):
            text = text if is_ascii else without_soft_hyphens(text) or text
            block.text, block.size, block.role = text, len(text) if is_ascii else size_of(text), Role.TEXT
            if box.zones & Zone.LINK or block.linked > block.size:
                block.linked = block.size
            sheet.blocks.append(block)
        elif block.images or box.tag == "hr":
            block.role = block.role or (Role.PICTURE if block.images else Role.RULE)
            sheet.pictures.append(block)
        else:
            if block.controls and sheet.blocks:
                sheet.blocks[-1].controls += block.controls  # what the text before them is about
            return
        sheet.flow.append(block)

    def _add_drawing(self, box: Box) -> None:
        """The box itself is the picture. What it shows until then is passed over."""
        block = Block(box, box.element, (), len(self._sheet.blocks))
        block.role, block.images = Role.PICTURE, 1
        self._sheet.omitted.update(dict.fromkeys(box.element.iterchildren("*"), _STAND_IN))
        self._sheet.pictures.append(block)
        self._sheet.flow.append(block)

    def _close(self, box: Box) -> None:
        blocks = self._sheet.blocks
        box.end = len(blocks)
        if box in self._hidden:
            inside = blocks[box.start :]
            sentences = sum([ends_sentence(block.text) for block in inside])
            if total_size(inside) < _SHORT_HIDDEN and sentences < _SENTENCES_OF_A_STORY:
                self._sheet.omitted[box.element] = self._hidden[box]
                self._forget_inside(box)
        elif box.tag in ("ul", "ol") and box.count > 2 and _is_short_link(blocks[box.start]):
            is_spared = box.own_zones & Zone.TABS or box.element in self._needed
            if not is_spared and all(map(_is_short_link, items := blocks[box.start :])):
                self._merge_links(box, items)

    def _merge_links(self, box: Box, items: list[Block]) -> None:
        """Make one block of a list of short links: it stands or falls as a whole."""
        merged = Block(box, box.element, box.element[:], box.start)
        merged.role, merged.text = Role.LINKS, items[0].text
        merged.size = merged.linked = total_size(items)
        merged.lines = merged.links = sum([item.lines for item in items])
        self._forget_inside(box)
        self._sheet.blocks.append(merged)
        self._sheet.flow.append(merged)
        box.end += 1

    def _forget_inside(self, box: Box) -> None:
        sheet = self._sheet
        inside = {box}
        while sheet.boxes[-1] is not box:
            inside.add(sheet.boxes.pop())
        for blocks in (sheet.blocks, sheet.pictures, sheet.flow):
            while blocks and blocks[-1].box in inside:
                blocks.pop()
        box.end = box.start


def _is_folded(element: Element, tag: str) -> bool:
    """Tell whether a hidden element is a panel that the reader can open."""
    before = next(element.itersiblings("*", preceding=True), None)
    switches = () if before is None else (before, *first_children(before, 2))
    return is_panel(tag, element) or any(map(opens_a_panel, switches))


def _is_short_link(block: Block) -> bool:
    return block.linked >= block.size * 0.9 and block.size <= _SHORT_LINK * block.lines


def _is_whole_content(noscript: Element) -> bool:
    return len(noscript) > 0 and size_of(source_text(noscript, UNSEEN | {"svg"}).strip()) >= _LONG_FALLBACK


def _ends_paragraph(line_break: Element) -> bool:
    """Old pages set a whole story in one `<font>` or `<span>`, with two breaks between its paragraphs."""
    after, parent = line_break.getnext(), line_break.getparent()
    if after is None or after.tag != line_break.tag or parent is None or (line_break.tail or "").strip():
        return False
    return tag_name(parent) in ("font", "span")
