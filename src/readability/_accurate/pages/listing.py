"""A listing: its entries, the parts that they keep, what each is called and where it leads."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from ..._constructs.meanings import ENTRY, MARK
from ..._constructs.pictures import is_decoration, is_placeholder
from ..._dom.node import Child, Element, Node, subtree
from ..._dom.page import tag_name
from ..._dom.reading import opening_text
from ..._dom.trace import Verdict
from ..._extraction import EntryHeader
from ..._markup.zones import Furniture, Zone
from ..assemble import Copier, as_line
from ..decide.extent import Body
from ..describe.evidence import Evidence
from ..describe.lead_picture import address_of
from ..prices import is_price_line
from ..read.elements import elements_of
from ..read.parts import is_prose
from ..score.forest import probability
from ..score.records import (
    Row,
    around_bodies,
    as_records,
    as_siblings,
    best_boxes,
    kind_of,
    outermost,
    place_of,
    rows_of,
)
from ..sheet import Block, Box, PageType, Record, Role, Sheet, Sums, settle, total_size

_FEWEST_ENTRIES = 3
_LIKELY = 0.1  # the chance above which a block speaks for the record that holds it
_AROUND_A_PRICE = range(-2, 2)  # blocks
_LONGEST_COUNTED = 400  # letters of one block
_MOST_OF_A_ROW = 0.7
_LESSER_ROW = 0.25  # the share of the best row's worth from which another is taken too
_LONGEST_TAIL = 8  # blocks that follow a title in no box of their own
_COMPARED = 40  # records, and blocks of each
_NEARLY_ALL = 0.75

_LEAST_COVERED = 0.25  # the share of the likely text that the entries must hold
_PART_LEEWAY = 0.5  # how far under the bar a part of the entries may score, in log-odds
_SHORTEST_TITLE = 8
_FEWEST_PRICED, _MANY = 4, 8

_ENTRY = Verdict("entry", "part of an entry of the listing", keeps=True)
_NO_FACT = Verdict("entry", "a part of the entries that scores low in most, as a button does", is_final=False)
_AROUND = Verdict("entry", "furniture, links or a doubtful line beside the entries, such as a filter", is_final=False)

_NOT_AN_ENTRY = ("#", "javascript:", "mailto:", "tel:")
_LONGEST_TITLE = 200
_CARD_DEPTH = 6  # boxes up to a link around a whole card


def find_entries(sheet: Sheet) -> list[Record]:
    """Return the row of like records, each with a link, that holds most of the likely text.

    The model doubts short texts. So a price speaks for its card, and failing all else, a linked heading does.
    """
    rows = _like_rows(sheet)
    priced = {block.index + step for block in sheet.blocks if is_price_line(block) for step in _AROUND_A_PRICE}
    below = sheet.blocks[sheet.headline.index + 1 :] if sheet.headline else []
    titles = {block.index for block in below if block.role is Role.HEADING and block.is_links}
    return _RowJudge(sheet, priced).best(rows) or _RowJudge(sheet, titles).best(rows)


def _like_rows(sheet: Sheet) -> list[Row]:
    boxes = [box for box in sheet.boxes if not (_is_head_row(box) or (sheet.headline and box.holds(sheet.headline)))]
    rows = (tuple(outermost(row)) for kind in (place_of, kind_of, as_siblings) for row in rows_of(boxes, kind))
    return [list(row) for row in dict.fromkeys(rows) if len(row) >= _FEWEST_ENTRIES]


def _is_head_row(box: Box) -> bool:
    return box.tag == "tr" and all(tag_name(cell) == "th" for cell in box.element.iterchildren("*"))


def _widened(row: Row) -> Row:
    """Take the largest box around each that holds no other, unless that is unlike the others' and holds much more."""
    wider = [record.box for record in around_bodies(row)]
    like = Counter([box.path for box in wider])
    pairs = zip(wider, row, strict=True)
    return [box if like[box.path] > 1 or box.count <= inner.count + 2 else inner for box, inner in pairs]


def _with_tails(row: Row) -> list[Record]:
    """In a flat list, such as one of `<dt>` and `<dd>`, what stands between two titles belongs to the first."""
    records = as_records(row)
    tails = {one.box: other.start - one.end for one, other in pairwise(records) if one.box.parent is other.box.parent}
    short = {box: tail for box, tail in tails.items() if tail <= _LONGEST_TAIL}
    # Lines that come before the first and not after the last, as days do, stand over their entries.
    are_heads = row and (box := row[0].parent) and box.start < row[0].start and box.end == row[-1].end
    if not are_heads and sum(map(bool, short.values())) > _MOST_OF_A_ROW * len(tails) > 0:
        usual = Counter(short.values()).most_common(1)[0][0]
        for record, after in zip_longest(records, records[1:]):
            limit = min((record.box.parent or record.box).end, after.start if after else record.end + usual)
            record.end = min(record.end + short.get(record.box, usual), limit)
    return records


