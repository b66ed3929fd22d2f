"""What either mode hands to post-processing."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from ._dom.node import Child, Element, Node
from ._dom.trace import Trace, Verdict

PAGE_ATTRS = {"id": "readability-page-1", "class": "page"}


class Status(StrEnum):
    OK = auto()
    PARTIAL = auto()
    BLOCKED = auto()
    ERROR = auto()
    NEEDS_SCRIPTS = "needs-scripts"
    REDIRECT = auto()
    NOT_HTML = "not-html"
    EMPTY = auto()


class Finding(NamedTuple):
    status: Status
    reason: str = ""  # in words, for `explain()`
    target: str = ""  # of a redirect, as the page writes it


OK = Finding(Status.OK)
EMPTY = Finding(Status.EMPTY, "the page has no content of its own")


class Remark(NamedTuple):
    """A decision on something that is no block of the page: text that it only declares, or the page as a whole."""

    text: str
    verdict: Verdict
    element: Element | None = None  # None: the root


@dataclass(slots=True)
class EntryHeader:
    """What an entry of a listing is called, where it leads, and what it shows."""

    title: str
    url: str
    image: str
    text: str


@dataclass(slots=True)
class Details:
    """What the accurate mode knows of a page beyond upstream's metadata. "" is a missing value."""

    authors: tuple[str, ...] = ()
    modified_time: str = ""
    image: str = ""
    canonical_url: str = ""
    tags: tuple[str, ...] = ()
    next_page: str = ""
    lang: str = ""
    schema: dict[str, Any] | None = None
    entries: list[EntryHeader] = field(default_factory=list)
    # Where `title`, `authors`, `published_time` and `image` came from, in words.
    sources: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class PostHeader:
    """Who wrote a post, when, and where it stands."""

    author: str = ""
    published_time: str = ""  # ISO 8601
    shown_time: str = ""  # in the page's words, such as "3 days ago"
    url: str = ""
    depth: int = 0
    score: int | None = None
    accepted: bool = False


@dataclass(slots=True)
class Extraction:
    content: Node | None  # None: no article
    trace: Trace
    byline: str = ""
    direction: str = ""
    heeds_base: bool = True  # whether `<base>` resolves its links
    url: str | None = None  # resolves its links if the caller and the tree give no address
    details: Details = field(default_factory=Details)
    page_type: str = ""
    confidence: float | None = None
    # Each with the `<article>` that holds its body: within `content` for a thread, else within `comments`.
    posts: list[tuple[PostHeader, Node]] = field(default_factory=list)
    comments: Node | None = None
    finding: Finding = OK
    # What the accurate mode reads these elements as. With it, text has no soft hyphens either.
    spelled: dict[Element, str] | None = None
    remarks: list[Remark] = field(default_factory=list)


def wrap(children: list[Child]) -> Node:
    """Make the element whose inner HTML is `Article.content`."""
    return Node("div", {"id": "readability-content"}, children)
