"""Cuts the Markdown into chunks for a retrieval index. What introduces a block stays with it."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import TypeAlias

from ..._dom.prose import LINE, introduces
from ..._semantics.interpret import interpret
from ..._semantics.reading import without_glyphs
from ..tokens import Token, unflatten
from .convert import Converter
from .lines import Container, Item, Lines
from .parts import Form, Part
from .runs import STRONG
from .splitting import pack, split

_Unit: TypeAlias = list[Part]  # blocks that go into one chunk


def to_chunks(tokens: list[Token], size: int, *, links: bool, images: bool) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each chunk's text, and the headings above it."""
    root, parents, hints = unflatten(tokens)
    parts: list[Part] = []
    Converter(interpret(root, parents, hints), links=links, images=images, parts=parts).run(root)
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
