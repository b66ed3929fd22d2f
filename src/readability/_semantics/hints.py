"""What the renderers need from classes and options, read before post-processing loses them."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from .._dom.node import Node
from .._dom.tags import EMBEDS
from .._markup.formulas import tex_layout
from .._markup.languages import code_language
from .embeds import video_address


class Language(NamedTuple):
    """Of a `<pre>`."""

    name: str


class MathClass(NamedTuple):
    """The element's class says that its text, or a picture's `alt`, is TeX."""

    display: bool


class Video(NamedTuple):
    """An embed that really points to an allowed host."""

    url: str


class Template(NamedTuple):
    """The content of a `<template>`, which is serialized but is no part of the text."""

    html: str


Hint: TypeAlias = Language | MathClass | Video | Template


def read_hints(nodes: list[Node], allowed_video: re.Pattern[str] | None = None) -> dict[Node, Hint]:
    hints: dict[Node, Hint] = {}
    parents: dict[Node, Node] = {}
    for node in nodes:
        tag = node.tag
        if tag == "pre":
            parents = parents or {child: each for each in nodes for child in each.children if type(child) is Node}
            if name := code_language(node, _ancestors(node, parents)):
                hints[node] = Language(name)
        elif tag in EMBEDS:
            if url := video_address(node, allowed_video):
                hints[node] = Video(url)
        elif node.attrs and (display := tex_layout(tag, node.attrs)) is not None:
            hints[node] = MathClass(display)
    return hints


def _ancestors(node: Node, parents: dict[Node, Node]) -> Iterator[Node]:
    while node in parents:
        yield (node := parents[node])
