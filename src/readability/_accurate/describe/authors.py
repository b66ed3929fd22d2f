"""Who wrote a page: by its structured data, else by its meta tags, else by its byline."""

import re
from collections.abc import Iterator
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._extraction import PostHeader
from .. import zones
from ..sheet import Block
from .elements import elements_of, names_of, plain_text, spaced_text
from .evidence import Evidence, Found, from_line
from .head import from_meta
from .names import NameReader, is_name, is_prompt
from .schema import Item, name_of, types_of

_TAGS = (
    "citation_author", "author", "dc:creator", "dcterms:creator", "parsely-author", "article:author",
    "og:article:author", "sailthru:author", "byl", "citation_authors",
)  # fmt: skip
_SURNAME_FIRST = re.compile(r"([^,;]+), ([^,;]+)")
_NAMED = re.compile(r"author|byline|username|writer|autor|auteur")
_NOT_NAMED = re.compile(r"avatar|image|photo|bio\b|desc|title|role|label|date|social|position|job")
_AUTHOR_PAGE = re.compile(
    r"/(?:authors?|aut(?:or|eur)\w{0,2}|contributors?|profiles?|members?|users?|u|people|staff|by)/[^/]"
)
_OTHER_BY = re.compile(r"(?:sponsor|power|design|present|trust|sort|filter)\w* by", re.IGNORECASE)
_ANY_LABEL = re.compile(r"\A[^\W\d]{2,15} ?[:：] ?")  # in a language that has no table
_OF_PICTURE = zones.FIGURE | zones.CAPTION  # a name there is a photographer's
_ANY_AUTHOR_TAG = re.compile(r"[:_-]authors?(?:[_-]?name)?\Z")
_BYLINES = 2  # the first may be the site's, or a login
_MOST_CREDITS = 12
_PARAGRAPH = 80
_SMALL_BOX = 4  # in blocks
_MOST_AUTHORS = 200


def marks_author(element: Element) -> bool:
    names = names_of(element)
    if _NAMED.search(names) and any(_NAMED.search(name) and not _NOT_NAMED.search(name) for name in names.split()):
        return True
    return tag_name(element) == "a" and _AUTHOR_PAGE.search(element.get("href", "")[:300]) is not None


class _Byline:
    """Reads the lines that credit the author."""

    def __init__(self, evidence: Evidence, reader: NameReader) -> None:
        self._vicinity = evidence.vicinity
        self._reader = reader
        self._words = evidence.words

    def near(self) -> Iterator[Found[list[str]]]:
        """Look around the headline, then at the foot of the text."""
        lines = self._vicinity.above + self._vicinity.below
        for block in lines:
            if names := self._in_block(block):
                # Each author may have a block, or a card, of their own.
                later = [each for each in lines if 0 < each.start - block.start <= _SMALL_BOX]
                alike = [each for each in later if each.box.path == block.box.path and each.box.zones & zones.CREDITS]
                yield Found(names + [name for each in alike for name in self._in_block(each)], from_line(block.text))

    def unlabelled(self) -> Found[list[str]]:
        """Under the headline, a name is the author's if a job follows it or a portrait is called by it."""
        top, sheet = self._vicinity.top.start, self._vicinity.sheet
        lines = [block for block in self._vicinity.above if abs(block.start - top) <= _SMALL_BOX]
        pictures = [block for block in sheet.pictures if abs(block.start - top) <= _SMALL_BOX]
        portraits = {
            element.get("alt", "").partition(",")[0] for block in lines + pictures for element in elements_of(block)
        }
        for block in lines:
            if not block.box.zones & _OF_PICTURE and block.size <= _PARAGRAPH:
                shown = self._reader.shown(block.text) if block.text.partition(",")[0] in portraits else []
                if names := self._reader.signed(block.text) or [name for name in shown if 0 < name.count(" ") < 3]:
                    return Found(names, from_line(block.text))
        return Found([], "")

    def anywhere(self) -> Found[list[str]]:
        """Further off, credits count if they all agree: those of teasers and comments do not."""
        labels = self._words.phrases("by")
        credits = (
            block
            for block in self._vicinity.sheet.blocks
            if block.size <= _PARAGRAPH
            and (block.box.zones & zones.CREDITS or "author" in block.box.names.words or labels.opening(block.text))
            and not block.box.zones & (zones.COMMENTS | zones.QUOTE)
            and not self._vicinity.is_in_teaser(block)
        )
        found = [
            Found(names, from_line(block.text))
            for block in islice(credits, _MOST_CREDITS)
            if (names := self._in_block(block))
        ]
        found = [each for each in found if " " in each.value[0] or not each.value[0].isascii()]
        return found[0] if len({each.value[0] for each in found}) == 1 else Found([], "")

    def _in_block(self, block: Block) -> list[str]:
        if block.box.zones & _OF_PICTURE:
            return []
        before = self._vicinity.before(block)
        label = before.text.rstrip(":： ") if before else ""
        if label in self._words.phrases("editor", "credit"):
            return []
        text = self._own_part(spaced_text(block))
        if label in self._words.phrases("by") and (names := self._reader.shown(text)):
            return names
        return self._marked(block, text) or self._labelled(block, text) or self._boxed(block, text)

    def _own_part(self, text: str) -> str:
        """Return the part of a line that is not about an editor, a photographer or a sponsor."""
        others = [
            (start, end) for _, start, end in self._words.phrases("editor", "credit").find(text) if end < len(text)
        ]
        others = sorted(others + [found.span() for found in _OTHER_BY.finditer(text)])
        if not others:
            return text
        own = next(
            (
                start
                for _, start, _ in self._words.phrases("by").find(text)
                if not any(a <= start < b for a, b in others)
            ),
            0,
        )
        start = own if own > others[0][0] else 0
        return text[start : next((other for other, _ in others if other >= start), len(text))]

    def _marked(self, block: Block, text: str) -> list[str]:
        elements = elements_of(block)
        marked = [element for element in elements if marks_author(element)]
        if not marked:
            return []
        named = [element for element in elements if element.get("itemprop") == "name"]
        links = named or [element for element in marked if tag_name(element) == "a"]
        names = [name for link in links for name in self._reader.declared(plain_text(link)) if name in text]
        is_declared = bool(named) or all("author" in link.get("rel", "") for link in links)
        believed = (name for name in names if is_declared or " " not in name or self._reader.shown(name) == [name])
        if names := [name for name in believed if not is_prompt(name)]:
            return names
        for element in reversed(marked):
            inner = plain_text(element, between=" ")
            inner = _ANY_LABEL.sub("", inner) if not self._words.opens("source", inner) else ""
            names = self._reader.shown(inner) or ([inner] if " " not in inner and is_handle(inner) else [])
            if names := [name for name in names if name in text and name not in self._words.phrases("by")]:
                return names
        return []

    def _labelled(self, block: Block, text: str) -> list[str]:
        is_long = block.kept and block.size > _PARAGRAPH
        if is_long and block.text[-1] in ".。":
            return []
        for _, start, end in self._words.phrases("by").find(text):
            # In the middle of a sentence "by" is only a word, also in capitals.
            is_plain_word = text[start].islower() or text[start:end].isupper()
            is_in_sentence = (is_long or is_plain_word) and text[:start].rstrip()[-1:].isalpha()
            stands_out = (
                not is_in_sentence or text[end : end + 1] in (":", "：") or self._words.opens("published", text)
            )
            if stands_out and (names := self._reader.shown(text[start:])):
                return names
        return []

    def _boxed(self, block: Block, text: str) -> list[str]:
        parent = block.box.parent
        is_boxed = parent is not None and parent.end - parent.start <= _SMALL_BOX and marks_author(parent.element)
        return self._reader.shown(text) if is_boxed else []


