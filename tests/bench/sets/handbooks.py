"""The `handbooks` set: pages of the manuals that Debian 12 ships, labelled by their generators' own markup."""

import copy
import re
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path

import lxml.html

from .repositories import tree

PACKAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
NAVIGATION = ".toc, .toctree-wrapper, #quickview, .toplang, .footnote-reference, button"
HEADINGS = "h1, h2"
FEWEST_LETTERS = 4  # a shorter text would be found somewhere by chance


def unpack(debs: Path, target: Path) -> None:
    for package in PACKAGES:
        if not any(debs.glob(f"{package}_*.deb")):
            subprocess.run(["apt-get", "download", package], cwd=debs, check=True)
        subprocess.run(["dpkg-deb", "--extract", max(debs.glob(f"{package}_*.deb")), target], check=True)


def read(top: Path) -> Iterator[tuple[dict, bytes, str]]:
    for package, about in PACKAGES.items():
        for number, name in enumerate(about["pages"].split()):
            path = top / "usr/share/doc" / about["folder"] / f"{name}.html"
            data = path.read_bytes()
            content = tree(data.decode()).cssselect(about["content"])[0]
            label = {
                "id": f"{package}-{number:02}",
                "url": f"https://{package.replace('.', '-')}.example/{path.name}",
                "type": package,
                "text": " ".join(content.itertext()),
                "with": passages(copy.deepcopy(content)),
            }
            yield label, data, "utf-8"


def passages(content: lxml.html.HtmlElement) -> list[str]:
    """Return each text that must be kept, once: all but the headline and the means of navigation."""
    for element in [*content.cssselect(HEADINGS)[:1], *content.cssselect(NAVIGATION)]:
        element.drop_tree()
    texts = (" ".join(text.split()) for text in content.itertext())
    return [text for text in dict.fromkeys(texts) if len(re.findall(r"\w", text)) >= FEWEST_LETTERS]
