"""What became of each block of text, from what the rules recorded, and where it stands in the source."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from itertools import groupby
from typing import Any

from lxml import etree

from ._dom import js
from ._dom.build import Builder
from ._dom.node import Child, Element, Node, Origin, Text, elements, texts
from ._dom.page import Page, tag_name
from ._dom.prose import without_soft_hyphens
from ._dom.tags import BLOCKS, SCRIPT_AND_STYLE
from ._dom.trace import Recorder, Verdict
from ._extraction import Extraction, Remark

_Fate = tuple[bool, str, str]  # kept, rule, detail
_EXCLUDED = (False, "exclude", "matches a selector in exclude")
_OUTSIDE_ROOT = (False, "root", "outside the part of the page that was asked for")
_NOSCRIPT = (False, "noscript", "inside <noscript>, which is removed before anything is scored")
_BESIDE_KEPT = ("whole", "shows nothing itself, and is part of a table or of code that is kept")
_UNWRAPPED = (False, "wrapper-text", "loose text, lost when its wrapper was unwrapped")

_Piece = tuple[str, Origin | None]

_LONGEST_PATH = 1000


@dataclass(frozen=True, kw_only=True)
class Decision:
    """The fate of one block of text. `path` is an XPath that selects `element` in the source."""

    text: str
    kept: bool
    rule: str
    detail: str
    path: str
    element: Element | None = field(default=None, repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"element": None}


def list_decisions(page: Page, extraction: Extraction, *, with_elements: bool) -> tuple[Decision, ...]:
    fates = _Fates(page, extraction)
    places = Places(page)
    decisions = []
    stale = [Remark(css, Verdict(option, "{}={!r} matched nothing", (option, css))) for option, css in page.unmatched]
    for text, verdict, element in stale + extraction.remarks:
        holder = page.roots[0] if element is None else element
        holder = page.originals.get(holder, holder)
        decision = Decision(
            text=text,
            kept=verdict.keeps,
            rule=verdict.rule,
            detail=verdict.detail,
            path=places.path(holder),
            element=holder if with_elements else None,
        )
        decisions.append(decision)
    for block in _blocks(page, fates, extraction.spelled):
        for (kept, rule, detail), pieces in _runs(block, fates):
            holder = places.nearest([origin for text, origin in pieces if origin and js.trim(text)])
            decision = Decision(
                text=" ".join(js.split_at_spaces(js.trim("".join(text for text, _ in pieces)))),
                kept=kept,
                rule=rule,
                detail=detail,
                path=places.path(holder),
                element=holder if with_elements else None,
            )
            decisions.append(decision)
    return tuple(decisions)


def _blocks(page: Page, fates: "_Fates", spelled: dict[Element, str] | None) -> Iterator[list[_Piece]]:
    """Yield the text of the whole body, cut at the edges of blocks."""
    whole = Page(page.roots, None if page.scope is None or tag_name(page.roots[0]) == "html" else page.roots[:1])
    block: list[_Piece] = []
    body = Builder(whole, tracked=True, templates=True).body()
    stack: list[Child | None] = [None, body]
    if page.scope:  # what was asked for may lie where no reader looks, as in a template
        reached = {node.source for node in _shown(body)}
        apart = [element for element in page.scope if element not in reached]
        stack[:0] = (None, Builder(Page(page.roots, apart), tracked=True).body())
    while stack:
        item = stack.pop()
        if isinstance(item, Text):
            pieces = [piece for piece in _pieces(item) if not fates.is_inert(piece[1])]
            block += pieces if spelled is None else [(without_soft_hyphens(text), origin) for text, origin in pieces]
        elif spelled and isinstance(item, Node) and item.source is not None and item.source in spelled:
            block.append((spelled[item.source], (item.source, False)))
        elif item is None or (isinstance(item, Node) and item.tag in BLOCKS):
            if block:
                yield block
                block = []
            if item is not None:
                stack += (None, *reversed(item.children))
        elif isinstance(item, Node) and (item.tag not in SCRIPT_AND_STYLE or fates.is_formula(item)):
            if item.tag == "br":
                block.append((" ", None))
            stack += reversed(item.children)


def _shown(body: Node) -> list[Node]:
    nodes = [body]
    for node in nodes:
        nodes += () if node.tag in SCRIPT_AND_STYLE else elements(node)
    return nodes


def _pieces(text: Text) -> list[tuple[str, Origin]]:
    """Take merged text apart again, since its parts may have had different fates."""
    if len(text.origins) == 1:
        return [(text, text.origins[0])]
    return [((element.tail if tail else element.text) or "", (element, tail)) for element, tail in text.origins]


def _runs(block: list[_Piece], fates: "_Fates") -> Iterator[tuple[_Fate, list[_Piece]]]:
    """Cut a block where the fate of its text changes. Whitespace goes with the text before it."""
    fate: _Fate | None = None

    def fate_of(piece: _Piece) -> _Fate | None:
        nonlocal fate
        if piece[1] is not None and js.trim(piece[0]):
            fate = fates.of(piece[1])
        return fate

    return ((found, list(pieces)) for found, pieces in groupby(block, fate_of) if found is not None)


def _subtrees(tops: list[Element] | set[Element] | Iterator[Element]) -> set[Element]:
    found: set[Element] = set()
    for top in tops:
        if top not in found:
            found.update(top.iter())
    return found


class _Fates:
    def __init__(self, page: Page, extraction: Extraction) -> None:
        assert isinstance(extraction.trace, Recorder)
        self._trace = extraction.trace
        kept = texts(extraction.content) if extraction.content else ()
        self._in_article = {origin for text in kept if isinstance(text, Text) for origin in text.origins}
        self._scope = None if page.scope is None else _subtrees(page.scope)
        self._excluded = _subtrees(filter(page.excluded.__contains__, page.all("*")) if page.excluded else [])
        self._noscript = _subtrees(page.all("noscript"))
        self._templates = _subtrees(page.all("template"))

    def is_inert(self, origin: Origin) -> bool:
        """A template's text is no part of the page, unless a mode read it, as in a shadow root."""
        return (
            holder_of(origin) in self._templates
            and origin not in self._trace.kept
            and origin not in self._trace.dropped
        )

    def is_formula(self, script: Node) -> bool:
        inside = () if script.source is None else script.source.iter()
        return any(
            (each, False) in self._in_article or (each is not script.source and (each, True) in self._in_article)
            for each in inside
        )

    def of(self, origin: Origin) -> _Fate:
        if origin in self._in_article:
            return (True, *self._trace.kept.get(origin, _BESIDE_KEPT))
        if origin in self._trace.dropped:
            return (False, *self._trace.dropped[origin])
        holder = holder_of(origin)
        if holder in self._excluded:
            return _EXCLUDED
        if self._scope is not None and holder not in self._scope:
            return _OUTSIDE_ROOT
        return _NOSCRIPT if holder in self._noscript else _UNWRAPPED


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
