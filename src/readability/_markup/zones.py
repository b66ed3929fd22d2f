"""Regions of a page that a tag, a role or a class word names, and which of them are furniture.

A block lies in the zones of all the boxes around it. Furniture is evidence against it, and no verdict.
"""

from enum import IntEnum, StrEnum, auto
from functools import lru_cache

from .aria import Aria, aria_of
from .css import Style, inline_style
from .names import Names, Words

# Each word with its kind, as GitHub names them. The first that an element has decides.
KINDS = {
    "caution": "caution",
    "danger": "caution",
    "warning": "warning",
    "warn": "warning",
    "attention": "warning",
    "important": "important",
    "tip": "tip",
    "note": "note",
    "hint": "tip",
}
JOINED_KINDS = {
    word + box: kind for word, kind in (KINDS | {"info": "note"}).items() for box in ("box", "-box", "block")
}
SURE_CALLOUT = Words("admonition admonitionblock callout")
SET_OFF = Words(" ".join([*KINDS, *JOINED_KINDS, "factbox"]), SURE_CALLOUT)

TAB_STRIP = Words("code-group tablist tabs tabset")
TABBED = Words("tab tabbed tabpanel", TAB_STRIP)  # any part of a set of tabs

_MAY_BE_CONTENT = Words("toc", TAB_STRIP)
_PAGE_FOOTERS = ("footer", "page-footer", "site-footer")


class Zone(IntEnum):
    """Each is one bit, so `Zone.ASIDE | Zone.FOOTER` is a set of zones. An `IntFlag` would be ten times slower."""

    ARTICLE = 1 << 0
    MAIN = 1 << 1
    ASIDE = 1 << 2
    HEADER = 1 << 3
    FOOTER = 1 << 4
    FORM = 1 << 5
    LIST = 1 << 6
    TABLE = 1 << 7
    QUOTE = 1 << 8
    FIGURE = 1 << 9
    LINK = 1 << 10
    HIDDEN = 1 << 11
    FOLDED = 1 << 12  # hidden, but the reader can open it
    DIALOG = 1 << 13
    COMMENTS = 1 << 14
    PROMOTION = 1 << 15
    CALLOUT = 1 << 16
    NOTES = 1 << 17
    CAPTION = 1 << 18
    MENU = 1 << 19
    CREDITS = 1 << 20
    TABS = 1 << 21


_TAGS = {
    Zone.ARTICLE: "article",
    Zone.ASIDE: "aside",
    Zone.CAPTION: "figcaption",
    Zone.DIALOG: "dialog",
    Zone.FIGURE: "figure",
    Zone.FOLDED: "details",
    Zone.FOOTER: "footer",
    Zone.FORM: "form",
    Zone.HEADER: "header",
    Zone.LINK: "a",
    Zone.LIST: "dl li",
    Zone.MAIN: "main",
    Zone.MENU: "nav",
    Zone.QUOTE: "blockquote",
    Zone.TABLE: "table",
}
_ROLES = {
    Zone.ARTICLE: "article",
    Zone.ASIDE: "complementary",
    Zone.CALLOUT: "doc-notice doc-tip note",
    Zone.DIALOG: "alertdialog dialog",
    Zone.FOOTER: "contentinfo",
    Zone.HEADER: "banner",
    Zone.MAIN: "main",
    Zone.MENU: "menu menubar navigation search toolbar",
    Zone.NOTES: "doc-endnotes doc-footnote",
    Zone.TABLE: "grid table treegrid",
    Zone.TABS: "tab tablist",
}
_WORDS = {
    Zone.CALLOUT: SET_OFF,
    Zone.CAPTION: Words(
        "caption captions figcaption credit bildunterschrift bildtext didascalia legende legenda leyenda"
    ),
    Zone.COMMENTS: Words("comment comments commentlist disqus replies responses kommentare"),
    Zone.CREDITS: Words("author byline avatar bio"),
    Zone.DIALOG: Words(
        "cookie cookies cookiebanner cookiebar cookiebot cookieconsent cookienotice consent didomi gdpr modal onetrust "
        "popup usercentrics"
    ),
    Zone.FOLDED: Words("faq faqs accordion"),
    Zone.FOOTER: Words("footer"),
    Zone.MENU: Words("nav navigation navbar navfooter navheader menu breadcrumb breadcrumbs pagination pager toc"),
    Zone.NOTES: Words("footnote footnotes endnotes"),
    Zone.PROMOTION: Words(
        "ad ads advert advertisement advertising promo promotion newsletter subscribe subscription signup cta "
        "sponsor sponsored related recommended recommendations share sharing sharedaddy donate upsell outbrain taboola"
    ),
    Zone.TABS: TABBED,
}
_BY_TAG = {tag: int(zone) for zone, tags in _TAGS.items() for tag in tags.split()}
_BY_ROLE = {role: int(zone) for zone, roles in _ROLES.items() for role in roles.split()}
_BY_WORD = {word: zone for zone, words in _WORDS.items() for word in words.all}
_ANY_WORD = frozenset(_BY_WORD)


