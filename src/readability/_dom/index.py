"""A subtree's elements by tag and their parents, with removal that costs the same among any number of siblings."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property

from .node import UNMEASURED, Node, add_subtrees


class Index:
    def __init__(self, root: Node, opaque: Container[str] = ()) -> None:
        """Elements with an `opaque` tag are listed, but not what is inside them."""
        self.root = root
        self.parents: dict[Node, Node] = {}
        self.removed: set[Node] = set()
        self._by_tag: defaultdict[str, list[Node]] = defaultdict(list)
        self.nodes: list[Node] = []  # the root and all under it, as they were, in document order
        nodes, parents, by_tag = self.nodes, self.parents, self._by_tag
        stack = [root]
        while stack:
            node = stack.pop()
            nodes.append(node)
            by_tag[node.tag].append(node)
            for child in () if node.tag in opaque else node.children[::-1]:
                if type(child) is Node:
                    parents[child] = node
                    stack.append(child)
        del by_tag[root.tag][0]

    @cached_property
    def _order(self) -> dict[Node, int]:
        return dict(zip(self.nodes, range(len(self.nodes)), strict=True))

    def find(self, *tags: str) -> list[Node]:
        """Return the remaining elements with these tags, in document order."""
        found = [node for tag in tags for node in self._by_tag.get(tag, ()) if node not in self.removed]
        return sorted(found, key=self._order.__getitem__) if len(tags) > 1 else found

    def add(self, parent: Node, leaf: Node) -> None:
        parent.children.append(leaf)
        self.parents[leaf] = parent
        self._order[leaf] = self._order[parent]
        self._by_tag[leaf.tag].append(leaf)

    def ancestors(self, node: Node) -> Iterator[Node]:
        while parent := self.parents.get(node):
            yield (node := parent)

    def holders(self, nodes: Iterable[Node]) -> dict[Node, Node]:
        """Map every ancestor of these nodes to the first of them that it holds."""
        found: dict[Node, Node] = {}
        for node in nodes:
            ancestor = self.parents.get(node)
            while ancestor is not None and ancestor not in found:
                found[ancestor] = node
                ancestor = self.parents.get(ancestor)
        return found

    def within(self, nodes: Iterable[Node]) -> set[Node]:
        """Return these nodes and every element under them."""
        return add_subtrees(nodes, set())

    def remove_where(self, nodes: list[Node], doomed: Callable[[Node], bool]) -> None:
        """`_removeNodes`: judge nodes from the last to the first, each without its removed descendants."""
        unswept: list[Node] = []
        for node in reversed(nodes):
            # Parents that the judging has left behind are swept, once each; those around it wait.
            while unswept and self._order[unswept[-1]] >= self._order[node]:
                self._sweep(unswept.pop())
            if node not in self.removed and doomed(node):
                add_subtrees([node], self.removed)
                parent = self.parents[node]
                if not unswept or unswept[-1] is not parent:
                    unswept.append(parent)
        for parent in unswept:
            self._sweep(parent)

    def _sweep(self, parent: Node) -> None:
        parent.children = [child for child in parent.children if type(child) is not Node or child not in self.removed]
        self.forget_measures(parent)

    def forget_measures(self, changed: Node) -> None:
        ancestor: Node | None = changed
        while ancestor is not None and ancestor.length != UNMEASURED:
            ancestor.length = UNMEASURED
            ancestor = self.parents.get(ancestor)
