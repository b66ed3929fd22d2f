"""Says what the elements of a finished article mean. It reads no class, so it serves both modes."""

from .._dom.node import Node, subtree
from .._dom.tags import names
from .footnotes import find_notes
from .formulas import formula_in
from .hints import Hint, Language, MathClass, Video
from .marks import MARK
from .meanings import Meaning, Omitted, Picture, marked_as
from .pictures import largest_source
from .scripts import SCRIPTS, spell_scripts

_TELLING_TAGS = SCRIPTS | names("a figcaption img input math")


def interpret(root: Node, parents: dict[Node, Node], hints: dict[Node, Hint]) -> dict[Node, Meaning]:
    """`parents` has every element under `root`, in document order. Notes are edited in place: see `find_notes`."""
    meanings: dict[Node, Meaning] = {node: hint for node, hint in hints.items() if isinstance(hint, (Language, Video))}
    references: list[Node] = []
    scripts: list[Node] = []
    in_formulas: set[Node] = set()
    last_tex = ""
    for node in [node for node in parents if node.tag in _TELLING_TAGS or MARK in node.attrs or node in hints]:
        tag, hint = node.tag, hints.get(node)
        is_math = tag == "math" or isinstance(hint, MathClass)
        if (MARK in node.attrs or tag in ("figcaption", "input")) and (marked := marked_as(tag, node.attrs)):
            meanings[node] = marked
            references.append(node)
        elif is_math and node not in in_formulas and (formula := formula_in(node, hint)):
            # MathML is often followed by a picture of itself.
            meanings[node] = Omitted() if tag == "img" and formula.tex == last_tex else formula
            last_tex = formula.tex if tag == "math" else ""
        elif tag == "a" and "#" in node.attrs.get("href", ""):
            references.append(node)
        elif tag == "img":
            meanings[node] = Picture(largest_source(node, parents[node]))
        elif tag in SCRIPTS:
            scripts.append(node)
        if tag == "math" and node not in in_formulas:
            in_formulas.update(subtree(node))
    find_notes(root, parents, references, meanings)
    spell_scripts(scripts, parents, meanings)
    return meanings
