"""One reader for each public repository.

Each takes the checkout and which half of the sites to give, and yields a page's labels, bytes and encoding. The figures
are measured on the half that is not `held`.
"""

import csv
import gzip
import io
import json
import re
import zlib
from html import unescape
from urllib.parse import urldefrag, urljoin, urlsplit

import lxml.html
from w3lib.encoding import html_to_unicode


def host(url):
    return (urlsplit(url or "").hostname or "").removeprefix("www.")


def is_held(url, fallback):
    return zlib.crc32((host(url) or fallback).encode()) % 2 == 1


def mozilla(root, held):
    for folder in [] if held else sorted((root / "test/test-pages").iterdir()):
        label = {"id": folder.name, "url": "http://fakehost/test/page.html"}
        yield label, (folder / "source.html").read_bytes().strip(), "utf-8"


def zyte(root, held):
    for key, row in sorted(json.loads((root / "ground-truth.json").read_bytes()).items()):
        if is_held(row["url"], key) == held:
            raw = gzip.decompress((root / f"html/{key}.html.gz").read_bytes())
            yield {"id": key[:12], "url": row["url"], "text": row["articleBody"]}, raw, "utf-8"


def wcxb(root, held):
    def split(name):
        return {p.stem: json.loads(p.read_bytes()) for p in sorted((root / name / "ground-truth").iterdir())}

    pages = dev = split("dev")
    if held:  # The published test split repeats 139 pages and 155 sites of the development split.
        seen = {host(row.get("url")) for row in dev.values()}
        pages = {k: v for k, v in split("test").items() if k not in dev and host(v.get("url")) not in seen}
    for key, row in pages.items():
        truth, kind = row["ground_truth"], (row.get("_internal") or {}).get("page_type", {})
        kind = kind.get("primary", "article") if isinstance(kind, dict) else kind
        label = {
            "id": key,
            "url": row.get("url"),
            "type": kind.replace("category", "collection"),
            "text": truth.get("main_content") or "",
            "title": truth.get("title"),
            "byline": truth.get("author"),
            "date": truth.get("publish_date"),
        }
        raw = gzip.decompress((root / f"{'test' if held else 'dev'}/html/{key}.html.gz").read_bytes())
        yield label, raw, "utf-8"


def segments(root, held):
    table = sorted(json.loads((root / "tests/evaldata.json").read_bytes()).items())
    for number, (url, row) in enumerate(table):
        if is_held(url, row["file"]) == held:
            path = next(p for d in ("cache", "eval") if (p := root / "tests" / d / row["file"]).exists())
            raw = path.read_bytes()
            label = {"id": f"{number:04}", "url": url, "with": row["with"], "without": row["without"]}
            yield label, raw, html_to_unicode(None, raw)[0]


def tree(text):
    return lxml.html.document_fromstring(text.encode(), lxml.html.HTMLParser(encoding="utf-8"))


def fundus(root, held):
    languages = {  # Model-labelled, where <html> names no language or the wrong one.
        "People": "zh",
        "Taz": "de",
        "IsraelNachrichten": "de",
        "NikkanGeadai": "ja",
        "AnadoluAjansi": "tr",
        "HabariLeo": "sw",
        "Ilanga": "zu",
        "Isolezwe": "zu",
        "EyethuNews": "zu",
        "Dizindaba": "xh",
        "IsolezweLesiXhosa": "xh",
    }
    for path in sorted((root / "tests/resources/parser/test_data").glob("*/*.json")):
        meta, country = json.loads(path.with_name("meta.info").read_bytes()), path.parent.name
        pages = {p.name: gzip.decompress(p.read_bytes()) for p in sorted(path.parent.glob(f"{path.stem}_*.html.gz"))}
        for version, row in json.loads(path.read_bytes()).items():
            text = "\n".join(line for part in row["body"]["sections"] for line in part["headline"] + part["paragraphs"])
            # The data does not say which page a version describes: it is the one that holds the most of its words.
            wanted = set(re.findall(r"\w+", text))
            name = max(pages, key=lambda n: len(wanted & set(re.findall(r"\w+", unescape(pages[n].decode())))))
            url, images = meta[name]["url"], row.get("images", [])
            if is_held(url, path.stem) == held:
                lang = languages.get(path.stem) or tree(pages[name].decode()).get("lang") or "en"
                label = {
                    "id": f"{country}-{path.stem}-{version}",
                    "url": url,
                    "text": text,
                    "summary": "\n".join(row["body"]["summary"]),
                    "title": row["title"],
                    "authors": row.get("authors", []),
                    "date": (row["publishing_date"] or "").replace(" ", "T"),
                    "tags": row.get("topics", []),
                    "lang": lang[:2].lower(),
                    "image": sorted({each["url"] for i in images if i["is_cover"] for each in i["versions"]}),
                    "captions": [i["caption"] for i in images if i["caption"]],
                }
                yield label, pages[name], "utf-8"


def harvest(root, held):
    for number, path in enumerate(sorted((root / "corpus/goldDocuments").iterdir())):
        row = json.loads(path.read_bytes())
        if is_held(row["url"], path.name) == held:
            links, posts = tree(row["html"]).findall(".//a[@href]"), []
            for post in row["gold_standard_annotation"]:
                author, date, text = (post[key]["surface_form"] for key in ("user", "datetime", "post_text"))
                # The author is often a profile's link; `names` is what the anchors with that link say.
                names = {" ".join(a.text_content().split()) for a in links if a.get("href").strip() == author}
                names = sorted(name for name in names if len(name) > 1 and "profil" not in name.lower())
                if "mode=quote" in author:  # One page marks the quote button instead.
                    author, names = None, []
                posts.append({"author": author, "names": names, "date": date, "text": text})
            text = "\n".join(post["text"] for post in posts)
            yield {"id": f"{number:03}", "url": row["url"], "posts": posts, "text": text}, row["html"].encode(), "utf-8"


