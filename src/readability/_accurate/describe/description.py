"""Gathers the findings about a page whose body has been decided."""

from dataclasses import dataclass

from ..._dom.page import Page
from ..._dom.prose import PARAGRAPH
from ..._extraction import Details, PostHeader
from ..._metadata import Metadata
from ..lexicon import Lexicon
from ..sheet import Block, PageType, Record, Sheet
from .authors import find_authors
from .direction import find_direction
from .evidence import Evidence
from .head import Head
from .paging import find_next_page
from .picture import find_picture
from .times import Times
from .topics import find_tags


@dataclass(slots=True)
class Description:
    metadata: Metadata
    details: Details
    direction: str
    url: str | None  # resolves the links of a page whose address is not given
    posts: list[PostHeader]  # one for each of the sheet's, or else for each comment
    comments: list[Record]
    comment_blocks: list[Block]


def _posts(evidence: Evidence, with_comments: bool) -> tuple[list[PostHeader], list[Record], list[Block]]:
    """Return the headers of the posts or else of the comments; then the comments, and the blocks of their bodies."""
    if not (evidence.sheet.posts or with_comments):
        return [], [], []
    from .comments import find_comments  # most pages need neither
    from .posts import read_headers

    if evidence.sheet.posts:
        return read_headers(evidence, evidence.sheet.posts, set(evidence.nearby.kept)), [], []
    comments, written = find_comments(evidence)
    return read_headers(evidence, comments, set(written)) if comments else [], comments, written


def describe(
    page: Page, head: Head, sheet: Sheet, words: Lexicon, page_type: PageType, *, comments: bool
) -> Description:
    """The sheet must have a kept block of text."""
    evidence = Evidence(head, sheet, words, page_type)
    headers, found, written = _posts(evidence, comments)
    opening_post = headers[0] if sheet.posts else PostHeader()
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
    is_running_text = bool(sheet.posts) or (paragraphs > 1 and not evidence.policy.has_cards)
    details = Details(
        authors=authors.value,
        modified_time=times.modified(),
        image=picture.value,
        canonical_url=head.addresses.canonical,
        tags=find_tags(evidence),
        next_page=find_next_page(head, words, is_running_text=is_running_text),
        lang=head.language,
        sources={name: source for name, source in sources.items() if source},
    )
    return Description(
        Metadata(sheet.title, ", ".join(authors.value), head.description(), head.site.name, published.value),
        details,
        find_direction(evidence.nearby, page.html_attrs().get("dir", "")),
        head.addresses.stand_in,
        headers,
        found,
        written,
    )
