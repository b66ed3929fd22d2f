"""A product's page opens with its price and stock, and has no means of ordering and no other products."""

import pytest
import scored
from helpers import BODY, SENTENCES, tree
from stories import json_ld, meta

from readability import Article
from readability._accurate.prices import amounts, declared_amounts, has_price

NAME = "Brass lantern"


def offer(price, **more):
    return json_ld({"@type": "Product", "name": NAME, "offers": {"price": price, "priceCurrency": "GBP"}, **more})


def shop(box="", *, head="", before="", after="", page_type="product"):
    body = f"{before}<main><h1>{NAME}</h1><div>{box}</div><div data-score=5>{BODY}</div>{after}</main>"
    return scored.parse(f"<title>{NAME}</title>{head}<body data-score=-9>{body}", page_type)


def opening(*parts, **named):
    return shop(*parts, **named).to_markdown().partition(SENTENCES[0])[0].strip()


def others(price="£{}.00", score=-9):
    card = "<li data-score={}><a href=/p/{}>Storm lamp {}</a><p class=price>{}</p></li>"
    return f"<ul>{''.join(card.format(score, n, n, price.format(n)) for n in range(5, 9))}</ul>"


@pytest.mark.parametrize(
    "price", ["£34.50", "34,50 €", "US $1,299", "1 299 Kč", "Rs. 1,24,999", "3,980円", "CHF 49.-", "199,-", "1 490 руб.", "R$ 89,90"]
)  # fmt: skip
def test_a_price_is_found_by_its_form_in_any_currency(price):
    assert opening(f"<p>Item 4711</p><p>{price}</p><p>Free returns</p>") == price


@pytest.mark.parametrize("text", ["Item 4711", "EURO 2024", "10 krill", "3 m", "$"])
def test_other_numbers_are_no_prices(text):
    assert not has_price(text)


@pytest.mark.parametrize(
    ("text", "cents"), [("1.299,00", 129900), ("1,299.5", 129950), ("1,24,999", 12499900), ("1 299", 129900), ("7", 700)]
)  # fmt: skip
def test_an_amount_is_read_with_either_decimal_mark(text, cents):
    assert cents in amounts(text) and cents in declared_amounts(text)


def test_a_declared_amount_may_have_three_decimals():
    assert 1299 in declared_amounts("12.990")


@pytest.mark.parametrize(
    "head",
    [
        pytest.param(offer("34.50"), id="a string"),
        pytest.param(offer(34.5), id="a number"),
        pytest.param(meta("product:price:amount", "34.5", "property"), id="a meta"),
    ],
)
def test_the_declared_price_says_which_sum_to_keep(head):
    assert opening("<p>£4.00</p>", after="<p>Only £34.50</p>", head=head) == "Only £34.50"


def test_a_price_that_is_only_declared_is_still_given_unless_the_page_is_not_free():
    assert opening(head=offer("34.50")) == "34.50 GBP"
    assert opening(head=offer("34.50", isAccessibleForFree=False)) == opening(head=offer("0")) == ""


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        pytest.param("<p class=price><del>£40</del><ins>£34.50</ins></p>", "~~£40~~ £34.50", id="del and ins"),
        pytest.param("<p><span class=was-price>£40</span><span>£34.50</span></p>", "~~£40~~ £34.50", id="a was-price"),
        pytest.param("<div class=prices><p class=old-price>£40</p><p class=price>£34.50</p></div>", "~~£40~~\n\n£34.50", id="an old price on its own line"),
        pytest.param("<p class=regular-price>£34.50</p>", "£34.50", id="a regular price alone"),
        pytest.param("<div class=prices><p class=price>£34.50</p><p class=price>£34.50</p></div>", "£34.50", id="repeated"),
        pytest.param("<p class=price>£34<sup>50</sup></p>", "£34.50", id="raised pence"),
        pytest.param("<p class=price><del>£40.50</del> £34<sup>50</sup></p>", "~~£40.50~~ £34.50", id="the same pence in an old price"),
        pytest.param("<p class=price><span class=old>£40</span> <span>£34<sup>50</sup></span></p>", "~~£40~~ £34.50", id="raised pence after an old price"),
        pytest.param("<p class=price>£34 per m<sup>2</sup></p>", "£34 per m²", id="a power"),
        pytest.param("<p class=price><span class=regular>£40</span> <span>(£8 / kg)</span></p>", "£40 (£8 / kg)", id="a rate"),
        pytest.param("<p class=price><span class=regular>£60</span> or 3 payments of £20</p>", "£60 or 3 payments of £20", id="instalments"),
        pytest.param("<p class=price>34.50</p>", "34.50", id="a bare number named price"),
        pytest.param("<p>34.50</p>", "", id="a bare number"),
        pytest.param("<p class=shipping>£4</p><p>Brass</p><p>£34.50</p>", "£34.50", id="after shipping"),
        pytest.param("<dialog open><p>£4</p></dialog><p>Brass</p><p>£34.50</p>", "£34.50", id="after a dialog"),
        pytest.param("<p>£34.50</p><p>Brass</p><p>£35.50</p>", "£34.50", id="the first of two"),
        pytest.param("<p>Spend over £50 and we send it for nothing</p><p>£34.50</p>", "£34.50", id="after a sum in a sentence"),
        pytest.param("<p>£4</p><p>Brass</p><p class=price>£34.50</p>", "£34.50", id="a named price beats the first"),
        pytest.param(others(), "", id="other products"),
    ],
)  # fmt: skip
def test_what_is_shown_of_a_price(box, expected):
    assert opening(box) == expected


