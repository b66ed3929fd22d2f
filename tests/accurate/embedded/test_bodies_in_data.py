"""A page that shows no body has it read from its data."""

import json
import subprocess
import sys
from html import escape
from unittest import mock

import pytest
from helpers import BODY, SENTENCES, URL, page, prose, tree
from invariants import check_page
from stories import HEADLINE, json_ld

from readability import LimitError, Readability, is_probably_readerable
from readability._accurate.embedded import bodies as scripts
from readability._accurate.embedded.texts import as_blocks, prose_size

TEXT = "\n\n".join(SENTENCES)
HTML = "".join(f"<p>{each}</p>" for each in SENTENCES)
OTHER = (
    "The ferry company has published its winter timetable, and the last boat now leaves an hour earlier than it did. "
    * 8
)


def shell(data, shown=""):
    return f"<title>{HEADLINE}</title><body><nav><a href=/>Home</a></nav><div id=app>{shown}</div>{data}<script src=/a.js></script>"


def dumps(value):
    return json.dumps(value).replace("<", "\\u003c")


def data(value):
    return f"<script type=application/json>{dumps(value)}</script>"


def state(body, **beside):
    return data({"props": {"page": {"title": HEADLINE, "body": body}, **beside}})


def flight(*parts):
    return "".join(f"<script>self.__next_f.push({dumps([1, part])})</script>" for part in parts)


def result(data, shown="", **options):
    return Readability(shell(data, shown), mode="accurate", url=URL, **options).parse(allow_empty=True)


ELEMENTS = [["$", "p", None, {"children": each}] for each in SENTENCES[:4]]
STORY = {"title": HEADLINE, "body": HTML}
FORMS = {
    "articleBody": json_ld({"@type": "NewsArticle", "headline": HEADLINE, "articleBody": TEXT}),
    "escaped": json_ld({"@type": "BlogPosting", "text": escape(HTML)}),
    "html": state(HTML),
    "prose": state("\n".join(SENTENCES)),
    "strings": state(SENTENCES),
    "blocks": state([{"type": "text", "id": "a-1", "copy": each} for each in SENTENCES]),
    "keys as types": state([{"p": each} for each in SENTENCES]),
    "spans": state([{"_type": "block", "children": [{"text": each[:9]}, {"text": each[9:]}]} for each in SENTENCES]),
    "twice": state([{"type": "paragraph", "html": f"<span>{each}</span>", "text": each} for each in SENTENCES]),
    "assigned": f"<script>var a = 'it\\'s', b = [1, c]; window.__S__ = {dumps(STORY)[:-1]},\"u\":undefined}};</script>",
    "parsed": f"<script>window.__S__ = JSON.parse({dumps(json.dumps(STORY))})</script>",
    "single quotes": "<script>s = JSON.parse('" + json.dumps(STORY).replace("<", "\\x3c") + "')</script>",
    "attribute": f'<div data-page="{escape(json.dumps(STORY))}"></div>',
    "flattened": f"<script type=application/json>{dumps([['Reactive', 1], {'title': 2, 'body': 3}, HEADLINE, [4, 5, 6, 7, 8], *SENTENCES])}</script>",
    "flight text": flight(f"1:I[4,[]]\n2:T{len(HTML.encode()) + 3:x},{HTML[:99]}", f'{HTML[99:]}\u200b0:{dumps({"title": HEADLINE, "body": "$2"})}\n'),
    "flight elements": flight(f'0:{dumps(["$", "$L1", None, {"title": HEADLINE, "children": [*ELEMENTS, "$L3"]}])}\n', f'3:{dumps(["$", "p", None, {"children": SENTENCES[4]}])}\n'),
}  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_a_body_is_found_in_any_form(form):
    found = result(FORMS[form], "Loading…")
    assert (found.status, found.title) == ("ok", HEADLINE)
    assert found.to_text().strip("\u200b\n") == TEXT
    check_page(shell(FORMS[form], "Loading…"), "accurate")
    assert is_probably_readerable(shell(FORMS[form]), mode="accurate")


