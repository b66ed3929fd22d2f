"""A listing is its entries, and an article has none of its teasers."""

import pytest
import scored
from helpers import BODY, SENTENCES, prose

from readability import Article, Entry

SITE = "https://example.com"
NAMES = ["Storm lantern in brass", "Anchor light of copper", "Wick trimmer with a tray", "Lamp oil by the gallon",
         "Signal lamp with a shutter", "Riding light for a dinghy"]  # fmt: skip
CARD = (
    "<div class=card><a href=/p/{n}><img src=/{n}.jpg></a><h3><a href=/p/{n}>{name}</a></h3>"
    "<p class=about>Made at yard {n}</p><p class=cost data-score=-9>£{n}5</p><div data-score=-2><a href=/b?{n}>Add</a></div></div>"
)


def cards(form=CARD, names=NAMES):
    return "".join(form.format(n=n, name=name) for n, name in enumerate(names, 1))


def listing(inner=None, *, before="", after="", head="", page_type="listing", **options):
    html = f"<title>Lamps</title>{head}<main><h1>Lamps</h1>{before}<div>{inner or cards()}</div>{after}</main>"
    return scored.parse(html, page_type, **options)


def test_an_entry_has_its_title_address_picture_and_text():
    entries = listing().entries
    text = f"{NAMES[1]}\nMade at yard 2\n£25\nAdd"
    assert entries[1] == Entry(title=NAMES[1], url=f"{SITE}/p/2", image=f"{SITE}/2.jpg", text=text)
    assert [entry.title for entry in entries] == NAMES


def test_in_markdown_an_entry_is_one_item_with_its_link_once():
    article = listing()
    assert article.to_markdown().startswith(
        f"- [{NAMES[0]}]({SITE}/p/1)  \n  Made at yard 1  \n  £15  \n  ![]({SITE}/1.jpg)\n- [{NAMES[1]}]"
    )
    assert Article.from_dict(article.to_dict(full=True)).to_markdown() == article.to_markdown()


@pytest.mark.parametrize(
    ("outer", "form"),
    [
        ("{}", "<a class=card href=/p/{n}><div>{name}</div><div>Made at yard {n}</div></a>"),
        ("{}", "<div class=post><h2><a href=/p/{n}>{name}</a></h2></div>"),
        ("<ul>{}</ul>", "<li class=row{n}x><p><a href=/sale>Sale</a> now</p><p><a href=/p/{n}>{name}</a></p></li>"),
        ("<ul>{}</ul>", "<li><a href=/p/{n}>{name}</a></li>"),
        ("<dl>{}</dl>", "<dt><a href=/p/{n}>{name}</a></dt><dd>Made at yard {n}</dd>"),
        ("<table>{}</table>", "<tr><td><a href=/p/{n}>{name}</a></td><td><a href=/u/1>ada</a></td><td>{n}</td></tr>"),
        ("{}", "<article><h2>{name}</h2><p>Made at yard {n}</p><p><a href=/p/{n}>Read more</a></p></article>"),
        (
            "{}",
            "<div class=card><p><a href=#top>Up</a> <a href=/p/{n}>£{n}</a></p><p><a href=/p/{n}>{name}</a></p></div>",
        ),
    ],
    ids=["linked cards", "headlines", "labels", "bare links", "terms", "rows", "read more", "price first"],
)
def test_entries_are_found_in_any_layout(outer, form):
    article = listing(outer.format(cards(form)))
    assert [(each.title, each.url) for each in article.entries] == [
        (name, f"{SITE}/p/{n}") for n, name in enumerate(NAMES, 1)
    ]
    assert article.to_markdown().count("/p/3") == 1
    assert ("yard 6" in article.entries[-1].text) == ("yard" in form)


def test_the_cards_of_a_grid_are_the_entries_and_not_its_rows():
    rows = "".join(f"<div class=row>{cards(names=[f'{name} {row}' for name in NAMES[:4]])}</div>" for row in "abc")
    assert len(listing(rows).entries) == 12


