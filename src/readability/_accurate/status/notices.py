"""Error pages, refusals, robot checks and sign-in pages: little text, which says so.

Each piece of evidence has points. No single word is enough, since a short story may be about any of these.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from ..._dom.page import tag_name
from ..._dom.prose import PARAGRAPH, size_of
from ..._dom.regexes import pattern
from ..._extraction import Finding, Status
from ..._markup.names import Stems
from ..._markup.zones import Furniture, Zone
from ..declared.site import LONGEST_TITLE, Site, key_of, without_site_name
from ..lexicon.phrases import Lexicon
from ..read.elements import elements_of, timestamp
from ..read.furniture import accepts
from ..sheet import Role, total_size
from .shown import STORY, Shown

Kind = Literal["error", "blocked"]

_ENOUGH = 3
_MENTION, _STATEMENT, _WHOLE = 1, 2, 3  # a line has a phrase; says it of the page; or is nothing else
_TINY, _SHORT = 250, 500  # letters of the page's own text
_LONGEST_LINE = 400
_SHORT_TITLE = 45
_LEFT_OVER = 2  # letters
_OPENING_LINES = 4  # blocks
_CODE = pattern(r"(?<![\w.,$£€-])(?:40[0-9]|410|429|451|50[0-4]|52[0-6])(?![\w(%]|[.,]\d)")
_CODE_IN_BRACKETS = pattern(r"(?<=\()(?:40[34]|50[0-4])(?=\)\Z)")
_EXCEPTION = pattern(r"[A-Z]\w+(?:Error|Exception)\b")
_REFUSING_CODES = ("401", "403", "407", "429", "451")
_CLAUSE_END = pattern(r"[\d!?.,:;|·•—–…()！？。，：]+| - ")
_AFTER_CODE = pattern(r" ?(?:[-:.|—–!,)]|\Z)")
_HOME = ("/", "/index.html", "/home")

_MOST_CONTROLS = 60
_MOST_ELEMENTS = 600  # a wall is a small page
_FIRST_LINES = 3

CHALLENGE = Stems("captcha|challenge-?(?:form|running|stage|platform|container)|turnstile", unless="badge")


class _Line(NamedTuple):
    text: str
    is_title: bool  # or a heading


class _Said(NamedTuple):
    points: int
    kind: Kind
    line: _Line


def _points(line: _Line, kind: Kind, words: Lexicon) -> int:
    phrases = words.phrases(kind)
    clauses = [clause.strip() for clause in _CLAUSE_END.split(line.text)]
    found = [(clause, spans) for clause in clauses if (spans := phrases.find(clause))]
    for clause, spans in found:
        # "Oops, not found" is all of its line, and "Access denied: a museum's steps" is not.
        others = [each for each in clauses if each is not clause and (" " in each or size_of(each) > _SHORT_TITLE / 3)]
        rest = clause[: spans[0][1]] + clause[spans[-1][2] :]
        if len(key_of(rest)) <= _LEFT_OVER and all(map(phrases.find, others)):
            return _WHOLE if line.is_title else _STATEMENT if kind == "error" else _MENTION
    if not any(phrases.is_open_ended(clause[start:end]) for clause, spans in found for _, start, end in spans):
        return 0
    if kind == "error" and not words.phrases("page").has_stem_in(line.text):
        return _MENTION
    return (
        _WHOLE if line.is_title and size_of(line.text) <= _SHORT_TITLE and line.text[-1] not in "”\"'" else _STATEMENT
    )


def _by_code(line: _Line) -> Iterator[_Said]:
    """A status code that opens a title, or ends it in brackets, needs no language."""
    if line.is_title and (code := _CODE.match(line.text) or _CODE_IN_BRACKETS.search(line.text)):
        points = _WHOLE if _AFTER_CODE.match(line.text, code.end()) else _STATEMENT * (code[0] == "404")
        yield _Said(points, "blocked" if code[0] in _REFUSING_CODES else "error", line)


def says_so(text: str, words: Lexicon) -> bool:
    """Tell whether a line could be evidence at all."""
    line = _Line(text[:_LONGEST_LINE], is_title=True)
    return (
        any(_by_code(line))
        or bool(_EXCEPTION.match(text))
        or _points(line, "error", words) + _points(line, "blocked", words) > 0
    )


def _lines(shown: Shown) -> list[_Line]:
    sheet = shown.sheet
    site = Site(sheet.declared.site, sheet.declared.host)
    titles = [without_site_name(title[:LONGEST_TITLE], site) for title in sheet.declared.titles]
    lines = [_Line(title, is_title=True) for title in (*titles, sheet.title) if title]
    is_bare = len(sheet.blocks) <= _OPENING_LINES
    for place, block in enumerate(shown.lines):
        is_heading = place < _OPENING_LINES and block.role is Role.HEADING and not (block.is_furniture or sheet.entries)
        lines.append(_Line(block.text[:_LONGEST_LINE], is_heading or (is_bare and not place)))
    return list(dict.fromkeys(lines))


def _what_is_said(shown: Shown, lines: list[_Line]) -> list[_Said]:
    kinds: tuple[Kind, ...] = ("blocked", "error")
    said = [each for line in lines for each in _by_code(line)]
    said += [
        _Said(_points(line, kind, words), kind, line) for words in shown.lexicons for kind in kinds for line in lines
    ]
    return sorted([each for each in said if each.points], key=lambda each: -each.points)


def _is_signed(shown: Shown) -> bool:
    sheet = shown.sheet
    if sheet.declared.types["newsarticle"] or sheet.declared.types["blogposting"] or sheet.offer:
        return True
    near = shown.lines[:_OPENING_LINES] if sheet.headline else []
    has_date = any(timestamp(element) for block in near for element in elements_of(block))
    return has_date or any(block.size < PARAGRAPH and sheet.words.opens("by", block.text) for block in near[1:])


def _has_own_subject(shown: Shown, said: list[_Said]) -> bool:
    headline, sheet = shown.sheet.headline, shown.sheet
    if headline is None or (" " not in headline.text.strip() and headline.text.isascii()):
        return False
    is_declared = any(key_of(headline.text) in key_of(title) for title in sheet.declared.titles)
    return is_declared and not any(each.line.is_title and each.points > _MENTION for each in said)


def _speaks_of_the_page(shown: Shown, said: list[_Said]) -> bool:
    """A listing's title may be any phrase, as a shop's "Maintenance" or a search for "access denied" is."""
    sheet = shown.sheet
    texts = {block.text for block in shown.lines if block.index not in shown.listed and block is not sheet.headline}
    is_about_a_page = sheet.words.phrases("page").has_stem_in(sheet.title)
    return any(
        each.line.text in texts or (each.line.text == sheet.title and each.points == _WHOLE and is_about_a_page)
        for each in said
    )


def _leads_home(shown: Shown) -> bool:
    start = shown.lines[0].index if shown.lines else 0
    blocks = (block for block in shown.sheet.blocks[start : start + 2 * _OPENING_LINES] if not block.is_furniture)
    return any(element.get("href") in _HOME for block in blocks for element in elements_of(block))


def _find_report(shown: Shown) -> Finding | None:
    """A server that is being debugged explains at length, under the code or the exception, and bars search engines."""
    is_written = shown.sheet.posts or _is_signed(shown) or any(each.is_in(Zone.ARTICLE) for each in shown.prose[:1])
    for title in () if is_written else shown.sheet.declared.titles:
        code = _CODE.match(title)
        if _EXCEPTION.match(title) or (
            code and title.count(" ") < _OPENING_LINES and says_so(title[code.end() :], shown.sheet.words)
        ):
            status = Status.BLOCKED if code and code[0] in _REFUSING_CODES else Status.ERROR
            return Finding(status, f"the page bars search engines, and its title says {title[:PARAGRAPH]!r}")
    return None


def find_notice(shown: Shown) -> Finding | None:
    if not shown.sheet.declared.is_indexed and (report := _find_report(shown)):
        return report
    if shown.is_story:
        return None
    lines, sheet = _lines(shown), shown.sheet
    said = _what_is_said(shown, lines)
    best = said[0] if said else None
    form = "it holds a challenge" if has_challenge(shown) else "it asks for a password" * asks_for_password(shown)
    if not (best or form) or ((shown.size > _SHORT or sheet.entries) and not (best and best.points == _WHOLE)):
        return None
    has_code = any(line.is_title and _CODE.search(line.text) for line in lines)
    if sheet.entries and not (has_code or _speaks_of_the_page(shown, said)):
        return None
    is_stated = best is not None and best.points >= _STATEMENT
    points = (
        (best.points if best else 0)
        + (is_stated and len({each.line.text for each in said}) > 1)
        + bool(form) * (1 if sum([block.size for block in shown.prose]) > PARAGRAPH else 2)
        + (shown.size < _TINY)
        + (best is not None and has_code)
        + (is_stated and not sheet.declared.is_indexed)
        + (is_stated and _leads_home(shown))
        - 2 * _is_signed(shown)
        - (bool(shown.prose) and shown.prose[0].is_in(Zone.ARTICLE))
        - (bool(shown.prose) and _has_own_subject(shown, said))
    )
    if points < _ENOUGH:
        return None
    code = next((found[0] for line in lines if line.is_title and (found := _CODE.search(line.text))), "")
    is_blocked = code in _REFUSING_CODES if code else best is None or best.kind == "blocked" or (form and not is_stated)
    says = f"its {'title' if best.line.is_title else 'text'} says {best.line.text[:PARAGRAPH]!r}" if best else ""
    reason = ", and ".join(filter(None, (f"the page has {shown.size} letters of its own", says, form)))
    return Finding(Status.BLOCKED if is_blocked else Status.ERROR, reason)


def asks_for_password(shown: Shown) -> bool:
    fields = (each for each in shown.page.find("input") if each.get("type", "").lower() == "password")
    return any(map(shown.in_main_flow, islice(fields, _FIRST_LINES)))


def has_challenge(shown: Shown) -> bool:
    """A form for messages has one too, and keeps nobody out."""
    elements = list(islice(shown.page.find("div", "form", "iframe", "img", "textarea"), _MOST_ELEMENTS))
    if any(tag_name(each) == "textarea" and not CHALLENGE.fit(each) for each in elements):
        return False
    return any(
        (CHALLENGE.fit(each) or "captcha" in each.get("src", "")) and shown.in_main_flow(each) for each in elements
    )


def find_consent_wall(shown: Shown) -> Finding | None:
    """All that the page says is about cookies, with a button to accept them. A policy has its button in a banner."""
    if shown.size >= 2 * STORY or shown.sheet.entries or shown.sheet.posts:
        return None
    own = shown.prose[:_FIRST_LINES]
    if not shown.kept:
        own = [block for block in shown.sheet.blocks if block.furniture is Furniture.DIALOG]
        if total_size(own) * 2 < total_size(shown.sheet.blocks):
            return None
    if not any(shown.sheet.words.mentions("consent", block.text) for block in own):
        return None
    for button in islice(shown.page.find("button", "input"), _MOST_CONTROLS):
        if (label := accepts(button, shown.sheet.words)) and (not shown.kept or shown.in_main_flow(button)):
            return Finding(Status.BLOCKED, f"the page only asks for consent, with the button {label!r}")
    return None
