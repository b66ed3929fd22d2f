"""The labelled pages, read as the accurate mode reads them."""

import random
import zlib
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import urlsplit

from accuracy import PAGE_TYPES
from copies import graft, make_bare, neighbours_in, shorten, unsign
from corpus import page_text, rows
from labels import label_blocks, text_of
from lxml import etree
from plain_pages import plain_page

from readability._accurate.declared.head import Head
from readability._accurate.read import read
from readability._accurate.read.slots import arrange
from readability._accurate.score.outline import Outline
from readability._dom.page import load

SETS = (
    "wcxb",
    "zyte",
    "segments",
    "fundus",
    "magic",
    "harvest",
    "handbooks",
    "listings",
    "products",
    "recipes",
    "details",
)
FOLDS = 5
BARE_ONE_IN, COPY_WEIGHT, PLAIN_WEIGHT = 4, 0.6, 0.4
GRAFTED_SHARE = {"article": 0.6, "listing": 0, "documentation": 0}  # of other types, a fifth
# `segments` is news and blogs, with few exceptions.
_TYPES_OF_SETS = dict.fromkeys(("zyte", "fundus", "segments", "recipes"), "article") | {
    "harvest": "forum",
    "listings": "listing",
    "products": "product",
    "handbooks": "documentation",
    "details": "detail",
}


@dataclass(eq=False)
class Example:
    set: str
    label: dict
    site: str
    outline: Outline | None = None  # None: the page has no text
    language: str = ""
    is_copy: bool = False  # only learned from, never scored
    targets: list[float] | None = None
    weights: list[float] | None = None

    @property
    def page_type(self):
        named = _TYPES_OF_SETS.get(self.set) or self.label.get("type")
        return PAGE_TYPES.get(named, named)


def fold_of(site, folds, salt=""):
    return zlib.crc32(f"{salt}{site}".encode()) // 2 % folds


def site_of(label, page):
    """Return the registered domain. Where a set has made up the address, ask the page for its own."""
    host = urlsplit(label["url"]).hostname or ""
    if "type" in label and "with" in label:  # a manual; its translations are one site
        return host.removesuffix(".example").removesuffix("-ru").removesuffix("-ja")
    if page is not None and host.endswith((".example", "archive.org")):
        declared = [link.get("href", "") for link in page.find("link") if link.get("rel") == "canonical"]
        declared += [meta.get("content", "") for meta in page.find("meta") if meta.get("property") == "og:url"]
        host = next((urlsplit(url).hostname for url in declared if url.startswith("http")), None) or host
    parts = host.split(".")
    domain = parts[-3:] if len(parts) > 2 and len(parts[-2]) <= 3 and len(parts[-1]) == 2 else parts[-2:]
    return domain[0] if "price" in label else ".".join(domain)  # a shop has the same pages in each country


def read_example(name, label, html):
    page = load(html, as_shown=True)
    example = Example(name, label, site_of(label, page))
    if page is None:
        return example
    arrange(page)
    sheet = read(page, Head(page, json_ld=True, url=label["url"] or None).declared())
    if sheet.blocks:
        example.outline, example.language = Outline(sheet), sheet.words.language
        example.targets, example.weights = label_blocks(name, label, sheet)
    return example


def copy_of(example, html, pool=None):
    """Return a bare copy of a page; or with a `pool` of neighbours, one among some of those."""
    arrange(page := load(html, as_shown=True))
    sheet = read(page, Head(page, json_ld=True, url=example.label["url"] or None).declared())
    label, chance = (
        example.label | {"url": ""},
        random.Random(f"{example.label['id']} {pool is None}"),
    )
    if pool is not None:
        is_story = example.page_type == "article"
        if is_story and chance.random() < 0.5:
            label |= {"summary": "", "text": " ".join(map(text_of, shorten(sheet, example.targets, chance)))}
        if is_story and chance.random() < 0.5:
            unsign(page, sheet)
    is_bare = pool is None or chance.random() < 0.3
    if is_bare:
        is_labelled = "text" in label  # else no furniture is known
        make_bare(page, sheet, example.targets if is_labelled else [1] * len(sheet.blocks), chance)
    if pool is not None:
        kinds = chance.sample(["teasers", "links", "comments"][: 3 if is_story else 2], chance.choice((1, 1, 2)))
        graft(sheet, example.targets, pool, kinds, chance)
    return _as_copy(example, etree.tostring(page.roots[0], method="html", encoding=str), label, COPY_WEIGHT)


def _as_copy(example, html, label, share):
    copy = read_example(example.set, label, html)
    copy.site, copy.is_copy = example.site, True
    copy.weights = copy.weights and [weight * share for weight in copy.weights]
    return copy


def read_examples(corpus):
    """Return the sets' pages, and copies of some. A page's neighbours are from its own fold of sites."""
    examples = [
        read_example(name, label, page_text(corpus / name, label))
        for name in SETS
        for label in rows(corpus / name, "labels").values()
    ]
    labelled = [each for each in examples if each.outline and "text" in each.label and any(each.weights)]
    pools = defaultdict(lambda: defaultdict(list))
    for example in labelled:
        for kind, found in neighbours_in(example).items():
            pools[fold_of(example.site, FOLDS)][kind] += found
    chance = random.Random(1)
    for number, example in enumerate(labelled):
        html = page_text(corpus / example.set, example.label)
        if not number % BARE_ONE_IN:
            examples.append(copy_of(example, html))
        if chance.random() < GRAFTED_SHARE.get(example.page_type, 0.2):
            examples.append(copy_of(example, html, pools[fold_of(example.site, FOLDS)]))
    details = [each for each in examples if each.set == "details" and each.outline]
    examples += [copy_of(example, page_text(corpus / example.set, example.label)) for example in details]
    for example in labelled + details:
        if plain := plain_page(example, pools[fold_of(example.site, FOLDS)], chance):
            examples.append(_as_copy(example, *plain, PLAIN_WEIGHT))
    return examples
