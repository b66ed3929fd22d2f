"""Cuts the Markdown into chunks for a retrieval index. What introduces a block stays with it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby
from typing import TypeAlias

from ..._dom.prose import LINE, introduces
from ..._dom.reading import without_glyphs
from ..._dom.regexes import pattern
from ..tokens import Token, meaningful_tree
from .convert import Converter
from .escape import paragraph
from .lines import Container, Form, Item, Lines, Part
from .runs import BREAK, STRONG, Mark, Run, write_runs

_Unit: TypeAlias = list[Part]  # blocks that go into one chunk

_SENTENCE_END = pattern(r"(?<=[.!?؟।]\s)|(?<=[。！？])")
_LEAST_ROOM = 20  # characters


def to_chunks(tokens: list[Token], size: int, *, links: bool, images: bool) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each chunk's text, and the headings above it."""
    root, meanings = meaningful_tree(tokens)
    parts: list[Part] = []
    Converter(meanings, links=links, images=images, parts=parts).run(root)
    for headings, section in _sections(parts):
        units = _Cutter(size, links).cut(section, 0, [])
        for span in pack([len(_write(unit)) + len(unit[0].margin.rstrip()) for unit in units], 2, size):
            yield _write([part for unit in units[span] for part in unit]), headings


def _sections(parts: list[Part]) -> Iterator[tuple[tuple[str, ...], list[Part]]]:
    path: dict[int, str] = {}
    section: list[Part] = []
    for part in parts:
        if part.form is Form.HEADING and not part.containers:
            if section and (section[-1].form is not Form.HEADING or section[-1].containers):
                yield tuple(path.values()), section
                section = []
            level = part.text.index(" ")
            words = without_glyphs("".join([text for kind, text, _ in part.runs if kind != "raw" or text[0] == "$"]))
            path = {above: name for above, name in path.items() if above < level} | {level: " ".join(words.split())}
        section.append(part)
    if section:
        yield tuple(path.values()), section


def _rejoined(parts: list[Part]) -> list[Part]:
    """Pieces of a paragraph that land in one chunk are one paragraph again."""
    joined: list[Part] = []
    for part in parts:
        if part.goes_on and joined:
            before = joined.pop()
            is_unspaced = before.text.endswith(("。", "！", "？"))
            part = part._replace(text=f"{before.text}{'' if is_unspaced else ' '}{part.text}")
        joined.append(part)
    return joined


def _write(parts: list[Part]) -> str:
    lines = Lines()
    fresh: dict[Container, Container] = {}
    for part in _rejoined(parts):
        lines.containers = [fresh.get(each) or fresh.setdefault(each, each.anew()) for each in part.containers]
        lines.add(part.text, is_paragraph=part.form in (Form.PARAGRAPH, Form.POST_LINE))
    return lines.text()


def _groups(parts: list[Part], depth: int) -> list[_Unit]:
    """Return the blocks, quotations and lists at one depth; or, if that is one list, its items."""

    def container(part: Part) -> object:
        return part.containers[depth] if len(part.containers) > depth else object()

    def whole(part: Part) -> object:
        return inner.owner if isinstance(inner := container(part), Item) else inner

    groups = [list(group) for _, group in groupby(parts, whole)]
    return groups if len(groups) > 1 else [list(group) for _, group in groupby(parts, container)]


def _is_lead_in(group: _Unit, following: Part, depth: int, *, opens_item: bool) -> bool:
    """A heading, a post's line, a term, an entry's title, or the words before a list, a table or code."""
    part = group[0]
    if len(part.containers) > depth or part.form is not Form.PARAGRAPH:
        return len(part.containers) == depth and part.form in (Form.HEADING, Form.POST_LINE)
    is_term = all(STRONG in marks for _, text, marks in part.runs if text.strip())
    is_title = opens_item and sum([len(text) for _, text, _ in part.runs]) <= 2 * LINE
    is_before_list = any(isinstance(each, Item) for each in following.containers[depth : depth + 1])
    return is_term or is_title or introduces(part.text) or is_before_list or following.form in (Form.CODE, Form.TABLE)


