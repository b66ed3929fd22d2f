"""The words that the accurate mode looks for in markup, gathered from its source so that none is missed."""

import ast
import re

from helpers import ROOT

from readability._dom.tags import BLOCKS, FORMATTING, RAW_TEXT, VOID

SOURCE = ROOT / "src" / "readability"


def _constants(path):
    is_about_markup = path.parent.name in ("_constructs", "_markup")
    for statement in ast.parse(path.read_bytes()).body:
        code = ast.unparse(statement) if isinstance(statement, ast.Assign) else "Verdict("
        if "Verdict(" not in code and (is_about_markup or "Words(" in code or "Stems(" in code):
            yield from (node.value for node in ast.walk(statement) if isinstance(node, ast.Constant))


def _words():
    paths = SOURCE.rglob("*.py")
    texts = (re.sub(r"\\.", " ", each) for path in paths for each in _constants(path) if isinstance(each, str))
    return sorted({word for text in texts for word in re.findall(r"[a-z][a-z_-]*[a-z]", text)})


WORDS = _words()
# Those that can hold other elements. The rest of a page is the text of an open `<script>` or `<textarea>`, in a browser too.
TAGS = sorted(
    (BLOCKS | FORMATTING | {"amp-img", "audio", "button", "canvas", "label", "lite-youtube", "map", "math", "noscript", "object", "select", "span", "sup", "svg", "template", "video", "wbr"})
    - RAW_TEXT - (VOID - {"wbr"}) - {"body", "html"}
)  # fmt: skip
