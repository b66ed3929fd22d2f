"""Lengths, words and sentence ends that mean the same in every script, and the words of HTML in a string."""

import html
from functools import cache, lru_cache
from itertools import filterfalse
from typing import TYPE_CHECKING

from .regexes import pattern

# Lengths of text, in Latin letters.
SENTENCE = 50  # less is a label, even with a full stop
LINE = 80  # more is no byline, title or label
PARAGRAPH = 120  # more is running text, even without one
_WIDE = 3  # a Han, kana or Hangul character says about as much as this many Latin letters
_WIDE_RUNS = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]+"
# A terminal, or the quotation mark or bracket that closes over one.
_SENTENCE_END = r"""[\p{Sentence_Terminal}\p{Final_Punctuation}\p{Close_Punctuation}…"'“]"""
# Ranges for `re`, which is quicker than `regex` and needs no import.
HAN, HANGUL = "\u3400-\u9fff", "\uac00-\ud7a3"
UNSPACED = f"\u0e00-\u0eff\u3040-\u30ff{HAN}"  # Thai, Lao, kana and Han put no space after a word
_TOKEN = pattern(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")
_UNSPACED = r"\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}"
# A word starts at a letter or digit, and takes in its apostrophes and hyphens, as "don't" and "well-known" do.
_WORD = rf"(?V1)[[{_UNSPACED}]&&[\p{{L}}\p{{N}}]]|[\p{{L}}\p{{N}}][^\s\u200b—…，{_UNSPACED}]*"
_AT_A_SUM = pattern(
    r"[\w:]\0[$£€¥₹] ?\d|\d ?[$£€¥₹]\0\w|\d[.,]\d\d\0\w"
    r"|[$£€¥₹] ?[\d.,]*\d\0(?!\d\d\Z)\w"  # but two digits are its cents
)
_MAY_BE_UNSPACED = pattern(r"[^\0-\u0dff\u1e00-\u2dff]")

_TAG = pattern(r"<[a-zA-Z/!][^<>]*+>")
_OVERLONG_REFERENCE = pattern(r"&#[0-9]{100,}+;?")  # `int` refuses thousands of digits

if TYPE_CHECKING:
    import regex


@cache
def unicode_pattern(source: str) -> "regex.Pattern[str]":
    """`regex` knows Unicode's properties. It is slow to import, so it waits for the first text that is not ASCII."""
    import regex

    return regex.compile(source)


def count_words(text: str) -> int:
    """A Han, kana or Thai character counts as one."""
    if not text.isascii() and _MAY_BE_UNSPACED.search(text):
        return len(unicode_pattern(_WORD).findall(text))
    pieces = text.replace("—", " ").replace("…", " ").replace("\u200b", " ").split()  # the same, and much faster
    doubtful = [piece for piece in filterfalse(str.isalnum, pieces) if not piece[0].isalnum()]
    return len(pieces) - sum([not any(map(str.isalnum, piece)) for piece in doubtful])


def words_in(text: str) -> list[str]:
    """Return the words by which two texts are compared. Where no spaces part them, each character is one."""
    return _TOKEN.findall(text.casefold())


def size_of(text: str) -> int:
    """Count characters, at what they would take in Latin letters."""
    if text.isascii() or len(text.encode(errors="replace")) * 3 < len(text) * 4:
        return len(text)
    return len(text) + (_WIDE - 1) * sum(map(len, unicode_pattern(_WIDE_RUNS).findall(text)))


@lru_cache(maxsize=1024)
def is_sentence_end(character: str) -> bool:
    if character.isascii():
        return character in ".!?)]}\"'"
    return unicode_pattern(_SENTENCE_END).match(character) is not None


def ends_sentence(text: str) -> bool:
    return is_sentence_end(text[-1])


def trails_off(text: str) -> bool:
    return text.endswith(("…", "...", "…]"))


def introduces(text: str) -> bool:
    return text[-1] in ":：፦"


def shortened(text: str, longest: int = 500) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def without_soft_hyphens(text: str) -> str:
    """They say where a word may break, and keep a search from finding it."""
    return text.replace("\xad", "")


def are_apart(before: str, after: str, *, is_pair: bool = False) -> bool:
    """Tell whether the texts of two elements that touch are words of their own, as "Oak table" and "200 cm" are."""
    has_words = is_pair or " " in before.strip() or " " in after.strip()
    ends_word = len(before) > 2 and before[-2].isalpha() and (before[-1].islower() or before[-1] in "²³")
    return has_words and ends_word and len(after) > 1 and (after[0].isupper() or after[0].isdigit())


def unescape(text: str) -> str:
    return html.unescape(_OVERLONG_REFERENCE.sub("\ufffd", text)) if "&" in text else text


def without_tags(text: str, between: str = " ") -> str:
    return _TAG.sub(between, text)


def are_sums(before: str, after: str) -> bool:
    """Tell whether a sum of money starts or ends where two texts touch, as in "was$40" and "40 €25 €"."""
    return _AT_A_SUM.search(f"{before[-12:]}\0{after[:4]}") is not None


def on_one_line(text: str) -> str:
    """`" ".join(text.split())`, without making a string of each word where there is no need."""
    text = text.strip()
    return text if "  " not in text and text.isprintable() else " ".join(text.split())
