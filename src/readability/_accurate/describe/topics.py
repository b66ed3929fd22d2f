"""The topics that a page files itself under."""

import re
from collections.abc import Iterable, Iterator

from ..._dom.page import tag_name
from .. import zones
from ..sheet import Block
from .elements import elements_of, plain_text
from .evidence import Evidence

_SEPARATOR = re.compile(r"[,;，、；|،]")
# What a publisher notes for its own programs: "Type: Article", an id, "editors_pick".
_FOR_MACHINES = re.compile(r"\A[\w -]{2,20}:|\A[0-9a-f-]{20,}\Z|\A[a-z]+(?:_[a-z]+)+\Z|\A[\W_]*\Z|\Ahttps?:")
_TOPIC_PAGE = re.compile(r"[/?&](?:tags?|topics?|them(?:a|en|es?)|temas?|keywords?|schlagwort|label|tagged)[/=]", re.I)
_LONGEST_TAG = 80
_MOST_TAGS = 100
_AROUND_THE_TEXT = 8  # in blocks


def _declared(evidence: Evidence) -> Iterator[Iterable[str]]:
    head = evidence.head
    yield head.metas("article:tag")
    for work in head.works:
        yield head.graph.names(work, "keywords")
    for key in ("news_keywords", "parsely-tags", "citation_keywords", "dc:subject", "dcterms:subject"):
        yield head.metas(key)
    yield _shown(evidence, labelled_only=True)
    # These are often the same on every page of a site.
    for key in ("keywords", "tags", "sailthru:tags"):
        yield head.metas(key)
    yield _shown(evidence, labelled_only=False)
    for work in head.works:
        yield head.graph.names(work, "about")


def _shown(evidence: Evidence, *, labelled_only: bool) -> list[str]:
    """Return the links to topics that stand, outside running text, by the headline or at the end."""
    vicinity, blocks = evidence.vicinity, evidence.sheet.blocks
    top, last = vicinity.top.start, vicinity.kept[-1].start
    places = [
        *range(last - 1, last + _AROUND_THE_TEXT),
        *range(top - _AROUND_THE_TEXT // 2, top + _AROUND_THE_TEXT // 2),
    ]
    found = []
    for block in (blocks[index] for index in dict.fromkeys(places) if 0 <= index < len(blocks)):
        if block.linked and not block.box.zones & ~vicinity.top.box.zones & (zones.ASIDE | zones.COMMENTS):
            found += _topic_links(block, evidence, labelled_only)
    return found


def _topic_links(block: Block, evidence: Evidence, labelled_only: bool) -> list[str]:
    links = [element for element in elements_of(block) if tag_name(element) == "a"]
    if marked := [link for link in links if "tag" in link.get("rel", "").split()]:
        return [plain_text(link) for link in marked if not labelled_only or "category" not in link.get("rel", "")]
    above = evidence.vicinity.before(block)
    is_labelled = evidence.words.opens("tags", block.text) or bool(
        above and above.text.rstrip(":： ") in evidence.words.phrases("tags")
    )
    if not is_labelled and (labelled_only or block.linked * 2 < block.size):
        return []
    return [plain_text(link) for link in links if is_labelled or _TOPIC_PAGE.search(link.get("href", "")[:300])]


def find_tags(evidence: Evidence, site: str) -> tuple[str, ...]:
    for values in _declared(evidence):
        values = list(values)[:_MOST_TAGS]
        # One value is a list. Of several, each is one topic, which may hold a comma.
        tags = _SEPARATOR.split(values[0]) if len(set(values)) == 1 else values
        unique: dict[str, str] = {}
        for tag in (tag.strip().removeprefix("#") for tag in tags):
            if len(tag) <= _LONGEST_TAG and not _FOR_MACHINES.search(tag) and tag.casefold() != site.casefold():
                unique.setdefault(tag.casefold(), tag)
        if unique:
            return tuple(unique.values())[:_MOST_TAGS]
    return ()
