"""Records, for `explain()`, why each block was kept or dropped."""

from collections.abc import Callable
from operator import attrgetter

from .._dom.node import Child, Element, Node
from .._dom.page import tag_name
from .._dom.tags import BLOCKS, SCRIPT_AND_STYLE
from .._dom.trace import Trace, Verdict
from .._extraction import Remark
from .assemble import Copier
from .score.forest import probability
from .sheet import Sheet

_NEVER_TEXT = SCRIPT_AND_STYLE | {"", "template"}
_MOST_WEIGHED = 3000  # blocks of a page; naming the features takes far longer than scoring

_REPLACED = Verdict("script", "stands on a page whose body is in its data")


def record_omissions(sheet: Sheet, trace: Trace) -> None:
    inside: set[Element] = set()
    for element, verdict in sheet.omitted.items():
        if element not in inside and tag_name(element) not in _NEVER_TEXT:
            inside.update(element.iter())
            trace.record_source(element, verdict)


def record_blocks(sheet: Sheet, bar: float, reasons: Callable[[int], str] | None, trace: Trace) -> None:
    """`reasons` names the features behind the score of the block at an index."""
    copier = Copier(sheet, tracked=True)
    for block in sheet.flow:
        rule, details = ("score", []) if block.verdict is None else (block.verdict.rule, [block.verdict.detail])
        if block.text:
            sign = ">" if block.score > bar else "<="
            details.append(f"score {probability(block.score):.3f} {sign} {probability(bar):.3f}")
            if reasons and block.index < _MOST_WEIGHED:
                details.append(f"weighed most: {reasons(block.index)}")
        verdict = Verdict(rule, "{}", ("; ".join(details) or "the page has no content of its own",), block.kept)
        trace.record(Node(block.box.tag, {}, copier.block(block)), verdict)


def remarks_on(shown: Sheet, content: Node, source: str, element: Element | None, trace: Trace) -> list[Remark]:
    """Account for a body that was found in a script: for each of its lines, and for what the page showed instead."""
    copier = Copier(shown, tracked=True)
    for block in filter(attrgetter("kept"), shown.blocks):
        trace.record(Node(block.box.tag, {}, copier.block(block)), _REPLACED)
    lines, verdict = [""], Verdict("script", "not shown, but found as {}", (source,), keeps=True)
    stack: list[Child | None] = [content]
    while stack:
        if isinstance(item := stack.pop(), str):
            lines[-1] += item
        elif item is not None:
            stack += (None, *item.children[::-1], None) if item.tag in BLOCKS else item.children[::-1]
        else:
            lines.append("")
    return [Remark(text, verdict, element) for line in lines if (text := " ".join(line.split()))]
