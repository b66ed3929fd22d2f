"""Who wrote a page: by its structured data, else by its meta tags, else by its byline."""

from collections.abc import Iterator
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import LINE, PARAGRAPH
from ..._dom.reading import first_children, opening_text
from ..._dom.regexes import pattern
from ..._dom.tags import UNSEEN
from ..._extraction import PostHeader
from ..._markup.names import Stems
from ..._markup.zones import Zone
from ..declared.head import from_meta
from ..declared.items import Item, RunningText, name_of, types_of
from ..read.elements import elements_of, spaced_text
from ..sheet import Block, PageType, Role
from .evidence import Evidence, Found, from_line
from .people import PersonReader

_TAGS = (
    "citation_author", "author", "dc:creator", "dcterms:creator", "parsely-author", "article:author",
    "og:article:author", "sailthru:author", "byl", "citation_authors",
)  # fmt: skip
_SURNAME_FIRST = pattern(r"([^,;]+), ([^,;]+)")
_ANY_AUTHOR_TAG = pattern(r"[:_-]authors?(?:[_-]?name)?\Z")
_BYLINES = 2  # the first may be the site's, or a login
_MOST_AUTHORS = 200
_MOST_EDITORS = 12
_NAME_WORDS = 4

_AUTHOR_PAGE = pattern(
    r"/(?:authors?|aut(?:or|eur)\w{0,2}|contributors?|profiles?|members?|users?|u|people|staff|by)/[^/]"
)
_HOST = pattern(r"https?://(?:www\.)?(\w+)\.")
_SURNAME = Stems("surname|(?:family|last)[-_]?name")
_ANY_LABEL = pattern(r"\A[^\W\d]{2,15} ?[:：] ?")  # in a language that has no table
_OF_PICTURE = Zone.FIGURE | Zone.CAPTION  # a name there is a photographer's
_CLOSING_QUOTES = ('"', "”", "»", "“", "’", "》", "」")
_MOST_CREDITS = 12
_SMALL_BOX = 4  # in blocks

AUTHOR = Stems(
    "author|byline|username|writer|autor|auteur",
    unless=r"avatar|image|photo|bio\b|desc|title|role|label|date|social|position|job",
)


def credited(evidence: Evidence, reader: PersonReader, work: Item, most: int = _MOST_AUTHORS) -> list[str]:
    """Return the authors of a schema.org item."""
    graph = evidence.head.graph
    names = []
    for author in (graph.values(work, "author") or graph.values(work, "creator"))[:most]:
        name = name_of(author)
        if isinstance(author, RunningText) and " " in name:
            names += reader.shown(name) or (reader.declared(name) if name.count(" ") < _NAME_WORDS else [])
        elif isinstance(author, dict) and any(kind.endswith("organization") for kind in types_of(author)):
            names += filter(reader.is_name, [name])
        else:
            names += reader.declared(name)
    return names


def _in_meta_tags(evidence: Evidence, reader: PersonReader) -> Iterator[Found[list[str]]]:
    for key in _TAGS:
        credits = evidence.head.metas(key)[:_MOST_AUTHORS]
        if key.startswith(("citation", "dc")):  # a bibliography's forms
            credits = _given_names_first([name for credit in credits for name in credit.split(";")], key)
        if credits:
            names = [name for credit in credits for name in reader.declared(credit)]
            yield Found(_without_editors(names, evidence), from_meta(key))


def _in_other_tags(evidence: Evidence, reader: PersonReader) -> Iterator[Found[list[str]]]:
    """These are written for one program or another, by no specification."""
    head = evidence.head
    keys = head.keys_like(_ANY_AUTHOR_TAG)
    if head.meta("twitter:label1") in evidence.words.phrases("by"):
        keys.append("twitter:data1")
    return (Found(reader.declared(head.meta(key)), from_meta(key)) for key in keys)


def _without_editors(names: list[str], evidence: Evidence) -> list[str]:
    """Some systems put whoever published a story into the tag for its author."""
    labels = evidence.words.phrases("editor")
    lines = (block.text for block in evidence.sheet.blocks if block.is_furniture)
    edited = (line[found[1] :].lstrip(":： ") for line in lines if (found := labels.opening(line)))
    editors = list(islice(edited, _MOST_EDITORS))
    return [name for name in names if not any(rest.startswith(name) for rest in editors)]


