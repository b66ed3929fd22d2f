"""Lays blocks out inside quotes, list items and footnotes, and fits tables into GitHub's."""

from dataclasses import dataclass
from itertools import takewhile

from ..._constructs.tables import MOST_PLACES_PER_CELL, Grid, columns_of
from ..._dom.node import Node

# Parsers stop at about twenty levels, and a list takes two. Deeper containers are flattened.
_MAX_DEPTH = 8
_MAX_INDENT = 40  # it is repeated on every line
RULE = "---"
_OTHER_SIGN = {"-": "*", "*": "-", ".": ")", ")": "."}

_LONGEST_REPEATED = 200
_MOST_HEAD_ROWS = 4


@dataclass(slots=True, eq=False)
class Container:
    first: str  # starts its first line
    rest: str
    heading: str = ""  # a line of its own above the first block
    is_begun: bool = False
    is_headed: bool = False  # whether that line has been written

    def anew(self) -> "Container":
        """Return one like it in which nothing is written yet."""
        return Container(self.first, self.rest, self.heading)


class Item(Container):
    __slots__ = ("number", "owner", "sign")

    def __init__(self, owner: object, number: int | None) -> None:
        self.owner, self.number = owner, number
        self.sign = "-" if number is None else "."
        marker = "- " if number is None else f"{number}. "
        super().__init__(marker, " " * len(marker))

    def anew(self) -> "Item":
        return Item(self.owner, self.number)

    def follow(self, before: "Item") -> bool:
        """Go on with the list of the item above, or else end it by another sign. Tell whether it goes on.

        Markdown numbers a list by its first item, so an item that is out of sequence starts a new one.
        """
        if (self.number is None) != (before.number is None):
            return False
        goes_on = self.owner is before.owner and (before.number is None or self.number == before.number + 1)
        self.sign = before.sign if goes_on else _OTHER_SIGN[before.sign]
        self.first = f"{self.first[:-2]}{self.sign} "
        return goes_on


class Lines:
    def __init__(self) -> None:
        self.containers: list[Container] = []
        self._lines: list[str] = []
        self._last: list[Container] = []  # around the last block
        self._began_item = False  # whether the last block did

    def add(self, block: str, *, is_paragraph: bool = False) -> None:
        if not self.containers:
            self._lines += ("", block)
            self._last, self._began_item = [], False
            return
        containers = self.shown()
        for depth, container in enumerate(containers):
            if container.heading and not container.is_headed:
                container.is_headed = True
                self._write(container.heading, containers[: depth + 1], apart=True)
                is_paragraph = is_paragraph and container is containers[-1]
                if is_paragraph:
                    self._write(block, containers, apart=False)
                    return
        self._write(block, containers, apart=True)

    def drop_rule(self) -> None:
        """Take back the last block if it is a rule."""
        if self._lines[-2:] == ["", RULE] and len(self._lines) > 2 and not self._last:
            del self._lines[-2:]

    def text(self) -> str:
        return "\n".join(self._lines).lstrip("\n")

    def shown(self) -> list[Container]:
        """Return the open containers that are not flattened."""
        containers = self.containers[:_MAX_DEPTH]
        while len(containers) > 2 and sum([len(container.rest) for container in containers]) > _MAX_INDENT:
            containers.pop()
        return containers

    def _write(self, block: str, containers: list[Container], *, apart: bool) -> None:
        begun = 0
        while begun < len(containers) and containers[begun].is_begun:
            begun += 1
        indent = "".join([container.rest for container in containers[:begun]])
        fresh = containers[begun:]
        item = fresh[0] if fresh and isinstance(fresh[0], Item) else None
        if not (item is not None and self._is_tight(item, containers[:begun])) and apart:
            self._lines.append(indent.rstrip())
        head, *tail = block.split("\n")
        self._lines.append(indent + "".join([container.first for container in fresh]) + head)
        for container in fresh:
            container.is_begun = True
            indent += container.rest
        self._lines += [indent + line if line else indent.rstrip() for line in tail]
        self._last, self._began_item = containers, item is not None

    def _is_tight(self, item: Item, around: list[Container]) -> bool:
        """Tell whether an item can follow the last block with no blank line."""
        before = self._last[len(around) : len(around) + 1]
        if before and isinstance(before[0], Item):
            return item.follow(before[0]) and self._began_item
        # A new list can interrupt a paragraph only if it starts at 1.
        return self._began_item and bool(around) and around == self._last and item.number in (None, 1)


def with_one_head(rows: Grid, texts: dict[Node, str]) -> Grid:
    """Markdown's head is one row, so a column's headings are joined: "2022" over "Walkers" is "2022 Walkers"."""
    head = list(takewhile(lambda row: all(cell.tag == "th" or not texts[cell] for cell in row if cell), rows))
    while head and sum(map(bool, head[-1])) < 2:  # one cell across the table heads the rows below it
        head.pop()
    if not 1 < len(head) < min(len(rows), _MOST_HEAD_ROWS + 1):
        return rows
    joined = [Node("th", {}, []) for _ in max(head, key=len)]
    texts.update(dict.fromkeys(joined, ""))
    for column, cell in [(column, cell) for row in head for column, cell in enumerate(row) if cell]:
        across = columns_of(cell) if len(texts[cell]) <= _LONGEST_REPEATED else 1
        texts.update({each: f"{texts[each]} {texts[cell]}".strip() for each in joined[column : column + across]})
    return [[*joined], *rows[len(head) :]]


def head_to_repeat(row: list[Node | None], texts: dict[Node, str]) -> Grid:
    """A table that goes on after a block has its head again, unless that is long."""
    is_head = all(cell.tag == "th" for cell in row if cell)
    return [row] if is_head and len(row) + sum(len(texts[cell]) for cell in row if cell) <= _LONGEST_REPEATED else []


def _on_one_line(text: str) -> str:
    """`<br>` is the only break that a cell can hold. A space keeps it out of an address."""
    *lines, last = text.replace("|", "\\|").split("\n")
    return "".join([line + (" <br>" if "://" in line.rpartition(" ")[2] else "<br>") for line in lines]) + last


def write_table(grid: Grid, texts: dict[Node, str]) -> str:
    written = [(row, [_on_one_line(texts[cell]) if cell else "" for cell in row]) for row in grid]
    written = [(row, line) for row, line in written if any(line)]
    if not written:
        return ""
    used = sorted({column for _, line in written for column, text in enumerate(line) if text})
    first = [cell for cell in written[0][0] if cell and texts[cell]]
    lines = [line for _, line in written]
    if first[0].tag == "th" and first[-1].tag == "td":
        lines.insert(0, [])  # its headers are down the side
    # Short rows are valid, and padding them to one very long row would be quadratic.
    padded = len(used) * len(lines) <= MOST_PLACES_PER_CELL * sum(map(len, lines))

    def cells(line: list[str], pad: bool) -> list[str]:
        columns = used if pad else takewhile(lambda column: column < len(line), used)
        return [line[column] if column < len(line) else "" for column in columns]

    rows = [cells(lines[0], True), ["---"] * len(used), *(cells(line, padded) for line in lines[1:])]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
