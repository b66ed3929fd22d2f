"""When a page was published, and when it was last changed."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice

from ..._dom.prose import LINE, PARAGRAPH
from ..._dom.reading import opening_text
from ..._dom.regexes import pattern
from ..._extraction import PostHeader
from ..._markup.names import Stems
from ..decide.facts import FACT
from ..declared.head import from_meta
from ..declared.items import Item, is_json_ld, plain_value
from ..read.elements import DATE, elements_of, spaced_text, timestamp
from ..sheet import Block, PageType
from .evidence import Evidence, Found, from_line

_PUBLISHED_TAGS = (
    "article:published_time", "datepublished", "og:published_time", "og:article:published_time", "parsely-pub-date",
    "citation_publication_date", "citation_date", "citation_online_date", "dc:date:issued", "dcterms:issued",
    "dc:date", "dcterms:date", "dcterms:created", "dc:date:created", "pubdate", "publishdate", "publish-date",
    "publish_date", "published_time", "article:published", "publication_date", "sailthru:date", "date",
)  # fmt: skip
_MODIFIED_TAGS = ("article:modified_time", "datemodified", "og:updated_time", "dcterms:modified", "dc:date:modified")
_PUBLISHED_NAME = pattern(
    r"\A(?!.*(?:expir|unpubl|modif|updat))(?:.*(?:publish|publication|pub.?date|creat(?:ed|ion)))"
)
_MODIFIED_NAME = pattern(r"modified|updated|revised")
_ANY_DATE_NAME = pattern(
    r"\A(?!.*(?:expir|start|end|event|valid|current|server|cache|generat)).*(?:date|upload|issued)"
)
_IN_SCRIPT = pattern(
    r"""(?:[Dd]ate_?[Pp]ublished|[Pp]ub(?:lish(?:ed)?|lication)?_?(?:[Dd]ate|[Aa]t|[Tt]ime))"""
    r"""\\?["']? ?[:=] ?\\?["']([^"'\\]{8,35})"""
)
_DATELINE = pattern(r"[^.]{0,40}\d{1,2}\.?[^–—()]{1,14}\d{4}\)?(?= ?[-–—:.)] )")  # as in "Bonn, 5. März 2024 – "
_MOST_LINES, _MANY_FACTS = 20, 6
_DIGIT = pattern(r"\d")
_DAY = len("2024-03-05")
_LABEL = 25  # a block this short may label the date in the next one
_DATE_IN_PATH = pattern(r"/((?:19|20)\d\d)[/-]?([01]\d)[/-]?([0-3]\d)[/-]")

_Shown = tuple[Found[str], bool]  # a date, and whether it is that of an update

PUBLISHED = Stems("publish")
MODIFIED = Stems("modified|updated|revised")


class Times:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._head = evidence.head
        self._dates = evidence.dates
        facts = sum([block.verdict is FACT for block in evidence.sheet.blocks])  # so many are those of an event
        self._is_written = evidence.is_written and (facts < _MANY_FACTS or evidence.page_type is not PageType.ARTICLE)

    def published(self, opening_post: PostHeader) -> Found[str]:
        found = (each for each in self._published(opening_post) if each.value)
        first = next(found, Found("", ""))
        if 0 < len(first.value) < _DAY:  # a year or a month, of which the page may know the day
            return next((each for each in found if each.value.startswith(first.value + "-")), first)
        return first

    def modified(self) -> str:
        return next((each.value for each in chain(self._modified(), self._shown_updates()) if each.value), "")

    def _published(self, opening_post: PostHeader) -> Iterator[Found[str]]:
        yield from self._in_works(self._evidence.json_ld(), "datePublished", "datePosted", "dateCreated")
        yield from self._in_tags(*_PUBLISHED_TAGS)
        yield Found(opening_post.published_time, "the first post")
        if opening_post.shown_time:
            return  # the other dates of a thread are those of its replies and members
        yield from self._in_works(self._evidence.microdata(), "datePublished", "datePosted", "dateCreated")
        yield from (found for found, is_update in self._near if not is_update)
        yield from self._in_tags_like(_PUBLISHED_NAME)
        yield from (found for found, is_update in self._labelled if not is_update)
        if path := _DATE_IN_PATH.search(self._head.addresses.own):
            yield Found(self._dates.declared("-".join(path.groups())), "the page's address")
        # A page that tells only of its last change was published, as it stands, then.
        yield from (found for found, _ in self._near + self._labelled)
        yield from self._modified()
        yield from self._in_works(self._evidence.json_ld(), "uploadDate")
        if self._is_written:
            yield from self._last_resorts()

    def _last_resorts(self) -> Iterator[Found[str]]:
        """These are less sure to speak of the page itself, so each counts only if the page has no other of its kind."""
        sheet, nearby = self._evidence.sheet, self._evidence.nearby
        scripts = (
            (script.text or "") for script in self._head.scripts if not is_json_ld(script) or not self._head.items
        )
        named = (
            block.index
            for block in sheet.blocks
            if block.size < LINE and _DIGIT.search(block.text) and block.is_named(DATE)
        )
        lead = _DATELINE.match(nearby.opening.text)
        kinds = (
            [Found(date.iso, from_line(lead[0])) for date in self._dates.find(lead[0])] if lead else [],
            [found for block in nearby.own_lines(islice(named, _MOST_LINES)) for found, _ in self._in_block(block)],
            [Found(self._dates.declared(value), "a script") for text in scripts for value in _IN_SCRIPT.findall(text)],
            list(self._in_tags_like(_ANY_DATE_NAME)),
        )
        for dates in kinds:
            if len({each.value[:_DAY] for each in dates if len(each.value) >= _DAY}) == 1:
                yield next(each for each in dates if len(each.value) >= _DAY)

    def _modified(self) -> Iterator[Found[str]]:
        yield from self._in_works(self._evidence.json_ld(), "dateModified")
        yield from self._in_tags(*_MODIFIED_TAGS)
        yield from self._in_works(self._evidence.microdata(), "dateModified")
        yield from self._in_tags_like(_MODIFIED_NAME)

    def _shown_updates(self) -> Iterator[Found[str]]:
        yield from (found for found, is_update in self._near if is_update)
        if not self._head.works:  # manuals, which declare nothing, say it at the foot of the page
            yield from (found for found, is_update in self._labelled if is_update)

    def _in_works(self, works: Iterator[Found[Item]], *keys: str) -> Iterator[Found[str]]:
        for work, source in works:
            yield from (Found(self._dates.declared(plain_value(work[key])), source) for key in keys if key in work)

    def _in_tags(self, *keys: str) -> Iterator[Found[str]]:
        for key in keys:
            if value := self._head.meta(key):
                yield Found(self._dates.declared(value), from_meta(key))

    def _in_tags_like(self, name: re.Pattern[str]) -> Iterator[Found[str]]:
        return (found for found in self._in_tags(*self._head.keys_like(name)) if len(found.value) >= _DAY)

    @cached_property
    def _near(self) -> list[_Shown]:
        nearby = self._evidence.nearby
        return list(chain.from_iterable(map(self._in_block, nearby.above + nearby.below)))

    @cached_property
    def _labelled(self) -> list[_Shown]:
        """The dates anywhere on the page that follow a word such as "Published"."""
        labels = self._evidence.words.phrases("published", "updated")
        lines = [
            block for block in self._evidence.sheet.blocks if block.size < PARAGRAPH and labels.opening(block.text)
        ]
        places = [block.index + step for block in lines for step in range(2 if block.size < _LABEL else 1)]
        return list(chain.from_iterable(map(self._in_block, self._evidence.nearby.own_lines(places))))

    def _in_block(self, block: Block) -> Iterator[_Shown]:
        is_sentence = block.kept and block.text[-1] in ".。" and block.size > 2 * _LABEL
        is_line = block.size < PARAGRAPH and not is_sentence and _DIGIT.search(block.text) is not None
        text = spaced_text(block) if is_line else block.text
        written = self._dates.find(text) if is_line else []
        stamped = [(element, value) for element in elements_of(block) if (value := timestamp(element))]
        # The dates beside a product are those of deliveries and reviews.
        if not (written or stamped) or self._evidence.page_type is PageType.PRODUCT:
            return
        # Where nobody wrote the page, a bare date, or one after "Date:", is an event's, unless it is a masthead's.
        is_masthead = self._evidence.sheet.headline is None and block.index < self._evidence.nearby.top.index
        unrelated, source = ["unrelated_date"], from_line(block.text)
        if not (self._is_written or is_masthead):
            label = f"{(self._evidence.nearby.before(block) or block).text} {text}"
            unrelated += [""] if self._evidence.words.phrases("published").has_opening_in(label) else ["", "published"]
        for element, value in stamped:
            position = text.find(opening_text(element))
            kind = self._label_before(block, text, position if position >= 0 else len(text))
            is_update = kind == "updated" or (MODIFIED.fit(element) and not PUBLISHED.fit(element))
            if kind not in unrelated and len(date := self._dates.declared(value)) > len("2024"):
                yield Found(date, source), is_update
        for each in written:
            if each.iso and (kind := self._label_before(block, text, each.start + 1)) not in unrelated:
                yield Found(each.iso, source), kind == "updated"

    def _label_before(self, block: Block, text: str, position: int) -> str:
        """Return the kind of the last label before this place in a line, or else of the line above."""
        labels = self._evidence.words.phrases("published", "updated", "unrelated_date")
        found = labels.find(text)
        if kinds := [kind for kind, start, _ in found if start <= position]:
            return kinds[-1]
        if len(found) == 1 and not text[found[0][2] :].strip():  # Japanese puts it after the date
            return found[0][0]
        above = self._evidence.nearby.before(block)
        is_label = above is not None and above.size < _LABEL and not any(map(str.isdigit, above.text))
        opening = labels.opening(above.text) if above and is_label else None
        return opening[0] if opening else ""
