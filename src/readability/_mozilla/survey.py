"""The first walk of `_grabArticle`: drop what cannot be content, and turn divs into paragraphs."""

from dataclasses import dataclass

from .._dom import js
from .._dom.measure import get_link_density, measure
from .._dom.node import UNMEASURED, Child, Node, text_content, walk
from .._dom.tags import HEADINGS, names
from .._dom.visibility import hidden_by
from .._metadata.title import SIMILAR, Similarity
from .._trace import Verdict
from .attempt import Attempt
from .content import (
    has_child_block_element,
    is_element_without_content,
    is_phrasing_content,
    is_whitespace,
    single_child,
    trim_end,
)
from .patterns import UNLIKELY_ROLES, is_byline, match_string

_TAGS_TO_SCORE = names("section h2 h3 h4 h5 h6 p td pre")
_DROPPED_IF_EMPTY = HEADINGS | names("div section header")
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
    def __init__(self, attempt: Attempt, front: Front) -> None:
        self.parents: dict[Node, Node] = {}
        self.to_score: list[Node] = []
        self._attempt = attempt
        self._front = front
        self._wants_title = True
        self._with_text: set[Node] = set()
        self._with_blocks: dict[Node, bool] = {}

    def run(self, html: Node) -> Verdict | None:
        """Walk the page. If `<html>` or `<body>` itself is to go, stop and return the reason."""
        parents, record = self.parents, self._attempt.trace.record
        removed: set[Child] = set()
        stack = [html]
        while stack:
            node = stack.pop()
            tag = node.tag
            verdict = self._judge(node) if node.attrs or tag in ("h1", "h2") else None
            if verdict is None and tag in _DROPPED_IF_EMPTY and is_element_without_content(node, self._with_text):
                verdict = _EMPTY
            if verdict is not None:
                if tag in ("html", "body"):
                    return verdict
                record(node, verdict)
                removed.add(node)
                continue
            if tag in _TAGS_TO_SCORE or (tag == "div" and self._convert_div(node)):
                self.to_score.append(node)
            node.length = UNMEASURED  # what is under it may yet be removed
            for child in node.children[::-1]:
                if not isinstance(child, str):
                    parents[child] = node
                    stack.append(child)
        for parent in {parents[node] for node in removed if not isinstance(node, str)}:
            parent.children = [child for child in parent.children if isinstance(child, str) or child not in removed]
        return None

    def _judge(self, node: Node) -> Verdict | None:
        attrs, tag = node.attrs, node.tag
        if ("style" in attrs or "hidden" in attrs or "aria-hidden" in attrs) and (
            cause := hidden_by(attrs, node.foreign)
        ):
            return Verdict("hidden", "{} is hidden by {}", (node, cause))
        role = attrs.get("role")
        if role == "dialog" and attrs.get("aria-modal") == "true":
            return _MODAL
        match = match_string(node)
        if self._front.wants_byline and (verdict := self._take_byline(node, match)):
            return verdict
        if self._wants_title and tag in ("h1", "h2"):
            similarity = self._front.title.to(text_content(node))
            if similarity > SIMILAR:
                self._wants_title = False
                return Verdict("title", "repeats the title: similarity {:.3f} > {}", (similarity, SIMILAR))
        if self._attempt.strip_unlikelys:
            if tag != "body" and (tag != "a" or node.foreign):
                word = self._attempt.class_names.unlikely_word(match)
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

    def _take_byline(self, node: Node, match: str) -> Verdict | None:
        """`_isValidByline`, and the search for a name within."""
        attrs = node.attrs
        if not (is_byline(match) or attrs.get("rel") == "author" or "author" in attrs.get("itemprop", "")):
            return None
        if not 0 < measure(node).length < _MAX_BYLINE:
            return None
        size = js.length(js.trim(text_content(node)))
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
        for child in div.children:
            if isinstance(child, str) or (child.tag != "div" and is_phrasing_content(child)):
                if run is not None:
                    run.append(child)
                elif is_whitespace(child):
                    out.append(child)
                else:
                    run = [child]
                    out.append(Node("p", {}, run))
                    self._with_blocks[div] = True
            else:
                if run is not None:
                    trim_end(run)
                    run = None
                out.append(child)
        div.children = out
        div.length = UNMEASURED

        paragraph = single_child(div, "p")
        if paragraph is not None and get_link_density(div) < _MAX_WRAPPER_LINK_DENSITY:
            div.become(paragraph)
        elif not has_child_block_element(div, self._with_blocks):
            div.tag = "p"
        return div.tag == "p"
