"""Pictures: their real addresses, those that only decorate or hold a place, and each of them once."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile
from urllib.parse import unquote

from .._dom import js
from .._dom.node import Node, add_subtrees, subtree
from .._dom.reading import short_text
from .._dom.regexes import pattern
from .._dom.tags import CELLS, names
from .._dom.trace import Verdict
from .._markup.names import Attributes, Stems, Words, split_name
from .editing import Tree
from .formulas import is_picture_of_tex

PICTURE_BOX = Words("bild figure foto gallery image img media photo pic picture")
GALLERY = Words("carousel fotorama galerie galleria gallery lightbox slick slider slides slideshow splide swiper")
CLONE = Words("clone cloned duplicate")
THUMBNAIL = Words("thumb thumbnail thumbnails thumbs")
DARK_VARIANT = Words("dark")
PREVIEW = Words("blur blurred blurup lqip placeholder preview", THUMBNAIL)
LAZY = Stems("lazy")

_DECORATION = Stems(r"avatar|\bicon|\blogo|badge|spinner|tracking")
_SMALLEST, _PIXEL = 60, 3  # pixels
_TINY = pattern(r"(?<![\w-])(?:(?:width|height) ?: ?[012](?:px)?(?![\w.%])|left ?: ?-\d{4})")
# The words of a placeholder's name. The vague ones count only beside another.
_VAGUE = names("black dark dot empty gray grey image img light load no photo px white x")
_BLANK = _VAGUE | names("blank clear lazy lazyload loading pixel spacer trans transparent")
_PLACEHOLDER = pattern(r"placeholder|/(?:1x1|empty|gr[ae]y|no[-_]?(?:image|img|photo))\.\w+\Z")
# These belong in a text, but cannot stand for it.
_NO_LEAD = Stems("logo|avatar|icon|emoji|smil|author|badge")
_SMALLEST_LEAD = 150
_STAND_IN_NAME = pattern(
    r"(?<![a-z])(?:(?:site|brand|og)?logos?|(?:fav|apple-touch-)?icons?|(?:gr)?avatars?|fallback"
    r"|default(?:[-_]?(?:og|image|img|share|social|thumb\w*))?)(?![a-z])"
)
_STAND_IN_FOLDER = pattern(r"/(?:logos?|icons?|avatars?|badges?|emojis?|smilies)/|gravatar\.com/")
_WORD = pattern("[a-z]{3,}")
_LONGEST_STAND_IN_NAME = 5  # in words: a longer name tells of a story, which may be about a logo

_LAZY_NAME = pattern(
    r"data-(?:[a-z]+-)*(?:src|original|lazy|lazyload|echo|url|image|img|full|hi-?res)(?:-(?:src|url))?"
)
_LAZY_SET = pattern(r"data-(?:[a-z]+-)*(?:srcset|original-set)")
_USUAL_NAMES = ("data-src", "data-lazy-src", "data-original")
_ADDRESS = pattern(r"(?!data:)[^\s{}\[\]<>\"./]*+[./][^\s{}<>\"]++")
_NO_ADDRESS = ("alt", "class", "id", "onerror", "src", "style", "title")
_PICTURE_FILE = pattern(r"\.(?:avif|gif|jpe?g|png|svg|webp)(?![a-z0-9])", re.IGNORECASE)
_LONGEST_NAME = 40
_CANDIDATE = pattern(r"[\s,]*+(\S*[^\s,])(?:,++|([^,]*+))")
_DESCRIPTOR = pattern(r"([0-9]{1,6}(?:\.[0-9]{1,6})?)([wx])")
_MIN_WIDTH = pattern(r"min-width: ?([0-9]{1,5})")
_MOST_SOURCES = 20
_LONGEST_ADDRESS = 300  # that is searched for a name

_SIZE = pattern(
    r"[-_/.@](?:[0-9]{2,4}(?:x[0-9]{0,4}|w)|[23]x|thumb(?:nail)?s?|small|medium|large|full|scaled|social|share|og)"
    r"(?![a-z0-9])|[?&](?:w|h|width|height|size|resize|fit|q|quality)=[^&]*+"
)
_SMALL = pattern(r"thumb|small|(?<![0-9])[0-9]{2,3}x[0-9]{2,3}(?![0-9])|[?&](?:w|width)=[0-9]{2,3}(?![0-9])")
_NUMBER = pattern("[0-9]{1,5}")
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_ID = pattern(rf"{_UUID}|[0-9a-f]{{12,}}")
# "mill-race.jpg" is one picture in any folder and format, and "original.jpg" is not.
_TELLING_NAME = pattern(
    rf".*?({_UUID}|(?=[0-9]*[a-f])[0-9a-f]{{24,}}).*|([0-9]{{8,}})"
    r"|(?!(?:original|image|img|photo|picture|file|\w*default)\.)(.{3,}?)(?:\.(?:avif|gif|jpe?g|png|webp))+"
)
_SLIDE_DEPTH = 4
_LONGEST_CAPTION = 300

_REPEAT = Verdict("repeat", "a picture that the gallery has already")


def _is_smaller(image: Attributes, pixels: int) -> bool:
    sides = [
        js.parse_int(side)
        for name in ("width", "height")
        if (side := image.get(name, ""))[:1].isdigit() and "%" not in side
    ]
    # A picture that a script loads may wait as one pixel.
    is_waiting = max(sides, default=0) == 1 and any(
        name.startswith("data-") and "/" in value for name, value in image.items()
    )
    return any(0 < side < pixels for side in sides) and not is_waiting


def is_decoration(image: Attributes, parent_tag: str) -> bool:
    """Tell whether a picture is an icon, a logo or an avatar."""
    file = image.get("src", "").partition("?")[0]
    is_sign = file.endswith(".svg") if parent_tag == "button" else file.endswith(("logo.svg", "logo.png"))
    is_formula = "=" in image.get("alt", "") or is_picture_of_tex(image)  # which is one line high
    return not is_formula and (is_sign or _is_smaller(image, _SMALLEST) or _DECORATION.fit(image))


def is_unseen(image: Attributes) -> bool:
    """Tell whether a picture is a counter's pixel, or only holds the place of another."""
    if image.get("srcset", ""):
        return False
    is_blank = _is_named_blank(image.get("src", "")) and " " not in image.get("alt", "").strip()
    is_nothing = image.get("width", "") == image.get("height", "") == "0"
    is_pixel = (is_nothing or _is_smaller(image, _PIXEL)) and not image.get("alt", "").strip()
    return is_blank or is_pixel or bool(_TINY.search(image.get("style", "")[:300]))


