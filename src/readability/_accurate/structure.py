"""From scores to decisions: rules for what a score of one block cannot see."""

import re
from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from urllib.parse import unquote

from .._dom.node import elements
from .._dom.tags import HEADINGS
from .._render.text import PREFORMATTED
from .._trace import Verdict
from . import zones
from .blocks import Block, Layout
from .outline import SENTENCE_ENDS, Outline, Sums, find_core, is_prose

_NEVER_ALONE = zones.FOOTER | zones.MENU | zones.DIALOG
_FURNITURE = zones.FURNITURE | zones.HIDDEN | zones.FOOTER | zones.FORM | zones.ASIDE
_HEADING_TAGS = HEADINGS | {"summary", "dt"}
_BREAKS_OFF = ("...", "…", "[…]", "[...]")
_CREDIT = re.compile(r"[©/|(:]")
_SURE = 1.0
_LONG_COPY = 80
_BODY_SHARE = 0.9
_MINOR_SHARE = 0.3

_TITLE = Verdict("title", "the headline, which is the article's title")
_NO_CONTENT = Verdict("no-article", "the page has no content of its own")
_ZONE_VERDICTS = {
    zones.DIALOG: Verdict("dialog", "in a dialog or a consent notice"),
    zones.HIDDEN: Verdict("hidden", "hidden, and not a panel that a reader can open"),
    zones.COMMENTS: Verdict("comments", "in the readers' comments on an article"),
    zones.PROMOTION: Verdict("promotion", "in a box that is named as a promotion"),
}
_COPY = Verdict("copy", "repeats, in other markup, a block that is kept")
_TEASER = Verdict("teaser", "one of several linked excerpts that break off")
_BESIDE = Verdict("beside-article", "outside the element that holds the headline and the body")


def _keep(rule: str, reason: str) -> Verdict:
    return Verdict(rule, reason, keeps=True)


_CODE = _keep("code", "code within the body")
_ASIDE = _keep("callout", "a callout or quotation within the body")
_PANEL = _keep("panel", "a folded section of the body")
_PARAGRAPH = _keep("paragraph", "a sentence marked up like the body's paragraphs")
_LEAD = _keep("lead", "prose between the headline and the body")
_INTRODUCED = _keep("introduced", "a list or table that the text before it introduces")
_WHOLE = _keep("whole", "part of a list or table of which most is kept")
_HEADING = _keep("heading", "the heading of text that is kept")
_FOOTNOTE = _keep("footnote", "a note to which the text refers")
_CAPTION = _keep("caption", "the caption of a picture within the body")


def _overrule(blocks: Iterable[Block], verdict: Verdict) -> None:
    for block in blocks:
        if block.kept != verdict.keeps and (block.verdict is None or not verdict.keeps):
            block.kept, block.verdict = verdict.keeps, verdict


def _describes(caption: Block) -> bool:
    """Tell a short description from a photographer's credit, or a paragraph that retells the story."""
    return caption.size < 80 and caption.text[-1] in ".。" and not _CREDIT.search(caption.text)


