"""The words of classes and of text, as linear scores."""

import string
from collections.abc import Iterable, Mapping
from math import sqrt

from .._dom.tags import names
from .blocks import Block, Layout, Names

PAGE_KINDS = ("forum", "product", "listing", "service")
# A class counts for everything under it, and once more for what is near: half as much at each level.
DECAY = 0.5

# Calls to subscribe, share, log in or read on, in more languages than the labelled pages can teach.
PITCH_WORDS = names(
    "subscribe subscription subscribers newsletter newsletters inbox unsubscribe signup login logged donate follow "
    "facebook twitter instagram whatsapp telegram linkedin pinterest cookies copyright © affiliate commission "
    "advertisement sponsored javascript click related comments "
    "abonnieren abonniere abo anmelden eingeloggt spenden folgen folge teilen weiterlesen lesen anzeige werbung "
    "kommentar kommentare kommentieren datenschutz foto quelle "
    "abonnez abonner abonnés abonnement inscrivez partager lire publicité commentaires "
    "suscríbete suscribirse suscripción compartir lea vea leer publicidad comentarios "
    "iscriviti abbonati condividi leggi assine leia compartilhe comentários abonneer lees czytaj zobacz "
    "подписывайтесь подпишитесь читайте реклама"
)

# Mapping bytes is several times faster than a pattern. Every digit becomes 0.
_SIGNS = (string.punctuation.replace("$", "").replace("|", "").replace("@", "")).encode()
_PLAIN = bytes.maketrans(_SIGNS + b"123456789", b" " * len(_SIGNS) + b"0" * 9)
_OPENING, _ENDING = 80, 30
# A small page's few words should not speak as loudly as a large page's many.
FEWEST_PAGE_WORDS = 200


def split_words(text: str) -> list[str]:
    return text.encode().translate(_PLAIN).decode().split()


def text_words(block: Block) -> set[str]:
    """Return the words with which a block opens and ends, and marks for its first words and last character."""
    text = block.text
    if len(text) > _OPENING + _ENDING:
        text = f"{text[:_OPENING].rpartition(' ')[0]} {text[-_ENDING:].partition(' ')[2] or text[-1]}"
    words = split_words(text.lower())
    return {*words, "^" + " ".join(words[:2]), "^" + words[0] if words else "^", "$" + text[-1]}


class Weights:
    """Words' weights in hundredths. Two tables that see the same words are one of complex numbers, summed at once."""

    def __init__(self, tables: Mapping[str, Mapping[str, int]]) -> None:
        def paired(first: str, second: str) -> dict[str, complex]:
            one, other = tables[first], tables[second]
            return {word: complex(one.get(word, 0), other.get(word, 0)) for word in {*one, *other}}

        self.names = paired("far", "near")
        self.text = paired("text", "heading")
        self.page = paired(*PAGE_KINDS[:2]), paired(*PAGE_KINDS[2:])


def _total(weights: dict[str, complex], words: set[str], fewest: int = 1) -> complex:
    """Sum the weights, scaled so that many words do not outshout few."""
    return sum(filter(None, map(weights.get, words)), 0j) / sqrt(len(words) if len(words) > fewest else fewest)


# A text's weight, and how many of its words are the title's and a pitch's.
Reading = tuple[complex, int, int]


def read_texts(weights: Weights, blocks: list[Block], subject: str) -> list[Reading]:
    topic = {word for word in split_words(subject.lower()) if len(word) > 3}
    return [
        (_total(weights.text, words), len(topic & words), len(PITCH_WORDS & words)) for words in map(text_words, blocks)
    ]


def page_words(names: list[Names], types: Iterable[str]) -> set[str]:
    return {f"@{kind}" for kind in types}.union(*[each.words for each in names])


WORD_PAGE = tuple(f"looks like a {kind} page" for kind in PAGE_KINDS)
WORD_BLOCK = ("class words around", "class words near", "worst class word", "words of the text", "words of the heading")


def page_row(weights: Weights, words: set[str]) -> tuple[float, ...]:
    pairs = [_total(table, words, FEWEST_PAGE_WORDS) for table in weights.page]
    return tuple(part for pair in pairs for part in (pair.real, pair.imag))


def block_rows(
    weights: Weights, layout: Layout, readings: list[Reading], headings: list[int]
) -> list[tuple[float, ...]]:
    scores: dict[Names, complex] = {}
    sums = {layout.boxes[0]: (0.0, 0.0, 0.0)}
    for box in layout.boxes:
        if box.end > box.start and box.parent is not None:
            around, close, worst = sums[box.parent]
            if (own := scores.get(box.names)) is None:
                own = scores[box.names] = _total(weights.names, box.names.words)
            sums[box] = (around + own.real, close * DECAY + own.imag, own.real if own.real < worst else worst)
    texts = [*(reading[0] for reading in readings), 0j]  # the last is for blocks under no heading
    rows: list[tuple[float, ...]] = []
    for block, text, heading in zip(layout.blocks, texts, headings, strict=False):
        around, close, worst = sums[block.box]
        if block.names is not None:
            if (own := scores.get(block.names)) is None:
                own = scores[block.names] = _total(weights.names, block.names.words)
            close += own.imag * DECAY
        rows.append((around + close, close, worst, text.real, texts[heading].imag))
    return rows
