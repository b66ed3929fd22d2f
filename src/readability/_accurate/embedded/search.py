"""Finds a body in any JSON: a text, or a run of blocks or posts, in the object that is this page's."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._dom.node import Element
from ..._dom.prose import SENTENCE
from ..._dom.tags import names
from ..declared.site import LONGEST_TITLE, Site, Titles, key_of
from ..declared.works import place_of
from ..sheet import Declared, PageType
from .blocks import ADDRESS, APART, SUMMARY, TITLE, Fields, has_word, strings_at, strings_near, write_blocks
from .texts import HiddenBody, as_blocks, as_post, is_summary, plain, prose_size
from .values import DEEPEST, SHORTEST_BODY, parse_value

_SEVERAL = 3  # texts
_LONGEST_SUMMARY = 1500  # letters under a key such as `description`

# Words of keys.
_BODY = names("blocks body components content contents elements html markdown modules posts sections slices text")
_THREAD = names("answer answers question replies reply responses")  # beside these, a text is one post of many
_AUTHOR, _DATE = names("author creator poster user username"), names("created date published time timestamp")


class _Place(NamedTuple):
    element: Element
    is_own: bool = False  # it lies in an object with the page's title or address
    path: tuple[str, ...] = ()  # from that object
    is_direct: bool = False  # that object has the title itself, and not in a part such as `seo`
    has_replies: bool = False

    @property
    def is_named(self) -> bool:
        return any(has_word(key, _BODY) for key in self.path)


class Search:
    def __init__(self, declared: Declared, title: str) -> None:
        site = Site(declared.site, declared.host)
        self._titles = {key for key in Titles(declared.titles | {title: ""}, site).keys if not site.is_named(key)}
        self._address = place_of(declared.address) or None

    def best(self, values: list[tuple[Any, Element]]) -> HiddenBody | None:
        """Length decides only between texts that are as surely the page's body."""
        places = (each for value, element in values for each in self._visit(value, _Place(element), 0))
        written = ((_write(value, place), place.path) for value, place in places)
        found = [(body, path) for body, path in written if prose_size(body.html) >= SHORTEST_BODY]
        if not found:
            return None
        best, at = max(found, key=lambda each: (each[0].is_whole and has_word(each[1][0], _BODY), each[0].size))
        # Several texts under one key are the posts of a thread, or its answers.
        alike = {plain(body.html)[:SENTENCE] for body, path in found if path[-1] == at[-1]}
        return best._replace(is_whole=best.is_whole and len(alike) < _SEVERAL)

    def _visit(self, value: Any, place: _Place, depth: int) -> Iterator[tuple[Any, _Place]]:
        if isinstance(value, str) and len(value) > SHORTEST_BODY and value.startswith(('{"', '[{"')):
            value = parse_value(value)
        is_text = isinstance(value, str) and place.is_direct and len(place.path) == 1  # under a key in any language
        if place.is_own and isinstance(value, (str, list)) and (place.is_named or is_text):
            yield value, place
            place = _Place(place.element)  # its parts are no bodies of their own
        if isinstance(value, list) and depth < DEEPEST:
            for inner in value:
                yield from self._visit(inner, place._replace(is_direct=False), depth + 1)
        elif isinstance(value, dict) and depth < DEEPEST:
            place = self._enter(value, place)
            for key, inner in value.items():
                if not has_word(key, APART):
                    yield from self._visit(inner, place._replace(path=(*place.path, key)), depth + 1)

    def _enter(self, fields: Fields, place: _Place) -> _Place:
        is_direct = self._is_ours(fields)
        if is_direct or any(self._is_ours(each) for each in fields.values() if isinstance(each, dict)):
            has_replies = any(value and has_word(key, _THREAD) for key, value in fields.items())
            return _Place(place.element, True, (), is_direct, has_replies)
        is_another_story = any(strings_near(fields, TITLE)) and not any(has_word(key, _BODY) for key in place.path[-1:])
        return _Place(place.element) if is_another_story else place

    def _is_ours(self, fields: Fields) -> bool:
        texts = [*(text for text in fields.values() if isinstance(text, str)), *strings_at(fields, TITLE | ADDRESS)]
        short = (text for text in texts if len(text) < LONGEST_TITLE)
        return any(place_of(text) == self._address or key_of(plain(text)) in self._titles for text in short)


def _write(value: str | list[Any], place: _Place) -> HiddenBody:
    posts = [_post(each) for each in value if isinstance(each, dict)] if isinstance(value, list) else []
    if len(posts) > 1 and all(posts):
        return HiddenBody("".join(posts), PageType.FORUM, "a run of posts in the page's data", True, place.element)
    if isinstance(value, str):
        html, what = as_blocks(value) if prose_size(value) else "", "a long text"
    else:
        html, what = write_blocks(value), "a run of blocks"
    is_brief = (not place.is_named or has_word(place.path[-1], SUMMARY)) and len(html) < _LONGEST_SUMMARY
    is_whole = not (place.has_replies or is_brief or is_summary(html))
    return HiddenBody(html, PageType.ARTICLE, f"{what} in the page's data", is_whole, place.element)


def _post(fields: Fields) -> str:
    """Return "" for what has no author or no time."""
    time = next((time for time in strings_at(fields, _DATE) if time[:4].isdigit()), "")
    author = next((name for name in strings_at(fields, _AUTHOR) if "/" not in name), "")
    prose = (text for text in fields.values() if isinstance(text, str) and prose_size(text))
    return author and time and as_post(author, time, next(strings_at(fields, _BODY), "") or next(prose, ""))
