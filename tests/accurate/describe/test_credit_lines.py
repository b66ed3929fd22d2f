"""Where an author's name is found, and where it ends."""

from described import PARAGRAPH, TEXT, cases, described, lines
from stories import HEADLINE, json_ld, meta, work

ADA, BOTH = "Ada Tern", "Ada Tern|Bo Wren"
BY = "<p>By Ada Tern</p>"
TEASER = '<a href="/z">The ferry will not run this winter after all</a>'


def authors(**markup):
    return "|".join(described(**markup).authors)


@cases(
    ("By Ada Tern for the Gazette", ADA),
    ("By Ada Tern for the Gazette, Bo Wren", ADA),
    ("By Ada Tern.", ADA),
    ("By Ada Tern Jr.", "Ada Tern Jr."),
    ("By Ada Tern Staff Writer", ADA),
    ("By Ada Tern, Reporter, Quay Press", ADA),
    ("By Ada Tern, London", ADA),
    ("By Ada Tern, PhD, and Bo Wren", BOTH),
    ("By Ada Tern March 3, 2024", ADA),
    ("By Ada Tern Updated: today", ADA),
    ("By Ada Tern + friends", ""),
    ("By Ada", "Ada"),
    ("By Ada for the Gazette", "Ada"),
    ("By Duran Duran", "Duran Duran"),
    ("By Unknown", ""),
    ("Sponsored by Quay Press", ""),
    ("By Ada Tern Sponsored by Quay Press", ADA),
    ("Sponsored by Quay Press | By Ada Tern | Edited by Cy Heron", ADA),
    ("A boat built by Ada Tern", ""),
    ("Harbour News By Ada Tern", ADA),
    ("A story by: Ada Tern", ADA),
    ("3 May 2024 by Ada Tern", ADA),
    ("Ada Tern, Harbour Office", ""),
    ("Ada, Senior Writer", ""),
    ("Staff Writer, Senior Editor", ""),
    ("Ada Tern, who has never in all her life been a writer", ""),
    ('<a href="/author/ada">Ada Tern</a>', ADA),
    ('<a href="/author/ada">ada_t</a>', "ada_t"),
    ('<a href="/author/ada">Other stories from her</a>', ""),
    ('<a rel="author" href="/a">View all posts</a>', ""),
    ('<a href="/ada">Ada Tern</a>', ""),
    ('<span class="author-title">Harbour Master</span>', ""),
    ('<span class="author">ada_t</span>', "ada_t"),
    ('<span class="author">Follow</span>', ""),
    ('<span class="author">nom:</span>', ""),
    ('<span class="author">Source: Quay Press</span>', ""),
    ('<span class="author">Ada Tern</span> <span class="byline">By</span>', ADA),
    ('<span class="author">Ada for the Gazette</span>', ""),
    ('<span class="byline">Harbour Desk <span class="author">Ada Tern</span></span>', ADA),
    ('<span class="author">Our <b itemprop="name">desk of tides</b></span>', "desk of tides"),
    ('<a href="/author/a">Ada Tern</a>, Edited by <a href="/author/c">Cy Heron</a>', ADA),
    ('<span class="author">Ada Tern</span> Edited by <span class="author">Cy Heron</span>', ADA),
)
def test_the_names_in_a_line(markup, expected):
    assert authors(lead=f"<div>{markup}</div>") == expected


@cases(
    ("Ada Tern, Bo Wren", BOTH),
    ("Ada Tern, Staff Writer", ADA),
    ("Ada Tern, Bo Wren, London", BOTH),
    ("Ada Tern, London", "Ada Tern, London"),
    ("Ada Tern, who lives by the sea with cats", ADA),
    ("Ada Tern and the crew of the old ferry", "Ada Tern and the crew of the old ferry"),
    ("Ada Tern, Jr. and Bo Wren", "Ada Tern, Jr.|Bo Wren"),
    ("By Ada", "Ada"),
    ("Author: Ada", "Ada"),
    ("Written By Ada Tern", ADA),
    ("3 by Three", "3 by Three"),
    ("https://example.com/ada", ""),
    ("x" * 121, ""),
)
def test_a_declared_credit_is_only_split_into_whole_names(markup, expected):
    assert authors(head=meta("author", markup)) == expected


