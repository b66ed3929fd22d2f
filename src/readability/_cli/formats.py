"""An article or an explanation as the command writes it."""

import json
import re
from html import escape

from .._article import Article
from .._explain import Explanation
from .._render.page import html_page

FORMATS = {"markdown": ".md", "text": ".txt", "html": ".html", "json": ".json"}

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_TEXT_WIDTH = 60
_READER_STYLE = """
body { max-width: 40rem; font: 19px/1.6 Charter, Georgia, serif; }
header { margin-bottom: 2rem; border-bottom: 1px solid var(--faint); }
header p, figcaption, caption { color: var(--muted); font: 15px/1.4 system-ui, sans-serif; }
h1, h2, h3, h4 { font-family: system-ui, sans-serif; line-height: 1.25; }
img, video { max-width: 100%; height: auto; }
figure { margin: 1.5rem 0; }
blockquote { margin-inline: 0; padding-inline-start: 1rem; border-inline-start: 3px solid var(--faint); }
pre { overflow-x: auto; padding: .8rem; background: #8881; }
pre, code { font: 15px/1.45 ui-monospace, monospace; }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 16px; }
td, th { padding: .3rem .6rem; border: 1px solid var(--faint); text-align: start; }
"""


def printable(text: str) -> str:
    """Replace what a terminal would obey, and what UTF-8 cannot hold."""
    return _CONTROL.sub(lambda found: " " if found[0] in "\v\f\r" else "\ufffd", text)


def _json_line(value: object) -> str:
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False)) + "\n"


def format_article(article: Article, form: str, path: str) -> str:
    if form == "json":
        return _json_line({**article.to_dict(), "path": path})
    if form == "html":
        return printable(_reader_page(article))
    title = " ".join((article.title or "").split())
    if form == "markdown":
        from .._render.markdown import heading

        parts = (title and heading(title), article.to_markdown())
    else:
        parts = (title, article.to_text())
    return printable("\n\n".join(filter(None, parts))) + "\n"


def _reader_page(article: Article) -> str:
    credits = " · ".join(
        filter(None, (article.byline, article.site_name, (article.published_time or "").partition("T")[0]))
    )
    header = (f"<h1>{escape(article.title)}</h1>" if article.title else "") + (
        f"<p>{escape(credits)}</p>" if credits else ""
    )
    attrs = "".join(
        f' {name}="{escape(value)}"' for name, value in (("lang", article.lang), ("dir", article.dir)) if value
    )
    body = f"<article>\n<header>{header}</header>\n{article.to_html()}\n</article>"
    return html_page(
        article.title or "Article", body, _READER_STYLE, loads="; img-src * data: file:; media-src *", root_attrs=attrs
    )


def format_explanation(explanation: Explanation, form: str, path: str) -> str:
    if form == "html":
        return printable(explanation.to_html())
    if form == "json":
        keys = ("text", "kept", "rule", "detail", "path")
        decisions = [{key: getattr(decision, key) for key in keys} for decision in explanation.decisions]
        return _json_line(
            {"path": path, "article": explanation.article and explanation.article.to_dict(), "decisions": decisions}
        )
    rows = [("FATE", "RULE", "TEXT", "WHY")]
    for decision in explanation.decisions:
        text = decision.text if len(decision.text) <= _TEXT_WIDTH else decision.text[: _TEXT_WIDTH - 1] + "…"
        rows.append(("kept" if decision.kept else "dropped", decision.rule, text, " ".join(decision.detail.split())))
    rule_width, text_width = (max(len(row[column]) for row in rows) for column in (1, 2))
    lines = [f"{fate:8} {rule:{rule_width}}  {text:{text_width}}  {why}" for fate, rule, text, why in rows]
    return printable("\n".join([path, *lines])) + "\n"
