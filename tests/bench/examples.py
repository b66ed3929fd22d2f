"""The labelled pages, read as the accurate mode reads them."""

import zlib
from dataclasses import dataclass
from urllib.parse import urlsplit

from accuracy import PAGE_TYPES
from bare import make_bare
from corpus import page_text, rows
from labels import label_blocks

from readability._accurate.declared.head import Head
from readability._accurate.read import read
from readability._accurate.read.slots import arrange
from readability._accurate.score.outline import Outline
from readability._dom.page import load

SETS = ("wcxb", "zyte", "segments", "fundus", "magic", "harvest", "handbooks", "listings", "products", "recipes")
COPY_ONE_IN, COPY_WEIGHT = 4, 0.6
# `segments` is news and blogs, with few exceptions.
_TYPES_OF_SETS = dict.fromkeys(("zyte", "fundus", "segments", "recipes"), "article") | {
    "harvest": "forum",
    "listings": "listing",
    "products": "product",
    "handbooks": "documentation",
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
    page = load(html, boundaries=True)
    example = Example(name, label, site_of(label, page))
    if page is None:
        return example
    arrange(page)
    sheet = read(page, Head(page, json_ld=True, url=label["url"] or None).declared())
    if sheet.blocks:
        example.outline, example.language = Outline(sheet), sheet.words.language
        example.targets, example.weights = label_blocks(name, label, sheet)
    return example


def bare_copy(example, html):
    arrange(page := load(html))
    sheet = read(page, Head(page, json_ld=True, url=example.label["url"]).declared())
    copy = read_example(
        example.set, example.label | {"url": ""}, make_bare(page, sheet, example.targets, example.label["id"])
    )
    copy.site, copy.is_copy = example.site, True
    copy.weights = copy.weights and [weight * COPY_WEIGHT for weight in copy.weights]
    return copy


def read_examples(corpus):
    """Return the sets' pages, and bare copies of some."""
    examples = []
    for name in SETS:
        for number, label in enumerate(rows(corpus / name, "labels").values()):
            html = page_text(corpus / name, label)
            examples.append(example := read_example(name, label, html))
            if example.outline and "text" in label and any(example.weights) and not number % COPY_ONE_IN:
                examples.append(bare_copy(example, html))
    return examples
