"""Puts a piece of markup in the middle of an article, and returns what the accurate mode makes of it."""

from helpers import URL, page, parse
from invariants import check_page

from readability import Article

BEFORE = "The next part is the one to look at, since it shows how the office does its work."
AFTER = "That was the part to look at, and the rest of the page goes on as it did before."


def source_with(html, head=""):
    return page(f"<p>{BEFORE}</p>{html}<p>{AFTER}</p>", head=f"<title>Life at the harbour office</title>{head}")


def article_with(html, head=""):
    return parse(source_with(html, head), mode="accurate", url=URL)


def between(text):
    """Return what stands for the markup, and any notes at the very end."""
    inner, _, rest = text.partition(BEFORE)[2].partition(AFTER)
    return (inner.strip("\n") + rest.rpartition("light goes.")[2]).strip("\n")


def markdown_of(html, head=""):
    """The article must also explain itself, and render the same once it has been stored."""
    article = article_with(html, head)
    stored = Article(**article.to_dict())
    assert (stored.to_markdown(), stored.to_text()) == (article.to_markdown(), article.to_text())
    check_page(source_with(html, head), "accurate")
    return between(article.to_markdown())


def text_of(html, head=""):
    return between(article_with(html, head).to_text())
