"""Tabs: strips of labels, and their panels."""

from .aria import Aria, aria_of
from .names import Attributes, Words

TAB_STRIP = Words("code-group tablist tabs tabset")
TABBED = Words("tab tabbed tabpanel", TAB_STRIP)  # any part of a set of tabs
TAB_LABEL = Words("button label link title toggle")
TAB_CONTENT = Words("block body content pane panel")
_PANEL = Words("pane panel", TABBED)


def is_tab_panel(element: Attributes) -> bool:
    return aria_of(element) is Aria.TAB_PANEL or _PANEL.fit(element)
