"""Words by language, as data. `for_page` gives the lexicon that a page is read with."""

from .language import choose_language
from .phrases import FURNITURE_PHRASES, Kind, Lexicon, fold, of

__all__ = ["FURNITURE_PHRASES", "Kind", "Lexicon", "fold", "for_page", "of"]


def for_page(declared: str, sample: str) -> Lexicon:
    """Return the lexicon of a page that declares this language tag, or "", and holds this prose."""
    return of(choose_language(declared, sample))
