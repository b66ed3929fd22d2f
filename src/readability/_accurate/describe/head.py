"""What a page declares about itself, in meta tags, links and JSON-LD."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import chain, islice

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.patterns import pattern
from ..._dom.source import source_text
from ..._dom.tags import SCRIPT_AND_STYLE, names
from ..._dom.urls import Resolver
from ..read.site import Site
from ..sheet import Declared
from .addresses import Addresses
from .schema import Graph, Item, read_items, tidy, tidy_address, types_of
from .works import own_works

_SEARCHED = names("a base h1 link meta script title")
_LANGUAGE_TAG = pattern(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_TITLE_TAGS = ("citation_title", "og:title", "twitter:title", "dc:title")
_HEADINGS_COMPARED = 3
_MOST_ALIKE = 20
_OWNER_DEPTH = 12


def from_meta(key: str) -> str:
    return f'the meta tag "{key}"'


def _owns_properties(element: Element) -> bool:
    tag = tag_name(element)
    return tag in ("aside", "nav") or (element.get("itemscope") is not None and tag not in ("html", "head", "body"))


class Head:
    """Keys of meta tags are in lower case, with ":" for "."."""

    def __init__(self, page: Page, *, json_ld: bool, url: str | None = None) -> None:
        self._page = page
        # Every search of lxml's tree goes through all of it, so there is only one.
        self._found: defaultdict[object, list[Element]] = defaultdict(list)
        for element in page.find(*_SEARCHED):
            tag = element.tag
            self._found[tag if tag in _SEARCHED else tag_name(element)].append(element)
        titles = (each for each in self._found["title"] if next(each.iterancestors("{*}svg"), None) is None)
        self.title = next((tidy(source_text(title, SCRIPT_AND_STYLE)) for title in titles), "")
        self.hyperlinks = [(link, href) for link in self._found["a"] if (href := link.get("href"))]
        self.scopes: dict[Element, None] = {}  # of microdata, that hold meta tags; in order
        self._tags: defaultdict[str, list[str]] = defaultdict(list)
        for meta in self._found["meta"]:
            if content := meta.get("content"):
                for key in self._keys_of(meta).lower().replace(".", ":").split():
                    self._tags[key].append(content)
        self._links = [(link.get("rel", "").lower(), link) for link in self._found["link"]]
        self.items = list(read_items(self._found["script"])) if json_ld else []
        self.graph = Graph(self.items)
        self.types = frozenset([self.meta("og:type").lower(), *chain.from_iterable(map(types_of, self.items))])
        base = next((href for base in self._found["base"] if (href := base.get("href")) is not None), "")
        canonicals = [*self.links("canonical"), *self.meta_addresses("og:url")]
        self.addresses = Addresses(url or Resolver.of(page, None, heed_base=False).base, base, canonicals)

    def _keys_of(self, meta: Element) -> str:
        keys = f"{meta.get('property', '')} {meta.get('name') or meta.get('http-equiv', '')}"
        if not (itemprop := meta.get("itemprop")):
            return keys
        # Teasers and comments carry microdata of their own.
        owner = next(filter(_owns_properties, islice(meta.iterancestors(), _OWNER_DEPTH)), None)
        if owner is None:
            return f"{keys} {itemprop}"
        self.scopes[owner] = None
        return keys

    def metas(self, key: str) -> list[str]:
        return [value for value in map(tidy, dict.fromkeys(self._tags[key])) if value] if key in self._tags else []

    def meta(self, *keys: str) -> str:
        return next((value for key in keys if key in self._tags for value in map(tidy, self._tags[key]) if value), "")

    def keys_like(self, pattern: re.Pattern[str]) -> list[str]:
        return list(islice(filter(pattern.search, self._tags), _MOST_ALIKE))

    def meta_addresses(self, key: str) -> list[str]:
        return [tidy_address(value) for value in self._tags.get(key, ())]

    def links(self, rel: str) -> list[str]:
        return [link.get("href", "") for rels, link in self._links if rel in rels and rel in rels.split()]

    @cached_property
    def works(self) -> list[Item]:
        """The items that describe this page, best first."""
        return self.own_works(self.items)

    def own_works(self, items: list[Item], *, proven: bool = False) -> list[Item]:
        """Return the items that may describe this page, or those that are `proven` to, best first."""
        return own_works(items, [self.addresses.own, self.addresses.canonical], self._shown_titles, proven=proven)

    def _shown_titles(self) -> list[str]:
        headings = self._found["h1"][:_HEADINGS_COMPARED]
        return [self.title, self.meta("og:title"), *(source_text(each, SCRIPT_AND_STYLE) for each in headings)]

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

    @cached_property
    def site(self) -> Site:
        publishers = (name for work in self.works for name in self.graph.names(work, "publisher"))
        sites = (tidy(item.get("name")) for item in self.items if "website" in types_of(item))
        others = ("application-name", "citation_journal_title", "dc:publisher", "dcterms:publisher")
        name = self.meta("og:site_name") or next(publishers, "") or next(sites, "") or self.meta(*others)
        return Site(name, self.addresses.host)

    def description(self) -> str:
        keys = ("og:description", "description", "dc:description", "dcterms:description", "twitter:description")
        described = (text for work in self.works if (text := tidy(work.get("description"))))
        return self.meta(*keys) or next(described, "") or self.meta("dcterms:abstract", "citation_abstract")

    def declared(self) -> Declared:
        work = self.works[0] if self.works else {}
        offered = [
            (tidy(work.get("headline")), "JSON-LD"),
            *((self.meta(key), from_meta(key)) for key in _TITLE_TAGS),
            (self.title, "the <title> element"),
            (tidy(work.get("name")), "JSON-LD"),
        ]
        titles: dict[str, str] = {}
        for title, source in offered:
            if title:
                titles.setdefault(title, source)
        address = next(iter(self.links("canonical")), "") or self.addresses.own
        return Declared(
            titles, self.site.name, self.addresses.host, self.description(), self.types, address, self.language
        )
