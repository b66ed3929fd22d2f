"""What each entry of a listing is called, where it leads, and its picture."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import SENTENCE, size_of
from ..._dom.source import first_inside, opening_text
from ..._extraction import EntryHeader
from ..._markup.pictures import is_decoration
from ..._markup.zones import Zone
from ..._semantics.pictures import is_placeholder
from ..read.elements import elements_of
from ..read.prices import has_price
from ..sheet import Block, Box, Role
from .evidence import Evidence
from .picture import address_of

_NOT_AN_ENTRY = ("#", "javascript:", "mailto:", "tel:")
_LONGEST_TITLE = 200
_NEAR = 6  # boxes up to a link around a whole card


class Link(NamedTuple):
    block: Block
    element: Element
    href: str
    text: str


class EntryParts(NamedTuple):
    header: EntryHeader
    title: Block
    link: Element | None  # within the title's block, if it is only a part of that
    picture: Element | None
    blocks: list[Block]  # those that are kept


def _links(block: Block) -> Iterator[Link]:
    inner = [element for element in elements_of(block) if tag_name(element) == "a" and element is not block.box.element]
    outer = (
        [box.element for box in islice(block.box.outwards(), _NEAR) if box.tag == "a"] if block.is_in(Zone.LINK) else []
    )
    for element in (*outer[:1], *inner):
        href = element.get("href", "").strip()
        if href and not href.lower().startswith(_NOT_AN_ENTRY):
            yield Link(block, element, href, block.text if element in outer else opening_text(element))


def _main_link(links: list[Link], everywhere: Counter[str]) -> Link | None:
    """An entry's own link is a heading, is there again on its picture, says much, and leads where no other's does."""
    hrefs = Counter([link.href for link in links])

    def rank(link: Link) -> float:
        is_own = everywhere[link.href] == 1
        says = (
            min(size_of(link.text), SENTENCE) / SENTENCE
            if everywhere[link.text] == 1 and not has_price(link.text)
            else 0
        )
        return 3 * is_own + 2 * (link.block.role is Role.HEADING) + (hrefs[link.href] > 1) + 2 * says

    return max(links, key=rank, default=None)


def _title(blocks: list[Block], links: list[Link], everywhere: Counter[str]) -> tuple[Block, Element | None, str]:
    """Return the block that names an entry, the link in it if that is only a part, and the name. `links` lead to it."""
    named = [link for link in links if link.block in blocks and link.text and everywhere[link.text] <= 2]
    named = [link for link in named if len(link.text) <= _LONGEST_TITLE] or named
    headings = [block for block in blocks if block.role is Role.HEADING and everywhere[block.text] <= 2]
    # The first that is a name, and no label, rank or price.
    wordy = [link for link in named if " " in link.text and not has_price(link.text)]
    link = next((link for link in named if link.block in headings), None) or (
        None if headings else next(iter(wordy or named), None)
    )
    if link is not None:
        return link.block, None if link.text == link.block.text else link.element, link.text
    block = next(iter(headings), None) or next(
        (each for each in blocks if everywhere[each.text] <= 2 and not has_price(each.text)), blocks[0]
    )
    return block, None, block.text


def _picture(blocks: list[Block]) -> Element | None:
    images = (
        image
        for block in blocks
        if block.images
        for item in block.items
        if tag_name(item)
        for image in first_inside(item, "img")
    )
    return next((image for image in images if not is_decoration(image, "")), None)


def _shown_text(flow: list[Block], box: Box) -> str:
    shown = (block for block in flow if block.text and not block.is_in(Zone.DIALOG | Zone.HIDDEN, unlike=box))
    return "\n".join(
        [opening_text(each.box.element, between=" ") if each.role is Role.LINKS else each.text for each in shown]
    )


def read_entries(evidence: Evidence) -> list[EntryParts]:
    sheet, addresses = evidence.sheet, evidence.head.addresses
    owners = sheet.nearest({entry.box for entry in sheet.entries}.__contains__)
    flows: dict[Box, list[Block]] = {entry.box: [] for entry in sheet.entries}
    tails = {index: entry.box for entry in sheet.entries for index in range(entry.box.end, entry.end)}
    for block in sheet.flow:
        owner = owners[block.box] if owners[block.box] in flows else tails.get(block.index)
        if owner is not None:
            flows[owner].append(block)
    links = [[link for block in flow for link in _links(block)] for flow in flows.values()]
    everywhere = Counter([each for own in links for each in {part for link in own for part in (link.href, link.text)}])
    headings = ({block.text for block in flow if block.role is Role.HEADING} for flow in flows.values())
    everywhere |= Counter(chain.from_iterable(headings))
    found = []
    for (box, flow), own in zip(flows.items(), links, strict=True):
        blocks, main = [block for block in flow if block.kept and block.text], _main_link(own, everywhere)
        title, link, name = _title(blocks, [each for each in own if main and each.href == main.href], everywhere)
        picture = _picture(flow)
        image = "" if picture is None or is_placeholder(source := address_of(picture)) else addresses.resolve(source)
        header = EntryHeader(name, addresses.resolve(main.href) if main else "", image, _shown_text(flow, box))
        found.append(EntryParts(header, title, link, picture, blocks))
    return found


def read_bare_links(evidence: Evidence) -> list[EntryHeader]:
    """Return the entries of a listing that is only lists of short links, which are read as one block each."""
    lists = (block.box.element for block in evidence.nearby.kept if block.role is Role.LINKS)
    links = ((opening_text(link), link.get("href", "")) for each in lists for link in each.iter("{*}a"))
    found = ((text, evidence.head.addresses.resolve(href)) for text, href in links if text)
    return [EntryHeader(text, url, "", text) for text, url in found if url]
