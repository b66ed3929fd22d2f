"""Reads what the renderers need from classes, before post-processing strips them.

A `<pre>` gets its language. An element that stands for a formula gets INLINE_MATH or DISPLAY_MATH.
An embed gets the address of its video.
"""

import re
from itertools import islice

from .._dom.build import Builder
from .._dom.index import Index
from .._dom.node import Node, elements, walk
from .._dom.page import Page, load
from .._dom.tags import EMBEDS, names
from .._dom.urls import VIDEOS, join
from .inner_html import inner_html
from .tokens import Token, flatten

INLINE_MATH, DISPLAY_MATH = "$", "$$"

_NAME = r"([a-z][a-z0-9+#_-]{0,23})(?![^\s;])"
_LANGUAGE_CLASS = re.compile(
    rf"(?<!\S)(?:language-|lang-|highlight-source-|highlight-text-|highlight-"
    rf"|mw-highlight-lang-|brush: ?|sourcecode |hljs ){_NAME}"
)
_LANGUAGE_ATTRS = ("data-language", "data-lang", "data-code-language", "language")
_NO_LANGUAGE = names(
    "auto code container default none nohighlight notranslate plain plaintext text txt undefined wrapper"
)
_COMMON_LANGUAGES = names(
    "bash c cpp csharp css diff dockerfile elixir go haskell html ini java javascript js json jsx kotlin lua perl php "
    "powershell python r ruby rust scala sh shell sql swift toml ts tsx typescript xml yaml"
)
_HOST = re.compile(r"https?://[^/@]+(?=/)")
_FORMULA_CLASS = re.compile(r"(?<!\S)(?:math|latex|tex|arithmatex|mwe-math-fallback-image-\w+|katex-display)(?!\S)")


def language_of(node: Node, *, bare: bool) -> str:
    """Return the language that one element names. With `bare`, a class that is a language's name counts."""
    classes = node.attrs.get("class", "")[:500].lower()
    found = [match[1] for match in _LANGUAGE_CLASS.finditer(classes)]
    found += [value for name in _LANGUAGE_ATTRS if re.fullmatch(_NAME, value := node.attrs.get(name, "").lower())]
    if bare:
        found += [name for name in (*classes.split(), node.attrs.get("lang", "")) if name in _COMMON_LANGUAGES]
    names = (name.removeprefix("language-").removeprefix("lang-") for name in found)
    return next((name for name in names if name not in _NO_LANGUAGE), "")


def code_language(pre: Node, index: Index) -> str:
    for node in (*(child for child in elements(pre)[:2] if child.tag == "code"), pre):
        if language := language_of(node, bare=True):
            return language
    return next(filter(None, (language_of(above, bare=False) for above in islice(index.ancestors(pre), 3))), "")


def video_address(embed: Node, allowed: re.Pattern[str] | None) -> str:
    """Upstream lets an embed stay if any attribute mentions a video site. This asks where it really points."""
    for name in ("src", "data", "data-src"):
        url = join("https://example.invalid/", embed.attrs.get(name, ""))
        host = _HOST.match(url or "")
        found = host and (allowed or VIDEOS).search(host.string)
        if host and found and found.start() < host.end() and (allowed or found.end() == host.end()):
            return host.string
    return ""


def read_hints(nodes: list[Node], content: Node, allowed_video: re.Pattern[str] | None = None) -> dict[Node, str]:
    hints = {}
    index = None
    for node in nodes:
        tag = node.tag
        if tag == "pre":
            index = index or Index(content)
            hints[node] = code_language(node, index)
        elif tag in EMBEDS:
            hints[node] = video_address(node, allowed_video)
        elif tag == "template" and node.source is not None:
            body = Builder(Page([node.source], [node.source]), templates=True).body()
            hints[node] = inner_html(flatten(elements(body)[0], {}))
        elif "class" in node.attrs:
            classes = node.attrs["class"]
            if ("math" in classes or "atex" in classes or classes == "tex") and _FORMULA_CLASS.search(classes):
                hints[node] = DISPLAY_MATH if "display" in classes or tag == "div" else INLINE_MATH
    return hints


def tokens_of(html: str) -> list[Token]:
    page = load(html)
    if page is None:
        return []
    body = Builder(page).body()
    return flatten(body, read_hints(list(walk(body)), body))
