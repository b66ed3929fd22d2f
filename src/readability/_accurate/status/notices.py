"""Error pages, refusals, robot checks and other walls, by one weighing of their signs, named as `explain()` says them.

No single sign is enough, since a short story may be about any of these. tests/bench/fit_status.py fits the weights.
"""

import json
import os
from functools import cache

from ..._dom.prose import PARAGRAPH, SENTENCE
from ..._dom.regexes import pattern
from ..._extraction import Finding, Status
from ..._markup.names import Stems
from ..declared.site import key_of
from ..lexicon.phrases import Lexicon
from ..read.elements import elements_of, timestamp
from ..sheet import Role
from .shells import find_mount_point
from .shown import LONGEST_LINE, OPENING_LINES, STORY, Shown

_SIZES = (250, 500, STORY, 2 * STORY)  # letters
_FEW_WORDS, _LETTERS_A_WORD = 3, 250  # of the visit; a longer text needs more
_LEFT_OVER = 2  # letters

CODE = pattern(r"(?<![\w.,$£€/#-])(?:4[01]\d|42[1-9]|451|50\d|52\d)(?![\w(%/]|[.,]\d\d)")
_CODE_APART = pattern(rf"(?i:error|http|status|code)\D{{1,9}}{CODE.pattern}|(?:\A|\(){CODE.pattern} ?(?:[-:.|—–!)]|\Z)")
_EXCEPTION = pattern(r"\A[\w.]*[a-z](?:Error|Exception)(?::| at /)|Traceback \(most|\.php on line \d")
_REFERENCE = pattern(r"\b(?:\d{1,3}\.){3}\d{1,3}\b|\b(?=[a-f]*\d)[\da-f]{12,}\b|\b(?:ID|id) ?: ?\S{6}")
_HOST = pattern(r"(?:[a-z\d-]+\.)+[a-z]{2,}")
_CLAUSE_END = pattern(r"[\d!?.,:;|·•—–…()！？。，：]+| - ")
_NOTICE = Stems(r"err(?:or|\b)|not-?_?found|(?<!\d)40[34]\b|maintenance|denied|blocked|challenge|\bage-?_?(?:gate|ver)")
WEIGHTS = os.path.join(os.path.dirname(__file__), "weights.json")
_REFUSING_CODES = ("401", "403", "407", "429", "451")
_STORY_PARAGRAPHS = 4
_NAMED = 5  # signs, in the reason


def _is_all_phrases(text: str, words: Lexicon) -> bool:
    """The title "Oops, not found" is, and "Access denied: a museum's steps" is not."""
    phrases = words.phrases("error", "blocked")
    clauses = [(clause, phrases.find(clause)) for clause in map(str.strip, _CLAUSE_END.split(text))]
    rests = [clause[: spans[0][1]] + clause[spans[-1][2] :] for clause, spans in clauses if spans]
    has_other_matter = any(" " in clause and not spans for clause, spans in clauses)
    return not has_other_matter and any(len(key_of(rest)) <= _LEFT_OVER for rest in rests)


def _states(line: str, words: Lexicon) -> bool:
    """The line "This page is not available" does. "The ferry is not available" and "Error bars on a page" do not."""
    phrases = words.phrases("error", "blocked")
    is_said = any(phrases.is_open_ended(line[start:end]) for _, start, end in phrases.find(line))
    return is_said and bool(words.phrases("page", "visit").stems_in(line))


def may_tell_status(title: str, words: Lexicon) -> bool:
    """The quick test that spares a long page all the others."""
    return bool(CODE.search(title) or _EXCEPTION.search(title) or words.phrases("error", "blocked").find(title))


def claims(shown: Shown) -> dict[str, bool]:
    """Return the signs that a page is a notice."""
    titles, lines, is_unlisted = shown.titles, shown.titles + shown.texts, not shown.sheet.declared.is_indexed
    labels = [title for title in titles if any(_is_all_phrases(title, words) for words in shown.lexicons)]
    stated = {line for line in lines if any(_states(line, words) for words in shown.lexicons)}
    # Stems that start alike are one word: a table's own "acces" and the English "access".
    stems = ({stem[:3] for stem in words.phrases("visit").stems_in(" ".join(lines))} for words in shown.lexicons)
    is_about_the_visit = max(map(len, stems)) >= _FEW_WORDS + shown.size // _LETTERS_A_WORD
    has_code, has_exception = any(map(CODE.search, titles)), any(map(_EXCEPTION.search, lines))
    has_notice_title = has_code or has_exception or bool(labels) or not stated.isdisjoint(titles)
    has_little = shown.size < PARAGRAPH and not (shown.sheet.entries or Role.ROW in [each.role for each in shown.own])
    room = SENTENCE if shown.sheet.headline else PARAGRAPH
    amid = range(shown.prose[0].index + 1, shown.prose[-1].index) if shown.prose else ()  # as a callout stands
    opening = (block for block in shown.lines[:OPENING_LINES] if block.index not in amid)
    boxes = {box.element for block in opening for box in block.box.outwards()}
    return {
        "a title has a status code": has_code,
        "a status code stands apart": any(map(_CODE_APART.search, lines)) or any(map(CODE.match, labels)),
        "it reports an exception": has_exception,
        "a title is only a notice's phrase": bool(labels),
        "there is next to nothing under that title": bool(labels) and has_little,
        "a title says it of the page or the visit": not stated.isdisjoint(titles),
        "the text says it of the page or the visit": not stated.isdisjoint(shown.texts),
        "it has no site, and speaks of servers and browsers": is_about_the_visit and not shown.has_site,
        "it gives an IP address or a request's id": any(map(_REFERENCE.search, shown.texts)),
        "its box is named as a notice": any(map(_NOTICE.fit, boxes)),
        "it is unlisted, under a notice's title": is_unlisted and has_notice_title,
        "it has no site around a notice's title": has_notice_title and not shown.has_site,
        "it is an unlisted challenge, with no site": is_unlisted and shown.has_challenge and not shown.has_site,
        "it has only a challenge or a password": has_little and (shown.has_challenge or shown.asks_for_password),
        "it asks for consent": shown.asks_for_consent,
        "it asks only for JavaScript": shown.plea in lines and shown.size - len(shown.plea) < room,
    }


