"""Walks the article and says what each element becomes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..._dom import js
from ..._dom.node import Child, Node, elements, walk
from ..._dom.tags import BLOCKS, EMBEDS, HEADINGS
from ..._dom.urls import is_harmless
from ..._semantics.reading import PREFORMATTED, SKIPPED, code_text
from ..text import SPACED
from .escape import destination, escape_line_start, escape_text, fence_for, heading_line
from .footnotes import find_footnotes, short_text
from .formulas import formula
from .inline import EMPHASIS, STRONG, STRUCK, Mark, Run, write_runs
from .lines import Container, Lines
from .tables import grid_of, write_table

# A handler yields the children that it wants written at that point. This stands in for recursion.
Steps = Iterator[Sequence[Child]]

_MARKS = {"b": STRONG, "strong": STRONG, "em": EMPHASIS, "i": EMPHASIS, "del": STRUCK, "s": STRUCK, "strike": STRUCK}
_MARKED_BLOCKS = {"dt": STRONG, "summary": STRONG, "figcaption": EMPHASIS, "caption": EMPHASIS}


@dataclass(slots=True, eq=False)
class _List:
    number: int | None  # of the next item; None for bullets
    step: int = 1
    indent: str = ""  # of the last item's content


class Converter:
    def __init__(self, root: Node, hints: dict[Node, str], *, links: bool, images: bool) -> None:
        self._root = root
        self._hints = hints
        self._links = links
        self._images = images
        self._footnotes = find_footnotes(root, [node for node in walk(root) if node.tag == "a"])
        self._lines = Lines()
        self._runs: list[Run] = []
        self._marks: tuple[Mark, ...] = ()
        self._lists: list[_List] = []
        self._heading = 0  # the level of the block being gathered
        self._in_code = False
        self._in_cell = False
        self._last_formula: Run | None = None
        self._handlers: dict[str, Callable[[Node], Steps | None]] = {
            **dict.fromkeys(SPACED, self._spaced),
            **dict.fromkeys(BLOCKS, self._block),
            **dict.fromkeys(SKIPPED, lambda node: None),
            **dict.fromkeys(HEADINGS, self._heading_block),
            **dict.fromkeys(PREFORMATTED, self._code_block),
            **dict.fromkeys(_MARKS, lambda node: self._marked(_MARKS[node.tag], node)),
            **dict.fromkeys(("code", "kbd", "samp", "tt"), self._code),
            **dict.fromkeys(("dir", "menu", "ol", "ul"), self._list),
            **dict.fromkeys((*EMBEDS, "audio", "video"), self._media),
            "a": self._link,
            "blockquote": lambda node: self._contained(Container("> ", "> "), node),
            "br": lambda node: self._runs.append(Run("break", "\n", ())),
            "hr": self._rule,
            "img": self._image,
            "li": self._item,
            "table": self._table,
        }

    def run(self) -> str:
        stack: list[Child | Steps] = [self._root]
        while stack:
            item = stack.pop()
            if isinstance(item, str):
                self._runs.append(Run("code" if self._in_code else "text", item, self._marks))
            elif not isinstance(item, Node):
                if (children := next(item, None)) is not None:
                    stack += (item, *reversed(children))
            elif item in self._footnotes.notes:
                stack.append(self._contained(Container(f"[^{self._footnotes.notes[item]}]: ", "    "), item))
            elif (item.tag == "math" or item in self._hints) and self._formula(item):
                pass
            elif (handler := self._handlers.get(item.tag)) is None:
                stack += reversed(item.children)
            elif (steps := handler(item)) is not None:
                stack.append(steps)
        return self._lines.text()

    def _take_text(self) -> str:
        runs, self._runs = self._runs, []
        return write_runs(runs) if any(not run.text.isspace() for run in runs) else ""

    def _end_block(self) -> None:
        if self._in_cell:
            self._space()
        elif self._runs and (text := self._take_text()):
            if self._heading:
                self._lines.add(heading_line(self._heading, text))
                self._heading = 0
            else:
                self._lines.add("  \n".join(map(escape_line_start, text.split("\n"))))

    def _space(self) -> None:
        self._runs.append(Run("text", " ", self._marks))

    def _spaced(self, node: Node) -> Steps:
        self._space()
        yield node.children
        self._space()

    def _block(self, node: Node) -> Steps:
        self._end_block()
        if node.tag in _MARKED_BLOCKS:
            yield from self._marked(_MARKED_BLOCKS[node.tag], node)
        else:
            yield node.children
        self._end_block()

    def _heading_block(self, node: Node) -> Steps:
        self._end_block()
        self._heading = 0 if self._in_cell else int(node.tag[1])
        yield node.children
        self._end_block()
        self._heading = 0

    def _contained(self, container: Container, node: Node) -> Steps:
        self._end_block()
        self._lines.containers.append(container)
        yield node.children
        self._end_block()
        self._lines.containers.pop()

    def _list(self, node: Node) -> Steps:
        self._end_block()
        numbered = _List(None)
        if node.tag == "ol":
            backwards = "reversed" in node.attrs
            start = node.attrs.get("start", str(len(elements(node))) if backwards else "1")
            numbered = _List(js.parse_int(start), -1 if backwards else 1)
        # A list straight inside a list belongs under the item before it.
        containers = self._lines.containers
        stray = bool(self._lists) and not (containers and containers[-1].owner is self._lists[-1])
        if stray:
            containers.append(Container("", self._lists[-1].indent, self._lists[-1], blocks=1))
        self._lists.append(numbered)
        yield node.children
        self._end_block()
        self._lists.pop()
        if stray:
            containers.pop()

    def _item(self, node: Node) -> Steps:
        owner = self._lists[-1] if self._lists else _List(None)
        marker = "- "
        if owner.number is not None:
            number = js.parse_int(node.attrs.get("value")) or owner.number
            marker = f"{min(max(number, 0), 999_999_999)}. "
            owner.number = number + owner.step
        item = Container(marker, " " * len(marker), owner)
        yield from self._contained(item, node)
        owner.indent = item.rest if item.blocks else ""

    def _rule(self, node: Node) -> None:
        self._end_block()
        if not self._in_cell and not self._lines.containers:
            self._lines.add("---")

    def _code_block(self, node: Node) -> Steps:
        self._end_block()
        code = code_text(node).replace("\r\n", "\n").replace("\r", "\n").rstrip()
        if code:
            fence = fence_for(code, 3)
            self._lines.add(f"{fence}{self._hints.get(node, '') if node.tag == 'pre' else ''}\n{code}\n{fence}")
        # A fence cannot hold links, so they follow it. Numbers alone are a gutter.
        links = {link.attrs.get("href", ""): link for link in walk(node) if link.tag == "a"} if self._links else {}
        names = {url: name for url, link in links.items() if self._link_to(url) and (name := short_text(link))}
        if not all(map(str.isdigit, names.values())):
            yield [part for url, name in names.items() for part in (", ", Node("a", {"href": url}, [name]))][1:]
            self._end_block()

    def _table(self, node: Node) -> Steps:
        grid = grid_of(node)
        if grid is None:
            yield from self._block(node)
            return
        yield [part for part in elements(node) if part.tag == "caption"]
        self._end_block()
        texts = {}
        self._in_cell = True
        for cell in (cell for row in grid for cell in row if cell):
            yield cell.children
            texts[cell] = self._take_text().replace("\n", " ")
        self._in_cell = False
        if table := write_table(grid, texts):
            self._lines.add(table)

    def _marked(self, mark: Mark, node: Node) -> Steps:
        outer = self._marks
        if mark.opener == "[":
            self._marks = (*(other for other in outer if other.opener != "["), mark)
        elif mark not in outer and not self._in_code and not (self._heading and mark is STRONG):
            self._marks = (*outer, mark)
        yield node.children
        self._marks = outer

    def _code(self, node: Node) -> Steps:
        outer, self._in_code = self._in_code, True
        yield node.children
        self._in_code = outer

    def _link_to(self, url: str) -> Mark | None:
        return Mark("[", f"]({destination(url)})") if self._links and url.strip() and is_harmless(url) else None

    def _link(self, node: Node) -> Steps:
        if node in self._footnotes.markers:
            unlinked = tuple(mark for mark in self._marks if mark.opener != "[")
            self._runs.append(Run("raw", f"[^{self._footnotes.markers[node]}]", unlinked))
        elif node not in self._footnotes.backlinks:
            mark = self._link_to(node.attrs.get("href", ""))
            yield from self._marked(mark, node) if mark else [node.children]

    def _image(self, node: Node) -> None:
        sources = (node.attrs.get("src", ""), *node.attrs.get("srcset", "").split(maxsplit=1)[:1])
        url = next((url.rstrip(",") for url in sources if url.strip() and is_harmless(url)), None)
        if url and self._images:
            alt = escape_text(" ".join(node.attrs.get("alt", "").split())).replace("$", "\\$")
            self._runs.append(Run("raw", f"![{alt}]({destination(url)})", self._marks))
        else:
            self._space()

    def _media(self, node: Node) -> Steps:
        if node.tag in EMBEDS:
            url = self._hints.get(node, "")
        else:
            url = next(filter(None, (part.attrs.get("src") for part in (node, *elements(node)))), "")
        self._space()
        if mark := self._link_to(url):
            title = node.attrs.get("title", "").strip() or ("Audio" if node.tag == "audio" else "Video")
            yield from self._marked(mark, Node("a", {}, [title]))
            self._space()
        if node.tag != "iframe":
            yield node.children

    def _formula(self, node: Node) -> bool:
        found = formula(node, self._hints.get(node, ""))
        if found is None:
            return False
        source, display = found
        run = Run("raw", f"${source}$", self._marks)
        # MathML is often followed by a picture of itself.
        if node.tag == "img" and run == self._last_formula:
            self._last_formula = None
            return True
        self._last_formula = run if node.tag == "math" else None
        if display and not self._in_cell and not self._heading:
            self._end_block()
            self._lines.add(f"$${source}$$")
        else:
            self._runs.append(run)
        return True