def may_lead(image: Attributes) -> bool:
    """Tell whether a picture could stand for its page."""
    return not (_is_smaller(image, _SMALLEST_LEAD) or _NO_LEAD.fit(image))


def is_stand_in(address: str) -> bool:
    """Tell whether an address is that of a logo, or of the picture that a site shows where it has none."""
    path = address.partition("?")[0].lower()
    name = path.rstrip("/").rpartition("/")[2].rpartition(".")[0] or path.rpartition("/")[2]
    is_short = len(_WORD.findall(name)) <= _LONGEST_STAND_IN_NAME
    is_named_so = path.endswith(".ico") or _STAND_IN_FOLDER.search(path) or (is_short and _STAND_IN_NAME.search(name))
    return bool(is_named_so) or is_placeholder(address)


def is_placeholder(address: str) -> bool:
    """`lazy-load.gif` only holds the place of a picture, and `lazy-susan.jpg` does not."""
    address = address.strip()[:_LONGEST_ADDRESS]
    return not address or address.lower().startswith(("data:", "about:")) or _is_named_blank(address)


def _is_named_blank(address: str) -> bool:
    path = "/" + address[:_LONGEST_ADDRESS].partition("?")[0]
    words = set(split_name(path.rpartition("/")[2].partition(".")[0]))
    return (words <= _BLANK and not words <= _VAGUE) or _PLACEHOLDER.search(path.lower()) is not None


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


def drop_repeated_pictures(tree: Tree) -> None:
    images = tree.tagged("img")
    if len(images) < 2:
        return
    for pair in pairwise(images):
        _drop_variant(pair, tree)
    shown = images[0]
    for image in images[1:]:
        shown = _without_preview(shown, image, tree)
    seen: set[Node] = set()
    for gallery in tree.named(GALLERY):
        if gallery not in seen:
            seen.update(inner := subtree(gallery))
            _drop_clones(inner, tree)
            _drop_repeats([node for node in inner if node.tag == "img" and not _is_a_sign(node, tree)], tree)


def _drop_clones(gallery: list[Node], tree: Tree) -> None:
    """A slide that is named a clone is one if the other slides have its pictures and its text."""
    clones = [node for node in gallery[1:] if node.tag and CLONE.fit(node.attrs)]
    cloned = add_subtrees(clones, set())
    others = _contents(node for node in gallery if node not in cloned)
    for slide in clones:
        if tree.parents.get(slide) not in cloned and (own := _contents(subtree(slide))) <= others:
            tree.drop(slide, _REPEAT, repeats=" ".join(own))