def autopager(root, held):
    for row in csv.DictReader((root / "autopager/data/data.csv").read_text("utf-8").splitlines()):
        key, url, encoding = row["File Name"], row["Page URL"], row["Encoding"].lower()
        if not row["failed"] and is_held(url, key) == held:
            raw = (root / f"autopager/data/html/{key}.html").read_bytes()
            page = tree(raw.decode(encoding, "replace"))
            base = urljoin(url, page.xpath("string(//base/@href)").strip())
            marked = page.cssselect(row["NEXT"]) if row["NEXT"] else []
            hrefs = {href.strip() for each in marked for href in each.xpath("ancestor-or-self::a/@href | .//a/@href")}
            urls = sorted({urljoin(base, href) for href in hrefs if not href.startswith("#")})
            urls = [each for each in urls if each.startswith("http") and urldefrag(each).url != urldefrag(url).url]
            if urls or not row["NEXT"]:  # A marked link that is a script, or the page itself, has no right answer.
                yield {"id": f"{int(key):03}", "url": url, "next": urls}, raw, encoding


def magic(root, held):
    for kind in ("article", "forum"):
        folder = root / "benchmark/data" / kind
        for key, row in sorted(json.loads((folder / "base.json").read_bytes()).items()):
            if is_held(row["url"], key) == held:
                label = {"id": key[:12], "url": row["url"], "type": kind, "text": row["content"]}
                yield label, (folder / f"htmls/{key}.html").read_bytes(), "utf-8"


def products(root, held):
    """A field lists every right answer; an empty list means that the page has none."""
    for key, row in sorted(json.loads((root / "dataset/ground-truth.json").read_bytes()).items()):
        # The national shops of one chain share their templates, so they stay on one side.
        chain = re.search(r"\b(amazon|ebay|zalando|rakuten|hm|alibaba)\.", host(row["url"]))
        if is_held(f"https://{chain[1]}.com/" if chain else row["url"], key) == held:
            fields = {name: row.get(name, []) for name in ("price", "currency", "sku", "brand", "availability")}
            raw = gzip.decompress((root / f"dataset/html/{key}.html.gz").read_bytes())
            yield {"id": key[:12], "url": row["url"]} | fields, raw, "utf-8"


def recipes(root, held):
    """The first page of each site that has both ingredients and steps."""
    for folder in sorted((root / "tests/test_data").iterdir()):
        if folder.suffix == ".example" or is_held(f"https://{folder.name}/", folder.name) != held:
            continue
        for path in sorted(folder.glob("*.testhtml")):
            row = json.loads(path.with_suffix(".json").read_bytes())
            steps = row.get("instructions_list") or (row.get("instructions") or "").split("\n")
            ingredients, steps = (
                [x for x in each if re.search(r"\w", x)] for each in (row.get("ingredients") or [], steps)
            )
            if ingredients and steps:
                url = row.get("canonical_url") or ""
                label = {
                    "id": folder.name,
                    "url": url if url.startswith("http") else f"https://{folder.name}/",
                    "ingredients": ingredients,
                    "steps": steps,
                    "title": row.get("title"),
                    "byline": row.get("author"),
                    "image": row.get("image"),
                }
                yield label, path.read_bytes(), "utf-8"
                break


def listings(root, held):
    """The first page of search results of each site. A record is the cells of one result, its buttons among them."""
    for site in sorted((root / "Dataset 2017").glob("*/*")):
        name = re.sub(r"^\d+- ?", "", site.name).lower()
        if is_held(url := f"https://{name}/search", name) == held:
            folder = min(site.iterdir())
            raw = next(p for p in sorted(folder.iterdir()) if p.suffix in (".htm", ".html", ".xht")).read_bytes()
            table = csv.reader(
                io.StringIO((folder / "data records.csv").read_bytes().decode("cp1252", "replace"), newline="")
            )
            records = [cells for row in table if (cells := [" ".join(c.split()) for c in row if re.search(r"\w", c)])]
            label = {"id": name, "url": url, "records": records, "text": "\n".join(map(" ".join, records))}
            yield label, raw, html_to_unicode(None, raw)[0]


def dates(root, held):
    """Htmldate's pages, less those whose address or file name is in `segments`."""
    table = json.loads((root / "tests/evaldata.json").read_bytes())
    seen = {*table, *(row["file"] for row in table.values())}
    for source in ("default", "mediacloud_2020"):
        for url, row in sorted(json.loads((root / f"tests/eval_{source}.json").read_bytes()).items()):
            paths = [p for d in ("test_set", "cache", "eval") if (p := root / "tests" / d / row["file"]).exists()]
            dated = re.fullmatch(r"\d{4}-\d\d-\d\d", str(row["date"]))  # A few labels are NaN.
            if paths and dated and not seen & {url, row["file"]} and is_held(url, row["file"]) == held:
                raw = paths[0].read_bytes()
                label = {"id": f"{zlib.crc32(url.encode()):08x}", "url": url, "date": row["date"], "source": source}
                yield label, raw, html_to_unicode(None, raw)[0]
