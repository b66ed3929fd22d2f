"""What a rewrite may drop: a label, signs and numbers, or a second copy. Never a paragraph that was kept."""

from ..._dom.node import Child, Node
from ..._dom.patterns import pattern
from ..._dom.prose import LINE, ends_sentence, size_of
from ..._dom.tags import BLOCKS
from ..reading import SKIPPED

_NO_LETTERS = pattern(r"[\W\d_]+")
_NOT_SHOWN = SKIPPED | {"audio", "video"}
_SHORTEST_SENTENCE = 20
_COPIES = 2  # a formula may be there twice more: drawn, and as MathML for screen readers


def _letters(text: str) -> int:
    return size_of(_NO_LETTERS.sub("", text))


def is_trimming(node: Node, repeats: str) -> bool:
    """Judge an element by what it holds beyond the text that it `repeats`, whatever its class says."""
    letters = -_COPIES * _letters(repeats)
    has_blocks = has_sentences = False
    stack: list[Child] = [node]
    while stack and letters <= LINE:
        item = stack.pop()
        if isinstance(item, str):
            if count := _letters(item):
                letters += count
                has_sentences = has_sentences or ends_sentence(item.rstrip())
        elif item.tag not in _NOT_SHOWN:
            has_blocks = has_blocks or item.tag in BLOCKS
            stack += item.children
    return letters <= (_SHORTEST_SENTENCE if has_blocks and has_sentences else LINE)
