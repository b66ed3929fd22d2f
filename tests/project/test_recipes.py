"""The recipes do their jobs, on traffic as it really is."""

import gzip
import io
import json
import re
import subprocess
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest
import yaml
from helpers import NEWS, URL, define, page, parse, prose, recipe, require

SPIDER, WARC, DASK = recipe("ArticleSpider"), recipe("warc_rows"), recipe("warcs_to_json_lines")
PAGED, NOTE, FALLBACK = recipe("PagedSpider"), recipe("save_note"), recipe("extract")
HTML = {"Content-Type": "text/html"}
PDF = b"%PDF-1.7\n" + prose(900).encode()


def titled(title):
    return page(head=f"<title>{title}</title>")


def crawl(folder, code, spider, site, starts):
    """Run a spider on a site of `{path: (status, headers, body)}`, and return its items."""
    require(find_spec("scrapy"), "the recipes extra")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = site.get(self.path, (404, HTML, titled("Not found")))
            body = body.encode() if isinstance(body, str) else body
            self.send_response(status)
            for header in {**headers, "Content-Length": len(body)}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        urls = [f"http://127.0.0.1:{server.server_port}{path}" for path in starts]
        # Scrapy runs the one spider that the file defines.
        (folder / "recipe.py").write_text(code, "utf-8")
        (folder / "spider.py").write_text(f"import recipe\nclass Spider(recipe.{spider}):\n    start_urls = {urls}")
        command = [
            sys.executable,
            "-m",
            "scrapy",
            "runspider",
            "spider.py",
            "-O",
            "out.json",
            "-s",
            "TELNETCONSOLE_ENABLED=0",
        ]
        try:
            log = subprocess.run(command, cwd=folder, check=True, timeout=120, capture_output=True, text=True).stderr
        finally:
            server.shutdown()
    assert "Traceback" not in log
    return json.loads((folder / "out.json").read_bytes())


def test_scrapy(tmp_path):
    data = json.dumps({"text": prose(900)})
    others = {
        "/a.pdf": (200, {"Content-Type": "application/pdf"}, PDF),
        "/a.json": (200, {"Content-Type": "application/json"}, data),
        "/a.txt": (200, {"Content-Type": "text/plain"}, prose(900)),
        "/mislabelled-pdf": (200, HTML, PDF),
        "/mislabelled-json": (200, HTML, data),
        "/empty": (200, HTML, ""),
    }
    site = {
        "/": (200, HTML, NEWS.replace('"/sport"', '"/next"')),
        # It is reached only through the menu, which extraction drops.
        "/next": (200, {"Content-Type": "text/html; charset=koi8-r"}, titled("Гавань").encode("koi8-r")),
    }
    items = crawl(tmp_path, SPIDER, "ArticleSpider", site | others, ["/", *others])
    assert {item["title"] for item in items} == {"Tide mill turns again after sixty years", "Гавань"}


OUTCOMES = ["Гавань", "the page nests", "Café", "gzip", "deflate", "br", "zstd", "both", "chunked", "decoded",
            "Received respo", "the page is la", "no article"]  # fmt: skip


