"""A recipe's ingredients and steps stay whole, wherever its card stands."""

import pytest
import scored
from helpers import BODY
from stories import json_ld

NAME = "Harbour loaf"
INGREDIENTS = ["500 g strong flour", "2 tsp sea salt", "7 g dried yeast", "300 ml warm water"]
STEPS = [
    "Mix the flour with the salt and the yeast in a wide bowl, then pour in the water a little at a time.",
    "Knead the dough until it is smooth, and leave it under a cloth until the tide has turned.",
    "Bake it in a hot oven until it sounds hollow.",
]


def items(texts, form="<li>{}</li>"):
    return "".join(map(form.format, texts))


def declared(steps=STEPS, **more):
    return json_ld(
        {"@type": "Recipe", "name": NAME, "recipeIngredient": INGREDIENTS, "recipeInstructions": steps, **more}
    )


def card(ingredients="", top=""):
    return (
        f"{top}<h3>You take</h3>{ingredients or f'<ul>{items(INGREDIENTS)}</ul>'}<h3>You do</h3><ol>{items(STEPS)}</ol>"
    )


def text_of(after, head=None, story=BODY, page_type="article"):
    body = f"<article><h1>{NAME}</h1><div data-score=5>{story}</div></article>{after}<p>Printed on the quay</p>"
    html = f"<title>{NAME}</title>{declared() if head is None else head}<body data-score=-9>{body}"
    return scored.parse(html, page_type).to_text()


def has_each_once(text):
    return [text.count(part) for part in INGREDIENTS + STEPS] == [1] * 7 and "Printed" not in text


@pytest.mark.parametrize(
    "markup",
    [
        card(),
        f"<aside>{card()}</aside>",
        f"<form>{card(items(INGREDIENTS, '<div><input type=checkbox><label>{}</label></div>'))}</form>",
        card(f"<ul>{items(INGREDIENTS, '<li><a href=/i>{}</a></li>')}</ul>"),
        card(f"<table>{items(INGREDIENTS, '<tr><td>{}</td></tr>')}</table>"),
        f"<div hidden><p>{'Other units. ' * 20}</p><ul>{items(INGREDIENTS)}</ul></div>{card()}",
    ],
    ids=["after", "aside", "checkboxes", "links", "table", "hidden copy"],
)
def test_the_declared_card_is_kept_with_its_headings(markup):
    text = text_of(markup)
    assert has_each_once(text) and "You take" in text and "You do" in text


@pytest.mark.parametrize(
    "steps",
    [
        " ".join(STEPS),
        [{"@type": "HowToStep", "text": f"<p>{step}</p>"} for step in STEPS],
        [{"@type": "HowToSection", "itemListElement": [{"text": step} for step in STEPS]}],
    ],
    ids=["text", "steps", "sections"],
)
def test_steps_are_declared_in_several_forms(steps):
    assert has_each_once(text_of(card(), declared(steps)))


def test_a_step_that_the_story_said_first_stays_among_the_steps():
    steps = items(STEPS, "<p data-score=1>{}</p>")
    text = text_of(f"<div>{steps}</div>", story=f"{BODY}<p>{STEPS[0]}</p>{BODY}")
    assert text.count(STEPS[0]) == 1 and "\n\n".join(STEPS) in text


def test_groups_and_amounts_that_are_not_declared_stay():
    groups = f"<div><ul>{items(INGREDIENTS)}</ul><h4>For the top</h4><ul><li>Poppy seeds, a pinch</li></ul></div>"
    assert "For the top\n\nPoppy seeds, a pinch" in text_of(card(groups))


def test_the_yield_and_the_times_stay():
    text = text_of(card(top="<p class=recipe-yield>Serves 4</p><p class=prep_time>20 min</p><p class=rating>4.5</p>"))
    assert "Serves 4" in text and "20 min" in text and "4.5" not in text


def test_an_advertisement_among_the_steps_goes():
    text = text_of(card().replace(f"<li>{STEPS[1]}", f"<li class=ad>Buy an oven</li><li>{STEPS[1]}"))
    assert has_each_once(text) and "Buy" not in text


def test_a_card_that_is_not_declared_is_known_by_its_headings():
    headed = card().replace("You take", "Ingredients").replace("You do", "Method")
    assert has_each_once(text_of(headed, head=""))
    assert "flour" not in text_of("<p>Print</p><p>Save</p><p>Rate</p>" + card(), head="")
    assert "Knead" not in text_of(card().replace("You do", "Method"), head="")


def test_a_recipe_that_is_only_declared_is_given_unless_it_is_not_free():
    assert has_each_once(text_of(""))
    assert "flour" not in text_of("", declared(isAccessibleForFree="False"))


def test_a_page_with_a_recipe_is_no_listing():
    assert has_each_once(text_of(card(), page_type="listing"))


@pytest.mark.parametrize("page_type", ["article", "listing", "documentation", "landing"])
@pytest.mark.parametrize(
    "markup",
    [
        pytest.param(f"<p><b>Ingredients:</b></p>{items(INGREDIENTS, '<div>{}</div>')}", id="lines under a bold label"),
        pytest.param(f"<h3>Ingredients</h3><p>{'<br>'.join(INGREDIENTS)}</p>", id="one paragraph of lines"),
        pytest.param(card(), id="amounts under any heading"),
    ],
)
def test_a_recipe_that_is_not_declared_keeps_its_ingredients(markup, page_type):
    assert "flour" in text_of(markup, head="", page_type=page_type)
