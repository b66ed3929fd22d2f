"""CommonMark with GitHub's tables, task lists, alerts, formulas and footnotes."""

from ..._semantics.interpret import interpret
from ..tokens import Token, unflatten
from .convert import Converter
from .escape import heading_line
from .inline import write_runs

__all__ = ["heading", "to_markdown"]


def heading(title: str) -> str:
    return heading_line(1, write_runs([("text", title, ())]))


def to_markdown(tokens: list[Token], *, links: bool, images: bool) -> str:
    root, parents, hints = unflatten(tokens)
    return Converter(interpret(root, parents, hints), links=links, images=images).run(root)
