"""The article's HTML, safe to put in a page. nh3 has the last word on what survives."""

import re
from functools import cache

import nh3

from .._dom.tags import BLOCKS, EMBEDS, HEADINGS, TABLE_PARTS, UNSEEN, names
from .._dom.urls import is_harmless
from .inner_html import inner_html
from .tokens import Start, Token

_MATH = names(
    "annotation math menclose merror mfenced mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot "
    "mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover semantics"
)
_TAGS = (
    HEADINGS
    | TABLE_PARTS
    | _MATH
    | names(
        "a abbr address article aside audio b bdi bdo blockquote br cite code dd del details dfn div dl dt em "
        "figcaption figure footer header hgroup hr i img ins kbd li mark ol p picture pre q rb rp rt ruby s samp "
        "section small source span strike strong sub summary sup table time tt u ul var video wbr"
    )
)
_MATH_ATTRIBUTES = (
    "accent accentunder alttext columnalign columnspan display displaystyle encoding fence linethickness "
    "mathvariant notation rowspan scriptlevel separator stretchy"
)
_ATTRIBUTES = {
    "*": "dir id lang title",
    "a": "href",
    "audio": "controls src",
    "code": "class",
    "col": "span",
    "colgroup": "span",
    "details": "open",
    "img": "alt height sizes src srcset width",
    "li": "value",
    "ol": "reversed start type",
    "source": "media sizes src srcset type",
    "td": "colspan rowspan",
    "th": "colspan rowspan scope",
    "time": "datetime",
    "video": "controls height poster src width",
    **dict.fromkeys(_MATH, _MATH_ATTRIBUTES),
}
_DROPPED_WHOLE = UNSEEN | names("annotation-xml noscript select svg textarea")
_INLINE_IMAGE = re.compile(r"data:image/(?:avif|gif|jpeg|png|webp)[;,]", re.IGNORECASE)
# A page's ids must not shadow the ids and globals of the page that shows it.
_ID_PREFIX = "article-"
# The sanitizer's parser takes time in proportion to the depth at every tag.
_MAX_DEPTH = 100


def _filter(tag: str, name: str, value: str) -> str | None:
    if name in ("href", "src", "poster"):
        return value if is_harmless(value) or (tag == "img" and _INLINE_IMAGE.match(value)) else None
    if name == "srcset":
        return value if all(map(is_harmless, value.split(","))) else None
    return value


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=set(_TAGS),
        attributes={tag: set(spaced.split()) for tag, spaced in _ATTRIBUTES.items()},
        attribute_filter=_filter,
        url_schemes={"data", "ftp", "http", "https", "mailto", "tel"},
    )


def _start(token: Start, language: str) -> Start:
    tag, attrs, _ = token
    if tag not in _TAGS:
        return ("pre" if tag in ("xmp", "listing", "plaintext") else "div" if tag in BLOCKS else "span", {}, "")
    allowed = f"{_ATTRIBUTES['*']} {_ATTRIBUTES.get(tag, '')}".split() if attrs else ()
    kept = {name: value for name, value in attrs.items() if name in allowed and name != "class"}
    if anchor := attrs.get("id") or (tag == "a" and attrs.get("name")):
        kept["id"] = _ID_PREFIX + anchor
    if kept.get("href", "").startswith("#"):
        kept["href"] = "#" + _ID_PREFIX + kept["href"][1:]
    if tag == "code" and language:
        kept["class"] = f"language-{language}"
    if tag in ("audio", "video"):
        kept["controls"] = ""
    return tag, kept, ""


def to_safe_html(tokens: list[Token]) -> str:
    out: list[Token] = []
    opened: list[Start] = [("", {}, "")]
    dropping = 0
    for token in tokens:
        if dropping:
            dropping += -1 if token is None else not isinstance(token, str)
        elif isinstance(token, str):
            out.append(token)
        elif token is None:
            tag = opened.pop()[0]
            if len(opened) < _MAX_DEPTH:
                out.append(None)
            elif tag in BLOCKS:
                out += (("br", {}, ""), None)
        elif token[0] in _DROPPED_WHOLE or (token[0] in EMBEDS and token[2]):
            dropping = 1
            if token[0] in EMBEDS and token[2]:
                out += (("a", {"href": token[2]}, ""), token[1].get("title", "").strip() or token[2], None)
        else:
            start = _start(token, opened[-1][2] if opened[-1][0] == "pre" else "")
            if len(opened) < _MAX_DEPTH:
                out.append(start)
            elif token[0] in BLOCKS or token[0] in ("br", "img"):
                out += (start if token[0] == "img" else ("br", {}, ""), None)
            opened.append(token)
    return _cleaner().clean(inner_html(out))
