"""A price: in text in any currency, as a page declares it, and which block shows the one to pay."""

import math
from collections.abc import Container
from itertools import islice

from .._constructs.superscripts import SCRIPTS
from .._dom.node import Node, subtree
from .._dom.prose import LINE, PARAGRAPH, SENTENCE, introduces
from .._dom.reading import short_text
from .._dom.regexes import pattern
from .._markup.names import Stems, split_name
from .._markup.zones import Furniture
from .declared.items import MOST_PARTS, Graph, Item, as_list, items_below, plain_value
from .sheet import Block, Role, Sheet

_SIGNS = r"[$¢£¤¥֏؋৳฿៛₠-⃀﷼＄￥￡元円원圓]|บาท|ريال|ر\.س|درهم|د\.إ|تومان|جنيه"
_IN_THOUSANDTHS = "BHD IQD JOD KWD LYD OMR TND"
_CODES = (
    "AED ARS AUD BGN BRL BYN CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HRK HUF IDR ILS INR ISK JPY KES KRW KZT MAD "
    f"MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RMB RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR {_IN_THOUSANDTHS}"
)
_ABBREVIATIONS = (
    "DH Fr Ft KM Kn Kr KSh Kč Lei RM Rp Rs TL din eur euro euros kn kr lei zł đ грн дин лв р руб сом сум тг"
)
_CURRENCY = rf"(?:{_SIGNS}|(?<![^\W\d])(?:{'|'.join([*_CODES.split(), *_ABBREVIATIONS.split()])})(?![^\W\d])\.?)"
# With either decimal mark, and thousands that may be grouped, in India's way too.
_AMOUNT = r"(?<![\d.,])(\d{1,3}(?:,\d\d(?=,))*(?:[.,'’ ]\d{3})+|\d{1,9})(?:[.,](\d\d?)0*)?(?![.,]?\d)"
_ANY_AMOUNT = pattern(_AMOUNT)
_PRICE = pattern(rf"{_CURRENCY} ?\d|\d(?:[.,:]-)? ?{_CURRENCY}|\d[.,:]-")
_DIGIT, _TWO_MARKS = pattern(r"\d"), pattern(r"[.,] ?\.\d")
_MACHINE_FORM = pattern(r"(\d{1,12})(?:\.(\d\d?)\d*)?")
_NOT_TO_PAY = pattern(r"(?i)Strikethrough|ListPrice|SRP|ChargeSpecification")  # in schema.org's types

PRICE = Stems("price|preis|prix|prezz|preci|preco|prijs|\\bpris|cena|fiyat|amount", unless="filter|range|alert")
OLD_PRICE = Stems(
    r"old|was|before|previous|original|compare|regular|list-?_?price|rrp|msrp|strike|crossed", unless="bold|hold"
)
OTHER_SUM = Stems("shipping|delivery|postage|saving|instal|monthly|financ|unit-?_?price|total|minicart")
STOCK = Stems("stock|availab", unless="stockist|alert|notif|form|store")

_BEFORE, _AFTER = 6, 60  # blocks around the headline, in which a price that is not declared is sought
_STOCK_REACH = 25
_LARGEST_PRICE_BOX = 6  # blocks
_BARE_PRICE = 16  # letters
_STRUCK = ("del", "s", "strike")
_UNSEEN = (Furniture.DIALOG, Furniture.HIDDEN, Furniture.FOOTER, Furniture.MENU)


def has_price(text: str) -> bool:
    return _DIGIT.search(text) is not None and _PRICE.search(text) is not None


def is_price_line(block: Block) -> bool:
    return block.size < LINE and has_price(block.text)


def _cents(whole: str, fraction: str) -> int:
    return int("".join(filter(str.isdecimal, whole))) * 100 + int(fraction.ljust(2, "0"))


def amounts(text: str) -> list[int]:
    """Return the numbers of a text in hundredths. A space may group digits or part two numbers, so both count."""
    found = _ANY_AMOUNT.findall(text) + _ANY_AMOUNT.findall(text.replace(" ", "|"))
    return [_cents(*each) for each in found]


def declared_amounts(price: str) -> list[int]:
    """schema.org asks for "1299.00", and many shops write "1.299,00 €" all the same."""
    plain = _MACHINE_FORM.fullmatch(price)
    return amounts(price) + ([_cents(*plain.groups(""))] if plain else [])


def prices_of(item: Item, graph: Graph) -> list[tuple[str, str]]:
    """Return each price to pay with its currency, as they are declared."""
    found = []
    for offer in items_below(item, graph, "offers", "priceSpecification", "hasVariant"):
        if isinstance(offer, dict) and not _NOT_TO_PAY.search(f"{offer.get('@type')} {offer.get('priceType')}"):
            currency = plain_value(offer.get("priceCurrency"))
            for price in as_list(offer.get("price") or offer.get("lowPrice"))[:MOST_PARTS]:
                decimals = 3 if currency in _IN_THOUSANDTHS.split() else 2
                text = f"{price:.{decimals}f}" if isinstance(price, float) else plain_value(price)
                found += [(text, currency)] if any(declared_amounts(text)) else []
    return found


