"""Parses an article's Markdown back, and counts what is found again."""

import re
from collections import Counter
from urllib.parse import unquote

import lxml.html
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin, inline=False)
PARSER.use(dollarmath_plugin)
MARKER = re.compile(r"[\[(]?(\d{0,4}|[a-z*†‡§]{1,2}|n(ote)?\d+|\d+:\d+)[\])]?|[↩↑^\ufe0e\ufe0f]+\d*")


def tree_of(html):
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    return lxml.html.document_fromstring(f"<body><div>{html}</div>".encode(), parser)


def parse_back(markdown):
    return tree_of(PARSER.render(markdown))


def squeeze(text):
    return "".join(text.split())


def _without_markers_and_formulas(tree):
    formulas = "//math | //*[contains(@class, 'math')] | //iframe | //rt | //rp | //svg//title | //template"
    markers = [
        a
        for a in tree.xpath("//a[contains(@href, '#')][not(ancestor::pre)]")
        if MARKER.fullmatch(squeeze(a.text_content()))
    ]
    for element in tree.xpath(formulas) + markers:
        element.text, element[:] = None, []
    return tree


def found_again(article):
    """Return (found, total) counters for links with text or a picture, and for the texts of pre, td and p."""
    source = _without_markers_and_formulas(tree_of(article.content))
    back = _without_markers_and_formulas(parse_back(article.to_markdown()))
    text = squeeze(back.text_content())
    code = "".join(squeeze(pre.text_content()) for pre in back.iter("pre"))
    links = {unquote(a.get("href")) for a in back.iter("a")}
    found, total, lost = Counter(), Counter(), []
    for element in source.iter("a", "pre", "td", "p"):
        wanted = squeeze(element.text_content())
        if element.tag == "a":
            href = element.get("href", "").strip()
            if not href or re.match("(?i)javascript:|data:|file:", href):
                continue
            if not wanted and not element.xpath(".//img[starts-with(@src, 'http')]"):
                continue
            ok = unquote(href) in links
        elif wanted:
            ok = wanted in (code if element.tag == "pre" else text)
        else:
            continue
        total[element.tag] += 1
        found[element.tag] += ok
        if not ok:
            lost.append(element)
    return found, total, lost