def test_explain_says_where_the_text_came_from():
    source = tree(shell(FORMS["blocks"]))
    kept = [each for each in Readability(source, mode="accurate").explain().decisions if each.kept]
    assert [each.text for each in kept] == SENTENCES
    assert {(each.rule, each.detail, each.element) for each in kept} == {
        ("script", "not shown, but found as a run of blocks in the page's data", source.find(".//script"))
    }


def test_typed_blocks_keep_their_structure():
    blocks = [
        {"type": "paragraph", "content": [{"text": "See "}, {"type": "link", "attrs": {"href": "/l"}, "content": [{"text": "the ledger"}]}, {"text": f". {SENTENCES[0]}"}]},
        {"type": "heading-3", "content": "The door"},
        {"type": "image", "asset": {"url": "/door.jpg"}, "caption": "Green, still"},
        {"type": "related-story", "content": OTHER[:100]},
        {"title": "Ferry", "url": "/ferry", "content": OTHER[:110]},
        {"type": "ordered_list", "items": ["Knock once", {"type": "list_item", "content": "Then wait"}]},
        {"type": "quote", "content": SENTENCES[1]},
        {"ids": 1, "children": ["a-1", "b-2"]},
        *({"type": "paragraph", "content": [{"text": each}]} for each in SENTENCES[2:]),
    ]  # fmt: skip
    assert result(state(blocks)).to_markdown() == "\n\n".join([
        f"See [the ledger](https://example.com/l). {SENTENCES[0]}", "## The door", "![](https://example.com/door.jpg)",
        "*Green, still*", "1. Knock once\n2. Then wait", f"> {SENTENCES[1]}", *SENTENCES[2:],
    ])  # fmt: skip


def test_markdown_comes_back_as_it_was():
    parts = [
        "### The door",
        "- Knock **once**\n- Then *wait* for `Ada`",
        "```sh\necho '<p>a</p>'\n```",
        "1. See [it](https://example.com/a)",
        "> So they say.",
    ]
    markdown = "\n\n".join([*SENTENCES[:3], *parts, *SENTENCES[3:]])
    assert result(state(markdown)).to_markdown() == markdown
    wrapped = " ".join(as_blocks(f"{SENTENCES[0][:-6]}\ngoes.\n    Next").split())
    assert wrapped == f"<p>{SENTENCES[0][:-6].strip()} goes.</p> <p>Next</p>"


@pytest.mark.parametrize(
    "text", ["Short.", "a" * 300, "ferry, mill, tide, " * 20, ".a{color:red;margin:0} " * 20, "https://example.com/a.jpg 1x, " * 9]
)  # fmt: skip
def test_what_is_no_prose(text):
    assert prose_size(text) == 0 < prose_size("水車が六十年ぶりに回り始めた。見物人が集まった。")


TEASERS = [{"title": f"Ferry news {n}", "slug": f"ferry-{n}", "body": f"{OTHER} {HEADLINE}."} for n in range(5)]