def is_handle(text: str) -> bool:
    return is_name(text) and not is_prompt(text) and text[-1] not in ":：" and text.lower() != "by"


def credited(evidence: Evidence, reader: NameReader, work: Item, most: int = _MOST_AUTHORS) -> list[str]:
    """Return the authors of a schema.org item."""
    graph = evidence.head.graph
    names = []
    for author in (graph.values(work, "author") or graph.values(work, "creator"))[:most]:
        name = name_of(author)
        if isinstance(author, dict) and author.get("shown") and " " in name:
            names += reader.shown(name) or (reader.declared(name) if name.count(" ") < _SMALL_BOX else [])
        elif isinstance(author, dict) and any(kind.endswith("organization") for kind in types_of(author)):
            names += filter(is_name, [name])
        else:
            names += reader.declared(name)
    return names


def _in_meta_tags(evidence: Evidence, reader: NameReader) -> Iterator[Found[list[str]]]:
    for key in _TAGS:
        credits = evidence.head.metas(key)[:_MOST_AUTHORS]
        if key.startswith(("citation", "dc")):  # a bibliography's forms
            credits = [_given_name_first(name.strip(), key) for credit in credits for name in credit.split(";")]
        if credits:
            names = [name for credit in credits for name in reader.declared(credit)]
            yield Found(_without_editors(names, evidence), from_meta(key))


def _without_editors(names: list[str], evidence: Evidence) -> list[str]:
    """Some systems put whoever published a story into the tag for its author."""
    labels = evidence.words.phrases("editor")
    lines = (block.text for block in evidence.sheet.blocks if block.furniture)
    edited = (line[found[1] :].lstrip(":： ") for line in lines if (found := labels.opening(line)))
    editors = list(islice(edited, _MOST_CREDITS))
    return [name for name in names if not any(rest.startswith(name) for rest in editors)]


def _given_name_first(name: str, key: str) -> str:
    parts = _SURNAME_FIRST.fullmatch(name)
    is_inverted = parts and (key.startswith("citation") or " " not in parts[1])
    return f"{parts[2]} {parts[1]}" if parts and is_inverted else name


def _candidates(evidence: Evidence, opening_post: PostHeader) -> Iterator[Found[list[str]]]:
    reader = NameReader(evidence.words, evidence.dates)
    for work, source in evidence.json_ld():
        yield Found(credited(evidence, reader, work), source)
    if opening_post.author:
        yield Found([opening_post.author], "the first post")
        return
    yield from _in_meta_tags(evidence, reader)
    for work, source in evidence.microdata():
        yield Found(credited(evidence, reader, work), source)
    byline = _Byline(evidence, reader)
    yield from islice(byline.near(), _BYLINES)
    if evidence.is_written:
        yield byline.unlabelled()
    head = evidence.head
    keys = head.keys_like(_ANY_AUTHOR_TAG) + ["twitter:data1"] * (
        head.meta("twitter:label1") in evidence.words.phrases("by")
    )
    yield from (Found(reader.declared(head.meta(key)), from_meta(key)) for key in keys)
    if evidence.is_written:
        yield byline.anywhere()


def find_authors(evidence: Evidence, opening_post: PostHeader) -> Found[tuple[str, ...]]:
    """Prefer a person's name to a login, and to the site itself."""
    fallback: Found[tuple[str, ...]] = Found((), "")
    for names, source in _candidates(evidence, opening_post):
        people = tuple(dict.fromkeys(name for name in names if not evidence.head.site.is_named(name)))
        if people and not (people[0].islower() and " " not in people[0]):
            return Found(people, source)
        if names and not fallback.value:
            fallback = Found(people or (names[0],), source)
    return fallback
