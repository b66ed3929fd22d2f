"""Finds a body in any JSON by what it is: a long text, or a run of blocks or posts, that belongs to the headline."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from ..._dom.prose import UNSPACED, size_of
from ..._dom.regexes import pattern
from ..declared.site import Site, Titles, key_of
from ..sheet import Declared, PageType
from .blocks import (
    AUTHOR,
    DATE,
    TITLE,
    BlockWriter,
    Fields,
    HiddenBody,
    Message,
    as_blocks,
    as_thread,
    has_title_and_address,
    key_words,
    plain,
    prose_size,
    strings_at,
    type_words,
)
from .values import DEEPEST, SHORTEST_BODY, parse_value

_Prose: TypeAlias = Counter[tuple[str, ...]]  # how much of it lies under each path of keys

_STEM = pattern(rf"[^\W\d_{UNSPACED}]{{4,5}}+(?:[^\W\d_]*+)|(?=([{UNSPACED}]{{2}}))")
_SAME_TITLE = 0.7
_SHARED_WHEN_OWN, _SHARED = 0.25, 0.4  # of the words of the title and the description, that a body must have
_INNER_RUN = 0.75  # the share of a list's prose from which a run within it is the body
_LONGEST_PATH = 6  # keys
_MOST_CANDIDATES = 12
_OF_THE_INTERFACE = frozenset("i18n locale locales messages translations dictionary labels consent legal".split())


class _Candidate(NamedTuple):
    size: int  # of its prose
    is_own: bool  # it lies under this page's title
    body: Any
    keys: set[str]  # that lead to its prose


def _stems(text: str) -> set[str]:
    return {found[1] or found[0][:5] for found in _STEM.finditer(text.lower())}


class Search:
    def __init__(self, declared: Declared, title: str) -> None:
        self._titles = Titles(declared.titles | {title: ""}, Site(declared.site, declared.host))
        self._topic = _stems(f"{title} {declared.description}")
        self._found: list[_Candidate] = []

    def bodies(self, value: Any) -> Iterator[HiddenBody]:
        self._found = []
        self._visit(value, 0, is_own=False)
        for size, is_own, body, keys in sorted(self._found, key=lambda each: -each.size)[:_MOST_CANDIDATES]:
            found = self._write(size, body, keys)
            text = plain(found.html)
            if len(_stems(text) & self._topic) > (_SHARED_WHEN_OWN if is_own else _SHARED) * len(self._topic):
                yield found._replace(size=min(size, size_of(text)))

    def _write(self, size: int, body: Any, keys: set[str]) -> HiddenBody:
        if isinstance(body, str):
            return HiddenBody(as_blocks(body), size, PageType.ARTICLE, "a long text in the page's data")
        messages = [_message(each, keys) for each in body if isinstance(each, dict)]
        if len(messages) > 1 and all(each.author and each.time for each in messages):
            return HiddenBody(as_thread(messages), size, PageType.FORUM, "a run of posts in the page's data")
        return HiddenBody(BlockWriter(keys).write(body), size, PageType.ARTICLE, "a run of blocks in the page's data")

    def _is_titled(self, fields: Fields) -> bool:
        titles = map(plain, strings_at(fields, TITLE))
        return any(self._titles.match(title, key) >= _SAME_TITLE for title in titles if (key := key_of(title)))

    def _visit(self, value: Any, depth: int, *, is_own: bool) -> _Prose:
        """Note the candidates in a value, and return its prose."""
        prose: _Prose = Counter()
        if isinstance(value, str):
            if len(value) > SHORTEST_BODY and value.startswith(('{"', '[{"')):
                self._visit(parse_value(value), depth + 1, is_own=is_own)
            elif size := prose_size(value):
                prose[()] = size
                self._found += [_Candidate(size, is_own, value, set())] * (size >= SHORTEST_BODY)
        elif isinstance(value, list) and depth < DEEPEST:
            first_inside = len(self._found)
            parts = [self._visit(inner, depth + 1, is_own=is_own) for inner in value]
            self._note_run(value, parts, first_inside, is_own=is_own)
            for part in parts:
                prose.update(part)
        elif isinstance(value, dict) and depth < DEEPEST:
            prose = self._visit_fields(value, depth, is_own=is_own)
        return prose

    def _visit_fields(self, fields: Fields, depth: int, *, is_own: bool) -> _Prose:
        prose: _Prose = Counter()
        is_titled = self._is_titled(fields)
        # Another story has a title and an address. So may the site, which holds this page.
        is_other = not is_titled and depth > 1 and has_title_and_address(fields)
        if is_other and not any(map(self._holds_title, fields.values())):
            return prose
        first_inside = len(self._found)
        parts = {
            key: self._visit(inner, depth + 1, is_own=is_own or is_titled)
            for key, inner in fields.items()
            if _OF_THE_INTERFACE.isdisjoint(key_words(key))
        }
        if len(fields) > 2 and all(isinstance(inner, dict) and type_words(inner) for inner in fields.values()):
            blocks = list(fields.values())  # which are kept by their ids
            self._note_run(blocks, list(parts.values()), first_inside, is_own=is_own)
        for key, part in parts.items() if not is_titled else ():
            for path, size in part.items():
                prose[path if key in path or len(path) == _LONGEST_PATH else (key, *path)] += size
        return prose

    def _holds_title(self, value: Any) -> bool:
        return isinstance(value, dict) and self._is_titled(value)

    def _note_run(self, blocks: list[Any], parts: list[_Prose], first_inside: int, *, is_own: bool) -> None:
        """Blocks keep their text under one key. Their captions and descriptions are under others."""
        sizes: Counter[tuple[str, ...]] = Counter()
        for part in parts:
            for path, size in part.items():
                sizes[path[-1:]] += size
        for last, size in sizes.most_common(1):
            paths = [[path for path in part if path[-1:] == last] for part in parts]
            # A list around the run adds little but what stands beside the text.
            inner = (each for each in self._found[first_inside:] if not isinstance(each.body, str))
            if (
                size >= SHORTEST_BODY
                and sum(map(bool, paths)) > 1
                and all(each.size < _INNER_RUN * size for each in inner)
            ):
                self._found.append(
                    _Candidate(size, is_own, blocks, {key for own in paths for path in own for key in path})
                )


def _message(fields: Fields, keys: set[str]) -> Message:
    texts = (value for key, value in fields.items() if key in keys and isinstance(value, str))
    times = (time for time in strings_at(fields, DATE) if time[:4].isdigit())
    authors = (name for name in strings_at(fields, AUTHOR) if "/" not in name)
    return Message(next(authors, ""), next(times, ""), next(texts, ""))
