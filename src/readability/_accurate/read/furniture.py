"""Finds a page's furniture. Menus and the footer are passed over unread; the rest is marked, as evidence for later."""

from bisect import bisect_left
from collections import Counter
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.prose import LINE, SENTENCE, ends_sentence
from ..._dom.reading import first_children, first_inside, has_inside, opening_text
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.aria import Aria, aria_of
from ..._markup.names import Names
from ..._markup.zones import FURNITURE_ZONES, Furniture, Landmark, Zone, declared_zones, furniture_in, landmark_of
from ..lexicon.calendar import calendar_of
from ..lexicon.phrases import Lexicon
from ..sheet import Block, Box, Role, Sheet, Sums, total_size
from .parts import is_prose

_HAS_OWN_FOOTER = ("{*}article", "{*}main", "{*}blockquote", "{*}figure", "{*}section")
_MANY_LINKS = 30
_WORDS_A_LINK, _LETTERS_A_LINK = 5, 60
_FEW_PARAGRAPHS = 5
_SHORT_LINE = 300
_COUNTED = pattern(r"\d{1,4} \w|\w+ \(\d{1,4}\)\Z")
_MOST_LINES = 40
_STORY_SHARE = 0.4

_NAVIGATION = Verdict("navigation", "marked up as navigation")
_FOOTER = Verdict("footer", "the footer of the page")

_BANNER_DEPTH = 4  # boxes
_MOST_BLOCKS, _LONGEST = 30, 3000
_MOST_TRIED = 12


class Landmarks:
    """Recognises menus and the page's footer."""

    def __init__(self, page: Page) -> None:
        self.hold_main = page.ancestors_of("h1", "main")
        self._asked_for = set(page.scope or ())

    def judge(self, element: Element, tag: str, attrs: dict[str, str], named: Names, zones: int) -> Verdict | None:
        if element in self.hold_main or element in self._asked_for:
            return None
        match landmark_of(tag, attrs, named, zones):
            case Landmark.MENU if not _labels_tabs(element):
                return _NAVIGATION if self.hold_main or not _has_paragraphs(element) else None
            case Landmark.NAMED_MENU if not _labels_tabs(element) and _is_mostly_links(element):
                return _NAVIGATION
            case Landmark.FOOTER if _ends_the_page(element):
                return _FOOTER
        return None


def _labels_tabs(menu: Element) -> bool:
    return any(aria_of(child) in (Aria.TAB, Aria.TAB_LIST) for child in first_children(menu, 1))


def _has_paragraphs(element: Element, count: int = 3) -> bool:
    return len(list(islice(element.iter("{*}p"), count))) == count


def _is_mostly_links(element: Element) -> bool:
    """Tell a site's menu from a restaurant's, or from a wrapper that is only named after one."""
    links = len(list(islice(element.iter("{*}a"), _MANY_LINKS)))
    if links in (0, _MANY_LINKS):
        return links > 0 and not _has_paragraphs(element, _FEW_PARAGRAPHS)
    words = letters = 0
    for piece in map(str.split, element.itertext()):
        words, letters = words + len(piece), letters + sum(map(len, piece))
        if words >= _WORDS_A_LINK * links or letters >= _LETTERS_A_LINK * links:
            return False
    return True


def _ends_the_page(footer: Element) -> bool:
    """Tell the page's footer from an article's, which may hold its notes."""
    if next(footer.iterancestors(*_HAS_OWN_FOOTER), None) is not None:
        return False
    return not any(part.tag == "ol" or part.get("id") for part in islice(footer.iter("p", "ol"), 3))


def spare_wrappers(sheet: Sheet) -> None:
    """What holds the headline, or the story that follows it, is no furniture whatever it is called."""
    tops = [box for box in sheet.boxes if box.parent is sheet.boxes[0]]  # the body, or what `root` matched
    story = _holders_of_story(sheet)
    sheet.wrappers.update(tops, story, sheet.headline.box.outwards() if sheet.headline else ())
    dialogs = find_consent_boxes(sheet)
    for box in dialogs:
        box.own_zones |= Zone.DIALOG
    inner = sheet.boxes[sheet.boxes.index(story[0]) + 1 :] if story else []
    # Amid the story, a policy's tables and sections are named for cookies, and ask for nothing.
    topics = [box for box in inner if box.own_zones & Zone.DIALOG and box.end < story[0].end]
    topics = [box for box in topics if _is_a_topic(box, sheet)]
    for box in topics:
        box.own_zones &= ~Zone.DIALOG
    if dialogs or topics or any(box.own_zones & FURNITURE_ZONES for box in sheet.wrappers):
        for box in sheet.boxes:
            if box in sheet.wrappers:
                box.own_zones &= ~FURNITURE_ZONES
            box.zones = box.own_zones | (box.parent.zones if box.parent else 0)