FACE = '<p><img src="/ada.jpg" alt="Ada Tern"></p>'
SCOPE = 'itemscope itemtype="https://schema.org/Article"'
FAR = '<aside><div class="{}">{}</div></aside>'


@cases(
    ({"lead": "<div>Written by:</div><div>Ada Tern</div>"}, ADA),
    ({"lead": '<div>Edited by</div><div class="author">Cy Heron</div>'}, ""),
    ({"lead": '<div class="author"><p>Ada Tern</p><p>12 stories</p></div>', "page_type": "product"}, ADA),
    ({"lead": f'<div class="author"><p>Harbour Life</p>{lines(4)}</div>'}, ""),
    ({"lead": f"{BY}<p>By Bo Wren</p>"}, ADA),
    ({"lead": f'<p class="author">Ada Tern</p>{lines(3)}<p class="author">Bo Wren</p>'}, BOTH),
    ({"lead": f'<p class="author">Ada Tern</p>{lines(4)}<p class="author">Bo Wren</p>'}, ADA),
    ({"lead": '<p class="author">Ada Tern</p><div class="byline">Bo Wren</div>'}, ADA),
    ({"lead": f'<p class="author">admin</p>{BY}', "page_type": "product"}, ADA),
    ({"lead": f"{FACE}<p>Ada Tern</p>"}, ADA),
    ({"lead": f"{FACE}<p>Ada Tern</p>", "page_type": "product"}, ""),
    ({"lead": '<p><img src="/q.jpg" alt="Quay"></p><p>Quay</p>'}, ""),
    ({"lead": '<p><img src="/q.jpg" alt="The Old Mill Pond"></p><p>The Old Mill Pond</p>'}, ""),
    ({"lead": f"<figure>{FACE}<figcaption>Ada Tern</figcaption></figure>"}, ""),
    ({"lead": f"<p>Ada Tern</p>{lines(5)}{FACE}"}, ""),
    ({"lead": f"{lines(4)}<p>Ada Tern, Senior Writer</p>"}, ""),
    (
        {
            "body": f"<p>By Christmas, the harbour office had moved to the other side of the quay, and nobody had noticed it.</p>{TEXT}"
        },
        "",
    ),
    (
        {
            "body": f"<p>The harbour office moved to the other side of the quay in a film called Stand By Me (1986)</p>{TEXT}"
        },
        "",
    ),
    ({"body": f"<p>By Ada Tern.</p>{TEXT}"}, ADA),
    ({"outside": FAR.format("x", "By Ada Tern")}, ADA),
    ({"outside": FAR.format("byline", "Ada Tern"), "page_type": "landing"}, ""),
    ({"outside": FAR.format("byline", "Admin")}, ""),
    ({"outside": FAR.format("byline", "王明")}, "王明"),
    ({"outside": f"<aside><p>{TEASER}</p>{BY}</aside>"}, ""),
    ({"outside": f'<div class="comments">{BY}</div>'}, ""),
    ({"head": meta("cXenseParse:x-author", ADA)}, ADA),
    ({"head": meta("twitter:label1", "Written by") + meta("twitter:data1", ADA)}, ADA),
    ({"head": meta("twitter:label1", "Price") + meta("twitter:data1", "Free")}, ""),
    ({"head": meta("dc.creator", "Quay Press, London")}, "Quay Press, London"),
    ({"head": meta("citation_author", "van Tern, Ada")}, "Ada van Tern"),
    ({"head": meta("author", "admin"), "lead": '<p class="author">root</p>'}, "admin"),
    ({"head": meta("author", "bell hooks"), "lead": BY}, "bell hooks"),
    ({"head": meta("author", "Ada"), "lead": "<p>By Bo Wren</p>"}, "Ada"),
    ({"head": work(author=["admin", "root"])}, "admin|root"),
    ({"head": work(creator=ADA)}, ADA),
    (
        {"head": work(author={"@type": "Organization", "name": "Quay Press and Mill Books"})},
        "Quay Press and Mill Books",
    ),
    ({"head": work(author={"@id": "#nobody"})}, ""),
    (
        {"head": json_ld({"@type": "Article", "author": {"@id": "#a", "name": ADA}}, {"@id": "#a", "name": "Bo Wren"})},
        ADA,
    ),
    ({"head": work(author={"@type": "Person", "name": ADA, "author": "Bo Wren"})}, ADA),
    ({"head": work("WebPage", mainEntity={"@type": "schema:Article", "author": ADA})}, ADA),
    ({"head": work(author=ADA).replace("ld+json", "json")}, ""),
    ({"head": work(author=ADA), "disable_json_ld": True}, ""),
    ({"head": work(author="Ada\tTern").replace("\\t", "\t")}, ADA),
    ({"attrs": SCOPE, "lead": '<p itemprop="author">By Ada Tern on Monday</p>'}, ADA),
    ({"attrs": SCOPE, "lead": '<p itemprop="author">the desk of tides</p>'}, "the desk of tides"),
    ({"attrs": SCOPE, "lead": '<p itemprop="author">she lives by the sea</p>'}, ""),
    (
        {
            "attrs": SCOPE,
            "lead": '<p itemprop="creator"><b itemprop="familyName">Tern</b>, <b itemprop="givenName">Ada</b></p>',
        },
        ADA,
    ),
    ({"attrs": SCOPE, "lead": '<p itemprop="creator"><a itemprop="url" href="/a">Ada Tern</a></p>'}, ADA),
    (
        {
            "outside": f'<div {SCOPE}><meta itemprop="headline" content="{HEADLINE}"><meta itemprop="author" content="{ADA}"></div>'
        },
        ADA,
    ),
    ({"outside": f'<div {SCOPE}><meta itemprop="author" content="{ADA}"></div>'}, ""),
    ({"root": "itemscope", "head": meta("author", ADA, "itemprop")}, ADA),
)
def test_where_the_author_is_named(markup, expected):
    assert authors(**markup) == expected


