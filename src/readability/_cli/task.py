"""What is done with each page."""

import gc
from typing import Any, NamedTuple

from .._api import Readability
from .._dom.parse import binary_kind
from .._errors import ReadabilityError
from .._extraction import EMPTY, Status
from .formats import FORMATS, Format
from .inputs import Input, read_page

_WITH_ARTICLE = (Status.OK, Status.PARTIAL)


class Result(NamedTuple):
    text: str | None
    problem: str = ""


class Task(NamedTuple):
    options: dict[str, Any]  # those that the user gave
    form: Format
    explain: bool

    @property
    def suffix(self) -> str:
        return FORMATS["text" if self.explain and self.form.format == "markdown" else self.form.format]

    @property
    def separator(self) -> str:
        return "" if self.form.format in ("json", "chunks") else "\n"

    def run(self, source: Input) -> Result:
        if source.problem:
            return Result(None, source.problem)
        gc.disable()  # a page makes many objects and hardly a circle, so looking for those can wait until it is done
        try:
            return self._extract(source)
        except OSError as error:
            return Result(None, error.strerror or str(error))
        except ReadabilityError as error:
            return Result(None, str(error))
        except MemoryError:
            return Result(None, "out of memory")
        except Exception as error:  # noqa: BLE001  # whatever one page causes must not end the batch
            return Result(None, f"unexpected {type(error).__name__}: {error}")
        finally:
            gc.enable()

    def _extract(self, source: Input) -> Result:
        page, name = read_page(source.name), source.name
        options: dict[str, Any] = {"url": page.url, "encoding": page.encoding} | self.options
        if self.options.get("url"):
            options["url"] = source.address(self.options["url"])
        if kind := binary_kind(page.data, options["encoding"]):
            return Result(None, f"not a web page but {kind} ({Status.NOT_HTML})")
        reader = Readability(page.data, **options)
        text: str | None
        if self.explain:
            explanation = reader.explain()
            status, text = (explanation._finding or EMPTY).status.value, self.form.explanation(explanation, name)
        else:
            article = reader.parse(allow_empty=True)
            status = article.status
            text = self.form.article(article, name) if status in _WITH_ARTICLE else None
        if status in _WITH_ARTICLE:
            return Result(text)
        return Result(text, f"no article found ({status})" if page.data else "no article found: the input is empty")
