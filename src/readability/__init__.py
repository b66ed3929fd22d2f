"""Mozilla's Readability in Python: `Readability(tree).parse()` returns the article of a web page."""

from typing import TYPE_CHECKING

from ._api import Readability
from ._article import Article, Chunk, Entry, Post
from ._decisions import Decision
from ._errors import LimitError, ReadabilityError
from ._explain import Explanation
from ._options import SiblingGate
from ._readerable import is_probably_readerable

__version__ = "0.2.0"

__all__ = [
    "Article",
    "Chunk",
    "Decision",
    "Document",
    "Entry",
    "Explanation",
    "LimitError",
    "Post",
    "Readability",
    "ReadabilityError",
    "SiblingGate",
    "is_probably_readerable",
]

if TYPE_CHECKING:
    from .readability import Document
else:

    def __getattr__(name: str) -> object:
        """Import the stand-in for readability-lxml when it is first asked for."""
        from importlib import import_module

        if name == "Document":
            return import_module(".readability", __name__).Document
        if name in ("cleaners", "encoding", "htmls", "readability"):
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
