"""The script that lays out the page sets, on tiny repositories in the forms of the public ones."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import zlib

import page_sets
import pytest
from corpus import page_bytes, page_text, rows
from helpers import NEWS, require
from sets import details, handbooks

IN, OUT = "https://www.c.example/a", "https://b.example/a"  # hosts of an even and of an odd CRC-32
PAGE = b"<html lang=de-AT><p>Erste Seite\r\n"
ZIPPED = gzip.compress(PAGE)
LATIN = "<meta charset=latin1><base href=/b/><a class=next href='2'>été</a>".encode("cp1252")
THREAD = "<a href=/u/1>A</a><a href=/u/1>Ann</a><a href=/u/1>Profile</a><a href=/u/2>Profile</a>"


def post(user):
    return {"user": {"surface_form": user}, "datetime": {"surface_form": "May"}, "post_text": {"surface_form": "Hi"}}


def story(text):
    images = [{"is_cover": True, "caption": "Mill", "versions": [{"url": "b.jpg"}, {"url": "a.jpg"}]}]
    body = {"summary": ["Lead"], "sections": [{"headline": ["Head"], "paragraphs": [text]}]}
    return {"body": body, "title": "T", "authors": ["Ann"], "publishing_date": "2024-05-03 15:00:00", "images": images}


# For each set: its repository's files, then the labels and the bytes of the one page that must come of them.
REPOSITORIES = {
    "mozilla": (
        {"test/test-pages/one/source.html": PAGE, "test/test-pages/one/expected.html": b""},
        {"id": "one", "url": "http://fakehost/test/page.html"}, PAGE.strip(),
    ),
    "wcxb": (
        {"dev/html/0007.html.gz": ZIPPED, "test/ground-truth/0008.json": {},
         "dev/ground-truth/0007.json": {"url": OUT, "_internal": {"page_type": {"primary": "forum"}}, "ground_truth": {"main_content": "a", "title": "T", "author": "Ann"}}},
        {"id": "0007", "url": OUT, "type": "forum", "text": "a", "title": "T", "byline": "Ann", "date": None}, PAGE,
    ),
    "zyte": (
        {"ground-truth.json": {"a" * 64: {"url": IN, "articleBody": "a"}, "b": {"url": OUT}}, f"html/{'a' * 64}.html.gz": ZIPPED},
        {"id": "a" * 12, "url": IN, "text": "a"}, PAGE,
    ),
    "segments": (
        {"tests/evaldata.json": {IN: {"file": "a.html", "with": ["a"], "without": ["b"]}, OUT: {"file": "b.html"}}, "tests/eval/a.html": LATIN},
        {"id": "0001", "url": IN, "with": ["a"], "without": ["b"], "encoding": "cp1252"}, LATIN,
    ),
    "fundus": (
        {f"tests/resources/parser/test_data/at/{name}": data for name, data in {
            "Blatt.json": {"V1": story("Zweite"), "V2": story("Erste Seite")},
            "meta.info": {"Blatt_2023_01_01.html.gz": {"url": OUT}, "Blatt_2024_01_01.html.gz": {"url": IN}, "BlattZwei_2024_01_01.html.gz": {}},
            "Blatt_2023_01_01.html.gz": gzip.compress(b"<p>Zweite"), "Blatt_2024_01_01.html.gz": ZIPPED}.items()},
        {"id": "at-Blatt-V2", "url": IN, "lang": "de", "text": "Head\nErste Seite", "summary": "Lead", "title": "T", "authors": ["Ann"],
         "date": "2024-05-03T15:00:00", "tags": [], "image": ["a.jpg", "b.jpg"], "captions": ["Mill"]}, PAGE,
    ),
    "harvest": (
        {"corpus/goldDocuments/a.json": {"url": OUT}, "corpus/goldDocuments/c.json": {"url": IN, "html": THREAD, "gold_standard_annotation": [post("/u/1"), post("/u/2")]}},
        {"id": "001", "url": IN, "text": "Hi\nHi", "posts": [{"author": "/u/1", "names": ["Ann"], "date": "May", "text": "Hi"}, {"author": "/u/2", "names": [], "date": "May", "text": "Hi"}]}, THREAD.encode(),
    ),
    "autopager": (
        {"autopager/data/data.csv": f"File Name,Page URL,Encoding,NEXT,failed\n1,{OUT},utf8,,\n2,{IN},windows-1252,a.next,\n3,{IN},,,1\n".encode(), "autopager/data/html/2.html": LATIN},
        {"id": "002", "url": IN, "next": ["https://www.c.example/b/2"], "encoding": "windows-1252"}, LATIN,
    ),
    "magic": (
        {"benchmark/data/article/base.json": {"a": {"url": OUT}}, "benchmark/data/forum/base.json": {"c": {"url": IN, "content": "a"}}, "benchmark/data/forum/htmls/c.html": PAGE},
        {"id": "c", "url": IN, "type": "forum", "text": "a"}, PAGE,
    ),
    "products": (
        {"dataset/ground-truth.json": {"a": {"url": IN, "price": ["3.5"]}, "b": {"url": OUT}}, "dataset/html/a.html.gz": ZIPPED},
        {"id": "a", "url": IN, "price": ["3.5"], "currency": [], "sku": [], "brand": [], "availability": []}, PAGE,
    ),
    "recipes": (
        {"tests/test_data/c.test/a.testhtml": b"", "tests/test_data/c.test/a.json": {"ingredients": ["egg"]}, "tests/test_data/c.test/b.testhtml": PAGE,
         "tests/test_data/c.test/b.json": {"ingredients": ["egg", "-"], "instructions": "Mix\nBake", "title": "T"}},
        {"id": "c.test", "url": "https://c.test/", "ingredients": ["egg"], "steps": ["Mix", "Bake"], "title": "T", "byline": None, "image": None}, PAGE,
    ),
    "listings": (
        {"Dataset 2017/Shops/3- C.example/1/a.htm": LATIN, "Dataset 2017/Shops/3- C.example/1/data records.csv": b"Lamp,,3 pounds\r\n,\r\n"},
        {"id": "c.example", "url": "https://c.example/search", "records": [["Lamp", "3 pounds"]], "text": "Lamp 3 pounds", "encoding": "cp1252"}, LATIN,
    ),
    "dates": (
        {"tests/eval_default.json": {IN: {"file": "a.html", "date": "2024-03-05"}, f"{IN}b": {"file": "b.html", "date": "2024-03-06"}},
         "tests/eval_mediacloud_2020.json": {}, "tests/cache/a.html": LATIN, "tests/cache/b.html": LATIN},
        {"id": f"{zlib.crc32(IN.encode()):08x}", "url": IN, "date": "2024-03-05", "source": "default", "encoding": "cp1252"}, LATIN,
    ),
}  # fmt: skip


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())


def git(clone, *arguments):
    settings = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
        "-c",
        "core.autocrlf=false",
    ]
    return subprocess.run(
        ["git", "-C", clone, *settings, *arguments], check=True, capture_output=True, text=True
    ).stdout


def make_clone(folder, name, files, number=0):
    """Return a clone whose last commit but one has these files, and whose last has none."""
    require(shutil.which("git"), "git")
    clone = folder / "clones" / page_sets.SOURCES[name]["clones"][number]["repository"].partition("/")[2]
    write(clone, files)
    for step in (["init"], ["add", "-f", "."], ["commit", "-m", "pages"], ["rm", "-r", "."], ["commit", "-m", "none"]):
        git(clone, *step)
    return clone


def run(folder, *arguments):
    command = [sys.executable, page_sets.__file__, "--clones", "clones", "--corpus", "sets", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("name", REPOSITORIES)
def test_a_set_is_laid_out_from_its_commit(tmp_path, name):
    files, label, data = REPOSITORIES[name]
    clone = make_clone(tmp_path, name, files)
    if name == "dates":  # which leaves out the pages of `segments`
        make_clone(tmp_path, name, {"tests/evaldata.json": {OUT: {"file": "b.html"}}}, 1)
    done = run(tmp_path, name, "--commit", "HEAD~1", "--no-reference")
    assert (done.stdout, done.stderr) == (f"{name}: 1 pages, NOT the pages of the documented figures\n", "")
    assert rows(tmp_path / "sets" / name, "labels") == {label["id"]: {"encoding": "utf-8"} | label}
    assert page_bytes(tmp_path / "sets" / name, label["id"]) == data
    assert git(clone, "status", "--porcelain") == ""


def test_a_clone_without_the_pinned_commit_leaves_no_set(tmp_path):
    make_clone(tmp_path, "zyte", REPOSITORIES["zyte"][0])
    done = run(tmp_path, "zyte")
    assert done.returncode == 1 and "zyte: not laid out" in done.stderr and "4a3bc97" in done.stderr
    assert not list((tmp_path / "sets").iterdir())


def test_the_reference_is_that_of_readability_js(tmp_path):
    require(shutil.which("node") and os.environ.get("NODE_PATH"), "Node, with Readability.js and jsdom on NODE_PATH")
    make_clone(tmp_path, "mozilla", {"test/test-pages/news/source.html": NEWS.encode()})
    assert run(tmp_path, "mozilla", "--commit", "HEAD~1").returncode == 0
    answer = rows(tmp_path / "sets/mozilla", "reference")["news"]
    assert answer["readerable"] and answer["article"]["title"] == "Tide mill turns again after sixty years"


def test_the_verdict_tells_other_pages_from_other_labels(tmp_path):
    for name, text, data in (("same", "a", PAGE), ("labels", "b", PAGE), ("pages", "a", LATIN)):
        page_sets.write_set(tmp_path / name, [({"id": "1", "url": IN, "text": text}, data, "utf-8")])
    expected = page_sets.digest(tmp_path / "same")
    assert page_sets.verdict(tmp_path / "same", expected) == "as for the documented figures"
    assert "NOT their labels" in page_sets.verdict(tmp_path / "labels", expected)
    assert "NOT the pages" in page_sets.verdict(tmp_path / "pages", expected)


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_handbooks_come_from_packages(tmp_path, monkeypatch):
    html = "<p>Menu<main><h1>Mills</h1><p class=toc>Contents</p><p>Grain <b>is</b> ground <i>Grain</i></main>"
    control = b"Package: mill-doc\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n"
    write(tmp_path / "package", {"DEBIAN/control": control, "usr/share/doc/mill/a/b.html": html.encode()})
    subprocess.run(["dpkg-deb", "--nocheck", "--build", "package", "mill-doc_1_all.deb"], cwd=tmp_path, check=True)
    monkeypatch.setattr(handbooks, "PACKAGES", {"mill-doc": {"folder": "mill", "content": "main", "pages": "a/b"}})
    page_sets.lay_out("handbooks", tmp_path, tmp_path / "set", reference=True)
    label = rows(tmp_path / "set", "labels")["mill-doc-00"]
    assert (label["url"], label["with"]) == ("https://mill-doc.example/b.html", ["Grain", "ground"])
    assert label["text"].split() == ["Mills", "Contents", "Grain", "is", "ground", "Grain"]
    assert page_text(tmp_path / "set", label) == html


def test_details_come_from_offsets(tmp_path, monkeypatch):
    data = b"<h1>Miller</h1>\n<dl><dt>Pay</dt><dd>&pound;9  an hour</dd></dl><p>Grind. <a>Apply</a>"
    row = {"id": "a", "repo": "o/jobs", "commit": "HEAD~1", "path": "a.html", "url": IN, "encoding": "utf-8"}
    spans = {"facts": [[[7, 10], [10, 20]]], "body": [[[20, 26]]], "without": [[[27, 32]]]}
    write(tmp_path, {"labels.jsonl": row | spans})
    monkeypatch.setattr(details, "LABELS", tmp_path / "labels.jsonl")
    monkeypatch.setitem(page_sets.SOURCES, "details", {"clones": details.clones()})
    make_clone(tmp_path, "details", {"a.html": data})
    page_sets.lay_out("details", tmp_path / "clones", tmp_path / "set", reference=False)
    passages = {"facts": ["Pay £9 an hour"], "body": ["Grind."], "without": ["Apply"]}
    assert rows(tmp_path / "set", "labels") == {"a": row | passages}


def test_the_labels_of_details_hold_no_text_of_their_pages():
    spans = [span for row in details.labels() for key in details.PASSAGES for each in row[key] for span in each]
    assert spans and all(start < end and type(start) is type(end) is int for start, end in spans)