def declared_zones(tag: str, attrs: dict[str, str]) -> int:
    """Return the zones that an element's tag, role and style give."""
    zones = _BY_TAG.get(tag, 0) if tag != "a" or "href" in attrs else 0
    if "role" in attrs:
        zones |= _BY_ROLE.get(attrs["role"], 0)
    if "style" in attrs and "fixed" in attrs["style"] and Style.FIXED in inline_style(attrs):
        zones |= Zone.DIALOG
    return zones


def named_zones(names: Names) -> int:
    """Return the zones that an element's class and id give."""
    return 0 if _ANY_WORD.isdisjoint(names.naming) else _zones_of(names.naming & _ANY_WORD)


@lru_cache(maxsize=512)
def _zones_of(words: frozenset[str]) -> int:
    return sum({_BY_WORD[word] for word in words})


class Furniture(StrEnum):
    DIALOG = auto()
    HIDDEN = auto()
    COMMENTS = auto()
    PROMOTION = auto()
    MENU = auto()
    CREDITS = auto()
    FOOTER = auto()
    ASIDE = auto()
    FORM = auto()


class Landmark(StrEnum):
    """Furniture that need not even be read, if what it holds bears that out."""

    MENU = auto()  # by its tag or role
    NAMED_MENU = auto()  # by its class alone, so it may be a restaurant's
    FOOTER = auto()


_BY_ZONE = {Zone[kind.name]: kind for kind in Furniture}  # the first that a block is in decides
FURNITURE_ZONES = sum(_BY_ZONE)
# Within the first zones, the second are part of the content.
_EXCUSES = (
    (Zone.CALLOUT | Zone.NOTES | Zone.FOLDED, Zone.ASIDE | Zone.FOOTER),
    (Zone.TABS, Zone.MENU),
    (Zone.LIST, Zone.FORM),  # items to tick off
    (Zone.QUOTE, Zone.PROMOTION | Zone.FOOTER | Zone.CREDITS),  # a quoted post is named for sharing, and is signed
    (Zone.FIGURE | Zone.CAPTION, Zone.FOOTER | Zone.CREDITS),
)


@lru_cache(maxsize=1024)
def furniture_in(zones: int) -> Furniture | None:
    for around, excused in _EXCUSES:
        if zones & around:
            zones &= ~excused
    return next((kind for zone, kind in _BY_ZONE.items() if zones & zone), None)


def landmark_of(tag: str, attrs: dict[str, str], names: Names, zones: int) -> Landmark | None:
    declared = declared_zones(tag, attrs)
    if aria_of(attrs) is Aria.TAB_LIST:
        return None
    if declared & Zone.MENU:
        return Landmark.MENU
    if declared & Zone.FOOTER or names.first in _PAGE_FOOTERS or attrs.get("id") in _PAGE_FOOTERS:
        return Landmark.FOOTER
    return Landmark.NAMED_MENU if zones & Zone.MENU and not _MAY_BE_CONTENT.are_in(names) else None