def _unseen_furniture(blocks: list[Block]) -> list[Furniture]:
    """What holds nearly all of the page is its wrapper, which a script shows, or which is named after its pager."""
    counts = Counter([block.furniture for block in blocks])
    most = _NEARLY_ALL * (len(blocks) - counts[Furniture.DIALOG])
    return [Furniture.DIALOG, *(kind for kind in (Furniture.HIDDEN, Furniture.MENU) if counts[kind] < most)]


class _RowJudge:
    """Weighs rows of boxes as entries. The `vouched` blocks, by their indexes, are likely whatever their scores."""

    def __init__(self, sheet: Sheet, vouched: set[int]) -> None:
        self._blocks = blocks = sheet.blocks
        unseen = _unseen_furniture(blocks)
        least = (2 * _LIKELY * (block.index in vouched) for block in blocks)
        chances = map(max, [probability(block.score) for block in blocks], least)
        leads = [
            chance * (block.furniture not in unseen) - _LIKELY for block, chance in zip(blocks, chances, strict=True)
        ]
        self._gain = Sums([lead * min(block.size, _LONGEST_COUNTED) for lead, block in zip(leads, blocks, strict=True)])
        self._likely = Sums([lead > 0 for lead in leads])
        pictured = {picture.index for picture in sheet.pictures if picture.links or picture.is_in(Zone.LINK)}
        self._links = Sums([bool(block.links or block.linked or block.index in pictured) for block in blocks])

    def best(self, rows: list[Row]) -> list[Record]:
        candidates = [_widened(row) for row in rows if sum(self._likely.each(row)) > 1 and self._has_links(row)]
        return _with_tails(best_boxes(candidates, self._worth, lesser=_LESSER_ROW))

    def _has_links(self, row: Row) -> bool:
        return sum(map(bool, self._links.each(row))) >= _MOST_OF_A_ROW * len(row)

    def _worth(self, row: Row) -> float:
        records = _with_tails(row)
        worth = sum(map(self._gain.of, records))
        worth *= math.pow(len(row), 0.2)  # twenty cards are better entries than the five rows that they stand in
        likeness = self._likeness(records)
        worth *= 0.15 if likeness < 0.2 else 0.4 + 0.6 * likeness  # unlike boxes are the sections of the page
        return worth * 0.6 if _are_lines_of_records(records) else worth

    def _likeness(self, records: list[Record]) -> float:
        """Return the mean share of their kinds of block that neighbours have in common."""
        own = (self._blocks[each.start : min(each.end, each.start + _COMPARED)] for each in records[:_COMPARED])
        kinds = [{(block.box.tag, block.box.names.first) for block in blocks} for blocks in own]
        return sum([len(one & other) / len(one | other) for one, other in pairwise(kinds)]) / (len(kinds) - 1)


def _are_lines_of_records(records: list[Record]) -> bool:
    """Single lines, a few to a parent, are more likely the parts of larger entries."""
    are_lines = sum([each.end - each.start for each in records]) < 1.5 * len(records)
    return are_lines and len({each.box.parent for each in records}) > max(len(records) / 6, 1)


def settle_entries(body: Body) -> None:
    entries, kept = find_entries(body.sheet), body.kept_sizes()
    inside = [body.blocks[entry.start : entry.end] for entry in entries]
    # Many entries, or some with prices, are the point of their page, however long the text that goes with them.
    are_priced = sum([any(map(is_price_line, blocks)) for blocks in inside]) >= _FEWEST_PRICED
    is_covered = sum(map(kept.of, entries)) >= _LEAST_COVERED * kept.total
    if not entries or not (is_covered or are_priced or len(entries) >= _MANY):
        return
    listed = set(chain.from_iterable(inside))
    settle([block for block in body.kept() if block not in listed and _is_trimming(block)], _AROUND)
    _settle_parts(inside, body)
    kept = body.kept_sizes()
    body.sheet.entries = [entry for entry in entries if kept.of(entry)]


def _settle_parts(entries: list[list[Block]], body: Body) -> None:
    """All entries keep the same parts: the title, the longest, a price, and whatever else scores well in most."""
    parts: defaultdict[int, list[Block]] = defaultdict(list)
    around = next(box for box in entries[0][0].box.outwards() if box.holds(entries[-1][-1]))
    for block in chain.from_iterable(entries):
        if block is not body.sheet.headline and not block.is_in(Zone.DIALOG | Zone.HIDDEN, unlike=around):
            parts[block.box.path].append(block)
    repeats = Counter([block.text for part in parts.values() for block in part])
    titles = {next((block for block in entry if block.linked > _SHORTEST_TITLE), None) for entry in entries}
    longest = max(parts.values(), key=total_size, default=None)
    for part in parts.values():
        lead = sum([block.score - body.bar for block in part]) / len(part)
        is_title = part[0].role is Role.HEADING or len(titles.intersection(part)) * 2 > len(part)
        for block in part:
            is_button = repeats[block.text] * 2 > len(entries) and lead < 0
            is_fact = not is_button and (is_title or part is longest or lead > -_PART_LEEWAY)
            block.kept = is_fact or is_price_line(block) or (block.kept and is_prose(block))
            block.verdict = _ENTRY if block.kept else _NO_FACT


