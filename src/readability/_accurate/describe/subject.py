"""The schema.org item that describes the page: `Article.schema`."""

from ..schema.export import export
from ..schema.items import Item, types_of
from ..schema.point import is_product, prices_of
from ..schema.works import is_titled
from .evidence import Evidence

# These describe the site, or a part of the page.
_NEVER = ("website", "breadcrumblist", "imageobject", "sitenavigationelement", "organization")
_OF_A_LISTING = ("page", "itemlist", "blog")


def find_subject(evidence: Evidence) -> Item | None:
    head, policy = evidence.head, evidence.policy
    works = head.works + [work for work, _ in evidence.microdata()] + (head.marked_works() if policy.has_offer else [])
    named = [item for item in head.items if not _is_a(item, _NEVER) and is_titled(item, [evidence.sheet.title])]
    candidates = [*works, *named]
    if policy.has_entries:  # whose own items are not the page's
        candidates = [item for item in works + head.items if _is_a(item, _OF_A_LISTING)] or named

    def rank(item: Item) -> tuple[bool, ...]:
        """A plug-in declares an article and a page around every recipe and product."""
        is_offered = is_product(item) and not policy.is_written
        is_point = is_offered or _is_a(item, ("recipe", "event", "question"))
        return is_point, is_offered and bool(prices_of(item, head.graph)), not _is_a(item, ("page", "videoobject"))

    best = max(candidates, key=rank, default=None)
    return None if best is None else export(best, head.graph, is_free=evidence.sheet.declared.is_free)


def _is_a(item: Item, endings: tuple[str, ...]) -> bool:
    return any(kind.endswith(endings) for kind in types_of(item))
