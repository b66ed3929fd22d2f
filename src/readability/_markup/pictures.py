"""Pictures: galleries, and those that only decorate."""

from .._dom import js
from .._dom.patterns import pattern
from .formulas import is_picture_of_tex
from .names import Attributes, Stems, Words, split_name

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
_BLANK = frozenset("blank clear dot image img lazy lazyload pixel placeholder px spacer trans transparent x".split())
_VAGUE = frozenset(("clear", "dot", "image", "img", "px", "x"))
_COLOURS = frozenset("black dark gray grey light white".split())
# These belong in a text, but cannot stand for it.
_NO_LEAD = Stems("logo|avatar|icon|emoji|smil|author")
_SMALLEST_LEAD = 150
_STAND_IN_NAME = pattern(
    r"(?<![a-z])(?:(?:site|brand|og)?logos?|(?:fav|apple-touch-)?icons?|(?:gr)?avatars?|placeholder|fallback"
    r"|no[-_]?(?:image|img|photo)|default(?:[-_]?(?:og|image|img|share|social|thumb\w*))?)(?![a-z])"
    r"|\A(?:blank|spacer|pixel)\Z"
)
_STAND_IN_FOLDER = pattern(r"/(?:logos?|icons?|avatars?|emojis?|smilies)/|gravatar\.com/")
_WORD = pattern("[a-z]{3,}")
_LONGEST_STAND_IN_NAME = 5  # in words: a longer name tells of a story, which may be about a logo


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
    name = image.get("src", "")[:300].partition("?")[0].rpartition("/")[2].partition(".")[0]
    words = set(split_name(name)) - _COLOURS
    is_blank = words <= _BLANK and not words.isdisjoint(_BLANK - _VAGUE) and not image.get("alt", "").strip().count(" ")
    is_nothing = image.get("width", "") == image.get("height", "") == "0"
    is_pixel = (is_nothing or _is_smaller(image, _PIXEL)) and not image.get("alt", "").strip()
    return is_blank or is_pixel or name == "1x1" or bool(_TINY.search(image.get("style", "")[:300]))


def may_lead(image: Attributes) -> bool:
    """Tell whether a picture could stand for its page."""
    return not (_is_smaller(image, _SMALLEST_LEAD) or _NO_LEAD.fit(image))


def is_stand_in(address: str) -> bool:
    """Tell whether an address is that of a logo, or of the picture that a site shows where it has none."""
    path = address.partition("?")[0].lower()
    name = path.rstrip("/").rpartition("/")[2].rpartition(".")[0] or path.rpartition("/")[2]
    is_short = len(_WORD.findall(name)) <= _LONGEST_STAND_IN_NAME
    return bool(path.endswith(".ico") or _STAND_IN_FOLDER.search(path) or (is_short and _STAND_IN_NAME.search(name)))
