"""Footnotes and sidenotes: those that only a class tells are marked, and then each mark is joined to its note."""

import re
from itertools import islice, takewhile
from urllib.parse import unquote

from .._dom.node import Node, elements, subtree, walk
from .._dom.reading import PREFORMATTED, SKIPPED, is_blank, short_text
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, CELLS, HEADINGS, names
from .._dom.trace import Verdict
from .._markup.aria import Aria, aria_of
from .._markup.hiding import is_hidden
from .._markup.names import Words
from .editing import WRAPPERS, Tree, leading, parts
from .meanings import MARK, SIDENOTE, Meaning, Note, NoteMark, Omitted, Sidenote
from .tables import table_parts

FOOTNOTE = Words("endnote fn fnref footnote footnoteref noteref")  # or its mark
FOOTNOTES = Words("footnotes")
SIDENOTE_NAME = Words("aside footnote marginalia marginnote margin-note side-note sidenote")
MAYBE_SIDENOTE = Words("annotation margin note")
SIDENOTE_NUMBER = Words("mark number tag toggle", SIDENOTE_NAME)
POPUP_NOTE = Words("fn footnote note sidenote")

_INLINE = names("aside cite small span")
_HOLD_SENTENCES = names("b dd em figcaption i li p strong td")
_TOGGLES = names("button input label sup")
_NUMBER = pattern(r"\W*+[0-9]{0,3}\W*+")
_MARKS = names("a button span sup")
_COMPARED, _LONGEST_COMPARED = 60, 600  # letters
_MOST_MARKS = 8  # elements at the start of a note
_SHORTEST = 12  # of what is surely more than a mark

_TOGGLE = Verdict("control", "the number or the switch of a sidenote")
_LISTED = Verdict("repeat", "a sidenote that the list of notes has too")

_MARK = pattern(r"\[? ?\(?([0-9]{1,4}|[a-z]|[*†‡§]{1,3}|[ivx]{2,5}|(?:note|nb|n|fn|注) ?[0-9]{1,3})\)? ?\]?")
_BACK = pattern(r"[↩↑^⤴↵←\ufe0e\ufe0f 0-9.:()\[\]*†‡§]*|\[?[a-z]{1,2}\]?|back|return|jump up.*", re.IGNORECASE)
_LABEL_PUNCTUATION = "[]().: "
_NOTES = names("aside dd div footer li p section table")
_NUMBERS = _NOTES | {"dt"}
_UNWRITTEN = PREFORMATTED | SKIPPED | {"math"}
_LONGEST_MARK = 12
_NOTE_DEPTH = 4  # how deep in a note its anchor or its number can be


def mark_sidenotes(tree: Tree) -> None:
    candidates = [*tree.roles[Aria.NOTE], *tree.roles[Aria.FOOTNOTE], *tree.tagged("d-footnote")]
    candidates += tree.named(SIDENOTE_NAME)
    candidates += filter(_is_glued, tree.named(MAYBE_SIDENOTE))
    candidates += [each for node in tree.named(POPUP_NOTE) for each in (node, *elements(node)) if is_hidden(each.attrs)]
    in_sentences = {node for node in candidates if _is_in_a_sentence(node, tree)}
    listed = _listed_notes(tree, in_sentences) if candidates else set()
    for node in tree.in_order(candidates):
        is_inline = node.tag in _INLINE or node.tag == "d-footnote"
        if not is_inline or _is_number(node) or not _is_in_a_sentence(node, tree) or _holds_popup(node):
            continue
        inner = [parent.children[place] for parent, place in leading(node)]
        if any(isinstance(each, Node) and each.attrs.get("href", "").startswith("#") for each in inner):
            continue  # a footnote's mark, or a note that has one already
        text = short_text(node, _LONGEST_COMPARED) or ""
        if _opening(text) in listed and tree.drop(node, _LISTED, repeats=text):
            continue
        marks = [each for each in inner if isinstance(each, Node)]
        marks += [
            each for each in islice(walk(node), _MOST_MARKS) if SIDENOTE_NUMBER.fit(each.attrs) and each is not node
        ]
        for each in (*_just_before(node, tree), *marks):
            if each.tag and (each.tag in _TOGGLES or SIDENOTE_NUMBER.fit(each.attrs)) and _is_number(each):
                tree.drop(each, _TOGGLE)
        if _holds_popup(holder := tree.parents[node]):
            tree.drop(Node("span", {}, [each for each in holder.children if each is not node]), _TOGGLE)
            holder.tag, holder.attrs, holder.children = "span", {}, [node]
        # The spaces keep its words apart from the sentence's in `text_content`.
        node.tag, node.attrs, node.children = "small", {MARK: SIDENOTE}, [" ", *node.children, " "]


