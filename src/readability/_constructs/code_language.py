"""The language of a code block: by its classes and attributes, by the label over it, or as a diagram's."""

from collections.abc import Iterable
from itertools import islice

from .._dom.node import Node, elements
from .._dom.reading import short_text
from .._dom.regexes import pattern
from .._dom.tags import names
from .._markup.names import Words, class_of

COMMON_LANGUAGES = names(
    "bash c c# c++ clojure console cpp csharp css dart diff dockerfile elixir erlang go graphql groovy haskell html "
    "ini java javascript js json jsx julia kotlin latex lisp lua makefile markdown matlab nginx ocaml perl php "
    "powershell py python r ruby rust scala scss sh shell sql swift toml ts tsx typescript vue xml yaml yml zsh"
)
_NO_LANGUAGE = names(
    "auto block code container content default line lines none nohighlight notranslate plain plaintext text txt "
    "undefined wrap wrapper"
)
_NAME = pattern(r"([a-z][a-z0-9+#_-]{0,23})(?![^\s;])")
_NAMING_CLASS = pattern(
    r"(?<!\S)(?:language-|lang[-:]|highlight-source-|highlight-text-|highlight-|hl-(?=python|ipython|julia|r\b)|mw-highlight-lang-|src-"
    rf"|brush: ?|sourcecode |hljs ){_NAME.pattern}"
)
_NAMING_ATTRIBUTES = ("data-language", "data-lang", "data-code-language", "data-enlighter-language", "language")
# A wrapper may name the language of its prose in the same way.
_SPOKEN = pattern(r"(?!(?:go|js|md|py|rb|rs|sh|ts)\Z)[a-z]{2}(?:[-_][a-z]{2})?")
_HIGHLIGHTER = pattern("highlight|syntax|code")
_NAMING_DEPTH = 4  # how far above a `<pre>` its language is still named
_LONGEST_CLASS = 500

DIAGRAM = Words("graphviz mermaid plantuml")  # the language of its source, which a script draws
LANGUAGE_LABEL = Words("lang language")


def code_language(pre: Node, ancestors: Iterable[Node]) -> str:
    for node in (*(child for child in elements(pre)[:2] if child.tag == "code"), pre):
        if language := _named_by(node, is_code=True):
            return language
    return next(filter(None, (_named_by(above, is_code=False) for above in islice(ancestors, _NAMING_DEPTH))), "")


def _named_by(node: Node, *, is_code: bool) -> str:
    """On code and on a highlighter's wrapper, a class that is a language's name counts by itself."""
    attrs = node.attrs
    if not attrs:
        return ""
    classes = class_of(attrs)[:_LONGEST_CLASS].lower()
    found = _NAMING_CLASS.findall(classes)
    found += [attrs[name].lower() for name in _NAMING_ATTRIBUTES if _NAME.fullmatch(attrs.get(name, "").lower())]
    if is_code or _HIGHLIGHTER.search(classes):
        found += [name for name in (*classes.split(), attrs.get("lang", "")) if name in COMMON_LANGUAGES]
    bare = (name.removeprefix("language-").removeprefix("lang-") for name in found)
    is_sure = is_code or "highlight-" in classes
    return next((name for name in bare if name not in _NO_LANGUAGE and (is_sure or not _SPOKEN.fullmatch(name))), "")


def labelled_language(node: Node, known: str, *, in_frame: bool) -> str:
    """Return what a label beside the code says, if that is its language or the kind of its frame."""
    text = (short_text(node) or "").lower() if node.tag in ("div", "figcaption", "label", "p", "span") else ""
    is_named_so = text in COMMON_LANGUAGES or (LANGUAGE_LABEL.fit(node.attrs) and text.isalnum())
    return text if text == known or (in_frame and is_named_so) else ""
