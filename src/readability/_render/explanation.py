"""The frame of a self-contained page, and the page that shows why each block was kept or dropped."""

from collections.abc import Sequence
from html import escape

from .._decisions import Decision

_BASE_STYLE = """
:root { color-scheme: light dark; --faint: #8884; --muted: light-dark(#595959, #aaa); }
body { margin: 0 auto; padding: 2rem 1rem; overflow-wrap: break-word; }
h1 { line-height: 1.2; }
"""
_POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"""

_STYLE = """
body { max-width: 72rem; font: 15px/1.45 system-ui, sans-serif; }
table { border-collapse: collapse; }
th, td { padding: .3rem 1rem .3rem 0; border-bottom: 1px solid var(--faint); text-align: left; }
td { overflow-wrap: anywhere; }
ol { list-style: none; padding: 0; }
li { display: grid; grid-template-columns: 4.5rem minmax(0, 3fr) minmax(0, 2fr); gap: 1rem; margin: 2px 0;
     padding: .45rem .7rem; border-left: 4px solid var(--faint); }
li.kept { border-color: #1a7f37; background: #1a7f3718; }
li.dropped { color: var(--muted); }
li p { margin: 0; }
.why { font-size: 13px; }
.why code { display: block; color: var(--muted); font-size: 11px; }
#only-kept:checked ~ ol .dropped { display: none; }
@media (max-width: 40rem) { li { display: block; } }
"""
_LONGEST_PATH = 160


def is_own_page(start: bytes) -> bool:
    """Tell from a file's first bytes whether `html_page` made it."""
    return start.startswith(b"<!DOCTYPE html>\n<html") and f'<meta charset="utf-8">\n{_POLICY}'.encode() in start


def html_page(title: str, body: str, style: str, *, loads: str = "", root_attrs: str = "") -> str:
    """`body` must be safe already. `loads` adds to a policy that lets nothing run or load."""
    return f"""<!DOCTYPE html>
<html{root_attrs}>
<head>
<meta charset="utf-8">
{_POLICY}{loads}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_BASE_STYLE}{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def _row(decision: Decision) -> str:
    fate = "kept" if decision.kept else "dropped"
    path = decision.path if len(decision.path) <= _LONGEST_PATH else "…" + decision.path[-_LONGEST_PATH:]
    return (
        f'<li class="{fate}"><b>{fate}</b><p dir="auto">{escape(decision.text)}</p>'
        f'<p class="why"><b>{escape(decision.rule)}</b>: {escape(decision.detail)} <code>{escape(path)}</code></p></li>'
    )


def _origins_table(origins: Sequence[tuple[str, str, str]]) -> str:
    rows = (
        f'<tr><th>{field}</th><td dir="auto">{escape(value)}</td><td class="why">{escape(source)}</td></tr>'
        for field, value, source in origins
    )
    return f"<table><tr><th>Field</th><th>Value</th><th>From</th></tr>{''.join(rows)}</table>" if origins else ""


def explanation_page(heading: str, origins: Sequence[tuple[str, str, str]], decisions: Sequence[Decision]) -> str:
    kept = sum(decision.kept for decision in decisions)
    body = [
        f'<h1 dir="auto">{escape(heading)}</h1>',
        _origins_table(origins),
        f"<p>{kept:,} of {len(decisions):,} blocks were kept.</p>",
        '<input type="checkbox" id="only-kept"> <label for="only-kept">Hide dropped blocks</label>',
        "<ol>",
        *map(_row, decisions),
        "</ol>",
    ]
    # JSON-LD can put half a surrogate pair in a title, which no file could hold.
    return html_page(heading, "\n".join(body), _STYLE, root_attrs=' lang="en"').encode(errors="replace").decode()
