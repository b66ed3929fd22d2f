"""Gathers the findings about a page whose body has been decided."""

from dataclasses import dataclass

from ..._dom.page import Page
from ..._extraction import Details, PostHeader
from ..._metadata import Metadata
from ..lexicon import Lexicon
from ..sheet import Sheet
from .authors import find_authors
from .direction import find_direction
from .evidence import Evidence
from .head import Head
from .paging import find_next_page
from .picture import find_picture
from .times import Times
from .topics import find_tags

_PARAGRAPH = 200


@dataclass(slots=True)
class Description:
    metadata: Metadata
    details: Details
    direction: str
    url: str | None  # resolves the links of a page whose address is not given
    posts: list[PostHeader]  # one for each of the sheet's


def describe(page: Page, head: Head, sheet: Sheet, words: Lexicon, title: str) -> Description:
    """The sheet must have a kept block."""
    evidence = Evidence(head, sheet, words)
    site = head.site_name()
    times = Times(evidence)
    authors, published, picture = find_authors(evidence, site), times.published(), find_picture(evidence)
    sources = {"authors": authors.source, "published_time": published.source, "image": picture.source}
    is_running_text = bool(sheet.posts) or sum(block.size > _PARAGRAPH for block in evidence.vicinity.kept) > 1
    details = Details(
        authors=authors.value,
        modified_time=times.modified(look_at_text=True),
        image=picture.value,
        canonical_url=head.addresses.canonical,
        tags=find_tags(evidence, site),
        next_page=find_next_page(page, head, words, is_running_text=is_running_text),
        lang=head.language,
        sources={name: source for name, source in sources.items() if source},
    )
    return Description(
        Metadata(title, ", ".join(authors.value), head.description(), site, published.value),
        details,
        find_direction(evidence.vicinity, page.html_attrs().get("dir", "")),
        head.addresses.stand_in,
        [PostHeader() for _ in sheet.posts],
    )
