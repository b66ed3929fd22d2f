"""Who wrote a page."""

from datetime import datetime

import pytest
from helpers import BODY, parse
from hypothesis import given, settings
from hypothesis import strategies as st
from stories import HEADLINE, json_ld, meta, story, work

WHOLE_NAMES = [
    "Marta J. Le Roux", "Soo In Park", "Channel 9 Desk", "24seven Staff", "Office for Rivers and Coasts",
    "Von Miller", "Marks and Sparks", "Ada Tern, Jr.", "May On Lee", "Tern, Wren & Partners", "The Editors", "王明",
]  # fmt: skip
ADA, BO = {"@type": "Person", "name": "Ada Tern"}, {"@type": "Person", "name": "Bo Wren"}
BOTH = ("Ada Tern", "Bo Wren")


@pytest.mark.parametrize("name", WHOLE_NAMES)
@pytest.mark.parametrize(
    "declare",
    [
        pytest.param(lambda name: {"head": meta("author", name)}, id="meta"),
        pytest.param(lambda name: {"head": work(author={"@type": "Person", "name": name})}, id="a JSON-LD person"),
        pytest.param(lambda name: {"head": work(author=name), "root": 'lang="de"'}, id="a JSON-LD string"),
        pytest.param(lambda name: {"lead": f'<p itemprop="author" itemscope><span itemprop="name">{name}</span></p>'}, id="microdata"),
        pytest.param(lambda name: {"lead": f'<p>By <a rel="author" href="/a">{name}</a></p>'}, id="an author link"),
    ],
)  # fmt: skip
def test_a_declared_name_is_never_cut(declare, name):
    assert story(**declare(name)).authors == (name,)


@pytest.mark.parametrize(
    "head",
    [
        pytest.param(work(author={"@list": [ADA, BO]}), id="an ordered list"),
        pytest.param(
            work(author=[{"@type": "Role", "roleName": "lead", "author": ADA}, {"@type": "Role", "author": [BO]}]),
            id="roles",
        ),
        pytest.param(
            json_ld(
                {"@graph": [{"@type": "Article", "author": [{"@id": "#a"}, "#b"]}, ADA | {"@id": "#a"}]},
                {"founder": BO | {"@id": "#b"}},
            ),
            id="references",
        ),
        pytest.param(
            work(author=[{"givenName": "Ada", "familyName": "Tern"}, {"name": {"@value": "Bo Wren"}}, ADA]),
            id="name parts and a repeat",
        ),
        pytest.param(work(author="By Ada Tern and Bo Wren"), id="a byline as a string"),
        pytest.param(
            work(author="Ada Tern, Staff Writer; Bo Wren", editor={"name": "Cy Heron"}), id="a job title and an editor"
        ),
        pytest.param(meta("DC.creator", "Tern, Ada") + meta("DC.creator", "Wren, Bo"), id="Dublin Core"),
        pytest.param(meta("citation_authors", "Tern, Ada; Wren, Bo"), id="citation_authors"),
        pytest.param(
            meta("author", "ada@example.com (Ada Tern)") + meta("author", "Bo Wren"), id="an e-mail address with a name"
        ),
    ],
)
def test_declared_authors_are_read_by_their_specifications(head):
    article = story(head)
    assert (article.authors, article.byline) == (BOTH, "Ada Tern, Bo Wren")


def test_every_microdata_author_counts_but_not_a_comments():
    def person(name):
        return f'<span itemprop="author" itemscope><meta itemprop="name" content="{name}"></span>'

    comment = f'<div itemprop="comment" itemscope itemtype="https://schema.org/Comment">{person("Cy Heron")}</div>'
    html = f'<article itemscope itemtype="https://schema.org/Article"><h1>{HEADLINE}</h1>{comment}{person("Ada Tern")}{person("Bo Wren")}{BODY}</article>'
    assert parse(html, mode="accurate").authors == BOTH


OWN = {"@type": "BlogPosting", "headline": HEADLINE, "author": ADA, "datePublished": "2024-03-03"}
OTHER = {"author": BO, "datePublished": "2020-01-01"}


