"""Walks the article and says what each element becomes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import Any, ClassVar

from ..._constructs import meanings as means
from ..._constructs.code import code_text
from ..._constructs.tables import Grid, read_table
from ..._dom import js
from ..._dom.inert import LINK_SCHEMES, MEDIA_SCHEMES, safe_address
from ..._dom.node import Child, Node, elements, walk
from ..._dom.prose import on_one_line
from ..._dom.reading import PREFORMATTED, SKIPPED, short_text
from ..._dom.regexes import pattern
from ..._dom.tags import BLOCKS, EMBEDS, HEADINGS
from ..text import SPACED
from .escape import destination, fence_for, formula_source, heading_line, is_plain, paragraph, unlinked
from .lines import RULE, Container, Item, Lines, head_to_repeat, with_one_head, write_table
from .runs import BREAK, EMPHASIS, STRONG, STRUCK, Kind, Mark, Marks, Run, write_runs

# A handler yields the children that it wants written at that point. This stands in for recursion.
Steps = Iterator[Sequence[Child]]
Handlers = dict[str, Callable[[Any, Node], Steps | None]]

_MARKS = {"b": STRONG, "strong": STRONG, "em": EMPHASIS, "i": EMPHASIS, "del": STRUCK, "s": STRUCK, "strike": STRUCK}
_MARKED_BLOCKS = {"dt": STRONG, "summary": STRONG, "caption": EMPHASIS}
_HIGHEST_NUMBER = 999_999_999  # that starts an item
# Without footnotes, `[^1]: word` defines a link to that word.
_LIKE_A_DEFINITION = pattern(r"\S++(?=\s*+\Z|\s++[\"'(]| *\n)")


class Form(Enum):
    PARAGRAPH = auto()
    POST_LINE = auto()
    HEADING = auto()
    CODE = auto()
    TABLE = auto()
    OTHER = auto()  # a formula or a rule


@dataclass(slots=True, eq=False)
class _List:
    number: int | None  # of the next item; None for bullets
    step: int = 1
    last: Item | None = None


class Converter:
    def __init__(self, meanings: dict[Node, means.Meaning], *, links: bool, images: bool) -> None:
        self._form = Form.PARAGRAPH
        self._meanings = meanings
        self._links = links
        self._images = images
        self._lines = Lines()
        self._runs: list[Run] = []
        self._marks: Marks = ()
        self._kind: Kind = "text"
        self._lists = [_List(None)]  # the first is for items outside any
        self._heading = 0  # the level of the block being gathered
        self._in_cell = False
        self._note: Container | None = None

    def run(self, root: Node) -> str:
        runs, meanings, handlers = self._runs, self._meanings, self._HANDLERS
        stack: list[Child | Steps | None] = [root]  # None ends a plain block
        while stack:
            item = stack.pop()
            if isinstance(item, str):
                if runs or not item.isspace():
                    runs.append((self._kind, item, self._marks))
            elif item is None:
                self._end_block()
            elif not isinstance(item, Node):
                if (children := next(item, None)) is not None:
                    stack.append(item)
                    stack += children[::-1]
            elif item in meanings:
                stack.append(self._meant(item, meanings.pop(item)))
            elif (handler := handlers.get(item.tag)) is None:
                stack += item.children[::-1]
            elif handler is Converter._block:
                self._end_block()
                stack += (None, *item.children[::-1])
            elif (steps := handler(self, item)) is not None:
                stack.append(steps)
        return self._lines.text()

    def _meant(self, node: Node, meaning: means.Meaning) -> Steps:
        match meaning:
            case means.Picture(url):
                self._picture(url, node.attrs.get("alt", ""))
            case means.Language(name):
                yield from self._code_block(node, name)
            case means.Script(spelling):
                yield spelling
            case means.Caption():
                yield from self._marked(EMPHASIS, [node])
            case means.NoteMark(note):
                self._raw(f"[^{note.number}]", tuple(mark for mark in self._marks if not mark.is_link))
            case means.Note(number):
                yield from self._footnote(number, node)
            case means.Formula(tex=tex, display=display):
                self._formula(formula_source(tex), display)
            case means.Task(done):
                self._raw("[x]" if done else "[ ]", ())
                self._space()
            case means.Callout(kind, label) if not self._in_cell:
                title = [_in_bold(label)] if label.lower() not in ("", kind) else []
                body = Node("div", {}, [*title, *node.children])
                yield from self._contained(Container("> ", "> ", f"[!{kind.upper()}]"), body)
            case means.Callout(label=label) | means.Labelled(label=label):
                yield [_in_bold(label), node] if label else [node]
            case means.PostLine(author):
                rest = " · ".join(filter(None, (meaning.date, *meaning.standing)))
                self._end_block()
                self._form = Form.POST_LINE
                yield [_in_bold(author, f" · {rest}" if author and rest else rest)]
                self._form = Form.PARAGRAPH
                yield [node]
            case means.Embed(label) if self._links:
                self._space()
                yield from self._linked(node.attrs.get("href", ""), [label], MEDIA_SCHEMES)
                self._space()
            case means.Lettered():
                yield [Node("ul", {}, node.children)]
            case means.Letter(label):
                yield [f"{label} "]
            case means.Video(url):
                yield from self._media(node, url)
            case means.CalloutName() if not self._in_cell:
                pass
            case means.Omitted():
                pass
            case _:
                yield [node]

    def _take_text(self) -> str:
        text = write_runs(self._runs, links=self._links) if self._runs else ""
        self._runs.clear()
        return text

    def _end_block(self) -> None:
        if not self._runs:
            return
        if self._in_cell:
            self._runs.append(BREAK)
            return
        runs = tuple(self._runs)
        kind, text, marks = self._runs[0]
        is_bare = len(self._runs) == 1 and kind == "text" and not (marks or self._heading or self._note)
        if is_bare and is_plain(text := on_one_line(text)):
            self._runs.clear()
            self._add(self._form, text, runs)
            return
        if text := self._take_text():
            if self._heading:
                self._add(Form.HEADING, heading_line(self._heading, text), runs)
                self._heading = 0
                return
            if self._note is not None and not self._note.is_begun:
                text = _kept_from_defining(text)
            self._add(self._form, paragraph(text), runs)

    def _add(self, form: Form, text: str, runs: tuple[Run, ...] = ()) -> None:
        self._lines.add(text, is_paragraph=form in (Form.PARAGRAPH, Form.POST_LINE))

    def _raw(self, markdown: str, marks: Marks) -> None:
        self._runs.append(("raw", markdown, marks))

    def _space(self) -> None:
        self._runs.append(("text", " ", self._marks))

    def _break(self, node: Node) -> None:
        """Two in a row part paragraphs."""
        last = next((run for run in self._runs[:-3:-1] if run is BREAK or not run[1].isspace()), None)
        if last is BREAK and not self._heading:
            self._end_block()
        else:
            self._runs.append(BREAK)

    def _spaced(self, node: Node) -> Steps:
        self._space()
        yield node.children
        self._space()

    def _block(self, node: Node) -> Steps:
        self._end_block()
        yield node.children
        self._end_block()

    def _marked_block(self, node: Node) -> Steps:
        return self._marked(_MARKED_BLOCKS[node.tag], [Node("p", {}, node.children)])

    def _heading_block(self, node: Node) -> Steps:
        self._end_block()
        self._heading = 0 if self._in_cell else int(node.tag[1])
        yield from self._block(node)
        self._heading = 0

    def _contained(self, container: Container, node: Node) -> Steps:
        self._end_block()
        self._lines.containers.append(container)
        yield from self._block(node)
        self._lines.containers.pop()

    def _quote(self, node: Node) -> Steps:
        return self._contained(Container("> ", "> "), node)

    def _footnote(self, number: int, node: Node) -> Steps:
        self._end_block()
        self._lines.drop_rule()  # whoever shows the notes draws one
        outer, self._note = self._note, Container(f"[^{number}]: ", "    ")
        yield from self._contained(self._note, node)
        self._note = outer

    def _list(self, node: Node) -> Steps:
        self._end_block()
        opened = _List(None)
        if node.tag == "ol":
            backwards = "reversed" in node.attrs
            first = sum(item.tag == "li" for item in elements(node)) if backwards else 1
            opened = _List(_number(node.attrs.get("start"), first), -1 if backwards else 1)
        # A list straight inside a list belongs under the item before it.
        above, containers = self._lists[-1].last if len(self._lists) > 1 else None, self._lines.containers
        is_stray = above is not None and above.is_begun and above not in containers[-2:]
        if above is not None and is_stray:
            containers.append(above)
        self._lists.append(opened)
        yield from self._block(node)
        self._lists.pop()
        if is_stray:
            containers.pop()

    def _item(self, node: Node) -> Steps:
        owner = self._lists[-1]
        number = owner.number
        if number is not None:
            number = _number(node.attrs.get("value"), number)
            owner.number = number + owner.step
            number = min(max(number, 0), _HIGHEST_NUMBER)
        owner.last = Item(owner, number)
        return self._contained(owner.last, node)

    def _rule(self, node: Node) -> None:
        self._end_block()
        if not (self._in_cell or self._lines.containers):
            self._add(Form.OTHER, RULE)

    def _code_block(self, node: Node, language: str = "") -> Steps:
        self._end_block()
        code = code_text(node).replace("\r\n", "\n").replace("\r", "\n").rstrip()
        if code:
            fence = fence_for(code, 3)
            self._add(Form.CODE, f"{fence}{language}\n{code}\n{fence}")
        # A fence cannot hold links, so they follow it. Numbers alone are a gutter.
        links = {link.attrs.get("href", ""): link for link in walk(node) if link.tag == "a"} if self._links else {}
        names = {url: name for url, link in links.items() if safe_address(url) and (name := short_text(link, 200))}
        if not all(map(str.isdigit, names.values())):
            yield [part for url, name in names.items() for part in (", ", Node("a", {"href": url}, [name]))][1:]
            self._end_block()

    def _table(self, node: Node) -> Steps:
        table = read_table(node)
        if table is None:
            yield from self._block(node)
            return
        yield [part for part in elements(node) if part.tag == "caption"]
        texts: dict[Node, str] = {}
        head: Grid = []
        for is_loose, numbers in groupby(range(len(table.grid)), table.loose.__contains__):
            self._end_block()
            rows = [table.grid[number] for number in numbers]
            cells = [cell for row in rows for cell in row if cell]
            if is_loose:
                yield cells
                continue
            self._in_cell = True
            for cell in cells:
                yield cell.children
                texts[cell] = self._take_text()
            self._in_cell = False
            rows = rows if head else with_one_head(rows, texts)
            if written := write_table([*head, *rows], texts):
                self._add(Form.TABLE, written)
            head = head or head_to_repeat(rows[0], texts)

    def _emphasis(self, node: Node) -> Steps:
        return self._marked(_MARKS[node.tag], node.children)

    def _marked(self, mark: Mark, children: list[Child]) -> Steps:
        outer = self._marks
        if mark.is_link:
            self._marks = (*[other for other in outer if not other.is_link], mark)
        elif mark not in outer and self._kind == "text" and not (self._heading and mark is STRONG):
            self._marks = (*outer, mark)
        yield children
        self._marks = outer

    def _code(self, node: Node) -> Steps:
        outer, self._kind = self._kind, "code"
        yield node.children
        self._kind = outer

    def _linked(self, url: str, children: list[Child], schemes: frozenset[str] = LINK_SCHEMES) -> Steps:
        if self._links and (address := safe_address(url, schemes)):
            return self._marked(Mark("[", f"]({destination(address)})", is_link=True), children)
        return iter([children])

    def _link(self, node: Node) -> Steps:
        return self._linked(node.attrs.get("href", ""), node.children)

    def _picture(self, url: str, alt: str) -> None:
        if self._images and (address := safe_address(url, MEDIA_SCHEMES)):
            self._raw(f"![{unlinked(' '.join(alt.split()), '$')}]({destination(address)})", self._marks)
        else:
            self._space()

    def _media(self, node: Node, url: str = "") -> Steps:
        if node.tag in ("audio", "video"):
            url = next(filter(None, (part.attrs.get("src") for part in (node, *elements(node)))), "")
        self._space()
        if self._links and safe_address(url, MEDIA_SCHEMES):
            title = node.attrs.get("title", "").strip() or ("Audio" if node.tag == "audio" else "Video")
            yield from self._linked(url, [title])
            self._space()
        if node.tag != "iframe":
            yield node.children

    def _formula(self, tex: str, display: bool) -> None:
        if tex and display and not self._in_cell and not self._heading:
            self._end_block()
            self._add(Form.OTHER, f"$${tex}$$")
        elif tex:
            if self._in_cell:  # where a bar would be escaped, and a norm become an absolute value
                tex = tex.replace("\\|", "\\Vert ").replace("|", "\\vert ").rstrip()
            self._raw(f"${tex}$", self._marks)

    _HANDLERS: ClassVar[Handlers] = {
        **dict.fromkeys(SPACED, _spaced),
        **dict.fromkeys(BLOCKS, _block),
        **dict.fromkeys(_MARKED_BLOCKS, _marked_block),
        **dict.fromkeys(SKIPPED, lambda converter, node: None),
        **dict.fromkeys(HEADINGS, _heading_block),
        **dict.fromkeys(PREFORMATTED, _code_block),
        **dict.fromkeys(_MARKS, _emphasis),
        **dict.fromkeys(("code", "kbd", "samp", "tt"), _code),
        **dict.fromkeys(("dir", "menu", "ol", "ul"), _list),
        **dict.fromkeys((*EMBEDS, "audio", "video"), _media),
        "a": _link,
        "blockquote": _quote,
        "br": _break,
        "hr": _rule,
        "li": _item,
        "table": _table,
    }


def _in_bold(text: str, rest: str = "") -> Node:
    """Return a paragraph that opens in bold."""
    return Node("p", {}, [Node("strong", {}, [text]), rest])


def _number(attribute: str | None, default: int) -> int:
    return js.parse_int(attribute) if attribute and attribute.strip().lstrip("+-")[:1].isdigit() else default


def _kept_from_defining(note: str) -> str:
    """A second word keeps a note that is one harmful address from becoming the target of its mark."""
    word = _LIKE_A_DEFINITION.match(note)
    if word is None or note[0] in "<[!" or safe_address(word[0]):
        return note
    return f"{word[0]} &#32;{note[word.end() :]}"
