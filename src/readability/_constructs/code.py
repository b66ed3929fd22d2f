"""Code as its author wrote it: finds it in any layout, and keeps its lines and title, and nothing of its frame."""

import re
from collections import Counter
from itertools import pairwise

from .._dom.node import Child, Node, elements, subtree, texts, with_origins
from .._dom.reading import SKIPPED, is_blank, short_text
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, CELLS, HEADINGS, names
from .._dom.trace import Verdict
from .._markup.css import Style, inline_style
from .._markup.hiding import SCREEN_READERS_ONLY
from .._markup.names import Stems, Words, class_of, names_of
from .code_language import COMMON_LANGUAGES, DIAGRAM, LANGUAGE_LABEL, code_language, labelled_language
from .controls import CONTROL, is_for_copying
from .editing import WRAPPERS, Tree, parts
from .meanings import LABEL, LABELLED, MARK
from .tables import rows_of

CODE = Words(
    "code codeblock codehilite highlight highlighter highlighttable hljs language listingblock snippet sourcecode "
    "syntax syntaxhighlighter"
)
LINES_OF_CODE = Words("fragment", CODE)  # if all that it holds is lines
FILE_NAME = Words("file filename")
CODE_TITLE = Words("caption header heading name title", FILE_NAME)
MAYBE_LINE = Words("line")

_LINE_NUMBER = r"line-?_?n(?:o|um)|\blnt?\b|blob-num"
LINE_NUMBER = Stems(_LINE_NUMBER)
_GUTTER = Stems(rf"{_LINE_NUMBER}|gutter|\bnum(?:ber)?s\b|select-none")
_LINE = pattern(r"(?:.*[-_]|code|hl|highlight(?:ed)?)?(?:line|row)(?:_\w+|-+(?:highlight|highlighted|hl))?|hll")

_TITLE_ATTRIBUTES = ("data-title", "data-filename", "data-file")
_FRAMES = names("code div figure pre section span")
_LONGEST_TITLE = 200
_MOST_TRIMMINGS = 4  # beside the code, in one box
_FRAME_DEPTH = 4

_LANGUAGE_LABEL = Verdict("code-label", "names the language of a code block, or the kind of its frame")

LINE_NUMBERS = Verdict("gutter", "the line numbers of a code block")

_MONOSPACED = ("code", "pre", "samp", "tt")
_NUMBERS = pattern(r"[\s0-9.:|]*+")
_GUTTER_DEPTH = 7


def is_line(attrs: dict[str, str]) -> bool:
    return "data-line" in attrs or any(map(_LINE.fullmatch, names_of(attrs).classes))


def rewrite_code(tree: Tree) -> None:
    seen: set[Node] = set()
    listings = find_listings(tree)
    holders = {node for pre in listings for node in (pre, *tree.around(pre, _FRAME_DEPTH))}
    for pre in listings:
        if pre.tag and pre not in seen:
            seen.update(inner := subtree(pre))
            _Listing(pre, inner, tree).rewrite(holders)


