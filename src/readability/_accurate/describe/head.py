"""What a page declares about itself, in meta tags, links and JSON-LD."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import Page, source_text, tag_name
from ..._dom.tags import SCRIPT_AND_STYLE
from ..._metadata.title import document_title
from ..sheet import Declared
from .addresses import Addresses
from .schema import Graph, Item, read_items, tidy_address, types_of
from .schema import tidy as tidy
from .works import own_works

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_HEADINGS_COMPARED = 3
_OWNER_DEPTH = 12


def _owns_properties(element: Element) -> bool:
    tag = tag_name(element)
    return tag in ("aside", "nav") or (element.get("itemscope") is not None and tag not in ("html", "head", "body"))


class Head:
    """Keys of meta tags are in lower case, with ":" for "."."""

    def __init__(self, page: Page, *, json_ld: bool, url: str | None = None) -> None:
        self._page = page
        self._url = url
        self.title = tidy(document_title(page))
        self._tags: defaultdict[str, list[str]] = defaultdict(list)
        self._links: defaultdict[str, list[str]] = defaultdict(list)
        self.scopes: dict[Element, None] = {}  # of microdata, that hold meta tags; in order
        for meta in page.find("meta"):
            if content := meta.get("content"):
                self._add_tag(meta, content)
        for link in page.find("link"):
            rel = link.get("rel", "").lower()
            if "canonical" in rel or "next" in rel or "image_src" in rel:
                for kind in rel.split():
                    self._links[kind].append(link.get("href", ""))
        self.items = list(read_items(page)) if json_ld else []
        self.graph = Graph(self.items)
        kinds = [kind for item in self.items for kind in types_of(item)]
        self.types = frozenset([self.meta("og:type").lower(), *kinds])

    def _add_tag(self, meta: Element, content: str) -> None:
        keys = [meta.get("property"), meta.get("name") or meta.get("http-equiv")]
        if itemprop := meta.get("itemprop"):
            # Teasers and comments carry microdata of their own.
            owner = next(filter(_owns_properties, islice(meta.iterancestors(), _OWNER_DEPTH)), None)
            if owner is None:
                keys.append(itemprop)
            else:
                self.scopes[owner] = None
        for key in {key for spaced in keys if spaced for key in spaced.lower().replace(".", ":").split()}:
            self._tags[key].append(content)

    def metas(self, key: str) -> list[str]:
        return [value for value in map(tidy, self._tags.get(key, ())) if value]

    def meta(self, *keys: str) -> str:
        return next((value for key in keys if key in self._tags for value in map(tidy, self._tags[key]) if value), "")

    def keys_like(self, pattern: re.Pattern[str]) -> list[str]:
        return [key for key in self._tags if pattern.search(key)]

    def meta_addresses(self, key: str) -> list[str]:
        return [tidy_address(value) for value in self._tags.get(key, ())]

    def links(self, rel: str) -> list[str]:
        return self._links.get(rel, [])

    @cached_property
    def addresses(self) -> Addresses:
        return Addresses(self._page, self._url, [*self.links("canonical"), *self.meta_addresses("og:url")])

    @cached_property
    def works(self) -> list[Item]:
        """The items that describe this page, best first."""
        return self.own_works(self.items)

    def own_works(self, items: list[Item], *, proven: bool = False) -> list[Item]:
        """Return the items that may describe this page, or those that are `proven` to, best first."""
        if not items:
            return []
        headings = islice(self._page.find("h1"), _HEADINGS_COMPARED)
        titles = [self.title, self.meta("og:title"), *(source_text(each, SCRIPT_AND_STYLE) for each in headings)]
        return own_works(items, [self.addresses.own, self.addresses.canonical], titles, proven=proven)

    @cached_property
    def language(self) -> str:
        """The declared language tag, or ""."""
        attrs = self._page.html_attrs()
        declared = attrs.get("lang") or attrs.get("xml:lang") or attrs.get("{http://www.w3.org/XML/1998/namespace}lang")
        if declared:
            return declared
        tags = [self.meta(key) for key in ("content-language", "dc:language", "dcterms:language", "citation_language")]
        tags += [*(tidy(work.get("inLanguage")) for work in self.works), self.meta("og:locale"), self.meta("language")]
        firsts = (tag.partition(",")[0].strip() for tag in tags)
        return next((tag.replace("_", "-") for tag in firsts if _LANGUAGE_TAG.fullmatch(tag)), "")

    def site_name(self) -> str:
        publishers = (name for work in self.works for name in self.graph.names(work, "publisher"))
        sites = (tidy(item.get("name")) for item in self.items if "website" in types_of(item))
        others = ("application-name", "citation_journal_title", "dc:publisher", "dcterms:publisher")
        return self.meta("og:site_name") or next(publishers, "") or next(sites, "") or self.meta(*others)

    def description(self) -> str:
        keys = ("og:description", "description", "dc:description", "dcterms:description", "twitter:description")
        described = (text for work in self.works if (text := tidy(work.get("description"))))
        return self.meta(*keys) or next(described, "") or self.meta("dcterms:abstract", "citation_abstract")

    def declared(self) -> Declared:
        work = self.works[0] if self.works else {}
        shared = self.meta("og:title"), self.meta("twitter:title", "dc:title")
        titles = [title for title in (tidy(work.get("headline")), *shared, self.title, tidy(work.get("name"))) if title]
        address = next(iter(self._links.get("canonical", ())), "") or self.meta("og:url")
        return Declared(titles, self.site_name(), self.description(), self.types, address, self.language)