DATE = "<div>3 May 2024</div>"


@cases(
    ({"above": DATE + lines(3), "lead": lines(14)}, True),
    ({"above": DATE + lines(4), "lead": lines(14)}, False),
    ({"lead": lines(12) + DATE + lines(14)}, True),
    ({"lead": lines(13) + DATE + lines(13)}, False),
    ({"lead": lines(14) + DATE + lines(12)}, True),
    ({"lead": lines(14), "after": lines(4) + DATE}, True),
    ({"lead": lines(14), "after": lines(5) + DATE}, False),
    ({"body": PARAGRAPH * 15 + DATE + PARAGRAPH}, True),
    ({"body": PARAGRAPH * 15 + DATE + PARAGRAPH * 2}, False),
    ({"lead": f"<aside>{DATE}</aside>"}, True),
    ({"lead": "<pre>3 May 2024</pre>"}, False),
    ({"body": f"{TEXT}<div>{DATE}<p>Gate</p></div><div><div>4 May 2024</div><p>Quay</p></div>{TEXT}"}, False),
    ({"after": "<ul><li>3 May 2024</ul>"}, True),
    ({"lead": '<ul><li><a href="/d">3 May 2024</a></ul>'}, True),
    ({"after": f"<div><p>{TEASER}</p>{DATE}</div>"}, False),
    ({"after": f"<div><p>{TEASER}</p>{DATE}{lines(4)}</div>"}, False),
    ({"after": f"<div><p>{TEASER}</p>{DATE}{lines(5)}</div>"}, True),
    ({"lead": f"<p>{TEASER}</p>{DATE}"}, True),
    ({"after": f'<div><p>{TEASER} <a href="/y">Go</a></p>{DATE}</div>'}, True),
    ({"after": f'<div><p><a href="/z">A b c d e</a></p>{DATE}</div>'}, True),
    ({"after": f'<div><p><a href="/z">Harbourside Conservation Volunteers Association</a></p>{DATE}</div>'}, True),
    ({"after": f"<div><p>{TEASER} is what they told us at the office</p>{DATE}</div>"}, True),
    ({"lead": '<div><a href="/d">3 May 2024, in the small hours of the morning</a></div>'}, True),
)
def test_only_lines_near_the_headline_or_the_foot_speak_of_the_page(markup, expected):
    assert described(**markup).published_time == ("2024-05-03" if expected else None)