class _Listing:
    def __init__(self, pre: Node, inner: list[Node], tree: Tree) -> None:
        self._pre, self._inner, self._tree = pre, inner, tree
        self._boxes = tree.around(pre, 2 * _FRAME_DEPTH)
        code = next((node for node in inner if node.tag == "code"), None)
        self._language = code_language(pre, self._boxes) or (code_language(code, ()) if code else "")
        self._has_title = False

    def rewrite(self, holders: set[Node]) -> None:
        """`holders` has every listing, and the boxes around it."""
        self._clear_inside()
        self._clear_around(holders)
        self._title_from_attribute()
        self._apply_rules()
        _part_versions(self._pre)
        _end_lines(self._inner)
        self._flatten()

    def _clear_inside(self) -> None:
        tree = self._tree
        for node in self._inner[1:]:
            if node.tag in ("noscript", "script"):  # the only scripts in the content hold TeX
                node.tag = "span"
            elif node.tag == "button" or node.tag in SKIPPED:
                tree.drop(node, CONTROL)
            elif node.attrs and node.tag and is_gutter(node):
                tree.drop(node, LINE_NUMBERS)
            elif node.tag == "tr" and len(cells := elements(node)) == 2 and is_numbers(cells[0]):
                tree.drop(cells[0], LINE_NUMBERS)
        for number in unnamed_gutter(self._inner):
            tree.drop(number, LINE_NUMBERS)
        box = self._pre
        while len(inside := parts(box)) == 1 and isinstance(inside[0], Node) and inside[0].tag == "div":
            box = inside[0]
        if len(inside) > 1 and isinstance(inside[0], Node) and _is_head(inside[0], inside[1:]):
            self._clear(inside[0], self._pre, in_frame=True)

    def _clear_around(self, holders: set[Node]) -> None:
        node = self._pre
        for box in self._boxes[:_FRAME_DEPTH]:
            is_small = len(box.children) <= 4 * _MOST_TRIMMINGS and len(parts(box)) <= _MOST_TRIMMINGS + 1
            in_frame = is_small and box.tag in _FRAMES and (box.tag == "figure" or CODE.fit(box.attrs))
            for other in self._tree.beside(node, -_MOST_TRIMMINGS if in_frame else -1):
                if other in holders and not FILE_NAME.fit(other.attrs):
                    break
                if in_frame or CODE.fit(other.attrs):
                    self._clear(other, node, in_frame=True)
                elif is_small and box.tag == "div" and other.tag != "p":
                    self._clear(other, node, in_frame=False)
            after = self._tree.beside(node, _MOST_TRIMMINGS) if in_frame else []
            for other in after if holders.isdisjoint(after) else ():  # else they belong to the next listing
                self._clear(other, node, in_frame=True)
            if not is_small or self._tree.size(box) - self._tree.size(node) > _LONGEST_TITLE:
                return
            node = box

    def _clear(self, trimming: Node, code: Node, *, in_frame: bool) -> None:
        """Drop the buttons and labels of something beside the code. What is left of it may be the title."""
        tree = self._tree
        if is_gutter(trimming):
            tree.drop(trimming, LINE_NUMBERS)
        if not trimming.tag or trimming.tag in HEADINGS or short_text(trimming, _LONGEST_TITLE) is None:
            return
        inner = subtree(trimming)
        if any(node.tag in ("img", "pre", "table") for node in inner) and not FILE_NAME.fit(trimming.attrs):
            return
        for node in reversed(inner):
            if node.tag and (is_for_copying(node, tree) or SCREEN_READERS_ONLY.fit(node.attrs)):
                tree.drop(node, CONTROL)
        for node in inner:
            if node.tag and self._names_language(node, in_frame=in_frame):
                tree.drop(node, _LANGUAGE_LABEL)
        is_inside = trimming not in tree.parents
        is_title = is_inside or trimming.tag == "figcaption" or any(CODE_TITLE.fit(node.attrs) for node in inner)
        if in_frame and is_title and short_text(trimming, _LONGEST_TITLE):
            tree.put_before(code, tree.take_title(trimming))
            self._has_title = True

    def _names_language(self, node: Node, *, in_frame: bool) -> bool:
        language = "" if self._is_among_words(node) else labelled_language(node, self._language, in_frame=in_frame)
        self._language = self._language or (language if language in COMMON_LANGUAGES else "")
        return bool(language)

    def _is_among_words(self, node: Node) -> bool:
        siblings = self._tree.parents.get(node, node).children[: 4 * _MOST_TRIMMINGS]
        return node in siblings and any(isinstance(each, str) and each.strip() for each in siblings)

    def _title_from_attribute(self) -> None:
        holders = (*elements(self._pre)[:1], self._pre, *(box for box in self._boxes[:2] if CODE.fit(box.attrs)))
        titles = (node.attrs[name].strip() for node in holders for name in _TITLE_ATTRIBUTES if name in node.attrs)
        title = next(titles, "")
        if not self._has_title and title.lower() not in ("", self._language) and len(title) <= _LONGEST_TITLE:
            self._tree.wrap(self._pre, Node("section", {MARK: LABELLED, LABEL: title}, []))

    def _apply_rules(self) -> None:
        """A style sheet may be all that sets each line apart."""
        rules = [rule for rule in self._tree.rules if Style.OWN_LINE in rule.styles]
        for box in (self._pre, *elements(self._pre)[:1]) if rules else ():
            around = (box, self._pre, *self._boxes[:2])
            for line in elements(box):
                if any(rule.applies(line, around) for rule in rules):
                    line.attrs["style"] = "display:block"

    def _flatten(self) -> None:
        """Highlighting means nothing once its classes are gone, so only the text stays."""
        pre = self._pre
        attrs = {"data-language": self._language} if self._language else {}
        pre.tag = "pre"
        if any(node.tag in ("img", "math") for node in self._inner):
            pre.attrs.update(attrs)
        elif text := code_text(pre).replace("\xa0", " "):
            pre.children = [Node("code", attrs, [with_origins(text, texts(pre))])]