def _given_names_first(credits: list[str], key: str) -> list[str]:
    """A credit such as "García López, María" could be a firm and its town, unless another shows the form."""
    found = [_SURNAME_FIRST.fullmatch(name.strip()) for name in credits]
    is_sure = key.startswith("citation") or any(parts and " " not in parts[1] for parts in found)
    return [
        f"{parts[2]} {parts[1]}" if parts and (is_sure or parts[1][0].islower()) else name.strip()
        for name, parts in zip(credits, found, strict=True)
    ]


def _candidates(evidence: Evidence, opening_post: PostHeader) -> Iterator[Found[list[str]]]:
    reader = PersonReader(evidence.words, evidence.dates)
    for work, source in evidence.json_ld():
        yield Found(credited(evidence, reader, work), source)
    if opening_post.author:
        yield Found([opening_post.author], "the first post")
        return
    # On the page of one thing, the tag names the shop or whoever built the site.
    if evidence.is_written or evidence.page_type in (PageType.LISTING, PageType.LANDING):
        yield from _in_meta_tags(evidence, reader)
    for work, source in evidence.microdata():
        yield Found(credited(evidence, reader, work), source)
    if evidence.is_written:  # elsewhere, a name that is shown is a brand's, a seller's or a customer's
        byline = Byline(evidence, reader)
        yield from islice(byline.near(), _BYLINES)
        yield byline.unlabelled()
        yield from _in_other_tags(evidence, reader)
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


def _marks_author(element: Element) -> bool:
    is_profile = tag_name(element) == "a" and _AUTHOR_PAGE.search(element.get("href", "")[:300]) is not None
    return is_profile or AUTHOR.fit(element)


def _has_name_parts(element: Element) -> bool:
    return sum(map(_SURNAME.fit, first_children(element, _NAME_WORDS))) == 1


def _name_in(element: Element) -> str:
    """A paper sets given names, surnames and the marks of affiliations in elements that touch."""
    return opening_text(element, UNSEEN | {"sup"}, " " if _has_name_parts(element) else "")


