"""Videos, frames and backgrounds: the elements and addresses that a script would have given them."""

import re
from itertools import islice
from urllib.parse import quote

from .._dom import js
from .._dom.node import Child, Node, elements, subtree, walk
from .._dom.regexes import pattern
from .._dom.tags import EMBEDS, names
from .._dom.trace import Trace, Verdict
from .._dom.urls import VIDEOS, join
from .._markup.names import Attributes, Stems, class_of
from .editing import Tree
from .formulas import SOURCE_ATTRIBUTES
from .meanings import EMBED, LABEL, MARK
from .pictures import LAZY, PICTURE_BOX, is_placeholder, is_unseen, largest_source, load_lazy_image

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

# Upstream's hosts, and the one that its main branch has added.
_KNOWN_HOSTS = pattern(VIDEOS.pattern + r"|//(?:www\.|player\.|live\.)?bilibili\.com", VIDEOS.flags)
_HOST = pattern(r"https?://([^/@:]+)(?::[0-9]+)?/")

# A player's address, and the page where its video is watched. Vimeo's `h` is the key to an unlisted video.
_WATCH_PAGES = (
    (r"youtube(?:-nocookie)?\.com/embed/?(?:videoseries)?\?(?:.*&)?list=([\w-]+)", r"www.youtube.com/playlist?list=\1"),
    (r"youtube(?:-nocookie)?\.com/(?:embed|v)/([\w-]+)\?(?:.*&)?start=(\d+)", r"www.youtube.com/watch?v=\1&t=\2"),
    (r"youtube(?:-nocookie)?\.com/(?:embed|v)/(?!videoseries|live_stream)([\w-]+)", r"www.youtube.com/watch?v=\1"),
    (r"player\.vimeo\.com/video/(\d+)\?(?:.*&)?h=(\w+)", r"vimeo.com/\1/\2"),
    (r"player\.vimeo\.com/video/(\d+)", r"vimeo.com/\1"),
    (r"dailymotion\.com/embed/video/(\w+)", r"www.dailymotion.com/video/\1"),
    (r"player\.bilibili\.com/player\.html\?(?:.*&)?bvid=(\w+)", r"www.bilibili.com/video/\1"),
    (r"player\.twitch\.tv/\?(?:.*&)?video=v?(\d+)", r"www.twitch.tv/videos/\1"),
    (r"archive\.org/embed/([^?#]+)", r"archive.org/details/\1"),
)

_STAND_FOR = {"amp-img": "img", "amp-anim": "img", "amp-iframe": "iframe", "amp-video": "video", "amp-audio": "audio"}
_LABELS = ("aria-label", "title", "playlabel", "videotitle", "data-title")
_MOST_INSIDE = 20

_FALLBACK = Verdict("fallback", "shown only until a picture or a video has loaded")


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


def video_address(embed: Node, allowed: re.Pattern[str] | None) -> str:
    """Upstream lets an embed stay if any attribute mentions a video site. This asks where it really points."""
    for name in ("src", "data", "data-src"):
        address = embed.attrs.get(name, "")
        host = _HOST.match(join("https://example.invalid/", address) or "") if address else None
        if host and any(_names_host(found, host) for found in (allowed or _KNOWN_HOSTS).finditer(host.string)):
            return host.string
    return ""


def watch_page(player: str) -> str:
    address = player.partition("//")[2].removeprefix("www.")
    pages = (found.expand(page) for source, page in _WATCH_PAGES if (found := re.match(source, address)))
    return next((f"https://{page}" for page in pages), player)


def _names_host(found: re.Match[str], host: re.Match[str]) -> bool:
    """Tell whether a match covers the host's last labels whole. A bare name, as in `vimeo`, may end in any one more."""
    url, (start, end) = host.string, host.span(1)
    if found.start() >= end or found.end() <= start:
        return False
    if found.start() > start and "." not in url[found.start() - 1 : found.start() + 1]:
        return False
    rest = url[found.end() : end]
    return not rest or ("." not in found[0] and rest.rfind(".") == 0)


