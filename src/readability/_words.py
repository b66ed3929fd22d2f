"""Counts words in any script."""

import regex

_UNSPACED = r"\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}"
# A word starts at a letter or digit, and takes in its apostrophes and hyphens, as "don't" and "well-known" do.
_WORD = regex.compile(rf"[[{_UNSPACED}]&&[\p{{L}}\p{{N}}]]|[\p{{L}}\p{{N}}][^\s\u200b—…，{_UNSPACED}]*", regex.V1)


def count_words(text: str) -> int:
    return sum(1 for _ in _WORD.finditer(text))