@pytest.fixture(scope="module")
def warc(tmp_path_factory):
    require(find_spec("warcio"), "the recipes extra")
    import brotli
    from warcio import StatusAndHeaders, WARCWriter

    zstd = pytest.importorskip("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")

    def coded(name, body):
        return 200, HTML | {"Content-Encoding": name}, body

    def chunked(body):
        return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (body[:50], body[50:], b""))

    packers = {"gzip": gzip.compress, "deflate": zlib.compress, "br": brotli.compress, "zstd": zstd.compress}
    records = [
        (200, {"Content-Type": "text/html; charset=koi8-r"}, titled("Гавань").encode("koi8-r")),
        (200, HTML, b"<div>" * 3000),
        (200, {"Content-Type": "image/png"}, b"\x89PNG"),
        (200, {"Content-Type": "text/html; charset=no-such-thing"}, titled("Café").encode()),
        *((status, HTML, titled("No page").encode()) for status in (301, 404, 500)),
        *(coded(name, pack(titled(name).encode())) for name, pack in packers.items()),
        coded("gzip, BR", brotli.compress(gzip.compress(titled("both").encode()))),
        (200, HTML | {"Content-Encoding": "br", "Transfer-Encoding": "Chunked"}, chunked(brotli.compress(titled("chunked").encode()))),
        coded("br", titled("decoded").encode()),
        coded("zstd", b"damaged" * 9),
        coded("zstd", zstd.compress(b" " * 2**27)),
        (200, HTML, PDF),
    ]  # fmt: skip
    path = tmp_path_factory.mktemp("warc") / "pages.warc.gz"
    with open(path, "wb") as file:
        writer = WARCWriter(file)
        for status, headers, body in records:
            headers = StatusAndHeaders(f"{status} Reason", list(headers.items()), protocol="HTTP/1.1")
            writer.write_record(writer.create_warc_record(URL, "response", io.BytesIO(body), http_headers=headers))
    return str(path)


def outcomes(path):
    return [row.get("title") or row["error"][:14] for row in map(json.loads, path.read_text().splitlines())]


def test_warc(warc, tmp_path):
    define(WARC)["warc_to_json_lines"](warc, tmp_path / "out.jsonl")
    assert outcomes(tmp_path / "out.jsonl") == OUTCOMES


def test_dask(warc, tmp_path):
    require(find_spec("distributed"), "the recipes extra")
    from dask.distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **local) as cluster:
        define(WARC, DASK)["warcs_to_json_lines"](cluster.scheduler_address, [warc] * 4, tmp_path / "out")
    assert [outcomes(path) for path in (tmp_path / "out").iterdir()] == [OUTCOMES] * 4


def test_pages_are_joined_and_circles_end(tmp_path):
    def part(text, following):
        link = f'<nav class="pagination">Page 1 <a rel="next" href="{following}">Next page</a></nav>'
        return 200, HTML, page(f"<p>This is {text}. {prose(200)}</p>", after=link if following else "")

    site = {
        "/plain": part("one", "/plain?page=2"),
        "/plain?page=2": part("two", "/plain?page=3"),
        "/plain?page=3": part("three", ""),
        "/circle": part("one", "/circle?page=2"),
        "/circle?page=2": part("two", "/circle"),
        "/redirect": part("one", "/redirect?page=2"),
        "/redirect?page=2": (302, {"Location": "/redirect"}, ""),
        "/repeat": part("one", "/repeat?page=2"),
        "/repeat?page=2": part("one", "/repeat?page=3"),
        "/broken": part("one", "/broken?page=2"),
        "/endless": part("0", "/endless?page=2"),
        **{f"/endless?page={number}": part(number, f"/endless?page={number + 1}") for number in range(2, 60)},
    }
    starts = [path for path in site if "?" not in path]
    items = {item["url"].split("/")[-1]: item for item in crawl(tmp_path, SPIDER + PAGED, "PagedSpider", site, starts)}
    assert {name: (len(item["pages"]), item["complete"]) for name, item in items.items()} == {
        "plain": (3, True),
        "circle": (2, True),
        "redirect": (1, True),
        "repeat": (1, True),
        "broken": (1, False),
        "endless": (50, False),
    }
    assert re.findall(r"This is (\w+)", items["plain"]["markdown"]) == ["one", "two", "three"]


def product(name, offers):
    item = json.dumps({"@type": "Product", "name": name, "offers": offers})
    head = f'<title>{name}</title><script type="application/ld+json">{item}</script>'
    return (
        f"{head}<main><h1>{name}</h1><p class=price>£34.50</p><button class=add-to-cart>Add</button><p>{prose(500)}</p>"
    )


