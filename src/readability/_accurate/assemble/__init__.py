"""Puts the kept blocks into a tree."""

from ..._dom.node import Child, Node
from ..._extraction import PAGE_ATTRS, PostHeader, wrap
from ..._options import Options
from ..._semantics.marks import MARK, POST, POST_AUTHOR, POST_TIME
from ..._semantics.rewrite import rewrite
from ..._trace import Trace
from ..sheet import Block, Box, PostParts, Sheet
from .copy import Copier
from .tidy import tidy
from .tree import TreeBuilder

Posts = list[tuple[PostHeader, Node]]


class Assembler:
    def __init__(self, sheet: Sheet, options: Options, trace: Trace) -> None:
        self._sheet = sheet
        self._options = options
        self._trace = trace
        self._builder = TreeBuilder(sheet, Copier(sheet.omitted, tracked=trace.recording))

    def article(self) -> Node:
        return self._finish([self._builder.build([block for block in self._sheet.flow if block.kept])])

    def thread(self, posts: list[PostParts], headers: list[PostHeader], blocks: list[Block]) -> tuple[Node, Posts]:
        """Return the tree of these posts, with those of the blocks that lie in their bodies, and each post's node."""
        owners: dict[Box | None, Box] = {post.body: post.body for post in posts}
        for box in self._sheet.boxes:
            if box not in owners and box.parent in owners:
                owners[box] = owners[box.parent]
        written: dict[Box | None, list[Block]] = {}
        for block in blocks:
            written.setdefault(owners.get(block.box), []).append(block)
        found: Posts = []
        children: list[Child] = []
        for post, header in zip(posts, headers, strict=True):
            if post.body in written:
                marks = {MARK: POST, POST_AUTHOR: header.author, POST_TIME: header.published_time or header.shown_time}
                inner = self._builder.build(written[post.body], post.body)
                inner.tag = "div" if inner.tag == "blockquote" else inner.tag  # it sets the post off, and quotes nobody
                found.append((header, Node("article", {key: value for key, value in marks.items() if value}, [inner])))
                children += (found[-1][1], "\n")
        return self._finish(children), found

    def _finish(self, children: list[Child]) -> Node:
        content = wrap([Node("div", dict(PAGE_ATTRS), children)])
        rewrite(content, self._trace)
        tidy(content, self._options.allowed_video_regex, self._trace)
        return content
