"""Words by language, as data. `for_page` gives the lexicon that a page is read with."""

from .language import choose_language, possible_languages
from .phrases import Lexicon, of


def for_page(declared: str, sample: str) -> Lexicon:
    """Return the lexicon of a page that declares this language tag, or "", and holds this prose."""
    return of(choose_language(declared, sample))


def for_notice(words: Lexicon, sample: str) -> list[Lexicon]:
    """Return every lexicon that a page of very little text may be in."""
    return list(map(of, dict.fromkeys(possible_languages(words.tag, sample))))
