"""Furniture: what stands around a page's content. It is evidence against a block, and no verdict."""

from enum import StrEnum, auto
from functools import lru_cache

from .aria import Aria, aria_of
from .names import Names
from .tabs import TAB_STRIP
from .zones import Zone, declared_zones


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
_PAGE_FOOTERS = ("footer", "page-footer", "site-footer")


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
    return Landmark.NAMED_MENU if zones & Zone.MENU and not TAB_STRIP.are_in(names) else None
