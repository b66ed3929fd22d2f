"""A product's page and a recipe's card."""

from .names import Stems, Words

PRICE = Stems("price|preis|prix|prezz|preci|preco|prijs|\\bpris|cena|fiyat|amount", unless="filter|range|alert")
OLD_PRICE = Stems(
    r"old|was|before|previous|original|compare|regular|list-?_?price|rrp|msrp|strike|crossed", unless="bold|hold"
)
OTHER_SUM = Stems("shipping|delivery|postage|saving|instal|monthly|financ|unit-?_?price|total|minicart")
STOCK = Stems("stock|availab", unless="stockist|alert|notif|form|store")
SPECIFICATIONS = Words("caracteristicas caracteristiques characteristics spec specification specifications specs")
BUY_BUTTON = Stems(r"cart|basket|bag\b|buy|purchase|warenkorb|panier|carrello|koszyk")
BUY_LINK = Words("addtocart addcart atc buy buynow purchase")
ORDER_FORM = Words("addtocart basket cart minicart quantity qty swatch swatches wishlist sizeguide sizepicker")

INGREDIENTS = Stems("ingredient")
RECIPE_FACT = Stems(
    r"yield|serving|serves|portion|(?:prep|cook|total|bake|rest)[a-z]{0,7}[-_]{0,2}time|recipe[-_]{0,2}time"
)