def test_a_listing_is_walked_by_its_entries_and_pages(tmp_path):
    def shelf(numbers, more=""):
        card = (
            "<li class=card><img src=/{0}.jpg><h3><a href=/p/{0}>Storm lantern number {0}</a></h3><p>£{0}9.00</p></li>"
        )
        menu = "<nav><a href=/p/99>Gift cards</a></nav>"
        return (
            200,
            HTML,
            f"<title>Lamps</title>{menu}<main><h1>Lamps</h1><ul>{''.join(map(card.format, numbers))}</ul>{more}",
        )

    site = {"/lamps": shelf(range(8), "<a rel=next href=?page=2>Next</a>"), "/lamps?page=2": shelf(range(8, 14))}
    site |= {f"/p/{number}": (200, HTML, product(f"Lantern {number}", {})) for number in (*range(14), 99)}
    items = crawl(tmp_path, SPIDER + recipe("ListingSpider"), "ListingSpider", site, ["/lamps"])
    assert {item["title"] for item in items} == {f"Lantern {number}" for number in range(14)}
    assert all(item["listed_as"] == f"Storm lantern number {item['title'][8:]}" for item in items)


def test_a_price_watcher(tmp_path):
    watch, log = define(recipe("watch"))["watch"], tmp_path / "prices.json"
    offer = {"price": "34.50", "priceCurrency": "GBP", "availability": "https://schema.org/InStock"}
    first = {"price": "34.50", "currency": "GBP", "stock": "InStock"}
    assert watch(product("Lamp", offer), URL, log) == (None, first)
    assert watch(product("Lamp", [offer, offer | {"price": 99}]), URL, log) is None
    assert watch(product("Lamp", {"lowPrice": 30}), URL, log) == (first, {"price": "30", "currency": None, "stock": ""})
    specified = {
        "availability": offer["availability"],
        "priceSpecification": {"price": "34.50", "priceCurrency": "GBP"},
    }
    assert watch(product("Lamp", specified), URL, log)[1] == first
    for html in ("", NEWS, product("Lamp", "on request")):
        with pytest.raises(LookupError, match="declares no price"):
            watch(html, URL, log)


def test_a_note(tmp_path):
    save_note = define(NOTE)["save_note"]
    title = '../Mills: "why" [they] turn #1'
    html = page(head=f'<title>{title}</title><meta name="keywords" content="tide mills, C#, पवन चक्की">')
    first, second = save_note(html, URL, tmp_path), save_note(html, URL, tmp_path)
    assert [first, second] == [tmp_path / "Mills why they turn 1.md", tmp_path / "Mills why they turn 1 2.md"]
    _, front_matter, body = first.read_text("utf-8").split("---\n")
    properties = yaml.safe_load(front_matter)
    assert (properties["title"], properties["canonical_url"]) == (title, URL)
    assert properties["tags"] == ["tide-mills", "C", "पवन-चक्की"]
    assert body.strip() == parse(html, mode="accurate").to_markdown()
    assert save_note(titled("磨" * 120), URL, tmp_path).stem == "磨" * 66
    assert save_note("", URL, tmp_path) is None


def test_only_doubtful_pages_go_to_the_fallback():
    extract = define(FALLBACK)["extract"]
    shell = '<div id="app"><a href="/">Home</a> <a href="/in">Sign in</a><p>Loading, please wait.</p></div>'
    expected = parse(NEWS, url=URL, mode="accurate")
    assert extract(NEWS, URL, pytest.fail) == expected
    assert extract(shell, URL, {URL: NEWS}.get) == extract("", URL, {URL: NEWS}.get) == expected
    assert extract(NEWS, URL, {}.get, least=1.1) == expected
    assert extract("<title>Mill</title><div id=app></div><script src=a.js></script>", URL, {}.get).title == "Mill"
    assert extract("<h1>404 Not Found</h1>", URL, pytest.fail).status == "error"
