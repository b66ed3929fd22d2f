"""The content while it is rewritten: its elements by tag, class and role, and edits that cost the same anywhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Literal, TypeAlias

from .._dom.index import Index
from .._dom.node import Child, Node, elements, subtree, texts, with_origins
from .._dom.page import Page
from .._dom.prose import LINE, ends_sentence, size_of
from .._dom.reading import PREFORMATTED, SKIPPED
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, names
from .._dom.trace import Trace, Verdict
from .._markup.aria import Aria, aria_of
from .._markup.css import Style, StyleSheets, inline_style
from .._markup.names import Names, Words, names_of

# Tells whether a text is the label of such a tool, in the page's language.
Says: TypeAlias = Callable[[Literal["copy", "permalink"], str], bool]

GONE = ""  # the tag of a dropped element, until the tree is settled

WRAPPERS = 3  # boxes that may stand between the parts of one construct
_OPAQUE = PREFORMATTED | names("math script svg")
_MOST_LEADING = 40

_TRIMMING = Verdict("control", "a switch or a stand-in, not text to read")

_NO_LETTERS = pattern(r"[\W\d_]+")
_NOT_SHOWN = SKIPPED | {"audio", "video"}
_SHORTEST_SENTENCE = 20
_COPIES = 2  # a formula may be there twice more: drawn, and as MathML for screen readers


def parts(node: Node) -> list[Child]:
    """Return the children, less whitespace and what was dropped."""
    return [child for child in node.children if (child.strip() if isinstance(child, str) else child.tag)]


def leading(top: Node) -> Iterator[tuple[Node, int]]:
    """Yield where each element up to the first text is, and then that text: as a parent and a place in it."""
    stack = [(top, 0)]
    for _ in range(_MOST_LEADING):
        while stack and stack[-1][1] >= len(stack[-1][0].children):
            stack.pop()
        if not stack:
            return
        parent, place = stack.pop()
        child = parent.children[place]
        stack.append((parent, place + 1))
        if isinstance(child, Node) and child.tag:
            yield parent, place
            if child.tag in _OPAQUE:
                return
            stack.append((child, 0))
        elif isinstance(child, str) and child.strip():
            yield parent, place
            return


def outside(tags: frozenset[str], top: Node, seen: set[Node]) -> Iterator[Node]:
    """Yield the elements of a subtree that are not yet `seen`, but for those with these tags and all in them."""
    nodes = [top]
    for node in nodes:
        if node.tag not in tags and node not in seen:
            seen.add(node)
            nodes += elements(node)
            yield node


def split(text: str, at: int) -> tuple[str, str]:
    return with_origins(text[:at], [text]), with_origins(text[at:], [text])


class Tree(Index):
    """`parents` and the lists are of the elements as they were at first, less what is in code, MathML and drawings."""

    def __init__(self, root: Node, page: Page, sheets: StyleSheets, says: Says, trace: Trace) -> None:
        super().__init__(root, _OPAQUE)
        self.page = page
        self.says = says
        self.rules = sheets.rules
        self.roles: defaultdict[Aria | None, list[Node]] = defaultdict(list)
        self.styles: dict[Node, frozenset[Style]] = {}  # inline
        self.framed: set[Node] = set()  # set apart from their neighbours by a frame, which is lost
        self._trace = trace
        self._by_names: defaultdict[Names, list[Node]] = defaultdict(list)
        self._siblings: dict[Node, tuple[list[Node], int]] = {}
        self._replacements: dict[Node, list[Child]] = {}
        self._is_edited = False
        for node in self.nodes:
            if (attrs := node.attrs) and node is not root:
                self._by_names[names_of(attrs)].append(node)
                if role := aria_of(attrs):
                    self.roles[role].append(node)
                if styles := inline_style(attrs):
                    self.styles[node] = styles
        self._words = {word for each in self._by_names for word in (*each.naming, *each.classes)}

    def tagged(self, *tags: str) -> list[Node]:
        """Return the elements that had one of these tags and still have it."""
        return [node for tag in tags for node in self._by_tag.get(tag, ()) if node.tag == tag]

    def named(self, wanted: Words) -> list[Node]:
        """Return the elements whose class has one of these words, in document order."""
        if wanted.all.isdisjoint(self._words):
            return []
        return self.in_order(node for each, nodes in self._by_names.items() if wanted.are_in(each) for node in nodes)

    def in_order(self, nodes: Iterable[Node]) -> list[Node]:
        found = [node for node in set(nodes) if node.tag]
        return sorted(found, key=self._order.__getitem__) if len(found) > 1 else found

    @cached_property
    def by_id(self) -> dict[str, Node]:
        return {node.attrs["id"]: node for node in reversed(self.parents) if "id" in node.attrs}

    @cached_property
    def _sizes(self) -> dict[Node, int]:
        sizes: dict[Node, int] = {}
        for node in reversed(subtree(self.root)):
            size = 0
            for child in node.children:
                size += sizes[child] if type(child) is Node else len(child.strip())
            sizes[node] = size
        return sizes

    def size(self, node: Node) -> int:
        """Return the length of an element's text, as it was when any size was first asked for."""
        return self._sizes.get(node, 0)

    def around(self, node: Node, most: int) -> list[Node]:
        """Return up to `most` ancestors, the nearest first."""
        return list(islice(self.ancestors(node), most))

    def beside(self, node: Node, most: int) -> list[Node]:
        """Return up to `most` of the next sibling elements, or if it is negative the previous, the nearest first."""
        if node not in self._siblings:
            siblings = elements(self.parents[node]) if node in self.parents else []
            self._siblings.update((sibling, (siblings, place)) for place, sibling in enumerate(siblings))
        siblings, place = self._siblings.setdefault(node, ([node], 0))
        found = siblings[place + 1 : place + 1 + most] if most > 0 else siblings[max(place + most, 0) : place][::-1]
        return [sibling for sibling in found if sibling.tag]

    def drop(self, node: Node, verdict: Verdict = _TRIMMING, *, repeats: str = "") -> bool:
        """Drop an element if it is a trimming, and tell whether it was. Text leaves the content in no other way.

        `repeats` is text that stays, of which the element is a second copy.
        """
        if not is_trimming(node, repeats):
            return False
        self._trace.record(node, verdict)
        for inner in subtree(node):
            inner.tag, inner.children = GONE, []
        self._is_edited = True
        return True

    def put_before(self, node: Node, new: Child) -> None:
        self._replacements.setdefault(node, [node]).insert(-1, new)
        self._is_edited = True

    def wrap(self, node: Node, wrapper: Node) -> None:
        around = self._replacements.setdefault(node, [node])
        wrapper.children.append(around[-1])
        around[-1] = wrapper
        self._is_edited = True

    def take_words(self, node: Node) -> list[Child]:
        """Take an element out, and return what it holds as parts of one line."""
        inner = subtree(node)[1:]
        children = node.children
        if any(each.tag in PREFORMATTED for each in inner):
            children = [with_origins("".join(texts(node)), texts(node))]
        for each in inner:
            if each.tag in BLOCKS:
                each.tag, each.children = "span", [*each.children, " "]
        node.children = []
        self.drop(node)
        return children

    def take_title(self, node: Node) -> Node:
        """Take an element out, and return its text as a paragraph in bold."""
        anchor = {"id": node.attrs["id"]} if "id" in node.attrs else {}
        return Node("p", anchor, [Node("strong", {}, self.take_words(node)), "\n"])

    def settle(self) -> None:
        """Carry out the edits."""
        nodes, replacements = [self.root] if self._is_edited else [], self._replacements
        for node in nodes:
            children: list[Child] = []
            for child in node.children:
                if type(child) is not Node:
                    if child:
                        children.append(child)
                elif child in replacements:
                    placed = replacements.pop(child)
                    children += [each for each in placed if (each if isinstance(each, str) else each.tag)]
                    nodes += [each for each in placed if isinstance(each, Node) and each.tag]
                elif child.tag:
                    children.append(child)
                    nodes.append(child)
            node.children = children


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
