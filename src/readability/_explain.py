"""The result of `explain()`."""

from dataclasses import dataclass, field

from ._article import Article
from ._decisions import Decision
from ._extraction import Finding, Status

_SOURCED = ("title", "authors", "published_time", "image")


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The article that `parse()` returns, and a decision for every block of text, in document order."""

    article: Article | None
    decisions: tuple[Decision, ...]
    # Where the accurate mode found each of `_SOURCED`, in words.
    _sources: dict[str, str] | None = field(default=None, repr=False, compare=False)
    _finding: Finding | None = field(default=None, repr=False, compare=False)

    def to_html(self) -> str:
        """Return one self-contained page that shows each block with its reason."""
        from ._render.explanation import explanation_page

        heading = (self.article.title or "Untitled article") if self.article else "No article was found"
        return explanation_page(heading, self._origins(), self.decisions)

    def _origins(self) -> list[tuple[str, str, str]]:
        """Return the field, the value and the source of a telling status, the title, the authors, date and picture."""
        is_telling = self._finding is not None and self._finding.status not in (Status.OK, Status.EMPTY)
        rows = [("status", self._finding.status.value, self._finding.reason)] if self._finding and is_telling else []
        if self.article is None or not self._sources:
            return rows
        values = {name: getattr(self.article, "byline" if name == "authors" else name) for name in _SOURCED}
        return rows + [(name, value or "", self._sources.get(name, "not found")) for name, value in values.items()]
