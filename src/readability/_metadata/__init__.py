"""Title, byline, excerpt, site name and date, by upstream's rules."""

from .._dom.page import Page
from .json_ld import get_json_ld
from .meta_tags import Metadata, get_meta_tags, unescape
from .title import get_article_title

__all__ = ["Metadata", "get_article_metadata"]


def get_article_metadata(page: Page, *, json_ld: bool) -> Metadata:
    """`_getArticleMetadata`: JSON-LD first, then meta tags, then the title rules."""
    first = get_json_ld(page) if json_ld else Metadata()
    second = get_meta_tags(page)
    return Metadata(
        title=unescape(first.title or second.title or get_article_title(page)),
        byline=unescape(first.byline or second.byline),
        excerpt=unescape(first.excerpt or second.excerpt),
        site_name=unescape(first.site_name or second.site_name),
        published_time=unescape(first.published_time or second.published_time),
    )
