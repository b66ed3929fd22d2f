"""The next page of this article, thread or listing.

"Next" also leads to the next story and to a manual's next chapter. So a link must say that it is next, and its address
must be this page's with a page number; or it must follow the current page in a row of page numbers.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile
from urllib.parse import unquote

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.reading import first_children, opening_text
from ..._dom.regexes import pattern
from ..._markup.names import Stems
from ..declared.head import Addresses, Head
from ..lexicon.phrases import Lexicon

_LONGEST_LABEL = 32
_LONGEST_PAGER = 150  # in elements
_PAGER_DEPTH = 4
_MOST_NUMBERS = 200
_ARROWS = frozenset("> › » → ▶ ► ▸ ⟩ ❯ 〉 ＞ >> -> ⇒".split())
_NUMBER = pattern(r"[\[(|]? ?(?:page )?(\d{1,4}) ?[\]),|]?", re.IGNORECASE)
_PAGE_WORD = (
    r"(?:page[ds]?|pagina|pag|pg|pn|seite|strona|strana|sayfa|sida|side|halaman|trang)(?:[_-]?(?:n[a-z]{0,5}|index))?"
)
_PAGE_NUMBER = pattern(
    rf"{_PAGE_WORD}[-_/=,]?(\d{{1,5}}+)(?!-[a-z]{{3}})"  # page/2, but not page-2-of-a-headline
    r"|(?:start|offset|skip|from|[?&]st|[?&]o)[-_/=](\d{1,7})\b"  # ?start=20
    r"|[-_/?&]p[-/=]?(\d\d?)\b"  # ?p=2, but not ?p=1234, which is a story
)
_MAY_PAGE = pattern(
    r"\?|\d(?<!\d{5})(?:"  # a query, or a number too short to be a story's id:
    r"/?(?:\.[a-z]{3,5})?(?:#|\Z)"  # at the end,
    r"|(?<=[a-z]\d)\d?\d?[-_/]|(?<=e[-/]\d))"  # or as in page2/ and page-2
)
_CURSOR = pattern(r"[?&](?:cursor|after|before|continue|[a-z_]*token|updated-max|max_id)=")
_LAST_NUMBER = pattern(r"[-_/,.=](\d{1,3})(?:\.[a-z]{3,5}|/)?\Z")
_MOST_PAGES = 30  # of one story
_LATIN_WORD = pattern("[a-z]+")
_ENDING = pattern(r"(?:/(?:index|default))?(?:\.[a-z]{3,5})?[-_/,.]{0,3}\Z")

CURRENT_PAGE = Stems(r"(?<![a-z])(?<!not.)(?<!non.)(?:current|active|selected)")
NEXT_PAGE = Stems("next")
OTHER_PAGER = Stems("calendar|comment|carousel|slider|rating")


class _Address:
    """An address taken apart into its series and its number in that."""

    def __init__(self, url: str) -> None:
        self.url = url.partition("#")[0]
        is_absolute = url.startswith("http") and "://" in url
        host, _, rest = self.url.partition("://")[2].partition("/") if is_absolute else ("", "", self.url)
        self.host = host.removeprefix("www.")
        self.rest = "/" + unquote(rest).lower()
        self.numbers = [int(found[found.lastindex or 0]) for found in _PAGE_NUMBER.finditer(self.rest)]
        self.stem = _ENDING.sub("", _PAGE_NUMBER.sub("", self.rest.partition("?")[0]), count=1)
        self.name = max(_LATIN_WORD.findall(self.stem.rpartition("/")[2]), key=len, default="")

    def is_followed_by(self, other: "_Address") -> bool:
        """Tell whether another address is this one with a later page number."""
        if _CURSOR.search(other.rest) or (other.numbers and other.numbers > self.numbers):
            return other.stem.startswith(self.stem)
        last, own = _LAST_NUMBER.search(other.rest), _LAST_NUMBER.search(self.rest)
        if last is None:
            return False
        series, number = other.rest[: last.start()], int(last[1])
        if series in (self.stem, self.rest, f"{self.stem}/index"):  # this is the first page, which has no number
            return number == 2 and bool(self.stem)
        # `/tide-mill-turns/2` to `/3` is paging, and `/comic/517` to `/518` is not.
        names_a_story = sum(map(series.rpartition("/")[2].count, "-_0123456789")) > 1
        is_next = own is not None and self.rest[: own.start()] == series and int(own[1]) + 1 == number
        return is_next and names_a_story and number < _MOST_PAGES


def _says_next(link: Element, words: Lexicon) -> bool:
    text = opening_text(link)
    if text in _ARROWS or "next" in link.get("rel", "").lower():
        return True
    labels = [text, link.get("title", ""), link.get("aria-label", "")]
    if not text:
        labels += [image.get("alt", "") for image in link.iter("{*}img")]
    parent = link.getparent()
    is_named = NEXT_PAGE.fit(link) or (
        parent is not None and len(first_children(parent, 3)) < 3 and NEXT_PAGE.fit(parent)
    )
    return is_named or any(words.opens("next", label) for label in labels if label)


def _page_numbers(pager: Element) -> list[tuple[int, Element | None]] | None:
    """Return the numbers in an element, each with its link, but for the current page. None if it is too large."""
    elements = list(islice(pager.iter("*"), _LONGEST_PAGER))
    if len(elements) == _LONGEST_PAGER:
        return None
    links = {inner: link for link in elements if tag_name(link) == "a" and link.get("href") for inner in link.iter("*")}
    numbers = []
    for element in elements:
        for text, link in ((element.text, links.get(element)), (element is not pager and element.tail, None)):
            if text and (found := _NUMBER.fullmatch(text.strip())):
                numbers.append((int(found[1]), None if link is None or _is_current(link) else link))
    return numbers


def _is_current(link: Element) -> bool:
    marked = [link, *(parent for parent in islice(link.iterancestors(), 1) if len(first_children(parent, 2)) == 1)]
    is_marked = any(each.get("aria-current") == "page" or CURRENT_PAGE.fit(each) for each in marked)
    return is_marked or link.get("href") == "#"


def _after_current(numbered: list[Element], addresses: Addresses) -> Iterator[Element]:
    """Yield the link that follows the current page in each row of page numbers."""
    for numbers in _pagers(numbered):
        for (number, current), (after, link) in pairwise(numbers):
            is_current = current is None or addresses.resolve(current.get("href", "")) == addresses.own
            if is_current and link is not None and after == number + 1:
                yield link
                break


def _pagers(numbered: list[Element]) -> Iterator[list[tuple[int, Element | None]]]:
    """Yield, once each, the numbers of the nearest box around a link that has several."""
    seen: set[Element] = set()
    for link in numbered[:_MOST_NUMBERS]:
        for box in takewhile(lambda box: box not in seen, islice(link.iterancestors(), _PAGER_DEPTH)):
            numbers = _page_numbers(box)
            if numbers is None or len(numbers) > 1:
                seen.add(box)
                yield numbers or []
                break


def _pages_something_else(link: Element) -> bool:
    return "comment-page" in link.get("href", "") or any(map(OTHER_PAGER.fit, islice(link.iterancestors(), 3)))


def _short_links(head: Head, own: _Address) -> tuple[list[Element], list[Element]]:
    """Return the links that may page: those that show a number, and the others."""
    numbered: list[Element] = []
    others: list[Element] = []
    # A later page is written relative to this one, or repeats a word of its name.
    for link, href in head.hyperlinks:
        is_related = own.name in href.lower() or not href.startswith(("/", "http"))
        if (
            is_related
            and href[0] != "#"
            and _MAY_PAGE.search(href)
            and len(text := opening_text(link)) <= _LONGEST_LABEL
        ):
            (numbered if _NUMBER.fullmatch(text) else others).append(link)
    return numbered, others


class _Links:
    """The addresses that may be the next page, by the evidence for each."""

    def __init__(self, head: Head, words: Lexicon) -> None:
        self._head, self.own = head, _Address(head.addresses.own)
        numbered, others = _short_links(head, self.own)
        next_numbers = list(_after_current(numbered, head.addresses))
        self.counted = self._targets(next_numbers)
        self.said = self._targets(link for link in others if _says_next(link, words))
        # Plug-ins declare a second page for every front page, whether it lists anything or not.
        is_front_page = self.own.rest == "/" and self.own.host and not next_numbers
        self.declared = [] if is_front_page else self._addresses(head.links("next"))
        # An icon, or a word of any language, says "next" if it leads where the next number does.
        hrefs, urls = {link.get("href") for link in next_numbers}, {each.url for each in self.counted}
        self.agreed = self._targets(link for link in others if link.get("href") in hrefs)
        self.agreed += [each for each in self.said + self.declared if each.url in urls]

    def _targets(self, links: Iterable[Element]) -> list[_Address]:
        return self._addresses(link.get("href", "") for link in links if not _pages_something_else(link))

    def _addresses(self, hrefs: Iterable[str]) -> list[_Address]:
        urls = map(self._head.addresses.resolve, islice(dict.fromkeys(hrefs), _MOST_NUMBERS))
        found = map(_Address, filter(None, urls))
        return [each for each in found if each.url != self.own.url and self.own.host in ("", each.host)]


def find_next_page(head: Head, words: Lexicon, *, is_running_text: bool, has_entries: bool) -> str:
    links = _Links(head, words)
    own = links.own
    # A row of numbers with no link that says "next" is only followed for running text: an article or a thread.
    counted = links.counted if is_running_text else []
    continuing = [each for each in links.agreed + links.said + links.declared + counted if own.is_followed_by(each)]
    # Beside an article, a row of numbers may page a box of other stories.
    similar = [each for each in links.agreed + counted if own.name in each.rest or not is_running_text]
    # A listing has no next story, so there any link that says "next" and has a page number will do.
    numbered = [each for each in links.said if has_entries and each.numbers > own.numbers]
    return next((each.url for each in continuing + similar + numbered), "")
