"""The accurate mode's stages, in order."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from .._dom.node import elements, text_content
from .._dom.page import Page, check_element_count, load
from .._dom.prose import size_of
from .._dom.trace import Trace, Verdict
from .._extraction import EMPTY, OK, Extraction, Finding, Remark, Status
from .._metadata.meta_tags import Metadata
from .._options import Favor, Options
from .declared.head import Head
from .describe.description import describe
from .describe.evidence import Evidence
from .embedded import may_hide_body
from .pages.assembler import Assembler
from .pages.policies import decide
from .read import read
from .read.slots import arrange
from .score.model import shipped
from .score.outline import Outline
from .sheet import PageType, Sheet, Unshown
from .status import apply_status, find_status
from .verdicts import record_blocks, record_omissions, remarks_on

_FEW_LETTERS = 80  # less is mostly a notice such as "Loading", of which the labelled pages have few
_HEAD_START = 3.0  # in log-odds, for text that was found as a body: the model has learned from whole pages
# The mean F1 of such results over the model's mean confidence in them, from `tests/bench/shells.py --trust`.
_TRUST_IN_DATA, _TRUST_IN_SUMMARY = 0.95, 0.3
_SUMMARY = Finding(Status.PARTIAL, "the page's data holds only a summary or the start of its text")
_UNSHOWN = Verdict("declared", "declared for machines, and not shown on the page", keeps=True)


class _Judged(NamedTuple):
    sheet: Sheet
    finding: Finding
    page_type: PageType = PageType.ARTICLE
    confidence: float = 0


def extract(page: Page, options: Options, trace: Trace) -> tuple[Metadata, Extraction]:
    arrange(page)
    head = Head(page, json_ld=not options.disable_json_ld, url=options.url)
    sheet = read(page, head.declared())
    judged = _judge(page, sheet, options.favor, Trace() if page.included else trace)
    if page.excluded or page.scope is not None:  # what is not shown now may be what the caller took away
        sheet.unshown = Unshown()
    if may_hide_body(page, sheet, judged.finding) and (found := _from_scripts(page, head, sheet, options, trace)):
        if page.included:
            _append_included(page, head, judged, found[1], options)
        return found
    if page.included:
        judged = _with_included(page, judged, options.favor, trace)
    metadata, extraction = _finish(page, head, judged, options, trace)
    extraction.spelled = judged.sheet.spelled
    extraction.remarks = [Remark(text, _UNSHOWN) for text in sheet.unshown.texts if extraction.content]
    status, reason, _ = extraction.finding
    if not sheet.blocks and status not in (Status.OK, Status.EMPTY):
        extraction.remarks = [Remark(sheet.title or "(no text)", Verdict(status.value, "{}", (reason,)))]
    return metadata, extraction


def survey(page: Page) -> tuple[Status, bool]:
    """For the pre-check: return the status of what a page shows, and whether its scripts hold a body instead."""
    from .embedded.bodies import find_body

    arrange(page)
    head = Head(page, json_ld=True)
    sheet = read(page, head.declared())
    finding = _judge(page, sheet, None, Trace()).finding
    return finding.status, may_hide_body(page, sheet, finding) and find_body(page, head, sheet) is not None


def _judge(page: Page, sheet: Sheet, favor: Favor | None, trace: Trace) -> _Judged:
    """Score and decide. The features take as much memory as the article's tree, and are let go before that is built."""
    if trace.recording:
        record_omissions(sheet, trace)
    if not sheet.blocks:
        return _Judged(sheet, find_status(page, sheet))
    model, outline = shipped(), Outline(sheet)
    scoring = model.score(outline)
    body = decide(outline, scoring.page_type, favor)
    finding = find_status(page, sheet)
    apply_status(sheet, finding)
    if trace.recording:
        record_blocks(sheet, body.bar, partial(model.reasons, scoring), trace)
    return _Judged(sheet, finding, body.page_type, model.confidence(outline, scoring))