def test_filters_go_and_an_introduction_stays():
    before = f"<p>{SENTENCES[0]}</p><div data-score=-1><p>Sort by price</p><p>Brass (12)</p></div><h2>New in</h2>"
    assert listing(before=before).to_markdown().startswith(f"{SENTENCES[0]}\n\n## New in\n\n- [")


def test_a_part_that_scores_well_in_most_entries_stays_in_all():
    form = "<div class=card><h3><a href=/p/{n}>{name}</a></h3><p class=a data-score=SCORE>Yard {n}</p></div>"
    assert listing(cards(form).replace("SCORE", "-4", 1).replace("SCORE", "3")).to_text().count("Yard") == 6
    assert listing(cards(form).replace("SCORE", "3", 1).replace("SCORE", "-4")).to_text().count("Yard") == 0


def test_whole_stories_on_a_front_page_keep_their_paragraphs_and_links():
    form = f"<article><h2><a href=/p/{{n}}>{{name}}</a></h2>{BODY}<p>{prose(130)} <a href=/x>See</a>.</p></article>"
    markdown = listing(cards(form, NAMES[:3])).to_markdown()
    assert markdown.startswith(f"- [{NAMES[0]}]({SITE}/p/1)\n\n  {SENTENCES[0]}") and markdown.count("/x)") == 3


HEADLINES = "<article data-score=-4><h2><a href=/p/{n}>{name} {n}</a></h2></article>"


@pytest.mark.parametrize(("form", "fewest"), [(CARD, 4), (HEADLINES, 8)], ids=["priced", "plain"])
def test_beside_much_text_it_takes_many_cards_or_some_with_prices(form, fewest):
    found = [listing(cards(form, (NAMES * 2)[:count]), after=BODY * 4) for count in (fewest - 1, fewest)]
    assert [len(each.entries) for each in found] == [0, fewest]
    assert SENTENCES[0] in found[1].to_text()


@pytest.mark.parametrize("name", ["archive category", "search search-results"])
@pytest.mark.parametrize("head", ["", "<head><div></div></head>"])
def test_a_blogs_archive_is_a_listing_however_long_its_introduction(name, head):
    def parsed(name):
        html = f"{head}<body class='{name}'><div><h1>Lamps</h1><div>{BODY}</div></div><div>{cards(HEADLINES, NAMES * 2)}</div>"
        return scored.parse(html, "article")

    assert (parsed(name).page_type, len(parsed(name).entries)) == ("listing", 12)
    assert parsed("single category-archive").page_type == "article"


@pytest.mark.parametrize("wrapper", ["style=display:none", "class=pagination"])
def test_what_holds_nearly_all_of_a_listing_is_no_furniture(wrapper):
    grid = cards(CARD.replace("yard {n}", "yard {n}, on the far side of the harbour"))
    article = listing(f"<div {wrapper}>{grid}</div>")
    assert [entry.title for entry in article.entries] == NAMES
    assert "£15" in article.entries[0].text and "£15" in article.to_text()
    others = "".join(f"<p data-score=-9>Line {n}</p>" for n in range(12))
    assert listing(f"<div {wrapper}>{grid}</div>", after=others).entries == ()


def test_the_sections_of_a_page_are_not_its_entries():
    about = f"<section><p>{prose(390)} <a href=/a>More</a></p></section><section><h2><a href=/f>Questions</a></h2><pre>{prose(200)}</pre></section>"
    article = scored.parse(f"<h1>Lamps</h1><div><section>{cards()}</section>{about}</div>", "listing")
    assert [entry.title for entry in article.entries] == NAMES


def test_a_heading_that_all_entries_have_is_no_title():
    form = "<div class=card><p class=name><a href=/p/{n}>{name}</a></p><h6>Subscribe and save</h6></div>"
    assert [entry.title for entry in listing(cards(form)).entries] == NAMES


def test_a_long_line_of_prices_stays():
    line = "Special price £{n}5.00 You save £10.00 Regular price £{n}95.00"
    assert line.format(n=1) in listing(cards(CARD.replace("£{n}5", line).replace("yard", "yard " * 20))).to_text()


