"""The text of an element as a reader sees it."""

from .._dom.node import Child, Node
from .._dom.tags import BLOCKS, UNSEEN, names

# Ruby readings and a formula's source repeat the text beside them.
SKIPPED = UNSEEN | names("annotation annotation-xml rp rt")
PREFORMATTED = names("listing plaintext pre xmp")


def code_text(pre: Node) -> str:
    """Return preformatted text as written, with a newline wherever markup breaks the line."""
    parts = ["\n"]
    stack: list[Child | None] = [*reversed(pre.children)]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            parts.append(item)
        elif item is None or item.tag in BLOCKS:
            if not parts[-1].endswith("\n"):
                parts.append("\n")
            if item is not None:
                stack += (None, *reversed(item.children))
        elif item.tag == "br":
            parts.append("\n")
        elif item.tag not in SKIPPED:
            stack += reversed(item.children)
    return "".join(parts).strip("\n")
