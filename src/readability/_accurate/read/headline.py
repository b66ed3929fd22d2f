"""The headline: the page's own heading, as the declared titles bear it out. Without one, a declared title stands in."""

from itertools import islice
from typing import NamedTuple

from ..._dom.prose import PARAGRAPH, SENTENCE, are_apart
from ..._dom.reading import first_inside, opening_text
from ..._dom.regexes import pattern
from ..._markup.names import Stems
from ..._markup.zones import Zone
from ..declared.site import LONGEST_TITLE, Site, Titles, key_of, words_of
from ..sheet import Block, Declared, Role, Sheet
from .elements import spaced_text

_HOME = pattern(r"(?:https?://[^/]++)?[./]*+(?:index\.\w+)?")
_NOT_TEXT = pattern("[\xad\u200b\ue000-\uf8ff]|[¶🔗]\\Z")
_MOST_MARKS = 4
_RANKS = {"h1": 0.4, "h2": 0.0, "h3": -0.1, "h4": -0.2}
_NO_HEADING = -0.2
_ELSEWHERE = Zone.DIALOG | Zone.HIDDEN | Zone.ASIDE | Zone.FOOTER
_CONTENT = Zone.MAIN | Zone.ARTICLE
_MOST_HEADINGS = 200
_SAME = 0.75  # how well any heading but an <h1> must match
_RELATED = 0.35
_SLOGAN_WORDS = 4

SITE_NAME = Stems(
    r"logo|masthead|brand|banner|(?:site|blog)-?_?(?:title|name)|\bhead(?:er)?\b", unless="article|post|entry|page"
)


class Title(NamedTuple):
    text: str
    block: Block | None  # that shows it
    source: str  # in words, for `explain()`


class _Heading(NamedTuple):
    block: Block
    key: str
    match: float


def _tag(block: Block) -> str:
    """A heading may keep its text in a box of its own."""
    box, parent = block.box, block.box.parent
    is_wrapped = block.role is Role.HEADING and box.tag not in _RANKS
    return parent.tag if parent is not None and is_wrapped and parent.count == 1 else box.tag


def _headings(sheet: Sheet, titles: Titles) -> list[_Heading]:
    shown = (block for block in sheet.blocks if block.role is Role.HEADING or block.text in titles.bare)
    keyed = ((block, key_of(block.text)) for block in islice(shown, _MOST_HEADINGS) if len(block.text) <= LONGEST_TITLE)
    found = (_Heading(block, key, titles.match(block.text, key)) for block, key in keyed if key)
    return [each for each in found if each.match >= _SAME or _tag(each.block) == "h1"]


def _links_home(block: Block) -> bool:
    links = [*islice(first_inside(block.box.element, "a"), 1), *islice(block.box.element.iterancestors("{*}a"), 1)]
    return any(_HOME.fullmatch(link.get("href") or "#") for link in links)


def _names_the_site(heading: _Heading, later: list[_Heading], titles: Titles, site: Site) -> bool:
    block = heading.block
    if site.is_named(block.text) or (block.linked and not block.box.zones & _CONTENT and _links_home(block)):
        return True
    later = [each for each in later if not each.block.box.zones & _ELSEWHERE and each.key != heading.key]
    # Of two headings that each show one side of the title, the first is the site's.
    if any(each.key == titles.sides.get(heading.key) and not site.is_named(each.block.text) for each in later):
        return True
    is_banner = block.box.zones & (Zone.HEADER | _CONTENT) == Zone.HEADER
    return is_banner and any(_tag(each.block) == "h1" and each.block.box.zones & _CONTENT for each in later[:1])


def _end_of_opening(sheet: Sheet, headings: list[_Heading]) -> int:
    """Return where the text under the first <h1> is under way. A heading after that is a section's."""
    tops = (each for each in headings if _tag(each.block) == "h1")
    first = next((each.block for each in tops if each.match or each.block.box.zones & Zone.ARTICLE), None)
    after = sheet.blocks[first.index :] if first and not first.box.zones & _ELSEWHERE else []
    prose = (block.index for block in after if block.size - block.linked > PARAGRAPH)
    return next(islice(prose, 1, None), len(sheet.blocks))


def _best(sheet: Sheet, headings: list[_Heading]) -> _Heading | None:
    opening = _end_of_opening(sheet, headings) if len(headings) > 1 else len(sheet.blocks)

    def score(heading: _Heading) -> float:
        block = heading.block
        doubts = (
            bool(block.box.zones & _ELSEWHERE)
            + (block.linked == block.size and heading.match < _SAME)
            + (block.index > opening) * (1 if _tag(block) == "h1" else 2)
        )
        return heading.match + _RANKS.get(_tag(block), _NO_HEADING) - 0.35 * doubts

    return max((each for each in headings if score(each) > 0), key=score, default=None)


