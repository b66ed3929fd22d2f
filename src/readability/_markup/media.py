"""Elements that a script or a style turns into a player or a picture, and the frames that are part of a text."""

from urllib.parse import quote

from .._dom import js
from .._dom.patterns import pattern
from .._dom.tags import names
from .formulas import SOURCE_ATTRIBUTES
from .names import Attributes, Stems, class_of
from .pictures import PICTURE_BOX

_PLAYERS = {
    "youtube": (Stems("youtube|yt-?(?:lite|lazy|player|embed|video|facade)|lyte"), "https://www.youtube.com/embed/"),
    "vimeo": (Stems("vimeo"), "https://player.vimeo.com/video/"),
    "dailymotion": (Stems("dailymotion"), "https://www.dailymotion.com/embed/video/"),
}
_VIDEO_IDS = names("data-embed data-id data-video data-video-id data-videoid data-vid video-id videoid")
_NAMED_IDS = {f"data-{name}{end}": name for name in _PLAYERS for end in ("", "-id")} | {"data-ytid": "youtube"}
_VIDEO_ADDRESSES = names(
    "data-embed data-embed-src data-embed-url data-iframe-src data-src data-url data-video data-video-url"
)
_BACKGROUNDS = names("data-background data-background-image data-bg data-bg-src")
DRAWING_ATTRIBUTES = (
    _VIDEO_IDS | _VIDEO_ADDRESSES | _BACKGROUNDS | {*_NAMED_IDS, *SOURCE_ATTRIBUTES, "data-attrs", "style"}
)

_ID = pattern(r"[\w-]{3,20}")
_PLAYER_ADDRESS = pattern(
    r"(?:https?:)?//(?:[a-z]+\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be|vimeo\.com|dailymotion\.com)/\S+"
)
_BACKGROUND = pattern(r"""background(?:-image)? ?:[^;(]{0,60}url\( ?["']?([^"'()\s]{1,1000})""")
_NOT_FOR_READING = pattern(
    r"(?<![a-z])(?:ads?|adserv\w*|advert\w*|banner|doubleclick|\w*syndication|sponsor\w*|track\w*|pixel|googletagmanager"
    r"|\w*captcha|disqus|comments?|newsletters?|subscri\w+|sign-?up|donat\w+|plugins?/(?:like|share|follow|page)\w*"
    r"|\w+_button|likes?|share|login|consent|chat|widgets?)(?![a-z])"
)
_FOR_READING = pattern(r"chart|map|graph|player|visuali[sz]|viz|dataw|plot|slides|sandbox|fiddle")
_SMALLEST_FRAME = 60  # pixels
_SHORT_TITLE = 25  # a longer one tells of a subject, which may be advertising


def player_of(tag: str, element: Attributes) -> str:
    """Return the address of the video that a script would put in an element's place, or ""."""
    given = [(name, value) for name, value in element.items() if name.startswith(("data-", "video"))]
    for name, value in given:
        if name in _VIDEO_ADDRESSES and _PLAYER_ADDRESS.fullmatch(value):
            return value
        if (name in _VIDEO_IDS or name in _NAMED_IDS) and _ID.fullmatch(value):
            stated = f"{tag} {_NAMED_IDS.get(name, '')} {element.get('data-provider', '')}"
            for host, (stems, address) in _PLAYERS.items():
                if host in stated or stems.fit(element):
                    return address + quote(value, errors="replace")
    return ""


def background_of(element: Attributes, *, in_figure: bool) -> str:
    """Return the address of a background that is a picture in its own right, or ""."""
    if not (in_figure or element.get("role", "") == "img" or (class_of(element) and PICTURE_BOX.fit(element))):
        return ""
    styled = _BACKGROUND.search(element.get("style", "")[:2000])
    address = styled[1] if styled else next((value for name, value in element.items() if name in _BACKGROUNDS), "")
    return "" if address.startswith("data:") or " " in address else address


def is_part_of_text(frame: Attributes, *, in_figure: bool) -> bool:
    """Tell a chart, a map or a player from an advertisement, a counter or a button."""
    source, title = frame.get("src", "")[:500].lower(), frame.get("title", "")[:200].lower()
    sides = [js.parse_int(side) for name in ("width", "height") if (side := frame.get(name, "")).isdecimal()]
    parts = (source.partition("?")[0], class_of(frame), frame.get("id", ""), title * (len(title) < _SHORT_TITLE))
    said = " ".join(parts).lower()
    if "/" not in source or min(sides, default=_SMALLEST_FRAME) < _SMALLEST_FRAME or _NOT_FOR_READING.search(said):
        return False
    if any(host in source for host in _PLAYERS):  # a video that was not allowed, or an address that poses as one
        return False
    return in_figure or bool(title) or _FOR_READING.search(said) is not None or (bool(sides) and "embed" in source)
