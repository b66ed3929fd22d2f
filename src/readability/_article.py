"""The result of an extraction."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import MISSING, asdict, dataclass, field, fields
from numbers import Real
from types import NoneType
from typing import Any, get_args, get_origin

from . import _options
from ._constructs.meanings import Meaning
from ._dom.node import Node
from ._dom.prose import count_words, shortened
from ._errors import ReadabilityError
from ._render.tokens import Token, meaningful_tree, tokens_of

_FRONT_MATTER = (
    "title", "byline", "authors", "published_time", "modified_time", "site_name", "canonical_url", "next_page",
    "image", "excerpt", "tags", "lang", "dir", "page_type", "confidence",
)  # fmt: skip
_NOT_METADATA = ("content", "text_content", "posts", "entries", "schema")
_ADDRESSES = ("image", "canonical_url", "next_page")
CHUNK_SIZE = 1500


@dataclass(frozen=True, kw_only=True)
class Post:
    """One post of a thread, or one comment under an article."""

    author: str | None = None
    published_time: str | None = None
    text: str
    content: str
    url: str | None = None
    depth: int = 0
    score: int | None = None
    accepted: bool = False


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One of the things that a listing lists. `text` is all that it shows, its title included."""

    title: str
    url: str | None = None
    image: str | None = None
    text: str


@dataclass(frozen=True, kw_only=True)
class Chunk:
    """A piece of an article's Markdown, with the headings and terms above it, outermost first, and its place's id."""

    text: str
    headings: tuple[str, ...] = ()
    anchor: str | None = None


_RECORDS: dict[str, type[Post | Entry]] = {"posts": Post, "entries": Entry}


