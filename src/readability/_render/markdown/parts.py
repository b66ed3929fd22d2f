"""The blocks of the Markdown, as the chunker takes them."""

from enum import Enum, auto
from typing import NamedTuple

from .lines import Container
from .runs import Run


class Form(Enum):
    PARAGRAPH = auto()
    POST_LINE = auto()
    HEADING = auto()
    CODE = auto()
    TABLE = auto()
    OTHER = auto()  # a formula or a rule


class Part(NamedTuple):
    form: Form
    text: str
    containers: tuple[Container, ...]
    runs: tuple[Run, ...] = ()  # of a paragraph or a heading
    goes_on: bool = False  # from the part before it: both are pieces of one paragraph

    @property
    def margin(self) -> str:
        """What opens each of its lines but the first."""
        return "".join([container.rest for container in self.containers])

    def length_of(self, text: str) -> int:
        """Return the room that a text would take in its place."""
        return len(text) + len(self.margin) * text.count("\n")
