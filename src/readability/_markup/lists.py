"""Lists that count in letters, and those that a word processor wrote as paragraphs."""

from .._dom.patterns import pattern
from .names import Attributes, class_of

_STYLES = {
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
}
_CLASSES = {"loweralpha": "a", "upperalpha": "A", "lowerroman": "i", "upperroman": "I"}
_STYLE = pattern(r"(?:lower|upper)-(?:alpha|latin|roman)")
_WORD_LEVEL = pattern(r"mso-list: ?l[0-9]+ level([1-9])")


def numbering_of(ordered: Attributes) -> str:
    """Return "a", "A", "i" or "I", as the `type` attribute has them, or "" for digits."""
    named = f"{ordered.get('style', '')[:300]} {class_of(ordered)[:300]}"
    if found := _STYLE.search(named):
        return _STYLES[found[0]]
    stated = ordered.get("type", "")
    return (
        stated if stated in _STYLES.values() else next((kind for name, kind in _CLASSES.items() if name in named), "")
    )


def level_in_list(paragraph: Attributes) -> int:
    """Return how deep in a list Word put a paragraph, from 1, or 0 if it does not say."""
    found = _WORD_LEVEL.search(paragraph.get("style", "")[:500])
    return int(found[1]) if found else int("msolistparagraph" in class_of(paragraph).lower())
