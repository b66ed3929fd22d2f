"""Puts the kept blocks into a tree."""

from itertools import groupby

from ..._constructs.meanings import MARK, OFFER, POST, POST_ACCEPTED, POST_AUTHOR, POST_TIME, POST_VOTES
from ..._constructs.rewrite import rewrite
from ..._dom.node import Child, Node
from ..._dom.page import Page
from ..._dom.trace import Trace
from ..._extraction import PAGE_ATTRS, PostHeader, wrap
from ..._options import Options
from ..assemble import Copier, TreeBuilder, tidy
from ..describe.description import Discussion
from ..sheet import Block, Box, Record, Sheet
from .listing import EntryParts, entry_item
from .product import offer_lines

Posts = list[tuple[PostHeader, Node]]


class Assembler:
    def __init__(self, page: Page, sheet: Sheet, options: Options, trace: Trace) -> None:
        self._page = page
        self._sheet = sheet
        self._options = options
        self._trace = trace
        self._copier = Copier(sheet, tracked=trace.recording)
        self._builder = TreeBuilder(sheet, self._copier)

    def article(self) -> Node:
        """A product's offer goes first, wherever the page has it."""
        sheet = self._sheet
        children: list[Child] = []
        for line in filter(None, (sheet.unshown.price, sheet.unshown.stock)):
            children += (Node("p", {MARK: OFFER}, [line]), "\n")
        if sheet.offer:
            children += (offer_lines(sheet.offer, self._copier), "\n")
        if rest := [block for block in sheet.flow if block.kept and block not in sheet.offer]:
            children.append(self._builder.build(rest))
        for tag, items in (("ul", sheet.unshown.ingredients), ("ol", sheet.unshown.steps)):
            if items:
                children += ("\n", Node(tag, {}, [part for item in items for part in (Node("li", {}, [item]), "\n")]))
        return self._finish(children)

    def listing(self, entries: list[EntryParts]) -> Node:
        """Return the tree of the entries, and of the text among them."""
        items = {entry.blocks[0]: entry_item(entry, self._copier) for entry in entries}
        inside = {block for entry in entries for block in entry.blocks}
        blocks = (block for block in self._sheet.blocks if block in items or (block.kept and block not in inside))
        children: list[Child] = []
        for are_entries, run in groupby(blocks, items.__contains__):
            if are_entries:
                children += (Node("ul", {}, [part for block in run for part in (items[block], "\n")]), "\n")
            else:
                children += (self._builder.build(list(run)), "\n")
        return self._finish(children)

    def thread(self, posts: list[Record], headers: list[PostHeader], blocks: list[Block]) -> tuple[Node, Posts]:
        """Return the tree of these blocks, and the node of each post. Blocks in no post's body stay between them."""
        described = {post.body: header for post, header in zip(posts, headers, strict=True)}
        owners = self._sheet.nearest(described.__contains__)
        runs: dict[Box | int, list[Block]] = {}  # by the post's body, or by how many posts came before
        count = 0
        for block in blocks:
            owner = owners[block.box]
            count += owner in described and owner not in runs
            if owner in described or block.text or block.box.element in self._sheet.asked_for:
                runs.setdefault(owner if owner in described else count, []).append(block)
        found: Posts = []
        children: list[Child] = []
        for body, run in runs.items():
            if isinstance(body, Box):
                found.append((described[body], self._post(described[body], body, run)))
            children += (found[-1][1] if isinstance(body, Box) else self._builder.build(run), "\n")
        return self._finish(children), found

    def with_comments(self, posts: Posts, discussion: Discussion) -> tuple[Node, Posts]:
        """Return the tree of the comments, and all the posts. A comment on a post follows it, one level below."""
        tree, comments = self.thread(discussion.comments, discussion.comment_headers, discussion.comment_blocks)
        records, headers = self._sheet.posts + discussion.comments, discussion.posts + discussion.comment_headers
        places = {id(header): record.body.start for record, header in zip(records, headers, strict=True)}
        own, level = {id(header) for header, _ in posts}, 0
        merged = sorted(posts + comments, key=lambda each: places[id(each[0])])
        for header, _ in merged:
            if id(header) in own:
                level = header.depth + 1
            else:
                header.depth += level
        return tree, merged

    def _post(self, header: PostHeader, body: Box, blocks: list[Block]) -> Node:
        marks = {MARK: POST, POST_AUTHOR: header.author, POST_TIME: header.published_time or header.shown_time}
        marks |= {
            POST_VOTES: "" if header.score is None else str(header.score),
            POST_ACCEPTED: "true" * header.accepted,
        }
        inner = self._builder.build(blocks, body)
        inner.tag = "div" if inner.tag == "blockquote" else inner.tag  # it sets the post off, and quotes nobody
        return Node("article", {key: value for key, value in marks.items() if value}, [inner])

    def _finish(self, children: list[Child]) -> Node:
        content = wrap([Node("div", dict(PAGE_ATTRS), children)])
        rewrite(content, self._page, self._sheet.styles, self._trace)
        tidy(content, self._options.allowed_video_regex, self._trace)
        return content
