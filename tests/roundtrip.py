"""Parses an article's Markdown back, and counts what is found again."""

import re
import unicodedata
from collections import Counter
from urllib.parse import unquote

import lxml.html
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from readability import Article

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin, inline=False)
PARSER.use(dollarmath_plugin)
MARKER = re.compile(r"[\[(]?(\d{0,4}|[a-z*†‡§]{1,2}|n(ote)?\d+|\d+:\d+)[\])]?|[↩↑^\ufe0e\ufe0f]+\d*")
NOT_COMPARED = re.compile(r"[\^_](?=\()|[()\s\ue000-\uf8ff\U000f0000-\U0010ffff]")
NOTE_NUMBER = re.compile(r"\A\[?\d+[.:\]]")
DASHES = str.maketrans("−–", "--")


def holding(html):
    """Return an article with this content, as if it had been stored."""
    fields = dict.fromkeys(["title", "byline", "dir", "lang", "excerpt", "site_name", "published_time"])
    return Article(**fields, content=html, text_content="", length=0)


def tree_of(html):
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    return lxml.html.document_fromstring(f"<body><div>{html}</div>".encode(), parser)


def parse_back(markdown):
    return tree_of(PARSER.render(markdown))


def squeeze(text):
    return "".join(text.split())


def _compared(text):
    """Raised and lowered text is compared without its spelling, and without an icon font's glyphs."""
    return NOT_COMPARED.sub("", unicodedata.normalize("NFKC", squeeze(text)).translate(DASHES))


def _without_markers_and_formulas(tree):
    formulas = "//math | //*[contains(@class, 'math')] | //iframe | //rt | //rp | //svg//title | //template"
    markers = [
        a
        for a in tree.xpath("//a[contains(@href, '#')][not(ancestor::pre)]")
        if MARKER.fullmatch(unicodedata.normalize("NFKC", squeeze(a.text_content())))
    ]
    for element in tree.xpath(formulas) + markers:
        element.text, element[:] = None, []
    return tree


def found_again(article):
    """Return (found, total) counters for links with text or a picture, and for the texts of pre, td and p."""
    source = _without_markers_and_formulas(tree_of(article.content))
    back = _without_markers_and_formulas(parse_back(article.to_markdown()))
    text = _compared(back.text_content())
    code = "".join(_compared(pre.text_content()) for pre in back.iter("pre"))
    links = {unquote(a.get("href")) for a in back.iter("a")}
    found, total, lost = Counter(), Counter(), []
    for element in source.iter("a", "pre", "td", "p"):
        wanted = _compared(element.text_content())
        if element.tag == "a":
            href = element.get("href", "").strip()
            if not href or re.match("(?i)javascript:|data:|file:", href):
                continue
            if not wanted and not element.xpath(".//img[starts-with(@src, 'http')]"):
                continue
            ok = unquote(href) in links
        elif wanted:
            wanted = NOTE_NUMBER.sub("", wanted) if element.get("id") else wanted
            ok = wanted in (code if element.tag == "pre" else text)
        else:
            continue
        total[element.tag] += 1
        found[element.tag] += ok
        if not ok:
            lost.append(element)
    return found, total, lost
