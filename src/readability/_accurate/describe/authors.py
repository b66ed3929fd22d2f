"""Who wrote a page: by its structured data, else by its meta tags, else by its byline."""

import re
from collections.abc import Iterator

from ..._dom.node import Element
from ..._dom.page import tag_name
from .. import zones
from ..sheet import Block
from .elements import elements_of, names_of, plain_text
from .evidence import Evidence, Found, from_line, from_meta
from .names import NameReader, is_name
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
_PARAGRAPH = 80
_SMALL_BOX = 4  # in blocks
_MOST_AUTHORS = 200


def marks_author(element: Element) -> bool:
    names = names_of(element)
    if _NAMED.search(names) and (not _NOT_NAMED.search(names) or "author" in element.get("rel", "")):
        return True
    return tag_name(element) == "a" and _AUTHOR_PAGE.search(element.get("href", "")[:300]) is not None


class _Byline:
    """Reads the lines around the headline."""

    def __init__(self, evidence: Evidence, reader: NameReader) -> None:
        self._vicinity = evidence.vicinity
        self._reader = reader
        self._words = evidence.words

    def find(self) -> Found[list[str]]:
        lines = self._vicinity.above + self._vicinity.below
        for block in lines:
            if names := self._in_block(block):
                # Each author may have a block, or a card, of their own.
                later = [each for each in lines if 0 < each.start - block.start <= _SMALL_BOX]
                alike = [each for each in later if each.box.path == block.box.path and each.box.zones & zones.CREDITS]
                return Found(names + [name for each in alike for name in self._in_block(each)], from_line(block.text))
        return Found([], "")

    def _in_block(self, block: Block) -> list[str]:
        if block.box.zones & (zones.FIGURE | zones.CAPTION):  # a photographer's
            return []
        before = self._vicinity.before(block)
        label = before.text.rstrip(":： ") if before else ""
        if label in self._words.phrases("editor", "credit"):
            return []
        text = self._own_part(block.text)
        if label in self._words.phrases("by") and (names := self._reader.shown(text)):
            return names
        return self._marked(block, text) or self._labelled(block, text) or self._boxed(block, text)

    def _own_part(self, text: str) -> str:
        """Cut a line where it goes on to an editor or a photographer."""
        others = [start for _, start, _ in self._words.phrases("editor", "credit").find(text)]
        others += [found.start() for found in _OTHER_BY.finditer(text)]
        if not others:
            return text
        own = [start for kind, start, _ in self._words.phrases("by", "editor", "credit").find(text) if kind == "by"]
        start = own[0] if own and own[0] > min(others) else 0
        return text[start : min((other for other in others if other >= start), default=len(text))]

    def _marked(self, block: Block, text: str) -> list[str]:
        elements = elements_of(block)
        marked = [element for element in elements if marks_author(element)]
        if not marked:
            return []
        named = [element for element in elements if element.get("itemprop") == "name"]
        links = named or [element for element in marked if tag_name(element) == "a"]
        if names := [name for link in links for name in self._reader.declared(plain_text(link)) if name in text]:
            return [name for name in names if self._reader.shown(name) or " " not in name]
        for element in reversed(marked):
            inner = " ".join(" ".join(element.itertext()).split())
            names = self._reader.shown(inner) or ([inner] if " " not in inner and is_handle(inner) else [])
            if names := [name for name in names if name in text]:
                return names
        return []

    def _labelled(self, block: Block, text: str) -> list[str]:
        if block.kept and block.size > _PARAGRAPH and (block.text[-1] in ".。" or not self._words.opens("by", text)):
            return []
        for _, start, end in self._words.phrases("by").find(text):
            # In the middle of a sentence, "by" is only a word.
            before = text[:start].rstrip()
            stands_out = not before[-1:].isalpha() or not text[start].islower() or text[end : end + 1] in (":", "：")
            if stands_out and (names := self._reader.shown(text[start:])):
                return names
        return []

    def _boxed(self, block: Block, text: str) -> list[str]:
        parent = block.box.parent
        is_boxed = parent is not None and parent.end - parent.start <= _SMALL_BOX and marks_author(parent.element)
        is_signed = not text.isascii() and text.rpartition(" ")[2] in self._words.phrases("job")  # "홍길동 기자"
        return self._reader.shown(text) if is_boxed or is_signed else []


def is_handle(text: str) -> bool:
    return is_name(text) and text[-1] not in ":：" and text.lower() != "by"


def credited(evidence: Evidence, reader: NameReader, work: Item) -> list[str]:
    """Return the authors of a schema.org item."""
    graph = evidence.head.graph
    names = []
    for author in graph.values(work, "author") or graph.values(work, "creator"):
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
            yield Found([name for credit in credits for name in reader.declared(credit)], from_meta(key))


def _given_name_first(name: str, key: str) -> str:
    parts = _SURNAME_FIRST.fullmatch(name)
    is_inverted = parts and (key.startswith("citation") or " " not in parts[1])
    return f"{parts[2]} {parts[1]}" if parts and is_inverted else name


def _candidates(evidence: Evidence) -> Iterator[Found[list[str]]]:
    reader = NameReader(evidence.words, evidence.dates)
    for work, source in evidence.json_ld():
        yield Found(credited(evidence, reader, work), source)
    yield from _in_meta_tags(evidence, reader)
    for work, source in evidence.microdata():
        yield Found(credited(evidence, reader, work), source)
    yield _Byline(evidence, reader).find()


def find_authors(evidence: Evidence, site: str) -> Found[tuple[str, ...]]:
    """Prefer people to the site itself, and a name to a login."""
    best: Found[list[str]] = Found([], "")
    for found in _candidates(evidence):
        people = [name for name in found.value if name.casefold() != site.casefold()]
        if people and not (people[0].islower() and " " not in people[0]):
            best = Found(people, found.source)
            break
        best = found if found.value and not best.value else best
    return Found(tuple(dict.fromkeys(best.value)), best.source)
