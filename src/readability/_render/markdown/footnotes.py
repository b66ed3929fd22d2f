"""Finds the links that are footnote markers, and the notes that they point to."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from ..._dom.index import Index
from ..._dom.node import Node, texts
from ..._semantics.reading import PREFORMATTED, SKIPPED

_MARKER = re.compile(r"\[?\(?(?:[0-9]{1,4}|[a-z*†‡§]|(?:note|nb|n|fn) ?[0-9]{1,3})\)?\]?")
_BACK = re.compile(r"[↩↑^⤴↵←\ufe0e\ufe0f 0-9.\[\]]*|[a-z]{1,2}|back|return|jump up.*", re.IGNORECASE)
_NOTES = ("li", "p", "div", "aside", "dd")


@dataclass(slots=True)
class Footnotes:
    markers: dict[Node, int] = field(default_factory=dict)
    notes: dict[Node, int] = field(default_factory=dict)
    backlinks: set[Node] = field(default_factory=set)


def _fragment(link: Node) -> str:
    return unquote(link.attrs.get("href", "").partition("#")[2])


def short_text(link: Node) -> str:
    text = ""
    for part in texts(link):
        if len(text := text + part) > 60:
            break
    return " ".join(text.split())


def _note_at(target: Node, index: Index) -> Node | None:
    """An anchor at the very start of a paragraph or item stands for it."""
    for _ in range(3):
        if target.tag in _NOTES:
            return target
        parent = index.parents[target]
        first = next(child for child in parent.children if not isinstance(child, str) or child.strip())
        if first is not target or parent is index.root:
            break
        target = parent
    return None


def find_footnotes(root: Node, links: list[Node]) -> Footnotes:
    found = Footnotes()
    links = [link for link in links if "#" in link.attrs.get("href", "")]
    if not links:
        return found
    index = Index(root)
    order = {node: position for position, node in enumerate(index.nodes)}
    targets = {
        name: node for node in reversed(index.nodes[1:]) for key in ("name", "id") if (name := node.attrs.get(key))
    }
    unwritten = index.within(index.find(*PREFORMATTED, *SKIPPED, "math"))
    cannot_hold_notes = unwritten | index.within(index.find("table"))
    for link in links:
        target = targets.get(_fragment(link))
        if target is None or order[target] < order[link] or link in unwritten:
            continue
        text = short_text(link)
        raised = "sup" in (index.parents[link].tag, *(child.tag for child in link.children if isinstance(child, Node)))
        if not (_MARKER.fullmatch(text) and (raised or text[0] == "[" or link.attrs.get("role") == "doc-noteref")):
            continue
        note = _note_at(target, index)
        if note and order[note] > order[link] and note not in cannot_hold_notes and any(map(str.strip, texts(note))):
            found.markers[link] = found.notes.setdefault(note, len(found.notes) + 1)

    in_notes = index.within(found.notes)
    for link in links:
        if link in in_notes and link not in found.markers and _BACK.fullmatch(short_text(link)):
            target = targets.get(_fragment(link))
            if link.attrs["href"].startswith("#") if target is None else target not in in_notes:
                found.backlinks.add(link)
    return found
