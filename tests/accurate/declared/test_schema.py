"""`Article.schema`: the one item that describes the page, in one form."""

import json

import pytest
import scored
from helpers import BODY, URL, parse
from stories import HEADLINE, json_ld, story, work

CONTEXT = {"@context": "https://schema.org"}
LAMP = {"@type": "Product", "name": HEADLINE, "offers": {"@type": "Offer", "price": "34.50", "priceCurrency": "GBP"}}
MICRODATA = (
    '<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">{0}</h1>'
    '<div itemprop="offers" itemscope itemtype="http://schema.org/Offer"><span itemprop="price" content="34.50">£34½</span>'
    '<meta itemprop="priceCurrency" content="GBP"></div>{1}</div>'
)
RDFA = (
    '<div vocab="https://schema.org/" typeof="Product"><h1 property="name">{0}</h1>'
    '<div property="offers" typeof="schema:Offer"><span property="schema:price">34.50</span>'
    '<meta property="priceCurrency" content="GBP"><meta property="og:type" content="x"></div>{1}</div>'
)


@pytest.mark.parametrize("form", ["{2}<h1>{0}</h1>{1}", MICRODATA, RDFA], ids=["json-ld", "microdata", "rdfa"])
def test_every_syntax_gives_the_same_item(form):
    html = f"<title>{HEADLINE}</title>" + form.format(HEADLINE, BODY, json_ld(LAMP))
    assert scored.parse(html, "product").schema == CONTEXT | LAMP


def test_a_page_that_declares_nothing_has_none():
    assert story().schema is None
    assert story(work("WebSite", name=HEADLINE) + work("BreadcrumbList")).schema is None
    assert story(work(headline=HEADLINE), disable_json_ld=True).schema is None
    assert parse(f"{work(headline=HEADLINE)}{BODY * 2}").schema is None


@pytest.mark.parametrize("kind", ["Recipe", "Event", "Question"])
def test_the_point_of_a_page_comes_before_the_article_around_it(kind):
    items = [
        {"@type": "WebPage", "url": URL},
        {"@type": "Article", "headline": HEADLINE},
        {"@type": kind, "name": HEADLINE},
    ]
    assert story(json_ld({"@graph": items})).schema["@type"] == kind
    assert story(json_ld({"@graph": items[:2]})).schema["@type"] == "Article"


def test_a_review_of_a_product_is_about_the_review():
    assert story(json_ld(LAMP) + work(headline=HEADLINE)).schema["@type"] == "NewsArticle"


def test_another_pages_item_is_passed_over():
    other = work(headline="Ferry fares rise", url="https://example.com/ferry")
    assert story(other).schema is None
    assert story(other + work("BlogPosting", headline=HEADLINE)).schema["@type"] == "BlogPosting"


def test_an_item_of_any_type_counts_if_it_has_the_pages_title():
    assert story(work("JobPosting", name=HEADLINE)).schema["@type"] == "JobPosting"
    assert story(work("Museum", name=HEADLINE)).schema["@type"] == "Museum"
    assert story(work("Museum", name="Old Granary")).schema is None


def test_references_are_resolved_and_circles_are_cut():
    ada = {"@id": "#ada", "@type": "Person", "name": "Ada Marsh", "subjectOf": {"@id": "#story"}}
    item = {"@id": "#story", "@type": "Article", "headline": HEADLINE, "author": {"@id": "#ada"}}
    assert story(json_ld({"@graph": [item, ada]})).schema == CONTEXT | item | {"author": ada}


def test_the_size_is_bounded_however_references_multiply():
    nodes = [{"@id": f"#{n}", "text": "x" * 50, "hasPart": [{"@id": f"#{n + 1}"}] * 30} for n in range(12)]
    head = json_ld({"@graph": [{"@type": "Article", "headline": HEADLINE, "hasPart": {"@id": "#0"}}, *nodes]})
    assert 10_000 < len(json.dumps(story(head).schema)) < 150_000


def test_any_value_can_be_stored_as_json():
    deep = "[" * 400 + "]" * 400
    script = f'{{"@type":"Article","headline":"{HEADLINE}","a":1e999,"b":3,"c":2.5,"d":"\\ud800","e":{deep},"f":true}}'
    schema = story(f'<script type="application/ld+json">{script}</script>').schema
    assert json.loads(json.dumps(schema, allow_nan=False, ensure_ascii=False).encode()) == schema
    assert json.dumps([schema[key] for key in "abcdf"]) == '[null, 3, 2.5, "?", true]'


