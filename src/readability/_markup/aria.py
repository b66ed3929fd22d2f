"""The ARIA roles that make an element something else than its tag says. `zones.py` has those of regions."""

from enum import StrEnum, auto

from .names import Attributes


class Aria(StrEnum):
    CELL = auto()
    COLUMN_HEAD = auto()
    FOOTNOTE = auto()
    HEADING = auto()
    ITEM = auto()
    LIST = auto()
    NOTE = auto()
    NOTE_MARK = "doc-noteref"
    PRESENTATION = auto()
    RADIO = auto()
    REGION = auto()
    ROW = auto()
    TAB = auto()
    TAB_LIST = auto()
    TAB_PANEL = auto()
    TABLE = auto()
    TIP = auto()
    WARNING = auto()
    OTHER = auto()


_ROLES = {
    **dict.fromkeys(("cell", "gridcell"), Aria.CELL),
    **dict.fromkeys(("columnheader", "rowheader"), Aria.COLUMN_HEAD),
    **dict.fromkeys(("grid", "table", "treegrid"), Aria.TABLE),
    "doc-footnote": Aria.FOOTNOTE,
    "doc-noteref": Aria.NOTE_MARK,
    "doc-notice": Aria.WARNING,
    "doc-tip": Aria.TIP,
    "heading": Aria.HEADING,
    "list": Aria.LIST,
    "listitem": Aria.ITEM,
    "note": Aria.NOTE,
    "presentation": Aria.PRESENTATION,
    "radio": Aria.RADIO,
    "region": Aria.REGION,
    "row": Aria.ROW,
    "tab": Aria.TAB,
    "tablist": Aria.TAB_LIST,
    "tabpanel": Aria.TAB_PANEL,
}


def aria_of(element: Attributes) -> Aria | None:
    role = element.get("role", "")
    return _ROLES.get(role, Aria.OTHER) if role else None
