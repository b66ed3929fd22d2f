"""How the rules report their decisions. `parse()` uses a trace that records nothing."""

import sys
from typing import NamedTuple

from .node import Child, Element, Node, Origin, Text, label, texts
from .page import tag_name


def is_debugging() -> bool:
    """`logging` is slow to import, and a program that has not imported it has not turned it on."""
    if "logging" not in sys.modules:
        return False
    import logging

    return logging.getLogger("readability").isEnabledFor(logging.DEBUG)


class Verdict(NamedTuple):
    """A rule's answer. The sentence is only put together if someone asks for it."""

    rule: str
    template: str
    figures: tuple[object, ...] = ()
    keeps: bool = False
    is_final: bool = True  # else a later rule may still keep what this one drops

    @property
    def detail(self) -> str:
        return self.template.format(*(label(item) if isinstance(item, Node) else item for item in self.figures))


class Trace:
    recording = False

    def attempt(self, note: str = "") -> "Trace":
        """Return a trace for one attempt, whose details end with `note`."""
        return self

    def record(self, item: Child, verdict: Verdict) -> None:
        """Note the fate of the text that is in `item` now."""

    def record_source(self, top: Element, verdict: Verdict) -> None:
        """Note the fate of all the text in an element of the source."""
        origins = [(element, is_tail) for element in top.iter() for is_tail in (False, True)]
        self.record(Node(tag_name(top), {}, [Text("", [origins[0], *origins[2:]])]), verdict)


class Recorder(Trace):
    """Remembers, for each piece of source text, the first rule that dropped it and the last that kept it."""

    recording = True

    def __init__(self, note: str = "") -> None:
        self.note = note
        self.dropped: dict[Origin, tuple[str, str]] = {}
        self.kept: dict[Origin, tuple[str, str]] = {}

    def attempt(self, note: str = "") -> "Recorder":
        return Recorder(note)

    def record(self, item: Child, verdict: Verdict) -> None:
        reason = (verdict.rule, verdict.detail + self.note)
        if is_debugging():
            import logging

            name = "text" if isinstance(item, str) else label(item)
            logging.getLogger("readability").debug("%s %r: %s: %r", "keep" if verdict.keeps else "drop", name, *reason)
        for text in [item] if isinstance(item, str) else texts(item):
            for origin in text.origins if isinstance(text, Text) else ():
                if verdict.keeps:
                    self.kept[origin] = reason
                else:
                    self.dropped.setdefault(origin, reason)
