"""Pages for the tests of metadata."""

import json

from helpers import BODY, URL, parse

HEADLINE = "Life at the harbour office"


def json_ld(*items):
    return "".join(f'<script type="application/ld+json">{json.dumps(item)}</script>' for item in items)


def meta(key, value, attr="name"):
    return f'<meta {attr}="{key}" content="{value}">'


def story(head="", *, lead="", after="", outside="", root="", body=BODY * 2, title=HEADLINE, url=URL, **options):
    """Parse an article with `lead` under its headline, `after` at its foot and `outside` below it."""
    article = f"<article><h1>{HEADLINE}</h1>{lead}<div>{body}</div>{after}</article>"
    html = f"<html {root}><head><title>{title}</title>{head}</head><body><main>{article}</main>{outside}</body></html>"
    return parse(html, mode="accurate", url=url, **options)


def work(kind="NewsArticle", **properties):
    return json_ld({"@type": kind, **properties})
