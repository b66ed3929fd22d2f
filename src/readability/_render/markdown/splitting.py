"""Splits one block at its own seams, so that each piece is whole Markdown."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..._dom.patterns import pattern
from .escape import paragraph
from .inline import write_runs
from .parts import Form, Part
from .runs import BREAK, Mark, Run

_SENTENCE_END = pattern(r"(?<=[.!?؟।]\s)|(?<=[。！？])")
_LEAST_ROOM = 20  # characters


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