def test_a_stored_item_is_a_copy():
    article = story(work(headline=HEADLINE, keywords=["mills"]))
    article.to_dict(full=True)["schema"]["keywords"].clear()
    assert article.schema["keywords"] == ["mills"]


@pytest.mark.parametrize(
    ("markup", "value"),
    [
        pytest.param('<time itemprop=x datetime="2024-03-05">Tuesday</time>', "2024-03-05", id="time"),
        pytest.param('<link itemprop=x href="https://schema.org/InStock">', "https://schema.org/InStock", id="link"),
        pytest.param("<a itemprop=x href=/a>Brass</a>", "Brass", id="a"),
        pytest.param("<data itemprop=x value=7>seven</data>", "7", id="data"),
        pytest.param("<b itemprop=x>a</b> <b itemprop='x y'>b</b>", ["a", "b"], id="repeated"),
        pytest.param("<p itemprop=x itemscope itemtype=Brand><b itemprop=x>a</b></p>", {"@type": "Brand", "x": "a"}, id="a nested item"),
    ],
)  # fmt: skip
def test_the_value_of_a_property_in_microdata(markup, value):
    html = f"<title>{HEADLINE}</title><article itemscope itemtype=Article><h1>{HEADLINE}</h1>{markup}<div itemprop=articleBody>{BODY}</div>"
    schema = scored.parse(html).schema
    assert schema["x"] == value and "articleBody" not in schema


def test_microdata_nested_without_end_is_cut():
    html = MICRODATA.format(HEADLINE, BODY + '<div itemprop="hasVariant" itemscope>Lamp' * 900)
    assert json.dumps(parse(html, mode="accurate").schema).count("hasVariant") == 5


@pytest.mark.parametrize(
    "where",
    [
        pytest.param({"isAccessibleForFree": False}, id="the whole"),
        pytest.param({"hasPart": {"isAccessibleForFree": "False"}}, id="a part"),
    ],
)
def test_what_is_not_free_is_not_handed_out(where):
    item = {"@type": "NewsArticle", "headline": HEADLINE, "articleBody": "Only for subscribers."}
    html = f"<title>{HEADLINE}</title><h1>{HEADLINE}</h1>{BODY}"
    assert parse(json_ld(item) + html, mode="accurate").schema == CONTEXT | item
    del (shown := CONTEXT | item | where)["articleBody"]
    assert parse(json_ld(item | where) + html, mode="accurate").schema == shown


@pytest.mark.parametrize(
    "number",
    [
        pytest.param(7, id="small"),
        pytest.param(2**53 + 1, id="beyond a float"),
        pytest.param(-(10**40) - 1, id="41 digits and negative"),
    ],
)
def test_a_whole_number_stays_exact(number):
    html = json_ld({"@type": "NewsArticle", "headline": HEADLINE, "identifier": number}) + BODY
    assert parse(html, mode="accurate").schema["identifier"] == number


@pytest.mark.parametrize("kind", ["NewsArticle", "Recipe"])
def test_a_question_of_a_faq_is_not_the_pages_item(kind):
    asked = {"@type": "Question", "url": f"{URL}#faq-1", "name": f"{HEADLINE}?"}
    faq = {"@type": "FAQPage", "url": URL, "mainEntity": [asked]}
    assert story(json_ld({"@graph": [faq, {"@type": kind, "name": HEADLINE}]})).schema["@type"] == kind
    assert story(json_ld(faq)).schema["@type"] == "FAQPage"


SLIPS = {
    "CDATA in block comments": "/*<![CDATA[*/\n{%s}\n/*]]>*/",
    "CDATA in line comments": "//<![CDATA[\n{%s}\n//]]>",
    "a semicolon": "{%s};",
    "a trailing comma": "{%s,}",
    "a comment": '{%s, // to do\n "genre": "news"}',
}


@pytest.mark.parametrize("slip", SLIPS)
def test_json_ld_with_a_slip_is_read_by_the_accurate_mode_only(slip):
    item = CONTEXT | {"@type": "NewsArticle", "headline": HEADLINE, "author": {"name": "Ada Marsh"}}
    script = f'<script type="application/ld+json">{SLIPS[slip] % json.dumps(item)[1:-1]}</script>'
    assert item.items() <= story(script).schema.items()
    assert parse(f"{script}{BODY * 2}").byline is None


@pytest.mark.parametrize("text", ['{"a":[' * 3000, '{"a":"[{' * 50_000], ids=["deep", "long"])
def test_json_ld_past_repair_is_passed_over(text):
    assert story(f'<script type="application/ld+json">{text}</script>').schema is None
