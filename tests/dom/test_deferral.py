"""The default mode builds a container's children only when something asks for them. That must change no result."""

import random

import pytest
from helpers import BODY, SENTENCES, URL, page, parse

from readability._dom.build import Builder
from readability._mozilla import grab_article

# Containers that are deferred, and what makes a repair or a preparation step look into them.
SCRAPS = [
    *("<div class=menu>", "<div hidden>", "<x-y class=menu>", "<button hidden>", "<li class=menu>", "<form hidden>"),
    *("<header class=menu>", "<footer class=menu>", "<div>", "</div>", "</div>", "</x-y>", "</button>", "</form>"),
    *"<p> </p> <a> </a> <b> <span> <table> <tr> <td> </table> <code> <svg> </svg> <wbr> <pre> <font> <main>".split(),
    *("<br><br>", "<img>", "<img src=a.png>", "<noscript><img src=b.png></noscript>", "<script></script>", "<hr>"),
    *("<h1>", "<i class=author>", "\n", "word", SENTENCES[0]),
]


def scrambled(seed):
    rolls = random.Random(seed)
    inner = "".join(rolls.choices(SCRAPS, k=rolls.randint(3, 25)))
    return rolls.choice([page(inner), inner + BODY, inner])


def parse_eagerly(html, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(grab_article, "Builder", lambda *given, defer, **named: Builder(*given, **named))
        return parse(html, url=URL)


def test_deferred_building_changes_no_result(monkeypatch):
    for html in map(scrambled, range(1000)):
        assert parse(html, url=URL) == parse_eagerly(html, monkeypatch), html


@pytest.mark.parametrize(
    "inner",
    [
        "<svg><x-y class=menu><font>text",
        "<p><x-y class=menu><br><br></x-y>",
        "<table><form hidden><table>",
        "<div hidden><img src=a.png><script></script></div><noscript><img src=b.png></noscript>",
    ],
)
def test_a_container_that_a_repair_looks_into_is_read_with_its_surroundings(inner, monkeypatch):
    assert parse(inner + SENTENCES[0] * 6, url=URL) == parse_eagerly(inner + SENTENCES[0] * 6, monkeypatch)
