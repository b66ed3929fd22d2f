"""Lengths and sentence ends that mean the same in every script."""

from functools import cache, lru_cache

import regex

_WIDE = 3  # a Han, kana or Hangul character says about as much as this many Latin letters


@cache
def _wide_runs() -> regex.Pattern[str]:
    return regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]+")


@cache
def _sentence_end() -> regex.Pattern[str]:
    """A terminal, or the quotation mark or bracket that closes over one."""
    return regex.compile(r"""[\p{Sentence_Terminal}\p{Final_Punctuation}\p{Close_Punctuation}…"'“]""")


def size_of(text: str) -> int:
    """Count characters, at what they would take in Latin letters."""
    if text.isascii() or len(text.encode(errors="replace")) * 3 < len(text) * 4:
        return len(text)
    return len(text) + (_WIDE - 1) * sum(map(len, _wide_runs().findall(text)))


@lru_cache(maxsize=1024)
def is_sentence_end(character: str) -> bool:
    return _sentence_end().match(character) is not None


def ends_sentence(text: str) -> bool:
    return is_sentence_end(text[-1])


def introduces(text: str) -> bool:
    return text[-1] in ":：፦"
