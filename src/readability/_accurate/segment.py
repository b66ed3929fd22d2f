"""Cuts the page into blocks, passing over what can never be content."""

from collections.abc import Iterator
from itertools import islice

from lxml import etree

from .._dom.build import Builder, Holders
from .._dom.node import Child, Element, Node, text_content
from .._dom.page import Page
from .._dom.tags import BLOCKS, CELLS, EMBEDS, HEADINGS, UNSEEN, names
from .._semantics.reading import PREFORMATTED
from .._trace import Trace, Verdict
from . import zones
from .blocks import Block, Box, Layout, Names, size_of
from .hiding import Hiding
from .mend import mend
from .names import NameReader

_CONTROLS = names("button canvas input map meter progress select textarea")
_SILENT = UNSEEN - {"iframe"} | names("base link meta noscript svg")
MEDIA = names("audio img math video") | set(EMBEDS)
_OPAQUE = MEDIA | names("rp rt")  # kept with their block, but not read
_SPECIAL = _CONTROLS | _SILENT | _OPAQUE
_STRESSED = names("em i small")
_HIDING_ATTRS = names("aria-hidden hidden style")
_MENU_ROLES = names("menu menubar navigation search toolbar")
_FOOTER_NAMES = names("footer page-footer site-footer")
_HAS_OWN_FOOTER = ("{*}article", "{*}main", "{*}blockquote", "{*}figure", "{*}section")
_NO_NAMES = Names(set(), 0, "", False)
_MANY_LINKS = 30
_SHORT_HIDDEN = 200
_SHORT_LINK = 40

_NAVIGATION = Verdict("navigation", "marked up as navigation")
_FOOTER = Verdict("footer", "the footer of the page")
_NOT_TEXT = Verdict("control", "a control, a drawing or a fallback, not text to read")


def _is_mostly_links(element: Element) -> bool:
    """Tell a site's menu from a restaurant's, or from a wrapper that is only named after one."""
    links = len(list(islice(element.iter("{*}a"), _MANY_LINKS)))
    if links in (0, _MANY_LINKS):
        return links > 0 and len(list(islice(element.iter("{*}p"), 5))) < 5
    return len(etree.tostring(element, method="text", encoding=str, with_tail=False).split()) < 5 * links


def _ends_the_page(footer: Element) -> bool:
    """Tell the page's footer from an article's, which may hold its notes."""
    if next(footer.iterancestors(*_HAS_OWN_FOOTER), None) is not None:
        return False
    return not any(part.tag == "ol" or part.get("id") for part in islice(footer.iter("p", "ol"), 3))


