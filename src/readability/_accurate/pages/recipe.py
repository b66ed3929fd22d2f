"""A recipe's ingredients and steps stay whole, with its yield and times, wherever its card stands."""

from collections import Counter
from itertools import islice

from ..._dom.prose import PARAGRAPH, SENTENCE, words_in
from ..._dom.regexes import pattern
from ..._dom.trace import Verdict
from ..._markup.names import Stems
from ..._markup.zones import Furniture, Zone
from ..decide.extent import Body
from ..lexicon.phrases import Kind
from ..sheet import Block, Role, common_box, settle

_AMOUNT = pattern(r"[\d_¼-¾⅐-⅞]+")  # which a page may scale
_LEAST_FOUND = 0.4  # the share of the declared words that the page must show in one place
_STRANGE_WORD = 0.6  # what a word that is not declared counts against a run
_LONGEST_GAP = 12  # what one block can count against it, so that a tip or an advertisement does not end it
_GROUP_TITLE = 3  # blocks
_FACT_REACH = 30  # blocks
_LARGEST_LIST = 80
_NOT_IN_A_CARD = (Furniture.COMMENTS, Furniture.DIALOG, Furniture.HIDDEN, Furniture.MENU)

_RECIPE = Verdict("recipe", "an ingredient or a step of the page's recipe, or their heading", keeps=True)
_FACT = Verdict("recipe", "the yield or a time of the page's recipe", keeps=True)

INGREDIENTS = Stems("ingredient")
RECIPE_FACT = Stems(
    r"yield|serving|serves|portion|(?:prep|cook|total|bake|rest)[a-z]{0,7}[-_]{0,2}time|recipe[-_]{0,2}time"
)


def keep_recipe(body: Body) -> None:
    declared = body.sheet.declared
    texts = (" ".join(each.box.element.itertext()) if each.role is Role.LINKS else each.text for each in body.blocks)
    words = list(map(_words, texts)) if declared.ingredients or declared.steps else []
    ingredients = _shown(declared.ingredients, words, 1, body) or _headed("ingredients", body)
    if not (ingredients or declared.ingredients or declared.steps):
        return
    steps = _shown(declared.steps, words, 2, body) or _headed("steps", body)
    for part in filter(None, (ingredients, steps)):
        settle([block for block in _widened(part, body) if block is not body.sheet.headline], _RECIPE)
    if declared.is_free and body.kept():
        body.sheet.unshown.ingredients = () if ingredients else declared.ingredients
        body.sheet.unshown.steps = () if steps else declared.steps
    if start := min((part[0].index for part in (ingredients, steps) if part), default=0):
        top = body.sheet.headline.index if body.sheet.headline else 0
        near = body.blocks[max(start - _FACT_REACH, top + 1) : start + 3] or body.blocks[top + 1 : top + _FACT_REACH]
        settle([block for block in near if _is_fact(block)], _FACT)


def _words(text: str) -> list[str]:
    return words_in(_AMOUNT.sub(" ", text))


def _runs(words: list[str], length: int) -> list[tuple[str, ...]]:
    return list(zip(*[words[start:] for start in range(length)], strict=False))


def _shown(passages: list[str], words: list[list[str]], length: int, body: Body) -> list[Block]:
    """Return the stretch of blocks that has most of the passages' runs of words, and least else."""
    wanted = {run for passage in passages for run in _runs(_words(passage), length)}
    if not wanted:
        return []
    best, best_total = range(0), 0.0
    start, total = 0, 0.0
    for block, own in zip(body.blocks, words, strict=True):
        runs = _runs(own, length)
        hits = sum(map(wanted.__contains__, runs))
        # A list that waits behind a switch, as for other units, counts only where the page has no other.
        weight = 0.3 if block.furniture in _NOT_IN_A_CARD else 1
        gain = max(hits - _STRANGE_WORD * (len(runs) - hits) * (3 - length), -_LONGEST_GAP) * weight
        start, total = (block.index, gain) if total <= 0 else (start, total + gain)
        if total > best_total:
            best, best_total = range(start, block.index + 1), total
    found = {run for at in best for run in _runs(words[at], length)}
    if len(found & wanted) < _LEAST_FOUND * len(wanted):
        return []
    return _with_like_blocks(body.blocks[best.start : best.stop], body)


def _with_like_blocks(part: list[Block], body: Body) -> list[Block]:
    """A further group of ingredients is set like the first, though its notes are not declared."""
    paths = {block.box.path for block in part if block.role is Role.ITEM or block.is_in(Zone.LIST | Zone.TABLE)}
    start, end = part[0].index, part[-1].index + 1
    holder = body.outline.above[body.outline.above[common_box(part[0].box, part[-1].box)]]
    for block in body.blocks[end : holder.end]:
        end = block.index + 1 if block.box.path in paths and block.index < end + _GROUP_TITLE else end
    for block in reversed(body.blocks[holder.start : start]):
        start = block.index if block.box.path in paths and block.index >= start - _GROUP_TITLE else start
    return body.blocks[start:end]


def _headed(kind: Kind, body: Body) -> list[Block]:
    """Return the list under a heading such as "Ingredients", with the headings of its groups."""
    for title in body.blocks:
        is_line = title.size < SENTENCE and not title.is_links and title.furniture not in _NOT_IN_A_CARD
        if is_line and body.sheet.words.opens(kind, title.text):
            following = body.blocks[title.index + 1 : title.index + _LARGEST_LIST]
            ends = (block for block in following if block.role is Role.HEADING and block.box.tag <= title.box.tag)
            under = following[: next((end.index - title.index - 1 for end in ends), None)]
            items = [block for block in under if _is_item(block, title)]
            if sum([item.lines for item in items]) > 1 and items[0].index <= title.index + 4:
                like = [block for block in items if block.box.path == items[0].box.path]
                return body.blocks[items[0].index : like[-1].index + 1]
    return []


def _is_item(block: Block, title: Block) -> bool:
    has_amount = block.text[0].isnumeric() and block.size < SENTENCE * block.lines
    return has_amount or block.is_in(Zone.LIST | Zone.TABLE, unlike=title.box) or block.is_named(INGREDIENTS)


def _widened(part: list[Block], body: Body) -> list[Block]:
    """Add the rest of the lists in which a part starts and ends, and the headings over it. Leave out furniture."""
    start, end = part[0].index, part[-1].index + 1
    for block in (part[0], part[-1]):
        holders = (box for box in islice(block.box.outwards(), 5) if box.tag in ("ol", "table", "ul"))
        holder = next(holders, None) or body.outline.record[block.box]
        if holder is not None and holder.count < _LARGEST_LIST and holder not in body.sheet.wrappers:
            start, end = min(start, holder.start), max(end, holder.end)
    titles = [block for block in body.blocks[max(start - 3, 0) : start] if block.role is Role.HEADING]
    own = Counter([block.furniture for block in part]).most_common(1)[0][0]
    foreign = {*_NOT_IN_A_CARD, Furniture.PROMOTION} - {own}
    blocks = [*titles[-2:], *body.blocks[start:end]]
    return [block for block in blocks if block.furniture not in foreign and block.phrase != "advert"]


def _is_fact(block: Block) -> bool:
    return block.size < PARAGRAPH and block.furniture not in _NOT_IN_A_CARD and block.is_named(RECIPE_FACT)
