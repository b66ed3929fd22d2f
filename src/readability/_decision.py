"""The fate of one block of text."""

from dataclasses import dataclass, field, fields
from typing import Any

from ._dom.node import Element


@dataclass(frozen=True, kw_only=True)
class Decision:
    """The fate of one block of text. `path` is an XPath that selects `element` in the source."""

    text: str
    kept: bool
    rule: str
    detail: str
    path: str
    element: Element | None = field(default=None, repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"element": None}