def _heading_over_the_text(sheet: Sheet, site_keys: set[str], *, alone: bool = True) -> Block | None:
    """Return the heading above the first paragraph, if no other has its rank: else it is a section's."""
    blocks = [block for block in sheet.blocks if not block.box.zones & _ELSEWHERE]
    opening = next((block.index for block in blocks if block.size - block.linked > SENTENCE), 0)
    headings = [block for block in blocks if _tag(block) in _RANKS and key_of(block.text) not in site_keys]
    last = next((block for block in reversed(headings) if block.index < opening), None)
    is_alone = last is not None and sum(block.box.path == last.box.path for block in headings) == 1
    return last if is_alone or not alone else None


def _is_slogan(heading: _Heading, declared: Declared) -> bool:
    """A page that sells something opens with a promise, and says what it is about in its title."""
    is_article = heading.block.box.zones & Zone.ARTICLE or any(
        kind.endswith(("article", "posting")) for kind in declared.types
    )
    is_sentence = heading.block.text.count(" ") + 1 >= _SLOGAN_WORDS
    return heading.match < _RELATED and is_sentence and "website" in declared.types and not is_article


def _without_marks(block: Block) -> str:
    """Return a heading's text without its icons, and without a sign or a word that links to it or to a note."""
    text = spaced_text(block, are_apart)
    for link in islice(block.box.element.iter("{*}a"), _MOST_MARKS):
        mark = opening_text(link)
        if link.get("href", "").startswith("#") and len(mark) * 2 < len(text):
            text = text.removeprefix(mark) if text.startswith(mark) else text.removesuffix(mark)
    return _NOT_TEXT.sub("", text).strip()


def _shown(block: Block, titles: Titles) -> Title:
    """A heading may also hold a kicker, a date or a label, in an element of its own."""
    text = _without_marks(block)
    if block.items and key_of(text) not in titles.keys:
        pieces = (" ".join(piece.split()) for piece in block.box.element.itertext())
        text = next((piece for piece in pieces if len(piece) * 2 > len(text) and key_of(piece) in titles.keys), text)
    return Title(text, block, f"the page's <{_tag(block)}>")


def _is_plain_headline(block: Block, declared: Declared, site: Site) -> bool:
    """On most pages the only <h1> is a declared title to the letter, and nothing needs weighing."""
    is_declared = block.text in declared.titles and not _NOT_TEXT.search(block.text)
    return is_declared and not (block.linked or block.box.zones & _ELSEWHERE or site.is_named(block.text))


def _under_the_banner(top: Block, sheet: Sheet) -> Block | None:
    """A small site has its name as every page's title and first heading. Return the page's own heading, if so."""
    declared, key = sheet.declared, key_of(top.text)
    if top.box.zones & _CONTENT or top.text.count(" ") >= _SLOGAN_WORDS or len(declared.titles) != 1 or not key:
        return None
    is_banner = top.is_in(Zone.HEADER) or any(SITE_NAME.fit(box.element) for box in islice(top.box.outwards(), 2))
    if not (is_banner or _links_home(top)):
        return None
    motto = "".join([key_of(block.text) for block in sheet.blocks[top.index + 1 : top.index + 2] if not block.role])
    title = next(iter(declared.titles))
    rest = key_of(title).replace(key, "", 1)
    is_only_name = key in key_of(title) and (rest in ("", motto) or len(words_of(title) - words_of(top.text)) == 1)
    own = _heading_over_the_text(sheet, {key}, alone=rest != motto or not motto) if is_only_name else None
    is_longer = own is not None and own.index > top.index and own.text.count(" ") > max(top.text.count(" "), 1)
    return own if is_longer else None


def find_title(sheet: Sheet) -> Title:
    site = Site(sheet.declared.site, sheet.declared.host)
    tops = [block for block in sheet.blocks if block.role is Role.HEADING and _tag(block) == "h1"]
    if tops and (own := _under_the_banner(tops[0], sheet)):
        return Title(_without_marks(own), own, f"the page's <{_tag(own)}>")
    if len(tops) == 1 and _is_plain_headline(tops[0], sheet.declared, site):
        return Title(tops[0].text, tops[0], "the page's <h1>")
    titles = Titles(sheet.declared.titles, site)
    headings = _headings(sheet, titles)
    site_keys = {
        each.key for at, each in enumerate(headings) if _names_the_site(each, headings[at + 1 : at + 6], titles, site)
    }
    own_titles = [title for title in titles.bare if not site.is_named(title) and key_of(title) not in site_keys]
    best = _best(sheet, [each for each in headings if each.key not in site_keys])
    if best and not (own_titles and _is_slogan(best, sheet.declared)):
        return _shown(best.block, titles)
    if not own_titles and (block := _heading_over_the_text(sheet, site_keys)):
        return _shown(block, titles)
    title = next(iter(own_titles or titles.bare), "")
    shown = next((each.block for each in headings if each.key == key_of(title)), None)
    return Title(title, shown, titles.bare.get(title, ""))
