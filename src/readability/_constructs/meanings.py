"""What an element can mean beyond its tag: the types that the renderers match on.

`content` says them by attributes, so that a stored article renders the same. Hints are read from classes and options.
"""

from typing import NamedTuple, TypeAlias

from .._dom.node import Child

MARK = "data-readability"

CAPTION = "caption"  # a picture's caption or credit that is no `<figcaption>`
SIDENOTE = "sidenote"  # a note that stands within its sentence

POST = "post"  # an `<article>` that is one post of a thread
POST_AUTHOR = "data-author"
POST_TIME = "data-time"  # ISO 8601, or else as the page shows it
POST_VOTES = "data-votes"
POST_ACCEPTED = "data-accepted"

ENTRY = "entry"  # an `<li>` that is one entry of a listing
OFFER = "offer"  # a product's price and stock

EMBED = "embed"  # an empty `<a>` in the place of a chart, a map or a player

LETTERED = "lettered"  # an `<ol>` that counts in letters or Roman numerals
LETTER = "letter"  # an empty element that opens each of its items

TASK = "task"  # a sign such as ✓ that stands for a checkbox
TASK_DONE = "data-done"

CALLOUT = "callout"  # a `<blockquote>` that is a warning, a tip or the like
CALLOUT_KIND = "data-kind"
CALLOUT_KINDS = ("note", "tip", "important", "warning", "caution")
CALLOUT_NAME = "callout-name"  # a title that says no more than the kind

LABELLED = "labelled"  # a tab or a listing whose title the page kept in an attribute
LABEL = "data-label"  # that title; a letter; or what to call an embed, or a callout that has no title


class Language(NamedTuple):
    """Of a `<pre>`."""

    name: str


class MathClass(NamedTuple):
    """The element's class says that its text, or a picture's `alt`, is TeX."""

    display: bool


class Video(NamedTuple):
    """An embed that really points to an allowed host."""

    url: str  # of the page for watching it, or else of the player


class Template(NamedTuple):
    """The content of a `<template>`, which is serialized but is no part of the text."""

    html: str


Hint: TypeAlias = Language | MathClass | Video | Template


class Callout(NamedTuple):
    kind: str  # one of `marks.CALLOUT_KINDS`
    label: str  # "" if a title comes first in it


class CalloutName:
    """A callout's title that says no more than its kind."""


class Caption:
    """A picture's caption or credit."""


class Embed(NamedTuple):
    label: str


class Formula(NamedTuple):
    tex: str
    text: str  # as one would type it: `(a+b)/2`
    display: bool


class Labelled(NamedTuple):
    label: str


class Letter(NamedTuple):
    """What stands before an item in the place of a number."""

    label: str


class Lettered:
    """A list of such items."""


class Note(NamedTuple):
    number: int  # in the order of the marks
    label: str  # as the page has it


class NoteMark(NamedTuple):
    note: Note


class Omitted:
    """It repeats what is written anyway: a note's number or way back, or the picture of a formula."""


class Picture(NamedTuple):
    url: str  # of its largest source


class PostLine(NamedTuple):
    author: str
    time: str
    votes: str = ""
    accepted: bool = False

    @property
    def date(self) -> str:
        """The time, to the minute."""
        day, _, clock = self.time.partition("T")
        return f"{day} {clock[:5]}" if clock and day.replace("-", "").isdigit() else self.time

    @property
    def standing(self) -> list[str]:
        """What the line above it says after the author and the date."""
        votes = f"{self.votes} vote{'' if self.votes in ('1', '-1') else 's'}"
        return [votes] * bool(self.votes) + ["accepted answer"] * self.accepted


class Script(NamedTuple):
    """A superscript or subscript."""

    spelling: list[Child]  # what stands for it where text cannot be raised


class Sidenote:
    """A note that stands within its sentence."""


class Task(NamedTuple):
    """A checkbox."""

    done: bool


Marked: TypeAlias = Callout | CalloutName | Caption | Embed | Labelled | Letter | Lettered | PostLine | Sidenote | Task
Meaning: TypeAlias = Marked | Formula | Language | Note | NoteMark | Omitted | Picture | Script | Video
_BARE_MARKS: dict[str | None, type[Caption | CalloutName | Lettered | Sidenote]] = {
    CAPTION: Caption, CALLOUT_NAME: CalloutName, LETTERED: Lettered, SIDENOTE: Sidenote,
}  # fmt: skip


def marked_as(tag: str, attrs: dict[str, str]) -> Marked | None:
    """Return what an element says of itself."""
    mark, label = attrs.get(MARK), attrs.get(LABEL, "").strip()
    if mark in _BARE_MARKS:
        return _BARE_MARKS[mark]()
    if mark == POST:
        author, time, votes = (attrs.get(name, "").strip() for name in (POST_AUTHOR, POST_TIME, POST_VOTES))
        return PostLine(author, time, votes, POST_ACCEPTED in attrs)
    if mark == CALLOUT and attrs.get(CALLOUT_KIND) in CALLOUT_KINDS:
        return Callout(attrs[CALLOUT_KIND], label)
    if mark == LABELLED and label:
        return Labelled(label)
    if mark == EMBED:
        return Embed(" ".join(label.split()) or "Embedded content")
    if mark == LETTER:
        return Letter(label)
    if mark == TASK:
        return Task(TASK_DONE in attrs)
    if tag == "input" and attrs.get("type", "").lower() == "checkbox":
        return Task("checked" in attrs)
    return Caption() if tag == "figcaption" else None