def _contents(nodes: Iterable[Node]) -> set[str]:
    found = set()
    for node in nodes:
        found.update([child.strip() for child in node.children if isinstance(child, str)])
        found.add(node.attrs.get("src", "") if node.tag == "img" else "")
    return found


def _drop_variant(pair: tuple[Node, Node], tree: Tree) -> None:
    first, second = pair
    alt = first.attrs.get("alt")
    if alt and alt == second.attrs.get("alt") and first.tag and tree.parents[first] is tree.parents[second]:
        for image in reversed(pair):
            if DARK_VARIANT.fit(image.attrs) or "dark" in image.attrs.get("src", "").partition("#")[2]:
                tree.drop(image)
                return


def identity_of(address: str) -> str:
    """Return what all sizes and formats of a picture have in common."""
    path = _SIZE.sub("", unquote(address.partition("?")[0]).lower())
    name = _TELLING_NAME.fullmatch(path.rpartition("/")[2][-200:])
    return name[name.lastindex or 0] if name else _SIZE.sub("", address)


def may_be_same(one: str, other: str) -> bool:
    """An id in a folder may also be an album's, so no picture is dropped for this."""
    ids = [set(_ID.findall("/".join(each.partition("?")[0].split("/")[3:][-3:]))) for each in (one, other)]
    return identity_of(one) == identity_of(other) or not ids[0].isdisjoint(ids[1])


def _without_preview(first: Node, second: Node, tree: Tree) -> Node:
    """Of two sizes of one picture in one frame, drop the smaller. Return the one that stays, or else the second."""
    alts = {image.attrs.get("alt", "") for image in (first, second)} - {""}
    around = {image: tree.around(image, _SLIDE_DEPTH) for image in (first, second)}
    frame = next((box for box in around[first] if box in around[second]), None)
    if not (first.tag and second.tag) or frame is None or len(alts) > 1 or _is_a_sign(first, tree):
        return second
    previews = {
        image
        for image, boxes in around.items()
        if any(PREVIEW.fit(each.attrs) for each in (image, *takewhile(lambda box: box is not frame, boxes)))
    }
    is_same = identity_of(first.attrs.get("src", "")) == identity_of(second.attrs.get("src", "")) or (
        len(previews) == 1 and first.attrs.get("alt") == second.attrs.get("alt") and alts
    )
    if not is_same or (tree.size(frame) and frame.tag != "figure"):
        return second

    def size(image: Node) -> tuple[bool, bool, list[int]]:
        source = image.attrs.get("src", "")[:500]
        return image not in previews, not _SMALL.search(source), list(map(int, _NUMBER.findall(source)))

    smaller, larger = sorted((second, first), key=size)
    tree.drop(smaller)
    return larger


def _is_a_sign(image: Node, tree: Tree) -> bool:
    """A picture in a sentence or a cell may rightly be there many times."""
    boxes = tree.around(image, 2)
    if not boxes or any(box.tag in CELLS for box in boxes):
        return True
    return any(isinstance(child, str) and child.strip() for child in boxes[0].children[:_SLIDE_DEPTH])


def _drop_repeats(images: list[Node], tree: Tree) -> None:
    held = Counter(box for image in images for box in tree.around(image, _SLIDE_DEPTH))
    alike: dict[str, dict[Node, Node]] = {}
    for image in images:
        slide = [image, *takewhile(lambda box: held[box] == 1, tree.around(image, _SLIDE_DEPTH))][-1]
        # The slides of a gallery may have one name, each in a folder of its own.
        alike.setdefault(_SIZE.sub("", image.attrs.get("src", "").lower()), {})[image] = slide
    for address, slides in alike.items():
        if address and len(slides) > 1:
            _keep_one(slides, tree)


def _keep_one(slides: dict[Node, Node], tree: Tree) -> None:
    """Keep the place that has a caption, and the address that is no thumbnail's."""
    captions = {image: short_text(slide, _LONGEST_CAPTION) for image, slide in slides.items()}
    by_size = sorted(slides, key=lambda image: _is_thumbnail(image, tree))
    kept = next((image for image in by_size if captions[image] != ""), by_size[0])
    kept.attrs = by_size[0].attrs
    for image, slide in slides.items():
        if image is not kept:
            says_no_more = captions[image] is not None and captions[image] in ("", captions[kept])
            tree.drop(slide if says_no_more else image, _REPEAT, repeats=captions[kept] or "")


def _is_thumbnail(image: Node, tree: Tree) -> bool:
    is_in_strip = any(THUMBNAIL.fit(node.attrs) for node in (image, *tree.around(image, _SLIDE_DEPTH)))
    return is_in_strip or _SMALL.search(image.attrs.get("src", "")) is not None
