"""Short pages whose blocks have stated scores, for the tests of what a page says of itself."""

import pytest
import scored
from helpers import SENTENCES
from stories import HEADLINE

PARAGRAPH = f"<p>{SENTENCES[0]} {SENTENCES[1]}</p>"
TEXT = PARAGRAPH + f"<p>{SENTENCES[2]} {SENTENCES[3]}</p>"
SITE = "https://example.com"


def described(head="", *, above="", lead="", body=TEXT, after="", outside="", root="", attrs="", **options):
    """Parse an article of which only `body` scores well."""
    article = f'<article {attrs}>{above}<h1>{HEADLINE}</h1>{lead}<div data-score="5">{body}</div>{after}</article>'
    html = f'<html {root}><head><title>{HEADLINE}</title>{head}</head><body data-score="-9"><main>{article}</main>{outside}'
    return scored.parse(html, **options)


def lines(count):
    """Return so many blocks that say nothing."""
    return "<div>Menu</div>" * count


def cases(*rows):
    """Run a test on each pair of markup and expected result."""
    return pytest.mark.parametrize(("markup", "expected"), rows)
