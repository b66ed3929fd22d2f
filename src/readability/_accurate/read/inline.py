"""Reads what an element's names say, and the text of one block with its links, pictures and controls."""

import string
from itertools import islice, takewhile
from typing import NamedTuple

from ..._constructs.formulas import DRAWN_BY_KATEX, stated_tex
from ..._constructs.media import DRAWING_ATTRIBUTES, background_of, player_of
from ..._constructs.notes import POPUP_NOTE
from ..._constructs.pictures import is_decoration
from ..._constructs.spelling import spelling_of
from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import PARAGRAPH, SENTENCE, on_one_line, size_of, words_in
from ..._dom.reading import first_children, first_inside, has_inside, opening_text
from ..._dom.tags import BLOCKS, CELLS, EMBEDS, FORMATTING, HEADINGS, UNSEEN, names
from ..._dom.trace import Verdict
from ..._markup.aria import Aria, aria_of
from ..._markup.hiding import HIDING_ATTRIBUTES, UNSEEN_LABEL, Hidden, Hiding, is_panels_title
from ..._markup.names import Names, Stems, class_of, split_name
from ..._markup.zones import TABBED, Zone, named_zones
from ..sheet import Block, Role, Sheet

_NOT_IN_A_SECTION = names("a article button form")
_OF_A_MEMBER = frozenset(".(")  # as in the id "method.share" of a reference page
_LONGEST = 200

_CONTROLS = names("button canvas input map meter progress select textarea")
_SILENT = UNSEEN - {"iframe"} | names("base link meta noscript svg")
MEDIA = names("amp-img amp-anim amp-youtube audio img math mjx-container video") | set(EMBEDS)
FORMULAS = names("math mjx-container script")
# Kept with their block, but not read. lxml puts what follows an `<embed>` inside it.
_OPAQUE = MEDIA - {"embed"} | names("rp rt")
SPECIAL = _CONTROLS | _SILENT | _OPAQUE | {"embed"}
_COMMON = BLOCKS | FORMATTING | SPECIAL | names("br label picture source span sup time")
TELLING_ATTRIBUTES = DRAWING_ATTRIBUTES | HIDING_ATTRIBUTES  # without these, an element is what its tag and class say
_TITLED = HEADINGS | names("dt summary th")
_MOST_CONTROLS = 20  # past these, a block is a form
_LONGEST_NUMBER = 4
_SHORTEST_QUESTION = 12
_SHORTEST_NOTE = 20
_WORDS_REACH, _FIGURE_REACH = 3, 5  # elements

_NOT_TEXT = Verdict("control", "a control, a drawing or a fallback, not text to read")

_SHOW_THEMSELVES = names("a img math video") | set(EMBEDS)

_PICTURE_TOOL = Stems("download|enlarge|full-?size|hi(?:gh)?-?res|zoom")


def _is_named_after_heading(element: Element, tag: str, name: str) -> bool:
    """Generators make a section's id from its heading, so `id="comments"` may be a section about comments."""
    if tag in HEADINGS or tag == "dt" or not _OF_A_MEMBER.isdisjoint(name):
        return True
    if tag not in ("section", "div"):
        return False
    children = islice(element.iterchildren("*"), 12)
    heading = next((child for child in children if len(child) or child.text), None)
    if heading is None or tag_name(heading) not in HEADINGS:
        return False
    tags = list(map(tag_name, children))
    title = " ".join(split_name(opening_text(heading)[:_LONGEST].lower()))
    words = split_name(name)
    is_phrase, opens_with_text = len(words) > 1, tags[:1] == ["p"]
    if not _NOT_IN_A_SECTION.isdisjoint(tags) or not (is_phrase or opens_with_text):
        return False
    # A heading may have been reworded since its id was made.
    return all(word in title for word in words) or (tag == "section" and is_phrase and opens_with_text)


class Named(NamedTuple):
    names: Names
    zones: int  # that they give
    may_hide: bool


class PageNames:
    """The names on one page. Elements with the same ones share them."""

    def __init__(self, hiding: Hiding) -> None:
        self._hiding = hiding
        self.known: dict[str | tuple[str, str], Named] = {}

    def of(self, element: Element, tag: str, attrs: dict[str, str]) -> Named:
        classes = class_of(attrs)
        if "id" in attrs or "itemprop" in attrs:
            name = attrs.get("id", "")[:_LONGEST].rstrip(string.digits)
            key = classes, f"{name} {attrs.get('itemprop', '')}"
            named = self.known.get(key) or self.read(key, *key)
            if not (named.zones and _is_named_after_heading(element, tag, name)):
                return named
        return self.known.get(classes) or self.read(classes, classes)

    def read(self, key: str | tuple[str, str], classes: str, others: str = "") -> Named:
        names = Names(classes, others)
        named = self.known[key] = Named(names, named_zones(names), self._hiding.may_hide(names))
        return named


