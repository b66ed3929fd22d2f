"""The Markdown as blocks that know the headings and terms above them, and the notes that they cite."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import ClassVar, NamedTuple

from ..._constructs.meanings import Meaning
from ..._dom.node import Child, Node, elements, walk
from ..._dom.reading import without_glyphs
from ..._dom.tags import HEADINGS
from .convert import Converter, Form, Handlers, Steps
from .lines import RULE, Container
from .runs import Marks, Run

_LONGEST_PATH = 16  # every chunk repeats it
_SEARCHED = 20  # elements of a title, for an id


@dataclass(slots=True, eq=False)
class Title:
    """A heading, or the terms that share a definition."""

    level: int = 0  # 0 for terms, which no heading within their definition ends
    anchor: str | None = None
    names: list[str] = field(default_factory=list)


class Part(NamedTuple):
    form: Form
    text: str
    containers: tuple[Container, ...]
    runs: tuple[Run, ...]  # of a paragraph or a heading
    path: tuple[Title, ...]
    is_title: bool
    cites: frozenset[str]  # marks such as `[^1]`; in code, the same signs cite nothing
    note: str  # the mark of the note that it is part of
    goes_on: bool = False  # from the part before it: both are pieces of one paragraph


class PartReader(Converter):
    """Adds each block that it writes to `parts`."""

    def __init__(self, root: Node, meanings: dict[Node, Meaning], *, links: bool, images: bool) -> None:
        super().__init__(meanings, links=links, images=images)
        self.parts: list[Part] = []
        self._titles = _titles(root)
        self._path: tuple[Title, ...] = ()
        self._naming: Title | None = None
        self._cites: set[str] = set()

    def _add(self, form: Form, text: str, runs: tuple[Run, ...] = ()) -> None:
        super()._add(form, text)
        containers, note = tuple(self._lines.shown()), ""
        if self._note in containers:  # it will move, and leave behind what is around it
            containers, note = containers[containers.index(self._note) :], self._note.first.rstrip(": ")
            if self.parts and self.parts[-1].text == RULE:  # it stood above the notes
                self.parts.pop()
        title = None if note else self._naming
        if title and title.level and title not in self._path:
            while self._path and self._path[-1].level >= title.level:
                self._path = self._path[:-1]
            self._path += (title,)
        is_title = title is not None and (form is Form.HEADING or not title.level)
        if title and is_title:
            words = without_glyphs("".join([text for kind, text, _ in runs if kind != "raw" or text[0] == "$"]))
            title.names += filter(None, [" ".join(words.split())])
        self.parts.append(Part(form, text, containers, runs, self._path, is_title, frozenset(self._cites), note))
        self._cites.clear()

    def _raw(self, markdown: str, marks: Marks) -> None:
        super()._raw(markdown, marks)
        if markdown.startswith("[^"):
            self._cites.add(markdown)

    def _titled(self, node: Node) -> Steps:
        """Write a heading, a term or a definition. A heading in a quotation or an item starts no section."""
        self._end_block()
        path, naming, title = self._path, self._naming, self._titles.get(node)
        if title and not (naming or self._in_cell or (title.level and self._lines.containers)):
            if title.level:
                self._naming = title
            elif len(path) < _LONGEST_PATH:
                self._path, self._naming = (*path, title), title if node.tag == "dt" else None
        yield from Converter._HANDLERS[node.tag](self, node) or ()
        self._path, self._naming = self._path if node.tag in HEADINGS else path, naming

    _HANDLERS: ClassVar[Handlers] = Converter._HANDLERS | dict.fromkeys((*HEADINGS, "dt", "dd"), _titled)


def _titles(root: Node) -> dict[Node, Title]:
    """Return the title of each heading, defined term and definition."""
    titles: dict[Node, Title] = defaultdict(Title)
    before = None  # the id of what starts here, such as the section that a heading opens
    stack: list[Child] = [root]
    while stack:
        node = stack.pop()
        if isinstance(node, str) or node.tag == "img":
            before = before if isinstance(node, str) and node.isspace() else None
            continue
        if node.tag in HEADINGS:
            titles[node].level = int(node.tag[1])
        if node in titles and node.tag != "dd" and not titles[node].anchor:
            titles[node].anchor = next(filter(None, map(_id_of, islice(walk(node), _SEARCHED))), before)
        # Sphinx puts an empty element for each of a section's aliases before its heading.
        before = (_id_of(node) or before) if node.children else (before or _id_of(node))
        terms: list[Node] = []
        for child in elements(node):
            if child.tag == "dt":
                terms = [] if terms and terms[0] in titles else terms
                terms.append(child)
            elif child.tag == "dd" and terms:
                titles |= dict.fromkeys([*terms, child], titles[terms[0]])
                del terms[1:]
        stack += node.children[::-1]
    return titles


def _id_of(node: Node) -> str | None:
    name = node.attrs.get("id") or (node.attrs.get("name") if node.tag == "a" else None)
    return None if name in ("", "readability-page-1", "readability-content") else name