@pytest.mark.parametrize(
    "items",
    [
        pytest.param(
            [OTHER | {"@type": "NewsArticle", "headline": "Market to move indoors"}, OWN], id="another headline"
        ),
        pytest.param(
            [OTHER | {"@type": "NewsArticle", "url": "https://example.com/news/market"}, OWN], id="another address"
        ),
        pytest.param(
            [OTHER | {"@type": "Review", "reviewBody": "Fine."}, OWN | {"@type": "Product"}],
            id="a product beats its review",
        ),
        pytest.param(
            [
                OTHER | {"@type": "NewsArticle", "headline": "Market to move indoors", "url": "/news/market"},
                OWN | {"@type": "WebPage"},
            ],
            id="a web page beats another story",
        ),
        pytest.param(
            [
                OTHER | {"@type": "NewsArticle", "headline": "Market"},
                OWN
                | {
                    "headline": "Written for search engines",
                    "mainEntityOfPage": {"@id": "https://m.example.com/news/story/"},
                },
            ],
            id="mainEntityOfPage",
        ),
    ],
)
def test_the_item_that_describes_this_page_wins(items):
    article = story(json_ld(*items))
    assert (article.title, article.byline, article.published_time) == (HEADLINE, "Ada Tern", "2024-03-03")


@pytest.mark.parametrize(
    ("lang", "line", "authors"),
    [
        pytest.param("en", "Edited by Cy Heron", (), id="an editor"),
        pytest.param("en", "Reviewed by Cy Heron | Written by Ada Tern", ("Ada Tern",), id="a reviewer first"),
        pytest.param("en", "By Ada Tern. Edited by Cy Heron", ("Ada Tern",), id="an editor after"),
        pytest.param(
            "en", "<span>By</span><span>Ada Tern</span><span>March 3, 2024</span>", ("Ada Tern",), id="adjacent spans"
        ),
        pytest.param("en", "By Ada Tern, Harbour Correspondent, and Bo Wren", BOTH, id="a job title between names"),
        pytest.param("en", "Ada Tern | Senior Writer", ("Ada Tern",), id="a job title after a bar"),
        pytest.param("en", "Powered by Quaypress", (), id="powered by"),
        pytest.param("en", "By The Numbers: A Year In Review?", (), id="a title that starts with By"),
        pytest.param("en", "Harbour Life", (), id="a section name"),
        pytest.param("en", "BY ADA TERN AND BO WREN", ("ADA TERN", "BO WREN"), id="capitals"),
        pytest.param("en", "Posted in News by Soo In Park on Monday", ("Soo In Park",), id="amid a posting line"),
        pytest.param("nl", "Door Ada van der Meer op 3 maart 2024", ("Ada van der Meer",), id="Dutch"),
        pytest.param("de", "Von unserer Mitarbeiterin Ada Tern", ("Ada Tern",), id="German with a role"),
        pytest.param("lv", '<span class="byline">Autors: Anna Kaija</span>', ("Anna Kaija",), id="Latvian by class"),
        pytest.param(
            "ru",
            "18 апреля 2024, 09:32 | Источник: Портовая газета | Автор: Вера Чайкина | Редактор: Олег Грачёв",
            ("Вера Чайкина",),
            id="Russian among other credits",
        ),
        pytest.param(
            "ja", "2024年3月3日 配信　文＝浜田千鳥　写真＝海野渚", ("浜田千鳥",), id="Japanese with a photographer"
        ),
        pytest.param("ko", "입력 2024.03.03 09:32 | 김바다 기자", ("김바다",), id="Korean after a date"),
        pytest.param("en", "Licensed CC BY NC", (), id="a licence"),
        pytest.param("en", "<span>By Ada Tern</span><span>Ada Tern</span>", ("Ada Tern",), id="the name twice"),
        pytest.param("de", "Von Ada Tern und Bo Wren, 3. März 2024", BOTH, id="German with two names"),
        pytest.param("fr", "Par Odile de la Varenne Publié le 3 mars 2024", ("Odile de la Varenne",), id="French"),
        pytest.param("es", "Autora: Inés Quiroga y Pablo del Monte", ("Inés Quiroga", "Pablo del Monte"), id="Spanish"),
        pytest.param("cs", "3. 3. 2024 | Zdroj: Přístav | Autor: Věra Racková", ("Věra Racková",), id="Czech"),
        pytest.param(
            "ru", "Автор: Вера Чайкина Фото: Олег Грачёв", ("Вера Чайкина",), id="Russian with a photographer"
        ),
        pytest.param("tr", "Yazar: İpek Martı", ("İpek Martı",), id="Turkish"),
        pytest.param("ar", "بقلم: ليلى النورس", ("ليلى النورس",), id="Arabic"),
        pytest.param(
            "zh",
            "来源：港口日报　作者：沈砚秋 陆望舒　责任编辑：周远",
            ("沈砚秋", "陆望舒"),
            id="Chinese with two names",
        ),
        pytest.param(
            "zh", "发布时间：2024-03-03 作者：沈砚秋 浏览次数：12", ("沈砚秋",), id="Chinese before a view count"
        ),
        pytest.param("zh", "来源：港口日报 作者： 编辑：周远", (), id="Chinese with an empty label"),
        pytest.param("zh", "文/沈砚秋", ("沈砚秋",), id="Chinese with a slash"),
        pytest.param("ja", "文：浜田 千鳥", ("浜田 千鳥",), id="Japanese with a space in the name"),
        pytest.param("ko", "김바다 기자", ("김바다",), id="Korean"),
    ],
)
def test_a_byline_is_read_in_the_pages_language(lang, line, authors):
    body = {"zh": "<p>港口办公室每天早上七点开门，在第一批渔船回来之前就已经有人在等候了。</p>" * 12}.get(lang, BODY)
    assert story(lead=f"<div>{line}</div>", root=f'lang="{lang}"', body=body).authors == authors


