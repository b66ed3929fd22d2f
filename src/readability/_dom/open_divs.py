"""Closes the divs that a page leaves open in another element, at that element's end tag.

libxml2 ignores `</header>` while a div is open inside, so the header swallows the rest of the page.
"""

import re
from collections import defaultdict

from lxml import etree

from .node import Element
from .patterns import pattern
from .tags import CELLS, CLOSES_P, RAW_TEXT, names

_MISMATCH = pattern(r"mismatch: (\w+) and ")
ENDS_DIVS = (CLOSES_P | {"button"}) - RAW_TEXT - names("div form hr p table")
OPTIONAL_ENDS = names("dd dt li p td th tr")  # the next one of its kind ends each, whatever is open in it
_SCOPES = RAW_TEXT | names("caption object table td template th")
# What an end tag does not reach past.
_BARRIERS = {"li": _SCOPES | {"ol", "ul"}, "dd": _SCOPES | {"dl"}, "dt": _SCOPES | {"dl"}, "tr": _SCOPES - CELLS}
_COMMENT_REACH = 2000  # how many bytes before an end tag are searched for the start of a comment


def ignored_end_tags(messages: str) -> frozenset[str]:
    """Return the end tags that should have closed a div, from the parser's complaints."""
    return ENDS_DIVS.intersection(_MISMATCH.findall(messages))


def parse_closing(
    data: bytes, end_tags: frozenset[str], start_tags: frozenset[str] = frozenset()
) -> tuple[Element, "etree._ListErrorLog"]:
    """Parse a page in which these tags close an open element of their name, with all that is open in it."""
    parser = _Parser(end_tags | start_tags)
    done = 0
    tags = [rf"/{tag}\s*>" for tag in end_tags] + [rf"{tag}[\s>]" for tag in start_tags]
    for found in re.finditer(f"<(?:{'|'.join(tags)})".encode(), data, re.IGNORECASE):
        parser.feed(data[done : found.start()])
        done, tag = found.start(), found[0].decode().strip("</> \t\n\v\f\r").lower()
        divs, is_start = parser.divs_inside(tag), found[0][1:2] != b"/"
        if divs is not None and (divs or is_start) and not _is_in_comment(data, done):
            parser.close_divs(divs)
            parser.feed(f"</{tag}>".encode() * is_start)
    parser.feed(data[done:])
    return parser.close()


def _is_in_comment(data: bytes, position: int) -> bool:
    start = max(0, position - _COMMENT_REACH)
    return data.rfind(b"<!--", start, position) > data.rfind(b"-->", start, position)


class _Parser:
    """A parser that knows which elements are open, and answers for any depth in the same time."""

    def __init__(self, tags: frozenset[str]) -> None:
        self._parser = etree.HTMLPullParser(
            ("start", "end"),
            tag=[*tags, *_SCOPES, "div", "dl", "ol", "ul"],
            encoding="utf-8",
            huge_tree=True,
            remove_comments=True,
            collect_ids=False,
        )
        self._opened: list[str] = []
        # For each name, its open elements: how many others, and how many divs, are open around each.
        self._places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)

    def feed(self, data: bytes) -> None:
        self._parser.feed(data)
        for event, element in self._parser.read_events():
            if event == "start":
                name = str(element.tag)
                self._places[name].append((len(self._opened), self._divs()))
                self._opened.append(name)
            else:
                self._places[self._opened.pop()].pop()

    def close(self) -> tuple[Element, "etree._ListErrorLog"]:
        return self._parser.close(), self._parser.feed_error_log

    def _divs(self) -> int:
        return len(self._places["div"])

    def divs_inside(self, tag: str) -> int | None:
        """Count the divs in the open element that this end tag closes. None if it closes nothing."""
        if not self._places[tag]:
            return None
        place = self._places[tag][-1]
        barriers = (self._places[name] for name in _BARRIERS.get(tag, _SCOPES))
        return None if any(opened and opened[-1] > place for opened in barriers) else self._divs() - place[1]

    def close_divs(self, count: int) -> None:
        for _ in range(count):
            before = self._divs()
            self.feed(b"</div>")
            if self._divs() == before:
                break  # the end tag was quoted in an attribute
