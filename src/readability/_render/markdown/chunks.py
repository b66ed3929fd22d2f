"""Cuts the Markdown into chunks for a retrieval index. What introduces a block stays with it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain, groupby, pairwise, takewhile
from typing import TypeAlias

from ..._dom.prose import LINE, introduces, shortened
from ..._dom.regexes import pattern
from ..tokens import Token, meaningful_tree
from .convert import Form
from .escape import paragraph
from .lines import Container, Item, Lines
from .runs import BREAK, STRONG, Run, write_runs
from .sections import Part, PartReader

_Unit: TypeAlias = list[Part]  # blocks that go into one chunk

_SENTENCE_END = pattern(r"(?<=[.!?؟।]\s)|(?<=[。！？])")
_WORD = pattern(r"\S+\s?|\s")
_NOTE_MARK = pattern(r"\[\^[0-9]+\]")
_LEAST_ROOM = "A few words of text."  # a text, since the size may be in any unit
_SMALL = 0.1  # of the size


class Cutter:
    def __init__(self, size: int, length: Callable[[str], int], *, links: bool, images: bool) -> None:
        empty = length("")  # a tokenizer may add tokens of its own, once to a text
        self._length = cache(lambda text: length(text) - empty)
        self._size, self._joint = size - empty, self._length("\n\n")
        self._links, self._images = links, images
        self._notes: dict[str, _Unit] = {}
        self._carried: dict[str, int] = {}  # the length of each note that a chunk has room for
        self._unwritten: set[str] = set()

    def chunks(self, tokens: list[Token]) -> Iterator[tuple[str, tuple[str, ...], str | None]]:
        """Yield each chunk's text, the headings and terms above it, and its anchor."""
        root, meanings = meaningful_tree(tokens)
        reader = PartReader(root, meanings, links=self._links, images=self._images)
        reader.run(root)
        lead: _Unit = []
        sections = self._sections(self._without_notes(reader.parts), 0)
        for section, following in pairwise([*sections, []]):
            lead += section
            paths = [part.path for part in section if not part.is_title]
            opens = following and following[0].path[:-1] == section[-1].path and introduces(section[-1].text)
            if following and (not paths or (opens and self._is_small(section))):
                continue
            levels = zip(*paths or [section[-1].path], strict=False)
            path = [titles[0] for titles in takewhile(lambda titles: len(set(titles)) == 1, levels)]
            headings = tuple(shortened(", ".join(title.names)) for title in path if title.names)
            anchor = next((title.anchor for title in reversed(path) if title.anchor), None)
            yield from ((text, headings, anchor) for text in self._texts(lead))
            lead = []

    def _without_notes(self, parts: _Unit) -> _Unit:
        """Set aside the notes that the text cites."""
        cited = {mark for part in parts if not part.note for mark in part.cites}
        for part in parts:
            if part.note in cited:
                self._notes.setdefault(part.note, []).append(part._replace(cites=frozenset()))
        lengths = {mark: self._joint + self._measure(note) for mark, note in self._notes.items()}
        self._carried = {mark: length for mark, length in lengths.items() if length < self._size}
        self._unwritten = set(self._notes)
        return [part for part in parts if part.note not in cited]

    def _sections(self, parts: _Unit, depth: int) -> Iterator[_Unit]:
        """Part the blocks that share `depth` titles by the next one. Small neighbours stay together."""
        groups = [list(group) for _, group in groupby(parts, lambda part: part.path[depth : depth + 1])]
        for is_small, neighbours in groupby(groups, self._is_small):
            if is_small:
                yield from self._joined(list(neighbours))
                continue
            for group in neighbours:
                is_whole = len(group[0].path) == depth or self._is_one_definition(group, depth)
                yield from [group] if is_whole else self._sections(group, depth + 1)

    def _is_small(self, parts: _Unit) -> bool:
        return sum([self._length(part.text) + self._joint for part in parts]) - self._joint < self._size * _SMALL

    def _is_one_definition(self, parts: _Unit, depth: int) -> bool:
        """A function keeps its "Parameters" and "Returns" if they fit. A class's methods have anchors of their own."""
        inner = (title.anchor or title.level for part in parts for title in part.path[depth + 1 :])
        return not parts[0].path[depth].level and not any(inner) and self._measure(parts) <= self._size

    def _texts(self, section: _Unit) -> Iterator[str]:
        """A note that finds no room beside its mark follows that chunk, once."""
        for parts in self._joined(self._cut(section, 0, [])):
            marks = _cited(parts)
            carried = [mark for mark in marks if mark in self._carried] if self._measure(parts) <= self._size else []
            yield from filter(None, [self._write(parts + self._parts_of(carried))])
            left = [mark for mark in marks if mark in self._unwritten and mark not in carried]
            self._unwritten.difference_update(marks)
            if left:
                yield from self._texts(self._parts_of(left))

    def _parts_of(self, marks: list[str]) -> _Unit:
        return [part for mark in marks for part in self._notes[mark]]

    def _measure(self, parts: _Unit) -> int:
        notes = self._parts_of([mark for mark in _cited(parts) if mark in self._carried])
        return self._length(self._write(parts + notes))

    def _write(self, parts: _Unit) -> str:
        lines = Lines()
        fresh: dict[Container, Container] = {}
        starts = [place for place, part in enumerate(parts) if not (place and part.goes_on)]
        for first, *rest in (parts[start:stop] for start, stop in pairwise([*starts, len(parts)])):
            # Pieces of a paragraph that land in one chunk are one paragraph again.
            runs = [run for piece in (first, *rest) for run in piece.runs] if rest else []
            lines.containers = [fresh.get(each) or fresh.setdefault(each, each.anew()) for each in first.containers]
            if text := self._rewritten(runs, self._size) if rest else first.text:
                lines.add(text, is_paragraph=first.form in (Form.PARAGRAPH, Form.POST_LINE))
        return lines.text()

    def _estimate(self, part: Part, text: str) -> int:
        """Return the room that a text would take in the place of a part, with its notes."""
        notes = sum([self._carried.get(mark, 0) for mark in _cited([part._replace(text=text)])]) if part.cites else 0
        return self._length(text.replace("\n", f"\n{_margin(part)}")) + notes

    def _joined(self, units: list[_Unit]) -> Iterator[_Unit]:
        lengths = [self._measure(unit) + self._length(_margin(unit[0]).rstrip()) + self._joint for unit in units]
        for span in _pack(
            lengths, self._size + self._joint, lambda s: self._measure([*chain(*units[s])]) <= self._size
        ):
            yield [*chain(*units[span])]

    def _cut(self, parts: _Unit, depth: int, lead: _Unit) -> list[_Unit]:
        """Cut blocks that share `depth` containers. `lead` opens the first unit."""
        units: list[_Unit] = []
        groups = _groups(parts, depth)
        is_item = depth > 0 and isinstance(parts[0].containers[depth - 1], Item)
        for group, following in pairwise([*groups, []]):
            if following and _is_lead_in(group[0], following[0], depth, opens_item=is_item and group is groups[0]):
                is_long = self._estimate(group[0], group[0].text) > self._size // 2
                lead = lead + (self._split(group[0], [], self._size // 3) if is_long else group)
                # Of a long lead-in, only the end stays with what it introduces.
                totals = accumulate(self._estimate(part, f"\n\n{part.text}") for part in reversed(lead))
                early = len(lead) - max(sum(total <= self._size // 2 for total in totals), 1)
                units += [[part] for part in lead[:early]]
                lead = lead[early:]
                continue
            if self._measure(lead + group) <= self._size:
                units.append(lead + group)
            elif len(group[0].containers) > depth:
                is_one = group[0].containers[depth] is group[-1].containers[depth]
                units += self._cut(group, depth + is_one, lead)
            else:
                first, *rest = self._split(group[0], lead, self._size)
                units += [[*lead, first], *([piece] for piece in rest)]
            lead = []
        return units

    def _split(self, part: Part, lead: _Unit, size: int) -> _Unit:
        """Return the pieces of one block, of which the first will follow `lead`."""
        room = size - self._measure([*lead, part._replace(text="x")]) + self._length("x")
        if room < self._length(_LEAST_ROOM) or part.form in (Form.HEADING, Form.POST_LINE, Form.OTHER):
            return [part]
        if part.form is Form.PARAGRAPH:
            bits = [bit for sentence in _sentences(part.runs) for bit in self._bits(sentence, room)]
            ends = ["  \n" if bit[-1] == BREAK else "" for bit in bits]
            lengths = [self._estimate(part, f" {self._rewritten(b, room)}{e}") for b, e in zip(bits, ends, strict=True)]

            def piece(span: slice) -> Part:
                runs = [*chain(*bits[span])]
                return part._replace(text=self._rewritten(runs, room), runs=tuple(runs), goes_on=span.start > 0)

            frame = 0
        else:  # each piece has the fence, or the table's head, again
            lines = part.text.split("\n")
            is_code = part.form is Form.CODE
            head, rows, foot = (lines[:1], lines[1:-1], lines[-1:]) if is_code else (lines[:2], lines[2:], [])
            lengths = [self._estimate(part, f"\n{row}") for row in rows]

            def piece(span: slice) -> Part:
                return part._replace(text="\n".join([*head, *rows[span], *foot]))

            frame = self._estimate(part, "\n".join(head + foot))
        over = 2 * max(frame - room, 0)  # a head that leaves no room must not be repeated for every row

        def fits(span: slice) -> bool:
            return self._measure([piece(span)] if span.start else [*lead, piece(span)]) <= size + over

        return list(map(piece, _pack(lengths, room - frame + over, fits))) or [part]

    def _bits(self, sentence: list[Run], room: int) -> Iterator[list[Run]]:
        """Yield a sentence whole if it fits, or else its words. A word that does not fit comes in small slices."""
        if self._length(self._rewritten(sentence, room)) <= room:
            yield sentence
            return
        for kind, text, marks in sentence:
            for word in _WORD.findall(text) if kind in ("text", "code") else [text]:
                length = self._length(self._rewritten([(kind, word, marks)], room)) if kind != "raw" else 0
                step = max(len(word) * room // (8 * length), 1) if length > room else len(word) or 1
                yield from ([(kind, word[at : at + step], marks)] for at in range(0, len(word), step))

    def _rewritten(self, runs: list[Run], room: int) -> str:
        """Write some of a paragraph's runs, so that no emphasis, link or escape is cut in two.

        A link is written again in each piece, unless its address would fill it.
        """
        links = {mark for run in runs for mark in run[2] if mark.is_link}
        fresh = {mark: replace(mark, written=0) for mark in links if self._length(mark.closer) < room}
        kept = [
            (kind, text, tuple(fresh.get(m, m) for m in marks if m in fresh or m not in links))
            for kind, text, marks in runs
        ]
        return paragraph(write_runs(kept, links=self._links))


def _pack(lengths: list[int], room: int, fits: Callable[[slice], bool]) -> Iterator[slice]:
    """Join neighbours while their lengths add up to the room. Tokens and escapes do not quite add up, so ask `fits`."""
    starts, total = [0] if lengths else [], 0
    for place, length in enumerate(lengths):
        if place and total + length > room:
            starts.append(place)
            total = 0
        total += length
    pending = [*pairwise([*starts, len(lengths)])][::-1]
    while pending:
        start, stop = pending.pop()
        if stop - start == 1 or fits(slice(start, stop)):
            yield slice(start, stop)
        else:
            pending += ((start + stop) // 2, stop), (start, (start + stop) // 2)


def _margin(part: Part) -> str:
    return "".join([container.rest for container in part.containers])


def _cited(parts: _Unit) -> list[str]:
    marks = (mark for part in parts if part.cites for mark in _NOTE_MARK.findall(part.text) if mark in part.cites)
    return list(dict.fromkeys(marks))


def _groups(parts: _Unit, depth: int) -> list[_Unit]:
    """Return the blocks, quotations and lists at one depth; or, if that is one list, its items."""

    def container(part: Part) -> object:
        return part.containers[depth] if len(part.containers) > depth else object()

    def whole(part: Part) -> object:
        return inner.owner if isinstance(inner := container(part), Item) else inner

    groups = [list(group) for _, group in groupby(parts, whole)]
    return groups if len(groups) > 1 else [list(group) for _, group in groupby(parts, container)]


def _is_lead_in(part: Part, following: Part, depth: int, *, opens_item: bool) -> bool:
    """A heading, a post's line, a term, an entry's title, or the words before a list, a table or code."""
    if len(part.containers) > depth or part.form is not Form.PARAGRAPH:
        return len(part.containers) == depth and part.form in (Form.HEADING, Form.POST_LINE)
    is_term = all(STRONG in marks for _, text, marks in part.runs if text.strip())
    is_title = opens_item and sum([len(text) for _, text, _ in part.runs]) <= 2 * LINE
    is_before_list = any(isinstance(each, Item) for each in following.containers[depth : depth + 1])
    return is_term or is_title or introduces(part.text) or is_before_list or following.form in (Form.CODE, Form.TABLE)


def _sentences(runs: tuple[Run, ...]) -> list[list[Run]]:
    """A note's mark before a space ends one too. So does a line break, but for the first: that line is a title."""
    sentences: list[list[Run]] = [[]]
    breaks, is_after_mark = 0, False
    for kind, text, marks in runs:
        for place, each in enumerate(_SENTENCE_END.split(text) if kind == "text" else [text]):
            if place or (is_after_mark and text[:1].isspace()):
                sentences.append([])
            sentences[-1] += [(kind, each, marks)] if each else []
        breaks, is_after_mark = breaks + (kind == "break"), kind == "raw" and text.startswith("[^")
        if kind == "break" and breaks > 1:
            sentences.append([])
    return list(filter(None, sentences))
