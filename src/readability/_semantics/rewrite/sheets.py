"""The rules about lines in a page's own small style sheets."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..._dom.node import Element, Node

KEEPS_BREAKS = re.compile(r"white-space(?:-collapse)?\s?:\s*+(?:pre|break-spaces)")
IS_BLOCK = re.compile(r"display\s?:\s*+(?:block|flex|grid|list-item|table-row)")

_COMPOUND = r"([a-z0-9]*+)(?:\.([\w-]++))?"
_SELECTOR = re.compile(rf"(?:{_COMPOUND}[ >]++)?{_COMPOUND}")
_LARGEST_SHEET = 4000  # a larger one is a framework's or a theme's
_MOST_RULES = 20


class Selector(NamedTuple):
    """A tag and a class, of which either may be empty."""

    tag: str
    name: str

    def matches(self, node: Node) -> bool:
        return self.tag in ("", node.tag) and (
            not self.name or self.name in node.attrs.get("class", "").lower().split()
        )


class Rule(NamedTuple):
    outer: Selector
    inner: Selector
    style: str

    def applies(self, node: Node, ancestors: Iterable[Node]) -> bool:
        return self.inner.matches(node) and any(map(self.outer.matches, ancestors))


def read_rules(page: Element | None) -> list[Rule]:
    """Only selectors of one or two steps are understood."""
    sheets = () if page is None else page.iter("{*}style")
    return list(islice((rule for sheet in sheets for rule in _rules(sheet.text or "")), _MOST_RULES))


def _rules(css: str) -> Iterator[Rule]:
    if len(css) > _LARGEST_SHEET or not (KEEPS_BREAKS.search(css) or IS_BLOCK.search(css)):
        return
    for rule in css.lower().partition("@media")[0].split("}"):
        if "display" not in rule and "white-space" not in rule:
            continue
        selectors, _, style = rule.partition("{")
        if said := [found[0] for found in (KEEPS_BREAKS.search(style), IS_BLOCK.search(style)) if found]:
            for selector in selectors.rpartition("*/")[2].split(","):
                if steps := _SELECTOR.fullmatch(selector.strip()):
                    outer, inner = Selector(*steps.groups("")[:2]), Selector(*steps.groups("")[2:])
                    if inner.name or (inner.tag and any(outer)):
                        yield Rule(outer, inner, ";".join(said))
