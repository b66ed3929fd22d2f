"""What a style says of an element: inline, by a framework's class, or by a rule of the page's own small sheets."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from .._dom.node import Node
from .._dom.page import Page
from .._dom.regexes import pattern
from .._dom.visibility import declarations
from .names import Attributes, Words, names_of


class Style(StrEnum):
    HIDDEN = auto()
    FIXED = auto()  # it floats over the page
    OWN_LINE = auto()
    KEEPS_BREAKS = auto()
    KEEPS_SPACES = auto()
    MONOSPACE = auto()
    UNSELECTABLE = auto()
    STRUCK = auto()
    RAISED = auto()
    LOWERED = auto()
    BOLD = auto()
    ITALIC = auto()
    NOT_BOLD = auto()
    NOT_ITALIC = auto()
    SPREADS = auto()  # its children apart, as flex and grid do


# Each property, with the values that give a style.
_DECLARATIONS = {
    "display": [
        (pattern("none"), Style.HIDDEN),
        (pattern("block|flex|grid|list-item|table-row"), Style.OWN_LINE),
        (pattern("(?:inline-)?(?:flex|grid)"), Style.SPREADS),
    ],
    "position": [(pattern("fixed"), Style.FIXED)],
    "visibility": [(pattern("hidden"), Style.HIDDEN)],
    "white-space": [(pattern("pre|break-spaces"), Style.KEEPS_BREAKS), (pattern("pre(?![-a-z])"), Style.KEEPS_SPACES)],
    "white-space-collapse": [(pattern("pre|break-spaces"), Style.KEEPS_BREAKS)],
    **{name: [(pattern(".*monospace"), Style.MONOSPACE)] for name in ("font", "font-family")},
    **{name: [(pattern("none"), Style.UNSELECTABLE)] for name in ("user-select", "-webkit-user-select")},
    **{name: [(pattern("line-through"), Style.STRUCK)] for name in ("text-decoration", "text-decoration-line")},
    "vertical-align": [(pattern("super"), Style.RAISED), (pattern("sub"), Style.LOWERED)],
    "font-weight": [(pattern("bold|[7-9]00"), Style.BOLD), (pattern("normal|[1-4]00"), Style.NOT_BOLD)],
    "font-style": [(pattern("italic"), Style.ITALIC), (pattern("normal"), Style.NOT_ITALIC)],
}
# Classes of the common frameworks. They count only whole.
_CLASSES = {
    Style.KEEPS_BREAKS: "pre-line pre-wrap prewrap whitespace-break-spaces whitespace-pre whitespace-pre-line "
    "whitespace-pre-wrap",
    Style.OWN_LINE: "block d-block line u-block verse-line",
    Style.SPREADS: "d-flex d-grid d-inline-flex flex grid inline-flex",
    Style.STRUCK: "line-through strike strikethrough",
    Style.RAISED: "sup superscript",
    Style.LOWERED: "subscript",
}
_BY_CLASS = {name: style for style, spaced in _CLASSES.items() for name in spaced.split()}
STYLING = Words(" ".join(_BY_CLASS))

_LONGEST_STYLE = 1000
_LARGEST_SHEET = 4000  # a larger one is a framework's or a theme's, whose classes are listed here
_MOST_RULES = 20
_OF_INTEREST = pattern("display|visibility|white-space")
_RULE_OR_BRACE = pattern(r"([^{}]*+)(?:\{([^{}]*+)\}|(\{)|\}|\Z)")
_CLASS = pattern(r"\.([a-z_][\w-]*)")
_STEP = r"([a-z0-9]*+)(?:\.([\w-]++))?"
_SELECTOR = pattern(rf"(?:{_STEP}[ >]++)?{_STEP}")
_OF_LINES = frozenset((Style.KEEPS_BREAKS, Style.OWN_LINE))


@lru_cache(maxsize=512)
def _read(css: str) -> frozenset[Style]:
    pairs = (declaration.partition(":") for declaration in declarations(css.lower()))
    tests = ((value.strip(), test) for name, _, value in pairs for test in _DECLARATIONS.get(name.strip(), ()))
    return frozenset([style for value, (wanted, style) in tests if wanted.match(value)])


def inline_style(element: Attributes) -> frozenset[Style]:
    return _read(css[:_LONGEST_STYLE]) if (css := element.get("style", "")) else frozenset()


def class_style(element: Attributes) -> frozenset[Style]:
    return frozenset([_BY_CLASS[name] for name in names_of(element).classes if name in _BY_CLASS])


class Step(NamedTuple):
    """A tag and a class, of which either may be empty."""

    tag: str
    name: str

    def matches(self, node: Node) -> bool:
        return self.tag in ("", node.tag) and (not self.name or self.name in names_of(node.attrs).classes)


class Rule(NamedTuple):
    """One about lines. Only selectors of one or two steps are understood."""

    outer: Step
    inner: Step
    styles: frozenset[Style]

    def applies(self, node: Node, around: Iterable[Node]) -> bool:
        return self.inner.matches(node) and any(map(self.outer.matches, around))


class StyleSheets:
    def __init__(self, page: Page) -> None:
        self.rules: list[Rule] = []
        hidden: set[str] = set()
        others: list[str] = []
        for selector, styles in _rules(page):
            if Style.HIDDEN in styles and (alone := _CLASS.fullmatch(selector)):
                hidden.add(alone[1])
            else:
                others.append(selector)
            if styles & _OF_LINES and len(self.rules) < _MOST_RULES and (steps := _SELECTOR.fullmatch(selector)):
                outer, inner = Step(*steps.groups("")[:2]), Step(*steps.groups("")[2:])
                if inner.name or (inner.tag and any(outer)):
                    self.rules.append(Rule(outer, inner, styles & _OF_LINES))
        # A class that another rule mentions may be shown again.
        self.hidden_classes = hidden.difference(_CLASS.findall(",".join(others))) if hidden else hidden


def _rules(page: Page) -> Iterator[tuple[str, frozenset[Style]]]:
    """Yield each selector with its styles. One that holds only for some screens has none."""
    for sheet in page.find("style"):
        css = sheet.text or ""
        if len(css) > _LARGEST_SHEET or not _OF_INTEREST.search(css) or "print" in sheet.get("media", ""):
            continue
        depth = 0
        for selectors, body, opens in _RULE_OR_BRACE.findall(css.lower()):
            if not body:
                depth = depth + 1 if opens else max(depth - 1, 0)
                continue
            styles = _read(body) if not depth and _OF_INTEREST.search(body) else frozenset()
            yield from ((selector.strip(), styles) for selector in selectors.rpartition("*/")[2].split(","))
