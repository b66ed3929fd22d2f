"""Where an author's name is found, and where it ends."""

import pytest
from described import PARAGRAPH, TEXT, cases, described, lines
from stories import HEADLINE, json_ld, meta, work

ADA, BOTH = "Ada Tern", "Ada Tern|Bo Wren"
BY = "<p>By Ada Tern</p>"
TEASER = '<a href="/z">The ferry will not run this winter after all</a>'


def authors(**markup):
    return "|".join(described(**markup).authors)


@cases(
    pytest.param("By Ada Tern for the Gazette", ADA, id="for a paper"),
    pytest.param("By Ada Tern for the Gazette, Bo Wren", ADA, id="a name after the paper"),
    pytest.param("By Ada Tern.", ADA, id="a full stop"),
    pytest.param("By Ada Tern Jr.", "Ada Tern Jr.", id="Jr."),
    pytest.param("By Ada Tern Staff Writer", ADA, id="a job title with no comma"),
    pytest.param("By Ada Tern, Reporter, Quay Press", ADA, id="a job title and an employer"),
    pytest.param("By Ada Tern, London", ADA, id="a place"),
    pytest.param("By Ada Tern, PhD, and Bo Wren", BOTH, id="a degree between names"),
    pytest.param("By Ada Tern March 3, 2024", ADA, id="a date"),
    pytest.param("By Ada Tern Updated: today", ADA, id="an update label"),
    pytest.param("By Ada Tern + friends", "", id="plus friends"),
    pytest.param("By Ada", "Ada", id="one word"),
    pytest.param("By Ada for the Gazette", "Ada", id="one word for a paper"),
    pytest.param("By Duran Duran", "Duran Duran", id="a doubled word"),
    pytest.param("By Unknown", "", id="Unknown"),
    pytest.param("Sponsored by Quay Press", "", id="a sponsor"),
    pytest.param("By Ada Tern Sponsored by Quay Press", ADA, id="a sponsor after"),
    pytest.param("Sponsored by Quay Press | By Ada Tern | Edited by Cy Heron", ADA, id="between a sponsor and an editor"),
    pytest.param("A boat built by Ada Tern", "", id="by in a phrase"),
    pytest.param("Harbour News By Ada Tern", ADA, id="By after a section"),
    pytest.param("A story by: Ada Tern", ADA, id="by with a colon"),
    pytest.param("3 May 2024 by Ada Tern", ADA, id="by after a date"),
    pytest.param("Ada Tern, Harbour Office", "", id="a name and an office"),
    pytest.param("Ada, Senior Writer", "", id="one word and a job title"),
    pytest.param("Staff Writer, Senior Editor", "", id="job titles alone"),
    pytest.param("Ada Tern, who has never in all her life been a writer", "", id="a job word in a clause"),
    pytest.param('<a href="/author/ada">Ada Tern</a>', ADA, id="a link to an author page"),
    pytest.param('<a href="/author/ada">ada_t</a>', "ada_t", id="a handle linked to an author page"),
    pytest.param('<a href="/author/ada">Other stories from her</a>', "", id="a phrase linked to an author page"),
    pytest.param('<a rel="author" href="/a">View all posts</a>', "", id="View all posts"),
    pytest.param('<a href="/ada">Ada Tern</a>', "", id="a link to another page"),
    pytest.param('<span class="author-title">Harbour Master</span>', "", id="the class of a job title"),
    pytest.param('<span class="author">ada_t</span>', "ada_t", id="a handle by class"),
    pytest.param('<span class="author">Follow</span>', "", id="Follow"),
    pytest.param('<span class="author">nom:</span>', "", id="a label alone"),
    pytest.param('<span class="author">Source: Quay Press</span>', "", id="a source"),
    pytest.param('<span class="author">Ada Tern</span> <span class="byline">By</span>', ADA, id="a stray By"),
    pytest.param('<span class="author">Ada for the Gazette</span>', "", id="a phrase by class"),
    pytest.param('<span class="byline">Harbour Desk <span class="author">Ada Tern</span></span>', ADA, id="an author inside a byline"),
    pytest.param('<span class="author">Our <b itemprop="name">desk of tides</b></span>', "desk of tides", id="a name by itemprop"),
    pytest.param('<a href="/author/a">Ada Tern</a>, Edited by <a href="/author/c">Cy Heron</a>', ADA, id="a linked editor"),
    pytest.param('<span class="author">Ada Tern</span> Edited by <span class="author">Cy Heron</span>', ADA, id="an editor of class author"),
)  # fmt: skip
def test_the_names_in_a_line(markup, expected):
    assert authors(lead=f"<div>{markup}</div>") == expected


