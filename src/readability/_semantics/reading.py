"""The text of an element as a reader sees it."""

from .._dom.node import Child, Node, elements
from .._dom.patterns import pattern
from .._dom.tags import BLOCKS, UNSEEN, names

# Ruby readings and a formula's source repeat the text beside them.
SKIPPED = UNSEEN | names("annotation annotation-xml rp rt")
PREFORMATTED = names("listing plaintext pre xmp")

# Icon fonts draw these. Without the font they mean nothing.
_PRIVATE_USE = pattern("[\ue000-\uf8ff\U000f0000-\U0010ffff]")


def without_glyphs(text: str) -> str:
    return text if text.isascii() else _PRIVATE_USE.sub("", text)


def is_blank(child: Child) -> bool:
    return isinstance(child, str) and not child.strip()


def short_text(node: Node, longest: int = 60) -> str | None:
    """Return the text with its spaces collapsed, or None if there is more. The cost is bounded by `longest`."""
    children = node.children
    if len(children) == 1 and isinstance(children[0], str) and len(children[0]) <= longest:
        return " ".join(children[0].split())
    parts = []
    steps, room = longest + 20, longest
    stack: list[Child] = [node]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            parts.append(item)
            room -= len(item.strip())
        elif item.tag not in SKIPPED and item.tag != "svg":
            steps -= len(item.children)
            stack += item.children[::-1] if steps >= 0 else ()
        if room < 0 or steps < 0:
            return None
    return " ".join("".join(parts).split())


def _has_an_element_a_line(pre: Node) -> bool:
    ends = (0, len(pre.children) - 1)
    inner = [child for place, child in enumerate(pre.children) if place not in ends or not is_blank(child)]
    return len(inner) > 1 and all(isinstance(child, Node) and child.tag == "code" for child in inner)


def code_text(pre: Node) -> str:
    """Return preformatted text as written, with one newline wherever markup breaks the line."""
    parts = ["\n"]
    after_block = False
    stack: list[Child | None] = [*reversed(pre.children)]
    if _has_an_element_a_line(pre):
        stack = [Node("div", {}, line.children or ["\n"]) for line in reversed(elements(pre))]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            # A newline between two blocks is the same break over again.
            if text := item.removeprefix("\n") if after_block else item:
                parts.append(text)
            after_block = False
        elif item is None or item.tag in BLOCKS:
            if not parts[-1].endswith("\n"):
                parts.append("\n")
            after_block = item is None
            if item is not None:
                stack += (None, *reversed(item.children))
        elif item.tag == "br":
            parts.append("\n")
        elif item.tag not in SKIPPED:
            stack += reversed(item.children)
            after_block = False
    return "".join(parts).strip("\n")
