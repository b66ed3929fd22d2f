"""Puts the kept blocks into a tree."""

from itertools import groupby

from ..._constructs.meanings import MARK, OFFER, POST, POST_ACCEPTED, POST_AUTHOR, POST_TIME, POST_VOTES
from ..._constructs.rewrite import rewrite
from ..._dom.node import Child, Node
from ..._dom.page import Page
from ..._dom.trace import Trace
from ..._extraction import PAGE_ATTRS, PostHeader, wrap
from ..._options import Options
from ..assemble import Copier, TreeBuilder, as_line, tidy
from ..describe.evidence import Evidence
from ..sheet import Block, Box, Record
from .listing import entry_item, read_bare_links, read_entries
from .product import offer_lines

Posts = list[tuple[PostHeader, Node]]
Item = tuple[list[Block], Node]


class Assembler:
    """Reads a page's posts and entries, and puts what is kept into a tree."""

    def __init__(self, page: Page, evidence: Evidence, options: Options, trace: Trace) -> None:
        self._page = page
        self._evidence = evidence
        self._sheet = sheet = evidence.sheet
        self._options = options
        self._trace = trace
        self._copier = Copier(sheet, tracked=trace.recording)
        self._builder = TreeBuilder(sheet, self._copier)
        self._headers = self._read_headers(sheet.posts, evidence.nearby.kept)
        self._entries = read_entries(evidence) if sheet.entries else []
        self.opening_post = self._headers[0] if self._headers else PostHeader()
        self.listed = [entry.header for entry in self._entries] or read_bare_links(evidence)

    def _read_headers(self, posts: list[Record], written: list[Block]) -> list[PostHeader]:
        if not posts:
            return []
        from .thread.headers import read_headers  # most pages have no posts

        return read_headers(self._evidence, posts, set(written))

    def content(self) -> tuple[Node, Posts]:
        sheet = self._sheet
        if sheet.posts:
            return self._thread(sheet.posts, self._headers, [block for block in sheet.flow if block.kept])
        entries = () if sheet.is_plain else self._entries
        return self.article([(entry.blocks, entry_item(entry, self._copier)) for entry in entries]), []

    def article(self, entries: list[Item] | None = None) -> Node:
        """A product's offer goes first, wherever the page has it."""
        sheet = self._sheet
        children: list[Child] = []
        for line in filter(None, (sheet.unshown.price, sheet.unshown.stock)):
            children += (Node("p", {MARK: OFFER}, [line]), "\n")
        if sheet.offer:
            children += (offer_lines(sheet.offer, self._copier), "\n")
        children += self._among_text(entries or [])
        for tag, items in (("ul", sheet.unshown.ingredients), ("ol", sheet.unshown.steps)):
            if items:
                children += ("\n", Node(tag, {}, [part for item in items for part in (Node("li", {}, [item]), "\n")]))
        return self._finish(children)

    def _among_text(self, entries: list[Item]) -> list[Child]:
        """Return the kept blocks. An entry, or a label with its value, is one item of a list."""
        sheet = self._sheet
        listed = entries + [(pair, self._one_line(pair)) for pair in sheet.pairs if all(each.kept for each in pair)]
        items = {blocks[0]: node for blocks, node in listed}
        inside = {block for blocks, _ in listed for block in blocks}.union(sheet.offer)
        blocks = (block for block in sheet.flow if block in items or (block.kept and block not in inside))
        children: list[Child] = []
        for are_items, run in groupby(blocks, items.__contains__):
            if are_items:
                children += (Node("ul", {}, [part for block in run for part in (items[block], "\n")]), "\n")
            else:
                children += (self._builder.build(list(run)), "\n")
        return children if listed else children[:-1]

    def _one_line(self, pair: list[Block]) -> Node:
        label, first, *others = (as_line(block, self._copier) for block in pair)
        label.tag = "strong"  # the page may have set it off by its layout alone
        return Node("li", {}, [label, " ", first, *[part for value in others for part in (", ", value)]])

    def _thread(self, posts: list[Record], headers: list[PostHeader], blocks: list[Block]) -> tuple[Node, Posts]:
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

    def with_comments(self, posts: Posts) -> tuple[Node | None, Posts]:
        """Return the tree of the comments, and all the posts. A comment on a post follows it, one level below."""
        from .thread.comments import find_comments

        records, written = find_comments(self._evidence)
        if not (headers := self._read_headers(records, written)):
            return None, posts
        tree, comments = self._thread(records, headers, written)
        pairs = zip(self._sheet.posts + records, self._headers + headers, strict=True)
        places = {id(header): record.body.start for record, header in pairs}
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
        rewrite(content, self._page, self._sheet.styles, self._sheet.words.is_only, self._trace)
        tidy(content, self._options.allowed_video_regex, self._trace)
        return content
