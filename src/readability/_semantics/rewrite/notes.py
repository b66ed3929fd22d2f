"""Notes that only a class tells: those that stand within their sentence, and footnotes with plain marks or none."""

from itertools import islice, takewhile

from ..._dom.node import Node, elements, subtree, walk
from ..._dom.patterns import pattern
from ..._dom.tags import BLOCKS, names
from ..._dom.trace import Verdict
from ..._dom.visibility import hidden_by
from ..._markup.aria import Aria, make_note_mark
from ..._markup.hiding import is_hidden_by_class
from ..._markup.notes import FOOTNOTE, FOOTNOTES, MAYBE_SIDENOTE, POPUP_NOTE, SIDENOTE_NAME, SIDENOTE_NUMBER
from ..marks import MARK, SIDENOTE
from ..reading import short_text
from .tree import Tree, leading, parts

_INLINE = names("aside cite small span")
_HOLD_SENTENCES = names("b dd em figcaption i li p strong td")
_TOGGLES = names("button input label sup")
_NUMBER = pattern(r"\W*+[0-9]{0,3}\W*+")
_WRAPPERS = 3
_MARKS = names("a button span sup")
_COMPARED, _LONGEST_COMPARED = 60, 600  # letters
_MOST_MARKS = 8  # elements at the start of a note
_SHORTEST = 12  # of what is surely more than a mark

_TOGGLE = Verdict("control", "the number or the switch of a sidenote")
_LISTED = Verdict("repeat", "a sidenote that the list of notes has too")


def mark_sidenotes(tree: Tree) -> None:
    candidates = [
        *tree.named(SIDENOTE_NAME),
        *tree.roles[Aria.NOTE],
        *tree.roles[Aria.FOOTNOTE],
        *tree.tagged("d-footnote"),
    ]
    candidates += filter(_is_glued, tree.named(MAYBE_SIDENOTE))
    candidates += [inner for node in tree.named(POPUP_NOTE) for inner in (node, *elements(node)) if _is_hidden(inner)]
    listed = (
        _listed_notes(tree, {node for node in candidates if _is_in_a_sentence(node, tree)}) if candidates else set()
    )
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


def _is_hidden(node: Node) -> bool:
    return hidden_by(node.attrs) is not None or is_hidden_by_class(node.attrs)


def _holds_popup(node: Node) -> bool:
    """Tell whether an element is only a number and the note that it shows."""
    inside = parts(node) if node.tag in _MARKS and len(node.children) < _SHORTEST else []
    is_note = len(inside) == 2 and isinstance(inside[1], Node) and _is_hidden(inside[1]) and not _is_number(inside[1])
    return is_note and _is_number(Node("span", {}, inside[:1]))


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
    tails = [each.tail for each in islice(node.source.itersiblings(preceding=True), _WRAPPERS)]
    before = next(filter(None, [*tails, parent.text]), " ")
    opening = [box.children[place] for box, place in leading(node)][-1:]
    return not before[-1].isspace() and any(isinstance(text, str) and text[0].isupper() for text in opening)


def _is_in_a_sentence(node: Node, tree: Tree) -> bool:
    boxes = tree.around(node, _WRAPPERS)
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
            make_note_mark(node.attrs)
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