@cases(
    pytest.param("Ada Tern, Bo Wren", BOTH, id="two names"),
    pytest.param("Ada Tern, Staff Writer", ADA, id="a job title"),
    pytest.param("Ada Tern, Bo Wren, London", BOTH, id="two names and a place"),
    pytest.param("Ada Tern, London", "Ada Tern, London", id="one name and a place"),
    pytest.param("Ada Tern, who lives by the sea with cats", ADA, id="a clause"),
    pytest.param("Ada Tern and the crew of the old ferry", "Ada Tern and the crew of the old ferry", id="a name and a phrase"),
    pytest.param("Ada Tern, Jr. and Bo Wren", "Ada Tern, Jr.|Bo Wren", id="Jr."),
    pytest.param("By Ada", "Ada", id="By"),
    pytest.param("Author: Ada", "Ada", id="an Author label"),
    pytest.param("Written By Ada Tern", ADA, id="Written By"),
    pytest.param("3 by Three", "3 by Three", id="by within a name"),
    pytest.param("https://example.com/ada", "", id="an address"),
    pytest.param("x" * 121, "", id="too long"),
)  # fmt: skip
def test_a_declared_credit_is_only_split_into_whole_names(markup, expected):
    assert authors(head=meta("author", markup)) == expected


FACE = '<p><img src="/ada.jpg" alt="Ada Tern"></p>'
SCOPE = 'itemscope itemtype="https://schema.org/Article"'
FAR = '<aside><div class="{}">{}</div></aside>'