@pytest.mark.parametrize("price", ["£34<sup>50</sup>", "£34.<sup>50</sup>", "<sup>£</sup>34<sup>.50</sup>"])
def test_raised_cents_follow_a_decimal_mark_in_every_form(price):
    article = shop(f"<p class=price>{price}</p>")
    shown = (article.text_content, article.to_text(), article.to_markdown(), tree(article.to_html()).text_content())
    assert [text.split()[0] for text in shown] == ["£34.50"] * 4


def test_a_book_has_its_author_and_a_product_no_customer_s_name_or_day_of_delivery():
    book = json_ld({"@type": "Book", "name": NAME, "author": "Ann Lee"})
    assert shop("<p>by Ann Lee</p><p>£34.50</p>", head=book).authors == ("Ann Lee",)
    lines = "<p>£34.50</p><p>Arrives 14 May 2024</p>" + "".join(f"<p>Size {n}</p>" for n in range(14))
    parts = {"after": "<p class=author>by Tom Reed</p>"}
    assert (shop(lines, **parts).authors, shop(lines, **parts).published_time) == ((), None)
    other = shop(lines, **parts, page_type="article")
    assert (other.authors, other.published_time) == (("Tom Reed",), "2024-05-14")


def test_a_basket_above_the_headline_is_not_the_price():
    assert opening("<p>Brass</p><p>£34.50</p>", before="<p>£12.00</p><p>Help</p>") == "£34.50"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<div>In stock</div><button>Add to basket</button>", "In stock"),
        ("<p>Availability:</p><p>3 days</p>", "Availability:\n\n3 days"),
        ("<p class=stock-level>Only two left</p>", "Only two left"),
        ("<p class=stock-level><a href=/s>Find a shop</a></p>", ""),
        ("<h3>Availability</h3>", ""),
        ("<p>Available light is low</p>", ""),
    ],
)
def test_the_stock_follows_the_price(markup, expected):
    assert opening(f"{markup}<p>Brass</p><p>£34.50</p>") == f"£34.50\n\n{expected}".strip()


def test_other_products_and_the_means_of_ordering_go_however_they_score():
    extras = others(score=5) + "<div class=size-swatch data-score=5><p>Choose a size for your lantern.</p></div>"
    text = shop("<p>£34.50</p>", after=extras).to_text()
    assert "Storm" not in text and "Choose" not in text
    assert "Storm" in shop(after=extras, page_type="landing").to_text()


def test_a_thing_that_is_declared_a_product_is_one():
    assert [shop(head=head, page_type="detail").page_type for head in (offer("34.50"), "")] == ["product", "detail"]


def test_an_article_does_not_open_with_a_price():
    assert opening("<p>£34.50</p>", page_type="article") == ""


def test_a_stored_product_renders_the_same():
    article = shop("<p class=price><del>£40</del> £34<sup>50</sup></p>")
    assert Article.from_dict(article.to_dict(full=True)).to_markdown() == article.to_markdown()


def test_the_excerpt_is_not_the_price():
    assert shop("<p class=price>£34.50</p>").excerpt.startswith(SENTENCES[0])


def test_a_stock_that_is_only_declared_comes_with_such_a_price():
    sold_out = offer(
        0, offers={"price": "34.50", "priceCurrency": "GBP", "availability": "https://schema.org/OutOfStock"}
    )
    assert opening(head=sold_out) == "34.50 GBP\n\nOut of stock"
    assert opening("<p>£34.50</p>", head=sold_out) == "£34.50"


