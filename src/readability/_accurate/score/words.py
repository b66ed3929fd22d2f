"""The words of classes and of text, as linear scores. They only add to what the structure says."""

import string
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import sqrt
from operator import add
from typing import Any, NamedTuple, TypeAlias

from ..._dom.prose import size_of
from ..._markup.names import Names
from ..sheet import Block, PageType, Sheet
from .forest import Columns
from .outline import Outline

# A class counts for everything under it, and once more for what is near: half as much at each level.
DECAY = 0.5
# A small page's few words should not speak as loudly as a large page's many.
FEWEST_PAGE_WORDS = 200

# Mapping bytes is several times faster than a pattern. Every digit becomes 0.
_SIGNS = (string.punctuation.replace("$", "").replace("|", "").replace("@", "")).encode()
_PLAIN = bytes.maketrans(_SIGNS + b"123456789", b" " * len(_SIGNS) + b"0" * 9)
_OPENING, _ENDING = 80, 30
_OPENING_PAIRS = 30
_LONGEST_LABEL = 20
_LONGEST_ADDRESS = 200


def split_words(text: str) -> list[str]:
    return text.lower().encode(errors="replace").translate(_PLAIN).decode().split()


def _pairs(text: str) -> Iterator[str]:
    return map(add, text, text[1:])


def text_words(block: Block) -> set[str]:
    """Return the words with which a block opens and ends, and marks for its first word and last character."""
    text = block.text
    if block.size > 2 * len(text):  # no spaces part its words
        return {*_pairs(text[:_OPENING_PAIRS]), "$" + text[-1]}
    if len(text) > _OPENING + _ENDING:
        text = f"{text[:_OPENING].rpartition(' ')[0]} {text[-_ENDING:].partition(' ')[2] or text[-1]}"
    words = split_words(text)
    return {*words, "^" + words[0] if words else "^", "$" + text[-1]}


def page_words(sheet: Sheet) -> set[str]:
    """Return the words of all classes and short labels, the declared types, and the words of the address."""
    host, _, path = sheet.declared.address.partition("//")[2][:_LONGEST_ADDRESS].partition("/")
    address = {f"/{word}" for word in (host.partition(".")[0], *split_words(path))}
    labels = " ".join({block.text for block in sheet.blocks if block.size < _LONGEST_LABEL})
    marked = [*[f"@{kind}" for kind in sheet.declared.types], *[f"'{word}" for word in split_words(labels)]]
    return address.union(marked, *[each.words for each in sheet.names])


# Two weights are the parts of one complex number, so that `sum` adds both at once.
Pair: TypeAlias = complex


class Weights(NamedTuple):
    """Words' weights, in hundredths."""

    names: Mapping[str, Pair]  # of a class: `real` for all that lies in its box, and `imag` for what is near
    text: Mapping[str, Pair]  # `real` for the block that has the word, and `imag` for those under it as a heading
    page: Mapping[str, Sequence[int]]  # for each `PageType`

    @classmethod
    def of(cls, tables: Mapping[str, list[list[Any]]]) -> "Weights":
        """A table is its words and a list for each column, which loads five times faster than a list for each word."""
        names, text = (
            dict(zip(tables[key][0], map(complex, *tables[key][1:]), strict=True)) for key in cls._fields[:2]
        )
        words, *columns = tables["page"]
        return cls(names, text, dict(zip(words, zip(*columns, strict=True), strict=True)))


def _total(weights: Mapping[str, Pair], words: Collection[str]) -> Pair:
    """Scaled, so that many words do not outshout few."""
    return sum(filter(None, map(weights.get, words)), 0j) / sqrt(len(words) or 1)


def page_features(weights: Weights, sheet: Sheet) -> dict[str, float]:
    words = page_words(sheet)
    totals = map(sum, zip([0] * len(PageType), *filter(None, map(weights.page.get, words)), strict=True))
    scale = sqrt(max(len(words), FEWEST_PAGE_WORDS))
    return {f"words of {kind} pages": total / scale for kind, total in zip(PageType, totals, strict=True)}


def class_columns(weights: Weights, sheet: Sheet) -> Columns:
    boxes = [box for box in sheet.boxes if box.end > box.start]
    used = {box.names for box in boxes} | {block.names for block in sheet.blocks}
    scores: dict[Names | None, Pair] = {names: _total(weights.names, names.words) for names in used if names}
    sums = {sheet.boxes[0]: (0.0, 0.0, 0.0)}
    for box in boxes:
        if box.parent is not None:
            around, near, worst = sums[box.parent]
            own, own_near = (pair := scores[box.names]).real, pair.imag
            if box in sheet.wrappers:  # its class can only speak for it
                own, own_near = max(own, 0), max(own_near, 0)
            sums[box] = (around + own, near * DECAY + own_near, own if own < worst else worst)
    rows = [sums[block.box] for block in sheet.blocks]
    inline = [scores.get(block.names, 0j).imag for block in sheet.blocks]
    nears = [near + DECAY * inner for (_, near, _), inner in zip(rows, inline, strict=True)]
    return {
        "class words around": [row[0] + near for row, near in zip(rows, nears, strict=True)],
        "class words near": nears,
        "worst class word": [row[2] for row in rows],
    }


def text_columns(weights: Weights, outline: Outline) -> Columns:
    subject = f"{outline.sheet.title} {outline.sheet.declared.description}"
    topic = {word for word in split_words(subject) if len(word) > 3}
    if size_of(subject) > 2 * len(subject):
        topic.update(_pairs(subject))
    bags = list(map(text_words, outline.blocks))
    totals = [_total(weights.text, words) for words in bags]
    return {
        "words of the text": [total.real for total in totals],
        "words of the heading": [totals[index].imag if index >= 0 else 0.0 for index in outline.headings],
        "words of the title": list(map(len, map(topic.intersection, bags))),
    }
