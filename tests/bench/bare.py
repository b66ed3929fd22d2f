"""Makes a bare copy of a labelled page: what it would be on an old or a small site, of which the sets have few."""

import random

from lxml import etree

from readability._accurate.sheet import Sums
from readability._markup.zones import Zone

NEW_TAGS = ("article", "aside", "footer", "header", "main", "nav", "section")
FURNITURE_LEFT = 0.15


def make_bare(page, sheet, targets, seed):
    """Edit the page's tree: no structured data, few names or none, and perhaps old tags and little furniture."""
    chance = random.Random(seed).random
    wanted = Sums(
        [target > 0.5 or block is sheet.headline for block, target in zip(sheet.blocks, targets, strict=True)]
    )
    is_small, is_old = chance() < 0.6, chance() < 0.5
    comments = {box.element for box in sheet.boxes if box.own_zones & Zone.COMMENTS}
    for box in sheet.boxes if is_small else ():
        is_furniture = box.parent is not None and wanted.of(box.parent) and not wanted.of(box)
        if is_furniture and box.element not in comments and chance() > FURNITURE_LEFT:
            box.element.tag = "script"
    for root in page.roots:
        etree.strip_elements(root, "link", "meta", "script", with_tail=False)
        for element in root.iter(etree.Element):
            if element.tag in NEW_TAGS and is_old:
                element.tag = "div"
            if element not in comments:
                for name in ("class", "id", "itemprop", "itemtype", "role", "typeof"):
                    element.attrib.pop(name, None)
    return etree.tostring(page.roots[0], method="html", encoding=str)