@dataclass(frozen=True, kw_only=True)
class Article:
    """An article and its metadata. A missing value is None, or an empty tuple.

    `content` runs no script, but can hold forms and frames: see `to_html`. The other fields are text, to be escaped.
    """

    title: str | None
    byline: str | None
    dir: str | None
    lang: str | None
    content: str
    text_content: str
    length: int
    excerpt: str | None
    site_name: str | None
    published_time: str | None
    # The accurate mode's. They stay outside `==`, so that an article equals the one made from its ten fields.
    authors: tuple[str, ...] = field(default=(), compare=False)
    modified_time: str | None = field(default=None, compare=False)
    image: str | None = field(default=None, compare=False)
    canonical_url: str | None = field(default=None, compare=False)
    tags: tuple[str, ...] = field(default=(), compare=False)
    next_page: str | None = field(default=None, compare=False)
    posts: tuple[Post, ...] = field(default=(), compare=False)
    page_type: str | None = field(default=None, compare=False)
    confidence: float | None = field(default=None, compare=False)
    entries: tuple[Entry, ...] = field(default=(), compare=False)
    schema: dict[str, Any] | None = field(default=None, compare=False)
    status: str = field(default="ok", compare=False)  # in both modes
    # The tokens, with the `content` that they belong to.
    _rendering: tuple[str, list[Token]] | None = field(default=None, repr=False, compare=False)

    @property
    def word_count(self) -> int:
        """The number of words in `to_text()`. A Han, kana or Thai character counts as one."""
        return count_words(self.to_text())

    def to_text(self, *, captions: bool = True) -> str:
        """Return plain text, with blocks kept apart. `captions` are those of pictures, and the line above a post."""
        from ._render.text import to_text

        return to_text(*meaningful_tree(self._tokens()), captions=captions)

    def to_markdown(
        self, *, links: bool = True, images: bool = True, front_matter: bool = False, title: bool = False
    ) -> str:
        """Return CommonMark with GitHub's tables. Without `links`, a link is its text. `front_matter` is YAML."""
        from ._render.markdown import heading
        from ._render.markdown.convert import Converter

        root, meanings = meaningful_tree(self._tokens())
        head = f"{self._front_matter(root, meanings)}\n\n" if front_matter else ""
        markdown = Converter(meanings, links=links, images=images).run(root)
        if title and (words := " ".join((self.title or "").split())):
            markdown = f"{heading(words)}\n\n{markdown}" if markdown else heading(words)
        return head + markdown

    def chunks(
        self, *, size: int = CHUNK_SIZE, length: Callable[[str], int] = len, links: bool = False, images: bool = False
    ) -> tuple[Chunk, ...]:
        """Return the Markdown in pieces of up to `size`, as `length` measures a string. Each is whole Markdown."""
        from ._render.markdown.chunks import Cutter

        _options.typed("size", size, int, "a whole number")
        if not callable(length) or not isinstance(length(""), Real):
            raise TypeError("length must be a function from a str to a number, such as lambda text: len(encode(text))")
        if size < 1:
            raise ReadabilityError(f"size must be 1 or more, got {size}")
        found = Cutter(size, length, links=links, images=images).chunks(self._tokens())
        return tuple(Chunk(text=text, headings=headings, anchor=anchor) for text, headings, anchor in found)

    def metadata(self) -> dict[str, str | int | float]:
        """Return the fields that have a value, less the content, as the flat dict that vector stores accept.

        It is stored again with every chunk, so long texts are cut.
        """
        names = [each.name for each in fields(self) if each.repr and each.name not in _NOT_METADATA]
        values = ((name, getattr(self, name)) for name in (*names, "word_count"))
        flat = {name: ", ".join(value) if isinstance(value, tuple) else value for name, value in values}
        cut = {name: shortened(text) for name, text in flat.items() if isinstance(text, str) and name not in _ADDRESSES}
        return {name: value for name, value in (flat | cut).items() if value not in (None, "")}

    def to_html(self) -> str:
        """Return the article's HTML, sanitized and safe to put in a page."""
        from ._render.safe_html import to_safe_html

        return to_safe_html(self._tokens())

    def to_dict(self, *, full: bool = False) -> dict[str, Any]:
        """Return upstream's ten fields, ready for JSON. `full` adds all the others, and `word_count`."""
        stored = {each.name: getattr(self, each.name) for each in fields(self) if (each.repr if full else each.compare)}
        if full:
            stored |= {name: list(map(asdict, stored[name])) for name in _RECORDS}
            stored.update(authors=list(self.authors), tags=list(self.tags), schema=deepcopy(self.schema))
            stored["word_count"] = self.word_count
        return stored

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Article":
        """Open either form of `to_dict()`. Keys that this release does not know are passed over."""
        known = _known_fields(cls, stored)
        for name, kind in _RECORDS.items():
            known[name] = tuple(kind(**_known_fields(kind, each)) for each in known.get(name, ()))
        return cls(**known)

    def _front_matter(self, root: Node, meanings: dict[Node, Meaning]) -> str:
        from ._render.markdown import to_front_matter
        from ._render.text import to_text

        count, status = count_words(to_text(root, meanings)), None if self.status == "ok" else self.status
        stated = {name: getattr(self, name) for name in _FRONT_MATTER}
        return to_front_matter(stated | {"word_count": count, "status": status})

    def _tokens(self) -> list[Token]:
        if self._rendering is not None and self._rendering[0] == self.content:
            return self._rendering[1]
        return tokens_of(self.content)  # made by the caller, perhaps from `to_dict()` or by `dataclasses.replace`


def _known_fields(kind: type[Article | Post | Entry], stored: Mapping[str, Any]) -> dict[str, Any]:
    what = f"a stored {kind.__name__.lower()}"
    if not isinstance(stored, Mapping):
        advice = "; pass json.loads(line)" if isinstance(stored, (str, bytes)) else ""
        raise TypeError(f"{what} must be a dict, got {type(stored).__name__}{advice}")
    public = [each for each in fields(kind) if each.repr]
    if missing := [each.name for each in public if each.default is MISSING and each.name not in stored]:
        raise ReadabilityError(f"{what} lacks {', '.join(missing)}; pass what to_dict() returned")
    given = (each for each in public if each.name in stored)
    return {each.name: _checked(f"{what}'s {each.name}", stored[each.name], each.type) for each in given}


def _checked(name: str, value: Any, annotation: Any) -> Any:
    """Return a stored value as a field with this annotation holds it."""
    if get_origin(annotation) is tuple:
        if not isinstance(value or (), (list, tuple)):
            raise TypeError(f"{name} must be a list, got {type(value).__name__}")
        if get_args(annotation)[0] is str:
            return tuple(_checked(f"each of {name}", item, str) for item in value or ())
        return tuple(value or ())
    kinds = tuple(get_origin(kind) or kind for kind in get_args(annotation)) or (annotation,)
    if not isinstance(value, (*kinds, int) if float in kinds else kinds):  # JSON may write 1.0 as 1
        wanted = " or ".join("None" if kind is NoneType else kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be {wanted}, got {type(value).__name__}")
    return value
