"""Lays out the page sets from their public sources, as docs/page-sets.md describes.

usage: page_sets.py [SET ...] [--clones DIR] [--corpus DIR] [--commit REV] [--no-reference]
"""

import argparse
import gzip
import hashlib
import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path

from corpus import CORPUS, Row, page_bytes, page_text, rows
from sets import details, handbooks, repositories

REFERENCE = Path(__file__).resolve().parent.parent / "reference.js"


SOURCES = tomllib.loads((Path(__file__).parent / "sets" / "sources.toml").read_text("utf-8"))
SOURCES["details"]["clones"] = details.clones()


def check_out(clones: Path, target: Path, repository: str, commit: str, paths: list[str]) -> None:
    """Write the files that the clone has at this commit. `git archive` would fail on a partial one."""
    clone = clones / repository.partition("/")[2]
    if not clone.exists():
        subprocess.run(["git", "clone", "--no-checkout", f"https://github.com/{repository}", clone], check=True)
    git = ["git", "-C", clone]
    listing = subprocess.run([*git, "ls-tree", "-rz", commit, *paths], capture_output=True, check=True).stdout
    with subprocess.Popen([*git, "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        for entry in listing.decode().split("\0")[:-1]:
            info, name = entry.split("\t", 1)
            if "_files/" in name:  # the pictures and scripts that a browser saved with a page
                continue
            reader.stdin.write(f"{info.split()[2]}\n".encode())
            reader.stdin.flush()
            if (size := reader.stdout.readline().split()[-1]) != b"missing":
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                (target / name).write_bytes(reader.stdout.read(int(size) + 1)[:-1])


def write_rows(folder: Path, name: str, found: Iterable[Row]) -> None:
    lines = "".join(json.dumps(row) + "\n" for row in found)
    (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def write_set(folder: Path, pages: Iterable[tuple[Row, bytes, str]]) -> None:
    (folder / "pages").mkdir(parents=True)
    labels = []
    for label, data, encoding in pages:
        if not (repositories.host(label["url"]) and label["url"].startswith("http")):
            label["url"] = f"https://page-{label['id']}.example/"
        (folder / "pages" / f"{label['id']}.html.gz").write_bytes(gzip.compress(data, mtime=0))
        labels.append(label | {"encoding": encoding})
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


def lay_out(name: str, clones: Path, folder: Path, *, reference: bool, commit: str | None = None) -> None:
    """The folder appears only when the set is whole."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        files, built = Path(scratch, "files").resolve(), Path(scratch, "set")
        files.mkdir()
        for clone in SOURCES[name]["clones"]:
            check_out(clones, files, **clone | ({"commit": commit} if commit else {}))
        if name == "handbooks":
            handbooks.unpack(clones, files)
        own = {"details": details, "handbooks": handbooks}.get(name)
        write_set(built, own.read(files) if own else getattr(repositories, name)(files, held=False))
        if reference and SOURCES[name].get("has_reference"):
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
        folder = args.corpus / name
        try:
            if not folder.exists():
                lay_out(name, clones, folder, reference=not args.no_reference, commit=args.commit)
            print(f"{name}: {len(rows(folder, 'labels'))} pages, {verdict(folder, SOURCES[name]['digest'])}")
        except (OSError, LookupError, ValueError, subprocess.CalledProcessError) as error:
            print(f"{name}: not laid out: {type(error).__name__}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