class InlineReader:
    def __init__(self, sheet: Sheet, hiding: Hiding, names: PageNames) -> None:
        self._sheet = sheet
        self._hiding = hiding
        self._names = names

    def read(self, block: Block, lead: str | None) -> str:
        """Return the block's text, which opens with `lead`."""
        parts = [lead] if lead else []
        omitted, known = self._sheet.omitted, self._names.known
        in_link, in_table = False, bool(block.box.zones & Zone.TABLE)
        stack: list[Element | str | int] = [*block.items[::-1]]  # a number ends the link that starts there in `parts`
        while stack:
            item = stack.pop()
            if type(item) is str:
                parts.append(item)
                continue
            if type(item) is int:
                block.linked += size_of(on_one_line("".join(parts[item:])))
                in_link = False
                continue
            element: Element = item  # type: ignore[assignment]
            if tail := element.tail:
                stack.append(tail)
            tag: str = element.tag  # type: ignore[assignment]
            if (tag not in _COMMON and not (tag := tag_name(element))) or element in omitted:
                continue
            attrs = dict(element.items())
            may_spell = attrs and (tag == "img" or in_table or "data-cfemail" in attrs)
            if may_spell and (spelling := spelling_of(element, tag, in_table=in_table)):
                parts.append(self._sheet.spelled.setdefault(element, spelling))
                continue
            if tag in SPECIAL and not self._is_read(element, tag, block, parts):
                continue
            if attrs:
                named, _, may_hide = known.get(classes := class_of(attrs)) or self._names.read(classes, classes)
                is_plain = TELLING_ATTRIBUTES.isdisjoint(attrs)
                if (
                    (may_hide or not is_plain)
                    and (how := self._hiding.of(tag, attrs, named, element.text))
                    and not _is_seen_anyway(element, how, block)
                ):
                    omitted[element] = Verdict("hidden", "a <{}> that is hidden by {}", (tag, how.cause))
                    continue
                if not is_plain and is_drawn_later(element, tag, attrs, block.box.zones):
                    block.images += 1
                    omitted.update(dict.fromkeys(element.iterchildren("*"), _NOT_TEXT))
                block.names = block.names or (named if named.classes else None)
            if tag == "a":
                if block.box.zones & Zone.FIGURE and _is_tool_of_picture(element):
                    omitted[element] = _NOT_TEXT
                    continue
                if not in_link and (in_link := self._is_link(block, attrs)):
                    stack.append(len(parts))
            elif tag == "br" or tag in BLOCKS:
                block.lines += tag not in CELLS
                parts.append(" ")
            if text := element.text:
                parts.append(text)
            stack += element[::-1]
        return "".join(parts)

    def _is_link(self, block: Block, attrs: dict[str, str]) -> bool:
        href = attrs.get("href")
        # A heading that links to its own section, or opens it, is no teaser's title.
        if href is None or (block.box.tag in HEADINGS and href[:1] == "#" and href[1:2].isalnum()):
            return False
        block.links += 1
        if "#" in href:
            self._sheet.markers.append((block, href.partition("#")[2]))
        return True

    def _is_read(self, element: Element, tag: str, block: Block, before: list[str]) -> bool:
        """Count an element that is not plain text, and tell whether to read what it holds."""
        if tag in FORMULAS and (tag != "script" or element.get("type", "").lower().startswith("math/")):
            block.role = Role.FORMULA
            block.images += 1
            return False
        if tag in _OPAQUE or tag == "embed" or (tag == "noscript" and _is_picture(element)):
            block.images += tag != "rp" and tag != "rt"
            return tag == "embed"
        if tag == "button" and _enlarges_picture(element, block):
            labels = (child for child in element.iterchildren("*") if not has_inside(child, "img"))
            self._sheet.omitted.update(dict.fromkeys(labels, _NOT_TEXT))
            return True
        if tag == "button" and (element in self._sheet.asked_for or _holds_content(element, block, before)):
            return True
        if tag == "input" and element.get("type", "").lower() in ("checkbox", "radio"):
            return False  # of a task list, or of tabs
        block.controls += tag in _CONTROLS
        self._sheet.omitted[element] = _NOT_TEXT
        return False