def _with_included(page: Page, first: _Judged, favor: Favor | None, trace: Trace) -> _Judged:
    from .include import copy_scores, keep_included, read_again

    sheet, bar = read_again(page, first.sheet), 0.0
    if sheet.blocks:  # which finds its posts and entries again
        copy_scores(first.sheet, sheet)
        bar = decide(Outline(sheet), first.page_type, favor).bar
    keep_included(page, first.sheet, sheet)
    if trace.recording:
        record_omissions(sheet, trace)
        record_blocks(sheet, bar, None, trace)
    is_still_a_shell = first.finding.status is Status.NEEDS_SCRIPTS and not any(block.kept for block in sheet.flow)
    stands = is_still_a_shell or first.finding.status is Status.PARTIAL
    return first._replace(sheet=sheet, finding=first.finding if stands else OK)


def _append_included(page: Page, head: Head, judged: _Judged, found: Extraction, options: Options) -> None:
    """A body from the page's data has no place in the page, so the matches follow it."""
    assert found.content is not None
    judged.sheet.drop_all(None)
    sheet = _with_included(page, judged._replace(page_type=PageType.ARTICLE), options.favor, found.trace).sheet
    (added,) = elements(Assembler(page, Evidence(head, sheet, PageType.ARTICLE), options, found.trace).article())
    elements(found.content)[0].children += ("\n", *added.children)


def _from_scripts(
    page: Page, head: Head, shown: Sheet, options: Options, trace: Trace
) -> tuple[Metadata, Extraction] | None:
    """Find the body in the page's data, and read it as a page of its own."""
    from .embedded.bodies import find_body

    found = find_body(page, head, shown)
    if found is None:
        return None
    inner = load(found.html, max_elems=options.max_elems_to_parse)
    assert inner is not None
    check_element_count(inner, options.max_elems_to_parse)
    if options.exclude:
        from .._dom.select import narrow

        narrow(inner, None, options.exclude)
    sheet = read(inner, shown.declared)
    if not sheet.blocks:
        return None
    sheet.title, sheet.title_source = shown.title, shown.title_source
    model, outline = shipped(), Outline(sheet)
    scoring = model.score(outline)
    for block in () if found.is_page else sheet.blocks:
        block.score += _HEAD_START
    body = decide(outline, found.page_type, options.favor)
    finding, trust = (OK, _TRUST_IN_DATA) if found.is_whole else (_SUMMARY, _TRUST_IN_SUMMARY)
    judged = _Judged(
        sheet, finding if body.kept() else EMPTY, body.page_type, trust * model.confidence(outline, scoring)
    )
    metadata, extraction = _finish(page, head.with_body(inner), judged, options, Trace())
    if extraction.content is None:
        return None
    remarks = remarks_on(shown, extraction.content, found.source, found.element, trace) if trace.recording else []
    return metadata, replace(extraction, trace=trace, remarks=remarks)


def _finish(page: Page, head: Head, judged: _Judged, options: Options, trace: Trace) -> tuple[Metadata, Extraction]:
    """Describe the page, and assemble what is kept."""
    sheet = judged.sheet
    evidence = Evidence(head, sheet, judged.page_type)
    assembler = Assembler(page, evidence, options, trace)
    about = describe(page, evidence, assembler.opening_post, assembler.listed)
    extraction = Extraction(
        None, trace, direction=about.direction, url=about.url, details=about.details, finding=judged.finding
    )
    if judged.finding.status is Status.REDIRECT:
        about.details.canonical_url = head.addresses.resolve(judged.finding.target)
    if judged.finding.status not in (Status.OK, Status.PARTIAL):
        return about.metadata, extraction

    content, extraction.posts = assembler.content()
    shown = size_of(" ".join(text_content(content).split()))
    if not (shown or page.included or any(block.kept for block in sheet.pictures)):
        return about.metadata, replace(extraction, finding=EMPTY, posts=[])
    # The model judged the blocks. Whatever of them did not arrive, or a text of a few letters, is that much less.
    expected = max(sum([block.size for block in sheet.blocks if block.kept]), _FEW_LETTERS)
    extraction.content, extraction.page_type = content, judged.page_type.value
    extraction.confidence = round(judged.confidence * min(shown / expected, 1), 3)
    if options.comments:
        extraction.comments, extraction.posts = assembler.with_comments(extraction.posts)
    return about.metadata, extraction
