"""Lays out the page sets from their public sources, as docs/page-sets.md describes.

usage: page_sets.py [SET ...] [--clones DIR] [--corpus DIR] [--commit REV] [--no-reference]
"""

import argparse
import gzip
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from corpus import CORPUS, Row, page_bytes, page_text, rows
from sets import handbooks, repositories
from sets.repositories import Page

REFERENCE = Path(__file__).resolve().parent.parent / "reference.js"


class Source(NamedTuple):
    read: Callable[[Path], Iterator[Page]]
    digest: str  # of the set on which the documented figures were measured
    repository: str = ""  # on GitHub; none for Debian's packages
    commit: str = ""
    paths: tuple[str, ...] = ()
    has_reference: bool = False


SOURCES = {
    "mozilla": Source(
        repositories.mozilla, "ca162d0e-4acc48b7", "mozilla/readability", "ab4027a", ("test/test-pages",), True
    ),
    "wcxb": Source(
        repositories.wcxb,
        "d81ed6ea-f6b5ff38",
        "Murrough-Foley/web-content-extraction-benchmark",
        "c039d5e",
        ("dev",),
        True,
    ),
    "zyte": Source(
        repositories.zyte,
        "e7ac0823-4299a485",
        "scrapinghub/article-extraction-benchmark",
        "4a3bc97",
        ("ground-truth.json", "html"),
        True,
    ),
    "segments": Source(repositories.segments, "1337b539-b1b66b49", "adbar/trafilatura", "e90b0ef5", ("tests",), True),
    "fundus": Source(
        repositories.fundus, "cc9be0a0-b9f361a3", "flairNLP/fundus", "18da6e53", ("tests/resources/parser/test_data",)
    ),
    "harvest": Source(repositories.harvest, "13fd3050-004c48c8", "fhgr/harvest", "f778b0a", ("corpus/goldDocuments",)),
    "autopager": Source(
        repositories.autopager, "aacdbd2a-b627963f", "TeamHG-Memex/autopager", "2f088c7", ("autopager/data",)
    ),
    "magic": Source(repositories.magic, "1fe0a486-8db7c0d9", "opendatalab/magic-html", "47d4a7f", ("benchmark/data",)),
    "handbooks": Source(handbooks.read, "ea7cca7f-a90058b9"),
}


def check_out(source: Source, clones: Path, target: Path) -> None:
    """Copy the source's files at its commit. A clone that is there already keeps its branch and its changes."""
    clone = clones / source.repository.partition("/")[2]
    if not clone.exists():
        url = f"https://github.com/{source.repository}"
        subprocess.run(["git", "clone", "--filter=blob:none", "--no-checkout", url, clone], check=True)
    git = ["git", "-C", clone, "-c", "core.autocrlf=false", "--work-tree", target]
    own_index = os.environ | {"GIT_INDEX_FILE": str(target / "index")}
    subprocess.run([*git, "checkout", "-q", source.commit, "--", *source.paths], check=True, env=own_index)


def write_rows(folder: Path, name: str, found: Iterable[Row]) -> None:
    lines = "".join(json.dumps(row) + "\n" for row in found)
    (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def write_set(folder: Path, pages: Iterable[Page]) -> None:
    (folder / "pages").mkdir(parents=True)
    labels = []
    for label, data in pages:
        (folder / "pages" / f"{label['id']}.html.gz").write_bytes(gzip.compress(data, mtime=0))
        labels.append({"encoding": "utf-8"} | label)
    if not labels:
        raise ValueError("its source holds no pages where they were expected")
    write_rows(folder, "labels", labels)


def write_reference(folder: Path) -> None:
    """Store what Readability.js returns. A page on which jsdom throws has no row."""
    labels = rows(folder, "labels").values()
    pages = "".join(json.dumps({"id": x["id"], "url": x["url"], "html": page_text(folder, x)}) + "\n" for x in labels)
    answers = subprocess.run(["node", REFERENCE], input=pages.encode(), stdout=subprocess.PIPE, check=True).stdout
    write_rows(folder, "reference", (row for row in map(json.loads, answers.splitlines()) if "error" not in row))


def digest(folder: Path) -> str:
    """Return "PAGES-LABELS": a short hash of each."""
    pages, labels = hashlib.sha256(), hashlib.sha256()
    for key, label in sorted(rows(folder, "labels").items()):
        pages.update(page_bytes(folder, key))
        labels.update(json.dumps(label, sort_keys=True).encode())
    return f"{pages.hexdigest()[:8]}-{labels.hexdigest()[:8]}"


def verdict(folder: Path, expected: str) -> str:
    (pages, labels), (expected_pages, expected_labels) = digest(folder).split("-"), expected.split("-")
    if pages != expected_pages:
        return "NOT the pages of the documented figures"
    return (
        "as for the documented figures" if labels == expected_labels else "the documented pages, but NOT their labels"
    )


def lay_out(source: Source, clones: Path, folder: Path, *, reference: bool) -> None:
    """The folder appears only when the set is whole."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        files, built = Path(scratch, "files").resolve(), Path(scratch, "set")
        files.mkdir()
        if source.repository:
            check_out(source, clones, files)
        else:
            handbooks.unpack(clones, files)
        write_set(built, source.read(files))
        if reference and source.has_reference:
            write_reference(built)
        built.rename(folder)


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    cli.add_argument("sets", nargs="*", metavar="SET", help=f"of {', '.join(SOURCES)}; default: all")
    cli.add_argument("--corpus", type=Path, default=CORPUS, help="where the sets go; default: %(default)s")
    cli.add_argument("--clones", type=Path, help="where clones and .deb files are or go; default: CORPUS/clones")
    cli.add_argument("--commit", metavar="REV", help="read this commit instead of the pinned one")
    cli.add_argument("--no-reference", action="store_true", help="do without Node, and so without the parity tests")
    args = cli.parse_args()
    if unknown := set(args.sets) - set(SOURCES):
        cli.error(f"no such set: {', '.join(sorted(unknown))}")
    clones = args.clones or args.corpus / "clones"
    for folder in (args.corpus, clones):
        folder.mkdir(parents=True, exist_ok=True)
    status = 0
    for name in args.sets or SOURCES:
        source, folder = SOURCES[name], args.corpus / name
        try:
            if not folder.exists():
                lay_out(
                    source._replace(commit=args.commit or source.commit),
                    clones,
                    folder,
                    reference=not args.no_reference,
                )
            print(f"{name}: {len(rows(folder, 'labels'))} pages, {verdict(folder, source.digest)}")
        except (OSError, LookupError, ValueError, subprocess.CalledProcessError) as error:
            print(f"{name}: not laid out: {type(error).__name__}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
