"""What either mode hands to post-processing."""

from dataclasses import dataclass

from ._dom.node import Child, Node
from ._trace import Trace

PAGE_ATTRS = {"id": "readability-page-1", "class": "page"}


@dataclass(slots=True)
class Extraction:
    content: Node | None  # None: no article
    trace: Trace
    byline: str = ""
    direction: str = ""
    heeds_base: bool = True  # whether `<base>` resolves its links
    url: str | None = None  # resolves its links if the caller and the tree give no address


def wrap(children: list[Child]) -> Node:
    """Make the element whose inner HTML is `Article.content`."""
    return Node("div", {"id": "readability-content"}, children)
