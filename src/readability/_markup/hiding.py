"""What a reader does not see, and what is only folded away."""

from typing import NamedTuple

from .._dom.regexes import pattern
from .._dom.tags import names
from .._dom.visibility import hidden_by
from .aria import Aria, aria_of
from .css import StyleSheets
from .names import Attributes, Names, Stems, Words, class_of, names_of

SCREEN_READERS_ONLY = Words("screen-reader-only screen-reader-text show-for-sr sr-only visually-hidden visuallyhidden")
UNSEEN_LABEL = Stems("visually-?hidden|sr-only|screen-?reader")  # also with a prefix
_DOXYGEN_TOOLTIP = names("ttdeci ttdef ttdoc ttname")
_HIDING_CLASSES = _DOXYGEN_TOOLTIP | names(
    "d-none display-none hidden hide invisible is-hidden js-hidden ng-hide u-hidden u-hide"
)
HIDING_ATTRIBUTES = names("aria-hidden hidden style")
# Within a sentence, text for screen readers can be content. A block of it is a landmark's label.
_LABEL_TAGS = names("div h2 h3 h4 h5 h6 p")
_SHOWN_SOMEWHERE = pattern(r"[:-](?:block|flex|grid|inline|table|visible)\b|\b(?:show|visible)-")
_PANEL = Stems(r"accordion|collaps|panel|\btabs?\b|tab-?(?:pane|content)|faq|answer|toggle|spoiler|expand|disclos")
_OFF_SCREEN = pattern(r"(?i)(?<![\w-])(?:left|top): ?-\d{4}")
_NO_SIZE = pattern(r"(?i)(?<![\w-])(?:(font-size)|(?:max-)?(?:height|width)): ?(?:0[a-z%]*|1px)(?![\w.])")
_UNFOLDING = Stems("accordion")


class Hidden(NamedTuple):
    cause: str  # in words, for `explain()`
    is_on_screen: bool = False  # only screen readers pass over it


class Hiding:
    """What hides an element on one page, whose own style sheets may add classes."""

    def __init__(self, sheets: StyleSheets) -> None:
        self._hiding = _HIDING_CLASSES | sheets.hidden_classes
        self._hiding_labels = self._hiding | SCREEN_READERS_ONLY.all

    def may_hide(self, names: Names) -> bool:
        """Nothing else hides an element but `HIDING_ATTRIBUTES`, or its being a dialog."""
        return not self._hiding_labels.isdisjoint(names.classes)

    def of(self, tag: str, attrs: dict[str, str], names: Names, text: str | None = None) -> Hidden | None:
        if tag == "dialog" and "open" not in attrs:
            return Hidden("being a closed dialog")
        if cause := hidden_by(attrs):
            return Hidden(cause, is_on_screen=not hidden_by(attrs | {"aria-hidden": ""}))
        if "style" in attrs and _is_out_of_sight(attrs["style"], text or ""):
            return Hidden("having no size, or a place off the screen")
        hiding = (self._hiding_labels if tag in _LABEL_TAGS else self._hiding).intersection(names.classes)
        return Hidden(f"the class {min(hiding)!r}") if hiding and not _SHOWN_SOMEWHERE.search(class_of(attrs)) else None


def _is_out_of_sight(style: str, text: str) -> bool:
    """A box with no text of its own often has no size: its children set their own, or a player fills its padding."""
    size = text.strip() and _NO_SIZE.search(style)
    return bool((size and (size[1] or "hidden" in style)) or ("absolute" in style and _OFF_SCREEN.search(style)))


def is_hidden(attrs: dict[str, str]) -> bool:
    return hidden_by(attrs) is not None or not _HIDING_CLASSES.isdisjoint(names_of(attrs).classes)


def is_panel(tag: str, element: Attributes) -> bool:
    """Tell whether a hidden element says that the reader can open it."""
    is_declared = element.get("hidden", "") == "until-found" or aria_of(element) in (Aria.REGION, Aria.TAB_PANEL)
    return is_declared or tag == "dd" or _PANEL.fit(element)


def opens_a_panel(element: Attributes) -> bool:
    return bool(element.get("aria-expanded", "") or element.get("aria-controls", ""))


def is_panels_title(button: Attributes) -> bool:
    return (opens_a_panel(button) or _UNFOLDING.fit(button)) and not button.get("aria-haspopup", "")
