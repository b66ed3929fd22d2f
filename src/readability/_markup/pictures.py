"""Pictures: galleries, and those that only decorate."""

from .._dom import js
from .._dom.patterns import pattern
from .names import Attributes, Stems, Words

PICTURE_BOX = Words("bild figure foto gallery image img media photo pic picture")
GALLERY = Words("carousel fotorama galerie galleria gallery lightbox slick slider slides slideshow splide swiper")
CLONE = Words("clone cloned duplicate")
THUMBNAIL = Words("thumb thumbnail thumbnails thumbs")
DARK_VARIANT = Words("dark")
LAZY = Stems("lazy")

_DECORATION = Stems(r"avatar|\bicon|\blogo|badge|spinner|tracking")
_SMALLEST = 60  # pixels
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
    sides = [js.parse_int(side) for name in ("width", "height") if "%" not in (side := image.get(name, "%"))]
    # A picture that a script loads may wait as one pixel.
    is_waiting = max(sides, default=0) == 1 and any(name.startswith("data-") for name, _ in image.items())
    return any(0 < side < pixels for side in sides) and not is_waiting


def is_decoration(image: Attributes, parent_tag: str) -> bool:
    """Tell whether a picture is an icon, a logo or an avatar."""
    file = image.get("src", "").partition("?")[0]
    is_sign = file.endswith(".svg") if parent_tag == "button" else file.endswith(("logo.svg", "logo.png"))
    return is_sign or _is_smaller(image, _SMALLEST) or _DECORATION.fit(image)


def may_lead(image: Attributes) -> bool:
    """Tell whether a picture could stand for its page."""
    return not (_is_smaller(image, _SMALLEST_LEAD) or _NO_LEAD.fit(image))


def is_stand_in(address: str) -> bool:
    """Tell whether an address is that of a logo, or of the picture that a site shows where it has none."""
    path = address.partition("?")[0].lower()
    name = path.rstrip("/").rpartition("/")[2].rpartition(".")[0] or path.rpartition("/")[2]
    is_short = len(_WORD.findall(name)) <= _LONGEST_STAND_IN_NAME
    return bool(path.endswith(".ico") or _STAND_IN_FOLDER.search(path) or (is_short and _STAND_IN_NAME.search(name)))