ARTICLE = {"@type": "NewsArticle", "headline": HEADLINE}
NO_BODY = {
    "related stories": state(None, related=TEASERS),
    "teasers as the body": state(TEASERS),
    "a text beside the page": state(None, about=OTHER),
    "the words of the interface": state({"i18n": {"terms": TEXT}}),
    "only comments": state(None, comments=[{"text": OTHER}]),
    "a text that nothing claims": data({"body": HTML}),
    "a string in JavaScript": f"<script>window.s = (function(a){{return {{id:a,body:{dumps(HTML)}}}}})(1)</script>",
    "a story with a like title": data({"title": f"{HEADLINE}, part 2", "body": HTML}),
    "compiled MDX": state({"compiledSource": f"function MDXContent(props){{return mdx(`{TEXT}`)}}"}),
    "turbo-stream": f"<script>c.enqueue({dumps(json.dumps([{'_1': 2}, 'loaderData', 'title', HEADLINE, *SENTENCES]))})</script>",
    "another page's item": f"<link rel=canonical href={URL}>" + json_ld(ARTICLE | {"headline": "Ferry news", "url": "/ferry", "articleBody": OTHER}),
    "a reviewed product": json_ld(ARTICLE, {"@type": "Product", "name": HEADLINE, "description": OTHER}),
    "a video in a story": json_ld(ARTICLE, {"@type": "VideoObject", "name": HEADLINE, "description": OTHER}),
    "a list of jobs": json_ld(*({"@type": "JobPosting", "title": each, "description": OTHER} for each in ("Cook", "Pilot"))),
    "not free in JSON-LD": json_ld(ARTICLE | {"articleBody": TEXT, "isAccessibleForFree": False}),
    "not free in a script": state(HTML, access={"isAccessibleForFree": False}),
    "not free in an attribute": f'<div data-page="{escape(json.dumps(STORY | {"isAccessibleForFree": False}))}"></div>',
    "not free in a flat list": data([{"data": 1}, {"title": 2, "isAccessibleForFree": 3, "body": 4}, HEADLINE, False, HTML]),
    "deep and unclosed": "<script>" + '{"a":[' * 5000 + "</script>",
}  # fmt: skip


@pytest.mark.parametrize("name", NO_BODY)
def test_nothing_is_made_up_and_nothing_that_is_paid_for_is_read(name):
    assert result(NO_BODY[name]).status == "needs-scripts"
    assert not is_probably_readerable(shell(NO_BODY[name]), mode="accurate")


def test_the_sites_terms_are_no_body():
    html = shell(data({"config": {"title": "Gazette", "terms": HTML}})).replace(HEADLINE, "Gazette")
    assert Readability(html, mode="accurate").parse(allow_empty=True).status == "needs-scripts"


LONGER = {"title": "Ferry news", "body": OTHER}
COMMENTS = [{"author": f"user{n}", "created": "2024-05-14", "text": f"{n}. {OTHER}"} for n in range(3)]
RIVALS = {
    "a story without an address": {"props": {"article": STORY, "next": LONGER}},
    "a story in the same list": [STORY, LONGER],
    "a story titled in its front matter": {"post": STORY, "more": [{"frontmatter": {"title": "Ferry"}, "body": OTHER}]},
    "a story with a like title": {"post": STORY, "more": [LONGER | {"title": f"{HEADLINE}, part 2"}]},
    "comments": STORY | {"comments": COMMENTS},
    "a draft": STORY | {"draftBody": OTHER},
    "a biography": STORY | {"author": {"name": "Ann Lee", "bio": OTHER}},
    "a text under another name": STORY | {"notes": OTHER * 2},
    "a story beside one known by its address": [{"path": "/" + URL.rpartition("/")[2], "body": HTML}, LONGER],
}


@pytest.mark.parametrize("name", RIVALS)
def test_a_longer_text_does_not_win(name):
    assert result(data(RIVALS[name])).to_text() == TEXT


DISCUSSION = {"@type": "DiscussionForumPosting", "headline": HEADLINE, "text": TEXT}
SUMMARIES = {
    "a description": data({"title": HEADLINE, "description": " ".join(SENTENCES)}),
    "one short paragraph": state(" ".join(SENTENCES[:3])),
    "a text that trails off": json_ld(ARTICLE | {"articleBody": f"{TEXT[:400]}…"}),
    "fewer words than are declared": json_ld(ARTICLE | {"wordCount": 900}) + state(HTML),
    "a first post without its replies": json_ld(DISCUSSION | {"commentCount": 12}),
    "one answer of a question": data({"question": {"title": HEADLINE}, "content": HTML}),
}


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_summary_is_partial(name):
    found = result(SUMMARIES[name])
    assert found.status == "partial" and SENTENCES[0] in found.to_text() and found.confidence <= 0.3


def test_a_post_that_has_no_replies_is_whole():
    assert result(json_ld(DISCUSSION | {"commentCount": 0})).status == "ok"


