"""Notes that stand within their sentence, for a style sheet or a script to move to the margin."""

import re
from itertools import takewhile

from ..._dom.node import Node
from ..._dom.tags import names
from ..._trace import Verdict
from ..marks import MARK, SIDENOTE
from ..reading import short_text
from .tree import Tree, is_named, leading

_NAMES = names("aside footnote marginalia marginnote margin-note side-note sidenote")
_INLINE = names("aside cite small span")
_HOLD_SENTENCES = names("b dd em figcaption i li p strong td")
_NUMBER_NAMES = _NAMES | names("number toggle")
_TOGGLES = names("button input label sup")
_NUMBER = re.compile(r"\W*+[0-9]{0,3}\W*+")
_WRAPPERS = 3
_SHORTEST = 12  # of what is surely more than a mark

_TOGGLE = Verdict("control", "the number or the switch of a sidenote")


def mark_sidenotes(tree: Tree) -> None:
    candidates = [*tree.named(_NAMES), *tree.roles["note"], *tree.roles["doc-footnote"], *tree.tagged("d-footnote")]
    for node in tree.in_order(candidates):
        is_inline = node.tag in _INLINE or node.tag == "d-footnote"
        if not is_inline or _is_number(node) or not _is_in_a_sentence(node, tree):
            continue
        inner = [parent.children[place] for parent, place in leading(node)]
        if any(isinstance(each, Node) and each.attrs.get("href", "").startswith("#") for each in inner):
            continue  # a footnote's mark, or a note that has one already
        for each in (*_just_before(node, tree), *inner):
            if isinstance(each, Node) and (each.tag in _TOGGLES or is_named(each, _NUMBER_NAMES)) and _is_number(each):
                tree.drop(each, _TOGGLE)
        # The spaces keep its words apart from the sentence's in `text_content`.
        node.tag, node.attrs, node.children = "small", {MARK: SIDENOTE}, [" ", *node.children, " "]


def _is_in_a_sentence(node: Node, tree: Tree) -> bool:
    boxes = tree.ancestors(node, _WRAPPERS)
    if any(box.attrs.get(MARK) == SIDENOTE for box in boxes):
        return False
    box = next((box for box in boxes if box.tag != "span"), node)
    return box.tag in _HOLD_SENTENCES and tree.size(box) - tree.size(node) > _SHORTEST


def _just_before(node: Node, tree: Tree) -> list[Node]:
    """Return the elements before a note with no text between, which would make a `<sup>` part of the sentence."""
    before = tree.beside(node, -2)
    return list(takewhile(lambda each: each.source is None or not (each.source.tail or "").strip(), before))


def _is_number(node: Node) -> bool:
    text = short_text(node, _SHORTEST)
    return text is not None and _NUMBER.fullmatch(text) is not None