def test_two_cards_are_not_entries():
    assert listing(cards(names=NAMES[:2])).entries == ()


def test_a_listing_takes_no_author_date_or_item_from_an_entry():
    form = (
        "<article itemscope itemtype=https://schema.org/BlogPosting><h2 itemprop=headline><a href=/p/{n}>{name}</a></h2>"
        "<p>By <a rel=author href=/a>Ada Marsh</a> <time itemprop=datePublished datetime=2024-03-0{n}>March</time></p></article>"
    )
    article = listing(cards(form))
    assert (len(article.entries), article.authors, article.published_time, article.schema) == (6, (), None, None)


def test_a_page_of_nothing_but_teasers_is_a_listing():
    topics = cards("<div class=topic><p><a href=/t/{n}>{name}</a></p><p>{n} replies</p></div>")
    article = scored.guess(f"<title>Lamps</title><main><h1>Lamps</h1><div>{topics}</div></main>")
    assert (article.page_type, len(article.entries), article.posts) == ("listing", 6, ())


def test_cards_with_prices_are_entries_however_they_score():
    assert len(listing(f"<div data-score=-5>{cards()}</div>").entries) == 6


@pytest.mark.parametrize(("link", "expected"), [("/page/2/", f"{SITE}/page/2/"), ("/story/2", None)])
def test_a_listing_goes_on_where_a_next_link_has_a_page_number(link, expected):
    assert listing(after=f"<a rel=next href={link}>Next</a>", url=f"{SITE}/").next_page == expected


TEASERS = cards("<div class=t><h3><a href=/p/{n}>{name}</a></h3><p>Zebra {n}. " + prose(90) + "</p></div>", NAMES * 4)
SHORT = f"<p>{prose(130)}</p><p>{SENTENCES[2]}</p>"


@pytest.mark.parametrize(
    "form",
    ["<article><h1>Lamps</h1>{}</article><div>{}</div>", "<div><h1>Lamps</h1><p>By Ada Marsh</p>{}</div><div>{}</div>"],
    ids=["article", "byline"],
)
def test_a_short_story_comes_without_the_teasers_after_it(form):
    article = scored.guess(form.format(SHORT, TEASERS))
    assert article.page_type == "article" and SENTENCES[2] in article.to_text() and "Zebra" not in article.to_text()


def test_the_items_of_a_round_up_stay():
    html = f"<article><h1>Lamps</h1><div>{SHORT}<h2>Our picks</h2>{TEASERS}<p>{prose(200)}</p></div></article>"
    assert scored.fate(html)[0]


def test_a_story_that_is_taken_for_a_listing_keeps_its_text_in_order():
    lines = "<h2>Song</h2><p>Low tide</p><p>Slow wheel</p>"
    text = scored.parse(f"<h1>Lamps</h1>{SHORT}{lines}<div>{TEASERS}</div><p>Last line</p>", "listing").to_text()
    places = [text.index(part) for part in (SENTENCES[2], "Song", "Low tide", "Slow wheel", "Zebra", "Last line")]
    assert places == sorted(places)


def test_a_linked_card_amid_a_text_keeps_its_name():
    card = f"<a href=/c><div data-score=-9>Zebra</div><div>{SENTENCES[0]}</div></a>"
    assert scored.fate(f"<article><h1>Lamps</h1>{BODY}{card}{BODY}</article>") == (True, "inside")


def test_the_head_of_a_table_is_no_entry():
    rows = cards("<tr><td><a href=/p/{n}>{name}</a></td><td>Yard {n}</td></tr>")
    article = listing(f"<table><tr><th>Name of the lamp</th><th>Maker</th></tr>{rows}</table>")
    assert [entry.title for entry in article.entries] == NAMES
    assert "Maker" not in article.to_text()


@pytest.mark.parametrize("form", ["<a href=/p/{n}>{name}</a><p>{name}</p>", "<p>{name}</p><a href=/p/{n}>{name}</a>"])
def test_a_title_that_a_card_has_twice_is_there_once(form):
    article = listing(cards(f"<div class=card>{form}<p class=about>Made at yard {{n}}</p></div>"))
    assert article.to_text().count(NAMES[0]) == 1
    assert (article.entries[0].title, article.entries[0].url) == (NAMES[0], f"{SITE}/p/1")


