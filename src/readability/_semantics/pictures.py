"""The real addresses of pictures."""

import re
from collections.abc import Iterator

from .._dom.node import Node
from .._dom.patterns import pattern

_LAZY_NAME = pattern(
    r"data-(?:[a-z]+-)*(?:src|original|lazy|lazyload|echo|url|image|img|full|hi-?res)(?:-(?:src|url))?"
)
_LAZY_SET = pattern(r"data-(?:[a-z]+-)*(?:srcset|original-set)")
_USUAL_NAMES = ("data-src", "data-lazy-src", "data-original")
_ADDRESS = pattern(r"(?!data:)[^\s{}\[\]<>\"./]*+[./][^\s{}<>\"]++")
_NO_ADDRESS = ("alt", "class", "id", "onerror", "src", "style", "title")
_PICTURE_FILE = pattern(r"\.(?:avif|gif|jpe?g|png|svg|webp)(?![a-z0-9])", re.IGNORECASE)
_LONGEST_NAME = 40
_PLACEHOLDER = pattern(
    r"(?<![a-z])(?:blank|spacer|placeholder|pixel|lazy(?:load)?|loading|transparent|empty|gr[ae]y\.|1x1)"
)
_CANDIDATE = pattern(r"[\s,]*+(\S*[^\s,])(?:,++|([^,]*+))")
_DESCRIPTOR = pattern(r"([0-9]{1,6}(?:\.[0-9]{1,6})?)([wx])")
_MIN_WIDTH = pattern(r"min-width: ?([0-9]{1,5})")
_MOST_SOURCES = 20
_LONGEST_ADDRESS = 300  # that is searched for a name


def is_placeholder(src: str) -> bool:
    src = src.strip()[:_LONGEST_ADDRESS].lower()
    return not src or src.startswith(("data:", "about:")) or _PLACEHOLDER.search(src) is not None


def _is_picture_file(value: str) -> bool:
    return bool(_ADDRESS.fullmatch(value) and _PICTURE_FILE.search(value[:1000])) and not is_placeholder(value)


def load_lazy_image(attrs: dict[str, str]) -> None:
    """Give an `<img>`, `<source>` or `<iframe>` the address that a script would have given it."""
    is_waiting = is_placeholder(attrs.get("src", ""))
    for name, value in [(name, value.strip()) for name, value in attrs.items() if name.startswith("data-")]:
        if len(name) > _LONGEST_NAME or not value:
            continue
        if _LAZY_SET.fullmatch(name):
            attrs["srcset"] = value
        elif (name in _USUAL_NAMES or (is_waiting and _LAZY_NAME.fullmatch(name))) and _ADDRESS.fullmatch(value):
            attrs["src"], is_waiting = value, False
    if is_waiting and "srcset" not in attrs:  # then any attribute may have it, if it names a picture's file
        others = (value.strip() for name, value in attrs.items() if name not in _NO_ADDRESS)
        if found := next((each for each in others if _is_picture_file(each)), ""):
            attrs["src"] = found
    if attrs.get("srcset", "").startswith("data:"):
        del attrs["srcset"]


def largest_source(image: Node, parent: Node) -> str:
    """Return the address of the largest picture that `src`, `srcset` and a `<picture>` around them offer."""
    src = image.attrs.get("src", "").strip()
    if "srcset" not in image.attrs and parent.tag != "picture":
        return src
    # Of two that are as large, the first wins.
    offers = [] if is_placeholder(src) else [((False, 1.0), src)]
    offers += _candidates(image.attrs.get("srcset", ""), 1)
    for source in _sources(image, parent):
        wide = _MIN_WIDTH.search(media := source.attrs.get("media", ""))
        is_for_phones = "max-width" in media and not wide and offers
        if "dark" not in media and not is_for_phones:
            offers += _candidates(source.attrs.get("srcset", ""), int(wide[1]) if wide else 1)
    stated = {url: size for size, url in offers}  # a `srcset` knows the size of `src` better
    return max(stated, key=stated.__getitem__, default=src)


def _sources(image: Node, parent: Node) -> list[Node]:
    """The sources of a `<picture>` are those of its first image alone."""
    inside = [child for child in parent.children[: 2 * _MOST_SOURCES] if isinstance(child, Node)]
    if parent.tag != "picture" or next((node for node in inside if node.tag == "img"), None) is not image:
        return []
    return [node for node in inside if node.tag == "source"]


def _candidates(srcset: str, screen: int) -> Iterator[tuple[tuple[bool, float], str]]:
    """Yield each address with its size: a stated width, which counts first, or its density times the screen's width."""
    for url, descriptors in _CANDIDATE.findall(srcset.rstrip(", \t\n\r\f")):
        if not url.startswith("data:"):
            found = _DESCRIPTOR.search(descriptors)
            number, is_width = (float(found[1]), found[2] == "w") if found else (1, False)
            yield (is_width, number if is_width else number * screen), url
