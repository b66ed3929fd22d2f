"""Finds the marks of footnotes and sidenotes, and the notes that they stand for."""

import re
from itertools import islice
from urllib.parse import unquote

from .._dom.node import Node, elements, walk
from .._dom.patterns import pattern
from .._dom.tags import CELLS, HEADINGS, TABLE_PARTS, names
from .._markup.aria import Aria, aria_of
from .meanings import Meaning, Note, NoteMark, Omitted, Sidenote
from .reading import PREFORMATTED, SKIPPED, is_blank, short_text

_MARK = pattern(r"\[? ?\(?([0-9]{1,4}|[a-z]|[*†‡§]{1,3}|[ivx]{2,5}|(?:note|nb|n|fn|注) ?[0-9]{1,3})\)? ?\]?")
_BACK = pattern(r"[↩↑^⤴↵←\ufe0e\ufe0f 0-9.:()\[\]*†‡§]*|\[?[a-z]{1,2}\]?|back|return|jump up.*", re.IGNORECASE)
_LABEL_PUNCTUATION = "[]().: "
_NOTES = names("aside dd div footer li p section table")
_NUMBERS = _NOTES | {"dt"}
_UNWRITTEN = PREFORMATTED | SKIPPED | {"math"}
_LONGEST_MARK = 12
_WRAPPERS = 4  # how deep in a note its anchor or its number can be


def find_notes(root: Node, parents: dict[Node, Node], references: list[Node], meanings: dict[Node, Meaning]) -> None:
    """Add to `meanings`. Sidenotes move to the end of `root`, and notes lose the number that they begin with.

    `references` has the links with a fragment and the sidenotes, in document order.
    """
    links = [node for node in references if node.tag == "a" and node not in meanings]
    labels = {link: found[1] for link in links if (found := _MARK.fullmatch(short_text(link, _LONGEST_MARK) or ""))}
    sidenotes = {node for node in references if isinstance(meanings.get(node), Sidenote)}
    if not labels and not sidenotes:
        return
    finder = _Finder(parents, meanings)
    for node in references:
        if node in finder.unwritten:
            continue
        if node in sidenotes:
            finder.move_sidenote(node, root)
        elif node in labels:
            finder.follow(node, labels[node])
    finder.omit_ways_back(links)


def _fragment(link: Node) -> str:
    return unquote(link.attrs.get("href", "").partition("#")[2])


def _first(node: Node) -> Node | str | None:
    return next((child for child in node.children if not is_blank(child)), None)


def _is_label(node: Node, label: str) -> bool:
    text = short_text(node, _LONGEST_MARK)
    return text is not None and text.strip(_LABEL_PUNCTUATION) == label