def test_a_fact_that_a_card_has_for_two_widths_of_screen_is_there_once_and_a_cell_twice():
    card = "<div class=card><h3><a href=/p/{n}>{name}</a></h3><p class=wide>Made at yard {n}</p><p class=narrow>Made at yard {n}</p></div>"
    assert listing(cards(card)).to_text().count("Made at yard 1") == 1
    rows = cards("<tr><td><a href=/p/{n}>{name}</a></td><td>Made at yard {n}</td><td>Made at yard {n}</td></tr>")
    assert listing(f"<table>{rows}</table>").to_text().count("Made at yard 1") == 2


def test_a_declared_group_of_products_is_a_listing():
    assert listing(page_type="product").page_type == "product"
    assert listing(head="<meta property=og:type content=product.group>", page_type="product").page_type == "listing"


def test_an_entry_with_code_is_set_in_paragraphs():
    markdown = listing(
        cards("<div class=card><h3><a href=/p/{n}>{name}</a></h3><p>Run it</p><pre>lamp {n}</pre></div>")
    ).to_markdown()
    assert markdown.startswith(f"- [{NAMES[0]}]({SITE}/p/1)\n\n  Run it\n\n  ```\n  lamp 1\n  ```\n")


def test_an_entry_is_the_whole_box_around_what_was_liked():
    facts = "".join(f"<p class={name}>{name.title()} {{n}}</p>" for name in ("yard", "year", "size"))
    form = f"<div class=card><div class=top><h3><a href=/p/{{n}}>{{name}}</a></h3></div><div data-score=-5>{facts}</div></div>"
    assert listing(cards(form)).entries[0].text == f"{NAMES[0]}\nYard 1\nYear 1\nSize 1"


@pytest.mark.parametrize(
    "form", ["<h2>{name}</h2><p><a href=/p/{n}>Go</a></p>", "<p><a href=/p/{n}>{name}</a></p><p>Brass</p>"]
)
def test_only_linked_headings_make_entries_of_what_scores_low(form):
    html = cards(f"<article data-score=-4>{form}</article>", NAMES * 2)
    assert listing(html, before=BODY).entries == ()


def test_an_entrys_heading_is_its_link_though_another_says_more():
    form = "<div class=card><h3><a href=/p/{n}>Lamp {n}</a></h3><p><a href=/maker/{n}>{name}</a></p><p>Made at yard {n}</p></div>"
    assert [entry.url for entry in listing(cards(form)).entries] == [f"{SITE}/p/{n}" for n in range(1, 7)]


@pytest.mark.parametrize(
    ("form", "names"),
    [
        pytest.param("<div><h2><a href=/p/{n}>{name}</a></h2><p>Added {n} days ago</p></div>", ["Cook", "Baker"] * 3, id="repeated"),
        pytest.param("<a href=/p/{n}><div class=a>{name}</div><div class=b>Breed: Collie {n}</div></a>", ["Pip", "Moss", "Fig"], id="short"),
        pytest.param("<div><p class=a>1{n} May 2024</p><p class=b><a href=/p/{n}>{name}</a></p></div>", [*NAMES, "1984"], id="a number"),
    ],
)  # fmt: skip
def test_the_title_is_the_same_part_of_every_entry(form, names):
    assert [entry.title for entry in listing(cards(form, names)).entries] == names


def test_a_day_stands_over_its_entry_and_is_no_part_of_the_one_before():
    article = listing(cards("<div class=day data-score=-9>1{n} May</div>" + CARD))
    assert article.to_text().startswith("11 May")
    assert not any("May" in entry.text for entry in article.entries)


def test_a_forum_without_posts_is_a_listing_of_its_threads():
    article = listing(
        cards("<div class=row><h3><a href=/t/{n}>{name}</a></h3><p>{n} replies</p></div>"), page_type="forum"
    )
    assert (article.page_type, [entry.title for entry in article.entries]) == ("listing", NAMES)
