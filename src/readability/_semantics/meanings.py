"""What an element can mean beyond its tag. The renderers match on these types."""

from dataclasses import dataclass
from typing import TypeAlias

from .._dom.node import Child
from . import marks
from .hints import Language, Video


@dataclass(slots=True)
class Callout:
    kind: str  # one of `marks.CALLOUT_KINDS`
    label: str  # "" if a title comes first in it


class CalloutName:
    """A callout's title that says no more than its kind."""


class Caption:
    """A picture's caption or credit."""


@dataclass(slots=True)
class Embed:
    label: str


@dataclass(slots=True)
class Formula:
    tex: str
    text: str  # as one would type it: `(a+b)/2`
    display: bool


@dataclass(slots=True)
class Labelled:
    label: str


@dataclass(slots=True)
class Letter:
    """What stands before an item in the place of a number."""

    label: str


class Lettered:
    """A list of such items."""


@dataclass(slots=True)
class Note:
    number: int  # in the order of the marks
    label: str  # as the page has it


@dataclass(slots=True)
class NoteMark:
    note: Note


class Omitted:
    """It repeats what is written anyway: a note's number or way back, or the picture of a formula."""


@dataclass(slots=True)
class Picture:
    url: str  # of its largest source


@dataclass(slots=True)
class Post:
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


@dataclass(slots=True)
class Script:
    """A superscript or subscript."""

    spelling: list[Child]  # what stands for it where text cannot be raised


class Sidenote:
    """A note that stands within its sentence."""


@dataclass(slots=True)
class Task:
    """A checkbox."""

    done: bool


Marked: TypeAlias = Callout | CalloutName | Caption | Embed | Labelled | Letter | Lettered | Post | Sidenote | Task
Meaning: TypeAlias = Marked | Formula | Language | Note | NoteMark | Omitted | Picture | Script | Video


def marked_as(tag: str, attrs: dict[str, str]) -> Marked | None:
    """Return what an element says of itself."""
    match attrs.get(marks.MARK):
        case marks.CAPTION:
            return Caption()
        case marks.POST:
            author, time, votes = (
                attrs.get(name, "").strip() for name in (marks.POST_AUTHOR, marks.POST_TIME, marks.POST_VOTES)
            )
            return Post(author, time, votes, marks.POST_ACCEPTED in attrs)
        case marks.CALLOUT if attrs.get(marks.CALLOUT_KIND) in marks.CALLOUT_KINDS:
            return Callout(attrs[marks.CALLOUT_KIND], attrs.get(marks.LABEL, "").strip())
        case marks.CALLOUT_NAME:
            return CalloutName()
        case marks.LABELLED if label := attrs.get(marks.LABEL, "").strip():
            return Labelled(label)
        case marks.EMBED:
            return Embed(" ".join(attrs.get(marks.LABEL, "").split()) or "Embedded content")
        case marks.LETTER:
            return Letter(attrs.get(marks.LABEL, ""))
        case marks.LETTERED:
            return Lettered()
        case marks.TASK:
            return Task(marks.TASK_DONE in attrs)
        case marks.SIDENOTE:
            return Sidenote()
    if tag == "input" and attrs.get("type", "").lower() == "checkbox":
        return Task("checked" in attrs)
    return Caption() if tag == "figcaption" else None