class _Finder:
    def __init__(self, parents: dict[Node, Node], meanings: dict[Node, Meaning]) -> None:
        self._parents = parents
        self._meanings = meanings
        self._order = dict(zip(parents, range(len(parents)), strict=True))
        self._targets: dict[str, Node] = {}
        self._found: dict[Node, tuple[Node | None, Node | None]] = {}  # see `_note_at`
        self._notes: dict[Node, Note] = {}
        self._following: dict[Node, Node | None] = {}
        self.unwritten: set[Node] = set()
        self._in_cells: set[Node] = set()
        for node, parent in parents.items():
            if node.attrs and (name := node.attrs.get("id") or node.attrs.get("name")):
                self._targets.setdefault(name, node)
                self._targets.setdefault(node.attrs.get("name", name), node)
            if node.tag in _UNWRITTEN or parent in self.unwritten:
                self.unwritten.add(node)
            if node.tag in CELLS or parent in self._in_cells:
                self._in_cells.add(node)

    def move_sidenote(self, node: Node, root: Node) -> None:
        body = Node("div", {}, node.children)
        node.children = []
        root.children.append(body)
        self._meanings[node] = NoteMark(self._add(body, str(len(self._notes) + 1)))

    def follow(self, link: Node, label: str) -> None:
        target = self._targets.get(_fragment(link))
        if target is None or self._order[target] < self._order[link]:
            return
        if target not in self._found:
            self._found[target] = self._note_at(target, label)
        body, number = self._found[target]
        if body is None or self._order[body] < self._order[link]:
            return
        parent = self._parents[link]
        is_raised = parent.tag == "sup" or any(child.tag == "sup" for child in elements(link))
        is_marked = is_raised or aria_of(link.attrs) is Aria.NOTE_MARK or (short_text(link) or "")[:1] == "["
        if is_marked or ("id" in link.attrs and target.tag == "a" and _fragment(target) == link.attrs["id"]):
            # The brackets may stand around the link.
            mark = parent if parent.tag == "sup" and _is_label(parent, label) else link
            if body not in self._notes:
                self._add(body, label)
                if number is not None:
                    self._meanings[number] = Omitted()
            self._meanings[mark] = NoteMark(self._notes[body])

    def omit_ways_back(self, links: list[Node]) -> None:
        in_notes = set(self._notes)
        for node, parent in self._parents.items() if in_notes else ():
            if parent in in_notes:
                in_notes.add(node)
        for link in links:
            if link in in_notes and link not in self._meanings and _BACK.fullmatch(short_text(link) or ""):
                target = self._targets.get(_fragment(link))
                is_own = link.attrs["href"].startswith("#")
                if is_own if target is None else target not in in_notes or target is link:
                    self._meanings[link] = Omitted()

    def _note_at(self, target: Node, label: str) -> tuple[Node | None, Node | None]:
        """Return the note, and the block before it if that is its number.

        An anchor or a number stands for the block that it begins, or else for the block after it.
        """
        node: Node | None = target
        number = None
        for _ in range(_WRAPPERS):
            if node is None or node not in self._parents or node in self.unwritten or node.tag in HEADINGS:
                break
            is_bare = short_text(node, _LONGEST_MARK) == "" or _is_label(node, label)
            if node.tag in _NOTES and not is_bare:
                is_taken = node in self._meanings or node in self._in_cells
                return (None, None) if is_taken or _is_more_than_a_note(node) else (node, number)
            parent = self._parents[node]
            if is_bare and node.tag in _NUMBERS:
                number, node = node, self._after(node)
            else:
                node = parent if _first(parent) is node else None
        return None, None

    def _after(self, node: Node) -> Node | None:
        if node not in self._following:
            siblings = elements(self._parents[node])
            self._following.update(zip(siblings, [*siblings[1:], None], strict=True))
        return self._following[node]

    def _add(self, body: Node, label: str) -> Note:
        note = self._meanings[body] = self._notes[body] = Note(len(self._notes) + 1, label)
        if body.tag == "table":  # its number in one cell, and its text in the next
            body.tag, body.children = "div", [Node("div", {}, cell.children) for cell in _cells(body)]
        self._drop_number(body, label)
        return note

    def _drop_number(self, body: Node, label: str) -> None:
        """The mark is written before the note anyway."""
        holder = body
        for _ in range(_WRAPPERS):
            for place, child in enumerate(holder.children):
                if isinstance(child, Node) and _is_label(child, label):
                    del holder.children[place]
                    _strip_start(holder, r"\s*[.:)\]]")
                    return
                if not is_blank(child) and (isinstance(child, str) or short_text(child, 0) != ""):
                    break
            else:
                return
            if isinstance(child, str):
                _strip_start(holder, rf"\s*(?:[\[(]{re.escape(label)}[\])]|{re.escape(label)}[.:)](?=\s))")
                return
            holder = child


def _cells(table: Node) -> list[Node]:
    parts = [table]
    for part in parts:
        parts += [child for child in elements(part) if child.tag in TABLE_PARTS and part.tag not in CELLS]
    return [part for part in parts if part.tag in CELLS or part.tag == "caption"]


def _is_more_than_a_note(node: Node) -> bool:
    """A link with a number for its text may lead to a section or a table."""
    if node.tag == "table":
        return len(_cells(node)) > 2
    return any(part.tag in HEADINGS for part in islice(walk(node), _WRAPPERS))


def _strip_start(node: Node, pattern: str) -> None:
    for place, child in enumerate(node.children):
        if isinstance(child, str) and child.strip():
            if found := re.match(pattern, child):
                node.children[place] = child[found.end() :] or " "
            return
        if isinstance(child, Node) and short_text(child, 0) != "":
            return
