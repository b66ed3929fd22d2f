"""What the trees know of a page, of a group of blocks, and of one block.

Each function returns its values in the order of the names above it. The names appear in `explain()`.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .._dom.tags import HEADINGS
from . import zones
from .blocks import Box
from .outline import SENTENCE_ENDS, Outline
from .vocabulary import Reading

Row = tuple[float, ...]
DISCUSSIONS = ("discussionforumposting", "qapage", "question")


def listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in text.split(","))


@dataclass(slots=True)
class Hints:
    """What the head says of the page."""

    title: str
    description: str
    types: frozenset[str]  # Open Graph's and schema.org's, in lower case


PAGE = listed(
    """blocks on the page, text on the page, prose on the page, links on the page, text in the top container,
    links in the top container, headline to top container, declared an article, declared news,
    declared a discussion, declared for sale, first-level headings"""
)


def page_row(outline: Outline, hints: Hints) -> Row:
    body, top, size = outline.body, outline.top, outline.size
    total = size.of(body)
    return (
        len(outline.blocks),
        total,
        outline.prose.of(body) / total,
        outline.linked.of(body) / total,
        size.of(top) / total,
        outline.linked.of(top) / size.of(top),
        size.before[top.start] - size.before[outline.headline.start] if outline.headline else -1e6,
        not hints.types.isdisjoint(("article", "blogposting", "newsarticle")),
        "newsarticle" in hints.types,
        not hints.types.isdisjoint(DISCUSSIONS),
        not hints.types.isdisjoint(("product", "productgroup", "itemlist", "collectionpage", "product.group")),
        sum(block.box.node.tag == "h1" for block in outline.blocks),
    )


GROUP = listed(
    """group's blocks, group's text, group's share of the text, group's share of the prose, group's link density,
    group's prose density, group's headings, group's container score, group holds the headline,
    outer group's blocks, outer group's share of the prose, outer group's link density, outer group's prose density,
    outer group's container score, third group's share of the prose, third group's link density,
    levels to the headline, levels to the top container, like cards, card's text, card's link density,
    card's blocks, card's linked titles, group's linked titles, group's controls, group's pictures,
    outer group's controls"""
)


class Groups:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._to_headline = self._chain(outline.groups[outline.headline.start] if outline.headline else outline.body)
        self._to_top = self._chain(outline.top)

    def _chain(self, box: Box) -> dict[Box, int]:
        levels = {box: 0}
        while box is not self._outline.body:
            box = self._outline.above[box]
            levels[box] = len(levels)
        return levels

    def _levels(self, box: Box, known: dict[Box, int]) -> int:
        """Count the levels from the start of a chain up to where it meets this box."""
        passed = []
        while box not in known:
            passed.append(box)
            box = self._outline.above[box]
        known.update(dict.fromkeys(passed, known[box]))
        return known[box]

    def row(self, group: Box) -> Row:
        outline = self._outline
        size, linked, prose, points = outline.size.of, outline.linked.of, outline.prose.of, outline.points
        outer = outline.above[group]
        third = outline.above[outer]
        own, outer_size, all_prose = size(group), size(outer), prose(outline.body) + 1
        best = points.get(outline.top, 0) + 1
        card, twins = outline.card[group] or (None, 0)
        return (
            group.end - group.start,
            own,
            own / size(outline.body),
            prose(group) / all_prose,
            linked(group) / own,
            prose(group) / own,
            outline.headings.of(group) / (group.end - group.start),
            points.get(group, 0) / best,
            outline.headline is not None and group.start <= outline.headline.start < group.end,
            outer.end - outer.start,
            prose(outer) / all_prose,
            linked(outer) / outer_size,
            prose(outer) / outer_size,
            points.get(outer, 0) / best,
            prose(third) / all_prose,
            linked(third) / size(third),
            self._levels(group, self._to_headline),
            self._levels(group, self._to_top),
            twins,
            size(card) if card else 0,
            linked(card) / size(card) if card else -1,
            card.end - card.start if card else 0,
            outline.linked_headings.of(card) if card else -1,
            outline.linked_headings.of(group) / (group.end - group.start),
            outline.controls.of(group) / (group.end - group.start),
            outline.images.of(group) / (group.end - group.start),
            outline.controls.of(outer) / (outer.end - outer.start),
        )


