"""What a reader does not see, and what is only folded away."""

import re

from ..._dom.glance import first_children
from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.tags import names
from ..._dom.visibility import hidden_by

HIDING_ATTRS = names("aria-hidden hidden style")
# Within a sentence, text for screen readers can be content. A block of it is a landmark's label.
_FOR_SCREEN_READERS = names("screen-reader-text sr-only visually-hidden visuallyhidden")
_HIDING_CLASSES = names("d-none display-none hidden hide invisible is-hidden js-hidden ng-hide u-hidden u-hide")
_LABEL_TAGS = names("div h2 h3 h4 h5 h6 p")
_SHOWN_SOMEWHERE = re.compile(r"[:-](?:block|flex|grid|inline|table|visible)\b|\b(?:show|visible)-")
_PANEL = re.compile(r"accordion|collaps|panel|\btabs?\b|tab-?(?:pane|content)|faq|answer|toggle|spoiler|expand|disclos")
_HIDING_RULE = re.compile(r"display\s*+:\s*+none|visibility\s*+:\s*+hidden")
_RULE_OR_BRACE = re.compile(r"([^{}]*+)(?:\{([^{}]*+)\}|(\{)|\}|\Z)")
_CLASS = re.compile(r"\.([A-Za-z_][\w-]*)")
# A large sheet is a framework's, whose class names are listed above.
_LARGEST_SHEET = 4000


def _classes_hidden_by_sheets(page: Page) -> set[str]:
    """Return the classes that a `<style>` hides outright, and that none of its other rules mentions."""
    hidden: set[str] = set()
    others: list[str] = []
    for style in page.find("style"):
        css = style.text or ""
        if len(css) > _LARGEST_SHEET or not _HIDING_RULE.search(css) or "print" in style.get("media", ""):
            continue
        depth = 0
        for selectors, body, opens in _RULE_OR_BRACE.findall(css):
            if not body:
                depth = depth + 1 if opens else max(depth - 1, 0)
            elif depth or not _HIDING_RULE.search(body):
                others.append(selectors.rpartition("*/")[2])
            else:
                for selector in selectors.rpartition("*/")[2].split(","):
                    if alone := _CLASS.fullmatch(selector.strip()):
                        hidden.add(alone[1])
                    else:
                        others.append(selector)
    return hidden.difference(_CLASS.findall(",".join(others))) if hidden else hidden


class Hiding:
    def __init__(self, page: Page) -> None:
        self._hiding = _HIDING_CLASSES | _classes_hidden_by_sheets(page)
        self.classes = self._hiding | _FOR_SCREEN_READERS

    def cause(self, tag: str, attrs: dict[str, str]) -> str:
        """Name what hides an element, if anything does."""
        if tag == "dialog" and "open" not in attrs:
            return "being a closed dialog"
        if cause := hidden_by(attrs):
            return cause
        classes = attrs.get("class", "")
        hiding = (self.classes if tag in _LABEL_TAGS else self._hiding).intersection(classes.split())
        return f"the class {min(hiding)!r}" if hiding and not _SHOWN_SOMEWHERE.search(classes) else ""


def is_folded(element: Element, tag: str, attrs: dict[str, str]) -> bool:
    """Tell whether a hidden element is a panel that the reader can open."""
    if attrs.get("hidden") == "until-found" or attrs.get("role") in ("region", "tabpanel") or tag == "dd":
        return True
    if _PANEL.search(f"{attrs.get('class', '')[:200]} {attrs.get('id', '')[:100]}".lower()):
        return True
    before = next(element.itersiblings("*", preceding=True), None)
    if before is None:
        return False
    return any(each.get("aria-expanded") or each.get("aria-controls") for each in (before, *first_children(before, 2)))
