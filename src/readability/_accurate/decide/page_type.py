"""Checks the model's guess at a page's type against what the page holds."""

from itertools import islice

from ..._dom.prose import LINE, PARAGRAPH
from ..._markup.zones import Zone, named_zones
from ..prices import is_price_line
from ..read.parts import is_linked_title, is_prose, is_teaser
from ..score.forest import probability
from ..score.outline import Outline
from ..sheet import Box, PageType, Role, Sheet, Sums, total_size

_TITLE = 15  # letters of a link that names what it leads to
_STORY_REACH = 6  # blocks from the headline to the story
_LEAST_STORY = 200
_FEWEST_ENTRIES = 5
_FEWEST_ON_A_SHELF = 8
_NEARLY_ALL = 0.85
_COMMENT_REACH = 5  # boxes from a paragraph
_FEWEST_LEVELS = 3
_HOPELESS = -2.5  # in log-odds


def confirm_type(outline: Outline, guess: PageType) -> PageType:
    sheet = outline.sheet
    if sheet.declared.ingredients and sheet.declared.steps:
        return PageType.ARTICLE
    if guess is PageType.LISTING or sheet.declared.is_archive:
        story = own_story(outline)
        return PageType.ARTICLE if story and is_signed(story, sheet) else PageType.LISTING
    if guess is PageType.PRODUCT:
        return PageType.LISTING if _is_shelf(outline) else guess
    if guess is not PageType.DOCUMENTATION and _is_all_entries(outline, guess):
        return PageType.LISTING
    return PageType.FORUM if _has_replies(sheet) or _is_all_comments(outline) else guess


def _has_replies(sheet: Sheet) -> bool:
    """Many boards title each reply "Re:" and the thread's subject. Under an article, such replies are its comments."""
    if sheet.headline is None or _is_declared_a_story(sheet):
        return False
    subject = f"Re: {sheet.headline.text[:_TITLE]}"
    return sum([block.text.startswith(subject) and not block.furniture for block in sheet.blocks]) > 1


def _is_declared_a_story(sheet: Sheet) -> bool:
    return bool(sheet.declared.types["newsarticle"] or sheet.declared.types["blogposting"])


def _is_all_comments(outline: Outline) -> bool:
    """The discussion of a link has no story of its own, and its comments answer one another."""
    sheet = outline.sheet
    prose = [block for block in sheet.blocks if block.score > _HOPELESS and is_prose(block)]
    if len(prose) < _FEWEST_ENTRIES or _is_declared_a_story(sheet):
        return False
    # By their names, since a box that holds most of the text has lost its zone.
    are_named = all(
        any(named_zones(box.names) & Zone.COMMENTS for box in islice(block.box.outwards(), _COMMENT_REACH))
        for block in prose
    )
    return are_named and len({block.box.path for block in prose if block.box.tag == prose[0].box.tag}) >= _FEWEST_LEVELS


def _is_shelf(outline: Outline) -> bool:
    """A shop's category has no price of its own, and its row of products comes before any long text."""
    sheet = outline.sheet
    if sheet.declared.types["product.group"] and not sheet.declared.types["productgroup"]:  # Open Graph's category
        return True
    if sheet.declared.prices or sheet.headline is None:
        return False
    top = sheet.headline.index
    for cards in outline.shelves:
        if len(cards) >= _FEWEST_ON_A_SHELF and (first := cards[0].start) > top:
            has_own_price = any(map(is_price_line, sheet.blocks[top : min(first, top + _STORY_REACH)]))
            return not has_own_price and outline.prose.before[first] - outline.prose.before[top] < 2 * _LEAST_STORY
    return False


def own_story(outline: Outline) -> Box | None:
    """Return the box of the prose that follows the headline before any record, if there is such a text."""
    headline = outline.sheet.headline
    if headline is None:
        return None
    prose = []
    for block in outline.blocks[headline.index + 1 :]:
        if (record := outline.record[block.box]) and not record.holds(headline) and outline.like_records[record] > 2:
            break
        if block.score > 0 and is_prose(block):
            prose.append(block)
    if not prose or prose[0].index > headline.index + _STORY_REACH or total_size(prose) < _LEAST_STORY:
        return None
    return next(box for box in prose[0].box.outwards() if box.holds(prose[-1]) and box.count > 1)


def is_signed(story: Box, sheet: Sheet) -> bool:
    """A listing may open with a text too, but that is no `<article>`, has no byline, and is not declared as news."""
    article = next((box for box in story.outwards() if box.tag == "article"), None)
    inside = sheet.blocks[article.start : article.end] if article else []
    if inside and not any(block.role is Role.HEADING and block.linked for block in inside):
        return True
    top = sheet.headline.index if sheet.headline else story.start
    lines = (block for block in sheet.blocks[top + 1 : min(top + _STORY_REACH, story.end)] if block.size < LINE)
    is_declared = sheet.declared.types["newsarticle"] + sheet.declared.types["blogposting"] == 1
    return is_declared or any(sheet.words.opens("by", line.text) for line in lines)


def _is_all_entries(outline: Outline, guess: PageType) -> bool:
    """A forum's index and a page of search results may have the words of a thread or of an article."""
    sheet, rows = outline.sheet, [row for row in outline.rows if len(row) >= _FEWEST_ENTRIES]
    if not rows:
        return False
    likely = Sums([probability(block.score) * block.size * (block is not sheet.headline) for block in sheet.blocks])
    best = max(rows, key=lambda row: sum(likely.each(row)))
    if sum(likely.each(best)) < _NEARLY_ALL * likely.total - PARAGRAPH:  # which may introduce them
        return False
    if guess is PageType.FORUM and sum(outline.prose.each(best)) * 2 > sum(outline.size.each(best)):
        return False
    # The replies of a thread may each have its subject as a link.
    teasers = (sheet.blocks[box.start : box.end] for box in best if is_teaser(box, sheet))
    return len({next(filter(is_linked_title, blocks)).text for blocks in teasers}) >= _NEARLY_ALL * len(best)
