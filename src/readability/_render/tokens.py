"""The article as a flat list, which pickles at any depth and from which every output form is made.

A token is text, a start `(tag, attributes, hint)`, or None for an end. The hint is what a class
said before classes were stripped; see `hints`. For a template it is the inner HTML.
"""

from collections.abc import Mapping
from typing import TypeAlias

from .._dom.node import Child, Node

Start: TypeAlias = tuple[str, dict[str, str], str]
Token: TypeAlias = str | Start | None


def flatten(top: Node, hints: Mapping[Node, str]) -> list[Token]:
    """Return the tokens of what is inside `top`."""
    tokens: list[Token] = []
    stack: list[Child | None] = [*reversed(top.children)]
    while stack:
        item = stack.pop()
        if item is None or isinstance(item, str):
            tokens.append(item)
        else:
            start = (item.tag, item.attrs, hints.get(item, ""))
            children = item.children
            if len(children) == 1 and isinstance(children[0], str):
                tokens += (start, children[0], None)
            else:
                tokens.append(start)
                stack.append(None)
                stack += children[::-1]
    return tokens


def unflatten(tokens: list[Token]) -> tuple[Node, dict[Node, str]]:
    """Undo `flatten`. The nodes share their attributes with the tokens."""
    open_nodes = [Node("div", {}, [])]
    hints = {}
    for token in tokens:
        if token is None:
            open_nodes.pop()
        elif isinstance(token, str):
            open_nodes[-1].children.append(token)
        else:
            node = Node(token[0], token[1], [])
            open_nodes[-1].children.append(node)
            open_nodes.append(node)
            if token[2]:
                hints[node] = token[2]
    return open_nodes[0], hints
