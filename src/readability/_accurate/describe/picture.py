"""The lead picture: the one that the page declares, unless that is a logo or a stand-in; else the first in the text."""

import re
from collections.abc import Iterator
from itertools import islice

from ..._dom.node import Element
from .elements import names_of
from .evidence import Evidence, Found, from_meta
from .schema import types_of

_TAGS = ("og:image", "og:image:secure_url", "og:image:url", "twitter:image", "twitter:image:src", "image")
_STAND_IN = re.compile(
    r"(?<![a-z])(?:(?:site|brand|og)?logos?|(?:fav|apple-touch-)?icons?|(?:gr)?avatars?|placeholder|fallback|blank"
    r"|spacer|pixel|no[-_]?(?:image|img|photo)|default(?:[-_]?(?:og|image|img|share|social|thumb\w*))?)(?![a-z])"
)
_LONGEST_STAND_IN_NAME = 5  # in words: a longer name tells of a story, which may be about a logo
_STAND_IN_FOLDER = re.compile(r"/(?:logos?|icons?|avatars?|emojis?|smilies)/|gravatar\.com/")
_SOURCES = ("data-src", "data-lazy-src", "data-original", "src")
_SMALLEST_SIDE = 150  # in pixels
_MOST_PICTURES = 10


def _is_stand_in(address: str) -> bool:
    path = address.partition("?")[0].lower()
    name = path.rstrip("/").rpartition("/")[2].rpartition(".")[0] or path.rpartition("/")[2]
    is_short = len(re.findall("[a-z]{3,}", name)) <= _LONGEST_STAND_IN_NAME
    return bool(path.endswith(".ico") or _STAND_IN_FOLDER.search(path) or (is_short and _STAND_IN.search(name)))


def _is_small(*sides: str) -> bool:
    return any(side.isascii() and side.isdigit() and 0 < int(side[:6]) < _SMALLEST_SIDE for side in sides)


def _shown(evidence: Evidence) -> Iterator[Element]:
    kept = (block for block in evidence.sheet.flow if block.kept and block.images)
    images = (image for block in kept for item in block.items for image in item.iter("{*}img", "{*}amp-img"))
    for image in islice(images, _MOST_PICTURES):
        if not _is_small(image.get("width", ""), image.get("height", "")) and not _STAND_IN.search(
            names_of(image).replace("placeholder", "")
        ):
            yield image


def _candidates(evidence: Evidence) -> Iterator[Found[str]]:
    head = evidence.head
    for key in _TAGS:
        if not (key.startswith("og") and _is_small(head.meta("og:image:width"), head.meta("og:image:height"))):
            yield from (Found(address, from_meta(key)) for address in head.meta_addresses(key))
    for works in (evidence.json_ld(), evidence.microdata()):
        for work, source in works:
            for key in ("image", "primaryImageOfPage", "thumbnailUrl"):
                yield from (Found(address, source) for address in head.graph.addresses(work, key))
    yield from (Found(address, 'the link "image_src"') for address in head.links("image_src"))
    for image in _shown(evidence):
        yield from (Found(address, "the first picture of the text") for key in _SOURCES if (address := image.get(key)))


def _logos(evidence: Evidence) -> set[str]:
    graph = evidence.head.graph
    owners = [item for item in evidence.head.items if any(kind.endswith("organization") for kind in types_of(item))]
    owners += [owner for work in evidence.head.works[:1] for owner in graph.values(work, "publisher")]
    return {address for owner in owners if isinstance(owner, dict) for address in graph.addresses(owner, "logo")}


def find_picture(evidence: Evidence) -> Found[str]:
    logos = _logos(evidence)
    for href, source in islice(_candidates(evidence), _MOST_PICTURES * len(_SOURCES)):
        address = evidence.head.addresses.resolve(href)
        if address and href not in logos and not _is_stand_in(address):
            return Found(address, source)
    return Found("", "")
