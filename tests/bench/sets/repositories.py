"""One reader for each public repository. It takes the checkout, and yields each page's labels and bytes."""

import codecs
import csv
import gzip
import hashlib
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import lxml.html
from corpus import Row
from w3lib.encoding import html_to_unicode

Page = tuple[Row, bytes]
ID_LENGTH = 12
# Of trafilatura's entries that have no address, and so no host to choose by, these are in the set.
SEGMENTS_WITHOUT_URL = (2, 3, 4, 5, 6, 12, 17, 24, 26, 28, 32, 33, 34)
POST_FIELDS = {"author": "user", "date": "datetime", "text": "post_text"}
# Model-labelled, for the publishers whose pages declare no language or a wrong one.
LANGUAGES = {"DailyMail": "en", "Ilanga": "zu", "Isolezwe": "zu", "IsraelNachrichten": "de", "TaipeiTimes": "en"}


def is_in_half(url: str) -> bool:
    """The other sites are kept out, so that results can be checked on pages that nothing was tuned to."""
    return zlib.crc32((urlsplit(url).hostname or "").removeprefix("www.").encode()) % 2 == 0


def load(path: Path) -> Any:
    return json.loads(path.read_bytes())


def html_file(*paths: Path) -> bytes:
    """Return the first of these that is there, plain or gzipped."""
    for path in paths:
        if path.exists():
            return path.read_bytes()
        if (zipped := path.with_name(f"{path.name}.gz")).exists():
            return gzip.decompress(zipped.read_bytes())
    raise FileNotFoundError(paths[0])


def tree(data: bytes, encoding: str = "utf-8") -> lxml.html.HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    return lxml.html.document_fromstring(data.decode(encoding, "replace").encode(), parser)


def mozilla(top: Path) -> Iterator[Page]:
    for path in sorted(top.glob("test/test-pages/*/source.html")):
        yield {"id": path.parent.name, "url": "http://fakehost/test/page.html"}, path.read_bytes()


def wcxb(top: Path) -> Iterator[Page]:
    for path in sorted(top.glob("dev/ground-truth/*.json")):
        entry = load(path)
        truth, kind = entry["ground_truth"], entry["_internal"]["page_type"]
        label = {
            "id": path.stem,
            "url": entry["url"],
            "type": kind["primary"] if isinstance(kind, dict) else kind,
            "text": truth.get("main_content") or "",
            "title": truth.get("title"),
            "byline": truth.get("author"),
            "date": truth.get("publish_date"),
        }
        yield label, html_file(top / "dev/html" / f"{path.stem}.html")


def zyte(top: Path) -> Iterator[Page]:
    for key, entry in sorted(load(top / "ground-truth.json").items()):
        if is_in_half(entry["url"]):
            label = {"id": key[:ID_LENGTH], "url": entry["url"], "text": entry["articleBody"]}
            yield label, html_file(top / "html" / f"{key}.html")


def segments(top: Path) -> Iterator[Page]:
    for number, (key, entry) in enumerate(sorted(load(top / "tests/evaldata.json").items()), 1):
        has_url = key.startswith(("http://", "https://"))
        if is_in_half(key) if has_url else number in SEGMENTS_WITHOUT_URL:
            data = html_file(*(top / "tests" / folder / entry["file"] for folder in ("cache", "eval")))
            label = {
                "id": f"{number:04}",
                "url": key if has_url else f"https://page-{number:04}.example/",
                "with": entry["with"],
                "without": entry["without"],
                "encoding": codecs.lookup(html_to_unicode(None, data)[0]).name,
            }
            yield label, data


