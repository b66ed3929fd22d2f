"""Mozilla's Readability in Python: `Readability(tree).parse()` returns the article of a web page."""

from ._api import Readability
from ._article import Article, Post
from ._decision import Decision
from ._errors import LimitError, ReadabilityError
from ._explain import Explanation
from ._options import SiblingGate
from ._readerable import is_probably_readerable
from .readability import Document

__all__ = [
    "Article",
    "Decision",
    "Document",
    "Explanation",
    "LimitError",
    "Post",
    "Readability",
    "ReadabilityError",
    "SiblingGate",
    "is_probably_readerable",
]