@cases(
    pytest.param({"lead": "<div>Written by:</div><div>Ada Tern</div>"}, ADA, id="under its label"),
    pytest.param({"lead": '<div>Edited by</div><div class="author">Cy Heron</div>'}, "", id="under an editor's label"),
    pytest.param({"lead": '<div class="author"><p>Ada Tern</p><p>12 stories</p></div>'}, ADA, id="a small author box"),
    pytest.param({"lead": f'<div class="author"><p>Harbour Life</p>{lines(4)}</div>'}, "", id="a large author box"),
    pytest.param({"lead": f"{BY}<p>By Bo Wren</p>"}, ADA, id="the first of two bylines"),
    pytest.param(
        {"lead": f'<p class="author">Ada Tern</p>{lines(3)}<p class="author">Bo Wren</p>'},
        BOTH,
        id="two authors close together",
    ),
    pytest.param(
        {"lead": f'<p class="author">Ada Tern</p>{lines(4)}<p class="author">Bo Wren</p>'},
        ADA,
        id="two authors far apart",
    ),
    pytest.param(
        {"lead": '<p class="author">Ada Tern</p><div class="byline">Bo Wren</div>'}, ADA, id="two kinds of box"
    ),
    pytest.param({"lead": f'<p class="author">admin</p>{BY}'}, ADA, id="a byline beats admin"),
    pytest.param({"lead": f"{FACE}<p>Ada Tern</p>"}, ADA, id="under a portrait"),
    pytest.param({"lead": f"{FACE}<p>Ada Tern</p>", "page_type": "product"}, "", id="a portrait on a product"),
    pytest.param({"lead": '<p><img src="/q.jpg" alt="Quay"></p><p>Quay</p>'}, "", id="a picture of one word"),
    pytest.param(
        {"lead": '<p><img src="/q.jpg" alt="The Old Mill Pond"></p><p>The Old Mill Pond</p>'},
        "",
        id="a picture of four words",
    ),
    pytest.param({"lead": f"<figure>{FACE}<figcaption>Ada Tern</figcaption></figure>"}, "", id="a caption"),
    pytest.param({"lead": f"<p>Ada Tern</p>{lines(5)}{FACE}"}, "", id="far from the portrait"),
    pytest.param({"lead": f"{lines(4)}<p>Ada Tern, Senior Writer</p>"}, "", id="a job title far down"),
    pytest.param(
        {
            "body": f"<p>By Christmas, the harbour office had moved to the other side of the quay, and nobody had noticed it.</p>{TEXT}"
        },
        "",
        id="a sentence that starts with By",
    ),
    pytest.param(
        {
            "body": f"<p>The harbour office moved to the other side of the quay in a film called Stand By Me (1986)</p>{TEXT}"
        },
        "",
        id="By in a film title",
    ),
    pytest.param({"body": f"<p>By Ada Tern.</p>{TEXT}"}, ADA, id="a byline in the body"),
    pytest.param({"outside": FAR.format("x", "By Ada Tern")}, ADA, id="a byline far away"),
    pytest.param(
        {"outside": FAR.format("byline", "Ada Tern"), "page_type": "landing"}, "", id="far away on a landing page"
    ),
    pytest.param({"outside": FAR.format("byline", "Admin")}, "", id="Admin far away"),
    pytest.param({"outside": FAR.format("byline", "王明")}, "王明", id="a Chinese name far away"),
    pytest.param({"outside": f"<aside><p>{TEASER}</p>{BY}</aside>"}, "", id="in a teaser"),
    pytest.param({"outside": f'<div class="comments">{BY}</div>'}, "", id="in comments"),
    pytest.param({"head": meta("cXenseParse:x-author", ADA)}, ADA, id="a vendor's meta"),
    pytest.param(
        {"head": meta("twitter:label1", "Written by") + meta("twitter:data1", ADA)}, ADA, id="a Twitter label"
    ),
    pytest.param(
        {"head": meta("twitter:label1", "Price") + meta("twitter:data1", "Free")}, "", id="another Twitter label"
    ),
    pytest.param({"head": meta("dc.creator", "Quay Press, London")}, "Quay Press, London", id="a creator with a place"),
    pytest.param(
        {"head": meta("citation_author", "van Tern, Ada")}, "Ada van Tern", id="surname first with a particle"
    ),
    pytest.param(
        {"head": meta("author", "admin"), "lead": '<p class="author">root</p>'},
        "admin",
        id="a declared handle beats a shown one",
    ),
    pytest.param({"head": meta("author", "bell hooks"), "lead": BY}, "bell hooks", id="a declared name in lower case"),
    pytest.param({"head": meta("author", "Ada"), "lead": "<p>By Bo Wren</p>"}, "Ada", id="a declared single word"),
    pytest.param({"head": work(author=["admin", "root"])}, "admin|root", id="two declared handles"),
    pytest.param({"head": work(creator=ADA)}, ADA, id="creator"),
    pytest.param(
        {"head": work(author={"@type": "Organization", "name": "Quay Press and Mill Books"})},
        "Quay Press and Mill Books",
        id="an organization is not split",
    ),
    pytest.param({"head": work(author={"@id": "#nobody"})}, "", id="a dangling reference"),
    pytest.param(
        {"head": json_ld({"@type": "Article", "author": {"@id": "#a", "name": ADA}}, {"@id": "#a", "name": "Bo Wren"})},
        ADA,
        id="its own name beats a reference",
    ),
    pytest.param(
        {"head": work(author={"@type": "Person", "name": ADA, "author": "Bo Wren"})},
        ADA,
        id="a person's name beats its author",
    ),
    pytest.param(
        {"head": work("WebPage", mainEntity={"@type": "schema:Article", "author": ADA})}, ADA, id="mainEntity"
    ),
    pytest.param({"head": work(author=ADA).replace("ld+json", "json")}, "", id="plain JSON"),
    pytest.param({"head": work(author=ADA), "disable_json_ld": True}, "", id="JSON-LD switched off"),
    pytest.param({"head": work(author="Ada\tTern").replace("\\t", "\t")}, ADA, id="a raw tab in JSON-LD"),
    pytest.param(
        {"attrs": SCOPE, "lead": '<p itemprop="author">By Ada Tern on Monday</p>'}, ADA, id="a byline in microdata"
    ),
    pytest.param(
        {"attrs": SCOPE, "lead": '<p itemprop="author">the desk of tides</p>'},
        "the desk of tides",
        id="a phrase in microdata",
    ),
    pytest.param(
        {"attrs": SCOPE, "lead": '<p itemprop="author">she lives by the sea</p>'}, "", id="a sentence in microdata"
    ),
    pytest.param(
        {
            "attrs": SCOPE,
            "lead": '<p itemprop="creator"><b itemprop="familyName">Tern</b>, <b itemprop="givenName">Ada</b></p>',
        },
        ADA,
        id="name parts in microdata",
    ),
    pytest.param(
        {"attrs": SCOPE, "lead": '<p itemprop="creator"><a itemprop="url" href="/a">Ada Tern</a></p>'},
        ADA,
        id="a link in microdata",
    ),
    pytest.param(
        {
            "outside": f'<div {SCOPE}><meta itemprop="headline" content="{HEADLINE}"><meta itemprop="author" content="{ADA}"></div>'
        },
        ADA,
        id="an item elsewhere with the headline",
    ),
    pytest.param(
        {"outside": f'<div {SCOPE}><meta itemprop="author" content="{ADA}"></div>'},
        "",
        id="an item elsewhere with no headline",
    ),
    pytest.param({"root": "itemscope", "head": meta("author", ADA, "itemprop")}, ADA, id="an item on the root"),
)
def test_where_the_author_is_named(markup, expected):
    assert authors(**markup) == expected


