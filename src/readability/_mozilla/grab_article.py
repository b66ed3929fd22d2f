"""`_grabArticle`: attempts with fewer and fewer rules, until one finds enough text."""

from dataclasses import dataclass
from itertools import pairwise

from .._dom.build import Builder
from .._dom.measure import measure
from .._dom.node import Node, deep_copy, elements
from .._dom.page import Page
from .._dom.trace import Trace, Verdict
from .._dom.visibility import hidden_by
from .._extraction import PAGE_ATTRS, Extraction, wrap
from .._metadata.meta_tags import Metadata
from .._metadata.title import Similarity
from .._options import Options
from .attempt import Attempt
from .cleanup import prep_article
from .patterns import UNLIKELY_ROLES, ClassNames, match_string
from .prepare import prepare, prepare_again
from .scoring import Scores
from .siblings import gather_siblings
from .survey import Front, Survey

_NOTES = (
    "",
    " (attempt 2, which keeps unlikely elements)",
    " (attempt 3, which also ignores class weights)",
    " (attempt 4, which also skips conditional cleaning)",
)
_KEEP_THEIR_TAG = ("div", "article", "section", "p", "ol", "ul")
_Surveyed = tuple[Node, Node, Survey]  # with <html> and <body>
_NO_CANDIDATE = Verdict("whole-body", "no container outscored the body, so all of it is taken", keeps=True)


@dataclass(slots=True)
class _Result:
    content: Node
    length: int
    trace: Trace
    direction: str  # as the nodes around the container give it
    direction_within_body: str


def grab_article(page: Page, metadata: Metadata, options: Options, trace: Trace) -> Extraction:
    grab = _Grab(page, Front(Similarity(metadata.title), "", not metadata.byline))
    class_names = ClassNames(options)
    results: list[_Result] = []
    for number, note in enumerate(_NOTES):
        attempt = Attempt(options, class_names, trace.attempt(note), number < 1, number < 2, number < 3)
        results.append(best := grab.run(attempt, retry=number > 0))
        if best.length >= options.char_threshold:
            direction = best.direction
            break
    else:
        # Upstream reads `dir` around the last attempt's container, by then cut off from the body.
        direction = best.direction_within_body
        best = max(results, key=lambda result: result.length)
    content = best.content if best.length else None
    # With <html> goes the <base> in it.
    return Extraction(content, best.trace, grab.front.byline, direction, heeds_base=not grab.html_removed)


class _Grab:
    def __init__(self, page: Page, front: Front) -> None:
        self.front = front
        self._page = page
        self._with_breaks = page.ancestors_of("br", "hr")
        # Once upstream has removed <html> or <body>, no later walk reaches the content.
        self._detached: Verdict | None = None
        self.html_removed = False
        self._body_was_scored = False
        self._reusable: _Surveyed | None = None

    def _survey(self, attempt: Attempt, *, retry: bool) -> _Surveyed:
        plain, unlikely_words = attempt.class_names.plain, attempt.class_names.unlikely_words

        def is_doomed(node: Node) -> bool:
            attrs = node.attrs
            if attempt.strip_unlikelys:
                is_plain = plain[attrs.get("class", "")] and ("id" not in attrs or plain[attrs["id"]])
                if (not is_plain and unlikely_words[match_string(node)]) or attrs.get("role") in UNLIKELY_ROLES:
                    return True
            return ("style" in attrs or "hidden" in attrs or "aria-hidden" in attrs) and hidden_by(attrs) is not None

        finish = prepare_again if retry else prepare
        body = Builder(self._page, attempt.trace.recording, defer=is_doomed, finish=finish, scripts=False).body()
        html = Node("html", self._page.html_attrs(), [body])
        survey = Survey(attempt, self.front, self._with_breaks)
        wanted_byline = self.front.wants_byline
        if self._detached is None:
            self._detached = survey.run(html)
            self.html_removed = body not in survey.parents
        if self._detached is not None:
            measure(body)  # all of it is taken, so nothing may stay deferred
        # Every retry walks the same page to the same end, unless this one took the byline out of it.
        if retry and wanted_byline == self.front.wants_byline and not attempt.trace.recording:
            self._reusable = html, body, survey
        return html, body, survey

    def run(self, attempt: Attempt, *, retry: bool) -> _Result:
        html, body, survey = self._reusable or self._survey(attempt, retry=retry)
        scores = Scores(attempt, body, survey.parents)
        scores.score(survey.to_score)
        # The body outlives an attempt upstream, and what has a score already is not listed as a candidate.
        if self._body_was_scored:
            scores.forget_body()
        self._body_was_scored |= scores.has_scored_body()

        top = scores.top_candidate()
        if top is None:
            top = Node("div", {}, body.children)
            content, around = wrap([top]), [body]
            attempt.trace.record(top, self._whole_body())
        else:
            around = [survey.parents[top]]
            while around[-1] is not body:
                around.append(survey.parents[around[-1]])
            self._record_outside(attempt.trace, top, around, scores)
            content = wrap(gather_siblings(attempt, top, around[0], scores))
        near = [around[0], top, *around[1:]]
        above = [html] if self._detached is None or self.html_removed else []
        direction = _first_direction(near + above)
        within_body = direction if around[0] is body else _first_direction(near[:-1])

        if self._reusable and attempt.clean_conditionally:  # another attempt may follow
            content = deep_copy(content)
        gathered = elements(content)
        for node in gathered:
            if node.tag not in _KEEP_THEIR_TAG:
                node.tag, node.foreign = "div", ""
        prep_article(attempt, content)
        if top in survey.parents:
            content.children = [Node("div", dict(PAGE_ATTRS), content.children)]
        else:
            gathered[0].attrs.update(PAGE_ATTRS)
        return _Result(content, measure(content).length, attempt.trace, direction, within_body)

    def _whole_body(self) -> Verdict:
        if self._detached is None:
            return _NO_CANDIDATE
        template = "the page's root was removed ({}), which leaves the whole body unscored"
        return Verdict("whole-body", template, (self._detached.detail,), True)

    @staticmethod
    def _record_outside(trace: Trace, top: Node, around: list[Node], scores: Scores) -> None:
        if not trace.recording:
            return
        verdict = Verdict(
            "outside", "outside the winning container, {} (score {:.1f}), and its siblings", (top, scores.of(top))
        )
        for inner, outer in pairwise(around):
            for child in outer.children:
                if child is not inner:
                    trace.record(child, verdict)


def _first_direction(nodes: list[Node]) -> str:
    return next((node.attrs["dir"] for node in nodes if node.attrs.get("dir")), "")
