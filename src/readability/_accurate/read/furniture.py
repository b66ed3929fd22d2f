"""The one definition of furniture: what its markup or its opening words set apart from a page's content.

Menus and the page's footer are passed over unread. Other furniture is only marked, as evidence for the later stages.
"""

from functools import cache
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.tags import names
from ..._trace import Verdict
from .. import zones
from ..lexicon import Lexicon
from ..sheet import Block, Box, Names, Role, Sheet
from .roles import is_prose

_MENU_ROLES = names("menu menubar navigation search toolbar")
_FOOTER_NAMES = names("footer page-footer site-footer")
_HAS_OWN_FOOTER = ("{*}article", "{*}main", "{*}blockquote", "{*}figure", "{*}section")
_MANY_LINKS = 30
_WORDS_A_LINK, _LETTERS_A_LINK = 5, 60
_FEW_PARAGRAPHS = 5

_BY_ZONE = {
    zones.DIALOG: "dialog",
    zones.HIDDEN: "hidden",
    zones.COMMENTS: "comments",
    zones.PROMOTION: "promotion",
    zones.MENU: "navigation",
    zones.CREDITS: "credits",
    zones.FOOTER: "footer",
    zones.ASIDE: "aside",
    zones.FORM: "form",
}

LINE = " line"  # ends the name of a kind that is known by its words
_SHORT_LINE = 300
_STORY_SHARE = 0.4

_NAVIGATION = Verdict("navigation", "marked up as navigation")
_FOOTER = Verdict("footer", "the footer of the page")


class Landmarks:
    """Recognises menus and the page's footer."""

    def __init__(self, page: Page) -> None:
        self.hold_main = page.ancestors_of("h1", "main")
        self._asked_for = set(page.scope or ())

    def judge(self, element: Element, tag: str, attrs: dict[str, str], named: Names) -> Verdict | None:
        if element in self.hold_main or element in self._asked_for:
            return None
        role = attrs.get("role")
        if role == "tablist" or (role == "presentation" and _labels_tabs(element)):
            return None
        if tag == "nav" or role in _MENU_ROLES:
            may_hold_story = not self.hold_main and _has_paragraphs(element)
            return None if may_hold_story or _labels_tabs(element) else _NAVIGATION
        if tag == "footer" or role == "contentinfo" or named.first in _FOOTER_NAMES or attrs.get("id") in _FOOTER_NAMES:
            return _FOOTER if _ends_the_page(element) else None
        if named.zones & zones.MENU and "tabs" not in named.words and _is_mostly_links(element):
            return _NAVIGATION
        return None


def _labels_tabs(menu: Element) -> bool:
    return any(child.get("role") in ("tab", "tablist") for child in islice(menu.iterchildren("*"), 1))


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
    blocks, headline = sheet.blocks, sheet.headline
    prose = [block for block in blocks[headline.start + 1 if headline else 0 :] if is_prose(block)]
    if not (prose and headline and prose[0].start == headline.start + 1):
        prose = [block for block in prose if not block.box.zones & zones.DIALOG]
    # Comments may outweigh the story, and are not it.
    prose = [block for block in prose if not block.box.zones & ~prose[0].box.zones & zones.COMMENTS]
    needed = _STORY_SHARE * sum([block.size for block in prose])
    box: Box | None = prose[0].box if prose else None
    held = count = 0
    while box is not None:
        while count < len(prose) and prose[count].start < box.end:
            held += prose[count].size
            count += 1
        if count > 2 and held >= needed:
            sheet.wrappers.add(box)
        box = box.parent
    sheet.wrappers.update(
        box for box in sheet.boxes if box.parent is sheet.boxes[0]
    )  # the body, or what `root` matched
    box = headline.box if headline else None
    while box is not None:
        sheet.wrappers.add(box)
        box = box.parent
    if any(box.own_zones & zones.FURNITURE for box in sheet.wrappers):
        for box in sheet.boxes:
            if box in sheet.wrappers:
                box.own_zones &= ~zones.FURNITURE
            box.zones = box.own_zones | (box.parent.zones if box.parent else 0)


def mark_furniture(page: Page, sheet: Sheet, lexicon: Lexicon) -> None:
    kinds = {bits: _kind_of_zones(bits) for bits in {block.box.zones for block in sheet.flow}}
    for block in sheet.flow:
        block.furniture = kinds[block.box.zones]
        if 0 < block.size < _SHORT_LINE and not block.furniture and block.role != Role.CODE:
            block.furniture = f"{kind}{LINE}" if (kind := lexicon.furniture(block.text)) else ""
    done = 0
    with_form = cache(lambda: page.ancestors_of("textarea"))
    for block in sheet.blocks:
        if block.furniture == f"comments{LINE}" and block.role is Role.HEADING and block.start >= done:
            for comment in _comments_under(block, sheet, with_form()):
                comment.furniture, done = "comments", comment.start


def _comments_under(heading: Block, sheet: Sheet, with_form: set[Element]) -> list[Block]:
    """Readers' comments have a count or a form. A manual's section on comments has neither."""
    box = heading.box
    while box.end - box.start == 1 and box.parent is not None:
        box = box.parent
    is_counted = any(map(str.isdigit, heading.text)) and "." not in heading.text
    if box in sheet.wrappers or not (is_counted or box.element in with_form):
        return []
    return sheet.blocks[heading.start : box.end]


def _kind_of_zones(bits: int) -> str:
    if bits & (zones.CALLOUT | zones.NOTES | zones.FOLDED):
        bits &= ~(zones.ASIDE | zones.FOOTER)
    if bits & zones.TABS:
        bits &= ~zones.MENU
    if bits & zones.LIST:  # items to tick off
        bits &= ~zones.FORM
    if bits & zones.QUOTE:  # the wrapper of a quoted post is named for sharing, and its footer says who spoke
        bits &= ~(zones.PROMOTION | zones.FOOTER | zones.CREDITS)
    if bits & (zones.FIGURE | zones.CAPTION):
        bits &= ~(zones.FOOTER | zones.CREDITS)
    return next((kind for zone, kind in _BY_ZONE.items() if bits & zone), "")
