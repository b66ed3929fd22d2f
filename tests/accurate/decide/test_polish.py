"""What a reader sees at once: repeats, labels of controls, empty sections, stray rules and words run together."""

import pytest
import scored
from drafts import TITLE, at, kept, link, p, rule, story, text

from readability._accurate.lexicon.data import languages, words

LONG = text(70)
HEADING, NEXT = "<h2>Yak tools</h2>", "<h2>Further on</h2>"


def markdown(html, page_type="article"):
    return scored.parse(html, page_type).to_markdown(links=False)


def slide(name):
    return f"<div class=slide><p>{LONG}</p><p>{name}</p></div>"


@pytest.mark.parametrize(
    ("inner", "page_type", "count"),
    [
        pytest.param(slide("Ann") * 3, "article", 1, id="a carousel's clones"),
        pytest.param(slide("Ann") + slide("Eve"), "article", 2, id="the same text in two sections"),
        pytest.param(p(70) + p(70, word="Ox") + at(9, LONG), "article", 1, id="a second layout"),
        pytest.param(p(70) + p(70, word="Ox") + p(70), "article", 2, id="a refrain"),
        pytest.param(p(70) * 2, "article", 1, id="a paragraph twice in a row"),
        pytest.param(at(9, "Zebra (64)") * 2, "product", 1, id="a line twice in a row"),
        pytest.param("<p>Zebra, oh</p>" * 2, "article", 2, id="a line of verse twice"),
        pytest.param(f"{at(9, 'Zebra')}<pre>a</pre>" * 2, "article", 2, id="the same label over two samples"),
        pytest.param(f"{p(70)}<ol><li>Stir.<li><div>{LONG}</div></ol>", "article", 2, id="a step"),
        pytest.param(f"{p(70)}<blockquote>{LONG}</blockquote>", "article", 2, id="a quotation"),
        pytest.param(f"<h3>Plan</h3><ul><li>{LONG}<li>Ox</ul>" * 2, "article", 2, id="two plans with the same list"),
        pytest.param(slide("Ann") * 3, "documentation", 3, id="a manual"),
    ],
)
def test_repeats(inner, page_type, count):
    assert markdown(story(inner), page_type).count("Zebra") == count * max(LONG.count("Zebra") * (LONG in inner), 1)


def test_a_heading_outlasts_the_label_that_it_repeats():
    found = markdown(story(at(9, "Yak tools") + HEADING))
    assert found.count("Yak tools") == found.count("## Yak tools") == 1


@pytest.mark.parametrize(
    ("inner", "line", "expected"),
    [
        pytest.param("", "Show More", False, id="a button"),
        pytest.param("", "Loading...", False, id="a placeholder"),
        pytest.param("", "1 of 10", False, id="a counter"),
        pytest.param("", "1 / 37", False, id="a gallery's counter"),
        pytest.param("", "1/115", False, id="a gallery's counter without spaces"),
        pytest.param("", "1/2", True, id="a fraction"),
        pytest.param("", "|", False, id="a bare sign"),
        pytest.param("", "Show more respect", True, id="a sentence that opens like a button"),
        pytest.param("", "* * *", True, id="a break between scenes"),
        pytest.param("", "9/10", True, id="a rating"),
        pytest.param("<p>Format:</p>", "Print", True, id="a label's value"),
    ],
)
def test_controls(inner, line, expected):
    assert kept(story(inner + at(9, line)), word=line) is expected


def test_controls_in_the_pages_language():
    assert rule("<html lang=pl>" + story(at(9, "Pokaż więcej")), word="Pokaż") == "control"
    assert all(words(language)["control"] for language in languages())


@pytest.mark.parametrize(
    ("under", "heading", "section"),
    [
        pytest.param(at(-3, "Zebra pan"), True, True, id="a likely section comes back"),
        pytest.param(at(-9, "Zebra pan"), False, False, id="a hopeless one takes its heading along"),
        pytest.param(at(-4, link(30)), False, False, id="links need a better score"),
        pytest.param(at(-3, "Zebra pan", "div class=newsletter"), False, False, id="furniture stays out"),
        pytest.param("", True, False, id="two headings in a row on the page"),
        pytest.param("<img src=/pan.jpg width=600 height=400>", True, False, id="a picture is a section"),
    ],
)
def test_empty_sections(under, heading, section):
    found = markdown(story(HEADING + under + NEXT))
    assert ("Yak" in found, "Zebra" in found) == (heading, section)


def test_rules_in_a_row_are_one():
    assert markdown(story(f"<hr>{at(-9, link(30))}<hr>", end=f"<hr>{HEADING}")).count("---") == 1


def test_the_title_does_not_open_the_text():
    assert TITLE.upper() not in markdown(story(lead=at(9, TITLE.upper())))


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        pytest.param("<span class=k>Make</span><span class=v>Suzuki</span>", "Make Suzuki", id="a label and its value"),
        pytest.param("<span>4 Bed</span><span>3 Bath</span>", "4 Bed 3 Bath", id="two counts"),
        pytest.param("<span>Abstract:</span>The tide rose.", "Abstract: The", id="a label with a colon"),
        pytest.param("<span class=a>94 m²</span><span class=b>Garden</span>", "m² Garden", id="a raised digit"),
        pytest.param("<a href=/a>Beef</a><a href=/b>Pasta</a>", "Beef Pasta", id="two links"),
        pytest.param("<span class=a>Tried it?</span><span class=b>Tell us</span>", "it? Tell", id="two sentences"),
        pytest.param("Hard to read?<a href=/a>Open it</a>", "read? Open", id="a question and a link"),
        pytest.param("<a href=/a><span class=a>You</span><span class=b>Tube</span></a>", "YouTube", id="a brand"),
        pytest.param("On <span class=a>You</span><span class=b>Tube</span>.", "YouTube", id="a brand in a sentence"),
        pytest.param("<a href=/a>Har</a><a href=/a>bour</a>", "Harbour", id="one link in two parts"),
        pytest.param("<span class=a>T</span><span class=b>He came</span>", "THe came", id="a drop cap"),
        pytest.param("<span class=a>Java</span>Script is here", "JavaScript", id="a marked part of a word"),
        pytest.param(
            "<code><span><span class=a>get</span><span class=b>Name</span></span></code>", "getName", id="code"
        ),
    ],
)
def test_words_run_together(inner, expected):
    assert expected in markdown(story(at(9, inner)))
