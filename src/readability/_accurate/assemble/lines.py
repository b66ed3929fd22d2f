"""Sets blocks as plain lines: a listing's entry as one item, and a product's price."""

from ..._dom.node import Child, Node, subtree
from ..._dom.prose import SENTENCE
from ..._dom.tags import BLOCKS
from ..._markup.shops import OLD_PRICE
from ..._semantics.marks import ENTRY, MARK, OFFER
from ..._semantics.reading import short_text
from ..describe.entries import EntryParts
from ..read.prices import amounts, has_price
from ..read.roles import is_prose
from ..sheet import Block, Role
from .copy import Copier

_STRUCK = ("del", "s", "strike")


def _as_line(block: Block, copier: Copier, *, links: bool = False) -> Node:
    """Return a block's text with no cells, items or pictures in it. With `links`, running text keeps those."""
    line = Node("span", {}, copier.block(block))
    for node in subtree(line):
        node.children = [
            child for child in node.children if isinstance(child, str) or child.tag not in ("img", "picture", "input")
        ]
        if node.tag in BLOCKS or (node.tag == "br" and not is_prose(block)):
            node.tag, node.attrs, node.children = "span", {}, [" ", *node.children, " "]
        elif node.tag == "a" and not (links and is_prose(block)):
            node.tag, node.attrs = "span", {}
    return line


def entry_item(entry: EntryParts, copier: Copier) -> Node:
    """The title is the item's one link. Its facts follow a line each, then its paragraphs and its picture."""
    header, title = entry.header, _as_line(entry.title, copier)
    if header.url:
        link = next((node for node in subtree(title) if entry.link is not None and node.source is entry.link), title)
        link.tag, link.attrs = "a", {"href": header.url}
    others = [block for block in entry.blocks if block is not entry.title]
    is_story = sum(map(is_prose, others)) > 2 or any(block.role is Role.CODE for block in others)
    children: list[Child] = [Node("p", {}, [title]) if is_story else title]
    for block in others:
        if block.role is Role.CODE:
            children += ("\n", Node("pre", {}, copier.block(block)))
        else:
            line = _as_line(block, copier, links=is_story)
            children += ("\n", Node("p", {}, [line])) if is_story else (Node("br", {}, []), "\n", line)
    if header.image and entry.picture is not None:
        picture = Node("img", {"src": header.image, "alt": ""}, [])
        children += (Node("p", {}, [picture]),) if is_story else (Node("br", {}, []), picture)
    return Node("li", {MARK: ENTRY}, children)


def offer_lines(offer: list[Block], copier: Copier) -> Node:
    """A sum that is named as an old price is struck through, if a lower one stands beside it."""
    lines = [_as_line(block, copier) for block in offer]
    lowest = min([amount for block in offer if has_price(block.text) for amount in amounts(block.text)[:3]], default=0)
    children: list[Child] = []
    for block, line in zip(offer, lines, strict=True):
        is_in_parts = any(node.tag == "sup" for node in subtree(line))
        is_old_box = block.box.count == 1 and OLD_PRICE.fit(block.box.element)
        for node in subtree(line):
            text = short_text(node, SENTENCE) or ""
            is_old = is_old_box if node is line else OLD_PRICE.fit(node.attrs)
            if is_old and has_price(text) and min(amounts(text), default=0) > lowest:
                node.tag, node.attrs = "s", {}
            elif node.tag in ("sub", "sup"):  # the cents, or the currency
                node.tag, node.attrs = "span", {}
                if text.isdecimal() and len(text) == 2 and not any(mark + text in block.text for mark in ".,"):
                    node.children = [f".{text}"]
            # Only a style sets a sum apart from the next.
            if node.tag in _STRUCK or (has_price(text) and not is_in_parts):
                node.tag, node.attrs, node.children = "span", {}, [" ", Node(node.tag, node.attrs, node.children), " "]
        children += (Node("p", {}, [line]), "\n")
    return Node("div", {MARK: OFFER}, children)
