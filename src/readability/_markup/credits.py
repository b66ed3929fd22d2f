"""Who wrote a page or a post, when, and under which topics."""

from .._dom import js
from .._dom.patterns import pattern
from .names import Attributes, Stems, Words, class_of

AUTHOR = Stems(
    "author|byline|username|writer|autor|auteur",
    unless=r"avatar|image|photo|bio\b|desc|title|role|label|date|social|position|job",
)
DATE = Stems("date|publish|time")
PUBLISHED = Stems("publish")
MODIFIED = Stems("modified|updated|revised")
SITE_NAME = Stems(
    r"logo|masthead|brand|banner|(?:site|blog)-?_?(?:title|name)|\bhead(?:er)?\b", unless="article|post|entry|page"
)
OTHER_TOPICS = Stems("cloud|widget|sidebar|menu|trend|popular|related|comment")  # not the page's own

_ABOUT_AN_ACCOUNT = "title|rank|role|badge|group|level|status|info|stat|date|time|count|location|sig|label|flair"
ACCOUNT = Stems(r"author|user|name|poster|nick|member|creator|profile|autor|\bfn\b", unless=_ABOUT_AN_ACCOUNT)
ABOUT_AN_ACCOUNT = Stems(_ABOUT_AN_ACCOUNT)
POST_HEADER = Stems(r"author|user|nick|poster|\bfn\b|name\b|meta\b|date|time")
POST_BODY = Stems(r"(?:content|text|body|message)\b")
POST_PERMALINK = Stems("permalink|bookmark")
VOTES = Stems("vote|score|points|likes?-?count", unless="reputation|user|badge|dislikes|unvoted-")
ACCEPTED = Stems(
    r"accepted-?_?answer|is-?_?(?:accepted|solution)|best-?_?answer|(?:post|message|answer)-+(?:accepted|solution)"
)
SIGNATURE = Words("signature")
REPLIES = Stems("child|replies|nested")
NO_COMMENTS = Words("recent respond")  # though it lies among them
COMMENT_FORM = Words("form")

_LEVEL_ATTRIBUTES = ("data-depth", "depth", "data-level", "aria-level", "indent")
_LEVEL_CLASS = pattern(r"(?<![a-z])(?:depth|level|indent)[-_]?([0-9]{1,3})\b")
_INDENT = pattern(r"(?:margin|padding)-(?:left|inline-start) ?: ?([0-9]{1,4})")


def stated_level(element: Attributes) -> int | None:
    """Return how deep a reply says that it is nested."""
    for name in _LEVEL_ATTRIBUTES:
        if (value := element.get(name, "")).isdecimal() and len(value) < 4:
            return int(value)
    found = _LEVEL_CLASS.search(class_of(element)[:300])
    return int(found[1]) if found else None


def indent_of(tag: str, element: Attributes) -> int:
    """Return how far a style, or a blank picture of one pixel's height, pushes a reply to the side."""
    if tag == "img":
        return js.parse_int(element.get("width", "")) if element.get("height", "") == "1" else 0
    found = _INDENT.search(element.get("style", "")[:300])
    return int(found[1]) if found else 0
