"""Lays blocks out inside quotes, list items and footnotes."""

from dataclasses import dataclass

# Parsers stop at about twenty levels, and a list takes two. Deeper containers are flattened.
_MAX_DEPTH = 8
_MAX_INDENT = 40  # it is repeated on every line
RULE = "---"
_OTHER_SIGN = {"-": "*", "*": "-", ".": ")", ")": "."}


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

    def drop_rule(self) -> bool:
        """Take back the last block if it is a rule, and tell whether it was."""
        if is_rule := self._lines[-2:] == ["", RULE] and len(self._lines) > 2 and not self._last:
            del self._lines[-2:]
        return is_rule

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
