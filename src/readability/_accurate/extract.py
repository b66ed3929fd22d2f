"""The accurate mode's stages, in order."""

from .._dom.page import Page
from .._extraction import Extraction
from .._metadata import Metadata
from .._options import Options
from .._trace import Trace, Verdict
from .blocks import Box
from .describe.byline import find_byline
from .describe.date import find_date
from .describe.front import Front
from .describe.head import Head
from .describe.title import find_title
from .features import Hints
from .model import Inputs, Model, Observations, probability, shipped
from .outline import Outline
from .pictures import choose_pictures
from .prune import prune
from .segment import Segmenter
from .structure import Structure
from .threshold import is_discussion, threshold_for


def observe(page: Page, head: Head, trace: Trace) -> Observations | None:
    """Return what the model is to see if the page has any text."""
    layout = Segmenter(page, trace).run()
    title, headline = find_title(head, layout)
    if not layout.blocks:
        layout.release()
        return None
    return Observations(layout, Outline(layout, headline), Hints(title, head.description(), head.types))


def extract(page: Page, options: Options, trace: Trace) -> tuple[Metadata, Extraction]:
    head = Head(page, json_ld=not options.disable_json_ld)
    seen = observe(page, head, trace)
    if seen is None:
        return Metadata(), Extraction(None, trace)
    try:
        return _decide(page, head, seen, options, trace)
    finally:
        seen.layout.release()


def _decide(page: Page, head: Head, seen: Observations, options: Options, trace: Trace) -> tuple[Metadata, Extraction]:
    layout, outline, title = seen.layout, seen.outline, seen.hints.title
    model = shipped()
    inputs = model.score(seen)
    threshold = threshold_for(inputs)
    structure = Structure(layout, outline, threshold, is_discussion=is_discussion(inputs))
    found = structure.decide()
    if found:
        choose_pictures(layout, outline, structure)
    if trace.recording:
        _record(model, inputs, threshold, trace)
    if not found:
        return Metadata(), Extraction(None, trace)

    front = Front(layout, outline, structure.first, structure.last)
    metadata = Metadata(title, find_byline(head, front), head.description(), head.site_name(), find_date(head, front))
    direction = _direction(structure.body) or page.html_attrs().get("dir", "")
    return metadata, Extraction(prune(layout, options, trace), trace, direction=direction)


def _direction(box: Box | None) -> str:
    while box is not None and not box.node.attrs.get("dir"):
        box = box.parent
    return box.node.attrs["dir"] if box else ""


def _record(model: Model, inputs: Inputs, threshold: float, trace: Trace) -> None:
    layout = inputs.seen.layout
    bar = probability(threshold)
    for block in layout.blocks:
        sign = ">" if block.score > threshold else "<="
        detail = (
            f"score {probability(block.score):.3f} {sign} {bar:.3f}; weighed most: {model.reasons(inputs, block.start)}"
        )
        rule, detail = (block.verdict.rule, f"{block.verdict.detail}; {detail}") if block.verdict else ("score", detail)
        for item in block.items:
            trace.record(item, Verdict(rule, "{}", (detail,), block.kept))
    for picture in layout.pictures:
        detail = f"a picture or formula {'within' if picture.kept else 'outside'} the body"
        for item in picture.items:
            trace.record(item, Verdict("picture", detail, keeps=picture.kept))
