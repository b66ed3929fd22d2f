"""What is done with each page."""

import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from .._api import Readability
from .._errors import ReadabilityError
from .formats import FORMATS, format_article, format_explanation
from .inputs import Input


class Result(NamedTuple):
    text: str | None
    problem: str = ""


@dataclass(frozen=True)
class Task:
    options: dict[str, Any]
    format: str
    explain: bool

    @property
    def suffix(self) -> str:
        return FORMATS["text" if self.explain and self.format == "markdown" else self.format]

    @property
    def separator(self) -> str:
        return "" if self.format == "json" else "\n"

    def run(self, source: Input) -> Result:
        if source.problem:
            return Result(None, source.problem)
        try:
            data = source.read()
            reader = Readability(data, **self.options)
            text: str | None
            if self.explain:
                explanation = reader.explain()
                article, text = explanation.article, format_explanation(explanation, self.format, source.name)
            else:
                article = reader.parse()
                text = None if article is None else format_article(article, self.format, source.name)
        except OSError as error:
            return Result(None, error.strerror or str(error))
        except (EOFError, zlib.error) as error:
            return Result(None, f"damaged gzip data: {error}")
        except ReadabilityError as error:
            return Result(None, str(error))
        except MemoryError:
            return Result(None, "out of memory")
        return Result(text, "" if article else "no article found" if data else "no article found: the input is empty")

    def run_all(self, sources: list[Input]) -> list[Result]:
        return [self.run(source) for source in sources]