def test_a_body_from_data_is_never_sure():
    assert 0.5 < result(FORMS["html"]).confidence <= 0.95


NEIGHBOURS = {
    "teasers": "<section><h2>More stories</h2>" + "".join(f"<div class=card><h3><a href=/{n}>Plan {n} for the ferry divides the town</a></h3><p>{n}. {OTHER[:112]}</p></div>" for n in range(20)),
    "comments": "<ol class=comment-list>" + "".join(f"<li class=comment><div class=comment-author>reader{n}</div><time>May 14, 2024</time><div class=comment-content><p>{n}. {OTHER[:112]}</p></div></li>" for n in range(15)),
}  # fmt: skip


@pytest.mark.parametrize("name", NEIGHBOURS)
def test_neighbours_of_an_empty_mount_point_do_not_stop_the_search(name):
    assert result(state(HTML) + NEIGHBOURS[name]).to_text() == TEXT


def test_class_names_in_flight_data_are_no_text():
    names = "relative flex items-center justify-between gap-4 px-4 py-2 md:px-8 lg:px-12 text-sm text-gray-700"
    lines = [["$", "p", None, {"className": f"{names} mt-{n}", "children": each}] for n, each in enumerate(SENTENCES)]
    assert (
        result(flight(f"0:{dumps(['$', 'article', None, {'className': names, 'children': lines}])}\n")).to_text()
        == TEXT
    )


def test_a_job_and_a_video_give_their_description():
    job = result(json_ld({"@type": "JobPosting", "title": HEADLINE, "description": HTML, "datePosted": "2024-03-05"}))
    assert (job.status, job.to_text(), job.published_time) == ("ok", TEXT, "2024-03-05")
    assert result(json_ld({"@type": "VideoObject", "name": HEADLINE, "description": TEXT})).to_text() == TEXT


@pytest.mark.parametrize(
    ("stocks", "said"), [(["OutOfStock"], "Out of stock"), (["OutOfStock", "InStock"], "In stock")]
)
def test_the_stock_of_variants_is_read(stocks, said):
    variants = [{"offers": {"price": "6.00", "availability": f"https://schema.org/{each}"}} for each in stocks]
    group = {"@type": "ProductGroup", "name": HEADLINE, "description": SENTENCES[0], "hasVariant": variants}
    assert said in result(json_ld(group)).to_text()


def test_the_name_of_a_recipes_section_is_no_step():
    section = {"@type": "HowToSection", "name": "The dough", "itemListElement": [{"text": each} for each in SENTENCES]}
    recipe = {"@type": "Recipe", "name": HEADLINE, "recipeIngredient": ["1 egg"], "recipeInstructions": [section]}
    assert f"1. {SENTENCES[0]}" in result(json_ld(recipe)).to_markdown()


def test_markdown_with_one_tag_is_still_markdown():
    assert (
        "## The door\n\nIt is **green**"
        in result(state(f"{TEXT}<br>\n\n## The door\n\nIt is **green**. {prose(99)}")).to_markdown()
    )


@pytest.mark.parametrize("unit", ["[", "[a](", "*a ", "> ", "- ", "![[](a)"])
def test_tangled_markdown_is_read(unit):
    assert as_blocks(f"# A\n\n{unit * 5000}a")


def test_an_ordinary_page_loads_no_reader_of_data():
    late = {"json_repair", "mistune", "readability._accurate.embedded.bodies"}
    parse = f"readability.Readability({page()!r}, mode='accurate').parse()"
    code = f"import readability, sys; {parse}; print({late!r} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_pages_own_story_is_told_from_longer_ones_beside_it():
    assert result(state(HTML, related=TEASERS, about=OTHER)).to_text() == TEXT


def test_a_wall_is_not_looked_behind():
    found = result(FORMS["html"], f"<h1>{HEADLINE}</h1><p>{SENTENCES[0]}</p><div>Sign in to read the rest.</div>")
    assert (found.status, found.to_text()) == ("partial", SENTENCES[0])