class Byline:
    """Reads the lines that credit the author."""

    def __init__(self, evidence: Evidence, reader: PersonReader) -> None:
        self._nearby = evidence.nearby
        self._reader = reader
        self._words = evidence.words

    def near(self) -> Iterator[Found[list[str]]]:
        """Look around the headline, then at the foot of the text."""
        lines = self._nearby.above + self._nearby.below
        for block in lines:
            if names := self._in_block(block):
                # Each author may have a block, or a card, of their own.
                later = [each for each in lines if 0 < each.index - block.index <= _SMALL_BOX]
                alike = [each for each in later if each.box.path == block.box.path and each.box.zones & Zone.CREDITS]
                yield Found(names + [name for each in alike for name in self._in_block(each)], from_line(block.text))

    def unlabelled(self) -> Found[list[str]]:
        """Under the headline, a name is the author's if a job follows it or a portrait is called by it."""
        top, sheet = self._nearby.top.index, self._nearby.sheet
        lines = [block for block in self._nearby.above if abs(block.index - top) <= _SMALL_BOX]
        pictures = [block for block in sheet.pictures if abs(block.index - top) <= _SMALL_BOX]
        portraits = {
            element.get("alt", "").partition(",")[0] for block in lines + pictures for element in elements_of(block)
        }
        for block in lines:
            if not block.box.zones & _OF_PICTURE and block.size <= PARAGRAPH:
                shown = self._reader.shown(block.text) if block.text.partition(",")[0] in portraits else []
                if names := self._reader.signed(block.text) or [name for name in shown if 0 < name.count(" ") < 3]:
                    return Found(names, from_line(block.text))
        return Found([], "")

    def anywhere(self) -> Found[list[str]]:
        """Further off, credits count if they all agree: those of teasers and comments do not."""
        labels = self._words.phrases("by")
        credits = (
            block
            for block in self._nearby.sheet.blocks
            if block.size <= LINE
            and (block.box.zones & Zone.CREDITS or AUTHOR.fit(block.box.element) or labels.opening(block.text))
            and not block.box.zones & (Zone.COMMENTS | Zone.QUOTE)
            and not self._nearby.is_in_teaser(block)
        )
        found = [Found(self._in_block(block), from_line(block.text)) for block in islice(credits, _MOST_CREDITS)]
        found = [each for each in found if each.value and (" " in each.value[0] or not each.value[0].isascii())]
        return found[0] if len({each.value[0] for each in found}) == 1 else Found([], "")

    def _in_block(self, block: Block) -> list[str]:
        if block.box.zones & _OF_PICTURE:
            return []
        before = self._nearby.before(block)
        label = before.text.rstrip(":： ") if before else ""
        if label in self._words.phrases("editor", "credit"):
            return []
        text = self._own_part(self._without_networks(block))
        if label in self._words.phrases("by") and (names := self._reader.shown(text)):
            return names
        return self._marked(block, text) or self._labelled(block, text) or self._boxed(block, text)

    def _without_networks(self, block: Block) -> str:
        """Return a line less its row of links to social networks, whatever it calls them. A name has more words."""
        networks, text = self._words.phrases("network"), spaced_text(block)
        links = (
            each for each in elements_of(block) if (host := _HOST.match(each.get("href", ""))) and host[1] in networks
        )
        labels = [label for label in map(opening_text, links) if " " not in label]
        return " ".join([word for word in text.split() if word not in labels]) if len(labels) > 1 else text

    def _own_part(self, text: str) -> str:
        """Return the part of a line that is not about an editor, a photographer or a sponsor."""
        labels = self._words.phrases("editor", "credit").find(text)
        others = [range(start, end) for _, start, end in labels if end < len(text)]
        others += [range(start, end) for _, start, end in self._words.phrases("sponsor").find(text)]
        if not others:
            return text
        starts = (start for _, start, _ in self._words.phrases("by").find(text))
        own = next((start for start in starts if not any(start in other for other in others)), 0)
        start = own if any(other.start < own for other in others) else 0
        return text[start : min((other.start for other in others if other.start >= start), default=len(text))]

    def _marked(self, block: Block, text: str) -> list[str]:
        elements = elements_of(block)
        marked = [element for element in elements if _marks_author(element)]
        return (self._in_links(elements, marked, text) or self._in_elements(marked, text)) if marked else []

    def _in_links(self, elements: list[Element], marked: list[Element], text: str) -> list[str]:
        named = [element for element in elements if element.get("itemprop") == "name"]
        links = named or [each for each in marked if tag_name(each) == "a" or _has_name_parts(each)]
        names = [name for link in links for name in self._reader.declared(_name_in(link))]
        names = [name for name in names if name.replace(" ", "") in text.replace(" ", "")]
        is_declared = bool(named) or all("author" in link.get("rel", "") for link in links)
        believed = (name for name in names if is_declared or " " not in name or self._reader.shown(name) == [name])
        return [name for name in believed if not self._reader.is_prompt(name)]

    def _in_elements(self, marked: list[Element], text: str) -> list[str]:
        for element in reversed(marked):
            inner = opening_text(element, between=" ")
            inner = _ANY_LABEL.sub("", inner) if not self._words.opens("source", inner) else ""
            names = self._reader.shown(inner) or ([inner] if " " not in inner and self._is_handle(inner) else [])
            if names := [name for name in names if name in text and name not in self._words.phrases("by")]:
                return names
        return []

    def _labelled(self, block: Block, text: str) -> list[str]:
        is_long = block.kept and block.size > LINE
        if is_long and block.text[-1] in ".。":
            return []
        for _, start, end in self._words.phrases("by").find(text):
            # In the middle of a sentence "by" is only a word, also in capitals.
            is_plain_word = text[start].islower() or text[start:end].isupper()
            is_in_sentence = (is_long or is_plain_word) and text[:start].rstrip()[-1:].isalpha()
            # A work's title stands before the name of its maker.
            may_name_a_work = block.kept and block.role in (Role.CAPTION, Role.ITEM)
            if start > 0 and (may_name_a_work or text[:start].rstrip().endswith(_CLOSING_QUOTES)):
                continue
            is_label = not is_in_sentence or text.startswith((":", "："), end) or self._words.opens("published", text)
            if is_label and (names := self._reader.shown(text[start:])):
                return names
        return []

    def _boxed(self, block: Block, text: str) -> list[str]:
        parent = block.box.parent
        is_boxed = parent is not None and parent.count <= _SMALL_BOX and _marks_author(parent.element)
        return self._reader.shown(text) if is_boxed else []

    def _is_handle(self, text: str) -> bool:
        is_label = text[-1:] in ":：" or text in self._words.phrases("by")
        return self._reader.is_name(text) and not (is_label or self._reader.is_prompt(text))
