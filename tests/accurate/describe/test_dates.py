"""Dates: how they are written, and which of a page's is its own."""

import datetime

import pytest
from stories import meta, story, work

from readability._accurate import lexicon
from readability._accurate.describe.dates import DateReader
from readability._accurate.lexicon import data as tables


def read(text, tag="en", host=""):
    return DateReader(lexicon.of(tag), host).declared(text)


@pytest.mark.parametrize(
    ("value", "iso"),
    [
        ("2019-05-06T10:15:00.250+02:00", "2019-05-06T10:15:00.250+02:00"),
        ("20190506T101500Z", "2019-05-06T10:15:00Z"),
        ("20190506T101500-0330", "2019-05-06T10:15:00-03:30"),
        ("20190506", "2019-05-06"),
        ("2019-05-06 10:15:00 +0200", "2019-05-06T10:15:00+02:00"),
        ("2019-05-06T10:15:00+0000", "2019-05-06T10:15:00+00:00"),
        ("Mon, 06 May 2019 10:15:00 EST", "2019-05-06T10:15:00-05:00"),
        ("Mon, 06 May 2019 10:15:00 GMT", "2019-05-06T10:15:00Z"),
        ("Mon May 06 10:15:00 PDT 2019", "2019-05-06T10:15:00-07:00"),
        ("Mon May 06 2019 10:15:00 GMT+0800 (China Standard Time)", "2019-05-06T10:15:00+08:00"),
        ("1557137700", "2019-05-06T10:15:00Z"),
        ("2019/5", "2019-05"),
        ("2019", "2019"),
        ("May 6th, 2019 at 12:05 a.m.", "2019-05-06T00:05"),
        ("8:05 PM EDT, Mon May 6, 2019", "2019-05-06T20:05-04:00"),
        ("May 6 '19", "2019-05-06"),
        ("06-May-2019", "2019-05-06"),
        ("6 May 2019, 10:15 - 11:30", "2019-05-06T10:15"),
        ("25/03/2019", "2019-03-25"),
        ("03/04/2019", ""),
        ("2019-02-30", ""),
        ("2019-05-06T10:15:00+99:99", "2019-05-06T10:15:00"),
        ("1970-01-01T00:00:00Z", ""),
        ("0001-01-01T00:00:00", ""),
        ("version 3.1.12", ""),
        ("10.20.10.20", ""),
        ("3 days ago", ""),
    ],
)
def test_forms(value, iso):
    assert read(value) == iso


@pytest.mark.parametrize(
    ("tag", "text", "iso"),
    [
        ("de", "Dienstag, 5. März 2024 um 14.30 Uhr", "2024-03-05T14:30"),
        ("de-at", "5. Jänner 2024", "2024-01-05"),
        ("fr", "le 1er février 2024 à 9h05", "2024-02-01T09:05"),
        ("es", "5 de marzo de 2024 a las 14:30", "2024-03-05T14:30"),
        ("ru", "5 марта 2024 г. в 14:30", "2024-03-05T14:30"),
        ("el", "5 ΜΑΡΤΙΟΥ 2024", "2024-03-05"),
        ("cs", "5. listopadu 2024", "2024-11-05"),
        ("hr", "5. listopada 2024.", "2024-10-05"),
        ("ar", "٥ آذار ٢٠٢٤", "2024-03-05"),
        ("fa", "۱۵ اسفند ۱۴۰۲", "2024-03-05"),
        ("fa", "۱۴۰۳/۰۱/۰۱", "2024-03-20"),
        ("hi", "५ मार्च २०२४", "2024-03-05"),
        ("th", "5 มี.ค. 2567", "2024-03-05"),
        ("zh", "2024年3月5日 下午2:30", "2024-03-05T14:30"),
        ("fa", "۱۴۰۳/۱۲/۳۰", "2025-03-20"),
        ("fa", "۱۴۰۴/۰۱/۰۱", "2025-03-21"),
        ("ja", "２０２４年３月５日(火) 14時30分", "2024-03-05T14:30"),
        ("ja", "令和6年3月5日", "2024-03-05"),
        ("ko", "2024. 3. 5. 오후 2:30", "2024-03-05T14:30"),
        ("vi", "ngày 5 tháng 3 năm 2024", "2024-03-05"),
        ("en-us", "03/04/2024", "2024-03-04"),
        ("en-gb", "03/04/2024", "2024-04-03"),
        ("pt-br", "03/04/24", "2024-04-03"),
    ],
)
def test_a_date_is_read_in_the_pages_language(tag, text, iso):
    assert read(text, tag) == iso


def test_a_countrys_domain_gives_english_its_order():
    assert read("03/04/2024", host="example.co.uk") == "2024-04-03"
    assert read("03/04/2024", host="example.io") == ""


@pytest.mark.parametrize("language", sorted(tables.languages()))
def test_what_the_cldr_writes_is_read_back(language):
    babel = pytest.importorskip("babel.dates")
    for day in (datetime.date(2023, month, 17) for month in range(1, 13)):
        for width in ("medium", "long", "full"):
            assert read(text := babel.format_date(day, width, locale=language), language) == day.isoformat(), text


