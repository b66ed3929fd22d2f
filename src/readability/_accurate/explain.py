"""Records, for `explain()`, why each block was kept or dropped."""

from .._dom.node import Element, Node
from .._dom.page import tag_name
from .._dom.tags import SCRIPT_AND_STYLE
from .._dom.trace import Trace, Verdict
from .assemble.copy import Copier
from .decide.extent import Body
from .score.forest import probability
from .score.model import Model, Scoring
from .sheet import Sheet

_NEVER_TEXT = SCRIPT_AND_STYLE | {"", "template"}
_MOST_WEIGHED = 3000  # blocks of a page; naming the features takes far longer than scoring


def record_omissions(sheet: Sheet, trace: Trace) -> None:
    inside: set[Element] = set()
    for element, verdict in sheet.omitted.items():
        if element not in inside and tag_name(element) not in _NEVER_TEXT:
            inside.update(element.iter())
            trace.record_source(element, verdict)


def record_blocks(body: Body, model: Model, scoring: Scoring, trace: Trace) -> None:
    copier = Copier(body.sheet.omitted, tracked=True)
    for block in body.sheet.flow:
        rule, details = ("score", []) if block.verdict is None else (block.verdict.rule, [block.verdict.detail])
        if block.text:
            sign = ">" if block.score > body.bar else "<="
            details.append(f"score {probability(block.score):.3f} {sign} {probability(body.bar):.3f}")
            if block.index < _MOST_WEIGHED:
                details.append(f"weighed most: {model.reasons(scoring, block.index)}")
        verdict = Verdict(rule, "{}", ("; ".join(details) or "the page has no content of its own",), block.kept)
        trace.record(Node(block.box.tag, {}, copier.block(block)), verdict)