def _is_a_topic(box: Box, sheet: Sheet) -> bool:
    is_titled = any(word in sheet.title.lower() for word in box.names.words if len(word) > 3)
    if not (is_titled or box.tag == "table" or has_inside(box.element, "table")):
        return False
    is_declared = declared_zones(box.tag, dict(box.element.items())) & Zone.DIALOG
    return not (is_declared or box.zones & Zone.HIDDEN or has_inside(box.element, "a", "button", "input"))


def _holders_of_story(sheet: Sheet) -> list[Box]:
    """Return the boxes around the first prose after the headline that hold a good share of all that follows."""
    start = sheet.headline.index + 1 if sheet.headline else 0
    prose = [block for block in sheet.blocks[start:] if is_prose(block)]
    follows_headline = sheet.headline and prose and prose[0].index == start
    if not follows_headline:  # then a dialog is not the story's own box
        prose = [block for block in prose if not block.is_in(Zone.DIALOG)]
    if not prose:
        return []
    # Comments may outweigh the story, and are not it.
    prose = [block for block in prose if not block.is_in(Zone.COMMENTS, unlike=prose[0].box)]
    places, sizes = [block.index for block in prose], Sums([block.size for block in prose])
    held = {box: bisect_left(places, box.end) for box in prose[0].box.outwards()}
    return [box for box, count in held.items() if count > 2 and sizes.before[count] >= _STORY_SHARE * sizes.total]


def mark_furniture(page: Page, sheet: Sheet) -> None:
    for block in sheet.flow:
        block.furniture = furniture_in(block.box.zones)
        if 0 < block.size < _SHORT_LINE and not block.furniture and block.role != Role.CODE:
            block.phrase = sheet.words.furniture(block.text)
    headings = [block for block in sheet.blocks if block.role is Role.HEADING]
    headings = [block for block in headings if block.phrase == "comments" or _COUNTED.match(block.text)]
    with_form = page.ancestors_of("textarea") if headings else set()
    for heading in headings:
        for block in () if heading.furniture else _comments_under(heading, sheet, with_form):
            block.furniture, block.phrase = Furniture.COMMENTS, None


def _comments_under(heading: Block, sheet: Sheet, with_form: set[Element]) -> list[Block]:
    """Readers' comments have a count, a form or dates. A manual's section on comments has none of these."""
    box = heading.box
    while box.count == 1 and box.parent is not None:
        box = box.parent
    is_counted = any(map(str.isdigit, heading.text)) and "." not in heading.text
    if box in sheet.wrappers:
        return []
    if heading.phrase == "comments" and (is_counted or box.element in with_form):
        return sheet.blocks[heading.index : box.end]
    lines = [
        block
        for block in sheet.blocks[heading.index + 1 : min(box.end, heading.index + _MOST_LINES)]
        if block.size < LINE and block.role is not Role.HEADING
    ]
    dated = [line for line in lines if any(map(str.isdigit, line.text)) and not ends_sentence(line.text)]
    if heading.phrase != "comments" and len(dated) > 1:  # "10 lamps" has a count too, over lines with prices
        dated = [line for line in dated if calendar_of(sheet.words.language).relative_time(line.text)]
    is_dated = any(count > 1 for count in Counter([line.box.path for line in dated]).values())
    return sheet.blocks[heading.index : box.end] if is_dated else []


def accepts(control: Element, words: Lexicon) -> str:
    """Return the label of a button or a link if it accepts something, or else ""."""
    label = opening_text(control) or control.get("value", "")
    return label if len(label) < LINE and words.opens("accept", label) else ""


def find_consent_boxes(sheet: Sheet) -> list[Box]:
    about = (
        block
        for block in sheet.blocks
        if block.size > SENTENCE
        and not block.box.zones & (Zone.DIALOG | Zone.ARTICLE)
        and sheet.words.mentions("consent", block.text)
    )
    found = []
    for block in islice(about, _MOST_TRIED):
        for box in islice(block.box.outwards(), _BANNER_DEPTH):
            is_large = box.count > _MOST_BLOCKS or total_size(sheet.blocks[box.start : box.end]) > _LONGEST
            if is_large or box in sheet.wrappers:
                break
            if any(accepts(control, sheet.words) for control in first_inside(box.element, "a", "button", "input")):
                found.append(box)
                break
    return found