ZONES = tuple(f"in {name} zone" for name in zones.NAMES)


def zone_row(bits: int) -> Row:
    return tuple(bits >> bit & 1 for bit in range(len(ZONES)))


_TAGS = {
    tag: rank
    for rank, spaced in enumerate(
        ("p", "pre blockquote", "li dd dt", "tr td th", "h4 h5 h6", "h3", "h2", "h1", "ul ol", "div")
    )
    for tag in spaced.split()
}
BLOCK = listed(
    """length, link density, links, ends a sentence, tag, repeats on the page,
    blocks after the headline, prose before, text from the top container, place in its group,
    link density before, length after, link density after, like blocks, like blocks' share of the text,
    like blocks' length, like blocks' share of the prose, italics, is a copy,
    blocks after the main run, blocks before the main run, blocks since the main run, words of the title,
    words of a pitch"""
)


def block_rows(outline: Outline, texts: list[Reading], wanted: list[bool]) -> Iterator[tuple[int, Row]]:
    blocks, top = outline.blocks, outline.top
    before, prose = outline.size.before, outline.prose.before
    total, all_prose = before[-1], prose[-1] + 1
    repeats = Counter([block.text for block in blocks])
    like = Counter([block.box.path for block in blocks])
    like_size = dict.fromkeys(like, 0)
    like_prose = dict.fromkeys(like, 0.0)
    first_places: dict[str, int] = {}
    for index, block in enumerate(blocks):
        like_size[block.box.path] += block.size
        like_prose[block.box.path] += prose[index + 1] - prose[index]
        first_places.setdefault(block.text, index)
    # The main run is the like blocks that have most prose in the top container.
    main = max((block.box.path for block in blocks[top.start : top.end]), key=like_prose.__getitem__)
    run = [block.start for block in blocks if block.box.path == main]
    latest = -1000
    sizes = [*(block.size for block in blocks), 0]
    densities = [*(block.linked / block.size for block in blocks), -1]
    headline = outline.headline.start if outline.headline else -1000
    for index, (block, group) in enumerate(zip(blocks, outline.groups, strict=True)):
        text, size, path = block.text, block.size, block.box.path
        since, latest = index - latest, index if path == main else latest
        if not wanted[index]:
            continue
        yield (
            index,
            (
                size,
                densities[index],
                block.links,
                2 if text[-1] in SENTENCE_ENDS else text[-1] == ":",
                _TAGS.get(block.box.node.tag, 10),
                repeats[text],
                index - headline,
                prose[index] / all_prose,
                before[index] - before[top.start] - 1
                if index < top.start
                else max(before[index + 1] - before[top.end], 0),
                (index - group.start) / (group.end - group.start - 1 or 1),
                densities[index - 1],
                sizes[index + 1],
                densities[index + 1],
                like[path],
                like_size[path] / total,
                like_size[path] / like[path],
                like_prose[path] / all_prose,
                block.italic / size,
                first_places[text] < index,
                max(index - run[-1], -3),
                max(run[0] - index, -3),
                since,
                texts[index][1],
                texts[index][2],
            ),
        )


def heading_of(outline: Outline) -> list[int]:
    """Return, for each block, the index of the heading that it stands under, or -1."""
    found = []
    open_headings: list[tuple[int, int]] = []  # with the end of their reach
    for index, (block, group) in enumerate(zip(outline.blocks, outline.groups, strict=True)):
        while open_headings and open_headings[-1][1] <= index:
            open_headings.pop()
        if block.box.node.tag in HEADINGS:
            open_headings.append((index, group.end))
        found.append(open_headings[-1][0] if open_headings else -1)
    return found
