"""Paths and depths of the source's elements, each worked out once: lxml's `getpath` is quadratic in siblings."""

from collections import Counter

from lxml import etree

from .node import Element, Origin
from .page import Page

_LONGEST_PATH = 1000


def holder_of(origin: Origin) -> Element:
    element, tail = origin
    parent = element.getparent() if tail else None
    return element if parent is None else parent


class Places:
    def __init__(self, page: Page) -> None:
        self._originals = page.originals
        self._numbers: dict[Element, int] = {}
        roots = self._roots = [page.originals.get(root, root) for root in page.roots]
        top = roots[0]
        self._steps: dict[Element, str] = {}
        self._depths = dict.fromkeys(roots, 0)
        self._paths = {root: f"/*[{number}]" for number, root in enumerate(roots, 1)}
        if top.getroottree().getroot() is not top:
            self._paths[top] = "."  # cut out of its document, so only reachable from itself
        elif len(roots) == 1 and top.tag == "html":
            self._paths[top] = "/html"

    def _locate(self, element: Element) -> None:
        chain = []
        while element not in self._paths:
            parent = element.getparent()
            assert parent is not None
            chain.append((element, parent))
            element = parent
        for element, parent in reversed(chain):
            if element not in self._steps:
                self._name_children(parent)
            path = f"{self._paths[parent]}/{self._steps[element]}"
            self._paths[element] = path if len(path) <= _LONGEST_PATH else self._numbered(element)
            self._depths[element] = self._depths[parent] + 1

    def _numbered(self, element: Element) -> str:
        """Select an element by its place in the document: whole paths take the square of the depth."""
        if not self._numbers:
            found = (each for root in self._roots for each in root.iter(etree.Element))
            self._numbers = {each: number for number, each in enumerate(found, 1)}
        everything = "descendant-or-self::*" if self._paths[self._roots[0]] == "." else "/descendant::*"
        return f"{everything}[{self._numbers[element]}]"

    def _name_children(self, parent: Element) -> None:
        children = list(parent.iterchildren(etree.Element))
        totals = Counter(child.tag for child in children)
        seen: Counter[object] = Counter()
        for position, child in enumerate(children, 1):
            tag = str(child.tag)
            seen[tag] += 1
            if not (tag.isascii() and tag.replace("-", "").isalnum() and tag[0].isalpha()):
                self._steps[child] = f"*[{position}]"
            else:
                self._steps[child] = tag if totals[tag] == 1 else f"{tag}[{seen[tag]}]"

    def path(self, element: Element) -> str:
        self._locate(element)
        return self._paths[element]

    def nearest(self, origins: list[Origin]) -> Element:
        """Return the innermost element that holds all of this text, which is in document order."""
        first, last = holder_of(origins[0]), holder_of(origins[-1])
        first, last = self._originals.get(first, first), self._originals.get(last, last)
        self._locate(first)
        self._locate(last)
        while first is not last:
            if self._depths[first] < self._depths[last]:
                first, last = last, first
            parent = first.getparent()
            if parent is None:
                break
            first = parent
        return first
