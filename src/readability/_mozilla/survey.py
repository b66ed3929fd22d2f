"""The first walk of `_grabArticle`: drop what cannot be content, and turn divs into paragraphs."""

from collections import Counter
from dataclasses import dataclass

from .._dom import js
from .._dom.measure import abridged_text, get_link_density, measure, measure_each
from .._dom.node import Child, Element, Node, text_content, walk
from .._dom.tags import CLOSES_P, HEADINGS, names
from .._dom.trace import Verdict
from .._dom.visibility import hidden_by
from .._metadata.title import MOST_NESTED_HEADINGS, SIMILAR, Similarity
from .attempt import Attempt
from .content import (
    DIV_TO_P_ELEMS,
    has_child_block_element,
    is_element_without_content,
    is_phrasing_content,
    single_child,
    trim_end,
)
from .patterns import UNLIKELY_ROLES, is_byline, match_string

_TAGS_TO_SCORE = names("section h2 h3 h4 h5 h6 p td pre")
_DROPPED_IF_EMPTY = HEADINGS | names("div section header")
_TITLE_TAGS = names("h1 h2")
_TELLING_ATTRS = names("aria-hidden hidden id itemprop rel role style")
_MAX_BYLINE = 100
_MAX_WRAPPER_LINK_DENSITY = 0.25
ANCESTORS_SEARCHED = 4  # `_hasAncestorTag` says 3, and counts from 0

_MODAL = Verdict("dialog", "a modal dialog")
_EMPTY = Verdict("empty", "an element without content")


@dataclass(slots=True)
class Front:
    """The title and byline, which are taken out of the content. A byline found in one attempt holds for the next."""

    title: Similarity
    byline: str
    wants_byline: bool


