"""Content that a browser shows elsewhere than where it stands: in a slot, a streamed place or a frame.

Such a page is read in a copy of its tree, in which those parts have been moved.
"""

from collections.abc import Iterator
from itertools import islice, takewhile

from lxml import etree

from ..._dom.node import Element
from ..._dom.page import Page, load, tag_name, writable
from ..._dom.prose import PARAGRAPH, size_of
from ..._dom.reading import has_inside, opening_text
from ..._dom.regexes import pattern
from ..._dom.tags import HEAD_CONTENT, HEADINGS

_CALL_WITH_TWO_IDS = pattern(r"""\(\s?["']([^"'\s]{1,80})["']\s?,\s?["']([^"'\s]{1,80})["']""")
_SHADOW_ATTRIBUTES = ("shadowrootmode", "shadowroot", "shadowmode")  # the last is that of Chrome's MHTML
_UNWRAPPED = "readability-unwrapped"
_LONGEST_STAND_IN = 40
_MOST_FRAMES = 3
_SCRIPT_END = 8000  # the call follows the function that it calls, and may go on with a list of style sheets
_SCRIPT_REACH = 6  # siblings from a late part to its script


def _is_shadow_root(template: Element) -> bool:
    return any(template.get(name) is not None for name in _SHADOW_ATTRIBUTES)


def arrange(page: Page) -> None:
    """Move each part of the page to where it is shown, and note what stood in for it."""
    if not (any(map(_is_shadow_root, page.all("template"))) or any(_late_parts(page)) or any(_framed_texts(page))):
        return
    page.copy_tree()
    spared = {*(page.scope or ()), *page.excluded, *page.included}
    frames = _fill_streamed_places(page)
    # A host has one shadow root: its first.
    roots = {root.getparent(): root for root in reversed(list(filter(_is_shadow_root, page.all("template"))))}
    slots = [(host, root, list(_slots_of(root))) for host, root in roots.items() if host is not None]
    for host, root, own in slots:
        _fill_slots(host, root, own, page)
        frames += (root, *own)
    for frame in frames:
        frame.tag = "span" if frame in spared else _UNWRAPPED
        frame.attrib.clear()
    for frame, body in list(_framed_texts(page)):
        page.originals.update(dict.fromkeys(body.iter(), page.originals[frame]))
        frame.tag, frame.text, frame[:], body.tag = "div", None, [body], "div"
        del frame.attrib["srcdoc"]
    for root in page.roots:
        etree.strip_tags(root, _UNWRAPPED)
    page.forget_searches()


def _framed_texts(page: Page) -> Iterator[tuple[Element, Element]]:
    """Yield the frames whose `srcdoc` is a text, and not a player or an advert, each with its body."""
    for frame in islice((each for each in page.find("iframe") if each.get("srcdoc")), _MOST_FRAMES):
        inner = load(frame.get("srcdoc", ""))
        for body in islice(inner.all("body") if inner else (), 1):
            etree.strip_elements(body, *HEAD_CONTENT, with_tail=False)  # these would speak for the whole page
            if size_of(opening_text(body)) > 2 * PARAGRAPH:
                yield frame, body


def _slots_of(root: Element) -> Iterator[Element]:
    pending = [root]
    for element in pending:
        for child in element.iterchildren(etree.Element):
            if tag_name(child) == "slot":
                yield child
            if tag_name(child) != "template":  # whose slots are another host's
                pending.append(child)


def _set_aside(place: Element, page: Page) -> None:
    """Keep what a place holds until it is filled in an element of its own, so that `explain()` can still tell of it."""
    stand_in = place.makeelement("span")
    stand_in.text, place.text = writable(place.text), None
    stand_in.extend(place[:])
    place.append(stand_in)
    page.stand_ins.append(stand_in)
    page.originals[stand_in] = page.originals[place]


def _fill_slots(host: Element, root: Element, slots: list[Element], page: Page) -> None:
    """What has no slot stays where it is."""
    named = {slot.get("name", ""): slot for slot in reversed(slots)}
    filled: set[Element] = set()

    def add(name: str, part: Element) -> None:
        if (slot := named[name]) not in filled:
            filled.add(slot)
            _set_aside(slot, page)
        slot.append(part)

    def add_text(text: str | None) -> None:
        if text and (text.strip() or named[""] in filled):
            add("", loose := host.makeelement(_UNWRAPPED))
            loose.text = writable(text)

    if "" in named:
        add_text(host.text)
        host.text = None
    for child in host[:]:
        tail = child.tail if "" in named else None
        if tail:
            child.tail = None
        name = child.get("slot", "") if tag_name(child) else None
        if child is not root and name in named:
            add(name, child)
        add_text(tail)


def _late_parts(page: Page) -> Iterator[tuple[str, Element]]:
    """A server sends a late part hidden at the end of the body, with a script that names it and its place."""
    for root in page.roots:
        for parent in (root, *root.iterchildren("{*}body")):
            for box in parent.iterchildren("{*}div", "{*}table"):
                # Rows and cells come in a table of their own.
                parts = islice(box.iter("*"), 3) if box.get("hidden") is not None else ()
                part = next((each for each in parts if each.get("id")), None)
                if part is not None and (place := _place_of(part.get("id", ""), box)):
                    yield place, part


def _place_of(name: str, box: Element) -> str:
    for script in islice(box.itersiblings(etree.Element), _SCRIPT_REACH):
        if tag_name(script) == "script":
            for first, second in _CALL_WITH_TWO_IDS.findall((script.text or "")[-_SCRIPT_END:]):
                if name in (first, second) and first != second:
                    return str(second if name == first else first)
    return ""


def _fill_streamed_places(page: Page) -> list[Element]:
    """Return the elements that only framed a place or a part."""
    wanted, frames = dict(_late_parts(page)), []
    for place in [each for each in page.all("*") if each.get("id") in wanted] if wanted else ():
        part = wanted.pop(place.get("id", ""), None)
        if part is not None and part not in (place, *place.iterancestors()):
            if tag_name(place) == "template":
                _gather_fallback(place)
                frames.append(place)
            _set_aside(place, page)
            part.tail = None
            place.append(part)
            frames.append(part)
    return frames


def _gather_fallback(place: Element) -> None:
    """Move into an empty placeholder what stands in after it. Comments mark where that starts and ends."""
    found = list(takewhile(lambda sibling: tag_name(sibling) not in ("", "template"), place.itersiblings()))
    before, after = place.getprevious(), (found[-1] if found else place).getnext()
    rest = None
    if before is None or after is None or tag_name(before) or tag_name(after):
        # A tree may have lost its comments. Then only elements that are all but empty stand in, and no loose text.
        small = [] if _has_tail(place) else list(takewhile(_is_stand_in, found))
        found = small[: next((count for count, each in enumerate(small, 1) if _has_tail(each)), None)]
        if not found:
            return
        rest, found[-1].tail = writable(found[-1].tail), None
    place.text, place.tail = writable(place.tail), rest
    place.extend(found)


def _has_tail(element: Element) -> bool:
    return bool((element.tail or "").strip())


def _is_stand_in(element: Element) -> bool:
    is_content = tag_name(element) in HEADINGS or has_inside(element, "img")
    return not is_content and len(opening_text(element)) < _LONGEST_STAND_IN
