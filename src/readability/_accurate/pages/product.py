"""A product's page: its price and its stock stay, and the means of ordering and other products go."""

from itertools import groupby, islice

from ..._constructs.meanings import MARK, OFFER
from ..._dom.node import Child, Node, subtree
from ..._dom.prose import LINE, PARAGRAPH, SENTENCE, introduces
from ..._dom.reading import short_text
from ..._dom.trace import Verdict
from ..._markup.names import Words
from ..._markup.zones import Furniture
from ..assemble import Copier, as_line
from ..decide.extent import Body
from ..prices import OLD_PRICE, OTHER_SUM, PRICE, STOCK, amounts, declared_amounts, has_price, is_price_line
from ..score.records import outermost
from ..sheet import Block, Role, Sheet, Sums, settle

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

_FEWEST_LINES = 3

_SPECIFICATION = Verdict("specification", "a name and a value that describe the page's product", keeps=True)

_STRUCK = ("del", "s", "strike")

SPECIFICATIONS = Words("caracteristicas caracteristiques characteristics spec specification specifications specs")
ORDER_FORM = Words("addtocart basket cart minicart quantity qty swatch swatches wishlist sizeguide sizepicker")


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


def keep_specifications(body: Body) -> None:
    sheet = body.sheet
    if not body.policy.has_offer or not body.kept():
        return
    named = outermost([box for box in sheet.boxes if SPECIFICATIONS.are_in(box.names) and box not in sheet.wrappers])
    groups = [[block for block in body.within(box) if _is_plain(block)] for box in named]
    after = body.blocks[sheet.headline.index + 1 :] if sheet.headline else []
    runs = (list(run) for _, run in groupby(after, lambda block: block.box.path))
    groups += [run for run in runs if body.blocks[run[0].index - 1].role is Role.HEADING and all(map(_is_pair, run))]
    for lines in groups:
        if len(lines) >= _FEWEST_LINES and any(character.isdigit() for line in lines for character in line.text):
            above = body.blocks[lines[0].index - 1]
            title = [above] if above.role is Role.HEADING and above is not sheet.headline and _is_plain(above) else []
            if any(line.kept or line.is_open for line in lines):
                settle(title + [block for block in lines if block.is_open], _SPECIFICATION)


def _is_plain(block: Block) -> bool:
    is_bare = not (block.is_furniture or block.controls or block.linked * 2 > block.size)
    return is_bare and block.size < PARAGRAPH and not has_price(block.text)


def _is_pair(block: Block) -> bool:
    return _is_plain(block) and block.size < LINE and (len(block.items) == 2 or ": " in block.text)


def offer_lines(offer: list[Block], copier: Copier) -> Node:
    """A sum that is named as an old price is struck through, if a lower one stands beside it."""
    lines = [as_line(block, copier) for block in offer]
    lowest = min([amount for block in offer if has_price(block.text) for amount in amounts(block.text)[:3]], default=0)
    children: list[Child] = []
    for block, line in zip(offer, lines, strict=True):
        is_in_parts = any(node.tag == "sup" for node in subtree(line))
        is_old_box = block.box.count == 1 and OLD_PRICE.fit(block.box.element)
        for node in subtree(line):
            text = short_text(node, SENTENCE) or ""
            is_old = is_old_box if node is line else OLD_PRICE.fit(node.attrs)
            if is_old and has_price(text) and min(amounts(text), default=0) > lowest:
                node.tag, node.attrs = "s", {}
            elif node.tag in ("sub", "sup"):  # the cents, or the currency
                node.tag, node.attrs = "span", {}
                if text.isdecimal() and len(text) == 2 and not any(mark + text in block.text for mark in ".,"):
                    node.children = [f".{text}"]
            # Only a style sets a sum apart from the next.
            if node.tag in _STRUCK or (has_price(text) and not is_in_parts):
                node.tag, node.attrs, node.children = "span", {}, [" ", Node(node.tag, node.attrs, node.children), " "]
        children += (Node("p", {}, [line]), "\n")
    return Node("div", {MARK: OFFER}, children)