class Survey:
    def __init__(self, attempt: Attempt, front: Front, with_breaks: set[Element]) -> None:
        self.parents: dict[Node, Node] = {}
        self.to_score: list[Node] = []
        self._attempt = attempt
        self._front = front
        self._with_breaks = with_breaks
        self._wants_title = True
        self._headings_around: Counter[Node] = Counter()
        self._with_text: set[Node] = set()
        self._texts: dict[Node, str] = {}
        self._with_blocks: dict[Node, bool] = {}

    def run(self, html: Node) -> Verdict | None:
        """Walk the page and measure what stays. If `<html>` or `<body>` itself is to go, stop and return the reason."""
        parents, plain = self.parents, self._attempt.class_names.plain
        kept: list[Node] = []
        removed: set[Node] = set()
        stack = [html]
        while stack:
            node = stack.pop()
            tag, attrs = node.tag, node.attrs
            verdict = None
            if (
                attrs and not (_TELLING_ATTRS.isdisjoint(attrs) and plain[attrs.get("class", "")])
            ) or tag in _TITLE_TAGS:
                verdict = self._judge(node)
            if verdict is None and tag in _DROPPED_IF_EMPTY and self._is_empty(node):
                verdict = _EMPTY
            if verdict is not None:
                if tag in ("html", "body"):
                    return verdict
                self._attempt.trace.record(node, verdict)
                removed.add(node)
                continue
            if self._convert_div(node) if tag == "div" else tag in _TAGS_TO_SCORE:
                self.to_score.append(node)
            kept.append(node)
            for child in node.children[::-1]:
                if type(child) is Node or not isinstance(child, str):
                    parents[child] = node
                    stack.append(child)
        for parent in {parents[node] for node in removed}:
            parent.children = [child for child in parent.children if isinstance(child, str) or child not in removed]
        measure_each(kept)
        return None

    def _is_empty(self, node: Node) -> bool:
        # With an element inside and no break anywhere, the text need not be looked for.
        if node.source not in self._with_breaks:
            for child in node.children:
                if type(child) is Node or not isinstance(child, str):
                    return False
        return is_element_without_content(node, self._with_text)

    def _judge(self, node: Node) -> Verdict | None:
        attrs, tag = node.attrs, node.tag
        if ("style" in attrs or "hidden" in attrs or "aria-hidden" in attrs) and (
            cause := hidden_by(attrs, node.foreign)
        ):
            return Verdict("hidden", "{} is hidden by {}", (node, cause))
        role = attrs.get("role")
        if role == "dialog" and attrs.get("aria-modal") == "true":
            return _MODAL
        plain = self._attempt.class_names.plain
        match = "" if plain[attrs.get("class", "")] and plain[attrs.get("id", "")] else match_string(node)
        if self._front.wants_byline and _names_author(attrs, match) and (verdict := self._take_byline(node)):
            return verdict
        if self._wants_title and tag in _TITLE_TAGS and self._headings_around[node] < MOST_NESTED_HEADINGS:
            self._headings_around.update(inner for inner in walk(node) if inner.tag in _TITLE_TAGS)
            similarity = self._front.title.to(text_content(node))
            if similarity > SIMILAR:
                self._wants_title = False
                return Verdict("title", "repeats the title: similarity {:.3f} > {}", (similarity, SIMILAR))
        if self._attempt.strip_unlikelys:
            if match and tag != "body" and (tag != "a" or node.foreign):
                word = self._attempt.class_names.unlikely_words[match]
                if word and not self._in_table_or_code(node):
                    return Verdict("unlikely", "the class or id of {} holds {!r}", (node, word))
            if role in UNLIKELY_ROLES:
                return Verdict("unlikely-role", "{} has the role {!r}", (node, role))
        return None

    def _in_table_or_code(self, node: Node) -> bool:
        for _ in range(ANCESTORS_SEARCHED):
            if node not in self.parents:
                break
            node = self.parents[node]
            if node.tag == "table" or node.tag == "code":
                return True
        return False

    def _take_byline(self, node: Node) -> Verdict | None:
        """`_isValidByline`, and the search for a name within."""
        if not 0 < measure(node).length < _MAX_BYLINE:
            return None
        size = js.length(js.trim(abridged_text(node, self._texts)))
        if size >= _MAX_BYLINE:
            return None
        named = (inner for inner in walk(node) if inner is not node and "name" in inner.attrs.get("itemprop", ""))
        self._front.byline = js.trim(text_content(next(named, node)))
        self._front.wants_byline = not self._front.byline
        return Verdict("byline", "{} is the byline: {} characters < {}", (node, size, _MAX_BYLINE))

    def _convert_div(self, div: Node) -> bool:
        """Wrap a div's loose phrasing content in paragraphs, and tell whether the div became one itself."""
        out: list[Child] = []
        run: list[Child] | None = None
        blocks = 0
        last: Node | None = None
        for child in div.children:
            if type(child) is not Node and isinstance(child, str):
                opens_run = run is None and child.strip(js.INDENTATION) != "" and js.trim(child) != ""
            elif child.tag in CLOSES_P or not is_phrasing_content(child):
                if run is not None:
                    trim_end(run)
                last, run, opens_run = child, None, False
                blocks += child.tag in DIV_TO_P_ELEMS
            else:
                opens_run = run is None and child.tag != "br"
            if opens_run:
                run = [child]
                out.append(last := Node("p", {}, run))
                blocks += 1
            else:
                (out if run is None else run).append(child)
        div.children = out

        if blocks == 1 and last is not None and last.tag == "p":
            if single_child(div, "p") and not _is_mostly_links(last):
                div.become(last)
        elif not blocks and not has_child_block_element(div, self._with_blocks):
            div.tag = "p"
        return div.tag == "p"


def _names_author(attrs: dict[str, str], match: str) -> bool:
    return attrs.get("rel") == "author" or "author" in attrs.get("itemprop", "") or (match != "" and is_byline(match))


def _is_mostly_links(paragraph: Node) -> bool:
    only_text = len(paragraph.children) == 1 and isinstance(paragraph.children[0], str)
    return not only_text and get_link_density(paragraph) >= _MAX_WRAPPER_LINK_DENSITY