class Segmenter:
    def __init__(self, page: Page, trace: Trace) -> None:
        self._page = page
        self._trace = trace
        self._hiding = Hiding(page)
        self._layout = Layout()
        self._holds_headline = page.ancestors_of("h1", "main")
        self._holds_blocks: set[Node] = set()  # inline elements that do
        self._names = NameReader(self._hiding)
        self._menus: dict[Node, bool] = {}
        self._paths: dict[tuple[int, str, str], int] = {}

    def run(self) -> Layout:
        layout = self._layout
        body = Builder(self._page, self._trace.recording, self._is_furniture, self._finish).body()
        layout.boxes.append(Box(body, None, self._names.of(body), 0, 0, 0))
        stack = [(layout.boxes[0], iter(body.children))]
        while stack:
            box, rest = stack[-1]
            if inner := self._read_to_next_box(box, rest):
                stack.append((inner, iter(inner.node.children)))
            else:
                stack.pop()
                self._close(box)
        layout.names = self._names.all()
        # Unread nodes refer to this object, so it must not refer to them.
        self._layout, self._holds_blocks, self._menus = Layout(), set(), {}
        return layout

    def _finish(self, nodes: list[Node], holders: Holders) -> None:
        mend(holders)
        holding = self._holds_blocks
        for node in reversed(nodes):
            if node.tag not in BLOCKS and node.tag not in _SPECIAL:
                for child in node.children:
                    if not isinstance(child, str) and (child.tag in BLOCKS or child in holding):
                        holding.add(node)
                        break

    def _is_furniture(self, node: Node) -> bool:
        return self._furniture(node) is not None

    def _furniture(self, node: Node) -> Verdict | None:
        """Recognise menus and the page's footer, which are passed over unread."""
        tag, source = node.tag, node.source
        if (not node.attrs and tag != "nav" and tag != "footer") or source is None or source in self._holds_headline:
            return None
        role = node.attrs.get("role")
        if tag == "nav" or role in _MENU_ROLES:
            return _NAVIGATION
        named = self._names.of(node)
        if (
            tag == "footer"
            or role == "contentinfo"
            or named.first in _FOOTER_NAMES
            or node.attrs.get("id") in _FOOTER_NAMES
        ):
            return _FOOTER if _ends_the_page(source) else None
        if named.zones & zones.MENU and "toc" not in named.words:
            if node not in self._menus:
                self._menus[node] = _is_mostly_links(source)
            return _NAVIGATION if self._menus[node] else None
        return None

    def _read_to_next_box(self, box: Box, rest: Iterator[Child]) -> Box | None:
        run: list[Child] = []
        breaks = 0
        for child in rest:
            if isinstance(child, str):
                if not child.isspace():
                    breaks = 0
                    run.append(child)
                elif run:
                    run.append(child)
            elif child.tag in BLOCKS or child in self._holds_blocks:
                if run:
                    self._add_block(box, run)
                    run = []
                if inner := self._open(child, box):
                    return inner
            elif child.tag != "br":
                breaks = 0
                run.append(child)
            elif run and breaks:  # a second break ends the paragraph
                self._add_block(box, run)
                run = []
            elif run:
                breaks = 1
                run.append(child)
        if run:
            self._add_block(box, run)
        return None

    def _open(self, node: Node, parent: Box) -> Box | None:
        """Make a node's box, and return it if its children are still to be read."""
        tag, attrs = node.tag, node.attrs
        if (type(node) is not Node or parent.parent is None or "role" in attrs or tag == "nav") and (
            verdict := self._furniture(node)
        ):
            self._trace.record(node, verdict)
            return None
        named, own = _NO_NAMES, zones.BY_TAG.get(tag, 0)
        if attrs or own == zones.DIALOG:
            named = self._names.of(node)
            own |= 0 if tag in HEADINGS else named.zones
            if "role" in attrs:
                own |= zones.BY_ROLE.get(attrs["role"], 0)
            if own & zones.FURNITURE and node.source in self._holds_headline and "aria-modal" not in attrs:
                own &= ~zones.FURNITURE
            may_hide = named.hides or tag == "dialog" or not _HIDING_ATTRS.isdisjoint(attrs)
            if may_hide and node.source not in self._holds_headline and (cause := self._hiding.cause(node)):
                if self._hiding.is_folded(node):
                    own |= zones.FOLDED
                elif not parent.zones & zones.HIDDEN and len(text_content(node).strip()) < _SHORT_HIDDEN:
                    self._trace.record(node, Verdict("hidden", "{} is hidden by {}", (node, cause)))
                    return None
                else:
                    own |= zones.HIDDEN
        path = self._paths.setdefault((parent.path, tag, named.first), len(self._paths) + 1)
        box = Box(node, parent, named, parent.zones | own, path, len(self._layout.blocks))
        self._layout.boxes.append(box)
        parent.parts.append(box)
        children = node.children
        if (
            (len(children) == 1 and isinstance(children[0], str))
            or tag in PREFORMATTED
            or (tag == "tr" and self._is_plain_row(node))
        ):
            self._add_block(box, children)
            box.end = len(self._layout.blocks)
            return None
        return box

    def _is_plain_row(self, row: Node) -> bool:
        """A row is one block, unless its cells lay out blocks of their own."""
        for cell in row.children:
            if isinstance(cell, str):
                continue
            inner = [child for child in cell.children if not isinstance(child, str)]
            blocks = [child for child in inner if child.tag in BLOCKS or child in self._holds_blocks]
            if len(blocks) > 1 or sum(child.tag == "br" for child in inner) > 3:
                return False
            if blocks and any(isinstance(child, Node) and child.tag in BLOCKS for child in blocks[0].children):
                return False
        return True

    def _close(self, box: Box) -> None:
        """Make one block of a list of short links: it stands or falls as a whole."""
        blocks = self._layout.blocks
        if box.node.tag in ("ul", "ol") and len(blocks) - box.start > 2:
            first, *others = items = blocks[box.start :]
            if all(block.linked >= block.size * 0.9 and block.size <= _SHORT_LINK * block.lines for block in items):
                merged = Block(box, box.node.children, box.start)
                merged.text = first.text
                merged.size = merged.linked = sum(block.size for block in items)
                merged.lines = merged.links = first.lines + sum(block.lines for block in others)
                blocks[box.start :] = box.parts = [merged]  # type: ignore[assignment]
                while self._layout.boxes[-1] is not box:
                    self._layout.boxes.pop().parts.clear()
                pictures = self._layout.pictures
                while pictures and pictures[-1].start > box.start:
                    pictures.pop()
        box.end = len(blocks)

    def _add_block(self, box: Box, items: list[Child]) -> None:
        layout = self._layout
        block = Block(box, items, len(layout.blocks))
        text = items[0] if len(items) == 1 and isinstance(items[0], str) else self._read_inline(block)
        block.text = text = " ".join(text.split())
        if text:
            block.size = size_of(text)
            block.linked = (
                block.size if box.zones & zones.LINK else min(block.linked * block.size // len(text), block.size)
            )
            layout.blocks.append(block)
        elif block.images:
            layout.pictures.append(block)
        else:
            if block.controls and layout.blocks:
                layout.blocks[-1].controls += block.controls  # what the text before them is about
            return
        box.parts.append(block)

    def _read_inline(self, block: Block) -> str:
        parts: list[str] = []
        in_link = False
        # A tuple is the end of a link or of stressed text, with the number of parts at its start.
        stack: list[Child | tuple[str, int]] = [*block.items[::-1]]
        while stack:
            item = stack.pop()
            if isinstance(item, str):
                parts.append(item)
            elif isinstance(item, tuple):
                if item[0] == "a":
                    block.linked += len(" ".join("".join(parts[item[1] :]).split()))
                    in_link = False
                else:
                    block.italic += sum(map(len, parts[item[1] : item[1] + 9]))
            elif not (item.attrs or item.tag in _SPECIAL) or self._is_read(item, block):
                tag = item.tag
                if tag == "a":
                    if not in_link and "href" in item.attrs:
                        block.links += 1
                        in_link = True
                        if "#" in item.attrs["href"]:
                            self._layout.markers.append((block, item.attrs["href"].partition("#")[2]))
                        stack.append((tag, len(parts)))
                elif tag in _STRESSED:
                    stack.append((tag, len(parts)))
                elif tag == "br" or tag in BLOCKS:
                    block.lines += tag not in CELLS
                    parts.append(" ")
                stack += item.children[::-1]
        return "".join(parts)

    def _is_read(self, node: Node, block: Block) -> bool:
        tag, attrs = node.tag, node.attrs
        if tag in _SILENT or tag in _CONTROLS:
            if tag != "script" and tag != "style":
                self._trace.record(node, _NOT_TEXT)
            block.controls += tag in _CONTROLS
            self._layout.dropped.add(node)
            return False
        classes = attrs.get("class")
        may_hide = not _HIDING_ATTRS.isdisjoint(attrs) or (classes and self._hiding.hiding_class(classes))
        if may_hide and tag != "img" and (cause := self._hiding.cause(node)) and not _holds_formula(node):
            self._trace.record(node, Verdict("hidden", "{} is hidden by {}", (node, cause)))
            self._layout.dropped.add(node)
            return False
        if classes and block.names is None and tag != "img":
            block.names = self._names.of(node)
        if tag in _OPAQUE:
            block.images += tag in MEDIA
            return False
        return True


def _holds_formula(node: Node) -> bool:
    """MathML is often hidden behind a picture of itself, and is the better of the two."""
    return any(isinstance(child, Node) and child.tag == "math" for child in node.children)
