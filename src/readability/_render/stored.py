"""The tokens of an article that was stored as its fields."""

from .._constructs.interpret import read_hints
from .._dom.build import Builder
from .._dom.node import subtree
from .._dom.page import load
from .tokens import Token, flatten


def tokens_of(html: str) -> list[Token]:
    page = load(html)
    if page is None:
        return []
    body = Builder(page).body()
    return flatten(body, read_hints(subtree(body)))
