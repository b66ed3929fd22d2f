"""What has no text of its own in the markup, and shows some all the same, or a picture."""

from itertools import islice

from ..._dom.node import Element
from ..._dom.page import tag_name
from ..._dom.prose import PARAGRAPH
from ..._dom.source import first_inside, has_inside, opening_text
from ..._dom.tags import CELLS, EMBEDS, UNSEEN, names
from ..._markup.formulas import stated_tex
from ..._markup.media import background_of, player_of
from ..._markup.spelling import decoded_address, letters_of, meaning_of_icon
from ..._markup.zones import Zone

_SHOW_THEMSELVES = names("a img math video") | set(EMBEDS)
_NOT_SEEN = UNSEEN | {"svg"}
_NEAR = 3  # elements from an icon up to its cell


def is_drawn_later(element: Element, tag: str, attrs: dict[str, str], zones: int) -> bool:
    """Tell whether an element waits to become a player, a formula or a picture."""
    if tag in _SHOW_THEMSELVES or (element.text or "").strip():
        return False
    if player_of(tag, attrs):  # it may ask for consent
        return len(opening_text(element)) < 3 * PARAGRAPH and not has_inside(element, "figcaption", "iframe")
    is_drawn = stated_tex(attrs) or background_of(attrs, in_figure=bool(zones & Zone.FIGURE))
    return bool(is_drawn) and not (opening_text(element) or has_inside(element, "img", "math", "video"))


def spelling_of(element: Element, tag: str, *, in_table: bool) -> str:
    """Return the text that an element stands for: an encoded address, an emoji, an initial, or a cell's icon."""
    if tag == "img":
        after = next(filter(None, (each.tail for each in (element, *islice(element.iterancestors(), 1)))), "")
        if letters := letters_of(element, after=after):
            return letters
    if address := decoded_address(element):
        return address
    if not in_table or tag not in ("i", "img", "span", "svg"):
        return ""
    cell = next((each for each in islice(element.iterancestors(), _NEAR) if tag_name(each) in CELLS), None)
    if cell is None or opening_text(cell, _NOT_SEEN):
        return ""
    titles = (opening_text(each) for each in first_inside(element, "title"))
    uses = (value for each in first_inside(element, "use") for _, value in each.items())
    return meaning_of_icon(tag, element, title=next(titles, ""), symbol=" ".join(uses))
