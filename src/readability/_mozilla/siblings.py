"""The sibling gate: what joins the winning container in the article."""

import re

from .._dom import js
from .._dom.measure import get_link_density
from .._dom.node import Child, Node, text_content
from .._dom.trace import Verdict
from .._options import SiblingGate
from .attempt import Attempt
from .scoring import Scores

_FULL_STOP = re.compile(r"\.(?: |\Z)")
_LOOSE_TEXT = Verdict("sibling-text", "loose text beside the winning container: only elements are let in")


def gather_siblings(attempt: Attempt, top: Node, parent: Node, scores: Scores) -> list[Child]:
    gathered: list[Child] = []
    for sibling in parent.children:
        if isinstance(sibling, str):
            attempt.trace.record(sibling, _LOOSE_TEXT)
            continue
        verdict = judge_sibling(sibling, top, scores, attempt.options.sibling_gate)
        attempt.trace.record(sibling, verdict)
        if verdict.keeps:
            gathered.append(sibling)
    return gathered


def judge_sibling(sibling: Node, top: Node, scores: Scores, gate: SiblingGate) -> Verdict:
    best = scores.initialize(top)
    if sibling is top:
        return Verdict("container", "inside the winning container, {}: score {:.1f}", (top, best), True)
    threshold = max(gate.min_score, best * gate.score_ratio)
    score = scores.of(sibling)
    if score is not None:
        if top.attrs.get("class") and sibling.attrs.get("class") == top.attrs["class"] and top.foreign != "svg":
            score += best * gate.class_bonus
        if score >= threshold:
            return Verdict(
                "sibling-score", "sibling of the container: score {:.1f} >= {:.1f}", (score, threshold), True
            )
    if sibling.tag == "p" and gate.paragraphs:
        return _judge_paragraph(sibling, gate)
    if score is None:
        return Verdict("sibling-score", "sibling of the container: no score, {:.1f} needed", (threshold,))
    return Verdict("sibling-score", "sibling of the container: score {:.1f} < {:.1f}", (score, threshold))


def _judge_paragraph(paragraph: Node, gate: SiblingGate) -> Verdict:
    density = get_link_density(paragraph)
    length, limit = paragraph.length, gate.paragraph_length
    if length > limit:
        keeps = density < gate.max_link_density
        reason = f"> {{1}}, link density {{2:.3f}} {'<' if keeps else '>='} {{3}}"
    elif length == limit:
        keeps, reason = False, "is neither over nor under {1}"
    elif density:
        keeps, reason = False, "< {1}, link density {2:.3f} > 0"
    else:
        keeps = _FULL_STOP.search(js.normalize(text_content(paragraph))) is not None
        reason = "< {1}, no link and a full stop" if keeps else "< {1}, no full stop"
    figures = (length, limit, density, gate.max_link_density)
    return Verdict("sibling-paragraph", "sibling paragraph: {0} characters " + reason, figures, keeps)
