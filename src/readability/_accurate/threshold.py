"""The score that a block needs, which depends on the page."""

from math import log

from .features import DISCUSSIONS
from .model import Inputs, probability

_LEAST_CHANCE = 0.15
_BAR_WHEN_SURE = 0.62
# A news story is set in one run of paragraphs, so what is in doubt beside it is seldom part of it.
_NEWS_MARGIN = 0.7
_FORUM_WORDS = 100


def threshold_for(inputs: Inputs) -> float:
    """Return the log-odds above which blocks are kept.

    The less of a page's content the model expects to find, the more a doubtful block is worth. So
    the bar follows the best F1 that the model's own chances promise.
    """
    chances = sorted([(probability(block.score), block.size) for block in inputs.seen.layout.blocks], reverse=True)
    expected = sum([chance * size for chance, size in chances])
    right = taken = best = 0.0
    for chance, size in chances:
        right += chance * size
        taken += size
        best = max(best, 2 * right / (taken + expected))
    bar = max(_BAR_WHEN_SURE * best * best, _LEAST_CHANCE)
    return log(bar / (1 - bar)) + _NEWS_MARGIN * ("newsarticle" in inputs.seen.hints.types)


def is_discussion(inputs: Inputs) -> bool:
    return inputs.kinds["forum"] > _FORUM_WORDS or not inputs.seen.hints.types.isdisjoint(DISCUSSIONS)
