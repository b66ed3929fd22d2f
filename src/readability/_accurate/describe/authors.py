"""Who wrote a page: by its structured data, else by its meta tags, else by its byline."""

from collections.abc import Iterator
from itertools import islice

from ..._dom.patterns import pattern
from ..._extraction import PostHeader
from ..schema.items import Item, name_of, types_of
from ..schema.marked import RunningText
from .byline import Byline
from .evidence import Evidence, Found
from .head import from_meta
from .names import PersonReader, is_name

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


def credited(evidence: Evidence, reader: PersonReader, work: Item, most: int = _MOST_AUTHORS) -> list[str]:
    """Return the authors of a schema.org item."""
    graph = evidence.head.graph
    names = []
    for author in (graph.values(work, "author") or graph.values(work, "creator"))[:most]:
        name = name_of(author)
        if isinstance(author, RunningText) and " " in name:
            names += reader.shown(name) or (reader.declared(name) if name.count(" ") < _NAME_WORDS else [])
        elif isinstance(author, dict) and any(kind.endswith("organization") for kind in types_of(author)):
            names += filter(is_name, [name])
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
    yield from _in_meta_tags(evidence, reader)
    for work, source in evidence.microdata():
        yield Found(credited(evidence, reader, work), source)
    byline = Byline(evidence, reader)
    yield from islice(byline.near(), _BYLINES)
    if evidence.policy.is_written:
        yield byline.unlabelled()
    yield from _in_other_tags(evidence, reader)
    if evidence.policy.is_written:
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
