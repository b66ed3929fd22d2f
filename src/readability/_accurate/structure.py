"""From scores to decisions: rules for what a score of one block cannot see."""

import re
from collections import Counter
from urllib.parse import unquote

from .._dom.node import elements
from .._dom.tags import HEADINGS
from .._semantics.reading import PREFORMATTED
from .._trace import Verdict
from . import zones
from .blocks import Block, Box, Layout, overrule
from .furniture import drop_furniture
from .outline import SENTENCE_ENDS, Outline, Sums, find_core, is_prose

_NEVER_ALONE = zones.FOOTER | zones.MENU | zones.DIALOG
_FURNITURE = zones.FURNITURE | zones.HIDDEN | zones.FOOTER | zones.FORM | zones.ASIDE
_HEADING_TAGS = HEADINGS | {"summary", "dt"}
_CALLOUT_LABEL = re.compile(
    r"\W*(?:warning|caution|danger|note|tip|important|hinweis|achtung|attention)\b", re.IGNORECASE
)
_CREDIT = re.compile(r"[©/|(:]")
_SURE = 1.0
_BODY_SHARE = 0.9

_TITLE = Verdict("title", "the headline, which is the article's title")
_NO_CONTENT = Verdict("no-article", "the page has no content of its own")
_DANGLING = Verdict("dangling", "a closing label for something that was dropped")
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
        drop_furniture(self._outline, is_discussion=self._is_discussion)
        if not self._has_content():
            overrule(self._blocks, _NO_CONTENT)
            return False
        self._find_body()
        self._keep_within_body()
        self._keep_labelled_asides()
        self._keep_lists_and_tables()
        self._keep_footnotes()
        self._keep_headings()
        self._drop_dangling_label()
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
            overrule((*self._blocks[: article.start], *self._blocks[article.end :]), _BESIDE)

    def is_furniture(self, block: Block) -> bool:
        own = block.box.zones & ~self.body.zones
        if own & (zones.CALLOUT | zones.NOTES) and not own & zones.PROMOTION:
            own &= ~zones.ASIDE
        if own & zones.QUOTE:
            own &= ~zones.PROMOTION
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
                overrule([block], _CODE)
            elif own & zones.CAPTION:
                overrule([block] if inside and started and _describes(block) else [], _CAPTION)
            elif own & (zones.CALLOUT | zones.QUOTE) and (inside or sentence) and started and block.linked < block.size:
                overrule([block], _ASIDE)
            elif own & zones.FOLDED and sentence and block.linked * 2 < block.size:
                overrule([block], _PANEL)
            elif paths[block.box.path] > 1 and inside and sentence and block.linked < block.size * 0.9:
                overrule([block], _PARAGRAPH)
            elif not started and is_prose(block) and not block.linked and not own & zones.FIGURE:
                overrule([block], _LEAD)

    def _keep_labelled_asides(self) -> None:
        """An aside that opens with a word such as "Warning" is a callout, whatever its class."""
        for box in self._layout.boxes:
            if box.node.tag == "aside" and self.first < box.start < box.end <= self.body.end:
                inner = self._blocks[box.start : min(box.end, box.start + 8)]
                if _CALLOUT_LABEL.match(inner[0].text):
                    overrule(inner, _ASIDE)

    def _keep_lists_and_tables(self) -> None:
        blocks, kept = self._blocks, self._kept()
        done = self.body.start
        for box in self._layout.boxes:
            if box.node.tag not in ("ul", "ol", "dl", "table") or not done <= box.start < box.end <= self.body.end:
                continue
            if box.node.tag == "table" and any(
                block.box.node.tag not in ("tr", "caption") for block in blocks[box.start : min(box.start + 3, box.end)]
            ):
                continue  # it lays out other content
            done = box.end
            inner = [block for block in blocks[box.start : box.end] if not self.is_furniture(block)]
            if kept.of(box) * 2 > self._outline.size.of(box):
                overrule(
                    [block for block in inner if block.box.node.tag in ("tr", "caption", "li", "dt", "dd")], _WHOLE
                )
            elif self._is_introduced(box):
                overrule(inner, _INTRODUCED)

    def _is_introduced(self, box: Box) -> bool:
        before = self._blocks[box.start - 1]
        if not box.start or not before.kept or before.size < 25:
            return False
        if before.text[-1] in ":：":
            return True
        # Amid the text, a bare list of a few words an item names things. Teasers have classes and whole headlines.
        items = sum(block.lines for block in self._blocks[box.start : box.end])
        is_plain = not box.node.attrs and self._outline.size.of(box) < 35 * items
        return box.end <= self.last and (box.node.tag == "table" or is_plain)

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
                    overrule(self._blocks[box.start : box.end], _FOOTNOTE)

    def _drop_dangling_label(self) -> None:
        """A label is no way to end, once what it introduced is gone."""
        kept = [block for block in self._blocks if block.kept]
        last = kept[-1]
        is_label = last.box.node.tag in HEADINGS or last.text[-1] in ":："
        before_picture = any(picture.start == last.start + 1 for picture in self._layout.pictures)
        if len(kept) > 2 and is_label and last.size < 40 and not last.links and not before_picture:
            overrule([last], _DANGLING)

    def _is_heading(self, block: Block) -> bool:
        if block.box.node.tag in _HEADING_TAGS:
            return True
        after = self._blocks[block.start + 1 : block.start + 2]
        return block.size < 150 and any(each.box.zones & ~block.box.zones & zones.FOLDED for each in after)

    def _keep_headings(self) -> None:
        blocks = self._blocks
        anchored = {block for block, _ in self._layout.markers}  # a heading that links elsewhere is a teaser
        for index in reversed(range(max(self.body.start, self.first), self.body.end)):
            block = blocks[index]
            if block.kept or not self._is_heading(block) or self.is_furniture(block):
                continue
            # A small link, such as one to edit the section, may stand between them.
            following = [each for each in blocks[index + 1 : index + 3] if each.kept or each.linked * 2 < each.size]
            if following and following[0].kept and (block.linked * 2 < block.size or block in anchored):
                overrule([block], _HEADING)
