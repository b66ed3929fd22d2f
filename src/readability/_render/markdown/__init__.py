"""CommonMark with GitHub's tables, formulas and footnotes."""

from ..tokens import Token, unflatten
from .convert import Converter

__all__ = ["to_markdown"]


def to_markdown(tokens: list[Token], *, links: bool, images: bool) -> str:
    root, hints = unflatten(tokens)
    return Converter(root, hints, links=links, images=images).run()
