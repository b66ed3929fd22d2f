"""The result of an extraction."""

from dataclasses import dataclass, field, fields

from ._render.tokens import Token


@dataclass(frozen=True, kw_only=True)
class Article:
    """An article and its metadata. A missing value is None.

    `content` is not sanitized, and the other fields can hold markup: see `to_html`.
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
    # The tokens, with the `content` that they belong to.
    _rendering: tuple[str, list[Token]] | None = field(default=None, repr=False, compare=False)

    def to_text(self, *, captions: bool = True) -> str:
        """Return plain text, with blocks kept apart. `captions` are those of pictures, and the line above a post."""
        from ._render.text import to_text

        return to_text(self._tokens(), captions=captions)

    def to_markdown(self, *, links: bool = True, images: bool = True) -> str:
        """Return CommonMark with GitHub's tables. Without `links`, a link is its text."""
        from ._render.markdown import to_markdown

        return to_markdown(self._tokens(), links=links, images=images)

    def to_html(self) -> str:
        """Return the article's HTML, sanitized and safe to put in a page."""
        from ._render.safe_html import to_safe_html

        return to_safe_html(self._tokens())

    def to_dict(self) -> dict[str, str | int | None]:
        """Return the ten fields, ready for JSON."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.repr}

    def _tokens(self) -> list[Token]:
        if self._rendering is not None and self._rendering[0] == self.content:
            return self._rendering[1]
        # Made by the caller, perhaps from `to_dict()` or by `dataclasses.replace`.
        from ._render.hints import tokens_of

        return tokens_of(self.content)