def fundus(top: Path) -> Iterator[Page]:
    """A publisher has a set of labels for each version of its parser, and a page for each too."""
    for path in sorted(top.glob("tests/resources/parser/test_data/*/*.json")):
        files = load(path.with_name("meta.info"))
        pages = [
            (about["url"], gzip.decompress(path.with_name(name).read_bytes()))
            for name, about in files.items()
            if re.fullmatch(rf"{path.stem}_\d{{4}}_\d\d_\d\d\.html\.gz", name)
        ]
        for version, entry in sorted(load(path).items()):
            label = fundus_label(entry)
            words = set(label["text"].split())
            url, data = max(pages, key=lambda page: len(words.intersection(tree(page[1]).text_content().split())))
            if is_in_half(url):
                lang = LANGUAGES.get(path.stem) or tree(data).get("lang", "")[:2].lower()
                yield {"id": f"{path.parent.name}-{path.stem}-{version}", "url": url, "lang": lang} | label, data


def fundus_label(entry: Row) -> Row:
    body, images = entry["body"], entry.get("images") or []
    cover = next((image["versions"] for image in images if image["is_cover"]), [])
    return {
        "text": "\n".join(line for part in body["sections"] for line in part["headline"] + part["paragraphs"]),
        "summary": "\n".join(body["summary"]),
        "title": entry.get("title") or "",
        "authors": entry.get("authors") or [],
        "date": (entry.get("publishing_date") or "").replace(" ", "T") or None,
        "tags": entry.get("topics") or [],
        "image": sorted({version["url"] for version in cover}),
        "captions": [image["caption"] for image in images if image["caption"]],
    }


def harvest(top: Path) -> Iterator[Page]:
    for number, entry in enumerate(map(load, sorted(top.glob("corpus/goldDocuments/*.json"))), 1):
        if is_in_half(entry["url"]):
            data = entry["html"].encode()
            posts = [
                {name: (each.get(key) or {}).get("surface_form") or "" for name, key in POST_FIELDS.items()}
                for each in entry["gold_standard_annotation"]
            ]
            names = profile_names({post["author"] for post in posts}, data)
            posts = [post | {"names": names[post["author"]]} for post in posts]
            text = "\n".join(post["text"] for post in posts)
            yield {"id": f"{number:03}", "url": entry["url"], "posts": posts, "text": text}, data


def profile_names(authors: set[str], data: bytes) -> dict[str, list[str]]:
    """An author may be labelled by a profile's link. Return its texts, but for initials and "View profile"."""
    texts: dict[str, set[str]] = {author: set() for author in authors}
    for link in tree(data).iter("a"):
        if link.get("href") in authors and len(text := " ".join(link.text_content().split())) > 1:
            texts[link.get("href")].add(text)
    uses = Counter(text for found in texts.values() for text in found)
    return {author: sorted(text for text in found if uses[text] == 1) for author, found in texts.items()}


def autopager(top: Path) -> Iterator[Page]:
    with open(top / "autopager/data/data.csv", encoding="utf-8", newline="") as file:
        entries = [entry for entry in csv.DictReader(file) if not entry["failed"]]
    for number, entry in enumerate(entries, 1):
        url, encoding = entry["Page URL"], codecs.lookup(entry["Encoding"]).name
        if is_in_half(url):
            data = html_file(top / "autopager/data/html" / f"{entry['File Name']}.html")
            root = tree(data, encoding)
            base = urljoin(url, next(iter(root.xpath("//base/@href")), ""))
            links = root.cssselect(entry["NEXT"]) if entry["NEXT"] else []
            following = sorted({urljoin(base, link.get("href").strip()) for link in links if link.get("href")})
            yield {"id": f"{number:03}", "url": url, "next": following, "encoding": encoding}, data


def magic(top: Path) -> Iterator[Page]:
    for kind in ("article", "forum"):
        folder = top / "benchmark/data" / kind
        pages = []
        for key, entry in load(folder / "base.json").items():
            if is_in_half(url := entry["url"]):
                label = {"id": hashlib.sha256(url.encode()).hexdigest()[:ID_LENGTH], "url": url, "type": kind}
                pages.append((label | {"text": entry["content"]}, html_file(folder / "htmls" / f"{key}.html")))
        yield from sorted(pages, key=lambda page: page[0]["id"])
