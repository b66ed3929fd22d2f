"""Headings on one line, without the links that only lead to where they stand."""

from urllib.parse import unquote

from .._dom.node import Node, elements, subtree
from .._dom.reading import short_text, without_glyphs
from .._dom.tags import HEADINGS, names
from .._dom.trace import Verdict
from .._markup.aria import Aria
from .._markup.hiding import SCREEN_READERS_ONLY
from .._markup.names import Words
from .controls import is_icon
from .editing import WRAPPERS, Tree, parts

PERMALINK = Words("anchor anchorjs hash-link header-link headerlink heading-link permalink self-link")
EDIT_LINK = Words("editsection")

_TITLES = HEADINGS | names("caption dt figcaption summary")
_ALWAYS_PERMALINKS = "¶🔗\u200b\ufe0e\ufe0f "
_SOMETIMES_PERMALINKS = _ALWAYS_PERMALINKS + "#§∞⚓︎"

_PERMALINK = Verdict("permalink", "a link to the place where it stands, or to an editor")

_LONGEST_HEADING = 200


def drop_permalinks(tree: Tree) -> None:
    for link in tree.tagged("a"):
        if link.tag and "#" in link.attrs.get("href", "") and _is_permalink(link, tree):
            anchor = {name: value for name, value in link.attrs.items() if name in ("id", "name")}
            if tree.drop(link, _PERMALINK) and anchor:
                link.tag, link.attrs = "a", anchor
    for node in tree.named(EDIT_LINK):
        if node.tag and short_text(node) is not None:
            tree.drop(node, _PERMALINK)


def _is_permalink(link: Node, tree: Tree) -> bool:
    shown = [part for part in parts(link) if isinstance(part, str) or not _is_unseen(part)]
    text = short_text(Node("a", {}, shown), len("permalink"))
    inner = (each for child in elements(link) for each in (child, *elements(child)))
    if text is None or any(each.tag in ("img", "picture", "math") for each in inner):
        return False
    text = without_glyphs(text)
    if not text.strip(_ALWAYS_PERMALINKS):
        return bool(text) or link.attrs["href"].startswith("#") or _leads_to_itself(link, tree)
    parent = tree.parents[link]
    is_sign = not text.strip(_SOMETIMES_PERMALINKS) or (tree.says("permalink", text) and parent.tag != "p")
    is_the_title = parent.tag in _TITLES and len(parent.children) == 1
    return is_sign and not is_the_title and (PERMALINK.fit(link.attrs) or _leads_to_itself(link, tree))


def _is_unseen(node: Node) -> bool:
    return is_icon(node) or SCREEN_READERS_ONLY.fit(node.attrs)


def _leads_to_itself(link: Node, tree: Tree) -> bool:
    around = [link, *tree.around(link, WRAPPERS)]
    near = [*around, *elements(link)[:2], *(each for node in around[:2] for each in tree.beside(node, -2))]
    fragment = link.attrs["href"].partition("#")[2]
    own = {node.attrs[name] for node in near for name in ("id", "name") if name in node.attrs}
    return not own.isdisjoint((fragment, unquote(fragment), f"user-content-{fragment}"))


def unlink_headings(tree: Tree) -> None:
    """A heading that leads to itself, or back to the table of contents, is no link to a reader."""
    for link in tree.tagged("a"):
        href = link.attrs.get("href", "")
        if "#" not in href:
            continue
        title = next((node for node in (*tree.around(link, 2), *elements(link)[:1]) if node.tag in _TITLES), None)
        if title is None:
            continue
        is_whole = title.tag in HEADINGS and href[0] == "#" and short_text(title, 200) == short_text(link, 200)
        if is_whole or _leads_to_itself(link, tree):
            del link.attrs["href"]


def flatten_headings(tree: Tree) -> None:
    """A heading is one line, and a parser that reads `content` again would end it at a paragraph."""
    for heading in (*tree.tagged(*HEADINGS), *tree.roles[Aria.HEADING]):
        # One that holds more was only left unclosed.
        if heading.tag in HEADINGS and elements(heading) and short_text(heading, _LONGEST_HEADING):
            for node in subtree(heading)[1:]:
                if node.tag in ("div", "p", "section"):
                    node.tag, node.children = "span", [" ", *node.children, " "]
