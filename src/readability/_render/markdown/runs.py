"""A block's text as runs, each with the emphasis and the link that it is in."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

# A link around many blocks is written in each, until its address has taken up this many characters.
_MOST_REPEATED = 2000


@dataclass(slots=True, eq=False)
class Mark:
    opener: str
    closer: str
    is_link: bool = False
    written: int = 0  # the characters that a link's address has taken up so far

    def take_turn(self) -> bool:
        """Tell whether a link may be written once more, and count that it is."""
        if self.written and self.written + len(self.closer) > _MOST_REPEATED:
            return False
        self.written += len(self.closer)
        return True


STRONG, EMPHASIS, STRUCK = Mark("**", "**"), Mark("*", "*"), Mark("~~", "~~")

Kind: TypeAlias = Literal["text", "code", "raw", "break", "open", "close"]
Marks: TypeAlias = tuple[Mark, ...]
Run: TypeAlias = tuple[Kind, str, Marks]

BREAK: Run = ("break", "\n", ())


@dataclass(slots=True)
class Piece:
    """A run, or one end of a mark, as it is written."""

    kind: Kind
    text: str
    mark: Mark | None = None
    partner: int = 0  # of an opener: the index of its closer
