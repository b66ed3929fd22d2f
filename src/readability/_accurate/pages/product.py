"""A product's page: its price and its stock stay, and the means of ordering and other products go."""

from ..._constructs.meanings import MARK, OFFER
from ..._dom.node import Node
from ..._dom.trace import Verdict
from ..._markup.names import Words
from ..assemble import Copier, as_line
from ..decide.extent import Body
from ..prices import find_price, find_stock, set_prices
from ..score.records import outermost
from ..sheet import Block, settle

_MINOR_SHARE = 0.4

_PRICE = Verdict("price", "the price of the page's product", keeps=True)
_STOCK = Verdict("stock", "says whether the page's product can be had", keeps=True)
_OTHER_PRODUCT = Verdict("other-product", "one of a row of other products, each with a link and a price")
_ORDERING = Verdict("control", "part of the means of ordering, such as a basket or a choice of sizes")

ORDER_FORM = Words("addtocart basket cart minicart quantity qty swatch swatches wishlist sizeguide sizepicker")


def drop_shop_furniture(body: Body) -> None:
    sheet, kept = body.sheet, body.kept_sizes()
    for cards in body.outline.shelves:
        if sum(kept.each(cards)) < _MINOR_SHARE * kept.total:
            settle([block for box in cards for block in body.within(box)], _OTHER_PRODUCT)
    for box in outermost([box for box in sheet.boxes if ORDER_FORM.are_in(box.names) and box not in sheet.wrappers]):
        if kept.of(box) < _MINOR_SHARE * kept.total:
            settle(body.within(box), _ORDERING)


def keep_offer(body: Body) -> None:
    sheet = body.sheet
    top = (sheet.headline or next(iter(body.kept()), body.blocks[0])).index
    price = find_price(sheet, top, body.outline.on_shelves)
    stock = find_stock(sheet, top, price)
    for blocks, verdict in ((price, _PRICE), (stock, _STOCK)):
        for block in blocks:
            block.kept, block.verdict = True, verdict
    sheet.offer = price + stock
    if not price and sheet.declared.prices and sheet.declared.is_free:  # a script would fill them in
        sheet.unshown.price = " ".join(sheet.declared.prices[0]).strip()
        sheet.unshown.stock = "" if stock else sheet.declared.stock


def offer_lines(offer: list[Block], copier: Copier) -> Node:
    lines = {block: as_line(block, copier) for block in offer}
    set_prices(lines)
    return Node("div", {MARK: OFFER}, [part for line in lines.values() for part in (Node("p", {}, [line]), "\n")])
