"""A product's page: its price and its stock stay, and the means of ordering and other products go."""

from itertools import islice

from ..._dom.prose import LINE, PARAGRAPH, SENTENCE, introduces
from ..._dom.trace import Verdict
from ..._markup.furniture import Furniture
from ..._markup.shops import OLD_PRICE, ORDER_FORM, OTHER_SUM, PRICE, STOCK
from ..read.prices import amounts, declared_amounts, has_price, is_price_line
from ..records import outermost
from ..sheet import Block, Role, Sheet, Sums, settle
from .extent import Body

_BEFORE, _AFTER = 6, 60  # blocks around the headline, in which a price that is not declared is sought
_STOCK_REACH = 25
_LARGEST_PRICE_BOX = 6  # blocks
_BARE_PRICE = 16  # letters
_FEWEST_PRODUCTS = 3
_MINOR_SHARE = 0.4
_UNSEEN = (Furniture.DIALOG, Furniture.HIDDEN, Furniture.FOOTER, Furniture.MENU)

_PRICE = Verdict("price", "the price of the page's product", keeps=True)
_STOCK = Verdict("stock", "says whether the page's product can be had", keeps=True)
_OTHER_PRODUCT = Verdict("other-product", "one of a row of other products, each with a link and a price")
_ORDERING = Verdict("control", "part of the means of ordering, such as a basket or a choice of sizes")


def drop_shop_furniture(body: Body) -> None:
    if not body.policy.has_offer:
        return
    sheet, kept = body.sheet, body.kept_sizes()
    prices = Sums(map(is_price_line, body.blocks))
    links = Sums([block.linked > 0 for block in body.blocks])
    for row in body.outline.rows:
        cards = [box for box in row if prices.of(box) and links.of(box) and box not in sheet.wrappers]
        if len(cards) >= _FEWEST_PRODUCTS and sum(kept.each(cards)) < _MINOR_SHARE * kept.total:
            settle([block for box in cards for block in body.within(box)], _OTHER_PRODUCT)
    for box in outermost([box for box in sheet.boxes if ORDER_FORM.are_in(box.names) and box not in sheet.wrappers]):
        if kept.of(box) < _MINOR_SHARE * kept.total:
            settle(body.within(box), _ORDERING)


def keep_offer(body: Body) -> None:
    if not body.policy.has_offer:
        return
    sheet = body.sheet
    top = (sheet.headline or next(iter(body.kept()), body.blocks[0])).index
    declared = {amount for price, _ in sheet.declared.prices for amount in declared_amounts(price)} - {0}
    blocks = body.blocks if declared else body.blocks[max(top - _BEFORE, 0) : top + _AFTER]
    rated = ((_rating(block, top, declared, body), block) for block in blocks if _may_be_price(block, sheet))
    rating, price = max(rated, key=lambda each: each[0], default=(0, None))
    if price is not None and rating > 0:
        sheet.offer = _with_old_price(price, body)
    elif declared and sheet.declared.is_free:
        sheet.unshown.price = " ".join(sheet.declared.prices[0]).strip()
    for block in sheet.offer:
        block.kept, block.verdict = True, _PRICE
    near = body.blocks[top + 1 : max(top, price.index if price and sheet.offer else 0) + _STOCK_REACH]
    if stock := next((block for block in near if block not in sheet.offer and _is_stock(block, body)), None):
        # "Availability:" may have its value in the next block.
        said = body.blocks[stock.index : stock.index + 1 + introduces(stock.text)]
        for block in said:
            block.kept, block.verdict = True, _STOCK
        sheet.offer += [block for block in said if block not in sheet.offer]
    elif sheet.unshown.price:  # a script would fill in both
        sheet.unshown.stock = sheet.declared.stock


def _may_be_price(block: Block, sheet: Sheet) -> bool:
    is_line = block.size < PARAGRAPH and block.role not in (Role.CODE, Role.LINKS) and block is not sheet.headline
    return is_line and any(map(str.isdigit, block.text))


def _is_other_product(block: Block, top: int, body: Body) -> bool:
    record = body.outline.record[block.box]
    if record is None or record.start <= top < record.end or body.outline.like_records[record] < _FEWEST_PRODUCTS:
        return False
    return body.outline.linked.of(record) > 0


def _rating(block: Block, top: int, declared: set[int], body: Body) -> float:
    """Weigh the evidence that a block shows the product's price. Above 0, it does."""
    found = set(amounts(block.text)) - {0}
    is_declared, is_money = not declared.isdisjoint(found), has_price(block.text)
    if not found or not (is_money or is_declared or block.index - top < _AFTER):
        return 0
    is_named = block.is_named(PRICE)
    if not (is_money or is_named):
        return 0
    distance = min(block.index - top, _AFTER) / 20 if block.index > top else min(top - block.index, 12) / 3
    return (
        5 * is_declared
        - 2 * (bool(declared) and not is_declared)
        + 2 * is_money
        + 1.5 * is_named
        - distance
        - block.size / SENTENCE
        - 1 * (len(found) == 1 and _is_old(block))
        - 2 * block.is_named(OTHER_SUM, levels=3)
        - 3 * (block.furniture in _UNSEEN)
        - 4 * _is_other_product(block, top, body)
    )


def _is_old(block: Block) -> bool:
    return block.is_named(OLD_PRICE) or any(item.tag in ("del", "s", "strike") for item in block.items)


def _with_old_price(price: Block, body: Body) -> list[Block]:
    """Return a price with the other sums in its box, each once: an old price, a saving, or the currency on its own."""
    box = price.box
    for outer in islice(price.box.outwards(), 1, _LARGEST_PRICE_BOX):
        if outer.count <= _LARGEST_PRICE_BOX and (PRICE.fit(outer.element) or box.count == 1):
            box = outer
    near = [block for block in body.within(box) if abs(block.index - price.index) < _LARGEST_PRICE_BOX]
    shown, said = [price], set(amounts(price.text))
    for block in near:
        is_bare = block.size <= max(price.size, _BARE_PRICE) or _is_old(block)
        is_new = block is not price and (not said.issuperset(amounts(block.text)) or not has_price(price.text))
        is_sum = has_price(block.text) or has_price(f"{block.text}0") or block.text.isdecimal()
        if is_bare and is_new and is_sum and block.furniture not in _UNSEEN and block.is_named(PRICE, levels=3):
            shown.append(block)
            said.update(amounts(block.text))
    return sorted(shown, key=lambda block: block.index)


def _is_stock(block: Block, body: Body) -> bool:
    if block.size >= LINE or block.furniture in _UNSEEN or block.role in (Role.HEADING, Role.LINKS):
        return False
    is_bare = block.size < SENTENCE and not (block.links or block.controls)
    return body.sheet.words.opens("stock", block.text) or (is_bare and block.is_named(STOCK))