def _is_head(node: Node, rest: list[Child]) -> bool:
    """Tell whether the first element in a `<pre>` is a bar over the code."""
    if node.tag == "code" or is_line(node.attrs):
        return False
    if (CODE_TITLE if node.tag in BLOCKS else FILE_NAME).fit(node.attrs) and (node.tag in BLOCKS or len(rest) == 1):
        return True
    body = rest[0]
    is_over_code = isinstance(body, Node) and any(each.tag == "code" for each in (body, *elements(body)))
    is_bar = node.tag in BLOCKS or CODE_TITLE.fit(node.attrs) or LANGUAGE_LABEL.fit(node.attrs)
    return is_over_code and len(rest) == 1 and is_bar


def _part_versions(pre: Node) -> None:
    """A listing may hold its code in several versions, of which a switch shows one."""
    versions = [child for child in elements(pre) if child.tag == "code" and code_language(child, ())]
    for earlier, later in pairwise(versions):
        if class_of(earlier.attrs) != class_of(later.attrs):
            earlier.children.append("\n" if _ending(earlier).endswith("\n") else "\n\n")


def _end_lines(inner: list[Node]) -> None:
    """Spans that a style sheet sets on lines of their own become blocks, unless they end their lines themselves."""
    for parent in inner:
        at_start = True
        for child in parent.children:
            if isinstance(child, str):
                at_start = child.endswith("\n") or (at_start and not child.strip())
            elif child.tag:
                at_start = _end_line(child, at_start)


def _end_line(node: Node, at_start: bool) -> bool:
    """Tell whether a line ends with this element."""
    if node.tag == "br":
        return True
    is_block = Style.OWN_LINE in inline_style(node.attrs) or (at_start and is_line(node.attrs))
    text = _ending(node)
    if not is_block:
        return node.tag in BLOCKS or text.endswith("\n") or (at_start and not text)
    if not text.strip("\n") and short_text(node, 0) == "":
        node.tag, node.children = "div", ["\n"]
    elif not text.endswith("\n"):
        node.tag = "div"
    return True


def _ending(node: Node) -> str:
    """Return an element's last text, if it is not far down."""
    stack = node.children[-_FRAME_DEPTH:]
    for _ in range(4 * _FRAME_DEPTH):
        if not stack:
            break
        if isinstance(last := stack.pop(), str):
            return last
        stack += ["\n"] if last.tag == "br" else last.children[-_FRAME_DEPTH:]
    return ""


def is_gutter(node: Node) -> bool:
    is_named = node.tag != "code" and _GUTTER.fit(node.attrs)
    return (is_named or Style.UNSELECTABLE in inline_style(node.attrs)) and is_numbers(node)


