"""Writes what was found as the page would have shown it."""

from html import escape
from typing import NamedTuple

from ..._dom.node import Element
from ..sheet import PageType
from .strings import as_blocks


class Found(NamedTuple):
    html: str
    size: int  # of its prose
    page_type: PageType
    source: str  # in words, for `explain()`
    element: Element | None = None


class Message(NamedTuple):
    author: str
    time: str
    text: str
    votes: str = ""
    is_accepted: bool = False


def as_thread(messages: list[Message]) -> str:
    """The rules for threads read microdata first."""
    return "".join(
        f"<div class=post itemscope itemtype=Comment{' itemprop=acceptedAnswer' * each.is_accepted}><div class=head>"
        f'<meta itemprop=upvoteCount content="{escape(each.votes)}">'
        f'<meta itemprop=author content="{escape(each.author)}">'
        f'<meta itemprop=datePublished content="{escape(each.time)}">'
        f"#{number}</div><div itemprop=text>{as_blocks(each.text)}</div></div>"
        for number, each in enumerate(messages, 1)
    )


def as_items(tag: str, items: list[str]) -> str:
    return f"<{tag}>{''.join(f'<li>{escape(item)}</li>' for item in items)}</{tag}>" if items else ""
