"""What a page declares about itself, in meta tags and JSON-LD."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._metadata.json_ld import parse_script
from ..._metadata.title import document_title

Item = dict[str, Any]

_NESTING_KEYS = ("@graph", "mainEntity", "mainEntityOfPage")
# The kinds of item that can describe a page's content, best first.
_WORKS = (
    ("article", "posting", "report", "apireference"),
    ("recipe", "review", "howto", "question", "episode", "course", "book", "dataset", "creativework", "thesis"),
    ("product", "productgroup", "event"),
    ("page",),
    ("videoobject",),
)
_LONGEST = 2000


def tidy(value: object) -> str:
    """Return a declared string as plain text on one line."""
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("@value")
    if not isinstance(value, str):
        return ""
    return " ".join(html.unescape(value[:_LONGEST]).split()).encode(errors="replace").decode()


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def types_of(item: Item) -> list[str]:
    return [
        kind.rpartition("/")[2].rpartition(":")[2].lower()
        for kind in as_list(item.get("@type"))
        if isinstance(kind, str)
    ]


def _items(page: Page) -> Iterator[Item]:
    for script in page.find("script", outside=("template",)):
        if "ld+json" in script.get("type", "").lower():
            pending = as_list(parse_script(script.text or "", strict=False))
            for item in pending:
                if isinstance(item, dict):
                    yield item
                    pending += [inner for key in _NESTING_KEYS if key in item for inner in as_list(item[key])]


def _rank(item: Item) -> int:
    kinds = types_of(item)
    return next((rank for rank, ends in enumerate(_WORKS) if any(kind.endswith(ends) for kind in kinds)), len(_WORKS))


def _describes_another(meta: Element) -> bool:
    """Teasers and comments carry microdata of their own."""
    return any(
        tag_name(above) in ("aside", "nav") or above.get("itemtype", "").endswith(("Comment", "ListItem"))
        for above in islice(meta.iterancestors(), 6)
    )


class Head:
    def __init__(self, page: Page, *, json_ld: bool) -> None:
        self.title = tidy(document_title(page))
        self._tags: defaultdict[str, list[str]] = defaultdict(list)
        for meta in page.find("meta"):
            attrs = dict(meta.items())
            if (content := attrs.get("content")) and not ("itemprop" in attrs and _describes_another(meta)):
                for key in ("property", "name", "itemprop"):
                    if key in attrs:
                        self._tags[attrs[key].strip().lower().replace(".", ":")].append(content)
        self.items = list(_items(page)) if json_ld else []
        ranked = sorted([(_rank(item), index) for index, item in enumerate(self.items)])
        self.works = [self.items[index] for rank, index in ranked if rank < len(_WORKS)]
        self._by_id = {item["@id"]: item for item in self.items if isinstance(item.get("@id"), str) and "name" in item}
        self.types = frozenset(
            [self.meta("og:type").lower(), *(kind for item in self.items for kind in types_of(item))]
        )

    def metas(self, key: str) -> list[str]:
        return [value for value in map(tidy, self._tags.get(key, ())) if value]

    def meta(self, *keys: str) -> str:
        return next((value for key in keys for value in self.metas(key)), "")

    def metas_like(self, pattern: re.Pattern[str]) -> list[str]:
        return [self.meta(key) for key in self._tags if pattern.search(key)]

    def names(self, value: object) -> list[str]:
        """Return the names of people or bodies, given in place or by reference."""
        found = []
        for entry in as_list(value):
            if isinstance(entry, dict) and "name" not in entry:
                entry = entry.get("@id", entry) if isinstance(entry.get("@id"), str) else entry
            if isinstance(entry, str):
                entry = self._by_id.get(entry, {} if entry.startswith(("#", "http", "/")) else {"name": entry})
            if isinstance(entry, dict):
                found.append(
                    tidy(entry.get("name")) or f"{tidy(entry.get('givenName'))} {tidy(entry.get('familyName'))}".strip()
                )
        return [name for name in found if name]

    def site_name(self) -> str:
        publishers = (name for work in self.works for name in self.names(work.get("publisher")))
        sites = (tidy(item.get("name")) for item in self.items if "website" in types_of(item))
        return self.meta("og:site_name") or next(publishers, "") or next(sites, "") or self.meta("application-name")

    def description(self) -> str:
        declared = self.meta("og:description", "description", "dc:description", "twitter:description")
        return declared or next((text for work in self.works if (text := tidy(work.get("description")))), "")
