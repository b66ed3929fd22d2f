import pickle

import html5lib
import pytest
from helpers import BODY, MODES, NEWS, page, prose, tree

from readability import Readability


def decision_on(source, words, **options):
    (found,) = (each for each in Readability(source, **options).explain().decisions if words in each.text)
    return found


@pytest.mark.parametrize(
    ("words", "kept", "rule", "detail"),
    [
        ("Volunteers spent", True, "container", "article.story"),
        ("Enjoying our", True, "sibling-paragraph", "115 characters > 80, link density 0.113 < 0.25"),
        ("Download our", True, "sibling-paragraph", "37 characters < 80, no link and a full stop"),
        ("Conservatories", False, "unlikely", "'banner'"),
        ("Tide mill turns", False, "title", "similarity 1.000 > 0.75"),
    ],
)
def test_a_decision_names_its_rule_and_figures(words, kept, rule, detail):
    found = decision_on(NEWS, words)
    assert (found.kept, found.rule) == (kept, rule)
    assert detail in found.detail


@pytest.mark.parametrize(
    ("inner", "options", "rule"),
    [
        pytest.param("<p>Shown <span hidden>zebra</span> text.</p>", {}, "hidden", id="hidden"),
        pytest.param('<p class="byline">By zebra</p>', {}, "byline", id="byline"),
        pytest.param('<div role="navigation">zebra</div>', {}, "unlikely-role", id="unlikely-role"),
        pytest.param("<aside>zebra</aside>", {}, "tag", id="tag"),
        pytest.param('<p class="share">zebra</p>', {}, "share", id="share"),
        pytest.param('<div class="widget"><p>zebra</p><hr></div>', {}, "class-weight", id="class-weight"),
        pytest.param(f'<div><a href="/">zebra {prose(50)}</a></div>', {}, "link-density", id="link-density"),
        pytest.param("<noscript>zebra</noscript>", {}, "noscript", id="noscript"),
        pytest.param("<p>Shown <b>zebra</b></p>", {"exclude": "b"}, "exclude", id="exclude"),
        pytest.param("<div>zebra</div>", {"root": "p"}, "root", id="root"),
    ],
)
def test_each_way_to_be_dropped(inner, options, rule):
    found = decision_on(page(inner), "zebra", **options)
    assert (found.kept, found.rule) == (False, rule)
    assert "Shown" not in found.text


def test_text_beyond_the_siblings_is_outside():
    found = decision_on(f"<main><article>{BODY}</article><hr></main><p>zebra</p>", "zebra")
    assert (found.kept, found.rule) == (False, "outside")


def test_it_describes_the_attempt_that_won():
    found = decision_on(f'<div class="sidebar"><p>zebra {prose(600)}</p></div>', "zebra")
    assert found.kept and "attempt 2" in found.detail


def test_it_works_without_an_article():
    explanation = Readability("<p hidden>zebra</p>").explain()
    assert explanation.article is None
    assert [(each.text, each.rule) for each in explanation.decisions] == [("zebra", "hidden")]
    assert "No article" in explanation.to_html()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "make",
    [
        pytest.param(tree, id="tree"),
        pytest.param(lambda html: html5lib.parse(html, treebuilder="lxml").getroot(), id="html5lib"),
    ],
)
def test_decisions_cover_the_page_in_order_and_point_into_the_callers_tree(make, mode):
    html = NEWS.replace("<main>", "<main><o:p>Odd name</o:p>")
    document = make(html)
    decisions = Readability(document, mode=mode).explain().decisions
    assert "".join("".join(each.text for each in decisions).split()) == "".join(tree(html).body.text_content().split())
    for each in decisions:
        assert document.xpath(each.path) == [each.element]
        assert each.text in " ".join("".join(each.element.itertext()).split())


def test_the_element_is_none_for_a_string_and_after_pickling():
    original = decision_on(tree(NEWS), "Volunteers")
    assert original.path == "/html/body/main/article/p[2]"
    for other in (decision_on(NEWS, "Volunteers"), pickle.loads(pickle.dumps(original))):
        assert other == original and other.element is None


def test_a_formula_from_a_script_is_accounted_for():
    assert decision_on(page('<p>The sum is <script type="math/tex">zebra</script>.</p>'), "zebra", mode="accurate").kept


def test_the_accurate_mode_gives_a_score_and_its_features():
    found = decision_on(NEWS, "Volunteers", mode="accurate")
    assert found.rule == "score" and found.detail.startswith("score 0.9")
    assert found.detail.partition("weighed most: ")[2].count(" = ") == 3
