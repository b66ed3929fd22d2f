"""The lead picture: the one that the page declares, unless that is a logo or a stand-in; else the first in the text."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..._constructs.pictures import is_stand_in, largest_source, load_lazy_image, may_be_same, may_lead
from ..._dom.node import Element, Node
from ..._dom.page import tag_name
from ..declared.head import from_meta
from ..declared.items import types_of
from .evidence import Evidence, Found

_TAGS = ("og:image", "og:image:secure_url", "og:image:url", "twitter:image", "twitter:image:src", "image")
_MOST_OFFERS = 40
_MOST_PICTURES = 10


def address_of(image: Element) -> str:
    """Return the largest source of a picture, even if a script was to load it."""
    node, holder = Node("img", dict(image.items()), []), Node("p", {}, [])
    load_lazy_image(node.attrs)
    if (parent := image.getparent()) is not None and tag_name(parent) == "picture":
        holder.tag = "picture"
        for source in islice(parent.iter("{*}source"), _MOST_PICTURES):
            load_lazy_image(attrs := dict(source.items()))
            holder.children.append(Node("source", attrs, []))
    holder.children.append(node)
    return largest_source(node, holder)


def _shown(evidence: Evidence) -> Iterator[str]:
    kept = (block for block in evidence.sheet.flow if block.images and block.kept)
    images = (image for block in kept for item in block.items for image in item.iter("{*}img", "{*}amp-img"))
    leading = [image for image in islice(images, _MOST_PICTURES) if may_lead(image)]
    name = "" if evidence.is_written else evidence.sheet.title  # which a thing's photograph bears, and no seal does
    return map(address_of, sorted(leading, key=lambda image: name not in image.get("alt", "")))


def _declared(evidence: Evidence) -> Iterator[Found[str]]:
    head = evidence.head
    for key in _TAGS:
        for place, address in enumerate(head.meta_addresses(key)):
            if not key.startswith("og") or may_lead(head.picture_sizes[place]):
                yield Found(address, from_meta(key))
    for work, source in chain(evidence.json_ld(), evidence.microdata()):
        for key in ("image", "primaryImageOfPage", "thumbnailUrl"):
            yield from (Found(address, source) for address in head.graph.addresses(work, key))
    yield from (Found(address, 'the link "image_src"') for address in head.links("image_src"))


def _logos(evidence: Evidence) -> set[str]:
    graph = evidence.head.graph
    owners = [item for item in evidence.head.items if any(kind.endswith("organization") for kind in types_of(item))]
    owners += [owner for work in evidence.head.works[:1] for owner in graph.values(work, "publisher")]
    return {address for owner in owners if isinstance(owner, dict) for address in graph.addresses(owner, "logo")}


def find_picture(evidence: Evidence) -> Found[str]:
    logos = _logos(evidence)

    def first(offers: Iterable[Found[str]]) -> Found[str]:
        for href, source in islice(offers, _MOST_OFFERS):
            address = evidence.head.addresses.resolve(href)
            if address and href not in logos and not is_stand_in(address):
                return Found(address, source)
        return Found("", "")

    declared = first(_declared(evidence))
    shown = first(Found(address, "the first picture of the text") for address in _shown(evidence))
    # What is declared for sharing is often cropped, or stamped with the site's name.
    return shown if not declared.value or may_be_same(declared.value, shown.value) else declared