def stock_of(item: Item, graph: Graph) -> str:
    """Return schema.org's name for the stock, in words: "Out of stock"."""
    offers = (offer for offer in items_below(item, graph, "offers", "hasVariant") if isinstance(offer, dict))
    stated = [name for offer in offers if (name := plain_value(offer.get("availability")).rpartition("/")[2])]
    # One variant that can be had is enough.
    name = min(stated, key=lambda name: (name != "InStock", "Out" in name or name == "Discontinued"), default="")
    return " ".join(split_name(name)).capitalize()


def find_price(sheet: Sheet, top: int, of_other_products: Container[Block]) -> list[Block]:
    """Return the blocks that show the price of the product whose headline is at `top`."""
    declared = {amount for price, _ in sheet.declared.prices for amount in declared_amounts(price)}
    near = sheet.blocks if declared else sheet.blocks[max(top - _BEFORE, 0) : top + _AFTER]
    lines = (block for block in near if _may_be_price(block, sheet))
    ratings = {block: _rating(block, top, declared, sheet) - 4 * (block in of_other_products) for block in lines}
    best = max(ratings, key=ratings.__getitem__, default=None)
    return _with_old_price(best, sheet) if best and ratings[best] > 0 else []


def find_stock(sheet: Sheet, top: int, price: list[Block]) -> list[Block]:
    near = sheet.blocks[top + 1 : max([top, *(block.index for block in price)]) + _STOCK_REACH]
    stock = next((block for block in near if block not in price and _is_stock(block, sheet)), None)
    # "Availability:" may have its value in the next block.
    said = sheet.blocks[stock.index : stock.index + 1 + introduces(stock.text)] if stock else []
    return [block for block in said if block not in price]


def _may_be_price(block: Block, sheet: Sheet) -> bool:
    is_line = block.size < PARAGRAPH and block.role not in (Role.CODE, Role.LINKS) and block is not sheet.headline
    return is_line and any(map(str.isdigit, block.text))


def _rating(block: Block, top: int, declared: set[int], sheet: Sheet) -> float:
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
        - 2 * (len(found) == 1 and _is_old(block))
        - 3.5 * (len(found) == 1 and (block.text[0] in "+-−" or sheet.words.opens("other_sum", block.text)))
        - 2 * block.is_named(OTHER_SUM, levels=3)
        - 3 * (block.furniture in _UNSEEN)
    )


def _is_old(block: Block) -> bool:
    return block.is_named(OLD_PRICE) or any(item.tag in _STRUCK for item in block.items)


def _with_old_price(price: Block, sheet: Sheet) -> list[Block]:
    """Return a price with the other sums in its box, each once: an old price, a saving, or the currency on its own."""
    box = price.box
    for outer in islice(price.box.outwards(), 1, _LARGEST_PRICE_BOX):
        if outer.count <= _LARGEST_PRICE_BOX and (PRICE.fit(outer.element) or box.count == 1):
            box = outer
    near = [block for block in sheet.blocks[box.start : box.end] if abs(block.index - price.index) < _LARGEST_PRICE_BOX]
    shown, said = [price], set(amounts(price.text))
    for block in near:
        is_bare = block.size <= max(price.size, _BARE_PRICE) or _is_old(block)
        is_new = block is not price and (not said.issuperset(amounts(block.text)) or not has_price(price.text))
        is_sum = has_price(block.text) or has_price(f"{block.text}0") or block.text.isdecimal()
        if is_bare and is_new and is_sum and block.furniture not in _UNSEEN and block.is_named(PRICE, levels=3):
            shown.append(block)
            said.update(amounts(block.text))
    return sorted(shown, key=lambda block: block.index)


def _is_stock(block: Block, sheet: Sheet) -> bool:
    if block.size >= LINE or block.furniture in _UNSEEN or block.role in (Role.HEADING, Role.LINKS):
        return False
    is_bare = block.size < SENTENCE and not (block.links or block.controls)
    return sheet.words.opens("stock", block.text) or (is_bare and block.is_named(STOCK))


def set_prices(lines: dict[Block, Node]) -> None:
    """Join raised cents to their sum. Strike through one that is named as an old price, if a lower one is to pay."""
    raised = {node: line for line in lines.values() for node in subtree(line) if node.tag in SCRIPTS}
    for node, line in raised.items():
        if not (text := short_text(node) or "0").isdecimal() or len(text) == 2:  # other digits are powers or notes
            node.tag, node.attrs, node.children = "span", {}, [f".{text}" if text.isdecimal() else text]
            node.children = [text] if _TWO_MARKS.search(short_text(line, PARAGRAPH) or "") else node.children
    parts = [part for line in lines.values() for node in subtree(line) for part in node.children]
    texts = [part.strip() if isinstance(part, str) else short_text(part) or "" for part in parts]
    # A rate has its unit after it, and an instalment stands in a sentence.
    bare = [text for text in texts if has_price(text if text[-1:].isdigit() else text[-6:])]
    lowest = min([each for text in bare if len(text) <= _BARE_PRICE for each in amounts(text)[:1]], default=math.inf)
    for block, line in lines.items():
        is_old_box = block.box.count == 1 and OLD_PRICE.fit(block.box.element)
        for node in subtree(line):
            text = short_text(node, SENTENCE) or ""
            is_old = is_old_box if node is line else OLD_PRICE.fit(node.attrs)
            if is_old and has_price(text) and min(amounts(text), default=0) > lowest:
                node.tag, node.attrs = "s", {}
