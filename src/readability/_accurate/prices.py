"""A price: in text in any currency, as a page declares it, and which block shows the one to pay."""

from .._dom.prose import LINE
from .._dom.regexes import pattern
from .._markup.names import Stems, split_name
from .declared.items import MOST_PARTS, Graph, Item, as_list, items_below, plain_value
from .sheet import Block

_SIGNS = r"[$¢£¤¥֏؋৳฿៛₠-⃀﷼＄￥￡元円원圓]|บาท|ريال|ر\.س|درهم|د\.إ|تومان|جنيه"
_CODES = (
    "AED ARS AUD BGN BRL BYN CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HRK HUF IDR ILS INR ISK JPY KES KRW KZT MAD "
    "MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RMB RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR"
)
_ABBREVIATIONS = (
    "DH Fr Ft KM Kn Kr KSh Kč Lei RM Rp Rs TL din eur euro euros kn kr lei zł đ грн дин лв р руб сом сум тг"
)
_CURRENCY = rf"(?:{_SIGNS}|(?<![^\W\d])(?:{'|'.join([*_CODES.split(), *_ABBREVIATIONS.split()])})(?![^\W\d])\.?)"
# With either decimal mark, and thousands that may be grouped, in India's way too.
_AMOUNT = r"(?<![\d.,])(\d{1,3}(?:,\d\d(?=,))*(?:[.,'’ ]\d{3})+|\d{1,9})(?:[.,](\d\d?)0*)?(?![.,]?\d)"
_ANY_AMOUNT = pattern(_AMOUNT)
_PRICE = pattern(rf"{_CURRENCY} ?\d|\d(?:[.,:]-)? ?{_CURRENCY}|\d[.,:]-")
_DIGIT = pattern(r"\d")
_MACHINE_FORM = pattern(r"(\d{1,12})(?:\.(\d\d?)\d*)?")

PRICE = Stems("price|preis|prix|prezz|preci|preco|prijs|\\bpris|cena|fiyat|amount", unless="filter|range|alert")
OLD_PRICE = Stems(
    r"old|was|before|previous|original|compare|regular|list-?_?price|rrp|msrp|strike|crossed", unless="bold|hold"
)
OTHER_SUM = Stems("shipping|delivery|postage|saving|instal|monthly|financ|unit-?_?price|total|minicart")
STOCK = Stems("stock|availab", unless="stockist|alert|notif|form|store")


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
    """Return each price with its currency, as they are declared."""
    found = []
    for offer in items_below(item, graph, "offers", "priceSpecification", "hasVariant"):
        if isinstance(offer, dict):
            for price in as_list(offer.get("price") or offer.get("lowPrice"))[:MOST_PARTS]:
                text = f"{price:.2f}" if isinstance(price, float) else plain_value(price)
                found += [(text, plain_value(offer.get("priceCurrency")))] if text else []
    return found


def stock_of(item: Item, graph: Graph) -> str:
    """Return schema.org's name for the stock, in words: "Out of stock"."""
    offers = (offer for offer in graph.values(item, "offers") if isinstance(offer, dict))
    name = next((plain_value(offer.get("availability")).rpartition("/")[2] for offer in offers), "")
    return " ".join(split_name(name)).capitalize()