def circumstances(shown: Shown) -> dict[str, bool]:
    """Return what makes a notice likelier. Real pages have these too, so alone they prove nothing."""
    sheet, opening = shown.sheet, shown.lines[:OPENING_LINES]
    blocks = sheet.blocks[opening[0].index :][: 2 * OPENING_LINES] if opening else []
    links = (each.get("href") for block in blocks if not block.is_furniture for each in elements_of(block))
    return {f"it has under {size} letters": shown.size < size for size in _SIZES} | {
        "it bars search engines": not sheet.declared.is_indexed,
        "it declares no subject": not sheet.declared.description,
        "its title is a host's name": any(map(_HOST.fullmatch, shown.titles)),
        "it leads to the front page": "/" in links,
    }


def doubts(shown: Shown) -> dict[str, bool]:
    """Return the signs that somebody wrote the page to be read."""
    sheet, types, opening = shown.sheet, shown.sheet.declared.types, shown.lines[:OPENING_LINES]
    has_date = any(timestamp(element) for block in opening for element in elements_of(block))
    has_byline = any(block.size < PARAGRAPH and sheet.words.opens("by", block.text) for block in opening[1:])
    headline = sheet.headline.text[:LONGEST_LINE] if sheet.headline else ""
    is_declared = " " in headline and any(key_of(headline) in key_of(title) for title in sheet.declared.titles)
    is_notice = any(_is_all_phrases(headline, words) or _states(headline, words) for words in shown.lexicons)
    return {
        "it declares a story or an offer": bool(types["newsarticle"] or types["blogposting"] or sheet.offer),
        "it has a byline or a date": has_date or has_byline,
        "its title and headline name a subject": is_declared and not is_notice,
        "it lists other pages": bool(sheet.entries),
    }


@cache
def _weights() -> dict[str, float]:
    with open(WEIGHTS, encoding="utf-8") as file:
        return dict(json.load(file))


def signs_of(shown: Shown) -> list[str]:
    """Return the signs that a page shows, or none if nothing says that it is a notice."""
    sheet = shown.sheet
    # No wording makes a notice of several paragraphs that a site offers to search engines.
    is_story = len(shown.prose) >= _STORY_PARAGRAPHS and shown.has_site
    is_story = is_story or (shown.size >= STORY and not may_tell_status(sheet.title, sheet.words))
    if sheet.posts or (is_story and sheet.declared.is_indexed and not shown.asks_for_consent):
        return []
    claimed = claims(shown)
    signs = claimed | circumstances(shown) | doubts(shown) if any(claimed.values()) else {}
    return [sign for sign, is_shown in signs.items() if is_shown]


def _kind(shown: Shown) -> Status:
    if code := next(filter(None, map(CODE.search, shown.titles)), None):
        return Status.BLOCKED if code[0] in _REFUSING_CODES else Status.ERROR
    for line in shown.titles + shown.texts:
        kinds = {kind for words in shown.lexicons for kind, _, _ in words.phrases("error", "blocked").find(line)}
        if kinds:
            return Status.BLOCKED if "blocked" in kinds else Status.ERROR
    if shown.has_challenge or shown.asks_for_password or shown.asks_for_consent:
        return Status.BLOCKED
    # A shell that a script would fill is as bare as any error page, and its body may be in its data.
    return Status.NEEDS_SCRIPTS if shown.plea or (find_mount_point(shown.page) is not None) else Status.ERROR


def find_notice(shown: Shown) -> Finding | None:
    if not (signs := signs_of(shown)):
        return None
    weights = _weights()
    total = sum([weights[sign] for sign in signs])
    if total <= weights["the bar"]:
        return None
    heaviest = sorted(signs, key=lambda sign: -weights[sign])[:_NAMED]
    named = ", ".join(f"{sign} ({weights[sign]:+.1f})" for sign in heaviest if weights[sign] > 0)
    return Finding(_kind(shown), f"the signs of a notice weigh {total:.1f}, over {weights['the bar']:.1f}: {named}")
