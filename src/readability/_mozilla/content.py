"""Questions about what a node holds."""

from .._dom import js
from .._dom.measure import has_text, measure
from .._dom.node import Child, Node, elements
from .._dom.tags import names

DIV_TO_P_ELEMS = names("blockquote dl div img ol p pre table ul")
# Upstream also lists MATH, which never matches: that element's tagName is lower-case.
PHRASING_ELEMS = names(
    "abbr audio b bdo br button cite code data datalist dfn em embed i img input kbd label mark meter noscript "
    "object output progress q ruby samp script select small span strong sub sup textarea time var wbr"
)
_TRANSPARENT = ("a", "del", "ins")


def is_whitespace(child: Child) -> bool:
    """`_isWhitespace`."""
    return not child.strip(js.WHITESPACE) if isinstance(child, str) else child.tag == "br"


def trim_end(children: list[Child]) -> None:
    while children and is_whitespace(children[-1]):
        children.pop()


def next_node(children: list[Child], index: int) -> int:
    """`_nextNode`: the first index from this one that is not blank text."""
    while index < len(children) and isinstance(child := children[index], str) and not child.strip(js.WHITESPACE):
        index += 1
    return index


def has_tag_at(children: list[Child], index: int, tag: str) -> bool:
    return index < len(children) and not isinstance(child := children[index], str) and child.tag == tag


def is_phrasing_content(child: Child) -> bool:
    """`_isPhrasingContent`."""
    if isinstance(child, str) or child.tag in PHRASING_ELEMS:
        return True
    pending = [child]
    for node in pending:
        if node.tag not in _TRANSPARENT:
            return False
        pending += [inner for inner in node.children if not isinstance(inner, str) and inner.tag not in PHRASING_ELEMS]
    return True


def single_child(node: Node, *tags: str) -> Node | None:
    """`_hasSingleTagInsideElement`, returning that element. Text that ends in a space counts as none."""
    found = None
    for child in node.children:
        if isinstance(child, str):
            if child[-1] not in js.WHITESPACE:
                return None
        elif found is None and child.tag in tags:
            found = child
        else:
            return None
    return found


def is_element_without_content(node: Node, with_text: set[Node]) -> bool:
    """`_isElementWithoutContent`, which compares the children with the breaks at any depth."""
    if has_text(node, with_text):
        return False
    count = len(elements(node))
    return count == 0 or count == measure(node).breaks


def has_child_block_element(top: Node, known: dict[Node, bool]) -> bool:
    """`_hasChildBlockElement`. `known` keeps the answers for the nodes passed, so that no chain is searched twice."""
    if top in known:
        return known[top]
    path = [top]
    rests = [iter(top.children)]
    while rests:
        for child in rests[-1]:
            if isinstance(child, str):
                continue
            if child.tag in DIV_TO_P_ELEMS:
                known.update(dict.fromkeys(path, True))
                return True
            path.append(child)
            rests.append(iter(child.children))
            break
        else:
            known[path.pop()] = False
            rests.pop()
    return False
