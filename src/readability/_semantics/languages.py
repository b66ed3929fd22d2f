"""The language of a code block."""

import re
from itertools import islice

from .._dom.index import Index
from .._dom.node import Node, elements
from .._dom.tags import names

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
