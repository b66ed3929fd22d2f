"""Text lengths, commas and link lengths of subtrees, summed bottom-up and kept on the nodes.

Upstream takes a subtree's text anew for each question. Here each text node is read once.
"""

import re

from . import js
from .node import UNMEASURED, Node

FRAGMENT_WEIGHT = 0.3
SHORT = 500
_OTHER_COMMAS = "\u060c\ufe50\ufe10\ufe11\u2e41\u2e34\u2e32\uff0c"
# Where `str.split` and `len` differ from JavaScript, or another comma must be counted.
_has_unusual = re.compile(f"[\x85\ufeff{_OTHER_COMMAS}\U00010000-\U0010ffff]").search
_is_fragment = re.compile("#[^\n\r\u2028\u2029]").match


def measure(top: Node) -> Node:
    """Measure what is unmeasured under `top`. `length` is that of `_getInnerText`."""
    if top.length == UNMEASURED:
        order = [top]
        for node in order:
            for child in node.children:
                if not isinstance(child, str) and child.length == UNMEASURED:
                    order.append(child)
        measure_each(order)
    return top


def measure_each(nodes: list[Node]) -> None:
    """Measure these nodes anew. Each of their children is measured already, or comes later in the list."""
    spaces = js.WHITESPACE
    for node in reversed(nodes):
        length = commas = other_commas = link_length = fragment_length = breaks = 0
        lead = gap = False  # whitespace before the first text, and since the last
        for child in node.children:
            if type(child) is Node:
                size = child.length
                if not size:
                    breaks += child.breaks + (child.tag == "br" or child.tag == "hr")
                    gap = gap or child.trail
                    continue
                commas += child.commas
                other_commas += child.other_commas
                link_length += child.link_length
                fragment_length += child.fragment_length
                if child.tag == "a":
                    href = child.attrs.get("href", "")
                    if "#" in href and _is_fragment(href):
                        fragment_length += size
                    else:
                        link_length += size
                before, after = child.lead, child.trail
            else:
                core = child.strip(js.INDENTATION)
                if core and core.isascii() and core.isprintable() and "  " not in core:
                    size = len(core)
                elif core and (core := core.strip(spaces)):
                    size, others = _measure_text(core)
                    other_commas += others
                else:
                    gap = True
                    continue
                if "," in core:
                    commas += core.count(",")
                if core is child:
                    before = after = False
                else:
                    before, after = child[0] in spaces, child[-1] in spaces
            if length:
                length += size + (gap or before)
            else:
                length, lead = size, gap or before
            gap = after
        node.length, node.lead, node.trail = length, lead, gap
        node.commas, node.other_commas, node.breaks = commas, other_commas, breaks
        node.link_length, node.fragment_length = link_length, fragment_length


def _measure_text(text: str) -> tuple[int, int]:
    """Return the length of trimmed text once it is normalized, and the number of its commas beyond ASCII."""
    if not text.isascii() and _has_unusual(text):
        return js.length(js.normalize(text)), sum(map(text.count, _OTHER_COMMAS))
    return len(text) if "  " not in text and text.isprintable() else _collapsed_length(text), 0


def _collapsed_length(text: str) -> int:
    if "\x1c" in text or "\x1d" in text or "\x1e" in text or "\x1f" in text:  # spaces to Python alone
        return len(js.normalize(text))
    return len(" ".join(text.split()))


def get_link_density(node: Node) -> float:
    """`_getLinkDensity`: the share of the text that is in links."""
    if not measure(node).length:
        return 0.0
    return (node.link_length + node.fragment_length * FRAGMENT_WEIGHT) / node.length


def has_text(top: Node, known: set[Node]) -> bool:
    """Look only as far as the first text. `known` gathers the nodes above it, so that no chain is searched twice."""
    if top in known:
        return True
    path = [top]
    rests = [iter(top.children)]
    while rests:
        for child in rests[-1]:
            if isinstance(child, str):
                if not child.strip(js.WHITESPACE):
                    continue
            elif child.length == UNMEASURED:
                path.append(child)
                rests.append(iter(child.children))
                break
            elif not child.length:
                continue
            known.update(path)
            return True
        else:
            path.pop()
            rests.pop()
    return False


def abridged_text(top: Node, known: dict[Node, str]) -> str:
    """Return the text under `top`, for rules that only mind text of less than SHORT characters, trimmed or not.

    Longer text is abridged but stays too long, so `known` can keep every node's and no chain is read twice.
    """
    order = [] if top in known else [top]
    for node in order:
        order += [child for child in node.children if not isinstance(child, str) and child not in known]
    for node in reversed(order):
        text = "".join([child if isinstance(child, str) else known[child] for child in node.children])
        known[node] = text if len(text) <= SHORT else _abridge(text)
    return known[top]


def _abridge(text: str) -> str:
    core = js.trim(text)
    lead, _, trail = text.partition(core) if core else (text, "", "")
    return lead[:SHORT] + core[:SHORT] + core[SHORT:][-1:] + trail[:SHORT]
