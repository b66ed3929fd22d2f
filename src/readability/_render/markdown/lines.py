"""Lays blocks out inside quotes, list items and footnotes."""

from dataclasses import dataclass

# Parsers stop at about twenty levels, and a list takes two. Deeper containers are flattened.
_MAX_DEPTH = 8


@dataclass(slots=True)
class Container:
    first: str  # starts its first line
    rest: str
    owner: object = None  # the list, if this is an item
    blocks: int = 0


class Lines:
    def __init__(self) -> None:
        self.containers: list[Container] = []
        self._lines: list[str] = []
        self._owners: list[object] = []  # the lists around the last block
        self._tight: object = None  # the outermost list, if the last block began an item

    def add(self, block: str) -> None:
        containers = self.containers[:_MAX_DEPTH]
        if not containers:
            self._lines += ("", block)
            self._tight = None
            return
        fresh = [container for container in containers if not container.blocks]
        outermost = next((container.owner for container in containers if container.owner is not None), None)
        begins_item = bool(fresh) and fresh[0].owner is not None
        if not (begins_item and self._tight is outermost and self._may_follow_text(fresh[0])):
            self._lines.append("".join([container.rest for container in containers if container.blocks]).rstrip())
        first = "".join([container.rest if container.blocks else container.first for container in containers])
        rest = "".join([container.rest for container in containers])
        head, *tail = block.split("\n")
        self._lines.append(first + head)
        self._lines += [rest + line if line else rest.rstrip() for line in tail]
        for container in containers:
            container.blocks += 1
        self._tight = outermost if begins_item else None
        self._owners = [container.owner for container in containers]

    def _may_follow_text(self, item: Container) -> bool:
        """A new list can interrupt a paragraph only if it starts at 1."""
        return item.first in ("- ", "1. ") or item.owner in self._owners

    def text(self) -> str:
        return "\n".join(self._lines).lstrip("\n")