@pytest.mark.parametrize(
    "options", [pytest.param({"exclude": ".price"}, id="exclude"), pytest.param({"root": "article"}, id="root")]
)
def test_a_price_that_the_caller_took_away_does_not_come_back_as_declared(options):
    html = f"<title>{NAME}</title>{offer('34.50')}<h1>{NAME}</h1><p class=price>£34.50</p><article>{BODY}</article>"
    assert "34.50" not in scored.parse(html, "product", **options).to_text()


def test_a_price_with_tax_is_no_tooltip():
    assert opening('<p class="price ttc">34,50 €</p>') == "34,50 €"


def test_the_stock_is_found_beside_a_price_far_below_the_name():
    between = "".join(f"<p>Finish {letter}</p>" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert opening(f"{between}<p>£34.50</p><p>In stock</p>", head=offer("34.50")).split("\n\n") == [
        "£34.50",
        "In stock",
    ]


def sums(*specifications):
    return json_ld({"@type": "Product", "name": NAME, "offers": {"priceSpecification": specifications}})


TO_PAY = {"price": 25, "priceCurrency": "GBP"}
OLD = {"price": 40, "priceType": "https://schema.org/StrikethroughPrice"}


@pytest.mark.parametrize(
    ("box", "head", "expected"),
    [
        pytest.param("", sums(OLD, TO_PAY), "25.00 GBP", id="an old price declared first"),
        pytest.param("", sums({"@type": "DeliveryChargeSpecification", "price": 4}, TO_PAY), "25.00 GBP", id="a delivery charge"),
        pytest.param("", sums({"price": "0.00"}, TO_PAY), "25.00 GBP", id="a zero"),
        pytest.param("", sums({"price": 4.125, "priceCurrency": "KWD"}), "4.125 KWD", id="a currency of thousandths"),
        pytest.param("", sums({"price": 16.658, "priceCurrency": "EUR"}), "16.66 EUR", id="a sum that was not rounded"),
        pytest.param("<div class=price><del>£40</del></div><p>Now only £25</p>", "", "~~£40~~\n\nNow only £25", id="an old price shown first"),
        pytest.param("<p>Save £5</p><div>£25.00</div>", "", "£25.00", id="a saving"),
        pytest.param("<p>-£5</p><div>£25.00</div>", "", "£25.00", id="a saving by its sign"),
        pytest.param("<p>Delivery £3</p><div>£25.00</div>", "", "£25.00", id="a charge that is shown"),
    ],
)  # fmt: skip
def test_the_price_is_the_one_to_pay(box, head, expected):
    assert opening(box, head=head) == expected


def test_a_zero_in_a_meta_tag_is_no_price():
    assert opening(head=meta("og:price:amount", "0.00", "property")) == ""


def test_the_price_is_said_once():
    assert shop("<p>£34.50</p>", after="<p data-score=5>£34.50</p>").to_text().count("£34.50") == 1


@pytest.mark.parametrize(("label", "expected"), [("Date:", None), ("Posted", "2024-04-19")])
def test_the_date_of_an_event_is_not_when_it_was_published(label, expected):
    assert shop(f"<p>{label} 19 April 2024</p>", page_type="detail").published_time == expected


def test_one_size_that_is_sold_out_is_not_the_stock():
    offers = [TO_PAY | {"availability": f"https://schema.org/{name}"} for name in ("OutOfStock", "PreOrder")]
    assert opening(head=json_ld({"@type": "Product", "name": NAME, "offers": offers})).endswith("Pre order")


@pytest.mark.parametrize("page_type", ["product", "listing", "landing"])
def test_what_nobody_wrote_has_no_author_or_date_that_is_only_shown(page_type):
    shown = "<p>By Quay Chandlers</p><p>19 April 2024</p>"
    article = shop(shown, page_type=page_type)
    assert (article.authors, article.published_time) == ((), None)
    head = '<meta property="article:published_time" content="2024-03-05">'
    assert shop(shown, head=head, page_type=page_type).published_time == "2024-03-05"


def test_the_author_tag_of_a_product_names_its_shop():
    assert shop(head='<meta name="author" content="Quay Chandlers">').authors == ()


@pytest.mark.parametrize(
    "pictures",
    [
        pytest.param("<img src=/badges/express.png><img src=/lamp.jpg>", id="by the badge's folder"),
        pytest.param(f"<img src=/express.png><img src=/lamp.jpg alt='{NAME}, lit'>", id="by the product's name"),
    ],
)
def test_a_badge_is_not_the_picture(pictures):
    assert shop(pictures).image == "https://example.com/lamp.jpg"
