"""The frame of a self-contained HTML page."""

from html import escape

_STYLE = """
:root { color-scheme: light dark; --faint: #8884; --muted: light-dark(#595959, #aaa); }
body { margin: 0 auto; padding: 2rem 1rem; overflow-wrap: break-word; }
h1 { line-height: 1.2; }
"""
_POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"""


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
<style>{_STYLE}{style}</style>
</head>
<body>
{body}
</body>
</html>
"""
