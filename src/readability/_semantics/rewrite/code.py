"""Code as its author wrote it: its lines, its language and its title, and nothing of the frame around it."""

from itertools import pairwise

from ..._dom.node import Child, Node, elements, subtree, texts, with_origins
from ..._dom.tags import BLOCKS, HEADINGS, names
from ..._dom.trace import Verdict
from ..._markup.code import CODE, CODE_TITLE, FILE_NAME, LANGUAGE_LABEL, is_line
from ..._markup.css import Style, inline_style, set_on_own_line
from ..._markup.hiding import SCREEN_READERS_ONLY
from ..._markup.languages import COMMON_LANGUAGES, code_language
from ..._markup.names import class_of
from ..marks import LABEL, LABELLED, MARK
from ..reading import SKIPPED, code_text, short_text
from .controls import CONTROL, is_for_copying
from .listings import LINE_NUMBERS, find_listings, is_gutter, is_numbers, unnamed_gutter
from .tree import Tree, parts

_TITLE_ATTRIBUTES = ("data-title", "data-filename", "data-file")
_FRAMES = names("code div figure pre section span")
_LONGEST_TITLE = 200
_MOST_TRIMMINGS = 4  # beside the code, in one box
_WRAPPERS = 4

_LANGUAGE_LABEL = Verdict("code-label", "names the language of a code block, or the kind of its frame")


def rewrite_code(tree: Tree) -> None:
    seen: set[Node] = set()
    listings = find_listings(tree)
    holders = {node for pre in listings for node in (pre, *tree.around(pre, _WRAPPERS))}
    for pre in listings:
        if pre.tag and pre not in seen:
            seen.update(inner := subtree(pre))
            _Listing(pre, inner, tree).rewrite(holders)


class _Listing:
    def __init__(self, pre: Node, inner: list[Node], tree: Tree) -> None:
        self._pre, self._inner, self._tree = pre, inner, tree
        self._boxes = tree.around(pre, 2 * _WRAPPERS)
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
        for box in self._boxes[:_WRAPPERS]:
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
            if node.tag and (is_for_copying(node) or SCREEN_READERS_ONLY.fit(node.attrs)):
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
        text = (short_text(node) or "").lower()
        if not text or node.tag not in ("div", "figcaption", "label", "p", "span") or self._is_among_words(node):
            return False
        if in_frame and text in COMMON_LANGUAGES:
            self._language = self._language or text
            return True
        return text == self._language or (in_frame and LANGUAGE_LABEL.fit(node.attrs) and text.isalnum())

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
                    set_on_own_line(line.attrs)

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
    return (
        is_over_code
        and len(rest) == 1
        and (node.tag in BLOCKS or CODE_TITLE.fit(node.attrs) or LANGUAGE_LABEL.fit(node.attrs))
    )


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
    stack = node.children[-_WRAPPERS:]
    for _ in range(4 * _WRAPPERS):
        if not stack:
            break
        if isinstance(last := stack.pop(), str):
            return last
        stack += ["\n"] if last.tag == "br" else last.children[-_WRAPPERS:]
    return ""