class Structure:
    """Sets `kept` on the blocks. `body` is then the box that holds nearly all of the kept text."""

    def __init__(self, layout: Layout, outline: Outline, threshold: float, *, is_discussion: bool) -> None:
        self._layout, self._outline, self._blocks = layout, outline, layout.blocks
        self._threshold = threshold
        self._is_discussion = is_discussion
        self.body = outline.body
        self.first = self.last = 0  # the stretch of the page from the headline to the last kept block

    def decide(self) -> bool:
        """Tell whether there is an article."""
        for block in self._blocks:
            block.kept, block.verdict = block.score > self._threshold, None
        if headline := self._outline.headline:
            headline.kept, headline.verdict = False, _TITLE
        self._drop_named_furniture()
        self._drop_copies()
        self._drop_teasers()
        if not self._has_content():
            _overrule(self._blocks, _NO_CONTENT)
            return False
        self._find_body()
        self._keep_within_body()
        self._keep_lists_and_tables()
        self._keep_footnotes()
        self._keep_headings()
        return True

    def _kept(self) -> Sums:
        return Sums([block.size if block.kept else 0 for block in self._blocks])

    def _has_content(self) -> bool:
        kept = [
            block
            for block in self._blocks
            if block.kept and (block.score > _SURE or not block.box.zones & _NEVER_ALONE)
        ]
        return any(block.size - block.linked >= 20 for block in kept) or (
            self._outline.headline is not None and sum(block.size for block in kept) >= 200
        )

    def _drop_named_furniture(self) -> None:
        """Drop these zones as long as the page has an article without them."""
        for zone, verdict in _ZONE_VERDICTS.items():
            inside = [block for block in self._blocks if block.kept and block.box.zones & zone]
            if not inside:
                continue
            own = [block for block in self._blocks if block.kept and not block.box.zones & zone]
            lost, left = sum(block.size for block in inside), sum(block.size for block in own)
            headline = self._outline.headline
            has_article = headline is not None and not headline.box.zones & zone and any(map(is_prose, own))
            may_be_long = zone == zones.DIALOG or (zone == zones.COMMENTS and not self._is_discussion)
            if lost < _MINOR_SHARE * (lost + left) or (
                may_be_long and has_article and max(block.score for block in own) > 0
            ):
                _overrule(inside, verdict)

    def _drop_copies(self) -> None:
        """A page may hold its text twice, for wide screens and for narrow ones."""
        first: dict[str, Block] = {}
        for block in self._blocks:
            if block.kept and block.size >= _LONG_COPY and block.box.node.tag not in PREFORMATTED:
                original = first.setdefault(block.text, block)
                if original.box.path != block.box.path:
                    _overrule([block], _COPY)
        # Or once in paragraphs, and once more in one piece for search engines.
        longest = nlargest(8, first.values(), key=lambda block: block.size)
        for block in longest:
            if sum(other is not block and other.text[:_LONG_COPY] in block.text for other in longest) >= 3:
                _overrule([block], _COPY)

    def _drop_teasers(self) -> None:
        """Beside an article, several linked excerpts that break off lead to other articles."""
        teasers = [block for block in self._blocks if block.kept and block.links and block.text.endswith(_BREAKS_OFF)]
        if len(teasers) >= 3 and sum(block.kept and is_prose(block) and not block.links for block in self._blocks) >= 3:
            _overrule(teasers, _TEASER)

    def _find_body(self) -> None:
        kept, headline = self._kept(), self._outline.headline
        self.body = find_core(self._outline, kept, _BODY_SHARE)
        places = [block.start for block in self._blocks if block.kept]
        self.first, self.last = places[0], places[-1]
        if headline and headline.start < self.first:
            between = self._outline.size.before[self.first] - self._outline.size.before[headline.start + 1]
            if between < 600:
                self.first = headline.start
        while self.body.parent and self.body.start > self.first:
            self.body = self.body.parent
        article = self._outline.groups[headline.start] if headline else None
        while article and article.node.tag != "article":
            article = article.parent
        if article and kept.of(article) >= 0.6 * kept.before[-1]:
            _overrule((*self._blocks[: article.start], *self._blocks[article.end :]), _BESIDE)

    def is_furniture(self, block: Block) -> bool:
        own = block.box.zones & ~self.body.zones
        if own & (zones.CALLOUT | zones.NOTES) and not own & zones.PROMOTION:
            own &= ~zones.ASIDE
        return bool(own & _FURNITURE)

    def _keep_within_body(self) -> None:
        blocks = self._blocks
        paths = Counter([block.box.path for block in blocks if block.kept and is_prose(block)])
        started = False
        for block in blocks[max(self.body.start, self.first) : self.body.end]:
            started = started or block.kept
            if block.kept or self.is_furniture(block):
                continue
            own, inside = block.box.zones & ~self.body.zones, block.start < self.last
            sentence = block.text[-1] in SENTENCE_ENDS or block.text[-1] == ":"
            if block.box.node.tag in PREFORMATTED:
                _overrule([block], _CODE)
            elif own & zones.CAPTION:
                _overrule([block] if inside and started and _describes(block) else [], _CAPTION)
            elif own & (zones.CALLOUT | zones.QUOTE) and (inside or sentence) and started and block.linked < block.size:
                _overrule([block], _ASIDE)
            elif own & zones.FOLDED and sentence and block.linked * 2 < block.size:
                _overrule([block], _PANEL)
            elif paths[block.box.path] > 1 and inside and sentence and block.linked < block.size * 0.9:
                _overrule([block], _PARAGRAPH)
            elif not started and is_prose(block) and not block.linked and not own & zones.FIGURE:
                _overrule([block], _LEAD)

    def _keep_lists_and_tables(self) -> None:
        blocks, kept = self._blocks, self._kept()
        done = self.body.start
        for box in self._layout.boxes:
            if box.node.tag not in ("ul", "ol", "dl", "table") or not done <= box.start < box.end <= self.body.end:
                continue
            if box.node.tag == "table" and any(
                block.box.node.tag not in ("tr", "caption") for block in blocks[box.start : box.start + 3]
            ):
                continue  # it lays out other content
            done = box.end
            inner = [block for block in blocks[box.start : box.end] if not self.is_furniture(block)]
            before = blocks[box.start - 1]
            if kept.of(box) * 2 > self._outline.size.of(box):
                _overrule(
                    [block for block in inner if block.box.node.tag in ("tr", "caption", "li", "dt", "dd")], _WHOLE
                )
            elif (
                box.start
                and before.kept
                and (
                    (before.text[-1] in ":：" and before.size > 30)
                    or (box.node.tag == "table" and box.end <= self.last)
                )
            ):
                _overrule(inner, _INTRODUCED)

    def _keep_footnotes(self) -> None:
        wanted = {
            unquote(name): block.start
            for block, name in self._layout.markers
            if block.kept and name and block.size > 4 * block.linked
        }
        for box in self._layout.boxes if wanted else ():
            if 0 < box.end - box.start <= 3 and box.node.tag not in HEADINGS and not self._blocks[box.start].kept:
                names = (node.attrs.get(key) for node in (box.node, *elements(box.node)[:1]) for key in ("id", "name"))
                if any(wanted.get(name, box.start) < box.start for name in names if name):
                    _overrule(self._blocks[box.start : box.end], _FOOTNOTE)

    def _keep_headings(self) -> None:
        blocks = self._blocks
        anchored = {block for block, _ in self._layout.markers}  # a heading that links elsewhere is a teaser
        for index in reversed(range(max(self.body.start, self.first), self.body.end)):
            block = blocks[index]
            if block.kept or block.box.node.tag not in _HEADING_TAGS or self.is_furniture(block):
                continue
            # A small link, such as one to edit the section, may stand between them.
            following = [each for each in blocks[index + 1 : index + 3] if each.kept or each.linked * 2 < each.size]
            if following and following[0].kept and (block.linked * 2 < block.size or block in anchored):
                _overrule([block], _HEADING)
