"""CommonMark with GitHub's tables, formulas and footnotes."""

from ..tokens import Token, unflatten
from .convert import Converter
from .escape import heading_line
from .inline import Run, write_runs

__all__ = ["heading", "to_markdown"]


def heading(title: str) -> str:
    return heading_line(1, write_runs([Run("text", title, ())]))


def to_markdown(tokens: list[Token], *, links: bool, images: bool) -> str:
    root, hints = unflatten(tokens)
    return Converter(root, hints, links=links, images=images).run()
