"""The article as a flat list, which pickles at any depth and from which every output form is made.

A token is text, a start `(tag, attributes, hint)`, or None for an end.
"""

from collections.abc import Mapping
from typing import TypeAlias

from .._constructs.interpret import interpret, read_hints
from .._constructs.meanings import Hint, Meaning
from .._dom.node import Child, Node, subtree
from .._dom.page import load

Start: TypeAlias = tuple[str, dict[str, str], Hint | None]
Token: TypeAlias = str | Start | None


def flatten(top: Node, hints: Mapping[Node, Hint]) -> list[Token]:
    """Return the tokens of what is inside `top`."""
    tokens: list[Token] = []
    stack: list[Child | None] = [*reversed(top.children)]
    while stack:
        item = stack.pop()
        if item is None or isinstance(item, str):
            tokens.append(item)
        else:
            start = (item.tag, item.attrs, hints.get(item))
            children = item.children
            if len(children) == 1 and isinstance(children[0], str):
                tokens += (start, children[0], None)
            else:
                tokens.append(start)
                stack.append(None)
                stack += children[::-1]
    return tokens


def tokens_of(html: str) -> list[Token]:
    """Return the tokens of an article that was stored as its fields."""
    from .._dom.build import Builder

    page = load(html)
    if page is None:
        return []
    body = Builder(page).body()
    return flatten(body, read_hints(subtree(body)))


def meaningful_tree(tokens: list[Token]) -> tuple[Node, dict[Node, Meaning]]:
    """Undo `flatten`, and say what the elements mean. The nodes share their attributes with the tokens."""
    root = current = Node("div", {}, [])
    parents: dict[Node, Node] = {}
    hints = {}
    for token in tokens:
        if token is None:
            current = parents[current]
        elif isinstance(token, str):
            current.children.append(token)
        else:
            node = Node(token[0], token[1], [])
            current.children.append(node)
            parents[node] = current
            current = node
            if token[2]:
                hints[node] = token[2]
    return root, interpret(root, parents, hints)
