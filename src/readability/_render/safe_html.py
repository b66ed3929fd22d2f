"""The article's HTML, safe to put in a page. nh3 has the last word on what survives."""

import re
from functools import cache

import nh3

from .._constructs import meanings as means
from .._dom.inert import LINK_SCHEMES, MEDIA_SCHEMES, safe_address
from .._dom.reading import PREFORMATTED, without_glyphs
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, HEADINGS, TABLE_PARTS, UNSEEN, names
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
    "blockquote": "class",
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
_INLINE_IMAGE = pattern(r"data:image/(?:avif|gif|jpeg|png|webp)[;,]", re.IGNORECASE)
_IN_SRCSET = pattern(r"[^\s,]\S*+")
# A page's ids must not shadow the ids and globals of the page that shows it.
_ID_PREFIX = "article-"
# The sanitizer's parser takes time in proportion to the depth at every tag.
_MAX_DEPTH = 100
_OPEN_NOTE = " ("


def _filter(tag: str, name: str, value: str) -> str | None:
    if name == "href":
        return safe_address(value) or None
    if name in ("src", "poster"):
        return value if tag == "img" and _INLINE_IMAGE.match(value) else safe_address(value, MEDIA_SCHEMES) or None
    if name == "srcset":
        return value if all(safe_address(url, MEDIA_SCHEMES) for url in _IN_SRCSET.findall(value)) else None
    return value


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=set(_TAGS),
        attributes={tag: set(spaced.split()) for tag, spaced in _ATTRIBUTES.items()},
        attribute_filter=_filter,
        url_schemes={"data", *LINK_SCHEMES},
    )


def _start(token: Start, parent: Start, meaning: means.Marked | None) -> Start:
    tag, attrs, _ = token
    if tag not in _TAGS:
        return ("pre" if tag in PREFORMATTED else "div" if tag in BLOCKS else "span", {}, None)
    allowed = f"{_ATTRIBUTES['*']} {_ATTRIBUTES.get(tag, '')}".split() if attrs else ()
    kept = {name: value for name, value in attrs.items() if name in allowed and name != "class"}
    if anchor := attrs.get("id") or (tag == "a" and attrs.get("name")):
        kept["id"] = _ID_PREFIX + anchor
    if kept.get("href", "").startswith("#"):
        kept["href"] = "#" + _ID_PREFIX + kept["href"][1:]
    if tag == "code" and isinstance(language := parent[2], means.Language):
        kept["class"] = f"language-{language.name}"
    if isinstance(meaning, means.Callout):
        kept["class"] = f"callout callout-{meaning.kind}"
    if tag in ("audio", "video"):
        kept["controls"] = ""
    return tag, kept, None


def _element(tag: str, *inner: Token, **attrs: str) -> list[Token]:
    return [(tag, attrs, None), *inner, None]


def _opening(meaning: means.Marked) -> list[Token]:
    """Return what is written first in an element, since the attribute that said it does not survive."""
    match meaning:
        case means.Callout(label=label) | means.Labelled(label=label) if label:
            return _element("p", *_element("strong", label))
        case means.PostLine(author, time) if author or time or meaning.standing:
            name = _element("strong", author) if author else []
            date = _element("time", meaning.date, datetime=time) if time else []
            standing = " · ".join([""] * bool(author or time) + meaning.standing) if meaning.standing else ""
            return _element("header", *name, " · " if author and time else "", *date, standing)
        case means.Embed(label):
            return [label]
        case means.Task(done):
            return ["☑" if done else "☐"]
        case means.Sidenote():
            return [_OPEN_NOTE]
    return []


def to_safe_html(tokens: list[Token]) -> str:
    out: list[Token] = []
    opened: list[tuple[Start, means.Marked | None]] = [(("", {}, None), None)]
    dropping = listings = 0
    for token in tokens:
        if dropping:
            dropping += -1 if token is None else not isinstance(token, str)
        elif isinstance(token, str):
            text = token if listings else without_glyphs(token)
            out.append(text.lstrip() if out and out[-1] is _OPEN_NOTE else text)
        elif token is None:
            (tag, attrs, _), meaning = opened.pop()
            listings -= tag in PREFORMATTED
            if isinstance(meaning, means.Sidenote):
                out[-1:] = (out[-1].rstrip() if isinstance(out[-1], str) else out[-1], ")")
            elif tag == "math" and isinstance(out[-1], tuple):  # only a drawing showed it
                out += _element("mtext", attrs.get("alttext", ""))
            if len(opened) < _MAX_DEPTH:
                out.append(None)
            elif tag in BLOCKS:
                out += _element("br")
        elif isinstance(video := token[2], means.Video):
            dropping = 1
            out += _element("a", token[1].get("title", "").strip() or video.url, href=video.url)
        elif token[0] in _DROPPED_WHOLE:
            dropping = 1
        else:
            tag, attrs, _ = token
            meaning = means.marked_as(tag, attrs) if means.MARK in attrs or tag == "input" else None
            start = _start(token, opened[-1][0], meaning)
            if len(opened) < _MAX_DEPTH:
                out.append(start)
            elif tag in BLOCKS or tag in ("br", "img"):
                out += (start, None) if tag == "img" else _element("br")
            if meaning is not None and (tag == "input" or not isinstance(meaning, means.Task)):
                out += _opening(meaning)
            listings += tag in PREFORMATTED
            opened.append((token, meaning))
    return _cleaner().clean(inner_html(out))
