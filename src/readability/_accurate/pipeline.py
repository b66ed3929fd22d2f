"""The accurate mode's stages, in order."""

from .._dom.node import text_content
from .._dom.page import Page
from .._dom.prose import size_of
from .._dom.trace import Trace
from .._extraction import Extraction
from .._metadata import Metadata
from .._options import Options
from .assemble import Assembler
from .decide import decide
from .describe.description import describe
from .describe.head import Head
from .explain import record_blocks, record_omissions
from .read import read
from .score.model import shipped
from .score.outline import Outline
from .sheet import PageType, Sheet

_FEW_LETTERS = 80  # less is mostly a notice such as "Loading", of which the labelled pages have few


def extract(page: Page, options: Options, trace: Trace) -> tuple[Metadata, Extraction]:
    head = Head(page, json_ld=not options.disable_json_ld, url=options.url)
    sheet = read(page, head.declared())
    if trace.recording:
        record_omissions(sheet, trace)
    judged = _judge(sheet, trace) if sheet.blocks else None
    if judged is None:
        return Metadata(), Extraction(None, trace)
    page_type, confidence = judged

    about = describe(page, head, sheet, page_type, comments=options.comments)
    extraction = Extraction(None, trace, direction=about.direction, url=about.url, details=about.details)

    assembler = Assembler(page, sheet, options, trace)
    if sheet.posts:
        kept = [block for block in sheet.flow if block.kept]
        extraction.content, extraction.posts = assembler.thread(sheet.posts, about.discussion.posts, kept)
    elif sheet.entries:
        extraction.content = assembler.listing(about.entries)
    else:
        extraction.content = assembler.article()
    extraction.declared = [(text, "declared for machines, and not shown on the page") for text in sheet.unshown.texts]
    shown = size_of(" ".join(text_content(extraction.content).split()))
    if not shown and not any(block.kept for block in sheet.pictures):
        return Metadata(), Extraction(None, trace)
    # The model judged the blocks. Whatever of them did not arrive, or a text of a few letters, is that much less.
    expected = max(sum([block.size for block in sheet.blocks if block.kept]), _FEW_LETTERS)
    extraction.page_type, extraction.confidence = page_type.value, round(confidence * min(shown / expected, 1), 3)
    if about.discussion.comments:
        extraction.comments, extraction.posts = assembler.with_comments(extraction.posts, about.discussion)
    return about.metadata, extraction


def _judge(sheet: Sheet, trace: Trace) -> tuple[PageType, float] | None:
    """Score and decide. Return the page's type and the confidence, or None if no block is kept.

    The features take as much memory as the article's tree, and are let go before that is built.
    """
    model, outline = shipped(), Outline(sheet)
    scoring = model.score(outline)
    body = decide(outline, scoring.page_type)
    if trace.recording:
        record_blocks(body, model, scoring, trace)
    return (body.page_type, model.confidence(outline, scoring)) if body.kept() else None