DATE = "<div>3 May 2024</div>"


@cases(
    pytest.param({"above": DATE + lines(3), "lead": lines(14)}, True, id="three lines above the headline"),
    pytest.param({"above": DATE + lines(4), "lead": lines(14)}, False, id="four lines above the headline"),
    pytest.param({"lead": lines(12) + DATE + lines(14)}, True, id="12 lines below the headline"),
    pytest.param({"lead": lines(13) + DATE + lines(13)}, False, id="13 lines from headline and body"),
    pytest.param({"lead": lines(14) + DATE + lines(12)}, True, id="12 lines above the body"),
    pytest.param({"lead": lines(14), "after": lines(4) + DATE}, True, id="four lines after the body"),
    pytest.param({"lead": lines(14), "after": lines(5) + DATE}, False, id="five lines after the body"),
    pytest.param({"body": PARAGRAPH * 15 + DATE + PARAGRAPH}, True, id="before the last paragraph"),
    pytest.param({"body": (PARAGRAPH * 15 + DATE + PARAGRAPH * 2).replace("</p>", " {}.</p>").format(*range(17))}, False, id="before the last two paragraphs"),
    pytest.param({"lead": f"<aside>{DATE}</aside>"}, True, id="in an aside"),
    pytest.param({"lead": "<pre>3 May 2024</pre>"}, False, id="in code"),
    pytest.param({"body": f"{TEXT}<div>{DATE}<p>Gate</p></div><div><div>4 May 2024</div><p>Quay</p></div>{TEXT}"}, False, id="dated entries in the body"),
    pytest.param({"after": "<ul><li>3 May 2024</ul>"}, True, id="in a list item"),
    pytest.param({"lead": '<ul><li><a href="/d">3 May 2024</a></ul>'}, True, id="a linked list item"),
    pytest.param({"after": f"<div><p>{TEASER}</p>{DATE}</div>"}, False, id="in a teaser"),
    pytest.param({"after": f"<div><p>{TEASER}</p>{DATE}{lines(4)}</div>"}, False, id="in a teaser of six lines"),
    pytest.param({"after": f"<div><p>{TEASER}</p>{DATE}{lines(5)}</div>"}, True, id="in a box of seven lines"),
    pytest.param({"lead": f"<p>{TEASER}</p>{DATE}"}, True, id="after a headline link in the lead"),
    pytest.param({"after": f'<div><p>{TEASER} <a href="/y">Go</a></p>{DATE}</div>'}, True, id="beside two links"),
    pytest.param({"after": f'<div><p><a href="/z">A b c d e</a></p>{DATE}</div>'}, True, id="beside a short link"),
    pytest.param({"after": f'<div><p><a href="/z">Harbourside Conservation Volunteers Association</a></p>{DATE}</div>'}, True, id="beside a link of four words"),
    pytest.param({"after": f"<div><p>{TEASER} is what they told us at the office</p>{DATE}</div>"}, True, id="beside a link in a sentence"),
    pytest.param({"lead": '<div><a href="/d">3 May 2024, in the small hours of the morning</a></div>'}, True, id="a long link that is the date"),
)  # fmt: skip
def test_only_lines_near_the_headline_or_the_foot_speak_of_the_page(markup, expected):
    assert described(**markup).published_time == ("2024-05-03" if expected else None)
