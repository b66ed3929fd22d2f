"""What a page shows of its own, as the tests of its status ask it."""

from functools import cached_property
from itertools import accumulate, islice

from ..._dom.node import Element
from ..._dom.page import Page, tag_name
from ..._dom.prose import PARAGRAPH, SENTENCE
from ..._dom.reading import opening_text
from ..._markup.names import Stems
from ..._markup.zones import Zone
from ..declared.site import Site, without_site_name
from ..lexicon import for_notice
from ..lexicon.phrases import Lexicon
from ..read.furniture import accepts
from ..read.parts import is_prose
from ..sheet import Block, Role, Sheet, total_size

STORY = 1200  # letters of a page's own text, from which it is seldom a notice
OPENING_LINES, _MOST_LINES, _SMALL_PAGE = 4, 16, 25  # blocks
LONGEST_LINE = 400  # characters that are searched
_FEW_LINKS = 10
_MOST_ELEMENTS = 400  # a wall is a small page

_CHALLENGE = Stems("captcha|challenge|turnstile", unless="badge")


class Shown:
    def __init__(self, page: Page, sheet: Sheet) -> None:
        self.page = page
        self.sheet = sheet
        self.kept = [each for each in sheet.blocks if each.kept or (each.verdict and each.verdict.rule == "copy")]
        # An error page may offer other stories, which say nothing of it.
        listed = {index for entry in sheet.entries for index in range(entry.start, entry.end)}
        self.own = [block for block in self.kept if block.index not in listed and not block.is_links]
        self.size = total_size(self.own)
        self.prose = list(filter(is_prose, self.own))

    @cached_property
    def has_site(self) -> bool:
        links = accumulate(block.links for block in self.sheet.blocks)
        return any(count >= _FEW_LINKS for count in links) or next(self.page.find("nav"), None) is not None

    @cached_property
    def lines(self) -> list[Block]:
        """The first lines from the headline on. The model may have kept none of a page that is only a notice."""
        sheet = self.sheet
        if len(sheet.blocks) <= _SMALL_PAGE:
            near = [block for block in sheet.blocks if block.kept or self.size < SENTENCE or not block.is_furniture]
        else:  # further down, what is not kept may be any of the messages that wait for their turn
            opening = sheet.blocks[sheet.headline.index :][:OPENING_LINES] if sheet.headline else []
            near = [block for block in opening if block.kept or not block.is_furniture] + self.own[:_MOST_LINES]
        return [block for block in dict.fromkeys(near) if not block.is_links][:_MOST_LINES]

    @cached_property
    def titles(self) -> list[str]:
        """The declared titles and the first headings. A page of a few lines needs no markup for its own."""
        declared, opening = self.sheet.declared, self.lines[:OPENING_LINES]
        site = Site(declared.site, declared.host)
        titles = [without_site_name(title[:LONGEST_LINE], site) for title in (*declared.titles, self.sheet.title)]
        titles += [block.text for block in opening if block.role is Role.HEADING and not self.sheet.entries]
        titles += [block.text for block in opening[:1] if len(self.sheet.blocks) <= OPENING_LINES]
        return [title[:LONGEST_LINE] for title in dict.fromkeys(titles) if title]

    @cached_property
    def texts(self) -> list[str]:
        return [text for block in self.lines if (text := block.text[:LONGEST_LINE]) not in self.titles]

    @cached_property
    def lexicons(self) -> list[Lexicon]:
        return for_notice(self.sheet.words, " ".join(self.titles + self.texts))

    @cached_property
    def plea(self) -> str:
        """The line that asks for JavaScript. Any page of a site may have one in `<noscript>`."""
        unshown = islice(self.page.all("noscript"), OPENING_LINES if len(self.prose) < 2 else 0)
        lines = [*(block.text for block in self.lines if block.size < 2 * PARAGRAPH), *map(opening_text, unshown)]
        about = (line for line in lines if "javascript" in line.lower() or " JS " in line)
        return next(
            (line for line in about if any(each.phrases("switch").stems_in(line) for each in self.lexicons)), ""
        )

    @cached_property
    def has_challenge(self) -> bool:
        """A form for messages or a newsletter has one too, and keeps nobody out."""
        fields = self._in_main_flow("textarea", "input")
        if any(
            each.get("type", tag_name(each)) in ("email", "textarea") for each in fields if not _CHALLENGE.fit(each)
        ):
            return False
        found = self._in_main_flow(
            "div", "form", "iframe", "img", *["script"] * (len(self.sheet.blocks) <= _SMALL_PAGE)
        )
        return any(_CHALLENGE.fit(each) or "captcha" in each.get("src", "") for each in found)

    @cached_property
    def asks_for_password(self) -> bool:
        return any(each.get("type", "").lower() == "password" for each in self._in_main_flow("input"))

    @cached_property
    def asks_for_consent(self) -> bool:
        """It opens with cookies, and has a button to accept them. A policy has its button in a banner."""
        words, opening = self.sheet.words, self.prose[:2] if self.kept else self.sheet.blocks[:_SMALL_PAGE]
        if self.size >= 2 * STORY or not any(words.mentions("consent", block.text) for block in opening):
            return False
        buttons = self._in_main_flow("button", "input") if self.kept else self.page.find("button", "input")
        # A bare "OK" may as well send a search.
        labels = (accepts(button, each) for button in islice(buttons, _SMALL_PAGE) for each in self.lexicons)
        return any(label.lower() not in ("", "ok") for label in labels)

    def _in_main_flow(self, *tags: str) -> list[Element]:
        """Return the elements that are seen, and stand in no header, sidebar or dialog."""
        zones = Zone.ASIDE | Zone.DIALOG | Zone.FOOTER | Zone.HEADER | Zone.HIDDEN | Zone.MENU | Zone.COMMENTS
        apart = {box.element for box in self.sheet.boxes if box.own_zones & zones}.union(self.sheet.omitted)
        found = islice(self.page.find(*tags), _MOST_ELEMENTS)
        return [each for each in found if apart.isdisjoint(islice(each.iterancestors(), _MOST_ELEMENTS))]
