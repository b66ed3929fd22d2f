"""Runs the accurate mode with scores that the page states, so that a rule's test holds whatever the model is.

A block has the log-odds in the `data-score` of the nearest element around it that has one, and else 3.
"""

from unittest import mock

from helpers import URL

from readability import Readability
from readability._accurate.score.model import Model
from readability._accurate.sheet import PageType

_score = Model.score


def explain(html, page_type="article", **options):
    def score(model, outline):
        scoring = _score(model, outline)
        for block in outline.blocks:
            stated = block.box.element.xpath("ancestor-or-self::*[@data-score][1]/@data-score")
            block.score = float(stated[0]) if stated else 3
        scoring.page_type = PageType(page_type)
        return scoring

    with mock.patch.object(Model, "score", score):
        return Readability(html, **{"mode": "accurate", "url": URL} | options).explain()


def parse(html, page_type="article", **options):
    return explain(html, page_type, **options).article


def fate(html, word="Zebra", page_type="article", **options):
    """Return whether the first block with this word is kept, and by which rule."""
    return next((each.kept, each.rule) for each in explain(html, page_type, **options).decisions if word in each.text)


def guess(html, **options):
    """Leave the scores and the type to the model."""
    return Readability(html, mode="accurate", url=URL, **options).parse()
