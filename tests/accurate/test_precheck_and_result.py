"""The pre-check, and what the accurate mode says of its own result."""

import pytest
import scored
from helpers import SENTENCES, prose

from readability import is_probably_readerable
from readability._accurate import pipeline
from readability._extraction import Status

LONG = f"<p>{prose(300)}</p>"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (f"<p>{prose(246)}", True),
        (f"<p>{prose(245)}", False),
        (f"<p>{prose(77)}" * 2, True),
        (f"<p>{prose(76)}" * 2, False),
        (f"<div>{prose(100)}<b>{prose(100)}</b>{prose(46)}</div>", True),
        (f"<div><div>{prose(200)}</div></div>", False),
        (f"<p><button>{prose(300)}</button><!--{prose(300)}-->", False),
        (f"<p>{prose(300)}<a href=/a>{prose(299)}</a>", True),
        (f"<p>{prose(300)}<a href=/a><b>{prose(300)}</b></a>", False),
        (f"<p><a name=a>{prose(300)}</a>", True),
        (f"<a name=a>{LONG}</a>", True),
        (f"<a href=/a>{LONG}</a>", False),
        (f"<aside><div>{LONG}</div></aside>", False),
        (f"<div role=dialog>{LONG}</div>", False),
        (f"<div role=complementary>{LONG}</div>", False),
        (f"<div id=cookie>{LONG}</div>", False),
        (f"<div role=complementary><h1>Tides</h1>{LONG}</div>", True),
        (f"<article role=complementary>{LONG}</article>", True),
        (f"<div hidden>{LONG}</div>", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_enough_text_outside_links_and_furniture(html, expected):
    assert is_probably_readerable(html, mode="accurate") is expected


@pytest.mark.parametrize(
    "visible", [pytest.param(True, id="hidden but said visible"), pytest.param(False, id="shown but said invisible")]
)
def test_the_caller_may_say_what_is_visible(visible):
    html = f"<div {'hidden' * visible}>{LONG}</div>"
    assert is_probably_readerable(html, mode="accurate", visibility_checker=lambda _: visible) is visible


@pytest.mark.parametrize(
    "html",
    [
        pytest.param("<p> </p>", id="blank"),
        pytest.param("<img src=/a.jpg>", id="a picture"),
        pytest.param(f"<p data-score=-9>{prose(300)}", id="a low score"),
    ],
)
def test_a_page_with_no_likely_text_has_no_article(html):
    assert scored.parse(html) is None


@pytest.mark.parametrize(("size", "least", "most"), [(20, 0.01, 0.25), (40, 0.01, 0.5), (400, 0.51, 0.99)])
def test_a_few_letters_give_little_confidence(size, least, most):
    assert least <= scored.parse(f"<p>{prose(size)}").confidence <= most


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        pytest.param("<nav><div hidden>Zebra</div></nav>", [(False, "navigation")], id="hidden in a nav"),
        pytest.param("<div hidden><p><b hidden>Zebra</b> ox</div>", [(False, "hidden")], id="hidden twice"),
        pytest.param("<dialog><p>Zebra</dialog>", [(False, "hidden")], id="a dialog"),
        pytest.param("<p>Ox <button>Zebra</button>", [(False, "control")], id="a button"),
        pytest.param("<p>Ox<script>Zebra</script>", [], id="a script"),
        pytest.param("<p>Zebra", [(True, "score")], id="a paragraph"),
    ],
)
def test_each_part_is_explained(markup, expected):
    decisions = scored.explain(f"<h1>Tides</h1>{LONG}{markup}{LONG}").decisions
    assert sorted({(each.kept, each.rule) for each in decisions if "Zebra" in each.text}) == expected


@pytest.mark.parametrize(
    "html",
    [
        f"<title>Gazette</title><p>This application requires JavaScript, which your browser has turned off.<p>{SENTENCES[0]}",
        f"<title>Innskráning</title><p>{SENTENCES[0]}<form><input name=user><input type=password><button>Go</button></form>",
    ],
    ids=["scripts", "password"],
)
def test_a_wall_with_enough_text_fails_though_no_title_says_so(html):
    assert not is_probably_readerable(html, mode="accurate", min_score=1)


def test_a_page_that_is_not_in_doubt_is_not_read_whole(monkeypatch):
    surveyed = []
    monkeypatch.setattr(pipeline, "survey", lambda page: surveyed.append(page) or (Status.OK, False))
    assert not is_probably_readerable(f"<p>{prose(50)}", mode="accurate")
    assert is_probably_readerable(f"<p>{prose(300)}" * 9 + "<button>Go</button>", mode="accurate")
    assert not surveyed
    is_probably_readerable("<div id=root></div><script type=module src=/a.js></script>", mode="accurate")
    assert len(surveyed) == 1
