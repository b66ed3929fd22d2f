"""Gathers the findings about a page whose body has been decided."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from heapq import nlargest

from ..._dom.page import Page
from ..._dom.prose import PARAGRAPH, unescape, without_tags
from ..._dom.regexes import pattern
from ..._extraction import Details, EntryHeader, PostHeader
from ..._metadata.meta_tags import Metadata
from ..declared.items import Item, types_of
from ..declared.works import export, is_product, is_titled
from ..lexicon.language import sure_language
from ..prices import prices_of
from ..read.parts import is_prose
from ..sheet import PageType, Role
from .authors import find_authors
from .evidence import Evidence, NearbyLines
from .lead_picture import find_picture
from .paging import find_next_page
from .times import Times
from .topics import find_tags

_SAMPLED_BLOCKS, _SAMPLE = 30, 4000  # characters

_FROM_THE_RIGHT = pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_BLOCKS, _LETTERS = 40, 40  # how many blocks are sampled, and how much of each

_MARKUP = pattern(r"</\w+>|<br ?/?>|\A<p[ >]")  # "The <div> element" only names a tag
_PARTING_TAG = pattern(r"<(?=/?(?:br|div|h\d|li|p|td)\b)")

# These describe the site, or a part of the page.
_NEVER = ("website", "breadcrumblist", "imageobject", "sitenavigationelement", "organization")
_OF_A_LISTING = ("page", "itemlist", "blog")


@dataclass(slots=True)
class Description:
    metadata: Metadata
    details: Details
    direction: str
    url: str | None  # resolves the links of a page whose address is not given


def _shown_language(evidence: Evidence) -> str:
    prose = (block.text for block in evidence.nearby.kept if block.role is not Role.CODE)
    return sure_language(" ".join(nlargest(_SAMPLED_BLOCKS, prose, key=len))[:_SAMPLE])


def _excerpt(evidence: Evidence) -> str:
    """If this is empty, the first paragraph is taken, which for a product is its price."""
    prose = (block.text for block in evidence.nearby.kept if is_prose(block) and block not in evidence.sheet.offer)
    declared = evidence.head.description()
    if _MARKUP.search(declared):
        declared = unescape(without_tags(_PARTING_TAG.sub(" <", declared), "")).strip()
    return declared or (next(prose, "") if evidence.page_type is PageType.PRODUCT else "")


def describe(page: Page, evidence: Evidence, opening_post: PostHeader, listed: list[EntryHeader]) -> Description:
    head, sheet = evidence.head, evidence.sheet
    times = Times(evidence)
    authors, published = find_authors(evidence, opening_post), times.published(opening_post)
    picture = find_picture(evidence)
    sources = {
        "title": sheet.title_source,
        "authors": authors.source,
        "published_time": published.source,
        "image": picture.source,
    }
    paragraphs = sum(block.size - block.linked > PARAGRAPH for block in evidence.nearby.kept)
    is_running_text = bool(sheet.posts) or (paragraphs > 1 and evidence.page_type is not PageType.LISTING)
    details = Details(
        authors=authors.value,
        modified_time=times.modified(),
        image=picture.value,
        canonical_url=head.addresses.canonical,
        tags=find_tags(evidence),
        next_page=find_next_page(head, sheet.words, is_running_text=is_running_text, has_entries=bool(listed)),
        lang=head.language or _shown_language(evidence),
        schema=find_subject(evidence),
        entries=listed,
        sources={name: source for name, source in sources.items() if source},
    )
    return Description(
        Metadata(sheet.title, ", ".join(authors.value), _excerpt(evidence), head.site.name, published.value),
        details,
        find_direction(evidence.nearby, page.html_attrs().get("dir", "")),
        head.addresses.stand_in,
    )


def find_direction(nearby: NearbyLines, of_page: str) -> str:
    """Return what the markup around the text says, or else "rtl" if its letters run that way, or else ""."""
    holders = (box for box in nearby.opening.box.outwards() if box.count > 1 or len(nearby.kept) == 1)
    declared = next(filter(None, (box.element.get("dir") for box in holders)), of_page)
    if declared and declared.lower() != "auto":
        return declared
    sample = "".join([block.text[:_LETTERS] for block in nearby.kept[:_BLOCKS]])
    if not _FROM_THE_RIGHT.search(sample):
        return declared
    kinds = Counter(map(unicodedata.bidirectional, sample))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else declared


def find_subject(evidence: Evidence) -> Item | None:
    head = evidence.head
    works = head.works + [work for work, _ in evidence.microdata()]
    works += head.marked_works() if evidence.page_type is PageType.PRODUCT else []
    named = [item for item in head.items if not _is_a(item, _NEVER) and is_titled(item, [evidence.sheet.title])]
    candidates = [*works, *named]
    if evidence.page_type is PageType.LISTING:  # whose own items are not the page's
        candidates = [item for item in works + head.items if _is_a(item, _OF_A_LISTING)] or named
    # Only a page that is one question has that as its item. Those of a FAQ are parts of the page.
    has_several = head.types["question"] > 1 and evidence.page_type is not PageType.FORUM
    if (head.types["faqpage"] or has_several) and not head.types["qapage"]:
        candidates = [item for item in candidates if not _is_a(item, ("question",))]

    def rank(item: Item) -> tuple[bool, ...]:
        """A plug-in declares an article and a page around every recipe and product."""
        is_offered = is_product(item) and not evidence.is_written
        is_point = is_offered or _is_a(item, ("recipe", "event", "question"))
        return is_point, is_offered and bool(prices_of(item, head.graph)), not _is_a(item, ("page", "videoobject"))

    best = max(candidates, key=rank, default=None)
    return None if best is None else export(best, head.graph, is_free=evidence.sheet.declared.is_free)


def _is_a(item: Item, endings: tuple[str, ...]) -> bool:
    return any(kind.endswith(endings) for kind in types_of(item))