class _Cutter:
    def __init__(self, size: int, links: bool) -> None:
        self._size, self._links = size, links

    def cut(self, parts: list[Part], depth: int, lead: _Unit) -> list[_Unit]:
        """Cut blocks that share `depth` containers. `lead` opens the first unit."""
        units: list[_Unit] = []
        groups = _groups(parts, depth)
        is_item = depth > 0 and isinstance(parts[0].containers[depth - 1], Item)
        for group, following in zip(groups, [*groups[1:], None], strict=True):
            if following and _is_lead_in(group, following[0], depth, opens_item=is_item and group is groups[0]):
                is_long = len(group[0].text) > self._size // 2
                lead = lead + (split(group[0], self._size // 3, links=self._links) if is_long else group)
                early = self._too_early(lead)
                units += [[part] for part in lead[:early]]
                lead = lead[early:]
                continue
            if len(_write(lead + group)) <= self._size:
                units.append(lead + group)
            elif len(group[0].containers) > depth:
                is_one = group[0].containers[depth] is group[-1].containers[depth]
                units += self.cut(group, depth + is_one, lead)
            else:
                units += self._split(group[0], lead)
            lead = []
        return units

    def _too_early(self, lead: _Unit) -> int:
        """Of a long lead-in, only the end stays with what it introduces. Return how many parts come before that."""
        totals = accumulate(len(part.margin) + part.length_of(part.text) + 2 for part in reversed(lead))
        return len(lead) - max(sum(total <= self._size // 2 for total in totals), 1)

    def _split(self, part: Part, lead: _Unit) -> list[_Unit]:
        taken = len(_write([*lead, part._replace(text="x")])) - 1
        first, *rest = split(part, self._size - taken, links=self._links)
        return [[*lead, first], *([piece] for piece in rest)]


def split(part: Part, size: int, *, links: bool) -> list[Part]:
    if (
        part.length_of(part.text) <= size
        or size < _LEAST_ROOM
        or part.form in (Form.HEADING, Form.POST_LINE, Form.OTHER)
    ):
        return [part]
    if part.form in (Form.CODE, Form.TABLE):
        return [part._replace(text=text) for text in _between_lines(part, size)] or [part]
    pieces = _Paragraph(part, size, links).split(list(part.runs))
    written = [(text, tuple(runs)) for text, runs in pieces if text]
    return [part._replace(text=text, runs=runs, goes_on=place > 0) for place, (text, runs) in enumerate(written)]


def pack(lengths: list[int], joint: int, size: int) -> Iterator[slice]:
    """Join neighbours for as long as they fit."""
    start, total = 0, -joint
    for place, length in enumerate(lengths):
        if place > start and total + joint + length > size:
            yield slice(start, place)
            start, total = place, -joint
        total += joint + length
    if lengths:
        yield slice(start, None)


def _between_lines(part: Part, size: int) -> list[str]:
    """Each piece has the fence, or the table's head, again. A head that leaves no room stays with all of the rows."""
    lines = part.text.split("\n")
    head, rows, foot = (lines[:1], lines[1:-1], lines[-1:]) if part.form is Form.CODE else (lines[:2], lines[2:], [])
    frame = len("\n".join(head + foot)) + 1
    margin = len(part.margin)
    room = max(size - frame - margin * len(head + foot), frame - size)
    return [
        "\n".join([*head, *rows[span], *foot]) for span in pack([len(row) + margin for row in rows], 1, room + margin)
    ]


class _Paragraph:
    """Splits the runs and writes them again, so that no emphasis, link or escape is cut in two."""

    def __init__(self, part: Part, size: int, links: bool) -> None:
        self._part, self._size, self._links = part, size, links
        self._word = re.compile(rf"\S{{1,{size - 1}}}\s?|\s")

    def split(self, runs: list[Run]) -> Iterator[tuple[str, list[Run]]]:
        units: list[list[Run]] = []
        for sentence in _sentences(runs):
            units += [sentence] if self._length(sentence) <= self._size else self._words(sentence)
        spans = pack(list(map(self._length, units)), 0, self._size + 1)  # the last space is not written
        pending = [units[span] for span in spans][::-1]
        while pending:
            group = pending.pop()
            joined = [run for unit in group for run in unit]
            if self._part.length_of(text := self._write(joined)) <= self._size or len(group) == 1:
                yield text, joined
            else:  # a neighbour has brought an escape
                pending += (group[len(group) // 2 :], group[: len(group) // 2])

    def _words(self, runs: list[Run]) -> list[list[Run]]:
        return [
            [(kind, word, marks)]
            for kind, text, marks in runs
            for word in (self._word.findall(text) if kind in ("text", "code") else [text])
        ]

    def _length(self, runs: list[Run]) -> int:
        ends_in_space = runs[-1][1][-1:].isspace()
        return self._part.length_of(self._write(runs)) + (
            self._part.length_of("  \n") if runs[-1] == BREAK else ends_in_space
        )

    def _write(self, runs: list[Run]) -> str:
        """A link is written again in each piece, unless its address would fill it."""
        links = {mark for run in runs for mark in run[2] if mark.is_link}
        fresh: dict[Mark, Mark] = {mark: replace(mark, written=0) for mark in links if len(mark.closer) < self._size}
        kept = [
            (kind, text, tuple(fresh.get(m, m) for m in marks if m in fresh or m not in links))
            for kind, text, marks in runs
        ]
        return paragraph(write_runs(kept, links=self._links))


def _sentences(runs: list[Run]) -> Iterator[list[Run]]:
    """A line break ends one too, but for the first: that line is an entry's title."""
    sentence: list[Run] = []
    breaks = 0
    for kind, text, marks in runs:
        *whole, rest = _SENTENCE_END.split(text) if kind == "text" else [text]
        for each in whole:
            yield [*sentence, (kind, each, marks)]
            sentence = []
        sentence += [(kind, rest, marks)] if rest else []
        breaks += kind == "break"
        if kind == "break" and breaks > 1:
            yield sentence
            sentence = []
    if sentence:
        yield sentence