def test_the_body_with_its_markup_comes_before_the_declared_one():
    assert "**green**" in result(FORMS["articleBody"] + state(HTML.replace("green", "<b>green</b>"))).to_markdown()
    assert result(FORMS["articleBody"] + state(HTML[: HTML.rindex("<p>In") + 150])).to_text() == TEXT


def test_a_page_that_shows_its_body_is_not_searched():
    with mock.patch.object(scripts, "find_body", side_effect=AssertionError):
        assert Readability(page(after=state(OTHER)), mode="accurate").parse()
        assert Readability(shell(FORMS["html"]), mode="accurate", root="#app").parse() is None


def test_what_is_found_is_read_as_a_page_is():
    body = f"{BODY}<script>a()</script><p hidden>Zebra</p><p class=x onclick=a()>Okapi. {prose(90)}</p><pre class=language-sh>ls</pre>{HTML}"
    found = result(state(body))
    assert "a()" not in found.to_html() and "Zebra" not in found.content and "```sh" in found.to_markdown()
    assert "Okapi" in found.to_text() and "Okapi" not in result(state(body), exclude=".x").to_text()
    assert "<img src=x" in result(state(f"{TEXT} &lt;img src=x")).to_text()
    for body, options in ((HTML + "<div>" * 3000, {}), (HTML * 9, {"max_elems_to_parse": 30})):
        with pytest.raises(LimitError):
            result(state(body), **options)


def test_a_declared_recipe_product_and_live_blog():
    recipe = {
        "@type": "Recipe",
        "name": HEADLINE,
        "description": SENTENCES[0],
        "recipeIngredient": ["1 egg", "2 figs"],
        "recipeInstructions": ["Mix well.", "Bake well."],
    }
    assert (
        result(json_ld(recipe)).to_markdown() == f"{SENTENCES[0]}\n\n- 1 egg\n- 2 figs\n\n1. Mix well.\n2. Bake well."
    )
    offer = {"price": "34.50", "priceCurrency": "GBP", "availability": "https://schema.org/InStock"}
    product = result(json_ld({"@type": "Product", "name": HEADLINE, "description": SENTENCES[0], "offers": offer}))
    assert (product.page_type, product.to_text()) == ("product", f"34.50 GBP\n\nIn stock\n\n{SENTENCES[0]}")
    updates = [{"headline": f"Update {n}", "articleBody": each} for n, each in enumerate(SENTENCES)]
    blog = result(json_ld({"@type": "LiveBlogPosting", "headline": HEADLINE, "liveBlogUpdate": updates}))
    assert blog.to_markdown().endswith(f"## Update 4\n\n{SENTENCES[4]}")


def test_a_discussion_has_its_posts():
    def said(n, **more):
        return {"text": SENTENCES[n], "author": {"name": f"user{n}"}, "dateCreated": f"2024-03-0{n + 1}", **more}

    question = said(
        0,
        **{
            "@type": "Question",
            "name": HEADLINE,
            "suggestedAnswer": [said(2)],
            "acceptedAnswer": said(1, upvoteCount=7),
        },
    )
    declared = result(json_ld({"@type": "QAPage", "mainEntity": question}))
    assert [(each.score, each.accepted) for each in declared.posts] == [(None, False), (7, True), (None, False)]
    listed = result(
        state(
            [
                {"username": f"user{n}", "created_at": f"2024-03-0{n + 1}", "cooked": f"<p>{SENTENCES[n]}</p>"}
                for n in range(5)
            ]
        )
    )
    for found in (declared, listed):
        posts = [(each.author, each.published_time, each.text) for each in found.posts[:3]]
        assert (found.page_type, posts) == (
            "forum",
            [(f"user{n}", f"2024-03-0{n + 1}", SENTENCES[n]) for n in range(3)],
        )


