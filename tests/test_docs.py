"""Every Python example in the manual runs, and the recipes do their jobs."""

import functools
import io
import json
import re
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest
from helpers import FIXTURES, NEWS, ROOT, URL, page, parse, require

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(path):
    return re.findall(r"^```python\n(.*?)^```$", path.read_text("utf-8"), re.DOTALL | re.MULTILINE)


SPIDER, WARC, DASK, CHUNKS = examples(ROOT / "docs" / "recipes.md")


def define(*codes):
    names = {"__name__": "recipe"}
    exec("\n".join(codes), names)
    return names


@pytest.mark.parametrize("code", [code for path in DOCS if path.stem != "recipes" for code in examples(path)], ids=len)
def test_example(code, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    define(code)
    assert "assert " in code or "Tide mill turns again" in capsys.readouterr().out


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub("[`.]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_scrapy(tmp_path):
    require(find_spec("scrapy"), "the recipes extra")
    (tmp_path / "index.html").write_text(NEWS.replace('"/sport"', '"/next.html"'), "utf-8")
    (tmp_path / "next.html").write_text(page(), "utf-8")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        start = f"ArticleSpider.start_urls = ['http://127.0.0.1:{server.server_port}/']"
        (tmp_path / "spider.py").write_text(f"{SPIDER}\n{start}")
        command = [sys.executable, "-m", "scrapy", "runspider", "spider.py", "-O", "out.json"]
        try:
            subprocess.run([*command, "-s", "TELNETCONSOLE_ENABLED=0"], cwd=tmp_path, check=True, timeout=120)
        finally:
            server.shutdown()
    # The second page is reached only through the menu, which extraction drops.
    titles = {row["title"] for row in json.loads((tmp_path / "out.json").read_bytes())}
    assert titles == {"Tide mill turns again after sixty years", "Life at the harbour office"}


@pytest.fixture
def warc(tmp_path):
    require(find_spec("warcio"), "the recipes extra")
    from warcio import StatusAndHeaders, WARCWriter

    records = [
        ("text/html; charset=koi8-r", page(head="<title>Гавань</title>").encode("koi8-r")),
        ("text/html", b"<div>" * 3000),
        ("image/png", b"\x89PNG"),
        ("text/html; charset=no-such-thing", page(head="<title>Café</title>").encode()),
    ]
    with open(tmp_path / "pages.warc.gz", "wb") as file:
        writer = WARCWriter(file)
        for kind, body in records:
            headers = StatusAndHeaders("200 OK", [("Content-Type", kind)], protocol="HTTP/1.1")
            writer.write_record(writer.create_warc_record(URL, "response", io.BytesIO(body), http_headers=headers))
    return str(tmp_path / "pages.warc.gz")


def outcomes(path):
    return [row.get("title") or row["error"][:14] for row in map(json.loads, path.read_text().splitlines())]


def test_warc(warc, tmp_path):
    define(WARC)["warc_to_json_lines"](warc, tmp_path / "out.jsonl")
    assert outcomes(tmp_path / "out.jsonl") == ["Гавань", "the page nests", "Café"]


def test_dask(warc, tmp_path):
    require(find_spec("distributed"), "the recipes extra")
    from dask.distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **local) as cluster:
        define(WARC, DASK)["warcs_to_json_lines"](cluster.scheduler_address, [warc] * 4, tmp_path / "out")
    assert [outcomes(path) for path in (tmp_path / "out").iterdir()] == [["Гавань", "the page nests", "Café"]] * 4


def test_chunks():
    html = (FIXTURES / "pack" / "manual.html").read_bytes()
    chunks = list(define(CHUNKS)["chunks"](html, URL, size=250))
    assert "\n\n".join(chunk["text"] for chunk in chunks) == parse(html, mode="accurate").to_markdown()
    assert len(chunks) > 2 and all(chunk["text"].count("```") in (0, 2) for chunk in chunks)
    assert (chunks[-1]["title"], chunks[-1]["section"]) == ("Rotating the log files", "Choosing a schedule")
