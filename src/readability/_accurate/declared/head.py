"""What a page declares about itself, in meta tags, links and JSON-LD."""

import re
from collections import Counter, defaultdict
from copy import copy
from functools import cached_property
from itertools import chain, islice

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.reading import source_text
from ..._dom.regexes import pattern
from ..._dom.tags import SCRIPT_AND_STYLE, names
from ..._dom.urls import Resolver, join
from ..._markup.names import Attributes, names_of
from ..prices import declared_amounts, prices_of, stock_of
from ..sheet import Declared
from .items import Graph, Item, MarkedItems, is_json_ld, plain_address, plain_value, read_items, types_at, types_of
from .site import Site
from .works import PRODUCTS, ingredients_of, is_paid, is_work, length_of, own_works, steps_of

_SEARCHED = names("a base h1 link meta script title")
_LANGUAGE_TAG = pattern(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
NO_INDEX = pattern(r"noindex|(?<![:\w])none", re.IGNORECASE)
_TITLE_TAGS = ("citation_title", "og:title", "twitter:title", "dc:title")
_HEADINGS_COMPARED = 3
_MOST_ALIKE = 20
_MOST_SCOPES = 6
_OWNER_DEPTH = 12

_WEB = ("http://", "https://")
_SCHEME = pattern(r"[a-z][a-z0-9+.-]*:", re.IGNORECASE)
_IGNORED = pattern(r"[\s\x00-\x1f]")
_LONGEST = 4000
_MOST_TRIED = 5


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
        self.title = next((plain_value(source_text(title, SCRIPT_AND_STYLE)) for title in titles), "")
        self.hyperlinks = [(link, href) for link in self._found["a"] if (href := link.get("href"))]
        self._tags: defaultdict[str, list[str]] = defaultdict(list)
        self.picture_sizes: defaultdict[int, dict[str, str]] = defaultdict(dict)  # by the place among the `og:image`s
        for meta in self._found["meta"]:
            if content := meta.get("content"):
                for key in self._keys_of(meta).lower().replace(".", ":").split():
                    self._tags[key].append(content)
                    if key in ("og:image:width", "og:image:height"):  # of the picture before it
                        self.picture_sizes[max(len(self._tags.get("og:image", ())) - 1, 0)][key.rpartition(":")[2]] = (
                            content
                        )
        self._links = [(link.get("rel", "").lower(), link) for link in self._found["link"]]
        self.scripts = [each for each in self._found["script"] if json_ld or not is_json_ld(each)]
        self.items = list(read_items(self.scripts))
        self.graph = Graph(self.items)
        self.marked = MarkedItems(page)
        self._marked_types = {scope: {"@type": types_at(scope)} for scope in self.marked.scopes}
        self.types = Counter(chain.from_iterable(map(types_of, [*self.items, *self._marked_types.values()])))
        self.types[self.meta("og:type").lower()] += 1
        base = next((href for base in self._found["base"] if (href := base.get("href")) is not None), "")
        canonicals = [*self.links("canonical"), *self.meta_addresses("og:url")]
        self.addresses = Addresses(url or Resolver.of(page, None, heed_base=False).base, base, canonicals)

    def with_body(self, body: Page) -> "Head":
        """Return this head for a body that was found in a script, and is marked up in a page of its own."""
        head = copy(self)
        head.marked = MarkedItems(body)
        return head

    def _keys_of(self, meta: Element) -> str:
        keys = f"{meta.get('property', '')} {meta.get('name') or meta.get('http-equiv', '')}"
        if not (itemprop := meta.get("itemprop")):
            return keys
        # Teasers and comments carry microdata of their own.
        owner = next(filter(_owns_properties, islice(meta.iterancestors(), _OWNER_DEPTH)), None)
        return f"{keys} {itemprop}" if owner is None else keys

    def metas(self, key: str) -> list[str]:
        return (
            [value for value in map(plain_value, dict.fromkeys(self._tags[key])) if value] if key in self._tags else []
        )

    def meta(self, *keys: str) -> str:
        return next(
            (value for key in keys if key in self._tags for value in map(plain_value, self._tags[key]) if value), ""
        )

    def keys_like(self, pattern: re.Pattern[str]) -> list[str]:
        return list(islice(filter(pattern.search, self._tags), _MOST_ALIKE))

    def meta_addresses(self, key: str) -> list[str]:
        return [plain_address(value) for value in self._tags.get(key, ())]

    def links(self, rel: str) -> list[str]:
        return [link.get("href", "") for rels, link in self._links if rel in rels and rel in rels.split()]

    @cached_property
    def works(self) -> list[Item]:
        """The items that describe this page, best first."""
        return self.own_works(self.items)

    def own_works(self, items: list[Item], *, proven: bool = False) -> list[Item]:
        """Return the items that may describe this page, or those that are `proven` to, best first."""
        return own_works(items, [self.addresses.own, self.addresses.canonical], self._shown_titles, proven=proven)

    def marked_works(self, *, proven: bool = False) -> list[Item]:
        """Return the first items of microdata or RDFa that may describe this page, or that are `proven` to."""
        scopes = (scope for scope, bare in self._marked_types.items() if is_work(bare))
        return self.own_works(list(map(self.marked.read, islice(scopes, _MOST_SCOPES))), proven=proven)

    def _own(self, *kinds: str) -> list[Item]:
        """Return the items of these types that describe the page, in any form."""
        if not any(self.types[kind] for kind in kinds):
            return []
        return [work for work in self.works + self.marked_works() if any(kind in kinds for kind in types_of(work))]

    def _prices(self) -> list[tuple[str, str]]:
        offered = (prices for product in self._own(*PRODUCTS) if (prices := prices_of(product, self.graph)))
        amount = self.meta("product:price:amount", "og:price:amount")
        currency = self.meta("product:price:currency", "og:price:currency")
        return next(offered, [(amount, currency)] if any(declared_amounts(amount)) else [])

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
        tags += [
            *(plain_value(work.get("inLanguage")) for work in self.works),
            self.meta("og:locale"),
            self.meta("language"),
        ]
        firsts = (tag.partition(",")[0].strip() for tag in tags)
        return next((tag.replace("_", "-") for tag in firsts if _LANGUAGE_TAG.fullmatch(tag)), "")

    @cached_property
    def site(self) -> Site:
        publishers = (name for work in self.works for name in self.graph.names(work, "publisher"))
        sites = (plain_value(item.get("name")) for item in self.items if "website" in types_of(item))
        others = ("application-name", "citation_journal_title", "dc:publisher", "dcterms:publisher")
        name = self.meta("og:site_name") or next(publishers, "") or next(sites, "") or self.meta(*others)
        return Site(name, self.addresses.host)

    def description(self) -> str:
        keys = ("og:description", "description", "dc:description", "dcterms:description", "twitter:description")
        described = (text for work in self.works if (text := plain_value(work.get("description"))))
        return self.meta(*keys) or next(described, "") or self.meta("dcterms:abstract", "citation_abstract")

    def declared(self) -> Declared:
        work = self.works[0] if self.works else {}
        offered = [
            (plain_value(work.get("headline")), "JSON-LD"),
            *((self.meta(key), from_meta(key)) for key in _TITLE_TAGS),
            (self.title, "the <title> element"),
            (plain_value(work.get("name")), "JSON-LD"),
        ]
        titles: dict[str, str] = {}
        for title, source in offered:
            if title:
                titles.setdefault(title, source)
        address = next(iter(self.links("canonical")), "") or self.addresses.own
        recipes = self._own("recipe")
        tags = {self.meta("article:content_tier").lower(), self.meta("isaccessibleforfree").lower()}
        is_free = not any(map(is_paid, self.items)) and tags.isdisjoint(("locked", "false"))
        return Declared(
            titles=titles,
            site=self.site.name,
            host=self.addresses.host,
            description=self.description(),
            types=self.types,
            address=address,
            language=self.language,
            is_free=is_free,
            length=0 if is_free else length_of(work),
            is_indexed=not NO_INDEX.search(self.meta("robots")),
            is_archive=is_archive(self._page.body_attrs()),
            prices=self._prices(),
            stock=next((stock_of(product, self.graph) for product in self._own(*PRODUCTS)), ""),
            ingredients=max((ingredients_of(recipe, self.graph) for recipe in recipes), key=len, default=[]),
            steps=max((steps_of(recipe, self.graph) for recipe in recipes), key=len, default=[]),
        )


def web_address(base: str | None, href: str) -> str:
    """Return an `http` or `https` address, or "". It stays relative only if there is no base."""
    href = href.strip()
    if not href or href[0] == "#" or len(href) > _LONGEST:
        return ""
    if base is None and not _SCHEME.match(_IGNORED.sub("", href)):
        return href
    address = join(base, href) or ""
    return address if address.startswith(_WEB) and len(address) <= _LONGEST else ""


def _base(url: str, href: str) -> str | None:
    base = web_address(url or None, href)
    return base if base.startswith(_WEB) else url or None


class Addresses:
    """Where a page is, by the caller's word or else by its own, and what its links are relative to."""

    def __init__(self, url: str | None, base_href: str, canonicals: list[str]) -> None:
        given = web_address(None, url or "")  # a saved file's links still mean its site's
        base = _base(given, base_href)
        self.canonical = next(filter(None, (web_address(base, href) for href in canonicals[:_MOST_TRIED])), "")
        declared = self.canonical if self.canonical.startswith(_WEB) else ""
        self.stand_in = None if url else declared or None  # resolves the content's links
        self.own = given or declared
        self.host = self.own.partition("://")[2].partition("/")[0]
        self._base = base or _base(declared, base_href)

    def resolve(self, href: str) -> str:
        return web_address(self._base, href)


def is_archive(body: Attributes) -> bool:
    """WordPress names the kind of page in the class of `<body>`."""
    return not {"archive", "search-results"}.isdisjoint(names_of(body).classes)