def load_media(tree: Tree) -> None:
    custom = tree.tagged(*_STAND_FOR)
    for node in custom:
        if node.tag in _STAND_FOR and (node.tag in ("amp-video", "amp-audio") or _empty(node, tree)):
            node.tag = _STAND_FOR[node.tag]
    _draw(tree)
    for node in (*tree.tagged("source", "iframe", "img"), *custom):
        load_lazy_image(node.attrs)
    for node in tree.tagged("noscript"):
        _show_fallback(node, tree)
    for node in (*tree.tagged("img"), *custom):
        is_waiting = node.tag == "img" and is_placeholder(node.attrs.get("src", ""))
        if is_waiting and (url := largest_source(node, tree.parents[node])):
            node.attrs["src"] = url
        if node.tag == "img" and is_unseen(node.attrs) and tree.parents[node].tag != "picture":
            tree.drop(node)
    for node in tree.tagged("video", "audio") + custom:
        if node.tag in ("video", "audio"):
            _drop_fallback(node, tree)


def _draw(tree: Tree) -> None:
    """Make a frame of what waits to be a player, and a picture of a background."""
    for node in tree.nodes:
        if (
            node.tag in ("", "a", "iframe", "img", "video")
            or DRAWING_ATTRIBUTES.isdisjoint(node.attrs)
            or tree.size(node)
        ):
            continue
        label = next(filter(None, map(node.attrs.get, _LABELS)), "")
        if any(each.tag in ("iframe", "img", "video") for each in islice(walk(node), _MOST_INSIDE)):
            continue
        if player := player_of(node.tag, node.attrs):
            node.tag, node.attrs, node.children = "iframe", {"src": player, "title": label}, []
        elif picture := background_of(node.attrs, in_figure=any(box.tag == "figure" for box in tree.around(node, 3))):
            node.children = [Node("img", {"src": picture, "alt": label}, [])]


def _drop_fallback(player: Node, tree: Tree) -> None:
    """Only a browser that cannot play it shows its words, of which a link may be the only address."""
    inner = subtree(player)[1:]
    sources = [Node(each.tag, each.attrs, []) for each in inner if each.tag in ("source", "track")]
    if not (sources or "src" in player.attrs) and (
        href := next((each.attrs["href"] for each in inner if "href" in each.attrs), "")
    ):
        player.attrs["src"] = href
    if tree.drop(Node(player.tag, {}, player.children), _FALLBACK):
        player.children = [*sources]


def _empty(node: Node, tree: Tree) -> bool:
    """Drop what an element shows while it waits, and tell whether that was all that it held."""
    if tree.drop(Node("span", {}, node.children), _FALLBACK):
        node.children = []
    return not node.children


def _show_fallback(noscript: Node, tree: Tree) -> None:
    """The picture in a `<noscript>` takes the place of the stand-in beside it."""
    noscript.tag, noscript.attrs = "span", {}
    shown = [each for node in elements(noscript) for each in (node, *elements(node)) if each.tag == "img"]
    if len(shown) != 1:
        return
    for sibling in (*tree.beside(noscript, -1), *tree.beside(noscript, 1)):
        for image in (sibling, *elements(sibling)[:8]) if sibling.tag != "noscript" else ():
            if image.tag == "img" and _stands_in(image, shown[0]):
                image.attrs.pop("srcset", None)
                image.attrs |= shown[0].attrs
                tree.drop(shown[0])
                return


def _stands_in(image: Node, real: Node) -> bool:
    src, alt = image.attrs.get("src", ""), image.attrs.get("alt")
    if is_placeholder(src) or src.partition("?")[0] == real.attrs.get("src", "").partition("?")[0]:
        return True
    return alt == real.attrs.get("alt") and (bool(alt) or LAZY.fit(image.attrs))


def keeps_embed(child: Child, parent: Node, videos: re.Pattern[str] | None, trace: Trace) -> bool:
    if isinstance(child, str) or child.tag not in EMBEDS or video_address(child, videos):
        return True
    if child.tag == "iframe" and is_part_of_text(
        child.attrs, in_figure=parent.tag == "figure"
    ):  # it loads nothing as a link
        child.tag, child.attrs = "a", {"href": child.attrs["src"], MARK: EMBED, LABEL: child.attrs.get("title", "")}
        return True
    trace.record(child, Verdict("tag", "an <{}> that is not an allowed video", (child.tag,)))
    return False
