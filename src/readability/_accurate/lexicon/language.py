"""Which language's words a page is read with."""

import unicodedata
from collections import Counter

from .data import cldr, common_words, languages, table_for

_SAMPLE = 800
_LONGEST_TAG = 35  # a cache keeps it
_LETTERS = 60  # of the sample, evenly spread, whose script is looked up
_LEAST_SHARE = 0.3  # names and code put Latin letters into every language
_LEAST_KANA = 0.1
_LEAST_COMMON_WORDS = 4
_SURE_SHARE = 0.5
_LEAST_SURE = 20  # characters
_COMMON_SHARE = 0.05  # of a text's words
_PUNCTUATION = str.maketrans(dict.fromkeys('.,:;!?()"«»“”„।،', " "))


def choose_language(declared: str, sample: str) -> str:
    """Return the declared tag, unless the text shows that it is missing or a template's default."""
    tag = declared.strip()[:_LONGEST_TAG].lower().replace("_", "-")
    language = tag.partition("-")[0]
    sample = sample[:_SAMPLE]
    script = _script(sample)
    candidates = common_words().get(script)
    if not candidates:
        return tag
    table = table_for(language)
    if language != "en" and language in cldr():
        # A language without a table may be of any script; Latin letters, and Han in Japanese, prove nothing.
        is_foreign = table != "en" and table not in candidates and script != "LATIN"
        if not is_foreign or (table, script) == ("ja", "CJK"):
            return tag
    guess = _by_common_words(sample, candidates)
    return tag if guess == language else guess


def sure_language(sample: str) -> str:
    """Return the language of a text if its script or its common words leave no doubt, or else ""."""
    script = _script(sample, _SURE_SHARE)
    candidates = common_words().get(script, {})
    if len(candidates) == 1:
        return next(iter(candidates)) if len(sample) >= _LEAST_SURE else ""
    words = Counter(sample.lower().translate(_PUNCTUATION).split())

    def uses(some: frozenset[str]) -> int:
        return sum([words[word] for word in some])

    hits = {language: common.intersection(words) for language, common in candidates.items()}
    best = max(hits, key=lambda language: len(hits[language]), default="")
    own = hits.pop(best, frozenset())
    if len(own) < _LEAST_COMMON_WORDS or uses(own) < _COMMON_SHARE * words.total():
        return ""
    # Kindred languages share most of these words, so only the others tell.
    if all(uses(own - other) > 2 * uses(other - own) for other in hits.values()):
        return "sr" if (best, script) == ("hr", "CYRILLIC") else best
    return ""


def possible_languages(tag: str, sample: str) -> list[str]:
    """A few words do not show their language, and a template may declare English whatever it is."""
    language, sample = tag.partition("-")[0], sample[:_SAMPLE]
    candidates = common_words().get(_script(sample), {})
    is_known = language not in ("", "en") and len(candidates) > 2 and next(iter(candidates)) != language
    is_shown = len(candidates.get(language, frozenset()) & set(sample.lower().split())) >= _LEAST_COMMON_WORDS
    if is_known or is_shown:
        return [tag]
    return [tag, *filter(languages().__contains__, candidates), *(["ja"] if "zh" in candidates else [])]


def _script(sample: str, least_share: float = _LEAST_SHARE) -> str:
    if sample.isascii():
        return "LATIN"
    letters = [each for each in sample[:: len(sample) // _LETTERS + 1] if each.isalpha()]
    scripts = Counter(unicodedata.name(each, "").partition(" ")[0] for each in letters if not each.isascii())
    if scripts["HIRAGANA"] + scripts["KATAKANA"] > _LEAST_KANA * len(letters):
        return "HIRAGANA"
    return next((name for name, count in scripts.most_common(1) if count >= least_share * len(letters)), "LATIN")


def _by_common_words(sample: str, candidates: dict[str, frozenset[str]]) -> str:
    words = set(sample.lower().split())
    hits = {language: len(common & words) for language, common in candidates.items()}
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] >= _LEAST_COMMON_WORDS else next(iter(candidates))
