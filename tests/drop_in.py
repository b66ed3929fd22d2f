"""Prints what a caller of readability-lxml observes. It runs under that package and under this one."""

import inspect
import json
import sys

import lxml.etree
import lxml.html

import readability
from readability import Document
from readability.cleaners import clean_attributes, html_cleaner, normalize_spaces
from readability.encoding import fix_charset, get_encoding
from readability.htmls import build_doc, get_author, get_body, get_title, norm_title, shorten_title
from readability.readability import REGEXES, Unparseable, compile_pattern

NEWS = sys.stdin.buffer.read().decode()
URL = "https://example.com/news/mill"
TEXT = "<p>The harbour office opens at seven, before the first boats return, and closes at dusk.</p>" * 4
STORY = f'<html><body><div class="menu"><a href="/">Home</a></div><div class="story" style="a:b">{TEXT}%s</div></body></html>'
RUSSIAN = "<meta charset=windows-1251><title>Гавань</title><p>Гавань</p>".encode("cp1251")
TITLES = [
    "<title>The mill turns once again | Gazette</title>",
    "<title>Gazette — News — «The mill turns once again»</title>",
    "<title>Gazette: News: The mill turns once again</title>",
    "<title>Gazette: Windmills everywhere: yes</title>",
    "<title>Gazette :: Mill</title>",
    "<title>Gazette Windmills everywhere today</title><h2>Windmills <b>everywhere</b></h2>",
    "<title>Gazette Windmills everywhere today</title><p class='a title'>Windmills everywhere<br>by me",
    "<title>News | 磨坊再次转动</title>",
    "<title>\n a&nbsp; b &amp;mdash; c</title>",
    "<title> </title><meta name=author content='Ann Reed'><p>a",
    "<title></title><meta name=author content=''><p>a",
]
SHORT_PAGES = [
    '<h2><a href="#"></a>Mill</h2>',
    '<img src="mill.png" width="9" alt="Mill">',
    '<video controls src="mill.mp4"></video>',
    "<html><body><p>Short.</p></body></html>",
]
MARKUP = """<p style='a:b' class="x" BGCOLOR=red>width="3"<img src="é.png" width="3" height=4></p>"""
SCRIPTED = '<div onclick="a()"><script>a()</script>b<!-- c --><a href="javascript:a()" style="a:b">d</a></div>'


class Shouting(Document):
    def get_clean_html(self):
        return self.html.text_content().upper()


def raises(job, kind):
    try:
        job()
    except kind:
        return True
    return False


def states(source):
    document = Document(source)
    before = document.html, document.encoding
    document.title()
    whole = document.html.tag, isinstance(document.html, lxml.html.HtmlElement), document.get_clean_html()
    return before, whole, document.encoding, document.summary(True) == document.get_clean_html(), document.html.tag


def links(html, **options):
    return lxml.html.fromstring(Document(STORY % html, **options).summary()).xpath("//a/@href | //img/@src")


def helpers(html):
    doc, encoding = build_doc(html)
    return encoding, get_title(doc), shorten_title(doc), get_author(doc), get_body(doc)


LINKS = '<p>A ledger records <a href="../a">every</a> <a href="#b">landing</a> <a href="http://[x">since</a> the war, in five different hands, on the counter. <img src="c.png"></p>'
OBSERVED = {
    "signatures": [
        [(each.name, repr(each.default)) for each in inspect.signature(function).parameters.values()]
        for function in (Document, Document.summary, Document.get_clean_html)
    ],
    "version": isinstance(readability.__version__, str),
    "regexes": {name: bool(pattern.search("Comment")) for name, pattern in REGEXES.items()},
    "keywords": [compile_pattern("a.b, c").pattern, compile_pattern(None)],
    "titles": [(each.title(), each.short_title(), each.author()) for each in map(Document, [NEWS, *TITLES])],
    "summary": [Document(STORY % "").summary(), Document(STORY % "").summary(html_partial=True)],
    "short pages": [(each.summary(), each.summary(True)) for each in map(Document, SHORT_PAGES)],
    "content": Document(STORY % f"{SCRIPTED}<p hidden>a</p><p style='display: none'>b</p><p>é").content(),
    "states": [states(source) for source in (STORY % "", RUSSIAN + TEXT.encode(), lxml.html.fromstring(STORY % ""))],
    "subclass": Shouting(STORY % "").summary(),
    "xpath": Document(STORY % "", xpath=True).summary(),
    "links": [links(LINKS, url=URL), links(LINKS, url=URL, handle_failures="ignore"), links(LINKS)],
    "base": links(f'<base href="https://example.org/x/y/">{LINKS}'),
    "errors": [
        raises(Document("").summary, Unparseable),
        raises(Document(None).summary, Unparseable),
        raises(Document("").title, lxml.etree.ParserError),
        raises(lambda: build_doc(""), lxml.etree.ParserError),
        raises(lambda: links(LINKS, url=URL, handle_failures=None), Unparseable),
    ],
    "htmls": [helpers(RUSSIAN), helpers(f"<title>a – b</title>{MARKUP}<script>a</script>"), norm_title(" «a»\n— b")],
    "cleaners": [clean_attributes(MARKUP), normalize_spaces(" a\n b "), normalize_spaces(None), html_cleaner.clean_html(SCRIPTED)],
    "encoding": [get_encoding(RUSSIAN), get_encoding(NEWS.encode()), *map(fix_charset, ["GB2312", "ascii", "KOI8-R"])],
}  # fmt: skip
print(json.dumps(OBSERVED))