def after_the_story(*blocks):
    story = [{"type": "paragraph", "text": each} for each in SENTENCES]
    markdown = result(state([*story, *blocks, {"type": "paragraph", "text": prose(150)}])).to_markdown()
    return markdown.partition(SENTENCES[-1])[2].removesuffix(prose(150)).strip()


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([{"type": "code", "data": {"code": "# <img src=/a.png>\n\n- b"}}], "```\n# <img src=/a.png>\n\n- b\n```"),
        ([{"type": "p", "children": ["Write ", {"type": "code", "children": "<br>"}, " here."]}], "Write `<br>` here."),
        ([{"type": "p", "text": "https://example.com/plan has the plan."}], "https://example.com/plan has the plan."),
        (
            [{"type": "p", "children": ["See ", {"type": "link", "url": URL, "children": [URL]}, " too."]}],
            f"See [{URL}]({URL}) too.",
        ),
        ([{"type": "list", "data": {"style": "ordered", "items": ["Tie up", "Pay here"]}}], "1. Tie up\n2. Pay here"),
        ([{"type": "block", "listItem": "bullet", "text": each} for each in ("Tie up", "Pay")], "- Tie up\n- Pay"),
        ([{"type": "block", "listItem": "number", "text": each} for each in ("Tie up", "Pay")], "1. Tie up\n2. Pay"),
        (
            [{"type": "table", "data": {"content": [["Year", "Boats"], ["2020", "9"]]}}],
            "| Year | Boats |\n| --- | --- |\n| 2020 | 9 |",
        ),
        ([{"type": "p", "children": ["Write ", {"text": "<br>", "code": True}, " here."]}], "Write `<br>` here."),
        ([{"type": "place", "title": "The mill", "url": "/mill", "text": prose(99)}], f"## The mill\n\n{prose(99)}"),
        ([{"heading": "In winter", "text": prose(99)}], f"## In winter\n\n{prose(99)}"),
    ],
)
def test_a_typed_block_keeps_its_text_and_its_form(blocks, expected):
    assert after_the_story(*blocks) == expected


@pytest.mark.parametrize(
    "markdown",
    [
        "See **[the archive](https://example.com/a)** and [**the map**](https://example.com/m).",
        "- Boats\n  - Ferries\n- Carts",
        "Use `<p>` for text and `<script>` for code.",
        f"1. Open the gate.\n\n{prose(99)}\n\n2. Close it.",
        "| Year | Boats |\n| --- | --- |\n| 2020 | 9 |",
    ],
)
def test_code_spans_numbers_and_tables_in_markdown(markdown):
    text = f"{TEXT}\n\n{markdown}\n\n{prose(150)}"
    assert result(state(text)).to_markdown() == text


def test_every_update_of_a_live_blog_is_read_once():
    updates = [
        {"@id": f"#u{n}", "headline": f"Landing {n}", "articleBody": f"Boat {n} is in. {prose(99)}"} for n in range(260)
    ]
    blog = {"@type": "LiveBlogPosting", "headline": HEADLINE, "liveBlogUpdate": [*updates, *[{"@id": "#u1"}] * 50]}
    with mock.patch.object(scripts, "find_values", return_value=()):
        assert result(json_ld(blog)).content.count("<h2>") == 260


def test_a_comment_on_a_declared_answer_follows_it():
    first, second, third, fourth = ({"author": f"Reader {n}", "text": SENTENCES[n] * 2} for n in range(4))
    answers = {"acceptedAnswer": second | {"comment": [third]}, "suggestedAnswer": [fourth]}
    posts = result(json_ld({"@type": "Question", "name": HEADLINE, **first, **answers})).posts
    assert [(post.author, post.accepted) for post in posts] == [(f"Reader {n}", n == 1) for n in range(4)]


def test_include_adds_to_a_body_from_the_data():
    html = shell(state(HTML), "<p class=note>Updated daily</p>")
    reader = Readability(html, mode="accurate", include=".note")
    assert reader.parse().to_text() == f"{TEXT}\n\nUpdated daily"
    assert [each.rule for each in reader.explain().decisions if each.kept] == ["script"] * len(SENTENCES) + ["include"]
