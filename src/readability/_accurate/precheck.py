"""The accurate mode's pre-check: is there enough text outside links and furniture?"""

import math
from collections.abc import Callable, Iterator
from itertools import islice

from .._dom.node import Element
from .._dom.page import Page, tag_name
from .._dom.prose import size_of
from .._dom.reading import first_inside, opening_text, source_text
from .._dom.regexes import pattern
from .._dom.tags import BLOCKS, UNSEEN, names
from .._extraction import Status
from .._markup.css import StyleSheets
from .._markup.hiding import Hiding, is_panel
from .._markup.names import Names, class_of
from .._markup.zones import Furniture, Zone, declared_zones, furniture_in, named_zones
from .declared.head import NO_INDEX
from .lexicon import for_page
from .read.elements import is_left_open
from .status.notices import may_tell_status
from .status.shells import find_mount_point, find_other_format
from .status.shown import STORY

MIN_CONTENT_LENGTH = 20
MIN_SCORE = 15

_HOLDS_DATA = pattern(r'"(?:articleBody|recipeIngredient|offers|acceptedAnswer|suggestedAnswer)"|__next_f')

# Paragraphs go first, since they settle most pages.
_ROUNDS = (("p",), ("li", "pre", "blockquote", "dd", "td", "div", "section", "article", "main", "body"))
_NOT_READ = BLOCKS | UNSEEN | names("button select svg textarea")
# A thread's posts are named as comments, and a shop's page is a form, so those count.
_NOT_COUNTED = (Furniture.ASIDE, Furniture.DIALOG, Furniture.FOOTER, Furniture.MENU)


def _linked_size(block: Element) -> int:
    links = (link for link in first_inside(block, "a") if link.get("href") is not None and _block_of(link) is block)
    return sum([size_of(opening_text(link, _NOT_READ)) for link in links])


def _block_of(link: Element) -> Element | None:
    return next((box for box in link.iterancestors() if tag_name(box) in _NOT_READ), None)


def _is_furniture(element: Element, hiding: Hiding, is_visible: Callable[[Element], bool] | None) -> bool:
    tag, attrs = tag_name(element), dict(element.items())
    if tag in ("select", "template") or (is_visible is not None and not is_visible(element)):
        return True
    if tag in ("html", "body", "main", "article"):
        return False
    named = Names(class_of(attrs), attrs.get("id", ""))
    zones = declared_zones(tag, attrs) | named_zones(named)
    is_hidden = is_visible is None and hiding.of(tag, attrs, named) and not is_panel(tag, attrs)
    if zones & Zone.LINK or is_hidden or furniture_in(zones) in _NOT_COUNTED:
        return next(element.iter("{*}h1", "{*}main"), None) is None and not is_left_open(element)
    return False


def has_content(page: Page, min_length: float, min_score: float, is_visible: Callable[[Element], bool] | None) -> bool:
    first, score, size = "", 0.0, 0.0
    for text, plain in _own_texts(page, is_visible, min_length):
        first, score, size = first or text, score + math.sqrt(plain - min_length), size + plain
        if score > min_score and size >= STORY:
            break
    is_short = size < STORY
    # Few pages are in doubt, and for those the whole judgement is asked.
    if score > min_score and not (is_short or _may_be_notice(page, first)):
        return True
    if score <= min_score and not (is_short and _may_have_body_in_scripts(page)):
        return False
    from .pipeline import survey

    status, has_unshown_body = survey(page)
    return has_unshown_body or (score > min_score and status in (Status.OK, Status.PARTIAL, Status.EMPTY))


def _may_have_body_in_scripts(page: Page) -> bool:
    scripts = [script.text or "" for script in page.find("script")]
    return bool(scripts) and (any(map(_HOLDS_DATA.search, scripts)) or find_mount_point(page) is not None)


def _may_be_notice(page: Page, first_line: str) -> bool:
    """Ask of a long page what the status asks before it weighs one."""
    robots = (meta for meta in page.find("meta") if meta.get("name", "").lower() == "robots")
    if find_other_format(page) or any(NO_INDEX.search(meta.get("content", "")) for meta in robots):
        return True
    titles = [opening_text(each) for tag in ("title", "h1") for each in islice(page.find(tag), 2)]
    words = for_page(page.html_attrs().get("lang", ""), " ".join([*titles, first_line]))
    return words.mentions("consent", first_line) or any(may_tell_status(title, words) for title in titles)


def _own_texts(
    page: Page, is_visible: Callable[[Element], bool] | None, min_length: float
) -> Iterator[tuple[str, int]]:
    """Yield the text of each block that counts, with its length outside links."""
    tops, hiding = page.scope or page.roots, Hiding(StyleSheets(page))
    in_furniture: dict[Element | None, bool] = {top.getparent(): False for top in tops}

    def is_in_furniture(element: Element | None) -> bool:
        chain = []
        while element is not None and element not in in_furniture:
            chain.append(element)
            element = element.getparent()
        found = in_furniture[element]
        for inner in reversed(chain):
            found = in_furniture[inner] = found or _is_furniture(inner, hiding, is_visible)
        return found

    for tags in _ROUNDS:
        for element in (each for top in tops for each in top.iter(*["{*}" + tag for tag in tags])):
            text = " ".join(source_text(element, _NOT_READ).split())
            linked = _linked_size(element) if text else 0
            plain = size_of(text) - linked
            if plain >= min_length and plain > linked and not is_in_furniture(element):
                yield text, plain