def is_numbers(node: Node) -> bool:
    level = [node]
    for _ in range(_GUTTER_DEPTH):
        children = [child for each in level for child in each.children]
        if not all(_NUMBERS.fullmatch(child) for child in children if isinstance(child, str)):
            return False
        level = [child for child in children if isinstance(child, Node)]
        if not level:
            return True
    return False


def unnamed_gutter(inner: list[Node]) -> list[Node]:
    """Return the numbers that count up through a listing, each beside its line in a box of their own."""
    rows = [inside for node in inner[1:] if node.tag != "code" and 0 < len(inside := parts(node)) <= 2]
    pairs = [row for row in rows if all(isinstance(part, Node) for part in row)]
    firsts = [row[0] for row in pairs if isinstance(row[0], Node)]
    numbers = [first for first in firsts if not elements(first) and (short_text(first, 5) or "").isdecimal()]
    return numbers if len(numbers) > 1 and any(len(row) == 2 for row in pairs) and _counts_up(numbers) else []


def find_listings(tree: Tree) -> list[Node]:
    """Return every `<pre>`, those that it makes included."""
    boxes = [tree.parents[line] for line in tree.named(MAYBE_LINE) if line.tag == "div"]
    holders = Counter(tree.parents[code] for code in tree.tagged("code"))
    boxes += [box for box, count in holders.items() if count > 1 and box.tag == "div"]
    makers = {
        **dict.fromkeys([node for node in tree.styles if node.tag == "div"], _from_style),
        **dict.fromkeys([code for code in tree.tagged("code") if _is_alone(code, tree)], _from_lone_code),
        **dict.fromkeys([box for box in boxes if box is not tree.root], _from_lines),
        **dict.fromkeys(tree.tagged("table"), _from_table),
        **dict.fromkeys(tree.named(DIAGRAM), _from_diagram),
    }
    seen: set[Node] = set()
    for node in tree.in_order(makers):
        tag = node.tag
        if tag and node not in seen:
            makers[node](node, tree)
            if node.tag != tag or tag == "code":
                seen.update(subtree(node))
    return tree.in_order([*(node for node in makers if node.tag == "pre"), *tree.tagged("pre", "xmp", "listing")])


def _is_in_code(node: Node, tree: Tree) -> bool:
    return any(CODE.fit(box.attrs) for box in (node, *tree.around(node, WRAPPERS)))


def _from_table(table: Node, tree: Tree) -> None:
    """A table of line numbers beside code becomes a `<pre>`, or a box if the code is in one already."""
    rows = [elements(row) for row in rows_of(table) if row.tag == "tr"]
    title = rows.pop(0)[0] if len(rows) > 1 and len(rows[0]) == 1 else None
    if not rows or not all(len(row) > 1 and row[-1].tag in CELLS for row in rows) or len(rows[0]) > 3:
        return
    gutter, code = [cell for row in rows for cell in row[:-1]], [row[-1] for row in rows]
    if not all(map(is_numbers, gutter)) or not (is_gutter(gutter[0]) or _counts_up(gutter)):
        return
    is_named_so = LINE_NUMBER.fit(gutter[0].attrs)
    is_code = is_named_so or _is_in_code(code[0], tree) or _is_in_code(table, tree)
    if not is_code and not all(_is_all_in(cell, _MONOSPACED, tree) for cell in code):
        return
    if sum(map(tree.size, (*gutter, *code, *filter(None, [title])))) < tree.size(table):
        return
    for cell in gutter:
        tree.drop(cell, LINE_NUMBERS)
    if title is not None:
        tree.put_before(table, tree.take_title(title))
    if len(code) == 1 and _is_all_in(code[0], ("pre",), tree):
        table.tag, table.children = "div", code[0].children
        return
    for cell in code:
        cell.tag, cell.children = "div", _without_layout(cell) if tree.size(cell) else ["\n"]
    table.tag, table.children = "pre", [*code]


