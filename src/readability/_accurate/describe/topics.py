"""The topics that a page files itself under."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import HAN
from ..._dom.reading import opening_text
from ..._dom.regexes import pattern
from ..._markup.names import Stems
from .evidence import Evidence

_SEPARATOR = pattern(r"[,;，、；|،]")
# What a publisher notes for its own programs: "Type: Article", an id, "editors_pick".
_FOR_MACHINES = pattern(
    r"\A[\w -]{2,20}:(?:\S|\Z)|\A(?i:(?:\w+ )?(?:type|section|category|source|format|status|tag)):|\A[a-z_ -]+:"
    r"|\A[0-9a-f-]{20,}\Z|\A[a-z]+(?:_[a-z]+)+\Z|\A[\W_]*\Z"
)
_TOPIC_PAGE = pattern(r"[/?&](?:tags?|tagged|topics|them(?:a|en|es)|temas?|keywords?|schlagwort|label)[/=].")
_HAN_WORDS = pattern(f"[{HAN} ]+")
_ANY_KEYWORDS_TAG = pattern(r"[:_-](?:keywords|tags)\Z")
_LONGEST_TAG = 80
_MOST_TAGS = 100
_MOST_LINKS = 300
_ROW_DEPTH = 3
_MOST_SHOWN = 25  # more are a site's cloud of tags
_FURTHEST = 10  # ancestors, between a row of tags and the box that it shares with the text

OTHER_TOPICS = Stems("cloud|widget|sidebar|menu|trend|popular|related|comment")  # not the page's own


def _candidates(evidence: Evidence) -> Iterator[list[str]]:
    head = evidence.head
    yield head.metas("article:tag")
    yield from (head.graph.names(work, "keywords") for work in head.works)
    yield from (head.graph.names(work, "keywords") for work, _ in evidence.microdata())
    yield from map(head.metas, ("news_keywords", "parsely-tags", "citation_keywords", "dc:subject", "dcterms:subject"))
    linked = _linked(evidence)
    if len(linked) > 1:
        yield linked
    # These are often the same on every page of a site.
    yield from map(head.metas, ("keywords", "tags", *head.keys_like(_ANY_KEYWORDS_TAG)))
    yield linked
    yield _labelled(evidence)
    yield from (head.graph.names(work, key) for key in ("about", "articleSection") for work in head.works)
    yield head.metas("article:section")


def _is_tag(link: Element) -> bool:
    rel = link.get("rel")
    return rel is not None and "tag" in rel.split()


def _linked(evidence: Evidence) -> list[str]:
    """Return the row of links to topics that is nearest to the text."""
    links = (link for link, href in evidence.head.hyperlinks if _TOPIC_PAGE.search(href) or _is_tag(link))
    holders = {link: [*islice(link.iterancestors(), _ROW_DEPTH)] for link in islice(links, _MOST_LINKS)}
    counts = Counter(chain.from_iterable(holders.values()))
    rows: defaultdict[Element, list[Element]] = defaultdict(list)
    for link, above in holders.items():
        row = next((holder for holder in above if counts[holder] > 1), link if _is_tag(link) else None)
        if row is not None:
            rows[row].append(link)
    nearby = evidence.nearby
    depths = {box.element: -depth for depth, box in enumerate(nearby.opening.box.outwards())}
    near = []
    for row, members in rows.items():
        shared = _shared_box(row, depths)
        if shared is not None and len(members) <= _MOST_SHOWN:
            tags = [opening_text(link) for link in members]
            if len(opening_text(row)) <= 2 * sum(map(len, tags)) + _MOST_SHOWN:  # not links in a sentence
                near.append((depths[shared], len(tags), tags))
    return max(near)[2] if near else []


def _shared_box(row: Element, around_text: dict[Element, int]) -> Element | None:
    """Return the nearest element that also holds the text, unless the row is the site's or another story's."""
    for element in (row, *islice(row.iterancestors(), _FURTHEST)):
        tag = tag_name(element)
        if element in around_text:
            return None if tag in ("body", "html") and element is not row.getparent() else element
        if tag == "article" or OTHER_TOPICS.fit(element):
            break
    return None


def _labelled(evidence: Evidence) -> list[str]:
    """Return the links in a line such as "Filed under: …"."""
    for block in evidence.nearby.below + evidence.nearby.above:
        if block.links and evidence.words.opens("tags", block.text):
            return [opening_text(link) for item in block.items for link in item.iter("{*}a")]
    return []


def find_tags(evidence: Evidence) -> tuple[str, ...]:
    site = evidence.head.site
    for values in _candidates(evidence):
        # One value is a list. Of several, each is one topic, which may hold a comma.
        tags = _SEPARATOR.split(values[0]) if len(set(values)) == 1 else values
        if len(tags) == 1 and _HAN_WORDS.fullmatch(tags[0]):
            tags = tags[0].split()
        unique: dict[str, str] = {}
        for tag in (tag.strip().removeprefix("#") for tag in tags[:_MOST_TAGS]):
            if (
                len(tag) <= _LONGEST_TAG
                and not _FOR_MACHINES.search(tag)
                and not site.is_named(tag)
                and tag != evidence.sheet.title
            ):
                unique.setdefault(tag.casefold(), tag)
        if unique:
            return tuple(unique.values())
    return ()
