"""An article or an explanation as the command writes it."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from .._article import CHUNK_SIZE, Article
from .._dom.prose import shortened
from .._explain import Explanation
from .._extraction import EMPTY
from .reader import comments_of, reader_page

FORMATS = {"markdown": ".md", "text": ".txt", "html": ".html", "json": ".json", "chunks": ".jsonl"}

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_TEXT_WIDTH = 60


def printable(text: str) -> str:
    """Replace what a terminal would obey, and what UTF-8 cannot hold."""
    return _CONTROL.sub(lambda found: " " if found[0] in "\v\f\r" else "\ufffd", text)


def _json_line(value: object) -> str:
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False)) + "\n"


class Format(NamedTuple):
    """The flags of these names."""

    format: str
    full: bool
    front_matter: bool
    links: bool
    images: bool
    comments: bool
    chunk_size: int | None

    def article(self, article: Article, path: str) -> str:
        if self.format == "json":
            return _json_line({**self._record(article), "path": path})
        if self.format == "html":
            return printable(reader_page(article))
        bodies = list(filter(None, (article, comments_of(article))))
        if self.format == "chunks":
            about = {"metadata": article.metadata(), "path": path}
            chunks = (chunk for body in bodies for chunk in body.chunks(size=self.chunk_size or CHUNK_SIZE))
            return "".join([_json_line(asdict(chunk) | about) for chunk in chunks])
        if self.format == "markdown":
            options = {"links": self.links, "images": self.images}
            parts = [article.to_markdown(**options, front_matter=self.front_matter, title=True)]
            parts += [body.to_markdown(**options) for body in bodies[1:]]
        else:
            parts = [" ".join((article.title or "").split()), *(body.to_text() for body in bodies)]
        return printable("\n\n".join(filter(None, parts))) + "\n"

    def explanation(self, explanation: Explanation, path: str) -> str:
        if self.format == "html":
            return printable(explanation.to_html())
        if self.format != "json":
            return printable("\n".join([path, *_table_lines(explanation)])) + "\n"
        keys = ("text", "kept", "rule", "detail", "path")
        row = {
            "path": path,
            "article": explanation.article and self._record(explanation.article),
            "decisions": [{key: getattr(decision, key) for key in keys} for decision in explanation.decisions],
        }
        more = {"sources": explanation._sources or {}, "status": (explanation._finding or EMPTY).status.value}
        return _json_line(row | more if self.full else row)

    def _record(self, article: Article) -> dict[str, Any]:
        fields = article.to_dict(full=self.full)
        return fields | {"posts": [asdict(post) for post in article.posts]} if self.comments else fields


def _table_lines(explanation: Explanation) -> list[str]:
    origins = [(field, _cell(value), source) for field, value, source in explanation._origins()]
    rows = [
        ("kept" if each.kept else "dropped", each.rule, _cell(each.text), " ".join(each.detail.split()))
        for each in explanation.decisions
    ]
    above = [*_table([("FIELD", "VALUE", "FROM"), *origins]), ""] if origins else []
    return above + _table([("FATE", "RULE", "TEXT", "WHY"), *rows])


def _cell(text: str) -> str:
    return shortened(" ".join(text.split()), _TEXT_WIDTH)


def _table(rows: Sequence[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