def _is_all_in(cell: Node, tags: tuple[str, ...], tree: Tree) -> bool:
    inner = cell
    for _ in range(WRAPPERS + 1):
        inner = max(elements(inner), key=tree.size, default=inner)
        if inner.tag in tags:
            return tree.size(inner) == tree.size(cell)
    return not tree.size(cell)


def _counts_up(cells: list[Node]) -> bool:
    numbers = [int(number) for cell in cells for text in texts(cell) for number in re.findall("[0-9]{1,9}", text)]
    return bool(numbers) and all(second == first + 1 for first, second in pairwise(numbers))


def _without_layout(box: Node) -> list[Node | str]:
    """Outside a `<pre>`, the whitespace between blocks is only the layout of the source."""
    for node in subtree(box):
        if any(child.tag in BLOCKS for child in elements(node)):
            node.children = parts(node)
    return box.children


def _from_lines(box: Node, tree: Tree) -> None:
    lines = [line for line in parts(box) if isinstance(line, Node) and (is_line(line.attrs) or line.tag == "code")]
    is_code = LINES_OF_CODE.fit(box.attrs) or _is_in_code(box, tree)
    if box.tag in ("code", "div") and len(lines) == len(parts(box)) and is_code and not is_numbers(box):
        box.tag, box.children = "pre", [*lines]


def _is_alone(code: Node, tree: Tree) -> bool:
    parent = tree.parents[code]
    return parent.tag in ("blockquote", "div", "p") and len(parent.children) <= 3 and parts(parent) == [code]


def _from_lone_code(code: Node, tree: Tree) -> None:
    parent = tree.parents[code]
    if any(child.tag == "br" for child in elements(code)):
        for node in subtree(code):  # here a newline is only a space
            node.children = [
                with_origins(each.replace("\n", ""), [each]) if isinstance(each, str) else each
                for each in node.children
            ]
    elif "\n" not in "".join(texts(code)).strip() or not (
        _is_in_code(code, tree) or inline_style(code.attrs) & {Style.KEEPS_SPACES, Style.OWN_LINE}
    ):
        return
    code.tag = "pre"
    parent.tag = "div" if parent.tag == "p" else parent.tag


def _from_style(box: Node, tree: Tree) -> None:
    if Style.KEEPS_BREAKS in tree.styles[box] and (Style.MONOSPACE in tree.styles[box] or CODE.fit(box.attrs)):
        box.tag = "pre"


def _from_diagram(box: Node, tree: Tree) -> None:
    source = "".join(texts(box))
    language = min(DIAGRAM.all.intersection(names_of(box.attrs).classes), default="")
    if language and box.tag in ("div", "p", "pre") and "\n" in source.strip() and not elements(box):
        box.tag, box.attrs["data-language"] = "pre", language
        import textwrap

        box.children = [with_origins(textwrap.dedent(source), texts(box))]


def _has_an_element_a_line(pre: Node) -> bool:
    ends = (0, len(pre.children) - 1)
    inner = [child for place, child in enumerate(pre.children) if place not in ends or not is_blank(child)]
    return len(inner) > 1 and all(isinstance(child, Node) and child.tag == "code" for child in inner)


def code_text(pre: Node) -> str:
    """Return preformatted text as written, with one newline wherever markup breaks the line."""
    parts = ["\n"]
    after_block = False
    stack: list[Child | None] = [*reversed(pre.children)]
    if _has_an_element_a_line(pre):
        stack = [Node("div", {}, line.children or ["\n"]) for line in reversed(elements(pre))]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            # A newline between two blocks is the same break over again.
            if text := item.removeprefix("\n") if after_block else item:
                parts.append(text)
            after_block = False
        elif item is None or item.tag in BLOCKS:
            if not parts[-1].endswith("\n"):
                parts.append("\n")
            after_block = item is None
            if item is not None:
                stack += (None, *reversed(item.children))
        elif item.tag == "br":
            parts.append("\n")
        elif item.tag not in SKIPPED:
            stack += reversed(item.children)
            after_block = False
    return "".join(parts).strip("\n")
