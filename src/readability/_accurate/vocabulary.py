"""The words of classes and of text, as linear scores."""

import string
from collections.abc import Collection, Iterable, Mapping
from itertools import repeat
from math import sqrt

from .._dom.tags import names
from .blocks import Block, Layout, Names

Weights = Mapping[str, Mapping[str, int]]  # by table, then by word; in hundredths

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


def total(weights: Mapping[str, int], words: Collection[str], fewest: int = 1) -> float:
    """Sum the weights, scaled so that many words do not outshout few."""
    return sum(map(weights.get, words, repeat(0))) / sqrt(len(words) if len(words) > fewest else fewest)


def page_words(names: list[Names], types: Iterable[str]) -> set[str]:
    return {f"@{kind}" for kind in types}.union(*[each.words for each in names])


WORD_PAGE = tuple(f"looks like a {kind} page" for kind in PAGE_KINDS)
WORD_BLOCK = ("class words around", "class words near", "worst class word", "words of the text", "words of the heading")


def page_row(weights: Weights, words: set[str]) -> tuple[float, ...]:
    return tuple(total(weights[kind], words, FEWEST_PAGE_WORDS) for kind in PAGE_KINDS)


def block_rows(weights: Weights, layout: Layout, words: list[set[str]], headings: list[int]) -> list[tuple[float, ...]]:
    far, near = weights["far"], weights["near"]
    scores = {names: (total(far, names.words), total(near, names.words)) for names in layout.names}
    nothing = (0.0, 0.0)
    sums = {layout.boxes[0]: (0.0, 0.0, 0.0)}
    for box in layout.boxes:
        if box.parent is not None and box.end > box.start:
            around, close, worst = sums[box.parent]
            own_far, own_near = scores.get(box.names, nothing)
            sums[box] = (around + own_far, close * DECAY + own_near, own_far if own_far < worst else worst)
    under = {index: total(weights["heading"], words[index]) if index >= 0 else 0.0 for index in set(headings)}
    text = weights["text"]
    rows: list[tuple[float, ...]] = []
    for block, own_words, heading in zip(layout.blocks, words, headings, strict=True):
        around, close, worst = sums[block.box]
        if block.names is not None:
            close += scores[block.names][1] * DECAY
        rows.append((around + close, close, worst, total(text, own_words), under[heading]))
    return rows