def _is_trimming(block: Block) -> bool:
    is_doubtful_line = block.score < 0 and block.role is not Role.HEADING and not is_prose(block)
    return is_doubtful_line or block.is_furniture or block.role is Role.LINKS or _is_head_row(block.box)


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
    outer = [box.element for box in islice(block.box.outwards(), _CARD_DEPTH) if box.tag == "a"]
    for element in (*outer[:1], *inner):
        href = element.get("href", "").strip()
        if href and not href.lower().startswith(_NOT_AN_ENTRY):
            yield Link(block, element, href, block.text if element in outer else opening_text(element))


def _titles(entries: list[list[Block]], links: list[dict[Link, int]]) -> list[Block]:
    """The title is the same part of every entry: the one that reads most like a name in all of them together."""
    repeats = Counter([block.text for blocks in entries for block in blocks])
    ratings: dict[Block, float] = {}
    parts: defaultdict[int, dict[int, float]] = defaultdict(dict)  # by path, the best rating in each entry
    for number, (blocks, own) in enumerate(zip(entries, links, strict=True)):
        leads = {link.block: own[link] for link in sorted(own, key=own.__getitem__) if link.text}
        for place, block in enumerate(blocks):
            is_name = not is_price_line(block) and block.size <= _LONGEST_TITLE
            marks = 6 * (block.role is Role.HEADING) + 3 * is_name + leads.get(block, 0) + 2 / (place + 1)
            letters = min(2 * sum(map(str.isalpha, block.text)) / len(block.text), 1)  # a rank or a date has few
            ratings[block] = marks * letters / repeats[block.text] ** 0.3  # a button says the same in all
            parts[block.box.path][number] = max(ratings[block], parts[block.box.path].get(number, 0))
    # A part that few entries have, such as a badge, counts for less.
    means = {path: sum(found.values()) / (len(found) + 0.5) for path, found in parts.items()}
    return [max(blocks, key=lambda block: (means[block.box.path], ratings[block])) for blocks in entries]


def _picture(blocks: list[Block]) -> Element | None:
    images = (each for block in blocks if block.images for each in elements_of(block) if tag_name(each) == "img")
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
    everywhere = Counter([href for own in links for href in {link.href for link in own}])
    uses = Counter([link.href for own in links for link in own])
    # An entry's own link leads where no other's does, and is there again on its picture.
    rated = [{link: 3 + min(uses[link.href], 2) if everywhere[link.href] == 1 else 1 for link in own} for own in links]
    kept = [[block for block in flow if block.kept and block.text] for flow in flows.values()]
    found = []
    for (box, flow), blocks, own, title in zip(flows.items(), kept, rated, _titles(kept, rated), strict=True):
        main = max(own, key=lambda link: own[link] + 2 * (link.block is title and link.text != ""), default=None)
        is_part = main and main.block is title and main.text not in ("", title.text)
        link, name = (main.element, main.text) if main and is_part else (None, title.text)
        picture = _picture(flow)
        image = "" if picture is None or is_placeholder(source := address_of(picture)) else addresses.resolve(source)
        header = EntryHeader(name, addresses.resolve(main.href) if main else "", image, _shown_text(flow, box))
        found.append(EntryParts(header, title, link, picture, blocks))
    return found


def read_bare_links(evidence: Evidence) -> list[EntryHeader]:
    """Return the entries of a listing that is only lists of short links, which are read as one block each."""
    if evidence.page_type is not PageType.LISTING:
        return []
    lists = (block.box.element for block in evidence.nearby.kept if block.role is Role.LINKS)
    links = ((opening_text(link), link.get("href", "")) for each in lists for link in each.iter("{*}a"))
    found = ((text, evidence.head.addresses.resolve(href)) for text, href in links if text)
    return [EntryHeader(text, url, "", text) for text, url in found if url]


def entry_item(entry: EntryParts, copier: Copier) -> Node:
    """The title is the item's one link. Its facts follow a line each, then its paragraphs and its picture."""
    header, title = entry.header, as_line(entry.title, copier)
    if header.url:
        link = next((node for node in subtree(title) if entry.link is not None and node.source is entry.link), title)
        link.tag, link.attrs = "a", {"href": header.url}
    others = [block for block in entry.blocks if block is not entry.title]
    is_story = sum(map(is_prose, others)) > 2 or any(block.role is Role.CODE for block in others)
    children: list[Child] = [Node("p", {}, [title]) if is_story else title]
    for block in others:
        if block.role is Role.CODE:
            children += ("\n", Node("pre", {}, copier.block(block)))
        else:
            line = as_line(block, copier, links=is_story)
            children += ("\n", Node("p", {}, [line])) if is_story else (Node("br", {}, []), "\n", line)
    if header.image and entry.picture is not None:
        picture = Node("img", {"src": header.image, "alt": ""}, [])
        children += (Node("p", {}, [picture]),) if is_story else (Node("br", {}, []), picture)
    return Node("li", {MARK: ENTRY}, children)
