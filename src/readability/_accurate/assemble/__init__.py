"""Puts the kept blocks into a tree."""

from ..._dom.node import Child, Node
from ..._dom.page import Page
from ..._dom.trace import Trace
from ..._extraction import PAGE_ATTRS, PostHeader, wrap
from ..._options import Options
from ..._semantics.marks import MARK, POST, POST_AUTHOR, POST_TIME
from ..._semantics.rewrite import rewrite
from ..sheet import Block, Box, Record, Sheet
from .copy import Copier
from .tidy import tidy
from .tree import TreeBuilder

Posts = list[tuple[PostHeader, Node]]


class Assembler:
    def __init__(self, page: Page, sheet: Sheet, options: Options, trace: Trace) -> None:
        self._page = page
        self._sheet = sheet
        self._options = options
        self._trace = trace
        self._builder = TreeBuilder(sheet, Copier(sheet.omitted, tracked=trace.recording))

    def article(self) -> Node:
        return self._finish([self._builder.build([block for block in self._sheet.flow if block.kept])])

    def thread(self, posts: list[Record], headers: list[PostHeader], blocks: list[Block]) -> tuple[Node, Posts]:
        """Return the tree of these blocks, and the node of each post. Blocks in no post's body stay between them."""
        described = {post.body: header for post, header in zip(posts, headers, strict=True)}
        owners = self._sheet.nearest(described.__contains__)
        runs: dict[Box | int, list[Block]] = {}  # by the post's body, or by how many posts came before
        count = 0
        for block in blocks:
            owner = owners[block.box]
            count += owner in described and owner not in runs
            if owner in described or block.text:
                runs.setdefault(owner if owner in described else count, []).append(block)
        found: Posts = []
        children: list[Child] = []
        for body, run in runs.items():
            if isinstance(body, Box):
                found.append((described[body], self._post(described[body], body, run)))
            children += (found[-1][1] if isinstance(body, Box) else self._builder.build(run), "\n")
        return self._finish(children), found

    def _post(self, header: PostHeader, body: Box, blocks: list[Block]) -> Node:
        marks = {MARK: POST, POST_AUTHOR: header.author, POST_TIME: header.published_time or header.shown_time}
        inner = self._builder.build(blocks, body)
        inner.tag = "div" if inner.tag == "blockquote" else inner.tag  # it sets the post off, and quotes nobody
        return Node("article", {key: value for key, value in marks.items() if value}, [inner])

    def _finish(self, children: list[Child]) -> Node:
        content = wrap([Node("div", dict(PAGE_ATTRS), children)])
        rewrite(content, self._page, self._sheet.styles, self._trace)
        tidy(content, self._options.allowed_video_regex, self._trace)
        return content
