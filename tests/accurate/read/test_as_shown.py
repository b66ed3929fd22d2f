"""Mail, text files, frames and papers are read as a reader sees them."""

from html import escape

import pytest

from readability import Readability

TEXT = "".join(
    f"<p>The {thing} was rebuilt over the winter, and the people of the valley came to see it open again in May.</p>"
    for thing in ("mill", "bridge", "weir", "lock")
)
PICTURE = '<img src="/mill.jpg" width="500" alt="The mill">'


def read(inner="", *, before="", head="", lang="en"):
    body = f"<article><h1>The valley</h1>{before}{TEXT}{inner}{TEXT.replace('May', 'June')}</article>"
    return Readability(f'<html lang="{lang}"><head>{head}</head><body>{body}</body></html>', mode="accurate").parse()


@pytest.mark.parametrize(
    ("style", "is_shown"),
    [
        ("FONT-SIZE: 0", False),
        ("max-height:0px;overflow:hidden", False),
        ("position:absolute;top:-5000px", False),
        ("font-size:0.9em", True),
        ("line-height:0;overflow:hidden", True),
        ("opacity:0", True),  # until a script fades it in
    ],
)
def test_text_without_a_size_is_hidden(style, is_shown):
    article = read(f'<p>The wheel <span style="{style}">of oak</span> turns again, after sixty years of rest.</p>')
    assert ("of oak" in article.text_content) == is_shown


def test_a_box_without_a_size_shows_its_children():
    assert "ford" in read(f'<div style="font-size:0">{TEXT.replace("mill", "ford")}</div>').text_content


@pytest.mark.parametrize(
    ("rows", "is_table"),
    [
        (f"<tr><td>&nbsp;</td><td>{PICTURE}</td></tr><tr><td></td><td>The mill in spring.</td></tr>", False),
        ("<tr><td>Wheel</td><td>Oak</td></tr><tr><td>Shaft</td><td>Iron</td></tr>", True),
    ],
)
def test_only_a_table_of_data_stays_one(rows, is_table):
    assert ("<table" in read(f"<table>{rows}</table>").content) == is_table


def test_lines_about_the_mailing_go_in_german():
    page = f'<html lang="de"><body>{TEXT}<p>Sie erhalten diese E-Mail, weil Sie sich bei uns angemeldet haben.</p>'
    assert "E-Mail" not in Readability(page, mode="accurate").parse().text_content


@pytest.mark.parametrize(("source", "shown"), [("水車が回\n  り始めた。", "回り"), ("물레가\n돈다.", "물레가 돈다")])
def test_a_line_break_is_a_space_only_in_scripts_with_spaces(source, shown):
    assert shown in read(f"<p>{source * 8}</p>").to_text()


def test_a_text_file_keeps_its_paragraphs_in_the_accurate_mode_alone():
    text = TEXT.replace("<p>", "").replace("</p>", " Ask <the miller> & son.\r\n\r\n")
    assert Readability(text.encode(), mode="accurate").parse().to_text().count("<the miller> & son.\n\n") == 3
    assert "<the miller>" not in Readability(text).parse().text_content


def test_a_framed_text_is_read_and_explained_without_its_scripts():
    framed = escape(f'<script>go()</script><div onclick="go()">{TEXT}</div>')
    explanation = Readability(f'<h1>The valley</h1><iframe srcdoc="{framed}"></iframe>', mode="accurate").explain()
    assert "weir" in explanation.article.text_content
    assert "go()" not in explanation.article.content


@pytest.mark.parametrize(
    ("link", "is_kept"),
    [('<a class="enlarge" href="/l.jpg">Agrandir</a>', False), ('<a download href="/d">Agrandir</a> le moulin', True)],
)
def test_a_pictures_tools_go_unless_they_are_in_a_sentence(link, is_kept):
    assert ("Agrandir" in read(f"<figure>{PICTURE}<figcaption>{link}</figcaption></figure>").text_content) == is_kept


def test_names_in_parts():
    name = '<span class="author"><span>{}</span><span class="family-name">{}</span><sup>1</sup></span>'
    line = f"<div>{name.format('Ada', 'Tern')}, {name.format('Odo', 'Fenn')}</div>"
    assert read(before=line).authors == ("Ada Tern", "Odo Fenn")


@pytest.mark.parametrize(("first", "authors"), [("Телеграм", ()), ("Ada Tern", ("Ada Tern",))])
def test_a_link_to_a_network_is_an_author_only_by_a_name(first, authors):
    links = {"telegram.me": first, "twitter.com": "Твиттер", "facebook.com": "Фейсбук"}
    row = " ".join(f'<a class="author" href="https://{host}/x">{label}</a>' for host, label in links.items())
    assert read(before=f"<div>{row}</div>").authors == authors


@pytest.mark.parametrize(
    ("declared", "excerpt"),
    [("<p>Mills.</p><p>W<i>ei</i>rs.</p>", "Mills. Weirs."), ("The <div>\nelement", "The <div> element")],
)
def test_an_excerpt_is_one_line_of_text(declared, excerpt):
    assert read(head=f'<meta name="description" content="{escape(declared)}">').excerpt == excerpt