@pytest.mark.parametrize(
    ("markup", "published", "modified"),
    [
        pytest.param(
            {"head": work(datePublished="2024-03-03", dateModified="2024-05-09")},
            "2024-03-03",
            "2024-05-09",
            id="JSON-LD",
        ),
        pytest.param(
            {"head": meta("DCTERMS.issued", "2024-03-03") + meta("DCTERMS.modified", "2024-05-09")},
            "2024-03-03",
            "2024-05-09",
            id="Dublin Core",
        ),
        pytest.param(
            {"head": meta("citation_publication_date", "2024/03/03")}, "2024-03-03", None, id="a citation date"
        ),
        pytest.param(
            {"head": meta("citation_date", "2024"), "lead": "<p>3 March 2024</p>"},
            "2024-03-03",
            None,
            id="a shown day beats a declared year",
        ),
        pytest.param(
            {"head": meta("expiry-date", "2030-01-01") + meta("article:expiration_time", "2030-01-01")},
            None,
            None,
            id="declared expiry",
        ),
        pytest.param(
            {"lead": "<p>Published 3 March 2024, updated 9 May 2024</p>"},
            "2024-03-03",
            "2024-05-09",
            id="both in a line",
        ),
        pytest.param(
            {"lead": "<p><b>Updated</b><i>May 9, 2024</i><b>Published</b><i>March 3, 2024</i></p>"},
            "2024-03-03",
            "2024-05-09",
            id="labels in adjacent tags",
        ),
        pytest.param(
            {"lead": "<dl><dt>Updated</dt><dd>May 9, 2024</dd><dt>Published</dt><dd>March 3, 2024</dd></dl>"},
            "2024-03-03",
            "2024-05-09",
            id="a definition list",
        ),
        pytest.param({"lead": "<p>Last updated 9 May 2024</p>"}, "2024-05-09", "2024-05-09", id="only updated"),
        pytest.param({"lead": "<p>Expires 9 May 2030</p>"}, None, None, id="shown expiry"),
        pytest.param(
            {"lead": '<p><time class="entry-date published updated" datetime="2024-03-03">Sunday</time></p>'},
            "2024-03-03",
            None,
            id="classed as both",
        ),
        pytest.param({"url": "https://example.com/2024/03/03/harbour"}, "2024-03-03", None, id="in the address"),
        pytest.param(
            {"outside": '<div class="comments"><p>Ada, 9 May 2024</p><p>Nice.</p></div>'}, None, None, id="in a comment"
        ),
    ],
)
def test_which_date_is_the_pages(markup, published, modified):
    article = story(**markup)
    assert (article.published_time, article.modified_time) == (published, modified)


@pytest.mark.parametrize(
    ("markup", "date"),
    [
        pytest.param({"lead": "<p>Published 3rd March 2024</p>"}, "2024-03-03", id="an ordinal"),
        pytest.param(
            {"lead": "<p>Updated May 9, 2024</p><p>March 3, 2024 at 4:05 pm</p>"},
            "2024-03-03T16:05",
            id="a time after an update",
        ),
        pytest.param({"lead": "<p>3. März 2024</p>", "root": 'lang="de"'}, "2024-03-03", id="German"),
        pytest.param({"lead": "<p>2024年3月3日</p>"}, "2024-03-03", id="Chinese"),
        pytest.param({"lead": "<p>03/04/2024</p>"}, None, id="ambiguous"),
        pytest.param(
            {"outside": '<aside><meta itemprop="datePublished" content="2020-01-01"><a href="/z">Other</a></aside>'},
            None,
            id="microdata in a sidebar",
        ),
        pytest.param({"lead": '<time datetime="2024-03">Last spring</time>'}, "2024-03", id="a month"),
        pytest.param(
            {"lead": '<p><span itemprop="datePublished" content="2024-03-03">Sunday</span></p>'},
            "2024-03-03",
            id="microdata",
        ),
        pytest.param(
            {"head": '<meta name="date" content="Sun, 03 Mar 2024 16:05:00 +0100">'},
            "2024-03-03T16:05:00+01:00",
            id="an e-mail date",
        ),
        pytest.param(
            {"head": work("HowTo", datePublished="2024-03-03T16:05:00Z")},
            "2024-03-03T16:05:00Z",
            id="JSON-LD",
        ),
        pytest.param(
            {"outside": '<aside><a href="/z">Another story</a> <time datetime="2020-01-01">1 Jan</time></aside>'},
            None,
            id="a teaser in a sidebar",
        ),
        pytest.param(
            {"after": '<ul><li><a href="/z">Another story</a> <time datetime="2020-01-01">1 Jan</time></ul>'},
            None,
            id="a teaser in a list",
        ),
    ],
)
def test_shown_and_declared_dates(markup, date):
    assert story(**markup).published_time == date
