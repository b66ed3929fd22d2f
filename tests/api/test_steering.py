"""A caller can overrule the accurate mode, and learns of a selector that has gone stale."""

import json
import logging

import pytest
import scored
from helpers import BODY, FIXTURES, MODES, NEWS, SENTENCES, URL, page, parse, prose, tree
from invariants import check_explanation
from stories import HEADLINE

from readability import Readability, ReadabilityError

PAGE = f"""<title>{HEADLINE}</title><body><nav><ul><li><a href=/>Home</a><li><a id=quay href=/q>Quay</a><li><a href=/t>Tides</a></ul></nav>
<main><h1>{HEADLINE}</h1><div class=share>Share <span class=fee>Fee £3</span> Tweet <button>Print</button><i hidden>Secret</i></div>
<article>{BODY}<p>Moorings are <span class=fee>free</span> in winter. {prose(90)}</p>{BODY}</article>
<div class=promo><table><tr><td>Offer</td><td class=fee>Fee £9</td></tr></table><img src=/p.jpg></div></main>
<footer><p>Printed on the quay</p><div hidden>{prose(300)} Secret</div></footer>"""
PLAIN = parse(PAGE, mode="accurate", url=URL)


def included(include, html=PAGE, **options):
    reader = Readability(html, mode="accurate", url=URL, include=include, **options)
    check_explanation(reader, html)
    return reader.parse()


def test_a_match_is_added_in_its_place_and_nothing_else_changes():
    assert included(".fee").to_text() == f"Fee £3\n\n{PLAIN.to_text()}\n\nFee £9"
    assert included(["footer", "#quay"]).to_text() == f"Quay\n\n{PLAIN.to_text()}\n\nPrinted on the quay"
    assert included("article p") == included(".gone") == PLAIN


def test_the_body_is_all_that_a_reader_sees():
    markdown = included("body").to_markdown()
    assert markdown.startswith("- [Home](https://example.com/)\n") and "Secret" not in markdown
    assert all(part in markdown for part in (HEADLINE, "Share Fee £3 Tweet Print", "/p.jpg", "Printed on the quay"))


@pytest.mark.parametrize("start", [pytest.param("", id="no body tag"), pytest.param("<body>", id="a body tag")])
def test_the_body_is_the_one_that_a_browser_would_make(start):
    html = f"<title>Quay</title>{start}<main><nav>Home</nav>{BODY}</main></body></html><footer>Printed</footer>"
    text = included("body", html).to_text()
    assert text.startswith(f"Home\n\n{SENTENCES[0]}") and text.endswith("Printed")
    assert all(parse(html, mode=mode, root="body") == parse(html, mode=mode) for mode in MODES)


def test_buttons_do_not_run_into_their_neighbours():
    html = "<div><b>£20</b><button>Small</button><button>Large</button>, <i>in</i><i>stock</i></div>"
    assert included("body", html).to_text() == "£20 Small Large, instock"


def test_include_reaches_outside_root_and_exclude_wins():
    found = included("footer, .promo", root="article", exclude="td.fee, footer")
    assert found.to_text() == f"{PLAIN.to_text()}\n\nOffer"
    assert included("footer", root=".gone").to_text() == "Printed on the quay"
    assert included("footer p", exclude="footer") == PLAIN


@pytest.mark.parametrize(
    ("html", "text"), [("<h1>404 Not Found</h1>", "404 Not Found"), ("<nav>Home</nav>", "Home"), ("<body></body>", "")]
)
def test_a_page_with_a_match_has_an_article(html, text):
    assert (included("body", html).to_text(), included("body", html).status) == (text, "ok")


@pytest.mark.parametrize("name", ["headline-index", "product-price"])
def test_the_whole_of_a_listing_or_a_product_is_in_the_pages_order(name):
    html = (FIXTURES / "cases" / f"{name}.html").read_text("utf-8")
    whole = included("body", tree(html))
    assert whole.to_text().startswith("Home") and whole.entries == parse(html, mode="accurate", url=URL).entries


def test_explain_names_include_as_the_rule():
    assert scored.fate(page(after="<footer>Zebra</footer>"), include="footer") == (True, "include")


@pytest.mark.parametrize(
    ("favor", "kept"),
    [
        pytest.param("precision", 0, id="precision"),
        pytest.param(None, 1, id="default"),
        pytest.param("recall", 2, id="recall"),
    ],
)
def test_favor_moves_the_bar(favor, kept):
    doubtful = f"<div><p data-score=1>Zebra. {prose(60)}</p></div><div><p data-score=-1>Zebra. {prose(70)}</p></div>"
    assert scored.parse(f"<div data-score=9>{BODY * 3}</div>{doubtful}", favor=favor).to_text().count("Zebra") == kept


