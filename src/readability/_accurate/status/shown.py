"""What a page shows of its own, as the tests of its status ask it."""

from functools import cached_property
from itertools import islice

from ..._dom.node import Element
from ..._dom.page import Page
from ..._dom.prose import PARAGRAPH, SENTENCE
from ..._markup.zones import Zone
from ..lexicon import for_notice
from ..lexicon.phrases import Lexicon
from ..read.parts import is_prose
from ..sheet import Block, Sheet, total_size

STORY = 1200  # letters of a page's own text, from which it is no notice
_STORY_PARAGRAPHS = 4
_MOST_LINES, _OPENING_LINES, _SMALL_PAGE = 16, 4, 25  # blocks
_MOST_BOXES = 400


class Shown:
    def __init__(self, page: Page, sheet: Sheet) -> None:
        self.page = page
        self.sheet = sheet
        self.kept = [block for block in sheet.blocks if block.kept]
        # An error page may offer other stories, which say nothing of it.
        self.listed = listed = {index for entry in sheet.entries for index in range(entry.start, entry.end)}
        self.own = [block for block in self.kept if block.index not in listed and not block.is_links]
        self.size = total_size(self.own)
        self.prose = list(filter(is_prose, self.own))
        self.is_story = bool(sheet.posts) or self.size >= STORY or len(self.prose) >= _STORY_PARAGRAPHS

    @cached_property
    def lines(self) -> list[Block]:
        """The first lines from the headline on. The model may have kept none of a page that is only a notice."""
        sheet = self.sheet
        start = sheet.headline.index if sheet.headline else self.own[0].index if self.prose else 0
        # Further down a large page, what is not kept may be any of the messages that wait for their turn.
        reach = start + (_SMALL_PAGE if len(sheet.blocks) <= _SMALL_PAGE else _OPENING_LINES if sheet.headline else 0)
        near = (block for block in sheet.blocks[start:] if block.kept or block.index < reach)
        own = (block for block in near if block.kept or self.size < SENTENCE or not block.is_furniture)
        return list(islice((block for block in own if not block.is_links), _MOST_LINES))

    @cached_property
    def lexicons(self) -> list[Lexicon]:
        sample = " ".join([*self.sheet.declared.titles, *(block.text[:PARAGRAPH] for block in self.lines)])
        return for_notice(self.sheet.words, sample)

    def in_main_flow(self, element: Element) -> bool:
        """Tell whether an element is seen, and stands in no header, sidebar or dialog."""
        return self._apart.isdisjoint(islice(element.iterancestors(), _MOST_BOXES))

    @cached_property
    def _apart(self) -> set[Element]:
        zones = Zone.ASIDE | Zone.DIALOG | Zone.FOOTER | Zone.HEADER | Zone.HIDDEN | Zone.MENU | Zone.COMMENTS
        return {box.element for box in self.sheet.boxes if box.own_zones & zones}.union(self.sheet.omitted)
