"""Gathers the findings about a page whose body has been decided."""

from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from ..._dom.page import Page
from ..._dom.prose import PARAGRAPH
from ..._extraction import Details, PostHeader
from ..._metadata import Metadata
from ..lexicon import sure_language
from ..read.roles import is_prose
from ..sheet import Block, PageType, Record, Role, Sheet
from .authors import find_authors
from .direction import find_direction
from .entries import EntryParts, read_bare_links, read_entries
from .evidence import Evidence
from .head import Head
from .paging import find_next_page
from .picture import find_picture
from .subject import find_subject
from .times import Times
from .topics import find_tags

_SAMPLED_BLOCKS, _SAMPLE = 30, 4000  # characters


class Discussion(NamedTuple):
    posts: list[PostHeader]  # one for each of the sheet's
    comments: list[Record]  # under an article, or on a thread's posts
    comment_headers: list[PostHeader]
    comment_blocks: list[Block]  # of their bodies


@dataclass(slots=True)
class Description:
    metadata: Metadata
    details: Details
    direction: str
    url: str | None  # resolves the links of a page whose address is not given
    discussion: Discussion
    entries: list[EntryParts]


def _discussion(evidence: Evidence, with_comments: bool) -> Discussion:
    posts = evidence.sheet.posts
    if not (posts or with_comments):
        return Discussion([], [], [], [])
    from .comments import find_comments  # most pages need neither
    from .posts import read_headers

    comments, written = find_comments(evidence) if with_comments else ([], [])
    headers = read_headers(evidence, posts, set(evidence.nearby.kept))
    return Discussion(headers, comments, read_headers(evidence, comments, set(written)), written)


def _shown_language(evidence: Evidence) -> str:
    prose = (block.text for block in evidence.nearby.kept if block.role is not Role.CODE)
    return sure_language(" ".join(nlargest(_SAMPLED_BLOCKS, prose, key=len))[:_SAMPLE])


def _excerpt(evidence: Evidence) -> str:
    """If this is empty, the first paragraph is taken, which for a product is its price."""
    prose = (block.text for block in evidence.nearby.kept if is_prose(block) and block not in evidence.sheet.offer)
    return evidence.head.description() or (next(prose, "") if evidence.policy.has_offer else "")


def describe(page: Page, head: Head, sheet: Sheet, page_type: PageType, *, comments: bool) -> Description:
    evidence = Evidence(head, sheet, page_type)
    discussion = _discussion(evidence, comments)
    opening_post = discussion.posts[0] if sheet.posts else PostHeader()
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
    is_running_text = bool(sheet.posts) or (paragraphs > 1 and not evidence.policy.has_entries)
    entries = read_entries(evidence) if sheet.entries else []
    listed = [entry.header for entry in entries] or (read_bare_links(evidence) if evidence.policy.has_entries else [])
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
        discussion,
        entries,
    )