def test_recall_spares_lines_that_may_be_furniture():
    assert [scored.fate(page("<p>Share this</p>"), "Share", favor=favor)[0] for favor in (None, "recall")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("options", "error", "advice"),
    [
        pytest.param({"include": "p"}, ReadabilityError, "include needs mode='accurate'", id="include in the default mode"),
        pytest.param({"favor": "recall"}, ReadabilityError, "favor needs mode='accurate'", id="favor in the default mode"),
        pytest.param({"mode": "accurate", "favor": "speed"}, ReadabilityError, "'precision', 'recall' or None", id="an unknown favor"),
        pytest.param({"mode": "accurate", "favor": True}, TypeError, "favor must be", id="a bool as favor"),
        pytest.param({"mode": "accurate", "include": "p["}, ReadabilityError, "include='p\\[' is not a CSS selector", id="a broken include"),
        pytest.param({"mode": "accurate", "include": 1}, TypeError, "include must be", id="an int as include"),
    ],
)  # fmt: skip
def test_wrong_options_are_refused(options, error, advice):
    with pytest.raises(error, match=advice):
        Readability(PAGE, **options)


@pytest.mark.parametrize(
    ("mode", "option"), [*((mode, option) for mode in MODES for option in ("root", "exclude")), ("accurate", "include")]
)
def test_a_stale_selector_is_named(mode, option, caplog):
    def remarks(css):
        return [
            each.detail
            for each in Readability(PAGE, mode=mode, **{option: css}).explain().decisions
            if "nothing" in each.detail and each.rule == option
        ]

    assert (remarks(".gone"), remarks("article")) == ([f"{option}='.gone' matched nothing"], [])
    with caplog.at_level(logging.DEBUG, "readability"):
        parse(PAGE, mode=mode, **{option: ".gone"})
    assert f"{option}='.gone' matched nothing" in caplog.messages


@pytest.mark.parametrize(
    "options", [pytest.param({"root": "#story"}, id="root"), pytest.param({"exclude": "h1"}, id="exclude")]
)
def test_root_and_exclude_leave_the_title_alone(options):
    html = f"<title>Gazette - Harbour</title><h1>Harbour life, told by its clerk</h1><div id=story><h2>Harbour</h2>{BODY * 2}</div>"
    assert parse(html, mode="accurate", **options).title == parse(html, mode="accurate").title
    html = f"<title>Gazette</title><meta property=og:site_name content=Gazette><h1>{HEADLINE}</h1><div id=story><h2>Mornings</h2>{BODY * 2}</div>"
    found = parse(html, mode="accurate", **options)
    assert (found.title, found.to_text()[:8]) == (HEADLINE, "Mornings")


def test_the_command_has_these_options(run):
    status, out, _ = run("--include", "footer", "--include", "#quay", "--favor", "precision", "-f", "text", stdin=PAGE)
    assert (status, out.split("\n\n")[1], out.split("\n\n")[-1]) == (0, "Quay", "Printed on the quay\n")
    status, out, _ = run("--chunk-size", "300", "--mode", "accurate", stdin=NEWS)
    rows, article = list(map(json.loads, out.splitlines())), parse(NEWS, mode="accurate")
    assert [(row["text"], tuple(row["headings"]), row["anchor"]) for row in rows] == [
        (each.text, each.headings, each.anchor) for each in article.chunks(size=300)
    ]
    assert (rows[0]["path"], rows[0]["metadata"]) == ("-", article.metadata())
    assert run("--mode", "accurate", stdin="<h1>403 Forbidden</h1>") == (
        1,
        "",
        "readability: -: no article found (blocked)\n",
    )
    assert json.loads(run("--mode", "accurate", "--full", "--explain", stdin="<h1>404</h1>")[1])["status"] == "error"


@pytest.mark.parametrize(
    "flags", ["--include p --mode mozilla", "--chunk-size 0", "--chunk-size 9 -f text", "-f chunks --explain"]
)  # fmt: skip
def test_the_command_refuses_what_it_would_ignore(run, flags):
    status, out, complaint = run(*flags.split(), stdin=SENTENCES[0])
    assert (status, out) == (2, "") and flags.split()[0].removeprefix("-f") in complaint
