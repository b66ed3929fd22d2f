"""What the model is shown of a small page, as it can be counted there."""

from math import sqrt

import pytest

from readability._accurate.declared.head import Head
from readability._accurate.read import read
from readability._accurate.score.features import block_table, body_features, result_features
from readability._accurate.score.outline import Outline
from readability._accurate.score.words import Weights
from readability._accurate.sheet import PageType
from readability._dom.page import load

# Nine blocks of 10, 10, 100, 100, 10, 30, 10, 30 and 10 letters: 310, of which 200 are prose and 70 in links.
CARD = f"<article class=card><h3><a href=/b>{'t' * 30}</a></h3><p>$5 at 9:30</p>{{}}</article>"
PAGE = (
    "<title>Tide table</title><meta property=og:type content=article><link rel=canonical href=https://a.org/news>"
    "<body><div><a href=/>Front page</a></div><article class=story><h1>Tide table</h1>"
    f"<p>Tide {'a' * 94}.</p><img src=/a.jpg><p>{'b' * 99}.</p><pre>let tides:</pre></article>"
    f"<div class=comments>{CARD.format('')}{CARD.format('<button>Buy</button>')}</div>"
)
WEIGHTS = {
    "names": {"story": [4, 2], "comments": [-6, -8]},
    "text": {"tide": [6, 0], "table": [0, 8]},
    "page": {
        word: [weight] + [0] * (len(PageType) - 1)
        for word, weight in {"story": 10, "/news": 20, "@article": 30, "'front": 40, "/a": 100}.items()
    },
}
BLOCKS = {
    "length": [10, 10, 100, 100, 10, 30, 10, 30, 10],
    "link density": [1, 0, 0, 0, 0, 1, 0, 1, 0],
    "ends a sentence": [0, 0, 2, 2, 1, 0, 0, 0, 0],
    "tag": [9, 7, 0, 0, 1, 5, 0, 5, 0],
    "in the headline's article": [-2, 2, 2, 2, 2, -1, -1, -1, -1],
    "in comments zone": [0] * 5 + [1] * 4,
    "repeats on the page": [1] * 5 + [2] * 4,
    "blocks after the headline": [-1, 0, 1, 2, 3, 4, 5, 6, 7],
    "prose before": [0, 0, 0, 100 / 201] + [200 / 201] * 5,
    "text from the top container": [-10, 0, 0, 0, 0, 1, 31, 41, 71],
    "like blocks": [1, 1, 2, 2, 1, 2, 2, 2, 2],
    "like blocks' length": [10, 10, 100, 100, 10, 30, 10, 30, 10],
    "like blocks' share of the text": [each / 310 for each in (10, 10, 200, 200, 10, 60, 20, 60, 20)],
    "like blocks' share of the prose": [0, 0, 200 / 201, 200 / 201] + [0] * 5,
    "blocks after the main run": [-3, -2, -1, 0, 1, 2, 3, 4, 5],
    "blocks before the main run": [2, 1, 0, -1, -2, -3, -4, -5, -6],
    "class words near": [0] + [1] * 4 + [-2] * 4,
    "class words around": [0] + [5] * 4 + [-8] * 4,
    "worst class word": [0] * 5 + [-6] * 4,
    "words of the text": [0, 3, 3] + [0] * 6,
    "words of the heading": [0] + [4] * 4 + [0] * 4,
    "words of the title": [0, 2, 1] + [0] * 6,
}
# For the page as a whole, the story and a card. The story has 6 points, and the page half of them less its links.
# The document around the page has a sixth.
WHOLE = 3 * (1 - 70 / 310) / 7
GROUPS = {
    "group's blocks": (9, 4, 2),
    "group's share of the text": (1, 220 / 310, 40 / 310),
    "group's share of the prose": (200 / 201, 200 / 201, 0),
    "group's link density": (70 / 310, 0, 0.75),
    "group's words of the title": (3 / 9, 3 / 4, 0),
    "group's words of the text": (330 / 310, 330 / 220, 0),
    "group's container score": (WHOLE, 6 / 7, 0),
    "outer group's link density": (70 / 310, 70 / 310, 0.75),
    "outer group's container score": (WHOLE / 3, WHOLE, 0),
    "third group's link density": (70 / 310,) * 3,
    "levels to the headline": (1, 0, 1),
    "levels to the top container": (1, 0, 1),
    "like records": (0, 0, 2),
    "record's blocks": (9, 9, 2),
    "record's linked titles": (2, 2, 1),
}
WHOLE_PAGE = {
    "blocks on the page": 9,
    "text on the page": 310,
    "prose on the page": 200 / 310,
    "links on the page": 70 / 310,
    "code on the page": 1 / 9,
    "headings on the page": 3 / 9,
    "pictures on the page": 1 / 9,
    "text in the top container": 220 / 310,
    "links in the top container": 0,
    "headline to top container": 0,
    "declared an article": 1,
    "declared a discussion": 0,
    "declared for sale": 0,
    "words of article pages": 200 / sqrt(200),
    "words of forum pages": 0,
}
# The body is the two paragraphs, the code, the first card's title and both prices.
SCORES = [-50, -50, 50, 50, 50, 50, 50, -50, 50]
BODY = {
    "body's text": 260,
    "body's block length": 260 / 6,
    "body's link density": 30 / 260,
    "body's prose density": 200 / 260,
    "body's headings": 1 / 6,
    "body's code": 1 / 6,
    "body's records": 3,
    "body's share in records": 0.5,
    "body's kinds of block": 4,
    "body's share of its span": 6 / 7,
    "body before its comments": 210,
    "comments on the page": 4,
    "body's share in its largest group": 210 / 260,
    "like groups in the body": 1,
    "like groups' share of the body": 210 / 260,
    "lines with a time": 2,
    "body's controls": 1,
    "body's repeats": 2 / 7,
    "headline's length": 10,
    "body's text outside records": 210,
    # Kept are the headline and the rest of its article.
    "kept text": 220,
    "expected precision": 210 / 220,
    "expected recall": 210 / 260,
    "expected F1": 420 / 480,
}


@pytest.fixture
def seen():
    page = load(PAGE)
    outline = Outline(read(page, Head(page, json_ld=True).declared()))
    table = block_table(
        outline,
        Weights.of({name: [list(table), *zip(*table.values(), strict=True)] for name, table in WEIGHTS.items()}),
    )
    for block, score in zip(outline.blocks, SCORES, strict=True):
        block.score, block.kept = score, 1 <= block.index <= 4
    return [table.row(number) | body_features(outline) | result_features(outline) for number in range(9)]


def test_the_features_of_each_block(seen):
    assert {name: [row[name] for row in seen] for name in BLOCKS} == {
        name: pytest.approx(each) for name, each in BLOCKS.items()
    }


def test_the_features_of_each_group(seen):
    found = {name: tuple(seen[number][name] for number in (0, 2, 5)) for name in GROUPS}
    assert found == {name: pytest.approx(each) for name, each in GROUPS.items()}


@pytest.mark.parametrize("expected", [WHOLE_PAGE, BODY], ids=["page", "body"])
def test_the_features_of_the_whole(seen, expected):
    assert {name: seen[0][name] for name in expected} == pytest.approx(expected)


def test_a_colon_alone_is_no_time():
    page = load("<p>Tide: high</p><p>At 9:30</p>")
    outline = Outline(read(page, Head(page, json_ld=True).declared()))
    for block in outline.blocks:
        block.score = 50
    assert body_features(outline)["lines with a time"] == 1
