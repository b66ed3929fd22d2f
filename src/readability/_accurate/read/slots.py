"""Content that a browser shows elsewhere than where it stands: in a shadow root's slot, or streamed into one."""

from collections.abc import Iterator
from itertools import islice, takewhile

from lxml import etree

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.patterns import pattern
from ..._dom.source import has_inside, opening_text
from ..._dom.tags import HEADINGS

_CALL_WITH_TWO_IDS = pattern(r"""\(\s?["']([^"'\s]{1,80})["']\s?,\s?["']([^"'\s]{1,80})["']""")
_LONGEST_STAND_IN = 40
_SCRIPT_END = 400  # the call follows the function that it calls


def is_shadow_root(template: Element) -> bool:
    return template.get("shadowrootmode", template.get("shadowroot")) is not None


class Slots:
    def __init__(self, page: Page) -> None:
        self.filled: dict[Element, list[Element]] = {}  # a place, and what is shown in its stead
        self.moved: set[Element] = set()
        self.replaced: list[Element] = []  # what stood in until then
        self.shadow_roots = list(filter(is_shadow_root, page.all("template")))
        # A host has one shadow root: its first.
        for root in {root.getparent(): root for root in reversed(self.shadow_roots)}.values():
            self._fill_shadow_slots(root)
        self._fill_streamed_slots(page)

    def _fill(self, place: Element, content: list[Element]) -> None:
        self.filled[place] = content
        self.moved.update(content)

    def _fill_shadow_slots(self, root: Element) -> None:
        host = root.getparent()
        if host is None or any((text or "").strip() for text in (host.text, *(child.tail for child in host))):
            return  # loose text cannot move, so the elements among it stay too
        assigned: dict[str, list[Element]] = {}
        for child in host.iterchildren(etree.Element):
            if child is not root:
                assigned.setdefault(child.get("slot", ""), []).append(child)
        pending = [root] if assigned else []
        for element in pending:
            for child in element.iterchildren(etree.Element):
                if tag_name(child) == "slot" and (content := assigned.pop(child.get("name", ""), None)):
                    self._fill(child, content)
                elif tag_name(child) != "template":  # whose slots are another host's
                    pending.append(child)

    def _fill_streamed_slots(self, page: Page) -> None:
        """A server sends a late part hidden at the end of the body, with a script that names it and its place."""
        wanted = {name: part for part in _hidden_parts(page) if (name := _place_of(part))}
        for place in page.all("*") if wanted else ():
            part = wanted.pop(place.get("id", ""), None)
            if part is not None:
                self._fill(place, [part])
                self.replaced += _fallback(place)


def _hidden_parts(page: Page) -> Iterator[Element]:
    for root in page.roots:
        for parent in (root, *root.iterchildren("{*}body")):
            yield from (part for part in parent.iterchildren("{*}div") if part.get("hidden") is not None)


def _place_of(part: Element) -> str:
    name = part.get("id")
    for script in islice(part.itersiblings(etree.Element), 6 if name else 0):
        if tag_name(script) == "script":
            for first, second in _CALL_WITH_TWO_IDS.findall((script.text or "")[-_SCRIPT_END:]):
                if name in (first, second) and first != second:
                    return str(second if name == first else first)
    return ""


def _fallback(place: Element) -> list[Element]:
    """Comments mark where the stand-in after an empty placeholder starts and ends."""
    if tag_name(place) != "template":
        return []
    found = list(takewhile(lambda sibling: tag_name(sibling) not in ("", "template"), place.itersiblings()))
    before, after = place.getprevious(), (found[-1] if found else place).getnext()
    if before is not None and after is not None and not tag_name(before) and not tag_name(after):
        return found
    # A tree may have lost its comments. Then the stand-in is known by being all but empty.
    return list(takewhile(_is_stand_in, found))


def _is_stand_in(element: Element) -> bool:
    is_content = tag_name(element) in HEADINGS or has_inside(element, "img")
    return not is_content and len(opening_text(element)) < _LONGEST_STAND_IN
