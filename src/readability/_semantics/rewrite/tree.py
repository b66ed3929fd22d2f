"""The content while it is rewritten: its elements by tag, class and role, and edits that cost the same anywhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from ..._dom.node import Child, Element, Node, elements, rewrite, subtree, texts
from ..._dom.tags import BLOCKS, names
from ..._trace import Trace, Verdict
from ..reading import PREFORMATTED
from .sheets import Rule, read_rules
from .trimmings import is_trimming

GONE = ""  # the tag of a dropped element, until the tree is settled
FOR_SCREEN_READERS = names("screen-reader-only screen-reader-text show-for-sr sr-only visually-hidden visuallyhidden")

_OPAQUE = PREFORMATTED | names("math script svg")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_LONGEST_CLASS = 300
_MOST_LEADING = 40

_TRIMMING = Verdict("control", "a switch or a stand-in, not text to read")


@lru_cache(maxsize=2048)
def _words(classes: str) -> frozenset[str]:
    return frozenset([*classes.lower().split(), *map(str.lower, _WORD.findall(classes))])


def words(node: Node) -> frozenset[str]:
    """Return an element's classes and the words in them: `codeBlock_x1` has `code` and `block`."""
    return _words(node.attrs.get("class", "")[:_LONGEST_CLASS])


def classes(node: Node) -> list[str]:
    return node.attrs.get("class", "")[:_LONGEST_CLASS].lower().split()


def is_named(node: Node, wanted: frozenset[str]) -> bool:
    return "class" in node.attrs and not wanted.isdisjoint(words(node))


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


def split(text: str, at: int) -> tuple[str, str]:
    return rewrite(text[:at], [text]), rewrite(text[at:], [text])


class Tree:
    """Code, MathML and drawings are listed, but not what is inside them."""

    def __init__(self, root: Node, trace: Trace) -> None:
        self.root = root
        self.parents: dict[Node, Node] = {}  # in document order, as they were at first
        self.roles: defaultdict[str, list[Node]] = defaultdict(list)
        self.styled: list[Node] = []
        self.with_delimiters: set[Node] = set()  # their own text may hold TeX
        self._trace = trace
        self._by_tag: defaultdict[str, list[Node]] = defaultdict(list)
        self._by_class: defaultdict[str, list[Node]] = defaultdict(list)
        self._siblings: dict[Node, tuple[list[Node], int]] = {}
        self._replacements: dict[Node, list[Child]] = {}
        self._is_edited = False
        parents, by_tag = self.parents, self._by_tag
        stack = [(child, root) for child in reversed(elements(root))]
        while stack:
            node, parent = stack.pop()
            parents[node] = parent
            by_tag[node.tag].append(node)
            if attrs := node.attrs:
                if "class" in attrs:
                    self._by_class[attrs["class"]].append(node)
                if "role" in attrs:
                    self.roles[attrs["role"]].append(node)
                if "style" in attrs:
                    self.styled.append(node)
            if node.tag not in _OPAQUE:
                for child in node.children[::-1]:
                    if type(child) is Node:
                        stack.append((child, node))
                    elif "\\" in child or "$" in child:
                        self.with_delimiters.add(node)
        self._classes = [(words(nodes[0]), nodes) for nodes in self._by_class.values()]
        self._all_words = frozenset().union(*[found for found, _ in self._classes])

    def tagged(self, *tags: str) -> list[Node]:
        """Return the elements that had one of these tags and still have it."""
        return [node for tag in tags for node in self._by_tag.get(tag, ()) if node.tag == tag]

    def named(self, wanted: frozenset[str]) -> list[Node]:
        """Return the elements with one of these classes or words in a class, in document order."""
        if wanted.isdisjoint(self._all_words):
            return []
        return self.in_order(node for found, nodes in self._classes if not wanted.isdisjoint(found) for node in nodes)

    def in_order(self, nodes: Iterable[Node]) -> list[Node]:
        found = [node for node in set(nodes) if node.tag]
        return sorted(found, key=self._order.__getitem__) if len(found) > 1 else found

    @cached_property
    def _order(self) -> dict[Node, int]:
        return dict(zip(self.parents, range(len(self.parents)), strict=True))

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

    @cached_property
    def page(self) -> Element | None:
        """The root of the source, for its scripts and style sheets."""
        source = next((node.source for node in self.parents if node.source is not None), None)
        return None if source is None else source.getroottree().getroot()

    @cached_property
    def rules(self) -> list[Rule]:
        return read_rules(self.page)

    def ancestors(self, node: Node, most: int) -> list[Node]:
        found: list[Node] = []
        while len(found) < most and node in self.parents:
            found.append(node := self.parents[node])
        return found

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
            children = [rewrite("".join(texts(node)), texts(node))]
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
