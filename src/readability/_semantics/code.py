"""Code as its author wrote it: with its language and line breaks, and without a gutter."""

import re

from .._dom.index import Index
from .._dom.node import Child, Node, elements, rewrite, subtree, text_content, texts
from .._trace import Trace, Verdict
from .languages import code_language
from .reading import code_text

_GUTTER = re.compile(r"line-?_?n(?:o|um)|gutter|\bln[t]?\b|\bnum(?:ber)?s\b|blob-num|select-none", re.IGNORECASE)
_LINE = re.compile(r"(?<!\S)(?:[a-z]+[-_]{1,2})?(?:line|row)(?!\S)", re.IGNORECASE)
_CODE_CLASS = re.compile(r"code|highlight|syntax|hljs", re.IGNORECASE)
_NUMBERS = re.compile(r"[\s0-9.:|]*+")
_LINE_NUMBERS = Verdict("gutter", "the line numbers of a code block")


def clean_code(index: Index, trace: Trace) -> None:
    tables = index.find("table")
    nesting = index.holders(tables)
    for table in tables:
        if table not in nesting:
            _unwrap_code_table(table, trace)
    blocks = [node for node in index.nodes if node.tag == "pre" and node not in index.removed]
    inner = index.within([child for pre in blocks for child in elements(pre)])
    for pre in blocks:
        if pre not in inner:
            language = code_language(pre, index.ancestors(pre))
            _drop_gutters(pre, trace)
            _end_lines(pre)
            _flatten(pre, language)


def _is_numbers(node: Node) -> bool:
    return all(map(_NUMBERS.fullmatch, texts(node)))


def _counts_up(cells: list[Node]) -> bool:
    numbers = " ".join(text for cell in cells for text in texts(cell)).split()
    return all(map(str.isascii, numbers)) and numbers == [str(number) for number in range(1, len(numbers) + 1)]


def _unwrap_code_table(table: Node, trace: Trace) -> None:
    """A table of line numbers beside code becomes a `<pre>`."""
    nodes = subtree(table)
    rows = [elements(node) for node in nodes if node.tag == "tr"]
    if not rows or any(len(row) != 2 or not _is_numbers(row[0]) for row in rows):
        return
    gutter, code = [row[0] for row in rows], [row[1] for row in rows]
    named = _GUTTER.search(gutter[0].attrs.get("class", "")[:200])
    is_code = any(node.tag == "pre" for node in nodes) or _CODE_CLASS.search(
        f"{table.attrs.get('class')} {code[0].attrs.get('class')}"
    )
    if not is_code or not (named or _counts_up(gutter)):
        return
    for cell in gutter:
        trace.record(cell, _LINE_NUMBERS)
    blocks = [node for node in subtree(code[0]) if node.tag == "pre"]
    if len(rows) == 1 and len(blocks) == 1:
        table.tag, table.children = "div", code[0].children
    else:
        table.tag, table.children = "pre", [Node("div", {}, cell.children or ["\n"]) for cell in code]


def _drop_gutters(pre: Node, trace: Trace) -> None:
    for parent in subtree(pre):
        kept: list[Child] = []
        for child in parent.children:
            if isinstance(child, Node) and _GUTTER.search(child.attrs.get("class", "")[:200]) and _is_numbers(child):
                trace.record(child, _LINE_NUMBERS)
            else:
                kept.append(child)
        parent.children = kept


def _end_lines(pre: Node) -> None:
    """Spans that a style sheet sets on lines of their own become blocks."""
    if "\n" in text_content(pre).strip("\n"):
        return
    for node in subtree(pre):
        if node.tag in ("span", "code") and (
            "data-line" in node.attrs or _LINE.search(node.attrs.get("class", "")[:200])
        ):
            node.tag = "div"


def _flatten(pre: Node, language: str) -> None:
    """Highlighting means nothing once its classes are gone, so only the text stays."""
    attrs = {"data-language": language} if language else {}
    if any(node.tag == "img" for node in subtree(pre)):
        pre.attrs.update(attrs)
    elif text := code_text(pre):
        pre.children = [Node("code", attrs, [rewrite(text, texts(pre))])]