@pytest.mark.parametrize(
    ("markup", "byline"),
    [
        pytest.param(
            {"lead": "<p>By Ada Tern and Bo Wren | March 3, 2024</p>"}, "Ada Tern, Bo Wren", id="two names and a date"
        ),
        pytest.param(
            {"lead": '<div class="byline">Written by: Ada Tern, Staff Writer Updated 3 May 2024</div>'},
            "Ada Tern",
            id="a label and a job title",
        ),
        pytest.param(
            {"lead": '<p>Posted on 3 May 2024 by <a href="/x">Ada Tern</a> in News</p>'},
            "Ada Tern",
            id="a link in a posting line",
        ),
        pytest.param(
            {"lead": '<p><a rel="author" href="/a">Ada Tern</a> &amp; <a rel="author" href="/b">Bo Wren</a></p>'},
            "Ada Tern, Bo Wren",
            id="two author links",
        ),
        pytest.param(
            {"lead": '<div class="author">Ada Tern</div><div class="author">Bo Wren</div>'},
            "Ada Tern, Bo Wren",
            id="two author boxes",
        ),
        pytest.param(
            {"lead": '<p itemprop="author" itemscope><span itemprop="name">Ada Tern</span> <span>Editor</span></p>'},
            "Ada Tern",
            id="microdata",
        ),
        pytest.param(
            {"lead": '<figure><img src="a.jpg"><figcaption>Author: Bo Wren</figcaption></figure>'}, None, id="a caption"
        ),
        pytest.param({"lead": "<p>Photographs by Bo Wren</p>"}, None, id="a photographer"),
        pytest.param(
            {"head": work("Review", author=["Ada Tern", {"name": "By Bo Wren"}])},
            "Ada Tern, Bo Wren",
            id="JSON-LD",
        ),
        pytest.param(
            {
                "head": '<meta name="citation_author" content="Tern, Ada"><meta name="citation_author" content="Wren, Bo">'
            },
            "Ada Tern, Bo Wren",
            id="citation_author",
        ),
    ],
)
def test_byline(markup, byline):
    assert story(**markup).byline == byline


def test_a_person_is_preferred_to_the_site_and_to_a_login():
    site = meta("og:site_name", "Quay Press", "property")
    assert story(site + work(author="Quay Press"), lead="<p>By Ada Tern</p>").byline == "Ada Tern"
    assert story(meta("author", "admin"), lead="<p>By Ada Tern</p>").byline == "Ada Tern"
    assert story(site + work(author="Quay Press")).byline == "Quay Press"


def test_an_editor_in_the_tag_for_the_author_is_not_the_author():
    assert story(meta("author", "Cy Heron"), after="<p>Editor: Cy Heron</p>").byline is None
    assert story(meta("author", "Ada Tern"), after="<p>Editor: Cy Heron</p>").byline == "Ada Tern"


def test_credits_far_from_the_headline_count_only_if_they_agree():
    def box(name):
        return f'<aside><div class="author-name">{name}</div></aside>'

    assert story(outside=box("Ada Tern")).byline == "Ada Tern"
    assert story(outside=box("Ada Tern") + box("Bo Wren")).byline is None


PIECES = [
    *"\0\ud800\ue003İ²٣ ,;:/.-|(年月",
    "By ",
    " and ",
    "Ada",
    "Editor",
    "May",
    "2024",
    "31",
    "10:15",
    " pm",
    "记者",
    "<b>",
    "</b>",
    '<a rel="author" href="/u/1">',
    '<time datetime="',
    '">',
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["en", "zh", "fa", "th"]))
def test_any_line_gives_names_and_an_iso_date_or_none(line, lang):
    article = story(lead=f'<p class="byline">{line}</p>', root=f'lang="{lang}"', body=BODY)
    if article is not None:  # an open attribute may swallow the page
        assert all(name == name.strip() and name for name in article.authors)
        assert len(article.published_time or "") < 10 or datetime.fromisoformat(article.published_time)


def test_a_licence_names_no_author():
    assert story(lead="<p>Pepper harvest | CC-BY-SA</p>").authors == ()
