"""Closes the divs that a page leaves open in another element, at that element's end tag.

libxml2 ignores `</header>` while a div is open inside, so the header swallows the rest of the page.
"""

import re
from collections import defaultdict

from lxml import etree

from .node import Element
from .patterns import pattern
from .tags import CLOSES_P, RAW_TEXT, names

_MISMATCH = pattern(r"mismatch: (\w+) and ")
_ENDS_DIVS = (CLOSES_P | {"button"}) - RAW_TEXT - names("div form hr p table")
_SCOPES = RAW_TEXT | names("caption object table td template th")
_LISTS = ("ol", "ul")
_COMMENT_REACH = 2000  # how many bytes before an end tag are searched for the start of a comment


def ignored_end_tags(messages: str) -> frozenset[str]:
    """Return the end tags that should have closed a div, from the parser's complaints."""
    return _ENDS_DIVS.intersection(_MISMATCH.findall(messages))


def parse_closing_divs(data: bytes, tags: frozenset[str]) -> Element:
    parser = _Parser(tags)
    done = 0
    for end_tag in re.finditer(rf"</({'|'.join(tags)})\s*>".encode(), data, re.IGNORECASE):
        parser.feed(data[done : end_tag.start()])
        done = end_tag.start()
        divs = parser.divs_inside(end_tag[1].decode().lower())
        if divs and not _is_in_comment(data, done):
            parser.close_divs(divs)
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
            tag=[*tags, *_SCOPES, *_LISTS, "div"],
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
                name = "scope" if element.tag in _SCOPES else str(element.tag)
                self._places[name].append((len(self._opened), self._divs()))
                self._opened.append(name)
            else:
                self._places[self._opened.pop()].pop()

    def close(self) -> Element:
        return self._parser.close()

    def _divs(self) -> int:
        return len(self._places["div"])

    def divs_inside(self, tag: str) -> int:
        """Count the open divs that this end tag closes."""
        if not self._places[tag]:
            return 0
        place = self._places[tag][-1]
        barriers = [self._places[name] for name in ("scope", *(_LISTS if tag == "li" else ()))]
        return 0 if any(opened and opened[-1] > place for opened in barriers) else self._divs() - place[1]

    def close_divs(self, count: int) -> None:
        for _ in range(count):
            before = self._divs()
            self.feed(b"</div>")
            if self._divs() == before:
                break  # the end tag was quoted in an attribute