def _holds_popup(node: Node) -> bool:
    """Tell whether an element is only a number and the note that it shows."""
    inside = parts(node) if node.tag in _MARKS and len(node.children) < _SHORTEST else []
    is_pair = (
        len(inside) == 2 and isinstance(note := inside[1], Node) and is_hidden(note.attrs) and not _is_number(note)
    )
    return is_pair and _is_number(Node("span", {}, inside[:1]))


def _opening(text: str) -> str:
    return "".join(filter(str.isalpha, text))[:_COMPARED]


def _listed_notes(tree: Tree, sidenotes: set[Node]) -> set[str]:
    """Return how the notes open that stand as blocks, under an id or in a box of notes."""
    boxes = [
        node for node in (*tree.named(FOOTNOTE), *tree.named(FOOTNOTES), *tree.by_id.values()) if node.tag in BLOCKS
    ]
    inner = (each for box in boxes for each in (box, *elements(box)[:1], *(elements(box) if box.tag == "ol" else ())))
    holders = tree.holders(sidenotes)  # a paragraph that opens with its sidenote is no second copy of it
    notes = (each for each in inner if each not in holders and each not in sidenotes)
    return {_opening(short_text(note, _LONGEST_COMPARED) or "") for note in notes} - {""}


def _is_glued(node: Node) -> bool:
    """A sentence that starts straight after a word is not meant to be read there."""
    parent = None if node.source is None else node.source.getparent()
    if node.source is None or parent is None or node.tag not in _INLINE:
        return False
    tails = [each.tail for each in islice(node.source.itersiblings(preceding=True), WRAPPERS)]
    before = next(filter(None, [*tails, parent.text]), " ")
    opening = [box.children[place] for box, place in leading(node)][-1:]
    return not before[-1].isspace() and any(isinstance(text, str) and text[0].isupper() for text in opening)


def _is_in_a_sentence(node: Node, tree: Tree) -> bool:
    boxes = tree.around(node, WRAPPERS)
    if any(box.attrs.get(MARK) == SIDENOTE for box in boxes):
        return False
    box = next((box for box in boxes if box.tag not in _MARKS), node)
    return box.tag in _HOLD_SENTENCES and tree.size(box) - tree.size(node) > _SHORTEST


def _just_before(node: Node, tree: Tree) -> list[Node]:
    """Return the elements before a note with no text between, which would make a `<sup>` part of the sentence."""
    before = tree.beside(node, -2)
    return list(takewhile(lambda each: each.source is None or not (each.source.tail or "").strip(), before))


def mark_footnotes(tree: Tree) -> None:
    for node in tree.named(FOOTNOTE):
        if node.tag == "a":
            node.attrs.setdefault("role", Aria.NOTE_MARK.value)
        elif node.tag in BLOCKS and "id" not in node.attrs:
            _join_number(node, tree)


def _join_number(note: Node, tree: Tree) -> None:
    """A note that no mark leads to keeps its own number, on the line of its text."""
    number, *rest = [*parts(note), ""]
    if isinstance(number, str) or not _is_number(number) or not short_text(number) or isinstance(rest[0], str):
        return
    if not any("id" in node.attrs or "name" in node.attrs for node in subtree(number)):
        text = next((box for box, place in leading(rest[0]) if isinstance(box.children[place], str)), None)
        if text is not None:
            text.children[:0] = (Node("span", {}, tree.take_words(number)), " ")


def _is_number(node: Node) -> bool:
    text = short_text(node, _SHORTEST)
    return text is not None and _NUMBER.fullmatch(text) is not None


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
        for _ in range(_NOTE_DEPTH):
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
        for _ in range(_NOTE_DEPTH):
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
    return [part for part in table_parts(table) if part.tag in CELLS or part.tag == "caption"]


def _is_more_than_a_note(node: Node) -> bool:
    """A link with a number for its text may lead to a section or a table."""
    if node.tag == "table":
        return len(_cells(node)) > 2
    return any(part.tag in HEADINGS for part in islice(walk(node), _NOTE_DEPTH))


def _strip_start(node: Node, pattern: str) -> None:
    for place, child in enumerate(node.children):
        if isinstance(child, str) and child.strip():
            if found := re.match(pattern, child):
                node.children[place] = child[found.end() :] or " "
            return
        if isinstance(child, Node) and short_text(child, 0) != "":
            return
