"""Digests of what the model sees and decides on fixed pages. The model keeps them, so that a test can tell when it is stale."""

import hashlib

from corpus import page_text, rows
from examples import SETS

from readability._accurate.declared.head import Head
from readability._accurate.pages.policies import decide
from readability._accurate.read import read
from readability._accurate.score.features import result_features
from readability._accurate.score.outline import Outline
from readability._accurate.score.words import page_words, text_words
from readability._dom.page import load

PAGES_OF_A_SET = 15


def features_of(model):
    """Return the names of those that any of the trees ask for."""
    forests = model._facts, model._confidence, *model._types.values()
    return set(model._blocks.features).union(*[each.features for each in forests])


def digest(model, html):
    page = load(html)
    sheet = read(page, Head(page, json_ld=True).declared())
    if not sheet.blocks:
        return ""
    outline = Outline(sheet)
    scoring = model.score(outline)
    decide(outline, scoring.page_type)
    rows = [scoring.page | result_features(outline), *(scoring.blocks.row(block.index) for block in outline.blocks)]
    asked = features_of(model)
    seen = [{name: value for name, value in row.items() if name in asked} for row in rows]
    seen += [
        sorted(page_words(sheet)),
        *((sorted(text_words(block)), block.kept, block.fact > 0) for block in outline.blocks),
    ]
    return hashlib.sha256(repr(_rounded(seen)).encode(errors="replace")).hexdigest()[:12]


def _rounded(value):
    """Python versions differ in the last digits of a sum."""
    if isinstance(value, dict):
        return {name: f"{number:.4g}" for name, number in sorted(value.items())}
    return list(map(_rounded, value)) if isinstance(value, (list, tuple)) else value


def pages_of(source, corpus):
    """Return the HTML of a sample of a set, by name."""
    labels = list(rows(corpus / source, "labels").values())
    return {label["id"]: page_text(corpus / source, label) for label in labels[:: len(labels) // PAGES_OF_A_SET]}


def digests(model, corpus):
    return {source: {name: digest(model, html) for name, html in pages_of(source, corpus).items()} for source in SETS}
