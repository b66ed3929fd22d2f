"""An article or an explanation as the command writes it."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from .._article import CHUNK_SIZE, Article
from .._dom.prose import shortened
from .._explain import Explanation
from .._extraction import EMPTY
from .reader import comments_of

FORMATS = {"markdown": ".md", "text": ".txt", "html": ".html", "json": ".json", "chunks": ".jsonl"}

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_TEXT_WIDTH = 60


def printable(text: str) -> str:
    """Replace what a terminal would obey, and what UTF-8 cannot hold."""
    return _CONTROL.sub(lambda found: " " if found[0] in "\v\f\r" else "\ufffd", text)


def _json_line(value: object) -> str:
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False)) + "\n"


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str
    full: bool
    front_matter: bool
    links: bool
    images: bool
    comments: bool
    chunk_size: int = CHUNK_SIZE

    def article(self, article: Article, path: str) -> str:
        if self.name == "json":
            return _json_line({**self._fields(article), "path": path})
        if self.name == "html":
            from .reader import reader_page

            return printable(reader_page(article))
        bodies = list(filter(None, (article, comments_of(article))))
        if self.name == "chunks":
            about = {"metadata": article.metadata(), "path": path}
            chunks = (chunk for body in bodies for chunk in body.chunks(size=self.chunk_size))
            return "".join([_json_line(asdict(chunk) | about) for chunk in chunks])
        if self.name == "markdown":
            parts = [article._front_matter(article.word_count) if self.front_matter else ""]
            parts += [body.to_markdown(links=self.links, images=self.images, title=body is article) for body in bodies]
        else:
            parts = [" ".join((article.title or "").split()), *(body.to_text() for body in bodies)]
        return printable("\n\n".join(filter(None, parts))) + "\n"

    def explanation(self, explanation: Explanation, path: str) -> str:
        if self.name == "html":
            return printable(explanation.to_html())
        if self.name != "json":
            return printable("\n".join([path, *_origin_lines(explanation), *_decision_lines(explanation)])) + "\n"
        keys = ("text", "kept", "rule", "detail", "path")
        row = {
            "path": path,
            "article": explanation.article and self._fields(explanation.article),
            "decisions": [{key: getattr(decision, key) for key in keys} for decision in explanation.decisions],
        }
        more = {"sources": explanation._sources or {}, "status": (explanation._finding or EMPTY).status.value}
        return _json_line(row | more if self.full else row)

    def _fields(self, article: Article) -> dict[str, Any]:
        fields = article.to_dict(full=self.full)
        return fields | {"posts": [asdict(post) for post in article.posts]} if self.comments else fields


def _origin_lines(explanation: Explanation) -> list[str]:
    rows = [(field, _cell(value), source) for field, value, source in explanation._origins()]
    return [*_table([("FIELD", "VALUE", "FROM"), *rows]), ""] if rows else []


def _decision_lines(explanation: Explanation) -> list[str]:
    rows = [
        ("kept" if each.kept else "dropped", each.rule, _cell(each.text), " ".join(each.detail.split()))
        for each in explanation.decisions
    ]
    return _table([("FATE", "RULE", "TEXT", "WHY"), *rows])


def _cell(text: str) -> str:
    return shortened(" ".join(text.split()), _TEXT_WIDTH)


def _table(rows: Sequence[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