def _is_popup_note(element: Element, block: Block) -> bool:
    is_named = any(POPUP_NOTE.fit(each) for each in (element, *islice(element.iterancestors(), 1)))
    return is_named and block.box.tag in ("li", "p") and len(opening_text(element)) >= _SHORTEST_NOTE


def _is_seen_anyway(element: Element, how: Hidden, block: Block) -> bool:
    """MathML is often hidden behind a drawing of itself, a picture's link and caption from screen readers, and a note
    until its mark is clicked."""
    if how.is_on_screen and block.is_in(Zone.CAPTION) and not (element.tail or "").strip():
        return len(opening_text(element)) >= _SHORTEST_NOTE
    if _is_popup_note(element, block):
        return True
    if element.get("aria-hidden") == "true" and has_inside(element, "img"):
        return _is_picture(element)
    is_only_form = DRAWN_BY_KATEX.fit(element) and element.getprevious() is None  # drawn with no MathML before it
    return is_only_form or any(tag_name(child) == "math" for child in element)


def _is_picture(element: Element) -> bool:
    return has_inside(element, "img") and not opening_text(element, UNSEEN | {"svg"})


def _is_tool_of_picture(link: Element) -> bool:
    """Tell whether a link downloads or enlarges the picture beside it, and is no part of a sentence."""
    if (link.get("download") is None and not _PICTURE_TOOL.fit(link)) or has_inside(link, "img"):
        return False
    around = list(islice(link.iterancestors(), _FIGURE_REACH))
    is_alone = not words_in(f"{around[0].text or ''}{link.tail or ''}") and len(opening_text(link)) < SENTENCE
    return is_alone and any(tag_name(each) == "figure" and has_inside(each, "img") for each in around)


def _enlarges_picture(button: Element, block: Block) -> bool:
    """Its label may say so."""
    image = next(first_inside(button, "img"), None)
    if image is None or is_decoration(image, "button") or (button.text or "").strip():
        return False
    is_unseen = any(map(UNSEEN_LABEL.fit, first_children(button, 3)))
    return (is_unseen or block.is_in(Zone.FIGURE)) and 0 < len(opening_text(button, UNSEEN | {"svg"})) < SENTENCE


def _holds_content(button: Element, block: Block, before: list[str]) -> bool:
    """A button may be a word of a sentence, a picture that it enlarges, or the title of what it shows."""
    if block.box.tag == "pre" or block.controls > _MOST_CONTROLS or not (len(button) or button.text):
        return False
    parent = button.getparent()
    if parent is None or aria_of(button) is Aria.TAB or _is_picture(button) or TABBED.fit(parent):
        return True
    if block.box.tag in _TITLED or tag_name(parent) in _TITLED:  # beside a title, it is a tool
        is_crowded = len(first_children(parent, _MOST_CONTROLS)) == _MOST_CONTROLS
        return not is_crowded and len(opening_text(parent, UNSEEN | {"button", "svg"})) <= _LONGEST_NUMBER
    if _is_in_a_sentence(button, block, "".join(before[-_WORDS_REACH:]).rstrip()):
        return True
    return is_panels_title(button) and size_of(opening_text(button, UNSEEN | {"svg"})) >= _SHORTEST_QUESTION


def _is_in_a_sentence(button: Element, block: Block, before: str) -> bool:
    """Words follow it, or those before it are left hanging without it. A tool stands after the full stop."""
    around = takewhile(lambda each: each is not block.box.element, islice(button.iterancestors(), _WORDS_REACH))
    is_text = block.box.tag in ("dd", "li", "p")
    if any((each.tail or "").strip() for each in (button, *around)):
        return is_text or bool(before)
    return is_text and before.count(" ") > 1 and before[-1].islower()


def is_drawn_later(element: Element, tag: str, attrs: dict[str, str], zones: int) -> bool:
    """Tell whether an element waits to become a player, a formula or a picture."""
    if tag in _SHOW_THEMSELVES or DRAWING_ATTRIBUTES.isdisjoint(attrs) or (element.text or "").strip():
        return False
    if "url" not in attrs.get("style", "url") and len(DRAWING_ATTRIBUTES.intersection(attrs)) == 1:
        return False
    if player_of(tag, attrs):  # it may ask for consent
        return len(opening_text(element)) < 3 * PARAGRAPH and not has_inside(element, "figcaption", "iframe")
    is_drawn = stated_tex(attrs) or background_of(attrs, in_figure=bool(zones & Zone.FIGURE))
    return bool(is_drawn) and not (opening_text(element) or has_inside(element, "img", "math", "video"))
