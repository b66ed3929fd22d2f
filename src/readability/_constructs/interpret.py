"""Says what the elements of a finished article mean, in both modes."""

import re
from collections.abc import Iterator

from .._dom.node import Node, subtree
from .._dom.tags import EMBEDS, names
from .code_language import code_language
from .formulas import formula_in, tex_layout
from .meanings import MARK, Hint, Language, MathClass, Meaning, Omitted, Picture, Video, marked_as
from .media import video_address, watch_page
from .notes import find_notes
from .pictures import largest_source
from .superscripts import SCRIPTS, spell_scripts

_TELLING_TAGS = SCRIPTS | names("a figcaption img input math")


def read_hints(nodes: list[Node], allowed_video: re.Pattern[str] | None = None) -> dict[Node, Hint]:
    hints: dict[Node, Hint] = {}
    parents: dict[Node, Node] = {}
    for node in nodes:
        tag = node.tag
        if tag == "pre":
            parents = parents or {child: each for each in nodes for child in each.children if type(child) is Node}
            if name := code_language(node, _ancestors(node, parents)):
                hints[node] = Language(name)
        elif tag in EMBEDS:
            if url := video_address(node, allowed_video):
                hints[node] = Video(watch_page(url))
        elif node.attrs and (display := tex_layout(tag, node.attrs)) is not None:
            hints[node] = MathClass(display)
    return hints


def _ancestors(node: Node, parents: dict[Node, Node]) -> Iterator[Node]:
    while node in parents:
        yield (node := parents[node])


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
