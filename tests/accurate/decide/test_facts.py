"""The facts of a page about one thing stay, and a label is one line with its value."""

import pytest
import scored
from drafts import at, kept, story
from helpers import BODY

PAIRS = (("Height", "30 cm"), ("Fuel", "Oil"), ("Glass", "Clear"))


def rows(form, around="{}"):
    return around.format("".join(form.format(*pair) for pair in PAIRS))


def fact(inner, chance=0.9, tag="div"):
    return f"<{tag} data-score=-9 data-fact={chance}>{inner}</{tag}>"


def lines(inner, page_type="detail"):
    return scored.parse(story(lead=inner), page_type).to_text().partition("Ada")[0].strip().splitlines()


@pytest.mark.parametrize("page_type", ["detail", "product", "article", "landing", "documentation", "listing", "forum"])
def test_a_likely_fact_stays_whatever_the_page_is_taken_for(page_type):
    assert scored.fate(story(before=fact("Zebra 12")), page_type=page_type) == (True, "fact")
    assert not kept(story(before=fact("Zebra 12", 0.1)), page_type)


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(rows("<dt>{}</dt><dd>{}</dd>", "<dl>{}</dl>"), id="terms"),
        pytest.param(rows("<div><dt><p>{}</p></dt><dd><p>{}</p></dd></div>", "<dl>{}</dl>"), id="terms in boxes"),
        pytest.param(rows("<div><h4>{}</h4><p>{}</p></div>"), id="headed boxes"),
        pytest.param(rows("<div><div>{}</div><div>{}</div></div>"), id="plain boxes"),
        pytest.param(
            rows("<dt>{}<div role=dialog data-fact=0>Help</div></dt><dd>{}</dd>", "<dl>{}</dl>"), id="tooltips"
        ),
    ],
)
def test_a_label_and_its_value_are_one_line(markup):
    assert [line.strip("-• ") for line in lines(fact(markup))] == ["Height 30 cm", "Fuel Oil", "Glass Clear"]


def test_a_term_has_all_its_values():
    assert lines(fact("<dl><dt>Fuel:</dt><dd>Oil</dd><dd>Wax</dd></dl>"))[0].endswith("Fuel: Oil, Wax")


@pytest.mark.parametrize("chances", [(0.9, 0.01), (0.01, 0.9)], ids=["label", "value"])
def test_neither_stays_without_the_other(chances):
    assert lines(fact("Pay:", chances[0]) + fact("£31,000", chances[1]))[0].endswith("Pay: £31,000")


def test_a_line_with_its_own_value_labels_no_other():
    boxes = rows("<div><div>{}: yes</div><div>{}</div></div>")
    assert list(filter(None, lines(fact(boxes))))[:2] == ["Height: yes", "30 cm"]


def test_only_a_sure_fact_is_added_to_a_thread():
    html = story(before=fact("Zebra 12", 0.6))
    assert (kept(html, "forum"), kept(html, "detail")) == (False, True)


def test_a_fact_brings_its_heading_and_is_said_once():
    assert list(filter(None, lines(at(-9, "Where", "h2") + fact("Quay 4") + fact("Quay 4")))) == ["Where", "Quay 4"]


@pytest.mark.parametrize("line", ["By Zebra Marsh", "Published Zebra 2024", "Zebra, 5 min read", "Zebra, 3 May 2024"])
def test_a_story_does_not_gain_its_credits(line):
    assert not kept(story(lead=fact(line, 0.6)))


def test_a_date_stays_among_other_facts():
    assert kept(story(lead=fact("Zebra, 3 May 2024", 0.6) + fact("Doors 19:00")))


@pytest.mark.parametrize(("count", "expected"), [(1, "2024-05-03"), (6, None)])
def test_a_date_among_many_facts_is_not_that_of_a_story(count, expected):
    doors = "".join(fact(f"Hall {number}") for number in range(count))
    assert scored.parse(story(lead=fact("3 May 2024") + doors)).published_time == expected


def test_a_sidebar_has_the_facts_of_a_thing_but_not_of_a_story():
    html = story(after=fact("Zebra 12", tag="aside"))
    assert (kept(html, "detail"), kept(html)) == (True, False)


def test_a_line_that_is_neither_text_nor_fact_goes_from_amid_the_text():
    assert scored.fate(story("<p data-score=-0.5 data-fact=0.05>Zebra now</p>"), page_type="detail") == (False, "fact")
    assert kept(story("<p data-score=2 data-fact=0.05>Zebra now</p>"), "detail")


@pytest.mark.parametrize(
    ("title", "facts"),
    [
        ("Der Leuchtturm", (("Regie", "Ada Marsh"), ("Länge", "112 Min."), ("Kinostart", "14.03.2024"), ("FSK", "12"))),
        ("Le Phare", (("Éditeur", "Quai Nord"), ("Pages", "312"), ("ISBN", "978-2-07-036822-8"), ("Prix", "21,50 €"))),
        ("Biscuit", (("Breed", "Collie"), ("Age", "3 years"), ("Weight", "18 kg"), ("Kennel", "01632 960111"))),
    ],
)
def test_the_model_finds_the_facts_of_other_kinds_of_thing(title, facts):
    items = "".join(f"<li><b>{label}:</b> {value}</li>" for label, value in facts)
    html = f"<title>{title}</title><nav><a href=/>Home</a></nav><h1>{title}</h1><ul>{items}</ul><div>{BODY}</div>"
    text = scored.guess(html).to_text()
    assert [label for label, value in facts if f"{label}: {value}" not in text] == []
